"""params.yaml, with its profile and the run's `--set` options applied, checked before any work."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, Field, JsonValue, ValidationError, field_validator

from homebody.agent.settings import AgentSettings
from homebody.awareness.settings import AwarenessSettings
from homebody.cli.run import OVERRIDES_VARIABLE
from homebody.errors import InputError, suggestion
from homebody.evaluation.settings import BenchmarkSettings
from homebody.hub import settings
from homebody.hub.generation.settings import GenerateSettings
from homebody.storage import read_yaml
from homebody.training.downstream.settings import DownstreamSettings
from homebody.training.motion.settings import DiffusionSettings
from homebody.training.planner.settings import PlannerSettings
from homebody.training.settings import EvaluatorSettings

FILE = Path("params.yaml")
EXPONENT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d{1,2}")
"""PyYAML takes 1e-4 for text. People, and DVC when it writes the file, take it for a number."""


class Params(settings.Settings):
    profile: str
    seed: int = Field(ge=0, lt=2**32)
    workers: int = Field(ge=1, le=256)
    ray: str | None
    simulator: Literal["builtin", "habitat"]
    seeds: settings.SeedSettings
    homes: settings.HomeSettings
    motions: settings.MotionSettings
    split: settings.SplitSettings
    generate: GenerateSettings
    blender: settings.BlenderSettings
    align: settings.AlignSettings
    verify: settings.VerifySettings
    publish: settings.PublishSettings
    planner: PlannerSettings
    diffusion: DiffusionSettings
    evaluators: EvaluatorSettings
    downstream: DownstreamSettings
    agent: AgentSettings
    benchmark: BenchmarkSettings
    awareness: AwarenessSettings
    studies: settings.StudySettings
    report: settings.ReportSettings

    @field_validator("ray")
    @classmethod
    def _is_an_address(cls, address: str | None) -> str | None:
        if address is not None and not re.fullmatch(r"[^/\s]+:\d{1,5}", address):
            raise ValueError("it should be the HOST:PORT of a Ray cluster's head, or null")
        return address

    def arguments(self, names: Sequence[str]) -> dict[str, object]:
        """The values of dotted names, as a flow's keyword arguments: `split.embedder` is `embedder`."""
        return {name.rpartition(".")[2]: reduce(getattr, name.split("."), self) for name in names}

    def flat(self, names: Sequence[str]) -> dict[str, JsonValue]:
        """Every single value at or under the dotted names."""
        prefixes = tuple(f"{name}." for name in names)
        return {key: value for key, value in _leaves(self.model_dump(mode="json")) if f"{key}.".startswith(prefixes)}


def current_params() -> Params:
    return read_params(FILE, current_overrides())


def current_overrides() -> list[str]:
    return list(json.loads(os.environ.get(OVERRIDES_VARIABLE, "[]")))


def read_params(path: Path, overrides: Sequence[str] = ()) -> Params:
    """An override, `KEY=VALUE`, beats the profile, which beats the rest of the file."""
    written, profiles = _written(path)
    given = dict(map(_override, overrides))
    name = str(given.get("profile", written.get("profile")))
    if name not in profiles:
        names = list(map(str, profiles))
        raise InputError(path, f'no profile "{name}"', suggestion(name, names) or f"Choose from {', '.join(names)}.")

    def where(key: str) -> str:
        return f"--set {key}" if key in given else f"{path}, {key}"

    known = list(_names(Params))
    values: dict[str, Any] = {}
    for key, value in [*_leaves(written), *_leaves(profiles[name]), *_leaves(given)]:
        if key not in known:
            under = [name for name in known if name.startswith(f"{key}.")]
            if under:
                raise InputError(where(key), "a group of parameters, not one value", f"Set {', '.join(under)}.")
            raise InputError(where(key), "no such parameter", suggestion(key, known) or f"{path} lists them.")
        if isinstance(value, str) and EXPONENT.fullmatch(value):
            value = float(value)
        *groups, last = key.split(".")
        reduce(lambda table, group: table.setdefault(group, {}), groups, values)[last] = value
    try:
        return Params.model_validate_json(json.dumps(values, default=str), strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(part for part in fault["loc"] if isinstance(part, str))
        if fault["type"] == "missing":
            raise InputError(where(key), "missing", "Give it a value.") from error
        cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        choices = re.findall(r"'([^']+)'", cause) if fault["type"] == "literal_error" else []
        remedy = suggestion(str(fault["input"]), choices) or "Correct it."
        raise InputError(where(key), f"cannot be {json.dumps(fault['input'])}: {cause}", remedy) from error


def profile_names(path: Path) -> list[str]:
    return list(map(str, _written(path)[1]))


def _written(path: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    """The values, and the profiles."""
    written = read_yaml(path)
    profiles = written.pop("profiles", None) if isinstance(written, dict) else None
    if not isinstance(profiles, dict) or not all(isinstance(profile, dict) for profile in profiles.values()):
        raise InputError(path, "has no table of profiles", "Compare it with the one that `homebody init` writes.")
    return written, profiles


def _override(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not equals:
        raise InputError(f"--set {text}", "has no value", "Write KEY=VALUE, as in homes.generated=20.")
    try:
        return key.strip(), yaml.safe_load(value)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"--set {key}", "its value is not valid YAML", "Put it in quotes.") from error


def _leaves(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        yield from _leaves(value, f"{prefix}{key}.") if isinstance(value, dict) else [(f"{prefix}{key}", value)]


def _names(model: type[BaseModel], prefix: str = "") -> Iterator[str]:
    for name, field in model.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel):
            yield from _names(field.annotation, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}"
