"""What DVC, Prefect and MLflow add to making samples, and what a second worker gains. Needs two idle cores.

python benchmarks/overhead.py [--samples 1000] [--max-steps 4]

The stages that grow with the samples (align, verify and publish) are run by `dvc repro`, with one worker and with two,
and their library calls by this script in a plain loop. The loop and the one worker run at the same time, each confined
to a core of its own, so that the pipeline's servers and helpers cannot use a core that the loop does not have.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from watching import HOMEBODY, receipts

from homebody.storage import digest

MOST_OVERHEAD, LEAST_SPEEDUP = 0.15, 1.7
BEFORE, STAGES = ("generate", "train_blender"), ("align", "verify", "publish")


def plain_loop() -> None:
    """In a workspace that has the stages before these."""
    sys.path.insert(0, "")
    from flows import paths
    from flows.params import current_params
    from homebody.hub.align import match_plans, perform
    from homebody.hub.homes import StoredHome
    from homebody.hub.pool import Entry, Part, by_goal, examples_of
    from homebody.hub.publish import Dataset, write_dataset
    from homebody.hub.records import read_record
    from homebody.hub.suites import main_suite, wording_suite
    from homebody.hub.verify import verify

    params = current_params()
    align, publish, seed = params.align, params.publish, params.seed
    homes, pool = read_record(paths.SPLIT_HOMES, dict[Part, list[StoredHome]]), read_record(paths.POOL, list[Entry])
    samples = []
    for part, its in homes.items():
        plans = [plan for goal in by_goal((one.plan for one in pool if one.part == part), seed) for plan in goal]
        for match in match_plans(plans, its, getattr(align, part), seed, align.per_goal, align.max_steps):
            samples.append(perform(match, paths.EPISODES))
    verdicts = {sample.id: verify(sample, params.verify) for sample in samples}
    accepted, tested = (
        [one for one in samples if not verdicts[one.id].faults],
        [one for one in pool if one.part == "test"],
    )
    firsts = {one.match.plan.id: one for one in reversed(accepted) if one.match.home in homes["test"]}
    suites = [
        main_suite([one for one in accepted if firsts.get(one.match.plan.id) is one], tested, publish.main_cases),
        wording_suite(examples_of(pool, publish.examples), homes["test"], publish.wording_cases, seed),
    ]
    entries = {entry.plan.id: entry for entry in pool}
    write_dataset(Dataset(entries, homes, accepted, verdicts, suites, publish.examples), paths.EPISODES, paths.DATASET)


def timed(command: list[str | Path], folder: Path, overrides: list[str], cores: list[int]) -> float:
    threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    path = f"{HOMEBODY.parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | threads | {"HOMEBODY_SET": json.dumps(overrides), "PATH": path}
    pinned, began = ["taskset", "--cpu-list", ",".join(map(str, cores)), *command], time.perf_counter()
    subprocess.run(pinned, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def motions(folder: Path) -> dict[str, str]:
    return {file.parent.name: digest(file.read_bytes()) for file in folder.glob("data/dataset/samples/*/motion.npz")}


def main(samples: int = 1000, max_steps: int = 4, loop: bool = typer.Option(False, hidden=True)) -> None:
    """Shorter samples make the measurement quicker, and the pipeline's share of it larger."""
    if loop:
        return plain_loop()
    cores, test = sorted(os.sched_getaffinity(0))[:2], samples // 4
    sizes = [f"align.train={samples - test}", f"align.test={test}", "align.validation=0", "align.dynamic=0"]
    overrides = [
        *sizes,
        f"align.max_steps={max_steps}",
        f"align.per_goal={max(samples // 8, 1)}",
        "homes.sweethome=false",
        "homes.generated=8",
    ]
    overrides += [
        "generate.rounds=0",
        "blender.training.steps=1",
        "motions.synthetic_actors=3",
        "motions.synthetic_s=5",
    ]
    with TemporaryDirectory() as name:
        plain, one, two = (Path(name, folder) for folder in ("plain", "one", "two"))
        subprocess.run([HOMEBODY, "init", plain], check=True, stdout=subprocess.DEVNULL)
        timed(["dvc", "repro", *BEFORE], plain, overrides, cores)
        time.sleep(5)  # for its Prefect server to end
        for copy in (one, two):
            shutil.copytree(plain, copy)
        repro = ["dvc", "repro", "--single-item", *STAGES]
        with ThreadPoolExecutor() as threads:
            looping = threads.submit(
                timed, [sys.executable, Path(__file__).absolute(), "--loop"], plain, overrides, cores[:1]
            )
            one_s = timed(repro, one, [*overrides, "workers=1"], cores[1:])
        plain_s, two_s = looping.result(), timed(repro, two, [*overrides, "workers=2"], cores)
        if not motions(plain) == motions(one) == motions(two):
            raise SystemExit("The three datasets differ, so their times cannot be compared.")
        made = receipts(two)["align"]["outcome"]
        print(made["summary"])
        if made["metrics"]["samples"] < samples:
            raise SystemExit("Too few plans are that short. Raise --max-steps.")
    overhead, speedup = one_s / plain_s - 1, one_s / two_s
    print(
        f"A plain loop: {plain_s:.0f} s. One worker: {one_s:.0f} s, {overhead:.1%} more (at most {MOST_OVERHEAD:.0%})."
    )
    print(f"Two workers: {two_s:.0f} s, {speedup:.2f} times as fast as one (at least {LEAST_SPEEDUP}).")
    raise typer.Exit(overhead > MOST_OVERHEAD or speedup < LEAST_SPEEDUP)


if __name__ == "__main__":
    typer.run(main)
