"""Which props a home gets, and where they rest."""

import logging
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple, get_args

import numpy as np
from scipy.spatial import KDTree

from homebody.arrays import Places, Point, Points
from homebody.errors import InputError, UnservableError, suggestion
from homebody.homes.home import Home
from homebody.homes.objects import HomeObject, Seat
from homebody.homes.props import handiness
from homebody.homes.props.claims import (
    TOUCH_M,
    Claim,
    carried,
    claim_of,
    clear_of,
    fitting,
    footprint_radius,
    points_of,
    working_room,
)
from homebody.homes.props.floor import floor_claims, floor_spots, stair_claims, stance_claims, with_prop
from homebody.homes.props.landings import SEATED_REACH_M, Leeway, landings
from homebody.homes.props.models import prop_of
from homebody.homes.props.supports import Berth, Urgency, berths
from homebody.homes.proximity import Triangles, crosses, within
from homebody.homes.storeys import alone, lifted
from homebody.plans.vocabulary import ObjectType, default_vocabulary
from homebody.transforms import Y, about, on_floor, rigid

log = logging.getLogger(__name__)

CHANCE = 0.2
"""That a home has a prop which is neither common nor needed."""
EXTRAS = 8
"""How many rare props a home is offered. It takes those for which it has room."""
_SCATTER_M = 0.2
"""How much further to reach chance may put a prop."""


def place_props(layout: Home, seed: int, needs: Sequence[str] = ()) -> Mapping[str, HomeObject]:
    """The props to add to a layout whose furniture has its spots: first `needs`, then the common ones, then others.

    `needs` names a type once for each one wanted. UnservableError if there is no room for one of them.
    """
    rng = np.random.default_rng(seed)
    rows = {name: row for name, row in default_vocabulary().objects.items() if row.shape}
    needed = Counter(needs)
    for name in needed:
        if name not in rows:
            raise InputError("needed props", f'"{name}" is not a type of prop', suggestion(name, rows))
    common = Counter({name: row.count for name, row in rows.items() if row.common}) - needed
    usual = [row for row in rows.values() if row.common or not row.rare]
    lucky = [row.name for row in usual if rng.random() < CHANCE and not row.common and row.name not in needed]
    home = _House(layout, rng)
    for row in _in_turn(needed, rows):
        if not home.add(row, "needed"):
            raise UnservableError(f"{layout.name} has no free place for a {row.name.replace('_', ' ')}")
    for row in _in_turn(common, rows):
        if not home.add(row, "common") and all(prop.type != row.name for prop in home.props.values()):
            log.info("%s has no free place for a %s", layout.name, row.name)
    for name in rng.permutation(lucky):
        home.add(rows[name], "optional")
    for row in _extras(layout, rows.values(), seed):
        if row.name not in needed:
            home.add(row, "optional")
    return home.props


def _extras(layout: Home, rows: Iterable[ObjectType], seed: int) -> list[ObjectType]:
    """A few rare props that belong in this home's rooms. The home's name counts, so that homes differ at one seed."""
    rng = np.random.default_rng([seed, zlib.crc32(layout.name.encode())])
    rooms = {room.type for room in layout.rooms.values()}
    rooms |= {default_vocabulary().rooms[room].kind or room for room in rooms}
    suited = [row for row in rows if row.rare and not row.common and rooms.intersection(row.rooms)]
    return [suited[index] for index in rng.permutation(len(suited))[:EXTRAS]]


def _in_turn(counts: Counter[str], rows: Mapping[str, ObjectType]) -> Iterator[ObjectType]:
    """One of each type, then the second ones, and so on. The large go first, while there is room."""
    by_size = sorted(counts, key=lambda name: (-np.hypot(*rows[name].size[::2]), name))
    for copy in range(max(counts.values(), default=0)):
        yield from (rows[name] for name in by_size if counts[name] > copy)


class _Option(NamedTuple):
    cost: float
    berth: Berth
    point: Point
    yaw: float


class _House:
    """A home that is being filled with props."""

    def __init__(self, layout: Home, rng: np.random.Generator) -> None:
        storeys = (alone(layout, index) for index in layout.storey_numbers)
        self.storeys = {one.storey: _Stocking(one, rng) for one in storeys if one.grid.walkable.any()}
        self.layout = layout
        self.props: dict[str, HomeObject] = {}

    def add(self, row: ObjectType, urgency: Urgency) -> bool:
        """Place one prop on the likeliest support that has room."""
        number = 1 + sum(thing.type == row.name for thing in [*self.layout.objects.values(), *self.props.values()])
        loose = replace(prop_of(row), id=f"{row.name}_{number}", reachable=True)
        portable = "portable" in row.affordances
        radius = footprint_radius(loose) if portable else max(on_floor(loose.size)) / 2
        for group, leeway in berths(self.layout, row, urgency):
            options = [
                option
                for berth in group
                if (storey := self.storeys.get(self.layout.storey_of(berth.room)))
                for option in storey.options(loose, radius, berth, leeway)
            ]
            for option in sorted(options, key=attrgetter("cost")):
                index = self.layout.storey_of(option.berth.room)
                if prop := self.storeys[index].put(loose, option, radius, portable=portable):
                    self.props[prop.id] = lifted(prop, self.layout.elevation(index))
                    return True
        return False


