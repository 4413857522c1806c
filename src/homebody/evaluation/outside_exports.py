"""Whether a script that was made for another home runs in the outside judge's."""

from functools import cache

from homebody.evaluation.outside_judge import Program, Verdict, grounded, judge, judge_prepared, programs
from homebody.evaluation.outside_scenes import Scene, things_in
from homebody.hub.exports.virtualhome import Script, Thing


def in_prepared_flat(script: Script) -> Verdict | None:
    """In the judge's flat, prepared for the script. None if one of its objects has no class there."""
    return judge_prepared(script, _flat(), _flat().bind(script))


def in_shipped_scene(script: Script, apart_from: str = "") -> Verdict | None:
    """In the first of the judge's scenes that has all its objects, if one does, and is not for the title `apart_from`.

    Nothing is prepared: doors and switches are set at random, and loose things often lie in closed furniture.
    """
    things = set(things_in(script.lines))
    for program, stock in _stocks():
        if things <= stock and program.title != apart_from:
            scene = program.scene()
            return judge(grounded(script, scene.bind(script)), scene)
    return None


@cache
def _flat() -> Scene:
    return programs()[0].scene().flat()


@cache
def _stocks() -> list[tuple[Program, frozenset[Thing]]]:
    return [(program, program.scene().things) for program in programs()]
