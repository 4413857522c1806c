"""Motions with captions, as HumanML3D's features, and the file in which they pass between tasks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import Self
from unicodedata import normalize

import numpy as np
import torch
from jaxtyping import Float
from torch.nn.utils.rnn import pad_sequence

from homebody.arrays import Array
from homebody.body.model import load_body
from homebody.body.posing import kinematics
from homebody.hub.pool import PARTS, Part
from homebody.language.embedding import Embedder
from homebody.motion.humanml3d import COLUMNS, JOINT_COUNT, Features, Joints, at_rate, to_features
from homebody.motion.library import Take
from homebody.networks.text_motion import TOKEN_FRAMES, Scale
from homebody.networks.weights import read_tensors, write_tensors
from homebody.storage import digest
from homebody.training.windows import split_actors

SHORTEST, LONGEST = 3 * TOKEN_FRAMES, 196
"""In frames, at 20 a second. The longest is MDM's."""
LEAST_SPREAD = 1e-3


@dataclass(frozen=True, eq=False)
class Captioned:
    features: Features
    captions: tuple[str, ...]
    """A test uses the first."""


Parts = Mapping[Part, Sequence[Captioned]]


@dataclass(frozen=True, eq=False)
class Corpus:
    source: str
    """What the motions are, and how they are held out."""
    parts: Parts
    vectors: Mapping[str, Float[Array, " text_width"]]
    """Each caption's sentence embedding."""

    @classmethod
    def of(cls, source: str, parts: Parts, embedder: Embedder) -> Self:
        captions = sorted({caption for part in parts.values() for motion in part for caption in motion.captions})
        return cls(source, parts, dict(zip(captions, embedder.vectors(captions), strict=True)))

    @cached_property
    def digest(self) -> str:
        """Of all that training sees."""
        seen = ((part, one) for part in PARTS[:2] for one in self.parts[part])
        return digest(*(digest(part, one.features.tobytes(), *one.captions) for part, one in seen))

    @property
    def text_width(self) -> int:
        return len(next(iter(self.vectors.values())))

    def texts(self, captions: Sequence[str]) -> Float[torch.Tensor, "captions text_width"]:
        return torch.tensor(np.stack([self.vectors[caption] for caption in captions]))

    def fit(self, scale: Scale) -> None:
        """To the training part, with one deviation for each group of columns, as HumanML3D's makers have it."""
        motions = [one.features for one in self.parts["train"]]
        frames = sum(map(len, motions))
        mean = sum(one.sum(axis=0, dtype=float) for one in motions) / frames
        spread = np.sqrt(sum(np.square(one - mean).sum(axis=0) for one in motions) / frames)
        for columns in COLUMNS.values():
            spread[columns] = max(spread[columns].mean(), LEAST_SPREAD)
        scale.mean, scale.spread = torch.tensor(mean).float(), torch.tensor(spread).float()

    def save(self, path: Path) -> None:
        tensors: dict[str, torch.Tensor] = {
            part: torch.from_numpy(np.concatenate([one.features for one in motions]))
            for part, motions in self.parts.items()
        }
        rows = {part: [(len(one.features), one.captions) for one in motions] for part, motions in self.parts.items()}
        description = {"source": self.source, "rows": rows, "captions": list(self.vectors)}
        write_tensors(path, {**tensors, "vectors": self.texts(list(self.vectors))}, description)

    @classmethod
    def load(cls, path: Path) -> Self:
        tensors, stored = read_tensors(path)
        parts = {
            part: [
                Captioned(features.numpy(), tuple(captions))
                for features, (_, captions) in zip(tensors[part].split([row[0] for row in rows]), rows, strict=True)
            ]
            for part, rows in stored["rows"].items()
        }
        return cls(stored["source"], parts, dict(zip(stored["captions"], tensors["vectors"].numpy(), strict=True)))


def plain(caption: str) -> str:
    """Captions that differ only in case, punctuation or how an accent is stored are one."""
    return " ".join(re.findall(r"[^\W_]+", normalize("NFC", caption).casefold()))


def caption_of(take: Take) -> str:
    """Its makers' name for it, in words, or else its action. ACCAD's "T2" marks a second try."""
    name = re.sub(r"(?<=[a-z])T\d$", "", take.description)
    return plain(
        re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Za-z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name) or take.action
    )


def pieces(joints: Joints, caption: str) -> Iterator[Captioned]:
    """From joints at 30 frames a second. A long motion is cut evenly, and one that is too short gives none."""
    joints = at_rate(joints)
    if caption and len(joints) > SHORTEST:
        for piece in np.array_split(joints, ceil(len(joints) / (LONGEST + 1))):
            yield Captioned(to_features(piece), (caption,))


def parts_of_takes(takes: Sequence[Take], seed: int) -> Parts:
    """The actors held out are the blender's, so none of them has shaped the dataset through it."""
    body = load_body()

    def captioned(take: Take) -> Iterator[Captioned]:
        return pieces(kinematics(body, take.clip.poses, take.clip.pelvis).joints[:, :JOINT_COUNT], caption_of(take))

    return {part: [one for take in own for one in captioned(take)] for part, own in split_actors(takes, seed).items()}


def lacking(parts: Parts) -> Part | None:
    """A part that has no two captions to tell apart."""
    return next((part for part in PARTS if len({one.captions[0] for one in parts[part]}) < 2), None)


def whole_tokens(features: Features, rng: np.random.Generator | None = None, least_kept: float = 1.0) -> Features:
    """Cut to a length that the networks take: from its start, or at random with no less than a share kept."""
    share = 1.0 if rng is None else rng.uniform(least_kept, 1)
    length = min(max(int(share * len(features)) // TOKEN_FRAMES * TOKEN_FRAMES, SHORTEST), LONGEST)
    start = 0 if rng is None else rng.integers(len(features) - length + 1)
    return features[start : start + length]


def padded(motions: Sequence[Features]) -> dict[str, torch.Tensor]:
    tensors = [torch.from_numpy(one) for one in motions]
    return {"motions": pad_sequence(tensors, batch_first=True), "lengths": torch.tensor(list(map(len, motions)))}
