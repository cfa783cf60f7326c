"""A match's hands as a PHH file, for the replayer and the hand database."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from omahakit.bots.arena.duplicate import Match, Played
from omahakit.errors import OmahaError
from omahakit.history.phh import writer
from omahakit.history.record import Record, Step, Unit

SUFFIX = ".phhs"


def check_path(path: Path) -> None:
    if path.suffix.lower() != SUFFIX:
        raise OmahaError(f"hands are saved as PHH, in a file whose name ends in {SUFFIX}: {path}")
    if path.exists():
        raise OmahaError(f"{path} exists already: remove it, or choose another name")
    if not path.parent.is_dir():
        raise OmahaError(f"{path.parent}: no such folder")


def save_hands(match: Match, hands: Iterable[Played], path: Path) -> None:
    """As they come, so that a match which is stopped leaves those that were played."""
    file: TextIO | None = None
    try:
        for text in writer.write(_records(match, hands)):
            # Made late, so that a bot which fails at once leaves nothing in the next run's way.
            file = file or path.open("x", encoding="utf-8", newline="")
            file.write(text)
            file.flush()
    except OSError as error:
        raise OmahaError(f"{path}: {error.strerror or error}") from None
    finally:
        if file:
            file.close()


def _records(match: Match, hands: Iterable[Played]) -> Iterator[Record]:
    names = [
        name if match.names.count(name) == 1 else f"{name} {entrant + 1}"
        for entrant, name in enumerate(match.names)
    ]
    for number, played in enumerate(hands, 1):
        hand = match.new_hand()
        for action in played.log:
            hand.take(action)
        yield Record(
            hand=str(number),
            line=0,
            setup=hand.setup,
            steps=tuple(Step(action, str(action), 0) for action in played.log),
            unit=Unit(),
            players=tuple(names[entrant] for entrant in played.seated),
            site="Arena",
            table=f"Seed {match.seed}, table {played.table + 1}",
            hero=played.seated.index(0),
            finishing_stacks=tuple(hand.stacks),
        )
