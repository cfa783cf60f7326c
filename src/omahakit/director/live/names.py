"""A list of names, as people type or paste it."""

import re

from omahakit.refusal import Refusal
from omahakit.table.model.typed_text import LONGEST_NAME, fold, one_line
from omahakit.text import say

# "1.", "2)", "-" or "•" before a name, as chats and documents write lists.
_MARKER = re.compile(r"^\s*(?:\d{1,4}[.)]\s+|\d{1,4}\t|[-*•–]\s+)")


def read_names(text: str) -> list[str]:
    """On several lines a comma may be part of a name, as in "Lee, Ann"."""
    lines = [line for line in text.splitlines() if fold(line)]
    parts = re.split(r"[,;\t]", lines[0]) if len(lines) == 1 else lines
    bare = [_MARKER.sub("", part).strip(" \t,;\ufeff") for part in parts]
    if crowded := next((name for name in bare if len(re.findall("[,;]", name)) > 1), None):
        raise Refusal(say("desk.several_names", line=crowded[:LONGEST_NAME]), field="names")
    try:
        return [one_line(name, "name", LONGEST_NAME) for name in bare if fold(name)]
    except Refusal as refusal:
        longest = max(bare, key=len)[:LONGEST_NAME]
        raise Refusal(
            say("director.in_name", name=longest, fault=refusal.fault), field="names"
        ) from None
