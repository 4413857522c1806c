"""Telling a task from the talk round it: "when you get a moment", "in either order", "then carry on"."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from homebody.agent.english import WORD, Lexicon, Table, english, phrase
from homebody.agent.gist import SAY_LITTLE, is_loose_verb
from homebody.agent.requests import parse_request, trimmed
from homebody.storage import read_yaml

TIMES = ("before", "after", "while")
_POINTING = frozenset({"this", "that", "some", "any", "either", "whichever", "whatever"})
Words = Annotated[frozenset[str], BeforeValidator(str.split)]
# YAML folds a long pattern's line breaks into spaces.
Pattern = Annotated[str, BeforeValidator(lambda text: text.replace("| ", "|"))]


class Talk(Table):
    """`data/talk.yaml` explains each."""

    grammar: Words
    light_verbs: Words
    framing: Words
    about_tasks: Pattern
    openers: Words
    deeds: Pattern
    unasked: Pattern
    asking: Pattern
    leading_up: Pattern
    negation: Pattern
    no_denial: Pattern
    any_order: Pattern
    sayings: tuple[str, ...]
    for_good: Pattern
    calling_off: Pattern
    putting_off: Pattern
    hastening: Pattern
    resuming: Pattern
    pausing: Pattern
    keeping: Pattern
    interrupting: Pattern
    abandoning: Pattern
    halting: Pattern
    ordinals: Mapping[str, int]
    preceding: Pattern
    following: Pattern
    doubtful: Pattern
    during: Pattern
    declining: Pattern
    doer: Pattern
    habitual: Words
    pursuits: Words


@cache
def talk() -> Talk:
    return Talk(**read_yaml(Path(__file__).parent / "data" / "talk.yaml"))


def says(pattern: str, text: str) -> bool:
    """Whether the text has such a phrase, other than in one like "do not forget"."""
    return bool(phrase(pattern).search(phrase(talk().no_denial).sub("", text)))


def is_talk_word(word: str) -> bool:
    return word in talk().grammar or word in talk().light_verbs or _is_framing(word) or word.isdigit()


def names_a_thing(words: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether those of the words that are no talk mention an object or a room."""
    return bool(parse_request([word for word in words if not is_talk_word(word)], lexicon).mentions)


def is_activity_verb(word: str, lexicon: Lexicon) -> bool:
    return not is_talk_word(word) and (word in lexicon.verbs or is_loose_verb(word))


def tasks_among(pieces: Sequence[tuple[str, str]], lexicon: Lexicon) -> tuple[list[tuple[str, str]], list[str]]:
    """Clauses, each after its joiner, less the talk round any tasks; and the talk that is worded as a command."""
    tasks = (trimmed(unframed(piece, lexicon)) for _, piece in pieces if not is_talk(piece, lexicon))
    if all(parse_request(words, lexicon).is_statement for words in tasks if words):
        return list(pieces), []
    kept, ignored = list[tuple[str, str]](), list[str]()
    for joiner, piece in pieces:
        if piece.strip() and is_talk(piece, lexicon):
            is_sequel = joiner in ("then", "after") and any(task.strip() for _, task in kept)
            kept.append(("then" if is_sequel else "," * bool(joiner), ""))  # "Before you go on" orders nothing.
            ignored += [" ".join(words) for words in [trimmed(piece)] if words and words[0] in lexicon.verbs]
        else:
            kept.append((joiner, untailed(piece) if joiner in TIMES else unframed(piece, lexicon)))
    return kept, ignored


def is_talk(clause: str, lexicon: Lexicon) -> bool:
    """Whether it is only about the tasks, and asks for none."""
    words = WORD.findall(clause)
    if all(map(is_talk_word, words)):
        return not re.fullmatch(talk().deeds, " ".join(trimmed(clause)))
    core = trimmed(unframed(clause, lexicon))
    is_vague = core[1:] in (["them"], ["these"]) and not lexicon.actions_called(core[0])
    is_choice = is_vague and says(talk().any_order, clause)
    return is_choice or (says(talk().about_tasks, " ".join(core)) and not names_a_thing(core, lexicon))


def unframed(clause: str, lexicon: Lexicon) -> str:
    """The task that a clause asks for, less the talk before and after it. Any other clause is left as it is."""
    words = WORD.findall(clause)
    return untailed(" ".join(words[_start(words, lexicon) :]))


def untailed(clause: str) -> str:
    """Less the talk at its end. A particle or a pronoun stays with its verb: "turn it on right now"."""
    words, tables = WORD.findall(clause), english()
    content = max((at for at, word in enumerate(words) if not is_talk_word(word)), default=len(words))
    if not words or words[0] in tables.subjects | tables.determiners:
        return clause
    after_a_particle = (talk().openers - _POINTING) | tables.prepositions
    for at in range(content + 1, len(words)):
        word, rest = words[at], words[at + 1 :]
        is_particle = word in ("up", "down", "off", "out", "back", "away") or after_a_particle & {*rest[:1]}
        is_phrase = word in (*tables.prepositions, "without") and not is_particle and any(map(_is_framing, rest))
        is_idiom = words[at : at + 2] == ["at", "once"]
        if word in talk().openers or is_idiom or (is_phrase and words[at:] != ["in", "order"]):
            return " ".join(words[:at])
    return clause


def _is_framing(word: str) -> bool:
    return word in talk().framing or word.removesuffix("s") in talk().framing


def _start(words: Sequence[str], lexicon: Lexicon) -> int:
    """Where the verb of the task stands, or 0."""
    content = next((at for at, word in enumerate(words) if not is_talk_word(word)), None)
    if content is None:
        return 0
    start = content
    if not _is_a_verb(words, content, lexicon):
        later = (at for at in range(content + 1, len(words)) if _begins_a_task(words, at, lexicon))
        start = next(later, _light_verb_before(words, content))
    lead = " ".join(words[:start])
    is_asked = re.fullmatch(talk().asking, lead) or not re.fullmatch(talk().unasked, lead)
    return start if is_asked and not says(f"{talk().negation}|forget|stop$", lead) else 0


def _begins_a_task(words: Sequence[str], at: int, lexicon: Lexicon) -> bool:
    """After words that the tables do not know, and that have nothing of a home: "at your earliest, wash up"."""
    is_verb = words[at] in lexicon.verbs or is_loose_verb(words[at])
    if not is_verb or all(map(is_talk_word, words[at:])) or names_a_thing(words[:at], lexicon):
        return False
    return bool(re.fullmatch(f"{talk().asking}|{talk().leading_up}", " ".join(words[:at])))


def _is_a_verb(words: Sequence[str], at: int, lexicon: Lexicon) -> bool:
    """Whether the first word of substance is a verb, and no noun as in "take a shower" or "go to sleep"."""
    is_known = is_activity_verb(words[at], lexicon)
    if not at:
        return is_known
    tables, before, after = english(), words[at - 1], words[at + 1 :]
    has_object = bool(after) and (after[0] in tables.determiners - _POINTING or bool(lexicon.name(after[0])))
    is_object = before in (tables.determiners | tables.prepositions) - {"to", "both"} or before in (*SAY_LITTLE, "go")
    is_errand = before == "to" and at > 1 and words[at - 2] in talk().light_verbs - {"have", "try"}
    return (is_known or not is_object) if has_object else is_known and not (is_object or is_errand)


def _light_verb_before(words: Sequence[str], content: int) -> int:
    for at in range(content - 1, -1, -1):
        if words[at] in talk().light_verbs and words[at + 1] != "sure":
            return at
        if words[at] not in talk().grammar and words[at] not in english().light:
            break
    return 0
