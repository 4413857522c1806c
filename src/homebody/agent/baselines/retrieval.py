"""Retrieval alone: what the examples give without a model."""

from collections.abc import Sequence

from homebody.agent.baselines.examples import Examples
from homebody.agent.baselines.running import BlindPolicy, Trace
from homebody.agent.judging import TRACE_DIGITS
from homebody.agent.settings import AgentSettings
from homebody.errors import UnservableError
from homebody.language.embedding import Embedder
from homebody.plans.tree import Plan
from homebody.world.state import World


class RetrievalAlone:
    """Follows the example whose wording is nearest, as it is written: no adaptation, model, values or search."""

    def __init__(self, examples: Sequence[Plan], embedder: Embedder, settings: AgentSettings | None = None) -> None:
        self._examples, self._settings = Examples(examples, embedder), settings or AgentSettings()

    def __call__(self, goal: str, world: World) -> BlindPolicy:
        for match in self._examples.nearest(goal, 1):
            trace: Trace = [
                {"kind": "retrieval", "example": match.plan.id, "match": round(match.similarity, TRACE_DIGITS)}
            ]
            return BlindPolicy(match.plan, world, self._settings.max_steps, trace)
        raise UnservableError("there are no examples to follow")
