"""Text to motion: the lesson, and the exam by FID and R-precision."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from homebody.arrays import Array
from homebody.metrics.frechet import FEWEST_MOTIONS
from homebody.metrics.runs import fid_over_runs, mean_over_runs
from homebody.motion.humanml3d import WIDTH, Features, to_joints
from homebody.networks.diffusion import noised
from homebody.networks.text_diffusion import Architecture, TextDenoiser
from homebody.networks.text_motion import TextMotionEncoder, within
from homebody.training.downstream.captioned import Captioned, Corpus, padded, whole_tokens
from homebody.training.downstream.encoder import TOPS, Judge
from homebody.training.downstream.pictures import draw_motions
from homebody.training.downstream.settings import Sampling, Size
from homebody.training.downstream.teaching import Row
from homebody.training.loop import Batch

UNTOLD_SHARE = 0.1
"""Of examples whose text is withheld, for classifier-free guidance."""
LEAST_KEPT = 0.85
LENGTH_GROUPS = 3
"""A batch goes through the network in so many groups of like length, which saves most of the padding."""
VALIDATION_EXAMPLES, AT_ONCE, SHOWN = 256, 32, 8


def new_denoiser(corpus: Corpus, size: Size) -> TextDenoiser:
    network = TextDenoiser(Architecture(channels=WIDTH, text_width=corpus.text_width, **dict(size)))
    corpus.fit(network.scale)
    return network


class TextLesson:
    name = "the text-to-motion model"

    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._motions = corpus, corpus.parts["train"]
        self.examples, self.data_digest = len(self._motions), corpus.digest
        # A small part is gone through several times, since each time has other noise.
        held, rng = corpus.parts["validation"], np.random.default_rng(0)
        rows = np.resize(rng.permutation(len(held)), VALIDATION_EXAMPLES).reshape(-1, AT_ONCE)
        self.validation = [self._batch([held[row] for row in some], rng, 1) for some in rows]

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        batch = self._batch([self._motions[row] for row in rng.integers(self.examples, size=size)], rng, LEAST_KEPT)
        return {**batch, "texts": batch["texts"] * torch.tensor(rng.random((size, 1)) >= UNTOLD_SHARE)}

    def _batch(self, motions: Sequence[Captioned], rng: np.random.Generator, least_kept: float) -> Batch:
        texts = self._corpus.texts([one.captions[rng.integers(len(one.captions))] for one in motions])
        return {**padded([whole_tokens(one.features, rng, least_kept) for one in motions]), "texts": texts}

    def loss(self, model: torch.nn.Module, batch: Batch) -> torch.Tensor:
        assert isinstance(model, TextDenoiser)
        errors = []
        for rows in batch["lengths"].argsort(stable=True).chunk(LENGTH_GROUPS):
            lengths = batch["lengths"][rows]
            clean = model.scale(batch["motions"][rows, : int(lengths.max())])
            noisy, levels = noised(clean)
            squares = (model(noisy, lengths, levels, batch["texts"][rows]) - clean).square().mean(dim=-1)
            errors.append((squares * within(lengths, clean.shape[1])).sum(dim=1) / lengths)
        return torch.cat(errors).mean()


class TextExam:
    """As in MDM's test, a model is given each test motion's caption and length. A result is what the encoder sees."""

    title = "Text to motion"

    def __init__(self, corpus: Corpus, encoder: TextMotionEncoder, sampling: Sampling) -> None:
        self._corpus, self._judge, self._sampling = corpus, Judge(encoder, corpus), sampling
        self._tested = [whole_tokens(one.features) for one in corpus.parts["test"]]
        self._real = self._judge.embedded(self._tested)
        too_few = f" FID needs {FEWEST_MOTIONS} motions." if len(self._tested) < FEWEST_MOTIONS else ""
        self.note = f"{corpus.source} {self._judge.terms()}.{too_few}"

    def result(self, network: TextDenoiser, seed: int, device: torch.device) -> Array:
        cases = np.repeat(np.arange(len(self._tested)), self._sampling.draws)
        order = np.argsort([len(self._tested[case]) for case in cases], kind="stable")
        embedded, rng = np.empty((len(cases), self._real.shape[1]), np.float32), np.random.default_rng(seed)
        for rows in np.split(order, range(AT_ONCE, len(order), AT_ONCE)):
            embedded[rows] = self._judge.embedded(self._made(network, cases[rows], int(rng.integers(2**63)), device))
        return embedded.reshape(len(self._tested), self._sampling.draws, -1)

    def _made(self, network: TextDenoiser, cases: Array, seed: int, device: torch.device) -> list[Features]:
        texts = self._corpus.texts([self._judge.asked[case] for case in cases]).to(device)
        lengths = torch.tensor([len(self._tested[case]) for case in cases], device=device)
        made = network.to(device).generate(texts, lengths, self._sampling.steps, self._sampling.guidance, seed)
        return [motion[:length] for motion, length in zip(made.cpu().numpy(), lengths.tolist(), strict=True)]

    def scores(self, results: Array, less: Array | None = None) -> Row:
        return {"FID": fid_over_runs(results, self._real, self._judge.asked, less), **self._precisions(results, less)}

    def _precisions(self, results: Array, less: Array | None = None) -> Row:
        def hits(runs: Array, top: int) -> Array:
            by_draw = [[self._judge.precision(draw, top) for draw in run.swapaxes(0, 1)] for run in runs]
            return np.asarray(np.mean(by_draw, axis=1))

        return {
            name: mean_over_runs(
                hits(results, top), self._judge.asked, "fraction", None if less is None else hits(less, top)
            )
            for name, top in TOPS.items()
        }

    def baselines(self, seeds: range) -> dict[str, Row]:
        taught, draws = self._corpus.parts["train"], self._sampling.draws
        embedded = self._judge.embedded([one.features for one in taught])
        known = self._corpus.texts([one.captions[0] for one in taught]).numpy()
        likeness = (known @ self._corpus.vectors[caption] for caption in self._judge.asked)
        nearest = [np.flatnonzero(np.isclose(one, one.max())) for one in likeness]

        def drawn(choices: Sequence[Array]) -> Row:
            rngs = map(np.random.default_rng, seeds)
            return self.scores(embedded[np.array([[rng.choice(rows, draws) for rows in choices] for rng in rngs])])

        return {
            "any training motion": drawn([np.arange(len(taught))] * len(nearest)),
            "training motion of the nearest caption": drawn(nearest),
            "real motion": self._precisions(self._real[None, :, None]),
            "chance": self._judge.by_chance(),
        }

    def draw(self, networks: Mapping[str, TextDenoiser], seed: int, path: Path) -> None:
        firsts = np.unique(self._judge.own, return_index=True)[1]
        cases = np.sort(np.random.default_rng(seed).permutation(firsts)[:SHOWN])
        made = {name: self._made(network, cases, seed, torch.device("cpu")) for name, network in networks.items()}
        rows = {"test motion": [self._tested[case] for case in cases], **made}
        joints = {name: [to_joints(one) for one in motions] for name, motions in rows.items()}
        draw_motions(joints, [self._judge.asked[case] for case in cases], path)
