import shutil
from collections import defaultdict
from collections.abc import Sequence

from prefect import flow

from flows import paths
from flows.batches import gathered
from flows.receipts import Outcome
from homebody.evaluation.results import Result, Scores
from homebody.evaluation.studies import HUMAN, Performance, assignment, showings
from homebody.evaluation.summary import summarise
from homebody.hub.records import read_record, write_record
from homebody.hub.settings import StudySettings
from homebody.hub.suites import Suite, read_suites
from homebody.language.bertscore import BertScorer
from homebody.review.items import Item
from homebody.review.questions import built_questions
from homebody.review.snapshot import QUESTIONS, read_snapshot
from homebody.review.stock import MEDIA
from homebody.review.study import study
from homebody.review.votes import QUEUES, Vote, Writing, by_item
from tasks.studies import try_written


@flow
def studies(studies: StudySettings) -> Outcome:
    """Offer the benchmark and the awareness test to people, and work out what they have answered"""
    # By a relative path, since the queue names the homes, and must serve in a clone too.
    suites = {suite.name: suite.with_homes_in(paths.DATASET / "homes") for suite in read_suites(paths.DATASET)}
    votes = read_snapshot(paths.VOTES, *QUEUES)
    performances = [
        Performance(f"{one.suite}.{one.agent}", case, paths.ATTEMPTS / one.suite / one.agent / case.reference.id)
        for one in read_record(paths.SCORES, list[Scores])
        for case, result in zip(suites[one.suite].cases, one.results, strict=False)  # a run may take only the first
        if result.steps and result.moved
    ]
    scores, written = _human_row(list(suites.values()), votes)
    goals = (assignment(case, studies.writers) for suite in suites.values() for case in suite.cases)
    offered: list[Item] = [*{goal.key: goal for goal in goals}.values()]
    offered += showings(performances + written, studies.raters)
    if (questions := paths.QUESTIONS / "test").is_dir():
        media = paths.STUDY_ITEMS.with_name(MEDIA)
        offered += built_questions(questions, media, studies.answerers, studies.questions, studies.language)
    others = (item for file in (paths.CHECKS, paths.VOTES / QUESTIONS) for item in read_record(file, list[Item]))
    found = study([*offered, *others], votes)
    write_record(paths.STUDY_ITEMS, offered)
    write_record(paths.STUDY, found)
    write_record(paths.HUMAN_SCORES, scores)
    figures = found.figures | {name: estimate for one in scores for name, estimate in one.named().items()}
    finished = (f"{queue} {tally.finished} of {tally.items}" for queue, tally in found.queues.items() if tally.items)
    return Outcome(
        summary=f"items that people have finished: {', '.join(finished)}",
        metrics={
            **{f"{queue}.{name}": count for queue, tally in found.queues.items() for name, count in tally},
            **{f"{who}.{queue}": n for who, counts in found.reviewers.items() for queue, n in counts.items() if n},
            **{name: estimate.value for name, estimate in figures.items() if estimate.value is not None},
        },
    )


def _human_row(suites: Sequence[Suite], votes: Sequence[Vote]) -> tuple[list[Scores], list[Performance]]:
    """Every written plan is performed and scored. A goal that has none is left out."""
    grouped = by_item(votes)
    jobs = [
        (suite.name, case, vote.reviewer, vote.answer.plan)
        for suite in suites
        for case in suite.cases
        for vote in grouped[assignment(case, 0).key]
        if isinstance(vote.answer, Writing)
    ]
    tries = gathered("written plans", (try_written.submit(plan, case) for _, case, _, plan in jobs))
    results, performances = defaultdict[str, list[Result]](list), []
    for (suite, case, author, _), tried in zip(jobs, tries, strict=True):
        results[suite].append(tried.result)
        if tried.result.steps:
            folder = paths.WRITTEN / suite / author / case.reference.id
            shutil.copytree(tried.folder, folder, dirs_exist_ok=True)
            performances.append(Performance(f"{suite}.{HUMAN}", case, folder, (author,)))
    scorer = BertScorer()
    return [summarise(one, HUMAN, results[one.name], scorer) for one in suites if one.name in results], performances
