"""What rake a site could have taken, and which pots it came from. Sites follow no one rule."""

from typing import NamedTuple

from omahakit.engine.open_hand import OpenHand
from omahakit.history.record import Record, played

_MAJOR = ("USD", "EUR", "GBP")


class RakeScale(NamedTuple):
    """A share of the pot, up to a cap. Anything else that is missing from a pot is a fault."""

    least_percent: float
    most_percent: float
    # In dollars, euros or pounds.
    highest_cap: int = 5

    def allows(self, rake: int, unraked: OpenHand, record: Record) -> bool:
        if not rake:
            return True
        if rake < 0 or record.tournament is not None or not unraked.dealing.street:
            return False
        pot, setup = sum(unraked.winnings), record.setup
        cents = rake * 100 / 10**record.unit.places
        cap = max(self.highest_cap * 10**record.unit.places, setup.blinds[1] // 10)
        if 100 * (rake - 1) > self.most_percent * pot or (record.currency in _MAJOR and rake > cap):
            return False
        # Some sites rake in steps of five cents. Fixed-limit and play money have their own scales.
        step = 5 * 10**record.unit.places / 100
        is_share = 100 * (rake + max(step, 1)) >= self.least_percent * pot
        is_cap = cents % 25 == 0 or (cents < 100 and cents % 10 == 0)
        return is_share or is_cap or setup.limit[0] == "fixed" or record.currency is None


def rake_by_pot(
    record: Record, raked_pots: list[int], unraked: OpenHand | None = None
) -> int | tuple[int, ...]:
    """The rake of each pot, or just the total if the file's figures do not add up to it."""
    total = record.setup.rake
    hand = unraked or played(record, record.setup._replace(rake=0))
    if hand is None or len(pots := hand.pots) < 2:
        return total
    if len(raked_pots) == len(pots):
        cuts = [pot.amount - raked for pot, raked in zip(pots, raked_pots, strict=True)]
    else:
        cuts = _from_winnings(hand, record.winnings or ())
    return tuple(cuts) if sum(cuts) == total and min(cuts) >= 0 else total


def _from_winnings(hand: OpenHand, winnings: tuple[int, ...]) -> list[int]:
    """Spread what each winner is short over the pots that the cards gave them."""
    cuts = [0] * len(hand.pots)
    for player, paid in enumerate(winnings):
        shares = [payout for payout in hand.payouts if payout.player == player and payout.amount]
        won = sum(share.amount for share in shares)
        short = won - paid
        for share in shares:
            cut = short * share.amount // won
            cuts[share.pot] += cut
            short, won = short - cut, won - share.amount
    return cuts
