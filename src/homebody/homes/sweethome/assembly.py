"""A piece of furniture while the reader works on it: a posed set of named parts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from homebody.arrays import Place, Point, Pose
from homebody.homes.mesh import Mesh, joined
from homebody.homes.objects import Door, HomeObject
from homebody.homes.shapes import shifted
from homebody.homes.sweethome.document import Piece
from homebody.transforms import at_height, moved, on_floor, rigid

MOVING = re.compile(r"sweethome3d_[a-z_]+?_on_((?:hinge|rail)_\d+)")
"""How models name the parts that move together, such as `sweethome3d_opening_on_hinge_1_handle`."""


@dataclass(frozen=True, eq=False)
class Assembly:
    piece: Piece
    pose: Pose
    parts: Mapping[str, Mesh]
    type: str = "fixture"
    room_door: Door | None = None
    """The leaf by which one passes, which is then not among the parts."""

    @cached_property
    def mesh(self) -> Mesh:
        return joined(self.parts.values())

    @cached_property
    def size(self) -> Point:
        return np.asarray(np.ptp(self.mesh.vertices, axis=0), float)

    @property
    def place(self) -> Place:
        return on_floor(self.pose[:3, 3])

    @property
    def bottom(self) -> float:
        return float(self.pose[1, 3])

    @property
    def top(self) -> float:
        return float(self.pose[1, 3] + self.size[1])

    @cached_property
    def footprint(self) -> shapely.Polygon:
        return self.patch(*(self.size[::2] / 2))

    @cached_property
    def leaves(self) -> dict[str, list[str]]:
        """The names of the parts on each hinge or rail, by `hinge_1`, `rail_2` and so on."""
        leaves: dict[str, list[str]] = {}
        for name in self.parts:
            if match := MOVING.match(name):
                leaves.setdefault(match[1], []).append(name)
        return dict(sorted(leaves.items()))

    def patch(self, half_width: float, half_depth: float) -> shapely.Polygon:
        """A rectangle on the plan around its origin."""
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (half_width, half_depth)
        return shapely.Polygon(on_floor(moved(self.pose, at_height(corners, 0))))

    def named(self, pattern: str) -> list[Mesh]:
        return [part for name, part in self.parts.items() if re.search(pattern, name, re.IGNORECASE)]

    def without(self, names: list[str]) -> "Assembly":
        return replace(self, parts={name: part for name, part in self.parts.items() if name not in names})

    def without_leaves(self) -> "Assembly":
        return self.without([name for names in self.leaves.values() for name in names])

    def centred(self, on: Mesh | None = None) -> "Assembly":
        """The same in the home, with its origin under the middle of its mesh or of a part."""
        low, high = (on or self.mesh).bounds
        base = at_height(on_floor(low + high) / 2, low[1])
        parts = {name: shifted(part, -base) for name, part in self.parts.items()}
        return replace(self, pose=self.pose @ rigid(np.eye(3), base), parts=parts)

    def as_object(self, name: str, room: str) -> HomeObject:
        return HomeObject(name, self.type, room, self.pose, self.size, self.mesh, self.room_door)
