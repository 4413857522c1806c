"""A fit as it will be played: in the home, corrected, with what the hands do to props."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace

import numpy as np

from homebody.arrays import Array, Pose, Poses
from homebody.motion.alignment.corrections import figure_of, with_hands_at, with_head_on, with_hips_lifted
from homebody.motion.alignment.fitting import SEAT_LIFT_M, Fit
from homebody.motion.alignment.postures import placed, yaws_of
from homebody.motion.clip import Clip
from homebody.motion.grasps import Grasp, fitted, grasp_of
from homebody.motion.hands import FINGER_JOINTS, POINTING, RELAXED, SPREAD, finger_poses_of
from homebody.motion.performance import Performance
from homebody.motion.rig import SHOULDERS, Figure
from homebody.motion.timing import between, eased
from homebody.transforms import Y, about, inverse, on_floor, rigid

SINKING_M = 0.01
"""Into a seat."""


@dataclass(frozen=True, eq=False)
class Scene:
    fit: Fit
    clip: Clip
    shortfall_m: float = 0.0
    """From the corrected hand to where it should be."""
    taken: Grasp | None = None
    released: Grasp | None = None
    """Either happens in the key frame."""
    offsets: Mapping[int, Poses] = field(default_factory=dict)
    """Of that prop in its hand, in each frame."""


def scene_of(performance: Performance, fit: Fit, skill: str) -> Scene:
    rig, excerpt = performance.rig, fit.excerpt
    clip, shares = placed(excerpt.clip, fit.pose), eased(excerpt.nearness)
    if excerpt.kind in ("sit", "lie"):
        clip = with_hips_lifted(rig, clip, shares * (fit.lift - SINKING_M))
        if excerpt.kind == "lie" and fit.target.thing:
            clip = with_head_on(rig, clip, fit.target.thing.triangles(), shares)
    elif excerpt.side is not None and fit.lift < 0 and excerpt.height < rig.standing_height:
        clip = with_hips_lifted(rig, clip, shares * max(fit.lift, -SEAT_LIFT_M))
    figure = figure_of(rig, clip)
    hands = {side: (_carried(performance, figure, side), np.ones(len(clip))) for side in performance.stage.grasps}
    if excerpt.side is None:
        return Scene(fit, with_hands_at(rig, clip, hands))
    return _reaching(performance, Scene(fit, clip), skill, figure, hands)


def _reaching(
    performance: Performance, scene: Scene, skill: str, figure: Figure, hands: dict[int, tuple[Poses, Array]]
) -> Scene:
    rig, excerpt, target = performance.rig, scene.fit.excerpt, scene.fit.target
    side, key, nearness = excerpt.side, excerpt.key, excerpt.nearness
    assert side is not None
    goal = target.hand(performance, on_floor(figure.joints[[key], 0]), yaws_of(figure.rotations[[key], 0]))
    captured, shares = rig.hands(figure)[:, side], eased(nearness)
    path = between(captured, goal, shares)
    path[:, :3, 3] = captured[:, :3, 3] + np.outer(shares, goal[:3, 3] - captured[key, :3, 3])
    weights, frames = eased(nearness, 0, 0.6), np.arange(len(path))
    curls = RELAXED + np.outer(eased(nearness, 0.3, 0.8), (POINTING if skill == "press" else SPREAD) - RELAXED)

    if excerpt.kind == "grasp":
        if target.thing:
            grasp, holding, carrier = grasp_of(target.thing, side), frames > key, copy(performance)
            carrier.attach(grasp, grasp.offset)
            usual, resting = grasp.offset, inverse(goal) @ performance.pose(grasp.thing)
            scene = replace(scene, taken=grasp)
        else:
            assert target.reach
            grasp, holding, carrier = performance.stage.grasps[side], frames <= key, performance
            usual, resting = performance.stage.offsets[side], inverse(grasp.hand(height=target.reach.point[1]))
            scene = replace(scene, released=grasp)
        carried = _carried(carrier, figure, side)
        level = between(carried, goal, shares)
        level[:, :3, 3] = between(carried, path, weights)[:, :3, 3]
        path[holding], weights[holding] = level[holding], 1
        curls += eased(nearness, 0.92, 1)[:, None] * (fitted(rig, grasp, usual if target.thing else resting) - curls)
        scene = replace(scene, offsets={side: inverse(between(inverse(usual), inverse(resting), shares))})

    clip = with_hands_at(rig, scene.clip, {**hands, side: (path, weights)})
    clip.poses[:, FINGER_JOINTS[side]] = finger_poses_of(side, curls)
    reached: Pose = rig.hands(figure_of(rig, clip))[key, side]
    return replace(scene, clip=clip, shortfall_m=float(np.linalg.norm(reached[:3, 3] - goal[:3, 3])))


def _carried(performance: Performance, figure: Figure, side: int) -> Poses:
    """A hand that holds something keeps its place below the shoulder, level, and high enough to clear the floor."""

    def shoulders(of: Figure) -> Poses:
        return rigid(about(Y, yaws_of(of.rotations[:, 0])), of.joints[:, SHOULDERS[side]])

    at_ease = figure_of(performance.rig, performance.still(performance.trunk))
    hands = shoulders(figure) @ inverse(shoulders(at_ease)) @ performance.rig.hands(at_ease)[:, side]
    held = performance.stage.grasps[side].thing.mesh.placed(hands[0] @ performance.stage.offsets[side])
    hands[:, 1, 3] = np.maximum(hands[:, 1, 3], hands[0, 1, 3] - held.bounds[0, 1])
    return np.asarray(hands)
