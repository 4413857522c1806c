import shutil
from collections import defaultdict
from collections.abc import Sequence

from prefect import flow

from flows import paths
from flows.batches import batched, gathered
from flows.receipts import Outcome
from flows.traces import traced
from homebody.agent.settings import AgentSettings
from homebody.errors import InputError
from homebody.evaluation.entrants import ABLATED_ON, lineup
from homebody.evaluation.results import Result, Scores
from homebody.evaluation.settings import BenchmarkSettings, Rules
from homebody.hub.records import write_record
from homebody.hub.suites import read_suites
from homebody.training.planner.settings import ADAPTER_FOLDER
from tasks.benchmark import attempt_batch, pinned, summarise_suite
from tasks.caching import Hashed

BATCH = 2


@flow
def benchmark(benchmark: BenchmarkSettings, agent: AgentSettings) -> Outcome:
    """Score the agents on the frozen suites"""
    published = {suite.name: suite for suite in read_suites(paths.DATASET)}
    suites = [published[name] for name in dict.fromkeys(benchmark.suites) if name in published]
    tuned = adapter if (adapter := paths.PLANNER / ADAPTER_FOLDER).is_dir() else None
    named, ablated, ablations = lineup(benchmark, agent, paths.DATASET / "examples.jsonl", tuned)
    if not suites:
        raise InputError("benchmark.suites", "the dataset has none of them", f"It has {', '.join(published)}.")
    if ablations and ABLATED_ON not in [suite.name for suite in suites]:
        remedy = "Raise align.dynamic and name it in benchmark.suites, or empty benchmark.ablations and .models."
        raise InputError("benchmark.ablations", f"they run on the {ABLATED_ON} suite, which this run lacks", remedy)
    names = [entrant.name for entrant in named]
    rules = Rules(motion=benchmark.motion, time_limit_s=benchmark.time_limit_s)
    # One entrant after another, so that a worker loads each once.
    jobs = [
        (suite.name, who, cases)
        for who in map(pinned, [*named, *ablated])
        for suite in suites
        if suite.name == ABLATED_ON or who.entrant.name in names
        for cases in batched(suite.cases[: benchmark.cases], BATCH)
    ]
    batches = gathered("batches of cases", (attempt_batch.submit(who, cases, rules) for _, who, cases in jobs))
    results: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for (name, who, _), batch in zip(jobs, batches, strict=True):
        results[name][who.entrant.name] += batch.results
        shutil.copytree(batch.folder, paths.ATTEMPTS / name / who.entrant.name, dirs_exist_ok=True)
    evaluators = Hashed.of(paths.EVALUATORS)
    summaries = (
        summarise_suite.submit(suite, dict(results[suite.name]), paths.ATTEMPTS / suite.name, evaluators, rules)
        for suite in suites
    )
    scores = [one for its in gathered("suites scored", summaries) for one in its]
    write_record(paths.SCORES, scores)
    write_record(paths.ABLATIONS, ablations)
    figures = {name: estimate.value for one in scores for name, estimate in one.named().items()}
    outcome = Outcome(
        summary=_summary([one for one in scores if one.agent in names]),
        metrics={name: value for name, value in figures.items() if value is not None},
        notes=tuple(f"The dataset has no {name} suite." for name in benchmark.suites if name not in published),
    )
    return traced("benchmark", outcome, [call for batch in batches for call in batch.calls])


def _summary(scores: Sequence[Scores]) -> str:
    reached = (
        f"{one.agent} {sum(not result.failure for result in one.results)} of {len(one.results)} on {one.suite}"
        for one in scores
    )
    return f"end state reached with no violation{'' if scores[0].motion else ', without motion'}: {', '.join(reached)}"
