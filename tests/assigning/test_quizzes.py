"""Read the quiz files and mark answers by the platforms' own rules."""

import io
import re
import zipfile
from dataclasses import replace
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache
from html import unescape
from xml.etree.ElementTree import fromstring

import pytest

from dicelib.assigning.assignment import Assignment
from dicelib.assigning.quizzes import quiz
from dicelib.assigning.quizzes.tolerances import digits_of
from dicelib.assigning.tasks import task_for
from dicelib.cli import main
from dicelib.exact.errors import DiceError
from dicelib.plumbing.workspace import book_root
from dicelib.practice.catalog import exercise_for, whole_book
from dicelib.practice.kinds import Count, Several
from dicelib.practice.precision import as_target

GAP = re.compile(r"\{(\d*):NUMERICAL:(.*?)(?<!\\)\}", re.DOTALL)
ALTERNATIVE = re.compile(r"%(\d+)%(-?[\d.]+):([\d.]+)(?:#(.*))?", re.DOTALL)
OWN = """
from fractions import Fraction
from dicelib.questions import *

@question("Q1", {title!r}, versions=[{{"n": n}} for n in range({versions})])
def own(n=-1):
    return Version(statement={text!r}, key={key})
"""


def own(key, text="Find it.", title="Mine", versions=0):
    source = OWN.format(key=key, text=text, title=title, versions=versions)
    exec(source, names := {})
    return Assignment(title, "s", [task_for(names["own"], source=source)], None, {})


def moodle_parts(question):
    """For each part, its answers as (percentage, value, tolerance, feedback)."""
    if question.get("type") == "numerical":
        fields = ("text", "tolerance", "feedback/text")
        return [[(a.get("fraction"), *map(a.findtext, fields)) for a in question.iter("answer")]]
    return [
        [(*ALTERNATIVE.fullmatch(a).groups("")[:3], unescape(a.partition("#")[2])) for a in answers]
        for _, gap in GAP.findall(question.findtext("questiontext/text"))
        for answers in [gap.split("~")]
    ]


def moodle_marks(answers, typed):
    """Whether it is right, and the feedback. The first answer that fits, in floats, decides."""
    for percentage, value, tolerance, feedback in answers:
        value, tolerance = float(value), float(tolerance)
        tolerance += 1e-14 * max(tolerance, abs(value), 1e-14)
        if value - tolerance <= float(typed) <= value + tolerance:
            return percentage == "100", unescape(feedback)
    return False, ""


def canvas_files(content):
    archive = zipfile.ZipFile(io.BytesIO(content))
    manifest = fromstring(archive.read("imsmanifest.xml"))
    assert manifest.find(".//{*}resource").get("type") == "imsqti_xmlv1p2"
    return [fromstring(archive.read(file.get("href"))) for file in manifest.findall(".//{*}file")]


def canvas_marks(item, typed):
    """The importer keeps a value and a margin. Classic Quizzes round what is typed."""
    [exact], [low], [high] = (
        [Decimal(found.text) for found in item.findall(f".//{{*}}{test}")]
        for test in ("varequal", "vargte", "varlte")
    )
    assert exact - low == high - exact
    exact, margin = (Decimal(repr(float(x))) for x in (exact, high - exact))
    rounded = typed.quantize(Decimal("0.0001"), ROUND_HALF_UP, Context(99))
    [right] = {abs(x - exact) <= margin for x in (typed, rounded)}
    return right


def as_typed(key, number):
    """In full, to the figures asked for unless it is a count, and as a normal table gives it."""
    values = [Fraction(as_target(number)), *getattr(number, "from_table", ())]
    count = isinstance(key, Count) and values[0].denominator == 1
    return [
        Context(digits, ROUND_HALF_UP).divide(value.numerator, value.denominator)
        for value in values
        for digits in ([99] if count else [15, digits_of(key) + 1, digits_of(key)])
    ]


@cache
def version(label, number):
    exercise = exercise_for(label)
    return exercise.problem(exercise.versions[number - 1] if exercise.versions else {})


def trials(name):
    """What may be typed for a question: (part, decimal, whether it is right)."""
    problem = version(name.split()[0], int(name.split()[-1]))
    wrong = [m if isinstance(problem.key, Several) else [m] for m, _ in problem.key.mistakes]
    for part, (_, key) in enumerate(problem.boxes):
        yield from ((part, typed, True) for typed in as_typed(key, key.answer))
        for mistake in {one[part] for one in wrong}:
            if as_target(mistake) != pytest.approx(as_target(key.answer), rel=1e-11, abs=0):
                yield from ((part, typed, False) for typed in as_typed(key, mistake))


@pytest.fixture(scope="module")
def book():
    return Assignment("Book", "s", [task_for(one) for one in whole_book() if one.names], None, {})


def stated_in_the_manual():
    manual = (book_root() / "docs/exams.md").read_text("utf-8")
    row = rf"\| Of the book's {len(whole_book())} exercises \| (.*) \| (.*) \|"
    return re.search(row, manual).groups()


def test_moodle_marks_the_whole_book(book):
    categories, count = [], 0
    for question in fromstring(quiz(book, "moodle").content):
        if question.get("type") == "category":
            categories.append(question.findtext("category/text"))
            continue
        name, parts = question.findtext("name/text"), moodle_parts(question)
        assert categories[-1] == f"$course$/top/Book/{name.split()[0]}"
        for part, typed, right in trials(name):
            assert moodle_marks(parts[part], typed)[0] == right, (name, typed)
        for tag in ("questiontext", "generalfeedback"):
            assert not re.search(r"\$|:::|<!--|^$", question.findtext(f"{tag}/text").strip()), name
        count += 1
    assert len(set(categories)) == len(categories)
    assert f"{len(categories)}, in {count:,} versions" == stated_in_the_manual()[0]


