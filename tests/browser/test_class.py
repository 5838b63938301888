"""The class page, from an empty page to the grades, on a plain static host."""

import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from dicelib.assigning.link import Link, read_link
from dicelib.cli import main
from dicelib.grading.answers import read_answers
from tests.browser.classroom import PAGE, Student, Teacher
from tests.browser.reader import serious
from tests.grading.room import rows
from tests.programs import require
from tools.chromium import Visit
from tools.classroom import handed_in, right_parts

MARKUP = "<img src=x onerror=alert(1)> \\(\\href{javascript:alert(1)}{x}\\)"
# That formula must stay as it was typed, so it is hidden from the search for untypeset maths.
_HIDE = """(typed) => {
  const texts = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(typed, "");
}"""
_HOLD_PYTHON = """() => {
  const [held, post] = [[], Worker.prototype.postMessage];
  Worker.prototype.postMessage = function (request) { held.push(() => post.call(this, request)); };
  window.releasePython = () => {
    Worker.prototype.postMessage = post;
    return held.map((send) => send()).length;
  };
}"""
PLAIN = Link("Stars", "seed", [("3.2", 1, "", ""), ("3.5", 4, "", "")])


@pytest.fixture
def person(site, browser):
    """Makes people. An outside request, a script error or an alert fails the test."""
    require(shutil.which("npm"), "npm is not on PATH, so the site has no Pyodide of its own.")
    visits = []

    def new(role, width=390, **options):
        visits.append(visit := Visit.start(browser, site, width, **options))
        visit.page.on(
            "dialog",
            lambda d: (visit.problems.append("alert") if d.type == "alert" else None, d.accept()),
        )
        return role(visit)

    yield new
    for visit in visits:
        visit.page.context.close()
    assert [problem for visit in visits for problem in visit.problems] == []


def address(site, link=PLAIN):
    return f"{site}{PAGE}#{link.packed}"


def saved(folder, name, text):
    (path := folder / name).write_text(text, encoding="utf-8")
    return path


def test_from_the_home_page_to_the_grades(person, tmp_path, axe):
    def looked_at(someone):
        expect(someone.page.locator("article :is([onerror], [href^=javascript])")).to_have_count(0)
        typed = MARKUP.partition("> ")[2]
        for shown in (typed, re.sub(r"\\(?=[()])", "", typed)):  # Markdown reads \( as a bracket.
            someone.page.evaluate(_HIDE, shown)
        someone.visit.inspect()
        assert serious(someone.page, axe) == []

    teacher = person(Teacher, dark=True)
    teacher.visit.open("chapters/intro.html")
    teacher.page.locator("article").get_by_role("link", name="set and mark homework").click()
    teacher.tick("3.2", "3.5", "3.11")
    teacher.ask(f"What is $\\frac12$ of 14? {MARKUP}", "7")
    teacher.page.get_by_label("Points for 3.5").fill("4")
    teacher.page.get_by_label("Title", exact=True).fill("Stars <b>")
    link = teacher.link()
    expect(teacher.page.get_by_alt_text("QR code")).to_be_visible()
    looked_at(teacher)

    files, texts = [], []
    for name, right in {"Ada King": ["3.2", "3.5"], "Bo Li": ["3.2"], "=Cy <i>": []}.items():
        student = person(Student).open(link).start(name)
        student.sees(MARKUP[:28])
        for label in right:
            student.answer(label, *right_parts(read_link(link), name)[label])
        student.answer("Q1", "14/2")
        student.box("Q1").press("Enter")
        student.sees("This can be read")
        student.answer("3.11", f"By induction on $n$. {MARKUP}")
        files.append(student.download("Hand in", tmp_path))
        texts.append(student.text())
    looked_at(student)

    teacher.page.get_by_role("link", name="Mark work").click()
    teacher.choose("Choose files", *files[:2])
    teacher.paste(f"Here is mine, Miss: {texts[2][:60]}\n{texts[2][60:]}\nThank you")
    teacher.unfold("answers to mark")
    teacher.sees(MARKUP[:28])
    teacher.enter("Mark out of 1 for Ada King, 3.11", "0.5")
    teacher.enter("Comment for Ada King, 3.11", "Where is the base case?")
    teacher.enter("Mark out of 1 for Bo Li, 3.11", "7")
    teacher.sees("That is not kept")
    teacher.enter("Mark out of 1 for Bo Li, 3.11", "1")
    teacher.unfold("Add a class list")
    teacher.page.get_by_label("Names, one on each line").fill("Ada King\nLi Bo\n=Cy <i>\nDi Ng")
    teacher.press("Use these names")
    teacher.sees("Missing: Di Ng")
    teacher.press("Ada King")
    teacher.unfold("Their question")
    looked_at(teacher)

    teacher.page.reload()
    grades = teacher.grades(tmp_path)
    assert {name: (row["score"], row["status"]) for name, row in grades.items()} == {
        "Ada King": ("6.5", "graded"),
        "Li Bo": ("3", "graded"),
        "'=Cy <i>": ("1", "needs marking"),
        "Di Ng": ("", "missing"),
    }
    with zipfile.ZipFile(teacher.download("Download the feedback", tmp_path)) as feedback:
        assert "Where is the base case?" in feedback.read("Ada King.html").decode()

    marks = teacher.download("Save my marks", tmp_path)
    colleague = person(Teacher, 1400).open("#mark")
    colleague.choose("Choose files", marks)
    assert colleague.grades(tmp_path) == grades
    shutil.unpack_archive(marks, hw := tmp_path / "hw")
    (late := tmp_path / "late").mkdir()
    assert main(["grade", str(hw), str(late), "--out", str(hw / "grades")]) == 0
    assert rows(hw / "grades" / "grades.csv") == list(grades.values())


