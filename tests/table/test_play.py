from collections import Counter

import pytest

from omahakit.cards.card import parse_cards
from omahakit.table import Refusal
from omahakit.table import commands as c
from omahakit.table.view.shapes import RunItPrompt, ShowPrompt
from tests.support.room import Room


def dealt(*names, **form):
    """With three players: Ann has the button and acts first, Bob and Cat post the blinds."""
    room = Room(*names, **form)
    room.deal()
    return room


def test_the_shuffle_is_uniform_over_positions():
    room, counts, deals = Room("Ann Bob"), Counter(), 2600
    for _ in range(deals):
        deal = room.table.tick(room.context).table.state.game.play.deal
        counts.update(enumerate(parse_cards("".join(deal.holes) + deal.stub)))
    expected = deals / 52
    chi = sum(
        (counts[at, card] - expected) ** 2 / expected for at in range(52) for card in range(52)
    )
    # For a fair shuffle this has a mean of 2,652 and a standard deviation of about 73.
    assert abs(chi - 2652) < 300


def test_the_cards_come_from_the_source_that_is_passed_in():
    assert Room(seed=1).deal().stub == Room(seed=1).deal().stub != Room(seed=2).deal().stub


def test_a_double_tap_acts_once_even_when_the_turn_comes_straight_back():
    room = dealt("Ann Bob", pace=0)
    room.send("Ann", c.Call)
    check = c.Check(seq=room.view().seq)
    room.handle("Bob", check)
    assert room.to_act == "Bob"
    with pytest.raises(Refusal) as refused:
        room.handle("Bob", check)
    assert refused.value.code == "stale"


def test_chat_does_not_make_an_action_stale():
    room = dealt()
    seq = room.view().seq
    room.send("Bob", c.Chat, text="hurry up")
    room.send("Ann", c.Call, seq=seq)
    assert room.to_act == "Bob"


@pytest.mark.parametrize("amount", ["36", "19", "lots", "1.000", -1, 10**15])
def test_a_bad_raise_gives_the_legal_range(amount):
    with pytest.raises(Refusal, match="from 20 to 35"):
        dealt().send("Ann", c.Raise, to=amount)


def test_amounts_with_cents():
    room = dealt(currency="$", small="0,25", big="$0.50")
    assert room.view("Ann").you.buy_in.least == 1
    assert room.view("nobody").you.buy_in.least == 1000
    room.send("Ann", c.Raise, to="1.75")
    assert room.lines[-1] == "Ann raises to $1.75"


def test_a_bet_ahead_is_private_and_acts_on_the_turn():
    room = dealt()
    before = room.view("Ann"), room.view()
    assert room.send("Bob", c.BetAhead, choice="raise", to=30).private
    assert (room.view("Ann"), room.view()) == before
    room.send("Ann", c.Call)
    room.tick()
    assert room.lines[-1] == "Bob raises to 30"


@pytest.mark.parametrize(
    ("choice", "outcome"),
    [("check", None), ("raise", None), ("check_fold", "Cat folds"), ("call_any", "Cat calls 25")],
)
def test_a_raise_withdraws_only_the_choices_that_answered_the_old_bet(choice, outcome):
    room = dealt()
    room.send("Cat", c.BetAhead, choice=choice)
    room.send("Ann", c.Raise, to=35)
    room.send("Bob", c.Call)
    assert room.tick() == bool(outcome)
    assert room.lines[-1] == (outcome or "Bob calls 30")


def test_a_call_chosen_as_the_price_changes_is_not_taken():
    room = dealt()
    seq = room.view().seq
    room.send("Ann", c.Raise, to=35)
    with pytest.raises(Refusal):
        room.send("Bob", c.BetAhead, choice="call", seq=seq)


def test_a_choice_does_not_outlive_its_round():
    room = dealt()
    room.send("Ann", c.Call)
    room.send("Ann", c.BetAhead, choice="call_any")
    for _ in range(2):
        room.act(c.Call)
    room.act(c.Raise, to=30)
    room.act(c.Call)
    assert room.to_act == "Ann" and not room.tick()


def test_the_clock_checks_if_that_is_free_and_twice_sits_the_player_out():
    room = dealt(clock=20, time_bank=30)
    room.act(c.Call)
    room.act(c.Call)
    started = room.now
    room.tick()
    assert (room.now - started, room.lines[-1]) == (50_000, "Cat ran out of time and checks")
    room.act(c.Raise, to=10)
    started = room.now
    room.tick()
    assert room.now - started == 20_000
    assert room.lines[-2:] == [
        "Cat ran out of time and folds",
        "Cat ran out of time twice and sits out",
    ]
    room.send("Cat", c.SitIn)
    room.finish()
    assert room.id("Cat") in room.deal().players


