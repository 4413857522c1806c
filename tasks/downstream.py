from pathlib import Path
from typing import Any, Literal

import numpy as np

from homebody.hub.loading import load_dataset
from homebody.hub.records import Record
from homebody.hub.settings import TrainSettings
from homebody.language.checkpoints import ModelId
from homebody.motion.humanml3d import to_joints
from homebody.networks.subgoals import SubgoalNetwork
from homebody.networks.text_diffusion import TextDenoiser
from homebody.networks.text_motion import TextMotionEncoder
from homebody.networks.weights import Stored
from homebody.storage import read_arrays, write_arrays
from homebody.training.cards import Card, write_card
from homebody.training.checkpoints import Reading
from homebody.training.downstream import published
from homebody.training.downstream.captioned import Corpus
from homebody.training.downstream.comparison import ROWS, Arm, tables_of
from homebody.training.downstream.passages import Scenes
from homebody.training.downstream.prox import read_prox
from homebody.training.downstream.scene import SceneExam, SceneLesson, new_subgoal_network
from homebody.training.downstream.settings import Sampling, Size
from homebody.training.downstream.teaching import Exam, untrained
from homebody.training.downstream.text import TextExam, TextLesson, new_denoiser
from homebody.training.loop import Lesson, find_device, train
from tasks.caching import Hashed, cached, cached_as, checkpoint_file, outbox
from tasks.captions import Gathered, kept
from tasks.models import embedding_model

OURS = "The dataset's training part."
OTHER_HOMES = "Synthetic: the skills' motion, in homes that are held out."


class Student(Record):
    """A network, as far as its training depends on it."""

    task: Literal["text", "scene"]
    size: Size
    target: Hashed
    """The data that it is fine-tuned and tested on."""

    def network(self, weights: Hashed | None) -> Stored:
        if weights:
            return (TextDenoiser if self.task == "text" else SubgoalNetwork).load(weights.path)
        if self.task == "text":
            return new_denoiser(Corpus.load(self.target.path), self.size)
        return new_subgoal_network(self.size)

    def lesson(self, data: Hashed) -> Lesson:
        return TextLesson(Corpus.load(data.path)) if self.task == "text" else SceneLesson(Scenes.load(data.path))

    def exam(self, judging: "Judging | None") -> Exam[Any]:
        if judging is None:
            return SceneExam(Scenes.load(self.target.path))
        return TextExam(Corpus.load(self.target.path), TextMotionEncoder.load(judging.encoder.path), judging.sampling)


class Judging(Record):
    """What the exam of text to motion needs besides."""

    encoder: Hashed
    sampling: Sampling


class Learnt(Record):
    weights: Hashed
    data_digest: str
    curve: tuple[Reading, ...]


class Made(Record):
    path: Path


@cached
def gather_steps(dataset: Hashed, target: Hashed, embedder: ModelId, seed: int) -> Gathered:
    source, skeleton = load_dataset(dataset.path), to_joints(Corpus.load(target.path).parts["train"][0].features)[0]
    parts = published.captioned_steps(source, published.for_pretraining(published.samples_of(source), seed), skeleton)
    return Gathered(file=kept(Corpus.of(OURS, parts, embedding_model(embedder))) if all(parts.values()) else None)


@cached
def gather_passages(dataset: Hashed, pretraining: bool, seed: int) -> Gathered:
    source = load_dataset(dataset.path)
    samples = (published.for_pretraining if pretraining else published.in_other_homes)(
        published.samples_of(source), seed
    )
    scenes = Scenes.of(OURS if pretraining else OTHER_HOMES, published.tracks_of(source, samples))
    return Gathered(file=kept(scenes) if scenes else None)


@cached
def gather_prox(folder: Hashed, seed: int) -> Gathered:
    scenes, notes = read_prox(folder.path, seed)
    return Gathered(file=kept(scenes), notes=notes)


@cached_as("teach {student.task} on {data.path.name}, seed {seed}")
def teach(student: Student, start: Hashed | None, data: Hashed, settings: TrainSettings, seed: int) -> Learnt:
    lesson = student.lesson(data)
    trained = train(lambda: student.network(start), lesson, settings, seed, checkpoint_file())
    trained.model.save(path := outbox() / "weights.safetensors")
    return Learnt(weights=Hashed.of(path), data_digest=lesson.data_digest, curve=trained.curve)


@cached_as("test {student.task}, seed {seed}")
def examine(student: Student, weights: Hashed | None, judging: Judging | None, device: str, seed: int) -> Hashed:
    """With no weights, the untrained network."""
    network = untrained(lambda: student.network(weights), seed)
    result = student.exam(judging).result(network, seed, find_device(device))
    write_arrays(path := outbox() / "result.npz", {"result": result})
    return Hashed.of(path)


@cached
def compare(
    student: Student, judging: Judging | None, results: dict[Arm, list[Hashed]], shown: dict[Arm, Hashed], seed: int
) -> Made:
    """A folder with a card of the tables, and a picture. `seed` is the first of the seeds."""
    exam, folder = student.exam(judging), outbox()
    arrays = {arm: np.stack([read_arrays(one.path)["result"] for one in files]) for arm, files in results.items()}
    write_card(Card(tables=tables_of(student.task, exam, arrays, range(seed, seed + len(arrays["tuned"])))), folder)
    exam.draw(
        {ROWS[arm]: student.network(weights) for arm, weights in shown.items()}, seed, folder / f"{student.task}.png"
    )
    return Made(path=folder)
