"""Nobody is sent a card that is not theirs to see, or can act as someone else."""

import json
import re
from collections import defaultdict
from random import Random

import pytest

from tests.support.client import check_or_call, whose_turn

NAMES = ("Ann", "Ben", "Cy", "Dee")
# The catalogue's lines, of which some begin with "As".
WORDS = re.compile('<script type="application/json" id="words">.*?</script>')
# Cards anywhere in a frame, alone or run together, in any field. Beginning with a rank, and only
# then looking behind, makes the search several times as fast.
CARDS = re.compile(r"[2-9TJQKA][cdhs](?<![A-Za-z0-9]..)(?:[2-9TJQKA][cdhs])*(?![A-Za-z0-9])")
BOARD_SIZES = {"Flop": 3, "Turn": 4, "River": 5}


def cards_in(text):
    assert not any(suit in text for suit in "♣♦♥♠"), "cards in a spelling that is not read here"
    return {run[at : at + 2] for run in CARDS.findall(text) for at in range(0, len(run), 2)}


class Witness:
    """Plays the hands, and works out what is public from what it did, not from the views' flags."""

    def __init__(self, tabs, rng):
        self.tabs = tabs
        self.rng = rng
        self.folded = defaultdict(set)
        # For each hand, the view that its last bet answered.
        self.last_bet = {}

    def play(self, hands):
        while True:
            for tab in self.tabs:
                tab.catch_up()
            view = self.tabs[0].view
            if view["hand"]["number"] > hands:
                return
            for tab in self.tabs:
                self.answer(tab)

    def answer(self, tab):
        view, prompt = tab.view, tab.you["prompt"]
        number, seat = view["hand"]["number"], tab.you["seat"]
        if view["seats"][seat]["status"] == "no_chips":
            tab.send("add_chips", amount=tab.you["buy_in"]["usual"])
        elif tab.prompt == "run_it_twice":
            tab.send("run_it_twice", agree=True)
        elif tab.prompt == "act":
            roll = self.rng.random()
            if roll < 0.2 and prompt["call"]:
                tab.do("fold")
                self.folded[number].add(seat)
            elif roll > 0.8 and prompt["max_raise_to"]:
                tab.do("raise", to=prompt["max_raise_to"])
            else:
                assert check_or_call(tab)["type"] == "ok"
            self.last_bet[number] = view["seq"]

    def holes(self):
        """Each hand's hole cards by seat, as their owners were sent them."""
        holes = defaultdict(dict)
        for tab in self.tabs:
            for view in views_of(tab):
                seat = view["you"]["seat"]
                if view["hand"] and seat is not None and view["seats"][seat]["cards"]:
                    holes[view["hand"]["number"]][seat] = set(view["seats"][seat]["cards"])
        return holes


def views_of(tab):
    return [message["view"] for message in map(json.loads, tab.frames) if "view" in message]


def check_frames(tab, witness, hands, preflop_cards):
    """Returns how many of other players' cards this viewer rightly saw."""
    holes, seen = witness.holes(), 0
    for frame in tab.frames:
        assert not re.search("[0-9a-f]{64}", frame), "a browser's key or a token's digest"
        view = json.loads(frame).get("view")
        if not view or not view["hand"]:
            assert not cards_in(frame)
            continue
        hand = view["hand"]
        number = hand["number"]
        if number > hands:
            continue
        board = {card for cards in hand["boards"] for card in cards}
        assert not any(board & cards for cards in holes[number].values())
        allowed = board | holes[number].get(view["you"]["seat"], set())
        live = holes[number].keys() - witness.folded[number]
        if view["seq"] <= witness.last_bet.get(number, 0):
            size = BOARD_SIZES.get(hand["street"], preflop_cards)
            assert all(len(cards) == size for cards in hand["boards"])
        elif len(live) > 1:
            mucked = {each["seat"] for each in view["seats"] if each and each["status"] == "mucked"}
            shown = {card for seat in live - mucked for card in holes[number][seat]}
            seen += len(cards_in(frame) & shown - allowed)
            allowed |= shown
        assert cards_in(frame) <= allowed, frame
    return seen


