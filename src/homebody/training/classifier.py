"""Training the action classifier, and testing it on actors that it has not seen."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from homebody.arrays import Array
from homebody.metrics.classifier_card import WEIGHTS_FILE, ClassifierCard
from homebody.metrics.evaluators import Recogniser, write_evaluators
from homebody.metrics.frechet import Labelled
from homebody.metrics.intervals import rate
from homebody.metrics.recognition import CHANNELS, STRIDE, Frames, classify, frames_of, label_of, padded
from homebody.motion.clip import FPS
from homebody.networks.classifier import Architecture, Classifier
from homebody.storage import digest
from homebody.training.batches import chances_by_label, in_batches
from homebody.training.cards import Taught
from homebody.training.classifier_data import Syllabus
from homebody.training.loop import Batch, seeded, train
from homebody.training.settings import ClassifierSettings
from homebody.training.windows import mirrored

LONGEST_FRAMES = 6 * FPS
LEAST_KEPT, FASTEST = 0.7, 1.3
"""A training example is at least this share of its take, and is played up to so many times faster or slower."""
SMOOTHING = 0.1
VALIDATION_BATCH = 64


class ClassifierLesson:
    name = "the action classifier"

    def __init__(self, syllabus: Syllabus) -> None:
        parts = syllabus.parts
        self.motions = {part: [frames_of(take.clip) for take in takes] for part, takes in parts.items()}
        self.labels = {
            part: np.array([syllabus.actions.index(label_of(take.action)) for take in takes])
            for part, takes in parts.items()
        }
        self._sides = self.motions["train"], [frames_of(mirrored(take.clip)) for take in parts["train"]]
        self._chances = chances_by_label(self.labels["train"])
        self.examples = len(parts["train"])
        self.data_digest = digest(
            *(array.tobytes() for part in ("train", "validation") for array in (*self.motions[part], self.labels[part]))
        )
        held, labels = self.motions["validation"], self.labels["validation"]
        batches = in_batches(np.arange(len(held)), VALIDATION_BATCH)
        self.validation = [_batch([held[row] for row in rows], labels[rows]) for rows in batches]

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        rows = rng.choice(self.examples, size, p=self._chances)
        return _batch([_varied(self._sides[rng.integers(2)][row], rng) for row in rows], self.labels["train"][rows])

    def loss(self, model: torch.nn.Module, batch: Batch) -> torch.Tensor:
        _, logits = model(batch["frames"], batch["lengths"])
        return torch.nn.functional.cross_entropy(logits, batch["labels"], label_smoothing=SMOOTHING)


def _batch(motions: Sequence[Frames], labels: Array) -> Batch:
    return {**padded(motions), "labels": torch.tensor(labels)}


def _varied(frames: Frames, rng: np.random.Generator) -> Frames:
    length = max(round(len(frames) * rng.uniform(LEAST_KEPT, 1)), STRIDE)
    start = rng.integers(len(frames) - length + 1)
    # A long take is hurried rather than cut, or its example might miss the action.
    pace = max(FASTEST ** rng.uniform(-1, 1), length / LONGEST_FRAMES)
    varied: Frames = frames[start + np.arange(0, length - 0.5, pace).astype(int)]
    return varied


def train_classifier(
    syllabus: Syllabus, settings: ClassifierSettings, seed: int, folder: Path, checkpoint: Path | None = None
) -> Taught:
    """Write the classifier, its card and the features of its takes to the folder."""
    lesson, taught = ClassifierLesson(syllabus), syllabus.parts["train"]
    architecture = Architecture(channels=CHANNELS, width=settings.width, actions=len(syllabus.actions))
    trained = train(lambda: Classifier(architecture), lesson, settings.training, seed, checkpoint)
    with seeded(seed):
        untrained = Classifier(architecture).eval()

    tested, truth = lesson.motions["test"], lesson.labels["test"]
    right = classify(trained.model, tested)[1] == truth
    card = ClassifierCard(
        synthetic=any(take.synthetic for take in taught),
        actions=syllabus.actions,
        licences=dict(sorted((take.source, take.licence) for take in taught)),
        actors={part: tuple(sorted({take.actor for take in takes})) for part, takes in syllabus.parts.items()},
        test={
            "accuracy": rate(right.tolist()),
            "untrained": rate((classify(untrained, tested)[1] == truth).tolist()),
            "majority": rate((np.bincount(truth).argmax() == truth).tolist()),
        },
        recall={action: rate(right[truth == index].tolist()) for index, action in enumerate(syllabus.actions)},
    )
    reference = Labelled(classify(trained.model, lesson.motions["train"])[0], lesson.labels["train"])
    held_out = Labelled(
        classify(trained.model, [*lesson.motions["validation"], *tested])[0],
        np.concatenate([lesson.labels["validation"], truth]),
    )
    write_evaluators(card, Recogniser(trained.model, reference, held_out), folder)
    return Taught(name="action_classifier", file=WEIGHTS_FILE, data_digest=lesson.data_digest, curve=trained.curve)
