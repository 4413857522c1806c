"""Moving a captured clip about, and reading the rig's controls off it."""

from dataclasses import replace

import numpy as np

from homebody.arrays import Array, Pose, Rotations
from homebody.body.posing import Posed
from homebody.body.skeleton import JOINTS, joint
from homebody.motion.clip import Clip
from homebody.motion.gait import within_reach_of_feet
from homebody.motion.rig import ANKLES, CHEST, HEAD, TOES, Rig
from homebody.motion.trunk import Trunk
from homebody.transforms import (
    RIGHT_ANGLE,
    Y,
    about,
    at_height,
    facing,
    from_axis_angle,
    heading,
    moved,
    on_floor,
    rotated,
    to_axis_angle,
    wrapped,
)

_OTHER = {"left": "right", "right": "left"}
OPPOSITES = [joint("_".join(_OTHER.get(word, word) for word in name.split("_"))) for name in JOINTS]


def frames_of(clip: Clip, frames: slice) -> Clip:
    """Of the body alone."""
    return Clip(clip.poses[frames], clip.pelvis[frames])


def placed(clip: Clip, pose: Pose) -> Clip:
    poses = clip.poses.copy()
    poses[:, 0] = to_axis_angle(pose[:3, :3] @ from_axis_angle(poses[:, 0]))
    return Clip(poses, moved(pose, clip.pelvis))


def mirrored(clip: Clip) -> Clip:
    """Left for right."""
    return Clip(clip.poses[:, OPPOSITES] * [1, -1, -1], clip.pelvis * [-1, 1, 1])


def mixed(first: Array, second: Array, share: Array) -> Array:
    """Axis-angle rotations, each frame's a share of the shortest turn from `first` to `second`."""
    start = from_axis_angle(first)
    turn = to_axis_angle(np.swapaxes(start, -1, -2) @ from_axis_angle(second))
    return to_axis_angle(start @ from_axis_angle(turn * share[:, None, None]))


def resampled(clip: Clip, times: Array) -> Clip:
    """At times that are counted in frames."""
    before = np.minimum(times.astype(int), len(clip) - 2)
    share = times - before
    pelvis = clip.pelvis[before] + share[:, None] * (clip.pelvis[before + 1] - clip.pelvis[before])
    return Clip(mixed(clip.poses[before], clip.poses[before + 1], share), pelvis)


def yaws_of(rotations: Rotations) -> Array:
    """From the sideways axis, which stays level in a deep bow and when lying on the back."""
    return heading(on_floor(rotations[..., 0])) - RIGHT_ANGLE


def trunks_of(rig: Rig, posed: Posed) -> Trunk:
    """The controls that come nearest to these frames."""
    yaw, pitch, roll = _angles(posed.rotations[:, 0])
    twist, bend, _ = _angles(np.swapaxes(posed.rotations[:, 0], 1, 2) @ posed.rotations[:, CHEST])
    turn, nod, _ = _angles(np.swapaxes(posed.rotations[:, CHEST], 1, 2) @ posed.rotations[:, HEAD])
    foot_yaw, foot_pitch, _ = _angles(posed.rotations[:, ANKLES])
    yaw = np.unwrap(yaw)
    return replace(
        rig.standing(on_floor(posed.joints[:, 0]), yaw),
        pelvis=posed.joints[:, 0],
        pitch=pitch,
        roll=roll,
        bend=bend,
        twist=wrapped(twist),
        head=np.stack([wrapped(turn), nod], axis=1),
        ankles=posed.joints[:, ANKLES],
        foot_yaw=yaw[:, None] + wrapped(foot_yaw - yaw[:, None]),
        foot_pitch=foot_pitch,
    )


def footing(rig: Rig, frame: Posed) -> Trunk:
    """Standing at ease with the balls of the feet where they are in one frame."""
    trunk = trunks_of(rig, frame)
    ankles = on_floor(frame.joints[:, TOES] - rotated(about(Y, trunk.foot_yaw), rig.ball))
    upright = rig.standing(ankles.mean(axis=1) - facing(trunk.yaw) * rig.ankle_forward, trunk.yaw)
    spread = replace(upright, ankles=at_height(ankles, upright.ankles[..., 1]), foot_yaw=trunk.foot_yaw)
    return within_reach_of_feet(rig, spread)


def _angles(rotations: Rotations) -> tuple[Array, Array, Array]:
    """About Y, then X, then Z."""
    yaw = yaws_of(rotations)
    level = about(Y, -yaw) @ rotations
    return yaw, np.arctan2(-level[..., 1, 2], level[..., 2, 2]), np.arcsin(np.clip(level[..., 1, 0], -1, 1))
