"""One capture file of any kind, as labelled takes on the body."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from homebody.arrays import Point, Points
from homebody.body.model import Body
from homebody.errors import InputError
from homebody.motion.capture.acclaim import find_skeleton, read_amc
from homebody.motion.capture.adjusting import pose
from homebody.motion.capture.archives import Archive
from homebody.motion.capture.babel import Babel, Segment
from homebody.motion.capture.bvh import read_bvh
from homebody.motion.capture.clearance import arms_clear
from homebody.motion.capture.grounding import grounded
from homebody.motion.capture.labels import Labels, Listing, as_listed, from_name, objects_of, read_listing
from homebody.motion.capture.recording import checked_rate
from homebody.motion.capture.retargeting import retarget, understand
from homebody.motion.capture.smpl import on_body, read_fitted, why_no_motion
from homebody.motion.capture.text import at_line, split_name
from homebody.motion.clip import FPS, Clip
from homebody.motion.library import Take, foot_contacts
from homebody.transforms import Z

KINDS = ("bvh", "amc", "npz")
USUAL_AMC_FPS = 120.0
SHORTEST_SEGMENT_FRAMES = 6
JOLT_M = 0.3


@dataclass(frozen=True, eq=False)
class Options:
    """What the user knows better than the files."""

    skeleton: Path | None = None
    fps: float | None = None
    up: Point | None = None
    hand_model: Path | None = None
    action: str | None = None
    source: str | None = None
    licence: str | None = None


@dataclass
class Reading:
    takes: list[Take] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was assumed, or why there are no takes."""


@dataclass
class Reader:
    body: Body
    options: Options = field(default_factory=Options)
    skeletons: Sequence[Path] = ()
    babel: Babel = field(default_factory=Babel)
    _listings: dict[Path, Listing] = field(default_factory=dict)

    def __call__(self, path: Path) -> Reading:
        stem, kind = split_name(path)
        if kind not in KINDS:
            remedy = "Homebody reads .bvh, .amc with its .asf, and AMASS's and GRAB's .npz, plain or gzipped."
            raise InputError(at_line(path, 1), "not a known kind of capture file", remedy)
        reading, segments = Reading(), list[Segment]()
        if kind == "npz":
            archive = Archive(path)
            if why := why_no_motion(archive):
                return Reading(notes=[why])
            fitted = read_fitted(archive, self.options.hand_model)
            labels = self._listed(fitted.labels, path)
            fps = self._rate(path, labels, fitted.fps, len(fitted.poses))
            clip = on_body(fitted, fps, Z if self.options.up is None else self.options.up, self.body)
            segments = self.babel.segments(path)
            if self.babel and not segments:
                reading.notes.append("BABEL has no labels for it")
        else:
            clip, labels = self._rigged(path, reading.notes)
        whole = self._take(stem, grounded(arms_clear(clip, self.body), self.body), labels)
        reading.notes += _jolts(pose(self.body, whole.clip).joints)
        reading.takes = _as_annotated(whole, segments)
        if self.options.action is not None:
            reading.takes[0] = replace(reading.takes[0], action=self.options.action)
        return reading

    def _rigged(self, path: Path, notes: list[str]) -> tuple[Clip, Labels]:
        stem, kind = split_name(path)
        if kind == "bvh":
            recording = read_bvh(path)
        else:
            skeleton = self.options.skeleton or find_skeleton(path, self.skeletons)
            recording = read_amc(path, skeleton)
            if not (self.options.skeleton or stem.casefold().startswith(split_name(skeleton)[0].casefold())):
                notes.append(f"read on {skeleton.name}, the only skeleton at hand")
        labels, stated = self._listed(from_name(path, recording.names), path), recording.fps
        if kind == "amc" and labels.fps is None and self.options.fps is None:
            stated = USUAL_AMC_FPS
            notes.append(f"AMC states no rate: read at {stated:g} frames a second (see --fps)")
        fps = self._rate(path, labels, stated, len(recording))
        if self.options.fps is None and stated and abs(fps / stated - 1) > 0.01:
            notes.append(f"read at the {fps:g} frames a second listed for it, not the {stated:.0f} in its header")
        try:
            return retarget(understand(recording, fps, path, self.options.up), self.body), labels
        except ValueError as error:  # scipy's, on axes made from joints that coincide
            cause = "its skeleton collapses: joints that should be apart coincide"
            raise InputError(path, cause, "Check its offsets and position channels.") from error

    def _listed(self, labels: Labels, path: Path) -> Labels:
        if path.parent not in self._listings:
            self._listings[path.parent] = read_listing(path.parent)
        return as_listed(labels, path, self._listings[path.parent])

    def _rate(self, path: Path, labels: Labels, stated: float | None, frames: int) -> float:
        for fps in (self.options.fps, labels.fps, stated):
            if fps is not None:
                return checked_rate(path, fps, frames)
        raise InputError(path, "it states no frame rate", "Give the rate with --fps.")

    def _take(self, name: str, clip: Clip, labels: Labels) -> Take:
        return Take(
            name=name,
            action=labels.action,
            actor=labels.actor,
            source=self.options.source or labels.source,
            licence=self.options.licence or labels.licence,
            synthetic=False,
            clip=clip,
            contacts=foot_contacts(pose(self.body, clip).joints),
            objects=labels.objects,
            description=labels.description,
        )


def _jolts(joints: Points) -> list[str]:
    """A glitch in the middle of a capture is left as it is, and pointed out."""
    swerves = np.linalg.norm(np.diff(joints, 2, axis=0), axis=-1).max(axis=1, initial=0)
    if swerves.max(initial=0) < JOLT_M:
        return []
    return [f"a joint jolts by {swerves.max():.2f} m at {(swerves.argmax() + 1) / FPS:.1f} s"]


def _as_annotated(whole: Take, segments: list[Segment]) -> list[Take]:
    """The whole take under BABEL's label, then a take for each timed segment. These may overlap."""
    if not segments:
        return [whole]
    whole = replace(whole, source=f"{whole.source}; labels by BABEL")
    takes = [whole]
    if overall := [one for one in segments if one.seconds is None]:
        action = overall[0].action if len({one.action for one in overall}) == 1 else ""
        takes = [replace(whole, action=action, description="; ".join(one.description for one in overall))]
    for one in segments:
        frames = slice(*(max(round(time * FPS), 0) for time in one.seconds or (0, 0)))
        if len(cut := whole.clip.cut(frames)) >= SHORTEST_SEGMENT_FRAMES:
            named = replace(whole, name=f"{whole.name}_{len(takes):02}", action=one.action, description=one.description)
            takes.append(replace(named, clip=cut, contacts=whole.contacts[frames], objects=objects_of(one.description)))
    return takes
