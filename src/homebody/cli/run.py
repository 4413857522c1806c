"""`homebody run`, which reproduces the workspace's pipeline, and `homebody stage`, which DVC calls for each stage."""

import json
import signal
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from homebody.cli.output import notices, say
from homebody.cli.processes import Environment, run_program
from homebody.cli.standby import BAD_INPUT, STANDBY, hand_over, shared, shared_under_dvc
from homebody.cli.workspace import MLFLOW_PAGE, STATE, environment, prefect_server, turn

CHECK, FINGERPRINTS, PIPELINE = "check", "fingerprints", "pipeline"
OVERRIDES_VARIABLE = "HOMEBODY_SET"
PARENT_VARIABLE = "HOMEBODY_PIPELINE_RUN"
"""The run of the `pipeline` flow that a stage belongs to, if any."""
REPORTS = Path("reports")
# DVC does not pass on a stage's exit status, so a stage that refuses its input leaves this mark.
REFUSED = STATE / "refused"

Profile = Annotated[str | None, typer.Option(metavar="P", help="Of params.yaml: starter, open or paper.")]
Overrides = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a parameter, but not in params.yaml.")
]


def command(
    profile: Profile = None,
    overrides: Overrides = None,
    wait: Annotated[bool, typer.Option("--wait", help="Pause for people's votes, and go on when they are in.")] = False,
    cron: Annotated[str | None, typer.Option(metavar="WHEN", help="Run so on a schedule, until Ctrl-C.")] = None,
    estimate: Annotated[bool, typer.Option("--estimate", help="Only say its time, disk and model use.")] = False,
) -> None:
    """Run the stages of the pipeline that are out of date."""
    env = with_overrides(environment(), profile, overrides)
    if estimate:
        raise typer.Exit(run_program(["flows", "estimate"], env, stdout=None))
    if wait or cron:
        _succeed(run_program(["flows", CHECK], env))
        REFUSED.unlink(missing_ok=True)
        with prefect_server(env) as served:
            _succeed(_finished(run_program(["flows", PIPELINE, *([cron] if cron else [])], served)))
    else:
        with turn():
            _reproduce(env)
    _say_where(env)


def with_overrides(env: Environment, profile: str | None, overrides: list[str] | None) -> dict[str, str]:
    chosen = [] if profile is None else [f"profile={profile}"]
    return {**env, OVERRIDES_VARIABLE: json.dumps([*chosen, *(overrides or [])])}


def stage(name: str) -> None:
    """Run one stage's flow, whatever DVC thinks of it."""
    env = environment()
    if name == FINGERPRINTS:
        raise typer.Exit(run_program(["flows", name], env))
    with prefect_server(env if STANDBY in env else shared_under_dvc(env) or env) as ready:
        status = hand_over(name, ready) if ready.get(STANDBY) else run_program(["flows", name], ready)
    if status == BAD_INPUT:
        REFUSED.touch()
    elif status < 0:
        notices.print(f"The {name} stage was ended: {signal.strsignal(-status)}. If memory ran out, lower `workers`.")
    raise typer.Exit(status if status >= 0 else 1)


def _reproduce(env: Environment) -> None:
    _succeed(run_program(["flows", FINGERPRINTS], env))
    if _up_to_date(env):
        say("Every stage is up to date.")
        return
    notices.print("Starting.")
    REFUSED.unlink(missing_ok=True)
    with shared(env) as ready:
        _succeed(_finished(run_program(["dvc", "repro"], ready)))


def _finished(status: int) -> int:
    if status:
        notices.print("Finished batches are kept: the next run goes on from here.")
    return status and (BAD_INPUT if REFUSED.exists() or status == BAD_INPUT else 1)


def _succeed(status: int) -> None:
    if status:
        raise typer.Exit(status)


def _up_to_date(env: Environment) -> bool:
    """If DVC cannot say, `dvc repro` will show why."""
    status = subprocess.run([sys.executable, "-m", "dvc", "status", "--json"], env=env, capture_output=True)
    return status.returncode == 0 and set(json.loads(status.stdout)) <= {FINGERPRINTS}


def _say_where(env: Environment) -> None:
    say(f"\nReport  {(REPORTS / 'index.html').absolute()}")
    for video in sorted((REPORTS / "replays").glob("*.mp4"))[:1]:
        say(f"Video   {video.absolute()}")
    say(f"Dataset {Path('data/dataset').absolute()}")
    say(f"MLflow  {env.get(MLFLOW_PAGE, env['MLFLOW_TRACKING_URI'])}")
    if not env.get(MLFLOW_PAGE, env["MLFLOW_TRACKING_URI"]).startswith("http"):
        say(f"        Open it, Prefect and the review page with: {Path(sys.executable).with_name('homebody')} serve")
