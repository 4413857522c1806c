"""Scene-aware motion: the lesson, and the exam by MPJPE and MPVPE. Every motion is put on the open body."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch

from homebody.arrays import Array
from homebody.body.model import load_body
from homebody.body.posing import Posed, kinematics, skin
from homebody.body.skeleton import BODY_JOINTS, JOINTS
from homebody.metrics.runs import mean_over_runs
from homebody.motion.interpolation import Frames, straight
from homebody.motion.quaternions import to_vectors
from homebody.networks.skeleton import in_world
from homebody.networks.subgoals import KNOTS, Architecture, SubgoalNetwork
from homebody.training.batches import in_batches
from homebody.training.downstream.passages import SPAN, Passages, Scenes
from homebody.training.downstream.pictures import draw_passages
from homebody.training.downstream.settings import Size
from homebody.training.downstream.teaching import Row
from homebody.training.loop import Batch

TURN_WEIGHT_M = 0.1
"""The joints' places say nothing of a limb's twist, or of how the head and hands are held."""
MOST_VALIDATED, MOST_TESTED, AT_ONCE, SHOWN = 512, 1000, 128, 6
VERTICES = 256
COLUMNS = ("MPJPE", "MPVPE")


def new_subgoal_network(size: Size) -> SubgoalNetwork:
    network = SubgoalNetwork(Architecture(**dict(size)))
    network.rest = torch.tensor(load_body().rest_joints[:BODY_JOINTS]).float()
    return network


def draft_of(motions: Frames) -> Frames:
    """All that a network is told of a motion: its two ends, with the straight way between them."""
    first, last = motions[:1], motions[-1:]
    pieces = first, straight(first, last, len(motions) - 2), last
    return Frames(np.hstack([one.rotations for one in pieces]), np.hstack([one.pelvis for one in pieces]))


def _given(passages: Passages, rows: Array, motions: Frames) -> dict[str, torch.Tensor]:
    draft = draft_of(motions)
    arrays = {"rotations": draft.rotations, "pelvis": draft.pelvis, "points": passages.points[rows]}
    return {name: torch.from_numpy(array).float() for name, array in arrays.items()}


def _spread(count: int, most: int) -> list[Array]:
    """Batches of rows, taken evenly if there are too many."""
    return in_batches(np.linspace(0, count - 1, min(count, most)).round().astype(int), AT_ONCE)


class SceneLesson:
    name = "the scene-aware motion model"

    def __init__(self, scenes: Scenes) -> None:
        self._passages, held = scenes.parts["train"], scenes.parts["validation"]
        self.examples, self.data_digest = len(self._passages), scenes.digest
        self.validation = [self._batch(held, rows) for rows in _spread(len(held), MOST_VALIDATED)]

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        return self._batch(self._passages, rng.integers(self.examples, size=size))

    @staticmethod
    def _batch(passages: Passages, rows: Array) -> Batch:
        true = passages.cut(rows, SPAN // (KNOTS + 1))
        answers = {"true_rotations": torch.from_numpy(true.rotations), "true_pelvis": torch.from_numpy(true.pelvis)}
        return {**_given(passages, rows, true), **answers}

    def loss(self, model: torch.nn.Module, batch: Batch) -> torch.Tensor:
        assert isinstance(model, SubgoalNetwork)
        rotations, pelvis = model(batch["rotations"], batch["pelvis"], batch["points"])
        turns, places = in_world(rotations, pelvis, model.rest)
        true_turns, true_places = in_world(batch["true_rotations"], batch["true_pelvis"], model.rest)
        true_turns = true_turns * (turns.detach() * true_turns).sum(dim=-1, keepdim=True).sign()
        return (places - true_places).abs().mean() + TURN_WEIGHT_M * (turns - true_turns).abs().mean()


class SceneExam:
    """A result is each passage's mean errors of joints and of vertices, in mm, over the frames between its ends."""

    title = "Scene-aware motion"

    def __init__(self, scenes: Scenes) -> None:
        self._passages, self._body = scenes.parts["test"], load_body()
        self._batches = _spread(len(self._passages), MOST_TESTED)
        self._places = self._passages.places[np.concatenate(self._batches)].tolist()
        self._vertices = np.linspace(0, len(self._body.rest_vertices) - 1, VERTICES).astype(int)
        self.note = (
            f"{scenes.source} {len(self._places)} test passages of two seconds, in {len(set(self._places))} places."
        )

    def result(self, network: SubgoalNetwork, seed: int, device: torch.device) -> Array:
        return np.concatenate([self.errors(self._made(network, rows, device), rows) for rows in self._batches])

    def _made(self, network: SubgoalNetwork, rows: Array, device: torch.device) -> Frames:
        given = _given(self._passages, rows, self._passages.cut(rows))
        with torch.no_grad():
            made = network.to(device)(**{name: tensor.to(device) for name, tensor in given.items()})
        return Frames(*(tensor.cpu().numpy() for tensor in made))

    def errors(self, made: Frames, rows: Array) -> Array:
        """Nothing is aligned first, so a wrong route counts."""
        ours, true = self._posed(made[1:-1]), self._posed(self._passages.cut(rows)[1:-1])
        joints = (ours.joints - true.joints)[:, :BODY_JOINTS]
        vertices = skin(self._body, ours, self._vertices) - skin(self._body, true, self._vertices)
        gaps = (np.sqrt(np.einsum("fpx,fpx->fp", one, one)) for one in (joints, vertices))
        return np.column_stack([1000 * one.reshape(len(rows), -1).mean(axis=1) for one in gaps])

    def _posed(self, motions: Frames) -> Posed:
        """One motion after another, with the face and fingers at rest."""
        poses = to_vectors(motions.rotations).reshape(-1, BODY_JOINTS, 3)
        whole = np.pad(poses, [(0, 0), (0, len(JOINTS) - BODY_JOINTS), (0, 0)])
        return kinematics(self._body, whole, motions.pelvis.reshape(-1, 3))

    def scores(self, results: Array, less: Array | None = None) -> Row:
        return {
            name: mean_over_runs(results[..., index], self._places, "mm", None if less is None else less[..., index])
            for index, name in enumerate(COLUMNS)
        }

    def baselines(self, seeds: range) -> dict[str, Row]:
        errors = [self.errors(draft_of(self._passages.cut(rows)), rows) for rows in self._batches]
        return {"interpolation": self.scores(np.concatenate(errors)[None])}

    def draw(self, networks: Mapping[str, SubgoalNetwork], seed: int, path: Path) -> None:
        rows = np.random.default_rng(seed).permutation(len(self._passages))[:SHOWN]
        made = {name: self._made(network, rows, torch.device("cpu")) for name, network in networks.items()}
        joints = {
            name: list(self._posed(motions).joints[:, :BODY_JOINTS].reshape(len(rows), -1, BODY_JOINTS, 3))
            for name, motions in {"test motion": self._passages.cut(rows), **made}.items()
        }
        draw_passages(joints, self._passages.points[rows], path)
