"""Why a hand is not what it seems: what any five cards would make, and the rule in the way."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from omahakit.cards.card import SUITS, Cards, join_cards
from omahakit.cards.naming import high_name, low_name, name_high, rank_name, ranks_name
from omahakit.cards.ranking import Category, category_of, high_ranks, rank_high, rank_low
from omahakit.cards.variants import Variant, game_name
from omahakit.cards.winners import least_high, least_low
from omahakit.text import Message, Text, say

_SEEN_APART = (Category.FLUSH, Category.STRAIGHT)


def why_not(variant: Variant, hole: Cards, board: Cards, high: int, low: int) -> list[Message]:
    """The reasons for a hand whose best legal high and qualifying low are given."""
    fives: list[Cards] = list(combinations(hole + board, 5))
    reasons = [
        _why_not_high(variant, hole, board, seeming) for seeming in _seeming_highs(fives, high)
    ]
    if high < least_high(variant):
        needed = say(f"why.needs.{Category(variant.high_qualifier).name.lower()}")
        made = _in_a_sentence(high)
        reasons.append(say("why.unqualified", made=made, game=game_name(variant), needed=needed))
    if variant.low and (best := max(map(rank_low, fives))) > max(low, least_low(variant) - 1):
        ways = [five for five in fives if rank_low(five) == best]
        reasons.append(
            _too_few_low_cards(variant, hole, board)
            or _wrong_split(variant, _low_in_a_sentence(best), hole, ways)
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


def _why_not_high(variant: Variant, hole: Cards, board: Cards, ways: list[Cards]) -> Message:
    value = rank_high(ways[0])
    if category_of(value) is Category.FLUSH:
        suit = ways[0][0] & 3
        held, shared = (sum(card & 3 == suit for card in cards) for cards in (hole, board))
        if reason := _too_few(variant, say("why.needs.flush"), SUITS[suit], held, shared):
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


def _counterfeited(variant: Variant, hole: Cards, board: Cards) -> Message | None:
    """For a hand with no low, although it and the board each have enough low cards."""
    held, shared = (dict.fromkeys(_low_ranks(variant, cards)) for cards in (hole, board))
    if not any(count <= len(held) and 5 - count <= len(shared) for count in variant.plays):
        return None
    paired: list[Text] = [
        say("why.the_rank", rank=rank_name(rank)) for rank in held if rank in shared
    ]
    return say("why.counterfeited", ranks=paired, count=len(held | shared))


def _too_few_low_cards(variant: Variant, hole: Cards, board: Cards) -> Message | None:
    if variant.low_qualifier is None:
        return None
    lows = [_low_ranks(variant, cards) for cards in (hole, board)]
    held, shared = (len(set(ranks)) for ranks in lows)
    reason = _too_few(variant, say("why.needs.low"), "low", held, shared)
    short = lows[0] if held < min(variant.plays) else lows[1]
    if reason and len(set(short)) < len(short):
        return say("why.pair_counts_once", reason=reason)
    return reason


def _too_few(variant: Variant, made: Message, kind: str, held: int, shared: int) -> Message | None:
    """`kind` is a suit's letter, or "low"."""
    fewest, most = min(variant.plays), max(variant.plays)
    cards = say(f"why.some.{kind}", count=held) if held else say(f"why.none.{kind}")
    if held < fewest:
        return say("why.too_few_held", cards=cards, made=made, needs=fewest)
    if shared < 5 - most:
        return say("why.too_few_shared", cards=cards, shared=shared, made=made, needs=5 - most)
    return None


def _wrong_split(variant: Variant, made: Message, hole: Cards, ways: Sequence[Cards]) -> Message:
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
        plays: list[Text] = [say(f"count.{count}") for count in sorted(variant.plays)]
        if not own:
            return say("why.on_the_board", made=made, plays=plays)
        used = join_cards(own, " ")
        return say("why.too_few_play", made=made, count=len(own), cards=used, plays=plays)
    limit = say("why.may_play", count=allowed) if allowed else say("why.none_may_play")
    where, count = "hand" if too_many_held else "board", len(cards)
    if count == len(own + shared) > 1 and len({card >> 2 for card in cards}) == 1:
        return say(f"why.alike.{where}", count=count, ranks=ranks_name(cards[0] >> 2), limit=limit)
    used = join_cards(cards, " ")
    return say(f"why.too_many.{where}", made=made, count=count, cards=used, limit=limit)


def _in_a_sentence(high: int) -> Message:
    """As in "a nine-high straight" or "a full house (kings full of nines)"."""
    name = high_name(high)
    return say(f"why.{name.key}", **name.args)


def _low_in_a_sentence(low: int) -> Message:
    ranks = str(low_name(low).args["ranks"])
    return say("why.hand.eight_low" if ranks[0] == "8" else "why.hand.low", ranks=ranks)
