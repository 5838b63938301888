import json
import os
import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from dicelib.cli import book, main
from dicelib.plumbing import workspace
from dicelib.site import build
from dicelib.site.server import Server


@pytest.fixture(autouse=True)
def private_jupyter(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path_factory.mktemp("jupyter")))


@pytest.fixture
def calls(monkeypatch):
    """Record the programs that a command would start."""
    calls = []

    def call(command, cwd, env):
        spec = Path(env["JUPYTER_PATH"].split(os.pathsep)[0], "kernels/python3/kernel.json")
        assert json.loads(spec.read_bytes())["argv"][0] == command[0]
        calls.append(command[3:])
        return 3

    monkeypatch.setattr(book, "_wait_for", call)
    return calls


@pytest.fixture
def busy_port(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "build", lambda *_: None)
    monkeypatch.setattr(Server, "serve_forever", lambda _: None)
    with Server(tmp_path) as other:
        yield other.server_port


@pytest.mark.parametrize("command", ["book", "start", "lab", "test"])
def test_help_has_an_example(command, capsys):
    assert main([command, "--help"]) == 0
    assert f"example:\n  dicelib {command}" in capsys.readouterr().out


def test_a_busy_default_port_gives_way_to_another(busy_port, monkeypatch, capsys):
    monkeypatch.setattr(book, "_PORT", busy_port)
    assert main(["book"]) == 0
    address = urlsplit(capsys.readouterr().out.split("Read it at ")[1].split()[0])
    assert address.hostname == "127.0.0.1"
    assert address.port != busy_port


def test_a_busy_chosen_port_is_reported(busy_port, capsys):
    assert main(["book", "--port", str(busy_port)]) == 1
    assert f"cannot serve on port {busy_port}" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["70000", "http"])
def test_a_bad_port_is_refused(port, capsys):
    assert main(["book", "--port", port]) == 2
    assert "up to 65535" in capsys.readouterr().err


def test_a_missing_extra_is_named(monkeypatch, capsys):
    monkeypatch.setattr("dicelib.cli.parsing.find_spec", lambda _: None)
    assert main(["book"]) == 1
    assert "'book' extra" in capsys.readouterr().err


@pytest.mark.parametrize("words", [["book"], ["start", "mine"], ["lab"], ["test"]])
def test_missing_sources_are_reported(words, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(workspace, "_ROOT", tmp_path)
    assert main(words) == 1
    assert "without the book" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["start", "lab"])
def test_a_copy_from_the_first_release_keeps_its_work(command, tmp_path, calls, capsys):
    """The zip holds four of the files that `dicelib start` wrote at commit 128a9af."""
    shutil.unpack_archive(Path(__file__).with_name("format-1-copy.zip"), tmp_path)
    sheet, calculator = Path("exercises/01-counting-outcomes.ipynb"), "chapters/calculator.ipynb"
    before = (tmp_path / sheet).read_bytes()
    work = {sheet: before.replace(b" = ...", b" = 27", 1), "chapters/mine.ipynb": b"{}"}
    work[calculator] = (tmp_path / calculator).read_bytes() + b" "
    assert work[sheet] != before and b"{ref}" in (tmp_path / "chapters/intro.ipynb").read_bytes()
    for name, content in work.items():
        (tmp_path / name).write_bytes(content)
    main([command, str(tmp_path)])
    assert {name: (tmp_path / name).read_bytes() for name in work} == work
    assert capsys.readouterr().out.endswith(f"  {Path(calculator)}\n  {sheet}\n")
    assert b"{ref}" not in (tmp_path / "chapters/intro.ipynb").read_bytes()


def test_lab_fills_the_folder_and_opens_it(tmp_path, calls):
    assert main(["lab", str(tmp_path)]) == 3
    [call] = calls
    assert call[:2] == ["jupyterlab", f"--ServerApp.root_dir={tmp_path.resolve()}"]
    intro = nbformat.read(tmp_path / "chapters/intro.ipynb", 4)
    assert NotebookNotary().check_signature(intro)
    intro.cells.pop()
    assert not NotebookNotary().check_signature(intro)
    assert call[-1] == "--LabApp.default_url=/lab/tree/chapters/intro.ipynb"
    main(["lab", str(tmp_path)])
    assert calls[1] == call[:-1]


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without a signal.")
def test_a_request_to_stop_reaches_the_program(tmp_path):
    program = """
import os, signal, sys, time
signal.signal(signal.SIGTERM, lambda *_: sys.exit(7))
time.sleep(1)
os.kill(os.getppid(), signal.SIGTERM)
time.sleep(60)"""
    assert book._wait_for([sys.executable, "-c", program], tmp_path, os.environ) == 7


def test_pytest_gets_options_and_the_callers_paths(tmp_path, monkeypatch, calls):
    (tmp_path / "test_mine.py").touch()
    monkeypatch.chdir(tmp_path)
    assert main(["test", "-x", "-k", "ways", "--lf", "test_mine.py::one"]) == 3
    assert calls[0][-5:] == ["-x", "-k", "ways", "--lf", f"{Path.cwd() / 'test_mine.py'}::one"]
