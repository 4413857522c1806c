"""Performing the short plans that show each action."""

from collections.abc import Sequence
from dataclasses import replace

from homebody.body.model import Body
from homebody.execution.episode import Episode
from homebody.execution.loop import run
from homebody.homes.catalogue import load_home
from homebody.motion.clip import Clip
from homebody.plans.tree import Plan
from homebody.plans.vocabulary import default_vocabulary
from homebody.world.following import PlanFollower, needed_props
from homebody.world.rules import apply
from homebody.world.state import World


def world_for(plans: Sequence[Plan], home: str) -> World:
    """One home with the props of all the plans."""
    needs = {name for plan in plans for name in needed_props(plan, default_vocabulary())}
    return World.start(load_home(home, needs=sorted(needs)))


def demonstrate(plan: Plan, world: World, body: Body, seed: int = 0) -> Episode:
    """The plan's episode, begun where its first walk would end unless that walk is all there is to show."""
    first = PlanFollower(plan, world).next_step(world)
    if first and first.action == "walk" and plan.steps()[-1].action != "walk":
        world = replace(apply(world, first), history=(), contained=())
    return run(plan.goal, PlanFollower(plan, world), world, body, seed)


def shown_step(plan: Plan, episode: Episode) -> int | None:
    """The index of the episode's last step with the skill that the plan ends in."""
    actions = default_vocabulary().actions
    wanted = plan.steps()[-1].action
    alike = ("put_on", "put_in") if actions[wanted].skill == "put_on" else (wanted,)
    return max((index for index, step in enumerate(episode.steps) if step.action in alike), default=None)


def clip_of(episode: Episode, index: int) -> Clip:
    first, last = episode.steps[index].frames
    return episode.clip.cut(slice(first, last + 1))
