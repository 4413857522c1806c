"""From what each part of a goal may mean to the plan that the person intends for it, in this world."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import exp
from typing import NamedTuple

from homebody.agent.adaptation import names_in
from homebody.agent.character import Character, ordered
from homebody.agent.judging import Judge
from homebody.agent.meanings import MAX_READINGS, Understood
from homebody.agent.overlap import leaving_to
from homebody.agent.prompts import Brief
from homebody.agent.proposing import propose
from homebody.agent.reading import Circumstances, Reading
from homebody.agent.requests import Request
from homebody.agent.situating import situate
from homebody.agent.splitting import split
from homebody.agent.substitution import substituted
from homebody.agent.understanding import Interpreter
from homebody.agent.values import Behavior
from homebody.errors import InputError, UnservableError
from homebody.language.models import BudgetSpentError, UnusableReplyError
from homebody.plans.predicates import Predicate
from homebody.plans.steps import describe, type_of
from homebody.plans.tree import Plan
from homebody.world.state import World

# A reading that matches this much worse needs e times the likelihood to be chosen.
MATCH_SCALE = 0.01
SECOND_BEST = 0.1
"""What an alternative, which serves the same need another way, counts for beside the best reading."""


@dataclass(frozen=True)
class Intention:
    """What one request was taken to mean."""

    part: Understood
    reading: Reading
    plan: Plan
    brief: Brief
    behavior: Behavior
    """How it went in rehearsal."""


class _Rehearsed(NamedTuple):
    """A reading that can be carried out in this world."""

    reading: Reading
    plan: Plan
    behavior: Behavior


def ruled_out(names: Collection[str], world: World) -> frozenset[str]:
    """The ids of the rooms and objects that these names stand for, and of what is in those rooms."""
    types = {one for name in names for one in (name, *world.vocabulary.types.get(name, ()))}
    rooms = {id_ for id_, room in world.home.rooms.items() if id_ in names or room.type in names}
    things = (id_ for id_ in world.survey.things if not world.is_carried(id_))
    return frozenset(rooms | {id_ for id_ in things if type_of(id_) in types or world.room_of(id_) in rooms})


@dataclass(frozen=True)
class Chooser:
    interpreter: Interpreter
    judge: Judge

    def intentions(self, goal: str, world: World, character: Character | None = None) -> list[Intention]:
        """One for each request and each habit. Raises UnservableError if this home cannot serve every request."""
        world = replace(world, unseen=frozenset())  # A person knows what their home has, if not where.
        if self._is_proposing and (proposed := self._proposed(self.interpreter.unread(goal), world)):
            return [proposed]
        intentions = list[Intention]()
        parts = self.interpreter(goal)
        for part in self._with_habits(character.in_order(parts), character, world) if character else parts:
            carried = _left_in(intentions[-1].plan, world) if intentions else Circumstances()
            intention = self._chosen(part, carried, world)
            if intentions:
                plan = leaving_to(intentions[-1].plan, intention.plan, world.vocabulary)
                intentions[-1] = replace(intentions[-1], plan=plan)
            intentions.append(intention)
            world = intention.behavior.worlds(world)[-1]
        return intentions

    def as_far_as_possible(self, goal: str, world: World) -> tuple[list[Intention], list[str]]:
        """For the requests of a command that can be met, and why the others cannot."""
        try:
            return self.intentions(goal, world), []
        except BudgetSpentError:
            raise
        except InputError as fault:
            return [], [str(fault)]
        except UnservableError as refusal:
            requests = split(self.interpreter.corrected(goal), self.interpreter.lexicon).requests
            tasks = [str(one) for one in requests if self.interpreter.is_instruction(one)]
            if len(tasks) < 2 or any(one.excluded or one.forbidden or "and" in one.words for one in requests):
                return [], [str(refusal)]
        outcomes = [self.as_far_as_possible(task, world) for task in tasks]
        return [one for met, _ in outcomes for one in met], [why for _, whys in outcomes for why in whys]

    def another(self, last: Intention, obstacle: str, world: World) -> Intention:
        """For the same request, once its plan has come to nothing."""
        world, part = replace(world, unseen=frozenset()), last.part
        readings = [one for one in part.readings if one is not last.reading]
        alternatives = [one for one in part.alternatives if one is not last.reading]
        part = replace(part, readings=readings, alternatives=alternatives)
        if not part.is_read and (proposed := self._proposed(part, world, obstacle)):
            return proposed
        if not (readings or alternatives):
            raise UnservableError(obstacle)
        return self._chosen(part, Circumstances(), world, obstacle)

    def _with_habits(self, parts: Sequence[Understood], character: Character, world: World) -> list[Understood]:
        """Each habit once, before the first part that calls for it. The trace tells of one that cannot be kept."""
        whole, tried = list[Understood](), set[str]()
        for part in parts:
            for habit in [one for one in character.habits(part, parts) if one not in tried]:
                tried.add(habit)
                try:
                    deeds = self.interpreter(habit)
                    for deed in deeds:
                        self._able_or_refused(deed, Circumstances(), world)
                except UnservableError as refusal:
                    self.judge.note("habit not kept", world, why=str(refusal), plan=habit)
                else:
                    whole, part = [*whole, *deeds], ordered(part)
            whole.append(part)
        return whole

    @property
    def _is_proposing(self) -> bool:
        return self.judge.model.writes_freely and self.judge.settings.proposals

    def _proposed(self, part: Understood, world: World, obstacle: str = "") -> Intention | None:
        """The best of a strong model's own plans. None if it is not asked, or the trace says why none will do."""
        judge = self.judge
        if not judge.may_call():
            return None
        try:
            readings = propose(str(part.request), part.examples, world, judge.model, judge.settings, obstacle)
        except UnusableReplyError as error:
            judge.note("unusable proposals", world, why=str(error))
            return None
        able, refusals = self._able(readings, part.request, Circumstances(), world)
        if not able:
            judge.note("unusable proposals", world, why=str(refusals[0]))
            return None
        return self._best(replace(part, readings=readings), able, world, obstacle)

    def _chosen(self, part: Understood, carried: Circumstances, world: World, why: str = "") -> Intention:
        """The likeliest of the readings that can be carried out in this world."""
        world = replace(world, avoided=world.avoided | ruled_out(part.request.excluded, world))
        return self._best(part, self._able_or_refused(part, carried, world, why), world, why)

    def _able_or_refused(
        self, part: Understood, carried: Circumstances, world: World, why: str = ""
    ) -> list[_Rehearsed]:
        able, refusals = self._able(part.readings, part.request, carried, world)
        if self.judge.has_character or not able:
            others, more = self._able(part.alternatives, part.request, carried, world)
            able, refusals = [*able, *others][: self.judge.settings.window], [*refusals, *more]
        if not able:
            raise UnservableError(why) if why else refusals[0]
        return [one for one in able if not one.reading.is_reserve] or able

    def _able(
        self, readings: Sequence[Reading], request: Request, carried: Circumstances, world: World
    ) -> tuple[list[_Rehearsed], list[UnservableError]]:
        able, refusals = list[_Rehearsed](), []
        for reading in readings[:MAX_READINGS]:
            if len(able) == self.judge.settings.window:
                break
            if reading.is_reserve and any(not one.reading.is_reserve for one in able):
                continue
            try:
                plan, behavior = _situated(reading, request, carried, world)
                _check_allowed(behavior, request, world)
                able.append(_Rehearsed(reading, plan, behavior))
            except UnservableError as refusal:
                refusals.append(refusal)
        return able, refusals

    def _best(self, part: Understood, able: Sequence[_Rehearsed], world: World, why: str) -> Intention:
        names = sorted({name for one in able for name in names_in(one.plan)})
        brief, best = Brief(str(part.request), part.examples, names), able[0].reading.match
        rows, judgements = [], self.judge(brief, world, [one.behavior for one in able])
        for (reading, _, behavior), one in zip(able, judgements, strict=True):
            fit = SECOND_BEST if reading in part.alternatives else exp((reading.match - best) / MATCH_SCALE)
            rows.append((behavior, one, {"match": reading.match, "worth": one.likelihood * fit}))
        chosen = max(range(len(rows)), key=lambda index: rows[index][2]["worth"])
        self.judge.record("reading", world, rows, chosen, why)
        reading, plan, behavior = able[chosen]
        return Intention(part, reading, plan, replace(brief, activity=plan.goal), behavior)


