from collections.abc import Sequence

from dicelib.practice.wording import listed
from dicelib.questions import Number, Version, question
from dicelib.questions.ch08.shared import in_columns, small_tables, weighted, working


@question("8.19", "Square tiles", section="Drill", names=["mean_area"], versions=small_tables())
def mean_area(values: Sequence[int] = (2, 4, 10), tenths: Sequence[int] = (4, 4, 2)) -> Version:
    squares = [value**2 for value in values]
    mean = weighted(values, tenths)
    return Version(
        statement=f"""
            A square tile picked from a box has a side of $X$ centimetres, with this distribution.
            Find its expected area, $E[X^2]$. Give a decimal.

            | $x$ | {" | ".join(map(str, values))} |
            |---|---|---|---|
            | $P(X = x)$ | {in_columns(tenths)} |
        """,
        hint="Square the values, and leave the probabilities as they are.",
        key=Number(
            weighted(squares, tenths),
            mistakes=[
                (mean**2, "This is the square of the mean. Square first, and then average."),
                (mean, "This is the mean side. Square each side to get an area."),
            ],
            unit="square sq centimetres cm sqcm",
        ),
        solution=f"""
            The areas are {listed(squares)}. [Weigh each by its
            probability](#thm-expectation-function): ${working(squares, tenths)}$.
        """,
    )
