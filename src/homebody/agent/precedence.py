"""What a persona says comes before what: "always stretches before work", "no fun until the chores are done"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, islice

from homebody.agent.english import WORD, phrase
from homebody.agent.requests import rewritten
from homebody.agent.talk import is_talk_word, talk

SENTENCE_ENDS = re.compile(r"(?<=[.!?])\s+")
# What comes before one of these only describes the person.
DESCRIPTION_ENDS = phrase(r"who|whose|whom|that(?= \w+s )|:|;")
# A clause of time that opens its sentence runs up to one of these.
MAIN_CLAUSE = phrase(
    r"[,:;]|(?<=\w )(they|he|she|i|this person|is to|comes?|will|would|must|does|do they|can they|always|first)"
)
ONLY_FIRST = phrase(
    r"first|top|the priority|step one|(start|begin)s? with|"
    r"(comes?|takes?|has|have|gets?) (\w+ )?(priority|precedence)|wins?"
)
ONLY_LATER = phrase(r"later|bottom|second|last|then|waits?")
OCCASION = phrase(r"about to|time (for|to)|coming up|is (next|due)|when(ever)?|(each|every|any) time")
CLAUSE_ENDS = re.compile(
    r"[,;:.]| but | means | and (?=(?:saves|leaves|keeps|puts|does|gets) )"
    r"| (?=(?:when|whenever|while|if|\w+ time they) )"
)
JOINING = frozenset({"and", "or", "up", "out"})


@dataclass(frozen=True)
class Precedence:
    """Each side as it is worded, in rewritten text."""

    first: str
    later: str
    is_needed: bool = True
    """Whether the later calls for the first. "Stretches after eating" asks nobody to eat."""


def precedences_in(persona: str) -> list[Precedence]:
    """At most one to a sentence. Failing that, one that spans several: "Work first. Play later"."""
    for texts in (SENTENCE_ENDS.split(persona.strip()), [persona]):
        if found := [one for text in texts for one in islice(_precedences(rewritten(text)), 1)]:
            return found
    return []


def topics(side: str) -> list[str]:
    """Its runs of words of substance, with what joins them: "eating and drinking", "working out"."""
    marked = " ".join(word if word in JOINING or not _is_empty(word) else "|" for word in side.split())
    runs = (dropwhile(JOINING.__contains__, run.split()) for run in marked.split("|"))
    return [re.sub(r"( (and|or))+$", "", text) for text in map(" ".join, runs) if text]


def _is_empty(word: str) -> bool:
    is_talk = is_talk_word(word) or word.removesuffix("s") in talk().light_verbs
    return not WORD.fullmatch(word) or word in talk().habitual or (is_talk and word not in talk().pursuits)


def _precedences(sentence: str) -> Iterator[Precedence]:
    """From its shortest ending that states one, so that the description of the person is left out."""
    starts = [0, *(match.end() for match in DESCRIPTION_ENDS.finditer(sentence))]
    for start in reversed(starts):
        yield from _by_connective(sentence[start:].strip())
        yield from _by_rank(sentence[start:].strip())


def _by_connective(text: str) -> Iterator[Precedence]:
    tables = talk()
    connectives = phrase(f"(?P<preceding>{tables.preceding})|(?P<during>{tables.during})|{tables.following}")
    for match in sorted(connectives.finditer(text), key=lambda one: bool(re.fullmatch(tables.doubtful, one[0]))):
        main, other = text[: match.start()], text[match.end() :]
        is_sequel = "then" in match[0]
        may_open = not topics(main) or (main.strip().endswith(",") and not is_sequel)
        if may_open and (halves := _halves(other)):
            other, main = halves
        if not (topics(main) and topics(other)):
            continue
        clause = phrase(tables.no_denial).sub("", main.rpartition(", and ")[2])
        denials = phrase(f"{tables.negation}|{tables.declining}").findall(clause)
        is_denied = len(denials) % 2 == 1 and not is_sequel
        if match["preceding"] and not is_denied:
            yield Precedence(main, other)
        elif is_denied or not match["during"]:
            is_bare = match[0] in ("after", "once", "follows") and not is_denied and "only" not in text.split()
            yield Precedence(other, main, is_needed=not is_bare)


def _halves(text: str) -> tuple[str, str] | None:
    """A clause of time and the main clause after it."""
    cuts = ((text[: match.start()], text[match.start() :]) for match in MAIN_CLAUSE.finditer(text))
    return next(((one, other) for one, other in cuts if topics(one) and topics(other)), None)


def _by_rank(text: str) -> Iterator[Precedence]:
    """With no connective: "work first, play later", "when it is time to eat, they first wash"."""
    text = re.sub(r"\b(first|priority) and\b", r"\1 ,", text)
    clauses = [one for one in CLAUSE_ENDS.split(text) if topics(one)]
    if not clauses[1:] and (match := ONLY_FIRST.search(text)):
        clauses = [one for one in (text[: match.end()], text[match.end() :]) if topics(one)]
    for pattern in (ONLY_FIRST, ONLY_LATER, OCCASION):
        marked = [one for one in clauses if pattern.search(one)]
        if marked and (rest := _others(clauses, marked[0])):
            yield Precedence(marked[0], rest) if pattern is ONLY_FIRST else Precedence(rest, marked[0])


def _others(clauses: Sequence[str], clause: str) -> str:
    """Less what they repeat of it: "given work and play, work comes first"."""
    rest = " , ".join(one for one in clauses if one != clause)
    for topic in topics(clause):
        rest = phrase(topic).sub(",", rest)
    return rest if topics(rest) else ""
