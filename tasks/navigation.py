from contextlib import closing
from functools import cache
from pathlib import Path

from homebody.awareness.navigation.agents import baselines
from homebody.awareness.navigation.environment import navigate
from homebody.awareness.navigation.episodes import NavigationEpisode
from homebody.awareness.navigation.following import follower
from homebody.hub.records import Record
from homebody.language.checkpoints import ModelId
from homebody.language.settings import ModelSettings
from homebody.language.usage import Call
from homebody.language.vision import VisionModel, load_vision_model
from homebody.metrics.navigation import Walk
from homebody.simulator.backends import load_simulator
from tasks.caching import cached_as
from tasks.models import budget_file, calls_of


class Walked(Record):
    walks: list[Walk]
    calls: list[Call]


@cache
def _vision_model(identity: ModelId, settings: ModelSettings) -> VisionModel:
    return load_vision_model(identity.name, settings=settings, budget_file=budget_file())


@cached_as("{agent}: from episode {episodes[0].episode_id} on")
def walk_batch(
    episodes: list[NavigationEpisode],
    homes: Path,
    agent: str | ModelId,
    settings: ModelSettings,
    max_steps: int,
    simulator: str,
    seed: int,
) -> Walked:
    """`agent` is a baseline's name, or a model. An episode's scene is named by its home's hash."""
    model = None if isinstance(agent, str) else _vision_model(agent, settings)
    navigator = follower(model) if model else baselines(seed)[str(agent)]
    with closing(load_simulator(simulator)) as drawing, calls_of(model) as calls:
        walks = list(navigate(episodes, homes, navigator, drawing, max_steps))
    return Walked(walks=walks, calls=calls)
