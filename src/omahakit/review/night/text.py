"""A night written out: for a chat, and for a spreadsheet."""

import csv
import io
import unicodedata
from decimal import Decimal

from omahakit.amounts import format_amount
from omahakit.review.night.tally import Night, NightRow
from omahakit.text import Message, Text, amount_of, say, worded
from omahakit.units import Unit

_FORMULA_MARKS = ("=", "+", "-", "@", "−")
# Where a spreadsheet that is set up for another country may start a new cell.
_CELL_BREAKS = (",", ";", "\t", "\r", "\n")


def chat_summary(night: Night) -> str:
    """In the reader's language."""
    names = {row.player: row.name for row in night.players}
    lines: list[Text] = [
        say("summary.entrants", title=night.title, count=len(night.players))
        if night.hands is None
        else say("summary.hands", title=night.title, count=night.hands)
    ]
    if night.in_hand:
        lines.append(say("summary.in_hand"))
    if value := night.chip_value:
        key = "summary.points_worth" if night.tournament else "summary.chips_worth"
        chips, money = _said(value.chips, night.unit), _said(value.cents, night.pay_unit)
        lines.append(say(key, chips=chips, money=money))
    lines.append("")
    unfinished = night.tournament and not night.ended
    for row in night.players:
        result = _chips(row) if unfinished else _result(night, row)
        key = "summary.placed" if row.place else "summary.row"
        lines.append(say(key, place=row.place or 0, name=row.name, result=result))
    lines.append("")
    lines += [
        say(
            "summary.pays",
            payer=names[each.payer],
            payee=names[each.payee],
            money=_said(each.amount, night.pay_unit),
        )
        for each in night.transfers
    ] or [say("summary.prizes_open" if unfinished else "summary.square")]
    return "\n".join(map(worded, lines))


def _chips(row: NightRow) -> Message:
    if row.stack:
        return say("summary.chips", count=row.stack)
    return say("summary.in" if row.seated and not row.place else "summary.out")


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


def _said(units: int, unit: Unit) -> Message:
    return amount_of(units, unit.decimals, unit.currency)


def _signed(units: int, unit: Unit) -> str:
    return ("+" if units > 0 else "") + worded(_said(units, unit))


def _number(units: int, unit: Unit) -> Decimal:
    return Decimal(format_amount(units, unit.decimals, group=False))