def test_a_restart_keeps_the_cards_and_gives_a_fresh_clock():
    room = dealt(clock=20)
    cards = room.seat("Ann", "Ann").cards
    room.now += 500_000
    room.restart()
    assert room.seat("Ann", "Ann").cards == cards
    assert room.view().clock.ends == room.now + 20_000


def test_an_empty_room_neither_deals_nor_times_out():
    room = dealt(clock=20)
    for name in ("Ann", "Bob", "Cat"):
        room.drop(name)
    assert not room.tick()
    room.finish()
    assert not room.tick()


def test_with_no_clock_a_vanished_player_holds_up_one_minute_and_is_then_dealt_out():
    room = dealt()
    room.drop("Ann")
    started = room.now
    room.tick()
    assert (room.now - started, room.seat("Ann").status) == (60_000, "folded")
    room.finish()
    assert room.id("Ann") not in room.deal().players


def test_beaten_hands_are_mucked_unseen_unless_the_rules_show_all():
    def shown(preset, seed):
        room = dealt(preset=preset, seed=seed, games=("o8",) if seed % 2 else ("omaha",))
        room.finish(c.Call)
        assert all(win.cards and win.holding for win in room.view().hand.wins)
        seats = [seat for seat in room.view().seats if seat]
        assert all(seat.shown for seat in seats if seat.won)
        assert all(not seat.cards for seat in seats if not seat.shown)
        return sum(seat.shown for seat in seats)

    assert {shown("classic", seed) for seed in range(8)} == {3}
    assert min(shown("standard", seed) for seed in range(8)) == 1


def test_a_player_who_asks_chooses_to_show_or_muck():
    room = dealt("Ann Bob")
    room.send("Bob", c.Prefer, ask_to_show=True)
    while not isinstance(room.view("Bob").you.prompt, ShowPrompt):
        room.act(c.Call)
    room.send("Bob", c.Muck)
    assert (room.seat("Ann").won, room.seat("Ann").shown) == (20, False)


def test_an_uncalled_winner_may_show_and_the_next_hand_is_hidden_again():
    room = dealt()
    with pytest.raises(Refusal):
        room.send("Cat", c.Show)
    room.finish()
    assert room.seat("Cat").cards == ["??"] * 4
    room.send("Cat", c.Show)
    assert room.seat("Cat").cards == room.seat("Cat", "Cat").cards
    room.deal()
    assert room.seat("Cat").cards == ["??"] * 4


def all_in(*names, **form):
    room = dealt(*names, limit="no", run_it_twice=True, **form)
    room.act(c.Raise, to=1000)
    while room.table.hand.options:
        room.act(c.Call)
    room.tick()
    return room


@pytest.mark.parametrize(("agree", "boards"), [(True, 2), (False, 1), (None, 1)])
def test_running_it_twice_needs_everyone(agree, boards):
    room = all_in("Ann Bob")
    assert room.seat("Ann").shown and room.seat("Bob").shown
    room.send("Ann", c.RunItTwice, agree=True)
    if agree is not None:
        room.send("Bob", c.RunItTwice, agree=agree)
    room.until(lambda: not room.game.in_hand)
    hand = room.view().hand
    assert len({card for board in hand.boards for card in board}) == 5 * boards
    assert sum(win.amount for win in hand.wins) == 2000
    assert all(len(win.cards) == 5 for win in hand.wins)


def test_running_it_twice_is_offered_only_where_the_deck_has_the_cards():
    nine = all_in("A B C D E F G H I", games=("omaha5",))
    assert nine.view("A").you.prompt is None
    eight = all_in("A B C D E F G H", games=("omaha5",))
    assert isinstance(eight.view("A").you.prompt, RunItPrompt)


def test_a_rotation_changes_game_after_its_hands():
    room, games = Room(games=("omaha", "o8", "boise"), hands_per_game=2), []
    for _ in range(7):
        games.append(room.deal().game.name)
        room.finish()
    assert games == ["omaha"] * 2 + ["omaha-hilo"] * 2 + ["boise"] * 2 + ["omaha"]


def test_dealers_choice_passes_left_and_offers_only_games_that_fit():
    games = ("omaha", "omaha6", "courchevel")
    room = Room("A B C D E F G H", games=games, game_order="dealers_choice", hands_per_game=1)
    for chooser in "AB":
        room.until(lambda: room.to_act)
        assert [each.game for each in room.view(chooser).you.prompt.games] == [
            "omaha",
            "courchevel",
        ]
        room.send(chooser, c.ChooseGame, game="courchevel")
        room.deal()
        room.until(lambda: room.to_act)
        assert len(room.view().hand.boards[0]) == 1
        assert sorted(seat.action for seat in room.view().seats if seat)[-1] == "Small blind"
        room.finish()
