import numpy as np
import pytest
from PIL import Image

from homebody.awareness.building import build_questions
from homebody.awareness.corpus import join_routes, write_routes
from homebody.awareness.gathering import join_questions, sample_questions
from homebody.awareness.navigation.episodes import episodes_file, read_episodes
from homebody.awareness.questions import with_answers
from homebody.awareness.sheets import views_in
from homebody.errors import InputError
from homebody.hub.records import read_record, write_record
from homebody.review.database import Database
from homebody.review.questions import built_questions
from homebody.review.snapshot import write_snapshot
from homebody.review.stock import offered, restock
from homebody.review.study import study
from homebody.review.votes import Matching, Vote


def contents(*folders):
    pairs = (pair for folder in folders for pair in with_answers(folder))
    return {one.id: (one.sentences, [path.read_bytes() for path in one.observations], right) for one, right in pairs}


def test_homes_built_apart_and_joined_give_the_questions_of_their_joined_routes(routes, questions, tmp_path):
    write_routes({"test": ["generated:0"]}, more := tmp_path / "more", each=1, first=100)
    build_questions(more, "test", tmp_path / "own", pixels=32)
    join_questions([questions, tmp_path / "own"], tmp_path / "joined")
    both = tmp_path / "both"
    assert [one.routes for one in join_routes([routes, more], both)] == [3, 3, 1]
    built = build_questions(both, "test", tmp_path / "whole", pixels=32)
    assert contents(tmp_path / "joined") == contents(tmp_path / "whole") == contents(questions, tmp_path / "own")
    assert built.questions["panorama"] == 12
    assert [one.episode_id for one in read_episodes(episodes_file(both, "test"))] == [3, 5, 100]


def test_a_sample_has_only_what_was_asked_for_with_its_answers(questions, tmp_path):
    assert sample_questions(questions, tmp_path, 4, ["video"], ["hi"]).questions == {"video": 4}
    assert {(one.kind, one.language) for one, _ in with_answers(tmp_path)} == {("video", "hi")}
    assert all(contents(questions)[id_] == content for id_, content in contents(tmp_path).items())
    with pytest.raises(InputError, match="gives no step question in en"):
        sample_questions(questions, tmp_path / "none", 4, ["step"], ["en"])


def test_the_questions_drawn_are_the_first_by_id(questions, tmp_path):
    asked = sorted((one.id, one.kind) for one, _ in with_answers(questions) if one.language == "en")
    sample_questions(questions, tmp_path / "sample", 3, ["panorama", "video"], ["en"])
    assert sorted(contents(tmp_path / "sample")) == [id_ for id_, _ in asked[:3]]
    panoramas, videos = ([id_ for id_, its in asked if its == kind] for kind in ("panorama", "video"))
    assert [one.id for one in built_questions(questions, tmp_path, 1, 2, "en")] == panoramas[:2] + videos[:2]


def test_people_get_a_stages_questions_through_the_queue_and_are_scored_by_kind(questions, tmp_path):
    stage, database = tmp_path / "data/studies", Database(tmp_path / "review")
    write_record(stage / "queue.json", built_questions(questions, stage / "media", 1, 2, "te"))
    restock(database, tmp_path)
    items, asked = offered(database), {one.id: (one, right) for one, right in with_answers(questions)}
    assert sorted(item.group for item in items) == ["panorama", "panorama", "video", "video"]
    for item in items:
        question, answers = asked[item.id]
        for names, answer in zip(item.observations, item.answers, strict=True):
            shown = [np.asarray(Image.open(database.media / name)) for name in names]
            assert np.array_equal(shown, views_in(question.observations[answers.index(answer)], question.views))
    given = {
        item.key: item.answers if item.group == "video" else (*item.answers[1:], item.answers[0]) for item in items
    }
    figures = study(items, [Vote(key, "a", Matching(answers=answers)) for key, answers in given.items()]).figures
    assert [figures[f"awareness.{kind}.acc_sent"].value for kind in ("video", "panorama")] == [1, 0]

    write_snapshot(database.folder, tmp_path / "votes")
    assert read_record(tmp_path / "votes/questions.json", list[object]) == []
