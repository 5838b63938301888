"""Working a sheet on a phone: answer boxes, practice, progress, and keeping what was typed."""

import json
from pathlib import Path

import nbformat
import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from dicelib.practice import catalog
from dicelib.practice.keys import labels
from dicelib.practice.kinds import Choice
from dicelib.practice.session import Session
from dicelib.practice.verdict import Verdict
from tests.browser.reader import Reader, serious
from tools.chromium import Visit

ONE, THREE = "exercises/01-counting-outcomes", "exercises/03-stars-and-bars"


@pytest.fixture
def phone(reader):
    reader.page.set_viewport_size({"width": 390, "height": 800})
    return reader


def saved(reader, label):
    return json.loads(reader.page.evaluate(f"localStorage.getItem('dice-work:{label}')"))


def verdicts_of(path):
    notebook, session = nbformat.read(path, 4), Session(sheet=True)
    nbformat.validate(notebook)
    values = [session.run(c.source).value for c in notebook.cells if c.cell_type == "code"]
    return {v.label: v.status for v in values if isinstance(v, Verdict)}


def another(reader, label):
    """Ask for new numbers, and return the problem that the page shows."""
    within = reader.page.locator(f"[aria-label='Practice on exercise {label}']")
    reader.press(within if within.is_visible() else reader.form(label), "Another like this")
    return catalog.exercise_for(label).problem(saved(reader, label)["practice"]["numbers"])


def typed(problem):
    return [key.written() for _, key in problem.boxes]


@pytest.mark.parametrize("chapter", catalog.chapters())
def test_every_exercise_by_hand_is_finished_without_python_and_then_another(phone, chapter):
    phone.open(f"exercises/{catalog.sheet(chapter).name}")
    by_hand = [one for one in catalog.exercises_in(chapter) if one.by_hand]
    for exercise in by_hand:
        label = exercise.label
        expect(phone.cell(f"ex-{label.replace('.', '-')}-answer")).to_be_hidden()
        form = phone.answer(label, *typed(exercise.problem()))
        expect(form.get_by_role("status")).to_contain_text(f"✓ Exercise {label}: Right")
        if not all(isinstance(key, Choice) for _, key in exercise.problem().boxes):
            expect(form.locator(".alive-reading mjx-container").first).to_be_visible()
        form = phone.answer(label, *typed(another(phone, label)), practice=True)
        expect(form.get_by_role("status")).to_contain_text("Right")
    count = len(by_hand)
    expect(phone.page.locator(".alive-tally")).to_contain_text(f"{count} more in practice")
    phone.page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    phone.visit.inspect()
    statuses = verdicts_of(phone.download("Download as a notebook"))
    assert {k for k, status in statuses.items() if status == "right"} == {e.label for e in by_hand}


def test_the_reading_comes_before_the_verdict_and_signs_are_at_hand(phone, axe):
    phone.page.emulate_media(color_scheme="dark")
    phone.open(THREE)
    form = phone.form("3.10")
    phone.boxes("3.10").focus()
    for sign, digits in (("C(", "12"), (",", "7"), (")", "")):
        form.get_by_role("button", name=sign, exact=True).click()
        phone.page.keyboard.type(digits)
    expect(form.locator(".alive-reading")).to_contain_text("792")
    expect(form.get_by_role("status")).to_be_empty()
    phone.page.keyboard.press("Enter")
    expect(form.get_by_role("status")).to_contain_text("Right")

    phone.boxes("3.10").fill("C(12,<b>")
    expect(form.locator(".alive-reading")).to_contain_text("▸<b>")
    expect(phone.page.locator(".alive-tally")).to_contain_text("0 of")
    expect(phone.answer("3.5", "9^9^9")).to_contain_text("too large")
    another(phone, "3.5")
    assert serious(phone.page, axe) == []