def test_two_clicks_make_a_link_and_two_more_an_exam(person, tmp_path):
    teacher = person(Teacher, 1400).open()
    teacher.press(re.compile(r"^Homework \("))
    labels = [label for label, *_ in read_link(teacher.link()).items]
    assert labels[:4] == ["1.5", "1.6", "1.7", "1.8"]
    teacher.unfold("on paper, or as a quiz")
    assert "Version B" in teacher.download("Exam to print", tmp_path).read_text(encoding="utf-8")
    assert b"<quiz>" in teacher.download("Quiz for Moodle", tmp_path).read_bytes()
    assert zipfile.is_zipfile(teacher.download("Quiz for Canvas", tmp_path))
    teacher.page.reload()
    teacher.sees(f"{len(labels)} questions")

    teacher.page.get_by_label("Chapter").select_option("3")
    teacher.page.get_by_label("Kind").select_option("Proof")
    teacher.page.get_by_label("Difficulty").select_option("Standard")
    teacher.unfold("Preview (by proof")
    expect(teacher.page.locator(".class-question mjx-container").first).to_be_visible()
    expect(teacher.page.get_by_role("checkbox", name=re.compile(r"^3\.11 "))).to_be_visible()
    expect(teacher.page.get_by_role("checkbox", name=re.compile(r"^3\.5 "))).to_have_count(0)


def test_students_share_a_computer_and_move_to_another(person, site, tmp_path):
    shared = person(Student).open(address(site)).start("Ada King")
    shared.answer("3.5", "111")
    question = shared.page.locator(".class-question").last.inner_text()
    file = shared.download("Hand in", tmp_path)
    shared.page.reload()
    expect(shared.box("3.5")).to_have_value("111")

    shared.press("Not you?")
    shared.start("ada  king").press("No, that was someone else")
    shared.start("Ada B. King")
    expect(shared.box("3.5")).to_have_value("")
    shared.answer("3.5", "222")
    shared.open(address(site)).start("Ada King").press("Yes, carry on")
    expect(shared.box("3.5")).to_have_value("111")

    home = person(Student).open(address(site)).start("ADA KING")
    assert home.page.locator(".class-question").last.inner_text() == question
    home.answer("3.5", "333")
    home.unfold("Carry on from another computer")
    other = handed_in(Link("Bars", "seed", PLAIN.items), "Ada King", {})
    home.choose("Choose your file", saved(tmp_path, "other.txt", other))
    home.sees("another assignment, “Bars”")
    home.choose("Choose your file", saved(tmp_path, "big.txt", "x" * 3 * 2**20))
    home.sees("limit of 2 MB")
    home.choose("Choose your file", file)
    expect(home.box("3.5")).to_have_value("333")
    home.press("Use the file's")
    expect(home.box("3.5")).to_have_value("111")
    first = read_answers(file.read_text(encoding="utf-8"))
    home.download("Hand in", tmp_path)
    assert read_answers(home.text()).start == first.start


