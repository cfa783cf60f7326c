"""From a range's text to a tree for each weight. Nothing here needs NumPy."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from omahakit.cards.card import _SYMBOLS, RANKS, SUITS, Cards, card_text
from omahakit.cards.variants import Variant, game_name
from omahakit.odds.board_words import FLOP_CARDS, LOWS, TAKE_PLUS
from omahakit.odds.order_names import order_name
from omahakit.odds.ranges.hints import hint_at
from omahakit.odds.ranges.tree import (
    ANY_RANK,
    Band,
    Node,
    Pattern,
    RangeError,
    Slot,
    Slots,
    Word,
    either,
    every,
)
from omahakit.odds.ranges.words import MACROS_HINT, STREETS, masked, refuse_words, without_a_board
from omahakit.text import say

MOST_CHARACTERS = 10_000
MOST_LEVELS = 50
MOST_WEIGHT = 100
UNWEIGHTED = 0

_GRAMMAR = r"""
    union: part ("," part)*
    part: _operand (OPERATOR _operand)*
    _operand: (pattern | group | street | word | band | shape) (shape | WEIGHT)*
    group: "(" union ")"
    street: STREET "(" union ")"
    word: WORD
    band: BAND
    shape: SHAPE
    pattern: run (PLUS | MINUS run?)?
    run: (RANK | SUIT | MACRO | bracket)+
    bracket: OPEN choice ("," choice)* "]"
    choice: cards (PLUS | MINUS cards?)?
    cards: (RANK | SUIT | MACRO)+

    BAND.2: /(PERCENT\s*(%\s*(6h\s*)?)?-\s*)?PERCENT\s*%(\s*6h)?/
    SHAPE.2: /\$(ds|ss|np|op|tp|nt)/
    WORD: /\ue000+/
    STREET: /\ue001+/
    MACRO: /\$([012]g|[bmzrfnlw])/
    WEIGHT: /@\s*[0-9.]*/
    RANK: /10|\?\?|[2-9*abe-gi-rt-v]/
    SUIT: /[cdhswxyz]/
    OPERATOR: /[:!]/
    PLUS: "+"
    MINUS: "-"
    OPEN: "["
    %ignore /\s+/
