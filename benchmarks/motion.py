"""The checker's figures over episodes of the seed activities, for the whole and for each action.

Episode n has seed n, the next home in turn, and the next activity, in a shuffled order, that the state engine can carry
out there. No motion is made before the choice, so no episode is dropped for how it turned out. The
skills were developed on seeds under 1000.
"""

import os
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import torch
import typer

from homebody.body.model import load_body
from homebody.body.posing import kinematics
from homebody.body.shapes import betas_for
from homebody.errors import UnservableError
from homebody.execution.anatomy import arms_in_torso, beyond_limits
from homebody.execution.episode import Episode, StepRecord
from homebody.execution.loop import run
from homebody.homes.catalogue import FLATS, HOUSES, load_home
from homebody.metrics.gait import Gait, measure_gait
from homebody.metrics.intervals import rate
from homebody.motion.capture.importing import find_captures, import_files
from homebody.motion.library import read_library
from homebody.plans.seeds import seed_plans
from homebody.plans.steps import Step
from homebody.plans.tree import Plan
from homebody.plans.vocabulary import default_vocabulary
from homebody.world.following import PlanFollower, dry_run, needed_props
from homebody.world.state import World

HOMES = (*FLATS, *HOUSES, *(f"generated:{number}" for number in range(100, 111)))
CAPTURE = Path(os.environ.get("HOMEBODY_TEST_DATA", "../shared/data"), "mocap")
BY_HAND = ("hand", "handle", "switch", "rest")
LEAPS = ("run", "jump")
ANATOMY_STRIDE = 3


@dataclass(frozen=True)
class Result:
    name: str
    episode_quality: dict[str, float]
    steps: tuple[StepRecord, ...]
    moves_m: tuple[float, ...]
    """For each step, the farthest that a joint moves between two frames."""
    skipped: tuple[str, ...]
    strains: dict[str, float]
    gait: Gait | None
    frames: int
    seconds: float


def servable(number: int, home: str, plans: list[Plan]) -> Iterator[tuple[Plan, World, tuple[Step, ...]]]:
    for plan in plans[number % len(plans) :] + plans:
        try:
            world = World.start(load_home(home, number, needed_props(plan, default_vocabulary())))
            yield plan, world, dry_run(PlanFollower(plan, world, number), world).history
        except UnservableError:
            continue


def perform(number: int, home: str) -> Result:
    torch.set_num_threads(1)
    plans = random.Random(0).sample(list(seed_plans()), len(seed_plans()))
    plan, world, planned = next(servable(number, home, plans))
    body, began = load_body(None, betas_for(number)), time.perf_counter()
    episode = run(plan.goal, PlanFollower(plan, world, number), world, body, number)
    seconds = time.perf_counter() - began
    posed = kinematics(body, episode.clip.poses[::ANATOMY_STRIDE], episode.clip.pelvis[::ANATOMY_STRIDE])
    strains = {f"{name} past its limit": frames for name, frames in beyond_limits(body, posed).items()}
    strains["an arm in the torso"] = arms_in_torso(body, posed)
    moves = np.append(0, np.linalg.norm(np.diff(episode.joints, axis=0), axis=-1).max(axis=1))
    return Result(
        f"{number} {home}: {plan.goal}",
        episode.quality.model_dump(),
        episode.steps,
        tuple(moves[step.frames[0] : step.frames[1] + 1].max() for step in episode.steps),
        tuple(never_tried(episode, planned)),
        {name: float(frames.mean()) for name, frames in strains.items()},
        None if any(step.action == "run" for step in episode.steps) else measure_gait(episode.joints),
        len(episode.clip),
        seconds,
    )


def never_tried(episode: Episode, planned: tuple[Step, ...]) -> Iterator[str]:
    """The actions of the plan that an episode which fell short did not come to."""
    tried = [step.action for step in episode.steps]
    for step in () if episode.success else planned:
        if step.action in tried:
            tried.remove(step.action)
        else:
            yield step.action


def by_action(results: list[Result]) -> None:
    rows = defaultdict(list)
    for result in results:
        for step, move in zip(result.steps, result.moves_m, strict=True):
            rows[step.action].append((step.success, step.contact_m if step.success else None, move))
        for action in result.skipped:
            rows[action].append((False, None, 0))
    print("| Action | Steps | Done | Gap, median (cm) | Gap, 95% (cm) | Largest move (cm) |\n|---|---|---|---|---|---|")
    for action, steps in sorted(rows.items(), key=lambda row: -len(row[1])):
        done, gaps, moves = zip(*steps, strict=True)
        gaps = [100 * gap for gap in gaps if gap is not None]
        spread = " | ".join(f"{value:.1f}" for value in np.percentile(gaps, [50, 95])) if gaps else "|"
        print(f"| {action} | {len(done)} | {sum(done)} | {spread} | {100 * max(moves):.0f} |")