def test_a_link_may_say_what_is_right_and_a_short_one_is_explained(person, site):
    student = person(Student).open(address(site)[:-9])
    student.sees("cut short")
    link = Link("Stars", "seed", PLAIN.items, says=True)
    student.open(address(site, link)).start("Bo")
    student.answer("3.5", *right_parts(link, "Bo")["3.5"])
    student.box("3.5").press("Enter")
    expect(student.page.locator("[data-status=right]")).to_be_visible()


CODE = Link("Programs", "seed", [("3.9", 1, "", ""), ("3.5", 1, "", "")], says=True)
# Each of these works in the page's own worker. It asks only for a file of the site under test.
PRYING = """
from pyodide.code import run_js
def tried(script):
    try:
        return run_js(script)
    except Exception:
        return "refused"
print(tried("{ const r = new XMLHttpRequest(); r.open('GET', 'SITE', false); r.send(); 'got'}"),
      tried("indexedDB.open('dice-marking') && 'got'"), tried("origin"), tried("self.left ?? 0"))
run_js("self.left = 1")
"""


def test_code_runs_apart_from_the_site(person, site):
    student = person(Student).open(address(site, CODE)).start("Ada")
    for _ in range(2):
        student.run("3.9", PRYING.replace("SITE", f"{site}index.html"))
        student.sees("refused refused null 0")
    refusals = [p for p in student.visit.problems if "Content Security Policy" in p]
    student.visit.problems[:] = [p for p in student.visit.problems if p not in refusals]
    student.run("3.9", CODE.exercises[0].problem().code)
    expect(student.page.locator("[data-status=right]")).to_be_visible()
    student.box("3.9", "code for").fill("while True: pass")
    student.page.get_by_role("button", name="Run", exact=True).click()
    student.press("Stop")
    student.sees("Stopped.")


def test_the_page_and_the_command_agree_on_code(person, tmp_path):
    model = CODE.exercises[0].problem().code
    programs = {
        "Right": model,
        "Broken": "1/0",
        "Endless": "while True: pass",
        "Greedy": "x = [bytes(50_000_000) + b'x' for _ in range(100)]",
        "Quitter": "import os\nos._exit(0)",
        "Sympy": f"import sympy\n{model}",
    }
    (folder := tmp_path / "in").mkdir()
    for name, code in programs.items():
        work = {"3.9": {"code": code}, "3.5": {"parts": right_parts(CODE, name)["3.5"]}}
        saved(folder, f"{name}.txt", handed_in(CODE, name, work))
    teacher = person(Teacher, 1400).open("#mark")
    allow = "async (s) => { (await import('../_static/class/sandbox.js')).LIMITS.seconds = s }"
    endless = folder / "Endless.txt"
    # Only the endless program races the clock. On a busy machine, sympy is slow to import.
    for seconds, files in [(200, sorted({*folder.iterdir()} - {endless})), (5, [endless])]:
        teacher.page.evaluate(allow, seconds)
        teacher.choose("Choose files", *files)
    page = {name: row["score"] for name, row in teacher.grades(tmp_path).items()}
    assert page == {name: "2" if model in code else "1" for name, code in programs.items()}
    out = tmp_path / "out"
    assert main(["grade", CODE.packed, str(folder), "--out", str(out), "--timeout", "5"]) == 0
    assert {row["name"]: row["score"] for row in rows(out / "grades.csv")} == page


