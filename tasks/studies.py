from pathlib import Path

from homebody.evaluation.results import Result
from homebody.evaluation.studies import attempt_written
from homebody.hub.records import Record
from homebody.hub.suites import Case
from tasks.caching import cached_as, outbox


class Tried(Record):
    result: Result
    folder: Path


@cached_as("a person's plan: {case.goal}")
def try_written(text: str, case: Case) -> Tried:
    folder = outbox()
    return Tried(result=attempt_written(text, case, folder), folder=folder)
