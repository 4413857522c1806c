"""Where to stand, and how far to bend, for a hand to reach a point without the body being in anything."""

from dataclasses import dataclass, field
from itertools import product

import numpy as np
from jaxtyping import Float
from scipy.spatial.distance import cdist

from homebody.arrays import Array, Places, Point, Points, Pose, Poses
from homebody.homes.proximity import crosses
from homebody.motion.hands import Attitude
from homebody.motion.obstacles import Obstacles
from homebody.motion.rig import ANKLES, CHEST, HEAD, HIPS, KNEES, SHOULDERS, TOES, Figure, Rig
from homebody.motion.trunk import SIGNS, Trunk
from homebody.transforms import Y, about, at_height, heading, inverse, moved, on_floor, rigid, rotated, unit, wrapped

SHOULDER_OFFSET_M = 0.17
CARRIED_AHEAD_M = 0.22
ASKEW = np.radians(70)
NEAREST_M, FARTHEST_M = 0.25, 0.95
TURNS = np.radians([0, -35, 35])
"""Away from facing the point."""
LEANS = np.radians([0, 10, 20, 32, 45, 60, 78])
DROPS_M = (0.0, 0.05, 0.12, 0.22, 0.36, 0.48)
EASY_SPAN, FULL_SPAN, CRAMPED_SPAN = 0.94, 1.06, 0.55
"""From shoulder to wrist, in arm lengths. The collar bone gives the last few per cent."""
POSTURES_TRIED = 5
OVERLAP_COST = 40.0
"""Per metre that the body is in a solid, on a scale where a deep bow costs about one."""
BARRED_COST = 12.0
"""For an arm that would go through a door."""
WORST_OVERLAP_M = 0.3


@dataclass(frozen=True, eq=False)
class Reach:
    """Bring `tip`, a point in the hand's frame, to `point`."""

    side: int
    point: Point
    attitude: Attitude
    tip: Point = field(default_factory=lambda: np.zeros(3))
    square: bool = False
    """Whether to face the point squarely, as for work with both hands."""
    laden: bool = False
    """Whether the other hand is carrying something."""
    head_on: Array | None = None
    """The heading straight into a surface, such as a door's, from behind which the hand cannot come."""

    def facing(self, places: Places) -> Array:
        """The heading that a person at each place would like: the point a little to the working side."""
        to_point = on_floor(self.point) - places
        aside = np.arctan2(0.1 * (not self.square), np.linalg.norm(to_point, axis=-1))
        return np.asarray(heading(to_point) - SIGNS[self.side] * aside)

    def bearing(self, places: Places, yaws: Array) -> Array:
        """The heading of the arm, for a person at each place."""
        shoulders = places + on_floor(about(Y, yaws)[..., 0]) * SIGNS[self.side] * SHOULDER_OFFSET_M * (not self.square)
        bearing = heading(on_floor(self.point) - shoulders)
        return (
            bearing if self.head_on is None else self.head_on + np.clip(wrapped(bearing - self.head_on), -ASKEW, ASKEW)
        )

    def hand(self, places: Places, yaws: Array) -> Poses:
        rotation = self.attitude.rotation(self.side, self.bearing(places, yaws))
        return rigid(rotation, self.point - rotated(rotation, self.tip))

    def hand_from(self, trunk: Trunk) -> Pose:
        """For a person in one posture."""
        return np.asarray(self.hand(trunk.place[None], trunk.yaw)[0])


@dataclass(frozen=True, eq=False)
class Stances:
    """Candidates, each with its best posture. The cost is infinite where none serves."""

    places: Places
    yaws: Float[Array, " candidates"]
    postures: Float[Array, "candidates 3"]
    """Lean, drop and twist, as `Trunk.leaning` takes them."""
    costs: Float[Array, " candidates"]

    def feasible(self) -> "Stances":
        rows = np.isfinite(self.costs)
        return Stances(self.places[rows], self.yaws[rows], self.postures[rows], self.costs[rows])


def places_near(obstacles: Obstacles, points: Points) -> Places:
    """Every other walkable cell from which one of the points might be reached."""
    grid = obstacles.home.grid
    places = grid.places()[np.argwhere(grid.walkable).sum(axis=1) % 2 == 0]
    gaps = np.linalg.norm(places[:, None] - on_floor(np.atleast_2d(points)), axis=-1).min(axis=1)
    return np.asarray(places[gaps < FARTHEST_M])


def standing_stances(rig: Rig, obstacles: Obstacles, reach: Reach, places: Places, turns: Array) -> Stances:
    """At each place, facing the point, turned away from it by the given angle."""
    gaps = np.linalg.norm(on_floor(reach.point) - places, axis=1)
    yaws = reach.facing(places) + turns
    twists = [0.0] if reach.square else [0.0, -SIGNS[reach.side] * 0.45]
    postures = np.array(list(product(LEANS, DROPS_M, twists)))
    frames = rigid(about(Y, yaws), at_height(places, 0))
    base = rig.standing(np.zeros((1, 2)), np.zeros(1))
    best, costs = _best_postures(rig, obstacles, reach, base, postures, frames, reach.hand(places, yaws))
    return Stances(
        places, yaws, best, np.where(gaps < NEAREST_M, np.inf, costs + (2.0 if reach.square else 0.9) * turns**2)
    )


