"""Time the answer boxes in Chromium, on this computer, with an empty cache.

python3 run.py book --no-serve
python -m benchmarks.answers [SITE]
"""

import sys
from pathlib import Path
from statistics import median
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from dicelib.plumbing.workspace import book_root
from dicelib.practice import catalog
from dicelib.site.server import Server
from tools.chromium import find_chromium

# Fill an exercise's boxes and submit them. The times are since the page was asked for, and since
# the submission, until the frame after the reading is typeset and the verdict is drawn.
_ANSWER = """async ([label, parts]) => {
  const name = `Your answer to exercise ${label}`;
  const { form } = document.querySelector(`[aria-label="${name}"], [aria-label^="${name}:"]`);
  const start = performance.now();
  form.querySelectorAll("textarea").forEach((input, part) => {
    input.value = parts[part];
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  form.requestSubmit();
  await new Promise((done) => new MutationObserver(() => form.ariaBusy === "false" && done())
    .observe(form, { attributes: true }));
  await new Promise(requestAnimationFrame);
  if (!form.querySelector("[data-status=right]")) throw new Error("The answer is not right.");
  return [performance.now(), performance.now() - start];
}"""


def measure(browser: Browser, site: str, chapter: int) -> str:
    """Every answer box of a sheet, in a new browser profile, as cells of a table."""
    first, *others = (
        [one.label, [key.written() for _, key in one.problem().boxes]]
        for one in catalog.exercises_in(chapter)
        if one.by_hand
    )
    with browser.new_context(viewport={"width": 390, "height": 800}) as context:
        page = context.new_page()
        page.goto(f"{site}exercises/{catalog.sheet(chapter).name}.html", wait_until="commit")
        page.wait_for_selector("form.alive-answer", state="attached")
        opening, _ = page.evaluate(_ANSWER, first)
        page.wait_for_timeout(1000)  # The reader turns to the next question.
        later = [page.evaluate(_ANSWER, answer)[1] for answer in others]
    return f"{opening / 1000:.2f} s | {median(later):.0f} ms | {max(later):.0f} ms"


def main() -> None:
    site = Path(sys.argv[1]) if sys.argv[1:] else book_root() / "_build" / "html"
    print("| Sheet | First verdict | Median later verdict | Slowest |\n|---|---|---|---|")
    with Server(site) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for chapter in catalog.chapters():
            print(f"| {chapter} | {measure(browser, server.address, chapter)} |", flush=True)
        server.shutdown()


if __name__ == "__main__":
    main()