@pytest.mark.parametrize(
    ("form", "preflop_cards"),
    [
        ({"games": ["omaha"], "run_it_twice": True}, 0),
        ({"games": ["courchevel-hilo"], "limit": "fixed"}, 1),
        ({"games": ["boise"], "boards": 2}, 0),
    ],
    ids=["omaha run twice", "courchevel hi-lo", "boise on two boards"],
)
def test_no_frame_holds_a_card_that_its_viewer_may_not_see(
    server, seated, browser, form, preflop_cards
):
    hands = 12
    table_id, browsers, tabs = seated(server, NAMES, **form)
    watcher = browser(server)
    spectator = watcher.visit(table_id)
    witness = Witness(tabs, Random(1))
    witness.play(hands)
    spectator.catch_up()
    for tab in (*tabs, spectator):
        assert check_frames(tab, witness, hands, preflop_cards) > 0
    # Whoever arrives late gets the recent log, which holds only what the spectator already read.
    latecomer = browser(server).visit(table_id)
    spectator.catch_up()
    assert all(line in spectator.log for line in latecomer.log)
    for each in (watcher, browsers[0]):
        for path in (f"/t/{table_id}", f"/api/tables/{table_id}/settings", "/api/tables"):
            assert not cards_in(WORDS.sub("", each.http.get(path).text))
    assert not cards_in(server.output)


def test_a_bet_ahead_sends_the_others_nothing(server, seated):
    _, browsers, tabs = seated(server, NAMES)
    actor = whose_turn(tabs)
    waiting = next(tab for tab in tabs if tab.prompt == "ahead")
    home = browsers[tabs.index(actor)].http.get("/api/tables").json()
    seq, frames = actor.view["seq"], len(actor.frames)
    waiting.do("bet_ahead", choice="call_any")
    assert waiting.you["prompt"]["chosen"] == "call_any"
    actor.catch_up()
    assert actor.frames[frames:] == ['{"type":"pong"}']
    assert waiting.view["seq"] == seq
    assert browsers[tabs.index(actor)].http.get("/api/tables").json() == home


def test_nobody_acts_for_another_seat(server, seated, browser):
    table_id, _, tabs = seated(server, NAMES)
    actor = whose_turn(tabs)
    seq = actor.view["seq"]
    for other in (*(tab for tab in tabs if tab is not actor), browser(server).visit(table_id)):
        for kind, fields in [("fold", {}), ("call", {}), ("raise", {"to": 20}), ("show", {})]:
            for claim in ({}, {"seat": actor.you["seat"]}, {"player": actor.you["player"]}):
                assert other.send(kind, **fields, **claim)["type"] == "refused"
    assert actor.catch_up()["seq"] == seq


def test_nobody_but_the_host_acts_as_host(server, seated, browser):
    table_id, _, (host, guest) = seated(server)
    seq = whose_turn([host, guest]).view["seq"]
    ann, ben = host.you["player"], guest.you["player"]
    commands = {
        "answer_request": {"player": ben, "approve": True},
        "add_bot": {},
        "pause": {"paused": True},
        "change_settings": {"form": {}},
        "call_bomb_pot": {},
        "correct_stack": {"player": ben, "stack": 5000},
        "remove_player": {"player": ann},
        "hand_over": {"player": ben},
        "end_game": {},
        "seat_link": {"player": ann},
        "take_host": {},
    }
    for tab in (guest, browser(server).visit(table_id)):
        for kind, fields in commands.items():
            assert tab.send(kind, **fields)["code"] == "not_allowed", kind
    assert host.catch_up()["seq"] == seq and host.you["host"]


def test_markup_arrives_as_typed_and_never_in_a_page(server, seated):
    name, title, text = (
        '<b>"Al" & Co</b>',
        "</title><i>{{ 7*7 }}",
        "<script>alert('&amp;')</script>",
    )
    table_id, (host, _), (al, ben) = seated(server, (name, "Ben"), title=title)
    al.do("chat", text=text)
    view = ben.catch_up()
    assert (view["seats"][al.you["seat"]]["name"], view["table"]["title"]) == (name, title)
    assert (ben.log[-1]["name"], ben.log[-1]["text"]) == (name, text)
    (row,) = host.http.get("/api/tables").json()
    assert (row["name"], row["title"]) == (name, title)
    for path in ("/", f"/t/{table_id}", f"/t/{name}"):
        page = host.http.get(path).text
        assert name not in page and title not in page
