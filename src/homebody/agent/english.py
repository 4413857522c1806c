"""What the agent knows of English: the tables in `data/english.yaml`, and the words of its vocabulary and examples."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from homebody.plans.names import non_object
from homebody.plans.vocabulary import Vocabulary
from homebody.storage import read_yaml

WORD = re.compile(r"[^\W_]+")
LONGEST_NAME_WORDS = 3


def phrase(pattern: str) -> re.Pattern[str]:
    """Matches whole words only."""
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


class Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Demand(Table):
    pattern: str
    opposite: str = ""
    also: str = ""
    """Another action that meets it."""


class Command(Table):
    say: str
    steps: tuple[str, ...]
    end_state: tuple[str, ...] = ()


class English(Table):
    rewrites: Mapping[str, str]
    lead_in: str
    filler: str
    unheeded: str
    subject: str
    participles: Mapping[str, str]
    determiners: frozenset[str]
    every: frozenset[str]
    numbers: Mapping[str, int]
    prepositions: frozenset[str]
    pronouns: frozenset[str]
    body_parts: frozenset[str]
    light: frozenset[str]
    subjects: frozenset[str]
    statement: str
    wish: str
    adjunct: str
    excluding: str
    forbidding: tuple[str, ...]
    shunning: str
    manner: str
    nouns: Mapping[str, str]
    demands: Mapping[str, Demand]
    commands: tuple[Command, ...]


@cache
def english() -> English:
    tables = read_yaml(Path(__file__).parent / "data" / "english.yaml")
    # YAML folds a long pattern's line breaks into spaces.
    return English(**{key: row.replace("| ", "|") if isinstance(row, str) else row for key, row in tables.items()})


@cache
def loose_verbs() -> Mapping[str, Sequence[str]]:
    """By action."""
    verbs: Mapping[str, Sequence[str]] = read_yaml(Path(__file__).parent / "data" / "verbs.yaml")
    return verbs


@dataclass(frozen=True, eq=False)
class Lexicon:
    vocabulary: Vocabulary
    verbs: frozenset[str]
    words: frozenset[str]
    """Every word that the vocabulary, the tables or an example uses."""

    @classmethod
    def of(cls, vocabulary: Vocabulary, goals: Iterable[str]) -> "Lexicon":
        tables, goals = english(), [goal.casefold() for goal in goals]
        forms = [form for action in vocabulary.actions.values() for form in (action.say, *action.synonyms)]
        patterns = [re.sub(r"\{.*?\}", "0", command.say) for command in tables.commands]
        heads = [head for pattern in patterns for head in re.findall(r"(?:^|(?<=0)\|)\(([^()]*)\)", pattern)]
        verbs = {text.split()[0] for text in (*forms, *"|".join(heads).split("|"))}
        verbs |= {words[0] for words in map(WORD.findall, goals) if words[1:] and words[1] in tables.determiners}
        named = {word for name in vocabulary.names for word in name.split() if not non_object(word)}  # dog food
        texts = [*goals, *forms, *patterns, *named, *tables.nouns, tables.lead_in, tables.filler]
        texts += [tables.unheeded, *(verb for some in loose_verbs().values() for verb in some)]
        words = {word for text in texts for word in WORD.findall(text)} | tables.determiners | tables.light
        return cls(vocabulary, frozenset(verbs - tables.prepositions - {"i"}), frozenset(words))

    def name(self, words: str) -> str | None:
        """The type, kind or room that some words name."""
        nouns = english().nouns
        return nouns.get(words) or self.vocabulary.resolve(words) or nouns.get(words.removesuffix("s"))

    def verb(self, word: str) -> str | None:
        """The plain form of a known verb, from itself or its -ing form."""
        stem = word.removesuffix("ing")
        forms = (word,) if stem == word else (stem, f"{stem}e", stem[:-1], f"{stem[:-1]}ie")
        return next((form for form in forms if form in self.verbs), None)

    def verb_of_participle(self, word: str) -> str | None:
        stem = word.removesuffix("ed")
        forms = () if stem == word else (stem, f"{stem}e", stem[:-1], f"{stem[:-1]}y")
        return english().participles.get(word) or next((form for form in forms if form in self.verbs), None)

    def actions_called(self, phrase: str) -> set[str]:
        """The actions that a verb and its particle name: "drink", "turn on"."""
        actions = self.vocabulary.actions
        return {name for name, action in actions.items() if phrase in (name.replace("_", " "), *action.synonyms)}
