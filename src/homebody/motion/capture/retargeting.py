"""From a foreign skeleton to the body.

The trunk, hands and feet turn as the actor's did from standing. Each bone of a limb points as the actor's did, and is
rolled so that the knee or elbow bends about its hinge. The motion is scaled by the length of the legs, so the file's
unit does not matter.
"""

from dataclasses import dataclass, replace

import numpy as np
from jaxtyping import Float

from homebody.arrays import Array, Point, Points, Rotations
from homebody.body.model import Body
from homebody.body.posing import Posed
from homebody.body.skeleton import JOINTS, SIDES, joint
from homebody.motion.capture.adjusting import (
    ARMS,
    FIRST_FINGER,
    LEGS,
    TRUNK,
    pose,
    reaching,
    speeds,
    transposed,
    turned,
)
from homebody.motion.capture.anatomy import Anatomy, Limb, find_anatomy
from homebody.motion.capture.mending import frames_astray, knees_mended, sole_down, swivels_mended
from homebody.motion.capture.recording import Recording
from homebody.motion.capture.reference import find_up, levelling, standing_pose
from homebody.motion.clip import FPS, Clip
from homebody.motion.hands import RELAXED, finger_poses
from homebody.motion.limbs import arc, basis
from homebody.motion.timing import eased
from homebody.transforms import X, Y, Z, about, from_axis_angle, heading, on_floor, rotated, to_axis_angle, unit

CLEARLY_BENT = np.radians(20)
SQUATTING, FOLDED = np.radians([40, 110]), np.radians([130, 160])
"""Ranges of the knee's bend."""
REST_HINGE_WEIGHT = 0.01
WALKING_SPEED, UPRIGHT = 0.4, np.cos(np.radians(18))
USUAL_GAZE = np.radians([-15, 3])
COLLAR_SHARE = 0.5
"""Rigs start the collarbone at different places, and the whole of its turn would slump or shrug the body."""
FOREARM_SHARE = 0.5
"""Of the hand's roll. The body has no bones for twisting, and its wrist pinches if it takes all."""
LOST_ROLL, LARGEST_WRIST_TURN = np.radians([120, 180]), np.radians(85)
"""No hand turns farther. Trackers' hands do, when they swap markers."""
LARGEST_WAIST_BEND, PELVIS_SHARE = np.radians(35), 0.6
"""Some rigs put the whole of a stoop in the lowest joint of the spine, which would pinch the waist."""


@dataclass(frozen=True, eq=False)
class Source:
    """A recording at Homebody's rate with +Y up, and what its skeleton is."""

    anatomy: Anatomy
    places: Float[Array, "frames joints 3"]
    turns: Float[Array, "frames joints 3 3"]
    """Each joint's whole rotation from standing."""
    standing: Float[Array, "joints 3"]

    def lengths(self, limb: Limb) -> float:
        return float(np.median(np.linalg.norm(np.diff(self.places[:, limb.joints], axis=1), axis=-1).sum(axis=1)))


def understand(recording: Recording, fps: float, where: object, up: Point | None = None) -> Source:
    anatomy = find_anatomy(recording, where)
    first = frames_astray(recording, anatomy, fps)
    motion = recording[first : len(recording) - frames_astray(recording[first:][::-1], anatomy, fps)]
    motion = knees_mended(motion, anatomy).resampled(fps)
    standing, at_ease = standing_pose(motion, anatomy, recording[:1] if first else None)
    level = levelling(find_up(motion, anatomy) if up is None else up)
    places, rotations = motion.posed()
    return Source(anatomy, places @ level.T, level @ rotations @ transposed(at_ease), standing)


