"""`homebody doctor`, `fetch` and `run --estimate`."""

import json

from tests.workspaces import call


def test_doctor_names_gated_data_and_what_blocks_a_run(tmp_path):
    call(tmp_path, "homebody", "init", "lab")
    (tmp_path / "gated/grab").mkdir(parents=True)
    keyless = {"OPENAI_API_KEY": "", "OPENAI_BASE_URL": ""}
    said = json.loads(
        call(tmp_path / "lab", "homebody", "doctor", "--profile=paper", "--json", status=1, **keyless).stdout
    )
    needs = {need["what"]: need for need in said["needs"]}
    assert (said["ready"], needs["../gated/grab"]["present"], needs["../gated/amass"]["present"]) == (
        False,
        True,
        False,
    )
    assert "amass.is.tue.mpg.de" in needs["../gated/amass"]["remedy"]
    assert not needs["a server for openai:gpt-4o"]["present"]


def test_outside_a_workspace_an_empty_cache_is_only_something_to_fetch(tmp_path):
    empty = {name: str(tmp_path / "cache") for name in ("HF_HOME", "HF_HUB_CACHE")}
    (tmp_path / "flat.glb").touch()
    said = call(tmp_path, "homebody", "doctor", "--set", "homes.own=[flat.glb]", **empty).stdout
    assert "ok       flat.glb\n" in said
    assert "to fetch model FacebookAI/roberta-base\n" in said
    assert "optional ../gated/prox, for the paper profile" in said
    assert not list(tmp_path.rglob("*.safetensors"))


def test_fetch_names_a_model_that_cannot_be_had(tmp_path):
    done = call(tmp_path, "homebody", "fetch", "--set", "generate.model=./no/such/folder", status=2)
    assert done.stdout.startswith("sentence-transformers/all-MiniLM-L6-v2@")
    assert done.stderr.startswith('model "./no/such/folder"')


def test_an_estimate_counts_the_work_and_prices_the_calls_without_running(tmp_path):
    call(tmp_path, "homebody", "init", ".")
    changes = [
        "align.train=972",
        "generate.model=openai:any",
        "generate.attempts=500",
        "generate.calls.output_usd_per_million=100",
    ]
    said = call(tmp_path, "homebody", "run", "--estimate", *(f"--set={one}" for one in changes)).stdout
    assert "1,000 samples" in said
    assert "about 4,000 calls" in said
    assert "$84.00" in said  # 4,000 replies of 210 tokens
    assert not (tmp_path / "data").exists()
