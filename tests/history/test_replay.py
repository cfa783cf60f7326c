import random
import re
import tomllib
from decimal import Decimal
from itertools import product

import pytest

from omahakit import OmahaError, replay
from omahakit.history.formats import find_hands, read_hands
from tests.history.samples import ACTIONS, DEAL, REAL_HANDS, needs_real_hands, phh


def only(text):
    (result,) = replay(text)
    return result


def stacks(text):
    result = only(text)
    assert result.status == "ok", result
    return " ".join(map(str, result.stacks))


def whole_chips(actions, **changes):
    count = sum(action.startswith("d dh") for action in actions)
    fields = {
        "antes": [0] * count,
        "blinds_or_straddles": [5, 10] + [0] * (count - 2),
        "min_bet": 10,
        "starting_stacks": [100] * count,
        "finishing_stacks": None,
    }
    return phh(actions, **fields | changes)


def test_decimals_are_exact():
    assert stacks(phh()) == "49.75 44.20 46.15"


def test_the_payouts_are_computed_and_not_copied():
    assert stacks(phh(finishing_stacks=None)) == "49.75 44.20 46.15"
    result = only(phh().replace("AsAdJsTs", "8h6h5h3h").replace("7h", "7c").replace("2d", "5d"))
    assert result.status == "mismatch"
    assert result.reason.startswith("p2 ends with 36.25, but the file has 44.20")
    assert result.stacks == [Decimal("49.75"), Decimal("36.25"), Decimal("54.10")]


@pytest.mark.parametrize("recorded", ["44.19", "44.21"])
def test_a_cent_out_is_a_mismatch(recorded):
    assert only(phh().replace("44.20", recorded)).status == "mismatch"


def test_an_illegal_action_is_named_in_the_files_amounts():
    result = only(phh().replace("1.75", "1.76"))
    assert (result.status, result.line, result.stacks) == ("illegal", 12, None)
    assert result.reason == (
        "action 4, 'p3 cbr 1.76': 1.76 is too large: "
        "p3 may fold, call 0.50, or raise to between 1.00 and 1.75"
    )


@pytest.mark.parametrize("count", range(len(ACTIONS)))
def test_actions_that_stop_early_are_unfinished(count):
    assert only(phh(ACTIONS[:count])).status == "unfinished"


def test_another_game_is_skipped():
    assert only(phh(variant="'NT'", min_bet=None)).status == "skipped"


def test_an_unknown_variant_is_not_taken_for_another_game():
    result = only(phh(variant="'PO/8'"))
    assert (result.status, result.line) == ("unreadable", 1)


def test_heads_up_blinds_and_antes_are_reversed():
    text = whole_chips([*DEAL[:2], "p2 cbr 33", "p1 f"], antes=[0, 3], starting_stacks=[100, 200])
    assert stacks(text) == "87 213"


@pytest.mark.parametrize(
    ("blinds", "first", "most"),
    [
        ([5, 10, 0, 0], "p3", 35),
        ([10, 0, 0, 0], "p2", 35),
        ([0, 10, 0, 0], "p3", 35),
        ([5, 10, 20, 0], "p4", 75),
        ([5, 10, 0, 20], "p1", 70),
        ([5, 10, 0, -10], "p3", 45),
        ([10, -10, 0, 0], "p2", 35),
        ([10, 10], "p2", 30),
    ],
)
def test_blinds_straddles_and_newcomers(blinds, first, most):
    deal = [f"d dh p{player + 1} ????????" for player in range(len(blinds))]
    for total, status in ((most, "unfinished"), (most + 1, "illegal")):
        text = whole_chips([*deal, f"{first} cbr {total}"], blinds_or_straddles=blinds)
        assert only(text).status == status


@pytest.mark.parametrize(("trimmed", "expected"), [("true", "91 6 105"), ("false", "91 10 101")])
def test_ante_trimming(trimmed, expected):
    actions = [*DEAL, "p3 cc", "p1 f", "p2 sm -", "p3 sm AsAdJsTs"]
    actions += ["d db Kh9s4c", "d db 2d", "d db 7h"]
    fields = {"antes": [4] * 3, "starting_stacks": [100, 2, 100], "ante_trimming_status": trimmed}
    assert stacks(whole_chips(actions, **fields)) == expected


