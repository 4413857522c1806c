"""Small changes to a clip that leave the rest of it as it was."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from homebody.arrays import Array, Points, Rotations
from homebody.body.model import Body
from homebody.body.posing import Posed, kinematics
from homebody.body.skeleton import PARENTS, SIDES, joint
from homebody.motion.clip import FPS, Clip
from homebody.motion.limbs import arc, middle_joint
from homebody.transforms import Z, rotated, to_axis_angle, unit

LEGS = [[joint(f"{side}_{name}") for name in ("hip", "knee", "ankle")] for side in SIDES]
ARMS = [[joint(f"{side}_{name}") for name in ("shoulder", "elbow", "wrist")] for side in SIDES]
TRUNK = [joint(name) for name in ("pelvis", "spine1", "spine2", "spine3")]
FIRST_FINGER = joint("left_index1")
POLE_M = 0.01
"""A straight limb bends as if its middle joint already stood out this far."""


def pose(body: Body, clip: Clip) -> Posed:
    return kinematics(body, clip.poses, clip.pelvis)


def transposed(rotations: Rotations) -> Rotations:
    return np.swapaxes(rotations, -1, -2)


def turned(clip: Clip, posed: Posed, rotations: Mapping[int, Rotations]) -> Clip:
    """With these joints given these whole rotations. The others keep their turn from their parent."""
    poses = clip.poses.copy()
    for one, rotation in rotations.items():
        parent = rotations.get(PARENTS[one], posed.rotations[:, PARENTS[one]])
        poses[:, one] = to_axis_angle(transposed(parent) @ rotation if one else rotation)
    return replace(clip, poses=poses)


def reaching(posed: Posed, limb: list[int], goal: Points) -> dict[int, Rotations]:
    """The rotations that take a limb's end to the goal. It bends as it did, and its end is not turned."""
    top, middle, end = (posed.joints[:, one] for one in limb)
    first, second = np.linalg.norm(middle - top, axis=-1), np.linalg.norm(end - middle, axis=-1)
    old, new = unit(end - top), unit(goal - top)
    hinge = np.cross(rotated(posed.rotations[:, limb[0]], Z if limb in LEGS else -Z), middle - top)
    ahead = unit(np.cross(old, hinge))
    out = _across(middle - top, old)
    pole = out + (POLE_M - np.minimum(np.sum(out * ahead, axis=-1, keepdims=True), 0)) * ahead
    span = np.clip(np.linalg.norm(goal - top, axis=-1), np.abs(first - second) + POLE_M, first + second)
    along, aside = middle_joint(span, first, second)
    upper = along[:, None] * new + aside[:, None] * unit(rotated(arc(old, new), pole))
    return {
        limb[0]: arc(middle - top, upper) @ posed.rotations[:, limb[0]],
        limb[1]: arc(end - middle, span[:, None] * new - upper) @ posed.rotations[:, limb[1]],
        limb[2]: posed.rotations[:, limb[2]],
    }


def speeds(points: Points) -> Array:
    """In metres a second, for each frame."""
    steps = np.gradient(points, axis=0) if len(points) > 1 else np.zeros_like(points)
    return np.asarray(np.linalg.norm(steps, axis=-1) * FPS)


def smoothed(values: Array, frames: float) -> Array:
    return np.asarray(gaussian_filter1d(np.asarray(values, float), frames, axis=0, mode="nearest"))


def envelope(needs: Array, frames: int) -> Array:
    """A smooth curve that is hardly ever under what each frame needs, and never under 0."""
    return smoothed(maximum_filter1d(np.maximum(needs, 0), 2 * frames + 1, axis=0, mode="nearest"), frames / 1.5)


def _across(vectors: Points, axes: Points) -> Points:
    return np.asarray(vectors - np.sum(vectors * axes, axis=-1, keepdims=True) * axes)
