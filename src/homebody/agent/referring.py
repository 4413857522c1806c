"""Which request under way a clause speaks of: in the same words, by its verb or its thing, or by a like phrase."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from homebody.agent.english import WORD, Lexicon, english
from homebody.agent.gist import suggested_by
from homebody.agent.requests import Mention, Request, parse_request
from homebody.agent.talk import is_activity_verb, is_talk_word, names_a_thing, says, talk
from homebody.agent.understanding import Interpreter

LEAST_LIKENESS = 0.4
"""Between a phrase and the request that it stands for, with no word in common. For the default embedder."""
REFERENT = "that"
"""Stands in a comment for the words of the request."""


@dataclass(frozen=True)
class Reference:
    index: int
    """Of the request."""
    comment: str
    """What the clause says besides."""


def reference_in(clause: str, requests: Sequence[Request], interpreter: Interpreter) -> Reference | None:
    lexicon, words = interpreter.lexicon, WORD.findall(clause)
    if not (words and requests):
        return None
    for index in sorted(range(len(requests)), key=lambda index: -len(str(requests[index]))):
        if (rest := _besides(words, requests[index], lexicon)) is not None:
            return Reference(index, " ".join(rest))
    substance = [word for word in words if not is_talk_word(word) and not says(talk().calling_off, word)]
    is_dismissed = says(f"{talk().calling_off}|{talk().putting_off}", clause) and not says(talk().interrupting, clause)
    if not substance:
        ordinal = re.search(rf"\bthe ({'|'.join(talk().ordinals)})\b(?! (time|moment|minute))", clause)
        is_counted = ordinal and is_dismissed and requests[1:]
        return Reference(talk().ordinals[ordinal[1]] % len(requests), clause) if ordinal and is_counted else None
    about = parse_request(substance, lexicon)
    shares = [_shared(about, request, lexicon) for request in requests]
    is_bare_noun = len(about.tokens) == max(shares) and words[0] in (*english().determiners, "about", "as")
    if not (is_dismissed or is_bare_noun) or max(shares) < 0:
        return None
    if not max(shares):
        first, *others = interpreter.library.vectors([str(about), *map(str, requests)])
        likeness = [float(first @ other) * (share == 0) for other, share in zip(others, shares, strict=True)]
        return Reference(likeness.index(max(likeness)), clause) if max(likeness) >= LEAST_LIKENESS else None
    return Reference(shares.index(max(shares)), clause)


def stem(word: str, lexicon: Lexicon) -> str:
    """A verb's plain form, or a noun's singular."""
    verb = lexicon.verb(word) or lexicon.verb_of_participle(word) or lexicon.verb(word.removesuffix("es"))
    return verb or word.removesuffix("s")


def _besides(words: Sequence[str], request: Request, lexicon: Lexicon) -> list[str] | None:
    """The other words, if the request's own stand among them and are not the start of another task."""
    articles = english().determiners
    wanted = [stem(word, lexicon) for word in str(request).split() if word not in articles]
    places = [at for at, word in enumerate(words) if word not in articles]
    stems = [stem(words[at], lexicon) for at in places]
    for start in range(len(stems) - len(wanted) + 1 if wanted else 0):
        if stems[start : start + len(wanted)] == wanted:
            before, after = words[: places[start]], words[places[start + len(wanted) - 1] + 1 :]
            is_another = names_a_thing(after, lexicon) and not says(talk().calling_off, " ".join([*before, *after]))
            return None if is_another else [*before, REFERENT, *after]
    return None


def _shared(about: Request, request: Request, lexicon: Lexicon) -> int:
    """How many of its verbs and things are the request's. -1 if it has a verb or a thing of its own."""
    types, count = lexicon.vocabulary.types, 0
    stems = {stem(word, lexicon) for word in str(request).split()}
    objects = [one for one in request.mentions if not one.is_place] or request.mentions
    names = {name for one in objects for name in (one.name, *types.get(one.name, ()))}
    for token in about.tokens:
        if isinstance(token, Mention):
            is_verb = stem(token.noun, lexicon) == request.tokens[0]
            if not is_verb and names.isdisjoint((token.name, *types.get(token.name, ()))):
                return -1
            count += 1
        elif stem(token, lexicon) in stems:
            count += 1
        elif token in english().body_parts:
            return -1
    is_other_verb = is_activity_verb(verb := str(about.tokens[0]), lexicon) and stem(verb, lexicon) not in stems
    return -1 if is_other_verb and count and not _is_synonym(verb, str(request.tokens[0]), lexicon) else count


def _is_synonym(verb: str, other: str, lexicon: Lexicon) -> bool:
    ours, theirs = (lexicon.actions_called(one) | {*suggested_by(one)} for one in (verb, other))
    return other in english().light or bool(ours & theirs)
