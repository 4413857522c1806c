"""What a camera must show at a frame, and what stands in the way."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from jaxtyping import Bool, Float

from homebody.arrays import Array, Point, Points
from homebody.body.skeleton import EYES, SIDES, joint
from homebody.execution.episode import StepRecord
from homebody.homes.objects import HomeObject
from homebody.homes.proximity import crosses, distances
from homebody.replay.playback import Playback
from homebody.replay.states import people_at
from homebody.replay.walls import WholeWall
from homebody.transforms import Y, inverse, moved, unit

BODY_WEIGHTS = {"head": 2.0, "spine3": 1.5, "pelvis": 1.0} | {
    f"{side}_{name}": weight
    for side in SIDES
    for name, weight in {"shoulder": 0.5, "elbow": 0.4, "wrist": 0.4, "knee": 0.5, "foot": 1.1}.items()
}
HAND_WEIGHT, THING_WEIGHT, FACE_WEIGHT = 6.0, 5.0, 4.0
HANDS = np.array([[joint(f"{side}_{name}") for name in ("wrist", "middle1", "middle3")] for side in SIDES])
WORKING_M = 0.2  # a hand this near a step's object is at work
AWAITED_M = 3.5  # an occupant this near someone who waits is shown with them
SWING_FRAMES = 45  # longer than a fade and its lingering


@dataclass(frozen=True, eq=False)
class Subject:
    """Points that should be seen: first the body's, then the hands at work, what they use, and a face near them."""

    points: Float[Array, "points 3"]
    weights: Float[Array, " points"]
    in_use: frozenset[str]
    touch: Point | None
    """The middle of the hand that is on the step's first object, if one is."""
    ground: float = 0.0
    """The height of the floor or tread under the person."""

    @property
    def pelvis(self) -> Point:
        return np.asarray(self.points[list(BODY_WEIGHTS).index("pelvis")])

    @property
    def is_detail(self) -> Bool[Array, " points"]:
        return np.arange(len(self.points)) >= len(BODY_WEIGHTS)


def subject_at(playback: Playback, frame: int, step: StepRecord | None) -> Subject:
    joints, ground = playback.episode.joints[frame], float(playback.grounds[frame])
    points, weights = [joints[joint(name)] for name in BODY_WEIGHTS], list(BODY_WEIGHTS.values())
    things = playback.things_of(step) if step else []
    in_use = frozenset(thing.id for thing in things) | _holders(playback, step) | _swinging(playback, frame)
    if step and (step.action == "wait" or (step.halted and frame > step.frames[1] - SWING_FRAMES)):
        awaited = playback.awaited(frame)
        points += [person.posed.joints[0, joint(name)] for person in awaited for name in BODY_WEIGHTS]
        weights += list(BODY_WEIGHTS.values()) * len(awaited)
    if step and (step.halted or step.action == "wait"):
        for other in people_at(playback.episode.occupants, frame):
            if np.linalg.norm(other.pelvis - joints[joint("pelvis")]) < AWAITED_M:
                points += [other.pelvis, other.posed.joints[0, EYES].mean(axis=0)]
                weights += [BODY_WEIGHTS["pelvis"], BODY_WEIGHTS["head"]]
        return Subject(np.array(points), np.array(weights), in_use, None, ground)
    if not things or step is None or step.action == "walk":
        return Subject(np.array(points), np.array(weights), in_use, None, ground)

    gaps = np.array([_gaps(playback, thing, frame, step, joints[HANDS[:, -1]]) for thing in things])
    working = np.flatnonzero((gaps < WORKING_M).any(axis=0))
    for hand in HANDS[working]:
        points += list(joints[hand])
        weights += [HAND_WEIGHT / len(hand)] * len(hand)
    for thing, gap in zip(things, gaps, strict=True):
        # Of furniture that is touched, the place that matters is the one under the hand.
        if thing.support or (step.contact_m is None and gap.min() > WORKING_M):
            points.append(moved(playback.pose(thing, frame), thing.size * Y / 2))
            weights.append(THING_WEIGHT)
    face = joints[EYES].mean(axis=0)
    if (np.linalg.norm(joints[HANDS[working, -1]] - face, axis=1) < WORKING_M).any():
        points.append(face)
        weights.append(FACE_WEIGHT)
    touch = joints[HANDS[gaps[0].argmin(), 1:]].mean(axis=0) if gaps[0].min() < WORKING_M else None
    return Subject(np.array(points), np.array(weights), in_use, touch, ground)


