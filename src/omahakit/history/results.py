"""What one finished hand meant for each of its players."""

from decimal import Decimal
from typing import NamedTuple

from omahakit.cards.card import UNSEEN
from omahakit.cards.variants import BOARD_CARDS
from omahakit.engine.actions import BETTING_VERBS
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Pot, form_pots, take_rake
from omahakit.engine.stored_hand import StoredHand
from omahakit.errors import OmahaError
from omahakit.history.record import Record

# Of a chip: fine enough that no number of hands adds up to a visible error.
_EXPECTED_PLACES = 8


class Result(NamedTuple):
    net: Decimal
    expected: Decimal
    big_blind: Decimal
    decided_preflop: bool
    vpip: bool
    raised_preflop: bool
    showdown: bool
    won_showdown: bool
    scooped: bool


def results(record: Record, hand: OpenHand) -> list[Result]:
    setup, betting, unit = hand.setup, hand.betting, record.unit
    # As they stood before anyone mucked.
    pots = form_pots(betting.paid, betting.dead, betting.live, betting.folds)
    won = hand.winnings
    payouts = hand.payouts
    contests = [
        (pot.players, {payout.player for payout in payouts if payout.pot == number})
        for number, pot in enumerate(pots)
        if len(pot.players) > 1
    ]
    shares = expected_shares(hand, pots)
    decided, volunteered, raised = _preflop(hand)
    cash_outs = dict(record.cash_outs)
    splits = setup.game.low or len(hand.dealing.boards) > 1
    big_blind = unit.amount(setup.blinds[1] or setup.min_bet)
    found = []
    for player, stack in enumerate(hand.stacks):
        staked = setup.stacks[player] + won[player] - stack
        expected = net = unit.amount(cash_outs.get(player, won[player]) - staked)
        if shares and player in betting.live and player not in cash_outs:
            share = Decimal(f"{shares[player]:.{_EXPECTED_PLACES}f}")
            expected = (share - staked).scaleb(-unit.places)
        own = [winners for players, winners in contests if player in players]
        found.append(
            Result(
                net,
                expected,
                big_blind,
                decided_preflop=player in decided,
                vpip=player in volunteered,
                raised_preflop=player in raised,
                showdown=bool(own),
                won_showdown=any(player in winners for winners in own),
                scooped=bool(own) and splits and all(winners == {player} for winners in own),
            )
        )
    return found


def _preflop(finished: OpenHand) -> tuple[set[int], set[int], set[int]]:
    """Who had a decision in the first round, who chose to put chips in, and who raised."""
    decided, volunteered, raised = set(), set(), set()
    hand = StoredHand(finished.setup)
    for action in finished.log:
        if hand.dealing.street or hand.betting_over:
            break
        if action.verb in BETTING_VERBS and hand.options and not hand.betting.is_idle:
            decided.add(action.player)
            move = hand.resolve(action)
            if move.kind in ("bet", "raise"):
                raised.add(action.player)
            if move.added:
                volunteered.add(action.player)
        hand.take(action)
    return decided, volunteered, raised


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
    # Numba is slow to load, and many histories never need it.
    from omahakit.odds.equity import known_equities
    from omahakit.odds.rank_tables import tables_for

    try:
        tables_for(setup.game)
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
