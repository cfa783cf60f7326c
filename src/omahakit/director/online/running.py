"""What an online director does by itself: knockouts, hand for hand, and holding tables back."""

from contextlib import suppress

from msgspec.structs import replace

from omahakit.director.core import ending, entries, seating, timing
from omahakit.director.core.scene import Draft, Scene, Who
from omahakit.director.model import events as e
from omahakit.director.model.state import Person, Purchase, State
from omahakit.refusal import Refusal
from omahakit.table import events as t
from omahakit.table.formats.directed import busts, has_busts
from omahakit.table.formats.tournament.progress import BOT_REBUYS
from omahakit.table.formats.tournament.timing import TO_REBUY
from omahakit.table.model.orders import Hold
from omahakit.table.model.state import Game
from omahakit.table.online.duties import TO_ANSWER
from omahakit.tournament.prizes import usual_shares

# A table that is this many short of the fullest waits for players.
TOO_SHORT = 3
# Absent players only pass the blinds round, which in the last level would go on for ever.
LONGEST_LULL = 3 * 3600 * 1000


def games(scene: Scene) -> dict[int, Game]:
    return {number: scene.tables[number].state.game for number in scene.state.tables}


def is_between_hands(scene: Scene) -> bool:
    return not any(game.in_hand or has_busts(game) for game in games(scene).values())


def record_knockouts(draft: Draft) -> None:
    state = draft.state
    for number, game in games(draft).items():
        if not (out := busts(game)):
            continue
        moment = state.moment + (not state.hand_for_hand)
        draft.tell(number, t.Ordered(replace(game.orders, settled=game.hands)))
        for bust in out:
            entries.knock_out(draft, bust.player, moment, bust.began_with, bust.by)
        for bust in out:
            _bring_back_bot(draft, state.people[bust.player])


def _bring_back_bot(draft: Draft, person: Person) -> None:
    if person.bot and draft.state.entrants[person.id].entry.stacks <= BOT_REBUYS:
        ways: tuple[Purchase, ...] = ("rebuy", "re_entry")
        for way in ways:
            if not entries.cannot_buy(way, draft, Who("", person, False)):
                with suppress(Refusal):
                    entries.buy(draft, person.id, way)


def run(draft: Draft) -> None:
    state = draft.state
    if not state.is_running:
        return
    record_knockouts(draft)
    if (abandoned := _abandoned_at(draft)) and abandoned <= draft.context.now:
        draft.emit(e.Ending(abandoned=True))
    if _is_over(draft):
        ending.finish(draft)
        return
    _keep_vote_short(draft)
    if any(_level_is_over(state, game) for game in games(draft).values()):
        timing.begin_next_row(draft)
    new_level = any(isinstance(event, e.LevelBegan) for event in draft.events)
    # In the middle of a round nobody moves, or they might play two hands in it.
    in_round = state.hand_for_hand and not all(map(_has_played_round, games(draft).values()))
    if not in_round:
        seating.reseat(draft)
    to_move_from = set() if in_round else seating.tables_to_move_from(state)
    more = None if in_round else _next_round(draft, moves_are_due=bool(to_move_from))
    if state.hand_for_hand and any(game.in_hand for game in games(draft).values()):
        # A round has just begun with the hands in play, and the moves wait for its end.
        to_move_from = set()
    fullest, length = max(map(len, state.tables.values())), _hands_of_level(state)
    for number, game in games(draft).items():
        hands_before = game.hands if new_level else game.orders.hands_before_level
        short = bool(to_move_from) and len(state.tables[number]) <= fullest - TOO_SHORT
        waits: Hold | None = "short" if short else None
        orders = replace(
            game.orders,
            row=state.clock.row_in(state.plan),
            hold=_hold(state) or ("moving" if number in to_move_from else waits),
            through=_through(state, game, more),
            level_through=length and hands_before + length,
            hands_before_level=hands_before,
            final=len(state.tables) == 1,
        )
        if orders != game.orders:
            draft.tell(number, t.Ordered(orders))


