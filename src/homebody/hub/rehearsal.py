"""Trying a plan in the state engine, without motion."""

from math import inf

from homebody.errors import UnservableError
from homebody.homes.home import Home
from homebody.plans.tree import Plan
from homebody.world.following import PlanFollower, dry_run
from homebody.world.goals import unreached
from homebody.world.state import World


def rehearse(plan: Plan, home: Home, seed: int) -> World:
    """The world after the plan. UnservableError if the home cannot serve it, or its end state is not reached."""
    return _reached(plan, World.start(home), seed)


def ordinary_end(plan: Plan, start: World, seed: int = 0) -> World | None:
    """The world after a plan where nothing happens, if it reaches its end state."""
    try:
        return _reached(plan, start, seed)
    except UnservableError:
        return None


def _reached(plan: Plan, start: World, seed: int) -> World:
    end = dry_run(PlanFollower(plan, start, seed), start)
    if missed := unreached(end, plan.end_state):
        raise UnservableError(f"the plan ends without: {'; '.join(missed)}")
    return end


def already_true(plan: Plan, home: Home) -> bool:
    """Whether an agent that did nothing would pass."""
    return not unreached(World.start(home), plan.end_state)


def serves(home: Home, plan: Plan, seed: int, max_steps: int | None = None) -> bool:
    """Implied steps count towards `max_steps`."""
    end = ordinary_end(plan, World.start(home), seed)
    return end is not None and len(end.history) <= (max_steps or inf) and not already_true(plan, home)
