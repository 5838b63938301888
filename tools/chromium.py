"""Find Chromium, and open the site's pages in it with no way out to the internet."""

import os
import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Browser, ConsoleMessage, Page, Response, Route

SETTING = "DICELIB_CHROMIUM"
MISSING = f"Chromium is not on PATH. Install it, or set {SETTING} to its program or Chrome's."
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium() -> str | None:
    """The program that the environment names or, failing that, the first one on PATH."""
    names = [os.environ[SETTING]] if os.environ.get(SETTING) else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


@dataclass
class Visit:
    """A browser tab that may load only from `site`, and what has gone wrong in it."""

    page: Page
    site: str
    problems: list[str] = field(default_factory=list)

    @classmethod
    def start(cls, browser: Browser, site: str, width: int, *, dark: bool = False) -> "Visit":
        page = browser.new_page(
            viewport={"width": width, "height": 900}, color_scheme="dark" if dark else "light"
        )
        visit = cls(page, site)
        page.context.route(re.compile(f"^(?!{re.escape(site)})"), visit._refuse)
        page.on("pageerror", lambda error: visit.problems.append(f"JavaScript error: {error}"))
        page.on("console", visit._note_message)
        page.on("response", visit._note_response)
        return visit

    def open(self, path: str) -> None:
        """Load a page, wait for its formulas, and unfold its hints and answers."""
        self.page.goto(self.site + path)
        self.page.evaluate("""async () => {
            await window.MathJax?.startup?.promise;
            for (const fold of document.querySelectorAll("details.sd-dropdown")) fold.open = true;
            await document.fonts.ready;
        }""")

    def inspect(self) -> None:
        """Add the faults of the page as it now stands to `problems`."""
        script = Path(__file__).with_name("inspect_page.js").read_text(encoding="utf-8")
        self.problems += self.page.evaluate(script)

    def _refuse(self, route: Route) -> None:
        self.problems.append(f"outside request: {route.request.url}")
        route.abort()

    def _note_message(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.problems.append(f"JavaScript error: {message.text}")

    def _note_response(self, response: Response) -> None:
        if response.status >= 400:
            self.problems.append(f"failed request: {response.url}")
