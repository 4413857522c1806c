"""One request under way: search at each open choice, follow the plan in between, and change it when it fails."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from homebody.agent.choosing import Chooser, Intention, named_props, ruled_out
from homebody.agent.course import Course, Option
from homebody.agent.deciding import decide
from homebody.agent.manners import with_manners
from homebody.agent.substitution import substituted
from homebody.errors import UnservableError
from homebody.plans.steps import Step, type_of
from homebody.plans.tree import Activity, Plan
from homebody.world.searching import next_look
from homebody.world.state import World

UNDONE_BY = {"open": "close", "switch_on": "switch_off"}
TAKEN_BY = {"sitting": "sit", "lying": "lie"}

logger = logging.getLogger(__name__)


class Pursuit:
    def __init__(self, intention: Intention, chooser: Chooser, world: World) -> None:
        self.intention, self._chooser, self._judge = intention, chooser, chooser.judge
        self.course = Course.of(self._shaped(intention.plan), world)
        self._replans = self._began = 0
        self._is_mannered = False
        self._reckoned_with: tuple[frozenset[str], ...] = (frozenset(), frozenset())

    def resume(self, world: World) -> None:
        """Take it up, at first or again, after steps that were not its own."""
        self._began = len(world.history)
        self.course.follower.resume(world)
        self.course = replace(self.course, avoided=ruled_out(self.intention.part.request.excluded, world))

    def next_step(self, world: World) -> Step | None:
        """None once its end state holds. Raises UnservableError if no plan is left."""
        if not self._judge.settings.active_search:
            return self.course.next_step(world)
        while True:
            if step := self._looking(world):
                return step
            self._deliberate(world)
            try:
                self._foresee(world)
                if (step := self.course.next_step(world)) or not self.course.options(world):
                    return step
            except UnservableError as obstacle:
                self._replan(str(obstacle), world)

    def ways_round(self, world: World) -> Iterator[Option]:
        """What else could be done for this request, now that a room which it needs is taken."""
        yield from self.course.postponements(world)
        course = replace(self.course, avoided=self.course.avoided | ruled_out(world.occupied, world))
        plan = substituted(course.rest(world), course.view(world), self.intention.part.request.names)
        if (elsewhere := course.turned_to(plan)).can_finish(world):
            yield Option("activity", f"{plan.goal} elsewhere", elsewhere)

    def winding_up(self, world: World) -> Course:
        """What is to be done before turning away: shut and switch off what it would have, had it gone on."""
        ahead = {(step.action, *map(type_of, step.objects)) for step in self.course.rest(world).steps()}
        begun = (step for step in reversed(world.history[self._began :]) if step.action in UNDONE_BY)
        undoing = (Step(UNDONE_BY[step.action], step.objects) for step in begun)
        steps = tuple(dict.fromkeys(one for one in undoing if (one.action, type_of(one.objects[0])) in ahead))
        return self.course.copy(world).turned_to(self.course.plan.model_copy(update={"parts": steps, "end_state": ()}))

    def _shaped(self, plan: Plan) -> Plan:
        flat = {"parts": tuple(plan.steps()), "any_order": True}
        return plan if self._judge.settings.hierarchy else plan.model_copy(update=flat)

    def _deliberate(self, world: World) -> None:
        """Until nothing is open before the next step. A failed step opens its choice again."""
        if self._judge.has_character and not self._is_mannered and self.course.can_finish(world):
            self.course, self._is_mannered = with_manners(self.course, world), True
        while options := self.course.options(world):
            self.course = options[decide(options, self.intention.brief, world, self._judge)].course

    def _foresee(self, world: World) -> None:
        """On bad news, find out now whether the plan still works, and not when the egg is in the pan."""
        if (news := (world.broken, world.avoided)) != self._reckoned_with:
            self._reckoned_with = news
            if world.seat and world.seat in world.avoided:  # Taking it anew is what makes another stand in.
                again, rest = Step(TAKEN_BY[world.posture], (type_of(world.seat),)), self.course.rest(world)
                self.course = self.course.turned_to(rest.model_copy(update={"parts": (again, *rest.parts)}))
            self.course.rehearsed(world)

    def _looking(self, world: World) -> Step | None:
        """A step of the search for what the plan needs and the person has not seen."""
        if not world.unseen or self.course.can_finish(world):
            return None
        with suppress(UnservableError):
            steps = self.course.rehearsed(replace(world, unseen=frozenset())).history[len(world.history) :]
            seen = {type_of(id_) for id_ in world.survey.things.keys() - world.unseen}
            needed = [type_of(id_) for step in steps for id_ in step.objects if id_ in world.unseen]
            first = next((name for name in needed if name not in seen), needed[0] if needed else "")
            return next_look(world, [id_ for id_ in world.unseen if type_of(id_) == first])
        return None

    def _replan(self, obstacle: str, world: World) -> None:
        self._replans += 1
        if self._replans > self._judge.settings.max_replans:
            raise UnservableError(obstacle)
        view, rest = self.course.view(world), self.course.rest(world)
        plan = substituted(rest, view, named_props(self.intention.part.request, world))
        if plan is not rest and (mended := self.course.turned_to(plan)).can_finish(world):
            self._judge.note("substitution", world, why=obstacle, plan=plan.goal)
            self.course = mended
        else:
            self.intention = self._chooser.another(self.intention, obstacle, view)
            plan = self._shaped(self.intention.plan)
            parts = (*self.winding_up(world).plan.parts, Activity(parts=plan.parts, any_order=plan.any_order))
            self.course = self.course.turned_to(plan.model_copy(update={"parts": parts, "any_order": False}))
            self._is_mannered = False
        logger.info("Changed the plan to: %s (%s)", self.course.plan.goal, obstacle)
