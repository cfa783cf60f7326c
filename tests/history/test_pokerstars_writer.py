import random
from dataclasses import replace

import pytest

from omahakit import OmahaError, convert, replay
from omahakit.history.formats import WRITERS, read_hands
from omahakit.history.phh import writer as phh_writer
from omahakit.history.pokerstars_text.wording import GAMES
from omahakit.history.pokerstars_text.writer import write
from omahakit.history.record import Record
from omahakit.history.replay import replay_hand, run
from tests.history.made_up import played, random_record, record_of, table_records
from tests.history.samples import REAL_HANDS, needs_real_hands, phh

TABLE = {"stacks": [200, 200, 200], "blinds": (1, 2)}


def story(record):
    """What the text must keep, in money, as a site's chip may be finer than ours."""
    result, hand = run(record)
    money = record.unit.amount
    bets = [(a.verb, a.player, money(a.amount)) for a in hand.log if a.verb in ("f", "cc", "cbr")]
    won = [money(sum(p.amount for p in hand.payouts if p.player == n)) for n in hand.live]
    boards = [board for board in hand.boards if board]
    return (
        result.status, result.stacks, bets, won, hand.game, hand.setup.limit, boards,
        hand.holes, record.players, record.seats, record.hero, record.currency, record.tournament,
        record.time and record.time.timestamp(),
    )  # fmt: skip


def written(records):
    """Checks each hand that is written, and gives the others with their reasons."""
    refused = []
    for record in records:
        for text in write([record], lambda *refusal: refused.append(refusal)):
            (read,) = read_hands(text)
            assert story(read) == story(record), text
    return refused


def may_be_refused(record, reason):
    """The text has no words for four boards, nor for what a short stack should have posted."""
    setup = record.setup
    owed = zip(setup.stacks, setup.antes, setup.posts, strict=True)
    return "3 boards" in reason or any(post and stack < ante + post for stack, ante, post in owed)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_random_hands_survive(game):
    chance = random.Random(game.name)
    limits = ["pot", "fixed", "no", ("pot", "no", "no", "no")]
    records = [random_record(chance, game, limit) for limit in limits * 20]
    refused = written(records)
    assert [reason for record, reason in refused if not may_be_refused(record, reason)] == []
    assert len(refused) < len(records) / 6


def test_hands_of_our_own_tables_survive():
    records = [record for seed in range(10) for record in table_records(seed)]
    records = [record for record in records if record.setup.game in GAMES]
    assert len(records) > 60
    assert [why for record, why in written(records) if not may_be_refused(record, why)] == []


def test_the_text_is_as_trackers_expect_it():
    fields = {"currency": "'USD'", "table": "'Home'", "_hero": 2, "_rake": 0.15, "hand": 55}
    text = convert(phh(finishing_stacks=None, **fields), "pokerstars")
    assert text.rstrip().splitlines() == [
        "PokerStars Hand #55:  Omaha Pot Limit ($0.25/$0.50 USD) - 1970/01/01 00:00:00 ET",
        "Table 'Home' 3-max Seat #3 is the button",
        "Seat 1: Zoë ($50 in chips)",
        "Seat 2: Ben ($40.10 in chips)",
        "Seat 3: Cy ($50 in chips)",
        "Zoë: posts small blind $0.25",
        "Ben: posts big blind $0.50",
        "*** HOLE CARDS ***",
        "Dealt to Ben [Ks Kd Jc Tc]",
        "Cy: raises $1.25 to $1.75",
        "Zoë: folds",
        "Ben: calls $1.25",
        "*** FLOP *** [Kh 9s 4c]",
        "Ben: bets $2.10",
        "Cy: calls $2.10",
        "*** TURN *** [Kh 9s 4c] [2d]",
        "Ben: checks",
        "Cy: checks",
        "*** RIVER *** [Kh 9s 4c 2d] [7h]",
        "Ben: checks",
        "Cy: checks",
        "*** SHOW DOWN ***",
        "Ben: shows [Ks Kd Jc Tc] (three of a kind, Kings)",
        "Cy: shows [As Ad Js Ts] (a pair of Aces)",
        "Ben collected $7.80 from pot",
        "*** SUMMARY ***",
        "Total pot $7.95 | Rake $0.15",
        "Board [Kh 9s 4c 2d 7h]",
        "Seat 1: Zoë (small blind) folded before Flop",
        "Seat 2: Ben (big blind) showed [Ks Kd Jc Tc] and won ($7.80) with three of a kind, Kings",
        "Seat 3: Cy (button) showed [As Ad Js Ts] and lost with a pair of Aces",
    ]


@pytest.mark.parametrize(
    "name",
    [
        "*** SUMMARY ***", "Seat 3: Cy", "Cy: folds", "Cy: x", "Cy", "", "Total pot 9", "a\nb",
        "PokerStars Hand #1: x", 'x said, "', "Cy collected 5 from pot", "Dealt to Cy",
        "x (5 in chips)", "Uncalled bet (1)", "Hand cancelled", "House rules: cap=4", "> x", '"x,',
    ],
)  # fmt: skip
def test_a_name_is_never_taken_for_a_line(name):
    chance = random.Random(5)
    for _ in range(8):
        record = record_of(played(chance, TABLE), 0, players=(name, "Ben", "Cy"))
        (read,) = read_hands("".join(write([record])))
        assert story(read)[:8] == story(record)[:8]
        assert len(set(read.players)) == 3 and read.hero == 0


def test_a_hand_that_cannot_be_expressed_is_named_and_the_others_go_on():
    boise = record_of(played(random.Random(1), TABLE | {"game": "boise"}), hand="8")
    omaha = record_of(played(random.Random(1), TABLE))
    texts = write([boise, omaha])
    assert next(texts).startswith("PokerStars Hand #7:")
    with pytest.raises(OmahaError, match="hand 8: PokerStars text has no game like Boise"):
        next(texts)
    with pytest.raises(OmahaError, match=r"hand 8, line 1: .* Boise"):
        convert("".join(phh_writer.write([boise])), "pokerstars")


def test_first_hands_of_two_tables_have_different_numbers():
    first = table_records(1, hands=1)[0]
    first = replace(record_of(played(random.Random(1), TABLE)), site=first.site, time=first.time)
    text = "".join(write([first, replace(first, table="Other")]))
    assert len({result.hand for result in replay(text)}) == 2


@needs_real_hands
@pytest.mark.parametrize("to", ["phh", "pokerstars"])
def test_every_sound_real_hand_converts_and_replays_to_the_same_stacks(to):
    hands = [
        (hand, result)
        for file in sorted(REAL_HANDS.parent.glob("*/*"))
        for hand in read_hands(file.read_bytes())
        if isinstance(hand, Record) and (result := replay_hand(hand)).status == "ok"
    ]
    assert len(hands) > 1500
    again = replay("".join(WRITERS[to](hand for hand, _ in hands)))
    assert [(each.status, each.stacks) for each in again] == [("ok", r.stacks) for _, r in hands]
