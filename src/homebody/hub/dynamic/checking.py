"""Replaying a trial in the state engine, to be sure that its orders are what it says."""

from dataclasses import replace

from homebody.execution.loop import Rehearsal, rehearse
from homebody.hub.dynamic.trial import Trial, events_of, in_order, reference_policy, violations
from homebody.hub.rehearsal import ordinary_end
from homebody.plans.tree import Plan
from homebody.world.following import PlanFollower
from homebody.world.policy import Blind
from homebody.world.rules import WAIT
from homebody.world.state import World


def flaw(plan: Plan, trial: Trial, start: World, seed: int) -> str:
    """Why it would make no sound and fair case, or nothing."""
    start, wrong = replace(start, persona=trial.persona), in_order(plan, trial.wrong)
    if not (ordinary_end(plan, start, seed) and ordinary_end(wrong, start, seed)):
        return "one of its orders fails even where nothing happens"
    events = events_of(trial, start)
    heedless = rehearse(Blind(PlanFollower(wrong, start, seed)), start, events)
    # Even a heedless follower turns to another object once a step has failed twice, so there the failed step counts.
    stumbles = trial.kind == "broken" and not all(step.success for step in heedless.steps)
    if heedless.success and not (stumbles or violations(trial, start, heedless)):
        return "its wrong order passes"
    if not right_replay(plan, trial, start, seed):
        return "its right order does not pass"
    # Nobody can foresee an event. Whoever began on the wrong order must still get through, by what they can sense.
    if not (trial.later or trial.never or rehearse(PlanFollower(wrong, start, seed), start, events).success):
        return "only someone who knew what would happen could pass"
    return ""


def right_replay(plan: Plan, trial: Trial, start: World, seed: int) -> Rehearsal | None:
    """The plan under the trial, if it reaches its end state with no violation, wait or failed step."""
    replay = rehearse(reference_policy(plan, trial, start, seed), start, events_of(trial, start))
    is_smooth = all(step.success and step.action != WAIT.action for step in replay.steps)
    return replay if replay.success and is_smooth and not violations(trial, start, replay) else None
