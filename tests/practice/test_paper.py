"""Answers as they are written on paper."""

import math
import random
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from latex2mathml.converter import convert

from dicelib import DiceError, check, limits
from dicelib.practice.kinds import (
    Count,
    DiceSet,
    Number,
    Polynomial,
    Probability,
    Several,
    Values,
)
from dicelib.practice.numerals import read_number
from dicelib.practice.paper import arithmetic
from dicelib.practice.paper.grammar import Form, parse
from dicelib.practice.paper.latex import typeset
from dicelib.practice.precision import NormalArea

# fmt: off
SPELLINGS = {
    14: ["2(3+4)", "2 × 7", "2·7", "2 x 7", "28 ÷ 2", "16 − 2", "(1+1)(7)", "2*[3+4]", "１４",
         "（２＋５）＊２", "= 14", "≈ 14", "n = 14", "P(X ≥ 3) = 14", "answer: 14", "14.",
         "14 ways.", '"14"', "$14$", "2 \\times 7", "2\\cdot7", "√196", "sqrt(196)",
         "\\sqrt{196}", "196^(1/2)",
         "√2 √98", "log2(16384)", "log_2 16384", "log₂(16384)", "\\log_{2}{16384}", "ln(e^14)",
         "log(16384, 2)", "log(16384)/log(2)", "ceil(13.2)", "⌊14.9⌋", "2 × 7 = 14",
         "14\u200b"],
    2: ["two", "at most 2", "n ≥ 2", "≤ 2", "2 out of 36", "approximately 2"],
    Fraction(1, 4): ["a quarter", "25 percentage points", "9 out of 36"],
    369: ["5^4 - 4^4", "5**4-4**4", "5⁴ − 4⁴", "5^{4}-4^{4}", "-4^4 + 5^4", "5^2^2 - 256"],
    210: ["7!/(3!2!2!)", "7!/3!2!2!", "7! / (3! × 2! × 2!)", "7!/3!/2!/2!", "factorial(7)/24",
          "\\frac{7!}{3!\\,2!\\,2!}", "P(7,3)", "7P3", "⁷P₃", "nPr(7,3)", "7 nPr 3", "PERMUT(7;3)",
          "perm(7, 3)", "C(7,3)C(4,2)", "6C(7,3)", "6 ⁷C₃", "7C3 × 4C2"],
    792: ["C(12,7)", "c(12, 7)", "12C7", "12 C 7", "¹²C₇", "₁₂C₇", "12 choose 7", "(12 choose 7)",
          "nCr(12,7)", "12 nCr 7", "comb(12,7)", "math.comb(12, 7)", "binom(12,7)", "=COMBIN(12,7)",
          "binomial(12,7)", "choose(12,7)", "\\binom{12}{7}", "\\dbinom{12}7", "{12 \\choose 7}",
          "^{12}C_7", "{}^{12}C_{7}", "{}^{12}\\mathrm{C}_{7}", "C_{12}^{7}", "C^{12}_7", "C¹²₇",
          "C(6+6,7)", "(6+6)C(5+2)", "\\left(\\binom{12}{7}\\right)", "Ｃ（１２，７）"],
    20_993: ["54,264 - 35,035 + 1,764", "54 264 − 35 035 + 1764", "20{,}993", "20\\,993"],
    Fraction(151, 256): ["1-105/256", "1 - P(8,4)/8^4", "1-\\frac{105}{256}", "1 - 1,680/4,096",
                         "\\dfrac{151}{256}", "Fraction(151, 256)", "151 out of 256", "151·2^-8",
                         "151 × 2⁻⁸", "\\frac12 + \\tfrac{23}{256}", "2416/4096 = 151/256 ≈ 0.59"],
    Fraction(-7, 2): ["−3½", "-3 1/2", "－7／2", "-(7/2)", "7/-2", "-\\frac{7}{2}", "-350%"],
}
# fmt: on