def test_the_reader_returns_to_what_they_got_wrong(phone):
    phone.open(ONE)
    form = phone.answer("1.2", "3!", "6", "1")
    expect(form).to_contain_text("does not make a new roll")
    expect(form.get_by_role("status")).to_contain_text("2 of 3")
    phone.answer("1.3", "21 ways")
    missed = another(phone, "1.5")
    phone.answer("1.5", "0.999", practice=True)
    assert another(phone, "1.5").numbers != missed.numbers

    phone.visit.open("chapters/exercises.html")
    progress = phone.page.locator(".alive-progress").first
    expect(progress).to_contain_text(f"1 of {len(labels(1))} right")
    expect(progress.get_by_role("link")).to_have_text(["1.2", "1.5"])
    progress.get_by_role("link", name="1.5").click()
    expect(phone.page.locator("#ex-1-5")).to_be_in_viewport()
    panel = phone.page.get_by_role("group", name="Practice on exercise 1.5")
    phone.press(panel, "Retry one you missed (1)")
    expect(phone.boxes("1.5", practice=True)).to_have_value("0.999")
    panel.get_by_text("Worked solution").click()
    expect(panel).to_contain_text(f"at least {missed.numbers['target']}” has as")
    phone.answer("1.5", *typed(missed), practice=True)
    expect(phone.page.locator(".alive-wrong a")).to_have_text(["1.2"])
    assert saved(phone, "1.5")["solved"] == 0  # The solution had been seen.


def place(element):
    """Where an element is within its form."""
    return element.evaluate("""element => {
        const [it, form] = [element, element.form].map(one => one.getBoundingClientRect());
        return {top: Math.round(it.top - form.top), right: Math.round(form.right - it.right)};
    }""")


def test_the_controls_stay_where_they_are(phone):
    phone.open(ONE)
    form, boxes = phone.form("1.2"), phone.boxes("1.2")
    check, plus = (form.get_by_role("button", name=name, exact=True) for name in ("Check", "+"))
    untouched = place(check)
    boxes.first.focus()
    keys = place(plus)
    phone.answer("1.2", "3!/2", "(1", "1")
    boxes.nth(1).fill("C(4,2)")
    expect(form.locator(".alive-reading mjx-container").nth(2)).to_be_visible()
    assert (place(check), place(plus)) == (untouched, keys)
    plus.click()
    expect(boxes.nth(1)).to_have_value("C(4,2)+")

    another(phone, "1.2")
    practice = phone.form("1.2", practice=True)
    assert place(practice.get_by_role("button", name="Check"))["right"] == untouched["right"]


def test_the_signs_suit_the_answer_and_a_finger(phone):
    phone.open("exercises/09-bell-curve")
    another(phone, "9.7")
    phone.boxes("9.7", practice=True).first.focus()
    keys = phone.form("9.7", practice=True).locator(".alive-signs button")
    assert all(min(key.bounding_box()[s] for s in ("width", "height")) >= 44 for key in keys.all())
    assert {"Φ(", "×", "√"} <= set(keys.all_inner_texts())
    phone.open(ONE)
    phone.boxes("1.5").focus()
    expect(phone.form("1.5").get_by_role("button", name="√")).to_be_visible()


def test_a_long_answer_is_seen_whole(phone):
    whole = "box => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight"
    text = "+".join(["C(12,7)"] * 12)
    phone.open(ONE)
    another(phone, "1.5")
    for practice in (False, True):
        phone.answer("1.5", text, practice=practice)
        box, form = phone.boxes("1.5", practice=practice), phone.form("1.5", practice=practice)
        assert box.evaluate(whole)
        assert place(form.get_by_role("button", name="Check"))["top"] == place(box)["top"]
    phone.open(ONE)
    for practice in (False, True):
        expect(box := phone.boxes("1.5", practice=practice)).to_have_value(text)
        assert box.evaluate(whole)


