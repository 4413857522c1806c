"""Which type each piece and room is: by catalogue id, by name, and by geometry where the name misleads."""

import re
from collections.abc import Collection, Sequence

import numpy as np

from homebody.homes.spots import LEVEL
from homebody.homes.sweethome.assembly import Assembly
from homebody.plans.vocabulary import default_vocabulary

MAX_NAME_WORDS = 12
CATALOGUE = {
    "blind": "window_blind", "frame": "picture", "glassDoorCabinet": "cupboard", "hood": "cooker_hood",
    "kitchenUpperCabinet": "cupboard", "tvUnit": "tv", "washbasinWithCabinet": "washbasin",
}  # fmt: skip
"""The catalogue's ids whose words would mislead."""
NAMES = {"bank": "bench", "tv table": "shelf", "tv stand": "shelf", "bar": "table"}
TABLES = ("table", "desk", "coffee_table", "nightstand")
SEATS = ("chair", "stool", "bench")
ROOM_BY_CONTENT = (
    ("bathroom", {"toilet", "bathtub", "shower"}),
    ("kitchen", {"stove", "sink", "fridge"}),
    ("bedroom", {"bed"}),
    ("living_room", {"sofa", "tv", "armchair"}),
    ("bathroom", {"washbasin"}),
    ("laundry_room", {"washing_machine"}),
    ("office", {"desk"}),
    ("dining_room", {"table"}),
)
DOOR_SILL_M, DOOR_HEIGHT_M = 0.2, 1.8
LOW_TABLE_M = 0.56
LEDGE_HEIGHTS_M = (0.25, 1.6)
LEDGE_DEPTH_M = 0.18
BESIDE_M = 0.3


def named_type(thing: Assembly) -> str:
    """What a piece says that it is. A plain box has only its name to go by, and nothing that opens or switches."""
    piece, rows = thing.piece, default_vocabulary().objects
    if piece.tag == "doorOrWindow":
        return "door" if thing.bottom < DOOR_SILL_M and thing.size[1] > DOOR_HEIGHT_M else "window"
    if piece.tag == "light":
        return "lamp"
    if piece.is_stairs:
        return "fixture"
    furniture = [name for name, row in rows.items() if row.shape is None]
    by_name = NAMES.get(piece.name.casefold()) or _meant(piece.name, furniture)
    if piece.is_primitive:
        return by_name if by_name and not rows[by_name].affordances & {"opens", "switches"} else "fixture"
    by_id = CATALOGUE.get(piece.catalogue_id) or _meant(piece.catalogue_id, furniture)
    # Tables get pressed into service as benches and stands, and renamed to match.
    return (by_name if by_id in TABLES and by_name in (*TABLES, "bench", "shelf") else by_id or by_name) or "fixture"


def apparent_type(thing: Assembly, room: str, others: Sequence[Assembly]) -> str:
    """What a piece is, given its size, the type of its room and the named types of what stands by it."""

    def beside(*types: str, gap: float = BESIDE_M) -> list[Assembly]:
        candidates = (other for other in others if other.type in types and other is not thing)
        return [other for other in candidates if other.footprint.distance(thing.footprint) <= gap]

    on_it = [other for other in beside("tv", gap=0) if other.bottom > thing.bottom + LEDGE_HEIGHTS_M[0]]
    if on_it and thing.type in ("tv", "fixture", *TABLES):
        return "shelf"
    if thing.type == "fixture" and thing.piece.is_primitive and not thing.piece.is_stairs:
        is_ledge = LEDGE_HEIGHTS_M[0] < thing.top < LEDGE_HEIGHTS_M[1] and thing.size[::2].min() > LEDGE_DEPTH_M
        is_ledge = is_ledge and np.abs(thing.piece.tilt[1]).max() > LEVEL  # a box on a slant is a ramp or a roof
        return ("table" if beside(*SEATS) else "shelf") if is_ledge else "fixture"
    if thing.type in TABLES:
        if thing.top < LOW_TABLE_M:
            return "nightstand" if beside("bed") else "coffee_table" if room != "hall" else "shelf"
        if room in ("bedroom", "office") and beside(*SEATS):
            return "desk"
        return "table" if thing.type == "coffee_table" else thing.type
    if thing.type == "wardrobe" and room in ("kitchen", "dining_room"):
        return "cupboard"
    if thing.type == "counter" and room == "bathroom":
        return "dresser"
    return thing.type


def room_type(name: str, contents: Collection[str]) -> str:
    """A room is what its name says, or else what its furniture suggests. An empty one is a hall."""
    by_content = (kind for kind, telling in ROOM_BY_CONTENT if telling.intersection(contents))
    return _meant(name, default_vocabulary().rooms) or next(by_content, "hall")


def words_of(name: str) -> list[str]:
    """Those of `TVUnit_2` or `coffeeTable`, without digits or marks."""
    return re.findall(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*", name)[:MAX_NAME_WORDS]


def _meant(name: str, known: Collection[str]) -> str | None:
    """The longest run of a name's words that is known. Of equals the last wins, as in "piano stool"."""
    words = words_of(name)
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length, -1, -1):
            if (meant := default_vocabulary().resolve(" ".join(words[start : start + length]))) in known:
                return meant
    return None
