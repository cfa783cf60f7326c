"""What holds at every site."""

import random
import re
import textwrap
from collections import Counter
from decimal import Decimal

import pytest

from omahakit import OmahaError, convert, parse_hands, replay
from omahakit.history.formats import NotAHistory, read_hands
from omahakit.history.record import Record
from tests.history.other_sites import IPOKER, OHH, SAMPLES
from tests.history.samples import REAL_HANDS
from tests.history.site_samples import STARS, changed

STACKS = [Decimal("99.50"), Decimal("77.50"), Decimal("1160.00")]
REAL_SITES = REAL_HANDS.parent.parent / "sites"
every_site = pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)


def outcomes(history):
    return [(hand.status, hand.stacks) for hand in replay(history)]


@pytest.mark.parametrize(
    ("sample", "site", "number", "time", "currency", "size", "hero", "anonymous"),
    [
        ("winamax", "Winamax", "71-8-1710018300", "21:05:00+00:00", "EUR", 6, "Ann", False),
        ("wpn", "WPN", "718", "21:05:00+00:00", "USD", 6, "Ann", False),
        ("888", "888poker", "718", "21:05:00", "USD", 6, "Ann", False),
        ("old party", "partypoker", "718", "22:05:00+01:00", "USD", 6, "Ann", False),
        ("party", "partypoker", "718abc", "16:05:00-05:00", "USD", 6, "Hero", True),
        ("ignition", "Ignition", "718", "21:05:00+00:00", "USD", None, "Hero", True),
        ("coinpoker", "CoinPoker", "718", "22:05:00+01:00", "USDT", 6, "Hero", True),
        ("ipoker", "iPoker", "718", "21:05:00", "EUR", 6, "Ann", False),
        ("ohh", "Somewhere", "718", "21:05:00+00:00", "USD", 6, "Ann", False),
    ],
)
def test_the_hand_and_its_circumstances(
    sample, site, number, time, currency, size, hero, anonymous
):
    (hand,) = parse_hands(SAMPLES[sample])
    assert outcomes(SAMPLES[sample]) == [("ok", STACKS)]
    assert (hand.site, hand.id, hand.time.isoformat()) == (site, number, f"2024-03-09T{time}")
    assert (hand.currency, hand.table_size, hand.anonymous) == (currency, size, anonymous)
    assert (hand.blinds, hand.pot, hand.rake) == ((Decimal("0.5"), 1), Decimal("80.5"), 3)
    assert (hand.hero, hand.players[2].name) == (2, hero)
    assert [player.seat for player in hand.players] == [1, 2, 5]
    assert [player.cards for player in hand.players] == ["????????", "KsKdJcTc", "AsAdJs9d"]


@every_site
@pytest.mark.parametrize("wrong", ["87.50", "80.51", "70.00", "77.63", "38.75"])
def test_a_changed_payout_is_caught(text, wrong):
    assert [hand.status for hand in replay(text.replace("77.50", wrong))] == ["mismatch"]


@every_site
def test_paying_the_loser_is_caught(text):
    weaker = text.replace("Ks", "3s").replace("Kd", "5d").replace("SK DK", "S3 D5")
    assert [hand.status for hand in replay(weaker)] == ["mismatch"]


@pytest.mark.parametrize("site", ["winamax", "wpn", "party", "ignition", "coinpoker"])
def test_a_summary_must_agree_with_the_hand(site):
    start, _, end = SAMPLES[site].rpartition("37.50" if site == "party" else "77.50")
    assert [hand.status for hand in replay(f"{start}78.50{end}")] == ["mismatch"]


def quoted(text):
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, 60)]
    return "Look at this:\n\n" + "".join(f"> {line}\n" for line in lines) + "\n-- \nAnn\n"


@every_site
def test_it_reads_the_same_however_it_was_saved(text):
    forms = [
        text.encode("utf-16"),
        text.encode("cp1252", errors="replace"),
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.replace("\n", "\r"),
        text.replace("\n", " \n\n"),
        text.replace(" ", "\xa0"),
        textwrap.indent(text, "\t"),
        quoted(text),
    ]
    expected = list(parse_hands(text))
    for form in forms:
        assert list(parse_hands(form)) == expected
    assert list(parse_hands(text + text)) == expected * 2


