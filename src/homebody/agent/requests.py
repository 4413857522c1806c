"""One thing that a goal asks for, as words and the objects and rooms that they mention."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile

from homebody.agent.english import LONGEST_NAME_WORDS, WORD, Lexicon, english, phrase
from homebody.plans.vocabulary import letters

EVERY = 0
MAX_MODIFIERS = 2
INDEFINITE = ("a", "an", "some", "another", "any")


@dataclass(frozen=True)
class Mention:
    """A noun phrase that names a type, a kind or a room."""

    name: str
    noun: str
    before: tuple[str, ...] = ()
    """Its determiners and adjectives."""
    preposition: str = ""
    count: int = 1
    """How many are meant, or EVERY."""

    @property
    def is_indefinite(self) -> bool:
        return self.before[0] in INDEFINITE if self.before else True

    @property
    def is_place(self) -> bool:
        return self.preposition in ("in", "on", "at", "by", "to", "into", "for")

    def __str__(self) -> str:
        return " ".join([*self.before, self.noun])


@dataclass(frozen=True)
class Request:
    tokens: tuple[str | Mention, ...]
    excluded: frozenset[str] = frozenset()
    """The names that the goal rules out."""
    forbidden: frozenset[str] = frozenset()
    """The actions that the goal rules out."""
    is_occasion: bool = False
    """Whether it says when another is to be met, as "before you leave" does. It may be nothing that can be done."""
    is_ordered: bool = False
    """Whether the goal says that it comes after the one before."""

    @cached_property
    def mentions(self) -> tuple[Mention, ...]:
        return tuple(token for token in self.tokens if isinstance(token, Mention))

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(mention.name for mention in self.mentions)

    @property
    def ruled_out(self) -> str:
        """The excluded names and the forbidden actions, in words."""
        return ", ".join(sorted(self.excluded | self.forbidden)).replace("_", " ")

    @cached_property
    def words(self) -> tuple[str, ...]:
        """What it says besides its mentions."""
        return tuple(token for token in self.tokens if isinstance(token, str))

    def __str__(self) -> str:
        return " ".join(map(str, self.tokens))

    def without(self, mentions: Collection[Mention]) -> "Request":
        """With some mentions gone, and the prepositions that led to them."""
        kept: list[str | Mention] = []
        for token in self.tokens:
            if token not in mentions:
                kept.append(token)
            elif isinstance(token, Mention) and kept[-1:] == [token.preposition]:
                kept.pop()
        return replace(self, tokens=tuple(kept))

    def renamed(self, nouns: Mapping[str, str]) -> str:
        """Its text, with other words for some of the names."""
        return " ".join(
            str(replace(token, noun=nouns.get(token.name, token.noun)) if isinstance(token, Mention) else token)
            for token in self.tokens
        )

    @property
    def is_statement(self) -> bool:
        """Whether it tells how things are, and leaves what to do about it unsaid."""
        tables, first = english(), self.tokens[0]
        has_subject = isinstance(first, Mention) or first in tables.determiners | tables.subjects
        return has_subject and bool(re.match(rf"(?!{tables.wish})(?:{tables.statement})\b", str(self)))

    def blurred(self) -> "Request":
        """With its mentions as mere words, as in "I could eat a horse"."""
        return replace(self, tokens=tuple(str(self).split()))

    def shortened(self) -> Iterator[tuple["Request", str]]:
        """Less a closing phrase that may give only a purpose or a setting, with that phrase."""
        for at in range(len(self.tokens) - 1, 1, -1):
            word, rest = self.tokens[at], Request(self.tokens[at:])
            if isinstance(word, str) and re.fullmatch(english().adjunct, word) and (word == "for" or not rest.mentions):
                yield replace(self, tokens=self.tokens[:at]), str(rest)

    def unknown_things(self) -> dict[int, str]:
        """Where each phrase starts that has a determiner and names nothing in the vocabulary, and its last word."""
        tables = english()
        ends = tables.determiners | tables.prepositions | {"and", "is", "are"}
        phrases = {
            index: list(takewhile(lambda word: isinstance(word, str) and word not in ends, self.tokens[index + 1 :]))
            for index, token in enumerate(self.tokens)
            if token in tables.determiners
        }
        return {index: str(phrase[-1]) for index, phrase in phrases.items() if phrase}


def rewritten(text: str) -> str:
    """In lower case, with contractions spelt out and each mark of punctuation a word of its own."""
    text = re.sub(r"-+>|=>|\u2192", " then ", text.casefold().replace("\u2019", "'"))
    text = re.sub(r"\s-+\s|[\n()\u2013\u2014]", " , ", text.strip())
    text = " ".join(re.findall(rf"{WORD.pattern}(?:'[a-z]+)?|[,;:.!?&]", text))
    for pattern, plain in english().rewrites.items():
        text = phrase(pattern).sub(plain, text).strip()
    return text


def trimmed(text: str) -> list[str]:
    """The words of rewritten text, less politeness and padding."""
    tables = english()
    text = re.sub(rf"^(?:(?:{tables.lead_in})(?: |$))+", "", " ".join(WORD.findall(text)))
    return phrase(f"{tables.filler}|{tables.unheeded}").sub("", text).split()


def parse_request(words: Sequence[str], lexicon: Lexicon) -> Request:
    tokens: list[str | Mention] = []
    for token in _nouns_found(words, lexicon):
        if isinstance(token, Mention):
            token = _with_its_phrase(token, tokens, lexicon)
        tokens.append(token)
    # A room before a noun says where the thing is, as in "the kitchen table".
    for index, (token, following) in enumerate(pairwise(tokens)):
        if isinstance(token, Mention) and isinstance(following, Mention) and token.name in lexicon.vocabulary.rooms:
            thing = replace(following, before=token.before, preposition=token.preposition)
            room = Mention(token.name, token.noun, ("the",), "in")
            return Request((*tokens[:index], thing, *tokens[index + 2 :], "in", room))
    return Request(tuple(tokens))


def _nouns_found(words: Sequence[str], lexicon: Lexicon) -> Iterator[str | Mention]:
    """The words, with the longest runs that name something replaced. "Water" in "water the plants" is a verb."""
    tables, index = english(), 0
    if words and (verb := lexicon.verb(words[0])) and not (words[1:] and lexicon.name(" ".join(words[:2]))):
        is_noun = lexicon.name(words[0]) and words[1:] and words[1] in ("on", "off", "out") and not words[2:]
        if not is_noun:
            yield verb
            index = 1
    while index < len(words):
        runs = (words[index : index + length] for length in range(LONGEST_NAME_WORDS, 0, -1))
        plain = (run for run in runs if not {run[0], run[-1]} & (tables.determiners | tables.prepositions))
        run, name = next(
            ((run, name) for run in plain if (name := lexicon.name(" ".join(run)))), ([words[index]], None)
        )
        yield Mention(name, " ".join(run)) if name else run[0]
        index += len(run)


def _with_its_phrase(mention: Mention, earlier: list[str | Mention], lexicon: Lexicon) -> Mention:
    """The mention with its determiners and adjectives, which are taken off the end of `earlier`."""
    tables = english()
    openers = tables.determiners | set(tables.numbers)
    run = [*takewhile(lambda word: isinstance(word, str) and word not in tables.prepositions, reversed(earlier))]
    nearest = next((index for index, word in enumerate(run[: MAX_MODIFIERS + 1]) if word in openers), None)
    length = 0 if nearest is None else nearest + len([*takewhile(openers.__contains__, run[nearest:])])
    before = tuple(str(earlier.pop()) for _ in range(length))[::-1]
    known = {letters(written) for written in lexicon.vocabulary.names}
    is_plural = mention.noun.endswith("s") and letters(mention.noun) not in known
    count = EVERY if (is_plural and "some" not in before) or tables.every.intersection(before) else 1
    count = next((tables.numbers[word] for word in before if word in tables.numbers), count)
    preposition = str(earlier[-1]) if earlier and earlier[-1] in tables.prepositions else ""
    return replace(mention, before=before, preposition=preposition, count=count)
