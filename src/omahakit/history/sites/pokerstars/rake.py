"""Which pots the rake came from. The sites state its total, and follow no one rule."""

from omahakit.engine.open_hand import OpenHand
from omahakit.history.record import Record, played


def rake_by_pot(record: Record, raked_pots: list[int]) -> int | tuple[int, ...]:
    """The rake of each pot, or just the total if the file's figures do not add up to it."""
    total = record.setup.rake
    hand = played(record, record.setup._replace(rake=0))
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
