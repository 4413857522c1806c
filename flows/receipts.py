"""What a stage leaves to say how it ran. DVC keeps it, so it is also there for a run that skips the stage."""

from datetime import datetime
from pathlib import Path

from pydantic import Field, JsonValue

from flows.graph import declared_params
from homebody.hub.records import Record, read_record


class Registered(Record):
    """A model for MLflow's registry."""

    name: str
    path: Path
    data_digest: str


class Outcome(Record):
    """What a flow returns."""

    summary: str
    metrics: dict[str, float]
    curves: dict[str, dict[int, float]] = Field(default_factory=dict)
    """Metrics that have a value for each of some training steps."""
    models: tuple[Registered, ...] = ()
    notes: tuple[str, ...] = ()
    """What the stage had to do without."""


class Receipt(Record):
    stage: str
    outcome: Outcome
    params: dict[str, JsonValue]
    code: str
    commit: str | None
    flow_run: str
    mlflow_run: str
    started: datetime
    seconds: float


def receipt_file(stage: str) -> Path:
    return Path("data/receipts", f"{stage}.json")


def receipts_before(stage: str, missing_ok: bool = False) -> list[Receipt]:
    stages = list(declared_params())
    files = map(receipt_file, stages[: stages.index(stage)])
    return [read_record(file, Receipt) for file in files if file.exists() or not missing_ok]
