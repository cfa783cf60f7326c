import csv
import io
import random
import textwrap
from collections import Counter
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from omahakit import OmahaError, replay
from omahakit.history.formats import read_hands
from omahakit.history.replay import run
from tests.history.samples import REAL_HANDS, needs_real_hands
from tests.history.site_samples import GG, LIMIT, STARS, changed, line_of

ALL = "\n".join([STARS, GG, LIMIT])
CUT_OFF, CANCELLED = "stops before the hand's summary", "cancelled"
# Every real Omaha hand that is not ok, by file and line, with the fault in the file.
FAULTS = {
    ("LO8-6max-USD-0.05-0.10-20090315.Hand-cancelled.txt", 1): CANCELLED,
    # The flop is given as the four cards of a player's hand.
    ("PLO-2max-USD-2.50-5.00-202310.bad.flop.txt", 12): "the board has 3 cards now",
    ("PLO-6max-USD-2.00-4.00-201403.2.partial.txt", 19): CUT_OFF,
    ("PLO-6max-USD-2.00-4.00-201403.2.partial.txt", 40): CUT_OFF,
    ("PLO-6max-USD-200-400-201510.partial.observed.txt", 1): CANCELLED,
    ("PLO-6max-USD-200-400-201510.partial.observed.txt", 12): CUT_OFF,
    ("ValidHandTests-CancelledHand.txt", 1): CANCELLED,
}


def one(text):
    (hand,) = replay(text)
    return hand


def record(text):
    (found,) = read_hands(text)
    return found


def results(text):
    return [(hand.hand, hand.status, hand.stacks) for hand in replay(text)]


@needs_real_hands
@pytest.mark.parametrize(("site", "share"), [("pokerstars", 0.985), ("ggpoker", 0.97)])
def test_real_hands_replay_unless_the_file_is_at_fault(site, share):
    with (REAL_HANDS.parent / "index.tsv").open(encoding="utf-8") as index:
        rows = [
            row for row in csv.DictReader(index, delimiter="\t") if row["file"].startswith(site)
        ]
    faults, total = {}, 0
    for row in rows:
        path = REAL_HANDS.parent / row["file"]
        hands = [hand for hand in replay(path.read_bytes()) if hand.status != "skipped"]
        assert len(hands) == int(row["omaha_hands"]), path.name
        total += len(hands)
        faults |= {(path.name, hand.line): hand.reason for hand in hands if hand.status != "ok"}
    assert faults.keys() == (FAULTS.keys() if site == "pokerstars" else set())
    assert all(FAULTS[place] in reason for place, reason in faults.items())
    assert 1 - len(faults) / total >= share


@pytest.mark.parametrize(
    ("text", "stacks"),
    [(STARS, "99.50 78.70 959.90"), (GG, "24.50 198 204.50"), (LIMIT, "20.90 20.85 18.25")],
    ids=["stars", "gg", "limit"],
)
def test_the_engine_pays_the_hand(text, stacks):
    hand = one(text)
    assert (hand.status, hand.stacks) == ("ok", [Decimal(stack) for stack in stacks.split()])


def test_the_record_says_where_and_by_whom():
    found = record(STARS)
    assert (found.site, found.table, found.hand) == ("PokerStars", "Vega II", "101")
    assert found.players == ("Zoë", "Ben: calls [2]", "Cy Young")
    assert (found.seats, found.button, found.seat_count, found.hero) == ((1, 2, 5), 5, 6, 0)
    assert (found.currency, found.tournament) == ("USD", None)
    assert found.time == datetime(2024, 3, 9, 20, 5, tzinfo=UTC)
    assert (record(GG).site, record(GG).hero) == ("GGPoker", 2)


@pytest.mark.parametrize(
    ("heading", "game", "limit", "currency", "tournament"),
    [
        ("Omaha No Limit (€0.50/€1 EUR)", "omaha", "no no", "EUR", None),
        ("Omaha Pot Limit (0.50/1)", "omaha", "pot pot", None, None),
        ("Mixed Omaha (Omaha Hi/Lo Pot Limit, $0.50/$1 USD)", "omaha-hilo", "pot pot", "USD", None),
        ("{Stud Club (1/2)} 6 Card Omaha Pot Limit (£0.50/£1)", "omaha6", "pot pot", "GBP", None),
        ("PLO-5 ($0.5/$1)", "omaha5", "pot pot", "USD", None),
        ("Omaha Pot Limit Pre-Flop, No Limit Post-Flop ($0.5/$1)", "omaha", "pot no", "USD", None),
        ("Tournament #7, $1 Omaha (NL postflop) - Level2(1/2(1))", "omaha", "pot no", None, "7"),
        (
            "Tournament #7, $1+$1 USD 8-Game (Omaha Pot Limit) - Match Round I, Level II (1/2)",
            *("omaha", "pot pot", None, "7"),
        ),
    ],
)
def test_headings(heading, game, limit, currency, tournament):
    found = record(changed(STARS, "Omaha Pot Limit ($0.50/$1.00 USD)", heading))
    assert (found.setup.game.name, " ".join(found.setup.limit[:2])) == (game, limit)
    assert (found.currency, found.tournament) == (currency, tournament)


