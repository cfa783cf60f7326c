"""What everyone at a table is told, a spectator too."""

from urllib.parse import urlencode

from omahakit.cards.variants import boise_choices
from omahakit.table.core.rotation import current_variant
from omahakit.table.core.scene import Scene
from omahakit.table.core.seats import seats_drawn
from omahakit.table.core.terms import Question
from omahakit.table.model.state import Player
from omahakit.table.view.describe import game_title, notes, stakes_text
from omahakit.table.view.felt import doing_name, hand_view, status_in_hand, turn_up, win_views
from omahakit.table.view.shapes import Face, HandView, SeatStatus, SeatView, SheetRow, TableInfo
from omahakit.text import Language, Text, say


def table_info(scene: Scene, words: Language) -> TableInfo:
    game, settings = scene.game, scene.game.settings
    deal = scene.play.deal if game.in_hand else None
    variant = deal.game if deal else current_variant(game)
    # A level that begins in the middle of a hand counts from the next.
    stakes = deal.stakes if deal and not deal.bomb_pot else scene.format.stakes(game)
    return TableInfo(
        title=words(scene.state.title),
        game=variant.name,
        game_title=words(game_title(variant, [settings.form.limit])),
        limit=settings.form.limit,
        stakes=words(stakes_text(settings, stakes)),
        notes=[*map(words, notes(settings))],
        currency=settings.currency,
        decimals=settings.decimals,
        paused=game.paused,
        ended=game.ended,
        who_wins=urlencode({"game": variant.name} | boise_choices(variant)),
        big_blind=stakes.blinds[1],
        faces=[
            Face(member.id, member.avatar, member.reaction, member.reacted_at)
            for member in scene.state.members.values()
            if (member.avatar or member.reaction) and game.is_seated(member.id)
        ],
    )


def sheet(scene: Scene) -> list[SheetRow]:
    return [
        SheetRow(
            p.id, scene.name(p.id), p.bought_in, p.cashed_out, p.stack, p.net, p.seat is not None
        )
        for p in scene.game.players.values()
    ]


def seats(scene: Scene, words: Language) -> list[SeatView | None]:
    views: list[SeatView | None] = [None] * seats_drawn(scene.game)
    for number, player in scene.game.seated.items():
        views[number] = seat(scene, number, player, words)
    return views


def seat(scene: Scene, number: int, player: Player, words: Language) -> SeatView:
    view, place = _seat(scene, number, player), scene.place_of(player.id)
    if place is not None and scene.play.deal.seats[place] == number:
        _deal_in(view, scene, place, words)
    return view


def _seat(scene: Scene, seat: int, player: Player) -> SeatView:
    member = scene.state.members[player.id]
    return SeatView(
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


def _resting_status(player: Player) -> SeatStatus:
    if not player.stack:
        return "no_chips"
    if player.sitting_out:
        return "sitting_out"
    return "waiting" if player.owes and not player.posting else "ready"


def _deal_in(view: SeatView, scene: Scene, place: int, words: Language) -> None:
    play, spread = scene.play, scene.spread
    if play.wins is None:
        betting = scene.hand.betting
        view.stack, view.bet = betting.stacks[place], betting.bets[place]
        if doing := play.doings.get(place):
            view.action, view.doing = doing_name(doing, words), doing
        view.equity = scene.context.equities.get((play.deal.number, view.seat))
    else:
        view.won = sum(win.amount for win in play.wins if win.place == place)
    status = status_in_hand(spread, place, view.stack)
    if play.wins is None or view.status == "ready":
        view.status = status
    if place in spread.shown:
        view.shown = True
        turn_up(view, spread.holes[place], spread, words)
    elif play.deal.holes and status not in ("folded", "mucked"):
        view.cards = ["??"] * spread.game.hole_cards


def hand(scene: Scene, words: Language) -> HandView:
    deal, wins, paid = scene.play.deal, scene.play.wins, None
    if wins is not None:
        paid = win_views(scene.spread, wins, deal.seats, scene.state.names_in(deal), words)
    view = hand_view(scene.spread, deal.number, deal.bomb_pot, paid, words)
    view.rabbit = scene.play.rabbit
    return view


def status(scene: Scene, asked: Question | None) -> Text:
    game = scene.game
    if game.ended:
        return say("status.over")
    if asked and asked.kind == "choose_game":
        return say("status.choosing", name=scene.name(asked.players[0]))
    if asked and asked.kind == "run_it_twice":
        return say("status.run_it_twice")
    if asked and not scene.context.odds_ready and _is_strong_bot(scene, asked):
        return say("status.warming_up")
    if not game.in_hand:
        return say("status.paused") if game.paused else scene.format.why_held(scene) or ""
    if game.ending:
        return say("status.last_hand")
    return say("status.pausing") if game.paused else ""


def _is_strong_bot(scene: Scene, asked: Question) -> bool:
    return any(scene.state.members[player].bot == "strong" for player in asked.players)
