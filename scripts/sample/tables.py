"""The sample's games on one table."""

from typing import Any

from tests.support.client import Browser, Tab, check_or_call, eventually, whose_turn
from tests.web.test_proofs import Seeding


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


def send(tab: Tab, kind: str, **fields: Any) -> dict[str, Any]:
    tab.catch_up()
    return tab.do(kind, **fields)


def asked(tabs: list[Tab]) -> Tab:
    """Wait until the table asks someone anything."""

    def find() -> Tab | None:
        for tab in tabs:
            tab.catch_up()
        return next((tab for tab in tabs if tab.prompt not in (None, "ahead")), None)

    eventually(find)
    # Again, for those that were read before the question came.
    return eventually(find)


def shove(tab: Tab) -> None:
    most = tab.you["prompt"]["max_raise_to"]
    tab.do("raise", to=most) if most else check_or_call(tab)


def play_hand(tabs: list[Tab], act: Any = check_or_call) -> None:
    """Deal one hand at a paused table, and leave it paused. Whoever may muck does."""
    send(tabs[0], "pause", paused=False)
    while (tab := asked(tabs)).prompt == "choose_game":
        tab.do("choose_game", game="omaha")
    send(tabs[0], "pause", paused=True)
    finish_hand(tabs, act)


def finish_hand(tabs: list[Tab], act: Any) -> None:
    while not tabs[0].catch_up()["hand"]["over"]:
        for tab in tabs:
            tab.catch_up()
            if tab.prompt == "act":
                act(tab)
            elif tab.prompt == "run_it_twice":
                tab.do("run_it_twice", agree=True)
            elif tab.prompt == "show":
                tab.do("show" if tab.you["prompt"]["can_win"] else "muck")


def fold(tab: Tab) -> None:
    tab.do("fold")


def busy_table(browsers: dict[str, Browser]) -> str:
    """Ended, after all that its people and its host can do, and with deals that can be checked."""
    form = {"games": ["omaha", "omaha5"], "game_order": "dealers_choice", "limit": "no"}
    form |= {"run_it_twice": True, "rabbit_hunt": True, "spectator_chat": True, "bomb_ante": "20"}
    table = browsers["Ann"].create_table("Ann", form | {"approve_seats": True})
    ann, bob, cy = tabs = [Seeding(browser.socket(table)) for browser in browsers.values()]
    send(ann, "pause", paused=True)
    send(cy, "chat", text="Room for one more?", name="Cy")
    for tab, name, approve in ((bob, "Bob", True), (cy, "Cy", False), (cy, "Cy", True)):
        send(tab, "sit", name=name)
        send(ann, "answer_request", player=tab.you["player"], approve=approve)
    send(ann, "choose_avatar", avatar="fox")
    send(bob, "react", reaction="good_luck")
    send(bob, "choose_sizes", percents=[33, 75])
    for tab in tabs:
        send(tab, "prefer", ask_to_show=True)
        tab.offer()
    play_hand(tabs, fold)
    send(ann, "rabbit_hunt")
    send(cy, "sit_out")
    for _ in range(3):
        play_hand(tabs)
    send(cy, "sit_in", post=True)
    send(ann, "call_bomb_pot")
    play_hand(tabs, fold)

    send(ann, "pause", paused=False)
    while (tab := asked(tabs)).prompt == "choose_game":
        tab.do("choose_game", game="omaha5")
    send(next(tab for tab in tabs if tab.prompt == "ahead"), "bet_ahead", choice="call_any")
    send(bob, "add_chips", amount=50)
    send(bob, "cancel_chips")
    send(ann, "correct_stack", player=cy.you["player"], stack=1100)
    send(ann, "change_settings", form=form | {"title": "Kitchen"})
    send(ann, "end_game")
    finish_hand(tabs, shove)
    return table


def busy_ledger(browsers: dict[str, Browser]) -> str:
    """Winners that were named again, a player who left, and a seat that the host moved."""
    table = browsers["Ann"].create_table("Ann", {"kind": "ledger"}, players=["Bob", "Cy"])
    ann = browsers["Ann"].visit(table)
    browsers["Bob"].visit(table).do("claim_seat", token=ann.do("seat_link", player=2)["token"])
    send(ann, "arrange_seats", players=[1, 3, 2])
    for kind in ("start_hand", *["call"] * 12):
        ann.do(kind)
    ann.do("name_winners", players=[1])
    ann.do("clear_winners")
    ann.do("name_winners", players=[3])
    ann.do("pay")
    ann.do("change_winners", hand=1, answers=[[2]], confirm="keep")
    ann.do("add_chips", amount=10)
    ann.do("leave", player=3)
    return table


def chopped(browsers: dict[str, Browser]) -> str:
    """A tournament with real chips that ended in a deal, once one player was out."""
    form = {"kind": "ledger", "limit": "no", "tournament": {"open_until": 0, "prizes": "70 30"}}
    table = browsers["Ann"].create_table("Ann", form, players=["Bob", "Cy", "Dee"])
    ann, bob = (browsers[name].visit(table) for name in ("Ann", "Bob"))
    bob.do("claim_player", player=2)
    send(ann, "start_tournament")
    ann.do("start_hand")
    for act in (shove, shove, fold, fold):
        act(ann)
    ann.do("name_winners", players=ann.you["prompt"]["players"][:1])
    ann.do("pay")
    left = [row["player"] for row in ann.view["tournament"]["standings"] if row["place"] is None]
    for agree in (False, True):
        send(ann, "propose_deal", method="icm")
        for player in left:
            if ann.catch_up()["tournament"]["deal"]:
                ann.send("vote_deal", agree=agree, player=player)
    assert ann.view["tournament"]["finished"]
    return table
