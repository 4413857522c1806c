"""How a hand is turned and shaped.

A hand's frame has its origin on the palm, +Z along the fingers and +Y to the thumb's side. Unrotated, either hand is
held out for a handshake.
"""

from dataclasses import dataclass

import numpy as np
from jaxtyping import Float
from numpy.typing import ArrayLike

from homebody.arrays import Array, Point, Rotations
from homebody.body.skeleton import SIDES, branch
from homebody.motion.trunk import SIGNS
from homebody.transforms import X, Y, Z, about

Fingers = Float[Array, "*frames curls"]
"""Curls from 0 (flat) to 1 (a fist), in SMPL-X's order: the five knuckles, and then the outer joints if they differ."""

RELAXED = np.tile([0.18, 0.24, 0.32, 0.28, 0.12], 2)
SPREAD = np.tile([0.03, 0.05, 0.08, 0.06, 0.0], 2)
POINTING = np.tile([0.0, 0.85, 0.9, 0.9, 0.45], 2)
HOOKED = np.tile([0.5, 0.55, 0.6, 0.58, 0.4], 2)

FINGERTIP_M = 0.022
FINGER_JOINTS = [branch(f"{side}_wrist")[1:] for side in SIDES]
FIST_ANGLES = np.radians([75, 90, 55])
THUMB_ANGLES = np.radians([68, 35, 50])


@dataclass(frozen=True)
class Attitude:
    """A hand's turn from a handshake, in degrees, the same for either side."""

    inward: float = 0.0
    """Fingers towards the body's middle."""
    up: float = 0.0
    over: float = 0.0
    """Palm down at 90, and up at -90."""

    def rotation(self, side: int, yaw: ArrayLike = 0.0) -> Rotations:
        """For a person with the given heading."""
        inward, up, over = np.radians([self.inward, self.up, self.over])
        return np.asarray(
            about(Y, np.asarray(yaw) - SIGNS[side] * inward) @ about(X, -up) @ about(Z, SIGNS[side] * over)
        )


def palm_normal(side: int) -> Point:
    return np.asarray(-SIGNS[side] * X)


def whole(fingers: Fingers) -> Fingers:
    """With the outer joints given too."""
    return np.tile(fingers, 10 // fingers.shape[-1])


def finger_poses(curls: Float[Array, "frames 2 curls"]) -> Float[Array, "frames 30 3"]:
    """Axis-angle for the joints of both hands. At rest the palms face down and the thumbs forward."""
    hinges = np.tile(-Z, (2, 5, 3, 1)) * SIGNS[:, None, None, None]
    hinges[:, -1] = [[[0.8, 0, -0.6 * sign], [0.6, 0.8 * sign, 0], [0.6, 0.8 * sign, 0]] for sign in SIGNS]
    angles = np.vstack([np.tile(FIST_ANGLES, (4, 1)), THUMB_ANGLES])
    by_joint = np.stack([curls[..., :5], curls[..., -5:], curls[..., -5:]], axis=-1)
    return np.asarray(hinges * (by_joint * angles)[..., None]).reshape(-1, 30, 3)


def finger_poses_of(side: int, curls: Float[Array, "frames curls"]) -> Float[Array, "frames 15 3"]:
    """The same for one hand."""
    return finger_poses(np.stack([curls] * 2, axis=1)).reshape(len(curls), 2, -1, 3)[:, side]
