from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from homebody.agent.english import WORD
from homebody.agent.requests import rewritten
from homebody.agent.splitting import split
from homebody.errors import InputError, UnservableError
from homebody.plans.seeds import seed_plans
from homebody.storage import read_yaml


@pytest.mark.parametrize(
    ("goal", "requests"),
    [
        ("Please wash your hands, and then eat an apple.", ["wash your hands", "eat an apple"]),
        ("eat a banana after washing your hands", ["wash your hands", "eat a banana"]),
        ("put the phone and the pen on the bed", ["put the phone on the bed", "put the pen on the bed"]),
        ("open the fridge, take the milk and close it", ["open the fridge", "take the milk", "close the fridge"]),
        ("I\u2019m thirsty, so get me some juice", ["get some juice"]),
        ("wash your hands and face", ["wash your hands", "wash face"]),
        ("sit down and meditate", ["sit down", "meditate"]),
        ("brush your teeth before bed", ["brush your teeth"]),
        ("wash your face before you eat a banana, then dance", ["wash your face", "eat a banana", "dance"]),
        ("read a book after you have had some tea", ["have some tea", "read a book"]),
        ("eat a banana once you've washed your hands", ["wash your hands", "eat a banana"]),
        ("when you have brushed your teeth, lie on the bed", ["brush your teeth", "lie on the bed"]),
        ("when you have brushed your teeth lie on the bed", ["brush your teeth", "lie on the bed"]),
        ("before you eat the apple, wash it", ["wash the apple", "eat the apple"]),
        ("turn on the bedroom lamp", ["turn on the lamp in the bedroom"]),
        ("1. sweep up 2. dance 3. sit down", ["sweep up", "dance", "sit down"]),
        ("stretch -> eat an apple", ["stretch", "eat an apple"]),
        ("give the table a quick wipe, would you?", ["wipe the table"]),
        ("use the sponge to scrub the stove", ["scrub the stove with the sponge"]),
        ("without leaving the kitchen, dance", ["dance in the kitchen"]),
        ("mop the floor, the baby's asleep", ["mop the floor"]),
    ],
)
def test_a_goal_is_split_into_whole_requests_in_order(actor, goal, requests):
    assert [str(request) for request in split(rewritten(goal), actor.interpreter.lexicon).requests] == requests


@pytest.mark.parametrize(
    ("goal", "excluded"),
    [
        ("have a snack. No cheese, milk or bread", {"cheese", "milk", "bread"}),
        ("have a drink, anything but beer", {"beer"}),
        ("exercise, but leave the dumbbell alone", {"dumbbell"}),
        ("wash your hands as the bathroom's busy", {"bathroom"}),
        ("sit somewhere that isn't the sofa", {"sofa"}),
        ("make a drink, I can't stand tea", {"tea"}),
        ("turn on a light, I can't see", set()),
    ],
)
def test_what_a_goal_rules_out_is_no_request(actor, goal, excluded):
    (request,) = split(rewritten(goal), actor.interpreter.lexicon).requests
    assert request.excluded == excluded


def test_slips_are_mended_and_real_words_are_left(actor):
    assert actor.interpreter.corrected("OPNE teh frige") == "open the fridge"
    assert actor.interpreter.corrected("feed the cat") == "feed the cat"


@pytest.mark.parametrize("goal", ["", " \n", "sit down " * 100, ", then ".join(["sit"] * 13)])
def test_an_empty_or_over_long_goal_is_bad_input(actor, goal):
    with pytest.raises(InputError):
        actor.props_for(goal)


@pytest.mark.parametrize(
    ("goal", "reason"),
    [
        ("Walk the dog on Mars", '"dog"'),
        ("eat an apple and mow the lawn", '"lawn"'),
        ("go swimming", "outside the home"),
        ("go snorkelling", "neither an action"),
        ("repair the television", "cannot repair"),
        ("feed the fish", "no animals"),
        ("qwfp zxcv", "in English"),
        ("\U0001f355", "in English"),
        ("mach mir einen Kaffee", "in English"),
        ("make coffee without the kettle", r"rules out \(kettle\)"),
        ("eat the soap", "neither an action"),
        ("sell the sofa", "furniture stays"),
        ("don't turn on the tv", "nothing to be done"),
        ("do not sit on the sofa", "nothing to be done"),
        ("avoid sitting on the sofa", "nothing to be done"),
        ("I don't want to wash the dishes", "nothing to be done"),
    ],
)
def test_a_goal_that_no_home_could_serve_is_refused_with_the_reason(actor, goal, reason):
    with pytest.raises(UnservableError, match=reason):
        actor.props_for(goal)


def test_the_props_of_every_part_are_known_before_the_home(actor):
    assert actor.props_for("eat two carrots, then put the scarf on the bed") == ["carrot", "carrot", "scarf"]


WORDS = "the a two all it and then to , before not put take open go sit on off in from of at kitchen bed books milk é"


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=8).map(" ".join))
def test_any_jumble_of_words_is_read_or_refused(actor, goal):
    with suppress(UnservableError):
        assert all(part.readings for part in actor.interpreter(goal))


def test_no_held_out_goal_is_a_wording_of_an_example():
    groups = read_yaml(Path(__file__).parents[2] / "benchmarks/data/held_out_goals.yaml")["serve"]
    goals = {tuple(WORD.findall(goal.casefold())) for group in groups.values() for goal in group}
    wordings = {tuple(WORD.findall(one.casefold())) for plan in seed_plans() for one in (plan.goal, *plan.rewordings)}
    shared = len(goals & wordings)  # A count, so that a failure shows none of them.
    assert (len(goals), shared) == (120, 0)
