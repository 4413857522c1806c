"""A goal of several parts, as its requests in the order in which they are to be met."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from homebody.agent.commands import command_readings
from homebody.agent.english import Lexicon, english, phrase
from homebody.agent.requests import Mention, Request, parse_request, trimmed
from homebody.agent.talk import TIMES, says, talk, tasks_among
from homebody.plans.steps import Step

JOINERS = re.compile(r"(?<!\S)(after that|followed by|and|then|but|so|plus|while|before|after|to|[,;:.!?&])(?!\S)")
BEFORE_A_CLAUSES_OWN_VERB = (*TIMES, "you", "i", "we", "have", "and", "to")
LONGEST_FRAGMENT_TOKENS = 3


@dataclass(frozen=True)
class _Part:
    joiners: tuple[str, ...]
    request: Request


@dataclass(frozen=True)
class Split:
    requests: Sequence[Request]
    ignored: Sequence[str]
    """The goal's words that ask for something, or give a time or a reason, and that no request heeds."""
    excluded: frozenset[str]
    """The names that it rules out."""


def split(text: str, lexicon: Lexicon) -> Split:
    """Reads rewritten text. What is ruled out goes into every request's `excluded` and `forbidden`."""
    parts, unwanted, joiners = list[_Part](), list[Request](), list[str]()
    pieces, ignored = tasks_among([*_pieces(_punctuated(text, lexicon), lexicon)], lexicon)
    is_ruling_out = False
    for joiner, piece in pieces:
        joiners += [joiner] * bool(joiner)
        ignored += [match[0].strip() for match in phrase(english().unheeded).finditer(piece)]
        if words := trimmed(piece):
            clause = " ".join(words)
            is_listed = is_ruling_out and joiner in (",", "and") and _is_a_list(parse_request(words, lexicon))
            wanted, ruled_out = ("", clause) if is_listed else _wanted(clause, lexicon)
            is_ruling_out = bool(ruled_out)
            unwanted += [parse_request(ruled_out.split(), lexicon)] if ruled_out else []
            parts += [_part(tuple(joiners), wanted, lexicon)] if wanted else []
            joiners = []
    asides = _asides(parts, lexicon)
    ignored += [" ".join([*(one for one in part.joiners if one in TIMES), str(part.request)]) for part in asides]
    parts = _completed([part for part in parts if part not in asides], lexicon)
    referred = _referred([part.request for part in parts], lexicon)
    requests = _in_order([replace(part, request=one) for part, one in zip(parts, referred, strict=True)])
    if says(talk().any_order, text):
        requests = [replace(one, is_ordered=False) for one in requests]
    for one in unwanted:
        if (narrowed := _ruling_out(one, requests, lexicon)) is None:
            ignored.append(f"not {one}")
        requests = narrowed or requests
    return Split(requests, ignored, frozenset(mention.name for one in unwanted for mention in one.mentions))


def _is_a_list(request: Request) -> bool:
    return bool(request.mentions) and {*request.words} <= {"or", "nor"}


def _punctuated(text: str, lexicon: Lexicon) -> str:
    """With the comma that is missing from "after you have washed your hands eat an apple"."""
    words, determiners = text.split(), english().determiners
    opens = (at for at, word in enumerate(words) if word in TIMES and (not at or words[at - 1] in ("and", ",", "then")))
    if (start := next(opens, None)) is not None and "," not in words[start:]:
        for index, word in enumerate(words[start + 1 :], start + 1):
            is_verb = word in lexicon.verbs and (not lexicon.name(word) or determiners & {*words[index + 1 :][:1]})
            if is_verb and words[index - 1] not in (*determiners, *BEFORE_A_CLAUSES_OWN_VERB):
                return " ".join([*words[:index], ",", *words[index:]])
    return text


