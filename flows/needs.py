"""What each profile needs from outside: its models, its data, a key, a cluster. For `homebody doctor` and `fetch`."""

import glob
import os
import shutil
from collections.abc import Iterator
from dataclasses import replace
from functools import partial, reduce
from pathlib import Path

from flows.cluster import check_cluster
from flows.params import Params, profile_names, read_params
from homebody.awareness.entrants import is_generative
from homebody.cli.needs import Need
from homebody.errors import InputError
from homebody.homes.sweethome_source import ExamplesUnavailableError, find_jar
from homebody.hub.settings import ACTIVITY_PROGRAMS
from homebody.language.bertscore import DEFAULT_SCORER
from homebody.language.checkpoints import find_checkpoint, is_at_hand
from homebody.language.entailment import DEFAULT_ENTAILER
from homebody.language.models import HOSTED_PREFIX

GATED = "It is gated: agree to its terms"
# How to get each set, by a word in the path that names it, or else by its parameter.
SOURCES = {
    "hm3d": f"HM3D, with its semantic annotations. {GATED} at aihabitat.org/datasets/hm3d.",
    "scannet": f"ScanNet. {GATED} at scan-net.org.",
    "amass": f"AMASS, as SMPL-X. {GATED} at amass.is.tue.mpg.de.",
    "grab": f"GRAB. {GATED} at grab.is.tue.mpg.de.",
    "seeds.public_data": "ActivityPrograms, from virtual-home.org. docs/install.md gives the folder's layout.",
    "motions.public_data": "CMU, ACCAD or HDM05 capture, which is free. docs/install.md gives the folder's layout.",
    "evaluators.encoder.humanml3d": "HumanML3D. Build it from AMASS, as github.com/EricGuo5513/HumanML3D says.",
    "downstream.scene.prox": f"PROX. {GATED} at prox.is.tue.mpg.de.",
    "awareness.build.rxr.folder": "RxR's guide annotations, from github.com/google-research-datasets/RxR.",
    "awareness.build.rxr.scenes": f"Matterport3D, for Habitat. {GATED} at niessner.github.io/Matterport.",
}
FILES = ("seeds.own", "homes.own", "motions.own", "align.motion_model", *(key for key in SOURCES if "." in key))


def needs(params: Params, file: Path) -> list[Need]:
    """Those of the profile in force, and then what only the others need."""
    found = {need.what: need for need in _needs(params)}
    for profile in profile_names(file):
        for need in _needs(read_params(file, [f"profile={profile}"])):
            found.setdefault(need.what, replace(need, only_for=f"the {profile} profile"))
    return list(found.values())


def fetch(params: Params) -> Iterator[str]:
    """Download what the profile in force lacks, and name each thing as it is done."""
    for model in _models(params):
        if not model.startswith(HOSTED_PREFIX):
            yield str(find_checkpoint(model).identity)
    if params.homes.sweethome:
        yield str(find_jar())


def _needs(params: Params) -> Iterator[Need]:
    for model in _models(params):
        if model.startswith(HOSTED_PREFIX):
            is_set = any(os.environ.get(name) for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"))
            remedy = "Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own."
            yield Need(what=f"a server for {model}", present=is_set, remedy=remedy)
        else:
            remedy = "Give a model's folder, or a Hugging Face name."
            yield Need(what=f"model {model}", present=is_at_hand(model), remedy=remedy, fetched=not _is_path(model))
    if params.homes.sweethome:
        yield _sweet_home()
    for key in FILES:
        named = reduce(getattr, key.split("."), params)
        if key.endswith("rxr.scenes") and not params.awareness.build.rxr.folder:
            continue
        for path in named if isinstance(named, tuple) else filter(None, [named]):
            yield _data(key, Path(str(path)))
    yield from (_data("benchmark.own", file) for file in params.benchmark.files())
    for key, device in params.flat(list(Params.model_fields)).items():
        if key.endswith(".device") and str(device).startswith("cuda"):
            import torch

            present = torch.cuda.device_count() > int(str(device).partition(":")[2] or 0)
            yield Need(what=f"the GPU {device}", present=present, remedy=f"Set {key} to auto.")
    if params.ray:
        yield Need.unless_refused(f"the Ray cluster at {params.ray}", partial(check_cluster, params.ray))
    if params.simulator != "builtin":
        from homebody.simulator.backends import load_simulator

        yield Need.unless_refused(f"simulator {params.simulator}", partial(load_simulator, params.simulator))


def _models(params: Params) -> list[str]:
    agent, awareness = params.agent, params.awareness
    names = [params.split.embedder, params.generate.model, params.generate.scorer, DEFAULT_SCORER]
    names += [agent.model, agent.embedder, *params.benchmark.models, params.evaluators.encoder.embedder]
    names += [agent.grader or ("" if agent.model.startswith(HOSTED_PREFIX) else DEFAULT_ENTAILER)]
    names += [params.planner.model] * params.planner.enabled + [params.diffusion.embedder] * params.diffusion.enabled
    if awareness.enabled:
        further = (*awareness.test.models, *awareness.navigation.models)
        names += [awareness.matcher.encoder, awareness.generative.model or "", *filter(is_generative, further)]
    return list(dict.fromkeys(filter(None, names)))


def _is_path(model: str) -> bool:
    return model.startswith(("/", ".", "~"))


def _sweet_home() -> Need:
    what = "Sweet Home 3D's homes"
    try:
        find_jar(download=False)
    except ExamplesUnavailableError as error:
        can_fetch = bool(shutil.which("apt-get"))
        return Need(what=what, present=False, remedy=error.remedy, fetched=can_fetch, only_for="nine more homes")
    except InputError as error:
        return Need(what=what, present=False, remedy=str(error))
    return Need(what=what, present=True)


def _data(key: str, path: Path) -> Need:
    below = {"seeds.public_data": ACTIVITY_PROGRAMS, "motions.public_data": Path("mocap")}.get(key, Path())
    source = next((SOURCES[word] for word in (key, *map(str.lower, path.parts)) if word in SOURCES), "")
    pattern = "*".join(map(glob.escape, str(path.expanduser() / below).split("*")))
    present = next(glob.iglob(pattern), None) is not None  # noqa: PTH207
    return Need(what=str(path / below), present=present, remedy=f"{source} Put it there, or correct {key}.".strip())
