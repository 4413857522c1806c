"""The checker's verdict on one step: did the body meet what it had to?

It is given the finished motion and the home, and nothing of what a skill intended.
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
import shapely

from homebody.body.model import Body
from homebody.body.skeleton import BODY_JOINTS
from homebody.execution import feats
from homebody.execution.scene import FEET, HANDS, Scene, changing, nearest, verdict
from homebody.execution.scene import Contact as Contact
from homebody.homes.home import Home
from homebody.homes.proximity import closest, crosses, first_hits
from homebody.motion.clip import Clip
from homebody.plans.rows import ContactRule
from homebody.transforms import Y, at_height, moved, on_floor

ON_THE_SPOT_M = 0.4
ARRIVAL_M = 1.0
"""How near, seen from above, a walk must end to its object."""
LONGEST_STREAM_M = 2.0
TRUNK_HEIGHT_M = 1.2


def measure_contact(rule: ContactRule, objects: Sequence[str], clip: Clip, home: Home, body: Body) -> Contact:
    if rule == "none":
        return Contact(None, _most_telling(clip))
    scene = Scene(clip, body, home, [home.objects[name] for name in objects if name not in home.rooms])
    if rule == "departure":
        stayed = not _arrival(objects[0], clip, home).fault
        return Contact(None, len(clip) // 2, f"the person is still at {objects[0]}" * stayed)
    if rule in ("arrival", "crawl"):
        arrival = _arrival(objects[0], clip, home)
        return arrival if rule == "arrival" or arrival.fault else feats.crawl(scene)
    return _RULES[rule](scene)


def _most_telling(clip: Clip) -> int:
    """Of the frames near where a step ends, the middle one of those whose pose is farthest from the last."""
    there = np.linalg.norm(on_floor(clip.pelvis - clip.pelvis[-1]), axis=1) < ON_THE_SPOT_M
    change = np.linalg.norm(clip.poses[:, 1:BODY_JOINTS] - clip.poses[-1, 1:BODY_JOINTS], axis=-1).sum(axis=1) * there
    farthest = np.flatnonzero(change >= 0.9 * change.max())
    return int(farthest[len(farthest) // 2])


def _hand(scene: Scene) -> Contact:
    """A thing that moves must be in a hand all the while."""
    thing = scene.things[0]
    gaps, frames = scene.gaps(scene.region(*HANDS), thing), changing(scene.clip.track(thing))
    if not len(frames):
        return nearest(gaps, "the hand")
    return verdict(gaps[frames].max(), frames[0] or len(gaps) // 2, "the hand")


def _handle(scene: Scene) -> Contact:
    """A hand must be on the handle for as long as the door moves."""
    thing = scene.things[0]
    openings = scene.clip.opening(thing.id)
    frames = changing(openings)
    if thing.door is None or not len(frames):
        return Contact(None, len(openings) // 2, "the door did not move")
    handles = moved(scene.clip.track(thing) @ thing.door.pose(openings), thing.door.handles[:, None])
    hands = Scene(Clip(scene.clip.poses[frames], scene.clip.pelvis[frames]), scene.body, scene.home, ()).region(*HANDS)
    gaps = np.linalg.norm(hands - handles[:, frames, None], axis=-1).min(axis=(0, 2))
    return verdict(gaps.max(), np.abs(openings - openings.max() / 2).argmin(), "the hand on the handle")


def _switch(scene: Scene) -> Contact:
    thing = scene.things[0]
    if "switch" not in thing.sites:
        return _hand(scene)
    switch = moved(scene.clip.track(thing), thing.sites["switch"])
    return nearest(np.linalg.norm(scene.region(*HANDS) - switch[:, None], axis=-1).min(axis=1), "the hand")


def _spout(scene: Scene) -> Contact:
    """The held thing, or else the hands, must be in the water that falls from the spout."""
    *held, tap = scene.things
    spout = moved(tap.pose, tap.sites["spout"])
    start, floor = spout - 0.03 * Y, spout - LONGEST_STREAM_M * Y
    end = start + min(float(first_hits(start, floor, tap.mesh.placed(tap.pose).triangles)), 1.0) * (floor - start)
    points = scene.surface(held[0]) if held else scene.region(*HANDS)
    water = at_height(on_floor(spout), np.clip(points[..., 1], end[1], spout[1]))
    return nearest(np.linalg.norm(points - water, axis=-1).min(axis=1), "the reach to the water")


def _supported(*regions: str) -> Callable[[Scene], Contact]:
    def measure(scene: Scene) -> Contact:
        gaps = [scene.gaps(scene.region(name), scene.things[0], slice(-1, None))[0] for name in regions]
        return verdict(max(gaps), len(scene.clip) - 1, "the body")

    return measure


def _rest(scene: Scene) -> Contact:
    """A hand must bring the thing all the way, and its base must end on the holder, or else on the floor."""
    thing = scene.things[0]
    track = scene.clip.track(thing)
    frames = changing(track)
    if not len(frames):
        return Contact(None, len(track) // 2, f"{thing.id} did not move")
    carried = scene.gaps(scene.region(*HANDS), thing)[frames].max()
    return verdict(max(carried, scene.resting_gap()), frames[-1], "putting it down")


def _tool(scene: Scene) -> Contact:
    tool, target = scene.things
    return nearest(scene.gaps(scene.surface(tool), target), tool.id)


def _against(*regions: str) -> Callable[[Scene], Contact]:
    return lambda scene: nearest(scene.gaps(scene.region(*regions), scene.things[0]), scene.things[0].id)


def _floor(scene: Scene) -> Contact:
    return nearest(np.abs(scene.surface(scene.things[0])[..., 1].min(axis=1)), scene.things[0].id)


def _arrival(target: str, clip: Clip, home: Home) -> Contact:
    place, last = on_floor(clip.pelvis[-1]), len(clip) - 1
    if target in home.rooms:
        arrived = home.rooms[target].polygon.contains(shapely.Point(place))
    else:
        thing = home.objects[target]
        triangles = thing.mesh.placed(clip.track(thing)[-1]).triangles
        edge = on_floor(closest(at_height(place, 0), triangles * [1, 0, 1]))
        if "switch" in thing.sites:  # which may be on a wall
            switch = on_floor(moved(clip.track(thing)[-1], thing.sites["switch"]))
            edge = min(edge, switch, key=lambda end: float(np.linalg.norm(end - place)))
        short = edge + 0.15 * (place - edge) / max(float(np.linalg.norm(place - edge)), 0.15)
        walled_off = crosses(at_height(place, TRUNK_HEIGHT_M), at_height(short, TRUNK_HEIGHT_M), home.walls.triangles)
        arrived = np.linalg.norm(edge - place) <= ARRIVAL_M and not walled_off
    return Contact(None, max(last - 20, last // 2), "" if arrived else f"the walk ended short of {target}")


_RULES: Mapping[str, Callable[[Scene], Contact]] = {
    "hand": _hand,
    "handle": _handle,
    "switch": _switch,
    "spout": _spout,
    "seat": _supported("hips"),
    "lying": _supported("hips", "head"),
    "rest": _rest,
    "tool": _tool,
    "mouth": _against("mouth"),
    "head": _against("head"),
    "body": _against("torso", "head", *FEET),
    "floor": _floor,
    "aloft": feats.aloft,
    "flight": feats.flight,
    "catch": feats.catch,
    "blow": feats.blow,
    "foot": feats.foot,
    "feet": feats.feet,
    "socket": feats.socket,
    "over": feats.over,
}
