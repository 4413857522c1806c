"""The state of a home and of the person in it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import dist
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from homebody.homes.home import Home
from homebody.homes.objects import Support
from homebody.homes.props.landings import SEATED_REACH_M
from homebody.homes.reach import REACH_M
from homebody.plans.clauses import State
from homebody.plans.steps import Step
from homebody.plans.vocabulary import Vocabulary, default_vocabulary
from homebody.world.survey import XZ, Position, Survey, as_xz

HANDS = 2
SEATED_HEIGHTS_M = (0.35, 1.2)
MIXED = " and "
NO_WAY_M = 100.0
"""Stands for the way to a storey that no stairs reach, so that costs can still be subtracted."""


@dataclass(frozen=True)
class Resting:
    """Where a prop was put. Its exact spot is the executor's choice; this is the one nearest the person."""

    support: Support
    position: Position


@dataclass(frozen=True, eq=False)
class World:
    """Holds only what has changed since the start, so that a copy is cheap."""

    survey: Survey
    position: XZ
    room: str
    posture: Literal["standing", "sitting", "lying"] = "standing"
    seat: str | None = None
    focus: str | None = None
    """What the person last walked to or worked at: for a prop, the furniture that holds it."""
    held: tuple[str, ...] = ()
    worn: tuple[str, ...] = ()
    eaten: tuple[str, ...] = ()
    states: Mapping[tuple[str, str], State] = field(default_factory=dict)
    moved: Mapping[str, Resting | None] = field(default_factory=dict)
    history: tuple[Step, ...] = ()
    contained: tuple[tuple[str, ...], ...] = ()
    """For each step of the history, what its first object held as it began."""
    failed: tuple[Step, ...] = ()
    barred: frozenset[Step] = frozenset()
    """The failed steps that are not to be tried again."""
    time_s: float = 0.0
    occupied: frozenset[str] = frozenset()
    """The rooms that the person, being at their door, senses to be taken now."""
    found_occupied: Mapping[str, float] = field(default_factory=dict)
    """When each room was last found taken. It is dropped once it is sensed to be free."""
    broken: frozenset[str] = frozenset()
    """What is known to be out of order."""
    unseen: frozenset[str] = frozenset()
    """The objects whose whereabouts the person does not know."""
    avoided: frozenset[str] = frozenset()
    """The objects and rooms that an agent has chosen not to use. The loop never sets it."""
    searched: frozenset[str] = frozenset()
    """The rooms and furniture that have been looked over since something last went missing."""
    commands: tuple[str, ...] = ()
    """Those that have arrived since the goal was given, oldest first."""
    persona: str = ""
    """Who the person is, in English, where the task says so."""

    @classmethod
    def start(cls, home: Home, vocabulary: Vocabulary | None = None) -> "World":
        """Standing at the entry with empty hands."""
        return cls(Survey.of(home, vocabulary or default_vocabulary()), (0, 0), "").at(home.entry, home.storey)

    @property
    def home(self) -> Home:
        return self.survey.home

    @property
    def vocabulary(self) -> Vocabulary:
        return self.survey.vocabulary

    @property
    def storey(self) -> int:
        return self.home.rooms[self.room].storey

    def seen_from(self, storey: int) -> "World":
        """The same in the frame that has this storey's floor at height 0, which is where skills work."""
        return replace(self, survey=self.survey.seen_from(storey))

    def at(self, position: ArrayLike, storey: int | None = None) -> "World":
        """With the person at a measured place, and in its room, on this storey unless another is given."""
        place = np.asarray(position, float)
        room = self.home.room_at(place, self.storey if storey is None else storey)
        return replace(self, position=as_xz(place), room=room.id)

    def failing(self, step: Step) -> "World":
        """After a step that could not be done. One that fails from a seat gets a second try, standing if need be."""
        final = self.posture == "standing" or step in self.failed
        return replace(self, failed=(*self.failed, step), barred=self.barred | {step} if final else self.barred)

    def state(self, id_: str, name: str) -> State:
        return self.states.get((id_, name), self.survey.things[id_].row.states.get(name))

    def contents(self, id_: str) -> tuple[str, ...]:
        """What would come out of it: a vessel's contents, or milk from the milk."""
        if id_ not in self.survey.things:
            return ()
        row = self.survey.things[id_].row
        if "contents" not in row.states and "pourable" in row.affordances:
            return (row.name,)
        contents = self.state(id_, "contents")
        return tuple(str(contents).split(MIXED)) if contents else ()

    def support(self, id_: str) -> Support | None:
        """What a prop rests on or in. None for furniture and rooms, and for what is held, worn or eaten."""
        if id_ not in self.moved:
            return self.home.objects[id_].support if id_ in self.home.objects else None
        resting = self.moved[id_]
        return resting.support if resting else None

    def supports(self, id_: str) -> Iterator[Support]:
        """The objects under or around a prop, from the nearest outwards: a plate, then its table."""
        while (support := self.support(id_)) and support.holder in self.survey.things:
            yield support
            id_ = support.holder

    def base(self, id_: str) -> str:
        """The outermost of its supports, or itself."""
        return [id_, *(support.holder for support in self.supports(id_))][-1]

    def is_carried(self, id_: str) -> bool:
        """Whether it goes where the person goes: in hand, worn, or on something that is."""
        base = self.base(id_)
        return base in self.moved and self.moved[base] is None

    def is_shut(self, id_: str) -> bool:
        return "opens" in self.survey.things[id_].affordances and not self.state(id_, "open")

    def shut_around(self, id_: str) -> list[str]:
        """The closed containers that it is in, outermost last."""
        return [each.holder for each in self.supports(id_) if each.relation == "in" and self.is_shut(each.holder)]

    def room_of(self, id_: str) -> str:
        if id_ in self.home.rooms:
            return id_
        base = self.base(id_)
        if floor := self.support(base):
            return floor.holder
        return self.room if base in self.moved else self.home.objects[base].room

    def storey_of(self, id_: str) -> int:
        return self.home.rooms[self.room_of(id_)].storey if self.home.storeys else 0

    def position_of(self, id_: str) -> Position:
        """Where it is now. What rests on a prop that has moved is where that prop is."""
        for carrier in reversed([id_, *(support.holder for support in self.supports(id_))]):
            if carrier in self.moved:
                resting = self.moved[carrier]
                return resting.position if resting else Position(self.position, SEATED_HEIGHTS_M[0])
        return self.survey.things[id_].centre

    def gap(self, id_: str, place: XZ) -> float:
        """In plan, from a place to a prop or to the edge of a piece of furniture."""
        thing = self.survey.things[id_]
        return dist(self.position_of(id_).place, place) if thing.item.support else thing.gap(place)

    def way_to(self, id_: str, place: XZ, storey: int) -> float:
        """From a place on a storey to an object or into a room: by the stairs, and in straight lines between them."""
        stairs = 0.0
        if (there := self.storey_of(id_)) != storey:
            (*legs, (_, place, _)), stairs = self.survey.legs(storey, place, there, place)
            stairs = min(stairs, NO_WAY_M) + sum(dist(start, end) for _, start, end in legs)
        return stairs + (dist(self.survey.stand(id_), place) if id_ in self.home.rooms else self.gap(id_, place))

    def reached_from_seat(self, id_: str, seat: XZ, storey: int) -> bool:
        if self.storey_of(id_) != storey:
            return False
        thing, (lowest, highest) = self.survey.things[id_], SEATED_HEIGHTS_M
        if thing.item.support is None and "surface" in thing.affordances and "switches" not in thing.affordances:
            position = thing.nearest_spot("on", seat)
        else:
            position = self.position_of(id_)
        return dist(position.place, seat) <= SEATED_REACH_M and lowest <= position.height <= highest

    @property
    def _seat_place(self) -> XZ:
        """The seat's own point, by which it was chosen. The hips may have settled a little way from it."""
        here = self.position
        return self.survey.things[self.seat].nearest_seat(here, default=here) if self.seat else here

    def near(self, id_: str) -> bool:
        """Whether it can be worked on without a walk."""
        if id_ in self.home.rooms:
            return id_ == self.room and self.posture == "standing"
        if self.is_carried(id_):
            return True
        if self.posture != "standing":
            missed = any(id_ in step.objects for step in self.failed)
            sitting = self.posture == "sitting" and not missed
            return sitting and self.reached_from_seat(id_, self._seat_place, self.storey)
        if (base := self.base(id_)) == self.focus:
            return True
        within_reach = self.room_of(id_) == self.room and self.gap(id_, self.position) <= REACH_M
        return within_reach and self.home.objects[base].reachable

    def in_same_room(self, id_: str) -> bool:
        """What the person has walked to counts, though they may stand on the other side of a room's edge."""
        return self.room_of(id_) == self.room or self.base(id_) == self.focus

    def is_at(self, id_: str) -> bool:
        """Whether a walk to an object or a room would be pointless."""
        return id_ == self.room or self.near(id_)
