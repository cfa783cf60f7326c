"""Reads PokerNow's JSON export. Events whose meaning is not certain make a hand unreadable."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from omahakit.amounts import MOST_CHIPS
from omahakit.cards.card import Cards, parse_cards
from omahakit.cards.variants import MOST_SEATS, VARIANTS
from omahakit.engine.actions import Action
from omahakit.errors import OmahaError
from omahakit.history.record import Record, Step, Unit, Unread
from omahakit.history.sites.pokernow.building import HandBuilder, Heading, Seat, is_tournament

_CHECK, _BIG_BLIND, _SMALL_BLIND, _CALL, _RAISE, _BOARD, _WIN = 0, 2, 3, 7, 8, 9, 10
_FOLD, _SHOW, _VOTE, _END, _UNCALLED, _BOUNTY = 11, 12, 14, 15, 16, 18
_USE_THE_LOG = "download the full log, which can be read"

# In cents where the game is for money.
_Chips = Annotated[int, Meta(ge=0, le=MOST_CHIPS)]


class _Payload(Struct):
    type: int
    seat: int | None = None
    value: _Chips | None = None
    cards: list[str | None] | None = None
    run: int = 1


class _Event(Struct):
    payload: _Payload


class _Player(Struct):
    id: str
    seat: int
    name: str
    stack: _Chips
    hand: list[str | None] | None = None


class _Summary(Struct, rename="camel"):
    number: str | int
    game_type: str
    big_blind: _Chips


class _Hand(_Summary):
    small_blind: _Chips
    dealer_seat: int
    players: Annotated[list[_Player], Meta(min_length=2, max_length=MOST_SEATS)]
    events: list[_Event]
    cents: bool = False
    started_at: int | None = None
    ante: float | None = None
    straddle_seat: int | None = None
    bomb_pot: bool | None = None


class _Export(Struct, rename="camel"):
    hands: list[Raw]
    player_id: str | None = None


def recognises(start: Sequence[str]) -> bool:
    text = "".join(line[:2000] for line in start).lstrip()
    return text[:1] == "{" and '"hands"' in text and ('"playerId"' in text or '"gameId"' in text)


def read(lines: Iterable[str]) -> Iterator[Record | Unread]:
    content = "\n".join(lines).encode(errors="replace")
    try:
        export = msgspec.json.decode(content, type=_Export)
    except (msgspec.DecodeError, RecursionError) as error:
        raise OmahaError(f"PokerNow's JSON is damaged or cut off: {error}") from None
    return _hands(export, content)


def _hands(export: _Export, content: bytes) -> Iterator[Record | Unread]:
    blinds = []
    for raw in export.hands:
        with suppress(msgspec.DecodeError):
            blinds.append(msgspec.json.decode(raw, type=_Summary, strict=False).big_blind)
    rising, at, line = is_tournament(pairwise(blinds)), 0, 1
    for raw in export.hands:
        start = content.index(bytes(raw), at)
        at, line = start, line + content.count(b"\n", at, start)
        yield _read_hand(raw, line, export.player_id, rising)


def _read_hand(raw: Raw, line: int, owner: str | None, rising: bool) -> Record | Unread:
    number = "?"
    try:
        summary = msgspec.json.decode(raw, type=_Summary, strict=False)
        number = str(summary.number)
        if summary.game_type == "th":
            return Unread(number, line, "skipped", "this hand is not Omaha")
        hand = msgspec.json.decode(raw, type=_Hand, strict=False)
        if hand.game_type != "omaha":
            raise OmahaError(f"the game {hand.game_type[:40]!r} is not read here: {_USE_THE_LOG}")
        if hand.ante or hand.bomb_pot or hand.straddle_seat is not None:
            raise OmahaError(f"antes, straddles and bomb pots are not read here: {_USE_THE_LOG}")
        if all(event.payload.type != _WIN for event in hand.events):
            return Unread(number, line, "unfinished", "the export stops before this hand ends")
        return _record(hand, line, owner, rising)
    except (msgspec.DecodeError, OmahaError) as error:
        return Unread(number, line, "unreadable", str(error))


def _record(hand: _Hand, line: int, owner: str | None, rising: bool) -> Record:
    players = sorted(hand.players, key=lambda each: (each.seat <= hand.dealer_seat, each.seat))
    places = {player.seat: place for place, player in enumerate(players)}
    unit = Unit(2 if hand.cents else 0)
    builder = HandBuilder(
        Heading(str(hand.number), line, VARIANTS["omaha"], "pot", unit, _time(hand), rising),
        [Seat(player.seat, player.name, player.id, player.stack) for player in players],
        hand.dealer_seat,
    )
    for number, event in enumerate(hand.events, 1):
        try:
            _take(builder, event.payload, places, f"event {number}", line)
        except OmahaError as error:
            raise OmahaError(f"event {number}: {error}") from None
    _tell_boards(builder, [event.payload for event in hand.events])
    own = None
    for place, player in enumerate(players):
        if player.id == owner and (cards := _cards(player.hand)):
            own = Step(Action("dh", place, cards=cards), "the deal", line)
    return builder.record((unit.amount(hand.small_blind), unit.amount(hand.big_blind)), own, line)


def _take(hand: HandBuilder, event: _Payload, places: dict[int, int], text: str, line: int) -> None:
    kind, place, chips = event.type, places.get(event.seat or 0), event.value or 0
    if kind == _BOARD:
        hand.deal(_cards(event.cards), text, line)
    elif kind in (_VOTE, _END, _BOUNTY):
        return
    elif place is None:
        raise OmahaError(f"type {kind} names none of this hand's seats")
    elif kind in (_SMALL_BLIND, _BIG_BLIND):
        hand.post(place, "small blind" if kind == _SMALL_BLIND else "big blind", chips)
    elif kind in (_FOLD, _CHECK):
        (hand.fold if kind == _FOLD else hand.check)(place, text, line)
    elif kind in (_CALL, _RAISE):
        (hand.call if kind == _CALL else hand.raise_to)(place, chips, text, line)
    elif kind in (_WIN, _UNCALLED):
        (hand.winnings if kind == _WIN else hand.uncalled)[place] += chips
    elif kind != _SHOW:
        raise OmahaError(f"type {kind} is not read here: {_USE_THE_LOG}")
    elif cards := _cards(event.cards):
        hand.show(place, cards, text, line)


def _tell_boards(hand: HandBuilder, events: list[_Payload]) -> None:
    """A second run comes once the first is whole. A second board lies beside the first."""
    runs = [event.run for event in events if event.type == _BOARD]
    if max(runs, default=1) > 1:
        hand.run_twice = (
            runs == sorted(runs) and runs.count(1) == len(VARIANTS["omaha"].streets) - 1
        )
        hand.double_board = not hand.run_twice


def _cards(cards: list[str | None] | None) -> Cards:
    """A card that stays hidden is null."""
    return parse_cards(" ".join(filter(None, cards or ())))


def _time(hand: _Hand) -> datetime | None:
    try:
        return datetime.fromtimestamp(hand.started_at // 1000, UTC) if hand.started_at else None
    except (ValueError, OverflowError, OSError):
        return None
