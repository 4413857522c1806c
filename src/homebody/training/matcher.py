"""Training the matcher's head on the cached vectors of awareness questions."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence

from homebody.awareness.features import Features, features_of
from homebody.awareness.questions import check_apart, with_answers
from homebody.errors import InputError
from homebody.hub.settings import TrainSettings
from homebody.language.image_text import ImageTextEncoder
from homebody.networks.matcher import Architecture, MatcherHead
from homebody.storage import digest
from homebody.training.loop import Batch, Trained, train

NAME = "awareness_head"
USUAL = TrainSettings(
    steps=600, batch=64, learning_rate=0.0005, weight_decay=0.1, validate_every=25, patience=8, device="auto"
)
VALIDATION_BATCH = 256

Example = tuple[Features, int, int]
"""A question, one of its observations, and that one's sentence. Both count from 0."""


class MatcherLesson:
    name = "the matcher's head"

    def __init__(self, taught: Sequence[Example], held: Sequence[Example]) -> None:
        self._taught, self.examples = taught, len(taught)
        self.data_digest = digest(
            *(digest(one.views[at].tobytes(), one.texts.tobytes(), str(right)) for one, at, right in (*taught, *held))
        )
        starts = range(0, len(held), VALIDATION_BATCH)
        self.validation = [_batch(held[start : start + VALIDATION_BATCH]) for start in starts]

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        return _batch([self._taught[row] for row in rng.integers(self.examples, size=size)])

    def loss(self, model: torch.nn.Module, batch: Batch) -> torch.Tensor:
        scores = model(batch["views"], batch["kinds"], batch["texts"], batch["phrases"])
        padding = ~batch["texts"].any(dim=-1)
        return torch.nn.functional.cross_entropy(scores.masked_fill(padding, -torch.inf), batch["answers"])


def _batch(examples: Sequence[Example]) -> Batch:
    return {
        "views": torch.tensor(np.array([one.views[at] for one, at, _ in examples])),
        "kinds": torch.tensor([one.kind for one, *_ in examples]),
        "texts": pad_sequence([torch.tensor(one.texts) for one, *_ in examples], batch_first=True),
        "phrases": pad_sequence([torch.tensor(one.phrases) for one, *_ in examples], batch_first=True),
        "answers": torch.tensor([right for *_, right in examples]),
    }


def train_matcher(
    taught: Path,
    held: Path,
    encoder: ImageTextEncoder,
    settings: TrainSettings = USUAL,
    seed: int = 0,
    checkpoint: Path | None = None,
) -> Trained[MatcherHead]:
    """From two folders of questions, of which the second chooses the weights. All their vectors are held in memory."""
    check_apart(taught, held)
    examples = _examples(taught, encoder)
    centre = torch.tensor(sum(one.views[at].mean(axis=0) for one, at, _ in examples) / len(examples))
    name, revision = encoder.identity.name, encoder.identity.revision
    architecture = Architecture(encoder=name, revision=revision, pixels=encoder.pixels, features=len(centre))
    lesson = MatcherLesson(examples, _examples(held, encoder))
    return train(lambda: MatcherHead(architecture, centre), lesson, settings, seed, checkpoint)


def _examples(folder: Path, encoder: ImageTextEncoder) -> list[Example]:
    seen = ((features_of(question, encoder), answers) for question, answers in with_answers(folder))
    if not (examples := [(one, at, right - 1) for one, answers in seen for at, right in enumerate(answers)]):
        raise InputError(folder, "has no questions", "Build them again.")
    return examples