def test_one_text_may_have_several_sites():
    texts = [text for text in SAMPLES.values() if text not in (IPOKER, OHH)]
    hands = list(parse_hands("\n".join([STARS, *texts, STARS])))
    assert len({hand.site for hand in hands}) == 7
    assert len(hands) == len(texts) + 2


@every_site
def test_another_game_is_skipped(text):
    other = re.sub(r"(?i)omaha( hi)?", "Holdem", text).replace("PLO 4", "NLH")
    assert [hand.status for hand in replay(other + text)] == ["skipped", "ok"]


@every_site
def test_an_unknown_form_of_omaha_is_refused(text):
    (hand,) = replay(re.sub(r"(?i)omaha|PLO 4", r"Wild \g<0>", text))
    assert (hand.status, "Wild" in hand.reason) == ("unreadable", True)


@every_site
def test_a_cut_hand_is_unfinished_and_the_next_goes_on(text):
    cut = text[: text.index("16.5")].rpartition("\n")[0]
    assert [hand.status for hand in replay(f"{cut}\n{text}")] == ["unfinished", "ok"]


@pytest.mark.parametrize("site", [name for name in SAMPLES if name not in ("ipoker", "ohh")])
def test_a_hand_that_lost_its_heading_is_reported(site):
    text = SAMPLES[site]
    headless = re.sub(r"(?m)^.*(Hand ?(#|Id|History)).*\n", "", text)
    assert [hand.status for hand in replay(text + headless)] == ["ok", "unreadable"]


@every_site
def test_garbled_text_gives_reasons_and_never_an_error(text):
    chance, statuses = random.Random(16), Counter()
    junk = ["", "0", "-1", "9" * 30, "1e999", "[", "]", "(", "<", '"', "²", "Kh", ": ", "null"]
    for _ in range(150):
        parts = re.split(chance.choice([r"(\n)", r"(\W)", r"(\d+)"]), text)
        for _ in range(chance.randint(1, 3)):
            parts[chance.randrange(len(parts))] = chance.choice(chance.choice([junk, parts]))
        try:
            hands = list(replay("".join(parts)))
        except NotAHistory:
            continue
        statuses.update(hand.status for hand in hands)
        assert all(hand.line and (hand.reason or hand.status == "ok") for hand in hands)
    assert statuses["ok"] and statuses["unreadable"]


@every_site
@pytest.mark.parametrize("to", ["phh", "pokerstars", "ohh"])
def test_it_converts(text, to):
    assert outcomes(convert(text, to)) == [("ok", STACKS)]
    if to != "pokerstars":
        (before,), (after,) = parse_hands(text), parse_hands(convert(text, to))
        for part in ("site", "id", "players", "hero", "currency", "anonymous", "actions"):
            assert getattr(after, part) == getattr(before, part)


@pytest.mark.parametrize(
    ("start", "name"),
    [
        ("Game started at: 2014/3/9 21:5:0", "WPN's older text"),
        ("Full Tilt Poker Game #1: Table Vega - $1/$2 - Pot Limit Omaha Hi", "Full Tilt's text"),
        ("***** History for hand R5-1-1 *****", "Ongame's text"),
        ("Winamax Poker - Tournament summary : Vega(1)", "Winamax's summary"),
    ],
)
def test_a_file_that_is_known_but_not_read_is_named(start, name):
    with pytest.raises(OmahaError, match=name):
        replay(start)


def test_xml_entities_are_not_expanded():
    declared = '<!DOCTYPE session [<!ENTITY a "Ann">]>\n<session '
    (hand,) = replay(changed(IPOKER, "<session ", declared, 'name="Ann"', 'name="&a;"'))
    assert (hand.status, hand.reason) == ("unreadable", "the XML is damaged: undefined entity")


@pytest.mark.skipif(not REAL_SITES.is_dir(), reason="the real histories are not here")
def test_every_sound_real_hand_replays():
    rows = [line.split("\t") for line in (REAL_SITES / "index.tsv").read_text().splitlines()[1:]]
    for name, count, note, *_ in rows:
        content = (REAL_SITES / name).read_bytes()
        assert len(hands := list(read_hands(content))) == int(count), name
        if not note:
            assert {hand.status for hand in replay(content)} == {"ok"}, name
            assert all(isinstance(hand, Record) and hand.time and hand.table for hand in hands)
