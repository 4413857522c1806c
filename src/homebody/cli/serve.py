"""`homebody serve`: Prefect with its deployments and a worker, MLflow, and the review page, until Ctrl-C."""

import signal
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from homebody.cli.output import notices, say
from homebody.cli.processes import Environment, Server, run_program, server
from homebody.cli.serving import LOOPBACK, listen
from homebody.cli.workspace import (
    MLFLOW_PAGE,
    MLFLOW_PORT,
    SERVED,
    SERVING,
    STATE,
    WORKSPACE,
    check_servers,
    environment,
    start_prefect,
)
from homebody.errors import InputError
from homebody.review.address import DEFAULT_PORT as REVIEW_PORT

DEPLOYMENTS = Path("prefect.yaml")
PREFECT_PORT = 4200
WATCH_S = 0.5
# A run starts within seconds, and so does one of a schedule that has just been added.
PROMPT = {"PREFECT_WORKER_QUERY_SECONDS": "2", "PREFECT_SERVER_SERVICES_SCHEDULER_LOOP_SECONDS": "20"}
Port = Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes a free one.")]


def command(
    prefect_port: Port = PREFECT_PORT,
    mlflow_port: Port = MLFLOW_PORT,
    review_port: Port = REVIEW_PORT,
    review: Annotated[bool, typer.Option(help="Whether to serve the review page.")] = True,
) -> None:
    """Serve Prefect's UI with the pipeline's deployments, MLflow's UI and the review page.

    The servers that PREFECT_API_URL and MLFLOW_TRACKING_URI name are used in place of new ones.
    """
    from filelock import FileLock, Timeout

    from homebody.storage import write_json

    env, pool = PROMPT | environment(), _pool()
    check_servers(env)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # which a script's `&` switches off
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        STATE.mkdir(exist_ok=True)
        try:
            stack.enter_context(FileLock(SERVING, timeout=1))
        except Timeout as error:
            raise InputError(Path.cwd(), "is being served already", "Use those servers, or stop them first.") from error
        SERVED.unlink(missing_ok=True)
        servers, pages = _start(stack, env, prefect_port, mlflow_port, review_port if review else None)
        _deploy(pool, env)
        worker = ["prefect", "--no-prompt", "worker", "start", "--pool", pool, "--type", "process", "--limit", "1"]
        working = env | {WORKSPACE: str(Path.cwd()), "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "WARNING"}
        servers.append(stack.enter_context(server("Prefect's worker", worker, working, STATE / "worker.log")))
        named = ("PREFECT_API_URL", "MLFLOW_TRACKING_URI", MLFLOW_PAGE)
        write_json(SERVED, {name: env[name] for name in named if "@" not in env[name]})  # no password is written down
        stack.callback(SERVED.unlink, missing_ok=True)
        for name, page in pages.items():
            say(f"{name:8}{page}")
        say("Ctrl-C stops them all.")
        while True:
            time.sleep(WATCH_S)
            for one in servers:
                one.check()


def _start(
    stack: ExitStack, env: dict[str, str], prefect_port: int, mlflow_port: int, review_port: int | None
) -> tuple[list[Server], dict[str, str]]:
    """Start the servers that are not named in `env`, and name them there. Also gives the address of each page."""
    tracking = env["MLFLOW_TRACKING_URI"]
    wanted = {
        "prefect": None if env.get("PREFECT_API_URL") else prefect_port,
        "mlflow": None if tracking.startswith("http") else mlflow_port,
        "review": review_port,
    }
    ports, servers = _free({name: port for name, port in wanted.items() if port is not None}), dict[str, Server]()
    urls = {name: f"http://{LOOPBACK}:{port}" for name, port in ports.items()}
    if urls:
        notices.print("Starting the servers.")
    if "prefect" in ports:
        env["PREFECT_API_URL"] = f"{urls['prefect']}/api"
        servers[f"{urls['prefect']}/api/health"] = stack.enter_context(start_prefect(env, ports["prefect"]))
    if "mlflow" in ports:
        # The stages write to its database themselves, so that their runs are the same with and without it.
        mlflow = ["mlflow", "server", "--backend-store-uri", tracking, "--no-serve-artifacts", "--workers", "1"]
        mlflow += ["--default-artifact-root", (STATE / "artifacts").absolute().as_uri()]
        mlflow += ["--host", LOOPBACK, "--port", str(ports["mlflow"])]
        plain = {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"} | env
        starting = server("MLflow's server", mlflow, plain, STATE / "mlflow.log")
        servers[f"{urls['mlflow']}/health"] = stack.enter_context(starting)
    if "review" in ports:
        page = ["homebody", "review", "serve", "--port", str(ports["review"])]
        servers[urls["review"]] = stack.enter_context(server("The review page", page, env, STATE / "review.log"))
    for url, one in servers.items():
        one.wait_for(url)
    env.setdefault(MLFLOW_PAGE, urls.get("mlflow", tracking))
    pages = {"Prefect": _page(env), "MLflow": env[MLFLOW_PAGE]}
    return list(servers.values()), pages | ({"Review": urls["review"]} if "review" in urls else {})


def _free(ports: dict[str, int]) -> dict[str, int]:
    """The ports, each of which can be had, with a number in place of 0."""
    with ExitStack() as held:
        listeners = {name: held.enter_context(listen(port, option=f"--{name}-port")) for name, port in ports.items()}
        return {name: listener.getsockname()[1] for name, listener in listeners.items()}


def _page(env: Environment) -> str:
    return env.get("PREFECT_UI_URL") or env["PREFECT_API_URL"].rstrip("/").removesuffix("/api")


def _pool() -> str:
    from homebody.storage import read_yaml

    with suppress(LookupError, TypeError, ValueError):
        (name,) = {deployment["work_pool"]["name"] for deployment in read_yaml(DEPLOYMENTS)["deployments"]}
        return str(name)
    raise InputError(DEPLOYMENTS, "its deployments do not name one work pool", "Give each `work_pool: {name: NAME}`.")


def _deploy(pool: str, env: Environment) -> None:
    if status := run_program(["flows", "pool", pool], env):
        raise typer.Exit(status)
    log = STATE / "deploy.log"
    with server("prefect deploy", ["prefect", "--no-prompt", "deploy", "--all"], env, log) as deploying:
        if deploying.process.wait():
            raise InputError(DEPLOYMENTS, "Prefect cannot register its deployments", f"{log} says why.")
