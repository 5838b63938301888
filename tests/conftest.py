from unittest.mock import patch

import pytest
from filelock import FileLock
from hypothesis import settings

from dicelib.plumbing.speed import hasten
from dicelib.plumbing.workspace import book_root

hasten()
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """A folder that all of this run's processes have in common."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def build(shared_folder):
    """The real build, with the clone's cache of the page's Python, which is slow to compile."""
    from dicelib.site import build as building

    uncached = building.runtime_files

    def runtime_files(_, say):
        with FileLock(shared_folder / "python.lock"):
            return uncached(book_root() / "_build" / "python", say)

    return patch.object(building, "runtime_files", runtime_files)(building.build)
