"""Sitting down, lying down and getting up."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from homebody.arrays import Array, Place
from homebody.errors import UnservableError
from homebody.homes.objects import HomeObject, Seat
from homebody.homes.proximity import crosses, distances
from homebody.motion.approach import walk_to
from homebody.motion.gait import FOOT_LIFT_M, foot_by_foot
from homebody.motion.performance import Performance
from homebody.motion.rig import ANKLES, CHEST, HEAD, KNEES, Rig
from homebody.motion.stance import OVERLAP_COST, body_balls, places_near
from homebody.motion.timing import eased, progress
from homebody.motion.trunk import SIGNS, Trunk, chained
from homebody.motion.walking import travel_costs
from homebody.transforms import RIGHT_ANGLE, Y, about, at_height, facing, heading, moved, on_floor, rotated, wrapped

HIP_TO_SEAT_M = 0.075
SINKING_M = 0.012
FEET_AHEAD_M = 0.42
NEAREST_STAND_M, FARTHEST_STAND_M = 0.28, 0.72
SWIVELS = np.radians([0, -30, 30, -60, 60, -90, 90])
SIT_S, SWIVEL_S, LIE_S = 1.5, 1.0, 2.4
LYING_FEET = ((1.04, 0.0), (0.75, 0.0), (0.55, 0.0), (0.98, 0.17), (0.92, 0.3))
"""How far off, in legs, and how high: stretched out, drawn up, or on the arm of a sofa."""
RISING_LEAN = np.radians(34)


@dataclass(frozen=True, eq=False)
class WayToSit:
    """Where to stand with one's back to the seat, and how one ends up on it."""

    place: Place
    yaw: float
    seated: Trunk


def sit(performance: Performance, object_id: str) -> None:
    way = way_to_sit(performance, object_id)
    trunks = _sitting_down(performance, way)
    performance.settle(trunks, trunks)


def lie(performance: Performance, object_id: str) -> None:
    thing = performance.home.objects[object_id]
    options = []
    for seat in thing.seats:
        if found := _way_onto(performance, seat):
            cost, lying = _lying_from(performance, thing, seat)
            options.append((found[0] + cost, found[1], lying))
    if not options:
        raise UnservableError(f"there is no room to get onto {object_id}")
    _, way, lying = min(options, key=lambda option: option[0])
    sitting = _sitting_down(performance, way)
    trunks = chained([sitting, _lying_down(sitting[-1:], lying)])
    performance.settle(trunks, trunks)


def stand(performance: Performance) -> None:
    if performance.stage.way_down is None:
        raise UnservableError("the person is already standing")
    performance.settle(performance.stage.way_down[::-1])


def way_to_sit(performance: Performance, object_id: str) -> WayToSit:
    ways = [way for seat in performance.home.objects[object_id].seats if (way := _way_onto(performance, seat))]
    if not ways:
        raise UnservableError(f"there is no room to sit down on {object_id}")
    return min(ways, key=lambda way: way[0])[1]


def _seated(rig: Rig, seat: Seat, yaws: Array, backs: Array | float = 0.0) -> Trunk:
    """On a seat, moved back on it by `backs`, with the feet on the floor if they reach it."""
    height = seat.point[1]
    places = on_floor(seat.point) - facing(yaws) * np.reshape(backs, (-1, 1))
    feet = rig.standing(places + facing(yaws) * (FEET_AHEAD_M + max(0.42 - height, 0)), yaws)
    tiptoe = float(np.clip((height - 0.5) / 0.1, 0, 1))
    return replace(
        feet,
        pelvis=at_height(places, height + HIP_TO_SEAT_M - rig.hip[0, 1]),
        pitch=feet.pitch - 0.14,
        bend=feet.bend + 0.16,
        ankles=feet.ankles + (0.06 * tiptoe + max(height - 0.6, 0)) * Y,
        foot_pitch=feet.foot_pitch + 0.5 * tiptoe,
        seated=feet.seated + 1,
    )


def _way_onto(performance: Performance, seat: Seat) -> tuple[float, WayToSit] | None:
    """The easiest way onto a seat, and its cost. One sits sideways on a chair that a table hems in."""
    rig, obstacles = performance.rig, performance.obstacles
    swivels, backs = np.array(list(product(SWIVELS, (0.06, 0.0, -0.06)))).T
    seated = _seated(rig, seat, seat.yaw + swivels, backs)
    fits = OVERLAP_COST * obstacles.overlap(*body_balls(rig.figure(seated))) + 1.5 * np.abs(swivels) - 3 * backs
    seated = seated[[int(fits.argmin())]]

    places = places_near(obstacles, seat.point)
    gaps, bearings = np.linalg.norm(places - seated.place, axis=1), heading(places - seated.place)
    turns = wrapped(bearings - seated.yaw[0])
    usable = (gaps > NEAREST_STAND_M) & (gaps < FARTHEST_STAND_M) & (np.abs(wrapped(bearings - seat.yaw)) < 2.1)
    usable &= ~crosses(at_height(places, 1), at_height(seated.place, 1), performance.home.walls.triangles)
    if not usable.any():
        return None
    places, gaps, turns = places[usable], gaps[usable], turns[usable]
    yaws = seated.yaw[0] + turns * eased(np.abs(turns), 0.2, 0.9)
    standing = rig.standing(places, yaws)
    halfway = _lowering(standing, seated.repeated(len(places)), np.full(len(places), 0.55))
    costs = OVERLAP_COST * obstacles.overlap(*body_balls(rig.figure(halfway))) + travel_costs(performance, places)
    costs += 5 * np.abs(gaps - FEET_AHEAD_M) + np.abs(turns)
    best = int(costs.argmin())
    way = WayToSit(places[best], float(yaws[best]), seated)
    return (float(costs[best] + fits.min()), way) if np.isfinite(costs[best]) else None