def retarget(source: Source, body: Body) -> Clip:
    anatomy, rest, frames = source.anatomy, body.rest_joints, len(source.places)
    turns = {one: _along(source, anatomy.spine, index / 3) for index, one in enumerate(TRUNK)}
    turns[0] = turns[0] @ _excess(transposed(turns[0]) @ turns[TRUNK[1]], LARGEST_WAIST_BEND, PELVIS_SHARE)
    turns |= {joint("neck"): _along(source, anatomy.neck, 0.5), joint("head"): _along(source, anatomy.neck, 1)}
    for side, name in enumerate(SIDES):
        turns |= _leg(source, anatomy.legs[side], LEGS[side], rest, joint(f"{name}_foot"))
        turns |= _arm(source, side, rest, turns[TRUNK[-1]])
    poses = np.zeros((frames, len(JOINTS), 3))
    poses[:, FIRST_FINGER:] = finger_poses(np.tile(RELAXED, (1, 2, 1)))

    leg_m = np.linalg.norm(np.diff(rest[LEGS[0]], axis=0), axis=1).sum()
    lengths = [source.lengths(leg) for leg in anatomy.legs]
    hips = source.places[:, [leg.top for leg in anatomy.legs]].mean(axis=1) * leg_m / np.mean(lengths)
    clip = Clip(poses, hips + rotated(turns[0], rest[0] - rest[[leg[0] for leg in LEGS]].mean(axis=0)))
    clip = turned(clip, pose(body, clip), turns | _head_level(turns, clip.pelvis))

    clip = swivels_mended(_ankles_placed(clip, source, body, leg_m / np.array(lengths)), body)
    return turned(clip, posed := pose(body, clip), _fingers(source, posed, rest))


def _ankles_placed(clip: Clip, source: Source, body: Body, scales: Float[Array, " sides"]) -> Clip:
    """Thighs and shins come in other proportions, so the actor's angles alone would slide a planted foot.

    A folded leg cannot move its ankle without swinging far, so there the pelvis gives way, if both are folded.
    """
    theirs = source.places[:, [leg.joints for leg in source.anatomy.legs]]
    ours = pose(body, clip).joints[:, LEGS]
    misses = (theirs[:, :, 2] - theirs[:, :, 0]) * scales[:, None] - (ours[:, :, 2] - ours[:, :, 0])
    bones = unit(np.diff(ours, axis=2))
    bends = np.arccos(np.clip(np.sum(bones[:, :, 0] * bones[:, :, 1], axis=-1), -1, 1))
    shift = eased(bends.min(axis=1), *SQUATTING)[:, None] * misses.mean(axis=1)
    clip = replace(clip, pelvis=clip.pelvis + shift)
    posed, turns = pose(body, clip), dict[int, Rotations]()
    for side, leg in enumerate(LEGS):
        left = (1 - eased(bends[:, side, None], *FOLDED)) * (misses[:, side] - shift)
        turns |= reaching(posed, leg, posed.joints[:, leg[2]] + left)
    return turned(clip, posed, turns)


def _between(first: Rotations, second: Rotations, share: float) -> Rotations:
    return np.asarray(first @ from_axis_angle(share * to_axis_angle(transposed(first) @ second))) if share else first


def _excess(turns: Rotations, limit: float, share: float = 1.0) -> Rotations:
    """A share of what each turn has beyond the limit."""
    vectors = to_axis_angle(turns)
    return about(unit(vectors), share * np.maximum(np.linalg.norm(vectors, axis=-1) - limit, 0))


def _along(source: Source, line: list[int], share: float) -> Rotations:
    """The rotation at a share of the way along a line of joints."""
    index, part = divmod(round(share * (len(line) - 1), 6), 1)
    return _between(source.turns[:, line[int(index)]], source.turns[:, line[min(int(index) + 1, len(line) - 1)]], part)


def _head_level(turns: dict[int, Rotations], pelvis: Points) -> dict[int, Rotations]:
    """Head markers sit askew by as much as 45 degrees. Someone who walks upright looks roughly ahead."""
    neck, head = joint("neck"), joint("head")
    walking = (speeds(on_floor(pelvis)) > WALKING_SPEED) & (turns[TRUNK[-1]][:, 1, 1] > UPRIGHT)
    if walking.sum() < FPS / 2:
        return {}
    pitch = np.arcsin(np.median(turns[head][walking, 1, 2]))
    excess = pitch - np.clip(pitch, *USUAL_GAZE)
    return {neck: turns[neck] @ about(X, excess / 2), head: turns[head] @ about(X, excess)}


