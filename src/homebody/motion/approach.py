"""Getting there: walking to a place, and choosing and taking up a stance from which to reach."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from homebody.arrays import Array, Place, Places, Point, Pose
from homebody.errors import UnservableError
from homebody.motion.gait import resampled
from homebody.motion.gaits import WALK, Gait
from homebody.motion.hands import RELAXED, Attitude
from homebody.motion.leaves import Leaf, leaf_of
from homebody.motion.obstacles import door_distance
from homebody.motion.performance import Performance
from homebody.motion.stance import TURNS, Reach, Stances, fixed_stance, places_near, standing_stances
from homebody.motion.swinging import swing_door, swings_to_open
from homebody.motion.trunk import RIGHT, Trunk
from homebody.motion.walking import follow, handedness, is_at, route_to, travel_costs
from homebody.transforms import at_height, facing, wrapped

WHIM = 0.05
"""The seeded part of a stance's cost."""
BRUSHES_M = 0.06
"""A route that comes this near a shut door needs it open."""
ELBOW_ROOM_M, ARMS_AHEAD_M, ARM_HEIGHTS_M = 0.4, 0.15, (1.1, 1.45)


@dataclass(frozen=True, eq=False)
class Stance:
    reach: Reach
    place: Place
    yaw: float
    posture: Array


def walk_to(performance: Performance, place: Place, yaw: float | None = None, gait: Gait = WALK) -> None:
    """Go as far as is needed, opening the room doors on the way. Without a heading, end facing the way of travel."""
    opened: set[str] = set()
    while not is_at(performance, place, yaw):
        route = route_to(performance, place)
        leaf = _first_shut_door(performance, route)
        if leaf is None:
            follow(performance, route, yaw, gait)
            return
        if leaf.thing.id in opened:
            raise UnservableError(f"there is no way past {leaf.thing.id}")
        opened.add(leaf.thing.id)
        for swing in swings_to_open(performance, leaf, place):
            start, facing_it = swing.stances.places[0], float(swing.stances.yaws[0])
            if not is_at(performance, start, facing_it):
                follow(performance, route_to(performance, start), facing_it, gait)
            swing_door(performance, swing)


def _first_shut_door(performance: Performance, route: Places) -> Leaf | None:
    """By the face that the route comes to."""
    places, met = resampled(route)[0], []
    for thing in performance.home.objects.values():
        if thing.door and thing.door.passage and not performance.stage.openings.get(thing.id):
            touching = door_distance(thing, 0.0, at_height(places, 1.0)) < BRUSHES_M
            if touching.any():
                front = leaf_of(performance, thing.id)
                from_behind = front.behind(0.0, places[max(int(touching.argmax()) - 1, 0)]) > 0
                met.append((touching.argmax(), front.other if from_behind else front))
    return min(met, key=lambda found: found[0])[1] if met else None


def choose_stance(performance: Performance, reaches: Sequence[Reach]) -> Stance:
    """The easiest way to make one of the reaches."""
    rig, obstacles, trunk = performance.rig, performance.obstacles, performance.trunk
    reaches = [replace(reach, laden=1 - reach.side in performance.stage.grasps) for reach in reaches]
    options: list[tuple[Reach, Stances, Array]] = []
    if performance.standing:
        near = places_near(obstacles, np.array([reach.point for reach in reaches]))
        near = near[np.isfinite(travel_costs(performance, near))]
        places = np.vstack([np.repeat(near, len(TURNS), axis=0), trunk.place])
        travel = travel_costs(performance, places) + performance.rng.uniform(0, WHIM, len(places))
        for reach in reaches:
            turns = np.append(np.tile(TURNS, len(near)), wrapped(trunk.yaw[0] - reach.facing(trunk.place)))
            stances = standing_stances(rig, obstacles, reach, places, turns)
            options.append((reach, stances, stances.costs + travel))
    else:
        fixed = [fixed_stance(rig, obstacles, reach, trunk) for reach in reaches]
        options = [(reach, stances, stances.costs) for reach, stances in zip(reaches, fixed, strict=True)]
    reach, stances, costs = min(options, key=lambda option: option[2].min() + handedness(performance, option[0].side))
    best = int(costs.argmin())
    if np.isinf(costs[best]):
        raise UnservableError(
            "there is no room to stand within reach" if performance.standing else "it is out of reach from there"
        )
    return Stance(reach, stances.places[best], float(stances.yaws[best]), stances.postures[best])


def make_room(performance: Performance) -> None:
    """If the arms have no room before the chest, step and turn to where in this room they have."""
    trunk, grid = performance.trunk, performance.home.grid
    if not performance.standing:
        return
    near = grid.places()[::3]
    near = near[np.linalg.norm(near - trunk.place, axis=1) < 4 * ELBOW_ROOM_M]
    near = near[shapely.contains_xy(performance.home.room_at(trunk.place).polygon, *near.T)]
    places = np.vstack([trunk.place, near])[:, None]
    travel, turns = travel_costs(performance, places[:, 0]), np.radians([0, -45, 45, -90, 90, 180])
    centres = places + facing(trunk.yaw + turns) * ARMS_AHEAD_M
    clear = performance.obstacles.distance(at_height(centres[:, :, None], ARM_HEIGHTS_M)).min(axis=-1)
    costs = travel[:, None] + 0.3 * np.abs(turns) + 12 * np.maximum(ELBOW_ROOM_M - clear, 0)
    place, turn = np.unravel_index(costs.argmin(), costs.shape)
    walk_to(performance, places[place, 0], float(trunk.yaw[0] + turns[turn]))


def take_up(performance: Performance, stance: Stance) -> tuple[Trunk, Pose]:
    """Go to the stance. Returns the posture and the hand's pose that make its reach."""
    if performance.standing:
        walk_to(performance, stance.place, stance.yaw)
    trunk = performance.trunk
    posture = performance.looking(trunk.leaning(*stance.posture), stance.reach.point)
    return posture, stance.reach.hand_from(trunk)


def reach_with_both(performance: Performance, point: Point, attitude: Attitude, tips: dict[int, Point]) -> None:
    """Bring a point of each hand, given in the hand's frame, to one point."""
    reaches = {side: Reach(side, point, attitude, tip, square=True) for side, tip in tips.items()}
    posture, _ = take_up(performance, choose_stance(performance, [reaches[RIGHT]]))
    hands = {side: reach.hand_from(posture) for side, reach in reaches.items()}
    performance.move(hands, posture, fingers=dict.fromkeys(hands, RELAXED))
