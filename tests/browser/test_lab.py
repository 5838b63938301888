"""The kit's controls and the reader's edition, in a real JupyterLab."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from time import sleep

import psutil
import pytest
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from dicelib.edition.resting import WORD
from dicelib.plumbing.files import write_atomically
from dicelib.show.live import WIDGET_TYPE
from tests.play.examples import CELLS, SETUP
from tests.site.books import write_notebook


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def lab(home):
    """The address of `dicelib lab`, with a place for a file's name. kit.ipynb has every control."""
    write_notebook(home / "mine/kit.ipynb", *map(new_code_cell, [SETUP, *CELLS.values()]))
    server = {"allow_root": True, "port": 0, "ip": "127.0.0.1"}
    app = {"open_browser": False, "expose_app_in_browser": True}
    app["check_for_updates_class"] = "jupyterlab.NeverCheckForUpdate"
    settings = {
        "settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings": {
            "windowingMode": "none"
        },
        "config/jupyter_config.json": {"ServerApp": server, "LabApp": app},
    }
    for name, values in settings.items():
        write_atomically(home / name, json.dumps(values).encode())
    folders = {
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
    }
    private = {name: str(home / folder) for name, folder in folders.items()}
    command = [sys.executable, "-m", "dicelib", "lab", "mine"]
    with subprocess.Popen(command, cwd=home, env=os.environ | private) as server:
        try:
            while not (about := listening(home / "data")):
                assert server.poll() is None
                sleep(0.2)
            yield f"{about['url']}lab/tree/{{}}?reset&token={about['token']}"
        finally:
            for process in [*psutil.Process(server.pid).children(recursive=True), server]:
                process.kill()


def listening(data):
    for path in data.glob("runtime/jpserver-*.json"):
        with suppress(ValueError, OSError):
            about = json.loads(path.read_bytes())
            socket.create_connection(("127.0.0.1", about["port"])).close()
            return about
    return None


def test_controls_roll_and_check_in_jupyterlab_and_rest_when_reopened(browser, lab, home):
    with browser.new_page(viewport={"width": 1200, "height": 900}) as page:
        page.goto(lab.format("kit.ipynb"))
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus"
        page.wait_for_function(f"{kernel} === 'idle'", timeout=120_000)
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        expect(page.locator(".dp")).to_have_count(len(CELLS))
        dice = page.locator(".dp-roll").first
        dice.get_by_role("button", name="Roll 1000").click()
        expect(dice.get_by_role("status")).to_contain_text("in 1,000 rolls")
        box = page.locator(".dp-answer")
        box.get_by_role("textbox").press_sequentially("1/11\n")
        expect(box.get_by_role("status")).to_contain_text("Count the rolls.")
        bars = page.locator(".dp-dividers")
        bars.get_by_role("slider").first.press("ArrowDown")
        expect(bars.get_by_role("status")).to_have_text("The roll (2, 4, 3).")
        battle, pig = page.locator(".dp-battle"), page.locator(".dp-pig")
        battle.get_by_role("button", name="Roll 100 battles").click()
        expect(battle).to_contain_text("of 100 battles")
        page.evaluate("() => { Math.random = () => 0.5 }")
        pig.get_by_role("button", name="Roll").press("Enter")
        expect(pig).to_contain_text("Your turn total is 4.")

        page.evaluate("jupyterapp.commands.execute('docmanager:save')")
        page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
        assert WIDGET_TYPE in (home / "mine/kit.ipynb").read_text("utf-8")
    with browser.new_page() as page:  # Its widgets have died with their kernel.
        page.goto(lab.format("kit.ipynb"))
        page.wait_for_function(f"{kernel} === 'idle'", timeout=120_000)
        expect(page.get_by_text(WORD)).to_have_count(len(CELLS))
        expect(page.locator(".dp-still svg").first).to_be_visible()
        expect(page.get_by_text("Error displaying widget")).to_have_count(0)


def test_a_fold_has_its_arrow_and_its_formulas_though_the_myst_extension_is_installed(browser, lab):
    assert version("jupyterlab-myst")
    with browser.new_page() as page:
        page.goto(lab.format("chapters/03-stars-and-bars.ipynb"))
        fold = page.locator("details", has_text="have two of each colour")
        expect(fold.locator("summary")).to_have_css("display", "list-item")
        fold.locator("summary").click()
        expect(fold.locator("mjx-container").first).to_be_visible()


def test_references_lead_to_their_places(browser, lab):
    with browser.new_page(viewport={"width": 1200, "height": 700}) as page:
        page.goto(lab.format("chapters/glossary.ipynb"))
        entry = page.locator("p", has=page.locator("strong:text-is('Addition rule')"))
        link = entry.get_by_role("link").last
        expect(link).to_have_attribute("href", re.compile("/files/"))  # JupyterLab has seen it.
        name = link.inner_text()
        link.click()
        expect(page.locator("blockquote strong", has_text=f"{name} (")).to_be_in_viewport()
        page.get_by_role("link", name="Fig. 1.1").last.click()
        expect(page.get_by_text("The code that draws Fig. 1.1").last).to_be_in_viewport()
