"""From typed or pasted text to tokens, each of which remembers its place."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from dicelib import limits
from dicelib.exact.errors import DiceError


class Unreadable(DiceError):
    """An answer is not in a form that can be judged. The message says what to write."""


class Token(NamedTuple):
    """`kind` is "number", "word", "sign" or "end". Synonyms share one `text`."""

    kind: str
    text: str
    place: int


_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "−–—‐‑⁄∕’∗", "-----//'*", "\u200b\u200e\u200f\u2060\ufeff"
)
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "₀₁₂₃₄₅₆₇₈₉"
_SYNONYMS = {
    "*": "× · ⋅ • \\cdot \\times times",
    "/": "÷ \\div",
    "^": "**",
    "=": "≈ ~ == ≃ \\approx about approximately",
    "%": "\\% percent percentagepoints",
    "{": "\\{",
    "}": "\\}",
    "to": ":",
    "sqrt": "√",
    "pi": "π",
    "phi": "Φ",
    "c": "ncr comb combin binomial choose",
    "p": "npr perm permut",
    "frac": "dfrac tfrac cfrac",
    "binom": "dbinom tbinom",
    "fraction": "rational",
    "factorial": "fact",
    "sqcm": "cm² cm^2",
    "⌈": "lceil",
    "⌉": "rceil",
    "⌊": "lfloor",
    "⌋": "rfloor",
}
_MEANING = {other: text for text, others in _SYNONYMS.items() for other in others.split()}
_DECIMALS = r"(?:\.\d+(?:\.\.\.|…)?|\.(?!\.))"
_EXPONENT = r"(?:[eE][-+]?\d+)?"
_GROUPED = r"[1-9]\d{{0,2}}(?P<mark>\{{,\}}|\\,|[{}])\d{{3}}(?:(?P=mark)\d{{3}})*(?!\d)"
_NUMBER_IN_LIST = re.compile(
    rf"(?:{_GROUPED.format(' _')}|\d+){_DECIMALS}?{_EXPONENT}|\.\d+{_EXPONENT}", re.ASCII
)
_NUMBER = re.compile(
    rf"""(?:{_GROUPED.format(",. _'")}|\d+)(?:(?:,|\{{,\}})\d+(?:\.\.\.|…)?|{_DECIMALS})?"""
    rf"{_EXPONENT}|\.\d+{_EXPONENT}",
    re.ASCII,
)
_SKIPPED = re.compile(
    r"\s+|[$£€]|\{\}|\\[,;:! ()\[\]]|\b(?:math|sympy)\."
    r"|\\(?:left|right|[bB]igg?[lr]?|displaystyle|q?quad)(?![a-z])"
)
_WRAPPED = re.compile(r"\\(?:text|mathrm|mathit|mathbf|operatorname)\{ ?([a-zA-Z]+) ?\}")
_OTHER = re.compile(
    rf"(?P<raised>[{_RAISED}]+)|(?P<lowered>[{_LOWERED}]+)|(?P<vulgar>[¼-¾⅐-⅞])"
    r"|(?P<word>(?i:per cent|percentage points|out of|cm²|cm\^2)\b|\\?[a-zA-Z]+|[πΦ√])"
    r"|\\[%{}]|\*\*|==|."
)
_TAKE_LISTS = ("c", "p", "binom", "fraction", "log")


def tidy(text: str, limit: int = limits.MAX_ANSWER_CHARACTERS) -> str:
    """Turn typographic and full-width characters into plain ones, and spaces into single ones."""
    if len(text) > limit:
        raise Unreadable(f"This text is too long: the limit is {limit:,} characters.")
    return " ".join(text.translate(_PLAIN).split())


def refuse(text: str, place: int, advice: str) -> NoReturn:
    """Raise Unreadable, with a mark in front of the character at fault."""
    line = "".join(c if c.isprintable() else " " for c in text)
    before = ("…" if place > 20 else "") + line[max(0, place - 20) : place]
    after = line[place : place + 15] + ("…" if len(line) > place + 15 else "")
    where = f"character {place + 1}" if after else "the end"
    raise Unreadable(f"{advice} Look at {where}: {before}▸{after}")


def tokens_in(text: str) -> list[Token]:
    """The tokens of tidy text. Between a function's brackets, a comma is never part of a number.

    >>> [token.text for token in tokens_in("C(12,100) × 1,296²")]
    ['c', '(', '12', ',', '100', ')', '*', '1,296', '^', '(', '2', ')', '']
    """
    found: list[Token] = []
    in_list, place = [False], 0
    while place < len(text):
        if match := _SKIPPED.match(text, place):
            pass
        elif match := (_NUMBER_IN_LIST if in_list[-1] else _NUMBER).match(text, place):
            found.append(Token("number", match[0], place))
        elif match := _WRAPPED.match(text, place):
            found.append(_word(match[1], place))
        else:
            match = _OTHER.match(text, place)
            assert match
            if match[0] == "(":
                in_list.append(in_list[-1] or bool(found and found[-1].text in _TAKE_LISTS))
            elif match[0] == ")" and in_list[1:]:
                in_list.pop()
            found += _others(match)
        place = match.end()
    return [*found, Token("end", "", len(text))]


def _word(letters: str, place: int) -> Token:
    word = letters if letters == "Φ" else letters.lower().replace(" ", "")
    word = _MEANING.get(word) or _MEANING.get(word.lstrip("\\"), word.lstrip("\\"))
    return Token("word" if word.isalpha() else "sign", word, place)


def _others(match: re.Match[str]) -> Iterator[Token]:
    place, plain = match.start(), unicodedata.normalize("NFKC", match[0]).translate(_PLAIN)
    if match["word"]:
        yield _word(match[0], place)
    elif match["vulgar"]:
        yield from (token._replace(place=place) for token in tokens_in(plain)[:-1])
    elif match["raised"] or match["lowered"]:
        script = f"{'^' if match['raised'] else '_'}({plain})"
        yield from (token._replace(place=place) for token in tokens_in(script)[:-1])
    else:
        yield Token("sign", _MEANING.get(match[0], match[0]), place)
