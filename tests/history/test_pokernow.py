import csv
import io
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from omahakit import OmahaError, replay
from omahakit.history.formats import read_hands

SHARED = Path(__file__).parents[3] / "shared" / "hands" / "pokernow"
NAMES = {"ANN": '"Ann, the ""boss"" @ a1"', "BOB": '"Bob @ b-2"', "CY": '"Cy (7) @ c_3"'}
NIGHT = """\
The player BOB joined the game with a stack of 3.00.
-- starting hand #1 (id: x1)  (Pot Limit Omaha Hi/Lo 8 or Better) (dealer: ANN) --
Player stacks: #1 ANN (9.00) | #4 BOB (3.00) | #7 CY (9.00)
Your hand is A♥, 2♥, K♣, 10♦
BOB posts a small blind of 0.10
CY posts a big blind of 0.20
ANN raises to 0.70
BOB calls 0.70
CY calls 0.70
Flop:  [3♥, 4♥, 8♠]
BOB bets 2.00
CY folds
ANN raises to 2.30
BOB raises to 2.30 and go all in
All players in hand choose to run it twice.
ANN shows a A♥, 2♥, K♣, 10♦.
BOB shows a 8♦, 8♣, Q♠, J♠.
Turn: 3♥, 4♥, 8♠ [9♥]
River: 3♥, 4♥, 8♠, 9♥ [K♠]
Turn (second run): 3♥, 4♥, 8♠ [Q♦]
River (second run): 3♥, 4♥, 8♠, Q♦ [J♣]
ANN collected 3.35 from pot with hi hand with flush ace high
BOB collected 1.68 from pot with hi hand with three of a kind eights on the second run
ANN collected 1.67 from pot with low hand with eight high on the second run
-- ending hand #1 --
CY shows a 5♣.
-- starting hand #2 (id: x2)  (No Limit Texas Hold'em) (dealer: BOB) --
Player stacks: #1 ANN (11.02) | #4 BOB (1.68) | #7 CY (8.30)
-- ending hand #2 --
-- starting hand #3 (id: x3)  (Pot Limit Omaha 5 Hi) (dead button) --
Player stacks: #1 ANN (11.02) | #4 BOB (1.68) | #7 CY (8.30)
Your hand is 2♠, 3♠, 7♦, 9♣, J♦
CY posts a small blind of 0.10
ANN posts a big blind of 0.20
BOB posts a straddle of 0.40
BOB posts a missing small blind of 0.10
CY calls 0.40
ANN folds
BOB checks
Flop:  [K♥, 9♦, 4♣]
CY checks
BOB checks
Turn: K♥, 9♦, 4♣ [2♦]
CY checks
BOB checks
River: K♥, 9♦, 4♣, 2♦ [Q♣]
CY checks
BOB checks
CY shows a K♦, K♠, 5♥, 6♥, 7♣.
CY collected 1.10 from pot with Three of a Kind, K's
-- ending hand #3 --"""
STACKS = [["1.68", "8.30", "11.02"], None, ["9.00", "10.82", "1.18"]]


def rows(text=NIGHT):
    for short, name in NAMES.items():
        text = text.replace(short, name.replace('""', '"'))
    entries = enumerate(text.splitlines())
    return [[entry, "2024-03-01T20:00:00.000Z", 170932320000000 + n] for n, entry in entries][::-1]


