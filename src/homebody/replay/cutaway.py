"""A view into a home as into a doll's house: walls in the way are lowered, and tall furniture is faded.

The storeys over the person are lifted off.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress

import numpy as np
import shapely
from jaxtyping import Bool, Float, UInt8

from homebody.arrays import Array
from homebody.homes.home import Layout
from homebody.homes.storeys import raised, storey_layout
from homebody.replay.pictures import shut
from homebody.replay.playback import Playback
from homebody.replay.sightlines import Subject, objects_across, stopping_short, walls_across
from homebody.replay.walls import WholeWall, whole_walls
from homebody.simulator.camera import Camera
from homebody.simulator.parts import IN_WALLS, Part, creased
from homebody.simulator.renderer import render
from homebody.transforms import at_height, facing, moved, on_floor

STUMP_M = 0.12
TALL_M = 1.1
GHOST, GHOST_IN_USE = 0.13, 0.4  # opacities
MOSTLY_HIDDEN = 0.3  # the share of the subject's weight that a thing must hide to be faded though low or in use
OFF_FLOOR_M, TOUCHING_M = 0.12, 0.08
CLEARING = np.concatenate([at_height(0.8 * facing(np.arange(8) * np.pi / 4), height) for height in (0.3, 1.3)])
"""Around the person: the room that they should be seen in."""
FOREGROUND = np.array([[x, y, -1.0] for x in (-0.27, -0.14, 0, 0.14, 0.27) for y in (-0.25, 0, 0.15, 0.3)])
"""Directions across the picture, in the camera's frame."""
FOREGROUND_SHARE = 0.55  # of the way to the person: what is nearer than that fills the picture
GRAZE_M = 0.02


@dataclass(frozen=True, eq=False)
class Cut:
    walls: Float[Array, " walls"]
    """From 0, standing, to 1, lowered."""
    objects: Float[Array, " objects"]
    """From 0, solid, to 1, invisible; in the home's order."""


@dataclass(frozen=True, eq=False)
class Obstructions:
    """What stands between some cameras and a subject."""

    walls: Bool[Array, "walls cameras"]
    hiding: Mapping[str, Bool[Array, "cameras points"]]
    """The points of the subject that each object hides."""
    looming: Mapping[str, Bool[Array, " cameras"]]
    """Whether each object is in the foreground, or stands in another room in front of this one."""
    removable: frozenset[str]
    """The objects that are tall and not in use."""


