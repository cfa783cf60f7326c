"""The end of the night, from a table's log. Only names and amounts leave here, never a card."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from omahakit.amounts import rounded
from omahakit.review.night.settling import settle_up
from omahakit.table import Table
from omahakit.table import events as e
from omahakit.table.model.follower import Follower
from omahakit.table.model.state import ChipValue, Game, State
from omahakit.table.view.shapes import SheetRow
from omahakit.text import worded
from omahakit.units import CENTS, Unit

# A longer night is charted at every second hand, or every third, and so on.
MOST_POINTS = 300


class NightRow(SheetRow):
    # The net in the night's `pay_unit`.
    settles: int
    # After each of the night's `charted` hands; None while the player was not there.
    stacks: list[int | None]
    nets: list[int | None]
    place: int | None = None
    # The part of `cashed_out` that is bounties.
    bounties: int = 0


class Transfer(Struct):
    payer: int
    payee: int
    amount: int


class Night(Struct):
    title: str
    # Finished hands. One that is still in play counts for nothing here. None over many tables.
    hands: int | None
    in_hand: bool
    ended: bool
    unit: Unit
    chip_value: ChipValue | None
    pay_unit: Unit
    # The largest winner first.
    players: list[NightRow]
    transfers: list[Transfer]
    # Hand numbers; 0 is the start.
    charted: list[int]
    # Then buy-ins, cash-outs and nets are entry fees and prizes, and only stacks are chips.
    tournament: bool = False


# Each player's stack (None without a seat) and net.
_Standing = dict[int, tuple[int | None, int]]


class Tally(Follower):
    def __init__(self, state: State | None = None) -> None:
        """One that starts from a `state` charts nothing that came before it."""
        super().__init__(state)
        # By hand number. A hand that is undone and played again takes the place of the first.
        self._before: dict[int, _Standing] = {}
        self._after: dict[int, _Standing] = {}

    def _take(self, event: e.Event) -> None:
        game = self.state.game
        if isinstance(event, e.HandEnded):
            self._before[game.hands] = _standing(game)
        super()._take(event)
        if isinstance(event, e.HandEnded):
            self._after[game.hands] = _standing(game)

    def _amended(self, hand: int) -> _Standing:
        """After this hand, as it would have been with the winners that were named since."""
        standing = dict(self._after.get(hand, {}))
        for amendment in self.state.game.amendments:
            for player, change in amendment.changes.items():
                if standing and amendment.hand <= hand <= amendment.through:
                    stack, net = standing[player]
                    standing[player] = (None if stack is None else stack + change, net + change)
        return standing

    def night(self) -> Night:
        state = self.state
        game = state.game
        hands = game.hands - game.in_hand
        step = hands // MOST_POINTS + 1
        charted = [*range(0, hands, step), hands] if hands else []
        # A newcomer's line starts from the chips with which they began their first hand.
        points = [
            (self._before.get(n + 1, {}) if n < hands else {}) | self._amended(n) for n in charted
        ]
        table = Table(state)
        rows = [
            NightRow(
                player=number,
                name=state.name(number),
                bought_in=paid,
                cashed_out=taken,
                stack=game.players[number].stack,
                net=net,
                seated=game.is_seated(number),
                settles=net,
                stacks=[point[number][0] if number in point else None for point in points],
                nets=[point[number][1] if number in point else None for point in points],
                place=place,
            )
            for number, place, paid, taken, net in table.scores()
        ]
        unit = game.settings.pay_unit
        # A value that was given before the table had a currency no longer means anything.
        value = None if unit.currency else state.chip_value
        night = Night(
            title=worded(state.title),
            hands=hands,
            in_hand=game.in_hand,
            ended=game.ended,
            unit=unit,
            chip_value=None,
            pay_unit=unit,
            players=rows,
            transfers=[],
            charted=charted,
            tournament=table.has_prizes,
        )
        return settled(night, value)


def settled(night: Night, value: ChipValue | None) -> Night:
    """With who pays whom, in money if the chips or points have a value."""
    rows = night.players
    if value:
        night.chip_value, night.pay_unit = value, Unit(value.currency, CENTS)
        for row, cents in zip(rows, in_cents([row.net for row in rows], value), strict=True):
            row.settles = cents
    night.transfers = [Transfer(*t) for t in settle_up({r.player: r.settles for r in rows[::-1]})]
    return night


def in_cents(nets: Sequence[int], value: ChipValue) -> list[int]:
    return rounded([Fraction(net * value.cents, value.chips) for net in nets])


def _standing(game: Game) -> _Standing:
    return {p.id: (None if p.seat is None else p.stack, p.net) for p in game.players.values()}
