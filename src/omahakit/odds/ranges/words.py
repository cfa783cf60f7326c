"""Words and other programs' macros, which the notation would read letter by letter.

Any spare letter is a rank variable, so `set` spells a spade, some rank and a ten. The words for a
board are therefore masked before the text is parsed, and the rest are refused.
"""

import re

from omahakit.odds.board_words import WORD, BoardWord, word_in
from omahakit.odds.ranges.hints import CUSTOMARY, PATTERN, spelled
from omahakit.odds.ranges.tree import RangeError
from omahakit.text import Message, say

MACROS_HINT = say("range.hint.macros")
# The rest go by their keys.
_MADE = "range.hint.board_words"
_HOLE_CARDS = "range.hint.hole_cards"
_PAIRS = "range.hint.pairs"
_ANY = "range.hint.any"
_WORDS = {
    _MADE: """
        flush flushes straight str strt set trip triple quad boat full house fullhouse royal wheel
        nut nutted nuts wrap draw drawing gutshot gut gutter oesd oesfd nfd bdfd bdsd nsd open ender
        ended backdoor redraw combo made air bluff value blocker kicker tptk top mid middle bottom
        second third over under two three four low high hilo scoop miss hit""",
    _PAIRS: """
        pair paired unpaired nopair onepair pocket""",
    "range.hint.suits": """
        suit suited unsuited offsuit off double single rainbow mono monotone tone badugi
        spade heart diamond club red black""",
    "range.hint.runs": """
        rundown run connected connector conn gap gapped gapper dangler""",
    "range.hint.ranks": """
        ace king queen jack ten nine eight seven six sixes five deuce trey broadway bway face paint
        big small baby""",
    "range.hint.best": """
        premium strong weak good bad best worst tight loose junk trash monster
        utg btn button rfi limp call fold raise bet""",
    _ANY: "any anything random rand rnd every hand card range",
    "range.hint.joining": "and not but with without except",
}
_HINTS = {word: hint for hint, words in _WORDS.items() for word in words.split()}
_WORD = "|".join(sorted(_HINTS, key=len, reverse=True))
# As in sets, nutflush and AAlow.
_COMPOUND = re.compile(rf"(?P<ranks>[akqjt]{{0,6}}?)(?P<word>{_WORD})s?((?:{_WORD})s?){{0,2}}")
# These are also sound parts of patterns, as in FdFh and AALL, so they count only alone.
_ALONE = dict.fromkeys(("fd", "fh", "sf", "gs", "lo", "hi"), _MADE) | {"all": _ANY}
_OR = re.compile(r"(?<=[^\s,:!(\[])\s+(or)\s+(?=[^\s,:!)\]@])")
# Each begins like a macro of ours: $FI25 would be $F, some rank, a two and a five.
_FOREIGN_MACRO = re.compile(r"\$(r?fi[0-9]+|(fi|btn|bu|bb|rb|bw)(?![a-z]))")

# The board's cards that the words inside flop(...) and the like are read on.
STREETS = {"flop": 3, "turn": 4, "river": 5}
WORD_MASK, STREET_MASK = "\ue000", "\ue001"
_OPERAND = r"(?:^|(?<=[,:!(]))\s*"
_BOARD_WORD = re.compile(rf"{_OPERAND}(?P<word>{WORD})(?=\s*(?:[,:!)@$]|$))")
_STREET = re.compile(rf"{_OPERAND}(?P<word>{'|'.join(STREETS)})(?=\s*\()")


def masked(source: str) -> tuple[str, dict[int, BoardWord]]:
    """`source` with its board words and streets hidden, and the word that began at each place."""

    def hide(found: re.Match[str], mask: str) -> str:
        return found[0].removesuffix(found["word"]) + mask * len(found["word"])

    source = re.sub(f"[{WORD_MASK}{STREET_MASK}]", "\ufffd", source)
    words = {found.start("word"): word_in(found) for found in _BOARD_WORD.finditer(source)}
    source = _BOARD_WORD.sub(lambda found: hide(found, WORD_MASK), source)
    return _STREET.sub(lambda found: hide(found, STREET_MASK), source), words


def without_a_board(word: BoardWord) -> Message:
    """What to write instead."""
    return say(_PAIRS if word.name in ("pair", "two-pair", "high-card") else _HOLE_CARDS)


def refuse_words(text: str, source: str) -> None:
    """`source` is `text` in small ASCII letters."""
    if found := _FOREIGN_MACRO.search(source):
        raise _unknown(text, found.span(), say("range.hint.foreign_macro", macros=MACROS_HINT))
    for run in re.finditer(r"(\$?)([a-z]+)", source):
        found = _COMPOUND.fullmatch(run[2])
        # After a $ the first letter names a macro, and may be followed by cards, as in $BAd.
        typed = text[run.start(2) + len(run[1]) : run.end()]
        is_cards = run[1] and not typed.lower().strip("akqjtcdhs")
        if found and not is_cards and not _is_pattern(typed, bool(found["ranks"])):
            raise _unknown(text, run.span(), MACROS_HINT if run[1] else say(_HINTS[found["word"]]))
    for found in PATTERN.finditer(source):
        word = found[0].strip().removesuffix("+")
        if word in _ALONE and not source.endswith("$", 0, found.start()):
            start = source.index(word, found.start())
            raise _unknown(text, (start, start + len(word)), say(_ALONE[word]))
    if (found := _OR.search(source)) and not _is_pattern(text[slice(*found.span(1))], False):
        raise _unknown(text, found.span(1), say(_HINTS["and"]))


def _is_pattern(typed: str, after_ranks: bool) -> bool:
    """JAcKs and TOP are cards and customary variables, in the notation's own capitals."""
    letters = typed.lower()
    return set(letters) <= CUSTOMARY and (after_ranks or typed == spelled(letters))


def _unknown(text: str, span: tuple[int, int], hint: Message) -> RangeError:
    written = text[slice(*span)]
    key = "range.no_such_macro" if written.startswith("$") else "range.no_such_word"
    return RangeError(say(key, typed=repr(written)), span[0], hint)
