"""The motion model as the executor's source, beside the skills, on the plans and homes of held-out samples."""

import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from homebody.body.model import load_body
from homebody.body.shapes import betas_for
from homebody.execution.diffused import DiffusedMotion
from homebody.execution.episode import DIFFUSION
from homebody.execution.loop import run
from homebody.homes.store import read_home
from homebody.hub.loading import load_dataset
from homebody.metrics.intervals import rate
from homebody.motion.diffusion.model import MotionModel
from homebody.world.following import PlanFollower
from homebody.world.state import World

QUALITY = ("foot_skating", "penetration", "floating")


def main(
    data: Annotated[Path, typer.Option(help="The folder of a pipeline run.")] = Path("data"),
    model: Annotated[Path | None, typer.Option(help="In place of that run's.")] = None,
    part: str = "test",
    samples: int = 20,
) -> None:
    dataset = load_dataset(data / "dataset")
    network = MotionModel.load(model or data / "motion_model/model")
    sources = {"skills": None, "diffusion": DiffusedMotion(network)}
    rows = dataset.samples.query("part == @part and trial.isna()").sort_values("id").head(samples)
    episodes, seconds = {name: [] for name in sources}, Counter()
    for row in rows.itertuples():
        world = World.start(read_home(dataset.folder / dataset.homes.set_index("name").file[row.home]))
        plan, body = dataset.tree(row.id), load_body(betas=betas_for(row.seed))
        for name, source in sources.items():
            started = time.process_time()
            episodes[name].append(run(row.goal, PlanFollower(plan, world, row.seed), world, body, row.seed, {}, source))
            seconds[name] += time.process_time() - started

    for name, its in episodes.items():
        quality = ", ".join(f"{one} {np.mean([getattr(e.quality, one) for e in its]):.4f}" for one in QUALITY)
        print(f"{name}: {sum(e.success for e in its)} of {len(its)} goals reached; {quality}")
    steps = [(number, step) for number, episode in enumerate(episodes["diffusion"]) for step in episode.steps]
    for title, some in (("steps", steps), ("steps with a contact", [s for s in steps if s[1].contact_m is not None])):
        kept = rate([step.motion == DIFFUSION for _, step in some], [number for number, _ in some])
        print(f"the model's share of {kept.n} {title}: {kept.value:.2f} ({kept.low:.2f} to {kept.high:.2f})")
    print(f"time: {seconds['diffusion'] / seconds['skills']:.1f} times the skills'")
    causes = Counter(" ".join(w for w in step.rejected.split() if not w[0].isdigit()) for _, step in steps)
    for cause, count in causes.most_common():
        if cause:
            print(f"  {count} rejected: {cause}")


if __name__ == "__main__":
    typer.run(main)
