"""What the coach tells a player, worked out from nothing but what their seat may see."""

from dataclasses import dataclass
from statistics import fmean

from omahakit.bots.bot import Spot
from omahakit.cards.card import parse_cards
from omahakit.odds.equity import equity
from omahakit.odds.outs import outs
from omahakit.odds.situation import Progress
from omahakit.table.view.holdings import holding
from omahakit.text import ENGLISH

# The standard error that sampling stops at; the page shows whole percents.
PRECISION = 0.003


@dataclass(frozen=True, slots=True)
class OnBoard:
    # Empty until the board makes a hand.
    holding: str
    draws: list[str]
    # None except on a flop or turn.
    outs: int | None
    nut_outs: int | None


@dataclass(frozen=True, slots=True)
class Advice:
    hole: str
    boards: list[OnBoard]
    # Against this many random hands.
    opponents: int
    equity: float
    call: int
    # The share of the pot that a call must win back; None where there is nothing to call.
    price: float | None


def advise(spot: Spot, to_act: bool, progress: Progress | None = None) -> Advice:
    opponents, call = len(spot.live) - 1, spot.options.call if to_act else 0
    hands = [spot.hole, *["*"] * opponents]
    boards, shares = [], []
    for number, board in enumerate(spot.boards):
        dead = "".join(spot.boards[:number] + spot.boards[number + 1 :])
        boards.append(_on_board(spot, board, dead))
        found = equity(
            hands, board, dead, spot.game, seed=1, threads=1, precision=PRECISION, progress=progress
        )
        shares.append(found.equities[0])
    return Advice(spot.hole, boards, opponents, fmean(shares), call, _price(spot, call))


def _on_board(spot: Spot, board: str, dead: str) -> OnBoard:
    cards = parse_cards(board)
    made = ENGLISH(holding(spot.game, parse_cards(spot.hole), cards))
    if len(cards) not in (3, 4):
        return OnBoard(made, [], None, None)
    found = outs(spot.hole, board, spot.game, dead=dead)
    return OnBoard(made, found.draws, found.total.outs, found.nut_total.outs)


def _price(spot: Spot, call: int) -> float | None:
    # A short stack cannot win the part of a bet that it does not match.
    matched = spot.bets[spot.player] + call
    beyond = sum(max(0, bet - matched) for bet in spot.bets)
    return call / (spot.pot - beyond + call) if call else None