def _holders(playback: Playback, step: StepRecord | None) -> set[str]:
    """What a step takes things from or puts them on. A place reads "on table_1", "in fridge_1" or "held"."""
    changes = [change for change in (step.changes if step else ()) if change.state == "place"]
    names = {str(place).rpartition(" ")[2] for change in changes for place in (change.before, change.after)}
    return names & playback.home.objects.keys()


def _swinging(playback: Playback, frame: int) -> set[str]:
    """The objects whose doors move about now. A walk opens room doors without naming them."""
    lately = slice(max(frame - SWING_FRAMES, 0), frame + SWING_FRAMES)
    return {name for name, openings in playback.clip.doors.items() if np.ptp(openings[lately]) > 0}


def _gaps(playback: Playback, thing: HomeObject, frame: int, step: StepRecord, points: Points) -> Array:
    """From each point to an object, or to its handle if the step opens or shuts it."""
    pieces = playback.pieces_of(thing, frame)
    if thing.door and any(change.state == "open" for change in step.changes):
        return np.asarray(np.linalg.norm(points - moved(pieces[-1].pose, thing.door.handle), axis=1))
    return np.asarray(np.min([distances(moved(inverse(p.pose), points), p.surface.triangles) for p in pieces], axis=0))


def stopping_short(eyes: Points, points: Points, metres: float) -> Points:
    return points + metres * unit(eyes - points)


def objects_across(
    playback: Playback, frame: int, subject: Subject, eyes: Points, ends: Points
) -> dict[str, Bool[Array, "*lines"]]:
    """For each object that crosses any of the lines, which of them it crosses. A prop in use hides nothing."""
    eyes, ends = np.broadcast_arrays(eyes, ends)
    props = {name for name in subject.in_use if playback.home.objects[name].support}
    lowest = playback.storeys(frame)[0]
    things = (
        one for one in playback.present(frame) if one.id not in props and playback.storey_of(one, frame) >= lowest
    )
    pieces = [piece for thing in things for piece in playback.pieces_of(thing, frame)]
    own = np.array([piece.surface.sphere for piece in pieces]).reshape(-1, 4)
    poses = np.array([piece.pose for piece in pieces]).reshape(-1, 4, 4)
    close = _passing(eyes.reshape(-1, 3), ends.reshape(-1, 3), moved(poses, own[:, :3]), own[:, 3])
    found: dict[str, Array] = {}
    for index in np.flatnonzero(close.any(axis=1)):
        piece, back, lines = pieces[index], inverse(poses[index]), close[index].reshape(eyes.shape[:-1])
        blocked = np.zeros_like(lines)
        blocked[lines] = crosses(moved(back, eyes[lines]), moved(back, ends[lines]), piece.surface.triangles)
        if blocked.any():
            found[piece.owner] = blocked | found.get(piece.owner, False)
    return found


def walls_across(walls: Sequence[WholeWall], eyes: Points, ends: Points) -> Bool[Array, "..."]:
    shape = np.broadcast_shapes(eyes.shape, ends.shape)[:-1]
    return np.array([crosses(eyes, ends, wall.triangles) for wall in walls], bool).reshape(len(walls), *shape)


def _passing(starts: Points, ends: Points, centres: Points, radii: Array) -> Bool[Array, "spheres lines"]:
    along, offsets = ends - starts, centres[:, None] - starts
    share = np.clip(np.einsum("slk,lk->sl", offsets, along) / (along**2).sum(axis=1), 0, 1)
    return np.asarray(np.linalg.norm(offsets - share[..., None] * along, axis=2) < radii[:, None])
