"""Which captioned motions a run has. `train_evaluators` and `downstream` must choose alike."""

from flows import paths
from homebody.hub.motions import Shelf
from homebody.hub.records import read_record
from homebody.language.models import identify
from homebody.training.settings import EncoderSettings
from tasks.caching import Hashed
from tasks.captions import Gathered, gather_humanml3d, gather_takes


def captioned_motions(encoder: EncoderSettings, seed: int) -> Gathered:
    """HumanML3D if it is named, else the capture if there is enough, else the synthetic takes."""
    embedder = identify(encoder.embedder)
    if encoder.humanml3d:
        return gather_humanml3d(Hashed.tree(encoder.humanml3d.expanduser(), encoder.files()), embedder)
    shelf = read_record(paths.MOTIONS, Shelf)
    captured = Hashed.of(paths.CAPTURED) if shelf.captured.takes else None
    return gather_takes(captured, Hashed.of(paths.SYNTHETIC) if shelf.synthetic.takes else None, embedder, seed)
