"""Who takes part in a benchmark run: the agents that are named, and ACTOR's variants for the ablations."""

from pathlib import Path
from typing import NamedTuple, get_args

from homebody.agent.settings import AgentSettings
from homebody.errors import InputError
from homebody.evaluation.results import slug
from homebody.evaluation.settings import TUNED, BenchmarkSettings, BuiltIn
from homebody.hub.records import Record

BUILT_IN: tuple[str, ...] = get_args(BuiltIn)
WITHOUT_MODELS = ("reference", "empty", "random")
ABLATED_ON = "dynamic"
Ablations = dict[str, dict[str, str]]
"""For each table, its rows' labels and their entrants' names."""


class Entrant(Record):
    name: str
    """In tables, metrics and folders."""
    agent: str
    """A built-in one's name, `module:callable` or `FILE.py:callable`."""
    settings: AgentSettings = AgentSettings()
    examples: Path | None = None


class Lineup(NamedTuple):
    named: list[Entrant]
    ablated: list[Entrant]
    """Those that only an ablation calls for."""
    ablations: Ablations


def usual_name(source: str, callable_: str) -> str:
    """For a user's agent in a module or a file."""
    return f"{Path(source).name.removesuffix('.py')}_{callable_}"


def lineup(benchmark: BenchmarkSettings, settings: AgentSettings, examples: Path, tuned: Path | None = None) -> Lineup:
    """A variant that is ACTOR as it is set goes by that name, and so is run once. `tuned` is the run's adapter."""

    def entrant(agent: str) -> Entrant:
        if agent != TUNED:
            return Entrant(name=agent, agent=agent, settings=settings, examples=examples)
        if tuned is None:
            remedy = "Set planner.enabled to true, or leave that agent out."
            raise InputError("benchmark.agents", f"{TUNED} needs a tuned planner, and this run has none", remedy)
        its = settings.model_copy(update={"model": str(tuned)})
        return Entrant(name=TUNED, agent="actor", settings=its, examples=examples)

    def variant(name: str, **changes: object) -> Entrant:
        changed = settings.model_copy(update=changes)
        return Entrant(
            name="actor" if changed == settings else name, agent="actor", settings=changed, examples=examples
        )

    def with_parts(name: str, count: int) -> Entrant:
        parts = ("active_search", "hierarchy", "value_functions")
        return variant(name, **{part: index < count for index, part in enumerate(parts)})

    tables = {
        "components": {
            "Baseline: one pass": entrant("one_pass"),
            "+ Adapted examples": with_parts("actor_examples", 0),
            "+ Active search": with_parts("actor_search", 1),
            "+ Hierarchical prior": with_parts("actor_hierarchy", 2),
            "+ Value functions": with_parts("actor_values", 3),
        },
        "search": {
            label: variant(f"actor_{label.lower()}", search=label.lower()) for label in ("Greedy", "Beam", "MCTS")
        },
    }
    chosen: dict[str, dict[str, Entrant]] = {name: tables[name] for name in benchmark.ablations}
    if benchmark.models:
        models = dict.fromkeys([*benchmark.models, settings.model])
        chosen["models"] = {model: variant(f"actor_with_{slug(model)}", model=model) for model in models}
    named: dict[str, Entrant] = {name: entrant(name) for name in benchmark.agents}
    for agent in benchmark.own:
        if (name := slug(usual_name(*agent.rsplit(":", 1)))) in named:
            raise InputError("benchmark.own", f'two agents would be called "{name}"', "Rename a file or a callable.")
        named[name] = Entrant(name=name, agent=agent)
    ablated = {one.name: one for rows in chosen.values() for one in rows.values() if one.name not in named}
    ablations = {table: {label: one.name for label, one in rows.items()} for table, rows in chosen.items()}
    return Lineup(list(named.values()), list(ablated.values()), ablations)
