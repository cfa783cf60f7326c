"""Table talk that the notation reads as something else."""

import re

_RANKS = "[2-9tjqka]"
PATTERN = re.compile(r"[^,:!()@$]+")
_MACRO = re.compile(r"\$(ds|ss|np|op|tp|nt|[012]g|[a-z])")
# The letters of cards, and the variables that players use.
CUSTOMARY = frozenset("tjqkacdhswxyzronp")


def spelled(text: str) -> str:
    """Ranks in capitals and suits in small letters."""
    return "".join(letter if letter in "cdhswxyz" else letter.upper() for letter in text)


def hint_for(pattern: str) -> str | None:
    """`pattern` is in small letters."""
    pattern = "".join(pattern.split())
    if pattern == "ds":
        return "ds is a diamond and a spade: for double-suited, write $ds"
    if found := re.fullmatch(rf"({_RANKS}{{2,6}})(xxyy|ds|ss)", pattern):
        ranks, suffix = found[1].upper(), found[2]
        shape, macro = ("single", "$ss") if suffix == "ss" else ("double", "$ds")
        return (
            f"{ranks}{suffix} is not {shape}-suited {ranks}, since a suit attaches to the rank "
            f"before it: write {ranks}{macro}"
        )
    if found := re.fullmatch(rf"({_RANKS})(?!\1)({_RANKS})([so])", pattern):
        first, second = found[1].upper(), found[2].upper()
        if found[3] == "s":
            return (
                f"{first}{second}s is any {first} with the {second} of spades: "
                f"for suited, write {first}x{second}x"
            )
        return (
            f"In {first}{second}o the o is a third card of another rank: "
            f"for offsuit, write {first}x{second}y"
        )
    if found := re.fullmatch(r"a([wxyzcdhs]?)([2-9tjq][wxyzcdhs]?)\+", pattern):
        ace, kicker = "A" + found[1], spelled(found[2])
        return (
            f"{ace}{kicker}+ is only {ace}{kicker}, since the ace cannot slide up: "
            f"write {ace}[{kicker}+]"
        )
    # A word that `words` does not list. A variable that is meant is customary, or comes twice.
    lone = [c for c in pattern if c.isalpha() and c not in CUSTOMARY and pattern.count(c) == 1]
    if lone and re.fullmatch("(?=.*[aeiou])[a-z]{3,}[+]?", pattern):
        return (
            f"{pattern} is not read as a word: each letter is a rank or a suit, "
            f"and {lone[0].upper()} stands for any rank"
        )
    return None


def hints_in(text: str) -> list[str]:
    hints = (hint_for(pattern) for pattern in PATTERN.findall(_MACRO.sub("$*", text)))
    return list(dict.fromkeys(hint for hint in hints if hint))


def hint_at(text: str, position: int) -> str | None:
    for found in PATTERN.finditer(text):
        if found.start() <= position < found.end():
            return hint_for(found[0])
    return None
