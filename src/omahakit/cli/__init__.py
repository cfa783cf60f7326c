"""The `omaha` command.

Each command is a small module that imports what is slow inside its function, so that `--help`
stays quick.
"""

import gc
import os
import re
import sys
from copy import copy as shallow_copy
from typing import NoReturn

import typer

from omahakit.cli import (
    arena,
    backup,
    call,
    convert,
    copy,
    curve,
    equity,
    export,
    hands,
    hit,
    importing,
    kept_files,
    names,
    note,
    nuts,
    outs,
    rate,
    replay,
    report,
    serve,
    showdown,
    solve,
    sql,
    stats,
    storage,
    verify,
)
from omahakit.cli.output import say
from omahakit.cli.range import show_range
from omahakit.errors import OmahaError

BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141
_ADDRESS = re.compile(r"(postgres(ql)?:)/\S*(@|password=)\S*")

# Plain help: drawing it with Rich would double the time that it takes.
app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(showdown.showdown)
app.command()(equity.equity)
app.command()(rate.rate)
app.command("range")(show_range)
app.command()(hit.hit)
app.command()(curve.curve)
app.command()(call.call)
app.command()(nuts.nuts)
app.command()(outs.outs)
app.command()(solve.solve)
app.command()(replay.replay)
app.command()(convert.convert)
app.command("import")(importing.import_hands)
app.command()(hands.hands)
app.command()(stats.stats)
app.command()(report.report)
app.command()(note.note)
app.command()(names.names)
app.command()(kept_files.files)
app.command()(sql.sql)
app.command()(export.export)
app.command()(verify.verify)
app.command()(arena.arena)
app.command()(backup.backup)
app.command()(storage.storage)
app.command()(copy.copy)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"omahakit {version('omahakit')}")
        raise typer.Exit


@app.callback()
def _omaha(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Show the version."
    ),
) -> None:
    """Omaha poker: a card room, an exact rules engine and study tools."""


def main() -> NoReturn:
    """Run a command. Bad input gives one line on standard error and status 2."""
    for stream in (sys.stdout, sys.stderr):
        # A suit symbol must not end a command where the output is not Unicode.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except (KeyboardInterrupt, typer.Abort):
        status = INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = BROKEN_PIPE
    except typer.TyperException as error:
        status = _refuse(error.format_message())
    except OmahaError as error:
        status = _refuse(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        status = _refuse(f"{error.filename}: {cause}" if error.filename else cause)
    # Or Python would spend a fifth of a short run in looking for garbage on its way out.
    gc.freeze()
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    # Typer's own entry point turns a broken pipe into status 1, which here means a failed hand.
    command = typer.main.get_command(_narrowed(arguments))
    try:
        with command.make_context("omaha", arguments or ["--help"]) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    return 0


def _narrowed(arguments: list[str]) -> typer.Typer:
    """The app with only the command that is asked for, as Typer is slow to build them all."""
    narrowed = shallow_copy(app)
    for each in app.registered_commands:
        if each.callback and arguments[:1] == [each.name or each.callback.__name__]:
            narrowed.registered_commands = [each]
    return narrowed


def _refuse(message: str) -> int:
    # A database's address in the wrong place is quoted, as any stray argument is.
    say(_ADDRESS.sub(r"\1//...", message))
    return BAD_INPUT
