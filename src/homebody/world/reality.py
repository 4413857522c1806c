"""The truth about a changing home, and the part of it that the person has found out."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from homebody.plans.steps import Step, noun
from homebody.world.events import Event
from homebody.world.passing import doors_at_hand
from homebody.world.rules import relocated, unmet, worked
from homebody.world.state import Resting, World
from homebody.world.timeline import Happening, Timeline

_GLANCES = ("turn_to", "point_at")
"""They name an object without a close look at it."""


class Reality:
    def __init__(self, world: World, events: Iterable[Event]) -> None:
        self.world = world
        """Has everything where it really is. Its other fields say what the person knows."""
        self.timeline = Timeline(tuple(events))
        self._believed: dict[str, Resting | None] = {}
        """Where the person last knew each prop that has been moved since. None is its first place."""
        self._broken_before = world.broken
        self.stopped_at: frozenset[str] = frozenset()
        """The room that ended the last walk, which is sensed even if its door could not be reached."""

    @property
    def known(self) -> World:
        """What a policy is shown."""
        if not self._believed:
            return self.world
        moved = {id_: resting for id_, resting in self.world.moved.items() if id_ not in self._believed}
        return replace(self.world, moved=moved | {id_: old for id_, old in self._believed.items() if old})

    def taken(self, world: World, steps: int, within_s: float = 0.0) -> frozenset[str]:
        """The rooms that are occupied at this world's time, or would be soon after if the person stayed put."""
        later = replace(world, time_s=world.time_s + within_s)
        return self.timeline.advanced(later, steps).subjects("occupied", world.time_s, later.time_s)

    def as_meant(self, step: Step) -> Step:
        """A walk to a thing that has been moved leads to where the person thinks that it is."""
        known = self.known
        approaches = any(effect.word == "approach" for effect in known.vocabulary.actions[step.action].effects)
        if not approaches or unmet(known, step) or not self._is_misplaced(id_ := step.objects[0]):
            return step
        base = known.base(id_)
        return Step(step.action, (known.room_of(id_) if self._is_misplaced(base) else base,))

    def in_vain(self, step: Step) -> str:
        """Why a step that the person thinks possible is not, or nothing."""
        if unmet(self.known, step):
            return ""
        gone = [f"the {noun(id_)} is not there" for id_ in step.objects if self._is_misplaced(id_)]
        broken = [f"the {noun(id_)} is broken" for id_ in worked(self.world, step) if id_ in self._broken]
        return next(iter(gone + broken), "")

    def tried(self, step: Step, after: World, rooms: Collection[str], stopped_at: str | None = None) -> None:
        """Take in a step that led through these rooms, and what handling its objects has shown."""
        possible, before, self.world = not unmet(self.known, step), self.world, after
        self.timeline = self.timeline.visiting({before.room, *rooms, after.room}, after.time_s)
        if possible:
            self._miss([id_ for id_ in step.objects if self._is_misplaced(id_)])
        if after.vocabulary.actions[step.action].moving:
            self.stopped_at = frozenset([stopped_at] if stopped_at else [])
        elif possible and step.action not in _GLANCES:
            examined = set(step.objects) - self.world.unseen
            faulty = self.timeline.subjects("broken", before.time_s) & examined
            self.world = replace(self.world, broken=after.broken | faulty)

    def advance(self, steps: int) -> tuple[Happening, ...]:
        """Let all happen that is due, and return it. What is to move does so in `move`."""
        count, self.timeline = len(self.timeline.happened), self.timeline.advanced(self.world, steps)
        news = self.timeline.happened[count:]
        commands = [one.subject for one in news if one.kind == "command"]
        self.world = replace(self.world, commands=(*self.world.commands, *commands))
        self.timeline = self.timeline.noticing("command", commands, self.world.time_s)
        return news

    def move(self, happening: Happening) -> None:
        assert happening.to
        prop = happening.subject
        self._believed.setdefault(prop, self.world.moved.get(prop))
        barred = frozenset(step for step in self.world.barred if prop not in step.objects)
        self.world = replace(relocated(self.world, prop, happening.to), barred=barred)

    def see(self, pictured: Collection[str] | None) -> None:
        """Take in the objects that the camera has shown. Without one, all is seen that is out in the room."""
        if not (self._believed or self.world.unseen or self.world.broken):
            return
        world = self.world
        ids = world.survey.things
        seen = {id_ for id_ in ids if (_is_in_view(world, id_) if pictured is None else id_ in pictured)}
        seen |= {support.holder for id_ in seen for support in world.supports(id_)}
        self.timeline = self.timeline.noticing("moved", seen, world.time_s)
        self._believed = {id_: old for id_, old in self._believed.items() if id_ not in seen}
        self.world = replace(world, unseen=world.unseen - seen, broken=world.broken - (seen - self._broken))
        known = self.known
        in_view = (id_ for id_ in self._believed if id_ not in known.unseen and _is_in_view(known, id_))
        self._miss([id_ for id_ in in_view if known.base(id_) in seen or known.near(id_) or pictured is None])
        if pictured is None and self.world.unseen:
            looked_over = {world.room, *(id_ for id_ in seen if not world.is_shut(id_))}
            self.world = replace(self.world, searched=self.world.searched | looked_over)

    def listen(self) -> None:
        """Find out which of the rooms at hand are taken."""
        world = self.world
        taken = self.timeline.subjects("occupied", world.time_s)
        sensed = doors_at_hand(world, taken | world.found_occupied.keys()) | self.stopped_at
        found = {room: time_s for room, time_s in world.found_occupied.items() if room not in sensed}
        occupied = sensed & taken
        self.world = replace(
            world, occupied=occupied, found_occupied=found | dict.fromkeys(sorted(occupied), world.time_s)
        )
        self.timeline = self.timeline.noticing("occupied", occupied, world.time_s)
        self.timeline = self.timeline.noticing("broken", world.broken, world.time_s)

    @property
    def _broken(self) -> frozenset[str]:
        return self._broken_before | self.timeline.subjects("broken", self.world.time_s)

    def _is_misplaced(self, id_: str) -> bool:
        """Whether it, or what it rests on, is not where the person thinks."""
        holders = (support.holder for support in self.world.supports(id_))
        return not self._believed.keys().isdisjoint([id_, *holders])

    def _miss(self, ids: Collection[str]) -> None:
        """These are not where they were, and nor is what was on them. A search starts afresh."""
        if ids:
            world = self.world
            riders = {id_ for id_ in world.survey.things if any(one.holder in ids for one in world.supports(id_))}
            self.world = replace(world, unseen=world.unseen | {*ids, *riders}, searched=frozenset())
            self.timeline = self.timeline.noticing("moved", ids, world.time_s)


def _is_in_view(world: World, id_: str) -> bool:
    return world.in_same_room(id_) and not world.shut_around(id_)
