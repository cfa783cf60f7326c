"""Records for sites that leave sums unsaid: the engine plays the hand, and fills them in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import dropwhile
from typing import NamedTuple

from omahakit.amounts import rounded
from omahakit.cards.card import Cards
from omahakit.engine.actions import CALLS, Action
from omahakit.engine.open_hand import OpenHand
from omahakit.errors import IllegalAction
from omahakit.history.building.account import Account, Unfinished
from omahakit.history.building.builder import as_dealt, build, chip_of
from omahakit.history.building.rake import could_take, rake_by_pot
from omahakit.history.building.seating import posted_blinds
from omahakit.history.building.showdown import arrange_showdown
from omahakit.history.checking import replay_hand
from omahakit.history.record import RakeScale, Record, Step, Unit, played


class Ways(NamedTuple):
    # Whether the winnings hold an uncalled bet that no line gives back: each way that the site has.
    uncalled_in_winnings: tuple[bool, ...]
    # For a site that does not state its rake.
    scale: RakeScale | None = None


def settle(account: Account, ways: Ways) -> Record:
    if not account.collected and not account.cashed_out:
        raise Unfinished("the history stops before the pot is paid")
    _complete_stakes(account)
    _find_first_heads_up(account)
    arrange_showdown(account)
    record = build(account)
    rehearsal = _Rehearsal(record, account.unmarked_board)
    record = replace(record, steps=tuple(rehearsal.steps))
    if not rehearsal.hand.is_over:
        return record
    record = _balanced(record, rehearsal, ways)
    return _as_retold(_divided(record, rehearsal.hand), account)


def _complete_stakes(account: Account) -> None:
    stakes = account.stakes._replace(game=as_dealt(account))
    if not stakes.big:
        small, big = posted_blinds(account)
        if stakes.limit[0] == "fixed":
            small, big = big, 2 * big
        elif not small:
            chip = chip_of(Unit(2 if stakes.currency else 0))
            # The small blind is dead. It is half the big one, but for the usual 10 and 25.
            small = 10 * chip if big == 25 * chip else big // (2 * chip) * chip
        stakes = stakes._replace(small=small, big=big)
    account.stakes = stakes


def _find_first_heads_up(account: Account) -> None:
    """When a third player sits out, the big blind may have the button and so act last."""
    bigs = [name for name, kind, _ in account.posts if kind == "big blind"]
    if len(account.dealt_in) == 2 and bigs and account.seats[bigs[0]][0] == account.button:
        later = dropwhile(lambda event: event.verb != "street", account.events)
        account.first = next((event.name for event in later if event.name), None)


class _Rehearsal:
    """Plays without rake, tells calls from raises, and deals a board whose streets have no lines.

    It stops at an illegal step, which is then the last, for the replay to report.
    """

    def __init__(self, record: Record, board: Cards) -> None:
        self.hand = OpenHand(**record.setup._replace(rake=0)._asdict())
        self.steps: list[Step] = []
        self._board = board
        # What a call of a short blind adds beyond it.
        self._overcalls = [0] * len(record.players)
        with suppress(IllegalAction):
            for step in record.steps:
                if step.action.verb != "show":
                    self._deal(step.line)
                self._take(step if step.call is None else self._told_apart(step, step.call))
            self._deal(record.steps[-1].line)

    def _take(self, step: Step) -> None:
        self.steps.append(step)
        self.hand.take(step.action)

    def _deal(self, line: int) -> None:
        while self._board and (due := self.hand.cards_due):
            cards, self._board = self._board[:due], self._board[due:]
            self._take(Step(Action("db", cards=cards), "the board", line))

    def _told_apart(self, step: Step, added: int) -> Step:
        betting, player = self.hand.betting, step.action.player
        total = betting.bets[player] + added
        if step.action.verb == "cbr" and total > betting.price:
            return Step(Action("cbr", player, total), step.text, step.line)
        if betting.options:
            self._overcalls[player] += added - betting.options.call
        return Step(CALLS[player], step.text, step.line, added)

    @property
    def uncalled(self) -> list[int]:
        return list(map(int.__add__, self.hand.betting.uncalled, self._overcalls))


def _balanced(record: Record, rehearsal: _Rehearsal, ways: Ways) -> Record:
    """The first reading of the site's figures that adds up to the pot, or else its usual one."""
    hand = rehearsal.hand
    pot, usual = sum(hand.winnings), None
    for won, total in _readings(record, rehearsal, ways):
        rake = record.setup.rake
        assert isinstance(rake, int)
        if record.cash_outs:
            won = _with_unpaid_pots(record, hand, won, pot - rake)
        reading = replace(record, winnings=tuple(won), total_pot=total)
        left = pot - sum(won)
        if could_take(ways.scale, left, hand, record) if ways.scale else left == rake:
            return replace(reading, setup=record.setup._replace(rake=left), rake_scale=ways.scale)
        usual = usual or reading
    return usual or record


def _readings(
    record: Record, rehearsal: _Rehearsal, ways: Ways
) -> Iterator[tuple[Sequence[int], int | None]]:
    """The winnings and the total pot, each way that the site may have meant them."""
    won, total, back = record.winnings or (), record.total_pot, rehearsal.uncalled
    if record.uncalled or not any(back):
        yield won, total
        return
    # Even sites that give a bet back leave a blind in the pot when all fold to it.
    is_blind = all(step.action.verb != "cbr" for step in rehearsal.steps)
    cashed = dict(record.cash_outs)
    for is_inside in (*ways.uncalled_in_winnings, *[True] * is_blind):
        less = [0 if p in cashed else chips - back[p] for p, chips in enumerate(won)]
        if not is_inside:
            yield won, total
        elif min(less) >= 0:
            pot = sum(rehearsal.hand.winnings)
            yield less, pot if total == pot + sum(back) else total


def _with_unpaid_pots(record: Record, hand: OpenHand, won: Sequence[int], pot: int) -> list[int]:
    """Those who cashed out are not paid what their cards won, which is the rest of the pot."""
    cashed = dict(record.cash_outs)
    paid = [0 if player in cashed else chips for player, chips in enumerate(won)]
    due = [chips if player in cashed else 0 for player, chips in enumerate(hand.winnings)]
    if not any(due):
        return paid
    rest = max(pot - sum(paid), 0)
    shares = rounded([Fraction(rest * chips, sum(due)) for chips in due])
    return list(map(int.__add__, paid, shares))


def _divided(record: Record, unraked: OpenHand) -> Record:
    """With the rake taken from the pots, and odd chips given, as the site did it."""
    if len({payout.player for payout in unraked.payouts}) < 2:
        return record
    if record.setup.rake:
        rake = rake_by_pot(record, [], unraked)
        record = replace(record, setup=record.setup._replace(rake=rake))
    hand = played(record, record.setup) if record.setup.rake else unraked
    if hand is None or tuple(hand.winnings) == record.winnings:
        return record
    return replace(record, ties_apart=max(record.ties_apart, 1))


def _as_retold(record: Record, account: Account) -> Record:
    """Where a summary contradicts sound winnings, its figure is the one for the replay to check."""
    sums: dict[str, int] = {}
    for name, chips in account.retold:
        sums[name] = sums.get(name, 0) + chips
    for name, chips in account.retold:
        # A summary may have each award, or only the first, or their sum.
        excess = (sums[name] - account.collected.get(name, 0)) // chip_of(record.unit)
        if excess and (name, chips) not in account.awards and name in record.players:
            if replay_hand(record).status != "ok":
                break
            won = list(record.winnings or ())
            won[record.players.index(name)] += excess
            return replace(record, winnings=tuple(won))
    return record
