"""Make the PDF: run the notebooks, write the manuscript, and give it to Sphinx and XeLaTeX."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import nbformat

from dicelib.exact.errors import DiceError
from dicelib.plumbing.files import Files
from dicelib.plumbing.mirror import Mirror
from dicelib.plumbing.speed import hastened
from dicelib.plumbing.workspace import read_sources
from dicelib.site.execution import executed, read_notebook, software_digest
from dicelib.site.folders import check_folders, checked_stage
from dicelib.site.pdf.manuscript import Manuscript

NAME = "the-mathematics-of-dice.pdf"
INSTALL = (
    "On Debian or Ubuntu: sudo apt install texlive-xetex texlive-latex-extra "
    "texlive-fonts-recommended fonts-lmodern. Elsewhere, install TeX Live, MacTeX or MiKTeX."
)
_HERE = Path(__file__).resolve().parent
_FIRST_CELL = "from dicelib.site.pdf.outputs import install as _install\n_install(get_ipython())"
_FAULTS = re.compile(r"^(?:Missing character: .*|LaTeX Warning: .*(?:undefined|multiply).*)", re.M)
_MOST_PASSES = 5


def make_pdf(root: Path, work: Path, out: Path, say: Callable[[str], None] = print) -> Path:
    """Typeset the book in `root`, and return the PDF's path in `out`."""
    check_folders(root, work, out)
    if not (xelatex := shutil.which("xelatex")):
        raise DiceError(f"the PDF needs XeLaTeX, which is not on the PATH. {INSTALL}")
    stage, latex = work / "print" / "stage", work / "print" / "latex"
    staged, printed = checked_stage(stage, latex), _checked_out(out, latex / "dice.pdf")
    sources = read_sources(root)
    # Exercises are printed from their questions, so the sheets need not run.
    running = {n: _for_print(n, sources[n]) for n in sources if n.parts[0] != "exercises"}
    book = sources | executed(running, work / "print" / "outputs", software_digest(), say)
    settings: Files = {
        Path("conf.py"): (_HERE / "settings.py").read_bytes(),
        Path("dice.sty"): (_HERE / "dice.sty").read_bytes(),
    }
    staged.write(Manuscript(book).files | settings)
    say("Typesetting.")
    if latex.exists():
        shutil.rmtree(latex)
    options = ["-b", "latex", "-q", "-W", "--keep-going"]
    done = _run([*hastened("sphinx.cmd.build"), *options, ".", str(latex.resolve())], stage)
    if done.returncode:
        raise DiceError(f"the manuscript has faults.\n{done.stderr.strip()}")
    _typeset(xelatex, latex)
    printed.write({Path(NAME): (latex / "dice.pdf").read_bytes()})
    return out / NAME


def _checked_out(out: Path, last: Path) -> Mirror:
    """The PDF has a record of its own, since the site may share its folder."""
    printed = Mirror(out, ".dicelib-pdf.json")
    if last.is_file() and (out / NAME).is_file() and not printed.record.exists():
        printed.write({Path(NAME): last.read_bytes()})  # With no record, a copy of this is ours.
    printed.check([Path(NAME)])
    return printed


def _for_print(name: Path, content: bytes) -> bytes:
    if name.suffix != ".ipynb":
        return content
    notebook = read_notebook(name, content)
    first = nbformat.v4.new_code_cell(_FIRST_CELL, id="print", metadata={"tags": ["remove-cell"]})
    notebook.cells.insert(0, first)
    return str(nbformat.writes(notebook)).encode()


def _run(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    settings = {"NO_COLOR": "1", "PYTHONUTF8": "1", "max_print_line": "1000"}
    return subprocess.run(
        command,
        cwd=folder,
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def _typeset(xelatex: str, folder: Path) -> None:
    """Run XeLaTeX until the page numbers settle."""
    before = None
    for _ in range(_MOST_PASSES):
        done = _run([xelatex, "-interaction=nonstopmode", "-halt-on-error", "dice.tex"], folder)
        if done.returncode:
            error = re.search(r"^! .*(?:\n.*){0,3}", done.stdout, re.MULTILINE)
            reason = error[0] if error else (done.stdout + done.stderr)[-600:]
            if re.search("not found|not loadable|cannot be found|can't find", reason):
                raise DiceError(f"TeX lacks a package or a font. {INSTALL}\n{reason}")
            raise DiceError(f"XeLaTeX stopped. Its log is {folder / 'dice.log'}.\n{reason}")
        if before == (before := (folder / "dice.aux").read_bytes()):
            break
    log = (folder / "dice.log").read_text(encoding="utf-8", errors="replace")
    if faults := sorted(set(_FAULTS.findall(log))):
        raise DiceError("the PDF would have gaps.\n" + "\n".join(faults))