def named_props(request: Request, world: World) -> set[str]:
    """The props that a request names, for which nothing else will do."""
    return {name for name in request.names if world.vocabulary.affords(name, "portable")}


def _check_allowed(behavior: Behavior, request: Request, world: World) -> None:
    """A forbidden action may be among the steps that a plan only implies."""
    for step in behavior.steps:
        if step.action in request.forbidden:
            raise UnservableError(f'"{request}" would {describe(step, world.vocabulary)}, which the goal rules out')


def _situated(reading: Reading, request: Request, carried: Circumstances, world: World) -> tuple[Plan, Behavior]:
    """Where the last request left the person, if this one names no place and can be met there."""
    if world.avoided or world.broken or world.barred:
        reading = replace(reading, plan=substituted(reading.plan, world, named_props(request, world)))
    if reading.circumstances == Circumstances() != carried:
        with suppress(UnservableError):
            return situate(replace(reading, circumstances=carried), world)
    return situate(reading, world)


def _left_in(plan: Plan, world: World) -> Circumstances:
    """The seat or the room that a request such as "sit on the bed" or "go to the kitchen" was only meant to reach."""
    match plan.end_state:
        case (Predicate("sitting" | "lying"),):
            return Circumstances(seat=world.seat and type_of(world.seat))
        case (Predicate("at", (place,)), *_) if place in world.vocabulary.rooms:
            return Circumstances(room=world.room)
    return Circumstances()
