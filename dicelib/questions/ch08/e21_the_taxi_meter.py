from dicelib.questions import Number, Several, Version, question


@question(
    "8.21",
    "The taxi meter",
    section="Drill",
    names=["fare"],
    versions=(
        {"rate": rate, "fee": fee, "mean": mean, "variance": variance}
        for rate in (2, 3, 4, 5)
        for fee in (3, 5, 7)
        for mean, variance in ((6, 4), (8, 5), (10, 9))
    ),
)
def taxi_meter(rate: int = 3, fee: int = 4, mean: int = 5, variance: int = 2) -> Version:
    return Version(
        statement=f"""
            A taxi journey is $X$ miles long, where $X$ has mean {mean} and variance {variance}.
            The fare is ${rate}X + {fee}$ pounds. Find the mean and the variance of the fare. Give
            two whole numbers.
        """,
        hint="A fixed charge moves every fare by the same amount. Does that spread them out?",
        key=Several(
            mean=Number(
                rate * mean + fee,
                mistakes=[(rate * mean, "The fixed charge does move the mean.")],
                unit="pounds",
            ),
            variance=Number(
                rate**2 * variance,
                mistakes=[
                    (rate * variance, "Square the multiplier."),
                    (rate**2 * variance + fee, "A fixed charge adds no spread."),
                ],
            ),
        ),
        boxes=["Mean", "Variance"],
        solution=rf"""
            By [linearity](#thm-linearity), the mean is
            ${rate} \cdot {mean} + {fee} = {rate * mean + fee}$. For
            [the variance](#lem-variance-rules), ignore the added {fee} and square the multiplier:
            ${rate}^2 \cdot {variance} = {rate**2 * variance}$.
        """,
    )
