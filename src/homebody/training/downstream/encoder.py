"""Training the text-motion encoder, and testing it on motions that it has not seen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from jaxtyping import Float

from homebody.arrays import Array
from homebody.metrics.intervals import Estimate, mean
from homebody.metrics.retrieval import POOL, chance, r_precision
from homebody.motion.humanml3d import WIDTH, Features
from homebody.networks.text_motion import Architecture, TextMotionEncoder
from homebody.training.batches import chances_by_label, in_batches
from homebody.training.cards import Card, Table, Taught
from homebody.training.downstream.captioned import Captioned, Corpus, padded, whole_tokens
from homebody.training.downstream.teaching import untrained
from homebody.training.loop import Batch, train
from homebody.training.settings import EncoderSettings

NAME, WEIGHTS_FILE = "text_motion_encoder", "encoder.safetensors"
TOPS = {"R-precision top 1": 1, "R-precision top 3": 3}
TEMPERATURE, LEAST_KEPT, AT_ONCE = 0.1, 0.7, 128


class EncoderLesson:
    """Contrastive, both ways. Examples with the same caption are each other's matches."""

    name = "the text-motion encoder"

    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._motions = corpus, corpus.parts["train"]
        self.examples, self.data_digest = len(self._motions), corpus.digest
        self._chances = chances_by_label([one.captions[0] for one in self._motions])
        held, rng = corpus.parts["validation"], np.random.default_rng(0)
        batches = in_batches(rng.permutation(len(held)), AT_ONCE)
        self.validation = [self._batch([held[row] for row in rows], rng, 1) for rows in batches]

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        rows = rng.choice(self.examples, size, p=self._chances)
        return self._batch([self._motions[row] for row in rows], rng, LEAST_KEPT)

    def _batch(self, motions: Sequence[Captioned], rng: np.random.Generator, least_kept: float) -> Batch:
        captions, own = np.unique(
            [one.captions[rng.integers(len(one.captions))] for one in motions], return_inverse=True
        )
        cut = [whole_tokens(one.features, rng, least_kept) for one in motions]
        return {**padded(cut), "texts": self._corpus.texts(captions.tolist()), "own": torch.tensor(own)}

    def loss(self, model: torch.nn.Module, batch: Batch) -> torch.Tensor:
        assert isinstance(model, TextMotionEncoder)
        logits = model.motions(batch["motions"], batch["lengths"]) @ model.texts(batch["texts"]).T / TEMPERATURE
        matches = torch.nn.functional.one_hot(batch["own"]).T
        to_motions = torch.nn.functional.cross_entropy(logits.T, matches / matches.sum(dim=1, keepdim=True))
        return (torch.nn.functional.cross_entropy(logits, batch["own"]) + to_motions) / 2


class Judge:
    """An encoder, with the test part's distinct captions for motions to be matched to."""

    def __init__(self, encoder: TextMotionEncoder, corpus: Corpus) -> None:
        self._encoder, self.asked = encoder, [one.captions[0] for one in corpus.parts["test"]]
        self.captions, self.own = np.unique(self.asked, return_inverse=True)
        with torch.no_grad():
            self._texts = encoder.texts(corpus.texts(self.captions.tolist())).numpy()

    def embedded(self, motions: Sequence[Features]) -> Float[Array, "motions features"]:
        cut = [whole_tokens(one) for one in motions]
        with torch.no_grad():
            batches = [self._encoder.motions(**padded(cut[at : at + AT_ONCE])) for at in range(0, len(cut), AT_ONCE)]
        return torch.cat(batches).numpy()

    def precision(self, embedded: Float[Array, "cases features"], top: int) -> Float[Array, " cases"]:
        """Of a motion for each of the test part's."""
        return r_precision(embedded @ self._texts.T, self.own, top)

    def by_chance(self) -> dict[str, Estimate]:
        return {name: Estimate(value=chance(len(self.captions), top), n=len(self.own)) for name, top in TOPS.items()}

    def terms(self) -> str:
        pool = min(len(self.captions), POOL)
        return f"{len(self.own)} test motions with {len(self.captions)} distinct captions, in pools of {pool}"


def train_encoder(
    corpus: Corpus, settings: EncoderSettings, seed: int, folder: Path, checkpoint: Path | None = None
) -> Card:
    """Write the encoder's weights to the folder."""
    build = partial(_new_encoder, corpus, settings)
    trained = train(build, EncoderLesson(corpus), settings.training, seed, checkpoint)
    trained.model.save(folder / WEIGHTS_FILE)
    rows, tested = {}, [one.features for one in corpus.parts["test"]]
    for row, encoder in (("trained", trained.model), ("untrained", untrained(build, seed))):
        judge = Judge(encoder, corpus)
        embedded = judge.embedded(tested)
        rows[row] = {
            name: mean(judge.precision(embedded, top).tolist(), goals=judge.asked) for name, top in TOPS.items()
        }
    # The captions in the order of their counts, whatever the motion. Ties go by the alphabet.
    ranks = np.bincount(judge.own).argsort(kind="stable").argsort() * np.ones((len(tested), 1))
    rows["commonest captions"] = {
        name: mean(r_precision(ranks, judge.own, top).tolist(), goals=judge.asked) for name, top in TOPS.items()
    }
    table = Table(
        title="The text-motion encoder",
        note=f"{corpus.source} {judge.terms()}.",
        rows={**rows, "chance": judge.by_chance()},
    )
    taught = Taught(name=NAME, file=WEIGHTS_FILE, data_digest=corpus.digest, curve=trained.curve)
    return Card(models=(taught,), tables={"encoder": table})


def _new_encoder(corpus: Corpus, settings: EncoderSettings) -> TextMotionEncoder:
    sizes = {"width": settings.width, "features": settings.features}
    encoder = TextMotionEncoder(Architecture(channels=WIDTH, text_width=corpus.text_width, **sizes))
    corpus.fit(encoder.scale)
    return encoder
