"""What a recording leaves unsaid: which way is up, and how its skeleton stands at ease."""

from dataclasses import replace

import numpy as np
from jaxtyping import Float

from homebody.arrays import Array, Point, Points, Rotations
from homebody.motion.capture.anatomy import Anatomy
from homebody.motion.capture.recording import NO_TURN, Recording
from homebody.motion.limbs import arc, basis
from homebody.transforms import X, Y, Z, about, unit

STANDING = np.cos(np.radians(35))
SQUARE = np.cos(np.radians(15))
STRAIGHTEST_SHARE = 0.25
MIRROR = np.array([-1, 1, 1])

Places = Float[Array, "frames joints 3"]


def standing_pose(recording: Recording, anatomy: Anatomy, given: Recording | None) -> tuple[Points, Rotations]:
    """The joints' places and rotations when the figure stands upright, facing +Z with its left on +X.

    That is the pose given, or else the one with no rotations, if it stands. Game rigs fold up without their rotations:
    for them it is the mean of the frames in which the figure is straightest.
    """
    for pose in ([given] if given else []) + [_unturned(recording)]:
        places, rotations = pose.posed()
        if _stands(places, anatomy):
            left, up = _axes(places, anatomy)[0].T[:2]
            back = basis(_squared(up), np.cross(_squared(left), _squared(up)))[:, [2, 0, 1]].T
            return places[0] @ back.T, back @ rotations[0]
    straightness = _straightness(recording.posed()[0], anatomy).mean(axis=0)
    best = recording[np.argsort(-straightness, kind="stable")[: int(STRAIGHTEST_SHARE * len(recording)) + 1]]
    turns = best.turns * np.where(np.sum(best.turns * best.turns[0], axis=-1, keepdims=True) < 0, -1, 1)
    places, rotations = replace(best, turns=unit(turns.mean(axis=0))[None], offsets=best.offsets[:1]).posed()
    back = _axes(places, anatomy)[0].T
    return places[0] @ back.T, back @ rotations[0]


def find_up(recording: Recording, anatomy: Anatomy) -> Point:
    """The axis from the feet to the hips, unless the figure is better explained as lying on a floor at 0."""
    places, rest = recording.posed()[0], _unturned(recording).posed()[0]
    usual = _nearest_axis(_axes(rest, anatomy)[0, :, 1]) if _stands(rest, anatomy) else Y
    rises = sum(places[:, leg.top] - places[:, leg.end] for leg in anatomy.legs)

    def misfit(up: Point) -> float:
        lowest = (places[:, anatomy.limb_joints] @ up).min(axis=1)
        return float(abs(np.median(lowest)) + lowest.std())

    return min(usual, _nearest_axis(np.mean(rises, axis=0)), key=misfit)


def levelling(up: Point) -> Rotations:
    """The turn that makes `up` +Y."""
    return about(X, np.pi) if up @ Y < -0.5 else arc(up, Y)


def _unturned(recording: Recording) -> Recording:
    first = recording[:1]
    return replace(first, turns=np.broadcast_to(NO_TURN, first.turns.shape).copy())


def _axes(places: Places, anatomy: Anatomy) -> Rotations:
    """The figure's left, up and forward, as columns."""
    hips, shoulders = (places[:, [limb.top for limb in limbs]] for limbs in (anatomy.legs, anatomy.arms))
    return basis(hips[:, 0] - hips[:, 1], shoulders.mean(axis=1) - hips.mean(axis=1))


def _straightness(places: Places, anatomy: Anatomy) -> Float[Array, "5 frames"]:
    """Cosines, each 1 when a bone of the legs points down the trunk or the shoulders are square to the hips."""
    axes = _axes(places, anatomy)
    bones = np.concatenate([unit(np.diff(places[:, leg.joints], axis=1)) for leg in anatomy.legs], axis=1)
    across = unit(places[:, anatomy.arms[0].top] - places[:, anatomy.arms[1].top])
    return np.vstack([-np.einsum("fbi,fi->bf", bones, axes[..., 1]), np.sum(across * axes[..., 0], axis=-1)])


def _stands(places: Places, anatomy: Anatomy) -> bool:
    own = places[0] @ _axes(places, anatomy)[0]
    left, right = (unit(np.diff(own[arm.joints], axis=0)) for arm in anatomy.arms)
    toes = [unit(own[leg.beyond] - own[leg.end]) @ Z for leg in anatomy.legs if leg.beyond is not None]
    alike = (np.sum(left * right * MIRROR, axis=-1) > SQUARE).all() and (left @ Y < STANDING).all()
    return bool((_straightness(places, anatomy) > STANDING).all() and alike and all(ahead > 0.1 for ahead in toes))


def _nearest_axis(direction: Point) -> Point:
    index = np.abs(direction).argmax()
    return np.asarray(np.eye(3)[index] * (-1 if direction[index] < 0 else 1))


def _squared(direction: Point) -> Point:
    """Skeletons are built along the axes, so a slight lean is the actor's own."""
    axis = _nearest_axis(direction)
    return axis if axis @ direction > SQUARE else direction
