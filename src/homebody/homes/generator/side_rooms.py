"""What the rooms for chores, hobbies and storage are furnished with, the largest and most needed first."""

from homebody.homes.generator import cabinets, equipment, furniture, groups
from homebody.homes.generator.arranging import Arrangement
from homebody.homes.generator.groups import Group, backed, piece
from homebody.homes.generator.palette import Palette
from homebody.homes.generator.plan import WALL_M, CrampedError, FloorPlan, faces_outside

_GARAGE_DOOR_M = WALL_M + 0.04
"""It stands proud of its wall, so that no furniture backs onto it."""
_PARKING_GAP_M = 0.2


def _pantry(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("corner", _shelves(room, palette, jars=True))
    for _ in range(2):
        room.offer("corner", _shelves(room, palette, jars=True))


def _storage_room(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("corner", _shelves(room, palette))
    room.offer("corner", _shelves(room, palette))
    room.offer("corner", backed("bicycle", equipment.bicycle(palette)), _shelves(room, palette))


def _laundry_room(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("corner", groups.laundry_run())
    room.offer("corner", _shelves(room, palette))


def _dressing_room(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    wardrobe = backed("wardrobe", cabinets.wardrobe(palette))
    room.require("corner", wardrobe)
    room.require("corner", backed("clothes_rail", cabinets.clothes_rail(room.rng)))
    room.offer("corner", wardrobe)
    room.offer("wall", groups.low_mirror(palette))


def _gym(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("corner", backed("treadmill", equipment.treadmill()))
    mirror = groups.low_mirror(palette)
    room.require("corner", backed("weight_rack", equipment.weight_rack(palette)) + mirror)
    room.offer("corner", backed("exercise_bike", equipment.exercise_bike(palette)))
    room.offer("wall", backed("bench", furniture.bench(palette, 1.1)))
    room.lay(groups.rug(palette, 0.7, 1.5))


def _music_room(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("wall", groups.piano_corner(palette))
    room.offer("corner", backed("drum_kit", equipment.drum_kit(palette)))
    room.offer("corner", backed("armchair", furniture.sofa(palette, 1)))
    room.offer("corner", backed("bookcase", cabinets.bookcase(palette, room.rng)))
    room.offer("corner", groups.floor_lamp())


def _workshop(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("corner", backed("workbench", equipment.workbench(palette)))
    room.require("corner", _shelves(room, palette))
    room.offer("corner", _shelves(room, palette))
    room.offer("corner", backed("bicycle", equipment.bicycle(palette)))
    room.offer("corner", backed("stool", furniture.bench(palette, 0.42)))


def _garage(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    """The car has come in through a door in the shortest outer wall."""
    wall = next(
        (
            wall
            for wall, length in sorted(room.cell.floor.sides(), key=lambda side: side[1])[:2]
            if faces_outside(plan.cells, wall, length - 2 * WALL_M)
        ),
        None,
    )
    if wall is None:
        raise CrampedError
    car = equipment.car(palette)
    door = piece("garage_door", equipment.garage_door(_GARAGE_DOOR_M), 0, -WALL_M / 2)
    room.contents += Group([door, piece("car", car, 0, _PARKING_GAP_M + car.size[2] / 2)]).placed(wall)
    room.require("corner", _shelves(room, palette))
    room.offer("corner", backed("workbench", equipment.workbench(palette)))
    room.offer("corner", backed("bicycle", equipment.bicycle(palette)))


def _balcony(room: Arrangement, palette: Palette, plan: FloorPlan) -> None:
    room.require("corner", groups.small_table(palette), backed("bench", furniture.bench(palette, 1.1)))
    for _ in range(2):
        room.offer("corner", backed("plant", furniture.plant(room.rng)))


def _shelves(room: Arrangement, palette: Palette, *, jars: bool = False) -> Group:
    return backed("shelving_unit", cabinets.shelving_unit(palette, room.rng, jars=jars))


RECIPES = {
    "pantry": _pantry, "storage_room": _storage_room, "laundry_room": _laundry_room, "dressing_room": _dressing_room,
    "gym": _gym, "music_room": _music_room, "workshop": _workshop, "garage": _garage, "balcony": _balcony,
}  # fmt: skip
