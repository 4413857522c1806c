"""Episodes in the format of R2R-CE, whose frame is Habitat's and so Homebody's."""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Annotated

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator
from scipy.spatial.transform import Rotation

from homebody.awareness.lines import line_writer, unpacked
from homebody.awareness.phrases import phrasebook
from homebody.awareness.routes import EYE_M, Route
from homebody.awareness.traces import level_poses, yaw_of
from homebody.errors import InputError
from homebody.hub.records import FORMAT
from homebody.metrics.navigation import RADIUS_M
from homebody.storage import check_format
from homebody.transforms import Y, rigid

MAX_BYTES = 256 * 2**20
SPECIAL_WORDS = ("<pad>", "<unk>", "<s>", "</s>")
_WORD = re.compile(r"[a-z-]+|\.")

Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]
Position = tuple[Coordinate, Coordinate, Coordinate]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True)


class Goal(_Part):
    position: Position
    radius: float | None = RADIUS_M


class Wording(_Part):
    instruction_text: str
    instruction_tokens: tuple[int, ...] = ()


class NavigationEpisode(_Part):
    episode_id: int | str
    trajectory_id: int | str
    scene_id: str
    start_position: Position
    """On the floor."""
    start_rotation: tuple[Coordinate, Coordinate, Coordinate, Coordinate]
    """A quaternion, x y z w, of an agent that faces its own -Z."""
    info: dict[str, object] = {}
    goals: Annotated[tuple[Goal, ...], Field(min_length=1)]
    instruction: Wording
    reference_path: tuple[Position, ...] = ()

    @field_validator("start_rotation")
    @classmethod
    def _is_a_rotation(cls, quaternion: tuple[float, ...]) -> tuple[float, ...]:
        if not np.isclose(np.linalg.norm(quaternion), 1, atol=0.01):
            raise ValueError("not a unit quaternion")
        return quaternion

    @property
    def scan(self) -> str:
        return PurePosixPath(self.scene_id).stem

    @property
    def yaw(self) -> float:
        return float(yaw_of(rigid(Rotation.from_quat(self.start_rotation).as_matrix(), np.zeros(3))))


def episodes_file(folder: Path, part: str) -> Path:
    return folder / "r2r-ce" / f"{part}.json.gz"


def read_episodes(path: Path) -> list[NavigationEpisode]:
    with unpacked(path) as file:
        if len(content := file.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise InputError(path, f"unpacks to more than {MAX_BYTES // 2**20} MiB", "Split it into smaller files.")
    try:
        whole = json.loads(content)
    except (ValueError, RecursionError) as error:
        place = f" (line {error.lineno}, column {error.colno})" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(path, f"not valid JSON{place}", "Give an R2R-CE file, such as val_seen.json.gz.") from error
    if not (isinstance(whole, dict) and isinstance(whole.get("episodes"), list) and whole["episodes"]):
        raise InputError(path, "has no episodes", "Give an R2R-CE file, such as val_seen.json.gz.")
    check_format(path, whole.get("format", FORMAT), FORMAT)
    episodes = []
    for number, written in enumerate(whole["episodes"], 1):
        try:
            episodes.append(NavigationEpisode.model_validate(written))
        except ValidationError as error:
            fault = error.errors()[0]
            cause = f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
            raise InputError(f"{path}, episode {number}", cause, "See docs/navigation.md.") from error
    return episodes


def episode_of(route: Route, number: int, text: str, scene_id: str) -> NavigationEpisode:
    path = (route.trace.eyes[[0, *route.ends]] - EYE_M * Y).tolist()
    return NavigationEpisode(
        episode_id=number,
        trajectory_id=number,
        scene_id=scene_id,
        start_position=path[0],
        start_rotation=Rotation.from_matrix(level_poses(np.zeros(3), route.trace.yaws[0])[:3, :3]).as_quat().tolist(),
        info={"geodesic_distance": route.geodesic_m},
        goals=(Goal(position=path[-1]),),
        instruction=Wording(
            instruction_text=text, instruction_tokens=tuple(_numbered()[word] for word in _WORD.findall(text.lower()))
        ),
        reference_path=path,
    )


def write_episodes(path: Path, episodes: Sequence[NavigationEpisode]) -> None:
    words = list(_numbered())
    vocabulary = {"word_list": words, "itos": words, "word2idx_dict": _numbered(), "stoi": _numbered()}
    counts = {"num_vocab": len(words), "UNK_INDEX": 1, "PAD_INDEX": 0}
    with line_writer(path) as write:
        write({"format": FORMAT, "generated": True, "episodes": episodes, "instruction_vocab": vocabulary | counts})


@cache
def _numbered() -> dict[str, int]:
    """Every word of the English phrases, so that all parts have one vocabulary."""
    words = sorted(set(_WORD.findall(phrasebook("en").model_dump_json().lower())))
    return {word: number for number, word in enumerate([*SPECIAL_WORDS, *words])}
