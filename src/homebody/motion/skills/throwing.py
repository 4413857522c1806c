"""Throwing a thing on or into something, and tossing it up to catch it."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from homebody.arrays import Array, Place, Point, Points
from homebody.errors import UnservableError
from homebody.homes.objects import HomeObject, Support
from homebody.homes.props.claims import footprint_radius
from homebody.homes.proximity import crosses, within
from homebody.motion.approach import walk_to
from homebody.motion.clip import FPS
from homebody.motion.grasps import Grasp
from homebody.motion.hands import SPREAD
from homebody.motion.performance import Performance
from homebody.motion.setting_down import resting_points
from homebody.motion.skills.flight import GRAVITY, arc, fallen, launch, middle_of, tumbling
from homebody.motion.skills.keyframes import Hand, Key, enact, make_room_for, posed
from homebody.motion.skills.room import CLEAR_M, CROWDING_COST, footing
from homebody.motion.timing import between, progress
from homebody.motion.walking import travel_costs
from homebody.transforms import X, Y, Z, about, at_height, heading, inverse, moved, on_floor, rigid

LARGEST_M = 0.5
NEAREST_M, USUAL_M, FARTHEST_M = 0.9, 2.0, 2.8
FLIGHTS_S, USUAL_FLIGHT_S = np.array([0.4, 0.6, 0.8, 1.0]), 0.65
FASTEST = 4.2
"""Metres a second, at release."""
SWING_S, BOUNCE_S, BOUNCE_M = 0.3, 0.3, 0.35
PLACES_TRIED = 120
TOSS_S, FLIP_S, HEAVE_S = 0.7, 0.5, 0.2

_AIMING = Hand((0.16, -0.1, 0.42), (10, 5, 60))
WIND_UP = Key(Hand((0.3, 0.26, 0.04), (0, 85, 55)), _AIMING, lean=-0.08, twist=0.5, head=(-0.45, 0), hold=0.15)
RELEASE = Key(Hand((0.2, 0.22, 0.46), (0, 50, 55)), Hand((0.24, -0.3, 0.25), (10, -10, 30)), lean=0.12, twist=-0.15)
FOLLOW_THROUGH = Key(Hand((0.12, -0.06, 0.54), (5, -5, 70), SPREAD), lean=0.22, twist=-0.35, head=(0.3, 0))
_CUPPED = Hand((0.02, -0.02, -0.02), (12, 5, -25), SPREAD, "thing")
POISED = Key(Hand((0.02, -0.22, 0.4), (12, 5, -20)), _CUPPED, head=(0, 0.3))
_ABOVE = Key(Hand((0.02, 0.4, 0.4)))


@dataclass(frozen=True, eq=False)
class Shot:
    place: Place
    rest: Point
    """Where the thing's base ends."""
    seconds: float


def throw_on(performance: Performance, object_id: str, holder_id: str) -> None:
    _throw(performance, _in_hand(performance, object_id), Support("on", holder_id))


def throw_in(performance: Performance, object_id: str, holder_id: str) -> None:
    _throw(performance, _in_hand(performance, object_id), Support("in", holder_id))


def catch(performance: Performance, object_id: str) -> None:
    """Nobody else is there to throw, so the person tosses it up, and takes it in both hands."""
    _toss(performance, _in_hand(performance, object_id), POISED, TOSS_S, somersaults=0)


def flip(performance: Performance, object_id: str) -> None:
    _toss(performance, _in_hand(performance, object_id), replace(POISED, other=None), FLIP_S, somersaults=1)


def _in_hand(performance: Performance, object_id: str) -> Grasp:
    grasp = performance.grasp(object_id)
    if grasp.thing.size.max() > LARGEST_M:
        raise UnservableError(f"{object_id} is too big to throw")
    return grasp


def _toss(performance: Performance, grasp: Grasp, poised: Key, seconds: float, somersaults: int) -> None:
    make_room_for(performance, [poised, _ABOVE], grasp)
    enact(performance, [poised], grasp)
    thing, low, trunk = grasp.thing, performance.stage.hands, performance.trunk

    def heave(heights: Array, head: Array, tracks: dict[str, Array] | None = None) -> None:
        trunks = trunk.repeated(len(heights))
        hands = {side: rigid(np.eye(3), np.outer(heights, Y)) @ hand for side, hand in low.items()}
        watching = replace(trunks, head=trunks.head - np.outer(head, [0, 1]))
        performance.play(watching, hands, fingers={grasp.side: SPREAD} if tracks else {}, tracks=tracks)

    top, share = GRAVITY * seconds / 2 * HEAVE_S / 3, progress(HEAVE_S)
    heave(top * share**3, 0 * share)
    offset, held, flying = performance.stage.offsets[grasp.side], performance.pose(thing), progress(seconds)
    performance.release(grasp)
    middles = arc(middle_of(thing, held), middle_of(thing, held), seconds)
    track = tumbling(thing, held, held, middles, footing(performance)[:3, 0], -2 * np.pi * somersaults * flying)
    dip = np.sin(np.pi * flying)
    heave(top * (1 - 0.4 * dip**2), seconds * dip, {thing.id: track})
    performance.attach(grasp, offset)
    heave(top * (1 - share) ** 3, 0 * share)
    performance.dwell(0.3)
    performance.relax()