class Cutaway:
    def __init__(self, playback: Playback) -> None:
        self.playback, home = playback, playback.home
        self._names, self._tall, self._floors = list(home.objects), set[str](), list[Part]()
        self.walls, self._carriers, self._hung = list[WholeWall](), dict[str, str](), dict[str, int]()
        storeys = []
        for index in home.storey_numbers:
            own, elevation = storey_layout(home, index), home.elevation(index)
            walls, things = whole_walls(own.walls, elevation), own.objects.values()
            boxes = np.array([shut(thing).placed(thing.pose).bounds for thing in things]).reshape(-1, 2, 3)
            self._floors.append(Part(creased(raised(own.floors, elevation)), casts_shadow=False))
            self._tall |= {name for name, box in zip(own.objects, boxes, strict=True) if box[1, 1] > TALL_M}
            self._carriers |= _carriers(own, boxes)
            self._hung |= {name: len(self.walls) + at for name, at in _hung(own, boxes, self._carriers, walls).items()}
            self.walls += walls
            storeys += [index] * len(walls)
        self._storeys = np.array(storeys, int)

    def obstructions(self, frame: int, subject: Subject, poses: Float[Array, "cameras 4 4"]) -> Obstructions:
        eyes, middle = poses[:, None, :3, 3], subject.points[~subject.is_detail].mean(axis=0)
        reach = FOREGROUND_SHARE * np.linalg.norm(eyes - middle, axis=2, keepdims=True)
        near = moved(poses[:, None], reach * FOREGROUND)
        around, storeys = CLEARING + at_height(on_floor(middle), subject.ground), self.playback.storeys(frame)
        about = np.isin(self._storeys, storeys)
        walls = list(compress(self.walls, about))
        around = around[~walls_across(walls, middle, around).any(axis=0)]
        aims = stopping_short(eyes, subject.points, GRAZE_M)
        ends = np.concatenate([aims, near, np.broadcast_to(around, (len(poses), *around.shape))], axis=1)

        home, hiding, looming = self.playback.home, {}, {}
        room = home.room_at(on_floor(middle), storeys[0]).id
        for name, lines in objects_across(self.playback, frame, subject, eyes, ends).items():
            hides, in_foreground, hides_room = np.split(lines, np.cumsum([aims.shape[1], near.shape[1]]), axis=1)
            hiding[name] = hides
            elsewhere = home.objects[name].room != room
            looming[name] = np.asarray(in_foreground.any(axis=1) | (hides_room.any(axis=1) & elsewhere))
        crossed = np.zeros((len(self.walls), len(poses)), bool)
        crossed[about] = walls_across(walls, eyes, ends).any(axis=2)
        return Obstructions(
            walls=crossed,
            hiding=hiding,
            looming=looming,
            removable=frozenset(self._tall - self._kept(subject, frame)),
        )

    def cut(self, frame: int, camera: Camera, subject: Subject) -> Cut:
        """What must go for a camera to see the subject."""
        found, kept = self.obstructions(frame, subject, camera.pose[None]), self._kept(subject, frame)
        lowered, fades = found.walls[:, 0], {}
        for name, (lines,) in found.hiding.items():
            if name in found.removable and found.looming[name][0]:
                fades[name] = 1.0
            elif name in found.removable and lines.any():
                fades[name] = 1 - GHOST
            elif subject.weights @ lines > MOSTLY_HIDDEN * subject.weights.sum():
                fades[name] = 1 - GHOST_IN_USE
        fades |= {name: 1.0 for name, wall in self._hung.items() if name not in kept and lowered[wall]}
        for name, carrier in self._carriers.items():
            if carrier in fades and carrier not in kept and name not in kept and not self._moved(name, frame):
                fades[name] = 1.0
        return Cut(lowered.astype(float), np.array([fades.get(name, 0.0) for name in self._names]))

    def parts(self, frame: int, cut: Cut) -> list[Part]:
        """Walls come first, because what they hide is then quicker to draw."""
        heights = [
            wall.height + share * (STUMP_M - wall.height) for wall, share in zip(self.walls, cut.walls, strict=True)
        ]
        opacity = dict(zip(self._names, np.round(1 - cut.objects, 2).tolist(), strict=True))
        shown = self.playback.storeys(frame).stop
        walls = map(WholeWall.lowered, self.walls[: (self._storeys < shown).sum()], heights)
        return [*walls, *self.playback.parts(frame, opacity), *self._floors[:shown]]

    def picture(self, frame: int, camera: Camera, cut: Cut) -> UInt8[Array, "rows columns 3"]:
        return render(self.parts(frame, cut), camera, list(self.playback.lamps(frame).values()))

    def _kept(self, subject: Subject, frame: int) -> set[str]:
        """The things in use, what they rest on or in, and the stairs underfoot."""
        holders = {self._carriers.get(name) for name in subject.in_use if not self._moved(name, frame)}
        return {*subject.in_use, *filter(None, holders), *self.playback.stairs(frame)}

    def _moved(self, name: str, frame: int) -> bool:
        thing = self.playback.home.objects[name]
        return not np.allclose(self.playback.pose(thing, frame), thing.pose, atol=1e-3)


def _carriers(home: Layout, boxes: Float[Array, "objects 2 3"]) -> dict[str, str]:
    """What each object that is off the floor rests on or in at the start, if that is another object."""
    names, found = list(home.objects), {}
    for thing, (low, high) in zip(home.objects.values(), boxes, strict=True):
        middle = on_floor(low + high) / 2
        over = ((on_floor(boxes[:, 0]) <= middle) & (middle <= on_floor(boxes[:, 1]))).all(axis=1)
        under = np.flatnonzero(over & (np.abs(boxes[:, 1, 1] - low[1]) < TOUCHING_M) & (boxes[:, 0, 1] < low[1]))
        if thing.support and thing.support.holder in home.objects:
            found[thing.id] = thing.support.holder
        elif len(under) and low[1] > OFF_FLOOR_M and thing.type not in IN_WALLS:
            found[thing.id] = names[under[0]]
    return found


def _hung(home: Layout, boxes: Array, carriers: dict[str, str], walls: list[WholeWall]) -> dict[str, int]:
    """The wall that holds each door, window, picture or wall cupboard: of those that it touches, the longest touch."""
    footprints, found = np.array([wall.footprint for wall in walls]), {}
    for thing, (low, high) in zip(home.objects.values(), boxes, strict=True):
        if thing.id not in carriers and (thing.type in IN_WALLS or low[1] > OFF_FLOOR_M):
            outline = shapely.box(*on_floor(low - TOUCHING_M), *on_floor(high + TOUCHING_M))
            if (touch := shapely.area(shapely.intersection(footprints, outline))).any():
                found[thing.id] = int(touch.argmax())
    return found
