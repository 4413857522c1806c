"""Kill the starter pipeline in the middle of each long stage, and compare its outputs with an unbroken run's.

python benchmarks/interruptions.py WORKSPACE

WORKSPACE has the unbroken run, and is made and run if it is not there. The broken run has a workspace of its own. Each
stage is ended once: by SIGKILL to every process of the run or, every other time, by Ctrl-C's signal. That comes when
the stage has finished a task or, if it trains, has written a checkpoint.
"""

import os
import signal
import subprocess
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import typer
from watching import HOMEBODY, receipts, stage_of

from homebody.hub.records import file_digest

MAPPED = (
    "homes",
    "motions",
    "generate",
    "align",
    "benchmark",
    "downstream",
    "awareness_build",
    "awareness_eval",
    "report",
)
TRAINING = ("train_blender", "train_motion")
TIMED = ("receipts", "traces")
"""Folders whose files hold how long things took."""


def finished(folder: Path, kind: str) -> dict[Path, int]:
    """The tasks' seals or their checkpoints, with when each was written."""
    found = {}
    for file in (folder / ".homebody/tasks" / kind).glob("[!.]*"):
        with suppress(FileNotFoundError):
            found[file] = file.stat().st_mtime_ns
    return found


def run_until(folder: Path, stage: str, ending: signal.Signals) -> None:
    kind, before = "checkpoints" if stage in TRAINING else "seals", None
    command = ["env", "--default-signal=INT", HOMEBODY, "run"]
    with psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, start_new_session=True) as run:
        while run.poll() is None:
            time.sleep(0.05 if before is not None else 0.3)
            with suppress(psutil.Error):
                if before is None and stage in map(stage_of, run.children(recursive=True)):
                    before = finished(folder, kind)
            if before is not None and finished(folder, kind) != before:
                os.killpg(run.pid, ending)
                run.wait()
                if stage in receipts(folder):
                    break
                return
    raise SystemExit(f"{stage} ended before it could be interrupted.")


def outputs(folder: Path) -> dict[Path, str]:
    files = (file.relative_to(folder) for file in (folder / "data").rglob("*") if file.is_file())
    return {file: file_digest(folder / file) for file in files if file.parts[1] not in TIMED}


def main(workspace: Path, keep: Path | None = None) -> None:
    if not workspace.exists():
        subprocess.run([HOMEBODY, "init", workspace], check=True)
        subprocess.run([HOMEBODY, "run"], cwd=workspace, check=True)
    with TemporaryDirectory() as name:
        subprocess.run([HOMEBODY, "init", broken := keep or Path(name, "broken")], check=True)
        os.environ["HOMEBODY_CACHE"] = str(Path(name, "cache"))
        stages, sealed = [one for one in receipts(workspace) if one in MAPPED + TRAINING], dict[Path, int]()
        for stage, ending in zip(stages, cycle([signal.SIGKILL, signal.SIGINT])):
            run_until(broken, stage, ending)
            sealed = finished(broken, "seals") | sealed
            print(f"{stage}: {ending.name}, with {len(sealed)} tasks finished", flush=True)
        subprocess.run([HOMEBODY, "run"], cwd=broken, check=True)
        redone = sealed.items() - finished(broken, "seals").items()
        ours, theirs = outputs(broken), outputs(workspace)
    different = sorted({file for file, _ in ours.items() ^ theirs.items()})
    print(f"{len(redone)} of {len(sealed)} finished tasks were redone. {len(different)} of {len(theirs)} files differ.")
    print(*different[:40], sep="\n")
    raise typer.Exit(bool(redone or different))


if __name__ == "__main__":
    typer.run(main)
