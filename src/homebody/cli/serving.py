"""Running a page's server until Ctrl-C."""

import os
import socket
import webbrowser
from threading import Thread
from typing import TYPE_CHECKING

from homebody.errors import InputError

if TYPE_CHECKING:
    from fastapi import FastAPI

LOOPBACK = "127.0.0.1"
STOP_WITHIN_S = 2


def listen(port: int, host: str = LOOPBACK, option: str = "--port") -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        where = f"{option} {port}" if host == LOOPBACK else f"--host {host} --port {port}"
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such IPv4 address here"
        raise InputError(where, f"cannot be used ({cause})", "Give another. Port 0 takes a free one.") from error


def serve(app: "FastAPI", listener: socket.socket, open_at: str | None = None) -> None:
    from uvicorn import Config, Server

    if open_at:  # some browsers do not return until they are closed
        Thread(target=webbrowser.open, args=[open_at], daemon=True).start()
    Server(Config(app, log_level="error", lifespan="off", timeout_graceful_shutdown=STOP_WITHIN_S)).run([listener])
