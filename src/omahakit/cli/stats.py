"""`omaha stats`"""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from omahakit.cli.files import hands_in
from omahakit.cli.replay import FAILED, result_line
from omahakit.errors import OmahaError
from omahakit.history.stats import PlayerStats, Stats, Tracker, as_plain

_HEADS = ("Hands", "Net", "Expected", "bb/100", "VPIP", "PFR", "Showdowns", "Won", "Scoops")


def stats(
    paths: Annotated[
        list[Path], Argument(metavar="FILE...", help="Histories. A folder stands for its files.")
    ],
    player: Annotated[
        str | None, Option("--player", "-p", metavar="NAME", help="Only this player.")
    ] = None,
    game: Annotated[
        str | None, Option("--game", "-g", help="Only this game, such as plo8 or big-o.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Sum up each player's results and play in hand histories."""
    tracker = Tracker(game)
    for file, hand in hands_in(paths):
        if (fault := tracker.add(hand)) and fault.status != "skipped":
            # Line 0 is the whole file, and there is no other.
            if not fault.line and paths == [file]:
                raise OmahaError(f"{file}: {fault.reason}")
            print(result_line(file, fault), file=sys.stderr)
    found = tracker.stats()
    if not found.hands:
        raise OmahaError(_summary(found))
    if player is not None:
        found = replace(found, players=_named(found.players, player))
    if as_json:
        print(json.dumps(as_plain(found)))
    else:
        print(_tables(found.players), flush=True)
        print(_summary(found), file=sys.stderr)
    if FAILED & found.left_out.keys():
        raise Exit(1)


def _named(players: list[PlayerStats], name: str) -> list[PlayerStats]:
    named = [player for player in players if player.name == name] or [
        player for player in players if player.name.casefold() == name.strip().casefold()
    ]
    if not named:
        some = ", ".join(map(repr, list(dict.fromkeys(player.name for player in players))[:5]))
        raise OmahaError(f"nobody is called {name!r} in these hands: the players include {some}")
    return named


def _summary(found: Stats) -> str:
    counted = f"{found.hands} {'hand' if found.hands == 1 else 'hands'} counted"
    left_out = ", ".join(f"{count} {kind}" for kind, count in found.left_out.items())
    return f"{counted}; left out: {left_out}" if left_out else counted


def _tables(players: list[PlayerStats]) -> str:
    groups: dict[tuple[str, str], list[PlayerStats]] = {}
    for player in players:
        groups.setdefault((player.site, player.currency), []).append(player)
    return "\n\n".join(
        _table([(", ".join(filter(None, group)), *_HEADS), *map(_cells, members)])
        for group, members in groups.items()
    )


def _cells(player: PlayerStats) -> tuple[str, ...]:
    shares = (player.vpip, player.preflop_raises)
    return (
        player.name,
        f"{player.hands:,}",
        *(f"{amount:+,f}" if amount else "0" for amount in (player.net, player.expected)),
        f"{player.bb_per_100:+z,.1f}",
        *("-" if share is None else f"{share:.0%}" for share in shares),
        *(f"{count:,}" for count in (player.showdowns, player.showdowns_won, player.scoops)),
    )


def _table(rows: list[tuple[str, ...]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in rows]
    # A file's own text must not break the line or steer the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)
