"""Settling a piece's type by where it stands, and giving it what that type needs to be used."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from homebody.homes.home import Layout
from homebody.homes.mesh import Mesh
from homebody.homes.shapes import pipe
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.containers import with_carcass
from homebody.homes.sweethome.furnishing import affordances_of
from homebody.homes.sweethome.kinds import apparent_type
from homebody.homes.sweethome.sites import CHROME, TAP, made_usable
from homebody.transforms import Y, Z

WORKTOP_M, WALL_UNIT_M = (0.75, 1.1), 1.0
MIXER_M, SHOWER_HEAD_M = 1.1, 1.95


def usable(thing: Assembly, stated: bool, bare: Layout, others: Sequence[Assembly]) -> Assembly:
    """With its final type, and the inside, door or tap that this calls for."""
    if not stated:
        if thing.type in ("cupboard", "counter") and thing.bottom > WALL_UNIT_M:
            thing = replace(thing, type="cupboard")
        elif thing.type == "cupboard" and WORKTOP_M[0] < thing.top < WORKTOP_M[1]:
            thing = replace(thing, type="counter")
        thing = replace(thing, type=apparent_type(thing, bare.room_at(thing.place).type, others))
    if thing.type == "sink" and bare.room_at(thing.place).type == "bathroom":
        thing = replace(thing, type="washbasin")
    if "opens" in affordances_of(thing):
        thing = with_carcass(thing, bare.walls.triangles)
    if thing.type == "shower" and not thing.named(TAP):
        thing = replace(thing, parts={**thing.parts, **_shower_fittings(thing)})
    return made_usable(thing, affordances_of(thing))


def _shower_fittings(shower: Assembly) -> dict[str, Mesh]:
    """A mixer within reach and a head, on its back wall."""
    mixer, head = (np.array([0, height - shower.bottom, -shower.size[2] / 2]) for height in (MIXER_M, SHOWER_HEAD_M))
    arm = [head, head + 0.25 * Z, head + 0.25 * Z - 0.05 * Y]
    return {"mixer": pipe([mixer, mixer + 0.14 * Z], 0.03, CHROME), "shower head": pipe(arm, 0.016, CHROME)}
