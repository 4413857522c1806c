"""The one training loop. A model brings its data and its loss as a `Lesson`."""

import logging
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import numpy as np
import torch

from homebody.errors import InputError
from homebody.hub.progress import Progress
from homebody.hub.settings import TrainSettings
from homebody.storage import digest
from homebody.training.checkpoints import Reading, Run

WARM_UP_SHARE, LARGEST_GRADIENT = 0.05, 1.0

Batch = Mapping[str, torch.Tensor]
Model = TypeVar("Model", bound=torch.nn.Module)
log = logging.getLogger("homebody.training")


class Lesson(Protocol):
    name: str
    data_digest: str
    examples: int
    """How many there are to train on."""

    @property
    def validation(self) -> Sequence[Batch]: ...

    def batch(self, rng: np.random.Generator, size: int) -> Batch:
        """Training examples, which depend on nothing but `rng`."""

    def loss(self, model: torch.nn.Module, batch: Batch) -> torch.Tensor: ...


@dataclass(frozen=True)
class Trained(Generic[Model]):
    model: Model
    """On the CPU, with the weights that did best in validation."""
    curve: tuple[Reading, ...]
    best_step: int
    device: str
    data_digest: str


def train(
    build: Callable[[], Model], lesson: Lesson, settings: TrainSettings, seed: int, checkpoint: Path | None = None
) -> Trained[Model]:
    """Train with AdamW. The checkpoint is written at each validation, and a run that finds one goes on from it.

    Every step draws its chance from the seed and its own number, so a resumed run is the same as an unbroken one.
    """
    for part, size in (("training", lesson.examples), ("validation", len(lesson.validation))):
        if not size:
            raise InputError(lesson.name, f"its {part} split is empty", "Give it more data.")
    device = find_device(settings.device)
    with seeded(seed, [device] if device.type == "cuda" else []):
        model = build().to(device)
        run = _new_run(model, lesson, settings, seed)
        if checkpoint and checkpoint.exists():
            run.resume(checkpoint)
            log.info("  %s: going on from step %d", lesson.name, run.curve[-1].step)
        progress = Progress(log)
        while not _finished(run.curve, settings):
            done = run.curve[-1].step if run.curve else 0
            until = min(done + settings.validate_every, settings.steps) if run.curve else 0
            losses = [_step(run, lesson, settings, seed, step, device) for step in range(done, until)]
            validation_loss = _validation_loss(model, lesson, seed, until, device)
            train_loss = float(np.mean(losses)) if losses else None
            run.curve.append(Reading(step=until, train_loss=train_loss, validation_loss=validation_loss))
            if _best(run.curve).step == until:
                run.best = run.weights()
            if checkpoint:
                run.save(checkpoint)
            progress.note("  step %d of %d: validation loss %.4g", until, settings.steps, validation_loss)
    model.load_state_dict(run.best, strict=False)
    return Trained(model.cpu().eval(), tuple(run.curve), _best(run.curve).step, device.type, lesson.data_digest)


@contextmanager
def seeded(seed: int, gpus: Sequence[torch.device] = ()) -> Iterator[None]:
    """A network built in the block is the one that training starts from. Torch's own chance is put back after."""
    with torch.random.fork_rng(gpus):
        torch.manual_seed(seed)
        yield


def find_device(name: str) -> torch.device:
    """`auto` is a GPU if there is one."""
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    device = torch.device(name)
    if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
        raise InputError(f'device "{name}"', f"torch finds {torch.cuda.device_count()} GPUs", "Use auto or cpu.")
    return device


def _new_run(model: torch.nn.Module, lesson: Lesson, settings: TrainSettings, seed: int) -> Run:
    free = [one for one in model.parameters() if one.requires_grad]
    groups = [
        {"params": [one for one in free if one.ndim > 1], "weight_decay": settings.weight_decay},
        {"params": [one for one in free if one.ndim <= 1], "weight_decay": 0.0},
    ]
    shapes = digest(*(f"{name} {tuple(one.shape)} {one.requires_grad}" for name, one in model.named_parameters()))
    identity = {"model": shapes, "data": lesson.data_digest, "seed": seed, **settings.model_dump(exclude={"device"})}
    return Run(model, torch.optim.AdamW(groups, settings.learning_rate, fused=True), identity)


def _best(curve: Sequence[Reading]) -> Reading:
    return min(curve, key=lambda reading: reading.validation_loss)


def _finished(curve: Sequence[Reading], settings: TrainSettings) -> bool:
    return bool(curve) and (curve[-1].step >= settings.steps or _best(curve) not in curve[-settings.patience :])


def _step(run: Run, lesson: Lesson, settings: TrainSettings, seed: int, step: int, device: torch.device) -> float:
    rng = np.random.default_rng([seed, step])
    torch.manual_seed(int(rng.integers(2**63)))
    warmth = min((step + 1) / (WARM_UP_SHARE * settings.steps), 1.0)
    for group in run.optimiser.param_groups:
        group["lr"] = settings.learning_rate * warmth * (1 + math.cos(math.pi * step / settings.steps)) / 2
    run.optimiser.zero_grad()
    loss = _loss(run.model.train(), lesson, lesson.batch(rng, settings.batch), device)
    value = _finite(loss.item(), lesson, f"the loss at step {step + 1}")
    loss.backward()
    gradient = torch.nn.utils.clip_grad_norm_(run.model.parameters(), LARGEST_GRADIENT)
    _finite(gradient.item(), lesson, f"the gradient at step {step + 1}")
    run.optimiser.step()
    return value


def _validation_loss(model: torch.nn.Module, lesson: Lesson, seed: int, step: int, device: torch.device) -> float:
    torch.manual_seed(seed)  # A loss with noise in it, such as diffusion's, gets the same noise every time.
    with torch.no_grad():
        losses = [_loss(model.eval(), lesson, batch, device).item() for batch in lesson.validation]
    return _finite(float(np.mean(losses)), lesson, f"the validation loss at step {step}")


def _loss(model: torch.nn.Module, lesson: Lesson, batch: Batch, device: torch.device) -> torch.Tensor:
    # bfloat16 has the range of float32, so the loss needs no scaling. A GPU without it stays with float32.
    mixed = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    with torch.autocast(device.type, torch.bfloat16, enabled=mixed):
        return lesson.loss(model, {name: tensor.to(device) for name, tensor in batch.items()})


def _finite(value: float, lesson: Lesson, what: str) -> float:
    if not math.isfinite(value):
        raise InputError(lesson.name, f"{what} is {value}", "Lower the learning rate, or check the data.")
    return value
