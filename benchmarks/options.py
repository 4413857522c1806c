"""The option that changes an agent's settings."""

from collections.abc import Sequence
from typing import Annotated

import typer
from pydantic import ValidationError

from homebody.agent.settings import AgentSettings
from homebody.plans.vocabulary import explained

Changes = Annotated[list[str] | None, typer.Option("--set", help="KEY=VALUE, of AgentSettings.")]


def agent_settings(pairs: Sequence[str] | None) -> AgentSettings:
    try:
        return AgentSettings.model_validate(dict(pair.partition("=")[::2] for pair in pairs or ()))
    except ValidationError as error:
        raise explained(error, "--set", AgentSettings.model_fields, "docs/agent.md") from error
