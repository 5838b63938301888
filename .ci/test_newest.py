"""The library's own tests, again on the newest Python. This downloads its dependencies."""

from tests.environments import PYTHONS, environment, install, passes

PACKAGES = "exact chance show practice play plumbing edition recorded assigning grading cli"
LIBRARY = [f"tests/{name}" for name in PACKAGES.split()]
# These go through the book's every version and mutant. `run.py test` does that, on one Python.
CONTENT = [
    *(f"--ignore=tests/practice/test_{name}.py" for name in ("versions", "wording", "mutants")),
    *("-k", "not marks_the_whole_book"),
]


def test_the_library_passes_its_tests_on_the_newest_python(tmp_path):
    programs = environment(PYTHONS[-1], tmp_path / "env")
    install(programs, "--no-deps", "-r", "requirements.txt", "-e", ".")
    passes(programs, tmp_path, *LIBRARY, *CONTENT)
