"""What the rooms of daily life are furnished with, the largest and most needed first."""

from collections.abc import Callable, Mapping

from homebody.homes.generator import cabinets, equipment, fixtures, furniture, groups, side_rooms
from homebody.homes.generator.arranging import Arrangement
from homebody.homes.generator.groups import backed, kitchen_run
from homebody.homes.generator.palette import Palette
from homebody.homes.generator.plan import FloorPlan

_FLOATING_SOFA_M = 3.25
"""From the TV's wall to the back of a sofa that stands clear of the opposite wall."""
_FURTHEST_SOFA_M = 4.4
_BATH_AND_SHOWER_M2 = 11.0
_DOUBLE_M, _SINGLE_M = 1.5, 1.0
_SMALL_BASIN_M = 0.8
_KITCHEN_RUNS = (
    ("counter+cupboard", "sink", "dishwasher", "counter"),
    ("fridge", "counter", "stove", "counter+cupboard"),
)


def _kitchen(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    for index in room.rng.permutation(len(_KITCHEN_RUNS)):
        units = _KITCHEN_RUNS[index][:: room.rng.choice([-1, 1])]
        longer = [kitchen_run(palette, [*units, "counter"])] if room.rng.random() < 0.5 else []
        room.require("corner", *longer, kitchen_run(palette, units))
    if not plan.has("bedroom"):
        room.require("corner", groups.small_table(palette))
    elif palette.style != "plain" or any(not way.framed for way in plan.doorways):
        if not room.offer("middle", *groups.islands(palette)):
            room.offer("corner", groups.small_table(palette))
    elif not plan.has("dining_room"):
        room.offer("corner", groups.small_table(palette))


def _living_room(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    if not plan.has("bedroom"):
        room.require("corner", *(groups.sleeping_place(palette, _DOUBLE_M, [side]) for side in (-1, 1)))
    across = min(room.cell.floor.width, room.cell.floor.depth)
    lounges = [groups.lounge(palette, depth) for depth in (across, _FLOATING_SOFA_M) if depth < _FURTHEST_SOFA_M]
    hearths = groups.hearths(palette) if palette.style == "rustic" and plan.has("bedroom") else []
    room.require("wall", *(lounge + hearth for lounge in lounges for hearth in hearths), *lounges)
    if not plan.has("bedroom"):
        room.require("corner", backed("wardrobe", cabinets.wardrobe(palette)))
    elif not plan.has("dining_room"):
        room.require("corner", groups.small_table(palette))
    room.require("corner", backed("bookcase", cabinets.bookcase(palette, room.rng)))
    room.require("corner", groups.floor_lamp())
    room.offer("corner", backed("armchair", furniture.sofa(palette, 1)))
    room.require("corner", backed("plant", furniture.plant(room.rng)))
    if room.rng.random() < 0.3 and not plan.has("music_room"):
        room.offer("wall", backed("piano", furniture.piano(palette)))
    room.offer("wall", backed("radiator", fixtures.radiator()))


def _dining_room(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("middle", groups.dining_table(palette))
    room.offer("wall", backed("shelf", cabinets.sideboard(palette, 1.3, 0.8)))
    room.offer("corner", backed("plant", furniture.plant(room.rng)))


def _bedroom(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    main = room.cell == next(cell for cell in plan.cells if cell.type == "bedroom")
    width = _DOUBLE_M if main or room.rng.random() < 0.3 else _SINGLE_M
    centred = width == _DOUBLE_M and room.rng.random() < 0.6
    if not (centred and room.offer("wall", groups.sleeping_place(palette, width, (-1, 1)))):
        room.require("corner", *(groups.sleeping_place(palette, width, [side]) for side in (-1, 1)))
    if not plan.has("dressing_room"):
        room.require("corner", backed("wardrobe", cabinets.wardrobe(palette)))
    if main:
        room.require("corner", backed("dresser", cabinets.dresser(palette)))
    else:
        room.offer("corner", backed("bookcase", cabinets.bookcase(palette, room.rng)))
    if not (main and plan.has("office")):
        room.offer("corner", groups.workplace(palette))
    room.offer("wall", backed("radiator", fixtures.radiator()))


def _kids_bedroom(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("corner", *(groups.sleeping_place(palette, _SINGLE_M, [side]) for side in (-1, 1)))
    room.require("corner", backed("wardrobe", cabinets.wardrobe(palette)))
    room.require("corner", backed("rocking_horse", equipment.rocking_horse(palette)))
    room.offer("corner", groups.workplace(palette))
    room.offer("corner", backed("bookcase", cabinets.bookcase(palette, room.rng)))


def _guest_room(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    beds = (groups.sleeping_place(palette, width, [side]) for width in (_DOUBLE_M, _SINGLE_M) for side in (-1, 1))
    room.require("corner", *beds)
    room.require("corner", backed("dresser", cabinets.dresser(palette)))
    room.offer("corner", backed("armchair", furniture.sofa(palette, 1)))
    room.offer("corner", backed("plant", furniture.plant(room.rng)))


def _nursery(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("corner", backed("cot", equipment.cot(palette)))
    room.require("corner", backed("changing_table", cabinets.changing_table(palette)))
    room.offer("corner", backed("armchair", furniture.sofa(palette, 1)))
    room.offer("corner", groups.floor_lamp())
    room.offer("wall", backed("rocking_horse", equipment.rocking_horse(palette)))
    room.lay(groups.rug(palette, 1.1, 1.1))


def _bathroom(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    washes = [backed("shower", fixtures.shower()), backed("bathtub", fixtures.bathtub())]
    washes = washes[:: int(room.rng.choice([-1, 1], p=[0.4, 0.6]))]
    room.require("corner", washes[0])
    room.require("corner", groups.vanity(palette))
    room.require("corner", groups.toilet())
    if not plan.has("laundry_room"):
        room.require("corner", backed("washing_machine", fixtures.washing_machine()))
    if room.cell.floor.polygon.area > _BATH_AND_SHOWER_M2:
        room.offer("corner", washes[1])
    room.offer("corner", backed("shelf", cabinets.sideboard(palette, 0.7, 0.8)))


def _ensuite(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("corner", backed("shower", fixtures.shower()))
    _powder_room(room, palette, plan)


def _powder_room(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("corner", groups.toilet())
    room.require("corner", groups.vanity(palette, _SMALL_BASIN_M))


def _office(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("wall", groups.workplace(palette))
    room.offer("corner", backed("bookcase", cabinets.bookcase(palette, room.rng)))
    room.offer("corner", backed("armchair", furniture.sofa(palette, 1)))
    room.offer("corner", groups.floor_lamp())
    room.offer("corner", backed("plant", furniture.plant(room.rng)))


def _hall(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    mirror = groups.low_mirror(palette)
    room.offer("wall", backed("shelf", cabinets.sideboard(palette, 0.9, 0.8)) + mirror)


RECIPES: Mapping[str, Callable[[Arrangement, Palette, FloorPlan], None]] = {
    "kitchen": _kitchen, "living_room": _living_room, "dining_room": _dining_room, "bedroom": _bedroom,
    "bathroom": _bathroom, "office": _office, "hall": _hall, "kids_bedroom": _kids_bedroom, "guest_room": _guest_room,
    "nursery": _nursery, "ensuite": _ensuite, "powder_room": _powder_room, **side_rooms.RECIPES,
}  # fmt: skip
