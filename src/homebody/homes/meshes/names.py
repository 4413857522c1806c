"""What a name in a scene means: by the vocabulary's synonyms, and failing those by sentence embeddings."""

import logging
import re
from collections.abc import Collection
from dataclasses import dataclass

from homebody.errors import HomebodyError
from homebody.homes.sweethome.kinds import words_of
from homebody.plans.vocabulary import default_vocabulary

logger = logging.getLogger(__name__)

BUILDING = ("wall", "floor", "ceiling", "stairs")
IGNORED = "ignore"
LEAST_LIKENESS = 0.7
"""The cosine from which a name is taken for a type. Below it, likeness in spelling outweighs that in meaning."""
SYNONYMS = {
    "wall": "wall, partition, column, pillar",
    "floor": "floor, flooring, ground",
    "ceiling": "ceiling, roof",
    "stairs": "stair, staircase, stairway",
    IGNORED: "ucx, collider, collision, navmesh, sky, skybox, terrain",
    "door": "doorframe, door frame, doorway",
    "window": "window frame",
    "tv": "tv screen",
    "sofa": "settee, sectional",
    "armchair": "recliner",
    "stool": "ottoman, pouf, footstool",
    "lamp": "chandelier, sconce",
    "shelf": "tv table, tv unit, tv cabinet, credenza",
    "counter": "countertop, base cabinet, kitchen island",
    "window_blind": "blind",
    "ceiling_beam": "beam",
    "water_pipe": "pipe",
    "cooker_hood": "hood",
    "power_socket": "wall plug, outlet, socket",
    "computer_monitor": "monitor",
    "fixture": "railing, banister, handrail, skirting, baseboard, fan, computer, cushion, clock, box, rack, "
    "shower door",
}
"""What the vocabulary does not name, or what would be taken for something that it is not."""
OWN = {word.replace(" ", ""): meant for meant, words in SYNONYMS.items() for word in words.split(", ")}
PARTS = re.compile(
    r"(door|leaf|drawer|lid|handle|knob|hinge|button|leg|top|seat|back|backrest|arm|armrest|body|base|frame|panel|"
    r"screen|shade|faucet|tap|mattress|headboard|cushion|glass|burner|keys|colour|color)s?"
)
FITTED = re.compile(r"shelf|shelves|light|freezer|oven|basin|sink|tub|rack|tray")
"""These are parts only of what they are nested in."""
FILLER = re.compile(
    r"sm|sk|geo|geom|geometry|mesh|lod|obj|object|node|root|scene|group|grp|model|prop|instance|component|default|"
    r"cube|plane|cylinder|sphere|shape|poly|surface|mat|material|collection|id|copy|sketchup|unknown|unlabelled|"
    r"left|right|white|black|orange|red|blue|green|grey|gray|brown|wood|wooden|oak|metal|iron|\w"
)


@dataclass(frozen=True)
class Meaning:
    words: str
    """The name without its numbers and filler."""
    type: str | None = None
    """An object type, one of BUILDING, or IGNORED."""
    part: str | None = None
    """The part of such an object that the name goes on to give, as in `Fridge_Door`."""
    room: str | None = None
    plural: bool = False


def meaning_of(name: str) -> Meaning:
    """The last noun that is known decides, so `Wall_Lamp` is a lamp and `Kitchen_Wall` a wall."""
    words = [word for word in map(str.lower, words_of(name)) if not FILLER.fullmatch(word)]
    vocabulary, text = default_vocabulary(), " ".join(words)
    if words and OWN.get(words[0]) == IGNORED:
        return Meaning(text, IGNORED)
    runs = [(start, end) for end in range(len(words), 0, -1) for start in range(end)]
    known = [(start, end, meant) for start, end in runs if (meant := _resolved(words[start:end]))]
    rooms = [(start, end, meant) for start, end, meant in known if meant in vocabulary.rooms]
    things = [
        (start, end, meant)
        for start, end, meant in known
        if meant not in vocabulary.rooms and not any(first <= start and end <= last for first, last, _ in rooms)
    ]
    room = rooms[0][2] if rooms else None
    if not things:
        return Meaning(text, None, text if any(map(PARTS.fullmatch, words)) else None, room)
    if any(meant in BUILDING or _is_furniture(meant) for _, _, meant in things):
        # After furniture, the name of an unusual prop is a colour or a material: `Sofa_Mustard`, `Cabinet_Cherry`.
        things = [one for one in things if one[1] - one[0] > 1 or not _is_rare_prop(one[2])]
    start, end, meant = things[0]
    if end - start == 1 and PARTS.fullmatch(words[start]):
        owners = (one for one in things if one[1] <= start and one[2] in vocabulary.objects and one[2] != "glass")
        start, end, meant = next(owners, things[0])
    part = " ".join(words[end:]) if any(map(PARTS.fullmatch, words[end:])) else None
    return Meaning(text, meant, part, room, plural=words[end - 1].endswith("s") and not meant.endswith("s"))


def guessed(phrases: Collection[str]) -> dict[str, str]:
    """The type that each phrase is most like, for those that are like any. The model is loaded only for this."""
    if not phrases:
        return {}
    from homebody.language.embedding import load_embedder

    vocabulary, asked = default_vocabulary(), sorted(phrases)
    known = {written: name for written, name in vocabulary.names.items() if name in vocabulary.objects}
    try:
        embedder = load_embedder()
    except HomebodyError as error:
        logger.warning("Names that no synonym matches are left as fixtures. %s", error)
        return {}
    likeness, types = embedder.vectors(asked) @ embedder.stored_vectors(list(known)).T, list(known.values())
    return {one: types[row.argmax()] for one, row in zip(asked, likeness, strict=True) if row.max() >= LEAST_LIKENESS}


def _is_furniture(meant: str) -> bool:
    return (row := default_vocabulary().objects.get(meant)) is not None and not row.shape


def _is_rare_prop(meant: str) -> bool:
    return (row := default_vocabulary().objects.get(meant)) is not None and row.rare and bool(row.shape)


def _resolved(words: list[str]) -> str | None:
    vocabulary, joined = default_vocabulary(), "".join(words)
    meant = OWN.get(joined) or OWN.get(joined.removesuffix("s")) or vocabulary.resolve(joined)
    return meant if meant in (*BUILDING, IGNORED) or meant in vocabulary.objects or meant in vocabulary.rooms else None
