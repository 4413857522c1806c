"""Krippendorff's alpha, as in his "Computing Krippendorff's Alpha-Reliability" (2011)."""

from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np
from jaxtyping import Float

from homebody.arrays import Array
from homebody.metrics.intervals import RESAMPLES, TAIL, Estimate

Level = Literal["nominal", "ordinal"]
UNIT = "alpha"


def alpha(units: Iterable[Sequence[int]], level: Level = "nominal") -> Estimate:
    """Each unit holds the values that people gave it. The interval is a bootstrap over units.

    There is no figure unless some unit has two values, and the values of those units are not all the same.
    """
    paired = [unit for unit in units if len(unit) > 1]
    values = sorted({value for unit in paired for value in unit})
    if len(values) < 2:
        return Estimate(unit=UNIT)
    kinds, sizes = np.unique([[unit.count(value) for value in values] for unit in paired], axis=0, return_counts=True)
    pairs = kinds[:, :, None] * (kinds[:, None, :] - np.eye(len(values))) / (kinds.sum(1) - 1)[:, None, None]
    draws = np.random.default_rng(0).multinomial(len(paired), sizes / sizes.sum(), RESAMPLES)
    alphas = _alphas(np.tensordot([sizes, *draws], pairs, 1), level)
    low, high = np.nanquantile(alphas[1:], [TAIL, 1 - TAIL])
    return Estimate(value=alphas[0], low=low, high=high, n=len(paired), unit=UNIT)


def _alphas(coincidences: Float[Array, "draws values values"], level: Level) -> Float[Array, " draws"]:
    """NaN for a draw that has one value only."""
    totals = coincidences.sum(2)
    if level == "ordinal":
        ranks = totals.cumsum(1) - totals / 2
        distances = (ranks[:, :, None] - ranks[:, None, :]) ** 2
    else:
        distances = 1 - np.eye(totals.shape[1])
    observed = (coincidences * distances).sum((1, 2))
    expected = (totals[:, :, None] * totals[:, None, :] * distances).sum((1, 2)) / (totals.sum(1) - 1)
    with np.errstate(invalid="ignore"):
        return np.asarray(1 - observed / expected)
