"""Carrying out a plan that was written beforehand. All baselines get the implied steps and the grounding of ACTOR."""

from collections.abc import Sequence

from pydantic import JsonValue

from homebody.errors import UnservableError
from homebody.plans.steps import Step
from homebody.plans.tree import Plan
from homebody.world.following import PlanFollower
from homebody.world.policy import heedless
from homebody.world.state import World

Trace = list[dict[str, JsonValue]]


def plan_of(steps: Sequence[Step]) -> Plan:
    """A plan whose end state is what these steps bring about."""
    if not steps:
        raise UnservableError("the model wrote no step that can be done in this home")
    return Plan.model_validate({"id": "written", "goal": "written", "steps": steps})


class BlindPolicy:
    """Follows one plan, and knows nothing of events."""

    def __init__(self, plan: Plan, world: World, max_steps: int, trace: Trace) -> None:
        self.end_state, self.trace = plan.end_state, trace
        self._follower = PlanFollower(plan, world)
        self._max_steps, self._asked = max_steps, 0

    def next_step(self, world: World) -> Step | None:
        while True:
            try:
                step = self._follower.next_step(heedless(world))
                break
            except UnservableError as failure:
                self._recover(world, failure)
        self._asked += 1
        if step and self._asked > self._max_steps:
            raise UnservableError(f"stopped at the limit of {self._max_steps} steps")
        return step

    def _recover(self, world: World, failure: UnservableError) -> None:
        """Set the follower on another way, or give up."""
        raise failure

    def _left(self, world: World) -> int:
        """How many of the plan's steps are still to do."""
        return len(self._follower.ahead(heedless(world))[0])

    def _go_on_with(self, steps: Sequence[Step]) -> None:
        self._follower = self._follower.branch(steps, {})