def captured_gaits(takes: Path | None) -> list[Gait]:
    body = load_body()
    with tempfile.TemporaryDirectory() as folder:
        if takes is None:
            import_files(find_captures([CAPTURE]), Path(folder), body)
        walks = [take.clip for take in read_library(takes or Path(folder)) if take.action == "walk"]
    return [gait for clip in walks if (gait := measure_gait(kinematics(body, clip.poses, clip.pelvis).joints))]


def share_outside(made: list[Gait], captured: list[Gait]) -> float:
    """Of the episodes' figures, those outside the captured walks' range."""
    print(f"\n| Least, median, most | {len(made)} episodes | {len(captured)} captured walks |\n|---|---|---|")
    outside = []
    for name in ("cadence", "stride_m", "knee_range_deg", "jerk"):
        ours, theirs = (np.array([getattr(gait, name) for gait in gaits]) for gaits in (made, captured))
        spreads = (", ".join(f"{value:.3g}" for value in np.percentile(one, [0, 50, 100])) for one in (ours, theirs))
        print(f"| {name} | {' | '.join(spreads)} |")
        outside.append((ours < theirs.min()) | (ours > theirs.max()))
    return float(np.any(outside, axis=0).mean())


def main(
    episodes: int = 200, first: int = 1000, workers: int = 2, homes: list[str] | None = None, takes: Path | None = None
) -> None:
    """`takes` is a folder of imported capture. Without one, the public capture is imported."""
    numbers, results = range(first, first + episodes), []
    names = islice(cycle(homes or HOMES), first, first + episodes)
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        for result in pool.map(perform, numbers, names):
            results.append(result)
            faults = [f"could not {step.text}: {step.reason}" for step in result.steps if not step.success]
            figures = {**result.episode_quality, **result.strains}
            faults += [
                f"{name} {value:.3f}" for name, value in figures.items() if value > (0.2 if "move" in name else 0.02)
            ]
            if faults:
                print(f"{result.name}: {'; '.join(faults)}", flush=True)
    by_action(results)
    odd_gaits = share_outside([result.gait for result in results if result.gait], captured_gaits(takes))
    print(f"Episodes with a figure outside the captured range: {odd_gaits:.1%}")

    actions, frames = default_vocabulary().actions, [result.frames for result in results]
    steps = [pair for result in results for pair in zip(result.steps, result.moves_m, strict=True)]
    skipped = sum(len(result.skipped) for result in results)
    done = rate([step.success for step, _ in steps] + [False] * skipped)
    gaps = [
        step.contact_m for step, _ in steps if step.contact_m is not None and actions[step.action].contact in BY_HAND
    ]

    def share(table: str, name: str) -> float:
        return float(np.average([getattr(result, table)[name] for result in results], weights=frames))

    print(f"\n{len(results)} episodes, {sum(frames)} frames, {len(steps)} steps tried and {skipped} never come to")
    print(f"Steps done: {done.value:.2%} ({done.low:.2%} to {done.high:.2%})")
    print(f"Frames floating: {share('episode_quality', 'floating'):.2%}")
    for name in results[0].strains:
        print(f"Frames with {name}: {share('strains', name):.2%}")
    speed = workers * sum(frames) / sum(result.seconds for result in results)
    limits = {
        "Share of frames with foot skating": (share("episode_quality", "foot_skating"), 0.03),
        "Share of frames with penetration": (share("episode_quality", "penetration"), 0.01),
        "Hand to object, median (m)": (np.median(gaps), 0.02),
        "Hand to object, 95th percentile (m)": (np.percentile(gaps, 95), 0.05),
        "Largest move of a joint (m)": (max(move for step, move in steps if step.action not in LEAPS), 0.2),
        "Share of steps failed": (1 - done.value, 0.03),
        f"Seconds for 100 frames, made and checked by {workers} workers ({speed:.0f} a second)": (100 / speed, 1),
    }
    for name, (value, limit) in limits.items():
        print(f"{name}: {value:.4f}, {value / limit:.2f} of its limit")
    raise typer.Exit(any(value > limit for value, limit in limits.values()))


if __name__ == "__main__":
    typer.run(main)
