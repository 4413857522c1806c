import json

import pytest
from filelock import FileLock

from homebody.cli.workspace import SERVED, SERVING, STATE, check_servers, served
from homebody.errors import InputError


def test_the_note_of_a_serve_that_was_killed_does_not_count(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    STATE.mkdir()
    SERVED.write_text(json.dumps(note := {"PREFECT_API_URL": "http://127.0.0.1:4200/api"}))
    with FileLock(SERVING):
        assert served() == note
    assert served() == {}


@pytest.mark.parametrize(
    ("variable", "value", "remedy"),
    [("PREFECT_API_URL", "http://127.0.0.1:4200", "4200/api"), ("MLFLOW_TRACKING_URI", "localhost:5000", "http://")],
)
def test_a_mistyped_address_is_refused_with_its_right_form(variable, value, remedy):
    with pytest.raises(InputError, match=f"{variable}.*{remedy}"):
        check_servers({variable: value})
