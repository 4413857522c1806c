"""`homebody doctor`, which says what is missing and how to get it, and `homebody fetch`, which downloads it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import asdict
from functools import partial
from importlib.util import find_spec
from json import loads
from pathlib import Path

import typer

from homebody.cli.init import template
from homebody.cli.needs import Need
from homebody.cli.output import JsonFlag, emit_json, say
from homebody.cli.processes import run_program
from homebody.cli.run import Overrides, Profile, with_overrides
from homebody.cli.workspace import check_servers, environment, is_workspace

GIB = 2**30
LEAST_MEMORY_GIB, LEAST_DISK_GIB = 6, 5
"""For the starter profile, whose models are most of the second."""


def doctor(profile: Profile = None, overrides: Overrides = None, json: JsonFlag = False) -> None:
    """Say what is installed, what is missing and how to get it. Exit status 1 if a run could not start."""
    with _in_a_workspace() as here:
        env = _environment(profile, overrides)
        asked = subprocess.run([sys.executable, "-m", "flows", "needs", here], env=env, stdout=subprocess.PIPE)
    if asked.returncode:
        raise typer.Exit(asked.returncode)
    needs = [*_machine(), *(Need(**one) for one in loads(asked.stdout))]
    blocking = [need for need in needs if need.blocks]
    if json:
        emit_json({"ready": not blocking, "needs": [asdict(need) for need in needs]})
    else:
        _show(needs)
    raise typer.Exit(bool(blocking))


def fetch(profile: Profile = None, overrides: Overrides = None) -> None:
    """Download a profile's models and homes, so that it can then run with no network."""
    with _in_a_workspace() as here:
        raise typer.Exit(run_program(["flows", "fetch", here], _environment(profile, overrides), stdout=None))


@contextmanager
def _in_a_workspace() -> Iterator[str]:
    """Outside one, the parameters are those that `homebody init` would give. Paths start from the folder it gives."""
    here = Path.cwd()
    with chdir(here if is_workspace() else template()):
        yield str(here)


def _environment(profile: str | None, overrides: list[str] | None) -> dict[str, str]:
    return with_overrides(environment(), profile, overrides) | {"PYTHONDONTWRITEBYTECODE": "1"}


def _machine() -> Iterator[Need]:
    import psutil

    yield Need(what="git", present=bool(shutil.which("git")), remedy="Install it: DVC keeps its history in git.")
    yield from _packages()
    memory, disk = psutil.virtual_memory().total / GIB, shutil.disk_usage(".").free / GIB
    remedy = f"The starter profile takes {LEAST_MEMORY_GIB} GiB. With less, set workers=1."
    yield Need(
        what=f"memory ({memory:.0f} GiB)", present=memory >= LEAST_MEMORY_GIB, remedy=remedy, only_for="two workers"
    )
    remedy = f"Make {LEAST_DISK_GIB} GiB free. `homebody run --estimate` says what a larger run takes."
    yield Need(
        what=f"free disk ({disk:.0f} GiB)", present=disk >= LEAST_DISK_GIB, remedy=remedy, only_for="a first run"
    )
    if os.environ.get("PREFECT_API_URL") or os.environ.get("MLFLOW_TRACKING_URI", "").startswith("http"):
        yield Need.unless_refused("the servers that the environment names", partial(check_servers, os.environ))
    yield _gpu()
    remedy = "pip install prefect-ray"
    yield Need(what="prefect-ray", present=bool(find_spec("prefect_ray")), remedy=remedy, only_for="a cluster")
    remedy = "Build it as the Dockerfile's habitat target does."
    yield Need(what="habitat-sim", present=bool(find_spec("habitat_sim")), remedy=remedy, only_for="simulator=habitat")
    remedy = "It is gated: agree to its terms at smpl-x.is.tue.mpg.de, and give the npz as docs/body.md says."
    yield Need(what="a licensed SMPL-X file", present=False, remedy=remedy, only_for="replacing the open body")


def _packages() -> Iterator[Need]:
    from importlib import metadata

    from packaging.requirements import Requirement

    required = [one for one in map(Requirement, metadata.requires("homebody") or ()) if not one.marker]
    wrong = []
    for one in required:
        try:
            version = metadata.version(one.name)
        except metadata.PackageNotFoundError:
            version = None
        if version is None or not one.specifier.contains(version, prereleases=True):
            wrong.append(f'"{one}"')
    yield Need(what=f"{len(required)} Python packages", present=not wrong, remedy=f"pip install {' '.join(wrong)}")


def _gpu() -> Need:
    present = False
    if find_spec("torch"):
        import torch

        present = torch.cuda.is_available()
    remedy = "It takes an NVIDIA card, its driver and a CUDA build of torch."
    return Need(what="a GPU", present=present, remedy=remedy, only_for="training at full size")


def _show(needs: list[Need]) -> None:
    for need in needs:
        if need.present:
            say(f"ok       {need.what}")
    for need in needs:
        if not need.present and need.fetched:
            say(f"to fetch {need.what}" + f", for {need.only_for}" * bool(need.only_for))
    for need in needs:
        if not (need.present or need.fetched or need.blocks):
            say(f"optional {need.what}, for {need.only_for}. {need.remedy}")
    for need in (blocking := [need for need in needs if need.blocks]):
        say(f"MISSING  {need.what}. {need.remedy}")
    fetching = " What is to fetch comes with the first run, or with `homebody fetch --profile P`."
    verdict = "A run cannot start without what is missing." if blocking else "Ready to run."
    say(f"\n{verdict}" + fetching * any(need.fetched and not need.present for need in needs))
