"""What the baselines that use a model share: the examples, the description of the home, and the reading of steps."""

from collections.abc import Sequence
from dataclasses import dataclass

from homebody.agent.baselines.examples import Examples, Match
from homebody.agent.baselines.running import Trace
from homebody.agent.baselines.translation import Translator
from homebody.agent.judging import TRACE_DIGITS
from homebody.agent.perception import perceive
from homebody.agent.settings import AgentSettings
from homebody.agent.understanding import check_goal
from homebody.language.embedding import Embedder
from homebody.language.models import LanguageModel
from homebody.plans.steps import Step, describe, noun
from homebody.plans.tree import Plan
from homebody.world.state import World

MAX_PLAN_STEPS = 30
# Cosines between a line and its nearest admissible step.
SAME_STEP = 0.8
UNRELATED = 0.5


@dataclass(frozen=True)
class Briefing:
    goal: str
    setting: str
    """The home and the person, in words."""
    examples: Sequence[Match]
    """Nearest last, where a small model heeds it most."""
    translator: Translator


class Planner:
    def __init__(
        self, examples: Sequence[Plan], model: LanguageModel, embedder: Embedder, settings: AgentSettings
    ) -> None:
        self.model, self.settings = model, settings
        self._embedder, self._examples = embedder, Examples(examples, embedder)

    def _briefing(self, goal: str, world: World) -> Briefing:
        check_goal(goal)
        matches, translator = self._examples.nearest(goal, self.settings.examples), Translator(self._embedder, world)
        seen = perceive(world, {name for match in matches for step in match.plan.steps() for name in step.objects})
        lines = [str(seen)]
        if self.model.writes_freely:
            forms = (action.say.format("X", "Y") for action in world.vocabulary.actions.values())
            lines += [f"ACTIONS: {'; '.join(forms)}", f"X AND Y MAY BE: {', '.join(map(noun, translator.names))}"]
            lines.append("Walking, standing up, and opening what is in the way are done without being said.")
        lines += [f"PERSON: {text}" for text in (self.settings.persona, *world.commands) if text]
        return Briefing(" ".join(goal.split()), "\n".join(lines), matches[::-1], translator)


class Proofreader:
    """A `check` for written steps. A model that can take advice is told once of those that are off the vocabulary."""

    def __init__(self, translator: Translator, model: LanguageModel) -> None:
        self._translator, self._may_complain = translator, model.writes_freely

    def __call__(self, lines: Sequence[str]) -> None:
        if self._may_complain and (off := [line for line in lines if self._translator.nearest(line)[1] < SAME_STEP]):
            self._may_complain = False
            raise ValueError(f"these are not among the actions, or name what this home lacks: {'; '.join(off)}")


def translated(line: str, translator: Translator, world: World, trace: Trace) -> Step | None:
    """The step that a line of a plan means, if it is like any."""
    step, cosine = translator.nearest(line)
    said = describe(step, world.vocabulary) if cosine >= UNRELATED else None
    trace.append({"kind": "translation", "written": line, "step": said, "match": round(cosine, TRACE_DIGITS)})
    return step if said else None


def lines_of(steps: Sequence[Step], world: World) -> list[str]:
    return [describe(step, world.vocabulary) for step in steps[:MAX_PLAN_STEPS]]