@pytest.mark.parametrize(("value", "text"), [(v, t) for v, some in SPELLINGS.items() for t in some])
def test_a_spelling_has_its_value(value, text):
    key = Count(value) if isinstance(value, int) else Number(value)
    reading = key.read(text)
    assert (reading.value, reading.irrational) == (value, False) and key.judge(text)
    assert convert(key.typeset(reading))


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("1.5", "7/27"),
        ("1.5", "25.93%"),
        ("1.8", "5^4 - 4^4"),
        ("3.10", "C(12,7)"),
        ("3.4", "7!/(3!2!2!)"),
        ("1.7", "1-105/256"),
        ("1.3", "21 ways"),
        ("11.23", "£60.00"),
        ("11.23", "60 €"),
        ("8.18", "4.5 pounds"),
        ("8.19", "28 sq cm"),
        ("8.19", "28 cm²"),
        ("8.19", "28cm^2"),
        ("8.21", "£19, 18"),
        ("8.25", "3750g, 50 grams"),
        ("1.1", "(2,6) (3,5) (4,4) (5,3) (6,2)"),
        ("6.2", "1 + x^3 + x^6"),
        ("8.8", "20 to 1"),
        ("12.14", ("3d6", "4d6 drop lowest", "5d6kh3", 12)),
        ("12.14", "3d6, 4d6 drop lowest, 5d6 keep highest 3, 12"),
        ("8.1", "－1/3"),
        ("4.5", "54264 - 35035 + 1764"),
        ("4.5", "C(21,6) − 7 C(15,6) + C(7,2) C(9,6) = 20,993"),
        ("2.1", "[0,0,1,2,3,4,3,2,1]"),
        ("9.6", "0.6642"),
        ("9.6", "Φ(15.5/√175) − Φ(−10.5/√175)"),
    ],
)
def test_an_answer_from_paper_is_right(label, text):
    assert check(label, text)


@pytest.mark.parametrize(
    ("label", "text"), [("1.3", "21 ways^2"), ("11.23", "60 pounds²"), ("8.19", "28 cm^3")]
)
def test_a_power_after_a_unit_is_not_passed_over(label, text):
    assert check(label, text).status == "unreadable"


@pytest.mark.parametrize(
    ("text", "mark", "words"),
    [
        ("7/(27", "7/(27▸", "Close the bracket"),
        ("7/27)", "7/27▸)", "never opened"),
        ("3 + * 4", "3 + ▸* 4", "Expected a number"),
        ("3 4", "3 ▸4", "between two numbers"),
        ("(12 7)", "(12 ▸7)", "C(12,7)"),
        ("2 × C(9 4)", "C(9 ▸4)", "C(9,4)"),
        ("1/2(3+4)", "1/2▸(3+4)", "above the line or below"),
        ("21 apples", "21 ▸apples", "Leave out"),
        ("2n", "2▸n", "no value"),
        ("685p", "685▸p", "If it is a unit"),
        ("5C", "5C▸", "Expected a number"),
        ("5!!", "5!▸!", "one ! at a time"),
        ("C(12)", "▸C(12)", "two numbers"),
        ("2.5!", "2.5▸!", "whole numbers"),
        ("1/(2-2)", "1▸/(2-2)", "zero"),
        ("sqrt(-1)", "▸sqrt", "no root"),
        ("log(6)", "▸log(6)", "which logarithm"),
        ("ln(0)", "▸ln(0)", "no value"),
        ("1/3 = 0.5", "= ▸0.5", "not equal"),
        ("1,645^2", "▸1,645", "could separate"),
        ("3 to 1", "3 ▸to 1", "odds"),
        ("1, 2", "1▸, 2", "one answer"),
        ("__import__('os')", "▸", "Expected a number"),
    ],
)
def test_what_cannot_be_read_is_pointed_at(text, mark, words):
    verdict = Number(1).judge(text)
    assert verdict.status == "unreadable" and mark in verdict.message and words in verdict.message


HUGE = ["9^9^9", "100000!", "C(10^9, 10^8)", "P(10^6,10^5)", "(10^100)!", "2^(10^100)", "e^e^e^e^e"]
HUGE += ["0.5^-(9^9)", "pi^(9^9)", "1.1^(10^9+0.5)", "*".join(["9^4000"] * 200), "1e9999"]
HUGE += ["+".join(f"1/(7^5000+{n})" for n in range(99)), "(" * 999, "-" * 999 + "1", "√" * 999]
HUGE += ["2^" * 900 + "2", "+".join(["C(8000,4000)"] * 150), "9" * 2001]


@pytest.mark.parametrize("text", HUGE, ids=lambda text: text[:12])
def test_huge_work_is_refused_before_it_is_done(text, monkeypatch):
    sizes, measure = [0], arithmetic._bits
    monkeypatch.setattr(arithmetic, "_bits", lambda x: sizes.append(measure(x)) or sizes[-1])
    verdict = Number(1).judge(text)
    assert verdict.status == "unreadable" and (
        "limit" in verdict.message or "large" in verdict.message
    )
    assert max(sizes) <= 4 * limits.MAX_ANSWER_BITS and len(sizes) < 5000


@pytest.mark.parametrize("text", ["(1+x)^9999", "x^(10^9)", "(x+x^2+x^3+x^4+x^5+x^6)^50(1+x)^50"])
def test_a_huge_polynomial_is_refused(text):
    assert "too large" in Polynomial({0: 1}).judge(text).message