def _bones(source: Source, limb: Limb, rest: Points, hinge: Point) -> tuple[Rotations, Rotations, Rotations]:
    """The rotations of a limb's two bones, and the one that takes its far bone from the body's rest to standing."""
    bones, standing = (
        unit(np.diff(source.places[:, limb.joints], axis=1)),
        np.diff(source.standing[limb.joints], axis=0),
    )
    at_rest = np.diff(rest, axis=0)
    upper = arc(at_rest[0], standing[0])
    lower = arc(upper @ at_rest[1], standing[1]) @ upper
    normals = np.cross(bones[:, 0], bones[:, 1])
    bends = np.arccos(np.clip(np.sum(bones[:, 0] * bones[:, 1], axis=-1), -1, 1))
    seen = normals * np.maximum(bends - CLEARLY_BENT, 0)[:, None]
    found = []
    for index, swing in enumerate((upper, lower)):
        turns = source.turns[:, limb.joints[index]]
        own = rotated(transposed(turns), seen).mean(axis=0) + REST_HINGE_WEIGHT * swing @ hinge
        found.append(basis(bones[:, index], turns @ own) @ basis(at_rest[index], hinge).T)
    return found[0], found[1], lower


def _leg(source: Source, leg: Limb, own: list[int], rest: Points, ball: int) -> dict[int, Rotations]:
    thigh, shin, swing = _bones(source, leg, rest[own], X)
    foot = source.turns[:, leg.end] @ swing
    if leg.beyond is not None:
        toes = swing.T @ (source.standing[leg.beyond] - source.standing[leg.end])
        foot = foot @ about(Y, heading(on_floor(toes)) - heading(on_floor(rest[ball] - rest[own[2]])))
        foot = sole_down(foot, shin, source.places[:, leg.beyond] - source.places[:, leg.end])
    return dict(zip(own, (thigh, shin, foot), strict=True))


def _arm(source: Source, side: int, rest: Points, chest: Rotations) -> dict[int, Rotations]:
    arm, own, name = source.anatomy.arms[side], ARMS[side], SIDES[side]
    along = unit(rest[own[2]] - rest[own[1]])
    upper, lower, swing = _bones(source, arm, rest[own], unit(np.cross(along, Z)))
    hand = source.turns[:, arm.end] @ swing
    if source.anatomy.fingers:
        knuckles = ("middle", "index", "pinky")
        theirs = source.places[:, [arm.end, *(source.anatomy.fingers[name, one][0] for one in knuckles)]]
        hand = _palm(theirs) @ _palm(rest[[own[2], *(joint(f"{name}_{one}1") for one in knuckles)]]).T
    relative = transposed(lower) @ hand
    thumb = rotated(arc(relative @ along, along) @ relative, Z)
    roll = np.arctan2(np.cross(Z, thumb) @ along, thumb @ Z)
    lower = lower @ about(along, FOREARM_SHARE * roll * (1 - eased(np.abs(roll), *LOST_ROLL)))
    hand = hand @ _excess(transposed(hand) @ lower, LARGEST_WRIST_TURN)
    collar = chest if arm.above is None else _between(chest, source.turns[:, arm.above], COLLAR_SHARE)
    return {joint(f"{name}_collar"): collar, own[0]: upper, own[1]: lower, own[2]: hand}


def _palm(points: Float[Array, "*frames 4 3"]) -> Rotations:
    """The axes of a hand, from its wrist and the knuckles of its middle, index and little fingers."""
    return basis(points[..., 1, :] - points[..., 0, :], points[..., 2, :] - points[..., 3, :])


def _fingers(source: Source, posed: Posed, rest: Points) -> dict[int, Rotations]:
    turns = {}
    for (side, finger), line in source.anatomy.fingers.items():
        own = [joint(f"{side}_{finger}{link}") for link in (1, 2, 3)]
        at_rest = np.diff(rest[own], axis=0)[[0, 1, 1]]
        turn = posed.rotations[:, joint(f"{side}_wrist")]
        for one, bone, start, end in zip(own, at_rest, line, line[1:], strict=False):
            turns[one] = turn = arc(turn @ bone, source.places[:, end] - source.places[:, start]) @ turn
    return turns
