"""A club as a value, with no server."""

import csv
import io
from collections import Counter
from datetime import UTC, date, datetime
from random import Random

import pytest

from omahakit.club import Club
from omahakit.club import commands as c
from omahakit.club.core import waiting
from omahakit.club.core.games import GameReport
from omahakit.club.figures.points import points
from omahakit.club.model.books import Formula
from omahakit.club.model.games import GameHeading, Sheet, SheetLine
from omahakit.club.view import balances, files, standings
from omahakit.club.view.home import Home
from omahakit.refusal import Refusal
from omahakit.table import Context, TableForm
from omahakit.units import Unit

HOUR = 3_600_000
NOW = int(datetime(2026, 3, 7, 12, tzinfo=UTC).timestamp() * 1000)
CHIPS, DOLLARS = Unit("", 0), Unit("$", 2)
ANN, BEN, CY = 1, 2, 3


class Group:
    """Each browser's key is its member's first name."""

    def __init__(self, **terms):
        self.now, self.rng, self.stored = NOW, Random(1), []
        self.recovery = self.keep(Club.found("Fridays", "Ann", "Ann", self.context, **terms))
        self.join("Ben")
        self.join("Cy")

    @property
    def context(self):
        return Context(self.now, self.rng)

    @property
    def state(self):
        return self.club.state

    def keep(self, change):
        # As a server that reads follows the one that writes.
        self.club = self.club.after(change.events) if self.stored else change.result
        assert self.club.state == change.result.state
        self.stored += change.events
        return change.token

    def do(self, key, command):
        return self.keep(self.club.handle(key, command, self.context))

    def refuses(self, key, command, words):
        with pytest.raises(Refusal, match=f"(?i){words}"):
            self.do(key, command)

    def join(self, name, key=None):
        self.do(key or name, c.JoinClub(self.state.invitation, name))

    def play(self, day, *results, **options):
        self.do("Ann", c.RecordNights([night(day, *results, **options)]))
        return max(self.state.nights)

    def hear(self, game, length, sheet):
        self.keep(self.club.take([GameReport(game, length, self.now, sheet)], self.context))

    def view(self, key="Ann"):
        return Home(self.state, self.club.books, key, str).view(self.now)

    def rows(self, unit=CHIPS, season=None):
        books = self.club.books
        return {row.name: row for row in books.standings(books.period(season), unit)}

    def nets(self, *which):
        return {name: row.net for name, row in self.rows(*which).items() if row.nights}


def night(day, *results, **options):
    """Each result is a member, a net and perhaps a place."""
    rows = [c.OutsideResult(net, member, "", *place) for member, net, *place in results]
    return c.OutsideNight(date(2026, 3, day), rows, **options)


def sheet(*lines, ended=True, free=None):
    heading = GameHeading("Game", "", False, False, True, ended, free)
    return Sheet(heading, CHIPS, tuple(SheetLine(n, **line) for n, line in enumerate(lines, 1)))


@pytest.fixture
def group():
    return Group()


def test_approval_and_a_renewed_invitation():
    group = Group(approval=True)
    assert group.club.members() == {"Ann": "Ann"}
    ben, cy = group.view().applicants
    group.refuses("Ben", c.AnswerApplicant(ben.id, True), "only for the club's members")
    group.join("Mallory", key="Ben")
    group.refuses("Ann", c.AnswerApplicant(ben.id, True), "no longer waiting")
    group.do("Ann", c.AnswerApplicant(cy.id, True))
    assert group.club.members() == {"Ann": "Ann", "Cy": "Cy"} and not group.view("Cy").applicants
    old = group.state.invitation
    group.refuses("Cy", c.RenewInvitation(), "only an organiser")
    group.do("Ann", c.RenewInvitation())
    group.refuses("Dee", c.JoinClub(old, "Dee"), "no longer good")


def test_a_name_is_claimed_only_with_an_organisers_word(group):
    group.refuses("Eve", c.JoinClub(group.state.invitation, " BEN"), "called Ben already")
    group.do("Ann", c.AddMember("Dee"))
    group.do("Ann", c.RemoveMember(BEN))
    group.join("dee", key="Dee")
    group.join("Benny", key="Ben")
    dee, benny = group.view().applicants
    assert (dee.claims, benny.claims, benny.was) == (4, None, BEN)
    assert set(group.club.members()) == {"Ann", "Cy"}
    group.do("Ann", c.AnswerApplicant(dee.id, True))
    assert group.club.member("Dee").id == 4


