"""MLflow's record: a run for each stage, and a parent that the last stage makes from the receipts and dvc.lock."""

import os
import socket
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from mlflow import MlflowClient
from mlflow.entities import Metric, Param, Run, RunTag
from mlflow.exceptions import MlflowException

from flows.artifacts import Output, files_at, listed_in, outputs_of, store
from flows.fingerprints import FOLDER as FINGERPRINTS
from flows.params import current_overrides
from flows.paths import REPORTS
from flows.receipts import Receipt, Registered, receipts_before
from homebody.cli.serving import LOOPBACK
from homebody.cli.workspace import MLFLOW_PAGE, MLFLOW_PORT, records_folder
from homebody.errors import InputError
from homebody.storage import digest, read_yaml

EXPERIMENT = "homebody"
PARENT, NOTE = "mlflow.parentRunId", "mlflow.note.content"
KIND = {"mlflow.experimentKind": "custom_model_development"}
"""With it, MLflow opens the experiment at its runs."""
REMEMBERED = 25
"""A file is looked for among so many of its stage's latest runs."""
NAME_LETTERS, HASH_LETTERS = 120, 12
LOCK = Path("dvc.lock")


class Tracker:
    def __init__(self) -> None:
        self.client, uri = MlflowClient(), os.environ["MLFLOW_TRACKING_URI"]
        is_served = uri.startswith("http")
        self._pages = os.environ.get(MLFLOW_PAGE) or (uri if is_served else f"http://{LOOPBACK}:{MLFLOW_PORT}")
        found = self.client.get_experiment_by_name(EXPERIMENT)
        if found and found.lifecycle_stage != "active":  # MLflow keeps its name taken
            remedy = f"Restore it: mlflow experiments restore --experiment-id {found.experiment_id}"
            raise InputError(f'MLflow\'s experiment "{EXPERIMENT}"', "has been deleted", remedy)
        artifacts = None if is_served else (records_folder() / "artifacts").as_uri()
        create = partial(self.client.create_experiment, EXPERIMENT, artifacts, KIND)
        self.experiment: str = found.experiment_id if found else create()

    def page(self, run: str) -> str:
        scheme, _, rest = self._pages.rstrip("/").partition("://")
        return f"{scheme}://{rest.rpartition('@')[2]}/#/experiments/{self.experiment}/runs/{run}"  # less any password

    @contextmanager
    def running(self, stage: str) -> Iterator[str]:
        """The run of a stage that is under way. One that does not end well says why."""
        here = digest(socket.gethostname(), str(Path.cwd()))[:HASH_LETTERS]
        left_open = f"run_name = '{stage}' and status = 'RUNNING' and tags.workspace = '{here}'"
        for killed in self.client.search_runs([self.experiment], left_open):
            self.client.set_terminated(killed.info.run_id, "KILLED")
        tags = {"skipped": "false", "workspace": here}
        run: str = self.client.create_run(self.experiment, tags=tags, run_name=stage).info.run_id
        try:
            yield run
        except BaseException as error:
            with suppress(MlflowException, OSError):  # the first error is the one to report
                self.client.set_tag(run, NOTE, str(error)[:1000] or "Interrupted.")
                self.client.set_terminated(run, "FAILED" if isinstance(error, Exception) else "KILLED")
            raise

    def log_stage(self, receipt: Receipt) -> None:
        self._fill(receipt.mlflow_run, receipt, _outputs(receipt), self._held(receipt))

    def log_pipeline(self, profile: str, receipts: Sequence[Receipt]) -> str:
        """The parent run. The last receipt is the report's, whose figures and files the parent shows."""
        *earlier, last = receipts
        own = {receipt.stage: self._active(receipt.mlflow_run) for receipt in receipts}
        fresh = [one for one in receipts if (its := own[one.stage]) and PARENT not in its.data.tags]
        started = min(map(_milliseconds, fresh))
        parent: str = self.client.create_run(self.experiment, started, _commit_tag(last), _name(profile)).info.run_id
        params = {key: value for receipt in receipts for key, value in receipt.params.items()}
        totals = {"seconds": sum(receipt.seconds for receipt in fresh), "stages_run": len(fresh)}
        self._log_values(parent, {"profile": profile, **params}, last.outcome.metrics | totals, started)
        outputs = _outputs(last)
        report = (output for output in outputs if output.path.is_relative_to(REPORTS))
        shown = store(self.client, parent, report, self._held(last), flat=True)
        self._fill(last.mlflow_run, last, outputs, {output.sha256: output.uri for output in shown})
        for receipt in receipts:
            run = receipt.mlflow_run if receipt in fresh else self._log_skipped(receipt, own[receipt.stage])
            # dvc.lock gets the last stage only once that has ended.
            hashes = _dependency_hashes(earlier) if receipt is last else _locked(receipt.stage, "deps", "outs")
            self._tag(run, {PARENT: parent, **hashes})
        self.client.set_terminated(parent)
        return parent

    def _log_skipped(self, receipt: Receipt, first: Run | None) -> str:
        """There is no first run here for outputs that came by `dvc pull`."""
        tags = {"skipped": "true", **({"first_logged_in": receipt.mlflow_run} if first else {})}
        run: str = self.client.create_run(self.experiment, _milliseconds(receipt), tags, receipt.stage).info.run_id
        listing = listed_in(self.client, receipt.mlflow_run) if first else []
        held = self._still_held(listing) if listing else self._held(receipt)
        self._fill(run, receipt, listing or _outputs(receipt), held)
        self.client.set_terminated(run, end_time=_milliseconds(receipt) + round(1000 * receipt.seconds))
        return run

    def _fill(self, run: str, receipt: Receipt, outputs: Sequence[Output], held: Mapping[str, str]) -> None:
        outcome, started = receipt.outcome, _milliseconds(receipt)
        note = "\n\n".join([outcome.summary, *outcome.notes])
        self._tag(run, {NOTE: note, "prefect.flow_run": receipt.flow_run, "code": receipt.code, **_commit_tag(receipt)})
        self._log_values(run, receipt.params, {**outcome.metrics, "seconds": receipt.seconds}, started)
        for name, curve in outcome.curves.items():
            self.client.log_batch(run, [Metric(name, value, started, step) for step, value in curve.items()])
        hashes = {output.path: output.sha256 for output in outputs}
        contents = {model: digest(*(hashes[file] for file in files_at(model.path))) for model in outcome.models}
        new = {model: content for model, content in contents.items() if not self._is_registered(model, content)}
        store(self.client, run, outputs, held, {file for model in new for file in files_at(model.path)})
        for model, content in new.items():
            self._register(run, model, {"content": content, "stage": receipt.stage, "code": receipt.code})
        self.client.set_terminated(run)

    def _held(self, receipt: Receipt) -> dict[str, str]:
        """What the stage's earlier runs list, and the runs of the stages before it, whose files it may pass on."""
        query = f"run_name = '{receipt.stage}' and status = 'FINISHED' and tags.skipped = "
        search = partial(self.client.search_runs, [self.experiment], max_results=REMEMBERED)
        runs = [*search(f"{query}'false'"), *search(f"{query}'true'", max_results=1)]
        before = [one.mlflow_run for one in receipts_before(receipt.stage, missing_ok=True)]
        listings = (listed_in(self.client, run) for run in [*before, *(run.info.run_id for run in runs)])
        return self._still_held(output for listing in listings for output in listing)

    def _still_held(self, outputs: Iterable[Output]) -> dict[str, str]:
        is_active = cache(self._active)
        return {output.sha256: output.uri for output in outputs if is_active(output.holder)}

    def _active(self, run: str) -> Run | None:
        with suppress(MlflowException):
            found = self.client.get_run(run)
            return found if found.info.lifecycle_stage == "active" else None
        return None

    def _is_registered(self, model: Registered, content: str) -> bool:
        query = f"name = '{EXPERIMENT}-{model.name}' and tag.content = '{content}'"
        return any(self._active(version.run_id or "") for version in self.client.search_model_versions(query))

    def _register(self, run: str, model: Registered, tags: dict[str, str]) -> None:
        """A new version, whose source is the run's copy of the weights."""
        name = f"{EXPERIMENT}-{model.name}"
        if not self.client.search_registered_models(f"name = '{name}'"):
            self.client.create_registered_model(name)
        source = f"{self.client.get_run(run).info.artifact_uri}/{model.path.as_posix()}"
        self.client.create_model_version(name, source, run, {"data_digest": model.data_digest, **tags})

    def _log_values(self, run: str, params: Mapping[str, object], metrics: Mapping[str, float], at: int) -> None:
        self.client.log_batch(
            run,
            [Metric(key, value, at, 0) for key, value in metrics.items()],
            [Param(key, str(value)) for key, value in params.items()],
        )

    def _tag(self, run: str, tags: Mapping[str, str]) -> None:
        self.client.log_batch(run, tags=[RunTag(key, value) for key, value in tags.items()])