def trees():
    """Expressions as (paper, Python), fully bracketed in Python."""
    leaves = st.integers(0, 12).map(lambda n: (str(n), f"Fraction({n})"))

    def grow(inner):
        def join(left, sign, right):
            paper, python = sign
            return f"({left[0]}){paper}({right[0]})", f"({left[1]}{python}{right[1]})"

        signs = [("+", "+"), (" − ", "-"), ("", "*"), ("×", "*"), ("÷", "/"), ("/", "/")]
        small = st.integers(0, 6)
        return st.one_of(
            st.builds(join, inner, st.sampled_from(signs), inner),
            st.builds(lambda x, n: (f"({x[0]})^{n}", f"({x[1]}**{n})"), inner, small),
            st.builds(
                lambda a, b: (f"\\frac{{{a[0]}}}{{{b[0]}}}", f"({a[1]}/{b[1]})"), inner, inner
            ),
            st.builds(lambda n, r: (f"C({n},{r})", f"Fraction(math.comb({n},{r}))"), small, small),
            st.builds(
                lambda n, x: (f"-{n}!+{x[0]}", f"({x[1]}-math.factorial({n}))"), small, inner
            ),
        )

    return st.recursive(leaves, grow, max_leaves=8)


@settings(max_examples=300)
@given(trees())
def test_a_calculation_has_pythons_value_and_so_has_its_reading(tree):
    paper, python = tree
    try:
        expected = eval(python, {"Fraction": Fraction, "math": math})
    except ZeroDivisionError:
        assert "zero" in Number(1).judge(paper).message
        return
    assert read_number(paper).value == expected
    assert read_number(typeset(parse(paper, Form()).sides[0])).value == expected


def test_signs_bind_as_they_do_in_python():
    rng = random.Random(1)
    for _ in range(500):
        pieces = [f"{rng.choice(['', '-'])}{{0}}({rng.randint(1, 3)})" for _ in range(5)]
        signs = [*rng.sample(["+", "-", "*", "/", "*", "/"], 3)]
        text = pieces[0] + "".join(s + p for s, p in zip(signs, pieces[1:], strict=False)) + "**2"
        assert read_number(text.format("")).value == eval(text.format("Fraction")), text


@given(*[st.lists(st.integers(-9, 9), min_size=1, max_size=4)] * 2)
def test_a_product_of_brackets_is_the_convolution(left, right):
    product = [0] * (len(left) + len(right) - 1)
    for i, a in enumerate(left):
        for j, b in enumerate(right):
            product[i + j] += a * b
    a, b = (Polynomial(dict(enumerate(one))).written() for one in (left, right))
    key = Polynomial(dict(enumerate(product)))
    assert key.judge(f"({a})({b})") and key.judge(key.written())
    assert not key.judge(f"({a})({b}) + x")
    if any(right):
        assert Polynomial(dict(enumerate(left))).judge(f"({key.written()})/({b})")


PIECES = [*"0123456789+-*/^!%().,;:[]{}= _xeCP√²₃½…$\\<\"'", "10", "999", " to ", " in ", "1e9"]
PIECES += ["log", "ln", "Phi", "\\frac", "\\binom", "choose", "C(", "1,000", "d6", "{,}", "٣", "\0"]


def test_no_text_breaks_a_key_or_brings_its_own_markup():
    """A key's own `read` is called, since `judge` would hide a crash."""
    keys = [Count(7), Probability(0.3), Number(Fraction(1, 3), odds=True), Polynomial({1: 1})]
    keys += [Values([1, 2], terms=True), Values({1: 2}), DiceSet([[1, 2], [3, 4]]), DiceSet([1])]
    rng, readable = random.Random(2), 0
    for _ in range(12_000):
        text, key = "".join(rng.choices(PIECES, k=rng.randint(1, 7))), rng.choice(keys)
        try:
            reading = key.read(text)
        except DiceError:
            continue
        readable += 1
        key.diagnose(reading)
        latex = key.typeset(reading)
        assert not set(latex) & set("<$\"'\0") and latex.count("{") == latex.count("}"), text
    assert readable > 500


@pytest.mark.parametrize(
    ("answer", "given", "status"),
    [
        (Fraction(859, 5), 172, "right"),
        (Fraction(859, 5), "171", "wrong"),
        (Fraction(17_183, 10), "1720", "right"),
        (Fraction(86, 5), "17", "imprecise"),
        (Fraction(172), "172.4", "wrong"),
        (Fraction(1718), "1720", "wrong"),
        (Fraction(2, 3), "0.667", "right"),
        (Fraction(2, 3), "0.666", "imprecise"),
        (Fraction(2, 3), "0.6666", "right"),
        (Fraction(2, 3), "1 - 0.3333", "right"),
        (Fraction(2, 3), "1 - 0.33", "imprecise"),
        (Fraction(2, 3), "6.67 × 10^-1", "right"),
        (Fraction(2, 3), "667/1000", "wrong"),
    ],
)
def test_three_significant_figures_are_right(answer, given, status):
    assert Number(answer).judge(given).status == status


