"""What the coach tells a player, worked out from nothing but what their seat may see."""

from collections.abc import Sequence
from statistics import fmean

from omahakit.bots.bot import Spot
from omahakit.cards.card import parse_cards, spell_cards
from omahakit.learn.coach.betting import signs_of
from omahakit.learn.coach.ranges import Ranges
from omahakit.learn.reading_cards import five_of
from omahakit.learn.shapes import Advice, CoachBoard, OutGroup, Reading
from omahakit.odds.equity import equity
from omahakit.odds.outs import outs
from omahakit.odds.situation import Progress
from omahakit.table.view.holdings import holding
from omahakit.text import Text, say, worded

# The standard error that sampling stops at; the page shows whole percents.
PRECISION = 0.003


def advise(
    spot: Spot,
    to_act: bool,
    progress: Progress | None = None,
    *,
    names: Sequence[str] = (),
) -> Advice:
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
    reading = _reading(spot, names, progress) if call else None
    return Advice(spot.hole, boards, opponents, fmean(shares), call, price_of(spot, call), reading)


def price_of(spot: Spot, call: int) -> float | None:
    # A short stack cannot win the part of a bet that it does not match.
    matched = spot.bets[spot.player] + call
    beyond = sum(max(0, bet - matched) for bet in spot.bets)
    return call / (spot.pot - beyond + call) if call else None


def _reading(spot: Spot, names: Sequence[str], progress: Progress | None) -> Reading | None:
    opponents = [player for player in spot.live if player != spot.player]
    if not any(signs_of(spot, player) for player in opponents):
        return None
    ranges = Ranges(spot.game, parse_cards(spot.hole), progress)

    def name(player: int) -> Text:
        return names[player] if names else say("learn.player", number=player + 1)

    described = [ranges.describe(spot, player, name(player)) for player in opponents]
    return Reading(ranges.equity(spot), described)


def _on_board(spot: Spot, board: str, dead: str) -> CoachBoard:
    game, hole, cards = spot.game, parse_cards(spot.hole), parse_cards(board)
    made = worded(holding(game, hole, cards))
    high, low = (
        [card for card in five_of(game, hole, cards, low) if card in spell_cards(hole)]
        for low in (False, True)
    )
    if len(cards) not in (3, 4):
        return CoachBoard(made, [], None, None, [], [], [], high, low)
    found = outs(spot.hole, board, game, dead=dead)
    every, nuts = (
        spell_cards(sorted({c for group in groups.values() for c in parse_cards(group)})[::-1])
        for groups in (found.outs, found.nut_outs)
    )
    groups = [
        OutGroup(say(f"learn.makes.{name.replace(' ', '_')}"), group)
        for name, group in found.outs.items()
    ]
    return CoachBoard(made, found.draws, len(every), len(nuts), every, nuts, groups, high, low)
