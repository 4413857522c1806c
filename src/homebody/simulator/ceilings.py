"""Ceilings, which homes do not have, worked out from their walls and floors."""

import numpy as np
import shapely

from homebody.homes.home import Layout
from homebody.homes.mesh import Mesh, joined
from homebody.homes.storeys import raised, storey_layout
from homebody.homes.treads import shadow
from homebody.homes.walls import FLOOR_THICKNESS_M, polygons, prism

COLOUR = (250, 249, 246, 255)
THICKNESS_M = 0.01
HEADROOM_M = 1.9  # a lower wall is a fence or a parapet, and a lower floor above is a split level
WALLED = 0.6  # the share of its outline along which a room indoors has walls
BY_WALL_M = 0.1
OPEN_AIR = ("balcony",)


def ceilings(home: Layout) -> Mesh:
    """A flat slab over what is indoors on each storey. It is open wherever the storey above has no floor."""
    storeys = [storey_layout(home, index) for index in home.storey_numbers]
    covered, slabs = [_indoors(storey) for storey in storeys], []
    for index, (outline, height) in enumerate(covered):
        rises = {above: home.elevation(above) - home.elevation(index) for above in range(index + 1, len(storeys))}
        if (above := next((above for above, rise in rises.items() if rise > HEADROOM_M), None)) is not None:
            rooms = [room.polygon for room in storeys[above].rooms.values()]
            voids = shapely.union_all([covered[above][0], *rooms]).difference(shadow(storeys[above].floors.triangles))
            walls = shadow(storeys[above].walls.triangles)
            outline, height = outline.difference(voids.difference(walls)), min(height, rises[above] - FLOOR_THICKNESS_M)
        slabs.append(raised(prism(outline, height - THICKNESS_M, height, COLOUR), home.elevation(index)))
    return joined(slabs)


def _indoors(storey: Layout) -> tuple[shapely.Geometry, float]:
    """What its tall walls enclose, or nearly enclose, and the height that half of them reach."""
    triangles = storey.walls.triangles
    levels = triangles[..., 1].min(axis=1)
    walls = shadow(triangles[levels > HEADROOM_M])
    if walls.is_empty:
        return shapely.Polygon(), 0.0
    heights = np.unique(levels[levels > HEADROOM_M])[::-1]
    height = next(top for top in heights if shadow(triangles[levels >= top]).area >= walls.area / 2)
    near, rooms = walls.buffer(BY_WALL_M), storey.rooms.values()
    walled = [
        room.polygon for room in rooms if room.polygon.exterior.intersection(near).length > WALLED * room.polygon.length
    ]
    enclosed = [shapely.Polygon(part.exterior) for part in polygons(shapely.union_all([walls, *walled]))]
    open_air = shapely.union_all([room.polygon for room in rooms if room.type in OPEN_AIR])
    return shapely.union_all(enclosed).difference(open_air), float(height)
