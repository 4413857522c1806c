"""Which examples go into a batch."""

from math import ceil

import numpy as np
from jaxtyping import Float
from numpy.typing import ArrayLike

from homebody.arrays import Array


def in_batches(rows: Array, most: int) -> list[Array]:
    """As few as will do, and of like size."""
    return np.array_split(rows, ceil(len(rows) / most))


def chances_by_label(labels: ArrayLike) -> Float[Array, " examples"]:
    """Halfway between the examples' own mix of labels and an even one: walks would swamp the rest."""
    _, own, counts = np.unique(labels, return_inverse=True, return_counts=True)
    weights = counts[own] ** -0.5
    return np.asarray(weights / weights.sum())
