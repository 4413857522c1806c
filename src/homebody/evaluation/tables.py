"""The benchmark's tables, from the scores of agents that ran on the same cases."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise

from homebody.evaluation.results import Result, Scores, goals_of, slug
from homebody.evaluation.table import Column, Row, Table
from homebody.metrics.intervals import Difference, Estimate, paired, rate

COLUMNS = {
    column.key: column
    for column in (
        Column("sentence_bleu", "S-BLEU"),
        Column("bertscore", "BERT-S"),
        Column("ssr", "SSR"),
        Column("gsr", "GSR"),
        Column("gsrpl", "GSRPL"),
        Column("fid", "FID ↓", 2),
        Column("fid_real", "FID's floor", 2),
        Column("recognition_accuracy", "Accuracy"),
        Column("end_state_success", "End state"),
        Column("end_state_no_violation", "With no violation"),
        Column("violations", "Violations ↓", 2),
        Column("ssr_5cm", "SSR, 5 cm"),
        Column("gsr_5cm", "GSR, 5 cm"),
        Column("foot_skating", "Skating ↓"),
        Column("penetration", "Penetration ↓"),
        Column("model_calls", "Model calls", 1),
        Column("cost_usd", "Cost, $", 4),
    )
}
OF_THE_PAPER = ("sentence_bleu", "bertscore", "ssr", "gsr", "gsrpl", "fid", "fid_real", "recognition_accuracy")
CLEAN, OF_TRIALS = "end_state_no_violation", ("end_state_no_violation", "violations")
NO_MOTION = "Without motion: the state engine alone judged these, so every step that its rules allow succeeded."
ABLATIONS = {
    "components": ("Key components", "Method"),
    "search": ("Search", "Algorithm"),
    "models": ("Models", "Model"),
}
PAPER_GSR = {"actor": 0.306, "hugginggpt": 0.164}
"""On the paper's Dynamic subset, from its Table 1."""
_COMPARED: dict[str, Callable[[Result], float]] = {
    CLEAN: lambda one: one.failure is None,
    "gsr": lambda one: bool(one.moved and one.moved.gsr),
}


def suite_tables(scores: Sequence[Scores], human: Sequence[Scores] = ()) -> Iterator[Table]:
    """One suite's. The first agent is compared with the others. People's plans need not cover the suite."""
    first, everyone = scores[0], [*scores, *human]
    name, title = slug(first.suite), first.suite.capitalize()
    rows = [Row(one.agent, one.metrics) for one in scores]
    rows += [Row(f"{one.agent} (n = {len(one.results)})", one.metrics) for one in human]
    stricter = [key for key in COLUMNS if key not in OF_THE_PAPER and (_has_trials(first) or key not in OF_TRIALS)]
    note = f"{_conditions(first)} Calls and cost are for each case."
    yield Table(f"{name}-strict", f"{title}: the stricter figures", note, "Agent", _columns(stricter, first), rows)
    notes = [_conditions(first)]
    if first.classifier:
        notes.append(f"FID and accuracy are by this classifier: {first.classifier.rstrip('.')}.")
    if any(one.approximate for one in everyone):
        notes.append("Some references have too many orders to try, so S-BLEU and BERT-S are lower bounds.")
    yield Table(name, f"{title}: the paper's measures", " ".join(notes), "Agent", _columns(OF_THE_PAPER, first), rows)
    if len(scores) > 1:
        yield _gains(scores)
    if _has_trials(first):
        yield _by_kind(scores)
    by_name = {one.agent: one for one in scores}
    if _has_trials(first) and by_name.keys() >= PAPER_GSR.keys():
        yield _ratio(by_name["actor"], by_name["hugginggpt"])


def ablation_table(name: str, rows: Mapping[str, Scores]) -> Table:
    """The rows' gains are over the one before them."""
    (title, head), order = ABLATIONS[name], list(rows.values())
    gains = [{}, *({"gain": gain(one, before)} for before, one in pairwise(order))]
    columns = _columns(["bertscore", "gsr", "gsrpl", CLEAN, "model_calls"], order[0])
    return Table(
        f"ablation-{name}",
        f"Ablation: {title.lower()}",
        f"On {order[0].suite.capitalize()}. {_conditions(order[0])} The gain is in end states with no violation.",
        head,
        [*columns, Column("gain", "Gain over the row above")],
        [Row(label, {**one.metrics, **more}) for (label, one), more in zip(rows.items(), gains, strict=True)],
    )


