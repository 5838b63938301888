"""Settings for a process of our own that reads or writes many notebooks."""

import gc
import sys


def hasten() -> None:
    """Call this before nbformat is imported."""
    # jsonschema would spend two seconds importing a checker of addresses that goes unused.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    # At Python's own threshold, half of Sphinx's time goes on looking for garbage in its trees.
    gc.set_threshold(100_000)


def hastened(module: str) -> list[str]:
    """The command that runs the `main` function of a module in a new, hastened process."""
    code = f"from {__name__} import hasten; hasten(); from {module} import main"
    return [sys.executable, "-P", "-c", f"{code}; raise SystemExit(main())"]
