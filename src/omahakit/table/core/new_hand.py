"""Starting a hand: which game, who is dealt in, and what each must post."""

import dataclasses
from collections.abc import Collection

from msgspec.structs import replace

from omahakit.cards.card import DECK, join_cards
from omahakit.cards.variants import Variant
from omahakit.engine.rules import HouseRules
from omahakit.refusal import Refusal
from omahakit.table.core.draft import Draft
from omahakit.table.core.seats import leave
from omahakit.table.formats.tournament.progress import clear_seats
from omahakit.table.model import events as e
from omahakit.table.model.deal import Deal
from omahakit.table.model.positions import Lineup, advance_blinds, between, clockwise, from_button
from omahakit.table.model.state import Game, Player


def ready_seats(game: Game) -> dict[int, Player]:
    """Those who are dealt in. In a tournament, being away is no way round the blinds."""
    everyone = game.is_tournament
    return {s: p for s, p in game.seated.items() if p.is_ready or (everyone and p.stack)}


def games_that_fit(game: Game) -> list[Variant]:
    count, boards = len(ready_seats(game)), game.settings.form.boards
    return [each for each in game.settings.games if each.seats_with(boards) >= count]


def current_variant(game: Game) -> Variant:
    games = game.settings.games
    return next((each for each in games if each.name == game.variant), games[0])


def needs_new_game(game: Game) -> bool:
    if len(game.settings.games) == 1:
        return False
    return game.hands_left <= 0 or current_variant(game) not in games_that_fit(game)


def set_game(draft: Draft, variant: Variant, by: int | None = None) -> None:
    hands = draft.game.settings.form.hands_per_game or len(ready_seats(draft.game))
    draft.emit(e.GameSet(variant.name, hands, by))


def coming_variant(game: Game) -> Variant:
    """The next hand's game, unless a dealer chooses another."""
    if not needs_new_game(game):
        return current_variant(game)
    games, fitting = game.settings.games, games_that_fit(game)
    following = games.index(current_variant(game)) + 1 if game.variant else 0
    return next(each for each in games[following:] + games[:following] if each in fitting)


def rotate_game(draft: Draft) -> None:
    set_game(draft, coming_variant(draft.game))


def is_dealers_choice_due(game: Game) -> bool:
    by_choice = game.settings.form.game_order == "dealers_choice"
    return by_choice and needs_new_game(game) and len(games_that_fit(game)) > 1


def choose_game(draft: Draft, name: str, by: int) -> None:
    games = {game.name: game for game in games_that_fit(draft.game)}
    if name not in games:
        raise Refusal(f"choose from {', '.join(games)}", field="game")
    set_game(draft, games[name], by)


def next_chooser(game: Game) -> int:
    """Dealer's choice starts with the button and passes to the left."""
    ready = ready_seats(game)
    if game.chooser_seat is None:
        return ready[line_up(game).seats[-1]].id
    return ready[clockwise(ready, game.chooser_seat)[0]].id


def is_bomb_pot_next(game: Game) -> bool:
    every = game.settings.form.bomb_every
    due = game.bomb_called or (every > 0 and (game.hands + 1) % every == 0)
    return due and game.settings.bomb_ante > 0


def line_up(game: Game) -> Lineup:
    """Who plays the next hand, and where the button and blinds are."""
    ready, last = ready_seats(game), game.positions
    if last is None:
        return from_button(clockwise(ready, game.first_button - 1)[0], ready)
    if not game.stakes.blinds[1] or game.settings.form.bomb_every == 1:
        return from_button(clockwise(ready, last.button)[0], ready)
    if is_bomb_pot_next(game):
        return from_button(last.button, ready)
    waiting = [seat for seat, player in ready.items() if player.owes and not player.posting]
    small = ready.get(last.big)
    return advance_blinds(
        last,
        ready,
        () if _debts_are_forgiven(game) else waiting,
        small_is_live=small is not None and small.id == game.big_blind and not small.owes,
    )


def _debts_are_forgiven(game: Game) -> bool:
    """With no game going on, there is none to buy a way back into."""
    return sum(not player.owes for player in ready_seats(game).values()) < 2


def start_hand(draft: Draft, shuffled: bool, straddling: Collection[int]) -> None:
    """`straddling` are the players who wish to."""
    game = draft.game
    lineup = line_up(game)
    deal = plan_deal(game, lineup)
    if willing := [at for at in may_straddle(game, deal) if deal.players[at] in straddling]:
        deal = _with_straddle(deal, willing[0])
    # A bomb pot stands outside the round of blinds, unless every hand is one.
    moves = not deal.bomb_pot or game.settings.form.bomb_every == 1
    if game.is_tournament:
        clear_seats(draft)
    elif any(deal.posts):
        _note_missed_blinds(draft, lineup)
    if shuffled:
        deck, size = list(DECK), deal.game.hole_cards
        draft.context.rng.shuffle(deck)
        out = size * len(deal.players)
        holes = tuple(join_cards(deck[at : at + size]) for at in range(0, out, size))
        deal = replace(deal, holes=holes, stub=join_cards(deck[out:]))
    draft.begin(deal.start())
    draft.emit(e.HandStarted(deal, lineup.positions if moves else None))


