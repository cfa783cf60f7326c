"""`omaha stats`"""

import json
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from omahakit.cli.options import AsJson, Histories
from omahakit.cli.output import columns, counted
from omahakit.errors import OmahaError

if TYPE_CHECKING:
    from omahakit.history.stats import PlayerStats, Stats

_HEADS = ("Hands", "Net", "Expected", "bb/100", "VPIP", "PFR", "Showdowns", "Won", "Scoops")


def stats(
    paths: Histories,
    player: Annotated[
        str | None, Option("--player", "-p", metavar="NAME", help="Only this player.")
    ] = None,
    game: Annotated[
        str | None,
        Option("--game", "-g", metavar="GAME", help="Only this game, such as plo8 or big-o."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Sum up each player's results and play in hand histories."""
    from omahakit.cli.files import FAILED, Reading
    from omahakit.history.stats import Tracker, as_plain

    tracker, reading = Tracker(game), Reading(paths)
    for hand in reading:
        if (fault := tracker.add(hand)) and fault.status != "skipped":
            reading.report(fault)
    found = tracker.stats()
    if not found.hands:
        reading.check()
        raise OmahaError(_summary(found))
    if player is not None:
        found = replace(found, players=_named(found.players, player))
    print(json.dumps(as_plain(found)) if as_json else _tables(found.players))
    reading.check()
    if not as_json:
        print(_summary(found), file=sys.stderr)
    if FAILED & found.left_out.keys():
        raise Exit(1)


def _named(players: list["PlayerStats"], name: str) -> list["PlayerStats"]:
    named = [player for player in players if player.name == name] or [
        player for player in players if player.name.casefold() == name.strip().casefold()
    ]
    if not named:
        some = ", ".join(map(repr, list(dict.fromkeys(player.name for player in players))[:5]))
        raise OmahaError(f"nobody is called {name!r} in these hands: the players include {some}")
    return named


def _summary(found: "Stats") -> str:
    summary = f"{counted(found.hands, 'hand')} counted"
    left_out = ", ".join(f"{count:,} {kind}" for kind, count in found.left_out.items())
    return f"{summary}; left out: {left_out}" if left_out else summary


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
