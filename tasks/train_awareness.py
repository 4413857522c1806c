from functools import cache
from pathlib import Path

from homebody.awareness.features import features_of
from homebody.awareness.questions import Question
from homebody.awareness.settings import GenerativeSettings, MatcherSettings
from homebody.language.checkpoints import ModelId, find_checkpoint
from homebody.language.image_text import ImageTextEncoder
from homebody.training.cards import Card, Taught, write_card
from homebody.training.matcher import NAME, train_matcher
from tasks.caching import Hashed, cached, cached_as, checkpoint_file, outbox


@cache
def _encoder(identity: ModelId, pixels: int) -> ImageTextEncoder:
    return ImageTextEncoder(identity.name, pixels)


@cached_as("embed from {questions[0].id} on")
def embed(questions: list[Question], encoder: ModelId, pixels: int) -> int:
    """It fills the cache of vectors, so that the workers share what `fit_head` would do alone."""
    return len([features_of(question, _encoder(encoder, pixels)) for question in questions])


@cached
def fit_head(taught: Hashed, held: Hashed, encoder: ModelId, matcher: MatcherSettings, seed: int, file: str) -> Path:
    """`taught` and `held` are files in their folders."""
    frozen, folder = _encoder(encoder, matcher.pixels), outbox()
    trained = train_matcher(taught.path.parent, held.path.parent, frozen, matcher.training, seed, checkpoint_file())
    trained.model.save(folder / file)
    write_card(
        Card(models=(Taught(name=NAME, file=file, data_digest=trained.data_digest, curve=trained.curve),)), folder
    )
    return folder


@cached
def fit_lora(taught: Hashed, held: Hashed, base: ModelId, settings: GenerativeSettings, seed: int, name: str) -> Path:
    from homebody.training.vision import tune_vision  # It brings peft with it.

    folders, checkpoint, folder = (taught.path.parent, held.path.parent), find_checkpoint(base.name), outbox()
    model = tune_vision(*folders, checkpoint, settings.lora, settings.training, seed, folder / name, checkpoint_file())
    write_card(Card(models=(model,)), folder)
    return folder
