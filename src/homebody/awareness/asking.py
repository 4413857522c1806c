"""A question in words, for a generative model: to answer, or with its answer, to learn from."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from homebody.awareness.lines import line_writer
from homebody.awareness.questions import Question, with_answers
from homebody.awareness.settings import Kind
from homebody.language.models import UnusableReplyError
from homebody.language.vision import VisionModel, shown

LOCAL_REASONING_LETTERS = 200
"""A small model would write on to its limit of tokens."""
_VIDEO = "The picture holds ten frames of a video through their eyes, in reading order, and the last is the present."
SETTINGS: dict[Kind, tuple[str, str]] = {
    "panorama": (
        "Someone followed the instruction below, and took a panorama at the end of each sentence. The pictures are "
        "those panoramas, shuffled. Each holds twelve views in reading order: the first faces ahead, and each is 30 "
        "degrees to the right of the last.",
        "At the end of which sentence was each picture taken? No two have the same sentence.",
    ),
    "video": (f"Someone is following the instruction below. {_VIDEO}", "Which sentence have they just finished?"),
    "step": (f"Someone is doing the steps below. {_VIDEO}", "Which step have they just finished?"),
}


def prompt_for(question: Question) -> str:
    setting, asked = SETTINGS[question.kind]
    numbered = "\n".join(f"#{number} {sentence}" for number, sentence in enumerate(question.sentences, 1))
    return f"{setting}\n\n{numbered}\n\n{asked} First say what each picture shows, then give its number from the list."


@cache
def _schema(observations: int, sentences: int, letters: int | None) -> type[BaseModel]:
    number = Literal[tuple(range(1, sentences + 1))]  # type: ignore[valid-type]
    fields: dict[str, Any] = dict.fromkeys(_fields(observations), (number, ...))
    return create_model("Answers", reasoning=(str, Field(max_length=letters)), **fields)


def _fields(observations: int) -> list[str]:
    return [f"picture_{number}" for number in range(1, observations + 1)]


class Generative:
    """An answerer. A spent budget or a failed server stops the test, and is never scored as a wrong answer."""

    def __init__(self, model: VisionModel) -> None:
        self._model = model

    def __call__(self, question: Question, run: int) -> Sequence[int] | None:
        count, letters = len(question.observations), None if self._model.is_hosted else LOCAL_REASONING_LETTERS
        schema = _schema(count, len(question.sentences), letters)
        try:
            reply = self._model.look(prompt_for(question), question.pictures(), schema, run)
        except UnusableReplyError:
            return None
        return [getattr(reply, field) for field in _fields(count)]


def right_reply(answers: Sequence[int]) -> str:
    """Nobody wrote reasoning for the questions, so it is empty."""
    return json.dumps({"reasoning": "", **dict(zip(_fields(len(answers)), answers, strict=True))})


def export_chats(folder: Path, path: Path) -> int:
    """A chat for each question, as the test would ask it, with the right reply."""
    count = 0
    with line_writer(path) as write:
        for question, answers in with_answers(folder):
            asked = shown(prompt_for(question), question.pictures())
            write({"messages": [asked, {"role": "assistant", "content": right_reply(answers)}]})
            count += 1
    return count