@pytest.mark.parametrize(
    "game",
    [
        "Hold'em No Limit",
        "{Omaha Pot Limit} Hold'em No Limit",
        "Tournament #7, Omaha Fans $5 Hold'em No Limit - Level I",
        "Tournament #7, $5 HORSE (Razz Limit) - Level I",
    ],
)
def test_other_games_are_skipped(game):
    assert one(changed(STARS, "Omaha Pot Limit", game)).status == "skipped"


@pytest.mark.parametrize(
    "game",
    [
        "7 Card Omaha Pot Limit",
        "6 Card Courchevel Pot Limit",
        "Short Deck Omaha Pot Limit",
        "Super Omaha Pot Limit",
        "Omaha Reshuffle Pot Limit",
        "Drawmaha Pot Limit",
        "Big O Pot Limit",
        "Pineapple Pot Limit",
        "PLO7",
        "Tournament #7, $5 Short Deck Omaha Pot Limit - Level I",
        "Tournament #7, Hold'em Fans $5 Omaha Spread Limit - Level I",
    ],
)
def test_an_unknown_game_is_neither_played_nor_skipped(game):
    hand = one(changed(STARS, "Omaha Pot Limit", game))
    assert hand.status == "unreadable"
    assert hand.reason.startswith("the game is not one that we know")


def test_play_money_is_chips():
    assert record(changed(STARS, "6-max", "6-max (Play Money)")).currency is None


def test_a_cap_is_all_that_a_player_can_lose():
    text = changed(
        STARS,
        *("$1.00 USD)", "$1.00 - $40.10 Cap - USD)"),
        *("$22.50 to $52.50", "$6.60 to $36.60 and has reached the cap"),
        *("Uncalled bet ($15.90) returned to Cy Young\n", ""),
    )
    assert (one(text).status, record(text).setup.stacks) == ("ok", (4010, 4010, 4010))


def test_a_raise_that_nobody_can_answer_is_given_back():
    text = changed(
        GG, "Hero: calls $16", "Hero: raises $20 to $40\nUncalled bet ($20) returned to Hero"
    )
    assert results(text) == results(GG)
    assert one(text + "House rules: lone_raise=refused").status == "illegal"


def test_only_old_hands_are_split_in_fives():
    assert one(changed(LIMIT, "2008", "2018")).status == "mismatch"
    assert one(changed(LIMIT, "$2.40", "$2.38", "$2.35", "$2.37")).status == "ok"


def test_mucked_cards_in_the_summary_are_known():
    _, hand = run(record(LIMIT))
    assert (hand.holes[2], hand.mucked) == ("QsQc9c9h", (2,))


def test_a_pot_won_after_cashing_out_is_still_checked():
    text = changed(
        STARS, "collected $78.70 from pot", "cashed out the hand for $60 | Cash Out Fee $0.60"
    )
    text += "Seat 2: Ben: calls [2] showed [Ks Kd Jc Tc] and won ($78.70) (pot not awarded)"
    assert (one(text).status, record(text).cash_outs) == ("ok", ((1, 6000),))
    assert one(changed(text, "won ($78.70)", "won ($70)")).status == "mismatch"


def test_ggpokers_cash_outs_adjust_the_winnings():
    bets = "Hero: Pays Cashout Risk ($4)\na1: Receives Cashout ($1.5)\n*** FIRST SHOWDOWN"
    assert record(changed(GG, "*** FIRST SHOWDOWN", bets)).cash_outs == ((2, 2050), (0, 2600))


def test_a_card_missing_from_the_streets_is_taken_from_the_summary():
    assert results(changed(STARS, "[2d]", "[]", "4c 2d] [7h]", "4c] [7h]")) == results(STARS)


