"""Random nights on a ledger, against dealt hands and against their own past."""

import re
from collections import Counter
from random import Random

import msgspec
import pytest

from omahakit.cards.card import DECK, parse_cards
from omahakit.cards.variants import VARIANTS
from omahakit.cards.winners import least_high, strengths
from omahakit.engine.actions import parse_action
from omahakit.table import Refusal, Table, TableForm
from omahakit.table import commands as c
from omahakit.table import events as e
from omahakit.table.ledger.verdict import next_unsettled
from omahakit.table.view.shapes import PayPrompt, StartPrompt, WinnersPrompt
from tests.support.room import Room
from tests.table.test_nights import NAMES, answer, check_chips, random_form, whim

CARD = re.compile(rb"\b(?:[2-9TJQKA][cdhs])+\b")


def ledger_answer(view, rng):
    prompt, seq = view.you.prompt, view.seq
    if isinstance(prompt, StartPrompt):
        game = rng.choice(prompt.games).game if prompt.games else None
        return c.StartHand(rng.choice([None, *prompt.straddlers]), game, seq=seq)
    if isinstance(prompt, WinnersPrompt):
        count = rng.randint(0 if prompt.nobody else 1, 2)
        return c.NameWinners(tuple(rng.sample(prompt.players, count)), seq=seq)
    return c.Pay(seq=seq) if isinstance(prompt, PayPrompt) else answer(view, rng)


def open_ledger(rng, **form):
    form = random_form(rng) | {"approve_seats": False} | form
    room = Room("Ann", kind="ledger", buy_in=300, **form)
    for name in NAMES[1 : rng.randint(2, 6)]:
        room.send("Ann", c.AddPlayer, name=name, buy_in=rng.choice([7, 33, 101, 400]))
    return room


def deal_out(play, rng):
    """The same hand with real cards: what the engine pays, and what each player holds."""
    deck, size = rng.sample(DECK, 52), play.deal.game.hole_cards
    holes = tuple(tuple(deck.pop() for _ in range(size)) for _ in play.deal.players)
    hand = msgspec.structs.replace(play.deal, holes=holes).start()
    for action in map(parse_action, play.actions):
        hand.take(action._replace(cards=parse_cards([deck.pop() for _ in action.cards])))
    for place in hand.showing_order:
        hand.apply(f"p{place + 1} sm -")
    live = {place: holes[place] for place in hand.live}
    return hand, [strengths(hand.game, live, board) for board in hand.dealing.boards]


def read_the_cards(room, by_board):
    """Answer as people who look at the cards would."""
    hand, play = room.table.hand, room.game.play
    asked = next_unsettled(hand, play.named)
    side = asked.half == "low"
    values = {place: by_board[asked.board][place][side] for place in hand.pots[asked.pot].players}
    least = least_high(hand.game) if asked.half == "high" else 1
    best = max(*values.values(), least)
    return tuple(play.deal.players[place] for place, value in values.items() if value == best)


@pytest.mark.parametrize("game", VARIANTS)
def test_a_dealt_hand_entered_in_the_ledger_pays_the_same(game):
    rng, side_pots = Random(game), 0
    for _ in range(20):
        options = {"boise_unqualified": rng.choice(["high", "split"])}
        room = open_ledger(rng, games=(game,), boise_low_qualifier=rng.random() < 0.8, **options)
        while not isinstance((view := room.view("Ann")).you.prompt, WinnersPrompt):
            if view.you.prompt is None:
                break
            room.handle("Ann", ledger_answer(view, rng))
        else:
            dealt, by_board = deal_out(room.game.play, rng)
            while isinstance(room.view("Ann").you.prompt, WinnersPrompt):
                room.send("Ann", c.NameWinners, players=read_the_cards(room, by_board))
            shown = room.view("Ann").you.prompt.wins
            room.send("Ann", c.Pay)
            assert room.view().hand.wins == shown
            assert [room.game.players[p].stack for p in room.game.play.deal.players] == dealt.stacks
            side_pots += len(dealt.pots) > 1
    assert side_pots > 5


def ledger_whim(view, rng):
    seq, someone = view.seq, rng.randint(1, 7)
    seated = [seat.player for seat in view.seats if seat]
    return rng.choice(
        [
            c.AddPlayer(rng.choice(NAMES), 200, seq=seq),
            c.AddChips(100, player=someone, seq=seq),
            c.SitOut(player=someone, seq=seq),
            c.SitIn(rng.random() < 0.5, player=someone, seq=seq),
            c.Leave(player=someone, seq=seq),
            c.ArrangeSeats(tuple(rng.sample(seated, len(seated))), seq=seq),
            c.ChangeSettings(TableForm(kind="ledger", **random_form(rng)), seq=seq),
            c.ClearWinners(seq=seq),
            c.VoidHand(seq=seq),
            whim("Ann", view, rng),
        ]
    )


def as_seen(room):
    view = room.view()
    return room.game, view.seats, view.hand, view.sheet, view.ledger.asking, view.ledger.undo


def test_undo_and_redo_restore_every_state_and_nothing_holds_a_card():
    counts = Counter()
    for seed in range(5):
        rng = Random(seed)
        room = open_ledger(rng)
        states, at = [as_seen(room)], 0
        for _ in range(200):
            view, roll = room.view("Ann"), rng.random()
            if roll < 0.06:
                for _ in range(min(at, rng.choice([1, 1, 3, 12]))):
                    room.send("Ann", c.Undo)
                    at -= 1
                    assert as_seen(room) == states[at]
                for _ in range(rng.randint(0, len(states) - 1 - at)):
                    room.send("Ann", c.Redo)
                    at += 1
                    assert as_seen(room) == states[at]
                continue
            if roll < 0.3 or view.you.prompt is None:
                try:
                    room.handle("Ann", ledger_whim(view, rng))
                except Refusal:
                    continue
            else:
                room.handle("Ann", ledger_answer(view, rng))
            if room.game != states[at][0]:
                states[at + 1 :], at = [as_seen(room)], at + 1
            check_chips(room)
            assert not CARD.search(msgspec.json.encode(room.view("Ann")))
        assert not CARD.search(b"".join(room.stored) + room.table.snapshot())
        assert Table.restore(None, room.stored).snapshot() == room.table.snapshot()
        counts += Counter(getattr(event, "why", type(event)) for event in room.events)
    assert min(counts[kind] for kind in ("undo", "redo", "misdeal", e.HandEnded)) > 15
    # The search can find one.
    online = Room()
    online.deal()
    assert CARD.search(b"".join(online.stored))
