"""The benchmark's group of params.yaml. It stands apart from the others, which must not depend on the agent's code."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, field_validator

from homebody.agent.settings import AgentName
from homebody.evaluation.results import slug
from homebody.hub.settings import Name, Positive, Settings

BuiltIn = Literal[AgentName, "reference", "empty"]
TUNED = "actor_tuned"
"""ACTOR with the planner that the same run of the pipeline tuned."""
LONGEST_LIMIT_S = 86_400


class Rules(Settings):
    """What holds for every agent of a run."""

    motion: bool = True
    time_limit_s: Annotated[float, Field(gt=0, le=LONGEST_LIMIT_S)] = 600
    """For the agent's own work on one case. Making the motion does not count."""


class BenchmarkSettings(Rules):
    agents: Annotated[tuple[Literal[BuiltIn, "actor_tuned"], ...], Field(min_length=1)]
    own: tuple[str, ...] = ()
    suites: Annotated[tuple[Literal["main", "dynamic", "wordings"], ...], Field(min_length=1)]
    cases: Positive | None
    ablations: tuple[Literal["components", "search"], ...]
    models: tuple[Name, ...]

    def files(self) -> list[Path]:
        return list(map(agent_file, self.own))

    @field_validator("own")
    @classmethod
    def _name_files(cls, agents: tuple[str, ...]) -> tuple[str, ...]:
        if not all(re.fullmatch(r".+\.py:[\w.]+", agent) for agent in agents):
            raise ValueError("each should be written as FILE.py:callable")
        return agents

    @field_validator("models")
    @classmethod
    def _can_be_told_apart(cls, models: tuple[str, ...]) -> tuple[str, ...]:
        if len({slug(model).casefold() for model in models}) < len(models):
            raise ValueError("the models' names should differ in more than their punctuation")
        return models


def agent_file(agent: str) -> Path:
    """Of one that is written as FILE.py:callable."""
    return Path(agent.rpartition(":")[0]).expanduser()
