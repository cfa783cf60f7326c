"""`omaha stats`"""

import json
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from omahakit.cli.collection import opened, with_filters
from omahakit.cli.options import AsJson, CollectionId, DatabaseUrl, DataFolder
from omahakit.cli.output import columns, counted, with_left_out
from omahakit.collection.question import HandSearch
from omahakit.errors import OmahaError

if TYPE_CHECKING:
    from omahakit.history.stats import PlayerStats, Stats

_HEADS = ("Hands", "Net", "Expected", "bb/100", "VPIP", "PFR", "Showdowns", "Won", "Scoops")


@with_filters(without=("player", "sort", "by"))
def stats(
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="[FILE]...", help="Histories or folders. By default, the hand database."),
    ] = None,
    player: Annotated[
        str | None, Option("--player", "-p", metavar="NAME", help="Only this player.")
    ] = None,
    data: DataFolder = None,
    database: DatabaseUrl = "",
    collection: CollectionId = None,
    as_json: AsJson = False,
    *,
    question: HandSearch,
) -> None:
    """Sum up each player's results and play, in hand histories or the hand database."""
    if not paths:
        with opened(data, database, collection) as hands:
            _print(hands.stats(question), player, as_json)
    elif question.given().keys() - {"game"} or len(question.game or ()) > 1:
        _filtered(paths, question, player, as_json)
    else:
        _of_files(paths, question.game[0] if question.game else None, player, as_json)


def _of_files(paths: list[Path], game: str | None, player: str | None, as_json: bool) -> None:
    from omahakit.cli.files import FAILED, Reading
    from omahakit.history.stats import Tracker

    tracker, reading = Tracker(game), Reading(paths)
    for hand in reading:
        if (fault := tracker.add(hand)) and fault.status != "skipped":
            reading.report(fault)
    found = tracker.stats()
    if not found.hands:
        reading.check()
        raise OmahaError(_summary(found))
    _print(found, player, as_json, reading.check)
    if FAILED & found.left_out.keys():
        raise Exit(1)


def _filtered(paths: list[Path], question: HandSearch, player: str | None, as_json: bool) -> None:
    """Through a collection that lasts no longer than the command."""
    from tempfile import TemporaryDirectory

    from omahakit.cli.files import FAILED, named
    from omahakit.cli.importing import add, check

    paths = named(paths)
    with TemporaryDirectory() as folder, opened(Path(folder), create=True) as hands:
        imported = add(hands, paths)
        if not imported.files:
            check(imported, paths)
        _print(hands.stats(question), player, as_json, lambda: check(imported, paths))
    if FAILED & imported.left_out.keys():
        raise Exit(1)


def _print(
    found: "Stats", player: str | None, as_json: bool, check: Callable[[], None] = lambda: None
) -> None:
    from omahakit.history.stats import as_plain

    if player is not None and found.players:
        found = replace(found, players=_named(found.players, player))
    if as_json or found.players:
        print(json.dumps(as_plain(found)) if as_json else _tables(found.players))
    check()
    if not as_json:
        print(_summary(found), file=sys.stderr)


def _named(players: list["PlayerStats"], name: str) -> list["PlayerStats"]:
    named = [player for player in players if player.name == name] or [
        player for player in players if player.name.casefold() == name.strip().casefold()
    ]
    if not named:
        some = ", ".join(map(repr, list(dict.fromkeys(player.name for player in players))[:5]))
        raise OmahaError(f"nobody is called {name!r} in these hands: the players include {some}")
    return named


def _summary(found: "Stats") -> str:
    return with_left_out(f"{counted(found.hands, 'hand')} counted", found.left_out)


def _tables(players: list["PlayerStats"]) -> str:
    groups: dict[tuple[str, str], list[PlayerStats]] = {}
    for player in players:
        groups.setdefault((player.site, player.currency), []).append(player)
    return "\n\n".join(
        "\n".join(columns([(", ".join(filter(None, group)), *_HEADS), *map(_cells, members)]))
        for group, members in groups.items()
    )


def _cells(player: "PlayerStats") -> tuple[str, ...]:
    shares = (player.vpip, player.preflop_raises)
    return (
        player.name,
        f"{player.hands:,}",
        *(f"{amount:+,f}" if amount else "0" for amount in (player.net, player.expected)),
        f"{player.bb_per_100:+z,.1f}",
        *("-" if share is None else f"{share:.0%}" for share in shares),
        *(f"{count:,}" for count in (player.showdowns, player.showdowns_won, player.scoops)),
    )