def test_links_are_for_one_use_and_a_day_but_recovery_lasts(group):
    token = group.do("Ben", c.LinkDevice())
    group.refuses("Cy", c.UseLink(token), "already, as Cy")
    group.do("tablet", c.UseLink(token))
    assert group.club.line_of("tablet") == group.club.line_of("Ben")
    group.refuses("other", c.UseLink(token), "has been used")
    late = group.do("Ben", c.LinkDevice())
    group.now += 24 * HOUR
    group.refuses("other", c.UseLink(late), "run out")
    for key in ("new", "newer"):
        group.do(key, c.UseLink(group.recovery))
        group.do(key, c.DropDevice(group.view(key).you.devices[0].id))
    assert [key for key, name in group.club.members().items() if name == "Ann"] == ["newer"]
    assert group.recovery not in b"".join(group.stored).decode()


def test_a_link_dies_with_its_device_or_its_makers_office(group):
    group.do("thief", c.UseLink(group.do("Ben", c.LinkDevice())))
    tokens = [group.do("thief", c.RenewRecovery()), group.do("thief", c.LinkDevice())]
    group.do("Ben", c.DropDevice(group.view("Ben").you.devices[1].id))
    group.do("Ann", c.Appoint(CY))
    tokens.append(group.do("Cy", c.HelpBackIn(ANN)))
    group.do("Ann", c.Appoint(CY, False))
    for token in tokens:
        group.refuses("thief", c.UseLink(token), "has been used")


def test_help_starts_a_new_line_and_cannot_be_hidden(group):
    group.do("phone", c.UseLink(group.do("Ann", c.HelpBackIn(BEN))))
    assert group.club.line_of("phone") != group.club.line_of("Ben")
    for number in range(30):
        group.do("phone", c.RenameMember(BEN, f"Ben {number}"))
    assert "helped" in [each.kind for each in group.view("Ben").you.notices]


def test_there_is_always_an_organiser(group):
    group.do("Ann", c.AddMember("No phone"))
    group.do("Ann", c.Appoint(4))
    device = group.view().you.devices[0].id
    for command in (c.Appoint(ANN, False), c.RemoveMember(ANN), c.DropDevice(device)):
        group.refuses("Ann", command, "always needs an organiser")
    group.do("Ann", c.Appoint(BEN))
    group.do("Ann", c.RemoveMember(ANN))
    group.refuses("Ann", c.UseLink(group.recovery), "has been used")


def test_merging_joins_nights_balances_and_devices(group):
    first = group.play(1, (ANN, 50), (BEN, -20), (CY, -30))
    group.play(2, (ANN, -5), (CY, 5))
    line = group.club.line_of("Cy")
    group.do("Ann", c.MergeMembers(CY, BEN))
    row = group.rows()["Ben"]
    assert (row.nights, row.net, row.best) == (2, -45, 5) and "Cy" not in group.rows()
    assert group.state.balances == {"chips": {ANN: 45, BEN: -45}}
    assert (group.club.member("Cy").id, group.club.line_of("Cy")) == (BEN, line)
    group.do("Ann", c.StrikeNight(first))
    assert group.state.balances == {"chips": {ANN: -5, BEN: 5}}


