"""BABEL's labels for AMASS: what is done in each sequence, and when."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from pydantic import BaseModel, FiniteFloat, TypeAdapter, ValidationError

from homebody.errors import InputError
from homebody.motion.capture.labels import action_of, normalised
from homebody.motion.capture.text import GET_IT_AGAIN, MAX_TEXT_BYTES, at_line, sequence_name, unpacked
from homebody.storage import decoded

BETWEEN_ACTIONS = "transition"


class _Label(BaseModel):
    raw_label: str | None = None
    proc_label: str | None = None
    act_cat: list[str] | None = None
    start_t: FiniteFloat | None = None
    end_t: FiniteFloat | None = None


class _Annotation(BaseModel):
    labels: list[_Label]


class _Sequence(BaseModel):
    feat_p: str
    seq_ann: _Annotation | None = None
    frame_ann: _Annotation | None = None
    # The `extra` files hold several people's annotations of a sequence.
    seq_anns: list[_Annotation] | None = None
    frame_anns: list[_Annotation] | None = None


@dataclass(frozen=True)
class Segment:
    description: str
    action: str
    seconds: tuple[float, float] | None
    """None for the whole sequence."""


class Babel:
    def __init__(self) -> None:
        self._by_stem: dict[str, dict[tuple[str, ...], list[Segment]]] = {}

    def __bool__(self) -> bool:
        return bool(self._by_stem)

    def add(self, path: Path) -> None:
        """Read one of its files, such as train.json. A sequence keeps its first timed labels."""
        try:
            content = json.loads(decoded(unpacked(path, MAX_TEXT_BYTES), path))
            sequences = TypeAdapter(dict[str, _Sequence]).validate_python(content)
        except json.JSONDecodeError as error:
            raise InputError(at_line(path, error.lineno), f"not valid JSON ({error.msg})", GET_IT_AGAIN) from error
        except ValidationError as error:
            first = error.errors()[0]
            where = ", ".join([str(path), *map(str, first["loc"])])
            raise InputError(
                where, f"not BABEL's labels ({first['msg']})", "Use its train.json or the like."
            ) from error
        except (RecursionError, ValueError) as error:
            raise InputError(path, f"not valid JSON ({error})", GET_IT_AGAIN) from error
        for sequence in sequences.values():
            stem, *folders = _key(PurePosixPath(sequence.feat_p).parts or ("",))
            known = self._by_stem.setdefault(stem, {})
            if not any(one.seconds for one in known.get(tuple(folders), [])):
                known[tuple(folders)] = _segments(sequence)

    def segments(self, path: Path) -> list[Segment]:
        """Those of the sequence with this file's name and, if several have it, its actor's and dataset's folders."""
        stem, *folders = _key(path.absolute().parts)
        known = self._by_stem.get(stem, {})
        for depth in (2, 1):
            if len(alike := [key for key in known if list(key[:depth]) == folders[:depth]]) == 1:
                return known[alike[0]]
        # A file left in its actor's folder is not some other actor's take of the same name.
        moved = not any(list(key[:1]) == folders[:1] for keys in self._by_stem.values() for key in keys)
        return next(iter(known.values())) if moved and len(known) == 1 else []


def _key(parts: tuple[str, ...]) -> list[str]:
    """From the file outwards. BABEL names the SMPL-H release, and the SMPL-X one spells the same names otherwise."""
    stem = sequence_name(Path(parts[-1]))
    return [re.sub(r"[\W_]", "", part).lower() for part in (stem, *parts[-2:-4:-1])]


def _segments(sequence: _Sequence) -> list[Segment]:
    def labels(one: _Annotation | None, several: list[_Annotation] | None) -> Iterable[_Label]:
        return one.labels if one else several[0].labels if several else []

    def segment(label: _Label, seconds: tuple[float, float] | None) -> Segment:
        text, kinds = label.proc_label or label.raw_label or "", label.act_cat or [""]
        return Segment(text, action_of(text) or action_of(", ".join(kinds)) or normalised(kinds[0]), seconds)

    whole = [segment(label, None) for label in labels(sequence.seq_ann, sequence.seq_anns)]
    timed = [
        segment(label, (label.start_t, label.end_t))
        for label in labels(sequence.frame_ann, sequence.frame_anns)
        if label.start_t is not None and label.end_t is not None and label.act_cat != [BETWEEN_ACTIONS]
    ]
    return whole + sorted(timed, key=lambda one: one.seconds or ())
