"""A line now and then from a long loop."""

import logging
import time

EVERY_S = 10


class Progress:
    def __init__(self, log: logging.Logger) -> None:
        self._log, self._shown = log, time.monotonic()

    def note(self, message: str, *values: object) -> None:
        """It is logged if the last line, or the start, was long enough ago."""
        if time.monotonic() - self._shown > EVERY_S:
            self._log.info(message, *values)
            self._shown = time.monotonic()
