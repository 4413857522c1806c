"""Tuning a generative vision-language model on awareness questions, asked as the test asks them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from pydantic_core import to_json
from transformers import AutoModelForImageTextToText

from homebody.awareness.asking import prompt_for, right_reply
from homebody.awareness.questions import Answered, check_apart, with_answers
from homebody.hub.settings import LoraSettings, TrainSettings
from homebody.language.checkpoints import Checkpoint
from homebody.language.vision_decoder import Prompter
from homebody.storage import digest
from homebody.training.cards import Taught
from homebody.training.loop import Batch
from homebody.training.lora import load_base, tune_lora

NAME = "awareness_lora"
IGNORED = -100


class VisionLesson:
    """Pictures are read as a batch needs them. The vision tower stays frozen."""

    name = "the vision-language model"

    def __init__(self, taught: Sequence[Answered], held: Sequence[Answered], base: Checkpoint) -> None:
        self._taught, self._prompter, self.examples = taught, Prompter(base), len(taught)
        named = ((one.sentences, [path.name for path in one.observations], right) for one, right in (*taught, *held))
        self.data_digest = digest(base.identity.revision, *map(to_json, named))
        self.validation = [self._packed([example]) for example in held]

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        drawn = rng.choice(self.examples, size, replace=size > self.examples)
        return self._packed([self._taught[index] for index in drawn])

    def loss(self, model: torch.nn.Module, batch: Batch) -> torch.Tensor:
        """Of the reply's tokens alone. The head is applied only where a row has one to predict."""
        following = batch["labels"][:, 1:]
        places = (following != IGNORED).any(dim=0).nonzero()[:, 0]
        inputs = {name: tensor for name, tensor in batch.items() if name != "labels"}
        logits = model(**inputs, logits_to_keep=places, use_cache=False).logits
        return torch.nn.functional.cross_entropy(logits.float().mT, following[:, places], ignore_index=IGNORED)

    def _packed(self, examples: Sequence[Answered]) -> Batch:
        asked = [(prompt_for(one), one.pictures()) for one, _ in examples]
        replies = [right_reply(answers) for _, answers in examples]
        inputs = self._prompter.inputs(asked, replies)
        labels = torch.full_like(inputs["input_ids"], IGNORED)
        for row, (reply, end) in enumerate(zip(replies, inputs["attention_mask"].sum(dim=1), strict=True)):
            own = slice(end - self._prompter.length(reply), end)
            labels[row, own] = inputs["input_ids"][row, own]
        return inputs | {"labels": labels}


def tune_vision(
    taught: Path,
    held: Path,
    base: Checkpoint,
    lora: LoraSettings,
    training: TrainSettings,
    seed: int,
    folder: Path,
    checkpoint: Path | None = None,
) -> Taught:
    """From two folders of questions, of which the second chooses the weights. The adapter goes into `folder`."""
    check_apart(taught, held)
    _, network = load_base(base, AutoModelForImageTextToText)
    lesson = VisionLesson(list(with_answers(taught)), list(with_answers(held)), base)
    curve = tune_lora(network, base, lesson, lora, training, seed, folder, checkpoint)
    return Taught(name=NAME, file=folder.name, data_digest=lesson.data_digest, curve=curve)
