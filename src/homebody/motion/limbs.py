"""Closed-form inverse kinematics of a limb with two bones."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from homebody.arrays import Array, Points, Rotations
from homebody.transforms import cross, from_axis_angle, unit

LONGEST, SHORTEST = 0.998, 0.22
"""The span of a limb, as a share of its two bones: never locked straight, never folded flat."""


@dataclass(frozen=True, eq=False)
class Limb:
    """The left and the right limb at rest: each array has a row per side."""

    upper: Points
    lower: Points
    pole: Points
    """The way that the middle joint points when the limb bends."""

    @cached_property
    def length(self) -> float:
        return float(np.linalg.norm(self.upper[0]) + np.linalg.norm(self.lower[0]))

    def solve(self, span: Points, pole: Points) -> tuple[Rotations, Rotations]:
        """The bones' rotations in the world that cover `span`, or as much of it as they can."""
        first, second = np.linalg.norm(self.upper, axis=-1), np.linalg.norm(self.lower, axis=-1)
        distance = np.clip(np.linalg.norm(span, axis=-1), SHORTEST * (first + second), LONGEST * (first + second))
        axis = unit(span)
        hinge = unit(cross(axis, pole))
        along, out = middle_joint(distance, first, second)
        upper = along[..., None] * axis + out[..., None] * cross(hinge, axis)
        lower = distance[..., None] * axis - upper
        return basis(upper, hinge) @ self._from_rest[0], basis(lower, hinge) @ self._from_rest[1]

    @cached_property
    def _from_rest(self) -> list[Rotations]:
        """For each bone, the inverse of its axes at rest."""
        hinge = cross(self.upper + self.lower, self.pole)
        return [np.swapaxes(basis(bone, hinge), -1, -2) for bone in (self.upper, self.lower)]


def middle_joint(span: Array, upper: Array, lower: Array) -> tuple[Array, Array]:
    """For bones of these lengths, how far their knee or elbow is along the span, and how far out from it."""
    along = (span**2 + upper**2 - lower**2) / (2 * span)
    return along, np.sqrt(np.maximum(upper**2 - along**2, 0))


def arc(start: Points, end: Points, share: float | Array = 1.0) -> Rotations:
    """A share of the smallest rotation that turns one direction into another."""
    start, end = unit(start), unit(end)
    normal = cross(start, end)
    angle = np.arctan2(np.linalg.norm(normal, axis=-1), np.sum(start * end, axis=-1))
    return from_axis_angle(unit(normal) * (angle * share)[..., None])


def basis(first: Points, second: Points) -> Rotations:
    """The right-handed axes, as columns, that start with `first` and go on as near to `second` as they can."""
    along, third = unit(first), unit(cross(first, second))
    return np.stack([along, cross(third, along), third], axis=-1)
