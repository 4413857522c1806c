from functools import lru_cache
from math import inf
from pathlib import Path

from homebody.execution.episode import DIFFUSION, SKILL
from homebody.hub.align import Match, Sample, match_plans, perform
from homebody.hub.dynamic.building import home_matches
from homebody.hub.footage import Footage, Imagery
from homebody.hub.homes import StoredHome
from homebody.hub.mishaps import Mishap, noting
from homebody.hub.pool import Entry, Part, by_goal
from homebody.hub.records import Record, each_record, write_record
from tasks.caching import Hashed, cached_as, outbox

Share = tuple[StoredHome, tuple[int, ...]]
"""A home, and the numbers of the Dynamic cases that it is to give."""


class Block(Record):
    """Some of a part's homes, with an equal share of its goals. Each block is matched on its own."""

    part: Part
    homes: list[StoredHome]
    number: int
    blocks: int
    count: int


class Capture(Record):
    takes: Hashed
    blender: Hashed
    part: Part


class Matched(Record):
    matches: list[Match]
    mishaps: list[Mishap]


class Performed(Record):
    samples: Path
    episodes: Path
    counts: dict[str, int]
    mishaps: list[Mishap]


@cached_as("match {block.part} goals, block {block.number}")
def match_block(pool: Hashed, block: Block, per_goal: int, max_steps: int | None, seed: int) -> Matched:
    goals = by_goal((entry.plan for entry in _entries(pool, block.part)), seed)[block.number :: block.blocks]
    plans, mishaps = [plan for its in goals for plan in its], list[Mishap]()
    matches = match_plans(plans, block.homes, block.count, seed, per_goal, max_steps, mishaps)
    return Matched(matches=matches, mishaps=mishaps)


@cached_as("find trials from {shares[0][0].name} on")
def match_trials(pool: Hashed, shares: list[Share], max_steps: int | None, seed: int) -> Matched:
    """A trial holds two activities, so each may have half the steps."""
    entries = [entry for entry in _entries(pool, "test") if 2 * len(entry.plan.steps()) <= (max_steps or inf)]
    matches, mishaps = list[Match](), list[Mishap]()
    for home, slots in shares:
        with noting(mishaps, f"trials in {home.name}"):
            matches += home_matches(entries, home, slots, seed)
    return Matched(matches=matches, mishaps=mishaps)


@cached_as("in {matches[0].home.name}, from {matches[0].plan.goal!r} on")
def perform_batch(matches: list[Match], source: Capture | Hashed | None) -> Performed:
    """The source is capture, or the folder of a motion model."""
    footage, folder = _footage(source) if source else None, outbox()
    (episodes := folder / "episodes").mkdir()
    samples, mishaps = list[Sample](), list[Mishap]()
    for match in matches:
        with noting(mishaps, f'"{match.plan.goal}" in {match.home.name} with seed {match.seed}'):
            samples.append(perform(match, episodes, footage))
    write_record(file := folder / "samples.json", samples)
    return Performed(samples=file, episodes=episodes, counts=_counts(samples), mishaps=mishaps)


def _counts(samples: list[Sample]) -> dict[str, int]:
    steps = [step for sample in samples for step in sample.steps]
    return {
        "samples": len(samples),
        "dynamic": sum(bool(sample.match.trial) for sample in samples),
        "frames": sum(sample.frames for sample in samples),
        "reached": sum(sample.success for sample in samples),
        "steps": len(steps),
        "captured_steps": sum(step.motion not in (SKILL, DIFFUSION) for step in steps),
        "diffused_steps": sum(step.motion == DIFFUSION for step in steps),
        "rejected_fits": sum(bool(step.rejected) for step in steps),
    }


@lru_cache(1)
def _entries(pool: Hashed, part: Part) -> list[Entry]:
    return [entry for entry in each_record(pool.path, Entry) if entry.part == part]


@lru_cache(1)
def _footage(source: Capture | Hashed) -> Footage | Imagery:
    if isinstance(source, Hashed):
        return Imagery(source.path)
    return Footage.load(source.takes.path, source.blender.path, source.part)
