"""The commands that work on the book itself: book, start, lab and test."""

from __future__ import annotations

import argparse
import signal
import subprocess
import sys
from pathlib import Path

from dicelib.cli.parsing import Subparsers, add_command, path, require_extra, say
from dicelib.exact.errors import DiceError
from dicelib.plumbing.speed import hasten
from dicelib.plumbing.workspace import book_root, fill, home, in_clone, read_sources, trust

_PORT = 8000
_FIRST = "chapters/intro.ipynb"
_STILL = "--ServerApp.contents_manager_class=dicelib.edition.lab.Contents"


def register(subparsers: Subparsers) -> None:
    book = add_command(
        subparsers,
        "book",
        "Build the book and serve it on this computer.",
        "dicelib book\ndicelib book --no-serve --out site\ndicelib book --pdf",
    )
    book.add_argument("--no-serve", action="store_true", help="build it and stop")
    book.add_argument("--pdf", action="store_true", help="make one PDF instead of the site")
    book.add_argument(
        "--out", type=path, metavar="DIR", help="default: _build/html, or _build for the PDF"
    )
    book.add_argument(
        "--port", type=_port, metavar="N", help=f"default: {_PORT}, or another if that is busy"
    )
    book.set_defaults(run=_book)

    start = add_command(
        subparsers,
        "start",
        "Copy the book's notebooks to your own folder, never overwriting your work.",
        "dicelib start my-work",
    )
    start.add_argument("folder", type=path, metavar="DIR", help="made if it does not exist")
    start.set_defaults(run=_start)

    lab = add_command(
        subparsers, "lab", "Open your own copy of the notebooks in JupyterLab.", "dicelib lab"
    )
    lab.add_argument("folder", type=path, nargs="?", metavar="DIR", help="default: my-work")
    lab.set_defaults(run=_lab)

    test = add_command(
        subparsers,
        "test",
        "Run the tests, and compare every notebook's outputs with the stored ones.",
        "dicelib test\ndicelib test tests/exact -k ways",
    )
    # argparse would refuse pytest's options. With no prefix to look for, it passes them on.
    test.prefix_chars = ""
    test.add_argument("words", nargs=argparse.REMAINDER, metavar="...", help="passed to pytest")
    test.set_defaults(run=_test, show_help=test.print_help)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"write a number up to 65535, such as {_PORT}")
    return int(text)


def _book(args: argparse.Namespace) -> int:
    root = book_root()
    require_extra("book")
    hasten()
    work = home() / "_build"
    if args.pdf:
        from dicelib.site.pdf.typeset import make_pdf

        say(f"The PDF is {make_pdf(root, work, args.out or work, say)}")
        return 0
    from dicelib.site.build import build

    out = args.out or work / "html"
    build(root, work, out, say)
    say(f"The book is built, in {out}")
    if not args.no_serve:
        _serve(out, args.port)
    return 0


def _serve(folder: Path, port: int | None) -> None:
    from dicelib.site.server import Server

    try:
        server = Server(folder, _PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise DiceError(
                f"cannot serve on port {port} ({error.strerror}). Leave out --port, or try another."
            ) from error
        server = Server(folder)
    with server:
        say(f"Read it at {server.address} (Ctrl-C stops the server)")
        server.serve_forever()


def _fill(folder: Path) -> None:
    from dicelib.edition.notebooks import edition

    hasten()
    filled = fill(folder, edition(read_sources(book_root())))
    trust(folder, filled)
    count = len(filled.copied)
    say(f"Copied {count} {'file' if count == 1 else 'files'} to {folder}")
    if filled.renewed:
        say(f"Brought up to date, since you had not changed them: {len(filled.renewed)}")
    if filled.same:
        say(f"Already there and up to date: {len(filled.same)}")
    if filled.kept:
        say("Kept your own version of these. For the book's, rename yours and run this again.")
        say("\n".join(f"  {name}" for name in filled.kept))


def _start(args: argparse.Namespace) -> int:
    new = not (args.folder / _FIRST).exists()
    _fill(args.folder)
    if new:
        say(f"Begin with {args.folder / _FIRST}")
    return 0


def _lab(args: argparse.Namespace) -> int:
    folder = args.folder or home() / "my-work"
    words = ["jupyterlab", f"--ServerApp.root_dir={folder.resolve()}", _STILL]
    if not (folder / _FIRST).exists():  # Later, JupyterLab reopens what the reader left open.
        words.append(f"--LabApp.default_url=/lab/tree/{_FIRST}")
    _fill(folder)
    return _run_module(words, folder)


def _test(args: argparse.Namespace) -> int:
    if args.words in (["-h"], ["--help"]):
        args.show_help()
        return 0
    root = book_root()
    if not in_clone():
        raise DiceError("the tests are not installed. Run 'python3 run.py test' in a clone.")
    require_extra("book")
    require_extra("dev")
    # A path means what it does where it was typed. Otherwise pytest starts in the book's folder.
    words = [_anchored(word) for word in args.words]
    # nbval needs all the cells of a notebook in one worker, which is what loadscope does.
    # Its own order would leave the browser's few, long tests until last, and a core idle.
    sharing = ["-n", "auto", "--dist", "loadscope", "--no-loadscope-reorder"]
    return _run_module(["pytest", *sharing, "-ra", *words], root)


def _anchored(word: str) -> str:
    file, separator, test = word.partition("::")
    if Path.cwd() != book_root() and file and Path(file).exists():
        return f"{Path(file).resolve()}{separator}{test}"
    return word


def _run_module(words: list[str], folder: Path) -> int:
    from dicelib.plumbing.kernels import jupyter_environment

    with jupyter_environment() as environment:
        return _wait_for([sys.executable, "-P", "-m", *words], folder, environment)


def _wait_for(command: list[str], folder: Path, environment: dict[str, str]) -> int:
    # Ctrl-C reaches the program too, and it decides: JupyterLab asks before it stops.
    interrupt = signal.signal(signal.SIGINT, lambda *_: None)
    terminate = signal.getsignal(signal.SIGTERM)
    try:
        with subprocess.Popen(command, cwd=folder, env=environment) as program:
            signal.signal(signal.SIGTERM, lambda *_: program.terminate())
            return program.wait()
    finally:
        signal.signal(signal.SIGINT, interrupt)
        signal.signal(signal.SIGTERM, terminate)
