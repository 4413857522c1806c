"""`homebody benchmark`: anyone's agent on a frozen suite."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from homebody.cli.act import setting
from homebody.cli.output import JsonFlag, emit_json, notices, say
from homebody.errors import InputError

if TYPE_CHECKING:
    from homebody.evaluation.entrants import Entrant
    from homebody.evaluation.results import Scores

MAX_NAME_LETTERS = 60
INTERRUPTED = 130


def command(
    agent: Annotated[
        str,
        typer.Option(
            metavar="A",
            help="module:callable, FILE.py:callable, or a built-in one: actor, llmap, hugginggpt, one_pass, "
            "one_pass_restart, retrieval, random, reference or empty.",
        ),
    ],
    suite: Annotated[str, typer.Option(metavar="S", help="A suite's file, or main, dynamic or wordings.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For scores, tables and replays. Agents in one are compared.")
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="What the tables call the agent.")] = None,
    motion: Annotated[
        bool, typer.Option("--motion/--no-motion", help="Without it the state engine judges, many times as fast.")
    ] = True,
    time_limit: Annotated[float, typer.Option(metavar="SECONDS", help="For the agent's own work on a case.")] = 600,
    cases: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the suite's first so many.")] = None,
    evaluators: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The classifier for FID. By default, the one beside the dataset.")
    ] = None,
    set_: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="A setting of a built-in agent or its model: search=beam."),
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Score an agent on a frozen suite."""
    from homebody.evaluation.runs import PAGE_FILE, Conditions, find_suite, run_benchmark
    from homebody.evaluation.settings import LONGEST_LIMIT_S, Rules
    from homebody.hub.suites import read_suite
    from homebody.metrics.evaluators import Evaluators

    if not 0 < time_limit <= LONGEST_LIMIT_S:
        raise InputError("--time-limit", f"cannot be {time_limit:g}", f"Give seconds, up to {LONGEST_LIMIT_S}.")
    if evaluators and not motion:
        raise InputError("--evaluators", "judges motion, and --no-motion makes none", "Leave one out.")
    frozen = read_suite(file := find_suite(suite))
    if not frozen.cases:
        raise InputError(file, "has no cases", "Give another suite.")
    dataset = file.absolute().parent.parent
    entrant = _entrant(agent, name, dict(map(setting, set_ or ())), dataset)
    if motion and not evaluators and (beside := dataset.parent / "evaluators").is_dir():
        evaluators = beside
    classifier = Evaluators.load(evaluators) if evaluators else None
    conditions = Conditions(suite=frozen.name, sha256=frozen.sha256, cases=len(frozen.cases[:cases]), motion=motion)
    out = out or conditions.usual_folder
    try:
        scores = run_benchmark(
            entrant, frozen, conditions, Rules(motion=motion, time_limit_s=time_limit), classifier, out
        )
    except KeyboardInterrupt:
        notices.print("Interrupted. The same command goes on from here.")
        raise typer.Exit(INTERRUPTED) from None
    failures = dict(Counter(result.failure for result in scores.results if result.failure).most_common())
    if json:
        about = scores.model_dump(mode="json")
        emit_json({**about.pop("metrics"), **about, "failures": failures, "out": str(out)})
    else:
        say(f"{scores.agent} on {conditions}")
        _show(scores)
        say(f"Failures: {', '.join(f'{cause} {count}' for cause, count in failures.items()) or 'none'}")
        say(f"Tables and replays: {out / PAGE_FILE}")


def _entrant(agent: str, name: str | None, settings: dict[str, str | None], dataset: Path) -> "Entrant":
    from homebody.acting.errands import agent_settings
    from homebody.evaluation.entrants import BUILT_IN, WITHOUT_MODELS, Entrant, usual_name
    from homebody.evaluation.loading import parts_of
    from homebody.evaluation.results import slug

    if settings and (agent not in BUILT_IN or agent in WITHOUT_MODELS):
        raise InputError(f"--set {next(iter(settings))}", f"{agent} has no settings of Homebody's", "Leave it out.")
    if agent in BUILT_IN:
        usual = "_".join([agent, *(f"{key}_{value}" for key, value in settings.items() if key != "base_url")])
    else:
        usual = usual_name(*parts_of(agent))
    if not (label := slug(usual if name is None else name)[:MAX_NAME_LETTERS]):
        raise InputError("--name", f'"{name or usual}" has no Latin letter or digit', "Give a name that has.")
    return Entrant(name=label, agent=agent, settings=agent_settings(settings), examples=dataset / "examples.jsonl")


def _show(scores: "Scores") -> None:
    from homebody.evaluation.tables import COLUMNS, NO_MOTION

    for column in (COLUMNS[key] for key in scores.metrics if key in COLUMNS):
        figure = scores.metrics[column.key]
        say(f"  {column.title:<18}{column.number(figure):>12}   {column.interval(figure)}".rstrip())
    if not scores.motion:
        say(NO_MOTION)
    elif scores.classifier:
        say(f"FID and accuracy are by this classifier: {scores.classifier}")
    else:
        say("No FID or accuracy: there is no classifier beside the dataset. --evaluators names one.")
    if scores.approximate:
        say("Some references have too many orders to try, so S-BLEU and BERT-S are lower bounds.")
