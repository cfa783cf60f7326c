"""`omaha report`"""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from omahakit.cli.collection import opened, signed, with_filters
from omahakit.cli.options import AsJson, CollectionId, DatabaseUrl, DataFolder
from omahakit.cli.output import columns, counted, say
from omahakit.collection.question import HandSearch

if TYPE_CHECKING:
    from omahakit.collection.answers import Figure, Group, Report

_IN_GROUPS = {
    "VPIP": "vpip",
    "PFR": "preflop_raise",
    "3-bet": "three_bet",
    "C-bet": "cbet",
    "WTSD": "went_to_showdown",
}


@with_filters(without=("sort",))
def report(
    data: DataFolder = None,
    database: DatabaseUrl = "",
    collection: CollectionId = None,
    as_json: AsJson = False,
    *,
    question: HandSearch,
) -> None:
    """One player's win rate and figures in the hand database, whole or in groups."""
    from omahakit.collection.answers import as_plain

    with opened(data, database, collection) as hands:
        whole = hands.report(question)
        groups = hands.groups(question) if question.by else []
        if not (whole.hands or question.player or hands.overview().own_hands):
            say("no history says whose it is, so name someone with --player")
    if as_json:
        print(json.dumps(as_plain(whole) | {"groups": as_plain(groups)}))
    else:
        print("\n".join(_table(groups) if groups else _lines(whole)))


def _lines(found: "Report") -> Iterator[str]:
    if not found.hands:
        yield "0 hands"
        return
    interval = f" (95%: {_interval(found)})" if found.interval else ""
    yield (
        f"{counted(found.hands, 'hand')}: {found.bb_per_100:+z,.1f} bb/100{interval}, "
        f"expected {found.expected_bb_per_100:+z,.1f}"
    )
    yield ""
    money = [
        (
            each.currency,
            f"{each.hands:,}",
            signed(each.net),
            signed(each.expected),
            f"{each.rake:,f}",
        )
        for each in found.money
    ]
    yield from columns([("", "Hands", "Net", "Expected", "Rake"), *money])
    yield ""
    figures = [
        (name, _share(figure), f"{figure.done:,}", f"{figure.chances:,}")
        for name, figure in found.figures.items()
    ]
    yield from columns([("", "Share", "Times", "Chances"), *figures])


def _table(groups: "list[Group]") -> Iterator[str]:
    rows = [("", "Hands", "Net", "bb/100", "95%", *_IN_GROUPS)]
    for group in groups:
        found = group.report
        figures = (found.figures[name] for name in _IN_GROUPS.values())
        rows.append(
            (
                group.key,
                f"{found.hands:,}",
                ", ".join(f"{signed(each.net)} {each.currency}" for each in found.money),
                f"{found.bb_per_100:+z,.1f}",
                _interval(found),
                *(f"{_share(figure)} of {figure.chances:,}" for figure in figures),
            )
        )
    return columns(rows)


def _interval(found: "Report") -> str:
    return " to ".join(f"{end:+z,.0f}" for end in found.interval or ()) or "-"


def _share(figure: "Figure") -> str:
    return "-" if figure.share is None else f"{figure.share:.0%}"
