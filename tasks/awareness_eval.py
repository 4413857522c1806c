import time
from functools import cache

from homebody.awareness.answering import Prediction, predictions_of
from homebody.awareness.entrants import Entrant, load_entrant
from homebody.awareness.questions import Question
from homebody.hub.records import Record
from homebody.language.checkpoints import ModelId
from homebody.language.settings import ModelSettings
from homebody.language.usage import Call
from tasks.caching import cached_as
from tasks.models import budget_file, calls_of


class Answered(Record):
    predictions: list[Prediction]
    seconds: float
    calls: list[Call]


@cache
def _entrant(who: ModelId, pixels: int, calls: ModelSettings) -> Entrant:
    return load_entrant(who.name, pixels, settings=calls, budget_file=budget_file())


@cached_as("{who.name}: from {questions[0].id} on")
def answer_batch(questions: list[Question], who: ModelId, pixels: int, settings: ModelSettings, runs: int) -> Answered:
    if read := (entrant := _entrant(who, pixels, settings)).read:
        for question in questions:
            read(question)
    began = time.monotonic()
    with calls_of(entrant.model) as calls:
        predictions = list(predictions_of(questions, entrant.answerer, runs, entrant.at_once))
    return Answered(predictions=predictions, seconds=time.monotonic() - began, calls=calls)
