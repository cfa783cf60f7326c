"""Whole nights of random people doing random things."""

from collections import Counter
from random import Random

import msgspec
import pytest

from omahakit.bots.seat import respond
from omahakit.cards.card import spell_cards
from omahakit.cards.variants import VARIANTS
from omahakit.table import Refusal, Table, TableForm
from omahakit.table import commands as c
from omahakit.table import events as e
from omahakit.table.model.apply import apply
from omahakit.table.model.deal import Post
from omahakit.table.model.positions import between
from omahakit.table.table import decode_event
from omahakit.table.view.shapes import ActPrompt, AheadPrompt, GamePrompt, RunItPrompt
from tests.support.room import Room

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]


def random_form(rng):
    preset = rng.choice(["standard", "french", "classic"])
    return {
        "games": tuple(rng.sample(list(VARIANTS), rng.choice([1, 1, 3]))),
        "game_order": rng.choice(["rotation", "dealers_choice"]),
        "limit": rng.choice(["pot", "fixed"] if preset == "french" else ["pot", "fixed", "no"]),
        "preset": preset,
        "forced_bets": rng.choice(["blinds"] * 4 + ["blinds_and_antes", "big_blind_ante", "antes"]),
        "min_buy_in": "3",
        "max_buy_in": rng.choice(["", "400"]),
        "clock": rng.choice([0, 20]),
        "straddles": rng.choice(["none", "under_the_gun", "button"]),
        "run_it_twice": rng.random() < 0.5,
        "boards": rng.choice([1, 1, 2]),
        "bomb_ante": "20",
        "bomb_every": rng.choice([0, 0, 5]),
        "bomb_boards": 2,
        "approve_seats": rng.random() < 0.2,
    }


def answer(view, rng):
    prompt, seq = view.you.prompt, view.seq
    if isinstance(prompt, ActPrompt):
        roll = rng.random()
        if roll < 0.25 and prompt.min_raise_to:
            return c.Raise(rng.choice([prompt.min_raise_to, prompt.max_raise_to]), seq=seq)
        if roll > 0.7:
            return c.Fold(seq=seq)
        return c.Call(seq=seq) if prompt.call else c.Check(seq=seq)
    if isinstance(prompt, RunItPrompt):
        return c.RunItTwice(rng.random() < 0.8, seq=seq)
    if isinstance(prompt, GamePrompt):
        return c.ChooseGame(rng.choice(prompt.games).game, seq=seq)
    return rng.choice([c.Show, c.Muck])(seq=seq)


def whim(name, view, rng):
    """Any command at all, sensible or not."""
    seq, someone = view.seq, rng.randint(1, 9)
    if isinstance(view.you.prompt, AheadPrompt) and rng.random() < 0.4:
        return c.BetAhead(rng.choice(view.you.prompt.choices), seq=seq)
    likely = [
        c.Sit(name, rng.choice([3, 12, 60, 300]), rng.choice([None, rng.randrange(7)]), seq=seq),
        c.AddChips(rng.choice([3, 50, 300]), seq=seq),
        c.SitIn(rng.random() < 0.5, seq=seq),
        c.AnswerRequest(someone, True, seq=seq),
        c.Pause(False, seq=seq),
    ]
    if rng.random() < 0.7:
        return rng.choice(likely)
    rare = [
        c.SitOut(seq=seq),
        c.Leave(seq=seq),
        c.Show(seq=seq),
        c.Prefer(rng.random() < 0.5, rng.random() < 0.5, seq=seq),
        c.Pause(True, seq=seq),
        c.CallBombPot(seq=seq),
        c.CorrectStack(someone, rng.randrange(200), rng.choice([None, rng.randint(1, 9)]), seq=seq),
        c.RemovePlayer(someone, seq=seq),
        c.HandOver(someone, seq=seq),
        c.TakeHost(seq=seq),
        c.ChangeSettings(TableForm(**random_form(rng)), seq=seq),
    ]
    return rng.choice(rare)


def check_sheet(view):
    assert all(row.stack >= 0 for row in view.sheet), "chips: a stack is below nothing"
    assert sum(row.net for row in view.sheet) == 0, "chips: the sheet does not add up"
    on_table = sum(seat.stack for seat in view.seats if seat)
    on_table += view.hand.pot if view.hand and not view.hand.over else 0
    bought = sum(row.bought_in - row.cashed_out for row in view.sheet)
    assert on_table == bought, f"chips: {on_table} on the table, of {bought}"