def plan_deal(game: Game, lineup: Lineup) -> Deal:
    """The next hand, before any straddle or card."""
    settings, seated, variant = game.settings, game.seated, coming_variant(game)
    players = [seated[seat] for seat in lineup.seats]
    count, stakes, boards = len(players), game.stakes, settings.form.boards
    posts, names, dead, opener = [0] * count, [""] * count, [0] * count, 0
    bomb_pot = is_bomb_pot_next(game)
    if bomb_pot:
        stakes = replace(stakes, ante=settings.bomb_ante, ante_from="all")
        if variant.seats_with(settings.form.bomb_boards) >= count:
            boards = max(boards, settings.form.bomb_boards)
    elif stakes.blinds[1]:
        small, big = stakes.blinds
        forgiven = _debts_are_forgiven(game)
        for place, player in enumerate(players):
            if player.seat == lineup.positions.big:
                posts[place], names[place], opener = big, "Big blind", place + 1
            elif player.seat == lineup.positions.small and (forgiven or not player.owes_big):
                posts[place], names[place] = small, "Small blind" if small else ""
            elif player.owes and not forgiven:
                if player.owes_big:
                    posts[place], names[place] = big, "Post"
                dead[place] = small * player.owes_small
    return Deal(
        number=game.hands + 1,
        game=variant,
        limit=settings.form.limit,
        rules=_rules(game),
        stakes=stakes,
        button=lineup.positions.button,
        players=tuple(player.id for player in players),
        seats=tuple(lineup.seats),
        stacks=tuple(player.stack for player in players),
        antes=tuple(stakes.ante * (stakes.ante_from == "all" or n == "Big blind") for n in names),
        posts=tuple(posts),
        post_names=tuple(names),
        dead=tuple(dead),
        opener=opener % count,
        boards=boards,
        bomb_pot=bomb_pot,
        absent=tuple(place for place, player in enumerate(players) if player.sitting_out),
    )


def _rules(game: Game) -> HouseRules:
    rules, players = game.settings.rules, ready_seats(game).values()
    if not game.is_tournament:
        return rules
    # The cap is lifted when two are left in the whole tournament, and no sooner.
    if len(players) > 2:
        rules = dataclasses.replace(rules, heads_up_cap="holds")
    elif game.settings.form.limit == "fixed":
        rules = dataclasses.replace(rules, heads_up_cap="lifted")
    # An absent player's hand is dead even where every live one must be shown.
    absent = any(player.sitting_out for player in players)
    return dataclasses.replace(rules, showdown="muck") if absent else rules


def may_straddle(game: Game, deal: Deal) -> list[int]:
    """The places that may straddle, the one with the first claim first."""
    form, count = game.settings.form, len(deal.players)
    if form.straddles == "none" or count < 3 or "Big blind" not in deal.post_names:
        return []
    places = [deal.opener] if deal.opener else []
    if form.straddles == "button" and form.limit != "fixed" and deal.seats[-1] == deal.button:
        places.insert(0, count - 1)
    return [
        place
        for place in dict.fromkeys(places)
        if not deal.posts[place]
        and not game.players[deal.players[place]].owes
        and deal.stacks[place] > deal.stakes.straddle + deal.stakes.ante
    ]


def _with_straddle(deal: Deal, place: int) -> Deal:
    posts, names = list(deal.posts), list(deal.post_names)
    posts[place], names[place] = deal.stakes.straddle, "Straddle"
    opener = (place + 1) % len(posts)
    return replace(deal, posts=tuple(posts), post_names=tuple(names), opener=opener)


def _note_missed_blinds(draft: Draft, lineup: Lineup) -> None:
    game, rules, last = draft.game, draft.game.settings.rules, draft.game.positions
    if last is None or rules.missed_blinds == "free":
        return
    for seat, player in game.seated.items():
        if seat in lineup.seats:
            continue
        if between(seat, last.big, lineup.positions.big):
            draft.emit(e.BlindMissed(player.id, big=True))
            if 0 < rules.missed_rounds <= player.missed_rounds:
                leave(draft, e.Leaving(player.id, "missed_blinds"))
        elif seat == lineup.positions.small and player.id == game.big_blind:
            draft.emit(e.BlindMissed(player.id, big=False))
