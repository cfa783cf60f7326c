"""A hand against the solution. A seed and the person's moves give all of it, so nothing is kept."""

import numpy as np

from omahakit.cards.card import Cards, card_text, spell_cards
from omahakit.cards.showdown import showdown
from omahakit.errors import OmahaError
from omahakit.odds.kernels.layout import Array
from omahakit.solver.node import Node
from omahakit.text import say
from omahakit.web.solving.opened import Opened, place_of
from omahakit.web.solving.spots import Play


def play_on(opened: Opened, asked: Play) -> dict[str, object]:
    """Up to the person's next turn or the end, with what their last choice was worth."""
    rng = np.random.default_rng(asked.seed)
    node = opened.node(asked.steps)
    own, other = _deal(node, asked.player, rng)
    held = {card_text(card) for card in own + other}
    moves, last = list(asked.moves), None
    while not node.is_over and (moves or node.player != asked.player):
        step: str | int
        if node.player is None:
            left = [card for card in node.cards if card not in held]
            step = left[rng.integers(len(left))]
        elif node.player == asked.player:
            step = node.after(moves.pop(0)).steps[-1]
            last = (node.steps, place_of(step, node))
        else:
            step = node.actions[_draw(np.array(node.strategy(other)), rng)]
        node = node.after(step)
    if moves:
        raise OmahaError(say("solver.hand_is_over", move=repr(moves[0])))
    return opened.table(node) | {
        "cards": spell_cards(own),
        "choice": _choice(opened, own, *last) if last else None,
        "ending": _ending(opened, node, own, other) if node.is_over else None,
    }


def _deal(node: Node, player: int, rng: np.random.Generator) -> tuple[Cards, Cards]:
    """Each pair as often as the solution has it here."""
    own, other = node.hands(player), node.hands(1 - player)
    if not own.chances.any():
        raise OmahaError(say("solver.unreached"))
    hand = own.cards[_draw(own.chances, rng)]
    beside = other.reach * ~np.isin(other.cards, hand).any(axis=1)
    return tuple(hand.tolist()), tuple(other.cards[_draw(beside, rng)].tolist())


def _draw(weights: Array, rng: np.random.Generator) -> int:
    return int(rng.choice(len(weights), p=weights / weights.sum()))


def _choice(
    opened: Opened, hand: Cards, steps: tuple[str | int, ...], taken: int
) -> dict[str, object]:
    node = opened.node([str(step) for step in steps])
    values = np.array(node.values(hand))
    lost = values.max() - values[taken]
    return {
        "actions": opened.actions(node),
        "taken": taken,
        "frequencies": node.strategy(hand),
        "values": opened.worth(values),
        "lost": opened.worth(np.array([lost]))[0],
        # As a share of the pot at the start, as exploitability is.
        "lost_share": float(lost) / opened.solution.pot,
    }


def _ending(opened: Opened, node: Node, own: Cards, other: Cards) -> dict[str, object]:
    if node.folded is not None:
        return {"cards": spell_cards(other), "share": None, "holdings": []}
    result = showdown([own, other], node.board, opened.solution.game)
    holdings = [[half.name for half in (each.high, each.low) if half] for each in result.players]
    return {"cards": spell_cards(other), "share": float(result.shares[0]), "holdings": holdings}
