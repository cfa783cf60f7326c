"""Earlier results, as spreadsheets and PokerNow save them."""

from datetime import date
from pathlib import Path

import pytest

from omahakit.club import commands as c
from omahakit.club.importing.preview import preview
from omahakit.club.importing.reading import read_results
from omahakit.club.importing.shapes import ImportChoices
from omahakit.club.view.files import results_csv
from omahakit.errors import OmahaError
from tests.club.test_club import ANN, BEN, Group

LEDGER = (Path(__file__).parents[1] / "inputs" / "pokernow-ledger.csv").read_text("utf-8")
CLEAN = "Date,Name,Result\n2026-02-13,Ann,1250.50\n2026-02-13,Zoë,-1250.50\n"
READ = [("2026-02-13", "€", {"Ann": 125050, "Zoë": -125050})]


def previewed(text, group=None, names=None, nights=None, owed=False, **answers):
    state = (group or Group()).state
    content = text if isinstance(text, bytes) else text.encode()
    reading = read_results(content, answers, state.terms, [])
    return preview(state, reading, ImportChoices(answers, names or {}, nights or {}, owed))


def nights(text, group=None, **answers):
    shown, _ = previewed(text, group, **{"unit": "€"} | answers)
    assert shown.nights, shown
    return [(str(x.date), x.unit.name, {r.name: r.net for r in x.results}) for x in shown.nights]


def asked(text, **answers):
    shown, command = previewed(text, **answers)
    assert command is None and not shown.nights and shown.questions[-1].answer is None
    return shown.questions[-1]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("mac_roman"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\nFridays, 2026;;\n\nDatum;Spieler;Ergebnis\n"
        "13.02.2026;Ann;1.250,50 €\n;;\n13.02.2026;Zoë;−1.250,50 €\nTotal;;0\n",
        ',Player,Notes,Net (EUR),Date\n,Ann,"a\nb","+1,250.50",2/13/26\n,Zoë,,"(1,250.5)",2/13/26',
        "Date,Name,Buy-in,Cash-out\n46066,Ann,100,1350.5\n46066,Zoë,EUR 1250.50,-\n",
    ],
)
def test_it_reads_the_same_however_it_was_saved(saved):
    assert nights(saved) == READ


@pytest.mark.parametrize(
    "spelled",
    [
        "13-Feb-26",
        '"Friday, February 13, 2026"',
        "13th Feb 2026",
        "Fri 13/2/2026",
        "2026/2/13 20:30",
        "2026-02-13T20:30:00",
        "20260213",
    ],
)
def test_dates(spelled):
    assert nights(CLEAN.replace("2026-02-13", spelled)) == READ


def test_the_order_of_a_date_is_asked_unless_another_row_shows_it():
    text = CLEAN.replace("2026-02-13", "01/02/2026")
    labels = [each.label for each in asked(text).options]
    assert labels == ["1 Feb 2026 (day first)", "2 Jan 2026 (month first)"]
    assert nights(text, order="mdy")[0][0] == "2026-01-02"
    assert nights(text + "13/02/2026,Ann,0\n")[0][0] == "2026-02-01"


def test_a_mark_before_three_digits_is_asked_unless_another_row_shows_it():
    text = "Date;Name;Net\n2026-02-13;Ann;1.500\n"
    assert "“1.500” on line 2" in asked(text).text
    assert [nights(text, point=mark)[0][2]["Ann"] for mark in ".,"] == [150, 150000]
    assert nights(text + "2026-02-13;Ben;-2,5\n")[0][2] == {"Ann": 150000, "Ben": -250}


def test_columns_without_known_headings_are_asked_for():
    for text in (CLEAN.replace("Date,Name,Result", "Kiedy,Kto,Ile"), CLEAN.partition("\n")[2]):
        assert asked(text).key == "date"
        assert nights(text, date="0", name="1", net="2") == READ


def test_rows_under_a_merged_date():
    text = CLEAN.replace("2026-02-13,Zoë", ",Zoë")
    assert asked(text).key == "blank" and nights(text, blank="above") == READ