def test_an_unknown_stack_stays_unknown_and_the_others_are_checked():
    unknown = {"starting_stacks": "[50, inf, 50]", "finishing_stacks": "[49.75, inf, 46.15]"}
    assert stacks(phh(**unknown)) == "49.75 Infinity 46.15"
    assert only(phh(**unknown).replace("46.15", "46")).status == "mismatch"


def test_fixed_limit_hi_lo():
    actions = [action.replace("1.75", "1").replace("2.10", "0.5") for action in ACTIONS]
    actions[-1] = "p3 sm As3dJsTs"
    fields = {"variant": "'FO/8'", "small_bet": 0.5, "big_bet": 1, "finishing_stacks": None}
    assert stacks(phh(actions, **fields)) == "49.75 40.23 50.12"
    assert only(phh(ACTIONS, **fields)).status == "illegal"


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"winnings": "[0, 7.95, 0]"}, "ok"),
        ({"winnings": "[0, 7.60, 0]"}, "ok"),
        ({"winnings": "[0, 7.60, 0]", "finishing_stacks": "[49.75, 43.85, 46.15]"}, "ok"),
        ({"_rake": 0.35, "finishing_stacks": "[49.75, 43.85, 46.15]"}, "ok"),
        ({"_rake": 0.30, "winnings": "[0, 7.60, 0]"}, "mismatch"),
        ({"winnings": "[0, 0, 7.60]"}, "mismatch"),
        ({"winnings": "[0, 7.96, 0]"}, "mismatch"),
        ({"winnings": "[0, 1, 0]"}, "mismatch"),
    ],
)
def test_winnings_are_net_of_rake(fields, status):
    assert only(phh(**{"finishing_stacks": None} | fields)).status == status


def test_the_noise_of_binary_floats_is_dropped():
    assert stacks(phh().replace("44.20", "44.199999999999996")) == "49.75 44.20 46.15"


def test_a_broken_hand_spoils_no_other():
    hands = [phh(), phh(min_bet="= 1"), phh(hand=77), phh(variant="'FR'")]
    text = "".join(f"[{number}]\n{hand}\n" for number, hand in enumerate(hands, 1))
    results = list(replay(text))
    assert [(result.hand, result.status) for result in results] == [
        ("1", "ok"), ("2", "unreadable"), ("77", "ok"), ("4", "skipped"),
    ]  # fmt: skip
    assert text.splitlines()[results[1].line - 1] == "min_bet = = 1"


def test_joined_files_and_a_mail_header():
    text = f"From: Ben\nSubject: that hand\n\n{phh()}{phh()}"
    assert [result.status for result in replay(text)] == ["ok", "ok"]


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        (phh(min_bet=None), 1, "min_bet is missing"),
        (phh(antes="[0, 0]"), 2, "antes has 2 amounts for 3 players"),
        (phh(antes="[0, 0, -1]"), 2, "antes has -1, and amounts are from 0"),
        (phh(min_bet="'half'"), 4, "min_bet has 'half', which is not a number"),
        (phh(min_bet="nan"), 4, "min_bet has NaN"),
        (phh(min_bet="1e999999999"), 4, "min_bet has 1E+999999999"),
        (phh(min_bet="9" * 5000), 26, "a value is too large"),
        (phh(starting_stacks="[50, 0, 50]"), 1, "stacks must be from 1"),
        (phh([*DEAL, "p3 cbr lots"]), 8, "'lots' is not an amount"),
        (phh([*DEAL, "p3 folds"]), 8, "'p3 folds' is not an action"),
        (phh([*DEAL, 3]), 8, "actions must be text"),
        (phh()[:-3], 25, "not valid TOML"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_an_unreadable_hand_has_a_line_and_a_cause(text, line, reason):
    result = only(text)
    assert (result.status, result.line) == ("unreadable", line)
    assert reason in result.reason


ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("encoding", "end"),
    [*product(ENCODINGS, ["\n", "\r\n"]), *product(["utf-8", "utf-16", "mac-roman"], ["\r"])],
)
def test_encodings_and_line_ends(encoding, end):
    (record,) = read_hands(phh().replace("\n", end).encode(encoding))
    assert [record] == list(read_hands(phh()))
    assert record.players[0] == "Zoë"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_long_file_keeps_its_line_numbers_and_says_how_far_it_is(end):
    text = "".join(f"[{n}]\n{phh()}" for n in range(500))
    found = list(find_hands(text.replace("\n", end).encode("utf-16")))
    assert [each.hand.line for each in found] == list(range(1, 500 * 27, 27))
    assert found[0].share_read < 0.4 < found[250].share_read < found[-1].share_read == 1


