"""Why a hand is not what it seems: what any five cards would make, and the rule in the way."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from omahakit.cards.card import Cards, join_cards
from omahakit.cards.naming import RANK_NAMES, RANK_PLURALS, SUIT_NAMES, name_high, name_low
from omahakit.cards.ranking import Category, category_of, high_ranks, rank_high, rank_low
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_high, least_low

_NUMBERS = ("no", "one", "two", "three", "four", "five")
_SEEN_APART = (Category.FLUSH, Category.STRAIGHT)


def why_not(variant: Variant, hole: Cards, board: Cards, high: int, low: int) -> list[str]:
    """The reasons for a hand whose best legal high and qualifying low are given."""
    fives: list[Cards] = list(combinations(hole + board, 5))
    reasons = [
        _why_not_high(variant, hole, board, seeming) for seeming in _seeming_highs(fives, high)
    ]
    if high < least_high(variant):
        needed = _with_article(str(Category(variant.high_qualifier)))
        reasons.append(
            f"{_in_a_sentence(high)} does not qualify for high: "
            f"{variant.title} needs {needed} or better"
        )
    if variant.low and (best := max(map(rank_low, fives))) > max(low, least_low(variant) - 1):
        ways = [five for five in fives if rank_low(five) == best]
        reasons.append(
            _too_few_low_cards(variant, hole, board)
            or _wrong_split(variant, _with_article(name_low(best)), hole, ways)
        )
    elif variant.low and not low and (reason := _counterfeited(variant, hole, board)):
        reasons.append(reason)
    return reasons


def _seeming_highs(fives: list[Cards], high: int) -> Iterator[list[Cards]]:
    """For each better hand that a player may think they hold, the ways of making it."""
    better = sorted((five for five in fives if rank_high(five) > high), key=rank_high, reverse=True)
    by_name: dict[str, list[Cards]] = {}
    for five in better:
        by_name.setdefault(name_high(rank_high(five)), []).append(five)
    # A better kicker is not worth an explanation.
    by_name.pop(name_high(high), None)
    explained: set[Category] = set()
    for ways in by_name.values():
        category = category_of(rank_high(ways[0]))
        if not explained or (category in _SEEN_APART and category not in explained):
            explained.add(category)
            if category is Category.STRAIGHT_FLUSH:
                explained.add(Category.STRAIGHT)
            yield ways


def _why_not_high(variant: Variant, hole: Cards, board: Cards, ways: list[Cards]) -> str:
    value = rank_high(ways[0])
    if category_of(value) is Category.FLUSH:
        suit = ways[0][0] & 3
        held, shared = (sum(card & 3 == suit for card in cards) for cards in (hole, board))
        if reason := _too_few(variant, "a flush", SUIT_NAMES[suit], held, shared):
            return reason
    return _wrong_split(variant, _in_a_sentence(value), hole, list(map(_without_kickers, ways)))


def _without_kickers(five: Cards) -> Cards:
    value = rank_high(five)
    if category_of(value) in (*_SEEN_APART, Category.STRAIGHT_FLUSH):
        return five
    ranks = high_ranks(value)
    return tuple(card for card in five if card >> 2 == ranks[0] or ranks.count(card >> 2) > 1)


def _low_ranks(variant: Variant, cards: Cards) -> list[int]:
    """Those that a qualifying low may hold, from the ace up."""
    from_ace = sorted(((card >> 2) + 1) % 13 for card in cards)
    return [(rank - 1) % 13 for rank in from_ace if rank < (variant.low_qualifier or 13)]


def _counterfeited(variant: Variant, hole: Cards, board: Cards) -> str | None:
    """For a hand with no low, although it and the board each have enough low cards."""
    held, shared = (dict.fromkeys(_low_ranks(variant, cards)) for cards in (hole, board))
    if not any(count <= len(held) and 5 - count <= len(shared) for count in variant.plays):
        return None
    *first, last = (f"the {RANK_NAMES[rank]}" for rank in held if rank in shared)
    paired = f"{', '.join(first)} and {last}" if first else last
    return (
        f"the low is counterfeited: the board pairs {paired} in hand, which leaves "
        f"{_count(len(held | shared), 'different low card')}, and a low needs five"
    )


def _too_few_low_cards(variant: Variant, hole: Cards, board: Cards) -> str | None:
    if variant.low_qualifier is None:
        return None
    lows = [_low_ranks(variant, cards) for cards in (hole, board)]
    held, shared = (len(set(ranks)) for ranks in lows)
    reason = _too_few(variant, "a low", "low card", held, shared)
    short = lows[0] if held < min(variant.plays) else lows[1]
    return (
        f"{reason}, and a pair counts once" if reason and len(set(short)) < len(short) else reason
    )


def _too_few(variant: Variant, made: str, kind: str, held: int, shared: int) -> str | None:
    fewest, most = min(variant.plays), max(variant.plays)
    if held < fewest:
        return f"{_count(held, kind)} in hand: {made} needs {_NUMBERS[fewest]}"
    if shared < 5 - most:
        return (
            f"{_count(held, kind)} in hand but {_number(shared) if shared else 'none'} "
            f"on the board: {made} needs {_NUMBERS[5 - most]} there"
        )
    return None


def _wrong_split(variant: Variant, made: str, hole: Cards, ways: Sequence[Cards]) -> str:
    """Explain by the way of making the hand that comes nearest to being legal."""
    fewest, most = min(variant.plays), max(variant.plays)
    splits = [
        ([card for card in way if card in hole], [card for card in way if card not in hole])
        for way in ways
    ]
    own, shared = min(splits, key=lambda s: max(len(s[0]) - most, len(s[1]) - (5 - fewest)))
    too_many_held = len(own) > most
    cards, allowed = (own, most) if too_many_held else (shared, 5 - fewest)
    if len(own + shared) == 5 and not too_many_held:
        counts = " or ".join(_NUMBERS[count] for count in sorted(variant.plays))
        if not own:
            return f"{made} is on the board: {counts} from the hand must play"
        used = f"{_count(len(own), 'card')} from the hand ({join_cards(own, ' ')})"
        return f"{made} would use {used}: {counts} must play"
    limit = f"only {_NUMBERS[allowed]} may play" if allowed else "none may play"
    if len(cards) == len(own + shared) > 1 and len({card >> 2 for card in cards}) == 1:
        where = "in hand" if too_many_held else "on the board"
        return f"{_NUMBERS[len(cards)]} {RANK_PLURALS[cards[0] >> 2]} {where}: {limit}"
    used = f"{_count(len(cards), 'card')} from the {'hand' if too_many_held else 'board'}"
    return f"{made} would use {used} ({join_cards(cards, ' ')}): {limit}"


def _in_a_sentence(high: int) -> str:
    """As in "a nine-high straight" or "a full house (kings full of nines)"."""
    kind, _, detail = name_high(high).lower().partition(", ")
    if detail.endswith(" high"):
        return _with_article(f"{detail.replace(' ', '-')} {kind}")
    if detail:
        return f"{_with_article(kind)} ({detail})"
    return _with_article(kind) if kind.startswith(("pair", "royal")) else kind


def _with_article(words: str) -> str:
    if words.startswith(("one pair", "two pair", "three of", "four of")):
        return words
    return f"an {words}" if words.startswith(("a", "e", "8")) else f"a {words}"


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def _count(count: int, kind: str) -> str:
    return f"{_number(count)} {kind}{'' if count == 1 else 's'}"