@pytest.mark.parametrize(
    ("text", "old", "new", "reason"),
    [
        (STARS, "Ks Kd Jc Tc", "Ks Qd Jc Tc", "p3 wins 78.70, but the file has 0.00"),
        (GG, "Ks Kd Jc Tc", "Qs Td Jc Tc", "p3 wins 49.00"),
        (LIMIT, "As 2d Js", "As Td Js", "p1 wins 4.75"),
        (STARS, "($15.90)", "($16)", "p3 gets back 15.90, but the file has 16.00"),
        (STARS, "pot $80.70", "pot $81.70", "the pot is 80.70, but the file has 81.70"),
        (STARS, "Rake $2", "Rake $3", "p2 wins 77.70"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_result_is_a_mismatch(text, old, new, reason):
    hand = one(changed(text, old, new))
    assert hand.status == "mismatch"
    assert reason in hand.reason


@pytest.mark.parametrize(
    ("text", "old", "new", "status", "reason"),
    [
        (STARS, "$2.50 to $3.50", "$2.51 to $3.51", "illegal", "3.51 is too large"),
        (GG, "$16 to $20", "$17 to $21", "illegal", "21.00 is too large"),
        (LIMIT, "bets $1", "bets $2", "illegal", "2.00 is too large"),
        (STARS, "Zoë: folds", "Zoë: checks", "illegal", "call 3.00"),
        (STARS, "calls $2.50", "calls $2.40", "illegal", "call 2.50"),
        (LIMIT, "Ben: calls $1", "Ben: calls $0", "illegal", "call 1.00"),
        (STARS, "As Ad Js 9d", "As Ad Js 9s", "illegal", "9s has already been dealt"),
        (STARS, "bets $7.50", "bets $7.5.0", "unreadable", "is not an amount"),
        (STARS, "Zoë: folds", "Zed: folds", "unreadable", "Zed has no seat"),
        (STARS, "Board [Kh", "Board [Qh", "unreadable", "the streets dealt Kh 9s"),
        (GG, "Hand was run two times", "House rules: cap=9", "unreadable", "cap is one of"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_with_its_line(text, old, new, status, reason):
    text = changed(text, old, new)
    hand = one(text)
    assert (hand.status, hand.line) == (status, line_of(text, new))
    assert reason in hand.reason


def test_a_hand_that_lost_its_heading_is_reported_and_the_others_go_on():
    hands = replay(changed(ALL, "Poker Hand #OM", "Pok"))
    assert [hand.status for hand in hands] == ["ok", "unreadable", "ok"]


def through_a_spreadsheet(text):
    saved = io.StringIO()
    csv.writer(saved).writerows([line, "", ""] for line in text.splitlines())
    return saved.getvalue()


SAVED_AS = {
    "utf-16": lambda text: text.encode("utf-16"),
    "cp1252 under a UTF-8 mark": lambda text: b"\xef\xbb\xbf" + text.encode("cp1252"),
    "old Mac": lambda text: text.replace("\n", "\r"),
    "double-spaced": lambda text: text.replace("\n", "\r\r\n"),
    "indented": lambda text: textwrap.indent(text, "    "),
    "quoted": lambda text: "From: a friend\n\n" + textwrap.indent(text, "> ", lambda _: True),
    "quoted twice": lambda text: textwrap.indent(text, "> > "),
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 72) for line in text.splitlines()),
    "joined": lambda text: text.replace("\n\n", ""),
    "spreadsheet": through_a_spreadsheet,
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(way):
    assert results(SAVED_AS[way](ALL)) == results(ALL)


@pytest.mark.parametrize("text", [STARS, GG, LIMIT], ids=["stars", "gg", "limit"])
def test_a_hand_cut_anywhere_before_its_total_is_unfinished(text):
    for end in range(text.index("\n"), text.index("Total pot")):
        cut, whole = replay(f"{text[:end]}\n{GG}")
        assert (cut.status, whole.status) == ("unfinished", "ok"), text[:end]


def garble(text, chance):
    lines = text.splitlines()
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randrange(len(lines)), chance.choice(ALL.splitlines())
        line = lines[at]
        cut = chance.randint(0, len(line))
        junk = chance.choice([*"0123456789[]():$.,*# K?é\0²٣", "9" * 30, "9" * 5000, "FIRST ", ""])
        lines[at : at + 1] = chance.choice(
            [
                [],
                [line, line],
                [other, line],
                [line[:cut]],
                [line[:cut] + other[cut:]],
                [line[:cut] + junk + line[cut + 1 :]],
                [line[:cut] + junk + line[cut:]],
            ]
        )
    return "\n".join(lines)


@pytest.mark.parametrize("text", [STARS, GG, LIMIT], ids=["stars", "gg", "limit"])
def test_garbled_text_gives_a_reason_and_a_line(text):
    chance, seen = random.Random(6), Counter()
    for _ in range(600):
        garbled = garble(text, chance)
        *hands, last = replay(f"{garbled}\n{GG}")
        assert last.status == "ok", garbled
        for hand in hands:
            seen[hand.status] += 1
            assert 1 <= hand.line <= garbled.count("\n") + 1
            assert (hand.status == "ok") == (hand.reason is None)
    assert seen.keys() >= {"ok", "illegal", "mismatch", "unfinished", "unreadable"}


def test_text_without_a_heading_is_no_history():
    with pytest.raises(OmahaError, match="not a hand history"):
        list(replay(STARS.partition("\n")[2]))
