"""A command that arrives while the person is busy: a task, a word about one under way, a manner, or a halt."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from homebody.agent.english import WORD, Lexicon, english, phrase
from homebody.agent.grading import Grader
from homebody.agent.referring import REFERENT, reference_in
from homebody.agent.requests import Request, parse_request, trimmed
from homebody.agent.splitting import split
from homebody.agent.talk import is_activity_verb, is_talk, is_talk_word, says, talk
from homebody.agent.understanding import Interpreter
from homebody.plans.steps import noun

CLAUSE_ENDS = re.compile(
    r"(?<!\S)(and|then|but|so|because|since|before|[,;:.!?&]|(?=instead of|rather than))(?: |$|(?<= ))"
)
Verdict = Literal["call off", "put off", "hasten", "keep to"]
RANKS: Mapping[Verdict, int] = {"hasten": 0, "keep to": 1, "put off": 2}
Item = TypeVar("Item")


@dataclass(frozen=True)
class Order:
    cancels: bool = False
    """Whether all that was still to do is dropped."""
    excluded: frozenset[str] = frozenset()
    """Names that are not to be used from now on."""
    manner: str = ""
    """How to behave from now on, to be graded as a persona is."""
    goal: str = ""
    named: frozenset[str] = frozenset()
    """What the goal names, which an earlier command no longer rules out."""
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)
    """On the requests under way that it speaks of, by their index."""

    def meaning(self, requests: Sequence[Request]) -> list[str]:
        """In words, but for its goal."""
        without = (f"do without the {noun(name)}" for name in sorted(self.excluded))
        verdicts = (f'{verdict} "{requests[index]}"' for index, verdict in self.verdicts.items())
        return [*["stop"] * self.cancels, *verdicts, *without, *["bear it in mind"] * bool(self.manner)]

    def rearranged(self, pending: Sequence[Item]) -> list[Item]:
        """What stands for each request under way, less those called off and in the order that is now asked for."""
        ranks = {index: RANKS.get(self.verdicts.get(index, "keep to")) for index in range(len(pending))}
        return [pending[index] for _, index in sorted((rank, at) for at, rank in ranks.items() if rank is not None)]


def read_order(command: str, requests: Sequence[Request], interpreter: Interpreter, grader: Grader) -> Order:
    """`requests` are those still to be met."""
    tables, text = talk(), interpreter.corrected(command)
    comments, others, goal = _sorted_clauses(text, requests, interpreter)
    parts = split(goal, interpreter.lexicon)
    manners = [one for one in parts.requests if re.match(rf"(?:{english().manner})\b", str(one))]
    asked = [one for one in parts.requests if one not in manners and (interpreter.is_instruction(one) or not comments)]
    has_task = any(one.mentions or is_activity_verb(one.words[0], interpreter.lexicon) for one in asked)
    verdicts = dict[int, Verdict]()
    for index, comment in comments.items():
        # Of a lone request that is only named, the rest of the command tells.
        verdict = _verdict(comment) or (_verdict(" , ".join(others)) if len(comments) == 1 else None)
        if verdict == "call off" and has_task and says(tables.putting_off, text):
            verdict = "put off"
        is_withdrawn = _is_in_doubt(verdict, comment) and grader.withdraws(command, str(requests[index]))
        verdicts[index] = "call off" if is_withdrawn else verdict or "keep to"
    is_for_now = bool(asked) and says(f"{tables.putting_off}|{tables.hastening}|{tables.resuming}", text)
    is_halted = not asked and not parts.excluded and any(re.fullmatch(tables.halting, one) for one in others)
    cancels = not verdicts and not is_for_now and (is_halted or bool(phrase(tables.abandoning).search(text)))
    if asked:
        named = frozenset(mention.name for request in asked for mention in request.mentions)
        goal = " , then ".join(map(str, asked)) if manners else goal
        return Order(cancels, manner=command * bool(manners), goal=goal, named=named, verdicts=verdicts)
    is_manner = manners or (parts.ignored and not (parts.requests or parts.excluded or verdicts))
    return Order(cancels, parts.excluded, manner=command * bool(is_manner), verdicts=verdicts)


def _sorted_clauses(
    text: str, requests: Sequence[Request], interpreter: Interpreter
) -> tuple[dict[int, str], list[str], str]:
    """What is said of each request under way; the other clauses; and those of them that are no remark, as a goal."""
    comments, others, goal = dict[int, str](), list[str](), list[str]()
    pieces = CLAUSE_ENDS.split(text)
    for joiner, clause in zip(["", *pieces[1::2]], map(str.strip, pieces[::2]), strict=True):
        if reference := reference_in(clause, requests, interpreter):
            comments[reference.index] = f"{joiner * (joiner == 'before')} {reference.comment}".strip()
            continue
        others.append(clause)
        task = phrase(talk().abandoning).sub("", clause).strip()
        if task and not _is_remark(task, goal, interpreter.lexicon):
            goal += [joiner, task]
        elif joiner not in ("before", "because", "since"):
            goal.append(joiner)
    return comments, others, " ".join(filter(None, goal)).strip(" ,;:.!?")


def _is_remark(clause: str, earlier: Sequence[str], lexicon: Lexicon) -> bool:
    """Until the command has named a thing, "drop it" can only speak of what is under way."""
    if is_talk(clause, lexicon) or re.fullmatch(talk().pausing, " ".join(trimmed(clause))):
        return True
    words, has_thing = WORD.findall(clause), parse_request(trimmed(" ".join(earlier)), lexicon).mentions
    return all(map(is_talk_word, words)) and not english().pronouns.isdisjoint(words) and not has_thing


def _is_in_doubt(verdict: Verdict | None, comment: str) -> bool:
    """Whether words that the tables do not know may call it off: "it would be a waste to do that now"."""
    if verdict is None:
        return trimmed(comment) != [REFERENT]
    return verdict in ("hasten", "keep to") and not all(map(is_talk_word, comment.split()))


def _verdict(comment: str) -> Verdict | None:
    tables = talk()
    meanings: Sequence[tuple[str, Verdict]] = (
        (tables.for_good, "call off"),
        (tables.putting_off, "put off"),
        (tables.calling_off, "call off"),
        (tables.hastening, "hasten"),
        (tables.keeping, "keep to"),
    )
    return next((verdict for pattern, verdict in meanings if says(pattern, comment)), None)
