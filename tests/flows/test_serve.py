"""`homebody serve`, through the pages of the real Prefect and MLflow."""

import json
import re
import signal
import subprocess

import httpx
import pytest
from playwright.sync_api import expect

from tests.workspaces import BIN, LOCAL, call, eventually, logged, mlflow_of, processes_in

PORTS = [word for name in ("prefect", "mlflow", "review") for word in (f"--{name}-port", "0")]
PATIENCE_MS = 60_000


@pytest.fixture(scope="module")
def serving(workspace):
    """The process, and its pages' addresses by name."""
    command = [BIN / "homebody", "serve", *PORTS]
    with subprocess.Popen(command, cwd=workspace, env=LOCAL, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, dict(process.stdout.readline().split() for _ in range(3))
        finally:
            process.terminate()


@pytest.fixture
def page(browser):
    expect.set_options(timeout=PATIENCE_MS)
    with browser.new_page(viewport={"width": 1800, "height": 1000}) as page:
        page.set_default_timeout(PATIENCE_MS)
        yield page


def found(pages, kind, **query):
    return httpx.post(f"{pages['Prefect']}/api/{kind}/filter", json=query, timeout=60).raise_for_status().json()


def runs_of(pages, deployment, state):
    named, ended = {"name": {"any_": [deployment]}}, {"state": {"type": {"any_": state}}}
    return found(pages, "flow_runs", deployments=named, flow_runs=ended, sort="START_TIME_ASC")


def open_deployment(page, pages, name):
    page.goto(pages["Prefect"])
    page.get_by_role("link", name="Deployments").first.click()
    page.get_by_role("link", name=name, exact=True).click()


def test_a_run_with_a_changed_parameter_starts_from_the_page_and_a_scheduled_one_queues_behind_it(serving, page):
    _, pages = serving
    assert {one["name"] for one in found(pages, "deployments")} == {
        "everything",
        "dataset",
        "training",
        "benchmark",
        "awareness",
    }
    open_deployment(page, pages, "everything")
    page.get_by_role("button", name="Run").first.click()
    page.get_by_text("Custom run").click()
    page.get_by_role("button", name="Add item").first.click()
    page.get_by_role("tabpanel", name="Form").get_by_role("textbox").nth(1).fill("agent.search=greedy")
    page.wait_for_load_state("networkidle")
    page.get_by_role("button", name="Submit").click()
    expect(page.get_by_text("scheduled to start now")).to_be_visible()

    open_deployment(page, pages, "dataset")
    page.get_by_role("button", name="Schedule").click()
    page.get_by_role("textbox", name="Value").fill("10")
    page.get_by_role("combobox", name="Interval").click()
    page.get_by_role("option", name="Seconds").click()
    page.get_by_role("button", name="Save").click()
    ended = ["COMPLETED", "FAILED", "CRASHED"]
    (first,) = eventually(lambda: runs_of(pages, "everything", ended))
    assert first["state_type"] == "COMPLETED", first["state"]["message"]
    page.goto(f"{pages['Prefect']}/v2/runs/flow-run/{first['id']}")
    expect(page.get_by_text("Completed").first).to_be_visible()
    expect(page.get_by_text(re.compile("end state reached with no violation")).first).to_be_visible()

    second = eventually(lambda: runs_of(pages, "dataset", ended))[0]
    httpx.delete(f"{pages['Prefect']}/api/deployments/{second['deployment_id']}").raise_for_status()
    assert (second["state_type"], second["auto_scheduled"]) == ("COMPLETED", True)
    assert second["expected_start_time"] < first["end_time"] < second["start_time"]


def test_stages_and_batches_have_names_and_link_to_their_mlflow_runs(serving, workspace):
    _, pages = serving
    (run,) = runs_of(pages, "everything", ["COMPLETED"])
    stages = found(pages, "flow_runs", flow_runs={"parent_flow_run_id": {"any_": [run["id"]]}}, sort="START_TIME_ASC")
    assert [stage["name"] for stage in stages if stage["name"] != "studies"] == ["benchmark", "report"]
    parent, children = logged(workspace)
    for flow_run, mlflow_run in [(run, parent), *((stage, children[stage["name"]]) for stage in stages)]:
        (link,) = found(pages, "artifacts", artifacts={"flow_run_id": {"any_": [flow_run["id"]]}})
        assert link["data"].endswith(f"({pages['MLflow']}/#/experiments/1/runs/{mlflow_run.info.run_id})")
    batch, scoring = found(pages, "task_runs", flow_runs={"id": {"any_": [stages[0]["id"]]}}, sort="NAME_ASC")
    goal = json.loads((workspace / "data/dataset/suites/main.json").read_text())["content"]["suite"]["cases"][0]["goal"]
    assert (batch["name"], scoring["name"]) == (f"actor, from {goal!r} on", "score the main suite")
    lines = found(pages, "logs", logs={"task_run_id": {"any_": [batch["id"]]}})
    assert any(children["benchmark"].info.run_id in line["message"] for line in lines)


def test_mlflow_shows_two_searches_side_by_side(serving, page):
    page.goto(f"{serving[1]['MLflow']}/#/experiments/1/runs")
    page.get_by_role("button", name="Close", exact=True).click()  # the assistant, which crowds out the artifacts
    for name in ("agent.search=greedy, starter", "starter"):
        row = page.get_by_role("row").filter(has=page.get_by_role("link", name=name, exact=True))
        row.get_by_role("checkbox").first.check()
    page.get_by_role("button", name="Compare").click()
    expect(page.get_by_role("row").filter(has_text="agent.search").filter(has_text="mcts")).to_contain_text("greedy")
    page.get_by_text("Show diff only").nth(1).click()
    expect(page.get_by_role("link", name="stages_run")).to_be_visible()
    page.get_by_text("metrics.json").click()
    expect(page.get_by_text('"main.actor.end_state_success"')).to_have_count(2)


def test_another_workspace_uses_the_servers_that_the_variables_name(serving, workspace, fresh):
    _, pages = serving
    (fresh / "mine.txt").write_text("Goal: Greet a friend\nwave\n")
    named = {"PREFECT_API_URL": f"{pages['Prefect']}/api", "MLFLOW_TRACKING_URI": pages["MLflow"]}
    call(fresh, "homebody", "stage", "seeds", HOMEBODY_SET='["seeds.limit=2", "seeds.own=[mine.txt]"]', **named)
    receipt = json.loads((fresh / "data/receipts/seeds.json").read_text())["content"]
    assert receipt["outcome"]["summary"] == "3 activities from Homebody seeds (model-labelled); mine.txt"
    assert json.loads((fresh / "data/fingerprints/seeds.json").read_text())["content"]["params"]["seeds.limit"] == 2
    assert mlflow_of(workspace).get_run(receipt["mlflow_run"]).data.metrics["plans"] == 3
    assert found(pages, "flow_runs", flow_runs={"id": {"any_": [receipt["flow_run"]]}})[0]["name"] == "seeds"
    assert {path.name for path in (fresh / ".homebody").iterdir()}.isdisjoint({"mlflow.db", "prefect.log"})


def test_ctrl_c_stops_every_server(serving, workspace, fresh):
    process, pages = serving
    assert httpx.get(pages["Review"]).status_code == 200
    assert "is being served already" in call(workspace, "homebody", "serve", *PORTS, status=2).stderr
    taken = ["--prefect-port", pages["Review"].rpartition(":")[2]]
    assert f"{' '.join(taken)}: cannot be used" in call(fresh, "homebody", "serve", *taken, status=2).stderr
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 0
    assert processes_in(workspace) == []
    for address in pages.values():
        with pytest.raises(httpx.ConnectError):
            httpx.get(address)
    refused = call(fresh, "homebody", "serve", *PORTS, status=2, MLFLOW_TRACKING_URI=pages["MLflow"])
    assert "MLFLOW_TRACKING_URI: no server answers there" in refused.stderr
