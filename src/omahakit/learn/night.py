"""Questions from hands that were played. A record holds only what its viewer saw."""

from collections.abc import Callable, Iterable, Iterator
from heapq import nlargest
from math import log2

from omahakit.cards.card import Cards
from omahakit.cards.ranking import category_of
from omahakit.cards.variants import BOARD_CARDS
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import form_pots
from omahakit.history.record import Record
from omahakit.history.results import big_blind, expected_shares, turned_when_betting_ended
from omahakit.learn.drills.cards import fools
from omahakit.learn.drills.dealing import Deal
from omahakit.learn.questions.chances import call_or_fold
from omahakit.learn.questions.showdowns import who_wins
from omahakit.learn.reading_cards import is_misread, paid, value_of, winners_of
from omahakit.learn.records import (
    chips_in,
    names_in,
    replayed,
    seen_at_showdown,
    side_pot_notes,
    turns_in,
)
from omahakit.learn.shapes import NightQuestion, Point
from omahakit.text import say

MOST_QUESTIONS = 12
# In big blinds: a showdown this large is worth a look even if it was plain.
_BIG_POT = 40

# How much a question is worth asking, and how to put it.
_Candidate = tuple[float, Callable[[], NightQuestion]]


def night_questions(records: Iterable[Record]) -> list[NightQuestion]:
    """The most telling, in the order of play."""
    found = (each for record in records for each in _candidates(record))
    best = nlargest(MOST_QUESTIONS, found, key=lambda candidate: candidate[0])
    questions = [put() for _, put in best]
    return sorted(questions, key=lambda question: (question.hand, question.kind))


def _candidates(record: Record) -> Iterator[_Candidate]:
    hand = replayed(record)
    if players := seen_at_showdown(hand):
        yield from _all_in_call(record, hand, players)
        boards = [_showdown(record, hand, players, board) for board in hand.dealing.boards]
        if (best := max(boards, key=lambda candidate: candidate[0]))[0]:
            yield best


def _showdown(record: Record, hand: OpenHand, players: list[int], board: Cards) -> _Candidate:
    game, holes = hand.game, [*map(hand.hole, players)]
    first, second, *_ = sorted((value_of(game, hole, board) for hole in holes), reverse=True)
    blinds = sum(hand.winnings) / big_blind(record.setup)
    worth = (
        4 * fools(game, Deal(holes, board))
        + 2 * any(is_misread(game, hole, board) for hole in holes)
        + 2 * (len(paid(winners_of(game, holes, board))) > 1)
        + (category_of(first) == category_of(second))
        + (blinds >= _BIG_POT)
    )

    def put() -> NightQuestion:
        title = say("learn.night.showdown", number=record.hand)
        exercise = who_wins(game, holes, board, names_in(record, players))
        exercise.facts += side_pot_notes(hand)
        return NightQuestion(int(record.hand), "showdown", title, exercise)

    return worth and worth + 3 * (record.hero in players) + log2(1 + blinds) / 4, put


def _all_in_call(record: Record, hand: OpenHand, players: list[int]) -> Iterator[_Candidate]:
    """The viewer's call that ended the betting with cards to come, every hand being known."""
    hero, betting, turned = record.hero, hand.betting, turned_when_betting_ended(hand)
    if hero not in players or players != betting.live or turned == BOARD_CARDS:
        return
    assert hero is not None
    pots = form_pots(betting.paid, betting.dead, betting.live, betting.folds)
    if not (call := _closing_call(record, hero)) or not (shares := expected_shares(hand, pots)):
        return
    final = sum(pot.amount for pot in pots if hero in pot.players)
    equity, chips = shares[hero] / final, chips_in(record)
    order = [hero, *(player for player in players if player != hero)]

    def put() -> NightQuestion:
        exercise = call_or_fold(
            hand.game,
            [*map(hand.hole, order)],
            [board[:turned] for board in hand.dealing.boards[: record.setup.boards]],
            names_in(record, order),
            pot=final - call,
            call=call,
            equity=equity,
            chips=chips,
        )
        won = chips(hand.winnings[hero])
        exercise.explanation.append(Point(say("learn.night.you_called", chips=won)))
        title = say("learn.night.call", number=record.hand)
        return NightQuestion(int(record.hand), "call", title, exercise)

    # A call that lost on average comes first, and then one that was near the line.
    edge = equity - call / final
    yield (12 - edge if edge < 0 else 9 - 10 * edge), put


def _closing_call(record: Record, player: int) -> int:
    """0 unless the last chips of the hand were this player's call."""
    call = 0
    for hand, action in turns_in(record):
        kind, added, _, _ = hand.resolve(action)
        if added:
            call = added if (kind, action.player) == ("call", player) else 0
    return call
