"""The one place that decides what a viewer is told."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Any

from omahakit.cards.card import spell_cards
from omahakit.table.core.draft import Scene, Who
from omahakit.table.core.new_hand import current_variant, ready_seats
from omahakit.table.core.prompts import Question
from omahakit.table.core.seats import blinds_owed, buy_in_range, coming_settings, seats_drawn
from omahakit.table.formats.tournament.progress import why_held
from omahakit.table.model.commands import HostCommand
from omahakit.table.model.settings import Stakes
from omahakit.table.model.state import Game, Player, State
from omahakit.table.modes import Mode
from omahakit.table.view.describe import notes, stakes_text, who_wins_query
from omahakit.table.view.holdings import holdings, street_name
from omahakit.table.view.notices import notices
from omahakit.table.view.shapes import (
    HandView,
    PersonView,
    RequestView,
    SeatView,
    SheetRow,
    TableInfo,
    View,
    You,
)


def build_views(scene: Scene, mode: Mode, keys: Iterable[str]) -> dict[str, View]:
    """Start from what a spectator sees, and add to it only a viewer's own cards and choices."""
    state, game = scene.state, scene.game
    asked = mode.question(scene)
    seats: list[SeatView | None] = [None] * seats_drawn(game)
    for seat, player in game.seated.items():
        seats[seat] = _seat(scene, seat, player)
    public = View(
        seq=state.seq,
        now=scene.context.now,
        table=_table_info(scene),
        seats=seats,
        button=game.play.deal.button if game.play else None,
        hand=_hand(scene) if game.play else None,
        turn=[game.players[number].seat or 0 for number in asked.players] if asked else [],
        clock=mode.clock(scene, asked) if asked and mode.clock else None,
        status=_status(scene, asked),
        you=_you(scene, mode, None, Who("", None, None, False)),
        sheet=sheet(scene),
        requests=[],
        tournament=mode.tournament(scene) if mode.tournament else None,
    )
    views = {}
    for key in keys:
        who = scene.who(key)
        view = views[key] = copy(public)
        view.you = _you(scene, mode, asked, who)
        view.ledger = mode.ledger(scene, mode.handlers, asked, who) if mode.ledger else None
        if who.is_host:
            view.requests = [
                RequestView(number, state.members[number].name, request.buy_in)
                for number, request in state.requests.items()
            ]
            view.unseated = _unseated(scene)
        place = own_place(scene, who)
        if place is not None and (own := copy(seats[scene.play.deal.seats[place]])):
            _turn_up(scene, own, place)
            view.seats = [own if each and each.seat == own.seat else each for each in seats]
    return views


def _unseated(scene: Scene) -> list[PersonView]:
    state, players = scene.state, scene.game.players
    return [
        PersonView(member.id, member.name, member.id in players, member.key is not None)
        for member in state.members.values()
        if not member.bot
        and member.id not in state.requests
        and (players[member.id].seat is None if member.id in players else member.key)
    ]


def own_place(scene: Scene, who: Who) -> int | None:
    """The place whose hole cards this viewer may see."""
    if who.member is None or who.player is None or who.member.hidden_hand == scene.game.hands:
        return None
    place = _place_in_seat(scene, who.player)
    return place if place is not None and scene.play.deal.holes else None


def _place_in_seat(scene: Scene, player: Player) -> int | None:
    place = scene.place_of(player.id)
    return place if place is not None and scene.play.deal.seats[place] == player.seat else None


def _turn_up(scene: Scene, seat: SeatView, place: int) -> None:
    seat.cards = spell_cards(scene.hand.hole(place))
    seat.holding = holdings(scene.hand, place)


def _seat(scene: Scene, seat: int, player: Player) -> SeatView:
    member = scene.state.members[player.id]
    view = SeatView(
        seat=seat,
        player=player.id,
        name=member.name,
        stack=player.stack,
        bet=0,
        status=_resting_status(player),
        cards=[],
        shown=False,
        holding=[],
        action="",
        won=0,
        bot=bool(member.bot),
        host=player.id == scene.state.host,
        connected=scene.away_since(player.id) is None,
        leaving=player.leaving,
    )
    place = _place_in_seat(scene, player)
    if place is None:
        return view
    play, hand = scene.play, scene.hand
    betting = hand.betting
    live = place in betting.live and place not in hand.mucked
    if play.wins is None:
        view.stack, view.bet = betting.stacks[place], betting.bets[place]
        view.action = play.doings.get(place, "")
        view.equity = scene.context.equities.get((play.deal.number, seat))
    else:
        view.won = sum(win.amount for win in play.wins if win.place == place)
    if play.wins is None or view.status == "ready":
        if live:
            view.status = "playing" if view.stack else "all_in"
        else:
            view.status = "mucked" if place in hand.mucked else "folded"
    if place in hand.shown:
        view.shown = True
        _turn_up(scene, view, place)
    elif live and play.deal.holes:
        view.cards = ["??"] * hand.game.hole_cards
    return view


