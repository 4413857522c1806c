"""Still pictures of homes and of meshes."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from homebody.arrays import Array, Points
from homebody.homes.home import Layout
from homebody.homes.mesh import Mesh, joined
from homebody.homes.objects import HomeObject
from homebody.homes.storeys import lifted, storey_layout
from homebody.homes.walls import FLOOR_THICKNESS_M
from homebody.replay.lettering import INK, PAPER, Colour, captioned, font, save, tiled, titled
from homebody.replay.walls import whole_walls
from homebody.simulator.camera import Camera, looking_at
from homebody.simulator.parts import IN_WALLS, Part, creased
from homebody.simulator.renderer import render
from homebody.simulator.state import pieces
from homebody.transforms import at_height, moved, on_floor

PLAN_PIXELS, LEAST_PLAN_PIXELS = 1500, 700
STOREY_PIXELS, STOREY_COLUMNS = 1100, 2
ROOF_M2 = 8.0
PLAN_ELEVATION = np.radians(73)
PLAN_WALL_M = 1.15
UNLABELLED = ("window", "door", "fixture", "rug", "picture")
SHEET_COLUMNS = 4
LENS = np.radians(24)
MARGIN = 1.06


def facing_camera(points: Points, azimuth: float, elevation: float, width: int = 400, height: int = 300) -> Camera:
    """A camera that just holds the points. At azimuth 0 it stands on their +Z side."""
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    back = np.array([np.sin(azimuth) * np.cos(elevation), np.sin(elevation), np.cos(azimuth) * np.cos(elevation)])
    right, up, towards = ((points - middle) @ looking_at(back, np.zeros(3)).pose[:3, :3]).T
    spread = np.maximum(np.abs(right), np.abs(up) * width / height)
    return looking_at(middle + back * (towards + MARGIN * spread / np.tan(LENS / 2)).max(), middle, width, height, LENS)


def sheet(tiles: Sequence[Sequence[Mesh]], cameras: Sequence[Camera], captions: Sequence[str], path: Path) -> None:
    """A page of captioned pictures, each of its own meshes through its own camera."""
    pictures = [
        captioned(Image.fromarray(render([Part(creased(mesh)) for mesh in meshes], camera)), caption)
        for meshes, camera, caption in zip(tiles, cameras, captions, strict=True)
    ]
    save(tiled(pictures, max(1, min(len(pictures), SHEET_COLUMNS))), path)


def picture_of(layout: Layout, path: Path) -> None:
    """Each storey from above with its walls cut down, and its rooms and furniture named. +X is right and +Z down."""
    plans = [_plan(layout, index) for index in layout.storey_numbers]
    if layout.storeys:
        pairs = zip(plans, layout.storeys, strict=True)
        captions = [captioned(plan, storey.name, f"floor at {storey.elevation:.2f} m") for plan, storey in pairs]
        plans = [tiled(captions, STOREY_COLUMNS)]
    area = sum(room.polygon.area for room in layout.rooms.values())
    note = f"{area:.0f} m²; rooms: {len(layout.rooms)}; objects: {len(layout.objects)}. {layout.credit}"
    save(titled(plans[0], layout.name, note), path)


def _plan(home: Layout, storey: int) -> Image.Image:
    """One storey without its roof, with the stairs that come up to it. All storeys are seen through the same camera."""
    layout = storey_layout(home, storey)
    walls = [wall.lowered(PLAN_WALL_M) for wall in whole_walls(layout.walls)]
    parts = [Part(creased(layout.floors), casts_shadow=False), *walls]
    extent = joined([home.walls, home.floors]).vertices
    extent = at_height(on_floor(extent), np.clip(extent[:, 1], -FLOOR_THICKNESS_M, PLAN_WALL_M))
    stairs = (home.objects[name] for flight in home.flights if flight.upper == storey for name in flight.parts)
    things = [*layout.objects.values(), *(lifted(thing, -home.elevation(storey)) for thing in stairs)]
    parts += [
        Part(creased(shut(thing)), thing.pose, casts_shadow=thing.type not in IN_WALLS)
        for thing in things
        if not (home.storeys and _is_roof(thing))
    ]

    size = np.ptp(extent, axis=0)[::2] * [1, np.sin(PLAN_ELEVATION)] + [0, PLAN_WALL_M]
    pixels = STOREY_PIXELS if home.storeys else PLAN_PIXELS
    width, height = np.maximum(size / size.max() * pixels, LEAST_PLAN_PIXELS).astype(int).tolist()
    camera = facing_camera(extent, 0.0, PLAN_ELEVATION, width, height)
    picture = Image.fromarray(render(parts, camera))
    _label(picture, layout, camera)
    return picture


def _is_roof(thing: HomeObject) -> bool:
    return (
        thing.type == "fixture" and thing.size[::2].prod() > ROOF_M2 and thing.pose[1, 3] + thing.size[1] > PLAN_WALL_M
    )


def shut(thing: HomeObject) -> Mesh:
    """An object with its door, in its own frame."""
    return joined(pieces(thing))


def _label(picture: Image.Image, layout: Layout, camera: Camera) -> None:
    """Rooms first, then furniture from the largest down, leaving out a label that would cover another."""
    draw, taken = ImageDraw.Draw(picture, "RGBA"), list[Array]()

    def put(text: str, point: Points, face: ImageFont.FreeTypeFont, ink: Colour, ground: Colour) -> None:
        for drop in (0, 1, -1):
            at = tuple(camera.project(point)[:2] + np.array([0, 1.4 * drop * face.size]))
            box = np.reshape(draw.textbbox(at, text, face, "mm"), (2, 2)) + np.array([[-4, -2], [4, 2]])
            if not any((box[0] < other[1]).all() and (other[0] < box[1]).all() for other in taken):
                taken.append(box)
                draw.rounded_rectangle(box.ravel().tolist(), 4, (*ground, 200))
                draw.text(at, text, ink, face, "mm")
                return

    for room in layout.rooms.values():
        put(room.id, at_height(room.polygon.representative_point().coords[0], 0), font(17, bold=True), PAPER, INK)
    furniture = [thing for thing in layout.objects.values() if thing.support is None and thing.type not in UNLABELLED]
    for thing in sorted(furniture, key=lambda thing: -float(np.prod(thing.size))):
        put(thing.id, moved(thing.pose, [0, thing.size[1], 0]), font(11), INK, PAPER)
