"""From an entrant to its agent: a built-in one with its models, or a callable in the user's module or file."""

import inspect
import sys
import traceback
from functools import lru_cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, cast

from homebody.agent.settings import AgentName
from homebody.errors import InputError, suggestion
from homebody.evaluation.entrants import BUILT_IN, Entrant
from homebody.hub.records import file_digest
from homebody.language.embedding import load_embedder
from homebody.language.models import LanguageModel, load_model
from homebody.world.policy import Agent

USUAL_NAME = "agent"
MAX_REASON_LETTERS = 500
FORMS = f"Give module:callable, FILE.py:callable, or one of {', '.join(BUILT_IN)}."

_model, _embedder = lru_cache(maxsize=1)(load_model), lru_cache(maxsize=1)(load_embedder)


class Loaded(NamedTuple):
    agent: Agent
    model: LanguageModel | None
    """Whose calls are counted."""
    version: str
    """It changes with the agent's file, or with a built-in one's models and examples."""


def load_agent(entrant: Entrant, budget_file: Path | None) -> Loaded:
    if entrant.agent not in BUILT_IN:
        return _users(entrant.agent)
    from homebody.agent.roster import make_agent
    from homebody.plans.reading import read_plans

    assert entrant.examples, "a built-in agent is given the dataset's examples"
    settings, examples = entrant.settings, read_plans(entrant.examples).plans
    model = _model(settings.model, settings.base_url, settings.calls, budget_file)
    embedder = _embedder(settings.embedder)
    agent = make_agent(cast(AgentName, entrant.agent), examples, model, embedder, settings)
    return Loaded(agent, model, f"{model.identity} {embedder.identity} {file_digest(entrant.examples)}")


def parts_of(spec: str) -> tuple[str, str]:
    """The module or file, and the name in it."""
    if spec.endswith(".py"):
        return spec, USUAL_NAME
    source, _, name = spec.rpartition(":")
    if not (source and name):
        raise InputError(f"--agent {spec}", "no such agent", suggestion(spec, BUILT_IN) or FORMS)
    return source, name


def in_words(error: BaseException) -> str:
    """An exception in one line, with where it was raised."""
    frames = [one for one in traceback.extract_tb(error.__traceback__) if not one.filename.startswith("<")]
    theirs = [one for one in frames if not Path(one.filename).is_relative_to(Path(__file__).parents[1])]
    where = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    if isinstance(error, SyntaxError):  # its own text has the place
        where = ""
    return f"{one_line(f'{type(error).__name__}: {error}').removesuffix(':')}{where}"


def one_line(text: str) -> str:
    return " ".join(text.split())[:MAX_REASON_LETTERS].encode(errors="replace").decode()


def _users(spec: str) -> Loaded:
    (source, name), where = parts_of(spec), f"--agent {spec}"
    try:
        module = _from_file(Path(source).expanduser()) if source.endswith(".py") else _from_name(source)
    except InputError:
        raise
    except BaseException as error:  # a module may also call sys.exit
        if isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}."):
            raise InputError(where, f'no module "{source}" in this folder or installed', FORMS) from error
        raise InputError(where, f"cannot be imported: {in_words(error)}", "Correct it there.") from error
    found: Any = module
    for part in name.split("."):
        if not hasattr(found, part):
            raise InputError(where, f'{source} has no "{name}"', suggestion(part, dir(found)) or FORMS)
        found = getattr(found, part)
    if not _takes_goal_and_world(found):
        remedy = "An agent takes a goal and a world, and returns a policy; of a class that does so, name an instance."
        raise InputError(where, f'"{name}" cannot be called as {name}(goal, world)', remedy)
    model, file = getattr(found, "model", None), getattr(module, "__file__", None)
    return Loaded(found, model if hasattr(model, "tracing") else None, file_digest(Path(file)) if file else "")


def _from_name(name: str) -> ModuleType:
    sys.path.insert(0, str(Path.cwd()))
    return import_module(name)


def _from_file(path: Path) -> ModuleType:
    """As Python runs a script, it can import the files beside it."""
    if not path.is_file():
        raise InputError(path, "no such file", "Check the path.")
    name = f"users_{path.stem}" if path.stem in sys.modules else path.stem
    loader = SourceFileLoader(name, str(path.absolute()))
    spec = spec_from_loader(name, loader)
    assert spec, "a source file's loader gives one"
    sys.path.insert(0, str(path.absolute().parent))
    module = sys.modules[name] = module_from_spec(spec)
    loader.exec_module(module)
    return module


def _takes_goal_and_world(agent: Any) -> bool:
    try:
        inspect.signature(agent).bind("goal", "world")
    except TypeError:
        return False
    except ValueError:  # compiled code may have no signature
        pass
    return True