def _resting_status(player: Player) -> Any:
    if not player.stack:
        return "no_chips"
    if player.sitting_out:
        return "sitting_out"
    return "waiting" if player.owes and not player.posting else "ready"


def _hand(scene: Scene) -> HandView:
    play, hand = scene.play, scene.hand
    deal, boards = play.deal, hand.dealing.boards
    if hand.betting_over and not hand.dealing.due and len(hand.betting.live) > 1:
        street = "Showdown"
    else:
        street = street_name(len(boards[0]) if len(boards[0]) > deal.game.streets[0] else 0)
    pots = [pot.amount for pot in hand.pots]
    return HandView(
        number=deal.number,
        hole_cards=deal.game.hole_cards,
        street=street,
        boards=[spell_cards(board) for board in boards],
        pots=pots,
        pot=hand.pot or sum(pots),
        bomb_pot=deal.bomb_pot,
        over=play.wins is not None,
        wins=scene.win_views(play.wins or ()),
    )


def _table_info(scene: Scene) -> TableInfo:
    game, settings = scene.game, scene.game.settings
    variant = scene.play.deal.game if game.in_hand else current_variant(game)
    return TableInfo(
        title=table_title(scene.state),
        game=variant.name,
        game_title=settings.game_title(variant),
        limit=settings.form.limit,
        stakes=stakes_text(settings, _stakes_now(game)),
        notes=notes(settings),
        currency=settings.currency,
        decimals=settings.decimals,
        paused=game.paused,
        ended=game.ended,
        who_wins=who_wins_query(settings, variant),
    )


def _stakes_now(game: Game) -> Stakes:
    """A level that begins in the middle of a hand counts from the next."""
    return (
        game.play.deal.stakes if game.is_tournament and game.play and game.in_hand else game.stakes
    )


def table_title(state: State) -> str:
    return state.game.settings.title or f"{state.members[1].name}'s table"


def _status(scene: Scene, asked: Question | None) -> str:
    game = scene.game
    if game.ended:
        return "The game is over"
    if asked and asked.kind == "choose_game":
        return f"{scene.state.members[asked.players[0]].name} is choosing the game"
    if asked and asked.kind == "run_it_twice":
        return "Run it twice?"
    if asked and not scene.context.odds_ready and _is_strong_bot(scene, asked):
        return "The bots are warming up. The first time, that takes up to a minute"
    if game.in_hand:
        if game.ending:
            return "Last hand"
        return "Paused after this hand" if game.paused else ""
    if game.paused:
        return "Paused"
    if game.is_tournament:
        return why_held(scene)
    return "Waiting for players" if len(ready_seats(game)) < 2 else ""


def _is_strong_bot(scene: Scene, asked: Question) -> bool:
    return any(scene.state.members[player].bot == "strong" for player in asked.players)


def sheet(scene: Scene) -> list[SheetRow]:
    members = scene.state.members
    return [
        SheetRow(
            p.id, members[p.id].name, p.bought_in, p.cashed_out, p.stack, p.net, p.seat is not None
        )
        for p in scene.game.players.values()
    ]


def _you(scene: Scene, mode: Mode, asked: Question | None, who: Who) -> You:
    member, player, settings = who.member, who.player, coming_settings(scene.game)
    return You(
        player=who.id or None,
        name=member.name if member else "",
        seat=player.seat if player else None,
        host=who.is_host,
        prompt=mode.prompt(scene, asked, who),
        can=[name for name, why_not in _offers(mode, who.is_host) if why_not(scene, who) is None],
        buy_in=buy_in_range(scene.game, player),
        chips_coming=player.chips_coming if player else 0,
        owes=blinds_owed(scene.game, player) if player else 0,
        requested=who.id in scene.state.requests,
        may_straddle=player is not None
        and settings.form.straddles != "none"
        and settings.stakes.straddle > 0,
        straddle=member is not None and member.straddle,
        ask_to_show=member is not None and member.ask_to_show,
        may_coach=scene.has_only_bots(who),
        notices=notices(scene, who),
    )


@lru_cache
def _offers(mode: Mode, is_host: bool) -> list[tuple[str, Any]]:
    return [
        (str(kind.__struct_config__.tag), handler.why_not)
        for kind, handler in mode.handlers.items()
        if handler.why_not and (is_host or not issubclass(kind, HostCommand))
    ]