def check_chips(room):
    check_sheet(room.view())


def check_secrets(room, name):
    play = room.game.play
    if play is None:
        return
    hand, view = play.replay(), room.view(name)
    may_see = [*hand.dealing.boards, *(hand.hole(place) for place in hand.shown)]
    if view.you.player in play.deal.players:
        may_see.append(hand.hole(play.deal.players.index(view.you.player)))
    sent = msgspec.json.encode(view).decode()
    for card in spell_cards(set(range(52)).difference(*may_see)):
        assert f'"{card}"' not in sent


def check_big_blinds(stored):
    """Between one big blind and the next, nobody who could have paid it is passed over."""
    table, debtors, last_payer = Table.restore(None, stored[:1]), set(), None
    for raw in stored[1:]:
        event, game = decode_event(raw), table.state.game
        if isinstance(event, e.HandStarted) and event.positions and any(event.deal.posts):
            deal, big = event.deal, event.positions.big
            payer = deal.players[deal.post_names.index(Post.BIG_BLIND)]
            assert deal.post_names.count(Post.BIG_BLIND) == 1
            assert (payer, big) != last_payer
            passed = [
                player
                for seat, player in game.seated.items()
                if game.positions and between(seat, game.positions.big, big)
            ]
            assert not any(player.is_ready for player in passed)
            if sum(p.is_ready and not p.owes for p in game.players.values()) >= 2:
                for player, post in zip(deal.players, deal.posts, strict=True):
                    if player in debtors and game.players[player].owes_big:
                        assert post >= deal.stakes.blinds[1]
            assert all(player.owes_big for player in passed)
            debtors = debtors.difference(deal.players) | {player.id for player in passed}
            last_payer = (payer, big)
        elif isinstance(event, e.HandStarted) and event.positions:
            last_payer = None
        apply(table.state, event)


def play_night(seed, steps):
    rng = Random(seed)
    room = Room("Ann", seed=seed, bots=int(seed == 0), buy_in=200, **random_form(rng))
    done, snapshot = Counter(), (None, 0)
    for name in NAMES:
        room.connect(name)
    for _ in range(steps):
        room.now += rng.randrange(1500)
        roll, name, view = rng.random(), rng.choice(NAMES), room.view()
        if roll < 0.3:
            try:
                room.handle(name, whim(name, room.view(name), rng))
            except Refusal:
                done["refused"] += 1
        elif roll < 0.32:
            room.drop(name) if rng.random() < 0.4 else room.connect(name)
        elif roll < 0.325:
            live = room.table.snapshot()
            assert Table.restore(snapshot[0], room.stored[snapshot[1] :]).snapshot() == live
            snapshot = (live, len(room.stored))
            room.table, room.loaded = Table.restore(live, []), room.now
        elif bots := room.table.waiting_bots(room.context):
            room.handle(bots[0], respond(room.table, bots[0], room.view(bots[0]), rng))
        elif view.turn and roll < 0.97 and room.seen[room.to_act] is None:
            name = room.to_act
            command = answer(room.view(name), rng)
            room.handle(name, command)
            with pytest.raises(Refusal):
                room.handle(name, command)
        elif not room.tick():
            # Only people, or the lack of them, may hold a table up.
            waits_for_person = view.turn and room.seen[room.to_act] is None
            idle = view.status in ("Paused", "Waiting for players")
            assert waits_for_person or idle or view.table.paused or not room.context.attended
        check_chips(room)
        check_secrets(room, name)
        room.check_encoded_views()
    assert Table.restore(None, room.stored).snapshot() == room.table.snapshot()
    check_big_blinds(room.stored)
    return Counter(type(event) for event in room.events)


def test_nights_balance_never_stall_and_rebuild_from_the_log():
    seen = sum((play_night(seed, 900) for seed in range(9)), Counter())
    assert seen[e.HandEnded] > 150
    for kind in (e.RunTwice, e.BlindMissed, e.Corrected, e.Left, e.ChipsOrdered, e.GameAsked):
        assert seen[kind], kind
