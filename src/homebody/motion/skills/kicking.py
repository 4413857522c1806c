"""Kicking the air, a piece of furniture, or a thing that then rolls away."""

from dataclasses import replace

import numpy as np
import shapely
from scipy.interpolate import PchipInterpolator

from homebody.arrays import Array, Point, Points
from homebody.errors import UnservableError
from homebody.homes.objects import HomeObject
from homebody.homes.proximity import closest
from homebody.motion.approach import walk_to
from homebody.motion.clip import FPS
from homebody.motion.performance import Performance
from homebody.motion.skills.flight import middle_of, tumbling
from homebody.motion.skills.footwork import with_foot
from homebody.motion.skills.room import CROWDING_COST, find_room, footing
from homebody.motion.stance import places_near
from homebody.motion.timing import progress, swell
from homebody.motion.trunk import SIGNS, Trunk
from homebody.motion.walking import travel_costs
from homebody.transforms import Y, Z, about, at_height, facing, heading, moved, on_floor, rigid, unit

KICK_S, STRIKE_S = 1.7, 0.85
TOE_M = 0.19
"""From the ankle to the tip of the shoe."""
NEAREST_M, USUAL_M, FARTHEST_M = 0.3, 0.42, 0.62
LOWEST_M, HIGHEST_M = 0.1, 0.45
LONGEST_ROLL_M, ROLL_S = 1.8, 1.3
GLANCES = np.radians([0, -20, 20, -40, 40, -60, 60])
KNEE = [0, 0.55, 0.33]
"""Where it comes to in a low kick."""
ROUND = ("ball", "football")


def kick(performance: Performance) -> None:
    side, leg = performance.rig.style.hand, performance.rig.leg.length
    aside = 0.11 * SIGNS[side]
    find_room(performance, [(aside, up, ahead) for up in (0.3, 0.6, 0.9) for ahead in (-0.35, 0.4, 0.65, 0.9)])
    strike, end = moved(footing(performance), np.array([[aside, 0.3, 0.55], [aside, 0.8, 0.88]]) * leg)
    performance.play(_kicking(performance, side, strike, end))


def kick_at(performance: Performance, object_id: str) -> None:
    thing, side = performance.home.objects[object_id], performance.rig.style.hand
    loose = performance.world.vocabulary.affords(thing.type, "portable")
    strike = _take_aim(performance, thing, side, loose) - TOE_M * footing(performance)[:3, 2] + 0.04 * Y
    if not loose:
        short = strike - 0.02 * footing(performance)[:3, 2]
        performance.play(_kicking(performance, side, short, short))
        return
    (roll,), (way,) = _rolls(performance, thing, performance.trunk.yaw)
    if roll == 0:
        raise UnservableError(f"{object_id} has no room to move")
    trunks = _kicking(performance, side, strike, strike + min(roll, 0.2) * (way + 0.8 * Y))
    gone = np.append(np.zeros(round(STRIKE_S * FPS)), 1 - (1 - progress(ROLL_S)) ** 2)
    pose, is_round = performance.pose(thing), performance.world.vocabulary.objects[thing.type].shape in ROUND
    turns = is_round * round(roll / (np.pi * thing.size[1]))
    middles = middle_of(thing, pose) + np.outer(roll * gone, way)
    track = tumbling(thing, pose, pose, middles, np.cross(Y, way), 2 * np.pi * turns * gone)
    performance.play(trunks[np.minimum(np.arange(len(track)), len(trunks) - 1)], tracks={thing.id: track})


