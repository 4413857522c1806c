"""Setting the stage without motion: the person and the things as a world has them."""

from dataclasses import replace

import numpy as np

from homebody.homes.grid import BODY_RADIUS_M
from homebody.homes.objects import Support
from homebody.motion.clip import Clip
from homebody.motion.grasps import grasp_of
from homebody.motion.performance import Performance
from homebody.motion.rig import Rig
from homebody.motion.setting_down import resting_points
from homebody.motion.skills.resting import lie, sit
from homebody.motion.stage import Stage
from homebody.transforms import Y, rigid
from homebody.world.state import World


def stage_for(rig: Rig, world: World, rng: np.random.Generator) -> Stage:
    """In the frame of the person's storey. UnservableError if there is no room for them or a prop to be so."""
    world = world.seen_from(world.storey)
    place = world.survey.stand(world.seat) if world.seat else world.position
    stage = Stage(rig.standing(np.array([place]), rng.uniform(-np.pi, np.pi, 1)))
    opened = {id_: np.ones(1) for id_, thing in world.home.objects.items() if thing.door and world.state(id_, "open")}
    stage = _after(stage, replace(world, moved={}), replace(_ONE_FRAME, doors=opened))
    for prop, resting in world.moved.items():
        if resting:
            stage = with_prop_moved(rig, world, stage, prop, resting.support)
    performance = Performance(rig, world, replace(stage, gone=frozenset({*world.worn, *world.eaten})), rng)
    if opened:
        _step_aside(performance)
    if world.seat:
        (lie if world.posture == "lying" else sit)(performance, world.seat)
    for prop in world.held:
        grasp = grasp_of(world.home.objects[prop], performance.free_hands[0])
        performance.attach(grasp, grasp.offset)
    if world.held or world.worn:
        performance.dwell(0.5)
    # What is worn is out of sight, but needs a track to say so.
    worn = {prop: performance.pose(world.home.objects[prop]) for prop in world.worn}
    return replace(performance.stage, poses={**performance.stage.poses, **worn})


def with_prop_moved(rig: Rig, world: World, stage: Stage, prop: str, support: Support) -> Stage:
    """With a prop, and what is on it, at a free place of a support. Stages are in the person's storey's frame."""
    there = world.seen_from(world.storey_of(support.holder))
    lift = there.home.elevation(world.storey)
    thing, stage = there.home.objects[prop], raised_stage(stage, lift)
    point = resting_points(Performance(rig, there, stage, np.random.default_rng(0)), thing, support)[0]
    track = rigid(thing.pose[:3, :3], point)[None]
    return raised_stage(_after(stage, there, replace(_ONE_FRAME, tracks={prop: track})), -lift)


def raised_stage(stage: Stage, height: float) -> Stage:
    lift = rigid(np.eye(3), height * Y)
    return replace(
        stage,
        trunk=stage.trunk.shifted(height * Y),
        hands={side: lift @ pose for side, pose in stage.hands.items()},
        poses={name: lift @ pose for name, pose in stage.poses.items()},
    )


_ONE_FRAME = Clip(np.zeros((1, 55, 3)), np.zeros((1, 3)))


def _after(stage: Stage, world: World, moving: Clip) -> Stage:
    clip = stage.around(world, moving)
    poses, openings = ({name: rows[0] for name, rows in table.items()} for table in (clip.tracks, clip.doors))
    return replace(stage, poses=poses, openings={name: float(opening) for name, opening in openings.items()})


def _step_aside(performance: Performance) -> None:
    """Out of any open door."""
    grid, trunk = performance.home.grid, performance.trunk
    blocked = performance.obstacles.blocked(BODY_RADIUS_M)
    if blocked[grid.cell_at(trunk.place)]:
        places = grid.centres()[grid.walkable & ~blocked]
        nearest = places[[np.linalg.norm(places - trunk.place, axis=1).argmin()]]
        performance.at_ease = performance.rig.standing(nearest, trunk.yaw)
        performance.stage = replace(performance.stage, trunk=performance.at_ease)
