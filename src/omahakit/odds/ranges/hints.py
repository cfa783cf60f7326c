"""Table talk that the notation reads as something else."""

import re

from omahakit.text import Message, say, worded

_RANKS = "[2-9tjqka]"
PATTERN = re.compile(r"[^,:!()@$]+")
_MACRO = re.compile(r"\$(ds|ss|np|op|tp|nt|[012]g|[a-z])")
# The letters of cards, and the variables that players use.
CUSTOMARY = frozenset("tjqkacdhswxyzronp")


def spelled(text: str) -> str:
    """Ranks in capitals and suits in small letters."""
    return "".join(letter if letter in "cdhswxyz" else letter.upper() for letter in text)


def hint_for(pattern: str) -> Message | None:
    """`pattern` is in small letters."""
    pattern = "".join(pattern.split())
    if pattern == "ds":
        return say("range.hint.ds")
    if found := re.fullmatch(rf"({_RANKS}{{2,6}})(xxyy|ds|ss)", pattern):
        ranks, suffix = found[1].upper(), found[2]
        key = "range.hint.single_suited" if suffix == "ss" else "range.hint.double_suited"
        return say(key, ranks=ranks, suffix=suffix)
    if found := re.fullmatch(rf"({_RANKS})(?!\1)({_RANKS})([so])", pattern):
        first, second = found[1].upper(), found[2].upper()
        if found[3] == "s":
            return say("range.hint.suited", first=first, second=second)
        return say("range.hint.offsuit", first=first, second=second)
    if found := re.fullmatch(r"a([wxyzcdhs]?)([2-9tjq][wxyzcdhs]?)\+", pattern):
        ace, kicker = "A" + found[1], spelled(found[2])
        return say("range.hint.ace_slides", ace=ace, kicker=kicker)
    # A word that `words` does not list. A variable that is meant is customary, or comes twice.
    lone = [c for c in pattern if c.isalpha() and c not in CUSTOMARY and pattern.count(c) == 1]
    if lone and re.fullmatch("(?=.*[aeiou])[a-z]{3,}[+]?", pattern):
        return say("range.hint.not_a_word", pattern=pattern, letter=lone[0].upper())
    return None


def hints_in(text: str) -> list[str]:
    hints = (hint_for(pattern) for pattern in PATTERN.findall(_MACRO.sub("$*", text)))
    return list(dict.fromkeys(worded(hint) for hint in hints if hint))


def hint_at(text: str, position: int) -> Message | None:
    for found in PATTERN.finditer(text):
        if found.start() <= position < found.end():
            return hint_for(found[0])
    return None
