"""Pretraining the Point Transformer to say what each point of a home belongs to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from homebody.arrays import Array
from homebody.errors import InputError
from homebody.homes.clouds import WALL, Cloud
from homebody.hub.pool import Part
from homebody.metrics.intervals import mean
from homebody.motion.diffusion.model import POINTS_FILE
from homebody.networks.point_transformer import Architecture, PointTransformer, neighbourhoods
from homebody.storage import digest
from homebody.training.cards import Card, Table, Taught, write_card
from homebody.training.loop import Batch, seeded, train
from homebody.training.motion.settings import PointSettings

OTHER, MOST_LABELS = "other", 24
PATCH_POINTS, VALIDATION_PATCHES = 768, 8


class PointLesson:
    name = "the Point Transformer"

    def __init__(self, clouds: Sequence[Cloud], validation: Sequence[Cloud]) -> None:
        counts = Counter(label for cloud in clouds for label in cloud.labels.tolist())
        self.labels = (OTHER, *(label for label, _ in counts.most_common(MOST_LABELS - 1)))
        self._clouds, self.examples = clouds, len(clouds)
        self.data_digest = digest(*(one.points.tobytes() + one.labels.tobytes() for one in (*clouds, *validation)))
        rng = np.random.default_rng(0)
        self.validation = [self._patches(validation, rng, VALIDATION_PATCHES)] if validation and clouds else []

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        return self._patches(self._clouds, rng, size)

    def loss(self, model: torch.nn.Module, batch: Batch) -> torch.Tensor:
        return torch.nn.functional.cross_entropy(model(batch)[1], batch["labels"])

    def numbers(self, cloud: Cloud) -> Array:
        return np.asarray((cloud.labels[:, None] == np.array(self.labels)).argmax(axis=1))

    def _patches(self, clouds: Sequence[Cloud], rng: np.random.Generator, size: int) -> Batch:
        """Side by side as one cloud, with no neighbours from one patch to another."""
        patches = [_patch(clouds[index], rng) for index in rng.integers(len(clouds), size=size)]
        parts = [neighbourhoods(patch.points, patch.normals) for patch in patches]
        starts = np.cumsum([0, *map(len, patches[:-1])]).tolist()
        return {
            "own": torch.cat([part["own"] for part in parts]),
            "neighbours": torch.cat([part["neighbours"] + at for part, at in zip(parts, starts, strict=True)], dim=1),
            "relations": torch.cat([part["relations"] for part in parts], dim=1),
            "labels": torch.tensor(np.concatenate([self.numbers(patch) for patch in patches])),
        }


def _patch(cloud: Cloud, rng: np.random.Generator) -> Cloud:
    gaps = np.linalg.norm((cloud.points - rng.choice(cloud.points))[:, ::2], axis=1)
    return cloud[rng.permutation(np.argsort(gaps, kind="stable")[:PATCH_POINTS])]


def train_points(
    clouds: Mapping[Part, Sequence[Cloud]], settings: PointSettings, seed: int, folder: Path, checkpoint: Path | None
) -> None:
    """Write the weights and a card to the folder."""
    train_, validation, test = ([one for one in clouds[part] if len(one)] for part in ("train", "validation", "test"))
    if not validation:
        remedy = "Raise split.validation and align.validation, or set diffusion.enabled=false."
        raise InputError(PointLesson.name, "its validation split is empty", remedy)
    lesson = PointLesson(train_, validation)
    architecture = Architecture(width=settings.width, labels=lesson.labels)
    trained = train(lambda: PointTransformer(architecture), lesson, settings.training, seed, checkpoint)
    trained.model.save(folder / POINTS_FILE)
    with seeded(seed), torch.no_grad():
        networks = {"Trained": trained.model, "Untrained": PointTransformer(architecture)}
        guesses: dict[str, list[Array]] = {name: [] for name in networks}
        for cloud in test:
            whole = neighbourhoods(cloud.points, cloud.normals)
            for name, network in networks.items():
                guesses[name].append(network(whole)[1].argmax(dim=1).numpy())
    guesses["Always the commonest"] = [np.ones(len(cloud), int) for cloud in test]
    rows = {}
    for name, its in guesses.items():
        right = [(guess == lesson.numbers(one), one.labels != WALL) for guess, one in zip(its, test, strict=True)]
        rows[name] = {
            "Accuracy": mean([hits.mean() for hits, _ in right]),
            "On furniture": mean([hits[furniture].mean() for hits, furniture in right if furniture.any()]),
        }
    note = f"The share of points given the right one of {len(lesson.labels)} labels, in {len(test)} held-out homes."
    taught = Taught(name="point_transformer", file=POINTS_FILE, data_digest=lesson.data_digest, curve=trained.curve)
    write_card(
        Card(models=(taught,), tables={"points": Table(title="The scene encoder", note=note, rows=rows)}), folder
    )
