"""What rake a site could have taken, and which pots it came from. Sites follow no one rule."""

from omahakit.engine.open_hand import OpenHand
from omahakit.history.record import RakeScale, Record, played

_MAJOR = ("USD", "EUR", "GBP")
# In those currencies.
_HIGHEST_CAP = 5
# A cent in every 16 or 15, and halves of a percent.
_PERCENTS = (100 / 16, 100 / 15, *(halves / 2 for halves in range(1, 21)))


def could_take(scale: RakeScale, rake: int, unraked: OpenHand, record: Record) -> bool:
    if not rake:
        return True
    if rake < 0 or record.tournament is not None or not unraked.dealing.street:
        return False
    pot, setup, whole = sum(unraked.winnings), record.setup, 10**record.unit.places
    cap = max(_HIGHEST_CAP * whole, setup.blinds[1] // 10)
    if 100 * (rake - 1) > scale.most_percent * pot or (record.currency in _MAJOR and rake > cap):
        return False
    cents = rake * 100 / whole
    if cents % 25 == 0 or (cents < 100 and cents % 10 == 0):
        return True
    # Fixed-limit and play money have their own scales, in steps.
    if (setup.limit[0] == "fixed" or record.currency is None) and (cents < 50 or cents % 5 == 0):
        return True
    # Each pot, or each half of one, may be rounded apart. Some sites rake in steps of five cents.
    rounding = max(len(unraked.payouts), len(unraked.pots), 1)
    below = max(rounding, 0 if cents % 5 else 5 * whole / 100)
    return any(
        -rounding < percent * pot / 100 - rake <= below
        for percent in _PERCENTS
        if scale.least_percent <= percent <= scale.most_percent
    )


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
