"""The points of an object that a person works or looks at: from its parts' names, or else from its shape."""

from dataclasses import replace
from itertools import product

import numpy as np

from homebody.arrays import Point, Points
from homebody.homes.mesh import Mesh, joined
from homebody.homes.objects import HomeObject
from homebody.homes.proximity import closest
from homebody.homes.reach import Surroundings
from homebody.homes.shapes import lathe, pipe, shifted
from homebody.homes.sweethome.assembly import Assembly
from homebody.homes.sweethome.leaves import HAND_HEIGHT_M, front_of
from homebody.transforms import X, Y, Z, moved, on_floor

# The catalogue's parts are named in French, and other makers' mostly in English.
TAP = r"robinet|faucet|\btap|mixer"
TAP_HANDLE = rf"({TAP}).*(gauche|droit|left|right|handle|lever)"
SHOWER_HEAD = r"paume|pomme|shower.?head"
KNOB = r"reglage|button|bouton|knob|switch"
FLUSH = r"chasse|flush"
KEYS = r"blanches|keys"
SCREEN = r"screen|ecran|^tv$"
TAP_SLICE_M, TAP_SPREAD_M = 0.06, 0.35
"""The top slice of a basin is its tap if it is no wider than this."""
HANGING_M = 2.3
"""A lamp that reaches this high hangs from the ceiling, where its switch is out of reach."""
KNOB_PROFILE = ((0.03, -0.02), (0.03, 0.01), (0.013, 0.015), (0.013, 0.04), (0.032, 0.045), (0.03, 0.07), (0, 0.07))
KNOB_COLOUR = "#7c828c"
KNOB_DROP_M = 0.15
"""A second knob sits no further below the object's own control than this."""
CHROME = "#b9bdc4"
KEYBOARD_HEIGHT_M = 0.74


def made_usable(thing: Assembly, affordances: frozenset[str]) -> Assembly:
    """A piano with its lid off, and a tap on whatever should have one."""
    if "keys" in affordances and (bare := thing.without_leaves()).parts:
        return bare.centred()
    if "tap" not in affordances or thing.named(TAP):
        return thing
    corners = thing.mesh.triangles
    crown = corners[..., 1].min(axis=1) > thing.size[1] - TAP_SLICE_M
    if crown.any() and np.ptp(on_floor(corners[crown]), axis=(0, 1)).max() < TAP_SPREAD_M:
        return thing
    inward = X if thing.size[0] > 1.8 * thing.size[2] and "bathing" in affordances else Z
    rim = closest(thing.size * (Y - 0.48 * inward), corners)
    tap = pipe([rim - 0.02 * Y, rim + 0.12 * Y, rim + 0.12 * Y + 0.16 * inward], 0.016, CHROME)
    return replace(thing, parts={**thing.parts, "tap": tap}).centred()


def with_sites(thing: Assembly, affordances: frozenset[str], near: Surroundings) -> HomeObject:
    """The object with its sites. A bath, toilet or stove whose own control is out of reach gets a second one."""
    sites, mesh = {}, thing.mesh
    if affordances & {"switches", "flushes"}:
        options = _switches(thing, affordances)
        placed = moved(thing.pose, options)
        stretch = near.stretch_to(placed, leaning=True)
        sites["switch"] = options[(np.minimum(stretch, 9) + np.abs(placed[:, 1] - HAND_HEIGHT_M) / 2).argmin()]
        if np.isinf(stretch).all() and (affordances & {"bathing", "flushes"} or thing.type == "stove"):
            for knob in _second_knob(thing, sites["switch"], near):
                sites["switch"], mesh = front_of(knob, Y), joined([mesh, knob])
    if "tap" in affordances:
        sites["spout"] = _spout(thing)
    if "keys" in affordances:
        keys = thing.named(KEYS)
        over = np.array([0, KEYBOARD_HEIGHT_M, thing.size[2] / 2 - 0.06])
        sites["keys"] = front_of(keys[0], Y + 0.7 * Z) if keys else closest(over, thing.mesh.triangles)
    if "screen" in affordances:
        sites["screen"] = front_of((thing.named(SCREEN) or [thing.mesh])[0])
    return replace(near.thing, mesh=mesh, sites=sites)


def _second_knob(thing: Assembly, own: Point, near: Surroundings) -> list[Mesh]:
    """A knob on the object's top, within reach and as near its own control as can be, if there is such a place."""
    shares = np.array(list(product(np.linspace(-0.5, 0.5, 21), [1.0], np.linspace(-0.5, 0.5, 21))))
    feet = closest(shares * thing.size, thing.mesh.triangles)
    feet = feet[feet[:, 1] > own[1] - KNOB_DROP_M]
    stretch = near.stretch_to(moved(thing.pose, feet + KNOB_PROFILE[-1][1] * Y), leaning=True)
    costs = np.linalg.norm(feet - own, axis=1) + 2 * stretch
    best = feet[np.isfinite(costs) & (costs == costs.min(initial=np.inf))][:1]
    return [shifted(lathe(KNOB_PROFILE, KNOB_COLOUR), foot) for foot in best]


def _switches(thing: Assembly, affordances: frozenset[str]) -> Points:
    """The points of its surface that could serve as its switch."""
    from_above = bool(affordances & {"tap", "flushes"})
    if parts := thing.named(f"{TAP_HANDLE}|{FLUSH}" if from_above else KNOB) or thing.named(TAP):
        return np.array([front_of(part, Y if from_above else Z) for part in parts])
    # Otherwise: shares of its width, height and depth, from which the surface is sought.
    if from_above:
        probes = [(0.0, 1.0, -0.35)]
    elif thing.type == "lamp" and thing.top > HANGING_M:
        probes = [(0.0, 1.0, 0.0)]
    elif thing.type == "lamp":
        probes = list(product([0.0], [0.1, 0.3, 0.45, 0.6], [0.5]))
    elif "screen" in affordances:
        probes = list(product([-0.5, 0.5], [0.2, 0.6], [0.5]))
    else:
        probes = list(product([-0.3, 0.3], [0.93], [0.5]))
    fixed = thing.without_leaves()
    return closest(np.array(probes) * thing.size, (fixed if fixed.parts else thing).mesh.triangles)


def _spout(thing: Assembly) -> Point:
    """The underside of the tap's tip, which is the part furthest out from its foot."""
    if heads := thing.named(SHOWER_HEAD):
        return front_of(heads[0], -Y)
    tap: Mesh = max(thing.named(TAP) or [thing.mesh], key=lambda part: float(part.bounds[1, 1]))
    points = tap.vertices if thing.named(TAP) else tap.vertices[tap.vertices[:, 1] > thing.size[1] - TAP_SLICE_M]
    out = np.linalg.norm(on_floor(points - points[points[:, 1].argmin()]), axis=1)
    tip = points[out > out.max() - 0.025]
    return np.asarray(tip[tip[:, 1].argmin()], float)
