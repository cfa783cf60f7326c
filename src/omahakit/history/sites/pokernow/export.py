"""Reads PokerNow's JSON export."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from omahakit.amounts import MOST_CHIPS
from omahakit.cards.card import Cards, parse_cards
from omahakit.cards.variants import BOARD_CARDS, MOST_SEATS, get_variant
from omahakit.errors import OmahaError
from omahakit.history.building.account import Post, Stakes, Unfinished
from omahakit.history.building.builder import as_dealt, attempt
from omahakit.history.building.text import MARGIN, unquoted
from omahakit.history.record import Record, Unread
from omahakit.history.sites.pokernow.account import PokerNowAccount, is_tournament

_CHECK, _BIG_BLIND, _SMALL_BLIND, _CALL, _RAISE, _BOARD, _WIN = 0, 2, 3, 7, 8, 9, 10
_FOLD, _SHOW, _VOTE, _END, _UNCALLED, _BOUNTY = 11, 12, 14, 15, 16, 18
# Accounts of these differ, so the hand's own figures tell which is an ante, a blind or a straddle.
_OTHER_POSTS = (1, 4, 5, 6)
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
    events: Annotated[list[_Event], Meta(max_length=1000)]
    cents: bool = False
    started_at: int | None = None
    ante: _Chips | None = None
    straddle_seat: int | None = None
    bomb_pot: bool | None = None


class _Export(Struct, rename="camel"):
    hands: list[Raw]
    player_id: str | None = None


def recognises(start: Sequence[str]) -> bool:
    text = "".join(line[:2000] for line in start)
    opens = any(line.lstrip(MARGIN)[:1] == "{" for line in start)
    return opens and '"hands"' in text and ('"playerId"' in text or '"gameId"' in text)


def read(lines: Iterable[str]) -> Iterator[Record | Unread]:
    content = unquoted(lines).encode(errors="replace")
    try:
        # A mail has words above and below it, and may wrap a line within a text.
        braced = content[max(content.find(b"{"), 0) : content.rfind(b"}") + 1]
        export = msgspec.json.decode(braced.replace(b"\n", b" "), type=_Export)
    except (msgspec.DecodeError, RecursionError) as error:
        raise OmahaError(f"PokerNow's JSON is damaged or cut off: {error}") from None
    return _hands(export, content)


def _hands(export: _Export, content: bytes) -> Iterator[Record | Unread]:
    blinds = []
    for raw in export.hands:
        with suppress(msgspec.DecodeError):
            blinds.append(msgspec.json.decode(raw, type=_Summary, strict=False).big_blind)
    rising, at, line = is_tournament(pairwise(blinds)), 0, 1
    flat = content.replace(b"\n", b" ")
    for raw in export.hands:
        start = flat.index(bytes(raw), at)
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
    except msgspec.DecodeError as error:
        return Unread(number, line, "unreadable", str(error))
    return attempt(number, line, lambda: _record(hand, line, owner, rising))


def _record(hand: _Hand, line: int, owner: str | None, rising: bool) -> Record:
    account = PokerNowAccount(str(hand.number), line, hand.cents)
    account.time, account.button, chip = _time(hand), hand.dealer_seat, account.chip
    try:
        game = get_variant(hand.game_type)
    except OmahaError:
        raise OmahaError(f"the game {hand.game_type[:40]!r} is unknown: {_USE_THE_LOG}") from None
    if all(event.payload.type != _WIN for event in hand.events):
        raise Unfinished("the export stops before this hand ends")
    players = sorted(hand.players, key=lambda each: (each.seat <= hand.dealer_seat, each.seat))
    seated = account.seat_all([(p.seat, p.name, p.id, p.stack * chip) for p in players])
    names = {player.seat: name for player, name in zip(players, seated, strict=True)}
    for number, event in enumerate(hand.events, 1):
        account.text = f"event {number}"
        try:
            _take(account, hand, event.payload, names.get(event.payload.seat or 0))
        except OmahaError as error:
            raise OmahaError(f"event {number}: {error}") from None
    account.text = "the deal"
    for player in players:
        if player.id == owner:
            account.hero = names[player.seat]
            account.hold(account.hero, _cards(player.hand))
    account.stakes = Stakes(game, ("pot",) * len(game.streets))
    account.stakes = account.stakes._replace(game=as_dealt(account))
    return account.record(hand.small_blind * chip, hand.big_blind * chip, rising)


def _take(account: PokerNowAccount, hand: _Hand, event: _Payload, name: str | None) -> None:
    kind, chips = event.type, (event.value or 0) * account.chip
    if kind == _BOARD:
        account.deal(_board_size(hand, event), _cards(event.cards), 1 if event.run > 1 else 0)
    elif kind in (_VOTE, _END, _BOUNTY):
        return
    elif name is None:
        raise OmahaError(f"type {kind} names none of this hand's seats")
    elif kind in (_SMALL_BLIND, _BIG_BLIND):
        account.post(name, chips, "small blind" if kind == _SMALL_BLIND else "big blind")
    elif kind in _OTHER_POSTS and chips and not account.events:
        account.post(name, chips, _kind_of_post(account, hand, event, name))
    elif kind in (_FOLD, _CHECK):
        account.act("f" if kind == _FOLD else "cc", name)
    elif kind in (_CALL, _RAISE):
        (account.call_to if kind == _CALL else account.raise_to)(name, chips)
    elif kind in (_WIN, _UNCALLED):
        (account.collect if kind == _WIN else account.give_back)(name, chips)
    elif kind == _SHOW:
        account.show(name, _cards(event.cards))
    else:
        raise OmahaError(f"type {kind} is not read here: {_USE_THE_LOG}")


def _kind_of_post(account: PokerNowAccount, hand: _Hand, event: _Payload, name: str) -> Post:
    chips = event.value or 0
    has_anted = any(post[:2] == (name, "ante") for post in account.posts)
    if hand.bomb_pot or (chips <= (hand.ante or 0) and not has_anted):
        return "ante"
    if chips > hand.big_blind:
        return "straddle"
    return "late blind" if chips == hand.big_blind else "dead blind"


def _board_size(hand: _Hand, event: _Payload) -> int:
    """A second run that starts after the flop has only its own cards, and ends at the river."""
    run = [e.payload for e in hand.events if (e.payload.type, e.payload.run) == (_BOARD, event.run)]
    sizes = [len(street.cards or ()) for street in run]
    shared = BOARD_CARDS - sum(sizes) if sizes[0] == 1 else 0
    return shared + sum(sizes[: [street is event for street in run].index(True) + 1])


def _cards(cards: list[str | None] | None) -> Cards:
    """A card that stays hidden is null."""
    return parse_cards(" ".join(filter(None, cards or ())))


def _time(hand: _Hand) -> datetime | None:
    try:
        return datetime.fromtimestamp(hand.started_at // 1000, UTC) if hand.started_at else None
    except (ValueError, OverflowError, OSError):
        return None