def test_a_platforms_zip_goes_back_and_a_stray_file_changes_nothing(person, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for number, name in enumerate(["Ada King", "Bo Li"], 501):
            work = {"3.5": {"parts": right_parts(PLAIN, name)["3.5"]}}
            where = f"{name}_{number}_assignsubmission_file/work.txt"
            archive.writestr(where, handed_in(PLAIN, name, work))
    teacher = person(Teacher, 1400).open("#mark")
    teacher.choose("Choose files", tmp_path / "all.zip")
    teacher.sees("This browser did not make the link")
    teacher.choose("Choose files", saved(tmp_path, "cy.txt", handed_in(CODE, "Cy", {})))
    teacher.sees("another assignment, “Programs”")
    teacher.page.get_by_label("Your platform's maximum").fill("20")
    back = rows(teacher.download("Grades for Moodle", tmp_path))
    assert [(row["Identifier"], row["Grade"]) for row in back] == [
        ("Participant 501", "16"),
        ("Participant 502", "16"),
    ]
    teacher.press("Mark another assignment")
    teacher.press("Stars")
    teacher.sees("Class of 2")
    teacher.press("Erase from this browser")
    expect(teacher.page.locator(".class-table")).to_have_count(0)
    expect(teacher.page.get_by_role("button", name="Stars")).to_have_count(0)


def test_a_class_pools_its_rolls(person, axe, tmp_path):
    teacher = person(Teacher).open("#dice")
    teacher.page.get_by_label("The dice that they will roll").fill("d6")
    student = person(Student, dark=True).open(teacher.link()).start("Ada")
    for face in "6616":
        student.press(face)
    student.press("Undo")
    student.page.reload()
    student.sees("3 rolls so far")
    teacher.page.get_by_label("Paste their texts").fill(f"{student.text()}\nBo: {'6' * 40}\nCy: 7")
    teacher.sees("43 rolls, from Ada (3), Bo (40)")
    teacher.sees("Line 3 is left out")
    with zipfile.ZipFile(tmp_path / "rolls.zip", "w") as archive:
        archive.writestr("di.txt", "\nDi: 1 2\n")
    teacher.choose("Add files", tmp_path / "rolls.zip")
    teacher.sees("rolls.zip is not plain text")
    expect(teacher.page.get_by_label("Paste their texts")).to_have_value(re.compile("Cy: 7$"))
    expect(teacher.page.locator("article svg").first).to_be_visible()
    for someone in (teacher, student):
        someone.visit.inspect()
        assert serious(someone.page, axe) == []


def test_presses_while_python_starts_lose_nothing(person):
    teacher = person(Teacher, 1280).open()
    page = teacher.page
    page.evaluate(_HOLD_PYTHON)
    teacher.press(re.compile("^Homework with code and proofs"))
    teacher.unfold("Add a question of your own")
    texts = ["It costs $2 and pays $9.", "Second?"]
    for text, answer in [(texts[0], "7"), ("Faulty?", "1/"), (texts[1], "")]:
        page.get_by_role("textbox", name="Your question").fill(text)
        page.get_by_label("Its answer").fill(answer)
        page.get_by_role("button", name="Add it").dblclick()
    page.get_by_role("button", name="Make the link").dblclick()
    page.get_by_role("textbox", name="Your question").fill("Half typed")
    assert page.evaluate("releasePython()")
    teacher.settled()
    items = read_link(page.locator("textarea[readonly]").input_value()).items
    assert [text for _, _, text, _ in items if text] == texts
    assert {"1.9", "1.11"} <= {label for label, *_ in items}
    teacher.sees("“Faulty?” is not added")
    expect(page.get_by_role("textbox", name="Your question")).to_have_value("Half typed")


def test_an_unreadable_answer_is_flagged_to_both_sides(person, site):
    link = Link("Fair", "seed", [(f"Q{n}", 1.25, "How much?", "7") for n in range(1, 9)])
    student = person(Student).open(address(site, link)).start("Zoë O'Brien-Smith")
    student.answer("Q1", "50 cents")
    student.answer("Q2", "7")
    student.page.reload()
    student.sees("Cannot be read, and will lose marks: Q1.")
    student.press("Hand in")

    teacher = person(Teacher, 1280).open("#mark")
    teacher.paste(link.packed)
    teacher.paste(student.text()[:-20])
    teacher.sees("cut short")
    teacher.paste(student.text())
    expect(teacher.page.locator("article")).not_to_contain_text("cut short")
    expect(teacher.page.get_by_role("cell", name="0*")).to_have_count(1)
    assert teacher.page.locator(".class-table").evaluate("e => e.scrollWidth <= e.clientWidth")
    teacher.press("Zoë O'Brien-Smith")
    teacher.sees("The right answer: 7")
    student.answer("Q1", "0.5")
    expect(student.page.locator("article")).not_to_contain_text("will lose marks")


def test_an_empty_box_is_named_before_handing_in(person, site):
    student = person(Student).open(address(site, Link("Swords", "seed", [("8.4", 1, "", "")])))
    student.start("Ada King").answer("8.4", "1")
    student.sees("A box is still empty in 8.4.")
    student.answer("8.4", *["1"] * student.box("8.4").count())
    student.sees("Every question has an answer.")
