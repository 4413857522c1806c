"""HumanML3D's 263 features of a motion, and the joints that they stand for (Guo et al., CVPR 2022).

The definition is that of `motion_representation.ipynb` and `common/skeleton.py` in EricGuo5513/HumanML3D.
It has SMPL's first 22 joints at 20 frames a second, in metres with +Y up.
"""

from typing import TypeAlias

import numpy as np
from jaxtyping import Float
from scipy.ndimage import gaussian_filter1d

from homebody.arrays import Array, Pose
from homebody.body.skeleton import PARENTS, joint
from homebody.motion.clip import FPS
from homebody.motion.limbs import arc
from homebody.motion.timing import at_frames
from homebody.transforms import (
    X,
    Y,
    Z,
    about,
    at_height,
    heading,
    inverse,
    moved,
    on_floor,
    rigid,
    rotated,
    unit,
    wrapped,
)

RATE, JOINT_COUNT, WIDTH = 20, 22, 263
COLUMNS = {
    "turn": slice(0, 1),  # half of the angle to the next frame
    "travel": slice(1, 3),
    "height": slice(3, 4),
    "places": slice(4, 67),
    "rotations": slice(67, 193),
    "velocities": slice(193, 259),
    "contacts": slice(259, 263),
}
HEADING_BLUR_FRAMES = 20
STILL_M2 = 0.002
"""A foot joint is in contact if the square of its move to the next frame is less."""

Joints: TypeAlias = Float[Array, "frames 22 3"]
Features: TypeAlias = Float[Array, "frames 263"]

_PARENTS = np.array(PARENTS[1:JOINT_COUNT])
_REST_BONES = np.array([X, -X, Y, -Y, -Y, Y, -Y, -Y, Y, Z, Z, Y, X, -X, Z, -Y, -Y, -Y, -Y, -Y, -Y])
"""The direction in which each bone counts as unturned. The arms hang."""
_FEET = [joint(name) for name in ("left_ankle", "left_foot", "right_ankle", "right_foot")]
_COLLARS = [joint("left_collar"), joint("right_collar")]


def at_rate(values: Array, given: float = FPS, wanted: float = RATE) -> Array:
    """Places at another frame rate, from the same first frame."""
    return at_frames(values, np.arange(int((len(values) - 1) * wanted / given) + 1) * given / wanted)


def placement(joints: Joints) -> Pose:
    """From the features' frame to that of the joints. In the first, the motion starts over the origin facing +Z."""
    first = joints[0]
    rightwards = _rightwards(first, "shoulder") + _rightwards(first, "hip")
    return rigid(about(Y, heading(on_floor(np.cross(Y, rightwards)))), at_height(first[0, ::2], joints[..., 1].min()))


def to_features(joints: Joints) -> Features:
    """One row fewer than there are frames, since each holds the move to the next."""
    if joints.shape[1:] != (JOINT_COUNT, 3) or len(joints) < 2:
        raise ValueError(f"joints {joints.shape} must be two or more frames of ({JOINT_COUNT}, 3)")
    joints = moved(inverse(placement(joints)), joints)
    yaws = _headings(joints)
    to_local, moves = about(Y, -yaws), np.diff(joints, axis=0)
    places = rotated(to_local[:, None], joints[:, 1:] - at_height(on_floor(joints[:, :1]), 0))
    parts = [
        -wrapped(np.diff(yaws)) / 2,
        on_floor(rotated(to_local[1:], moves[:, 0])),
        joints[:-1, 0, 1],
        places[:-1],
        _rotations(joints, to_local)[:-1],
        rotated(to_local[:-1, None], moves),
        np.sum(moves[:, _FEET] ** 2, axis=-1) < STILL_M2,
    ]
    return np.hstack([part.reshape(len(moves), -1) for part in parts]).astype(np.float32)


def to_joints(features: Features) -> Joints:
    """In the features' own frame, which `placement` takes back to the home's. The features must not be normalised."""
    if features.shape[1:] != (WIDTH,):
        raise ValueError(f"features {features.shape} must be (frames, {WIDTH})")
    turn, travel, height, places = (features[:, COLUMNS[one]] for one in ("turn", "travel", "height", "places"))
    to_world = about(Y, -2 * np.append(0, np.cumsum(turn[:-1], dtype=float)))
    path = np.cumsum(rotated(to_world, at_height(np.vstack([[0, 0], travel[:-1]]), 0)), axis=0)
    local = np.concatenate([(height * Y)[:, None], places.reshape(len(features), -1, 3)], axis=1)
    return np.asarray(rotated(to_world[:, None], local) + path[:, None], np.float32)


def on_skeleton(joints: Joints, reference: Float[Array, "22 3"]) -> Joints:
    """With the bone lengths of another body, as HumanML3D gives all its motions one. The path scales with the legs."""
    bones, lengths = _bones(joints), np.linalg.norm(_bones(reference), axis=-1)
    leg = [joint("right_knee") - 1, joint("right_ankle") - 1]
    fitted = joints * (lengths[leg].sum() / np.linalg.norm(bones[0, leg], axis=-1).sum())
    for child, parent in enumerate(_PARENTS, 1):
        fitted[:, child] = fitted[:, parent] + lengths[child - 1] * unit(bones[:, child - 1])
    return np.asarray(fitted)


def _bones(joints: Array) -> Array:
    return np.asarray(joints[..., 1:, :] - joints[..., _PARENTS, :])


def _rightwards(joints: Array, pair: str) -> Array:
    return np.asarray(joints[..., joint(f"right_{pair}"), :] - joints[..., joint(f"left_{pair}"), :])


def _headings(joints: Joints) -> Array:
    """The makers' code has the hips the other way round here, and their data and models follow it."""
    forward = np.cross(Y, unit(_rightwards(joints, "shoulder") - _rightwards(joints, "hip")))
    yaws = heading(on_floor(gaussian_filter1d(forward, HEADING_BLUR_FRAMES, axis=0, mode="nearest")))
    return np.append(0, yaws[1:])


def _rotations(joints: Joints, root: Array) -> Array:
    """Two columns of each bone's turn from the one before it. The arms' chains begin anew from the root."""
    whole = np.concatenate([root[:, None], arc(_REST_BONES, _bones(joints))], axis=1)
    before = np.where(np.isin(np.arange(1, JOINT_COUNT), _COLLARS), 0, _PARENTS)
    local: Array = np.swapaxes(whole[:, before], -1, -2) @ whole[:, 1:]
    return np.swapaxes(local[..., :2], -1, -2)
