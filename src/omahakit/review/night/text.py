"""A night written out: for a chat, and for a spreadsheet."""

import csv
import io
import unicodedata
from decimal import Decimal

from omahakit.amounts import format_amount
from omahakit.review.night.tally import Night, NightRow
from omahakit.units import Unit

_FORMULA_MARKS = ("=", "+", "-", "@", "−")
# Where a spreadsheet that is set up for another country may start a new cell.
_CELL_BREAKS = (",", ";", "\t", "\r", "\n")


def chat_summary(night: Night) -> str:
    names = {row.player: row.name for row in night.players}
    count, noun = (len(night.players), "entrant") if night.hands is None else (night.hands, "hand")
    lines = [f"{night.title}: {count:,} {noun}{'' if count == 1 else 's'}"]
    if night.in_hand:
        lines.append("A hand is still in play and is not counted.")
    if value := night.chip_value:
        chips = _amount(value.chips, night.unit)
        kind = "points" if night.tournament else "chips"
        lines.append(f"{chips} in {kind} = {_amount(value.cents, night.pay_unit)}")
    lines.append("")
    unfinished = night.tournament and not night.ended
    for row in night.players:
        place = f"{row.place}. " if row.place else ""
        lines.append(f"{place}{row.name}: {_chips(row) if unfinished else _result(night, row)}")
    lines.append("")
    lines += [
        f"{names[each.payer]} pays {names[each.payee]} {_amount(each.amount, night.pay_unit)}"
        for each in night.transfers
    ] or ["The prizes are still to be won." if unfinished else "Nobody owes anything."]
    return "\n".join(lines)


def _chips(row: NightRow) -> str:
    return f"{row.stack:,} chips" if row.stack else "in" if row.seated and not row.place else "out"


def _result(night: Night, row: NightRow) -> str:
    worth = f" ({_signed(row.settles, night.pay_unit)})" if night.chip_value else ""
    return _signed(row.net, night.unit) + worth


def spreadsheet(night: Night) -> bytes:
    """A row for each player, as CSV. The byte-order mark makes Excel read it as UTF-8."""
    names = {row.player: row.name for row in night.players}
    worth = [f"Net in {night.pay_unit.currency or 'money'}"] if night.chip_value else []
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    bounties = ["Bounties"] if any(row.bounties for row in night.players) else []
    middle = (
        ("Paid", "Prize", *bounties, "Place")
        if night.tournament
        else ("Bought in", "Cashed out", "Stack")
    )
    heads = ["Player", *middle, "Net", *worth, "Pays"]
    writer.writerow(map(inert, heads))
    for row in night.players:
        pays = " and ".join(
            f"{_amount(each.amount, night.pay_unit)} to {names[each.payee]}"
            for each in night.transfers
            if each.payer == row.player
        )
        writer.writerow(
            [
                inert(row.name),
                _number(row.bought_in, night.unit),
                _number(row.cashed_out - row.bounties, night.unit),
                *([_number(row.bounties, night.unit)] if bounties else []),
                row.place if night.tournament else _number(row.stack, night.unit),
                _number(row.net, night.unit),
                *([_number(row.settles, night.pay_unit)] if worth else []),
                inert(pays),
            ]
        )
    return text.getvalue().encode("utf-8-sig")


def inert(text: str) -> str:
    """Put an apostrophe wherever a spreadsheet might take what follows for a formula."""
    pieces: list[str] = []
    cell_start: int | None = 0
    for char in text:
        plain = unicodedata.normalize("NFKC", char)
        if cell_start is not None and plain.startswith(_FORMULA_MARKS):
            pieces.insert(cell_start, "'")
        pieces.append(char)
        if plain in _CELL_BREAKS:
            cell_start = len(pieces)
        elif unicodedata.category(char)[0] not in "CZM" and plain != '"':
            cell_start = None
    return "".join(pieces)


def _amount(units: int, unit: Unit) -> str:
    return format_amount(units, unit.decimals, unit.currency)


def _signed(units: int, unit: Unit) -> str:
    return ("+" if units > 0 else "") + _amount(units, unit)


def _number(units: int, unit: Unit) -> Decimal:
    return Decimal(format_amount(units, unit.decimals, group=False))
