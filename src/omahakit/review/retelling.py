"""A record in words and amounts: its heading, and its row in a list of hands."""

from msgspec import Struct
from msgspec.structs import replace

from omahakit.cards.card import UNSEEN, spell_cards
from omahakit.history.currencies import SOME_CURRENCY, SYMBOLS
from omahakit.history.record import Record, Unread
from omahakit.history.replay import run
from omahakit.table.view.describe import game_title
from omahakit.table.view.shapes import TableInfo
from omahakit.text import Message, Text, amount_of, say, worded

_SYMBOLS = SYMBOLS | {"CAD": "C$", "USDT": "₮"}


class HandRow(Struct):
    """It keeps its messages, since an upload's rows are stored."""

    hand: str
    status: str
    # Where the fault is, or else where the hand starts; and the fault.
    line: int
    reason: str | None
    game: Text = ""
    stakes: Text = ""
    # ISO 8601, without a zone where the file gives none.
    time: str = ""
    cards: list[str] = []
    pot: Text = ""
    winners: list[Text] = []
    # What the viewer won or lost, signed; empty if they were not dealt in.
    net: Text = ""

    def in_words(self) -> "HandRow":
        texts = {name: worded(getattr(self, name)) for name in ("game", "stakes", "pot", "net")}
        return replace(self, winners=[*map(worded, self.winners)], **texts)


def symbol(record: Record) -> str:
    code = record.currency or ""
    if code == SOME_CURRENCY:
        return ""
    return _SYMBOLS.get(code) or (f"{code} " if len(code) == 3 and code.isalpha() else code)


def money(record: Record, chips: int) -> Message:
    places = record.unit.places
    # Tenths are written as cents: $0.50.
    units, decimals = (chips * 10, 2) if places == 1 else (chips, places)
    return amount_of(units, decimals, symbol(record))


def player_name(record: Record, player: int) -> Text:
    name = record.players[player] if record.players else ""
    return name or say("retelling.player", number=player + 1)


def _stakes(record: Record) -> Message:
    setup = record.setup
    if any(setup.blinds) and not setup.bomb_pot:
        small, big = (money(record, blind) for blind in setup.blinds)
        return say("level.blinds", small=small, big=big)
    key = "retelling.bomb_pot" if setup.bomb_pot else "retelling.ante"
    return say(key, chips=money(record, max(setup.antes)))


def table_info(record: Record) -> TableInfo:
    setup = record.setup
    return TableInfo(
        title=record.table,
        game=setup.game.name,
        game_title=worded(game_title(setup.game, setup.limit)),
        limit=setup.limit[0],
        stakes=worded(_stakes(record)),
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
    (fared, hand), hero = run(record), record.hero
    game = game_title(record.setup.game, record.setup.limit)
    time = record.time.isoformat() if record.time else ""
    row = HandRow(record.hand, fared.status, fared.line, fared.reason, game, _stakes(record), time)
    if hand is None:
        return row
    won = hand.winnings
    row.pot = money(record, sum(pot.amount for pot in hand.pots))
    row.winners = [player_name(record, player) for player, chips in enumerate(won) if chips]
    if hero is not None:
        row.cards = spell_cards(tuple(card for card in hand.hole(hero) if card != UNSEEN))
        put_in = record.setup.stacks[hero] + won[hero] - hand.stacks[hero]
        net = dict(record.cash_outs).get(hero, won[hero]) - put_in
        sign = ("−", "", "+")[(net >= 0) + (net > 0)]
        row.net = say("retelling.signed", sign=sign, chips=money(record, abs(net)))
    return row