def test_a_stream_without_end_is_refused_at_the_limit():
    class Endless:
        def read(self, size):
            return b"a" * size

    with pytest.raises(OmahaError, match="larger than 250 MB"):
        replay(Endless())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "empty"),
        (bytes(range(256)), "not a hand"),
        (phh().encode("utf-16")[:-1], "cut off"),
    ],
)
def test_what_is_no_history_is_refused(data, message):
    with pytest.raises(OmahaError, match=message):
        replay(data)


def test_cut_and_garbled_text_gives_a_status_and_a_line():
    chance = random.Random(1)
    pieces = [
        "",
        "-",
        "0",
        "inf",
        "1e9",
        "[",
        "]",
        "'",
        ",",
        ".",
        "\n",
        "#",
        "p9",
        "??",
        "true",
        "é",
    ]
    seen = set()
    for _ in range(1500):
        words = re.split(r"(\W)", phh(winnings="[0, 7.95, 0]"))
        for _ in range(chance.randint(1, 2)):
            words[chance.randrange(len(words))] = chance.choice(chance.choice([pieces, words]))
        text = "".join(words)[: chance.choice([None, None, None, chance.randint(60, 500)])]
        for result in replay(text):
            seen.add(result.status)
            assert 1 <= result.line <= text.count("\n") + 1
            assert (result.status == "ok") == (result.reason is None)
    assert seen >= {"ok", "mismatch", "illegal", "unreadable"}


@needs_real_hands
def test_real_hands_replay_to_the_chip():
    paths = sorted(REAL_HANDS.glob("*.phh"))
    assert len(paths) == 13
    for path in paths:
        result = only(path.read_bytes())
        # The one file without results is an all-in that p1 wins.
        expected = tomllib.loads(path.read_text("utf-8")).get("finishing_stacks", [1937923.75, 0])
        assert (result.status, result.stacks) == ("ok", expected), path.name


@needs_real_hands
def test_a_real_raise_made_a_chip_too_large_is_illegal():
    texts = [path.read_text("utf-8") for path in REAL_HANDS.glob("*.phh")]
    raises = [(text, r"(p\d cbr) (\d+)") for text in texts if "FO/8" in text]
    raises += [(text, r"(p\d cbr) (3000|81000|435000)\b") for text in texts if "Blom" in text]
    found = [match for text, pattern in raises for match in re.finditer(pattern, text)]
    assert len(found) > 20
    for match in found:
        action = f"{match[1]} {int(match[2]) + 1}"
        result = only(match.string[: match.start()] + action + match.string[match.end() :])
        assert result.status == "illegal"
        assert f"'{action}'" in result.reason and "too large" in result.reason


def test_a_path_or_a_file_in_text_mode_is_refused_with_the_cause(tmp_path):
    (path := tmp_path / "hand.phh").write_text(phh(), "utf-16")
    with pytest.raises(OmahaError, match=r"binary mode, not a \w*Path"):
        replay(path)
    with path.open(encoding="utf-8") as text, pytest.raises(OmahaError, match="binary mode"):
        replay(text)
