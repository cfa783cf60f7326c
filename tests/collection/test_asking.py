"""Questions, lists, remarks, SQL and exports."""

from datetime import date
from itertools import pairwise

import duckdb
import pytest

from omahakit import HandSearch, OmahaError, Range, parse_hands, replay, stats
from omahakit.cards.card import parse_cards
from omahakit.collection.collection import NoSuchHand
from omahakit.collection.question import SORTS
from omahakit.collection.words import kind_of
from omahakit.history.parsed import record_of
from tests.collection.made import records, text
from tests.history.other_sites import SAMPLES

QUESTION = HandSearch(
    since=date(2026, 2, 1), game=["PLO8", "plo"], stack="100+", all_in=False, hole="AA$ds, KK"
)


def test_a_question_is_the_same_as_its_query():
    query = "since=2026-02-01&game=omaha-hilo,omaha&stack=100%2B&all_in=no&hole=AA%24ds,+KK"
    assert QUESTION.to_query() == query
    assert HandSearch.from_query(f"?{query}&player=&game=plo") == QUESTION


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("postion=BTN", "no filter 'postion'"),
        ("position=dealer", "position: choose from UTG"),
        ("since=2026-02-30", "since: write a date"),
        ("stack=100-40", "stack: write a number or a span"),
        ("stakes=big", "stakes: write the blinds"),
        ("did=1;DROP", "did: choose from"),
        ("sort=net&sort=pot", "sort: give it once"),
        ("all_in=maybe", "all_in: choose from yes, no"),
        ("note=" + "a" * 2001, "note: write at most"),
        ("hole=AA$q", "macro"),
        ("opponent=Zed", "nobody is called 'Zed'.*'Ann'"),
    ],
)
def test_what_cannot_be_asked_is_refused(full, query, cause):
    with pytest.raises(OmahaError, match=cause):
        full.hands(HandSearch.from_query(query))


@pytest.mark.parametrize(
    ("query", "fits"),
    [
        ("since=2026-02-02&until=2026-02-03", lambda r: r.time.day in (2, 3)),
        ("month=2026-01", lambda r: r.time.month == 1),
        ("until=2026-01", lambda r: r.time.month == 1),
        ("players=2-3&site=pokerstars&limit=pot", lambda r: len(r.players) < 4),
        ("game=o8&currency=usd&tournament=no", lambda r: r.setup.game.low),
        ("opponent=bo", lambda r: "Bo" in r.players),
        ("player=Bo&opponent=Cy", lambda r: {"Bo", "Cy"} <= set(r.players)),
    ],
)
def test_filters_on_the_hand(full, query, fits):
    found = full.hands(HandSearch.from_query(query), 300).hands
    assert [row.number for row in found] == [r.hand for r in records()[::-1] if fits(r)] != []


def test_text_is_only_ever_a_value(full):
    for name in ("site", "currency", "tag", "note"):
        assert full.hands(HandSearch(**{name: "x') OR ('1' = '1 $v0000"})).count == 0


@pytest.mark.parametrize("hole", ["A$ds", "20%", "RR!AA"])
def test_hole_cards_are_in_the_range_as_each_game_reads_it(full, hole):
    ranges = {game: Range(hole, game) for game in ("omaha", "omaha-hilo")}
    expected = [row.id for row in full.every_hand() if row.cards in ranges[row.game]]
    assert [row.id for row in full.every_hand(HandSearch(hole=hole))] == expected != []


@pytest.mark.parametrize(
    ("cards", "kind"),
    {
        "AsAhAd2c": "trips",
        "AsAhKsKh": "aces",
        "As2hKsKh": "kings",
        "TsTh4c4d": "two-pair",
        "TsTh4c3d": "high-pair",
        "9s9hAcKd": "low-pair",
        "AsQhJcTd": "broadway",
        "9s8h6c5d": "rundown",
        "As4h3c2d": "ace-high",
        "9s8h6c4d": "other",
    }.items(),
)
def test_kinds_of_starting_hand(cards, kind):
    assert kind_of(parse_cards(cards), has_low=False) == kind


def test_lists_sort_page_and_know_a_hands_place(full):
    question = HandSearch(sort="-net", result="won,lost")
    rows = list(full.every_hand(question))
    assert all(one.net >= other.net for one, other in pairwise(rows))
    page = full.hands(question, 3, offset=10)
    assert (page.count, page.hands) == (len(rows), rows[10:13])
    assert full.place(rows[11].id, question) == (11, rows[10].id, rows[12].id)
    assert full.place(rows[0].id, question) == (0, None, rows[1].id)
    assert full.place(rows[0].id, HandSearch(result="lost")) is None
    for sort in SORTS:
        ids = [row.id for row in full.every_hand(HandSearch(sort=sort))]
        assert len(set(ids)) == 300


