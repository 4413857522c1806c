"""A stage's calls to its language model, for MLflow."""

from collections.abc import Sequence

from flows import paths
from flows.receipts import Outcome
from homebody.language.usage import Call, Usage
from homebody.storage import write_text


def traced(stage: str, outcome: Outcome, calls: Sequence[Call]) -> Outcome:
    """Write the calls, a line each, and count them in the metrics. No stage depends on the file, as it has times."""
    lines = "".join(f"{call.model_dump_json()}\n" for call in calls)
    write_text(paths.TRACES / f"{stage}.jsonl", lines or "\n")  # DVC warns of an empty file
    counts = {f"model/{name}": count for name, count in Usage().plus(calls)}
    return outcome.model_copy(update={"metrics": outcome.metrics | counts})
