from pathlib import Path

from homebody.hub.pool import Part
from homebody.hub.records import Record, read_record
from homebody.hub.settings import LoraSettings, TrainSettings
from homebody.language.checkpoints import ModelId, find_checkpoint
from homebody.language.models import load_model
from homebody.training.cards import Taught
from homebody.training.planner.marking import Answers, answers
from homebody.training.planner.questions import Sheet
from homebody.training.planner.settings import QuestionSettings
from homebody.training.planner.syllabus import Syllabus, read_syllabus
from homebody.training.planner.tuning import tune
from tasks.caching import Hashed, cached, cached_as, checkpoint_file, outbox
from tasks.models import embedding_model


class Tuned(Record):
    folder: Path
    taught: Taught


@cached_as("set the {part} questions")
def set_questions(
    dataset: Path, files: list[Hashed], part: Part, embedder: ModelId, settings: QuestionSettings, seed: int
) -> Syllabus:
    """`files` are the dataset's, for the cache's key."""
    return read_syllabus(dataset, part, embedding_model(embedder), settings, seed)


@cached
def tune_planner(
    train: Hashed, validation: Hashed, base: ModelId, lora: LoraSettings, training: TrainSettings, seed: int
) -> Tuned:
    folder, checkpoint = outbox(), find_checkpoint(base.name)
    taught = tune(_sheets(train), _sheets(validation), checkpoint, lora, training, seed, folder, checkpoint_file())
    return Tuned(folder=folder, taught=taught)


@cached_as("test {model.name}")
def answer_test(test: Hashed, model: ModelId) -> Answers:
    """By the model as the agent loads it."""
    return answers(load_model(model.name), _sheets(test))


def _sheets(file: Hashed) -> list[Sheet]:
    return read_record(file.path, list[Sheet])
