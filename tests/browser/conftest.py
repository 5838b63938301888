import os
import shutil
import subprocess
import tarfile
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from dicelib.plumbing.workspace import book_root
from dicelib.site.server import Server
from tests.browser.reader import Reader
from tests.programs import require
from tools.chromium import MISSING, Visit, find_chromium

AXE = "4.14.1"
expect.set_options(timeout=60_000)  # These tests wait for results. They do not time them.


@pytest.fixture(scope="session")
def chromium():
    return require(find_chromium(), MISSING)


# Playwright holds the thread's event loop, which notebooks need, so it lasts for one module only.
@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        # A test's page lives for seconds, too few to repay the optimising of its code.
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--js-flags=--liftoff-only --no-turbofan"]
        )


@pytest.fixture(scope="session")
def serve():
    @contextmanager
    def serving(folder):
        with Server(folder) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield server.address
            finally:
                server.shutdown()

    return serving


@pytest.fixture(scope="session")
def site_folder(chromium, build, shared_folder):
    """The real book: the one that DICELIB_SITE names, or else one that the first process builds."""
    if named := os.environ.get("DICELIB_SITE"):
        assert Path(named, "index.html").is_file(), f"DICELIB_SITE holds no site: {named}"
        return Path(named).resolve()
    site = shared_folder / "served" / "dice"
    with FileLock(shared_folder / "book.lock"):
        if not site.exists():
            build(book_root(), shared_folder / "book", site)
    return site


@pytest.fixture(scope="session")
def site(site_folder, serve):
    """The book's address. It has a sub-path, as on GitHub Pages."""
    with serve(site_folder.parent) as address:
        yield f"{address}{site_folder.name}/"


@pytest.fixture
def reader(site, browser):
    """Someone at a desktop. An outside request or a script error fails the test."""
    require(shutil.which("npm"), "npm is not on PATH, so the site has no Pyodide of its own.")
    reader = Reader(Visit.start(browser, site, 1400))
    yield reader
    reader.page.context.close()
    assert reader.visit.problems == []


@pytest.fixture(scope="session")
def axe(tmp_path_factory):
    npm = require(shutil.which("npm"), "npm is not on PATH, so axe-core cannot be fetched.")
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run([npm, "pack", f"axe-core@{AXE}", "--prefer-offline"], cwd=folder, check=True)
    with tarfile.open(folder / f"axe-core-{AXE}.tgz") as archive:
        return archive.extractfile("package/axe.min.js").read().decode()
