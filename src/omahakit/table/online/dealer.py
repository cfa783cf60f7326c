"""What an online table does by itself, and when: dealing, showing, and keeping the clock."""

from collections.abc import Callable
from functools import partial

from omahakit.cards.card import parse_cards
from omahakit.table.core import moves
from omahakit.table.core.draft import Draft, Scene, Step
from omahakit.table.core.new_hand import (
    current_variant,
    games_that_fit,
    is_dealers_choice_due,
    needs_new_game,
    next_chooser,
    ready_seats,
    rotate_game,
    set_game,
    start_hand,
)
from omahakit.table.core.prompts import Question, question
from omahakit.table.core.seats import buy_in_range, room_for_chips
from omahakit.table.model import events as e
from omahakit.table.model.state import Choice
from omahakit.table.view.shapes import ClockView

# Pauses that let people follow the play, in milliseconds.
BEFORE_STREET = 800
BEFORE_ALL_IN_STREET = 1800
BEFORE_SHOW = 700
BEFORE_AUTOMATIC = 350
AFTER_FOLDS = 3000
AFTER_SHOWDOWN = 4500
PER_SHARE = 1200
# Time to answer a question other than a bet.
TO_ANSWER = {"show": 12_000, "run_it_twice": 15_000, "choose_game": 25_000, "deal": 60_000}
# How long a player may be disconnected before the table goes on without them.
AWAY_GRACE = 60_000


def next_step(scene: Scene) -> Step | None:
    if asked := question(scene):
        return _unanswered(scene, asked)
    if not scene.game.in_hand:
        return _next_hand(scene)
    hand = scene.hand
    if hand.options:
        return _after(scene, 0, partial(moves.check_or_call, how="automatic"))
    if hand.showing_order:
        return _after(scene, BEFORE_SHOW, _show_or_muck)
    return _after(scene, BEFORE_ALL_IN_STREET if hand.betting_over else BEFORE_STREET, _deal_street)


def clock(scene: Scene, asked: Question) -> ClockView | None:
    """The time that those asked have; None while no clock runs."""
    if scene.game.paused or not scene.context.attended:
        return None
    started = scene.since
    if asked.kind != "act":
        ends = started + TO_ANSWER[asked.kind]
        return ClockView(started, ends, ends)
    player = scene.game.players[asked.players[0]]
    if seconds := scene.game.settings.form.clock:
        ends = started + seconds * 1000
        return ClockView(started, ends, ends + player.time_bank)
    away = scene.away_since(player.id)
    if away is None:
        return None
    ends = max(started, away + AWAY_GRACE)
    return ClockView(max(started, away), ends, ends)


def _after(scene: Scene, pause: int, take: Callable[[Draft], None]) -> Step:
    return Step(scene.state.since + round(pause * scene.context.pace), take)


def _unanswered(scene: Scene, asked: Question) -> Step | None:
    if asked.kind == "act" and scene.hand.options:
        player = scene.game.players[asked.players[0]]
        if choice := scene.play.ahead.get(scene.hand.options.player):
            return _after(scene, BEFORE_AUTOMATIC, partial(_act_ahead, choice=choice))
        if player.leaving or (player.sitting_out and player.timeouts >= 2):
            return _after(scene, BEFORE_AUTOMATIC, partial(moves.check_or_fold, how="automatic"))
    time = clock(scene, asked)
    if time is None:
        return None
    default: dict[str, Callable[[Draft], None]] = {
        "act": partial(_time_out, player=asked.players[0]),
        "show": _show_or_muck,
        "run_it_twice": moves.run_once,
        "choose_game": _keep_game,
    }
    return Step(time.bank_ends, default[asked.kind])


def _act_ahead(draft: Draft, choice: Choice) -> None:
    assert draft.hand.options is not None
    place, _, least, most = draft.hand.options
    if choice.choice in ("fold", "check_fold"):
        (moves.fold if choice.choice == "fold" else moves.check_or_fold)(draft)
    elif choice.choice != "raise":
        moves.check_or_call(draft)
    elif least and most and choice.to and least <= choice.to <= most:
        moves.raise_to(draft, choice.to)
    else:
        draft.emit(e.ChoseAhead(place, None))


def _time_out(draft: Draft, player: int) -> None:
    moves.check_or_fold(draft, "timed_out")
    late = draft.game.players[player]
    if late.timeouts >= 2 and late.seat is not None and not late.sitting_out:
        draft.emit(e.SatOut(player, "clock"))


def _show_or_muck(draft: Draft) -> None:
    hand = draft.hand
    if draft.all_must_show and hand.dealing.due:
        for place in hand.showing_order:
            moves.show(draft, place)
        return
    place = hand.showing_order[0]
    (moves.show if draft.all_must_show or hand.can_win(place) else moves.muck)(draft, place)


def _deal_street(draft: Draft) -> None:
    """One street, on each board of the run."""
    hand, stub = draft.hand, parse_cards(draft.play.deal.stub)
    for _ in range(hand.setup.boards):
        stub = tuple(card for card in stub if card not in hand.dealing.seen)
        moves.turn_board(draft, stub[: hand.cards_due])


def _keep_game(draft: Draft) -> None:
    fitting, current = games_that_fit(draft.game), current_variant(draft.game)
    set_game(draft, current if current in fitting else fitting[0])


def _next_hand(scene: Scene) -> Step | None:
    game = scene.game
    if game.ended or game.paused or not scene.context.attended:
        return None
    if len(ready_seats(game)) + len(_broke_bots(scene)) < 2:
        return None
    wins = game.play.wins if game.play else None
    if not wins:
        pause = 0
    elif scene.hand.shown:
        pause = AFTER_SHOWDOWN + PER_SHARE * min(len(wins) - 1, 5)
    else:
        pause = AFTER_FOLDS
    return _after(scene, pause, _begin_hand)


def _broke_bots(scene: Scene) -> list[int]:
    game, members = scene.game, scene.state.members
    if (
        game.is_tournament
        or room_for_chips(game) < game.settings.usual_buy_in * game.settings.seats
    ):
        return []
    return [p.id for p in game.seated.values() if not p.stack and members[p.id].bot]


def _begin_hand(draft: Draft) -> None:
    game = draft.game
    for number in _broke_bots(draft):
        if allowed := buy_in_range(game, None):
            draft.emit(e.ChipsAdded(number, allowed.usual))
    for player in ready_seats(game).values():
        away = draft.away_since(player.id)
        if not player.sitting_out and away is not None and draft.context.now >= away + AWAY_GRACE:
            draft.emit(e.SatOut(player.id, "away"))
    if len(ready_seats(game)) < 2:
        return
    if is_dealers_choice_due(game):
        draft.emit(e.GameAsked(next_chooser(game)))
        return
    if needs_new_game(game):
        rotate_game(draft)
    members = draft.state.members.values()
    straddling = [m.id for m in members if m.straddle and draft.away_since(m.id) is None]
    start_hand(draft, shuffled=True, straddling=straddling)
