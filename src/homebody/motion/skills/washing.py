"""At a tap: filling, washing, bathing and spitting."""

from dataclasses import replace

import numpy as np

from homebody.arrays import Point, Pose
from homebody.errors import UnservableError
from homebody.homes.objects import HomeObject
from homebody.homes.proximity import crosses, first_hits
from homebody.motion.approach import choose_stance, reach_with_both, take_up, walk_to
from homebody.motion.gait import foot_by_foot, within_reach_of_feet
from homebody.motion.grasps import slope_to
from homebody.motion.hands import SPREAD, Attitude
from homebody.motion.performance import Performance
from homebody.motion.rig import HEAD
from homebody.motion.skills.keyframes import Hand, Key, enact
from homebody.motion.skills.patches import patches_of
from homebody.motion.skills.resting import stand
from homebody.motion.stance import OVERLAP_COST, Reach, body_balls, places_near
from homebody.motion.timing import progress, swell
from homebody.motion.trunk import LEFT, RIGHT, SIGNS, Trunk
from homebody.motion.walking import travel_costs
from homebody.transforms import X, Y, Z, at_height, heading, moved, on_floor, rigid, unit, wrapped

RUB = np.array([0.025 * Z, 0.008 * X])
STREAM_HEIGHT_M = 1.2
"""Where hands meet the water of a shower."""
FROM_SPOUT_M = (0.36, 0.55)
"""The least and the most at which a bather stands from the spout."""
RIM_M = 0.8
"""No tub's rim is higher."""
SPITTING_LEANS = np.radians([35, 45, 55, 65, 75])

_LATHERING = Hand((0.05, -0.14, 0.165), (75, 15, 0), SPREAD, stroke=(0.03, 0, 0), circle=(0, 0.04, 0))
_FOREARM = Hand((0.02, -0.22, 0.33), (55, 15, 70), SPREAD)
_ALONG_IT = Hand((-0.11, -0.2, 0.25), (70, 10, 80), SPREAD, stroke=(0.05, 0.01, 0.04))
SOAPING = (
    Key(_LATHERING, replace(_LATHERING, at=(0.05, -0.3, 0.165), turn=(75, -15, 0)).opposed(), head=(0, 0.3), hold=1.4),
    Key(_ALONG_IT, _FOREARM, head=(-0.3, 0.4), hold=1.1, hertz=2.0),
    Key(_FOREARM, _ALONG_IT, head=(0.3, 0.4), hold=1.1, hertz=2.0),
)
WIPING_THE_MOUTH = Key(Hand((0.0, -0.01, 0.06), (60, 50, 70), frame="head", stroke=(0.03, 0, 0)), hold=0.6)


def fill(performance: Performance, vessel_id: str, tap_id: str) -> None:
    grasp = performance.grasp(vessel_id)
    rim = moved(grasp.offset, [0, grasp.thing.size[1], 0])
    reach = Reach(grasp.side, _stream(performance, tap_id, 0.03), grasp.attitude, rim)
    posture, hand = take_up(performance, choose_stance(performance, [reach]))
    performance.move({grasp.side: hand}, posture)
    performance.dwell(1.5)
    performance.relax()


def wash(performance: Performance, object_id: str, tap_id: str) -> None:
    """Hold a thing in the water, and rub it with the other hand if that is free."""
    grasp = performance.grasp(object_id)
    water, middle = _stream(performance, tap_id), moved(grasp.offset, [0, grasp.thing.size[1] / 2, 0])
    reach = Reach(grasp.side, water, replace(grasp.attitude, inward=15, up=-10), middle, square=True)
    posture, hand = take_up(performance, choose_stance(performance, [reach]))
    hands: dict[int, Pose | None] = {grasp.side: hand}
    for side in performance.free_hands:
        rubbing = Reach(side, water, Attitude(25, -10, 45), 0.05 * Z - SIGNS[side] * 0.05 * X, square=True)
        hands[side] = rubbing.hand_from(posture)
    performance.move(hands, posture)
    performance.dwell(2.4, {side: RUB * SIGNS[side] for side in hands}, 2.2)
    performance.relax()


def wash_hands(performance: Performance, tap_id: str) -> None:
    _rub_in_water(performance, tap_id, 2.5)
    performance.relax()


def wash_face(performance: Performance, tap_id: str) -> None:
    _rub_in_water(performance, tap_id, 1.0)
    _rub_head(performance, performance.at_ease.leaning(0.45), [0.045, 0.0, 0.15], Attitude(10, 75, -75))
    performance.relax()


def bathe(performance: Performance, tap_id: str) -> None:
    """Step into the shower or the tub, wash hands, face, hair, chest and arms, and step out."""
    _step_in(performance, performance.home.objects[tap_id])
    _rub_in_water(performance, tap_id, 1.2)
    _rub_head(performance, performance.at_ease.leaning(0.2), [0.045, 0.0, 0.15], Attitude(10, 75, -75))
    _rub_head(performance, performance.trunk, [0.1, 0.11, 0.04], Attitude(0, 110, 15))
    enact(performance, SOAPING)
    performance.relax()
    stand(performance)


