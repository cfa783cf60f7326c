"""A cash night of buy-ins and cash-outs, with no server."""

from datetime import date
from random import Random

import pytest

from omahakit.club import Club
from omahakit.club import commands as c
from omahakit.club.core.cash_count import Count, excess, shared_out
from omahakit.club.view.cash_books import cash_view
from tests.club.test_club import ANN, BEN, CY, Group


class Evening(Group):
    """Ben keeps the book."""

    def __init__(self, **cash_outs):
        super().__init__()
        self.do("Ben", c.SaveCashBook(currency="$"))
        (self.book,) = self.state.cash_books
        for who in (ANN, BEN, CY):
            self.enter(who, "buy_in", "20")
        for name, amount in cash_outs.items():
            self.enter(name, "cash_out", amount)

    def command(self, kind, *fields, **more):
        return kind(self.book, *fields, seq=self.state.length, **more)

    def enter(self, *fields):
        self.do("Ben", self.command(c.EnterCash, *fields))

    def end(self, *fields):
        self.do("Ben", self.command(c.EndCashBook, *fields))

    @property
    def view(self):
        return cash_view(self.state, self.state.cash_books[self.book], BEN)

    @property
    def nets(self):
        return {self.state.name(x.member): x.net for x in self.state.nights[self.book].results}


def test_a_night_that_adds_up_counts_and_a_guest_joins_only_at_its_end():
    night = Evening(Ann="55,50")
    night.enter("Dee", "buy_in", "20")
    night.enter(" dee", "buy_in", "$10")
    night.enter("Dee", "cash_out", "34.5")
    assert len(night.state.members) == 3 and not night.state.nights
    night.end()
    assert night.nets == {"Ann": 3550, "Ben": -2000, "Cy": -2000, "Dee": 450}
    assert night.state.balances["$"] == {ANN: 3550, BEN: -2000, CY: -2000, 4: 450}
    assert night.state.nights[night.book].date == date(2026, 3, 7)
    night.do("Ann", c.RenameMember(4, "Deirdre"))
    assert night.view.players[-1].name == "Deirdre"
    assert Club.restore(night.club.snapshot(), []).state == night.state


@pytest.mark.parametrize(
    ("choice", "nets"),
    [
        (["winners"], [1500, 500, -2000]),
        (["losers"], [1575, 525, -2100]),
        (["everyone"], [1542, 492, -2034]),
        (["one", BEN], [1575, 425, -2000]),
        (["nobody"], [1575, 525, -2000]),
    ],
)
def test_the_host_chooses_who_bears_a_difference(choice, nets):
    night = Evening(Ann="35.75", Ben="25.25")
    night.refuses("Ben", night.command(c.EndCashBook), r"\$1 more was cashed out")
    night.end(*choice)
    assert [*night.nets.values()] == [row.net for row in night.view.players] == nets
    assert bool(night.state.balances) == (choice != ["nobody"])


def test_sharing_out_loses_no_chip():
    rng = Random(5)
    for _ in range(300):
        counts = {
            n: Count(rng.randint(1, 99), rng.randint(0, 99)) for n in range(rng.randint(1, 9))
        }
        for bearers in ("winners", "losers", "everyone", "one"):
            if (changes := shared_out(counts, bearers, 0)) is not None:
                assert sum(changes.values()) == -excess(counts)


def test_a_difference_needs_someone_to_bear_it():
    night = Evening(Ann="10")
    night.refuses("Ben", night.command(c.EndCashBook), r"\$50 less was cashed out")
    for choice in (["winners"], ["one"], ["one", "Zed"]):
        night.refuses("Ben", night.command(c.EndCashBook, *choice), "choose another way")


def test_a_later_correction_corrects_the_night_and_owes_only_the_difference():
    night = Evening(Ann="40", Ben="20")
    night.end()
    night.do("Ann", c.SettleNight(night.book))
    ben, ann = night.view.entries[:2]
    night.refuses("Ben", c.CorrectCash(night.book, ann.id, "35"), "reopen")
    night.do("Ann", c.ReopenCashBook(night.book))
    night.do("Ben", c.CorrectCash(night.book, ann.id, "35"))
    night.do("Ben", c.CorrectCash(night.book, ben.id, struck=True))
    night.enter(CY, "cash_out", "25")
    assert night.nets == {"Ann": 2000, "Ben": 0, "Cy": -2000}
    night.refuses("Ben", night.command(c.DiscardCashBook), "strike it")
    night.end()
    assert night.nets == {"Ann": 1500, "Ben": -2000, "Cy": 500} and len(night.state.nights) == 1
    assert night.state.balances["$"] == {ANN: -500, BEN: -2000, CY: 2500}
    assert [x.was for x in night.view.entries if x.was] == [4000]
    outside = c.OutsideNight(date(2026, 3, 7), [c.OutsideResult(0, ANN)])
    night.refuses("Ann", c.CorrectNight(night.book, outside), "reopening")


def test_what_comes_twice_late_or_from_another_is_refused():
    night = Evening()
    rebuy, ending = night.command(c.EnterCash, CY, "buy_in", 500), night.command(c.EndCashBook)
    night.refuses("Cy", rebuy, "only Ben")
    night.do("Ben", rebuy)
    night.refuses("Ann", rebuy, "just been entered for Cy")
    night.refuses("Ben", ending, "changed since")
    night.refuses("Ben", night.command(c.EnterCash, "Zed", "cash_out", 1), "not bought in")
    night.refuses("Ben", night.command(c.EnterCash, CY, "buy_in", "0"), "at least")
    night.refuses("Ben", c.SaveCashBook(book=night.book), "between money and whole chips")
    night.do("Ben", night.command(c.DiscardCashBook))
    for _ in range(2):
        night.do("Cy", c.SaveCashBook())
    assert len(night.state.cash_books) == 1


def test_members_who_are_merged_meanwhile_have_one_result():
    night = Evening(Ann="10", Cy="50")
    night.do("Ann", c.MergeMembers(CY, BEN))
    night.end()
    assert night.nets == {"Ann": -1000, "Ben": 1000}