def _lowering(standing: Trunk, seated: Trunk, share: Array) -> Trunk:
    """The hips go back and down, and the chest forward, while the feet stay."""
    landed = replace(standing, pelvis=seated.pelvis, pitch=seated.pitch, bend=seated.bend, seated=seated.seated)
    trunks = standing.towards(landed, eased(share))
    lean = RISING_LEAN * np.sin(np.pi * eased(share))
    heights = standing.towards(landed, eased(share, 0.08, 0.95)).pelvis[:, 1]
    pelvis = at_height(on_floor(trunks.pelvis), heights)
    return replace(trunks, pelvis=pelvis, pitch=trunks.pitch + 0.7 * lean, bend=trunks.bend + 0.3 * lean)


def _sitting_down(performance: Performance, way: WayToSit) -> Trunk:
    walk_to(performance, way.place, way.yaw)
    standing = performance.trunk
    seated = way.seated.turned_near(float(standing.yaw[0]))
    lowering = _lowering(standing, seated, np.append(0, progress(SIT_S)))
    landed = lowering[-1:]
    strides = np.linalg.norm(seated.ankles - landed.ankles, axis=-1)[0]
    if strides.max() < 0.12:
        return lowering
    return chained([lowering, foot_by_foot(landed, seated, progress(SWIVEL_S + strides.max()), FOOT_LIFT_M)])


def _lying_from(performance: Performance, thing: HomeObject, seat: Seat) -> tuple[float, Trunk]:
    """The best way to lie on one's back along the edge that a seat is on, and its cost."""
    rig, field = performance.rig, performance.home.field
    options = product((-1, 1), (0.1, 0.25, 0.4), np.linspace(-0.5, 0.5, 11), (0.0, 0.12, 0.3), (0.1, 0.4), LYING_FEET)
    ends, inward, along, recline, nod, legs, raised = np.array([(*rest, *feet) for *rest, feet in options]).T
    yaws = seat.yaw + ends * RIGHT_ANGLE
    places = on_floor(seat.point) - facing(seat.yaw) * inward[:, None] + facing(yaws) * along[:, None]
    above = at_height(places, seat.point[1] + rig.back)
    pelvis = above + np.clip(rig.back - SINKING_M - field.distance(above), -0.05, 0.08)[:, None] * Y
    feet = np.stack(
        np.broadcast_arrays(SIGNS * 0.1, rig.ankle_height - rig.back + raised[:, None], legs[:, None] * rig.leg.length),
        axis=-1,
    )
    upright = rig.standing(places, yaws)
    lying = replace(
        upright,
        pelvis=pelvis,
        pitch=-RIGHT_ANGLE + 0.5 * recline,
        bend=recline,
        head=np.outer(nod, [0, 1]),
        ankles=pelvis[:, None] + rotated(about(Y, yaws)[:, None], feet),
        foot_pitch=upright.foot_pitch - np.where(legs > 0.9, 1.0, 0.15)[:, None],
    )
    figure = rig.figure(lying)
    centres, radii = body_balls(figure)
    shins = [share * figure.joints[:, KNEES] + (1 - share) * figure.joints[:, ANKLES] for share in (0.25, 0.75)]
    centres, radii = np.concatenate([centres, *shins], axis=1), np.append(radii, [0.055] * 4)
    head = moved(figure.frame(HEAD), rig.back_of_head)
    head_gap = np.copysign(distances(head, thing.triangles()), field.distance(head)) + SINKING_M
    sag = np.maximum(field.distance(figure.joints[:, [0, CHEST, *ANKLES]]) - 0.13, 0).sum(axis=1)
    costs = OVERLAP_COST * (performance.obstacles.overlap(centres, 0.8 * radii) + np.abs(head_gap) + sag)
    # A bed's head is at its back, and a pillow is worth finding.
    costs -= 15 * np.minimum(figure.joints[:, HEAD, 1] - seat.point[1], 0.16)
    costs += (
        0.5 * np.abs(along)
        - 2 * inward
        + 4 * recline
        + 2 * (1 - legs + raised)
        + 1.5 * (1 - facing(yaws) @ on_floor(thing.pose[:3, 2]))
    )
    return float(costs.min()), lying[[int(costs.argmin())]]


def _lying_down(seated: Trunk, lying: Trunk) -> Trunk:
    """The legs come up and swing round while the back goes down."""
    lying, share = lying.turned_near(float(seated.yaw[0])), progress(LIE_S)
    trunks, turning = seated.towards(lying, eased(share, 0.15, 1)), seated.towards(lying, eased(share, 0.15, 0.8))
    raised = seated.towards(lying, eased(share, 0, 0.4))
    reaches = [rotated(about(Y, -one.yaw), one.ankles[0] - one.pelvis) for one in (seated, lying)]
    feet = reaches[0] + eased(share, 0.2, 1)[:, None, None] * (reaches[1] - reaches[0])
    ankles = turning.pelvis[:, None] + rotated(about(Y, turning.yaw)[:, None], feet)
    ankles[..., 1] = raised.ankles[..., 1] + 0.1 * np.sin(np.pi * eased(share))[:, None]
    return replace(trunks, pelvis=turning.pelvis, yaw=turning.yaw, foot_yaw=turning.foot_yaw, ankles=ankles)
