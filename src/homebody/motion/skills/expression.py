"""Speaking, singing, laughing, signalling, offering and looking things over."""

from dataclasses import replace

import numpy as np

from homebody.motion.approach import walk_to
from homebody.motion.clip import FPS
from homebody.motion.hands import HOOKED, SPREAD
from homebody.motion.performance import Performance
from homebody.motion.skills.keyframes import Hand, Key, enact, gesture, make_room_for
from homebody.motion.timing import progress, swell
from homebody.transforms import Y, heading, moved, on_floor, rigid, wrapped

SYLLABLE_HERTZ, CHUCKLE_HERTZ = 4.0, 4.5
OPEN_JAW = 0.28
SEATED_TWIST = np.radians(45)

WAVE = (Key(Hand((0.3, 0.14, 0.24), (0, 80, 85), SPREAD, stroke=(0.08, 0, 0)), hold=1.5, hertz=2.2),)
STOP = (Key(Hand((0.14, 0.07, 0.53), (0, 70, 90), SPREAD), lean=-0.08, twist=-0.15, seconds=0.65, hold=1.3),)

_OPEN = Hand((0.25, -0.24, 0.34), (-15, 10, -45), SPREAD, stroke=(0, 0.03, 0.01))
_GATHERED = Hand((0.1, -0.22, 0.33), (25, 20, 0), stroke=(0.01, 0.025, 0))
SPEAKING = (
    Key(_OPEN, _GATHERED, head=(0.15, 0.05), hold=0.7, hertz=2.2),
    Key(_GATHERED, _GATHERED, lean=0.06, head=(0, 0.15), hold=0.5, hertz=2.2),
    Key(_OPEN, _OPEN, head=(-0.15, -0.05), hold=0.7, hertz=2.2),
)
_ON_THE_HEART = Hand((0.02, -0.1, 0.17), (75, 30, 0), SPREAD)
_FLUNG = Hand((0.5, 0.12, 0.36), (-35, 30, -30), SPREAD, stroke=(0, 0.03, 0))
SINGING = (
    Key(Hand((0.2, -0.15, 0.45), (-5, 10, -55), SPREAD), _ON_THE_HEART, twist=-0.15, head=(0, -0.15), hold=0.7),
    Key(_FLUNG, _ON_THE_HEART, lean=-0.1, twist=0.2, head=(0.2, -0.35), seconds=1.3, hold=1.3, hertz=0.8),
)
_ON_THE_BELLY = Hand((0.08, -0.34, 0.17), (70, -20, 0), SPREAD)
LAUGHING = (
    Key(_ON_THE_BELLY, _ON_THE_BELLY, lean=-0.15, head=(0, -0.45)),
    Key(Hand((0.0, -0.02, 0.06), (60, 55, -10), frame="head"), _ON_THE_BELLY, lean=0.4, drop=0.05, head=(0, 0.1)),
)
_AT_THE_CHIN = Hand((0.02, -0.09, 0.075), (55, 55, -30), HOOKED, "head")
_SHADING_THE_EYES = Hand((0.03, 0.12, 0.07), (70, 15, 80), SPREAD, "head")
_INVITING = Hand((0.22, -0.25, 0.36), (0, 0, -55), SPREAD)
_ON_THE_HIP = Hand((0.2, -0.4, 0.04), (20, -45, 40))


def speak(performance: Performance) -> None:
    make_room_for(performance, SPEAKING)
    start = performance.frames
    enact(performance, SPEAKING)
    talk(performance, start)
    performance.relax()


def sing(performance: Performance) -> None:
    make_room_for(performance, SINGING)
    start = performance.frames
    enact(performance, SINGING)
    talk(performance, start, SYLLABLE_HERTZ / 4, OPEN_JAW)
    performance.relax()