def test_an_edited_or_unfinished_answer_has_a_way_back(phone):
    phone.open(ONE)
    phone.answer("1.3", "21")
    phone.boxes("1.3").fill("22")
    assert phone.page.locator(".alive-wrong a").all_inner_texts() == ["1.3"]
    status = phone.answer("1.2", "6", "3", "").get_by_role("status")
    expect(status).to_contain_text("Not finished. Parts right: 2 of 3. Fill in the rest")
    expect(phone.page.locator(".alive-wrong a")).to_have_text(["1.2", "1.3"])


def test_a_version_is_missed_only_from_a_failed_check_until_it_is_right(phone):
    phone.open(ONE)
    another(phone, "1.5")
    phone.boxes("1.5", practice=True).fill("1/")
    another(phone, "1.5")
    assert saved(phone, "1.5")["missed"] == []
    phone.answer("1.5", "0.999", practice=True)
    another(phone, "1.5")
    panel = phone.page.get_by_role("group", name="Practice on exercise 1.5")
    phone.press(panel, "Retry one you missed (1)")
    expect(phone.page.locator(".alive-wrong a")).to_have_text(["1.5"])
    another(phone, "1.5")
    assert len(saved(phone, "1.5")["missed"]) == 1


@pytest.mark.parametrize("way", ["reload", "back"])
def test_the_reader_comes_back_to_the_same_place(phone, way):
    phone.open(ONE)
    for label in ("1.2", "1.5", "1.7"):
        another(phone, label)
    phone.page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = false)")
    box = phone.boxes("1.7", practice=True)
    box.evaluate("box => box.scrollIntoView({block: 'center', behavior: 'instant'})")
    before = box.bounding_box()["y"]
    if way == "back":
        phone.visit.open("chapters/intro.html")
        phone.page.go_back()
    else:
        phone.page.reload()
    phone.page.wait_for_function(
        "([box, y]) => Math.abs(box.getBoundingClientRect().y - y) < 3",
        arg=[box.element_handle(), before],
    )
    phone.page.mouse.wheel(0, -600)
    expect(box).not_to_be_in_viewport()


def test_a_reload_and_both_downloads_keep_everything(phone):
    phone.open(THREE)
    prose = "So 2*3*4 = 24,\n- <b>é</b> and $a_1*b_1$.\n" + "It goes on. " * 60
    phone.run(phone.cell("setup"), phone.cells[0].source + "\nfrom math import factorial as f")
    phone.press(phone.form("3.4"), "Use Python")
    phone.run(phone.cell("ex-3-4-answer"), "full_hand = f(7) // 24")
    phone.answer("3.5", "C(11,7)")
    phone.boxes("3.11").fill(prose)
    another(phone, "3.6")
    phone.boxes("3.6", practice=True).fill("half-typed")

    phone.open(THREE)
    expect(phone.form("3.5")).to_contain_text("Right")
    expect(phone.boxes("3.6", practice=True)).to_have_value("half-typed")
    assert phone.boxes("3.11").evaluate("box => box.scrollHeight <= box.clientHeight")
    assert phone.press(phone.cell("ex-3-4-answer"), "Check")["verdict"]["status"] == "right"
    expect(phone.page.locator(".alive-tally")).to_contain_text("2 of")

    work = phone.download("Download as a notebook")
    assert [k for k, status in verdicts_of(work).items() if status == "right"] == ["3.4", "3.5"]
    [written] = (c.source for c in nbformat.read(work, 4).cells if c.id == "ex-3-11-written")
    shown = MarkdownIt().render(written)
    assert "So 2*3*4 = 24,<br />\n- &lt;b&gt;é&lt;/b&gt; and $a_1*b_1$.<br />" in shown
    with phone.page.expect_download() as waiting:
        phone.page.locator("a[href*='_sources/']").dispatch_event("click")
    assert waiting.value.path().read_bytes() == work.read_bytes()


