"""The groups of params.yaml, which holds their values and explains each."""

import glob
import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from homebody.errors import InputError

Share = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Positive = Annotated[int, Field(ge=1, le=1_000_000)]
Name = Annotated[str, Field(min_length=1)]

ACTIVITY_PROGRAMS = Path("activities/activityprograms/programs.jsonl")
SKELETONS = "*.[aA][sS][fF]*"
FEWEST_ACTORS = 3
"""One each to train on, to validate on and to test on."""


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def files(self) -> list[Path]:
        """The files from outside the pipeline that these settings name."""
        return []


class SeedSettings(Settings):
    public_data: Path | None
    limit: Count | None
    own: tuple[Path, ...] = ()

    def programs(self) -> Path | None:
        if self.public_data is None:
            return None
        if not (programs := self.public_data.expanduser() / ACTIVITY_PROGRAMS).is_file():
            raise InputError(programs, "no such file", "Set seeds.public_data to the folder that holds it.")
        return programs

    def sources(self) -> dict[Path, list[Path]]:
        """Each file or folder of the user's plans, with the files that it stands for."""
        named = [path.expanduser() for path in self.own]
        return {path: sorted(filter(Path.is_file, path.rglob("[!.]*"))) if path.is_dir() else [path] for path in named}

    def files(self) -> list[Path]:
        return [*filter(None, [self.programs()]), *(file for files in self.sources().values() for file in files)]


class HomeSettings(Settings):
    generated: Count
    sweethome: bool
    own: tuple[Path, ...]

    def files(self) -> list[Path]:
        return [file for files in self.sources().values() for file in files]

    def sources(self) -> dict[Path, list[Path]]:
        """Each home of the user's, with the files beside it that share its name: corrections, materials, labels."""
        homes = [home for path in self.own for home in _named_by(path.expanduser())]
        beside = {folder: _by_stem(folder) for folder in {home.parent for home in homes}}
        return {home: [home, *sorted({*beside[home.parent][_stem(home)]} - {home})] for home in homes}


def _named_by(path: Path) -> list[Path]:
    """The file, or those that a pattern with a * matches."""
    if "*" not in str(path) or path.exists():
        return [path]
    pattern = "*".join(map(glob.escape, str(path.relative_to(path.anchor)).split("*")))
    if "**" not in pattern and (found := sorted(Path(path.anchor).glob(pattern))):
        return found
    raise InputError(path, "no file matches it", "Correct homes.own. Each * stands for part of one name.")


def _by_stem(folder: Path) -> defaultdict[str, list[Path]]:
    files = defaultdict(list)
    for file in filter(Path.is_file, folder.glob("*.*")):
        files[_stem(file)].append(file)
    return files


def _stem(file: Path) -> str:
    return file.name.partition(".")[0].partition("_vh_clean")[0]  # ScanNet's files differ from there on


class MotionSettings(Settings):
    public_data: Path | None
    own: tuple[Path, ...]
    synthetic_actors: Count
    synthetic_s: Annotated[float, Field(ge=5, le=3600)]

    @field_validator("synthetic_actors")
    @classmethod
    def _enough_to_hold_out(cls, actors: int) -> int:
        if 0 < actors < FEWEST_ACTORS:
            raise ValueError(f"it should be 0, or {FEWEST_ACTORS} or more")
        return actors

    def sources(self) -> list[Path]:
        """The files and folders that are named."""
        named = {path.expanduser(): "Correct motions.own." for path in self.own}
        if self.public_data is not None:
            named[self.public_data.expanduser() / "mocap"] = "Set motions.public_data to the folder that holds it."
        for path, remedy in named.items():
            if not path.exists():
                raise InputError(path, "no such file or folder", remedy)
        return list(named)

    def files(self) -> list[Path]:
        found = (sorted(source.rglob("[!.]*")) if source.is_dir() else [source] for source in self.sources())
        return with_sidecars([file for files in found for file in files])


def with_sidecars(captures: Sequence[Path]) -> list[Path]:
    """Those of the files that can be read, and the lists of clips and the skeletons that an import may consult."""
    files = list(captures)
    for folder in dict.fromkeys(file.parent for file in captures):
        files += [folder / "clips.csv", *sorted([*folder.glob(SKELETONS), *(folder / "..").glob(SKELETONS)])]
    return [file for file in dict.fromkeys(files) if file.is_file() and os.access(file, os.R_OK)]


class TrainSettings(Settings):
    steps: Annotated[int, Field(ge=1, le=100_000_000)]
    batch: Positive
    learning_rate: Annotated[float, Field(gt=0)]
    weight_decay: Annotated[float, Field(ge=0)]
    validate_every: Positive
    patience: Positive
    device: Annotated[str, Field(pattern=r"^(auto|cpu|cuda(:(0|[1-9][0-9]?))?)$")]


class LoraSettings(Settings):
    rank: Annotated[int, Field(ge=1, le=1024)]
    layers: Positive | None


class BlenderSettings(Settings):
    width: Annotated[int, Field(ge=32, le=2048, multiple_of=32)]
    layers: Annotated[int, Field(ge=1, le=24)]
    training: TrainSettings


class SplitSettings(Settings):
    validation: Share
    test: Annotated[float, Field(gt=0, lt=1)]
    embedder: Name
    same_meaning: Annotated[float, Field(gt=0, le=1)]
    demonstrations: Count = 200

    @model_validator(mode="after")
    def _leaves_some_to_train_on(self) -> Self:
        if self.validation + self.test >= 1:
            raise ValueError("validation and test must add up to less than 1")
        return self


class AlignSettings(Settings):
    train: Positive
    validation: Count
    test: Positive
    dynamic: Count
    per_goal: Positive
    max_steps: Positive | None
    capture: bool
    motion_model: Path | None = None

    def files(self) -> list[Path]:
        if self.motion_model is None:
            return []
        if not (folder := self.motion_model.expanduser()).is_dir():
            raise InputError(folder, "no such folder", "Set align.motion_model to a copy of data/motion_model/model.")
        return sorted(filter(Path.is_file, folder.iterdir()))


class VerifySettings(Settings):
    by: Literal["machine", "people"] = "machine"
    votes: Positive = 3
    foot_skating: Share
    penetration: Share
    floating: Share
    joint_move_m: Annotated[float, Field(gt=0)]

    @field_validator("votes")
    @classmethod
    def _cannot_tie(cls, votes: int) -> int:
        if votes % 2 == 0:
            raise ValueError("it should be odd, so that there is a majority")
        return votes


class PublishSettings(Settings):
    main_cases: Positive
    dynamic_cases: Count
    wording_cases: Count
    examples: Literal["train", "demonstrations"]


class StudySettings(Settings):
    raters: Positive
    writers: Positive
    answerers: Positive
    questions: Count
    language: Literal["en", "hi", "te"]


class ReportSettings(Settings):
    storyboards: Annotated[int, Field(ge=1, le=100)]
    longest_s: Annotated[float, Field(gt=0)]
    smoke_test: bool
