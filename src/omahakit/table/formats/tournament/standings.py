"""Who is in, who has placed where, and what that pays."""

from fractions import Fraction
from functools import lru_cache
from itertools import groupby

from omahakit.amounts import rounded
from omahakit.table.model.state import DealMethod, Game, Placing, Player
from omahakit.tournament.prizes import by_chips, by_place, icm


def is_open(game: Game) -> bool:
    """Whether late entry, rebuys and the add-on still run."""
    if game.ended or game.ending:
        return False
    return not game.tournament.started or game.plan.number_of(game.row) <= game.plan.open_until


def may_rebuy(game: Game, player: Player) -> bool:
    return game.plan.rebuys and is_open(game) and not (player.stack or player.barred)


def still_in(game: Game) -> list[Player]:
    """The largest stack first."""
    players = [game.players[number] for number in game.tournament.entries]
    return sorted((player for player in players if player.stack), key=lambda p: -p.stack)


def paid_by(game: Game, player: int) -> int:
    entry = game.tournament.entries[player]
    return game.plan.entry * (entry.stacks + entry.add_on)


def prizes(game: Game) -> list[int]:
    entries = game.tournament.entries
    pool = sum(paid_by(game, player) for player in entries)
    return by_place(pool, game.plan.shares, len(entries))


def deal_shares(game: Game, method: DealMethod) -> dict[int, int]:
    players = still_in(game)
    amounts = _shares(tuple(player.stack for player in players), tuple(prizes(game)), method)
    return {player.id: amount for player, amount in zip(players, amounts, strict=True)}


@lru_cache(maxsize=64)
def _shares(stacks: tuple[int, ...], paid: tuple[int, ...], method: DealMethod) -> list[int]:
    return rounded((icm if method == "icm" else by_chips)(stacks, paid))


def placings_of_the_out(game: Game) -> list[Placing]:
    """The later out places higher, and on one hand the larger stack at the deal. Equals tie."""
    out = [(e.out, number) for number, e in game.tournament.entries.items() if e.out]
    paid, place = prizes(game), len(game.tournament.entries) - len(out) + 1
    placings = []
    for _, group in groupby(sorted(out, key=lambda o: o[0], reverse=True), key=lambda o: o[0]):
        tied = [number for _, number in group]
        each = Fraction(sum(paid[place - 1 : place - 1 + len(tied)]), len(tied))
        for number, prize in zip(tied, rounded([each] * len(tied)), strict=True):
            placings.append(Placing(number, place, paid_by(game, number), prize))
        place += len(tied)
    return placings


def final_placings(game: Game, method: DealMethod) -> tuple[Placing, ...]:
    """With one player left, either method gives them the first prize."""
    if not game.tournament.started:
        return ()
    players, shares = still_in(game), deal_shares(game, method)
    stacks = [player.stack for player in players]
    return (
        *(
            Placing(p.id, stacks.index(p.stack) + 1, paid_by(game, p.id), shares[p.id])
            for p in players
        ),
        *placings_of_the_out(game),
    )
