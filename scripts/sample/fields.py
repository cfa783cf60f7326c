"""The sample's tournaments over many tables."""

import time

from omahakit.director.director import SNAPSHOT_EVENTS
from scripts.sample.tables import asked, send
from tests.support.client import Browser, Tab, eventually

SHORT = {"stack": "100", "schedule": "turbo", "by": "hands", "break_every": 0, "open_until": 0}


def _entered(browsers: dict[str, Browser], tournament: str) -> list[Tab]:
    tabs = [browser.lobby(tournament) for browser in browsers.values()]
    for tab, name in list(zip(tabs, browsers, strict=True))[1:]:
        send(tab, "register", name=name)
    return tabs


def finished_field(browsers: dict[str, Browser]) -> str:
    """Bots on three tables, played to the last chip for bounties. One was removed on the way."""
    terms = SHORT | {"bounty": "4", "progressive": True, "prizes": "50 30 20"}
    form = {"seats": 3, "limit": "no", "tournament": terms}
    host = browsers["Ann"]
    tournament = host.create_tournament(form=form, bots=6, bot_level="easy", sit=False)
    lobby, bob = host.lobby(tournament), browsers["Bob"].lobby(tournament)
    send(bob, "register", name="Bob")
    send(lobby, "start_tournament")
    send(lobby, "remove_player", player=bob.you["player"])
    send(lobby, "set_level", row=7)
    while not lobby.catch_up()["tournament"]["finished"]:
        time.sleep(0.2)
    return tournament


def running_field(browsers: dict[str, Browser]) -> str:
    """It must be awake. Each of its two tables waits for a person."""
    form = {"seats": 2, "limit": "no", "clock": 300, "tournament": SHORT}
    tournament = browsers["Ann"].create_tournament(form=form, bots=1, bot_level="easy")
    lobbies = _entered(browsers, tournament)
    send(lobbies[0], "start_tournament")
    for number in (1, 2):
        asked([browser.visit(f"{tournament}-{number}") for browser in browsers.values()])
    return tournament


def live_field(browsers: dict[str, Browser]) -> str:
    """Real chips: it ended in a deal, which was taken back. Paused, and past a snapshot."""
    terms = {"currency": "€", "rebuys": True, "add_on": "5000", "prizes": "70 30"}
    form = {"kind": "ledger", "seats": 3, "tournament": terms | {"re_entries": 1}}
    tournament = browsers["Ann"].create_tournament(form=form, players=["Dee", "Eve", "Fay"])
    ann, bob, cy = _entered(browsers, tournament)
    send(cy, "unregister")
    send(ann, "change_settings", form=form | {"title": "The hall"})
    send(ann, "start_at", at=ann.view["now"] + 3_600_000)
    send(bob, "seat_link")
    send(bob, "chat", text="On my way")
    send(ann, "start_tournament")
    ids = {row["name"]: row["player"] for row in ann.view["tournament"]["standings"]}
    send(ann, "add_on", player=ids["Bob"])
    send(ann, "knock_out", player=ids["Dee"])
    send(ann, "credit", deed=max(deed["id"] for deed in ann.view["deeds"]), by=[ids["Bob"]])
    send(ann, "re_enter", player=ids["Dee"])
    send(ann, "remove_player", player=ids["Fay"])
    send(ann, "set_level", row=5)
    for name in ("Dee", "Eve"):
        send(ann, "knock_out", player=ids[name], by=[ids["Ann"]])
    send(ann, "count_chips", stacks={ids["Ann"]: ann.view["chips"] - 9000, ids["Bob"]: 9000})
    for agree in (False, True):
        send(ann, "propose_deal", method="chips")
        # A lobby tells the others a moment later than the sender.
        bob.do("vote_deal", agree=agree, seq=ann.view["seq"])
    ann.do("vote_deal", agree=True, seq=bob.view["seq"])
    assert ann.catch_up()["tournament"]["finished"]
    send(ann, "take_back", deed=max(deed["id"] for deed in ann.view["deeds"]))
    if not ann.view["paused"]:
        send(ann, "pause", paused=True)
    while ann.view["seq"] <= SNAPSHOT_EVENTS:
        ann.do("announce", text=f"{ann.view['seq']}")
    return tournament


def cut_short(browsers: dict[str, Browser]) -> str:
    """For points that were given a value, and ended by its host in its first hands."""
    form = {"seats": 2, "limit": "no", "clock": 300, "tournament": SHORT}
    tournament = browsers["Ann"].create_tournament(form=form)
    ann, bob = (browsers[name].lobby(tournament) for name in ("Ann", "Bob"))
    send(bob, "register", name="Bob")
    send(ann, "value_chips", chips=10, money="1")
    send(ann, "start_tournament")
    tab = asked([browsers[name].visit(f"{tournament}-1") for name in ("Ann", "Bob")])
    send(ann, "end_game")
    send(tab, "fold")
    eventually(lambda: ann.catch_up()["tournament"]["finished"])
    return tournament
