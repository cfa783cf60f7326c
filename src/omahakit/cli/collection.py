"""What the commands of the hand database share: opening it, and the filters as flags."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from omahakit.cli.options import expand_home
from omahakit.cli.progress import progress_bar
from omahakit.collection.question import FILTERS, HandSearch, flags_of

if TYPE_CHECKING:
    from omahakit.collection.served import ServedCollection

Command = Callable[..., None]

# Each takes some 200 MB, and more would wait for the one process that writes.
_MOST_WORKERS = 8
_SHORT = {"player": ("-p",), "game": ("-g",)}
_LINK = re.compile(r"/hands/(\w+)")


def with_filters(without: Sequence[str] = ()) -> Callable[[Command], Command]:
    """Give a command a flag for each field of `HandSearch`, which it gets as `question`."""
    flags = [_flag(name) for name in FILTERS if name not in without]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> None:
            asked = {flag.name: arguments.pop(flag.name) for flag in flags}
            command(**arguments, question=HandSearch(**asked))

        own = inspect.signature(command).parameters.values()
        every = [*(each for each in own if each.name != "question"), *flags]
        run.__dict__["__signature__"] = inspect.Signature(every)
        run.__annotations__ = {each.name: each.annotation for each in every}
        return run

    return decorate


def _flag(name: str) -> inspect.Parameter:
    known, (flag, opposite) = FILTERS[name], flags_of(name)
    words = f"{known.help}: {', '.join(known.choices)}." if known.choices else known.help
    if name in ("did", "did_not"):
        words = f"{known.help}."
    kind: Any
    if known.takes == "yes/no":
        kind, option = bool | None, Option(f"{flag}/{opposite}", help=words)
    else:
        kind = list[str] | None if known.takes == "several" else str | None
        metavar = "A,B" if known.takes == "several" else "TEXT"
        option = Option(flag, *_SHORT.get(name, ()), metavar=metavar, help=words)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, option]
    )


def cores() -> int:
    from omahakit.odds.threads import thread_count

    return min(thread_count(None), _MOST_WORKERS)


@contextmanager
def shown_progress() -> Iterator[Callable[[float], None]]:
    with progress_bar("read") as progress:
        yield lambda share: progress(int(share * 10_000), 10_000)


@contextmanager
def opened(
    data: Path | None, database: str = "", named: str | None = None, *, create: bool = False
) -> Iterator["ServedCollection"]:
    """With its index brought up to date, unless it is opened to be added to."""
    from omahakit.collection.served import ServedCollection

    chosen = link[1] if named and (link := _LINK.search(named)) else named
    folder = expand_home(data) if data else None
    with ServedCollection.open(
        folder, database=database, id=chosen, create=create, update=False
    ) as collection:
        if not create:
            with shown_progress() as progress:
                collection.update(progress, cores())
        yield collection


def signed(amount: Decimal | None) -> str:
    return "" if amount is None else f"{amount:+,f}" if amount else "0"