def due(scene: Scene) -> list[int]:
    state, now = scene.state, scene.context.now
    if not state.is_running:
        return []
    times = [rebuy_until(scene), vote_until(scene), _abandoned_at(scene)]
    # Their orders may say "break" or "paused" instead of "moving".
    for number in seating.tables_to_move_from(state):
        if not scene.tables[number].state.game.in_hand:
            times.append(scene.tables[number].rests_until(scene.context))
    return [time for time in times if time is not None and time > now]


def _awaits_rebuy(scene: Scene) -> bool:
    """One player has every chip, but another may still come back."""
    state = scene.state
    return state.players_left < 2 and any(entries.may_come_back(scene, n) for n in state.entrants)


def rebuy_until(scene: Scene) -> int | None:
    state = scene.state
    if state.paused or not _awaits_rebuy(scene):
        return None
    return max(state.since, scene.context.attended_since) + TO_REBUY


def vote_until(scene: Scene) -> int | None:
    if not ending.yet_to_vote(scene):
        return None
    hand_ended = max(scene.tables[number].state.since for number in scene.state.tables)
    began = max(scene.state.since, hand_ended, scene.context.attended_since)
    return began + TO_ANSWER["chop"]


def _abandoned_at(scene: Scene) -> int | None:
    state = scene.state
    if state.paused or state.ending or state.clock.row < len(state.plan.levels) - 1:
        return None
    return max(state.since, state.clock.at, scene.context.attended_since) + LONGEST_LULL


def _is_over(scene: Scene) -> bool:
    if scene.state.ending:
        return is_between_hands(scene)
    if scene.state.paused and _awaits_rebuy(scene):
        return False
    return scene.state.players_left < 2 and (rebuy_until(scene) or 0) <= scene.context.now


def _keep_vote_short(draft: Draft) -> None:
    # Nobody is left to ask if the one who proposed it went out, and the rest are bots.
    asking = draft.state.offer and is_between_hands(draft)
    if asking and (vote_until(draft) or 0) <= draft.context.now:
        draft.emit(e.ChopRefused(None))


def _hold(state: State) -> Hold | None:
    if state.ending:
        return "ending"
    if state.paused:
        return "paused"
    if state.offer:
        return "chop"
    return None if state.clock.level_in(state.plan).big else "break"


def _level_is_over(state: State, game: Game) -> bool:
    """One that goes by hands ends when the quickest table has played them."""
    last = game.orders.level_through
    is_current = game.orders.row == state.clock.row and _hands_of_level(state) is not None
    return is_current and last is not None and game.hands >= last and not game.in_hand


def _hands_of_level(state: State) -> int | None:
    return state.clock.hands_left(state.plan, 0)


def _is_near_the_prizes(state: State) -> bool:
    """Within the number of players who might well go out in one round."""
    paid = len(state.plan.shares or usual_shares(len(state.entrants)))
    near = 0 < state.players_left - paid <= 1 + len(state.tables) // 10
    return near and len(state.tables) > 1 and not state.is_open


def _has_played_round(game: Game) -> bool:
    can_deal = sum(player.stack > 0 for player in game.seated.values()) > 1
    return not game.in_hand and (game.hands >= (game.orders.through or 0) or not can_deal)


def _next_round(draft: Draft, *, moves_are_due: bool) -> int | None:
    """How many more hands each table may deal in the round of hand for hand that this begins."""
    state = draft.state
    if not _is_near_the_prizes(state):
        if state.hand_for_hand:
            draft.emit(e.HandForHandEnded())
        return None
    if moves_are_due and state.hand_for_hand:
        return 0
    # The first round is the hands that are in play.
    more = int(not moves_are_due and is_between_hands(draft))
    draft.emit(e.RoundBegan())
    return more


def _through(state: State, game: Game, more: int | None) -> int | None:
    if not state.hand_for_hand:
        return None
    if more is None and game.orders.through is not None:
        return game.orders.through
    return game.hands + (more or 0)
