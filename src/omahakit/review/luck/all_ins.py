"""The all-ins of a finished hand, as a spectator saw it."""

from zlib import crc32

import numpy as np

from omahakit.cards.variants import BOARD_CARDS
from omahakit.engine.pots import form_pots
from omahakit.engine.stored_hand import StoredHand
from omahakit.history.results import expected_shares, turned_when_betting_ended
from omahakit.odds.runouts import runouts, takings
from omahakit.review.luck.stakes import Stake
from omahakit.table.model.play import Play


def stakes_in(log: str, play: Play) -> list[Stake]:
    """None unless the betting ended with cards to come, between hands that were all shown."""
    deal = play.deal
    if sum(action.verb == "show" for action in play.log) < 2:
        return []
    paid = [win.payout for win in play.wins or ()]
    hand = StoredHand.after(deal.setup, play.replay().log_seen_by(None), paid)
    betting, live = hand.betting, [*hand.betting.live]
    pots = form_pots(betting.paid, betting.dead, live, betting.folds)
    if (shares := expected_shares(hand, pots)) is None:
        return []
    holes, boards = [*map(hand.hole, live)], hand.dealing.boards
    turned = turned_when_betting_ended(hand)
    # Seeded by what everyone saw, so that every server gives the same figure.
    seed = crc32(repr((holes, boards)).encode())
    possible = runouts(holes, [board[:turned] for board in boards], seed)
    dealt = np.array(boards, np.uint8).reshape(1, -1, BOARD_CARDS)
    contested = [(x.amount, [*map(live.index, x.players)]) for x in pots if len(x.players) > 1]
    taken = takings(deal.game, holes, contested, np.concatenate([dealt, possible]))
    big_blind, stakes = deal.stakes.blinds[1] or deal.setup.min_bet, []
    for place, own in zip(live, taken, strict=True):
        others, counts = np.unique(own[1:] - own[0], return_counts=True)
        net = hand.stacks[place] - deal.stacks[place]
        expected = net + shares[place] - hand.winnings[place]
        spread = tuple(others.tolist()), tuple((counts / len(possible)).tolist())
        stakes.append(
            Stake(log, deal.number, deal.players[place], big_blind, net, expected, *spread)
        )
    return stakes
