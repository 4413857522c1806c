import re
from dataclasses import dataclass, field
from pathlib import Path

from prefect import flow

from flows import paths
from flows.batches import gathered
from flows.questions import BATCH, in_batches, sampled
from flows.receipts import Outcome
from flows.traces import traced
from flows.training import outcome_of
from homebody.awareness.entrants import BLIND, HEAD_SUFFIX, MATCHER, check_model_name, is_generative
from homebody.awareness.lines import line_writer
from homebody.awareness.questions import REFERENCES
from homebody.awareness.settings import ExamSettings, GenerativeSettings, MatcherSettings
from homebody.evaluation.awareness import accuracy_tables, check_scorable, resolution_table
from homebody.evaluation.predictions import AwarenessScores, score_awareness
from homebody.hub.records import file_digest, write_record
from homebody.language.checkpoints import ModelId
from homebody.language.image_text import DEFAULT_ENCODER
from homebody.language.models import identify
from homebody.language.usage import Call
from homebody.training.cards import Card, Table, write_card
from tasks.awareness_eval import answer_batch

TUNED = "Matcher, tuned"
GENERATIVE_BATCH = 8


@dataclass
class _Exam:
    settings: ExamSettings
    encoder_pixels: int
    calls: list[Call] = field(default_factory=list)

    def sit(self, paper: str, questions: Path, label: str, name: str) -> tuple[AwarenessScores, float]:
        """The scores and the seconds. The answers are kept, in a folder named after the paper and the label."""
        check_scorable(questions, self.settings.runs)
        how = _identity(name), self.encoder_pixels, self.settings.calls, self.settings.runs
        batches = in_batches(questions, GENERATIVE_BATCH if is_generative(name) else BATCH)
        answered = gathered(f"{label}, batches", (answer_batch.submit(some, *how) for some in batches))
        folder = paths.AWARENESS_SCORES / paper / re.sub(r"\W+", "_", label.lower())
        with line_writer(folder / "predictions.jsonl") as write:
            for prediction in (one for batch in answered for one in batch.predictions):
                write(prediction)
        self.calls += [call for batch in answered for call in batch.calls]
        write_record(
            folder / "scores.json", found := score_awareness(folder / "predictions.jsonl", questions / REFERENCES)
        )
        return found, sum(batch.seconds for batch in answered)

    def scores(self, paper: str, questions: Path, names: dict[str, str]) -> dict[str, AwarenessScores]:
        """One model after another, so that the second matcher finds the first one's vectors."""
        return {label: self.sit(paper, questions, label, name)[0] for label, name in names.items()}


@flow
def awareness_eval(
    enabled: bool, matcher: MatcherSettings, generative: GenerativeSettings, test: ExamSettings
) -> Outcome:
    """Put the awareness questions of unseen homes to the models"""
    exam, tables = _Exam(test, matcher.pixels), dict[str, Table]()
    summary = "nothing tested: awareness.enabled is false"
    if enabled:
        head = {TUNED: str(paths.MATCHER_HEAD)}
        further = {name: name for name in test.models}
        everyone = {"Blind": BLIND, "Matcher": f"{MATCHER}:{matcher.encoder}"} | head | further
        scores = exam.scores("all", paths.QUESTIONS / "test", everyone)
        tables |= accuracy_tables(scores, "awareness", "in unseen homes")
        if generative.model:
            few = sampled("test", generative, paths.AWARENESS_SCORES / "sample/questions")
            pair = {"Generative": generative.model, "Generative, tuned": str(paths.VISION_ADAPTER)}
            tables |= accuracy_tables(exam.scores("sample", few, pair | head), "sample", "put to the generative model")
        if sizes := sorted(int(folder.name) for folder in paths.RESOLUTIONS.glob("*")):
            label, name = next(iter((further | head).items()))
            found = {one: exam.sit(f"{one}px", paths.RESOLUTIONS / str(one), label, name) for one in sizes}
            tables["resolution"] = resolution_table(label, found)
        ours, plain = scores[TUNED], scores["Matcher"]
        summary = (
            f"ACC_SENT: the tuned matcher {ours.acc_sent.value:.0%}, the untuned {plain.acc_sent.value:.0%}, "
            f"chance {ours.chance_sent.value:.0%}"
        )
    write_card(card := Card(tables=tables), paths.AWARENESS_SCORES)
    return traced("awareness_eval", outcome_of(card, paths.AWARENESS_SCORES, summary), exam.calls)


def _identity(name: str) -> ModelId:
    """With all that decides its answers, for the cache's key."""
    if is_generative(name):
        check_model_name(name, [BLIND, MATCHER])
        return identify(name)
    if name.endswith(HEAD_SUFFIX):
        return ModelId(name, file_digest(Path(name)))
    return ModelId(name, "" if name == BLIND else identify(name.partition(":")[2] or DEFAULT_ENCODER).revision)
