"""Showing on standard error how far a long run has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from omahakit.cli.output import say

Progress = Callable[[int, int], None]

_QUIET_SECONDS = 1.0


@contextmanager
def progress_bar(verb: str) -> Iterator[Progress]:
    """A bar once a run has lasted; where there is no terminal, a line such as "10% dealt"."""
    first: float | None = None
    show: Progress | None = None

    def progress(done: int, total: int) -> None:
        nonlocal first, show
        if not done or not total:
            return
        first = first or time.monotonic()
        if time.monotonic() - first > _QUIET_SECONDS:
            show = show or (_bar(stack, verb) if sys.stderr.isatty() else _tenths(verb))
            show(done, total)

    with ExitStack() as stack:
        yield progress


def _bar(stack: ExitStack, verb: str) -> Progress:
    import rich.console
    import rich.progress

    # Lines for the same terminal go above the bar; those for a file stay in it.
    console = rich.console.Console(stderr=True, soft_wrap=True)
    bar = rich.progress.Progress(
        console=console, transient=True, redirect_stdout=sys.stdout.isatty()
    )
    task = stack.enter_context(bar).add_task(verb.capitalize())
    return lambda done, total: bar.update(task, completed=done, total=total)


def _tenths(verb: str) -> Progress:
    said = -1

    def show(done: int, total: int) -> None:
        nonlocal said
        if (tenth := 10 * done // total) > said:
            said = tenth
            say(f"{10 * tenth}% {verb}")

    return show
