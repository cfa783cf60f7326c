"""A file's names as members. Only the very same name is taken without asking."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from omahakit.club.core.cash_count import Players
from omahakit.club.core.members import read_name
from omahakit.club.importing.lines import Sitting
from omahakit.club.importing.shapes import ImportName
from omahakit.club.model.cash_book import Who
from omahakit.club.model.state import State
from omahakit.refusal import Refusal
from omahakit.table.model.typed_text import fold
from omahakit.text import say

_MOST_LIKE = 3


def match_names(
    state: State, sittings: Iterable[Sitting], chosen: Mapping[str, Who]
) -> list[ImportName]:
    spelled: dict[str, list[str]] = {}
    nights: Counter[str] = Counter()
    for sitting in sittings:
        nights.update({line.key for line in sitting.lines})
        for line in sitting.lines:
            spelled.setdefault(line.key, []).append(line.name)
    players = Players(state)
    merged = {fold(x.name): x.id for x in state.members.values() if x.merged_into}
    known: dict[str, Who] = {_plain(x.name): players(x.id) for x in state.members.values()}
    matches = []
    # The commonest spelling first, so that it is the slip that is asked about.
    for key, count in nights.most_common():
        names = [*dict.fromkeys(spelled[key])]
        found = [players(name) for name in names]
        found += [players(merged[fold(name)]) for name in names if fold(name) in merged]
        members: list[Who] = [*dict.fromkeys(x for x in found if isinstance(x, int))]
        like = members or [x for x in _like(names[0], known) if x != found[0]]
        who = members[0] if len(members) == 1 else None if like else found[0]
        if not members:
            known.setdefault(_plain(names[0]), found[0])
        if (given := chosen.get(key)) is not None:
            if isinstance(given, int) and given not in state.members:
                raise Refusal(say("club.no_such.member"), field="names")
            who = players(given if isinstance(given, int) else read_name(given))
        matches.append(ImportName(key, names[0], who, like, count))
    return sorted(matches, key=lambda each: fold(each.name))


def _like(name: str, known: dict[str, Who]) -> list[Who]:
    plain = _plain(name)
    begun = [x for x in known if min(len(x), len(plain)) > 2 and (x in plain or plain in x)]
    close = [*get_close_matches(plain, known, _MOST_LIKE, 0.75), *begun]
    return [*dict.fromkeys(known[each] for each in close)][:_MOST_LIKE]


def _plain(name: str) -> str:
    """Without accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", fold(name)))) or name
