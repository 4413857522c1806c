"""How many goals an agent serves or rightly refuses, judged by end states that it never sees.

python benchmarks/agent_goals.py [--goals FILE] [--home H]... [--set search=greedy] [--agent llmap] [--motion]

With no options: the held-out goals, each in one of ten homes, without motion. Only the tuning sets' misses are shown.
"""

from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated

import torch
import typer
from options import Changes, agent_settings

from homebody.agent.actor import Actor, load_actor
from homebody.agent.roster import make_agent
from homebody.agent.settings import AgentName, AgentSettings
from homebody.agent.values import Behavior, walked_m
from homebody.body.model import load_body
from homebody.errors import UnservableError
from homebody.execution.episode import Episode
from homebody.execution.loop import rehearse, replayed, run
from homebody.homes.catalogue import example_names, load_home
from homebody.metrics.intervals import rate
from homebody.plans.predicates import parse_predicate
from homebody.plans.seeds import seed_plans
from homebody.storage import read_yaml
from homebody.world.following import PlanFollower, dry_run, needed_props
from homebody.world.goals import unreached
from homebody.world.policy import Agent
from homebody.world.state import World

HELD_OUT = Path(__file__).parent / "data" / "held_out_goals.yaml"
GENERATED_HOMES = 5
TARGET = 0.8


@dataclass(frozen=True)
class Case:
    group: str
    goal: str
    end_states: str | None
    """None if it is to be refused."""
    home: str


@dataclass(frozen=True)
class Result:
    is_right: bool
    outcome: str
    walked_m: float = 0.0
    is_absent: bool = False


def labelled(path: Path) -> Iterator[tuple[str, str, str | None]]:
    sets = read_yaml(path)
    for group, goals in (sets.get("serve") or {}).items():
        yield from ((group, goal, end_states) for goal, end_states in goals.items())
    yield from (("refuse", goal, None) for goal in sets.get("refuse") or ())


def reaches(world: World, end_states: str) -> bool:
    ends = ([parse_predicate(text, world.vocabulary) for text in one.split(", ")] for one in end_states.split(" | "))
    return any(not unreached(world, predicates) for predicates in ends)


def is_absent(world: World, end_states: str) -> bool:
    """Whether no example, followed as it is written, reaches the end state in this home."""
    for plan in seed_plans():
        if all(map(world.survey.instances, needed_props(plan, world.vocabulary))):
            with suppress(UnservableError):
                if reaches(dry_run(PlanFollower(plan, world), world), end_states):
                    return False
    return True


@cache
def agents(name: AgentName, settings: AgentSettings) -> tuple[Actor, Agent]:
    torch.set_num_threads(1)
    actor = load_actor(settings)
    return actor, make_agent(name, seed_plans(), actor.model, actor.embedder, settings)


def attempt(name: AgentName, settings: AgentSettings, motion: bool, absence: bool, case: Case) -> Result:
    """Every agent gets the home that ACTOR would ask for."""
    (actor, agent), needs = agents(name, settings), list[str]()
    with suppress(UnservableError):
        needs = actor.props_for(case.goal)
    world = World.start(load_home(case.home, needs=needs))
    absent = absence and case.end_states is not None and is_absent(world, case.end_states)
    try:
        policy = agent(case.goal, world)
    except UnservableError as refusal:
        return Result(case.end_states is None, f"refused: {refusal}", is_absent=absent)
    played = run(case.goal, policy, world, load_body()) if motion else rehearse(policy, world)
    last = replayed(played, world) if isinstance(played, Episode) else played.world
    steps = "; ".join(" ".join([step.action, *step.objects]) for step in last.history if step.action != "walk")
    is_right = case.end_states is not None and reaches(last, case.end_states)
    return Result(is_right, f"{steps} ({played.reason})", walked_m(world, Behavior(case.goal, last.history)), absent)


def main(
    goals: Path = HELD_OUT,
    home: Annotated[list[str] | None, typer.Option(help="The goals take these in turn.")] = None,
    set_: Changes = None,
    agent: AgentName = "actor",
    motion: bool = False,
    absence: Annotated[bool, typer.Option(help="Score apart the goals that no example serves.")] = True,
    workers: int = 2,
) -> None:
    settings = agent_settings(set_)
    homes = home or [*example_names(), *(f"generated:{seed}" for seed in range(1000, 1000 + GENERATED_HOMES))]
    cases = [Case(*row, homes[index % len(homes)]) for index, row in enumerate(labelled(goals))]
    groups, metres = defaultdict[str, list[bool]](list), 0.0
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        results = pool.map(partial(attempt, agent, settings, motion, absence), cases)
        for case, result in zip(cases, results, strict=True):
            kinds = [f"activity {'absent from' if result.is_absent else 'among'} the examples"] * absence
            for group in (case.group, *([*kinds, "all to be served"] if case.end_states else [])):
                groups[group].append(result.is_right)
            metres += result.walked_m
            if not result.is_right and goals.name != HELD_OUT.name:
                print(f"WRONG {case.goal} [{case.home}] -> {result.outcome}", flush=True)
    for group, rights in sorted(groups.items()):
        share = rate(rights)
        print(f"{group}: {sum(rights)} of {len(rights)} ({share.low:.2f} to {share.high:.2f})")
    print(f"Walked {metres:.0f} m")
    raise typer.Exit(agent == "actor" and rate(groups["all to be served"]).value < TARGET)


if __name__ == "__main__":
    typer.run(main)
