"""Work on an object with a thing in the hand, or with bare hands: pouring, cutting, cooking, typing."""

from dataclasses import dataclass, replace

import numpy as np

from homebody.arrays import Array, Point, Pose
from homebody.homes.proximity import closest, first_hits
from homebody.motion.approach import choose_stance, make_room, reach_with_both, take_up
from homebody.motion.grasps import Grasp
from homebody.motion.hands import Attitude
from homebody.motion.performance import Performance
from homebody.motion.rig import SHOULDERS
from homebody.motion.setting_down import spread_out
from homebody.motion.skills.handling import nearest_part
from homebody.motion.skills.keyframes import Hand, Key, make_room_for, posed
from homebody.motion.skills.patches import patches_of
from homebody.motion.stance import Reach
from homebody.motion.trunk import LEFT, RIGHT, SIGNS, Trunk
from homebody.transforms import X, Y, Z, about, moved, rigid, rotated

POURING_GAP_M, CRAMPED_M = 0.025, 0.33
SHOWN_AT = np.array([0.04, -0.3, 0.32])
"""Where one hand holds a thing for the other to work on."""


@dataclass(frozen=True, eq=False)
class Work:
    """A tool's strokes on the top of its target."""

    attitude: Attitude
    strokes: Array
    hertz: float
    seconds: float = 2.2
    lift: float = 0.0
    """How far over the target the middle of a stroke is."""


CUT = Work(Attitude(inward=12, up=-5, over=88), np.array([0.02 * Y + 0.025 * Z, 0.008 * Y]), 2.0)
STIR = Work(Attitude(up=-35, over=125), np.array([0.02 * X, 0.02 * Z]), 1.8)
WRITE = Work(Attitude(inward=10, up=-20, over=112), np.array([0.012 * X, 0.005 * Z]), 3.0, 3.0)
CHOP = Work(CUT.attitude, np.array([0.05 * Y, 0.004 * X]), 3.0, lift=0.045)
DRAW = Work(WRITE.attitude, np.array([0.05 * X, 0.04 * Z]), 0.9, 3.0)
SPREAD_ON = Work(Attitude(inward=15, up=-12, over=70), np.array([0.035 * X, 0.01 * Z]), 1.4)
THREAD_DRAWN = Key(Hand((0.3, 0.08, 0.38), (-10, 35, -30)))


def use_tool(work: Work, performance: Performance, tool_id: str, target_id: str) -> None:
    grasp = from_above(performance.grasp(tool_id))
    top, square = top_of(performance, target_id), bool(performance.free_hands)
    reach = Reach(grasp.side, top + work.lift * Y, work.attitude, leading_part(grasp, work.attitude), square)
    posture, hand = approach_with(performance, [reach], target_id)
    hands = {grasp.side: hand, **_steadying(performance, target_id, top, posture)}
    performance.move(hands, posture, offsets={grasp.side: grasp.offset})
    performance.dwell(work.seconds, {grasp.side: work.strokes}, work.hertz)
    performance.relax({grasp.side: performance.grasp(tool_id).offset})


def from_above(grasp: Grasp) -> Grasp:
    """The grasp for pressing a thing down, where it is carried on the palm."""
    return grasp.lifting or grasp


def pour(performance: Performance, source_id: str, target_id: str) -> None:
    grasp, target = performance.grasp(source_id), performance.home.objects[target_id]
    mouth = top_of(performance, target_id)
    if target.support:
        mouth = moved(performance.pose(target), [0, target.size[1], 0])
    tipped = replace(grasp.attitude, inward=10, over=grasp.attitude.over + (88 if grasp.attitude.over == 0 else 45))
    reach = Reach(grasp.side, mouth + POURING_GAP_M * Y, tipped, grasp.tip_in_hand)
    posture, hand = approach_with(performance, [reach], target_id)
    poised = replace(reach, point=mouth + 3 * POURING_GAP_M * Y, attitude=replace(tipped, over=tipped.over - 45))
    ready = poised.hand_from(posture)
    performance.move({grasp.side: ready}, posture)
    performance.move({grasp.side: hand}, seconds=0.6)
    performance.dwell(1.2)
    performance.move({grasp.side: ready}, seconds=0.5)
    performance.relax()


def cook(performance: Performance, pan_id: str, stove_id: str) -> None:
    """Shuffle the pan on the hob, and toss what is in it."""
    grasp = performance.grasp(pan_id)
    attitude = replace(grasp.attitude, inward=10)
    reaches = [
        Reach(grasp.side, patch.point + 0.01 * Y, attitude, leading_part(grasp, attitude))
        for patch in patches_of(performance, stove_id)
    ]
    posture, hand = approach_with(performance, reaches, stove_id)
    tossed = rigid(np.eye(3), 0.1 * Y) @ hand
    tossed[:3, :3] = about(about(Y, posture.yaw[0]) @ X, -0.4) @ hand[:3, :3]
    performance.move({grasp.side: tossed}, posture)
    for _ in range(2):
        performance.move({grasp.side: hand}, seconds=0.35)
        performance.dwell(1.2, {grasp.side: np.array([0.04 * Z, 0.012 * X])}, 2.4)
        performance.move({grasp.side: tossed}, seconds=0.22)
    performance.relax()