def laugh(performance: Performance) -> None:
    """The head goes back, then the body doubles over, and the shoulders shake all the while."""
    make_room_for(performance, LAUGHING)
    start, share = performance.frames, progress(1.2)
    shakes = np.sin(2 * np.pi * CHUCKLE_HERTZ * share * len(share) / FPS) * swell(share)
    for key in LAUGHING:
        enact(performance, [key])
        trunks = performance.trunk.repeated(len(share))
        bobs = rigid(np.eye(3), np.outer(-0.008 * shakes, Y))
        hands = {side: bobs @ hand for side, hand in performance.stage.hands.items()}
        performance.play(replace(trunks, bend=trunks.bend + 0.06 * shakes), hands)
    talk(performance, start, CHUCKLE_HERTZ, OPEN_JAW)
    performance.relax()


def give(performance: Performance, object_id: str) -> None:
    """Hold a thing out with a slight bow: on the open palm, unless that would spill it."""
    grasp = performance.grasp(object_id)
    spills = performance.world.vocabulary.affords(grasp.thing.type, "fillable")
    over = -grasp.attitude.over - 45 if grasp.attitude.over > 0 and not spills else 0
    offering = Key(Hand((0.08, -0.13, 0.6), (8, 5, over)), _INVITING, 0.2, twist=-0.15, head=(0, -0.15), hold=1.4)
    gesture([Key(Hand((0.08, -0.2, 0.36), (15, 5, 0)), head=(0, 0.3)), offering], performance, object_id)


def turn(performance: Performance) -> None:
    walk_to(performance, performance.trunk.place, float(performance.trunk.yaw[0] + np.pi))


def turn_to(performance: Performance, object_id: str) -> None:
    """Square up to an object: with the feet if standing, and else from the waist."""
    _square_up(performance, object_id)
    performance.dwell(0.6)
    performance.relax()


def check(performance: Performance, object_id: str) -> None:
    """Lean in with a hand at the chin, and peer at an object from one side and the other."""
    if grasp := performance.grasp_on(object_id):
        keys = [Key(Hand((0.03, -0.02, 0.36), (20, 30, over)), head=(0, 0.25), hold=0.6) for over in (-40, 35)]
    elif performance.world.posture == "lying":
        keys = [Key(_SHADING_THE_EYES, head=(aside, 0.3), hold=0.6) for aside in (0.4, -0.4)]
    else:
        _square_up(performance, object_id)
        twist, (turn_, nod) = float(performance.trunk.twist[0]), performance.trunk.head[0]
        way = 1 - 2 * performance.likely_hands[0]
        keys = [
            Key(_AT_THE_CHIN, _ON_THE_HIP, 0.25, 0.03, way * twist + aside, (way * turn_ - aside, nod - 0.15), hold=0.6)
            for aside in (0.25, -0.25)
        ]
    make_room_for(performance, keys[:1], grasp)
    enact(performance, keys, grasp)
    performance.relax()


def _square_up(performance: Performance, object_id: str) -> None:
    thing = performance.home.objects[object_id]
    target = moved(performance.pose(thing), thing.sites.get("screen", thing.size[1] / 2 * Y))
    bearing = float(heading(on_floor(target) - performance.trunk.place))
    if performance.standing and not performance.grasp_on(object_id):
        walk_to(performance, performance.trunk.place, bearing)
    trunk = performance.trunk
    if trunk.seated[0] > 0.5:
        trunk = replace(trunk, twist=trunk.twist + np.clip(wrapped(bearing - trunk.yaw), -SEATED_TWIST, SEATED_TWIST))
    performance.move({}, performance.looking(trunk, target), seconds=0.6)


def talk(performance: Performance, start: int, hertz: float = SYLLABLE_HERTZ, widest: float = 0.6 * OPEN_JAW) -> None:
    """Move the jaw in all that was recorded since frame `start`."""
    share = progress((performance.frames - start) / FPS)
    beats = hertz * share * len(share) / FPS
    syllables = 0.65 + 0.35 * np.sin(2 * np.pi * beats) * np.cos(1.3 * beats)
    performance.mouth(widest * syllables * swell(share, 0.12))
