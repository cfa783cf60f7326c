"""What a starting hand is made of, and how it fares."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

from omahakit.cards.card import RANKS, SUITS, Cards, CardsLike, card_text, join_cards, spell_cards
from omahakit.cards.naming import rank_name, ranks_name
from omahakit.cards.variants import Variant, get_variant
from omahakit.odds.order_names import order_name
from omahakit.odds.rivals import read_hand
from omahakit.text import Text, listed, say, worded

TRIALS = 100_000
_ACE = 12
_STRAIGHTS = [{rank % 13 for rank in range(top - 4, top + 1)} for top in range(3, 13)]


@dataclass(frozen=True, slots=True)
class Against:
    """The share of the pot against this many random hands, with its standard error."""

    opponents: int
    equity: float
    error: float


@dataclass(frozen=True, slots=True)
class Rating:
    game: str
    hand: list[str]
    suits: str
    pairs: str
    connectedness: str
    # How many of the ten straights the hand can make.
    straights: int
    # The one card that works with none of the others, if they all work together.
    dangler: str | None
    # None in games without a low.
    low: str | None
    # The percent of all hands that are no better, and that are no worse: the best hand has a
    # percentile of 100. Both are None in a game that has no order.
    percentile: float | None
    top: float | None
    equities: list[Against]


def rate(
    hand: CardsLike,
    game: str | Variant = "omaha",
    *,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Rating:
    """Describe a whole starting hand. `threads` and `progress` are passed to `equity`."""
    from omahakit.odds.equity import equity
    from omahakit.odds.orders import order_of

    variant = get_variant(game)
    hole = tuple(sorted(read_hand(hand, variant), reverse=True))
    order = order_of(variant) if order_name(variant) else None
    equities = []
    for count in sorted({min(count, variant.max_seats - 1) for count in (1, 2, 5, 9)}):
        hands = [join_cards(hole), *["*"] * count]
        result = equity(
            hands, game=variant, trials=TRIALS, seed=0, threads=threads, progress=progress
        )
        equities.append(Against(count, result.equities[0], result.errors[0]))
    stray = dangler(variant, hole)
    return Rating(
        game=variant.name,
        hand=spell_cards(hole),
        suits=suits(variant, hole),
        pairs=pairs(hole),
        connectedness=connectedness(variant, hole),
        straights=straights(variant, hole),
        dangler=None if stray is None else card_text(stray),
        low=low_potential(variant, hole),
        percentile=order.percentile(hole) if order else None,
        top=order.top(hole) if order else None,
        equities=equities,
    )


def suits(variant: Variant, hole: Cards) -> str:
    """As in "double-suited: ace-high spades, nine-high hearts"."""
    held = Counter(card & 3 for card in sorted(hole, reverse=True))
    live: list[Text] = []
    for suit, count in held.items():
        if count >= max(2, min(variant.plays)):
            top = max(card >> 2 for card in hole if card & 3 == suit)
            held_suit = say("rating.suit", top=rank_name(top), suit=say(f"suits.{SUITS[suit]}"))
            spare = say("rating.spare", suit=held_suit, count=count)
            live.append(spare if count > max(variant.plays) else held_suit)
    if not live:
        return worded(say("rating.rainbow" if len(held) == len(hole) else "rating.no_flush"))
    return worded(say(f"rating.suited.{len(live)}", suits=live))


def pairs(hole: Cards) -> str:
    held = Counter(card >> 2 for card in sorted(hole, reverse=True)).most_common()
    sets = [
        say("rating.alike", count=count, ranks=ranks_name(rank))
        for rank, count in held
        if count > 2
    ]
    paired: list[Text] = [ranks_name(rank) for rank, count in held if count == 2]
    if len(paired) == 1:
        sets.append(say("rating.pair", ranks=paired[0]))
    elif paired:
        sets.append(say("rating.pairs", ranks=paired))
    return worded(listed(sets) if sets else say("rating.no_pair"))


def straights(variant: Variant, hole: Cards) -> int:
    ranks = {card >> 2 for card in hole}
    return sum(len(ranks & straight) >= min(variant.plays) for straight in _STRAIGHTS)


def connectedness(variant: Variant, hole: Cards) -> str:
    """By the most ranks that fit one straight. Four or more may also be a rundown with gaps."""
    ranks = {card >> 2 for card in hole}
    ladder = sorted(ranks | ({-1} if _ACE in ranks else set()), reverse=True)
    for length in range(len(ranks), max(2, min(variant.plays)) - 1, -1):
        runs = [ladder[at : at + length] for at in range(len(ladder) - length + 1)]
        run = min(runs, key=lambda run: run[0] - run[-1])
        gaps = run[0] - run[-1] + 1 - length
        if gaps <= (2 if length >= 4 else 5 - length):
            kind = "rundown" if length >= 4 else "three" if length == 3 else "connector"
            spelled = "-".join(RANKS[rank] for rank in run)
            if gaps:
                return worded(say(f"rating.gapped.{kind}", count=gaps, ranks=spelled))
            return worded(say(f"rating.connected.{kind}", ranks=spelled))
    return worded(say("rating.unconnected"))


def dangler(variant: Variant, hole: Cards) -> int | None:
    """A card that shares no pair, straight, low or nut flush with the rest, which all do."""
    working = {
        card for two in combinations(hole, 2) if _work_together(variant, *two) for card in two
    }
    strays = [card for card in hole if card not in working]
    return strays[0] if len(strays) == 1 else None


def _work_together(variant: Variant, one: int, other: int) -> bool:
    ranks = {one >> 2, other >> 2}
    if len(ranks) == 1 or (_ACE in ranks and one & 3 == other & 3):
        return True
    if variant.low and len(_low_ranks(variant, (one, other))) == 2:
        return True
    # An ace and a small card make only the wheel, which is too little in a high game.
    return any(ranks <= straight for straight in _STRAIGHTS[1:])


def _low_ranks(variant: Variant, hole: Cards) -> list[int]:
    """The different low cards, with the ace as 1."""
    values = {((card >> 2) + 1) % 13 + 1 for card in hole}
    return sorted(value for value in values if value <= (variant.low_qualifier or 13))


def low_potential(variant: Variant, hole: Cards) -> str | None:
    if not variant.low:
        return None
    lows, needed = _low_ranks(variant, hole), min(variant.plays)
    if len(lows) < max(needed, 1):
        return worded(say("rating.no_low"))
    names = [RANKS[value - 2] for value in lows]
    best = lows[max(needed, 1) - 1]
    kind = "nut" if best <= needed else "second_nut" if best == needed + 1 else None
    kind = kind or ("wheel" if best <= 5 else "weak")
    cards = say(f"rating.low.{kind}", ranks="-".join(names[:needed]))
    if backup := "-".join(names[needed:]):
        return worded(say("rating.backed", cards=cards, ranks=backup))
    return worded(say("rating.unbacked", cards=cards))
