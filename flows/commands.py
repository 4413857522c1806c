"""What the command line asks of a workspace: a stage, the pipeline, or something that takes its parameters to know."""

import gc
import sys
from contextlib import chdir

from pydantic_core import to_json

from flows import paths
from flows.awaiting import StoppedError
from flows.dvc_cache import drop_damaged
from flows.fingerprints import fingerprints, write_fingerprints
from flows.graph import declared_params
from flows.params import FILE, current_params
from homebody.cli.output import notices, show_notices
from homebody.cli.run import CHECK, FINGERPRINTS, PIPELINE
from homebody.cli.standby import BAD_INPUT
from homebody.errors import HomebodyError, InputError, suggestion
from homebody.review.database import FOLDER as REVIEW
from homebody.review.snapshot import write_snapshot

INTERRUPTED = 130


def main(command: str, *arguments: str) -> None:
    gc.set_threshold(100_000)  # as the command line does
    show_notices()
    try:
        _do(command, *arguments)
    except HomebodyError as error:
        notices.print(str(error))
        sys.exit(1 if isinstance(error, StoppedError) else BAD_INPUT)
    except OSError as error:
        notices.print(f"{error.filename or command}: {error.strerror or error}.")
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _do(command: str, argument: str = "") -> None:
    params, stages = current_params(), declared_params()
    if command == CHECK:
        fingerprints(params)
    elif command == FINGERPRINTS:
        write_fingerprints(params)
        drop_damaged()
        write_snapshot(REVIEW, paths.VOTES)
    elif command == PIPELINE:
        from flows.pipeline import pipeline, schedule

        if argument:
            schedule(argument)
        else:
            pipeline()
    elif command == "pool":
        from flows.pipeline import create_pool

        create_pool(argument)
    elif command == "estimate":
        from flows.estimate import estimate

        print(*estimate(params), sep="\n")
    elif command == "needs":
        from flows.needs import needs

        file = FILE.absolute()
        with chdir(argument):
            print(to_json(needs(params, file)).decode())
    elif command == "fetch":
        from flows.needs import fetch

        with chdir(argument):
            for thing in fetch(params):
                print(thing, flush=True)
    elif command in stages:
        from flows.stage import run_stage

        run_stage(command, params)
    else:
        raise InputError("dvc.yaml", f'no stage "{command}"', suggestion(command, stages))