def saved(body, heading=("entry", "at", "order"), **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows([heading, *body])
    return out.getvalue()


def stacks(history):
    return [result.stacks and list(map(str, result.stacks)) for result in replay(history)]


def test_a_night_is_read_oldest_first():
    log = saved(rows())
    assert [result.status for result in replay(log)] == ["ok", "skipped", "ok"]
    assert stacks(log) == STACKS
    first, _, third = read_hands(log)
    assert first.players == ("Bob", "Cy (7)", 'Ann, the "boss"')
    # Ann shows nothing in the third hand, but the first proved whose log this is.
    assert (first.hero, third.hero, third.button, third.seats) == (2, 1, None, (7, 1, 4))


@pytest.mark.parametrize(
    "history",
    [
        saved([[e, "01.03.2024 20:00", "1,70932E+14"] for e, _, _ in rows()], delimiter=";"),
        saved(rows(), delimiter="\t").encode("utf-16"),
        saved(rows()[::-1], quoting=csv.QUOTE_ALL),
        saved([row[::-1] for row in rows()], ("Order", "At", "Entry")),
        saved(rows()).encode().decode("cp1252"),
        saved(rows()).replace("\n--", "\n'--"),
        saved(rows()).split("\n", 1)[1],
        "From: Ann\nSubject: the log\n\n" + saved(rows()).replace("\n", "\n,,\n"),
    ],
)
def test_a_log_saved_again_reads_the_same(history):
    assert stacks(history) == STACKS


def test_joined_and_long_logs():
    assert stacks(saved(rows() * 100) + saved(rows()[::-1])) == STACKS * 101


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("8♦, 8♣, Q♠", "A♠, 2♠, Q♠", "mismatch", "but the file has"),
        ("ANN raises to 0.70", "ANN raises to 0.71", "illegal", "0.71 is too large"),
        ("ANN raises to 2.30", "ANN raises to 2.29", "illegal", "2.29 is too small"),
        ("CY calls 0.70", "CY calls 0.60", "illegal", "not the amount to call"),
        ("Hi/Lo 8 or Better", "Hi/Lo 7 or Better", "unreadable", "not one that we know"),
        ("Pot Limit Omaha Hi/Lo", "Pot Limit Drawmaha", "unreadable", "not one that we know"),
        ("(Pot Limit Omaha Hi/Lo 8 or Better)", "", "unreadable", "names no game"),
        ("CY folds", "CY flods", "unreadable", "no known action"),
        ("♥", "?", "unreadable", "the suits were lost"),
        ("-- ending hand #1 --", "", "unfinished", "stops before"),
        ("-- starting hand #1", "hand", "unfinished", "lacks the start"),
    ],
)
def test_a_fault_is_named_and_the_next_hand_goes_on(old, new, status, reason):
    first, second, _ = replay(saved(rows(NIGHT.replace(old, new))))
    assert (first.status, second.status) == (status, "skipped")
    assert reason in first.reason
    assert first.line > 25


def test_the_owner_is_still_known_under_a_new_name():
    first, third = NIGHT.split("-- starting hand #3")
    renamed = first + "-- starting hand #3" + third.replace("ANN", '"Annie @ a1"')
    *_, last = read_hands(saved(rows(renamed)))
    assert last.players[last.hero] == "Annie"


def test_cut_and_garbled_logs_give_line_numbers():
    rng, log, seen = Random(6), saved(rows()), Counter()
    for _ in range(600):
        at = rng.randrange(len(log))
        junk = rng.choice(["", '"', "9" * 30, ".", "\n", "♠", " | #", log[at // 2 : at]])
        damaged = log[:at] + junk + log[at + rng.choice([0, 1, 5, 200, len(log)]) :]
        try:
            results = list(replay(damaged))
        except OmahaError:
            continue
        assert all(1 <= result.line <= damaged.count("\n") + 1 for result in results)
        seen.update(result.status for result in results)
    assert min(seen[status] for status in ("ok", "illegal", "unreadable", "unfinished")) > 5


@pytest.mark.skipif(not SHARED.is_dir(), reason="the real hand histories are not here")
def test_every_real_omaha_hand_replays():
    statuses = Counter()
    for file in SHARED.iterdir():
        statuses.update(result.status for result in replay(file.read_bytes()))
        played = [hand for hand in read_hands(file.read_bytes()) if hasattr(hand, "setup")]
        assert {bool(hand.tournament) for hand in played} == {"tournament" in file.name}
    assert statuses == {"ok": 1028, "skipped": 558}
