"""The package as users install it, on each Python. These tests download their dependencies."""

import ast
import csv
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from dicelib.assigning.assignment import load
from dicelib.plumbing.workspace import FOLDERS, source_files
from dicelib.practice.keys import key_for
from tests.environments import PINS, PYTHONS, ROOT, environment, install, passes, run

# `run.py test` has the oldest Python. pip installs on the next, and uv, for speed, on the rest.
INSTALLS = [*(("wheel", version) for version in PYTHONS[:1:-1]), ("git", PYTHONS[1])]
NEWEST = PYTHONS[-1]
# With these, Python reads and writes ASCII wherever the code has not named an encoding.
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in files}


def imports_of(folder):
    for path in folder.rglob("*.ipynb"):
        for cell in json.loads(path.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                for node in ast.walk(ast.parse("".join(cell["source"]))):
                    if isinstance(node, ast.Import | ast.ImportFrom):
                        yield ast.unparse(node)


def listening_at(log):
    """JupyterLab's address and token, once it listens. It logs them before it opens the port."""
    if found := re.search(r"(http://(127\.0\.0\.1):(\d+))/lab\S*\?(token=\w+)\s", log):
        with socket.socket() as probe:
            if probe.connect_ex((found[2], int(found[3]))) == 0:
                return found[1], found[4]
    return None


def lab_lists(dicelib, path, **options):
    """Whether `dicelib lab` comes up, and serves a path."""
    log = options["cwd"] / "lab.log"
    with log.open("wb") as errors:
        lab = subprocess.Popen([dicelib, "lab"], stderr=errors, start_new_session=True, **options)
    try:
        give_up = time.monotonic() + 300
        while not (found := listening_at(said := log.read_text("utf-8", "replace"))):
            assert lab.poll() is None and time.monotonic() < give_up, said
            time.sleep(0.5)
        server, token = found
        with build_opener(ProxyHandler({})).open(f"{server}/api/contents/{path}?{token}") as reply:
            return json.load(reply)["type"] == "notebook"
    finally:
        with suppress(ProcessLookupError):
            os.killpg(lab.pid, 9)
        lab.wait()


def with_pip(programs, *words):
    run(programs / "pip", "install", "--no-compile", *PINS, *words)


@pytest.mark.parametrize("source, version", INSTALLS)
def test_every_command_works_outside_the_clone(source, version, tmp_path):
    programs, home = environment(version, tmp_path / "env"), tmp_path / "my course"
    home.mkdir()
    if source == "wheel":
        run(sys.executable, "-m", "build", "--installer", "uv", "--outdir", tmp_path, ROOT)
        [target] = tmp_path.glob("*.whl")
    else:
        target = f"git+{ROOT.as_uri()}"
    add = install if source == "wheel" else with_pip
    add(programs, target)
    private = {"JUPYTER_DATA_DIR": str(tmp_path / "data"), "JUPYTER_CONFIG_DIR": str(tmp_path)}
    # Port 0 is any free one. Two labs that start together would both pick the default.
    settings = {"ServerApp": {"allow_root": True, "port": 0}, "LabApp": {"open_browser": False}}
    (tmp_path / "jupyter_config.json").write_text(json.dumps(settings), "utf-8")
    dicelib, here = programs / "dicelib", {"cwd": home, "env": os.environ | ASCII | private}
    [package] = (tmp_path / "env").glob(f"lib/python{version}/site-packages/dicelib")

    installed = contents(package)
    run(dicelib, "start", "mine", **here)
    sheets = {path.name for path in ROOT.glob("exercises/*.ipynb")}
    assert sheets and {path.name for path in home.glob("mine/exercises/*.ipynb")} == sheets
    run(programs / "python", "-c", "\n".join(sorted(set(imports_of(package)))), **here)
    assert lab_lists(dicelib, "chapters/intro.ipynb", **here) and (home / "my-work").is_dir()
    assert "own files" in run(dicelib, "start", package / "mine", status=1, **here)
    assert contents(package) == installed

    (home / "class.csv").write_text("id,name\n007,Zoë Núñez\n", "utf-8")
    assign = ["assign", "--exercises", "3.2,7.3", "--roster", "class.csv", "--out", "hw"]
    for words, extra in [(assign, "grade"), (["book"], "book")]:
        refusal = run(dicelib, *words, status=1, **here)
        assert f"the '{extra}' extra" in refusal
        advice = shlex.split(refusal.partition("Run: pip install")[2])
        (add if extra == "grade" else install)(programs, *advice)  # pip takes a minute over "book".

    installed = contents(package)
    run(dicelib, *assign, **here)
    [paper] = home.glob("hw/students/007/*.ipynb")
    answer = key_for("3.2", **load(home / "hw").papers["007"]["3.2"]).answer
    paper.write_bytes(paper.read_bytes().replace(b"journeys = ...", b"%d ways" % answer))
    run(dicelib, "grade", "hw", "hw/students", "--out", "grades", **here)
    [row] = csv.DictReader((home / "grades/grades.csv").read_text("utf-8-sig").splitlines())
    assert [row[key] for key in ("id", "name", "3.2", "7.3")] == ["007", "Zoë Núñez", "1", "0"]
    for name in source_files(ROOT, *FOLDERS):
        assert (package / "book" / name).read_bytes() == (ROOT / name).read_bytes()
    install(programs, "nbval")
    passes(programs, tmp_path, "dicelib")
    if version == NEWEST:  # This is the run's one build. The browser's tests go on to use it.
        site = Path(os.environ.get("DICELIB_SITE", home / "site"))
        run(dicelib, "book", "--no-serve", "--out", site, **here)
        assert any("Efron" in page.read_text("utf-8") for page in site.glob("chapters/*.html"))
        # So do the tests' small builds, which need not compile the page's Python again.
        shutil.copytree(home / "_build/python", ROOT / "_build/python", dirs_exist_ok=True)
    assert contents(package) == installed
