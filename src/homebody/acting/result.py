"""What `act` returns: an episode, an account of it, and its files."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from pydantic import JsonValue

from homebody.acting.clips import credit_lines
from homebody.body.model import Body
from homebody.execution.episode import DIFFUSION, SKILL, Episode, StepRecord
from homebody.execution.files import EPISODE_FILE, MOTION_FILE, TRACE_FILE, write_episode
from homebody.execution.loop import replayed
from homebody.execution.sight import scene_at
from homebody.homes.home import Home
from homebody.motion.clip import FPS
from homebody.replay.scene import write_scene
from homebody.replay.storyboard import write_storyboard
from homebody.replay.video import write_video
from homebody.storage import write_text
from homebody.world.state import World

logger = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    episode: Episode
    start: World
    body: Body
    trace: Sequence[Mapping[str, JsonValue]] = ()

    @property
    def success(self) -> bool:
        return self.episode.success

    @property
    def home(self) -> Home:
        return self.start.home

    @property
    def world(self) -> World:
        """As the episode left it, to be judged by any end state."""
        return replayed(self.episode, self.start)

    def save(self, folder: str | PathLike[str], *, video: bool = True) -> list[Path]:
        """Write the files of `homebody act`, and return their paths."""
        episode, home, body, folder = self.episode, self.home, self.body, Path(folder)
        trace, scene, storyboard, film = (
            folder / name for name in (TRACE_FILE, "scene.glb", "storyboard.png", "video.mp4")
        )
        write_episode(episode, folder)
        write_text(trace, "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in self.trace))
        write_scene(home, scene, scene_at(episode.clip, 0))
        write_storyboard(episode, home, body, storyboard)
        if video:
            logger.info("Rendering %d frames", len(episode.clip))
            write_video(episode, home, body, film)
        elif film.exists():
            logger.warning("%s is from an earlier run, and does not show this episode", film)
        return [folder / EPISODE_FILE, folder / MOTION_FILE, trace, scene, storyboard, *[film] * video]

    def __repr__(self) -> str:
        """The steps and the events, a line each, and how it ended."""
        episode = self.episode
        extent = f"{len(episode.clip) / FPS:.0f} s of motion, {episode.path_m:.1f} m walked"
        ending = f"{'Done' if episode.success else 'Not done'}: {episode.reason.rstrip('.')} ({extent})."
        return "\n".join([*_lines(episode), *credit_lines(episode), ending])


def _lines(episode: Episode) -> Iterator[str]:
    width = max((len(step.text) for step in episode.steps), default=0)
    for count in range(len(episode.steps) + 1):
        if count:
            step = episode.steps[count - 1]
            yield f"{count:3}. {step.text:{width}}  {_notes(step)}".rstrip()
        for one in (one for one in episode.events if one.after_steps == count):
            until = "" if one.until_s is None else f" to {one.until_s:.0f} s"
            yield f"     [{one.from_s:.0f} s{until}] {one.text}"


def _notes(step: StepRecord) -> str:
    contact = "" if step.contact_m is None else f"contact {100 * step.contact_m:.1f} cm"
    notes = [
        contact if step.success else f"{'stopped' if step.halted else 'FAILED'}: {step.reason}",
        {SKILL: "", DIFFUSION: "by diffusion"}.get(step.motion, f"clip {step.motion}"),
        f"by its skill, the source being rejected ({step.rejected})" if step.rejected else "",
    ]
    return ", ".join(filter(None, notes))
