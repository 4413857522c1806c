"""A home: as a reader or the generator gives it (`Layout`), and made ready for a person (`Home`)."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property

import shapely

from homebody.arrays import Place, Places
from homebody.homes.field import DistanceField
from homebody.homes.flights import Flight
from homebody.homes.grid import Grid
from homebody.homes.mesh import Mesh
from homebody.homes.objects import HomeObject

UNSTATED = "not stated"
"""The credit or licence of a home whose file gives none."""
NO_FLOOR = "has no floor with room for a person to stand"


@dataclass(frozen=True, eq=False)
class Room:
    id: str
    type: str
    outline: Places
    storey: int = 0

    @cached_property
    def polygon(self) -> shapely.Polygon:
        return shapely.Polygon(self.outline)


@dataclass(frozen=True, eq=False)
class Storey:
    """Its walls and floors are in a frame of its own, with the floor at height 0."""

    name: str
    elevation: float
    walls: Mesh
    floors: Mesh
    grid: Grid


@dataclass(frozen=True, eq=False)
class Layout:
    """All of a home, in a frame that has the floor of one storey at height 0."""

    name: str
    credit: str
    licence: str
    rooms: Mapping[str, Room]
    objects: Mapping[str, HomeObject]
    walls: Mesh
    """Closed solids, with the openings cut out."""
    floors: Mesh
    _: KW_ONLY
    storeys: tuple[Storey, ...] = ()
    """From the lowest up. Empty where there is only one."""
    storey: int = 0
    """The one at height 0."""
    flights: tuple[Flight, ...] = ()
    notes: tuple[str, ...] = ()
    """A line about each staircase and storey that cannot be used, and about what a reader inferred or left out."""

    @property
    def storey_numbers(self) -> range:
        """From the lowest up. A flat has one, though it lists no `storeys`."""
        return range(len(self.storeys) or 1)

    def elevation(self, storey: int) -> float:
        return self.storeys[storey].elevation if self.storeys else 0.0

    def storey_of(self, name: str) -> int:
        """Of a room, or of an object at the start."""
        return self.rooms[name if name in self.rooms else self.objects[name].room].storey

    def room_at(self, place: Place, storey: int | None = None) -> Room:
        """The room that holds a place, or the nearest one from a doorway, on a storey or else at height 0."""
        point, storey = shapely.Point(place), self.storey if storey is None else storey
        rooms = (room for room in self.rooms.values() if room.storey == storey)
        return min(rooms, key=lambda room: (room.polygon.distance(point), room.polygon.area))


@dataclass(frozen=True, eq=False)
class Home(Layout):
    grid: Grid
    """Of the storey at height 0."""
    field: DistanceField
    entry: Place
    """A roomy place from which everything reachable can be walked to."""
    digest: str
    """A hash of the home's content, props included."""


def ids_for(types: Iterable[str]) -> list[str]:
    """An id for each room or object: its type, and a number that counts those of that type from 1."""
    seen, ids = Counter[str](), []
    for kind in types:
        seen[kind] += 1
        ids.append(f"{kind}_{seen[kind]}")
    return ids


def with_ids(things: Sequence[HomeObject]) -> dict[str, HomeObject]:
    ids = ids_for(thing.type for thing in things)
    return {name: replace(thing, id=name) for name, thing in zip(ids, things, strict=True)}
