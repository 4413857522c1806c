"""An agent on VirtualHome's tasks, scored by the outside judge. docs/outside.md explains the figures.

python benchmarks/outside.py [--agent llmap | --agent module:callable] [--set model=...]... [--all-examples]
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated

import typer
from options import Changes, agent_settings

from homebody.agent.roster import make_agent
from homebody.errors import HomebodyError, InputError
from homebody.evaluation.outside import Score, attempt, kept_apart, own_score, score, tasks
from homebody.evaluation.outside_judge import Program
from homebody.language.embedding import load_embedder
from homebody.language.models import load_model
from homebody.metrics.intervals import mean
from homebody.plans.seeds import seed_plans
from homebody.storage import write_text
from homebody.world.policy import Agent


def chosen_agent(name: str, pairs: Sequence[str], all_examples: bool) -> Agent:
    if ":" in name:
        try:
            return resolve_name(name)
        except (ImportError, AttributeError, ValueError) as error:
            raise InputError(name, f"cannot be loaded ({error})", "Put its folder on PYTHONPATH.") from error
    settings = agent_settings(pairs)
    examples, embedder = seed_plans(), load_embedder(settings.embedder)
    if not all_examples:
        kept = kept_apart(examples, sorted({task.title for task in tasks()}), embedder)
        print(f"Kept out, {len(examples) - len(kept)} of {len(examples)} examples:", end=" ")
        print("; ".join(plan.goal for plan in examples if plan not in kept))
        examples = kept
    return make_agent(name, examples, load_model(settings.model, settings.base_url, settings.calls), embedder, settings)


def report(name: str, chosen: Sequence[Program], scores: Sequence[Score]) -> None:
    """Intervals are over titles, since a title's tasks share one script."""
    columns = {
        "executable when prepared": [one.runs_when_prepared for one in scores],
        "executable in the task's scene": [one.in_scene.executable for one in scores],
        "goal success": [one.in_scene.goal_holds for one in scores],
        "LCS": [one.lcs for one in scores],
    }
    print(f"\n{name}, on {len(chosen)} tasks")
    for column, values in columns.items():
        figure = mean(values, goals=[task.title for task in chosen])
        print(f"  {column}: {figure.value:.3f} ({figure.low:.2f} to {figure.high:.2f})")


def main(
    agent: Annotated[str, typer.Option(help="A built-in agent, or module:callable.")] = "actor",
    set_: Changes = None,
    home: Annotated[str, typer.Option(help="The home that the agent plans in.")] = "generated:0",
    all_examples: Annotated[bool, typer.Option(help="Leave the titles' own activities among the examples.")] = False,
    people: Annotated[bool, typer.Option(help="Score the programs that people wrote, and no agent.")] = False,
    every: Annotated[int, typer.Option(min=1, help="Take every Nth task.")] = 1,
    out: Annotated[Path | None, typer.Option(help="A folder for each title's script.")] = None,
) -> None:
    chosen = tasks()[::every]
    if people:
        report("People", chosen, [own_score(task) for task in chosen])
        return
    planner, scores = chosen_agent(agent, set_ or [], all_examples), dict[str, Score]()
    for title in sorted({task.title for task in chosen}):
        made = attempt(planner, title, home)
        its = {task.id: score(task, made.script) for task in chosen if task.title == title}
        scores |= its
        faults = Counter(one.in_scene.fault for one in its.values() if one.in_scene.fault and made.script.lines)
        print(f"{title}: {sum(one.in_scene.goal_holds for one in its.values())} of {len(its)};", end=" ")
        print(
            f"{len(made.script.lines)} lines, {sum(one.lost for one in made.script.dropped)} steps with no verb;",
            end=" ",
        )
        print(made.outcome, *(f"\n    {count} stopped: {fault}" for fault, count in faults.most_common(1)), flush=True)
        if out:
            write_text(out / f"{title}.txt", made.script.text(title))
    report(agent, chosen, [scores[task.id] for task in chosen])


if __name__ == "__main__":
    try:
        typer.run(main)
    except HomebodyError as error:
        typer.echo(error, err=True)
        raise SystemExit(2) from None
