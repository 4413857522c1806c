"""What dvc.yaml says of each stage. Nothing else states the graph."""

from pathlib import Path

from homebody.cli.run import FINGERPRINTS
from homebody.storage import read_yaml


def declared_params() -> dict[str, list[str]]:
    """The stages that are flows, in order, each with the dotted names of its parameters."""
    stages = read_yaml(Path("dvc.yaml"))["stages"]
    return {name: stage.get("params", []) for name, stage in stages.items() if name != FINGERPRINTS}


def declared_outputs(stage: str) -> list[Path]:
    """Its files and folders, but for those that dvc.yaml gives options of their own."""
    declared = read_yaml(Path("dvc.yaml"))["stages"][stage]
    return [Path(output) for output in (*declared["outs"], *declared.get("metrics", [])) if isinstance(output, str)]
