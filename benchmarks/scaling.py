"""Each stage's time and memory under a profile, and what a tenth of its samples costs. Needs an idle machine.

python benchmarks/scaling.py WORKSPACE [--profile open] [--set KEY=VALUE]...

WORKSPACE is made if it is not there, and keeps the full run. The stages that a run there has finished are not redone.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from watching import HOMEBODY, WHOLE, receipts, watched

PER_SAMPLE = ("align", "verify", "publish")
"""The stages whose work grows with the samples."""
INPUTS = ("seeds", "homes", "motions", "split", "generate", "blender")
COUNTS = ("align.train", "align.validation", "align.test", "align.dynamic")
MOST_TIME, MOST_MEMORY = 12, 1.5


def peaks_of(arguments: list[str], folder: Path, overrides: list[str]) -> dict[str, float]:
    """The most GiB held at once during each stage, and in the whole run."""
    file, environment = folder / ".homebody/peaks.json", {**os.environ, "HOMEBODY_SET": json.dumps(overrides)}
    peaks = json.loads(file.read_text()) if file.exists() else {}
    seen = watched(arguments, folder, environment).gib
    peaks |= seen | {WHOLE: max(seen[WHOLE], peaks.get(WHOLE, 0))}
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(peaks))
    return peaks


def shown(folder: Path, peaks: dict[str, float]) -> tuple[float, float, float]:
    """Prints a run's table, and returns its samples, and the seconds and the most GiB of the stages that make them."""
    stages = receipts(folder)
    print("| Stage | Seconds | GiB | Outcome |\n|---|--:|--:|---|")
    for name, one in stages.items():
        print(f"| `{name}` | {one['seconds']:.0f} | {peaks[name]:.1f} | {one['outcome']['summary']} |")
    print(f"| All | {sum(one['seconds'] for one in stages.values()):.0f} | {peaks[WHOLE]:.1f} | |\n", flush=True)
    seconds, gib = sum(stages[name]["seconds"] for name in PER_SAMPLE), max(peaks[name] for name in PER_SAMPLE)
    return stages["align"]["outcome"]["metrics"]["samples"], seconds, gib


def main(
    workspace: Path,
    profile: str = "open",
    set_: Annotated[list[str] | None, typer.Option("--set", help="KEY=VALUE, of params.yaml.")] = None,
) -> None:
    workspace, overrides = workspace.absolute(), [f"profile={profile}", *(set_ or [])]
    if not workspace.exists():
        subprocess.run([HOMEBODY, "init", workspace], check=True, stdout=subprocess.DEVNULL)
    full = shown(workspace, peaks_of(["run", *(f"--set={one}" for one in overrides)], workspace, []))
    asked = receipts(workspace)["align"]["params"]
    overrides += [f"{name}={round(asked[name] / 10)}" for name in COUNTS]
    # Beside the workspace, so that relative paths in the settings mean the same.
    with tempfile.TemporaryDirectory(dir=workspace.parent) as name:
        subprocess.run([HOMEBODY, "init", small := Path(name)], check=True, stdout=subprocess.DEVNULL)
        (small / "params.yaml").write_bytes((workspace / "params.yaml").read_bytes())
        (small / "data").mkdir(exist_ok=True)
        for one in INPUTS:
            (small / "data" / one).symlink_to(workspace / "data" / one)
        for stage in ("fingerprints", *PER_SAMPLE):
            peaks = peaks_of(["stage", stage], small, overrides)
        tenth = shown(small, peaks)
    samples, seconds, gib = (large / little for large, little in zip(full, tenth, strict=True))
    print(f"{samples:.1f} times the samples took {seconds:.1f} times the time and {gib:.2f} times the memory.")
    raise typer.Exit(seconds > MOST_TIME or gib > MOST_MEMORY)


if __name__ == "__main__":
    typer.run(main)