def _take_aim(performance: Performance, thing: HomeObject, side: int, loose: bool) -> Point:
    """Go to where the foot is in line with the object. Returns the point to strike."""
    triangles = performance.triangles_with_door(thing)
    places = places_near(performance.obstacles, closest(at_height(performance.trunk.place, 0), triangles))
    points = closest(at_height(places, thing.size[1] / 2 if loose else 0.2), triangles)
    gaps = np.linalg.norm(on_floor(points) - places, axis=1)
    fit = (gaps > NEAREST_M) & (gaps < FARTHEST_M) & (points[:, 1] < HIGHEST_M)
    if not fit.any():
        raise UnservableError(f"{thing.id} is out of a foot's reach")
    places, points, gaps = places[fit], points[fit], gaps[fit]
    aside = np.linalg.norm(np.diff(performance.trunk.ankles[0], axis=0)) / 2
    yaws = heading(on_floor(points) - places) - SIGNS[side] * np.arcsin(aside / gaps)
    frames = rigid(about(Y, yaws), at_height(places, 0))
    swept = moved(frames[:, None], [[aside * SIGNS[side], 0.25, -0.35], [-aside * SIGNS[side], 0.1, 0.15], KNEE])
    costs = travel_costs(performance, places) + 3 * np.abs(gaps - USUAL_M)
    costs += CROWDING_COST * performance.obstacles.overlap(swept, 0.08)
    best = int((costs - 2 * _rolls(performance, thing, yaws)[0] if loose else costs).argmin())
    walk_to(performance, places[best], float(yaws[best]))
    return at_height(on_floor(points[best]), max(points[best, 1], LOWEST_M))


def _rolls(performance: Performance, thing: HomeObject, yaws: Array) -> tuple[Array, Points]:
    """For a kick with each heading, how far the thing goes within its room, and which way it glances off the foot."""
    middle, lengths = middle_of(thing, performance.pose(thing)), np.linspace(0, LONGEST_ROLL_M, 37)
    ways = at_height(facing(yaws[:, None] + GLANCES), 0)
    paths = middle + ways[:, :, None] * lengths[:, None]
    gaps, room = performance.obstacles.distance(paths), performance.home.room_at(on_floor(middle)).polygon
    clear = gaps >= np.minimum(thing.size[::2].max() / 2, gaps[..., :1] - 0.01)
    clear &= shapely.contains_xy(room, paths[..., 0], paths[..., 2])
    rolls = lengths[np.maximum(np.cumprod(clear, axis=-1).sum(axis=-1) - 1, 0)] * np.cos(GLANCES)
    return rolls.max(axis=1), ways[np.arange(len(yaws)), rolls.argmax(axis=1)]


def _kicking(performance: Performance, side: int, strike: Point, end: Point) -> Trunk:
    """The weight goes over the other foot, and this ankle draws back, swings through `strike` to `end`, and returns."""
    share, ease = progress(KICK_S), performance.trunk
    home, frame = ease.ankles[0, side], footing(performance)
    ahead = unit((strike - home) * [1, 0, 1])
    knots = {
        0.0: home,
        0.15: home,
        0.3: home + 0.09 * Y,
        0.6: home + 0.22 * Y - 0.3 * ahead,
        STRIKE_S - 0.1: home + 0.08 * Y + 0.3 * (strike - home) - 0.1 * ahead,
        STRIKE_S: strike,
        STRIKE_S + 0.2: end,
        KICK_S - 0.25: home + 0.1 * Y + 0.03 * ahead,
        KICK_S: home,
    }
    ankle = PchipInterpolator(list(knots), list(knots.values()))(share * KICK_S)
    forward, weight = (ankle - home) @ frame[:3, :3] @ Z, swell(share, 0.25)
    trunks = ease.repeated(len(share)).leaning(-0.3 * forward, 0.03 * weight, 0.4 * SIGNS[side] * forward)
    pelvis = trunks.pelvis - np.outer(0.07 * SIGNS[side] * weight, frame[:3, 0])
    trunks = replace(trunks, pelvis=pelvis, head=trunks.head + np.outer(weight, [0, 0.3]))
    return with_foot(trunks, side, ankle, pitch=1.8 * np.maximum(-forward, 0) - 1.5 * np.maximum(forward - 0.35, 0))