def _pieces(text: str, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """The runs of words between joiners, each with its own. "To" joins only a purpose: "go to the kitchen to eat"."""
    piece, *rest = JOINERS.split(text)
    last = ""
    for joiner, following in zip(rest[::2], rest[1::2], strict=True):
        after = following.split()
        is_purpose = after[1:] and after[0] in lexicon.verbs and not lexicon.name(" ".join(after[:2]))
        is_stressing = joiner == "so" and len(after) < LONGEST_FRAGMENT_TOKENS and last != "," and piece.strip()
        if is_stressing or (joiner == "to" and not (is_purpose and parse_request(trimmed(piece), lexicon).mentions)):
            piece += joiner + following
            continue
        yield last, piece
        last, piece = joiner, following
    yield last, piece


def _part(joiners: tuple[str, ...], text: str, lexicon: Lexicon) -> _Part:
    """A clause of time is put as a command: "after you have had some tea" asks to "have some tea"."""
    clause = re.fullmatch(rf"(?:{english().subject}) (?P<rest>.+)", text)
    if not (clause and set(TIMES) & set(joiners)):
        return _Part(joiners, parse_request(text.split(), lexicon))
    words = clause["rest"].split()
    at = int(words[0] == "have" and len(words) > 1)
    if verb := lexicon.verb_of_participle(words[at]):
        words = [verb, *words[at + 1 :]]
    request = parse_request(words, lexicon)
    is_doable = _has_verb(request, lexicon)
    return _Part(joiners, replace(request, is_occasion=True) if is_doable else Request(tuple(text.split())))


def _ruling_out(unwanted: Request, requests: Sequence[Request], lexicon: Lexicon) -> list[Request] | None:
    """With its objects excluded or, if they are the goal's own ("do not drink it"), its action. None if neither."""
    tables = english()
    names = set(unwanted.names)
    actions = lexicon.actions_called(" ".join(word for word in unwanted.words if word not in tables.pronouns))
    if actions and names <= {mention.name for request in requests for mention in request.mentions}:
        return [replace(one, forbidden=one.forbidden | actions) for one in requests]
    if not names and (name := lexicon.name(str(unwanted))):
        names = {name}
    if not names and unwanted.words:  # "No screens"
        affordance = unwanted.words[-1].removesuffix("s")
        names = {name for name, row in lexicon.vocabulary.objects.items() if affordance in row.affordances}
    return [replace(one, excluded=one.excluded | names) for one in requests] if names else None


def _wanted(text: str, lexicon: Lexicon) -> tuple[str, str]:
    """What a piece asks for, and what it rules out."""
    tables = english()
    for clause in filter(None, (re.fullmatch(pattern, text) for pattern in tables.forbidding)):
        # "I can not see" and "the baby is in tears" rule nothing out.
        if text.startswith(("do not", "never")) or parse_request(clause[1].split(), lexicon).mentions:
            return "", clause[1]
    match = re.fullmatch(rf"(?P<wanted>|.*? )(?:{tables.excluding}) (?P<unwanted>.*)", text)
    if match and not re.search(r"\b(am|is|are|can|could|will|do|does|did|have|has|stay|keep) $", match["wanted"]):
        return match["wanted"].strip(), match["unwanted"]
    return text, ""


def _has_verb(request: Request, lexicon: Lexicon) -> bool:
    return request.tokens[0] in lexicon.verbs


def _asides(parts: Sequence[_Part], lexicon: Lexicon) -> list[_Part]:
    """The parts that only give a time ("before bed") or, beside a command, a reason ("I am tired, so")."""
    commanded = any(_has_verb(part.request, lexicon) or re.match(english().wish, str(part.request)) for part in parts)
    in_sequence = any("then" in part.joiners for part in parts)

    def is_aside(part: _Part) -> bool:
        is_time = set(TIMES) & set(part.joiners) and not _has_verb(part.request, lexicon)
        return bool(is_time or (commanded and not in_sequence and part.request.is_statement))

    return [] if all(map(is_aside, parts)) else [part for part in parts if is_aside(part)]


def _completed(parts: list[_Part], lexicon: Lexicon) -> list[_Part]:
    """With the words that two parts share given to both: "put the book and the pen on the bed", "open and shut it"."""
    tables = english()
    for index in range(1, len(parts)):
        earlier, later = parts[index - 1].request.tokens, parts[index].request.tokens
        is_noun = isinstance(later[0], Mention) or later[0] in tables.determiners | tables.body_parts
        is_adjective = parts[index - 1].request.is_statement and len(later) == 1 and later[0] not in lexicon.verbs
        is_thing = parts[index].request.mentions or "and" in parts[index].joiners or not later[2:]
        if parts[index].request.is_statement or not is_thing:
            continue
        if is_noun and isinstance(earlier[-1], Mention) and earlier[-1].preposition == "with" and not later[1:]:
            thing = replace(later[0], preposition="with") if isinstance(later[0], Mention) else later[0]
            parts[index] = replace(parts[index], request=Request((*earlier[:-1], thing)))
        elif is_noun or is_adjective:
            verb = [*takewhile(lambda word: isinstance(word, str) and word not in tables.determiners, earlier[:-1])]
            parts[index] = replace(parts[index], request=Request((*verb, *later)))
    for index in range(len(parts) - 1, 0, -1):
        earlier, later = parts[index - 1].request.tokens, parts[index].request.tokens
        shares_verb = earlier[0] == later[0] and isinstance(earlier[-1], Mention) and not earlier[-1].preposition
        if parts[index - 1].request.is_occasion or parts[index].request.is_occasion:
            continue
        if shares_verb and "then" not in parts[index].joiners and later[len(earlier) :][:1] != ("of",):
            parts[index - 1] = replace(parts[index - 1], request=Request((*earlier, *later[len(earlier) :])))
        elif len(earlier) == 1 and _needs_an_object(str(earlier[0]), lexicon):
            shared = Request((*earlier, *later[1:]))
            if parts[index].joiners in (("and",), (",",)) and command_readings(shared, lexicon.vocabulary):
                parts[index - 1] = replace(parts[index - 1], request=shared)
    return parts


def _needs_an_object(verb: str, lexicon: Lexicon) -> bool:
    actions = [action for action in lexicon.vocabulary.actions.values() if verb in (action.name, *action.synonyms)]
    return any(len(action.arguments) > bool(action.usual) for action in actions)


def _in_order(parts: Sequence[_Part]) -> list[Request]:
    """ "A after B" and "before B, A" are done the other way round."""
    is_ordered = any(set(part.joiners) & {"then", "after that", "followed by", "to", *TIMES[:2]} for part in parts)
    requests = [replace(part.request, is_ordered=is_ordered) for part in parts]
    for index in range(1, len(parts)):
        joiners, earlier = parts[index].joiners, parts[index - 1].joiners
        trails = joiners == ("after",) or (joiners == (",", "after") and index == len(parts) - 1)
        leads = "before" in earlier and (index == 1 or (joiners == (",",) and bool({"and", "then", "."} & {*earlier})))
        if trails or leads:
            requests[index - 1], requests[index] = requests[index], requests[index - 1]
    return requests


def _referred(requests: Sequence[Request], lexicon: Lexicon) -> Iterator[Request]:
    """With "it" standing for the latest object that makes a command of it, or else simply for the latest."""
    things: list[Mention] = []
    for request in requests:
        at = next((index for index, token in enumerate(request.tokens) if index and token in english().pronouns), 0)
        others = [thing for thing in things if thing.name not in request.names]
        guesses = [_standing_for(request, at, thing) for thing in others] if at else []
        commands = (guess for guess in guesses if command_readings(guess, lexicon.vocabulary))
        meant = next(commands, guesses[0] if guesses else request)
        meant = _in_appliance(meant, things, lexicon)
        things = [*(one for one in meant.mentions if one.name not in lexicon.vocabulary.rooms), *things]
        yield meant


def _in_appliance(request: Request, things: Sequence[Mention], lexicon: Lexicon) -> Request:
    """With the place just named, if it can be used there: "put the milk in the microwave and heat it up"."""
    match things:
        case [thing, place, *_] if place.preposition in ("in", "into") and not thing.preposition:
            there = replace(request, tokens=(*request.tokens, "in", replace(place, preposition="in")))
            readings = command_readings(there, lexicon.vocabulary)
            if any(Step("switch_on", (place.name,)) in reading.plan.steps()[1:] for reading in readings):
                return there
    return request


def _standing_for(request: Request, at: int, thing: Mention) -> Request:
    before = request.tokens[at - 1]
    mention = replace(thing, before=("the",), preposition=str(before) if before in english().prepositions else "")
    return replace(request, tokens=(*request.tokens[:at], mention, *request.tokens[at + 1 :]))
