import shutil
from collections.abc import Sequence
from dataclasses import dataclass

from prefect import flow
from prefect.futures import PrefectFuture

from flows import paths
from flows.batches import gathered
from flows.captions import captioned_motions
from flows.receipts import Outcome
from flows.training import outcome_of, switched_off, taken_in
from homebody.errors import InputError
from homebody.language.models import identify
from homebody.training.cards import Card, Table, Taught, read_card, write_card
from homebody.training.downstream.captioned import Corpus
from homebody.training.downstream.comparison import ROWS, Arm
from homebody.training.downstream.encoder import NAME, WEIGHTS_FILE
from homebody.training.downstream.settings import DownstreamSettings, Regimen, SceneSettings, TextSettings
from homebody.training.settings import EncoderSettings
from tasks.caching import Hashed
from tasks.captions import Gathered
from tasks.downstream import (
    Judging,
    Learnt,
    Student,
    compare,
    examine,
    gather_passages,
    gather_prox,
    gather_steps,
    teach,
)

COMPARED: tuple[Arm, Arm] = ("scratch", "tuned")


@dataclass(frozen=True)
class Experiment:
    student: Student
    ours: Hashed
    regimen: Regimen
    judging: Judging | None = None


Run = tuple[Experiment, Arm, int]


@flow
def downstream(seed: int, downstream: DownstreamSettings, encoder: EncoderSettings) -> Outcome:
    """Measure what pretraining on the dataset gives to two other tasks"""
    if not downstream.enabled:
        return switched_off("downstream", paths.DOWNSTREAM)
    dataset = Hashed.tree(paths.DATASET, sorted(file for file in paths.DATASET.rglob("*") if file.is_file()))
    experiments, notes = _experiments(dataset, downstream, encoder, seed)
    seeds = range(seed, seed + downstream.seeds)
    learnt = _taught(experiments, seeds)
    tables = _compared(experiments, learnt, seeds)
    card = Card(models=tuple(_kept(run, one, seed) for run, one in learnt.items()), tables=tables, notes=tuple(notes))
    write_card(card, paths.DOWNSTREAM)
    summary = "; ".join(_summary(tables[one.student.task]) for one in experiments)
    return outcome_of(card, paths.DOWNSTREAM, summary or "nothing compared")


def _experiments(
    dataset: Hashed, settings: DownstreamSettings, encoder: EncoderSettings, seed: int
) -> tuple[list[Experiment], list[str]]:
    """Those that there is enough data for, and notes on the data."""
    experiments, scene = [], settings.scene
    passages = gather_passages.submit(dataset, True, seed), _scene_target(dataset, scene, seed)
    text, notes = _text(dataset, settings.text, encoder, seed)
    ours, target = gathered("scenes read", passages)
    notes += target.notes
    if ours.file and target.file:
        experiments.append(Experiment(Student(task="scene", size=scene.network, target=target.file), ours.file, scene))
    elif ours.file:
        notes.append("No scene-aware motion: it needs samples in three homes outside the training part.")
    else:
        notes.append("No scene-aware motion: the dataset has too little to pretrain on. Raise align.train.")
    return [*text, *experiments], notes


def _scene_target(dataset: Hashed, scene: SceneSettings, seed: int) -> PrefectFuture[Gathered]:
    if scene.prox:
        return gather_prox.submit(Hashed.tree(scene.prox.expanduser(), scene.files()), seed)
    return gather_passages.submit(dataset, False, seed)


def _text(
    dataset: Hashed, text: TextSettings, encoder: EncoderSettings, seed: int
) -> tuple[list[Experiment], list[str]]:
    digests = [one.data_digest for one in read_card(paths.EVALUATORS).models if one.name == NAME]
    if not digests:
        return [], ["No text to motion: train_evaluators had too little motion for an encoder."]
    target = captioned_motions(encoder, seed)
    if not (target.file and Corpus.load(target.file.path).digest in digests):
        cause = "its encoder learnt from other motions, perhaps those held out here"
        raise InputError(paths.EVALUATORS, cause, "Run train_evaluators again, with the same seed and settings.")
    ours = gather_steps(dataset, target.file, identify(encoder.embedder), seed).file
    if not ours:
        return [], ["No text to motion: the dataset has too little to pretrain on. Raise align.train."]
    judging = Judging(encoder=Hashed.of(paths.EVALUATORS / WEIGHTS_FILE), sampling=text.sampling)
    student = Student(task="text", size=text.network, target=target.file)
    return [Experiment(student, ours, text, judging)], list(target.notes)


def _taught(experiments: Sequence[Experiment], seeds: range) -> dict[Run, Learnt]:
    """A seed's two fine-tunings have the same settings and batches, and differ only in their first weights."""
    pairs, runs = [(one, seed) for one in experiments for seed in seeds], dict[Run, PrefectFuture[Learnt]]()
    for one, seed in pairs:
        runs[one, "pretrained", seed] = teach.submit(one.student, None, one.ours, one.regimen.pretraining, seed)
    for arm in COMPARED:
        for one, seed in pairs:
            start = runs[one, "pretrained", seed].result().weights if arm == "tuned" else None
            runs[one, arm, seed] = teach.submit(one.student, start, one.student.target, one.regimen.tuning, seed)
    return dict(zip(runs, gathered("models trained", runs.values()), strict=True))


def _compared(experiments: Sequence[Experiment], learnt: dict[Run, Learnt], seeds: range) -> dict[str, Table]:
    weights = {run: one.weights for run, one in learnt.items()}
    exams = {
        (one, arm, seed): examine.submit(
            one.student, weights.get((one, arm, seed)), one.judging, one.regimen.tuning.device, seed
        )
        for one in experiments
        for arm in ROWS
        for seed in seeds
    }
    results = dict(zip(exams, gathered("models tested", exams.values()), strict=True))
    comparisons = [
        compare.submit(
            one.student,
            one.judging,
            {arm: [results[one, arm, seed] for seed in seeds] for arm in ROWS},
            {arm: weights[one, arm, seeds[0]] for arm in COMPARED},
            seeds[0],
        )
        for one in experiments
    ]
    cards = [taken_in(made.path, paths.DOWNSTREAM) for made in gathered("tables made", comparisons)]
    return {name: table for card in cards for name, table in card.tables.items()}


def _kept(run: Run, learnt: Learnt, first_seed: int) -> Taught:
    """Only the first seed's weights are among the stage's outputs."""
    experiment, arm, seed = run
    name = f"{experiment.student.task}_{arm}" + ("" if seed == first_seed else f"_seed_{seed}")
    file = f"{name}.safetensors" if seed == first_seed else None
    if file:
        shutil.copyfile(learnt.weights.path, paths.DOWNSTREAM / file)
    return Taught(name=name, file=file, data_digest=learnt.data_digest, curve=learnt.curve)


def _summary(table: Table) -> str:
    without, with_ = (table.rows[ROWS[arm]] for arm in COMPARED)
    column = next(name for name, estimate in without.items() if estimate.value is not None)
    before, after = without[column].value, with_[column].value
    return f"{table.title.lower()}: {column} {before:.3g} without pretraining, {after:.3g} with"