def test_canvas_marks_the_whole_book(book):
    assessment, _ = canvas_files(quiz(book, "canvas").content)
    groups, items = (assessment.findall(f".//{{*}}section/{{*}}{t}") for t in ("section", "item"))
    for item in items:
        for _, typed, right in trials(item.get("title")):
            assert canvas_marks(item, typed) == right, (item.get("title"), typed)
    assert {group.findtext(".//{*}selection_number") for group in groups} == {"1"}
    assert len({item.get("ident") for item in items}) == len(items)
    assert f"{len(groups)}, in {len(items):,} versions" == stated_in_the_manual()[1]


def test_the_command_writes_both_and_says_what_is_missing(tmp_path, capsys):
    words = [
        "--exercises",
        "3.5,8.4,3.11,3.12",
        "--points",
        "3.5=2.5,8.4=4",
        "--out",
        str(tmp_path),
    ]
    assert main(["assign", *words, "--quiz", "moodle", "--quiz", "canvas"]) == 0
    moodle, canvas = capsys.readouterr().out.split("Import ")[1:]
    assert "not a number: 3.11." in moodle and "8.4" not in moodle.partition("\n")[2]
    assert re.search(r"several parts.*: 8\.4\.\n.*\n.*4 decimal places: 3\.12 \(\d+ of 34 ", canvas)
    bank = fromstring((tmp_path / "quiz-moodle.xml").read_bytes())
    count, cloze = (bank.find(f"question[@type='{kind}']") for kind in ("numerical", "cloze"))
    assert count.findtext("defaultgrade") == "2.5" and r"\(" in count.findtext(
        "generalfeedback/text"
    )
    assert [weight for weight, _ in GAP.findall(cloze.findtext("questiontext/text"))] == ["2", "2"]
    assert "Type a decimal" in cloze.findtext("questiontext/text")
    assessment, settings = canvas_files((tmp_path / "quiz-canvas.zip").read_bytes())
    assert [found.text for found in assessment.findall(".//{*}points_per_item")] == ["2.5", "1"]
    assert settings.findtext("{*}points_possible") == "3.5"
    assert 'class="equation_image"' in assessment.findtext(".//{*}itemfeedback//{*}mattext")


def test_an_empty_quiz_writes_nothing(tmp_path, capsys):
    words = ["--exercises", "8.4", "--quiz", "moodle", "--quiz", "canvas"]
    assert main(["assign", *words, "--out", str(tmp_path / "out")]) == 1
    assert "Canvas quiz would be empty" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "key, reason",
    [
        ("Count(10**15)", "more than 15 digits"),
        ("Number(Fraction(1, 3 * 10**12))", "decimal places"),
        ("Number(Fraction(1, 3), [(Fraction(3331, 10000), 'No.')])", "too close"),
        ("Choice('yes')", "not a number"),
    ],
)
def test_what_cannot_be_marked(key, reason):
    with pytest.raises(DiceError, match=reason):
        quiz(own(key), "moodle")


def test_more_figures_may_be_asked_for():
    [_, question] = fromstring(quiz(own("Number(Fraction(-2, 3), digits=5)"), "moodle").content)
    marks = [moodle_marks(moodle_parts(question)[0], x)[0] for x in ("-0.66667", "-0.6667")]
    assert marks == [True, False] and "5 significant" in question.findtext("questiontext/text")


def test_the_versions_of_an_exercise_are_capped():
    made = quiz(own("Count(n)", versions=60), "moodle")
    assert len(fromstring(made.content).findall("question[@type='numerical']")) == 50
    assert made.left_out[0].endswith("50 versions of an exercise at most: Q1 (10 of 60 versions).")


@pytest.mark.parametrize("key", ["{0}", "Several(a={0}, b=Count(1))"])
def test_moodle_names_a_mistake_unless_two_fit(key):
    words = r"Is <b> & {1} ~ #2 &lt; \}?"
    mistakes = [(4, words), (5, "One."), (5, "Another.")]
    [_, question] = fromstring(quiz(own(key.format(f"Count(3, {mistakes})")), "moodle").content)
    answers = moodle_parts(question)[0]
    assert [moodle_marks(answers, x) for x in "345"] == [(True, ""), (False, words), (False, "")]
    assert "<b>" not in answers[1][3]


def test_anyones_words_stay_words():
    text, title = '<script>]]> {1:NUMERICAL:%100%7:0} $a<"b$ \x01', "/A/B <&> \x02"
    made = replace(own("Several(a=Count(1), b=Count(2))", text, title), title=title)
    category, question = fromstring(quiz(made, "moodle").content)
    assert category.findtext("category/text") == "$course$/top/ //A//B <&>  /Q1"
    assert len(moodle_parts(question)) == 2
    assert "&lt;script&gt;]]&gt;" in question.findtext("questiontext/text")
    assessment, settings = canvas_files(quiz(own("Count(1)", text, title), "canvas").content)
    assert settings.findtext("{*}title").strip() == "/A/B <&>"
    html = assessment.findtext(".//{*}mattext")
    assert "&lt;script&gt;" in html and 'data-equation-content="a&lt;&quot;b"' in html
