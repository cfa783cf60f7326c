"""What an online table does by itself, and when: dealing, showing, and keeping the clock."""

from collections.abc import Callable
from functools import partial

from omahakit.cards.card import parse_cards
from omahakit.proof.scheme import board_slots
from omahakit.table.core import moves
from omahakit.table.core.blinds import ready_seats
from omahakit.table.core.new_hand import start_hand
from omahakit.table.core.rotation import (
    current_variant,
    games_that_fit,
    is_dealers_choice_due,
    needs_new_game,
    next_chooser,
    rotate_game,
    set_game,
)
from omahakit.table.core.scene import Draft, Duty, Scene
from omahakit.table.core.sealing import pledges_of_players, seal_deck
from omahakit.table.core.terms import Deadline, Question
from omahakit.table.model import events as e
from omahakit.table.model.play import Choice
from omahakit.table.online.asking import question

# Pauses that let people follow the play, in milliseconds.
BEFORE_STREET = 800
BEFORE_ALL_IN_STREET = 1800
BEFORE_SHOW = 700
BEFORE_AUTOMATIC = 350
AFTER_FOLDS = 3000
AFTER_SHOWDOWN = 4500
PER_SHARE = 1200
# For a deck that no earlier hand gave time to seal. It is the same whether or not seeds come.
AFTER_SEAL = 1000
# Time to answer a question other than a bet.
TO_ANSWER = {"show": 12_000, "run_it_twice": 15_000, "choose_game": 25_000, "chop": 60_000}
# How long a player may be disconnected before the table goes on without them.
AWAY_GRACE = 60_000


def next_duty(scene: Scene) -> Duty | None:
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


def deadline(scene: Scene, asked: Question) -> Deadline | None:
    """The time that those asked have; None while no clock runs."""
    if scene.game.paused or not scene.context.attended:
        return None
    started = scene.since
    if asked.kind != "act":
        ends = started + TO_ANSWER[asked.kind]
        return Deadline(started, ends, ends)
    player = scene.game.players[asked.players[0]]
    if seconds := scene.game.settings.form.clock:
        ends = started + seconds * 1000
        return Deadline(started, ends, ends + player.time_bank)
    away = scene.away_since(player.id)
    if away is None:
        return None
    ends = max(started, away + AWAY_GRACE)
    return Deadline(max(started, away), ends, ends)


def _after(scene: Scene, pause: int, duty: Callable[[Draft], None]) -> Duty:
    return Duty(scene.state.since + round(pause * scene.context.pace), duty)


def _unanswered(scene: Scene, asked: Question) -> Duty | None:
    if asked.kind == "act" and scene.hand.options:
        player = scene.game.players[asked.players[0]]
        if choice := scene.play.ahead.get(scene.hand.options.player):
            return _after(scene, BEFORE_AUTOMATIC, partial(_act_ahead, choice=choice))
        if player.leaving or (player.sitting_out and player.timeouts >= 2):
            return _after(scene, BEFORE_AUTOMATIC, partial(moves.check_or_fold, how="automatic"))
    time = deadline(scene, asked)
    if time is None:
        return None
    default: dict[str, Callable[[Draft], None]] = {
        "act": partial(_time_out, player=asked.players[0]),
        "show": _show_or_muck,
        "run_it_twice": moves.run_once,
        "choose_game": _keep_game,
    }
    return Duty(time.bank_ends, default[asked.kind])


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
        if draft.play.seal:
            boards, board = hand.dealing.boards, draft.spread.next_board
            coming = tuple(
                stub[slot] for slot in board_slots(boards, 0)[board][len(boards[board]) :]
            )
        else:
            # A hand that format 1 began deals every board from the top.
            coming = tuple(card for card in stub if card not in hand.dealing.seen)
        moves.turn_board(draft, coming[: hand.cards_due])


def _keep_game(draft: Draft) -> None:
    fitting, current = games_that_fit(draft), current_variant(draft.game)
    set_game(draft, current if current in fitting else fitting[0])


def _next_hand(scene: Scene) -> Duty | None:
    game = scene.game
    if game.ended or game.paused or not scene.context.attended:
        return None
    if len(ready_seats(scene)) + len(scene.format.bots_to_refill(scene)) < 2:
        return None
    seal = scene.state.seal
    if seal is None and pledges_of_players(scene):
        return Duty(0, seal_deck)
    shuffled = seal.at + round(AFTER_SEAL * scene.context.pace) if seal else 0
    return Duty(max(next_deal_at(scene), shuffled), _begin_hand)


def next_deal_at(scene: Scene) -> int:
    """When everyone has had time to see how the last hand ended."""
    wins = scene.game.play.wins if scene.game.play else None
    if not wins:
        pause = 0
    elif scene.spread.shown:
        pause = AFTER_SHOWDOWN + PER_SHARE * min(len(wins) - 1, 5)
    else:
        pause = AFTER_FOLDS
    return scene.state.since + round(pause * scene.context.pace)


def _begin_hand(draft: Draft) -> None:
    game = draft.game
    for number in draft.format.bots_to_refill(draft):
        if allowed := draft.format.buy_in_range(game, None):
            draft.emit(e.ChipsAdded(number, allowed.usual))
    for player in ready_seats(draft).values():
        away = draft.away_since(player.id)
        if not player.sitting_out and away is not None and draft.context.now >= away + AWAY_GRACE:
            draft.emit(e.SatOut(player.id, "away"))
    if len(ready_seats(draft)) < 2:
        return
    if is_dealers_choice_due(draft):
        draft.emit(e.GameAsked(next_chooser(draft)))
        return
    if needs_new_game(draft):
        rotate_game(draft)
    members = draft.state.members.values()
    straddling = [m.id for m in members if m.straddle and draft.away_since(m.id) is None]
    start_hand(draft, shuffled=True, straddling=straddling)
