"""An agent on Dynamic cases made for tuning, without motion. It never opens the test part.

python benchmarks/dynamic.py [--split data/split] [--cases 96] [--seed 0] [--agent llmap] [--set search=greedy]

The training families are dealt into folds. Each fold's cases are met with the other folds as the only examples.
"""

from collections import defaultdict
from pathlib import Path
from typing import Annotated

import typer
from options import Changes, agent_settings

from homebody.agent.roster import make_agent
from homebody.agent.settings import AgentName
from homebody.errors import UnservableError
from homebody.execution.loop import rehearse
from homebody.hub.dynamic.trial import events_of, starting_world, violations
from homebody.hub.homes import StoredHome
from homebody.hub.pool import Entry, Part
from homebody.hub.records import read_record
from homebody.hub.shuffling import shuffled
from homebody.hub.suites import Case, tuning_suite
from homebody.language.embedding import load_embedder
from homebody.language.models import load_model
from homebody.metrics.intervals import rate
from homebody.world.goals import unreached
from homebody.world.policy import Agent

FOLDS = 4
TARGET = 0.7


def fault(agent: Agent, case: Case) -> str:
    """Why the agent fails a case, or nothing."""
    trial = case.reference.trial
    world = starting_world(case.reference.home.load(), trial)
    try:
        policy = agent(case.goal, world)
    except UnservableError as refusal:
        return f"refused: {refusal}"
    played = rehearse(policy, world, events_of(trial, world))
    faults = [*violations(trial, world, played), *unreached(played.world, case.reference.plan.end_state)]
    steps = ", ".join(step.text for step in played.steps if step.action not in ("walk", "wait"))
    return f"{'; '.join(faults)} | {steps} ({played.reason})" if faults else ""


def main(
    split: Annotated[Path, typer.Option(help="What the pipeline's split stage wrote.")] = Path("data/split"),
    cases: int = 96,
    seed: int = 0,
    agent: AgentName = "actor",
    set_: Changes = None,
) -> None:
    settings = agent_settings(set_)
    model, embedder = load_model(settings.model, settings.base_url, settings.calls), load_embedder(settings.embedder)
    entries = [entry for entry in read_record(split / "seeds.json", list[Entry]) if entry.part == "train"]
    stored = read_record(split / "homes.json", dict[Part, list[StoredHome]])["train"]
    homes = [home.model_copy(update={"path": split.parents[1] / home.path}) for home in stored]
    families, passes = shuffled({entry.family for entry in entries}, str, seed), defaultdict[str, list[bool]](list)
    for fold in range(FOLDS):
        held = set(families[fold::FOLDS])
        examples = [entry.plan for entry in entries if entry.family not in held]
        entrant = make_agent(agent, examples, model, embedder, settings)
        asked = [entry for entry in entries if entry.family in held]
        for case in tuning_suite(asked, homes[fold::FOLDS] or homes, cases // FOLDS, seed).cases:
            trial, why = case.reference.trial, fault(entrant, case)
            assert trial
            passes[trial.kind].append(not why)
            if why:
                told = " ".join([trial.persona, *(str(row.get("command", "")) for row in trial.events)]).strip()
                print(f"WRONG {trial.kind}: {case.goal} [{told}] -> {why}", flush=True)
    everything = [one for its in passes.values() for one in its]
    for kind, its in (*sorted(passes.items()), ("all", everything)):
        print(f"{kind}: {sum(its)} of {len(its)} ({rate(its).low:.2f} to {rate(its).high:.2f})")
    raise typer.Exit(agent == "actor" and rate(everything).value < TARGET)


if __name__ == "__main__":
    typer.run(main)
