"""Build the site: run the notebooks, stage the results, and give those to Jupyter Book.

Nothing is written among the sources. The work folder holds `outputs/`, the cache of what the
notebooks printed and drew, `stage/`, the book that Jupyter Book sees, and `python/`, the archives
that the pages load.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dicelib.edition.colab import colab_notebooks
from dicelib.exact.errors import DiceError
from dicelib.plumbing.files import Files
from dicelib.plumbing.mirror import Mirror
from dicelib.plumbing.repository import read_repository
from dicelib.plumbing.speed import hastened
from dicelib.plumbing.workspace import read_sources, source_files
from dicelib.site.downloads import downloads
from dicelib.site.execution import digest, executed, software_digest
from dicelib.site.folders import check_folders, checked_stage
from dicelib.site.offline import with_offline_files
from dicelib.site.runtime import runtime_files

_FRONT_PAGES = ("index.html", "genindex.html", "search.html")
_STRICT = ("--warningiserror", "--nitpick", "--keep-going")
# myst-nb reports line 7 of the third cell as line 30007.
_CELL_LINE = re.compile(r"\.ipynb(?:\.rst)?:(\d+)(\d{4}):")


def build(root: Path, work: Path, out: Path, say: Callable[[str], None] = print) -> None:
    """Build the book in `root` into `out`. A failure leaves the site that was there as it was."""
    check_folders(root, work, out)
    sources = read_sources(root)
    names, repository = list(sources), read_repository(root)
    software, stage = software_digest(), work / "stage"
    staged = checked_stage(stage, stage / "_build")
    pages = [name.with_suffix(".html") for name in names if name.suffix in (".ipynb", ".md")]
    Mirror(out).check([*pages, *map(Path, _FRONT_PAGES)])
    files = executed(sources, work / "outputs", software, say)
    staged.write(files)
    say("Building the pages.")
    # Sphinx keeps one core busy, and compiling the page's Python another.
    with ThreadPoolExecutor(1) as beside:
        runtime = beside.submit(runtime_files, work / "python", say)
        settings = [sources[name] for name in names[:2]]
        site = _pages(stage, files, digest([software.encode(), *settings, *map(bytes, names)]))
        copies = downloads(files) | (colab_notebooks(files, repository) if repository else {})
    Mirror(out).write(with_offline_files(site | runtime.result() | copies))


def _pages(stage: Path, files: Files, setting: str) -> Files:
    """What Sphinx makes of the staged files. It is not asked again for pages that it has made."""

    def state(site: Files) -> str:
        return digest([*files.values(), *map(bytes, site), *site.values()])

    # Sphinx forgets the warnings of a page that it has read, and keeps the pages of deleted
    # sources. So it may carry on only from a clean build of the same set of pages.
    stamp = stage / f".clean-{setting[:16]}"
    if stamp.exists():
        if stamp.read_text(encoding="utf-8") == state(site := _site_files(stage)):
            return site
    elif (stage / "_build").exists():
        shutil.rmtree(stage / "_build")
    for old in stage.glob(".clean-*"):
        old.unlink()
    if problems := render(stage):
        raise DiceError("the book did not build.\n" + "\n".join(problems))
    stamp.write_text(state(site := _site_files(stage)), encoding="utf-8")
    return site


def render(stage: Path) -> list[str]:
    """Run Jupyter Book on a folder, and return its complaints, line by line."""
    done = subprocess.run(
        [*hastened("jupyter_book.cli.main"), "build", ".", "-q", *_STRICT],
        cwd=stage,
        env=os.environ | {"NO_COLOR": "1", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode == 0:
        return []
    report = re.sub(r"\x1b\[[\d;]*m", "", done.stderr.replace(f"{stage.resolve()}{os.sep}", ""))
    report = _CELL_LINE.sub(lambda at: f".ipynb, cell {at[1]}, line {int(at[2])}:", report)
    return [line for line in (report or done.stdout).splitlines() if line.strip()] or [
        f"Jupyter Book stopped with status {done.returncode}."
    ]


def pages_folder(stage: Path) -> Path:
    """Where `render` leaves the site."""
    return stage / "_build" / "html"


def _site_files(stage: Path) -> Files:
    pages = pages_folder(stage)
    files = {name: (pages / name).read_bytes() for name in source_files(pages, ".")}
    # Without this file, GitHub Pages leaves out folders such as _static.
    return files | {Path(".nojekyll"): b""}
