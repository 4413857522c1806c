"""Frames in which the tracker failed: at either end of a recording, and where a knee or a foot has flipped."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import binary_propagation
from scipy.spatial.transform import Rotation

from homebody.arrays import Array, Points, Rotations
from homebody.body.model import Body
from homebody.motion.capture.adjusting import LEGS, pose, reaching, turned
from homebody.motion.capture.anatomy import Anatomy
from homebody.motion.capture.recording import Quaternions, Recording, matrices, unflipped
from homebody.motion.clip import Clip
from homebody.transforms import about, rotated, unit

JUMP_ANGLE, JUMP_LEGS = np.radians(25), 0.12
JUMP_RATIO = 4
EDGE_SECONDS, USUAL_STEPS = 0.03, 5
BACKWARDS = -0.15
"""The sine of a knee's bend. It is negative both when the knee is overstretched and when it has folded past shut."""
UPSIDE_DOWN = -0.3
"""The cosine between a foot's up and its shin's."""
BROKEN_ANKLE, WRENCHED_ANKLE = np.radians([90, 35])


def frames_astray(recording: Recording, anatomy: Anatomy, fps: float) -> int:
    """How many frames at the start are no part of the motion.

    A T was put before each of CMU's clips, and trackers often take a frame or two to find their markers.
    """
    edge = 1 + int(EDGE_SECONDS * fps)
    opening = recording[: edge + USUAL_STEPS + 1]
    if len(opening) < edge + 2:
        return 0
    limbs = anatomy.limb_joints
    places = opening.posed()[0][:, limbs]
    leg = np.linalg.norm(np.diff(places[0, :3], axis=0), axis=1).sum()
    moves = np.linalg.norm(np.diff(places, axis=0), axis=-1).max(axis=1) / leg
    jumps = [
        steps[:edge] > max(least, JUMP_RATIO * np.median(steps[edge:]))
        for steps, least in ((moves, JUMP_LEGS), (_largest_steps(opening.turns[:, limbs]), JUMP_ANGLE))
    ]
    return int(np.flatnonzero(jumps[0] | jumps[1]).max(initial=-1)) + 1


def knees_mended(recording: Recording, anatomy: Anatomy) -> Recording:
    """A solver that places only the hip and the ankle can snap the knee to the wrong side of them, in a deep squat.

    Across such frames the leg is interpolated.
    """
    for leg in anatomy.legs:
        if _largest_steps(recording.turns[:, leg.joints]).max(initial=0) < JUMP_ANGLE:
            continue
        places, rotations = recording.posed()
        thigh, shin = np.moveaxis(unit(np.diff(places[:, leg.joints], axis=1)), 1, 0)
        normals = rotated(np.swapaxes(rotations[:, leg.top], -1, -2), np.cross(thigh, shin))
        sound = (normals @ unit(normals.mean(axis=0)) > BACKWARDS) | (np.sum(thigh * shin, axis=-1) > 0.5)
        turns = recording.turns.copy()
        for one in leg.joints:
            turns[:, one] = _bridged(turns[:, one], sound)
        recording = replace(recording, turns=turns)
    return recording


def sole_down(foot: Rotations, shin: Rotations, toes: Points) -> Rotations:
    """A solver that places only the toes can leave the foot upside down about the line to them."""
    flipped = np.sum(foot[..., 1] * shin[..., 1], axis=-1) < UPSIDE_DOWN
    return np.asarray(about(unit(toes), np.pi * flipped) @ foot)


def swivels_mended(clip: Clip, body: Body) -> Clip:
    """A folded leg can also swivel about its hip and ankle, until the ankle turns as none can.

    For as long as that ankle is wrenched sideways, it stays in its place and the leg's angles are interpolated.
    """
    for leg in LEGS:
        ankle = clip.poses[:, leg[2]]
        broken = np.linalg.norm(ankle, axis=-1) > BROKEN_ANKLE
        wrenched = np.linalg.norm(ankle[:, 1:], axis=-1) > WRENCHED_ANKLE
        sound = ~binary_propagation(broken & wrenched, mask=wrenched)
        if sound.all():
            continue
        before, poses = pose(body, clip), clip.poses.copy()
        for one in leg[:2]:
            poses[:, one] = Rotation.from_quat(
                _bridged(Rotation.from_rotvec(poses[:, one]).as_quat(), sound)
            ).as_rotvec()
        foot = matrices(_bridged(Rotation.from_matrix(before.rotations[:, leg[2]]).as_quat(), sound))
        posed = pose(body, clip := replace(clip, poses=poses))
        clip = turned(clip, posed, reaching(posed, leg, before.joints[:, leg[2]]) | {leg[2]: foot})
    return clip


def _bridged(turns: Quaternions, sound: Array) -> Quaternions:
    """One joint's turns, interpolated across the frames that are not sound."""
    if not sound.any():
        return turns
    frames = np.arange(len(turns))
    return unit(np.transpose([np.interp(frames, frames[sound], column) for column in unflipped(turns[sound]).T]))


def _largest_steps(turns: Quaternions) -> Array:
    """From each frame to the next, the most that any joint turns."""
    return np.asarray(2 * np.arccos(np.minimum(np.abs(np.sum(turns[1:] * turns[:-1], axis=-1)).min(axis=1), 1)))
