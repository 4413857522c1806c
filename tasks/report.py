from contextlib import closing

from homebody.body.model import load_body
from homebody.execution.files import read_episode
from homebody.hub.homes import StoredHome
from homebody.replay.observations import write_observations
from homebody.replay.storyboard import write_storyboard
from homebody.replay.video import write_video
from homebody.simulator.backends import load_simulator
from tasks.caching import Hashed, cached, cached_as, outbox


@cached_as("film {episode.path.name}")
def film(episode: Hashed, home: StoredHome) -> Hashed:
    video, performed = outbox() / "video.mp4", read_episode(episode.path)
    write_video(performed, home.load(), load_body(betas=performed.betas), video)
    return Hashed.of(video)


@cached_as("storyboard of {episode.path.name}")
def draw(episode: Hashed, home: StoredHome) -> Hashed:
    storyboard, performed = outbox() / "storyboard.png", read_episode(episode.path)
    write_storyboard(performed, home.load(), load_body(betas=performed.betas), storyboard)
    return Hashed.of(storyboard)


@cached
def observe(episode: Hashed, home: StoredHome, simulator: str) -> Hashed:
    sheet, performed = outbox() / "observations.png", read_episode(episode.path)
    with closing(load_simulator(simulator)) as backend:
        write_observations(performed, home.load(), load_body(betas=performed.betas), sheet, backend)
    return Hashed.of(sheet)
