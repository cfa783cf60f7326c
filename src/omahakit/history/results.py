"""What one finished hand meant for each of its players."""

from collections.abc import Sequence

from msgspec import Struct

from omahakit.cards.card import UNSEEN
from omahakit.cards.variants import BOARD_CARDS
from omahakit.engine.actions import BETTING_VERBS
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Pot, form_pots, take_rake
from omahakit.engine.setup import Setup
from omahakit.errors import OmahaError
from omahakit.history.figures import count_figures
from omahakit.history.record import Record
from omahakit.history.turns import Turn

# Of a chip: fine enough that no number of hands adds up to a visible error.
LUCK_PLACES = 8


class Result(Struct, frozen=True, gc=False):
    """In the record's unit."""

    # Put in and not given back.
    staked: int
    net: int
    # The net less what was expected.
    luck: float
    # The bits of the figures that the player had a chance of, and of those that came about.
    could: int
    did: int


def big_blind(setup: Setup) -> int:
    return setup.blinds[1] or setup.min_bet


def results(record: Record, hand: OpenHand, turns: Sequence[Turn]) -> list[Result]:
    betting, won = hand.betting, hand.winnings
    # As they stood before anyone mucked.
    pots = form_pots(betting.paid, betting.dead, betting.live, betting.folds)
    shares = expected_shares(hand, pots)
    could, did = count_figures(hand, turns, pots)
    cash_outs = dict(record.cash_outs)
    found = []
    for player, (before, after) in enumerate(zip(hand.setup.stacks, betting.stacks, strict=True)):
        staked = before + won[player] - after
        luck = 0.0
        if shares and player in betting.live and player not in cash_outs:
            luck = won[player] - shares[player]
        net = cash_outs.get(player, won[player]) - staked
        found.append(Result(staked, net, luck, could[player], did[player]))
    return found


def expected_shares(hand: OpenHand, pots: list[Pot]) -> list[float] | None:
    """The chips due to each on average, if betting ended before the river between known hands."""
    setup, live = hand.setup, hand.betting.live
    if len(live) < 2 or (turned := turned_when_betting_ended(hand)) == BOARD_CARDS:
        return None
    boards = [board[:turned] for board in hand.dealing.boards[: setup.boards]]
    # Folded cards are left in the deck, so that the figure is the same in everyone's history.
    out = {card for cards in (*map(hand.hole, live), *boards) for card in cards}
    if UNSEEN in out:
        return None
    # The odds are slow to load, and many histories never need them.
    from omahakit.odds.equity import known_equities
    from omahakit.odds.rank_tables import rules_for

    try:
        rules_for(setup.game)
    except OmahaError:
        # A made-up variant that the odds do not cover.
        return None

    shares = [0.0] * len(setup.stacks)
    for amount, players in take_rake(pots, setup.rake) if setup.rake and pots else pots:
        if len(players) == 1:
            shares[players[0]] += amount
            continue
        holes = [hand.hole(player) for player in players]
        for board in boards:
            dead = tuple(out.difference(board, *holes))
            equities = known_equities(setup.game, holes, board, dead)
            for player, equity in zip(players, equities, strict=True):
                shares[player] += amount * equity / len(boards)
    return shares


def turned_when_betting_ended(hand: OpenHand) -> int:
    """How many cards lay on each board."""
    dealt, turned = 0, hand.game.streets[0]
    for action in hand.log:
        if action.verb == "db":
            dealt += len(action.cards)
        elif action.verb in BETTING_VERBS:
            turned = dealt // hand.setup.boards
    return turned
