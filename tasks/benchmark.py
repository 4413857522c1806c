from functools import cache
from pathlib import Path

from homebody.evaluation.entrants import BUILT_IN, WITHOUT_MODELS, Entrant
from homebody.evaluation.host import Host
from homebody.evaluation.results import Result, Scores
from homebody.evaluation.settings import Rules, agent_file
from homebody.evaluation.summary import summarise
from homebody.hub.records import Record
from homebody.hub.suites import Case, Suite
from homebody.language.bertscore import BertScorer
from homebody.language.checkpoints import ModelId
from homebody.language.models import identify
from homebody.language.usage import Call
from homebody.metrics.evaluators import Evaluators
from tasks.caching import Hashed, cached_as, outbox
from tasks.models import budget_file


class Pinned(Record):
    """An entrant with all else that decides how it behaves, for the cache's key."""

    entrant: Entrant
    examples: Hashed | None = None
    models: tuple[ModelId, ...] = ()
    code: Hashed | None = None


class Attempted(Record):
    results: list[Result]
    folder: Path
    calls: list[Call]


def pinned(entrant: Entrant) -> Pinned:
    if entrant.agent not in BUILT_IN:
        return Pinned(entrant=entrant, code=Hashed.of(agent_file(entrant.agent)))
    if entrant.agent in WITHOUT_MODELS or entrant.examples is None:
        return Pinned(entrant=Entrant(name=entrant.name, agent=entrant.agent))
    models = identify(entrant.settings.model), identify(entrant.settings.embedder)
    return Pinned(entrant=entrant, examples=Hashed.of(entrant.examples), models=models)


@cached_as("{who.entrant.name}, from {cases[0].goal!r} on")
def attempt_batch(who: Pinned, cases: list[Case], rules: Rules) -> Attempted:
    host, folder = _host(rules, budget_file()), outbox()
    attempts = [host.attempt(who.entrant, case, folder / case.reference.id) for case in cases]
    calls = [call for one in attempts for call in one.calls]
    return Attempted(results=[one.result for one in attempts], folder=folder, calls=calls)


@cached_as("score the {suite.name} suite")
def summarise_suite(
    suite: Suite, results: dict[str, list[Result]], episodes: Path, evaluators: Hashed, rules: Rules
) -> list[Scores]:
    """All agents of a suite together, so that each reference is encoded once."""
    _host(rules, budget_file()).close()  # the agents' models make room for BERTScore's
    scorer, classifier = BertScorer(), Evaluators.load(evaluators.path) if rules.motion else None
    return [summarise(suite, agent, its, scorer, classifier, episodes / agent) for agent, its in results.items()]


@cache
def _host(rules: Rules, budget: Path) -> Host:
    return Host(rules, budget)