def sew(performance: Performance, needle_id: str, cloth_id: str) -> None:
    """Dip the needle in the cloth that the other hand holds, and draw the thread out to arm's length."""
    grasp = performance.grasp(needle_id)
    make_room_for(performance, [THREAD_DRAWN], grasp)
    stitch = Reach(grasp.side, top_of(performance, cloth_id), WRITE.attitude, leading_part(grasp, WRITE.attitude))
    posture, hand = approach_with(performance, [stitch], cloth_id)
    drawn = posed(performance, THREAD_DRAWN, grasp)[2][grasp.side]
    for _ in range(3):
        performance.move({grasp.side: hand}, posture)
        performance.dwell(0.4, {grasp.side: np.array([0.008 * Y, 0.008 * X])}, 2.5)
        performance.move({grasp.side: drawn}, seconds=0.6)
    performance.relax()


def type_on(performance: Performance, object_id: str) -> None:
    thing = performance.home.objects[object_id]
    keys = (
        moved(performance.pose(thing), thing.sites["keys"]) if "keys" in thing.sites else top_of(performance, object_id)
    )
    tips = {side: 0.075 * Z - SIGNS[side] * np.array([0.035, -0.06 * SIGNS[side], 0]) for side in (LEFT, RIGHT)}
    reach_with_both(performance, keys, Attitude(10, -3, 85), tips)
    performance.dwell(3.0, {side: np.array([0.008 * Y * SIGNS[side], 0.012 * X]) for side in tips}, 3.0)
    performance.relax()


def _steadying(performance: Performance, target_id: str, top: Point, posture: Trunk) -> dict[int, Pose]:
    """The free hand at the side of the thing that is worked on, if it reaches there."""
    rig, width = performance.rig, performance.home.objects[target_id].size[::2].min()
    hands = {}
    for side in performance.free_hands:
        point = top + rotated(about(Y, posture.yaw[0]), [SIGNS[side] * (width / 2 + 0.04), 0.03, -0.04])
        joints = rig.figure(posture).joints[0]
        outward, _, ahead = rotated(about(Y, -posture.yaw[0]), point - joints[0]) * [SIGNS[side], 1, 1]
        before_the_belly = outward > 0 and ahead > CRAMPED_M
        if before_the_belly and np.linalg.norm(point - joints[SHOULDERS[side]]) < rig.arm.length + 0.1:
            hands[side] = rigid(Attitude(50, -15, 70).rotation(side, posture.yaw[0]), point)
    return hands


def top_of(performance: Performance, target_id: str) -> Point:
    """The highest surface over an object's middle. If the other hand has the object, it first holds it out."""
    target = performance.home.objects[target_id]
    if holding := performance.grasp_on(target_id):
        make_room(performance)
        rotation = holding.attitude.rotation(holding.side, performance.trunk.yaw[0] - SIGNS[holding.side] * 0.4)
        lifted = SHOWN_AT + 0.1 * Y * (not performance.standing)
        position = performance.ahead(lifted, holding.side) - rotated(rotation, holding.offset[:3, 3]) - 0.05 * Y
        performance.move({holding.side: rigid(rotation, position)})
    elif target.support is None:
        tops = np.array([spot.point for spot in target.spots if not spot.inside])
        return spread_out(performance, tops)[0] if len(tops) else nearest_part(performance, target_id)
    above, base = moved(performance.pose(target), [[0, target.size[1] + 0.01, 0], [0, 0, 0]])
    triangles = performance.triangles(target)
    depth = min(float(first_hits(above, base, triangles)), 0.05 / (target.size[1] + 0.01), 1.0)
    point = above + depth * (base - above)
    return point if target.size[1] > 0.05 else closest(point, triangles)


def approach_with(performance: Performance, reaches: list[Reach], target_id: str) -> tuple[Trunk, Pose]:
    """The posture and hand for one of the reaches, with no step taken if the target is in the other hand."""
    if performance.grasp_on(target_id):
        trunk = performance.trunk
        return performance.looking(trunk, reaches[0].point), reaches[0].hand_from(trunk)
    return take_up(performance, choose_stance(performance, reaches))


def leading_part(grasp: Grasp, attitude: Attitude, direction: Point = -Y) -> Point:
    """In the hand's frame, the part of a held thing that leads in a direction when the hand is so turned."""
    vertices = moved(grasp.offset, grasp.thing.mesh.vertices)
    leads = rotated(attitude.rotation(grasp.side), vertices) @ direction
    return np.asarray(vertices[leads > leads.max() - 0.004].mean(axis=0))