""".replace("PERCENT", r"([0-9]{1,4}(\.[0-9]{1,9})?|\.[0-9]{1,9})")

# With four cards $ss is xxyz and $op is RRON. With more, those would let in a second suit or pair.
_SHAPES = {
    "$ds": "xxyy",
    "$ss": "xxyz!xxyy",
    "$np": "*!rr",
    "$op": "rr!rroo!rrr",
    "$tp": "rroo",
    "$nt": "*!rrr",
}
_LISTS = {
    "$0g": "[akqj-]",
    "$1g": "[akqt-,akjt-,aqjt-]",
    "$2g": "[akq9-,akt9-,ajt9-]",
    "$b": "[a-j]",
    "$m": "[t-7]",
    "$z": "[6-2]",
    "$r": "[a-t]",
    "$f": "[k-j]",
    "$n": "[k-9]",
    "$l": "[a,8-2]",
    "$w": "[a,5-2]",
}
_CLOSED = ("group", "street")
_RANK_OF = {"10": 8} | {letter: rank for rank, letter in enumerate(RANKS.lower())}

Levels = dict[int, Node]
_Branch = Tree[Token]


class _Part(NamedTuple):
    position: int
    choices: tuple[Slots, ...]
    listed: bool = False


def plain(text: str) -> str:
    """Small ASCII letters for whatever has them, with every character kept in its place."""
    if len(text) > MOST_CHARACTERS:
        raise RangeError(say("range.too_long", most=MOST_CHARACTERS), MOST_CHARACTERS)
    if text.isascii():
        return text.lower()
    forms = (unicodedata.normalize("NFKC", c).translate(_SYMBOLS).lower() or " " for c in text)
    same_length = (form if len(form) == 1 else "\ufffd" for form in forms)
    return "".join(same_length).replace("–", "-").replace("−", "-")


def reads_board(text: str) -> bool:
    """Whether the hands that `text` describes depend on a board."""
    source = plain(text)
    return masked(source)[0] != source


def parse(text: str, variant: Variant, board: Cards = ()) -> Levels:
    """The hands of each weight, or of UNWEIGHTED alone."""
    source, _ = masked(plain(text))
    _check_brackets(source)
    refuse_words(text, source)
    try:
        tree = _parser().parse(source)
    except UnexpectedCharacters as error:
        raise _unexpected(text, source, error.pos_in_stream or 0) from None
    except UnexpectedToken as error:
        if error.token.type == "$END":
            cause = say("range.ends_too_soon") if source.strip() else say("range.empty")
            raise RangeError(cause, len(source.rstrip())) from None
        raise _unexpected(text, source, _at(error.token)) from None
    return _Reader(plain(text), variant, board).union(tree)


@cache
def _parser() -> Lark:
    # Lark builds it again if the file is stale or damaged, and does without if it cannot write.
    kept = Path(__file__).parent / "__pycache__" / "grammar.lark"
    return Lark(_GRAMMAR, start="union", parser="lalr", lexer="basic", cache=str(kept))


def _check_brackets(source: str) -> None:
    opened: list[int] = []
    for found in re.finditer(r"[][()]", source):
        if found[0] in "([":
            opened.append(found.start())
            if len(opened) > MOST_LEVELS:
                raise RangeError(say("range.too_deep", most=MOST_LEVELS), found.start())
        elif not opened or source[opened.pop()] + found[0] not in ("()", "[]"):
            raise RangeError(say("range.closes_nothing", sign=found[0]), found.start())
    if opened:
        raise RangeError(say("range.never_closed", sign=source[opened[-1]]), opened[-1])


def _unexpected(text: str, source: str, position: int) -> RangeError:
    if source.startswith("$", position) and source[position : position + 3] not in _SHAPES:
        return RangeError(say("range.misplaced_macro"), position, MACROS_HINT)
    return RangeError(say("range.misplaced", typed=repr(text[position])), position)


def _at(item: Token | _Branch) -> int:
    while isinstance(item, Tree):
        item = item.children[0]
    return item.start_pos or 0


def _branches(tree: _Branch) -> list[_Branch]:
    return [child for child in tree.children if isinstance(child, Tree)]


@cache
def _macro(text: str) -> Node:
    return parse(text, Variant("macro"))[UNWEIGHTED]


class _Reader:
    def __init__(self, source: str, variant: Variant, board: Cards) -> None:
        self._source = source
        self._words = masked(source)[1]
        self._board = self._whole_board = board
        self._variant = variant

    def union(self, tree: _Branch) -> Levels:
        options: dict[int, list[Node]] = {}
        unweighted = []
        for part in _branches(tree):
            for weight, node in self._part(part).items():
                options.setdefault(weight, []).append(node)
                if weight == UNWEIGHTED:
                    unweighted.append(self._start(part))
        if unweighted and len(options) > 1:
            raise RangeError(say("range.weights_missing"), unweighted[0])
        return {weight: either(nodes) for weight, nodes in options.items()}

    def _start(self, part: _Branch) -> int:
        """Where a part begins, counting the parentheses that the tree leaves out."""
        before = self._source[: _at(part)]
        return len(before) if before[-1:] != "(" else len(before.rstrip("("))

    def _part(self, tree: _Branch) -> Levels:
        plain_ones: list[tuple[bool, Node]] = []
        weighted: Levels = {}
        weight, wanted = UNWEIGHTED, True
        for index, item in enumerate(tree.children):
            if isinstance(item, Token) and item.type == "OPERATOR":
                wanted = item == ":"
                continue
            if isinstance(item, Token):
                ends = index == len(tree.children) - 1
                if not ends and getattr(tree.children[index - 1], "data", "") not in _CLOSED:
                    raise RangeError(say("range.weight_misplaced"), _at(item))
                if weight or weighted:
                    raise RangeError(say("range.weighted_twice"), _at(item))
                weight = _weight(item)
                continue
            levels = self._operand(item)
            if UNWEIGHTED in levels:
                plain_ones.append((wanted, levels[UNWEIGHTED]))
            elif not wanted:
                raise RangeError(say("range.weight_left_out"), _at(item))
            elif weight or weighted:
                raise RangeError(say("range.weighted_twice"), _at(item))
            else:
                weighted = levels
            wanted = True
        if not weighted:
            return {weight: every(plain_ones)}
        return {weight: every([(True, node), *plain_ones]) for weight, node in weighted.items()}

    def _operand(self, tree: _Branch) -> Levels:
        first = tree.children[0]
        if tree.data == "street":
            return self._street(tree)
        if tree.data == "word":
            return {UNWEIGHTED: self._word(cast(Token, first))}
        if isinstance(first, Token):
            node = self._band(first) if tree.data == "band" else _macro(_SHAPES[first])
            return {UNWEIGHTED: node}
        if tree.data == "group":
            return self.union(first)
        return {UNWEIGHTED: Pattern(tuple(part.choices for part in self._span(tree)))}

    def _typed(self, token: Token) -> str:
        return self._source[_at(token) :][: len(token)]

    def _street(self, tree: _Branch) -> Levels:
        name = self._typed(cast(Token, tree.children[0]))
        if len(self._whole_board) < STREETS[name]:
            raise RangeError(
                say("range.street_needs_board", name=name, count=STREETS[name]), _at(tree)
            )
        outer, self._board = self._board, self._whole_board[: STREETS[name]]
        levels = self.union(_branches(tree)[0])
        self._board = outer
        return levels

    def _word(self, token: Token) -> Word:
        at, typed = _at(token), self._typed(token)
        word = self._words[at]
        if len(self._board) < FLOP_CARDS:
            cause = say("range.word_needs_board", typed=repr(typed))
            raise RangeError(cause, at, without_a_board(word))
        if word.name in LOWS and not self._variant.low:
            raise RangeError(say("odds.no_low", game=game_name(self._variant)), at)
        if word.or_better and word.name not in TAKE_PLUS:
            raise RangeError(say("range.no_plus", word=word.name), at + len(token) - 1)
        return Word(word, self._board)

    def _band(self, token: Token) -> Band:
        if order_name(self._variant) is None:
            raise RangeError(
                f"percentages need an order of hands, and {self._variant.title} has none: "
                "only the built-in games do",
                _at(token),
            )
        ends = [float(number) for number in re.findall(r"[0-9.]+", token.replace("6h", ""))]
        if max(ends) > 100:
            raise RangeError(say("range.percentage_too_large"), _at(token))
        start, stop = sorted(ends) if len(ends) == 2 else (0.0, ends[0])
        # 5%-10% takes in the fifth percent, which begins where the best 4% end.
        if start and start.is_integer():
            start -= 1
        return Band(start, stop, "6h" in token, self._variant)

    def _span(self, tree: _Branch) -> list[_Part]:
        """The parts of a pattern, or of one choice in brackets."""
        runs = [self._run(run, outright=tree.data == "pattern") for run in _branches(tree)]
        if len(tree.children) == 1:
            return runs[0]
        sign = cast(Token, tree.children[1])
        if any(part.listed for run in runs for part in run):
            raise RangeError(say("range.list_slides", sign=sign), _at(sign))
        ends = [tuple(part.choices[0][0] for part in run) for run in runs]
        return [_Part(_at(tree), _merged(_slide(ends, sign)))]

    def _run(self, tree: _Branch, outright: bool) -> list[_Part]:
        parts: list[_Part] = []
        for item in tree.children:
            at = _at(item)
            if isinstance(item, Tree):
                parts.append(_Part(at, self._bracket(item), listed=True))
            elif item.type == "MACRO":
                parts.append(_Part(at, cast(Pattern, _macro(_LISTS[item])).parts[0], listed=True))
            elif item.type == "RANK":
                parts.append(_Part(at, ((_rank_slot(item, outright),),)))
            elif parts and all(len(c) == 1 and not c[0].suit for c in parts[-1].choices):
                suited = tuple((c[0]._replace(suit=str(item)),) for c in parts[-1].choices)
                parts[-1] = parts[-1]._replace(choices=suited)
            else:
                parts.append(_Part(at, ((Slot(suit=str(item)),),)))
        self._check(parts)
        return parts

    def _bracket(self, tree: _Branch) -> tuple[Slots, ...]:
        choices: list[Slots] = []
        for choice in _branches(tree):
            joined: list[Slots] = [()]
            for part in self._span(choice):
                joined = [before + after for before in joined for after in part.choices]
            choices += joined
        return _merged(choices)

    def _check(self, parts: list[_Part]) -> None:
        most = self._variant.hole_cards
        sizes = [max(map(len, part.choices)) for part in parts]
        held: set[int] = set()
        for count, part in enumerate(parts, 1):
            if sum(sizes[:count]) > most:
                raise RangeError(
                    say(
                        "range.pattern_size",
                        count=sum(sizes),
                        game=game_name(self._variant),
                        most=most,
                    ),
                    part.position,
                    hint_at(self._source, part.position),
                )
            for card in map(exact_card, part.choices[0] if len(part.choices) == 1 else ()):
                if card in held:
                    raise RangeError(say("cards.twice", card=card_text(card)), part.position)
                if card is not None:
                    held.add(card)


def exact_card(slot: Slot) -> int | None:
    if slot.ranks.bit_count() == 1 and slot.suit in tuple(SUITS):
        return 4 * (slot.ranks.bit_length() - 1) + SUITS.index(slot.suit)
    return None


def _weight(token: Token) -> int:
    digits = token[1:].strip()
    if not (digits.isdigit() and len(digits) < 9 and 1 <= int(digits) <= MOST_WEIGHT):
        raise RangeError(say("range.weight_size", most=MOST_WEIGHT), _at(token))
    return int(digits)


def _rank_slot(token: str, outright: bool) -> Slot:
    if token in _RANK_OF:
        return Slot(1 << _RANK_OF[token], outright=outright)
    return Slot(variable=str(token) if token.isalpha() else "")


def _merged(choices: list[Slots]) -> tuple[Slots, ...]:
    """One choice for all the single cards that differ only in rank."""
    singles: dict[tuple[str, str], int] = {}
    for slot in (choice[0] for choice in choices if len(choice) == 1):
        singles[slot.suit, slot.variable] = singles.get((slot.suit, slot.variable), 0) | slot.ranks
    longer = dict.fromkeys(choice for choice in choices if len(choice) > 1)
    return (*((Slot(ranks, *rest),) for rest, ranks in singles.items()), *longer)


def _slide(ends: list[Slots], sign: Token) -> list[Slots]:
    first = ends[0]
    ranks = [slot.ranks.bit_length() - 1 for slot in first if slot.ranks != ANY_RANK]
    if not ranks:
        raise RangeError(say("range.slide_needs_rank", sign=sign), _at(sign))
    if len(ends) == 1:
        distance = len(RANKS) - 1 - max(ranks) if sign == "+" else -min(ranks)
        moves = [0 if slot.ranks == ANY_RANK else distance for slot in first]
    else:
        shapes = [[(s.suit, s.variable, s.ranks == ANY_RANK) for s in end] for end in ends]
        if shapes[0] != shapes[1]:
            raise RangeError(say("range.span_ends"), _at(sign))
        moves = [b.ranks.bit_length() - a.ranks.bit_length() for a, b in zip(*ends, strict=True)]
        if len({abs(move) for move in moves if move}) > 1:
            raise RangeError(say("range.span_ranks"), _at(sign))
    return [
        tuple(
            slot._replace(ranks=slot.ranks << step if move > 0 else slot.ranks >> step)
            if move
            else slot
            for slot, move in zip(first, moves, strict=True)
        )
        for step in range(max(map(abs, moves)) + 1)
    ]
