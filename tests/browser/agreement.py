"""Every runnable cell and explorer of a page gives in Chromium what it gives in CPython."""

import json

from playwright.sync_api import expect

from dicelib.site.page import running

SURVEY = """(places) => places.map((place) => {
  const cell = document.getElementById(`cell-${place}`);
  const has = (selector) => cell.querySelector(selector) !== null;
  const { width, height } = cell.getBoundingClientRect();
  const shown = cell.checkVisibility({ visibilityProperty: true }) && width * height > 0;
  return [shown, has(".dicelib-live"), has(".dp-answer"), has(".cell_input")];
})"""
# Scrolling to each of a thousand buttons would take longer than running their cells.
PRESS = """async ([place, label, result]) => {
  const cell = document.getElementById(`cell-${place}`);
  const usable = (button) => button.checkVisibility({ visibilityProperty: true });
  const buttons = [...cell.querySelectorAll("button")].filter(usable);
  window.reply = null;
  buttons.find((button) => button.textContent === label).click();
  while (!window.reply || document.querySelector("article [aria-busy=true]")) {
    await new Promise((done) => setTimeout(done, 10));
  }
  return [window.reply, cell.querySelector(result).textContent.trim()];
}"""


def run_every_cell(reader, name):
    page, sheet = reader.page, name.startswith("exercises/")
    sources = [cell.source for cell in reader.cells]
    ids = [cell.id for cell in reader.cells]
    survey = page.evaluate(SURVEY, [cell.place for cell in reader.cells])
    for index, cell in enumerate(reader.cells):
        element = reader.element(cell)
        shown, explorer, question, code = survey[index]
        if explorer:
            drive_explorer(reader, element.locator(".dicelib-live"), sources, index)
        if sheet and not shown:
            continue  # It is a check, or a box stands in its place.
        if question:
            message = {"action": "check", "parts": ["1"] * element.locator("textarea").count()}
            for box in element.locator("textarea").all():
                box.fill("1")
            reader.press(element, "Check")
            verdict = running.reply(sources, index, message)["verdict"]
            expect(element.get_by_role("status")).to_contain_text(verdict["brief"])
        if code:
            check = cell.id.replace("-answer", "-check")
            checked = sheet and check != cell.id and check in ids
            expected = running.run(sources, [index, ids.index(check)] if checked else [index], ids)
            assert not expected["failed"], cell.source
            button = ["Check", ".alive-verdict"] if checked else ["Run", ".alive-output"]
            reply, words = page.evaluate(PRESS, [cell.place, *button])
            assert reply == expected and words, cell.source
    reader.visit.inspect()


def drive_explorer(reader, frame, sources, index):
    """Take each control in turn to its ends by keyboard, and leave it away from its start."""
    controls = json.loads(frame.get_attribute("data-controls"))
    settings = {control["name"]: control["start"] for control in controls}
    views = set()
    for place, control in enumerate(controls):
        row = frame.locator(".alive-controls label").nth(place)
        expect(row).to_contain_text(control["label"])
        box = row.locator("input, select")
        for setting in moves(box, control):
            if setting != settings[control["name"]]:
                settings[control["name"]] = setting
                expected = running.view(sources, index, settings)
                assert reader.settled() == expected, settings
                views.add(expected["html"])
    assert views - {running.view(sources, index, {})["html"]}, "no control changes the view"


def moves(box, control):
    if control["kind"] == "checkbox":
        box.press("Space")
        yield not control["start"]
    elif control["kind"] == "text":
        box.fill(control["start"] + " ")
        box.press("Enter")
        yield control["start"] + " "
    else:
        ends = [("Home", 0), ("End", len(control["labels"]) - 1)]
        for key, setting in reversed(ends) if control["start"] == ends[1][1] else ends:
            box.press(key)
            yield setting