class _Stocking:
    """One storey of it."""

    def __init__(self, layout: Home, rng: np.random.Generator) -> None:
        self.layout, self.grid, self.rng = layout, layout.grid, rng
        self.stances = KDTree(self.grid.places())
        stances = stance_claims(layout) + stair_claims(layout)
        self.floor = {leeway: floor_claims(layout, leeway) + stances for leeway in get_args(Leeway)}
        self.props: dict[str, HomeObject] = {}
        self.taken: dict[str, list[Claim]] = {room: [] for room in layout.rooms}
        self.bodies: dict[str, list[Claim]] = {room: [] for room in layout.rooms}
        self.solids: dict[str, list[Triangles]] = {room: [] for room in layout.rooms}
        for thing in layout.objects.values():
            self.taken[thing.room] += working_room(thing, thing.pose)
            if thing.type != "rug":
                self.solids[thing.room].append(thing.triangles().astype(float))

    def put(self, loose: HomeObject, option: _Option, radius: float, *, portable: bool) -> HomeObject | None:
        """The prop in its place, or None if it does not fit there.

        A portable prop keeps the whole disc that it turns in, so that it can be put back facing any way. The others
        stand square to their support for good.
        """
        berth, pose = option.berth, rigid(about(Y, option.yaw), option.point)
        prop = replace(loose, pose=pose, room=berth.room, support=berth.support)
        disc = Claim(pose, np.array([2 * radius, prop.size[1], 2 * radius]), radius)
        claims = [disc if portable else claim_of(prop, pose), *working_room(prop, pose)]
        fits = self._are_free(claims, berth.room) and not self._cuts_furniture(prop)
        if not (fits and (berth.support.holder != berth.room or self._block(prop))):
            return None
        self.props[prop.id] = replace(prop, spots=carried(prop.spots, pose))
        self.taken[berth.room] += claims
        self.bodies[berth.room].append(claims[0])
        return self.props[prop.id]

    def options(self, prop: HomeObject, radius: float, berth: Berth, leeway: Leeway) -> list[_Option]:
        holder, taken = self.layout.objects.get(berth.support.holder), self.taken[berth.room]
        if holder is None:
            headings = floor_spots(self.layout.rooms[berth.room], self.grid, radius)
            free = fitting(headings, radius, prop.size[1], taken + self.floor[leeway])
            return [_Option(self.rng.random(), berth, spot.point, headings[spot]) for spot in free]
        inside = berth.support.relation == "in"
        spots = [spot for spot in holder.spots if spot.inside == inside]
        reaches = self.stances.query(on_floor(points_of(spots)))[0]
        # Milk belongs in the fridge and a laptop before a chair, even where that is a stretch for someone standing.
        comforts: Sequence[Leeway] = ["none"] if "keys" in prop.sites else get_args(Leeway) if inside else [leeway]
        handy = (handiness.within_reach(spots, reaches, prop.size[1], comfort) for comfort in comforts)
        points = points_of(next(filter(None, (fitting(some, radius, prop.size[1], taken) for some in handy)), []))
        if not len(points):
            return []
        seats = [seat for thing in self.layout.objects.values() if thing.room == berth.room for seat in thing.seats]
        for landing in landings(holder, spots, reaches, [] if inside or holder.seats else seats, leeway):
            points = points[landing.survives(taken, points, radius)]
        people = self._people(prop, points, seats)
        yaws = handiness.headings(holder, points, people, inside=inside)
        neighbours = [other for other in self.props.values() if other.support == berth.support]
        costs = handiness.costs(prop, points, yaws, people, neighbours)
        costs += self.rng.uniform(0, 0 if "keys" in prop.sites else _SCATTER_M, len(points))
        return [_Option(cost, berth, point, yaw) for cost, point, yaw in zip(costs, points, yaws, strict=True)]

    def _people(self, prop: HomeObject, points: Points, seats: Sequence[Seat]) -> Places:
        """Where the user of a prop at each point is: on a seat at its keys if there is one, or else standing."""
        places = on_floor(points)
        if "keys" in prop.sites and seats:
            sitters = KDTree([on_floor(seat.point) for seat in seats])
            gaps, nearest = sitters.query(places)
            if (gaps < SEATED_REACH_M).any():
                return np.asarray(sitters.data[nearest])
        return np.asarray(self.stances.data[self.stances.query(places)[1]])

    def _cuts_furniture(self, prop: HomeObject) -> bool:
        """A spot's radius overlooks what is thin, such as a TV's foot."""
        corners = prop.triangles() + TOUCH_M * Y
        low, high = corners.min(axis=(0, 1)), corners.max(axis=(0, 1))
        near = np.concatenate([np.zeros((0, 3, 3)), *(within(solid, low, high) for solid in self.solids[prop.room])])
        return bool(crosses(corners, np.roll(corners, 1, axis=1), near).any())

    def _block(self, prop: HomeObject) -> bool:
        """Take the floor under a prop out of the grid, unless that would bar the way somewhere."""
        grid = with_prop(self.layout, self.grid, prop)
        if grid is not None:
            self.grid, self.stances = grid, KDTree(grid.places())
        return grid is not None

    def _are_free(self, claims: Sequence[Claim], room: str) -> bool:
        """Whether the props that are there already stay out of a new one's corners, switch and door."""
        table = np.reshape([(*body.pose[:3, 3], body.radius, body.size[1]) for body in self.bodies[room]], (-1, 5))
        return bool(clear_of(claims, table[:, :3], radius=table[:, 3], height=table[:, 4]).all())
