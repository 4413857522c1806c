"""Keeping arms out of a trunk that is broader than the actor's."""

import numpy as np
from jaxtyping import Float

from homebody.arrays import Array, Points
from homebody.body.model import Body
from homebody.body.posing import Posed
from homebody.body.skeleton import SIDES, joint
from homebody.motion.capture.adjusting import ARMS, TRUNK, envelope, pose, smoothed, transposed, turned
from homebody.motion.clip import Clip
from homebody.motion.rig import HIPS
from homebody.transforms import Y, from_axis_angle, rotated, unit

SLICE_M = 0.02
ARM_RADII_M = np.array([0.025, 0.025, 0.02, 0.015])
"""At the elbow, the middle of the forearm, the wrist and the knuckles, less what flesh gives."""
LARGEST_TURN = np.radians(12)
ROUNDS, FRAMES = 2, 3


def arms_clear(clip: Clip, body: Body) -> Clip:
    """Each arm swings from the shoulder, just enough and smoothly, wherever it would be in the trunk."""
    for _ in range(ROUNDS):
        posed, turns = pose(body, clip), {}
        for side, (shoulder, *_) in enumerate(ARMS):
            points = _arm_points(posed, side)
            pushes = _pushes(points, posed, body)
            levers = points - posed.joints[:, shoulder, None]
            swings = np.cross(levers, pushes) / np.sum(levers**2, axis=-1, keepdims=True)
            needed = swings[np.arange(len(clip)), np.linalg.norm(swings, axis=-1).argmax(axis=1)]
            if needed.any():
                angles = np.minimum(envelope(np.linalg.norm(needed, axis=-1), FRAMES), LARGEST_TURN)
                swing = from_axis_angle(unit(smoothed(needed, 2 * FRAMES)) * angles[:, None])
                turns[shoulder] = swing @ posed.rotations[:, shoulder]
        clip = turned(clip, posed, turns)
    return clip


def _arm_points(posed: Posed, side: int) -> Float[Array, "frames 4 3"]:
    elbow, wrist, knuckle = (posed.joints[:, one] for one in (*ARMS[side][1:], joint(f"{SIDES[side]}_middle1")))
    return np.stack([elbow, (elbow + wrist) / 2, wrist, knuckle], axis=1)


def _slices(body: Body) -> tuple[Array, Points, Points]:
    """The trunk at rest as a stack of ellipses: their heights, middles and half sizes."""
    vertices = body.rest_vertices[np.isin(body.weights.argmax(axis=1), TRUNK + HIPS)]
    heights = np.linspace(body.rest_joints[HIPS[0], 1] - 0.1, body.rest_joints[TRUNK[-1], 1] + 0.05, 12)
    layers = [vertices[np.abs(vertices[:, 1] - height) < SLICE_M] for height in heights]
    low, high = (np.array([end(layer, axis=0) for layer in layers]) for end in (np.min, np.max))
    return heights, (low + high) / 2, (high - low) / 2


def _pushes(points: Float[Array, "frames 4 3"], posed: Posed, body: Body) -> Float[Array, "frames 4 3"]:
    """The move that takes each point out of the trunk. Each is judged against the nearest joint of the spine."""
    heights, middles, halves = _slices(body)
    away = points[:, :, None] - posed.joints[:, None, TRUNK]
    nearest, frames = np.linalg.norm(away, axis=-1).argmin(axis=-1), np.arange(len(points))[:, None]
    joints = np.take(TRUNK, nearest)
    turns = posed.rotations[frames, joints]
    at_rest = rotated(transposed(turns), points - posed.joints[frames, joints]) + body.rest_joints[joints]
    layer = np.abs(at_rest[..., 1, None] - heights).argmin(axis=-1)
    out = (at_rest - middles[layer]) * (1 - Y)
    share = np.linalg.norm(out / (halves[layer] + ARM_RADII_M[:, None]), axis=-1)
    inside = (share < 1) & (np.abs(at_rest[..., 1] - heights[layer]) < 2 * SLICE_M)
    return rotated(
        turns, unit(out) * (inside * (1 / np.maximum(share, 0.1) - 1) * np.linalg.norm(out, axis=-1))[..., None]
    )
