"""New Python environments, for the tests that install the package."""

import os
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock
from uv import find_uv_bin

from dicelib.plumbing.workspace import book_root
from run import NEWEST, OLDEST

ROOT = book_root()
PYTHONS = [f"3.{minor}" for minor in range(OLDEST[1], NEWEST[1] + 1)]
PINS = ["--quiet", "--constraint", ROOT / "requirements.txt"]
UV = [find_uv_bin(), "--no-python-downloads"]


def run(*command, status=0, **options):
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", **options)
    assert done.returncode == status, (done.stdout + done.stderr)[-4000:]
    return done.stdout + done.stderr


def interpreter(version):
    """A Python from the PATH or pyenv, or else from conda-forge, which is kept in `_build`."""
    name, fetched = f"python{version}", ROOT / "_build" / "pythons" / version
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    fetched.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{fetched}.lock"):
        places = [shutil.which(name), *pyenv.glob(f"versions/*/bin/{name}")]
        for python in filter(None, [*places, *fetched.glob(f"bin/{name}")]):
            if subprocess.run([python, "-V"], capture_output=True).returncode == 0:
                return python
        assert shutil.which("micromamba"), f"Install {name}, or micromamba to fetch it."
        shutil.rmtree(fetched, ignore_errors=True)
        run("micromamba", "create", "-y", "-p", fetched, "-c", "conda-forge", f"python={version}")
    return fetched / "bin" / name


def environment(version, folder):
    """The bin folder of a new environment, which has pip and nothing else."""
    run(*UV, "venv", "--no-project", "--seed", "--python", interpreter(version), folder)
    return folder / "bin"


def install(programs, *words):
    """What `pip install` does with the pins, in a fraction of the time, and from wheels alone."""
    wheels = ["--python", programs / "python", "--only-binary", ":all:"]
    run(*UV, "pip", "install", *wheels, *PINS, *words, cwd=ROOT)


def passes(programs, tmp_path, *tests):
    options = ["-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path / 'tests'}"]
    assert " passed" in run(programs / "python", "-m", "pytest", *options, *tests, cwd=ROOT)
