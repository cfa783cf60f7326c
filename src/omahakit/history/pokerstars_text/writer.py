"""Writes PokerStars text, for the hands that it can express."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from omahakit.cards.card import UNSEEN
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Payout
from omahakit.history.building import text
from omahakit.history.checking import replay_hand, run
from omahakit.history.pokerstars_text.lines import RUNS, HandText
from omahakit.history.pokerstars_text.wording import GAMES, currency_code
from omahakit.history.record import Record
from omahakit.history.sites import pokerstars
from omahakit.history.writing import Inexpressible, Refused, changes, each_hand

_FPDB_CURRENCIES = ("USD", "EUR", "GBP", "CAD", "INR", "CNY")


def write(records: Iterable[Record], refused: Refused | None = None) -> Iterator[str]:
    return each_hand(records, refused, lambda record: "\n".join(_lines(record)) + "\n\n\n\n")


def cautions(record: Record) -> Iterator[str]:
    """What is right in this hand's text, and still goes wrong in a tracker."""
    if (code := currency_code(record)) and code not in _FPDB_CURRENCIES:
        yield f"fpdb refuses hands in {code}: it knows only {', '.join(_FPDB_CURRENCIES)}"
    if record.setup.boards > 1:
        yield "fpdb misreads hands with a double board: do not trust its figures for them"


def _lines(record: Record) -> list[str]:
    def misreading(lines: list[str], paid: tuple[Payout, ...] | None = None) -> str | None:
        (told,) = text.read([pokerstars.SITE], lines)
        read = replay_hand(replace(told, paid=paid) if isinstance(told, Record) else told)
        return read.reason or (None if read.stacks == result.stacks else "the stacks differ")

    result, ended = run(record)
    if ended is None or result.status != "ok":
        raise Inexpressible(result.reason or "")
    if lacking := _lacking(record, ended):
        raise Inexpressible(f"PokerStars text has no {lacking}; PHH can hold this hand")
    lines = HandText(record, ended).lines()
    # The text leaves much to PokerStars' own ways, so it is read back to see that it is this hand.
    if misreading(lines):
        rules = changes(record.setup.rules, pokerstars.RULES) | {"chip": record.unit.text(1)}
        if record.ties_apart:
            rules["ties_apart"] = record.unit.text(record.ties_apart)
        lines.append("House rules: " + ", ".join(f"{name}={to}" for name, to in rules.items()))
        if fault := misreading(lines, record.paid):
            raise Inexpressible(
                f"in PokerStars text this would be another hand ({fault}); PHH can hold it"
            )
    return lines


def _lacking(record: Record, ended: OpenHand) -> str | None:
    setup, dealing = record.setup, ended.dealing
    if setup.game not in GAMES:
        return f"game like {setup.game.title}"
    first, *later = setup.limit
    if len(set(later)) > 1 or (first != later[0] and "fixed" in setup.limit):
        return f"limits by street such as {', '.join(setup.limit)}"
    if record.unknown_stacks:
        return "unknown stacks"
    if len(dealing.boards) > len(RUNS):
        return f"more than {len(RUNS)} boards"
    if setup.boards > 1 and dealing.runs > 1:
        return "second run of a double board"
    if any(UNSEEN in board for board in dealing.boards):
        return "unseen board cards"
    return None
