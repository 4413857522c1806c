"""A stage's outputs in MLflow. Each run lists them all in `outputs.json`, and stores those that no other run holds."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mlflow import MlflowClient
from mlflow.exceptions import MlflowException

from flows.graph import declared_outputs
from homebody.cli.workspace import STATE
from homebody.errors import InputError
from homebody.hub.linking import link
from homebody.hub.records import Record, each_record, file_digest, write_record

LISTING = "outputs.json"
# A small file near the top of its folder is stored in every run, so that it is at hand in MLflow's pages.
REPEATED_BYTES, REPEATED_DEPTH = 2**16, 3


class Output(Record):
    path: Path
    size: int
    sha256: str
    uri: str = ""
    """Of the copy that MLflow holds, as `runs:/RUN/PATH`."""

    @classmethod
    def of(cls, path: Path) -> "Output":
        return cls(path=path, size=path.stat().st_size, sha256=file_digest(path))

    @property
    def holder(self) -> str:
        return self.uri.split("/")[1]

    @property
    def is_repeated(self) -> bool:
        return self.size <= REPEATED_BYTES and len(self.path.parts) <= REPEATED_DEPTH


def outputs_of(stage: str) -> list[Output]:
    return [Output.of(file) for output in declared_outputs(stage) for file in files_at(output)]


def files_at(path: Path) -> Iterator[Path]:
    return filter(Path.is_file, [path, *sorted(path.rglob("*"))])


def store(
    client: MlflowClient,
    run: str,
    outputs: Iterable[Output],
    held: Mapping[str, str],
    whole: Collection[Path] = (),
    flat: bool = False,
) -> list[Output]:
    """`held` gives the URIs of contents by their hashes. The files in `whole` are stored in this run regardless.

    `flat` leaves out their folders, since MLflow's page for comparing runs looks into none.
    """
    listing, known = [], dict(held)
    with TemporaryDirectory(dir=STATE) as folder:
        for output in outputs:
            uri = known.get(output.sha256)
            if not uri or output.is_repeated or output.path in whole:
                place = output.path.name if flat else output.path.as_posix()
                (copy := Path(folder, place)).parent.mkdir(parents=True, exist_ok=True)
                link(output.path, copy)
                uri = known[output.sha256] = f"runs:/{run}/{place}"
            listing.append(output.model_copy(update={"uri": uri}))
        write_record(Path(folder, LISTING), listing)
        client.log_artifacts(run, folder)
    return listing


def listed_in(client: MlflowClient, run: str) -> list[Output]:
    """Nothing, if the run has no listing that can be read: its files are then stored again."""
    with TemporaryDirectory() as folder, suppress(MlflowException, OSError, InputError):
        return list(each_record(Path(client.download_artifacts(run, LISTING, folder)), Output))
    return []
