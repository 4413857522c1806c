"""Running one stage: its flow, with the parameters that dvc.yaml gives it, then its receipt and its MLflow run."""

import logging
import os
import shutil
import subprocess
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from typing import Any
from uuid import UUID

from prefect import Flow, Task
from prefect.client.orchestration import get_client
from prefect.client.schemas.actions import ArtifactCreate
from prefect.client.schemas.objects import State
from prefect.flow_engine import run_flow
from prefect.states import Pending

from flows.awaiting import StoppedError, awaited_file
from flows.cluster import cluster_workers
from flows.fingerprints import fingerprint, write_fingerprint
from flows.graph import declared_outputs, declared_params
from flows.params import Params
from flows.receipts import Receipt, receipt_file, receipts_before
from flows.tracking import Tracker
from flows.workers import local_workers
from homebody.cli.processes import interrupt_on_termination
from homebody.cli.run import PARENT_VARIABLE
from homebody.errors import WriteError
from homebody.hub.records import write_record
from tasks.caching import CODE_VARIABLE, PAGE_VARIABLE

# These stay on the machine that runs the pipeline, where its GPU is.
TRAINING = ("train_", "downstream")
FULL_BYTES = 16 * 2**20

log = logging.getLogger("homebody.pipeline")


def run_stage(stage: str, params: Params) -> None:
    interrupt_on_termination()
    stages = declared_params()
    number, started = list(stages).index(stage) + 1, datetime.now(UTC)
    flow = getattr(import_module(f"flows.{stage}"), stage)
    log.info("[%d/%d] %s: %s", number, len(stages), stage, flow.description)
    identity, tracker = fingerprint(stage, params), Tracker()
    with _whole_or_absent(stage), tracker.running(stage) as run:
        os.environ.update({CODE_VARIABLE: identity.code_digest, PAGE_VARIABLE: tracker.page(run)})
        address = None if stage.startswith(TRAINING) else params.ray
        with cluster_workers(address) if address else local_workers(params.workers) as workers:
            state = _run(flow.with_options(task_runner=workers), params.arguments(stages[stage]))
            outcome = state.result()
        receipt = Receipt(
            stage=stage,
            outcome=outcome,
            params=identity.params,
            code=identity.code_digest,
            commit=_commit(),
            flow_run=str(state.state_details.flow_run_id),
            mlflow_run=run,
            started=started,
            seconds=(datetime.now(UTC) - started).total_seconds(),
        )
        write_record(receipt_file(stage), receipt)
        write_fingerprint(stage, identity)  # DVC files the outputs under this, so it must be the one that made them
        for line in (*outcome.notes, f"{outcome.summary} ({receipt.seconds:.0f} s)"):
            log.info("  %s", line)
        if number < len(stages):
            tracker.log_stage(receipt)
        else:
            parent = tracker.log_pipeline(params.profile, [*receipts_before(stage), receipt])
            if pipeline := os.environ.get(PARENT_VARIABLE):
                _link(UUID(pipeline), tracker.page(parent))


def _run(flow: Flow[..., Any], arguments: dict[str, object]) -> State[Any]:
    """As a flow run that is named after the stage, links to MLflow, and lies under the pipeline's if there is one."""
    with get_client(sync_client=True) as client:
        name, slot = flow.fn.__name__, None
        if pipeline := os.environ.get(PARENT_VARIABLE):
            slot = client.create_task_run(Task(flow.fn), UUID(pipeline), str(datetime.now(UTC)), name=name).id
        shown = flow.serialize_parameters(arguments)
        run = client.create_flow_run(flow, name, shown, parent_task_run_id=slot, state=Pending())
    _link(run.id, os.environ[PAGE_VARIABLE])
    state = run_flow(flow, run, arguments, return_type="state")
    assert isinstance(state, State)
    return state


def _link(flow_run: UUID, page: str) -> None:
    with get_client(sync_client=True) as client:
        text = f"[This run in MLflow]({page})"
        client.create_artifact(ArtifactCreate(type="markdown", data=text, description=text, flow_run_id=flow_run))


@contextmanager
def _whole_or_absent(stage: str) -> Iterator[None]:
    """A stage that fails leaves no outputs, unless it awaits votes on them. Its finished tasks stay in their cache."""
    _clear_outputs(stage)  # as DVC does, for a stage that is run by itself: the files are links into its cache
    try:
        yield
    except BaseException as error:
        is_full = shutil.disk_usage(".").free < FULL_BYTES
        if not awaited_file(stage).exists():
            _clear_outputs(stage)
        if isinstance(error, BrokenExecutor):
            raise StoppedError("A worker was killed. If memory ran out, lower `workers`.") from error
        if isinstance(error, Exception) and is_full:
            raise WriteError(Path.cwd(), "the disk is full", "Make room, and run again.") from error
        raise


def _clear_outputs(stage: str) -> None:
    for output in declared_outputs(stage):
        if output.is_dir():
            shutil.rmtree(output)
        output.unlink(missing_ok=True)


def _commit() -> str | None:
    """None in a workspace that has no commit yet."""
    head = subprocess.run(["git", "rev-parse", "--verify", "HEAD"], capture_output=True, text=True)
    return head.stdout.strip() or None
