"""The in-betweener's data and loss."""

from collections.abc import Sequence

import numpy as np
import torch

from homebody.arrays import Array
from homebody.body.model import Body
from homebody.motion.learned_blending import drafted, tensors
from homebody.motion.library import Take
from homebody.networks.inbetweener import CONTEXT, JOINTS, LONGEST_GAP
from homebody.networks.skeleton import in_world, turned
from homebody.storage import digest
from homebody.training.loop import Batch
from homebody.training.windows import Windows, mirrored

GAPS = (5, 15, LONGEST_GAP)
"""Those that are validated and reported. Training takes every gap from the shortest to the longest."""
VALIDATION_WINDOWS = 192
POSITION_WEIGHT, SPEED_WEIGHT = 2.0, 4.0
"""Of errors in metres and in metres a frame, against those of unit quaternions."""


class BlenderLesson:
    name = "the blender"

    def __init__(self, train: Sequence[Take], validation: Sequence[Take], body: Body) -> None:
        clips = [take.clip for take in train]
        self._windows, held = Windows([*clips, *map(mirrored, clips)]), Windows([take.clip for take in validation])
        starts = {gap: self._windows.starts(gap).astype(np.int32) for gap in range(GAPS[0], GAPS[-1] + 1)}
        self._starts = {gap: found for gap, found in starts.items() if len(found)}
        self._rest = torch.tensor(body.rest_joints[:JOINTS], dtype=torch.float32)
        self.examples = len(starts[GAPS[0]])
        self.data_digest = digest(
            *(
                digest(*(take.clip.poses.tobytes() + take.clip.pelvis.tobytes() for take in part))
                for part in (train, validation)
            )
        )
        self.validation = [
            _batch(held, found[:: -(-len(found) // VALIDATION_WINDOWS)], gap)
            for gap in GAPS
            if len(found := held.starts(gap))
        ]

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        gap = int(rng.choice(list(self._starts)))
        return _batch(self._windows, rng.choice(self._starts[gap], size), gap)

    def loss(self, model: torch.nn.Module, batch: Batch) -> torch.Tensor:
        """The joints' distances from the truth in the world: of rotation, of position and of speed."""
        corrections, gap = model(batch["rotations"], batch["pelvis"]), slice(CONTEXT, -CONTEXT)
        rotations = turned(batch["rotations"][:, gap], corrections[:, :, :JOINTS])
        rest = self._rest.to(rotations.device)
        turns, places = in_world(rotations, batch["pelvis"][:, gap] + corrections[:, :, JOINTS], rest)
        true_turns, true_places = in_world(batch["true_rotations"], batch["true_pelvis"], rest)
        misses = torch.nn.functional.pad(places - true_places, (0, 0, 0, 0, 1, 1))
        total = _size(turns - true_turns) + POSITION_WEIGHT * _size(misses) + SPEED_WEIGHT * _size(misses.diff(dim=1))
        # Errors grow with the gap, and the short gaps would otherwise count for little.
        return torch.as_tensor(total * (LONGEST_GAP / turns.shape[1]) ** 0.5)


def _batch(windows: Windows, starts: Array, gap: int) -> Batch:
    truth = windows.cut(starts, gap)
    given = tensors(drafted(truth[:CONTEXT], truth[-CONTEXT:], gap))
    names = ("rotations", "pelvis", "true_rotations", "true_pelvis")
    return dict(zip(names, (*given, *tensors(truth[CONTEXT:-CONTEXT])), strict=True))


def _size(errors: torch.Tensor) -> torch.Tensor:
    return (errors.square().sum(dim=-1) + 1e-8).sqrt().mean()
