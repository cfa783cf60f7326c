"""How a range hits a board as it lies."""

from dataclasses import dataclass

import numpy as np

from omahakit.arguments import whole_number
from omahakit.cards.card import CardsLike, parse_cards, refuse_repeats, spell_cards
from omahakit.cards.variants import Variant, get_variant
from omahakit.odds.grid import hands_at
from omahakit.odds.groups import Group, draw_groups, kinds_of, made_groups
from omahakit.odds.kernels.layout import Array
from omahakit.odds.on_board import OnBoard, read_board
from omahakit.odds.picking import as_range, pick
from omahakit.odds.ranges import Range
from omahakit.odds.situation import Progress
from omahakit.text import say, worded

_CHUNK = 1 << 19


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    # The words that pick these hands.
    words: str
    # Of the whole range, by weight.
    share: float
    # They share out this part between them.
    parts: list["Part"]
    # For a category of made hand, what its hands also have.
    draws: list["Part"]


@dataclass(frozen=True, slots=True)
class Hit:
    game: str
    board: list[str]
    # Those of the range that can be dealt.
    hands: int
    exact: bool
    nuts: Part
    # Each hand is in one of `made`, and in any number of `draws`. Empty parts are left out.
    made: list[Part]
    draws: list[Part]


def board_hit(
    hands: str | Range,
    board: CardsLike,
    game: str | Variant | None = None,
    *,
    dead: CardsLike = "",
    most_hands: int | None = None,
    progress: Progress | None = None,
) -> Hit:
    """The made hands and draws of a range on a flop, turn or river, without cards to come.

    Every hand is counted, unless there are more than `most_hands`: then that many are sampled.
    """
    variant = get_variant(game or (hands.game if isinstance(hands, Range) else "omaha"))
    shared = read_board(board)
    gone = shared + parse_cards(dead)
    refuse_repeats(gone)
    most = None if most_hands is None else whole_number("most_hands", most_hands, 1)
    picked = pick(as_range(hands, variant, shared), gone, most, np.random.default_rng(0))
    # Few hands differ in what they have, so the groups are made of one example of each kind.
    examples, weights, nuts = [], [], 0.0
    for start in range(0, len(picked.indices), _CHUNK):
        if progress:
            progress(start, len(picked.indices))
        cards = hands_at(picked.indices[start : start + _CHUNK], variant.hole_cards)
        own, on = picked.weights[start : start + _CHUNK], OnBoard(shared, variant, cards)
        first, kind_of = kinds_of(on)
        examples.append(cards[first])
        weights.append(np.bincount(kind_of, own))
        nuts += own[on.has("nuts")].sum()
    on, total = OnBoard(shared, variant, np.concatenate(examples)), picked.weights.sum()
    shares = np.concatenate(weights) / total
    return Hit(
        variant.name,
        spell_cards(shared),
        picked.among,
        picked.is_all,
        Part(worded(say("hit.nuts")), "nuts", float(nuts / total), [], []),
        [_part(group, shares, draw_groups(on, group)) for group in made_groups(on)],
        [_part(group, shares, []) for group in draw_groups(on)],
    )


def _part(group: Group, shares: Array, draws: list[Group]) -> Part:
    return Part(
        worded(group.label),
        group.text,
        float(shares[group.flags].sum()),
        [_part(part, shares, []) for part in group.parts],
        [_part(draw, shares, []) for draw in draws],
    )