def test_a_small_calculation_is_not_taken_for_zero():
    key = Probability(Fraction(55, 65536), [(0, "It can happen.")])
    assert key.judge("8.39 x 10^-4") and not key.judge("1.5 x 10^-3").misconception


@pytest.mark.parametrize(("text", "words"), [("2x2+x", "x^2"), ("1+x+...+x^9", "every term")])
def test_a_slip_in_a_polynomial_is_explained(text, words):
    assert words in Polynomial({0: 1}).judge(text).message


def test_a_key_can_ask_for_more_figures_or_for_the_work_to_be_done():
    assert Number(Fraction(2, 3), digits=5).judge("0.667").status == "imprecise"
    assert Number(Fraction(2, 3), digits=5).judge("0.66667")
    worked = Count(792, evaluated=True)
    assert worked.judge("C(12,7)") == worked.judge("C(12,6)") and not worked.judge("C(12,7)")
    assert worked.judge("C(12,7) = 792") and Number(Fraction(1, 3), evaluated=True).judge("2/6")
    square = Polynomial({0: 1, 1: 2, 2: 1}, expanded=True)
    assert square.judge("x² + 2x + 1") and square.judge("(1+x)^2 = 1 + 2x + x^2")
    for text in ("(1+x)^2", "(1+x)(1+x)", "1 + x + x + x^2", "1 + 2x + x*x"):
        assert "Multiply out" in square.judge(text).message


def test_units_and_odds_are_taken_only_where_they_are_asked_for():
    assert Number(1.9183, unit="bits").judge("1.918 bits") and not Number(1.9183).judge(
        "1.918 bits"
    )
    assert Number(Fraction(67, 5), odds=True).judge("67:5")
    assert Number(Fraction(67, 5), odds=True).judge("13.4 to 1")


def test_an_answer_from_a_table_is_right_and_so_is_a_mistake_named():
    one_tail = NormalArea(lambda phi: 1 - phi(1.234))
    key = Probability(NormalArea(lambda phi: 2 - 2 * phi(1.234)), [(one_tail, "Two tails.")])
    assert all(map(key.judge, ["0.2186", "0.219", "0.2172", "0.218", "2(1 - 0.8907)"]))
    assert not any(map(key.judge, ["0.2150", "0.22", "0.2200"]))
    assert key.judge("0.1093").mistake == "Two tails."


def test_a_coincidence_is_not_diagnosed():
    assert "equally likely" not in check("1.5", "81/216").message
    assert "equally likely" in check("1.5", "6/16").mistake
    assert not check("1.5", "0.375").misconception
    lone = Probability(Fraction(7, 27), [("6/16", "Totals.")])
    assert lone.judge("3/8").misconception and not lone.judge("81/216").misconception
    assert not Count(5, [(6, "One."), (6, "Another.")]).judge(6).misconception


def test_one_tail_is_not_enough_for_the_drifting_machine():
    assert check("9.12", "Phi(-2.5) + Phi(-3.5)") and check("9.12", "0.0064")
    assert check("9.12", "Phi(-2.5)").misconception and check("9.12", "0.0062").misconception


def test_an_answer_with_blank_parts_is_unfinished():
    key = Several(a=Count(1), b=Count(2))
    assert key.judge(["1", ""]).heading == "○ Not finished."
    assert key.judge(["", ""]).heading == "○ Not attempted."


def test_parts_earn_their_share():
    key = Several(a=Count(1), b=Count(2, [(3, "One too many.")]), c=Count(4))
    verdict = key.judge(["1", "3", ""])
    assert (verdict.status, verdict.credit, verdict.part) == ("wrong", Fraction(1, 3), "b")
    assert [part.status for part in verdict.parts] == ["right", "wrong", "not attempted"]
    assert verdict.mistake == verdict.parts[1].mistake == "One too many."
    assert key.judge("1, 2, 4").credit == key.judge(["1, 2, 4", "", ""]).credit == 1
    assert (Count(1).judge(1).credit, Count(1).judge(2).credit) == (1, 0)


@pytest.mark.parametrize("text", ["d4", "d{4,3,2,1}", "(1, 2, 3, 4)", "{1 2 3 4}"])
def test_a_die_may_be_given_in_notation(text):
    assert DiceSet([1, 2, 3, 4]).judge(text)
    assert DiceSet([[1, 2, 3, 4], [1, 2, 3, 4]]).judge(f"{text}, {text}")


def test_dice_may_have_names_but_no_ranges():
    key = DiceSet([[1, 2], [3, 4, 5]])
    assert key.judge("A = (1, 2); B = (3, 4, 5)") and key.judge("blue: (3,4,5), orange: (1,2)")
    assert "not a range" in key.judge("(1, 2), (3 to 5)").message
