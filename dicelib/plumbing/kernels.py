"""Make Jupyter start this very interpreter, whatever kernels the user has installed."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from uuid import uuid4

from ipykernel.kernelspec import write_kernel_spec

from dicelib.plumbing.files import write_atomically

# Authors have this extension. It would leave the formulas in a hint raw, and renumber equations.
_LAB_PAGE = {"disabledExtensions": {"jupyterlab-myst": True}}


def private_channel() -> dict[str, str]:
    """A kernel manager's settings for talking through socket files, where the system has them.

    Jupyter picks TCP ports before the kernel binds them, so when several kernels start at once
    one can lose its port and never answer.
    """
    if os.name == "nt":
        return {}
    return {"transport": "ipc", "ip": str(Path(gettempdir(), f"dice-{uuid4().hex[:12]}"))}


def kernel_environment() -> dict[str, str]:
    """The environment in which a notebook gives the outputs that the book stores."""
    # On its first import matplotlib lists the fonts, and may say so in a cell's output.
    import_module("matplotlib.font_manager")
    # A backend chosen for the user's own scripts would keep figures out of the notebook.
    return {name: value for name, value in os.environ.items() if name != "MPLBACKEND"}


@contextmanager
def jupyter_environment() -> Iterator[dict[str, str]]:
    """The environment for a Jupyter program, in which the kernel `python3` is this Python."""
    environment = kernel_environment()
    with TemporaryDirectory() as folder:
        write_kernel_spec(Path(folder, "kernels", "python3"))
        write_atomically(Path(folder, "labconfig/page_config.json"), json.dumps(_LAB_PAGE).encode())
        for name in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
            environment[name] = os.pathsep.join(filter(None, [folder, environment.get(name)]))
        yield environment