def _outputs(receipt: Receipt) -> list[Output]:
    return [*outputs_of(receipt.stage), *map(Output.of, files_at(FINGERPRINTS / f"{receipt.stage}.json"))]


def _name(profile: str) -> str:
    """It begins with what sets the run apart, since MLflow's table shows little more."""
    changes = [one for one in current_overrides() if not one.startswith("profile=")]
    return ", ".join(filter(None, [os.environ.get("DVC_EXP_NAME"), *changes, profile]))[:NAME_LETTERS]


def _locked(stage: str, *kinds: str) -> dict[str, str]:
    """Nothing for a stage that was run by itself."""
    entry = _lock().get(stage, {})
    return {f"dvc.{kind}.{file['path']}": file["md5"] for kind in kinds for file in entry.get(kind, [])}


@cache
def _lock() -> dict[str, Any]:
    return read_yaml(LOCK)["stages"] if LOCK.exists() else {}


def _dependency_hashes(receipts: Sequence[Receipt]) -> dict[str, str]:
    outputs = (pair for receipt in receipts for pair in _locked(receipt.stage, "outs").items())
    return {tag.replace("dvc.outs.", "dvc.deps."): md5 for tag, md5 in outputs}


def _commit_tag(receipt: Receipt) -> dict[str, str]:
    return {"mlflow.source.git.commit": receipt.commit} if receipt.commit else {}


def _milliseconds(receipt: Receipt) -> int:
    return round(1000 * receipt.started.timestamp())