def test_seasons_currencies_and_points(group):
    group.play(1, (ANN, 100), (BEN, -100))
    group.play(2, (ANN, "-$10"), (BEN, "$-2.50"), (CY, "+12,50"), currency="$")
    group.play(3, (BEN, 2000, 1), (CY, -1000, 2), (ANN, -1000, 3), currency="$")
    assert group.nets() == {"Ann": 100, "Ben": -100}
    assert group.nets(DOLLARS) == {"Ben": 1750, "Cy": 250, "Ann": -2000}
    assert [row.points for row in group.rows(DOLLARS).values()] == [3, 2, 1]
    group.do("Ann", c.SaveSeason("Spring", date(2026, 3, 3), formula=Formula("places", (10, 4))))
    (season,) = group.view().seasons
    assert group.view().current_season == season.id
    assert group.nets(DOLLARS, season) == {"Ben": 2000, "Cy": -1000, "Ann": -1000}
    assert [row.points for row in group.rows(DOLLARS, season).values()] == [10, 4, 0]
    books = group.club.books
    lines = standings.chart(books, books.period(None), DOLLARS, [CY]).lines
    assert [line.nets for line in lines] == [[1250, 250]]
    page = standings.member_page(group.state, books, books.period(None), group.state.members[ANN])
    assert [(x.unit.name, x.standing.net) for x in page.totals] == [("$", -2000), ("chips", 100)]
    assert [points(Formula("root"), place, 9) for place in (1, 2, 9)] == [30, 21, 10]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (night(1, (ANN, 500), (BEN, -450), currency="$"), r"add up to \$0.50"),
        (night(1, (ANN, 5), (ANN, -5)), "Ann has two results"),
        (night(1, (ANN, "--5"), (BEN, 5)), "--5|-5"),
        (night(1, (ANN, "1.5"), (BEN, "-1.5")), "whole"),
        (night(1, (ANN, 5), (9, -5)), "no such member"),
        (night(1, (ANN, 5, 0), (BEN, -5, 1)), "place is from 1 to 2"),
        (night(20, (ANN, 5), (BEN, -5)), "to today"),
        (night(1), "from 1 to"),
        (night(2, (BEN, -7), (ANN, 7), title="Again"), "just these results already"),
    ],
)
def test_one_bad_night_records_none(group, given, words):
    group.refuses("Ben", c.RecordNights([night(2, (ANN, 7), (BEN, -7)), given]), words)
    assert not group.state.nights


def test_a_payment_counts_once_and_a_paid_night_owes_only_its_correction(group):
    first = group.play(1, (ANN, 50), (BEN, -50))
    group.play(2, (BEN, 50), (CY, -50))
    seen = balances.balances(group.state, group.club.books)
    assert [(x.payer, x.payee, x.amount) for x in seen.units[0].transfers] == [(CY, ANN, 50)]
    payment = c.MarkPaid(CY, ANN, 20, "chips", seq=seen.seq)
    group.refuses("Ben", payment, "only an organiser")
    group.do("Cy", payment)
    group.refuses("Ann", payment, "has changed since")
    assert group.state.balances["chips"] == {ANN: 30, CY: -30}
    paid = balances.ledger(group.state, CY, None).postings[0]
    assert (paid.text, paid.can_undo) == ("Cy paid Ann 20", True)
    group.do("Cy", c.UndoPayment(paid.id))
    group.refuses("Cy", c.UndoPayment(paid.id), "that stands")
    group.do("Ann", c.SettleNight(first))
    group.refuses("Ann", c.SettleNight(first), "nothing is owed")
    group.refuses("Ben", c.StrikeNight(first), "only an organiser")
    group.do("Ann", c.CorrectNight(first, night(1, (ANN, 60), (BEN, -60))))
    assert group.state.balances["chips"] == {ANN: 10, BEN: 40, CY: -50}


def test_a_report_that_comes_twice_or_late_changes_nothing(group):
    early = sheet({"name": "Ann", "net": 9}, {"name": "Ben", "net": -9})
    late = sheet({"name": "Ann", "net": 4}, {"name": "Ben", "net": -4})
    for length, each in ((10, early), (10, early), (20, late), (10, early), (20, late)):
        group.hear("g", length, each)
    assert group.nets() == {"Ann": 4, "Ben": -4} and len(group.state.ledger) == 3
    group.do("Ann", c.StrikeNight(max(group.state.nights)))
    group.hear("g", 30, early)
    assert group.nets() == {} == group.state.balances["chips"]


def test_a_night_with_bots_counts_but_is_not_owed(group):
    group.hear("g", 1, sheet({"name": "Ann", "net": 9}, {"name": "Ben", "bot": True, "net": -9}))
    assert group.nets() == {"Ann": 9} and not group.state.balances


@pytest.mark.parametrize(("zone", "day"), [("UTC", 7), ("America/Los_Angeles", 6)])
def test_a_night_has_the_date_of_the_evening_that_it_began(zone, day):
    group = Group(zone=zone)
    group.now -= 3 * HOUR
    group.hear("g", 1, sheet({"name": "Ann"}, ended=False))
    group.now += 48 * HOUR
    group.hear("g", 2, sheet({"name": "Ann", "net": 0}))
    assert group.view().nights[0].date == date(2026, 3, day)


