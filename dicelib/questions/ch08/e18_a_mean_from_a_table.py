from collections.abc import Sequence
from fractions import Fraction

from dicelib.questions import Number, Version, question
from dicelib.questions.ch08.shared import in_columns, small_tables, weighted, working


@question(
    "8.18",
    "A mean from a table",
    section="Drill",
    level="warm-up",
    names=["mean_fare"],
    versions=small_tables(),
)
def mean_fare(values: Sequence[int] = (2, 5, 10), tenths: Sequence[int] = (5, 3, 2)) -> Version:
    mean = weighted(values, tenths)
    return Version(
        statement=f"""
            A passenger's fare is $X$ pounds, with this distribution. Find $E[X]$. Give a decimal.

            | $x$ | {" | ".join(map(str, values))} |
            |---|---|---|---|
            | $P(X = x)$ | {in_columns(tenths)} |
        """,
        hint="Multiply each fare by its probability, and add.",
        key=Number(
            mean,
            mistakes=[
                (
                    Fraction(sum(values), 3),
                    "The fares are not equally likely. Weigh each by its chance.",
                ),
                (mean / 3, "The probabilities have done the averaging. Do not divide again."),
            ],
            unit="pounds",
        ),
        solution=f"""
            Multiply each value by its probability, and add: ${working(values, tenths)}$.
        """,
    )
