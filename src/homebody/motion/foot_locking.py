"""Bending the legs of a blended motion so that a foot either stays put or is lifted across."""

import numpy as np
from jaxtyping import Float
from scipy import ndimage

from homebody.arrays import Array, Points, Rotations
from homebody.body.model import Body
from homebody.body.posing import Posed, kinematics
from homebody.motion.clip import FPS, Clip
from homebody.motion.footfalls import LOW_M, Feet, Planted, plan_footfalls, runs
from homebody.motion.limbs import LONGEST, arc, middle_joint
from homebody.motion.rig import ANKLES, HIPS, KNEES, TOES
from homebody.motion.timing import eased, swell
from homebody.transforms import Y, about, at_height, on_floor, rotated, to_axis_angle, unit

LIFT_M, FULL_STEP_M = 0.065, 0.08
"""A step of at least this length clears the floor by that much."""
DEEPEST_SINK_M = 0.15
FARTHEST_SHIFT = 0.6
"""As a share of the way from hip to ankle. A folded leg would flip over if its foot were moved past the hip."""
ON_FEET_M = (0.18, 0.32)
"""Locking fades out between these heights of the pelvis: someone who sits or lies on the floor does not step."""


def lock_feet(motion: Clip, body: Body) -> Clip:
    """The frames between the motion's first two and last two, which are given and tell how the feet move there."""
    whole = kinematics(body, motion.poses, motion.pelvis)
    posed, moves = whole[1:-1], np.linalg.norm(np.diff(on_floor(whole.joints[:, TOES]), axis=0), axis=-1) * FPS
    # Turns about the vertical are added up, because a foot that points down or lies on its side has no heading.
    soles = whole.rotations[:, ANKLES]
    yaws = np.cumsum(to_axis_angle(soles[1:-1] @ np.swapaxes(soles[:-2], -1, -2))[..., 1], axis=0)
    speeds = np.concatenate([moves[:1], (moves[1:-2] + moves[2:-1]) / 2, moves[-1:]])
    feet = Feet(on_floor(posed.joints[:, TOES]), yaws, _clearances(posed, body), speeds)
    planted = plan_footfalls(feet)
    places, held_yaws = feet.held(planted)

    upright = eased(posed.joints[:, :1, 1], *ON_FEET_M)
    swivels = upright * (held_yaws - yaws)
    shifts = at_height(places - feet.places, _heights(feet, planted, places) - feet.clearances)
    spans = np.linalg.norm(posed.joints[:, ANKLES] - posed.joints[:, HIPS], axis=-1, keepdims=True)
    shifts = unit(shifts) * np.minimum(np.linalg.norm(shifts, axis=-1, keepdims=True), FARTHEST_SHIFT * spans)
    balls, turns = posed.joints[:, TOES] + upright[..., None] * shifts, about(Y, swivels)
    ankles = balls + rotated(turns, posed.joints[:, ANKLES] - posed.joints[:, TOES])
    sink = _sink(posed, ankles)[:, None] * Y
    thighs, shins = _legs(posed, ankles + sink[:, None], about(Y, swivels / 2))
    poses, parent = np.array(motion.poses[1:-1], float), posed.rotations[:, :1]
    for joints, rotations in ((HIPS, thighs), (KNEES, shins), (ANKLES, turns @ posed.rotations[:, ANKLES])):
        poses[:, joints], parent = to_axis_angle(np.swapaxes(parent, -1, -2) @ rotations), rotations
    return Clip(poses[1:-1], (motion.pelvis[1:-1] - sink)[1:-1])


def _clearances(posed: Posed, body: Body) -> Float[Array, "rows 2"]:
    """The height of the sole under the ankle or under the ball of the foot, whichever is lower."""
    sole = body.rest_vertices[:, 1].min()
    heels = (body.rest_joints[ANKLES, 1] - sole) * posed.rotations[:, ANKLES, 1, 1].clip(0.5)
    balls = body.rest_joints[TOES, 1] - sole
    return np.asarray(np.minimum(posed.joints[:, ANKLES, 1] - heels, posed.joints[:, TOES, 1] - balls))


