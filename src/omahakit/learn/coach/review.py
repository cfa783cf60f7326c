"""A finished hand, decision by decision. Each is judged on what was known when it was made."""

from collections.abc import Iterator
from typing import Literal

from omahakit.bots.bot import Spot, spot_of
from omahakit.cards.card import parse_cards, spell_cards
from omahakit.cards.variants import BOARD_CARDS
from omahakit.engine.actions import Resolved
from omahakit.history.record import Record
from omahakit.learn.coach.advice import price_of
from omahakit.learn.coach.ranges import Ranges
from omahakit.learn.questions.showdowns import showdown_points
from omahakit.learn.records import (
    chips_in,
    names_in,
    replayed,
    seen_at_showdown,
    side_pot_notes,
    turns_in,
)
from omahakit.learn.shapes import Decision, HandReview, Point
from omahakit.odds.situation import Progress
from omahakit.table.view.holdings import holdings, street_name
from omahakit.text import percent_of, say

# The last ones of a hand, since each takes up to half a second.
MOST_DECISIONS = 10
# The ranges are rules of thumb, so nearer than this to the price says nothing.
_CLOSE = 0.05
# With betting to come, a hand may be driven out before it gets its share.
_CLOSE_BEFORE_THE_END = 0.08
# Those who call a bet hold better than their whole range, so it needs this over a fair share.
_FOR_VALUE = 0.15
_STRONG = 0.75

Verdict = Literal["sound", "close", "doubtful", "none"]


def review(record: Record, progress: Progress | None = None) -> HandReview:
    """For the record's hero."""
    hero, hand, chips = record.hero, replayed(record), chips_in(record)
    assert hero is not None
    ranges = Ranges(hand.game, hand.hole(hero), progress)
    net = hand.stacks[hero] - record.setup.stacks[hero]
    outcome = "won" if net > 0 else "lost" if net else "even"
    showdown: list[Point] = []
    if players := seen_at_showdown(hand):
        holes, boards = [*map(hand.hole, players)], hand.dealing.boards
        showdown += map(Point, side_pot_notes(hand))
        for number, board in enumerate(boards, 1):
            label = say("board.number", number=number) if len(boards) > 1 else say("learn.board")
            showdown.append(Point(label, spell_cards(board)))
            showdown += showdown_points(hand.game, holes, board, names_in(record, players))
    return HandReview(
        int(record.hand),
        spell_cards(hand.hole(hero)),
        say(f"learn.review.{outcome}", chips=chips(abs(net))),
        [_decision(record, ranges, *turn) for turn in [*_turns(record, hero)][-MOST_DECISIONS:]],
        showdown,
    )


def _turns(record: Record, hero: int) -> Iterator[tuple[Spot, Resolved]]:
    for hand, action in turns_in(record):
        if action.player == hero:
            yield spot_of(hand, hero), hand.resolve(action)


def _decision(record: Record, ranges: Ranges, spot: Spot, move: Resolved) -> Decision:
    boards = [*map(parse_cards, spot.boards)]
    equity, price = ranges.equity(spot), price_of(spot, spot.options.call)
    verdict, remark = _judge(spot, move.kind, equity, price)
    amount = chips_in(record)(move.added if move.kind == "call" else move.total)
    made = holdings(spot.game, parse_cards(spot.hole), boards)
    return Decision(
        street_name(len(boards[0])),
        [spell_cards(board) for board in boards if board],
        say("hand.on_boards", hands=made) if made else "",
        say(f"learn.review.did.{move.kind}", chips=amount),
        equity,
        price,
        verdict,
        say(
            f"learn.review.remark.{remark}", equity=percent_of(equity), price=percent_of(price or 0)
        ),
    )


def _judge(spot: Spot, kind: str, equity: float, price: float | None) -> tuple[Verdict, str]:
    """The verdict, and the name of the line that gives it."""
    is_river = len(parse_cards(spot.board)) == BOARD_CARDS
    if kind in ("bet", "raise"):
        edge = equity - 1 / len(spot.live)
        if edge >= _FOR_VALUE:
            return "sound", "value"
        return "none", "thin" if edge >= 0 else "bluff"
    if price is None:
        if kind == "fold":
            return "doubtful", "free_fold"
        return "none", "strong_check" if equity >= _STRONG else "check"
    # Before the flop most of the chips are still to be bet, and others are still to act.
    is_last = is_river or spot.options.call == spot.stacks[spot.player] or _all_are_all_in(spot)
    if not is_last and len(parse_cards(spot.board)) <= spot.game.streets[0]:
        return "none", "early"
    if abs(equity - price) < (_CLOSE if is_last else _CLOSE_BEFORE_THE_END):
        return "close", "close" if is_last else "close_for_now"
    pays = equity > price
    verdict: Verdict = "sound" if pays == (kind == "call") else "doubtful"
    return verdict, f"{kind}_{'above' if pays else 'below'}"


def _all_are_all_in(spot: Spot) -> bool:
    return not any(spot.stacks[player] for player in spot.live if player != spot.player)
