"""Awareness questions from a folder that was built, or a file of JSON Lines. docs/review.md gives the format."""

import io
import json
from itertools import chain
from pathlib import Path
from typing import Annotated, Self

from PIL import Image, ImageOps
from pydantic import ConfigDict, Field, ValidationError, model_validator

from homebody.arrays import Array
from homebody.awareness.questions import drawn
from homebody.awareness.sheets import views_in
from homebody.errors import InputError
from homebody.hub.records import Record
from homebody.plans.tree import Text
from homebody.plans.vocabulary import explained
from homebody.review.items import MEDIA_LETTERS, Question
from homebody.review.votes import MAX_SENTENCES, item_key
from homebody.storage import atomic, digest, read_bytes, read_text

PAGE = "docs/review.md"
PROMPT = "Which sentence does each observation belong to?"
PROMPTS = {
    "panorama": "At the end of which sentence was each panorama taken? Its views begin ahead and turn right.",
    "video": "Which sentence has this person just finished? The last frame is the present.",
    "step": "Which step has this person just finished? The last frame is the present.",
}
MAX_MEDIA_BYTES = 64 * 2**20
MAX_VIEWS = 36


class _Written(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Text
    group: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")] = "all"
    sentences: Annotated[tuple[Text, ...], Field(min_length=2, max_length=MAX_SENTENCES)]
    observations: Annotated[
        tuple[Text | Annotated[tuple[Text, ...], Field(min_length=1, max_length=MAX_VIEWS)], ...],
        Field(min_length=1, max_length=MAX_SENTENCES),
    ]
    answers: tuple[int, ...]

    @model_validator(mode="after")
    def _answers_fit(self) -> Self:
        if len(self.answers) != len(self.observations) or not all(0 < n <= len(self.sentences) for n in self.answers):
            raise ValueError("answers needs the number of a sentence for each observation. The first sentence is 1.")
        return self


def read_questions(path: Path, media: Path, wanted: int) -> list[Question]:
    """Their pictures and videos are copied to the media folder, under names that give nothing away."""
    questions: dict[str, Question] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        where = f"{path}, line {number}"
        try:
            written = _Written.model_validate_json(line)
        except ValidationError as error:
            raise explained(error, where, _Written.model_fields, PAGE) from error
        try:
            question = _question(written, path.parent, media, wanted)
        except InputError as error:
            raise InputError(f"{where}, {error.where}", error.cause, error.remedy) from error
        if question.key in questions:
            raise InputError(where, f'it is the same question as "{questions[question.key].id}"', "Keep one.")
        questions[question.key] = question
    if not questions:
        raise InputError(path, "holds no question", f"See {PAGE}.")
    return list(questions.values())


def built_questions(folder: Path, media: Path, wanted: int, count: int, language: str) -> list[Question]:
    """Up to `count` of each kind, at random. Each kind is a group."""
    questions = []
    for one, answers in chain(*drawn(folder, count, [language]).values()):
        names = [tuple(_stored(view, media) for view in views_in(path, one.views)) for path in one.observations]
        questions.append(_shuffled(one.id, one.kind, PROMPTS[one.kind], one.sentences, names, answers, wanted))
    return questions


def _question(written: _Written, folder: Path, media: Path, wanted: int) -> Question:
    files = ([one] if isinstance(one, str) else one for one in written.observations)
    names = [tuple(_copied(folder / file, media) for file in views) for views in files]
    return _shuffled(written.id, written.group, PROMPT, written.sentences, names, written.answers, wanted)


def _shuffled(
    id_: str,
    group: str,
    prompt: str,
    sentences: tuple[str, ...],
    names: list[tuple[str, ...]],
    answers: tuple[int, ...],
    wanted: int,
) -> Question:
    """Their hashes put them in an order that says nothing. The key leaves out the answers, which could be tried."""
    observations, answers = zip(*sorted(zip(names, answers, strict=True)), strict=True)
    key = item_key("awareness", json.dumps([sentences, observations]))
    return Question(
        key=key,
        goal=prompt,
        wanted=wanted,
        id=id_,
        group=group,
        sentences=sentences,
        observations=observations,
        answers=answers,
    )


def _stored(view: Array, media: Path) -> str:
    name = f"{digest(view.tobytes())[:MEDIA_LETTERS]}.png"
    with atomic(media / name) as partial:
        Image.fromarray(view).save(partial, "PNG", compress_level=1)
    return name


def _copied(file: Path, media: Path) -> str:
    """A picture is written anew, without the metadata that might hold its name or its time."""
    content = read_bytes(file, MAX_MEDIA_BYTES)
    is_video = content[4:8] == b"ftyp"
    name = f"{digest(content)[:MEDIA_LETTERS]}.{'mp4' if is_video else 'png'}"
    if (media / name).exists():
        return name
    if not is_video:
        try:
            with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP"]) as image:
                picture = ImageOps.exif_transpose(image).convert("RGB")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            raise InputError(file, "not a readable PNG, JPEG, WebP or MP4 file", "Convert it.") from error
        picture.save(encoded := io.BytesIO(), "PNG")
        content = encoded.getvalue()
    with atomic(media / name) as partial:
        partial.write_bytes(content)
    return name
