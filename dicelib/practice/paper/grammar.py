"""From tokens to a tree. Each rule below is a method of the parser.

answer  = [name "="] side {"=" side} [unit]
side    = sum [("to" | "in" | "out of") sum]
sum     = product {("+" | "-") product}
product = signed {["*" | "/"] signed}
signed  = ("+" | "-") signed  |  power [("C" | "P") power]
power   = atom ["!" | "%"] ["^" exponent]
atom    = number | mixed number | letter | "e" | "pi" | bracket | function | LaTeX's forms
"""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple, NoReturn

from dicelib import limits
from dicelib.practice.paper.literals import Expect, digits_of
from dicelib.practice.paper.tokens import Token, refuse, tidy, tokens_in

_CLOSERS = {"(": ")", "[": "]", "{": "}", "⌈": "⌉", "⌊": "⌋"}
_ROUNDING = {"⌈": "ceil", "⌊": "floor"}
_OF_ONE = ("sqrt", "ln", "exp", "phi", "ceil", "floor", "factorial")
_KNOWN = {*_OF_ONE, "log", "c", "p", "binom", "frac", "fraction", "e", "pi"}
# Such as "P =", "P(X ≥ 13) =", "E[X] ≈", "answer:", "n ≥" or "at most".
_NAME = re.compile(
    r"(?:[^\W\d]|\\)[\w ]{0,24}(?:\^2)?(?:\([^()]{0,60}\)|\[[^\[\]]{0,60}\])? ?(?:[=≈≤≥]|: )"
    r"|[≤≥]|(?i:at most|at least) "
)
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_IN_WORDS = {word: str(n) for n, word in enumerate(_SMALL.split())} | {
    f"{article}{part}": f"1/{n}"
    for n, part in enumerate(["half", "third", "quarter", "fifth", "sixth"], 2)
    for article in ("", "a ", "one ")
}


class Node(NamedTuple):
    """An operation on `parts`, or a leaf: a "number", "letter" or "constant" with its `text`."""

    kind: str
    place: int
    parts: tuple["Node", ...] = ()
    text: str = ""


class Form(NamedTuple):
    """What an exercise asks for, so far as that changes how text is read."""

    expect: Expect = "number"
    units: Collection[str] | None = ()
    """The words that may follow the answer. None allows any."""
    odds: bool = False
    letter: bool = False
    """Whether the answer is a polynomial."""


class Parsed(NamedTuple):
    text: str
    sides: list[Node]
    """More than one, if the answer is written as in 56/216 = 7/27."""


def parse(text: str, form: Form) -> Parsed:
    """The tree of an answer, or Unreadable with the place at fault.

    >>> [part.kind for part in parse("P = 2(3+4)/5!", Form()).sides[0].parts]
    ['number', 'bracket', 'divisor']
    """
    text = tidy(text)
    text = re.sub(r"""^["“'`](.*)["”'`]$""", r"\1", text).removesuffix(" .")
    if text.lower() in _IN_WORDS:
        text = _IN_WORDS[text.lower()]
    return Parsed(text, _Parser(text, form).answer())


