from fractions import Fraction
from math import isqrt

from dicelib.practice.wording import tex
from dicelib.questions import Number, Several, Version, question


@question(
    "8.25",
    "A crate of apples",
    section="Drill",
    names=["crate"],
    versions=(
        {"n": root**2, "mean": mean, "spread": spread}
        for root in (3, 4, 6, 7, 8, 10)
        for mean in (120, 140)
        for spread in (8, 12, 15)
    ),
)
def crate_of_apples(n: int = 25, mean: int = 150, spread: int = 10) -> Version:
    variance = n * spread**2
    return Version(
        statement=f"""
            The weights of {n} apples are i.i.d., with mean {mean} grams and standard deviation
            {spread} grams. Find the mean and the standard deviation of their total weight, in
            grams. Give two whole numbers.
        """,
        hint="Means add, and so do these variances. Standard deviations do not.",
        key=Several(
            mean=Number(
                n * mean,
                mistakes=[(mean, "This is for one apple. You want the total.")],
                unit="grams g",
            ),
            standard_deviation=Number(
                isqrt(variance),
                mistakes=[
                    (n * spread, "Add the variances, not the standard deviations."),
                    (variance, "This is the variance. Take its square root."),
                    (Fraction(spread, isqrt(n)), "This is for the average. You want the total."),
                ],
                unit="grams g",
            ),
        ),
        boxes=["Mean", "Standard deviation"],
        solution=rf"""
            The mean is ${n} \cdot {mean} = {tex(n * mean)}$. One apple has variance
            ${spread}^2 = {spread**2}$. [Variances add](#thm-variance-sum), so the total has
            variance ${n} \cdot {spread**2} = {tex(variance)}$, and standard deviation
            $\sqrt{{{tex(variance)}}} = {isqrt(variance)}$.
        """,
    )
