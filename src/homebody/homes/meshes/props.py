"""A scene's own props. Each becomes Homebody's model of its type, which a hand can work, where the scene has it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from homebody.homes.home import Home, with_ids
from homebody.homes.meshes.furniture import assembly_of
from homebody.homes.meshes.things import Thing
from homebody.homes.objects import HomeObject, Support
from homebody.homes.prepare import with_placed
from homebody.homes.props.claims import carried
from homebody.homes.props.models import prop_of
from homebody.homes.props.placement import place_props
from homebody.homes.reach import REACH_M
from homebody.plans.vocabulary import default_vocabulary
from homebody.transforms import Y, on_floor, rigid

RESTING_M = 0.06
"""A prop rests on what is within this of its base."""
NEAR_SPOT_M = 0.15
SIZE_RATIO = 2.5
"""What is this many times larger or smaller than its name suggests is not taken for a prop."""


def is_prop(thing: Thing) -> bool:
    row = default_vocabulary().objects.get(str(thing.type))
    return bool(row and row.shape)


def has_usual_size(prop: Thing) -> bool:
    usual = default_vocabulary().objects[str(prop.type)].size
    return bool(1 / SIZE_RATIO < np.linalg.norm(np.ptp(prop.bounds, axis=0)) / np.linalg.norm(usual) < SIZE_RATIO)


def with_own_props(home: Home, things: Sequence[Thing]) -> Home:
    """Those that rest on nothing that a person can get at are left out, with a note."""
    props, lost = [], []
    for thing in things:
        model = prop_of(default_vocabulary().objects[str(thing.type)])
        pose = assembly_of(thing, None, None, scanned=True).pose
        if (prop := _settled(home, replace(model, pose=pose))) is None:
            lost.append(f'"{thing.name}"')
        else:
            props.append(replace(prop, spots=carried(prop.spots, prop.pose), reachable=True))
    notes = [f"these props rest on nothing within reach, so they are left out: {', '.join(lost)}"] if lost else []
    return with_placed(replace(home, notes=(*home.notes, *notes)), with_ids(props))


def with_more_props(home: Home, seed: int, needs: Sequence[str]) -> Home:
    """With the props that any home gets, but of a type that the scene has, only as many as `needs` still lacks."""
    own = Counter(thing.type for thing in home.objects.values() if thing.support)
    lacking, more = Counter(needs) - own, {}
    for name, prop in place_props(home, seed, sorted(lacking.elements())).items():
        if not own[prop.type] or lacking[prop.type] > 0:
            lacking[prop.type] -= 1
            more[name] = prop
    return with_placed(home, more)


def _settled(home: Home, prop: HomeObject) -> HomeObject | None:
    base = prop.pose[:3, 3]

    def resting(height: float, room: str, support: Support) -> HomeObject:
        return replace(prop, pose=rigid(np.eye(3), (height - base[1]) * Y) @ prop.pose, room=room, support=support)

    reach = NEAR_SPOT_M + prop.size[::2].max() / 2
    spots = [
        (float(np.linalg.norm(spot.point - base)), spot, holder)
        for holder in home.objects.values()
        for spot in holder.spots
        if abs(spot.point[1] - base[1]) < RESTING_M and abs(spot.point[0] - base[0]) < reach
    ]
    if spots and (nearest := min(spots, key=lambda option: option[0]))[0] < reach:
        _, spot, holder = nearest
        return resting(spot.point[1], holder.room, Support("in" if spot.inside else "on", holder.id))
    for storey, grid in enumerate([one.grid for one in home.storeys] or [home.grid]):
        gaps = np.linalg.norm(grid.places() - on_floor(base), axis=1)
        if abs(base[1] - home.elevation(storey)) < RESTING_M and gaps.min(initial=np.inf) < REACH_M:
            room = home.room_at(on_floor(base), storey).id
            return resting(home.elevation(storey), room, Support("on", room))
    return None
