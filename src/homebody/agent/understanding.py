"""From a goal's text to what each of its parts may mean. No home is needed yet."""

import re
from collections.abc import Sequence
from dataclasses import replace

from homebody.agent.beyond import Beyond
from homebody.agent.commands import COMMAND
from homebody.agent.english import WORD, Lexicon, english
from homebody.agent.gist import is_loose_verb
from homebody.agent.meanings import CLEAR_MATCH, LEAST_OBJECTION, Meanings, Understood
from homebody.agent.overlap import carried_on, is_begun_by, refers_back
from homebody.agent.requests import Request, parse_request, rewritten, trimmed
from homebody.agent.retrieval import Library
from homebody.agent.spelling import mended
from homebody.agent.splitting import split
from homebody.agent.talk import is_talk_word, talk
from homebody.errors import InputError, UnservableError
from homebody.language.embedding import Embedder
from homebody.plans.tree import Plan
from homebody.plans.vocabulary import Vocabulary

MAX_GOAL_LETTERS = 500
MAX_REQUESTS = 12
WHOLE_MATCH = 0.88
"""From here on, an example is worded much as the goal is."""
SAYING_MATCH = 0.4
REMARK_MATCH = 0.6
# Shorter entries of the embedder's dictionary are as likely to be another language's: "la", "und".
SHORTEST_TELLING_WORD = 4
NOTHING_ASKED = "it asks for nothing to be done"
IN_ENGLISH = "goals are read in English"
UNKNOWN_WORDS = f"most of its words are unknown here. Try more usual ones; {IN_ENGLISH}"


def check_goal(goal: str) -> None:
    """Needs no model, so a command can call it first."""
    if not goal.strip():
        raise InputError("the goal", "is empty", 'Say what the person should do, such as "make a cup of tea".')
    if len(goal) > MAX_GOAL_LETTERS:
        raise InputError("the goal", f"is longer than {MAX_GOAL_LETTERS} letters", "Shorten it, or use --plan.")


def _is_met_by(later: Understood, earlier: Understood, is_next: bool) -> bool:
    """Whether two parts of a goal tell of one activity: "shuffle the cards and play patience"."""
    if not (later.readings and earlier.readings):
        return False
    first, second = earlier.readings[0], later.readings[0]
    is_same = first.plan.id == second.plan.id != COMMAND and first.plan.goal == second.plan.goal
    return is_same and (refers_back(earlier.request, later.request) or (is_next and not later.request.is_ordered))


