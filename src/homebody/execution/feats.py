"""The checker's rules for what a touch does not prove: leaving the floor, a free flight, a blow, a crawl."""

import numpy as np
from scipy import ndimage

from homebody.arrays import Array
from homebody.body.skeleton import SIDES, joint
from homebody.execution.scene import CONTACT_M, FEET, HANDS, Contact, Scene, changing, nearest, verdict
from homebody.homes.proximity import crosses, distances
from homebody.motion.clip import FPS
from homebody.transforms import Y, moved, on_floor

GRAVITY, GRAVITY_TOLERANCE = 9.81, 0.25
LEAST_AIRBORNE_FRAMES = 5
BLOW_SPEED = 0.45
"""Metres a second. A hand that only touches arrives at less."""
KNEELING_M, LEAST_CRAWL_M = 0.14, 0.25
CORD_M = 2.5


def aloft(scene: Scene) -> Contact:
    """Both feet must leave the floor, with the body falling freely, and land again."""
    heights = scene.region(*FEET)[..., 1].min(axis=1)
    top = int(heights.argmax())
    runs, _ = ndimage.label(heights > CONTACT_M)
    frames = np.flatnonzero(runs == runs[top])
    if not runs[top] or len(frames) < LEAST_AIRBORNE_FRAMES:
        return Contact(None, top, "the body was never in the air")
    # A parabola is fitted, because a captured pelvis is too noisy to differentiate twice.
    fall = -2 * np.polyfit(frames / FPS, scene.clip.pelvis[frames, 1], 2)[0]
    if abs(fall - GRAVITY) > GRAVITY_TOLERANCE * GRAVITY:
        return Contact(None, top, "the body did not fall freely")
    return Contact(None, top, "" if heights[-1] <= CONTACT_M else "the feet did not land")


def flight(scene: Scene) -> Contact:
    """The thing must leave a hand, fly freely past the walls, and end on the holder, or else on the floor."""
    thing = scene.things[0]
    track, gaps = scene.clip.track(thing), scene.gaps(scene.region(*HANDS), thing)
    frames, middles = changing(track), moved(track, thing.size[1] / 2 * Y)
    flying = np.isin(np.arange(len(track)), frames) & (gaps > CONTACT_M)
    if fault := _not_falling(middles, flying, thing.id):
        return Contact(None, len(track) // 2, fault)
    shown = int(flying.argmax()) + LEAST_AIRBORNE_FRAMES
    if crosses(middles[:-1], middles[1:], scene.home.walls.triangles)[flying[1:]].any():
        return Contact(None, shown, f"{thing.id} would fly through a wall")
    return verdict(max(gaps[frames[0]], scene.resting_gap()), shown, "the throw")


def catch(scene: Scene) -> Contact:
    """The thing must start in a hand, fly freely, and end in a hand."""
    thing = scene.things[0]
    gaps = scene.gaps(scene.region(*HANDS), thing)
    if fault := _not_falling(moved(scene.clip.track(thing), thing.size[1] / 2 * Y), gaps > CONTACT_M, thing.id):
        return Contact(None, len(gaps) // 2, fault)
    return verdict(max(gaps[0], gaps[-1]), int(gaps.argmax()), "the catch")


def blow(scene: Scene) -> Contact:
    return _struck(scene, HANDS, "the hand")


def foot(scene: Scene) -> Contact:
    """A blow with a foot. A thing that it sends off must not have moved before."""
    thing, contact = scene.things[0], _struck(scene, FEET, "the foot")
    frames = changing(scene.clip.track(thing))
    if contact.fault or not len(frames):
        return contact
    return verdict(scene.gaps(scene.region(*FEET), thing, slice(frames[0], frames[0] + 2)).min(), frames[0], "the foot")


def feet(scene: Scene) -> Contact:
    """Both feet must be on the object at once, and off the floor."""
    soles = [scene.region(name) for name in FEET]
    gaps = np.max([scene.gaps(sole, scene.things[0]) for sole in soles], axis=0)
    raised = np.min([sole[..., 1].min(axis=1) for sole in soles], axis=0) > 2 * CONTACT_M
    if not raised.any():
        return Contact(None, len(gaps) // 2, "a foot stayed on the floor")
    return nearest(np.where(raised, gaps, np.inf), "a foot")


def crawl(scene: Scene) -> Contact:
    """Some of the way must be made with the knees low and a hand on the floor."""
    knees = scene.posed.joints[:, [joint(f"{side}_knee") for side in SIDES], 1].min(axis=1)
    hands = np.abs(scene.region(*HANDS)[..., 1].min(axis=1))
    down = np.flatnonzero((knees < KNEELING_M) & (hands <= CONTACT_M))
    if not len(down) or np.linalg.norm(np.ptp(on_floor(scene.clip.pelvis[down]), axis=0)) < LEAST_CRAWL_M:
        return Contact(None, len(knees) // 2, "no way was made on hands and knees")
    return verdict(float(np.median(hands[down])), down[len(down) // 2], "the hand")


def socket(scene: Scene) -> Contact:
    """A hand must come to a wall within a cord's length of the object."""
    hands, places = scene.region(*HANDS)[:, ::4], on_floor(scene.clip.track(scene.things[0])[:, :3, 3])
    in_range = np.linalg.norm(on_floor(hands) - places[:, None], axis=-1) < CORD_M
    return nearest(np.where(in_range, distances(hands, scene.home.walls.triangles), np.inf).min(axis=1), "the wall")


def over(scene: Scene) -> Contact:
    """Seen from above, the mouth must come over the object."""
    thing, mouths = scene.things[0], scene.region("mouth").mean(axis=1)
    plan = thing.mesh.placed(scene.clip.track(thing)[-1]).triangles * [1, 0, 1]
    return nearest(distances(mouths * [1, 0, 1], plan), "the mouth")


def _struck(scene: Scene, regions: tuple[str, ...], what: str) -> Contact:
    gaps = scene.gaps(scene.region(*regions), scene.things[0])
    speeds = np.where(gaps[1:] <= gaps.min() + 0.015, -np.diff(gaps) * FPS, 0)
    contact = verdict(gaps.min(), int(speeds.argmax()) + 1, what)
    if contact.fault or speeds.max() >= BLOW_SPEED:
        return contact
    return Contact(contact.gap_m, contact.frame, f"{what} only touched it")


def _not_falling(points: Array, airborne: Array, what: str) -> str:
    """Why a point is not in free fall in these frames, if it is not. The median lets it bounce."""
    if airborne[1:-1].sum() < LEAST_AIRBORNE_FRAMES:
        return f"{what} was never in the air"
    falls = np.diff(points, 2, axis=0)[airborne[1:-1]] * FPS**2 + GRAVITY * Y
    free = np.median(np.linalg.norm(falls, axis=1)) < GRAVITY_TOLERANCE * GRAVITY
    return "" if free else f"{what} did not fall freely"
