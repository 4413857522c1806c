"""What a run from nothing would take, from rates that were measured. docs/cluster.md gives them and their limits."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from flows.params import Params
from homebody.errors import InputError
from homebody.evaluation.entrants import WITHOUT_MODELS
from homebody.homes.catalogue import example_names, house_names
from homebody.hub.pool import PARTS
from homebody.language.models import HOSTED_PREFIX
from homebody.language.settings import ModelSettings

# Seconds of one core, and megabytes, for each.
HOME, ATTEMPT, SAMPLE, CASE, ROUTE = (3.1, 0.5), (2.6, 0.0), (3.4, 1.4), (5.0, 1.3), (2.2, 1.2)
COPIES = 2
"""The tasks' cache, the stages and DVC's cache share one by hard links. MLflow has the other."""
# With a hosted model: the calls for each attempt or episode, and the tokens that each is sent.
DRAFTING, ACTING = (4, 1530), (2, 2800)
AGENTS = {"llmap": (21.2, 2200), "hugginggpt": (1.6, 6400)} | dict.fromkeys(("retrieval", *WITHOUT_MODELS), (0, 0))
REPLY_TOKENS = 210
"""Those of a whole plan."""
ABLATED = {"components": 4, "search": 2}
"""The further agents that each ablation runs."""


@dataclass(frozen=True)
class Work:
    stage: str
    count: int
    unit: str
    rate: tuple[float, float]


def estimate(params: Params) -> Iterator[str]:
    works, unknown = list(_works(params)), _unknown_homes(params)
    yield f"{'Stage':17}{'Work':>18}{'Core-hours':>12}{'GB':>8}"
    hours = [one.count * one.rate[0] / 3600 for one in works]
    sizes = [one.count * one.rate[1] * COPIES / 1000 for one in works]
    for one, time, size in zip(works, hours, sizes, strict=True):
        yield f"{one.stage:17}{f'{one.count:,} {one.unit}':>18}{time:12.2f}{size:8.1f}"
    in_all = _in_words(sum(hours) / params.workers)
    yield f"\nThese stages take about {in_all} on {params.workers} workers, and {sum(sizes):.1f} GB."
    yield from unknown
    yield "Training and the vision models are not counted: their time depends on the device and the models' sizes."
    yield from _calls(params)


def _works(params: Params) -> Iterator[Work]:
    homes, align, build = params.homes, params.align, params.awareness.build
    count = homes.generated + homes.sweethome * len([*example_names(), *house_names()])
    with suppress(InputError):
        count += len(homes.sources())
    yield Work("homes", count, "homes", HOME)
    yield Work("generate", params.generate.rounds * params.generate.attempts, "attempts", ATTEMPT)
    yield Work("align", sum(getattr(align, part) for part in PARTS) + align.dynamic, "samples", SAMPLE)
    yield Work("benchmark", sum(_cases(params).values()), "episodes", CASE)
    if params.awareness.enabled:
        sizes, each = (build.rxr.instructions, 1) if build.rxr.folder else (build.homes, build.routes)
        yield Work("awareness_build", each * sum(getattr(sizes, part) for part in PARTS), "routes", ROUTE)


def _unknown_homes(params: Params) -> list[str]:
    try:
        params.homes.sources()
    except InputError as error:
        return [f"The homes of homes.own are not counted, as no file matches {error.where}."]
    return []


def _cases(params: Params) -> dict[str, int]:
    """For each agent. ACTOR's variants count as ACTOR."""
    publish, benchmark = params.publish, params.benchmark
    asked = {"main": publish.main_cases, "dynamic": publish.dynamic_cases, "wordings": publish.wording_cases}
    sizes = {suite: min(asked[suite], benchmark.cases or asked[suite]) for suite in benchmark.suites}
    cases = dict.fromkeys([*benchmark.agents, *benchmark.own], sum(sizes.values()))
    variants = sum(ABLATED[name] for name in benchmark.ablations) + len(benchmark.models)
    return cases | {"actor": cases.get("actor", 0) + variants * sizes.get("dynamic", 0)}


def _calls(params: Params) -> Iterator[str]:
    generate, own = params.generate, params.benchmark.own
    uses: dict[str, list[tuple[int, tuple[float, int]]]] = {
        "generate": [(generate.rounds * generate.attempts, DRAFTING)],
        "agent": [(count, AGENTS.get(name, ACTING)) for name, count in _cases(params).items() if name not in own],
    }
    for group, its in uses.items():
        if (settings := getattr(params, group)).model.startswith(HOSTED_PREFIX):
            calls = sum(count * each for count, (each, _) in its)
            into, out = sum(count * each * tokens for count, (each, tokens) in its) / 1e6, calls * REPLY_TOKENS / 1e6
            price = _price(group, settings.calls, into, out)
            yield f"{group}.model takes about {calls:,.0f} calls, of {into:.1f}M tokens in and {out:.1f}M out: {price}."


def _price(group: str, calls: ModelSettings, into: float, out: float) -> str:
    usd = into * calls.input_usd_per_million + out * calls.output_usd_per_million
    return f"${usd:,.2f}" if usd else f"set the prices in {group}.calls for its cost"


def _in_words(hours: float) -> str:
    return f"{hours:.1f} hours" if hours >= 2 else f"{60 * hours:.0f} minutes"
