"""Other ways to get about: on all fours, up onto furniture, and away from something."""

from dataclasses import replace

import numpy as np
import shapely

from homebody.arrays import Array, Place, Poses
from homebody.errors import UnservableError
from homebody.homes.objects import Seat
from homebody.homes.proximity import crosses, distances
from homebody.motion.approach import walk_to
from homebody.motion.hands import SPREAD, Attitude
from homebody.motion.performance import Performance
from homebody.motion.rig import SHOULDERS
from homebody.motion.skills.footwork import stepped, tilted, with_foot
from homebody.motion.skills.keyframes import Hand, Key, enact
from homebody.motion.skills.moving import destination
from homebody.motion.skills.room import footing
from homebody.motion.stance import OVERLAP_COST, body_balls, places_near
from homebody.motion.timing import eased, progress, swell
from homebody.motion.trunk import LEFT, RIGHT, Trunk, chained
from homebody.motion.walking import route_to, travel_costs
from homebody.transforms import Y, at_height, facing, heading, on_floor, rigid, wrapped

CYCLE_M, CYCLE_S, MOST_CYCLES = 0.34, 1.0, 8
"""In a cycle each hand and each knee moves once."""
BODY_LENGTH_M, LANE_RADIUS_M, OFF_ROUTE_M = 1.4, 0.24, 1.0
KNEE_RADIUS_M, TUCKED_TOES, LEVEL_BACK = 0.06, 1.05, 1.45
STARTS_TRIED = 150
NEAREST_STEP_M, FARTHEST_STEP_M = 0.42, 0.8
AWAY_M, INTO_THE_NEXT_ROOM_M = 1.3, 0.6

_BALANCING = Hand((0.34, -0.25, 0.26), (-10, -10, 70), SPREAD)


def crawl(performance: Performance, target: str) -> None:
    """On hands and knees along the longest straight stretch of the way, and on foot for the rest."""
    place, yaw = destination(performance, target)
    start, bearing, cycles = _lane(performance, place)
    walk_to(performance, start, bearing)
    upright, ahead = performance.trunk, footing(performance)[:3, 2]
    squat, kneeling = _squatting(performance, upright), _on_all_fours(performance, upright)
    performance.move({}, squat, seconds=0.9)
    hands = _planted(performance, kneeling)
    performance.move(dict(hands), kneeling, seconds=1.1, fingers=dict.fromkeys(hands, SPREAD))

    beats = progress(cycles * CYCLE_S) * cycles
    trunks, gone = kneeling.repeated(len(beats)), np.zeros(len(beats))
    for side in (LEFT, RIGHT):
        swing = np.clip(2 * (beats % 1) - side, 0, 1)
        along = CYCLE_M * (np.floor(beats) + eased(swing, 0.12, 0.88))
        shift = np.outer(along, ahead) + np.outer(0.055 * swell(swing, 0.3), Y)
        trunks = with_foot(trunks, side, trunks.ankles[:, side] + shift)
        hands[1 - side] = rigid(np.eye(3), shift) @ hands[1 - side]
        gone += along / 2
    sway = np.sin(2 * np.pi * beats)
    pelvis = trunks.pelvis + np.outer(gone, ahead) + np.outer(0.01 * sway**2, Y)
    performance.play(replace(trunks, pelvis=pelvis, twist=0.08 * sway), hands)

    risen = upright.shifted(cycles * CYCLE_M * ahead)
    performance.move(dict.fromkeys(hands), _squatting(performance, risen), seconds=1.1)
    performance.at_ease = risen
    performance.relax()
    walk_to(performance, place, yaw)


def climb(performance: Performance, object_id: str) -> None:
    """Step up onto a seat, stand on it, and step down backwards."""
    ways = [way for seat in performance.home.objects[object_id].seats if (way := _way_up(performance, seat))]
    if not ways:
        raise UnservableError(f"there is no room to climb on {object_id}")
    _, place, yaw, seat = min(ways, key=lambda way: way[0])
    walk_to(performance, place, yaw)
    below, side = performance.trunk, performance.rig.style.hand
    above = _standing_on(performance, seat, below.yaw)
    astride = _astride(below, above, side)
    up = chained([stepped(below, astride, progress(1.2)), _rising(astride, above)])
    performance.play(up)
    performance.at_ease = above
    enact(performance, [Key(_BALANCING, _BALANCING, head=(0.3, 0.2), hold=0.6), Key()])
    performance.settle(chained([up[::-1], below]))


def walk_away(performance: Performance, target: str) -> None:
    """Out of a room, or a few steps from an object."""
    home, places = performance.home, performance.home.grid.places()[::2]
    if target in home.rooms:
        gaps = shapely.distance(home.rooms[target].polygon, shapely.points(places)) / INTO_THE_NEXT_ROOM_M
    else:
        gaps = distances(at_height(places, 0), performance.triangles(home.objects[target]) * [1, 0, 1]) / AWAY_M
    costs = np.where(
        gaps > 1, travel_costs(performance, places) - np.minimum(home.grid.clearance_at(places), 0.5), np.inf
    )
    if np.isinf(costs.min()):
        raise UnservableError(f"there is nowhere to go from {target}")
    walk_to(performance, places[costs.argmin()])