def test_two_tabs_lose_nothing(browser, site):
    with browser.new_context() as context:
        first, second = tabs = [Reader(Visit(context.new_page(), site)) for _ in range(2)]
        for tab in tabs:
            tab.open(THREE)
        first.answer("3.5", "330")
        first.boxes("3.11").fill("A proof.")
        expect(second.form("3.5")).to_contain_text("Right")
        second.boxes("3.11").press("End")
        second.boxes("3.11").press_sequentially(" More.")
        second.boxes("3.6").fill("12")
        expect(first.boxes("3.6")).to_have_value("12")
        first.open(THREE)
        for label, text in (("3.5", "330"), ("3.6", "12"), ("3.11", "A proof. More.")):
            expect(first.boxes(label)).to_have_value(text)


def test_stop_leaves_a_right_answer_right(phone):
    phone.open(THREE)
    phone.answer("3.5", "330")
    cell = phone.cell("ex-3-9-answer")
    phone.run(cell, catalog.exercise_for("3.9").problem().code)
    endless = phone.cell("ex-3-14-answer")
    endless.locator("textarea").fill("while True: pass")
    for element, name in ((endless, "Run"), (cell, "Check"), (phone.form("3.5"), "Check")):
        element.get_by_role("button", name=name).click()
    phone.page.get_by_role("button", name="Stop").click()
    expect(phone.form("3.5")).to_contain_text("Stopped.")
    phone.open(THREE)
    expect(phone.page.locator(".alive-tally")).to_contain_text("2 of")


def test_answers_that_the_released_site_saved_open(phone):
    stored = json.loads(Path(__file__).with_name("format-1-storage.json").read_bytes())
    phone.visit.open("chapters/intro.html")
    phone.page.evaluate("stored => Object.assign(localStorage, stored) && 0", stored)
    phone.open(ONE)
    texts = {"1.3": "5", "1.5": "7/27", "1.6": "67/5", "1.7": "58.98%"}
    for label, text in (texts | {"1.11": "Flip the even die.\nZoë <b>"}).items():
        expect(phone.boxes(label)).to_have_value(text)
    assert [box.input_value() for box in phone.boxes("1.2").all()] == ["6", "3", ""]
    cells = json.loads(stored[f"dice-answers:{ONE}"])["cells"]
    for name in ("ex-1-1-answer", "ex-1-8-answer", "ex-1-10-answer"):
        expect(phone.cell(name).get_by_role("textbox")).to_have_value(cells[name]["source"])
    expect(phone.page.locator(".alive-tally")).to_contain_text("4 of")
    expect(phone.form("1.3")).to_contain_text("This counts combinations")
    expect(phone.answer("1.6", "67/5")).to_contain_text("Right")

    phone.open("exercises/09-bell-curve")
    expect(phone.page.locator(".alive-tally")).to_contain_text("0 of")
    expect(phone.answer("9.12")).to_contain_text("earlier edition")
    assert phone.page.evaluate("({...localStorage})").items() >= stored.items()


REFUSE = "Storage.prototype.{0} = function (key) {{ if (key.startsWith('dice')) throw 1; }}"


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (REFUSE.format("setItem"), "storage is full"),
        (REFUSE.format("getItem"), "turned off"),
        ("localStorage.setItem('dice-work:3.5', '{\"format\": 3}')", "newer edition"),
        ("localStorage.setItem('dice-work:3.5', '{broken')", "cannot be read"),
    ],
)
def test_work_that_cannot_be_saved_is_said_so_and_can_be_downloaded(phone, script, words):
    phone.page.add_init_script(script)
    phone.open(THREE)
    before = phone.page.evaluate("localStorage['dice-work:3.5']")
    expect(phone.answer("3.5", "330")).to_contain_text("Right")
    expect(phone.page.get_by_role("alert").get_by_text(words)).to_be_in_viewport()
    assert verdicts_of(phone.download("Download my work"))["3.5"] == "right"
    assert phone.page.evaluate("localStorage['dice-work:3.5']") == before
