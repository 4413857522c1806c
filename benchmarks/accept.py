"""Rerun the measurements that the docs quote, one after another: all of them, or those named."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

DATA = Path(os.environ.get("HOMEBODY_TEST_DATA", "../shared/data")).absolute()
CAPTURE, PROGRAMS = DATA / "mocap", DATA / "activities/activityprograms/programs.jsonl"
BENCHMARKS = (
    "episodes", "scripts", "speed", "motion", "skinning", "rendering", "skills", "houses", "generated_homes", "capture",
    "blending", "alignment", "review", "reach", "agent_goals", "grading", "adapting", "outside_exports", "outside",
    "meshes", "scoring", "plans", "exports", "generation", "orders", "evaluators", "streaming", "scaling",
    "overhead", "interruptions",
)  # fmt: skip


def holds(name: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        if name in ("alignment", "evaluators"):
            homebody = Path(sys.executable).with_name("homebody")
            subprocess.run([homebody, "motions", "import", CAPTURE, "--out", folder], check=True)
        sources = [f"--set={group}.public_data={DATA}" for group in ("seeds", "motions")]
        arguments = {
            "capture": [CAPTURE],
            "interruptions": [Path(folder, "whole")],
            "alignment": [folder],
            "evaluators": [folder],
            "generation": [PROGRAMS],
            "plans": [PROGRAMS],
            "scaling": [Path(folder, "open"), *sources, "--set=benchmark.cases=4"],
        }.get(name, [])
        return not subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py"), *arguments]).returncode


if __name__ == "__main__":
    missed = []
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n== {name}", flush=True)
        if not holds(name):
            missed.append(name)
    sys.exit(f"Targets missed in: {', '.join(missed)}" if missed else 0)