@pytest.mark.parametrize(
    "row",
    ["13 Feb,Cy,5", "2026-02-30,Cy,5", "2026-02-13,,5", "2026-02-13,Cy,", "2026-02-13,Cy,12,50"]
    + [f"2026-02-13,Cy,{x}" for x in ("--5", "(-5)", "5 DR", "0.1234", "#REF!", "1e3")],
)
def test_a_line_that_cannot_be_read_is_named_and_left_out_only_by_consent(row):
    shown, command = previewed(CLEAN + row, unit="€")
    assert command is None and [fault[:7] for fault in shown.faults] == ["Line 4:"]
    assert nights(CLEAN + row, faults="skip") == READ


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "No results"),
        (b"PK\x03\x04", "as CSV"),
        ("Date,Name,Net\n", "no results under"),
        (CLEAN.replace("Ann", '"Ann'), "line 2 is never closed"),
        (CLEAN.replace(",-", ",-£").replace(",1250", ",$1250"), "never added together"),
        ("x" * (2**20 + 1), "1 MB"),
        ("a,b,c\n" * 20_001, "20,000 rows"),
    ],
    ids=range(7),
)
def test_files_that_are_refused(content, words):
    with pytest.raises(OmahaError, match=words):
        previewed(content)


def test_a_ledger_adds_a_players_sittings_and_is_dated_in_the_clubs_zone():
    text = LEDGER + (
        '"Ben 2",bbbbbbbbbb,2026-04-02T01:00:00.000Z,,1000,,250,-750\n'
        '"Cy",cccccccccc,,,1000,,1750,750\n'
    )
    assert [each.label[:3] for each in asked(text).options] == ["750", "7.5"]
    cents = {"Ann": 500, "Ben": -1250, "Cy": 750}
    assert nights(text, scale="cents") == [("2026-04-01", "€", cents)]
    far_east = Group(zone="Pacific/Auckland")
    assert nights(text, far_east, scale="whole", unit="chips") == [("2026-04-02", "chips", cents)]
    assert "Line 2" in previewed(LEDGER.replace(",500", ",600"))[0].faults[0]


def test_only_the_same_name_is_matched_without_asking():
    group = Group()
    text = "Date,Name,Net\n" + "".join(
        f"2026-02-13,{row}\n" for row in ("ANN,$5", "Benny,-2", "Zed,-3")
    )
    shown, command = previewed(text, group)
    assert [(x.who, x.like) for x in shown.names] == [(ANN, [ANN]), (None, [BEN]), ("Zed", [])]
    assert command is None and "Benny" in shown.obstacle
    group.do("Ann", previewed(text, group, {"benny": BEN}, owed=True)[1])
    assert group.state.balances == {"$": {ANN: 500, BEN: -200, 4: -300}}


def test_the_same_night_twice_is_noticed():
    group = Group()
    twice = CLEAN + CLEAN
    shown, command = previewed(twice, group, unit="€")
    assert [(x.repeat, x.included) for x in shown.nights] == [(None, True), ("same", False)]
    group.do("Ann", command)
    assert not group.state.balances

    exported = results_csv(group.state, group.club.books, group.club.books.period(None))
    again = {
        exported: "same",
        CLEAN.replace("-13", "-14").replace("Zoë", "xX_z_Xx"): "similar",
        CLEAN.replace("1250", "1200"): "similar",
        CLEAN.replace("-13", "-20"): None,
    }
    for text, repeat in again.items():
        shown, command = previewed(text, group, unit="€")
        assert (shown.nights[0].repeat, command is None) == (repeat, bool(repeat))
    group.do("Ann", previewed(CLEAN, group, nights={"2": True}, unit="€")[1])
    assert [x.date for x in group.state.nights.values()] == [date(2026, 2, 13)] * 2


def test_a_name_twice_in_a_day_and_a_night_that_does_not_add_up():
    text = CLEAN + "2026-02-13,Ann,-50\n"
    assert asked(text).key == "twice"
    assert len(nights(text, twice="split")) == 2
    shown, command = previewed(text, owed=True, twice="add", unit="€")
    assert "-€50" in shown.nights[0].notes[0] and not command.nights[0].owed
    assert command.nights[0].results[0] == c.OutsideResult(120050, ANN)


def test_a_ledger_that_a_spreadsheet_has_saved_again():
    text = LEDGER.replace("a" * 10, "#NAME?").replace("b" * 10, "#NAME?") + "Total,,,,,,,0\n"
    assert nights(text, scale="cents")[0][2] == {"Ann": 500, "Ben": -500}
