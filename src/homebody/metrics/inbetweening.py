"""How near an in-between is to the motion that was cut out: L2P, L2Q and NPSS, as in Harvey et al. 2020.

The definitions are those of the benchmark that comes with their LAFAN1 data. Positions and rotations are in the world.
"""

from typing import NamedTuple

import numpy as np
from jaxtyping import Float, Int

from homebody.arrays import Array
from homebody.metrics.intervals import RESAMPLES, TAIL, Estimate

Positions = Float[Array, "windows frames joints 3"]
Quaternions = Float[Array, "windows frames joints 4"]


class Errors(NamedTuple):
    """The metric is the weighted mean of the values."""

    values: Float[Array, " windows"]
    weights: Float[Array, " windows"]


def l2p(found: Positions, truth: Positions, spread: Float[Array, "joints 3"]) -> Errors:
    """`spread` is each coordinate's standard deviation in the training data."""
    return _distances((found - truth) / spread)


def l2q(found: Quaternions, truth: Quaternions) -> Errors:
    """Both must go on from the same signs in the frame before the gap."""
    return _distances(found - truth)


def npss(found: Quaternions, truth: Quaternions) -> Errors:
    """The earth mover's distance between each channel's two power spectra, weighted by its true power.

    Like LAFAN1's benchmark, this squares only the real part of the Fourier transform.
    """
    powers = np.fft.fft(np.stack([found, truth]).astype(float), axis=2).real ** 2
    totals = powers.sum(axis=2, keepdims=True)
    # A channel that is always zero has no spectrum, and counts as one that is constant.
    shares = np.divide(powers.cumsum(axis=2), totals, out=np.ones_like(powers), where=totals > 0)
    weights = totals[1].sum(axis=(1, 2, 3))
    return Errors((np.abs(shares[0] - shares[1]) * totals[1]).sum(axis=(1, 2, 3)) / weights, weights)


def pooled(errors: Errors, takes: Int[Array, " windows"], unit: str) -> Estimate:
    """The metric over all windows. Those of one take overlap, so the interval resamples whole takes."""
    _, index = np.unique(takes, return_inverse=True)
    sums, weights = np.bincount(index, errors.values * errors.weights), np.bincount(index, errors.weights)
    chosen = np.random.default_rng(0).integers(len(sums), size=(RESAMPLES, len(sums)))
    low, high = np.quantile(sums[chosen].sum(axis=1) / weights[chosen].sum(axis=1), [TAIL, 1 - TAIL])
    return Estimate(value=sums.sum() / weights.sum(), low=low, high=high, n=len(sums), unit=unit)


def _distances(differences: Array) -> Errors:
    values = np.sqrt(np.sum(differences.astype(float) ** 2, axis=(2, 3))).mean(axis=1)
    return Errors(values, np.ones(len(values)))
