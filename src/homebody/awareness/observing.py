"""What a guide saw at the end of each sentence: a panorama, and a video of the steps before."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from homebody.arrays import Array, Points
from homebody.awareness.questions import Shown
from homebody.awareness.rxr import Dropped, Guide, Instruction, aligned, guides_file, read_guides, trace_file
from homebody.awareness.scenes import find_scene, load_scene, show
from homebody.awareness.settings import Kind
from homebody.awareness.sheets import VIDEO_FRAMES, sheet
from homebody.awareness.traces import in_steps, level_poses
from homebody.hub.shuffling import shuffled
from homebody.simulator.camera import Camera
from homebody.simulator.interface import Simulator, View
from homebody.simulator.views import around

VIDEOS_APART = 5
"""Steps."""
SAME_VIEWPOINT_M = 0.1
SHEETS_KEPT = 32
"""A route's, as its other languages follow it."""


def observe_guides(
    folder: Path,
    split: str,
    scenes: Path,
    simulator: Simulator,
    kinds: Collection[Kind],
    pixels: int,
    seed: int,
    scan: str | None = None,
) -> Iterator[Shown | Dropped]:
    """The records are first sorted into a file for each scene, so that each is loaded once and none is held.

    `scan` picks one scene. The records that cannot be read, and so have none, go with the first.
    """

    @lru_cache(SHEETS_KEPT)
    def rendered(poses: bytes) -> bytes:
        cameras = (Camera(pose, pixels, pixels) for pose in np.frombuffer(poses).reshape(-1, 4, 4))
        return sheet([photograph(simulator, View(camera)) for camera in cameras])

    with TemporaryDirectory() as spool:
        unreadable = []
        for guide in read_guides(guides_file(folder, split)):
            if isinstance(guide, Dropped):
                unreadable.append(guide)
                continue
            with (Path(spool) / guide.scan).open("a", encoding="utf-8") as file:
                print(guide.model_dump_json(), file=file)
        files = sorted(Path(spool).iterdir())
        if scan is None or scan == files[0].name:
            yield from unreadable
        found = {records: find_scene(scenes, records.name) for records in files if scan in (None, records.name)}
        for records, scene in found.items():
            show(simulator, load_scene(scene))
            rendered.cache_clear()
            for guide in read_guides(records):
                assert isinstance(guide, Guide), "it was valid when it was sorted"
                instruction = aligned(guide, trace_file(folder, split, guide.instruction_id))
                if isinstance(instruction, Dropped):
                    yield instruction
                    continue
                for kind in kinds:
                    poses = panorama_poses(instruction) if kind == "panorama" else video_poses(instruction, seed)
                    yield _shown(instruction, kind, {at: rendered(one.tobytes()) for at, one in poses.items()})


def photograph(simulator: Simulator, view: View) -> Array:
    picture = simulator.observe(view).rgb
    assert picture is not None, "colour was asked for"
    return picture


def panorama_poses(instruction: Instruction) -> dict[int, Array]:
    """Twelve for each sentence, by its number."""
    trace = instruction.trace
    return {
        number: np.array([view.camera.pose for view in around(trace.eyes[at], trace.yaws[at])])
        for number, at in enumerate(map(trace.at, instruction.ends), 1)
    }


def video_poses(instruction: Instruction, seed: int) -> dict[int, Array]:
    """Ten for as many sentences as end far enough apart. A walk that has just begun repeats its first pose.

    Which of two close sentences is kept is left to chance, or early ones would be the likelier answers.
    """
    trace, steps, guide = instruction.trace, in_steps(instruction.trace), instruction.guide
    kept, poses = list[int](), {}
    ends = shuffled(enumerate(instruction.ends, 1), lambda pair: f"{guide.path_id} {pair[0]}", seed)
    for number, end in ends:
        if all(abs(steps.at(end) - other) >= VIDEOS_APART for other in kept):
            kept.append(steps.at(end))
            before, at = np.maximum(np.arange(kept[-1] - VIDEO_FRAMES + 1, kept[-1]), 0), trace.at(end)
            eyes, yaws = np.vstack([steps.eyes[before], trace.eyes[at]]), np.r_[steps.yaws[before], trace.yaws[at]]
            poses[number] = level_poses(eyes, yaws)
    return poses


def _shown(instruction: Instruction, kind: Kind, sheets: dict[int, bytes]) -> Shown:
    guide, trace = instruction.guide, instruction.trace
    return Shown(
        name=f"{guide.scan} {guide.instruction_id}",
        kind=kind,
        scene=guide.scan,
        route=f"{guide.scan} {guide.path_id}",
        language=guide.language.partition("-")[0],
        generated=guide.generated,
        sentences=instruction.sentences,
        viewpoints=_viewpoints(trace.eyes[[trace.at(end) for end in instruction.ends]]),
        sheets=sheets,
    )


def _viewpoints(eyes: Points) -> tuple[int, ...]:
    """For each sentence, the number of the first that ends where it does."""
    return tuple(((np.linalg.norm(eyes[:, None] - eyes, axis=-1) < SAME_VIEWPOINT_M).argmax(axis=1) + 1).tolist())
