"""The entry point: the subcommands, and the exit status of each kind of error."""

import gc
import io
import sys

import typer

from homebody.cli import (
    act,
    awareness,
    benchmark,
    doctor,
    export,
    homes,
    init,
    motions,
    plans,
    review,
    run,
    score,
    serve,
    view,
)
from homebody.cli.output import emit_json, notices, show_notices
from homebody.errors import HomebodyError, InputError, UnservableError

app = typer.Typer(
    help="Give it a goal and a 3D home; it makes a virtual person do it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback()(show_notices)
app.command("act")(act.command)
app.command("benchmark")(benchmark.command)
app.command("doctor")(doctor.doctor)
app.command("export")(export.command)
app.command("fetch")(doctor.fetch)
app.command("init")(init.command)
app.command("run")(run.command)
app.command("serve")(serve.command)
app.command("view")(view.command)
app.command("stage", hidden=True)(run.stage)
app.add_typer(awareness.app, name="awareness")
app.add_typer(homes.app, name="homes")
app.add_typer(motions.app, name="motions")
app.add_typer(plans.app, name="plans")
app.add_typer(review.app, name="review")
app.add_typer(score.app, name="score")


def main() -> None:
    # At Python's default of 700, importing torch and transformers sets off many collections that free nothing.
    gc.set_threshold(100_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except HomebodyError as error:
        if isinstance(error, InputError) and "--json" in sys.argv:
            emit_json({"error": {"where": error.where, "cause": error.cause, "remedy": error.remedy}})
        notices.print(str(error))
        raise SystemExit(1 if isinstance(error, UnservableError) else 2) from None
