"""The denoiser's data and loss, for pretraining and for fine-tuning alike."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from homebody.arrays import Array
from homebody.body.model import load_body
from homebody.errors import InputError
from homebody.hub.settings import TrainSettings
from homebody.language.embedding import Embedder
from homebody.motion.diffusion.briefs import WIDTHS
from homebody.motion.diffusion.frames import ANGLES, CHANNELS, joints_of
from homebody.motion.diffusion.sampling import TEXT_SCALE
from homebody.motion.diffusion.surroundings import WIDTH
from homebody.motion.rig import Rig
from homebody.networks.denoiser import Architecture, Denoiser
from homebody.networks.diffusion import noised
from homebody.storage import digest
from homebody.training.batches import in_batches
from homebody.training.loop import Batch, Trained, seeded, train
from homebody.training.motion.corpus import Corpus

WINDOW, VALIDATION_WINDOWS, VALIDATION_BATCH = 48, 256, 64
ANCHORED_SHARE = 0.4
"""Of the windows, those that are told their end poses and where the hands hold."""
LEAST_SPREAD = torch.tensor([0.12] * ANGLES + [0.05] * 3)
"""In radians and metres, so that a channel that hardly moves is not magnified."""
PLACE_WEIGHT, SPEED_WEIGHT = 4.0, 8.0
"""Of the joints' errors in metres and in metres a frame, against squared errors in units of spread."""
WALK_WEIGHT = 0.5
"""Frames of walking are drawn less often, or they would swamp the rest."""


class DiffusionLesson:
    def __init__(self, name: str, corpus: Corpus, validation: Corpus, embedder: Embedder, start: str = "") -> None:
        """`start` is the digest of the weights that training begins with."""
        self.name, self._rig, self.examples = name, Rig(load_body()), len(corpus)
        for part, its in (("training", corpus), ("validation", validation)):
            if not len(its):
                remedy = f"Raise align.{part.removesuffix('ing')}, or set diffusion.enabled=false."
                raise InputError(name, f"its {part} split is empty", remedy)
        self.data_digest = digest(corpus.digest, validation.digest, embedder.identity.revision, start)
        self._windows, held = _Windows(corpus, embedder), _Windows(validation, embedder)
        self.text_width, frames = held.texts.shape[1], corpus.arrays["frames"]
        self.usual, self.spread = frames.mean(dim=0), frames.std(dim=0).maximum(LEAST_SPREAD)
        weights = np.repeat([WALK_WEIGHT if action == "walk" else 1 for action in corpus.actions], corpus.lengths)
        self._chances = np.cumsum(weights) / weights.sum()
        middles = np.arange(
            WINDOW // 2, len(validation) + WINDOW // 2, max(len(validation) // VALIDATION_WINDOWS, WINDOW)
        )
        rng = np.random.default_rng(0)
        self.validation = [held.around(some, rng) for some in in_batches(middles, VALIDATION_BATCH)]

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        return self._windows.around(np.searchsorted(self._chances, rng.random(size)), rng)

    def loss(self, model: torch.nn.Module, batch: Batch) -> Tensor:
        """On the clean motion, and as in MDM on its joints' places and speeds."""
        assert isinstance(model, Denoiser)
        clean = (batch["frames"] - model.usual) / model.spread
        found = model(*noised(clean), model.guide(batch))
        misses = joints_of(found * model.spread + model.usual, self._rig) - joints_of(batch["frames"], self._rig)
        places, speeds = ((one.square().sum(dim=-1) + 1e-6).sqrt().mean() for one in (misses, misses.diff(dim=1)))
        return torch.as_tensor((found - clean).square().mean() + PLACE_WEIGHT * places + SPEED_WEIGHT * speeds)


class _Windows:
    """A window may span several motions, and the end of the corpus leads round to its beginning."""

    def __init__(self, corpus: Corpus, embedder: Embedder) -> None:
        distinct, numbers = np.unique(corpus.texts, return_inverse=True)
        self.texts = torch.tensor(TEXT_SCALE * embedder.vectors(distinct.tolist()))
        self._arrays, self._text_at = corpus.arrays, np.repeat(numbers, corpus.lengths)

    def around(self, middles: Array, rng: np.random.Generator) -> Batch:
        rows = (middles[:, None] + np.arange(WINDOW) - WINDOW // 2) % len(self._text_at)
        batch = {name: array[rows].float() for name, array in self._arrays.items()}
        batch["anchors"] *= torch.tensor(rng.random((len(rows), 1, 1)) < ANCHORED_SHARE)
        return {**batch, "text": self.texts[self._text_at[rows]]}


def pretrain(
    lesson: DiffusionLesson, width: int, blocks: int, settings: TrainSettings, seed: int, checkpoint: Path | None = None
) -> Trained[Denoiser]:
    """On text and trajectory, without the scene."""

    def build() -> Denoiser:
        conditions = {**WIDTHS, "text": lesson.text_width}
        network = Denoiser(Architecture(width=width, blocks=blocks, channels=CHANNELS, conditions=conditions))
        network.usual, network.spread = lesson.usual, lesson.spread
        return network

    return train(build, lesson, settings, seed, checkpoint)


def fine_tune(
    pretrained: Denoiser,
    lesson: DiffusionLesson,
    settings: TrainSettings,
    seed: int,
    checkpoint: Path | None = None,
    *,
    scene: bool,
) -> Trained[Denoiser]:
    """Without `scene` it is the control, which has the same batches and no branch."""
    return train(lambda: pretrained.with_scene_branch(WIDTH if scene else 0), lesson, settings, seed, checkpoint)


def untrained_like(network: Denoiser, seed: int) -> Denoiser:
    with seeded(seed):
        fresh = Denoiser(network.architecture)
    fresh.usual, fresh.spread = network.usual, network.spread
    return fresh.eval()
