"""The cards and pots of a hand as they lie, whether the engine holds it or only the log does."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from omahakit.cards.card import UNSEEN, Cards, spell_cards
from omahakit.cards.variants import BOARD_CARDS, Variant
from omahakit.cards.winners import playing_cards
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Payout
from omahakit.table.model.deal import Win
from omahakit.table.model.play import Play


class Spread(NamedTuple):
    game: Variant
    holes: Sequence[Cards]
    # Those of the first run, then those of the next.
    boards: Sequence[Cards]
    boards_per_run: int
    folded: Collection[int]
    mucked: Collection[int]
    shown: Collection[int]
    # Without this round's bets; `pot` is all, with them.
    pots: list[int]
    pot: int
    at_showdown: bool

    @property
    def next_board(self) -> int:
        """The board that takes the next cards: a run is finished before the next is begun."""
        sizes, count = [len(board) for board in self.boards], self.boards_per_run
        unfinished = [board for board, size in enumerate(sizes) if size < BOARD_CARDS]
        return min(unfinished, key=lambda board: (board // count, sizes[board]))


def spread_of(hand: OpenHand) -> Spread:
    betting, dealing = hand.betting, hand.dealing
    pots = [pot.amount for pot in hand.pots]
    return Spread(
        hand.game,
        dealing.holes,
        dealing.boards,
        hand.setup.boards,
        betting.folds,
        hand.mucked,
        hand.shown,
        pots,
        betting.pot or sum(pots),
        hand.betting_over and not dealing.due and len(betting.live) > 1,
    )


def stored_spread(play: Play) -> Spread:
    """From what was stored alone, so that no change of a rule can redraw it.

    The pots are those that were paid, and so are empty during a hand.
    """
    deal, log, paid = play.deal, play.log, Counter[int]()
    for win in play.wins or ():
        paid[win.pot] += win.amount
    folded, mucked, shown = (
        {action.player for action in log if action.verb == verb} for verb in ("f", "muck", "show")
    )
    holes = [action.cards for action in log if action.verb == "dh"]
    boards: list[Cards] = [()] * deal.boards
    pots = [amount for amount in paid.values() if amount]
    at_showdown = play.wins is not None and len(holes) - len(folded) > 1
    spread = Spread(
        deal.game, holes, boards, deal.boards, folded, mucked, shown, pots, sum(pots), at_showdown
    )
    for action in log:
        if action.verb == "db":
            boards[spread.next_board] += action.cards
        elif action.verb == "run":
            boards *= action.amount
    return spread


def wins_of(hand: OpenHand) -> tuple[Win, ...]:
    # After a walk with no small blind there is no pot: the big blind only takes its own chips back.
    payouts = hand.payouts or [Payout(0, None, "all", hand.live[0], 0)]
    return tuple(_win(hand, payout) for payout in payouts)


def _win(hand: OpenHand, payout: Payout) -> Win:
    pot, board, half, place, amount = payout
    cards, five = hand.dealing.boards[board or 0], []
    if place in hand.shown and UNSEEN not in cards:
        five = spell_cards(playing_cards(hand.game, hand.hole(place), cards, low=half == "low"))
    return Win(pot, board or 0, half, place, amount, tuple(five))