def _lane(performance: Performance, goal: Place) -> tuple[Place, float, int]:
    """The start, heading and length in cycles of the clear stretch that does the most of the way to a place."""
    grid, here = performance.home.grid, performance.trunk.place
    places = grid.places()
    places = places[
        shapely.dwithin(shapely.LineString(route_to(performance, goal)), shapely.points(places), OFF_ROUTE_M)
    ]
    places = np.vstack([here, places[:: len(places) // STARTS_TRIED + 1]])
    yaws = np.radians(np.arange(0, 360, 15))
    marks = np.arange(0, BODY_LENGTH_M + MOST_CYCLES * CYCLE_M, CYCLE_M / 2)
    lanes = places[:, None, None] + facing(yaws)[:, None] * marks[:, None]
    clear = grid.clearance_at(lanes) > LANE_RADIUS_M + 0.06
    clear[clear] = performance.obstacles.distance(at_height(lanes[clear], 0.45)) > LANE_RADIUS_M
    lengths = (np.cumprod(clear, axis=-1).sum(axis=-1) - 1) * CYCLE_M / 2 - BODY_LENGTH_M
    cycles = np.arange(1, MOST_CYCLES + 1)
    ends = places[:, None, None] + facing(yaws)[:, None] * (cycles * CYCLE_M)[:, None]
    gains = np.linalg.norm(places - goal, axis=1)[:, None, None] - np.linalg.norm(ends - goal, axis=-1)
    costs = travel_costs(performance, places)[:, None, None] - 2 * gains - 0.9 * np.minimum(cycles, 3)
    costs[cycles * CYCLE_M > lengths[..., None]] = np.inf
    if np.isinf(costs.min()):
        raise UnservableError("there is no room to crawl on the way")
    place, turn, count = np.unravel_index(costs.argmin(), costs.shape)
    return places[place], float(yaws[turn]), int(cycles[count])


def _on_toes(performance: Performance, trunk: Trunk, pitch: float) -> Trunk:
    for side in (LEFT, RIGHT):
        trunk = tilted(performance.rig, trunk, side, np.array([pitch]))
    return trunk


def _squatting(performance: Performance, upright: Trunk) -> Trunk:
    squat = upright.leaning(0.85)
    pelvis = upright.pelvis + at_height(0.04 * facing(upright.yaw), -0.48 * performance.rig.leg.length)
    return _on_toes(performance, replace(squat, pelvis=pelvis), 0.65)


def _on_all_fours(performance: Performance, upright: Trunk) -> Trunk:
    rig, toes = performance.rig, _on_toes(performance, upright, TUCKED_TOES)
    thigh, shin = (float(np.linalg.norm(bone[0])) for bone in (rig.leg.upper, rig.leg.lower))
    knees = on_floor(toes.ankles[0].mean(axis=0)) + 0.96 * shin * facing(upright.yaw)
    height = KNEE_RADIUS_M + thigh + 0.025
    level = np.zeros(1)
    pelvis = at_height(knees + 0.04 * facing(upright.yaw), height)
    return replace(toes, pelvis=pelvis, pitch=level + LEVEL_BACK, bend=level, roll=level, head=np.array([[0, -0.7]]))


def _planted(performance: Performance, kneeling: Trunk) -> dict[int, Poses]:
    shoulders = performance.rig.figure(kneeling).joints[0, SHOULDERS]
    points = at_height(on_floor(shoulders) + 0.24 * facing(kneeling.yaw), 0.03)
    return {side: rigid(Attitude(0, -14, 88).rotation(side, kneeling.yaw[0]), points[side]) for side in (LEFT, RIGHT)}


def _standing_on(performance: Performance, seat: Seat, yaws: Array) -> Trunk:
    return performance.rig.standing(on_floor(seat.point) - 0.06 * facing(yaws), yaws).shifted(seat.point[1] * Y)


def _astride(below: Trunk, above: Trunk, side: int) -> Trunk:
    """With one foot up, and the weight about to go over it."""
    pelvis = below.pelvis + 0.2 * (above.pelvis - below.pelvis) * [1, 0, 1] - 0.015 * Y
    return with_foot(replace(below.leaning(0.2), pelvis=pelvis), side, above.ankles[:, side])


def _rising(astride: Trunk, above: Trunk) -> Trunk:
    share = progress(1.3)
    trunks = stepped(astride, above, share)
    pelvis = at_height(on_floor(trunks.pelvis), astride.towards(above, eased(share, 0, 0.9)).pelvis[:, 1])
    feet = stepped(astride, above, np.maximum(1.1 * share - 0.1, 0))
    leaning = trunks.leaning(0.45 * np.sin(np.pi * share))
    return replace(leaning, pelvis=pelvis, ankles=feet.ankles, foot_pitch=feet.foot_pitch)


def _way_up(performance: Performance, seat: Seat) -> tuple[float, Place, float, Seat] | None:
    rig, obstacles, point = performance.rig, performance.obstacles, on_floor(seat.point)
    places = places_near(obstacles, seat.point)
    gaps = np.linalg.norm(places - point, axis=1)
    walled = crosses(at_height(places, seat.point[1] + 0.6), seat.point + 0.6 * Y, performance.home.walls.triangles)
    places = places[(gaps > NEAREST_STEP_M) & (gaps < FARTHEST_STEP_M) & ~walled]
    if not len(places):
        return None
    yaws = heading(point - places)
    below, above = rig.standing(places, yaws), _standing_on(performance, seat, yaws)
    astride = _astride(below, above, rig.style.hand)
    costs = travel_costs(performance, places) + 4 * np.abs(np.linalg.norm(places - point, axis=1) - 0.55)
    costs += 2 * np.abs(wrapped(yaws + np.pi - seat.yaw))
    for trunk in (astride, astride.towards(above, np.full(len(places), 0.6)), above):
        costs += OVERLAP_COST * obstacles.overlap(*body_balls(rig.figure(trunk)))
    best = int(costs.argmin())
    return (float(costs[best]), places[best], float(yaws[best]), seat) if np.isfinite(costs[best]) else None
