"""What decides a stage's outputs besides the stages before it: its code, its settings and files from outside.

DVC cannot watch a library that lies outside the workspace, and Prefect's default key sees only a task's own source.
So each stage depends on a fingerprint file, and its tasks' cache keys hold the code's part of it.
"""

import os
from pathlib import Path

from pydantic import JsonValue

import homebody
from flows.cluster import check_cluster
from flows.graph import declared_params
from flows.params import Params
from flows.sources import sources
from homebody.hub.records import Record, file_digest, write_record
from homebody.hub.settings import Settings
from homebody.storage import digest

FOLDER = Path("data/fingerprints")
ROOTS = {"homebody": Path(homebody.__file__).parent, "flows": Path("flows"), "tasks": Path("tasks")}
# Every stage imports the declarations of its settings. The values, which are what matter, are in `params`.
DECLARATIONS = ("homebody/hub/settings.py", "homebody/language/settings.py")


class Fingerprint(Record):
    params: dict[str, JsonValue]
    inputs: dict[str, str]
    code: dict[str, str]

    @property
    def code_digest(self) -> str:
        return digest(*self.code, *self.code.values())


def fingerprint(stage: str, params: Params) -> Fingerprint:
    names = declared_params()[stage]
    groups = [group for group in params.arguments(names).values() if isinstance(group, Settings)]
    code = sources(f"flows.{stage}", ROOTS)
    inputs = {str(file): file_digest(file) for group in groups for file in group.files()}
    # Two variables of the environment name further sources, each for the stages that use its module.
    if "homebody/plans/vocabulary.py" in code and (additions := os.environ.get("HOMEBODY_VOCABULARY")):
        code["HOMEBODY_VOCABULARY"] = Path(additions).expanduser()
    if "homebody/homes/sweethome_source.py" in code:
        inputs["HOMEBODY_SWEETHOME3D"] = os.environ.get("HOMEBODY_SWEETHOME3D", "")
    return Fingerprint(
        params=params.flat(names),
        inputs=inputs,
        code={name: file_digest(file) for name, file in code.items() if name not in DECLARATIONS},
    )


def fingerprints(params: Params) -> dict[str, Fingerprint]:
    """Every stage's. A file, a simulator or a cluster that is missing is refused now, not by its stage."""
    if params.simulator != "builtin":
        from homebody.simulator.backends import load_simulator

        load_simulator(params.simulator)
    if params.ray:
        check_cluster(params.ray)
    return {stage: fingerprint(stage, params) for stage in declared_params()}


def write_fingerprints(params: Params) -> None:
    for stage, found in fingerprints(params).items():
        write_fingerprint(stage, found)


def write_fingerprint(stage: str, found: Fingerprint) -> None:
    write_record(FOLDER / f"{stage}.json", found)