def _heights(feet: Feet, planted: Planted, places: Array) -> Float[Array, "rows 2"]:
    """Clearances that are on the floor while a foot stands, and at least an arch while it swings."""
    rows, heights = np.arange(len(planted)), np.empty(planted.shape)
    for side, (own, stands) in enumerate(zip(feet.clearances.T, planted.T, strict=True)):
        at_ends = own[[0, -1]]
        level = np.interp(rows, rows[[0, -1]], np.where(stands[[0, -1]], at_ends.clip(max=LOW_M), at_ends.clip(max=0)))
        fixed = stands | (rows == 0) | (rows == rows[-1])
        height = own + np.interp(rows, rows[fixed], np.where(stands, level - own, 0)[fixed])
        for first, last in runs(~fixed):
            swing = slice(first - 1, last + 2)
            size = min(np.linalg.norm(places[last + 1, side] - places[first - 1, side]) / FULL_STEP_M, 1.0)
            arch = np.abs(np.sin(np.linspace(0, np.pi, last - first + 3))) ** 0.6
            height[swing] = np.maximum(height[swing], level[swing] + LIFT_M * max(size, 0.3) * arch)
        heights[:, side] = height
    return heights


def _bones(posed: Posed) -> tuple[Points, Points, Array]:
    """The thighs, the shins, and the farthest that the legs reach."""
    thighs, shins = posed.joints[:, KNEES] - posed.joints[:, HIPS], posed.joints[:, ANKLES] - posed.joints[:, KNEES]
    straight = np.linalg.norm(thighs, axis=-1) + np.linalg.norm(shins, axis=-1)
    return thighs, shins, np.maximum(LONGEST * straight, np.linalg.norm(thighs + shins, axis=-1))


def _sink(posed: Posed, ankles: Points) -> Float[Array, " rows"]:
    """How far the hips must come down for the legs to reach, smoothly and from nothing at the ends."""
    spans = posed.joints[:, HIPS] - ankles
    highest = np.sqrt(np.maximum(_bones(posed)[2] ** 2 - np.sum(on_floor(spans) ** 2, axis=-1), 0))
    excess = np.clip((spans[..., 1] - highest).max(axis=1), 0, DEEPEST_SINK_M)
    spread = ndimage.gaussian_filter1d(ndimage.maximum_filter1d(excess, 5), 1.5, mode="nearest")
    return np.asarray(np.maximum(excess, spread * swell(np.linspace(0, 1, len(excess)), 0.25)))


def _legs(posed: Posed, ankles: Points, swivels: Rotations) -> tuple[Rotations, Rotations]:
    """The least change to thighs and shins that puts the ankles there.

    `Limb.solve` would also undo a captured leg's twist, and so jump at the ends of the gap.
    """
    thighs, shins, reach = _bones(posed)
    upper, lower = np.linalg.norm(thighs, axis=-1), np.linalg.norm(shins, axis=-1)
    spans = ankles - posed.joints[:, HIPS]
    axis, distance = unit(spans), np.clip(np.linalg.norm(spans, axis=-1), np.abs(upper - lower) + 0.01, reach)
    swung = arc(rotated(swivels, thighs + shins), axis) @ swivels
    thighs, shins = rotated(swung, thighs), rotated(swung, shins)
    along, out = middle_joint(distance, upper, lower)
    bend = thighs - np.sum(thighs * axis, axis=-1, keepdims=True) * axis
    # A knee that is nearly straight points nowhere, so further bending goes the way that its hinge allows.
    forward = unit(np.cross(axis, (swung @ posed.rotations[:, HIPS])[..., 0]))
    bend += 3 * np.maximum(out - np.linalg.norm(bend, axis=-1), 0)[..., None] * forward
    knees = along[..., None] * axis + out[..., None] * unit(bend)
    return (
        arc(thighs, knees) @ swung @ posed.rotations[:, HIPS],
        arc(shins, distance[..., None] * axis - knees) @ swung @ posed.rotations[:, KNEES],
    )
