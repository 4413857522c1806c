import re

from prefect import flow

from flows import paths
from flows.batches import batched, gathered
from flows.receipts import Outcome
from flows.traces import traced
from flows.training import outcome_of
from homebody.awareness.navigation.agents import baselines
from homebody.awareness.navigation.episodes import episodes_file, read_episodes
from homebody.awareness.scenes import HOMES
from homebody.awareness.settings import GenerativeSettings, NavigationSettings
from homebody.evaluation.awareness import navigation_table
from homebody.hub.records import write_record
from homebody.hub.shuffling import shuffled
from homebody.language.checkpoints import ModelId
from homebody.language.models import identify
from homebody.language.usage import Call
from homebody.metrics.navigation import NavigationScores, navigation_scores
from homebody.training.cards import Card, write_card
from tasks.navigation import walk_batch

BASELINE_BATCH = 50


@flow
def navigation(
    seed: int, simulator: str, enabled: bool, generative: GenerativeSettings, navigation: NavigationSettings
) -> Outcome:
    """Have agents follow the instructions on foot, in unseen homes"""
    scores, calls = _scores(generative.model, navigation, simulator, seed) if enabled else ({}, [])
    card = Card(tables={"navigation": navigation_table(scores, navigation.max_steps)} if scores else {})
    write_card(card, paths.NAVIGATION)
    rates = ", ".join(f"{agent} {one.sr.value:.2f}" for agent, one in scores.items())
    summary = f"SR: {rates}" if scores else "no agent ran: awareness.enabled is false"
    return traced("navigation", outcome_of(card, paths.NAVIGATION, summary), calls)


def _scores(
    tuned_from: str | None, settings: NavigationSettings, simulator: str, seed: int
) -> tuple[dict[str, NavigationScores], list[Call]]:
    everything = read_episodes(episodes_file(paths.ROUTES, "test"))
    chosen = shuffled(everything, lambda episode: str(episode.episode_id), seed)[: settings.episodes]
    episodes = sorted(chosen, key=lambda episode: episode.scan)
    models = {"generative": tuned_from, "generative, tuned": str(paths.VISION_ADAPTER)} if tuned_from else {}
    models |= {name: name for name in settings.models}
    agents: dict[str, str | ModelId] = {name: name for name in baselines()}
    agents |= {label: identify(name) for label, name in models.items()}
    scores, calls, how = {}, [], (settings.calls, settings.max_steps, simulator, seed)
    for label, agent in agents.items():
        batches = batched(episodes, 1 if label in models else BASELINE_BATCH)
        walked = gathered(label, (walk_batch.submit(some, paths.ROUTES / HOMES, agent, *how) for some in batches))
        walks = [walk for batch in walked for walk in batch.walks]
        write_record(paths.NAVIGATION / "walks" / (re.sub(r"\W+", "_", label) + ".json"), walks)
        scores[label] = navigation_scores(walks)
        calls += [call for batch in walked for call in batch.calls]
    return scores, calls
