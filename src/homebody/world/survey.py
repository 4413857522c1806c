"""What does not change in a home, in plain numbers and tables that a tree search can read quickly."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import dist, hypot, inf, prod

import shapely

from homebody.arrays import Place, Point
from homebody.errors import UnservableError
from homebody.homes.flights import Flight
from homebody.homes.home import Home
from homebody.homes.objects import HomeObject, Seat, Support
from homebody.homes.props.space import free_spots
from homebody.homes.reach import standing_place
from homebody.homes.storeys import routes_from, seen_from
from homebody.plans.clauses import Relation
from homebody.plans.steps import DOOR, FLOOR, room_in, type_of
from homebody.plans.vocabulary import ANY_OBJECT, ObjectType, Vocabulary

XZ = tuple[float, float]
HOLDS: Mapping[Relation, str] = {"on": "surface", "in": "container"}
IN_THE_WALL_M = 0.3
TELLING_ROOMS = 3
"""Furniture that is usual in more types of room than this says nothing of the one that it is in."""
_OTHER_WAY = {"surface": "container", "container": "surface"}


@dataclass(frozen=True)
class Position:
    """A point of the home: its place in plan, and its height over the floor of its storey."""

    place: XZ
    height: float


@dataclass(frozen=True, eq=False)
class Thing:
    """An object as it stands at the start."""

    item: HomeObject
    row: ObjectType
    affordances: frozenset[str]
    """Those of its type that its geometry bears out: a cupboard without a door does not open."""
    centre: Position
    across: XZ
    """The direction of its width."""
    half_size: XZ
    spots: Mapping[Relation, tuple[Position, ...]]

    def gap(self, place: XZ) -> float:
        """From a place to its footprint."""
        x, z = place[0] - self.centre.place[0], place[1] - self.centre.place[1]
        along, out = x * self.across[0] + z * self.across[1], z * self.across[0] - x * self.across[1]
        return hypot(max(abs(along) - self.half_size[0], 0), max(abs(out) - self.half_size[1], 0))

    def nearest_spot(self, relation: Relation, place: XZ) -> Position:
        return min(self.spots[relation], key=lambda position: dist(position.place, place), default=self.centre)

    def nearest_seat(self, place: XZ, default: XZ) -> XZ:
        return min(map(seat_place, self.item.seats), key=lambda seat: dist(seat, place), default=default)

    def takes(self, relation: Relation) -> Relation:
        """How a thing is put here by a plan that says `relation`: what goes "in" a sink rests on its drainer."""
        other: Relation = "in" if relation == "on" else "on"
        return other if HOLDS[relation] not in self.affordances and HOLDS[other] in self.affordances else relation


@dataclass(frozen=True, eq=False)
class Survey:
    home: Home
    vocabulary: Vocabulary
    things: Mapping[str, Thing]
    _instances: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    _stands: dict[str, XZ] = field(default_factory=dict)
    _room: dict[tuple[str, Support], bool] = field(default_factory=dict)
    _views: dict[int, "Survey"] = field(default_factory=dict)

    @classmethod
    def of(cls, home: Home, vocabulary: Vocabulary) -> "Survey":
        things = {
            id_: _thing(item, vocabulary, home.elevation(home.storey_of(id_)) if home.storeys else 0.0)
            for id_, item in sorted(home.objects.items())
        }
        return cls(home, vocabulary, things)

    def seen_from(self, storey: int) -> "Survey":
        """Of the home in the frame that has this storey's floor at height 0."""
        if storey != self.home.storey and storey not in self._views:
            self._views[storey] = Survey.of(seen_from(self.home, storey), self.vocabulary)
        return self._views.get(storey, self)

    def flights(self, start: int, end: int) -> tuple[Flight, ...]:
        """Those to take from one storey to another."""
        if (route := routes_from(self.home.flights, start).get(end)) is None:
            raise UnservableError(f'no stairs that can be climbed lead to "{self.home.storeys[end].name}"')
        return route

    def legs(self, storey: int, start: XZ, last_storey: int, end: XZ) -> tuple[list[tuple[int, XZ, XZ]], float]:
        """The level parts of a way, each on its storey from a place to a place, and the length of the stairs between.

        That is infinite where no stairs lead.
        """
        route = routes_from(self.home.flights, storey).get(last_storey)
        legs = []
        for flight in route or ():
            legs.append((storey, start, as_xz(flight.end_on(storey))))
            storey = flight.beyond(storey)
            start = as_xz(flight.end_on(storey))
        return [*legs, (storey, start, end)], inf if route is None else sum(flight.length for flight in route)

    def instances(self, name: str, affordance: str = "any") -> tuple[str, ...]:
        """The ids that a plan may mean by a name: those of its type or kind, or else those that serve for it here."""
        if (name, affordance) not in self._instances:
            self._instances[name, affordance] = next(filter(None, map(tuple, self._tiers(name, affordance))), ())
        return self._instances[name, affordance]

    def stand(self, target: str) -> XZ:
        """Where a walk to a room, or to an object where it started, ends."""
        if target not in self._stands:
            view = self.seen_from(self.home.storey_of(target)).home
            self._stands[target] = as_xz(standing_place(view, target))
        return self._stands[target]

    def has_room(self, prop: str, support: Support) -> bool:
        """Whether a prop would fit there, with the others where they started."""
        if (prop, support) not in self._room:
            poses = {id_: item.pose for id_, item in self.home.objects.items() if item.support}
            self._room[prop, support] = support == self.home.objects[prop].support or any(
                spot.inside == (support.relation == "in") for spot in free_spots(self.home, support.holder, prop, poses)
            )
        return self._room[prop, support]

    def _tiers(self, name: str, affordance: str) -> Iterator[list[str]]:
        general = type_of(name)
        if room_type := room_in(name):
            rooms = self.instances(room_type)
            yield [id_ for id_ in self.instances(general, affordance) if any(self._serves(id_, room) for room in rooms)]
        elif general != name and "#" not in name:
            yield [name] if name in self.things or name in self.home.rooms else []
        elif general == FLOOR:
            yield list(self.home.rooms)
        elif general in self.vocabulary.rooms:
            yield [id_ for id_, room in self.home.rooms.items() if room.type == general and self.can_be_entered(id_)]
            if wider := self.vocabulary.rooms[general].kind:
                yield list(self.instances(wider))
            yield self._rooms_used_as(general)
        else:
            row = self.vocabulary.objects.get(general)
            for kind in row.served_by if row else (general,):
                members = [thing for thing in self.things.values() if thing.row.name in self.vocabulary.types[kind]]
                for wanted in filter(None, (affordance, _OTHER_WAY.get(affordance))):
                    suited = [thing for thing in members if wanted in ANY_OBJECT or wanted in thing.affordances]
                    yield [thing.item.id for thing in suited if thing.item.reachable]
            yield [id_ for id_, thing in self.things.items() if thing.row.name in self.vocabulary.types[general]]

    def _serves(self, id_: str, room_id: str) -> bool:
        """Whether an object is in a room. A door is in the rooms on both its sides."""
        item, room = self.things[id_].item, self.home.rooms[room_id]
        if item.type != DOOR or self.home.rooms[item.room].storey != room.storey:
            return item.room == room_id
        return bool(room.polygon.distance(shapely.Point(self.things[id_].centre.place)) < IN_THE_WALL_M)

    def _rooms_used_as(self, room_type: str) -> list[str]:
        """The room furnished most like one of this type: a flat's office is where its desk is."""
        likeness: dict[str, float] = {}
        for thing in self.things.values():
            telling = not thing.item.support and len(thing.row.rooms) <= TELLING_ROOMS
            if telling and thing.item.reachable and room_type in thing.row.rooms:
                weight = prod(thing.half_size) / (1 + thing.row.rooms.index(room_type))
                likeness[thing.item.room] = likeness.get(thing.item.room, 0) + weight
        return sorted(likeness, key=lambda room: -likeness[room])[:1]

    def can_be_entered(self, room: str) -> bool:
        try:
            self.stand(room)
        except UnservableError:
            return False
        return True


def _thing(item: HomeObject, vocabulary: Vocabulary, floor: float) -> Thing:
    row = vocabulary.objects.get(item.type, vocabulary.objects["fixture"])
    spots = {
        relation: tuple(_position(spot.point, floor) for spot in item.spots if spot.inside == (relation == "in"))
        for relation in HOLDS
    }
    parts = {"opens": item.door, "seat": item.seats, "surface": spots["on"], "container": spots["in"]}
    return Thing(
        item,
        row,
        row.affordances - {affordance for affordance, part in parts.items() if not part},
        _position(item.centre, floor),
        (float(item.pose[0, 0]), float(item.pose[2, 0])),
        (float(item.size[0]) / 2, float(item.size[2]) / 2),
        spots,
    )


def _position(point: Point, floor: float) -> Position:
    return Position(as_xz(point[::2]), float(point[1]) - floor)


def as_xz(place: Place) -> XZ:
    return float(place[0]), float(place[1])


def seat_place(seat: Seat) -> XZ:
    return as_xz(seat.point[::2])