def test_a_seat_is_held_for_a_while_only(group):
    group.hear("g", 1, sheet({"name": "Ann", "seated": True}, ended=False, free=0))
    for key in ("Cy", "Ben", "Cy"):
        group.do(key, c.WaitForSeat("g"))
    group.hear("g", 2, sheet({"name": "Ann"}, ended=False, free=1))
    assert group.view().running[0].waiting == [CY, BEN]
    with pytest.raises(Refusal, match="kept for Cy"):
        waiting.require_turn(group.state, "g", BEN, group.now)
    group.now += waiting.HOLD_MS
    waiting.require_turn(group.state, "g", BEN, group.now)
    assert group.view().running[0].held_for == []


def test_a_game_that_is_left_running_shows_its_day_from_the_next_morning(group):
    group.hear("g", 1, sheet({"name": "Ann"}, ended=False))
    group.now += 15 * HOUR
    assert group.view().running[0].left_from is None
    group.now += 2 * HOUR
    assert group.view().running[0].left_from == date(2026, 3, 7)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (c.ChangeClub(zone="../etc"), "time zone"),
        (c.ChangeClub(title=" "), "type a title"),
        (c.ChangeClub(formula=Formula("places")), "give points"),
        (c.SaveSeason("S", date(2026, 2, 2), date(2026, 2, 1)), "before it begins"),
        (c.SaveSetup("S", TableForm(games=("snap",))), "snap"),
        (c.PlanNight(NOW - 5 * HOUR), "from now"),
        (c.PlanNight(10**30), "from now"),
        (c.MergeMembers(BEN, BEN), "two different"),
        (c.RenameMember(BEN, "cy"), "called Cy already"),
        (c.MarkPaid(ANN, BEN, 5, "€"), "that currency"),
    ],
)
def test_bad_input_is_refused_by_its_cause(group, command, words):
    group.refuses("Ann", command, words)


def test_names_stay_text_in_a_spreadsheet(group):
    group.do("Ben", c.RenameMember(BEN, "=1+1"))
    group.play(1, (ANN, 1005), (BEN, -1005), currency="€", title="@home")
    books = group.club.books
    text = files.results_csv(group.state, books, books.period(None)).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[2][:5] == [
        "2026-03-01",
        "'@home",
        "'=1+1",
        "-10.05",
        "€",
    ]
    assert b'"\'=1+1"' in files.standings_csv(books, books.period(None))


@pytest.mark.parametrize("seed", range(10))
def test_whatever_happens_the_balances_are_the_results_less_the_payments(group, seed):
    rng = Random(seed)
    for number in range(6):
        group.do("Ann", c.AddMember(f"Guest {number}"))
    for step in range(1, 80):
        state, before = group.state, list(group.state.ledger.values())
        one, other = rng.sample([x for x in state.members.values() if not x.merged_into], 2)
        won, currency = rng.randint(1, 99), rng.choice(["", "$"])
        given = night(rng.randint(1, 7), (one.id, won), (other.id, -won), currency=currency)
        some_night, posting = rng.choice([0, *state.nights]), rng.choice([0, *state.ledger])
        lines = [{"name": one.name, "net": won}, {"name": other.name, "net": -won}]
        group.hear(rng.choice("abcdef"), step, rng.choice([sheet(*lines), sheet(ended=False)]))
        commands = [
            c.RecordNights([given]),
            c.CorrectNight(some_night, given),
            c.StrikeNight(some_night, rng.random() < 0.5),
            c.SettleNight(some_night),
            c.MarkPaid(one.id, other.id, won, currency or "chips", seq=10**6),
            c.UndoPayment(posting),
            c.MergeMembers(one.id, other.id) if step % 3 == 0 and step < 21 else c.RenewRecovery(),
        ]
        try:
            group.do("Ann", rng.choice(commands))
        except Refusal:
            continue
        state = group.state
        assert list(state.ledger.values())[: len(before)] == before
        afresh = Club(state).books
        assert list(group.rows().values()) == afresh.standings(afresh.period(None), CHIPS)
        for unit, name in ((CHIPS, "chips"), (DOLLARS, "$")):
            owed = Counter({row.member: row.net for row in group.rows(unit).values()})
            for each in state.ledger.values():
                stands = each.kind in ("payment", "settled") and each.id not in state.reversed
                for member, amount in each.changes.items() if stands and each.unit == unit else ():
                    owed[state.person(member)] += amount
            assert {n: x for n, x in owed.items() if x} == state.balances.get(name, {})
            assert sum(owed.values()) == 0
    half = Club.restore(None, group.stored[:100])
    assert Club.restore(half.snapshot(), group.stored[100:]).state == group.state
    assert all(each.text for each in balances.ledger(group.state, ANN, None).postings)
