"""Adding up a cash book, and sharing out what does not add up."""

from dataclasses import dataclass
from fractions import Fraction

from omahakit.amounts import rounded
from omahakit.club.core.draft import by_name
from omahakit.club.model.cash_book import Bearers, CashBook, Who
from omahakit.club.model.state import State
from omahakit.table.model.typed_text import fold


@dataclass
class Count:
    bought_in: int = 0
    cashed_out: int = 0
    # Their last entry is a buy-in.
    playing: bool = False

    @property
    def net(self) -> int:
        return self.cashed_out - self.bought_in


class Players:
    """Whom a book's entries are for now, after merges and after a guest has joined."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._named: dict[str, Who] = {name: each.id for name, each in by_name(state).items()}

    def __call__(self, who: Who) -> Who:
        if isinstance(who, int):
            return self._state.person(who)
        return self._named.setdefault(fold(who), who)

    def name(self, who: Who) -> str:
        return self._state.name(who) if isinstance(who, int) else who

    def counts(self, book: CashBook) -> dict[Who, Count]:
        """In the order of arrival."""
        counts: dict[Who, Count] = {}
        for entry in book.entries.values():
            if entry.struck:
                continue
            count = counts.setdefault(self(entry.who), Count())
            count.playing = entry.kind == "buy_in"
            if count.playing:
                count.bought_in += entry.amount
            else:
                count.cashed_out += entry.amount
        return counts


def excess(counts: dict[Who, Count]) -> int:
    """How much more was cashed out than bought in."""
    return sum(count.net for count in counts.values())


def shared_out(
    counts: dict[Who, Count], bearers: Bearers, one: Who | None = None
) -> dict[Who, int] | None:
    """The changes to the nets, in whole units. None if there are no such bearers."""
    over = excess(counts)
    if bearers == "nobody" or not over:
        return {}
    weights = {
        who: {
            "winners": max(count.net, 0),
            "losers": max(-count.net, 0),
            "everyone": 1,
            "one": int(who == one),
        }[bearers]
        for who, count in counts.items()
    }
    if not (total := sum(weights.values())):
        return None
    changes = rounded([Fraction(-over * weight, total) for weight in weights.values()])
    return {who: change for who, change in zip(weights, changes, strict=True) if change}
