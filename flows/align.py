from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil
from pathlib import Path

from prefect import flow

from flows import paths
from flows.batches import batched, gathered
from flows.receipts import Outcome
from homebody.errors import InputError
from homebody.hub.align import Match
from homebody.hub.dynamic.building import shares
from homebody.hub.homes import StoredHome
from homebody.hub.linking import link_folder
from homebody.hub.mishaps import check_few
from homebody.hub.motions import Shelf
from homebody.hub.pool import PARTS, Part
from homebody.hub.records import each_record, read_record, write_record
from homebody.hub.settings import AlignSettings
from homebody.motion.clip import FPS
from tasks.align import Block, Capture, match_block, match_trials, perform_batch
from tasks.caching import Hashed

BLOCK_HOMES, TRIAL_HOMES, BATCH = 32, 4, 8
"""The most homes that one task matches plans to, or finds trials in; and the most samples that one performs."""
FAILED = paths.SAMPLES.with_name("failed.json")


@flow
def align(seed: int, align: AlignSettings) -> Outcome:
    """Perform plans in homes of their own part"""
    homes, pool = read_record(paths.SPLIT_HOMES, dict[Part, list[StoredHome]]), Hashed.of(paths.POOL)
    model = _model(align.motion_model) if align.motion_model else None
    capture = _capture(homes) if align.capture and not model else {}
    trial_homes = batched(shares(homes["test"], align.dynamic), TRIAL_HOMES)
    matching = [
        *(match_block.submit(pool, block, align.per_goal, align.max_steps, seed) for block in _blocks(homes, align)),
        *(match_trials.submit(pool, some, align.max_steps, seed) for some in trial_homes),
    ]
    matched = gathered("groups of homes matched", matching)
    matches, mishaps = [one for its in matched for one in its.matches], [one for its in matched for one in its.mishaps]
    check_few(mishaps, len(matches) + len(mishaps))
    if mishaps and not matches:
        raise mishaps[0].error()
    if not matches:
        raise InputError("align", "no home can serve any plan", "Give the pipeline more homes or more seeds.")
    # A trial is timed for the skills, and they alone move the agents that are tried on it.
    performing = (
        perform_batch.submit(batch, None if batch[0].trial else model or capture.get(batch[0].home.name))
        for batch in _batches(matches)
    )
    counts, batches = Counter[str](), gathered("batches performed", performing)
    for batch in batches:
        link_folder(batch.episodes, paths.EPISODES)
        counts.update(batch.counts)
        mishaps += batch.mishaps
    check_few(mishaps, counts["samples"] + len(mishaps))
    write_record(paths.SAMPLES, (sample for batch in batches for sample in each_record(batch.samples, object)))
    write_record(FAILED, mishaps)
    untried = align.dynamic - sum(bool(match.trial) for match in matches)
    short = sum(getattr(align, part) for part in PARTS) - sum(not match.trial for match in matches)
    notes = {
        f"{short} samples fewer than asked for: the homes serve no more plans. Raise align.per_goal.": short,
        f"{untried} Dynamic samples fewer than asked for: the test part makes no more.": untried,
        f"{len(mishaps)} tries ended in a crash. {FAILED} says where.": len(mishaps),
    }
    return Outcome(
        summary=f"{counts['samples']} samples ({counts['dynamic']} Dynamic), "
        f"{counts['frames'] / FPS / 60:.1f} minutes of motion; {counts['reached']} reach their goal"
        + (f"; {counts['captured_steps']} of {counts['steps']} steps are from capture" if capture else "")
        + (f"; {counts['diffused_steps']} of {counts['steps']} steps are the motion model's" if model else ""),
        metrics={**counts, "crashes": len(mishaps)},
        notes=tuple(note for note, count in notes.items() if count),
    )


def _blocks(homes: Mapping[Part, Sequence[StoredHome]], align: AlignSettings) -> Iterator[Block]:
    for part, its in homes.items():
        blocks, wanted = ceil(len(its) / BLOCK_HOMES), getattr(align, part)
        for number in range(blocks):
            count = len(range(number, wanted, blocks))
            yield Block(part=part, homes=list(its[number::blocks]), number=number, blocks=blocks, count=count)


def _batches(matches: Sequence[Match]) -> Iterator[list[Match]]:
    """Each keeps to one home, which is then loaded once."""
    for _, its in groupby(matches, lambda match: (match.home.name, match.trial is None)):
        yield from batched(list(its), BATCH)


def _model(folder: Path) -> Hashed:
    if (folder := folder.expanduser()).resolve().is_relative_to(paths.DATA.resolve()):
        raise InputError("align.motion_model", "is an output that this run will replace", "Copy it out of data/ first.")
    return Hashed.of(folder)


def _capture(homes: Mapping[Part, Sequence[StoredHome]]) -> dict[str, Capture]:
    """For each home by name, that of its part. Empty if the run has no capture."""
    if not read_record(paths.MOTIONS, Shelf).captured.takes:
        return {}
    takes, blender = Hashed.of(paths.CAPTURED), Hashed.of(paths.BLENDER)
    return {home.name: Capture(takes=takes, blender=blender, part=part) for part, its in homes.items() for home in its}
