import random
from decimal import Decimal

import pytest

from omahakit import Hand, OmahaError, Winners, convert, parse_hands, replay
from omahakit.history.checking import replay_hand
from omahakit.history.formats import WRITERS, read_hands
from tests.history.made_up import random_record
from tests.history.other_sites import WINAMAX
from tests.history.site_samples import GG, STARS


def test_players_and_actions():
    (hand,) = parse_hands(WINAMAX)
    assert [(p.name, p.position, p.stack, p.posted, p.won, p.net) for p in hand.players] == [
        ("Zoë", "SB", 100, Decimal("0.5"), 0, Decimal("-0.5")),
        ("Ben Lee", "BB", 40, 1, Decimal("77.5"), Decimal("37.5")),
        ("Ann", "BTN", 1200, 0, 0, -40),
    ]
    assert [(a.street, a.player, a.kind, float(a.added), a.all_in) for a in hand.actions][:8] == [
        (0, 2, "raise", 3.5, False),
        (0, 0, "fold", 0, False),
        (0, 1, "call", 2.5, False),
        (1, 1, "check", 0, False),
        (1, 2, "bet", 5, False),
        (1, 1, "raise", 20, False),
        (1, 2, "raise", 36.5, False),
        (1, 1, "call", 16.5, True),
    ]
    assert [(action.street, action.kind) for action in hand.actions[8:]] == [(1, "show")] * 2
    assert (hand.game.name, hand.boards, hand.chip) == ("omaha", ("Kh9s4c2d7h",), Decimal("0.01"))


def test_each_step_is_a_hand_to_play_on():
    (hand,) = parse_hands(WINAMAX)
    first, second, *_, last = hand.steps()
    assert isinstance(first, Hand) and first.options == (2, 100, 200, 350)
    first.fold()
    assert (first.live, second.live, second.bets) == ([0, 1], [0, 1, 2], [50, 100, 350])
    assert (last.is_over, last.stacks) == (True, [9950, 7750, 116000])


def test_a_broken_hand_is_never_passed_over_in_silence():
    history = STARS.replace("$78.70", "$79.70") + STARS.replace("Omaha", "Hold'em") + GG
    with pytest.raises(OmahaError, match=r"hand 101, line 1: .* 79\.70"):
        list(parse_hands(history))
    others = []
    assert [hand.id for hand in parse_hands(history, others.append)] == ["OM202"]
    assert [hand.status for hand in others] == ["mismatch", "skipped"]


def played(deck):
    hand = Hand("plo8", stacks=[20, 100, 100], blinds=(5, 10))
    hand.deal(deck)
    hand.raise_to(35)
    while hand.options:
        hand.call()
    return hand


@pytest.mark.parametrize("to", ["phh", "pokerstars", "ohh"])
def test_hands_that_were_played_or_parsed_convert(to):
    hand = played("AsAdJs2d KsKdJcTc 9c8c7d6d Kh5s4c3d7h")
    assert [each.stacks for each in replay(convert(hand, to))] == [hand.stacks]
    both = convert([hand, *parse_hands(WINAMAX)], to)
    assert [each.stacks for each in replay(both)] == [hand.stacks, next(replay(WINAMAX)).stacks]


def test_only_phh_holds_a_hand_that_is_not_over():
    hand = Hand("omaha", stacks=[100, 100], blinds=(1, 2))
    hand.deal("??" * 13)
    hand.raise_to(6)
    assert "p2 cbr 6" in convert(hand, "phh")
    with pytest.raises(OmahaError, match="hand 1: the actions stop early"):
        convert(hand, "ohh")


def test_what_convert_refuses():
    hand = played("??" * 17)
    hand.award({0: [Winners(high=(0,))], 1: [Winners(high=(1,))]})
    with pytest.raises(OmahaError, match="awarded without its cards"):
        convert(hand, "phh")
    with pytest.raises(OmahaError, match="a Hand or a ParsedHand, not a str"):
        convert([STARS], "phh")


@pytest.mark.parametrize("game", ["omaha", "plo8", "big-o"])
@pytest.mark.parametrize("limit", ["pot", "fixed", "no"])
def test_open_hand_history_holds_most_random_hands_and_names_the_rest(game, limit):
    chance, refused = random.Random(f"{game}{limit}"), []
    records = [random_record(chance, game, limit, boards=1) for _ in range(25)]
    text = "".join(WRITERS["ohh"](records, lambda record, _: refused.append(record)))
    kept = [record for record in records if record not in refused]
    assert len(kept) > len(refused)
    for record, again in zip(kept, read_hands(text), strict=True):
        assert replay_hand(again).stacks == replay_hand(record).stacks
        for part in ("hand", "players", "hero", "seats", "time", "tournament", "currency"):
            assert getattr(again, part) == getattr(record, part)
