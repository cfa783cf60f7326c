"""Writes a small database with this version, for every later version to open.

Run it once for each new stored format, from the repository's root:

    python -m scripts.write_stored_data tests/stored/format-N

The folders that exist are never written again.
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from omahakit.store.backup import back_up
from tests.history.samples import phh
from tests.stored.reading import SECRETS, everything_shown, returning
from tests.support.client import Browser, Tab, check_or_call, whose_turn
from tests.support.server import UNTHROTTLED, Server
from tests.support.uploads import upload


def seat_all(browsers: dict[str, Browser], form: dict[str, Any]) -> tuple[str, list[Tab]]:
    table = browsers["Ann"].create_table("Ann", form)
    tabs = [browser.visit(table) for browser in browsers.values()]
    if "tournament" not in form:
        tabs[0].do("pause", paused=True)
    for tab, name in list(zip(tabs, browsers, strict=True))[1:]:
        tab.catch_up()
        tab.do("sit", name=name)
    tabs[0].catch_up()
    return table, tabs


def cash_table(browsers: dict[str, Browser]) -> str:
    """Past a snapshot, and stopped on the turn with a bet out."""
    form = {"games": ["omaha-hilo"], "currency": "€", "small": "0.25", "big": "0.50"}
    table, tabs = seat_all(browsers, form)
    tabs[0].do("pause", paused=False)
    tabs[1].do("chat", text="Viel Glück <b>& ♠</b>")
    while (tab := whose_turn(tabs)).view["hand"]["number"] < 12:
        check_or_call(tab) if tab.view["hand"]["number"] % 4 == 0 else tab.do("fold")
    while (tab := whose_turn(tabs)).view["hand"]["street"] != "Turn":
        check_or_call(tab)
    tab.do("raise", to="1")
    tab.do("add_chips", amount="5")
    return table


def ledger(browsers: dict[str, Browser]) -> str:
    """A payout that was undone, and can be redone."""
    table = browsers["Ann"].create_table("Ann", {"kind": "ledger"}, players=["Bob", "Cy"])
    browsers["Bob"].visit(table).do("claim_player", player=2)
    tab = browsers["Ann"].visit(table)
    for kind in ("start_hand", "call", "void_hand", "start_hand", *["call"] * 12):
        tab.do(kind)
    tab.do("name_winners", players=[2])
    tab.do("value_chips", chips=100, money="1")
    for kind in ("pay", "undo"):
        tab.do(kind)
    return table


def tournament(browsers: dict[str, Browser]) -> str:
    """Paused in the second level, with an add-on taken."""
    terms = {"currency": "$", "rebuys": True, "add_on": "5000", "prizes": "70 30"}
    table, tabs = seat_all(browsers, {"games": ["omaha5", "boise"], "tournament": terms})
    tabs[0].do("start_tournament")
    whose_turn(tabs).do("add_on")
    tabs[0].do("set_level", row=1)
    while (tab := whose_turn(tabs)).view["hand"]["number"] < 5:
        tab.do("fold")
    tabs[0].do("pause", paused=True)
    return table


def main(folder: Path) -> None:
    folder.mkdir()
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, UNTHROTTLED) as server,
        returning(server, SECRETS) as browsers,
    ):
        ids = {make.__name__: make(browsers) for make in (cash_table, ledger, tournament)}
        ids["upload"] = upload(browsers["Ann"].http, {"hand.phh": phh().encode("utf-16")})[0]
        shared = browsers["Ann"].http.post(f"/api/uploads/{ids['upload']}/hands/1/share")
        ids["share"] = shared.json()["url"].rpartition("/")[2]
        shown = everything_shown(browsers, ids)
        back_up(Path(data), folder / "omahakit.db")
        # What the cash table's deck holds, which a later version must deal too.
        tabs = [browser.visit(ids["cash_table"]) for browser in browsers.values()]
        tabs[0].do("pause", paused=True)
        while not tabs[0].catch_up()["hand"]["over"]:
            check_or_call(whose_turn(tabs))
        ending = {"boards": tabs[0].view["hand"]["boards"], "sheet": tabs[0].view["sheet"]}
    expected = {"ids": ids, "shown": shown, "ending": ending}
    text = json.dumps(expected, ensure_ascii=False, separators=(",", ":"))
    (folder / "expected.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
