"""LLMaP, the translated language planner (Huang et al., 2022, "Language Models as Zero-Shot Planners")."""

from collections.abc import Sequence

from homebody.agent.baselines.planner import MAX_PLAN_STEPS, Briefing, Planner, lines_of
from homebody.agent.baselines.running import BlindPolicy, Trace, plan_of
from homebody.agent.judging import TRACE_DIGITS
from homebody.plans.steps import Step, describe
from homebody.world.state import World

# These four are as in the authors' code.
SAMPLES = 10
STEP_TOKENS = 10
BETA = 0.3
REPEAT_PENALTY = 0.5
# Theirs is 0.8, on log-probabilities sharpened by a temperature of 0.1. On plain ones, sound steps score that low.
CUTOFF = 0.3
DONE = "done"


class LLMaP(Planner):
    """Each step is written freely, and its translation goes back into the prompt for the next."""

    def __call__(self, goal: str, world: World) -> BlindPolicy:
        briefing, steps, trace = self._briefing(goal, world), list[Step](), Trace()
        shown = [_written(one.wording, [*lines_of(one.plan.steps(), world), DONE]) for one in briefing.examples]
        head = [f'{briefing.setting}\nA finished plan has the step "{DONE}".', *shown]
        while len(steps) < MAX_PLAN_STEPS:
            prompt = "\n\n".join([*head, _written(briefing.goal, [*lines_of(steps, world), ""])]).rstrip()
            if (step := self._next(prompt, briefing, steps, world, trace)) is None:
                break
            steps.append(step)
        return BlindPolicy(plan_of(steps), world, self.settings.max_steps, trace)

    def _next(self, prompt: str, briefing: Briefing, steps: Sequence[Step], world: World, trace: Trace) -> Step | None:
        ranked: list[tuple[float, str, Step | None]] = []
        for sample, log_probability in self.model.suggest(prompt, SAMPLES, STEP_TOKENS).items():
            line = sample.strip(" .\n").lower()
            step, cosine = (None, 1.0) if line in ("", DONE) else briefing.translator.nearest(line)
            if step or steps:
                ranked.append((cosine + BETA * log_probability - REPEAT_PENALTY * (step in steps[-1:]), line, step))
        score, line, step = max(ranked, key=lambda row: row[0], default=(0.0, "", None))
        chosen = step if score >= CUTOFF or not steps else None
        said = describe(chosen, world.vocabulary) if chosen else None
        trace.append({"kind": "translation", "written": line, "step": said, "score": round(score, TRACE_DIGITS)})
        return chosen


def _written(task: str, lines: Sequence[str]) -> str:
    return "\n".join([f"Task: {task}", *(f"Step {number}: {line}" for number, line in enumerate(lines, 1))])
