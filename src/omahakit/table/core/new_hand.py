"""Starting a hand: what each must post, and the shuffle."""

from collections.abc import Collection

from msgspec.structs import replace

from omahakit.cards.card import join_cards
from omahakit.table.core.blinds import debts_are_forgiven, is_bomb_pot_next, line_up
from omahakit.table.core.rotation import coming_variant
from omahakit.table.core.scene import Draft, Scene
from omahakit.table.core.sealing import sealed_deck
from omahakit.table.model import events as e
from omahakit.table.model.deal import Deal, Post
from omahakit.table.model.positions import Lineup
from omahakit.table.model.state import Game


def start_hand(draft: Draft, shuffled: bool, straddling: Collection[int]) -> None:
    """`straddling` are the players who wish to."""
    game = draft.game
    lineup = line_up(draft)
    deal = plan_deal(draft, lineup)
    if willing := [at for at in may_straddle(game, deal) if deal.players[at] in straddling]:
        deal = _with_straddle(deal, willing[0])
    # A bomb pot stands outside the round of blinds, unless every hand is one.
    moves = not deal.bomb_pot or game.settings.form.bomb_every == 1
    draft.format.before_deal(draft, lineup, deal)
    if shuffled:
        deck, size = sealed_deck(draft), deal.game.hole_cards
        out = size * len(deal.players)
        holes = tuple(join_cards(deck[at : at + size]) for at in range(0, out, size))
        deal = replace(deal, holes=holes, stub=join_cards(deck[out:]))
    draft.any_hand = deal.start()
    draft.emit(e.HandStarted(deal, lineup.positions if moves else None))


def plan_deal(scene: Scene, lineup: Lineup) -> Deal:
    """The next hand, before any straddle or card."""
    game = scene.game
    settings, seated, variant = game.settings, game.seated, coming_variant(scene)
    players = [seated[seat] for seat in lineup.seats]
    count, stakes, boards = len(players), scene.format.stakes(game), settings.form.boards
    posts, names, dead, opener = [0] * count, [Post.NONE] * count, [0] * count, 0
    bomb_pot = is_bomb_pot_next(game)
    if bomb_pot:
        stakes = replace(stakes, ante=settings.bomb_ante, ante_from="all")
        if variant.seats_with(settings.form.bomb_boards) >= count:
            boards = max(boards, settings.form.bomb_boards)
    elif stakes.blinds[1]:
        small, big = stakes.blinds
        forgiven = debts_are_forgiven(scene)
        for place, player in enumerate(players):
            if player.seat == lineup.positions.big:
                posts[place], names[place], opener = big, Post.BIG_BLIND, place + 1
            elif player.seat == lineup.positions.small and (forgiven or not player.owes_big):
                posts[place], names[place] = small, Post.SMALL_BLIND if small else Post.NONE
            elif player.owes and not forgiven:
                if player.owes_big:
                    posts[place], names[place] = big, Post.POST
                dead[place] = small * player.owes_small
    return Deal(
        number=game.hands + 1,
        game=variant,
        limit=settings.form.limit,
        rules=scene.format.rules(game, players),
        stakes=stakes,
        button=lineup.positions.button,
        players=tuple(player.id for player in players),
        seats=tuple(lineup.seats),
        stacks=tuple(player.stack for player in players),
        antes=tuple(
            stakes.ante * (stakes.ante_from == "all" or n is Post.BIG_BLIND) for n in names
        ),
        posts=tuple(posts),
        post_names=tuple(names),
        dead=tuple(dead),
        opener=opener % count,
        boards=boards,
        bomb_pot=bomb_pot,
        absent=tuple(place for place, player in enumerate(players) if player.sitting_out),
    )


def may_straddle(game: Game, deal: Deal) -> list[int]:
    """The places that may straddle, the one with the first claim first."""
    form, count = game.settings.form, len(deal.players)
    if form.straddles == "none" or count < 3 or Post.BIG_BLIND not in deal.post_names:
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
    posts[place], names[place] = deal.stakes.straddle, Post.STRADDLE
    opener = (place + 1) % len(posts)
    return replace(deal, posts=tuple(posts), post_names=tuple(names), opener=opener)
