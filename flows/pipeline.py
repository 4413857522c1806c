"""The whole pipeline as one flow, which can be scheduled. It is no stage: DVC runs those, as subflows of it."""

import json
import logging
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import Event, Thread
from uuid import UUID

from prefect import flow, get_run_logger, pause_flow_run, resume_flow_run
from prefect.client.orchestration import get_client
from prefect.client.schemas.actions import WorkPoolCreate
from prefect.exceptions import ObjectAlreadyExists
from prefect.runtime import flow_run
from prefect.schedules import Cron

from flows.awaiting import StoppedError, awaited_file, votes_are_in
from flows.graph import declared_params
from flows.params import FILE, current_overrides, read_params
from homebody.cli.processes import Environment, started
from homebody.cli.run import OVERRIDES_VARIABLE, PARENT_VARIABLE
from homebody.cli.standby import shared
from homebody.cli.workspace import environment, turn
from homebody.errors import InputError, suggestion

POLL_S = 2
LONGEST_PAUSE_S = 365 * 24 * 3600

log = logging.getLogger("homebody.pipeline")


def _run_name() -> str:
    given = flow_run.parameters
    return ", ".join(filter(None, [*(given["stages"] or ["all stages"]), given["profile"], *given["overrides"]]))


@flow(flow_run_name=_run_name)
def pipeline(profile: str = "", overrides: list[str] = [], stages: list[str] = []) -> None:  # noqa: B006
    """Run the stages that are out of date, and pause while one awaits votes.

    Args:
        profile: One of those in params.yaml: starter, open or paper. Empty is the one that the file names.
        overrides: Changes for this run, each as KEY=VALUE, such as agent.search=greedy.
        stages: Only these stages, and those that they need. Empty is all of them.
    """
    changes, known = [*current_overrides(), *([f"profile={profile}"] if profile else []), *overrides], declared_params()
    read_params(FILE, changes)
    for stage in set(stages) - set(known):
        raise InputError("stages", f'no stage "{stage}"', suggestion(stage, known) or "dvc.yaml lists them.")
    env = environment() | {OVERRIDES_VARIABLE: json.dumps(changes), PARENT_VARIABLE: flow_run.id}
    with turn():
        while awaiting := _reproduce(stages, env):
            log.info("Paused until the votes are in.")
            _pause_for_votes(awaiting)


def _reproduce(stages: Sequence[str], env: Environment) -> str | None:
    """The stage that awaits votes, if one does. What the stages say goes to the run's log too."""
    for stage in declared_params():
        awaited_file(stage).unlink(missing_ok=True)  # DVC may fail before it clears the stage's outputs
    said, run_log = list[str](), get_run_logger()
    with shared(env) as ready, started(["dvc", "repro", *stages], ready, subprocess.DEVNULL, subprocess.PIPE) as dvc:
        for line in dvc.stderr or ():
            if text := line.decode(errors="replace").rstrip():
                said.append(text)
                print(text, file=sys.stderr)
                run_log.info("%s", text)
        status = dvc.wait()
    awaiting = next((stage for stage in declared_params() if awaited_file(stage).exists()), None)
    if status and not awaiting:
        raise StoppedError(" ".join(said[-2:]).strip())
    if not said:
        run_log.info("Every stage is up to date.")
    return awaiting


def _pause_for_votes(stage: str) -> None:
    """Someone may also resume the run from Prefect's UI, and the stage then counts again."""
    run, over = UUID(flow_run.id), Event()

    def watch() -> None:
        with get_client(sync_client=True) as client:
            while not over.wait(POLL_S):
                if votes_are_in(stage) and (state := client.read_flow_run(run).state) and state.is_paused():
                    resume_flow_run(run)

    Thread(target=watch, daemon=True).start()
    try:
        pause_flow_run(timeout=LONGEST_PAUSE_S, poll_interval=POLL_S)
    finally:
        over.set()


def schedule(cron: str) -> None:
    """Until Ctrl-C. A run that falls due while another is under way, or paused, waits for it."""
    try:
        when = Cron(cron)
    except ValueError as error:
        raise InputError(
            f"--cron {cron}", "not a cron expression", 'For 02:00 UTC each day, write "0 2 * * *".'
        ) from error
    log.info("The pipeline runs at %r, in UTC (Ctrl-C stops it).", cron)
    pipeline.serve("scheduled", schedule=when, limit=1, print_starting_message=False)


def create_pool(name: str) -> None:
    """Prefect's own command would ask the internet for the pool's template."""
    from prefect.workers.process import ProcessWorker

    pool = WorkPoolCreate(name=name, type="process", base_job_template=ProcessWorker.get_default_base_job_template())
    with get_client(sync_client=True) as client, suppress(ObjectAlreadyExists):
        client.create_work_pool(pool)