def spit(performance: Performance, object_id: str) -> None:
    """Lean over, jerk the head forward with the mouth open, and wipe the lips."""
    thing, rig = performance.home.objects[object_id], performance.rig
    target = _stream(performance, object_id) if "spout" in thing.sites else patches_of(performance, object_id)[0].point
    places = places_near(performance.obstacles, target)
    rows, leans = np.repeat(places, len(SPITTING_LEANS), axis=0), np.tile(SPITTING_LEANS, len(places))
    yaws = heading(on_floor(target) - rows)
    figure = rig.figure(rig.standing(rows, yaws).leaning(leans, 0.05))
    mouths = moved(figure.frame(HEAD), rig.mouth)
    costs = travel_costs(performance, rows) + 8 * np.linalg.norm(on_floor(mouths - target), axis=1)
    costs += OVERLAP_COST * performance.obstacles.overlap(*body_balls(figure)) + 0.5 * leans
    costs[crosses(figure.joints[:, 0], target + 0.1 * Y, performance.home.walls.triangles)] = np.inf
    if not np.isfinite(costs).any():
        raise UnservableError(f"there is no room to lean over {object_id}")
    best = int(costs.argmin())
    walk_to(performance, rows[best], float(yaws[best]))
    lean, bracing = float(leans[best]), Hand((0.24, -0.3, 0.1), (10, -20, 40))
    jerk = [
        Key(bracing, bracing, lean - 0.12, 0.05, head=(0, -0.2)),
        Key(bracing, bracing, lean, 0.05, head=(0, 0.1), seconds=0.2, hold=0.4),
    ]
    enact(performance, jerk)
    performance.mouth(0.25 * swell(progress(0.6), 0.3))
    enact(performance, [Key(bracing, bracing, 0.1), WIPING_THE_MOUTH])
    performance.relax()


def _step_in(performance: Performance, tap: HomeObject) -> None:
    """Over the rim, a foot at a time, to face the spout."""
    home, spout = performance.home, on_floor(_stream(performance, tap.id))
    inward = on_floor(tap.centre) - spout
    away = unit(inward) if np.linalg.norm(inward) > 0.1 else on_floor(tap.pose[:3, 2])
    place = spout + away * np.clip(np.linalg.norm(inward), *FROM_SPOUT_M)
    places = home.grid.places()
    costs = np.linalg.norm(places - place, axis=1) + 0.05 * travel_costs(performance, places)
    costs += crosses(at_height(places, 1), at_height(place, 1), home.walls.triangles)
    outside = places[costs.argmin()]
    way = np.linspace(outside, place, 20)
    heights = RIM_M * (1 - np.minimum(first_hits(at_height(way, RIM_M), at_height(way, 0), tap.triangles()), 1))
    facing_spout = float(heading(-away))
    walk_to(performance, outside, float(heading(place - outside)) if heights.max() > 0.05 else facing_spout)

    start = performance.trunk
    inside = performance.rig.standing(place[None], start.yaw + wrapped(facing_spout - start.yaw))
    inside = inside.shifted(heights[-1] * Y)
    seconds = 1.6 + 3 * heights.max()
    trunks = foot_by_foot(start, inside, np.append(0, progress(seconds)), heights.max() + 0.06)
    raised = trunks.ankles[..., 1] - heights[-1] - performance.rig.ankle_height
    trunks = replace(trunks, foot_pitch=trunks.foot_pitch + np.clip(2.5 * raised, 0, 0.9))
    trunks = within_reach_of_feet(performance.rig, trunks)
    performance.settle(trunks, trunks)


def _rub_in_water(performance: Performance, tap_id: str, seconds: float) -> None:
    water = _stream(performance, tap_id)
    tips = {side: 0.04 * Z - SIGNS[side] * 0.02 * X for side in (LEFT, RIGHT)}
    reach_with_both(performance, water, Attitude(12, slope_to(water[1]), 0), tips)
    performance.dwell(seconds, {side: RUB * SIGNS[side] for side in tips}, 2.2)


def _rub_head(performance: Performance, posture: Trunk, offset: list[float], attitude: Attitude) -> None:
    head = performance.rig.figure(posture).frame(HEAD)[0]
    hands = {
        side: head @ rigid(attitude.rotation(side), np.multiply(offset, [SIGNS[side], 1, 1])) for side in (LEFT, RIGHT)
    }
    performance.move(hands, posture, fingers=dict.fromkeys(hands, SPREAD))
    performance.dwell(1.5, dict.fromkeys(hands, np.array([0.02 * Y, 0.005 * Z])), 2.0)


def _stream(performance: Performance, tap_id: str, below: float = 0.07) -> Point:
    tap = performance.home.objects[tap_id]
    if "spout" not in tap.sites:
        raise UnservableError(f"{tap_id} has no spout")
    spout = moved(tap.pose, tap.sites["spout"])
    return np.array([spout[0], min(spout[1] - below, STREAM_HEIGHT_M), spout[2]])
