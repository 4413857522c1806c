"""Taking things, putting them down, and working switches."""

import numpy as np

from homebody.arrays import Point
from homebody.homes.objects import HomeObject, Support
from homebody.homes.proximity import closest
from homebody.motion.approach import choose_stance, take_up
from homebody.motion.grasps import grasp_of, slope_to
from homebody.motion.hands import POINTING, SPREAD, Attitude, Fingers
from homebody.motion.performance import Performance
from homebody.motion.setting_down import HANDY_HEIGHT_M, resting_points
from homebody.motion.stance import Reach
from homebody.transforms import Y, at_height, inverse, moved, on_floor, rigid

HOVER_M = 0.04


def take(performance: Performance, object_id: str) -> None:
    thing = performance.home.objects[object_id]
    stance = choose_stance(performance, reaches_to_take(performance, thing))
    grasp = grasp_of(thing, stance.reach.side)
    posture, _ = take_up(performance, stance)
    bearing = stance.reach.bearing(posture.place[None], posture.yaw)[0]
    hand = grasp.taking(performance.pose(thing), bearing)
    performance.move({grasp.side: hand}, posture, fingers={grasp.side: SPREAD})
    performance.attach(grasp)
    performance.move({}, seconds=0.25)
    lifted = rigid(np.eye(3), HOVER_M * Y) @ hand
    performance.move({grasp.side: lifted}, seconds=0.25)
    performance.relax({grasp.side: grasp.offset})


def reaches_to_take(performance: Performance, thing: HomeObject) -> list[Reach]:
    base = performance.pose(thing)[:3, 3]
    return [reach_to_rest(thing, side, base) for side in performance.likely_hands]


def put_on(performance: Performance, object_id: str, holder_id: str) -> None:
    _put(performance, object_id, Support("on", holder_id))


def put_in(performance: Performance, object_id: str, holder_id: str) -> None:
    _put(performance, object_id, Support("in", holder_id))


def press(performance: Performance, object_id: str) -> None:
    _poke(performance, reaches_to_press(performance, switch_of(performance, object_id)), POINTING)


def touch(performance: Performance, object_id: str) -> None:
    _poke(performance, reaches_to_press(performance, nearest_part(performance, object_id)), SPREAD)


def switch_of(performance: Performance, object_id: str) -> Point:
    thing = performance.home.objects[object_id]
    if "switch" in thing.sites:
        return moved(performance.pose(thing), thing.sites["switch"])
    return nearest_part(performance, object_id)


def nearest_part(performance: Performance, object_id: str) -> Point:
    """The point of an object that is handiest from where a person would stand or now sits."""
    thing, place = performance.home.objects[object_id], performance.trunk.place
    if performance.standing and thing.support is None:
        places = performance.home.grid.places()
        front = on_floor(moved(thing.pose, [0, 0, thing.size[2] / 2 + 0.3]))
        places = places[performance.home.grid.clearance_at(places) > 0.25]
        place = places[np.linalg.norm(places - front, axis=1).argmin()]
    return closest(at_height(place, HANDY_HEIGHT_M), performance.triangles(thing))


def reaches_to_press(performance: Performance, point: Point) -> list[Reach]:
    attitude = Attitude(up=slope_to(point[1]), over=65)
    return [Reach(side, point, attitude, performance.rig.fingertips[side]) for side in performance.likely_hands]


def _poke(performance: Performance, reaches: list[Reach], fingers: Fingers) -> None:
    stance = choose_stance(performance, reaches)
    side = stance.reach.side
    posture, hand = take_up(performance, stance)
    performance.move({side: hand @ rigid(np.eye(3), [0, 0, -HOVER_M])}, posture, fingers={side: fingers})
    performance.move({side: hand}, seconds=0.2)
    performance.dwell(0.25)
    performance.relax()


def _put(performance: Performance, object_id: str, support: Support) -> None:
    grasp = performance.grasp(object_id)
    spots = resting_points(performance, grasp.thing, support)
    stance = choose_stance(performance, [reach_to_rest(grasp.thing, grasp.side, spot) for spot in spots])
    posture, hand = take_up(performance, stance)
    offset = inverse(grasp.hand(height=stance.reach.point[1]))
    hovering = rigid(np.eye(3), HOVER_M / 2 * Y) @ hand
    performance.move({grasp.side: hovering}, posture, offsets={grasp.side: offset})
    performance.move({grasp.side: hand}, seconds=0.2)
    # Where the arm falls short or the wrist gives, the prop slips the last of the way.
    performance.move({}, seconds=0.1, offsets={grasp.side: inverse(performance.hand(grasp.side)) @ hand @ offset})
    performance.release(grasp)
    performance.move({}, seconds=0.2, fingers={grasp.side: SPREAD})
    performance.relax()


def reach_to_rest(thing: HomeObject, side: int, base: Point) -> Reach:
    """The reach that has a prop standing level on a point."""
    grasp = grasp_of(thing, side)
    return Reach(side, base, grasp.attitude_at(base[1]), inverse(grasp.hand(height=base[1]))[:3, 3])
