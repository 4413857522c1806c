"""The page that a person reads after a pipeline run. Its pictures and its video are inside it."""

import base64
import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from homebody.evaluation.pages.board import Board
from homebody.evaluation.pages.rendering import write_page
from homebody.hub.align import Sample
from homebody.hub.blenders import Comparison
from homebody.hub.card import statistics
from homebody.hub.generation.drafts import FILTERS, Draft, funnel
from homebody.hub.pool import Entry
from homebody.hub.verify import Verdict
from homebody.metrics.classifier_card import ClassifierCard
from homebody.metrics.intervals import Estimate, rate
from homebody.motion.clip import FPS
from homebody.plans.steps import describe
from homebody.plans.vocabulary import default_vocabulary
from homebody.review.study import Study
from homebody.training.cards import Card

JPEG_QUALITY = 82


class StageRow(NamedTuple):
    name: str
    summary: str
    notes: Sequence[str]
    seconds: float


class Replay(NamedTuple):
    sample: Sample
    file: Path


@dataclass(frozen=True)
class Findings:
    stages: Sequence[StageRow]
    pool: Sequence[Entry]
    rejected: Sequence[Draft]
    verdicts: Sequence[Verdict]
    dataset: Path
    board: Board
    blender: Comparison | None = None
    study: Study | None = None
    classifier: ClassifierCard | None = None
    cards: Sequence[Card] = ()
    awareness: Sequence[Card] = ()
    smoke_test: bool = False

    @property
    def generated(self) -> list[Entry]:
        return [entry for entry in self.pool if entry.model]


def showcase(samples: Sequence[Sample], count: int, longest_s: float) -> list[Sample]:
    """Samples that show many actions and homes between them, the richest first. Longer ones are a last resort."""
    left, chosen, seen = list(samples), list[Sample](), set[str]()

    def shows(sample: Sample) -> set[str]:
        return {sample.match.home.name, *(step.action for step in sample.steps)}

    while left and len(chosen) < count:
        best = max(left, key=lambda one: (-max(one.frames / FPS, longest_s), len(shows(one) - seen)))
        chosen.append(best)
        seen |= shows(best)
        left = [sample for sample in left if sample.match.plan.id != best.match.plan.id]
    return chosen


def headline(findings: Findings) -> dict[str, Estimate]:
    """The run's figures by dotted name."""
    everyone = (*findings.board.scores, *findings.board.human)
    return {
        "dataset.drafts_accepted": rate([True] * len(findings.generated) + [False] * len(findings.rejected)),
        "dataset.samples_accepted": rate([not verdict.faults for verdict in findings.verdicts]),
        **{name: one for scores in everyone for name, one in scores.named().items()},
        **(findings.study.figures if findings.study else {}),
        **(findings.classifier.named() if findings.classifier else {}),
        **(findings.blender.named() if findings.blender else {}),
        **{name: one for card in (*findings.cards, *findings.awareness) for name, one in card.named().items()},
    }


def write_report(
    findings: Findings, video: Replay, storyboards: Sequence[Replay], observations: Path, path: Path
) -> None:
    """The benchmark's tables, and the replays of its failures, go in folders beside the page."""
    plots = findings.dataset.glob("plots/*.png")
    findings.board.write_files(path.parent)
    write_page(
        "report.html.jinja",
        "sort.js",
        path,
        found=findings,
        board=findings.board,
        video=(video.sample, _embedded("video/mp4", video.file.read_bytes())),
        storyboards=[(sample, _jpeg(file)) for sample, file in storyboards],
        observations=_jpeg(observations),
        statistics=statistics(findings.dataset),
        plots={plot.stem: _embedded("image/png", plot.read_bytes()) for plot in sorted(plots)},
        generated=findings.generated,
        said=lambda plan: ", ".join(describe(step, default_vocabulary()) for step in plan.steps()),
        funnel=funnel(len(findings.generated), findings.rejected),
        filters=FILTERS,
        faults=Counter(check for verdict in findings.verdicts for check in verdict.faults).most_common(),
        taught=[model for card in findings.cards for model in card.models],
        tables=[table for card in findings.cards for table in card.tables.values()],
        awareness=[table for card in findings.awareness for table in card.tables.values()],
        fps=FPS,
    )


def _jpeg(picture: Path) -> str:
    content = io.BytesIO()
    with Image.open(picture) as image:
        image.convert("RGB").save(content, "JPEG", quality=JPEG_QUALITY)
    return _embedded("image/jpeg", content.getvalue())


def _embedded(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