def fixed_stance(rig: Rig, obstacles: Obstacles, reach: Reach, trunk: Trunk) -> Stances:
    """Without moving the feet: from a seat, or standing in a tub."""
    drops = [0.0] if trunk.seated[0] else DROPS_M
    postures = np.array(list(product(LEANS[:-1], drops, np.radians([0, -25, 25, -50, 50, -75, 75]))))
    places = trunk.place[None]
    best, costs = _best_postures(rig, obstacles, reach, trunk, postures, np.eye(4)[None], reach.hand(places, trunk.yaw))
    return Stances(places, trunk.yaw, best, costs)


def body_balls(figure: Figure) -> tuple[Float[Array, "rows balls 3"], Float[Array, " balls"]]:
    """Centres and radii of balls that stand in for the body, arms aside."""
    joints = figure.joints
    balls = [
        (moved(figure.frame(HEAD), [0, 0.06, 0.02])[:, None], 0.12),
        (joints[:, [CHEST]], 0.12),
        ((joints[:, [0]] + joints[:, [CHEST]]) / 2, 0.11),
        (joints[:, SHOULDERS], 0.07),
        (joints[:, HIPS], 0.09),
        ((joints[:, HIPS] + joints[:, KNEES]) / 2, 0.06),
        (joints[:, KNEES], 0.06),
        ((joints[:, KNEES] + joints[:, ANKLES]) / 2, 0.05),
        (joints[:, ANKLES], 0.04),
        (joints[:, TOES] + 0.03 * Y, 0.04),
    ]
    radii = [radius for centres, radius in balls for _ in range(centres.shape[1])]
    return np.concatenate([centres for centres, _ in balls], axis=1), np.array(radii)


def _best_postures(
    rig: Rig, obstacles: Obstacles, reach: Reach, base: Trunk, postures: Array, frames: Poses, hands: Poses
) -> tuple[Array, Array]:
    """For `base` moved to each of `frames`: the cheapest posture that reaches its hand, and that cost."""
    figure = rig.figure(base.repeated(len(postures)).leaning(*postures.T))
    shoulders = figure.joints[:, SHOULDERS[reach.side]]
    wrists = (hands @ inverse(rig.palms[reach.side]))[:, :3, 3]
    spans = cdist(moved(inverse(frames), wrists), shoulders) / rig.arm.length
    lean, drop, twist = postures.T
    effort = 0.6 * lean**2 + 0.15 * lean + 3.0 * drop + 0.5 * np.abs(twist) + 2.0 * np.abs(drop - 0.2 * lean**3)
    costs = effort + 4 * np.maximum(spans - EASY_SPAN, 0) + 5 * np.maximum(CRAMPED_SPAN - spans, 0)
    costs[spans > FULL_SPAN] = np.inf

    likely = np.zeros(costs.shape, bool)
    np.put_along_axis(likely, np.argpartition(costs, POSTURES_TRIED, axis=1)[:, :POSTURES_TRIED], True, axis=1)
    rows, columns = np.nonzero(likely & np.isfinite(costs))
    centres, radii = body_balls(figure)
    elbows = figure.joints[:, SHOULDERS] + 0.04 * SIGNS[:, None] * about(Y, base.yaw)[..., 0] - 0.22 * Y
    other = 1 - reach.side
    carried = elbows[:, [other]] + about(Y, base.yaw)[..., 2] * CARRIED_AHEAD_M * reach.laden
    elbows = np.concatenate([elbows, carried], axis=1)
    centres, radii = np.concatenate([centres, elbows], axis=1), np.append(radii, [0.06, 0.06, 0.03])
    shoulder = moved(frames[rows], shoulders[columns])
    arm = shoulder[:, None] + np.array([0.35, 0.55, 0.75, 0.9, 1])[:, None] * (wrists[rows] - shoulder)[:, None]
    placed = centres[columns] @ np.swapaxes(frames[rows, :3, :3], 1, 2) + frames[rows, None, :3, 3]
    balls = np.concatenate([placed, arm], axis=1)
    overlap = obstacles.overlap(balls, np.concatenate([radii, np.full(arm.shape[1], 0.035)]))
    walled_off = crosses(shoulder, reach.point + 0.03 * unit(shoulder - reach.point), obstacles.home.walls.triangles)
    chest = moved(frames[rows], figure.joints[columns, CHEST])
    line = np.stack([chest, shoulder, wrists[rows], hands[rows, :3, 3]], axis=1)
    barred = obstacles.through_doors(line[:, :-1], line[:, 1:]).any(axis=1)
    barred |= obstacles.through_doors(chest[:, None], placed[:, -elbows.shape[1] :]).any(axis=1)
    totals = np.full(costs.shape, np.inf)
    totals[rows, columns] = np.where(
        walled_off | (overlap > WORST_OVERLAP_M),
        np.inf,
        costs[rows, columns] + OVERLAP_COST * overlap + BARRED_COST * barred,
    )
    return postures[totals.argmin(axis=1)], totals.min(axis=1)
