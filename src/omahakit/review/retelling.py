"""A record in words and amounts: its heading, and its row in a list of hands."""

from msgspec import Struct

from omahakit.amounts import format_amount
from omahakit.cards.card import UNSEEN, spell_cards
from omahakit.history.currencies import SOME_CURRENCY, SYMBOLS
from omahakit.history.record import Record, Unread
from omahakit.history.replay import run
from omahakit.table.view.describe import game_title
from omahakit.table.view.shapes import TableInfo
from omahakit.text import ENGLISH, say

_SYMBOLS = SYMBOLS | {"CAD": "C$"}


class HandRow(Struct):
    hand: str
    status: str
    # Where the fault is, or else where the hand starts; and the fault.
    line: int
    reason: str | None
    game: str = ""
    stakes: str = ""
    # ISO 8601, without a zone where the file gives none.
    time: str = ""
    cards: list[str] = []
    pot: str = ""
    winners: list[str] = []
    # What the viewer won or lost, signed; empty if they were not dealt in.
    net: str = ""


def symbol(record: Record) -> str:
    code = record.currency or ""
    if code == SOME_CURRENCY:
        return ""
    return _SYMBOLS.get(code) or (f"{code} " if len(code) == 3 and code.isalpha() else code)


def money(record: Record, chips: int) -> str:
    places = record.unit.places
    # Tenths are written as cents: $0.50.
    return format_amount(*((chips * 10, 2) if places == 1 else (chips, places)), symbol(record))


def player_name(record: Record, player: int) -> str:
    name = record.players[player] if record.players else ""
    return name or ENGLISH(say("retelling.player", number=player + 1))


def table_info(record: Record) -> TableInfo:
    setup = record.setup
    if any(setup.blinds) and not setup.bomb_pot:
        small, big = (money(record, blind) for blind in setup.blinds)
        stakes = say("level.blinds", small=small, big=big)
    else:
        key = "retelling.bomb_pot" if setup.bomb_pot else "retelling.ante"
        stakes = say(key, chips=money(record, max(setup.antes)))
    return TableInfo(
        title=record.table,
        game=setup.game.name,
        game_title=ENGLISH(game_title(setup.game, setup.limit)),
        limit=setup.limit[0],
        stakes=ENGLISH(stakes),
        notes=[],
        currency=symbol(record),
        decimals=record.unit.places,
        paused=False,
        ended=False,
        big_blind=setup.blinds[1],
    )


def hand_row(record: Record | Unread) -> HandRow:
    if isinstance(record, Unread):
        return HandRow(record.hand, record.status, record.line, record.reason)
    (fared, hand), info, hero = run(record), table_info(record), record.hero
    time = record.time.isoformat() if record.time else ""
    row = HandRow(
        record.hand, fared.status, fared.line, fared.reason, info.game_title, info.stakes, time
    )
    if hand is None:
        return row
    won = hand.winnings
    row.pot = money(record, sum(pot.amount for pot in hand.pots))
    row.winners = [player_name(record, player) for player, chips in enumerate(won) if chips]
    if hero is not None:
        row.cards = spell_cards(tuple(card for card in hand.hole(hero) if card != UNSEEN))
        put_in = record.setup.stacks[hero] + won[hero] - hand.stacks[hero]
        net = dict(record.cash_outs).get(hero, won[hero]) - put_in
        row.net = ("−", "", "+")[(net >= 0) + (net > 0)] + money(record, abs(net))
    return row
