"""Playing a scene as part of one continuous motion."""

from dataclasses import replace

import numpy as np

from homebody.body.posing import kinematics
from homebody.errors import UnservableError
from homebody.motion.alignment.faults import flaw_in
from homebody.motion.alignment.postures import footing, frames_of, trunks_of
from homebody.motion.alignment.scenes import Scene
from homebody.motion.approach import walk_to
from homebody.motion.blending import Blender, bridge
from homebody.motion.clip import FPS, Clip
from homebody.motion.gait import FOOT_LIFT_M, foot_by_foot
from homebody.motion.hands import RELAXED
from homebody.motion.performance import Performance
from homebody.motion.timing import eased, progress
from homebody.motion.trunk import Trunk, chained

SAME_FOOTING_M, SAME_FOOT_YAW = 0.02, np.radians(12)
FOOTWORK_S, LEAST_BRIDGE_S, BRIDGE_S_PER_M = 0.6, 0.25, 0.7


def play(performance: Performance, scene: Scene, blender: Blender) -> None:
    """Walk to the scene, step into its footprints, bridge in, play it, and bridge out to a posture of the rig's."""
    rig, clip, excerpt = performance.rig, scene.clip, scene.fit.excerpt
    posed = kinematics(rig.body, clip.poses, clip.pelvis)
    start = footing(rig, posed[0])
    walk_to(performance, start.place, float(start.yaw[0]))
    _step_to(performance, start)
    standing, joined_at = performance.trunk, performance.frames
    performance.recite(_bridged(performance, performance.still(), clip, blender))
    _recite(performance, scene)

    if excerpt.kind in ("sit", "lie"):
        way_down = trunks_of(rig, posed).turned_near(float(standing.yaw[0]))
        way_down = replace(way_down, seated=eased(excerpt.nearness) * (excerpt.kind == "sit"))
        end, way_down = way_down[-1:], _from(standing, way_down)
    else:
        end, way_down = footing(rig, posed[-1]).turned_near(float(standing.yaw[0])), None
    performance.recite(_bridged(performance, clip, at_ease := performance.still(end), blender))
    performance.recite(at_ease, end)
    performance.stage = replace(performance.stage, way_down=way_down)
    if way_down is None:
        _step_to(performance, rig.standing(end.place[None], end.yaw))
    if fault := flaw_in(performance, frames_of(performance.clip(), slice(joined_at, None)), jumps=excerpt.jumps):
        raise UnservableError(f"{excerpt.take.name}: with its joins, {fault}")


def _recite(performance: Performance, scene: Scene) -> None:
    """Up to the key frame, and then from it with a prop taken or let go."""
    cut = scene.fit.excerpt.key + 1
    if not (grasp := scene.taken or scene.released):
        performance.recite(scene.clip)
        return
    side, before, after = grasp.side, slice(cut), slice(cut, None)
    offsets = scene.offsets[side]
    performance.recite(frames_of(scene.clip, before), offsets={side: offsets[before]} if scene.released else None)
    if scene.taken:
        performance.attach(grasp, offsets[cut - 1])
    else:
        performance.release(grasp)
        fingers = performance.stage.fingers.copy()
        fingers[side] = RELAXED
        performance.stage = replace(performance.stage, fingers=fingers)
    performance.recite(frames_of(scene.clip, after), offsets={side: offsets[after]} if scene.taken else None)


def _from(standing: Trunk, way_down: Trunk) -> Trunk:
    """With a beginning at ease, so that getting up, which is the same backwards, ends at ease."""
    return chained([standing.towards(way_down[:1], eased(np.append(0, progress(2 * LEAST_BRIDGE_S)))), way_down[1:]])


def _step_to(performance: Performance, end: Trunk) -> None:
    """A bridge between different footings would slide, so the feet go first."""
    start = performance.trunk
    end = end.turned_near(float(start.yaw[0]))
    stride = float(np.linalg.norm(end.ankles - start.ankles, axis=-1).max())
    if stride > SAME_FOOTING_M or np.abs(end.foot_yaw - start.foot_yaw).max() > SAME_FOOT_YAW:
        lift = FOOT_LIFT_M * min(0.4 + stride / 0.15, 1)
        performance.settle(foot_by_foot(start, end, progress(FOOTWORK_S + 1.5 * stride), lift))


def _bridged(performance: Performance, before: Clip, after: Clip, blender: Blender) -> Clip:
    """The frames in between: more of them for postures that are farther apart."""
    body = performance.rig.body
    ends = [frames_of(before, slice(-1, None)), frames_of(after, slice(1))]
    first, last = (kinematics(body, end.poses, end.pelvis).joints for end in ends)
    seconds = LEAST_BRIDGE_S + BRIDGE_S_PER_M * np.linalg.norm(last - first, axis=-1).max()
    return bridge(frames_of(before, slice(None)), frames_of(after, slice(None)), round(seconds * FPS), body, blender)
