"""The ranks of the best high, flushes aside, without trying every hand.

A key counts each rank in four bits, with the deuce lowest. A set of ranks is a key of ones.
"""

_EVERY_RANK = int("1" * 13, 16)
# Added to a key, these carry into the fourth bit of each rank that it has so often.
_ONCE, _TWICE, _THRICE = (carry * _EVERY_RANK for carry in (7, 6, 5))
_FIVE_IN_A_ROW = 0x11111
_WHEEL = 1 << 48 | 0x1111
# With the ace once more below the deuce, the top card of each straight.
_TOPS = int("1" * 10, 16) << 16


def best_ranks(gives_two: int, gives_three: int) -> int:
    """The key of the best five that take two cards from one key and three from the other."""
    a, aa = gives_two + _ONCE >> 3 & _EVERY_RANK, gives_two + _TWICE >> 3 & _EVERY_RANK
    b, bb = gives_three + _ONCE >> 3 & _EVERY_RANK, gives_three + _TWICE >> 3 & _EVERY_RANK
    bbb = bb and gives_three + _THRICE >> 3 & _EVERY_RANK
    both = a & b
    # The ranks that pair across the sides, if there are two of them.
    two_across = both & both - 1 and both
    if trips := bbb | a & bb | aa & b:
        if quads := a & bbb | aa & bb:
            four = _top(quads)
            return 4 * four + _top((b if four & aa else a) ^ four)
        if full := (aa and bbb) | two_across & bb | (bb and aa & b):
            three = _top(full)
            return 3 * three + 2 * _top(aa if three & bbb else bb if three & aa else both ^ three)
    if straight := _straight(a, b):
        return straight
    # From here on two kickers never share a rank, or there would be a better hand.
    if trips:
        three = _top(trips)
        if three & bbb:
            return 3 * three + _top(a, 2)
        return 3 * three + (_top(b ^ three, 2) if three & aa else _top(a ^ three) + _top(b ^ three))
    if joined := (bb and aa | both) | (aa | both and bb) | two_across:
        first = _top(joined)
        pairs = first | _top(aa | both if first & bb else bb if first & aa else bb | both ^ first)
        return 2 * pairs + _top((a if pairs & both and pairs & bb else b) & ~pairs)
    if pairs := aa | both | bb:
        pair = _top(pairs)
        if pair & aa:
            return 2 * pair + _top(b, 3)
        if pair & bb:
            return 2 * pair + _top(a, 2) + _top(b ^ pair)
        return 2 * pair + _top(a ^ pair) + _top(b ^ pair, 2)
    return _top(a, 2) + _top(b, 3)


def _straight(a: int, b: int) -> int:
    a, b = a << 4 | a >> 48, b << 4 | b >> 48
    # A product counts, at each rank, the cards of the straight that it tops.
    tops = (a | b) * _FIVE_IN_A_ROW + 3 * _TOPS >> 3 & _TOPS
    if tops:
        tops &= (a * _FIVE_IN_A_ROW + 6 * _TOPS & b * _FIVE_IN_A_ROW + 5 * _TOPS) >> 3
    return tops and ((_top(tops) >> 20) * _FIVE_IN_A_ROW or _WHEEL)


def _top(ranks: int, count: int = 1) -> int:
    top = 1 << ranks.bit_length() - 1
    return top if count == 1 else top | _top(ranks ^ top, count - 1)