class Interpreter:
    def __init__(self, examples: Sequence[Plan], embedder: Embedder, vocabulary: Vocabulary) -> None:
        self.lexicon = Lexicon.of(vocabulary, (text for plan in examples for text in (plan.goal, *plan.rewordings)))
        self.library = Library(examples, self.lexicon, embedder)
        self.beyond = Beyond(embedder)
        self._meanings = Meanings(self.library, self.lexicon, self.beyond)

    def __call__(self, goal: str) -> list[Understood]:
        """Raises UnservableError if some part of the goal fits no command and no example."""
        text = self.corrected(goal)
        if not WORD.search(text):
            raise UnservableError(f"it has no words, and {IN_ENGLISH}")
        pieces = split(text, self.lexicon)
        if len(pieces.requests) > MAX_REQUESTS:
            raise InputError("the goal", f"has more than {MAX_REQUESTS} parts", "Write it as a plan, for --plan.")
        if not pieces.requests and pieces.excluded:
            return [self._known_saying(text)]
        if not (self._is_foreign(goal) or any(map(self.is_instruction, pieces.requests))):
            parts = self._hinted(text, pieces.requests)
            pieces = replace(pieces, ignored=[words for words in pieces.ignored if words.startswith("not ")])
        elif not pieces.requests:
            raise UnservableError(NOTHING_ASKED)
        else:
            whole = self._as_a_whole(text, pieces.requests[0]) if pieces.requests[1:] else None
            parts = [whole] if whole else self._joined([*map(self._among_instructions, pieces.requests)])
        served = [part for part in parts if part.readings]
        unserved = [part.request for part in parts if not part.readings]
        for request in unserved:
            if not (served and (request.is_occasion or not self.is_instruction(request))):
                raise UnservableError(UNKNOWN_WORDS if self._is_foreign(goal) else self._why_not(request))
        ignored = [*pieces.ignored, *map(str, unserved), *(words for part in served for words in part.ignored)]
        return [replace(served[0], ignored=ignored), *served[1:]]

    def unread(self, goal: str) -> Understood:
        """The goal as it is, with the nearest examples."""
        check_goal(goal)
        return self._meanings.unread(Request(tuple(goal.split())))

    def corrected(self, goal: str) -> str:
        """The goal as `rewritten` gives it, with its typing slips put right."""
        check_goal(goal)
        ours, dictionary, words = self.lexicon.words, self.library.embedder.words, rewritten(goal).split()
        return rewritten(" ".join(word if is_talk_word(word) else mended(word, ours, dictionary) for word in words))

    def is_instruction(self, request: Request) -> bool:
        """Whether it says what to do, and is no statement or passing remark."""
        first = request.tokens[0]
        has_object = request.unknown_things() and first not in talk().grammar
        is_remark = not (request.mentions or first in self.lexicon.verbs or has_object)
        return not (request.is_statement or (is_remark and not is_loose_verb(str(first))) or self._is_saying(request))

    def _is_saying(self, request: Request) -> bool:
        """Whether it names no thing and no activity, and is near in meaning to talk such as "it is up to you"."""
        if request.mentions or all(map(is_talk_word, request.words)):
            return False
        if not is_talk_word(verb := request.words[0]) and self.lexicon.actions_called(verb):
            return False
        own, *sayings = self.library.vectors([str(request), *talk().sayings])
        return max(float(own @ one) for one in sayings) >= max(
            SAYING_MATCH, self.beyond.nearest(str(request)).similarity
        )

    def _joined(self, parts: Sequence[Understood]) -> list[Understood]:
        """With one part for two neighbours, where the plan of either does the work of both."""
        joined = [parts[0]]
        for part in parts[1:]:
            last = joined[-1]
            pair = last.request, part.request
            if readings := carried_on(last.readings, *pair, self.lexicon):
                joined[-1] = replace(last, readings=readings)
            elif last.readings and part.readings and is_begun_by(part.readings[0].plan, last.readings[0].plan, *pair):
                joined[-1] = part
            elif not any(_is_met_by(part, one, is_next=one is last) for one in joined):
                joined.append(part)
        return joined

    def _among_instructions(self, request: Request) -> Understood:
        """Beside an instruction, a remark is a request only if it clearly is one."""
        part = self._meanings.leniently(request)
        return part if part.match >= REMARK_MATCH or self.is_instruction(request) else replace(part, readings=[])

    def _as_a_whole(self, text: str, first: Request) -> Understood | None:
        """The goal unsplit, if an example is worded in as many parts and much as it is: "make bread and butter"."""
        whole = replace(first, tokens=parse_request(trimmed(text), self.lexicon).tokens)
        hits = self.library.nearest(whole, 1)
        if (
            hits
            and hits[0].similarity >= WHOLE_MATCH
            and hits[0].wording.words.count("and") >= whole.words.count("and") > 0
        ):
            understood = self._meanings.strictly(whole)
            return understood if understood.readings and understood.readings[0].match >= WHOLE_MATCH else None
        return None

    def _known_saying(self, text: str) -> Understood:
        """A goal that only rules things out asks for nothing, unless an example is worded so: "we are out of milk"."""
        request = parse_request(trimmed(text), self.lexicon)
        understood = self._meanings.leniently(request, is_hint=True)
        if understood.match < (CLEAR_MATCH if request.is_statement else WHOLE_MATCH) or self._shuns_nearest(request):
            raise UnservableError(NOTHING_ASKED)
        return understood

    def _shuns_nearest(self, request: Request) -> bool:
        """Embeddings hardly tell "do not sit on the sofa" from "sit on the sofa"."""
        shunned = re.search(rf"\b(?:{english().shunning}) (\w+)", str(request))
        verb = shunned and self.lexicon.verb(shunned[1])
        return any(hit.wording.tokens[0] == verb for hit in self.library.nearest(request, 1))

    def _hinted(self, text: str, clauses: Sequence[Request]) -> list[Understood]:
        """For a goal that only tells how things are: each clause that is a clear need, or else the best of all."""
        if not (clauses or trimmed(text)):
            raise UnservableError(NOTHING_ASKED)
        whole = replace((*clauses, Request(()))[0], tokens=parse_request(WORD.findall(text), self.lexicon).tokens)
        parts = [self._meanings.leniently(request, is_hint=True) for request in dict.fromkeys([whole, *clauses])]
        clear = {part.readings[0].plan.id: part for part in parts[1:] if part.match >= CLEAR_MATCH}
        return [*clear.values()] if len(clear) > 1 else [max(parts, key=lambda part: part.match)]

    def _is_foreign(self, goal: str) -> bool:
        words, dictionary = WORD.findall(rewritten(goal)), self.library.embedder.words
        telling = {word for word in words if len(word) >= SHORTEST_TELLING_WORD and word in dictionary}
        return 2 * sum(word in self.lexicon.words or word in telling or is_talk_word(word) for word in words) < len(
            words
        )

    def _why_not(self, request: Request) -> str:
        unbound = replace(request, excluded=frozenset(), forbidden=frozenset())
        if unbound != request and self._meanings.strictly(unbound).readings:
            return f'"{request}": every known way to do it needs what the goal rules out ({request.ruled_out})'
        if foreign := [word for word in request.unknown_things().values() if word not in self.lexicon.words]:
            return f'"{request}": nothing in a home here, and no example, is about "{foreign[0]}"'
        if (objection := self.beyond.nearest(str(request))).similarity >= LEAST_OBJECTION:
            return f'"{request}" cannot be done: {objection.reason}'
        if not any(word in self.lexicon.words for word in WORD.findall(str(request))):
            return f'"{request}": none of its words is about a home, and {IN_ENGLISH}'
        return f'"{request}" is neither an action that the person knows nor near any example'