def _throw(performance: Performance, grasp: Grasp, support: Support) -> None:
    thing, on_the_floor = grasp.thing, support.holder in performance.home.rooms
    rests = (
        _by_the_walls(performance, thing, support.holder)
        if on_the_floor
        else resting_points(performance, thing, support)
    )
    shot = _aim(performance, grasp, rests)
    walk_to(performance, shot.place, float(heading(on_floor(shot.rest) - shot.place)))
    enact(performance, [WIND_UP], grasp)
    _swing(performance, grasp, RELEASE, progress(SWING_S) ** 2)

    frame, held = footing(performance), performance.pose(thing)
    rest = rigid(frame[:3, :3], shot.rest)
    end = middle_of(thing, rest)
    touch = end - BOUNCE_M * frame[:3, 2] * on_the_floor
    middles = np.vstack(
        [arc(middle_of(thing, held), touch, shot.seconds), arc(touch, end, BOUNCE_S / (2 - on_the_floor))]
    )
    falling = len(progress(shot.seconds))
    spin = 2 * np.pi * np.arange(1, falling + 1) / falling
    track = np.concatenate(
        [
            tumbling(thing, held, rest, middles[:falling], frame[:3, 0], spin),
            tumbling(thing, rest, rest, middles[falling:], X, np.zeros(len(middles) - falling)),
        ]
    )
    performance.release(grasp)
    slowing = 1 - (1 - np.minimum(np.arange(1, len(track) + 1) / (1.5 * SWING_S * FPS), 1)) ** 2
    _swing(performance, grasp, FOLLOW_THROUGH, slowing, {thing.id: track})
    performance.relax()


def _swing(
    performance: Performance, grasp: Grasp, key: Key, share: Array, tracks: dict[str, Array] | None = None
) -> None:
    """To a key at a pace of the caller's, for a hand that must not stop on the way."""
    posture, _, poses = posed(performance, key, grasp)
    hands = {side: between(hand, poses.get(side, hand), share) for side, hand in performance.stage.hands.items()}
    fingers = {grasp.side: SPREAD} if tracks else {}
    performance.play(performance.trunk.towards(posture, share), hands, fingers=fingers, tracks=tracks)


def _by_the_walls(performance: Performance, thing: HomeObject, room: str) -> Points:
    """A few places on the floor, out of the way and apart from other props."""
    home, radius = performance.home, footprint_radius(thing)
    places = home.grid.centres()[(home.grid.clearance > radius + 0.04) & (home.grid.clearance < radius + 0.12)]
    points = at_height(places[shapely.contains_xy(home.rooms[room].polygon, *places.T)], 0)
    for other in home.objects.values():
        if other.support and other is not thing:
            gaps = np.linalg.norm(points - performance.pose(other)[:3, 3], axis=1)
            points = points[gaps > radius + footprint_radius(other)]
    return np.asarray(points[:: len(points) // 10 + 1])


def _aim(performance: Performance, grasp: Grasp, rests: Points) -> Shot:
    """The place, the landing and the time of flight for the easiest throw that meets nothing on its way."""
    thing, here = grasp.thing, footing(performance)
    from_feet = [
        moved(inverse(here), posed(performance, key, grasp)[2][grasp.side][:3, 3]) for key in (WIND_UP, RELEASE)
    ]
    swept = np.array([*from_feet, from_feet[1] + [0, -0.3, 0.25], from_feet[1] * Y + 0.3 * Z])
    floor = np.vstack([performance.trunk.place, performance.home.grid.places()])
    best: tuple[float, Shot] | None = None
    solids = _solids(performance, thing, rests) if len(rests) else np.zeros((0, 3, 3))
    for rest in rests:
        gaps = np.linalg.norm(floor - on_floor(rest), axis=1)
        places = floor[(gaps > NEAREST_M) & (gaps < FARTHEST_M)]
        places = places[:: len(places) * len(rests) // PLACES_TRIED // 3 + 1]
        if not len(places):
            continue
        frames = rigid(about(Y, heading(on_floor(rest) - places)), at_height(places, 0))
        starts = moved(frames, from_feet[1] + 0.06 * Z)[:, None]
        velocities = launch(starts, rest + (thing.size[1] / 2 + 0.01) * Y, FLIGHTS_S)
        paths = fallen(starts[:, None], velocities[:, :, None], FLIGHTS_S[:, None] * np.linspace(0, 1, 8))
        rails = paths[..., None, :, :] + (np.array([X, -X, Z, -Z, Y]) * 0.4 * np.sort(thing.size)[1])[:, None]
        blocked = crosses(rails[..., :-1, :], rails[..., 1:, :], solids).any(axis=(2, 3))
        crowding = performance.obstacles.overlap(moved(frames[:, None], swept), CLEAR_M + 0.03)
        length = np.abs(np.linalg.norm(places - on_floor(rest), axis=1) - USUAL_M)
        standing = travel_costs(performance, places) + length + CROWDING_COST * crowding
        costs = standing[:, None] + np.abs(FLIGHTS_S - USUAL_FLIGHT_S)
        costs[blocked | (np.linalg.norm(velocities, axis=-1) > FASTEST)] = np.inf
        place, flight = np.unravel_index(costs.argmin(), costs.shape)
        if costs.min() < (best[0] if best else np.inf):
            best = costs.min(), Shot(places[place], rest, float(FLIGHTS_S[flight]))
    if best is None:
        raise UnservableError("there is no clear throw to there")
    return best[1]


def _solids(performance: Performance, thrown: HomeObject, rests: Points) -> Array:
    """The triangles of all that stands, as it is now, within a throw of the landings."""
    triangles = [performance.home.walls.triangles]
    for thing in performance.home.objects.values():
        if thing is not thrown and thing.type != "rug" and thing.id not in performance.stage.gone:
            triangles.append(performance.triangles_with_door(thing))
    return within(np.concatenate(triangles), rests.min(axis=0) - FARTHEST_M, rests.max(axis=0) + FARTHEST_M)