class _Parser:
    def __init__(self, text: str, form: Form) -> None:
        self.text, self.form = text, form
        name = _NAME.match(text)
        start = name.end() if name else 0
        self.tokens = tokens_in(" " * start + text[start:])
        self.position = self.depth = 0
        self.letter = ""

    @property
    def next(self) -> Token:
        return self.ahead(0)

    def ahead(self, steps: int) -> Token:
        return self.tokens[min(self.position + steps, len(self.tokens) - 1)]

    def take(self, *wanted: str) -> str:
        """Step past the next token and return its text, if it is one of those wanted."""
        if (text := self.next.text) not in wanted:
            return ""
        self.position += 1
        return text

    def fail(self, advice: str) -> NoReturn:
        refuse(self.text, self.next.place, advice)

    @contextmanager
    def nested(self) -> Iterator[None]:
        self.depth += 1
        if self.depth > limits.MAX_ANSWER_NESTING:
            self.fail(
                "The limit for brackets, signs and powers within others is "
                f"{limits.MAX_ANSWER_NESTING}."
            )
        yield
        self.depth -= 1

    def answer(self) -> list[Node]:
        self.take("=")
        sides = [self.side()]
        while self.take("="):
            sides.append(self.side())
        units = self.form.units
        while self.next.kind == "word" and (units is None or self.next.text in units):
            self.position += 1
            if self.ahead(1).kind == "word":
                self.take("/")  # As in "counters/game".
        self.take(".")
        if self.next.kind != "end":
            self.fail(self.advice())
        return sides

    def advice(self) -> str:
        """What to say of a token that cannot follow a finished expression."""
        kind, text, _ = self.next
        if text in _CLOSERS.values():
            return "This bracket was never opened."
        if text in (",", ";"):
            return "Give one answer here, not a list."
        if kind == "number" and self.ahead(-1).text == self.letter:
            return f"Write a power with ^, as in {self.letter}^{text[:3]}."
        if kind == "number":
            around = " ".join(self.ahead(steps).text for steps in range(-2, 2))
            pair = re.fullmatch(r"\( (\d{1,4}) (\d{1,4}) \)", around)
            choose = pair.expand(r" For \1 choose \2, write C(\1,\2).") if pair else ""
            return f"Put a sign such as + or × between two numbers.{choose}"
        if kind == "word":
            fault = "Leave out this word." if text[1:] else "This letter has no value here."
            return f"{fault} If it is a unit, give the number in the question's own."
        return "This sign is out of place."

    def side(self) -> Node:
        left, place = self.sum(), self.next.place
        if self.form.expect == "count" and self.next.text == "to":
            self.fail("Write out each number, and not a range.")
        if self.form.expect == "count" and self.take("outof"):
            self.sum()  # Of "16 out of 36", the count is the 16.
            return left
        if self.next.text == "to" and not self.form.odds:
            rule = "Odds of a:b in favour are a probability of a/(a+b)."
            self.fail(f"These look like odds, which are not asked for here. {rule}")
        if word := self.take("to", "in", "outof"):
            return Node("odds" if word == "to" else "fraction", place, (left, self.sum()))
        return left

    def sum(self) -> Node:
        terms = [self.product()]
        while sign := self.take("+", "-"):
            place, term = self.ahead(-1).place, self.product()
            terms.append(Node("negative", place, (term,)) if sign == "-" else term)
        return Node("sum", terms[0].place, tuple(terms)) if terms[1:] else terms[0]

    def product(self) -> Node:
        factors = [self.signed()]
        while True:
            place, last = self.next.place, factors[-1]
            if self.take("/"):
                factors.append(Node("divisor", place, (self.signed(),)))
            elif self.take("*") or (
                not self.form.letter and self.ahead(1).text != "^" and self.take("x")
            ):
                factors.append(self.signed())
            elif not self.at_factor():
                break
            elif last.kind != "divisor":
                factors.append(self.signed())
            elif last.parts[0].kind == "factorial" and self.ahead(1).text == "!":
                factors.append(Node("divisor", place, (self.signed(),)))  # As in 7!/3!4!
            else:
                self.fail("This could be above the line or below it. Add brackets, or a ×.")
        return Node("product", factors[0].place, tuple(factors)) if factors[1:] else factors[0]

    def at_factor(self) -> bool:
        """Whether the next token multiplies what went before, with no sign between them."""
        kind, text, _ = self.next
        if kind == "number":
            return self.tokens[self.position - 1].text in ("!", ")", "]", "}")
        if kind == "word":
            known = text in _KNOWN and not self.at_small_change()
            return known or (self.form.letter and len(text) == 1)
        return text in _CLOSERS or self.at_raised_count()

    def signed(self) -> Node:
        place = self.next.place
        if sign := self.take("+", "-"):
            with self.nested():
                node = self.signed()
            return Node("negative", place, (node,)) if sign == "-" else node
        node = self.power()
        if self.next.text in ("c", "p") and not (self.at_call() or self.at_small_change()):
            kind = self.take("c", "p")
            return Node(kind, place, (node, self.atom() if self.take("_") else self.power()))
        return node

    def at_small_change(self) -> bool:
        """Whether the answer ends as 85p or 85c does, with no count to choose."""
        return self.text[self.next.place :].rstrip(".") in ("c", "p")

    def at_call(self) -> bool:
        """Whether the next word has arguments of its own, as in 2C(5,2) but not in 5C(1+1)."""
        depth = 0
        for token in self.tokens[self.position + 1 :]:
            depth += (token.text == "(") - (token.text == ")")
            if not depth or (depth == 1 and token.text == ","):
                return bool(depth)
        return False

    def at_raised_count(self) -> bool:
        """Whether a textbook's ⁵C₂ begins here."""
        texts = [self.ahead(steps).text for steps in range(6)]
        after = texts[4:] if texts[1] in ("(", "{") else texts[2:4]
        return texts[0] in ("^", "_") and after in (["c", "_"], ["p", "_"])

    def power(self) -> Node:
        node, place = self.atom(), self.next.place
        if sign := self.take("!", "%"):
            node = Node("factorial" if sign == "!" else "percent", place, (node,))
            if self.next.text == "!":
                self.fail("Write one ! at a time. For a factorial of a factorial, use brackets.")
        if not self.at_raised_count() and self.take("^"):
            with self.nested():
                place, sign = self.ahead(-1).place, self.take("+", "-")
                exponent = self.power()
            exponent = Node("negative", place, (exponent,)) if sign == "-" else exponent
            return Node("power", place, (node, exponent))
        return node

    def atom(self) -> Node:
        with self.nested():
            kind, text, place = self.next
            if kind == "number":
                return self.mixed_number()
            if text in _CLOSERS:
                inner = self.bracketed(1)[0]
                return (
                    inner if text == "{" else Node(_ROUNDING.get(text, "bracket"), place, (inner,))
                )
            if self.at_raised_count():
                self.position += 1
                n, kind, _ = self.atom(), self.take("c", "p"), self.take("_")
                return Node(kind, place, (n, self.atom()))
            if text in _KNOWN:
                self.position += 1
                return self.function(text, place)
            if kind == "word" and self.form.letter and len(text) == 1:
                if text != (self.letter or text):
                    self.fail("Give a polynomial in one variable.")
                self.letter = self.take(text)
                return Node("letter", place, text=text)
            if text in (".", "…", "ldots", "cdots", "dots"):
                self.fail("Write out every term, with no dots.")
            return self.fail(f"Expected a number here{', not words' * (kind == 'word')}.")

    def number(self) -> Node:
        digits = digits_of(self.text, self.tokens, self.position, self.form.expect)
        self.position += 1
        return Node("number", self.ahead(-1).place, text=digits)

    def mixed_number(self) -> Node:
        """A number, with the fraction that follows it in 3 1/2."""
        whole, *rest = (self.ahead(steps).text for steps in range(4))
        spaced = re.fullmatch(r"\d+ (\d{3})", whole)
        proper = spaced and rest[0] == "/" and rest[1].isdecimal() and int(spaced[1]) < int(rest[1])
        if proper and self.form.expect != "probability":
            self.fail(
                "The space could separate thousands, or a whole number from a fraction. "
                "Write one fraction with no spaces."
            )
        node = self.number()
        top, bar, bottom = rest
        digits = all(map(str.isdecimal, (whole, top, bottom)))
        if not (bar == "/" and digits and 0 < int(top) < int(bottom)):
            return node
        parts = self.number(), self.take("/"), self.number()
        return Node("mixed", node.place, (node, parts[0], parts[2]))

    def bracketed(self, most: int) -> list[Node]:
        closer = _CLOSERS.get(self.take(*_CLOSERS)) or self.fail("Expected a bracket here.")
        found = [self.sum()]
        while len(found) < most and self.take(",", ";"):
            found.append(self.sum())
        if not self.take(closer):
            self.fail(f"Close the bracket with {closer}." if not self.next.text else self.advice())
        return found

    def argument(self) -> Node:
        """An argument of a LaTeX command, which is one digit unless it is in braces."""
        kind, text, place = self.next
        if kind == "number" and text.isdecimal() and text[1:]:
            self.tokens[self.position] = Token(kind, text[1:], place + 1)
            return Node("number", place, text=text[0])
        return self.number() if kind == "number" else self.atom()

    def function(self, name: str, place: int) -> Node:
        if name in ("e", "pi"):
            return Node("constant", place, text=name)
        if name == "log":
            return self.logarithm(place)
        if name in _OF_ONE:
            return Node(name, place, (self.operand(),))
        kind = {"binom": "c", "frac": "fraction"}.get(name, name)
        if name in ("frac", "binom") and self.next.text != "(":
            return Node(kind, place, (self.argument(), self.argument()))
        if first := self.take("^", "_"):  # Books differ on which of the two is raised.
            one = self.atom()
            if not self.take("_" if first == "^" else "^"):
                self.fail(f"Write both numbers, as in {name.upper()}(12,7).")
            pair = [n.parts[0] if n.kind == "bracket" else n for n in (one, self.atom())]
            if not all(node.text.isdecimal() for node in pair):
                refuse(self.text, place, f"Write this in the form {name.upper()}(12,7).")
            return Node(kind, place, tuple(sorted(pair, key=lambda node: -int(node.text))))
        parts = self.bracketed(2)
        if len(parts) == 2:
            return Node(kind, place, tuple(parts))
        if kind != "fraction":
            refuse(self.text, place, f"This needs two numbers, as in {kind.upper()}(12,7).")
        return Node("bracket", place, tuple(parts))

    def operand(self) -> Node:
        """What a function acts on: a bracket, or else the power that follows, as in ln 2."""
        return self.bracketed(1)[0] if self.next.text in ("(", "{", "[") else self.power()

    def logarithm(self, place: int) -> Node:
        joined = self.next.place == place + len("log") and self.next.text in ("2", "10")
        followed = self.ahead(1).text == "(" or self.ahead(1).kind == "number"
        if self.take("_") or (joined and followed):
            base = self.number() if self.next.kind == "number" else self.atom()
            return Node("log", place, (self.operand(), base))
        parts = self.bracketed(2) if self.next.text == "(" else [self.operand()]
        return Node("log", place, tuple(parts))
