"""Reads Open Hand History."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

import msgspec

from omahakit.cards.card import UNSEEN, Cards, parse_cards
from omahakit.errors import OmahaError
from omahakit.history.building.account import BOARD_SIZES, Account, Post
from omahakit.history.building.builder import attempt
from omahakit.history.building.games import game_named
from omahakit.history.building.settling import Ways, settle
from omahakit.history.building.showdown import show_known_hands
from omahakit.history.building.text import unquoted
from omahakit.history.building.tokens import PLACES
from omahakit.history.currencies import SOME_CURRENCY
from omahakit.history.ohh.shapes import (
    OLD_PLAY_MONEY,
    PLAY_MONEY,
    SOME_MONEY,
    Deed,
    Hand,
)
from omahakit.history.record import Record, Unread

# A file is many documents, so each hand is found by its key.
_START = re.compile(r'"ohh"\s*:\s*(?=\{)')
_NUMBER = re.compile(r'"game_number"\s*:\s*"?([\w-]{1,40})')
# The standard has no action for an uncalled bet, and converters differ.
_WAYS = Ways(uncalled_in_winnings=(False, True))
_CURRENCIES = {PLAY_MONEY: None, OLD_PLAY_MONEY: None, "": None, SOME_MONEY: SOME_CURRENCY}
_POSTS: dict[str, Post] = {
    "post ante": "ante",
    "post sb": "small blind",
    "post bb": "big blind",
    "straddle": "straddle",
    "post dead": "dead blind",
    "post extra blind": "late blind",
}
_BESIDE_THE_HAND = ("added chips", "sits down", "stands up", "player adjustment")
_LARGEST = 10**15


def _number(text: str) -> int | Decimal:
    """Some writers have only one kind of number, and so a seat 6.0."""
    return int(whole) if (whole := text.removesuffix(".0")).isdecimal() else Decimal(text)


_JSON = json.JSONDecoder(parse_float=_number, strict=False)


def recognises(start: Sequence[str]) -> bool:
    return bool(_START.search(unquoted(line[:2000] for line in start)))


def read(lines: Iterable[str]) -> Iterator[Record | Unread]:
    text, line, at = unquoted(lines), 1, 0
    starts = [found.end() for found in _START.finditer(text)]
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        line, at = line + text.count("\n", at, start), start
        # Mail may have wrapped a line within a text.
        yield _read_hand(text[start:end].replace("\n", " ").rstrip(), line)


def _read_hand(text: str, line: int) -> Record | Unread:
    number = found[1] if (found := _NUMBER.search(text)) else "?"
    try:
        hand = msgspec.convert(_JSON.raw_decode(text)[0], Hand, strict=False)
    except (ValueError, ArithmeticError, RecursionError, msgspec.ValidationError) as error:
        if isinstance(error, json.JSONDecodeError) and text.count("{") > text.count("}"):
            return Unread(number, line, "unfinished", "the JSON stops in the middle of this hand")
        cause = error.msg if isinstance(error, json.JSONDecodeError) else error
        return Unread(number, line, "unreadable", f"the JSON is damaged: {cause}")
    return attempt(number, line, lambda: _record(hand, line))


def _record(hand: Hand, line: int) -> Record:
    account = Account(hand.site_name or hand.network_name or "", str(hand.game_number), line)
    _read_table(account, hand)
    names = {player.id: player.name for player in hand.players}
    for player in hand.players:
        account.sit(player.seat, player.name, _chips(player.starting_stack))
    account.hero = "" if hand.hero_player_id is None else names.get(hand.hero_player_id, "")
    for betting in hand.rounds:
        account.text, street = betting.street, betting.street.lower()
        if street in BOARD_SIZES and (cards := _cards(betting.cards)):
            account.deal(BOARD_SIZES[street], cards)
        for deed in sorted(betting.actions, key=lambda each: each.action_number):
            account.text = f"{betting.street}, {deed.action_number}: {deed.action}"
            _read_deed(account, deed, names)
    account.total = sum(_chips(pot.amount) for pot in hand.pots)
    for pot in hand.pots:
        account.rake += _chips(pot.rake) + _chips(pot.jackpot)
        for win in pot.player_wins:
            name = _named(win.player_id, names)
            account.collect(name, _chips(win.win_amount))
            if win.cashout_amount:
                account.add(account.cashed_out, name, _chips(win.cashout_amount))
    show_known_hands(account)
    return settle(account, _WAYS)


def _read_table(account: Account, hand: Hand) -> None:
    stakes = game_named(f"{hand.game_type[:40]} {hand.bet_limit.bet_type[:40]}")
    small, big = _chips(hand.small_blind_amount), _chips(hand.big_blind_amount)
    if stakes.limit[0] == "fixed":
        small, big = big, 2 * big
    tournament, currency = None, hand.currency or ""
    if hand.tournament:
        about = hand.tournament_info
        tournament = str(about.tournament_number or about.name) if about else ""
    account.stakes = stakes._replace(
        small=small,
        big=big,
        cap=_chips(hand.bet_limit.bet_cap) or None,
        currency=None if hand.tournament else _CURRENCIES.get(currency, currency),
        tournament=tournament,
    )
    account.table, account.seat_count = hand.table_name or "", hand.table_size or None
    account.button, account.anonymous = hand.dealer_seat, "Anonymous" in (hand.flags or ())
    with suppress(ValueError, OverflowError):
        time = datetime.fromisoformat(hand.start_date_utc or "")
        account.time = time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC)


def _read_deed(account: Account, deed: Deed, names: dict[int, str]) -> None:
    kind, chips = deed.action.lower(), _chips(deed.amount)
    if kind == "add to pot":
        account.add_house_chips(chips)
        return
    if kind in _BESIDE_THE_HAND:
        return
    name = _named(deed.player_id, names)
    if kind in _POSTS:
        account.post(name, chips, _POSTS[kind])
    elif kind == "fold":
        account.fold(name)
    elif kind in ("check", "call"):
        account.call(name, chips)
    elif kind in ("bet", "raise"):
        account.put_in(name, chips)
    elif kind == "dealt cards":
        account.hold(name, _cards(deed.cards))
    elif kind in ("shows cards", "mucks cards"):
        (account.show if kind == "shows cards" else account.muck)(name, _cards(deed.cards))
    else:
        raise OmahaError(f"the action {deed.action[:40]!r} is not known")


def _named(player: int | None, names: dict[int, str]) -> str:
    if player is None or player not in names:
        raise OmahaError(f"no player has the id {player}")
    return names[player]


def _cards(cards: list[str] | str | None) -> Cards:
    return tuple([card for card in parse_cards(cards or "", unseen=True) if card != UNSEEN])


def _chips(amount: Decimal | None) -> int:
    if amount is None:
        return 0
    if not amount.is_finite() or not 0 <= amount < _LARGEST:
        raise OmahaError(f"{str(amount)[:40]} is not an amount")
    # Rounding mends what a converter's binary fractions did, as in 0.30000000000000004.
    return round(amount.scaleb(PLACES))