def ratings_table(figures: Mapping[str, Estimate], aspects: Sequence[str]) -> Table | None:
    """From a study's figures, such as `rating.main.actor.quality`. None if nobody has rated anything."""
    rated: dict[str, dict[str, Estimate]] = {}
    for name, figure in figures.items():
        kind, *method, aspect = name.split(".")
        if kind == "rating":
            label = "Agreement: ordinal alpha" if method == ["alpha"] else ": ".join(method)
            rated.setdefault(label, {})[aspect] = figure
    note = "From 1 to 5, with the method hidden. Intervals are over episodes; a refusal has none to rate."
    rows = [Row(label, rated[label]) for label in sorted(rated, key=lambda label: (label[0].isupper(), label))]
    columns = [Column(aspect, aspect.capitalize(), 2) for aspect in aspects]
    return Table("ratings", "People's ratings", note, "Method", columns, rows) if rows else None


def gain(ours: Scores, theirs: Scores, metric: str = CLEAN) -> Difference:
    others, value = {one.case: one for one in theirs.results}, _COMPARED[metric]
    mine, other = [value(one) for one in ours.results], [value(others[one.case]) for one in ours.results]
    return paired(mine, other, goals=goals_of(ours.results))


def _has_trials(scores: Scores) -> bool:
    return any(one.trial for one in scores.results)


def _columns(keys: Sequence[str], scores: Scores) -> list[Column]:
    return [COLUMNS[key] for key in keys if key in scores.metrics]


def _conditions(scores: Scores) -> str:
    size = f"Cases: {len(scores.results)}. Goals: {len(set(goals_of(scores.results)))}. Intervals are 95%, over goals."
    return size if scores.motion else f"{NO_MOTION} {size}"


def _success_columns(scores: Scores) -> list[Column]:
    title = "End state with no violation" if _has_trials(scores) else "End state"
    return [Column(CLEAN, title), *_columns(["gsr"], scores)]


def _gains(scores: Sequence[Scores]) -> Table:
    first, columns = scores[0], _success_columns(scores[0])
    return Table(
        f"{slug(first.suite)}-gains",
        f"{first.suite.capitalize()}: the gain of {first.agent} over each other agent",
        f"{_conditions(first)} Cases are paired, and p is by a permutation test, not corrected for their number.",
        "Over",
        columns,
        [Row(one.agent, {column.key: gain(first, one, column.key) for column in columns}) for one in scores[1:]],
    )


def _by_kind(scores: Sequence[Scores]) -> Table:
    def figure(one: Scores, kind: str) -> Estimate:
        its = [result for result in one.results if result.trial == kind]
        return rate([result.failure is None for result in its], goals_of(its))

    first = scores[0]
    kinds = sorted(result.trial for result in first.results if result.trial)
    return Table(
        f"{slug(first.suite)}-kinds",
        f"{first.suite.capitalize()}: end state with no violation, by kind of trial",
        _conditions(first),
        "Kind",
        [Column(one.agent, one.agent, 2) for one in scores],
        [
            Row(f"{kind.replace('_', ' ')} (n = {kinds.count(kind)})", {one.agent: figure(one, kind) for one in scores})
            for kind in dict.fromkeys(kinds)
        ],
    )


def _ratio(actor: Scores, hugginggpt: Scores) -> Table:
    def row(label: str, ours: Estimate, theirs: Estimate) -> Row:
        ratio = {"ratio": Estimate(value=(ours.value or 0) / theirs.value, unit="ratio")} if theirs.value else {}
        return Row(label, {"actor": ours, "hugginggpt": theirs, **ratio})

    rows = [
        row(f"{column.title}, here", actor.metrics[column.key], hugginggpt.metrics[column.key])
        for column in _success_columns(actor)
    ]
    rows.append(row("GSR in the paper, measured on other data", *(Estimate(value=one) for one in PAPER_GSR.values())))
    return Table(
        f"{slug(actor.suite)}-ratio",
        f"{actor.suite.capitalize()}: ACTOR's ratio to HuggingGPT",
        f"{_conditions(actor)} There is no ratio to a score of 0.",
        "Measure",
        [Column("actor", "ACTOR"), Column("hugginggpt", "HuggingGPT"), Column("ratio", "Ratio", 2)],
        rows,
    )
