"""Time and memory of `--help`, `act` and the starter pipeline, as ratios to their limits. Needs an idle machine."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import typer
from watching import HOMEBODY, WHOLE, watched

MEMORY_LIMIT_GIB = 6
HELP_RUNS = 21


def _help_ratio() -> float:
    """The median of each program's `--help`, taken in turns."""
    seconds: dict[str, list[float]] = {"homebody": [], "dvc": []}
    for _ in range(HELP_RUNS):
        for program, its in seconds.items():
            began = time.perf_counter()
            subprocess.run([HOMEBODY.with_name(program), "--help"], stdout=subprocess.DEVNULL, check=True)
            its.append(time.perf_counter() - began)
    ours, theirs = map(median, seconds.values())
    print(f"homebody --help: {ours:.3f} s ({ours / theirs:.2f} of dvc --help)", flush=True)
    return ours / theirs


def main(pipeline: bool = True, keep: Path | None = None) -> None:
    """Homebody's own cache starts empty. The models and the compiled kernels are as the machine has them.

    --keep names a new folder for the workspace, which then stays.
    """
    act = ["act", "have a glass of milk", "--home", "2BedroomApartment", "--out", "out"]
    runs = [("first run", ["run"], 15 * 60), ("second run", ["run"], 15)] if pipeline else []
    runs += [("first act, with video", act, None), ("act --no-video", [*act, "--no-video"], 30)]
    ratios = [_help_ratio()]
    with tempfile.TemporaryDirectory() as name:
        folder = keep.absolute() if keep else Path(name, "workspace")
        environment = {**os.environ, "HOMEBODY_CACHE": str(Path(name, "cache"))}
        watched(["init", str(folder)], Path(name), environment)
        for what, arguments, limit_s in runs:
            seen = watched(arguments, folder, environment)
            seconds, gib = seen.seconds, seen.gib[WHOLE]
            ratios += [seconds / limit_s if limit_s else 0, gib / MEMORY_LIMIT_GIB]
            share = f" ({ratios[-2]:.2f} of its limit)" if limit_s else ""
            print(*(f"{stage} {peak:.1f}" for stage, peak in seen.gib.items()), sep=", ", file=sys.stderr)
            print(f"{what}: {seconds:.1f} s{share}, {gib:.2f} GiB ({ratios[-1]:.2f} of its limit)", flush=True)
    raise typer.Exit(max(ratios) > 1)


if __name__ == "__main__":
    typer.run(main)