def test_a_hand_is_read_again_from_its_file(full):
    row = full.hands(HandSearch(sort="time"), 1, offset=250).hands[0]
    hand = full.hand(row.id).hand
    assert [*full.parsed_hands()][250] == hand
    record = record_of(hand)
    assert (record.hand, record.line) == (row.number, row.line)
    lines = text().splitlines()
    assert row.number in lines[row.line - 1]
    assert record.steps[-1].text in lines[record.steps[-1].line - 1]
    with pytest.raises(NoSuchHand):
        full.hand("1-2")


def test_notes_and_tags_outlast_the_index(empty):
    empty.add(("a.txt", text(0, 5)))
    first, second = (row.id for row in empty.hands(count=2).hands)
    empty.annotate(first, "Too Thin", [" River ", "bluff"])
    empty.annotate(second, tags=["bluff"])
    empty.annotate(first, note="Too thin?")
    empty.rebuild()
    assert empty.hand(first)[3:] == ("Too thin?", ["bluff", "river"])
    found = [
        empty.hands(HandSearch.from_query(q)).count for q in ("tag=BLUFF", "note=THIN", "note=*")
    ]
    assert found == [2, 1, 1]
    empty.annotate(second, tags=[])
    assert empty.overview().tags == {"bluff": 1, "river": 1}
    with pytest.raises(OmahaError, match="2,000 letters"):
        empty.annotate(first, "a" * 2001)


def test_one_persons_names_are_joined_and_parted(empty):
    elsewhere = text(5, 8).replace("PokerStars Hand", "Poker Hand").replace("Ann", "Annie")
    stranger = text(8, 9).replace("PokerStars Hand", "Poker Hand")
    empty.add(("a.txt", text(0, 5)), ("b.txt", elsewhere), ("c.txt", stranger))
    empty.join("Ann", [("PokerStars", "Ann"), ("GGPoker", "Annie")])
    assert empty.report(HandSearch(player="ann")).hands == 8
    assert {(each.name, each.person) for each in empty.names("ann")} == {
        ("Ann",) * 2,
        ("Annie", "Ann"),
    }
    assert "Annie" not in {player.name for player in empty.stats().players}
    empty.join("Ann", [])
    assert (empty.people(), empty.report(HandSearch(player="Ann")).hands) == ({}, 6)
    with pytest.raises(OmahaError, match="nobody is called 'Annie' at PokerStars"):
        empty.join("Ann", [("PokerStars", "Annie")])


def test_sql(full):
    query = "SELECT count(*) AS n, sum(net) FROM hands JOIN players USING (hand) WHERE person = ?"
    columns, rows = full.sql(query, "Ann")
    assert (columns[0], rows) == ("n", [(300, full.report().money[0].net)])
    with pytest.raises(OmahaError, match="nett"):
        full.sql("SELECT nett FROM players")


def test_exports(full, tmp_path):
    question = HandSearch(players=3)
    count = full.hands(question).count
    written = full.export(tmp_path, question)
    rows = [
        duckdb.execute("SELECT count(*) FROM read_parquet(?)", [str(f)]).fetchone()[0]
        for f in written.files
    ]
    assert (written.hands, rows) == (count, [count, 3 * count])
    with pytest.raises(OmahaError, match="replaces nothing"):
        full.export(tmp_path)
    [file] = full.export(tmp_path, question, "phh").files
    assert [each.status for each in replay(file.read_bytes())] == ["ok"] * count


def test_an_anonymous_table_has_no_person_but_the_hero(empty):
    files = {name: SAMPLES[name] for name in ("ignition", "coinpoker", "party", "old party")}
    assert empty.add(*files.items()).added == 4
    named = {
        (player.name, "partypoker") for player in next(parse_hands(files["old party"])).players
    }
    people = named | {("Hero", site) for site in ("Ignition", "CoinPoker", "partypoker")}
    assert empty.stats() == stats(*files.values())
    assert (empty.stats().hands, empty.report(HandSearch(player="Hero")).hands) == (4, 3)
    assert {(player.name, player.site) for player in empty.stats().players} == people
    assert {(each.name, each.site) for each in empty.names("")} == people
    for sample in ("ignition", "coinpoker", "party"):
        (hand,) = parse_hands(files[sample])
        label = hand.players[0].name
        for question in (HandSearch(player=label), HandSearch(opponent=label)):
            with pytest.raises(OmahaError, match=r"nobody is called .* include 'Hero', 'Ann'"):
                empty.report(question)
        with pytest.raises(OmahaError, match="nobody"):
            empty.join("Someone", [(hand.site, label)])


def test_each_of_the_charts_totals_is_that_of_a_list(full):
    last = full.chart().points[-1]
    for showdown, total in ((True, last.with_showdown), (False, last.without_showdown)):
        assert (
            float(sum(row.net for row in full.every_hand(HandSearch(showdown=showdown)))) == total
        )
