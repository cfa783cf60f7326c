"""The iPoker network's XML."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from xml.etree.ElementTree import Element, ParseError, fromstring

from omahakit.cards.card import Cards
from omahakit.errors import OmahaError
from omahakit.history.building.account import BOARD_SIZES, Account, Post, Unfinished
from omahakit.history.building.builder import attempt
from omahakit.history.building.games import stakes_of
from omahakit.history.building.next_hand import each_by_the_next
from omahakit.history.building.settling import Ways, settle
from omahakit.history.building.showdown import show_known_hands
from omahakit.history.building.text import unquoted
from omahakit.history.building.times import time_in
from omahakit.history.building.tokens import currency_in, listed, money
from omahakit.history.record import RakeScale, Record, Unread

_SCALE = RakeScale(4, 7)
_LONGEST_GAME = 200_000
# Files are often cut off or joined, so each game is parsed alone. No part has room for a DTD, and
# so for any entity of its own.
_PART = re.compile(r"<(session|game)(?=[\s>])")
_NUMBER = re.compile(r'<game\s+gamecode\s*=\s*["\'](\w+)')
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")
_GAME = re.compile(r"(.*?)(?: (\S*\d[\d.,' ]*\S*)/(\S*\d[\d.,' ]*?[^\s\d]*))?(?:,? Ante .*)?")
_POSTS: dict[str, Post] = {"1": "small blind", "2": "big blind", "15": "ante"}
_BETS = {"3": Account.call, "5": Account.put_in, "6": Account.put_in, "7": Account.put_in}
_FOLD, _CHECK, _RAISE, _SITTING_OUT = "0", "4", "23", ("8", "9")
# Every table is numbered as if it had ten seats.
_SEATS = {2: (3, 8), 6: (1, 3, 5, 6, 8, 10)}


def recognises(start: Sequence[str]) -> bool:
    return any(re.search(r"<session\s+sessioncode|<game\s+gamecode", line) for line in start)


def read(lines: Iterable[str]) -> Iterator[Record | Unread]:
    return each_by_the_next(_each_alone(lines))


def _each_alone(lines: Iterable[str]) -> Iterator[Record | Unread]:
    text, session, line, at = unquoted(lines), "", 1, 0
    starts = [found.start() for found in _PART.finditer(text)]
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        line, at, part = line + text.count("\n", at, start), start, text[start:end]
        if part.startswith("<session"):
            session = part
        else:
            hand = found[1] if (found := _NUMBER.match(part)) else "?"
            yield attempt(
                hand, line, partial(_record, Account("iPoker", hand, line), session, part)
            )


def _element(text: str) -> Element:
    if len(text) > _LONGEST_GAME:
        raise OmahaError(f"the game is longer than {_LONGEST_GAME:,} characters")
    try:
        return fromstring(_BARE_AMPERSAND.sub("&amp;", text))
    except (ParseError, ValueError) as error:
        raise OmahaError(f"the XML is damaged: {str(error).partition(':')[0]}") from None


@lru_cache(maxsize=4)
def _facts(session: str) -> dict[str, str]:
    start, end = session.find("<general"), session.find("</general>")
    if not 0 <= start < end:
        raise OmahaError("the session's heading, which has the game, is missing")
    return _texts(_element(session[start:end] + "</general>"))


def _texts(element: Iterable[Element]) -> dict[str, str]:
    return {child.tag: " ".join((child.text or "").split()) for child in element}


def _record(account: Account, session: str, text: str) -> Record:
    end = text.rfind("</round>")
    if end < 0 or ("</game>" not in text and "<round" in text[end:]):
        raise Unfinished("the file stops in the middle of this game")
    game = _element(text[:end] + "</round></game>")
    facts = _facts(session) | {"startdate": ""} | _texts(game.iterfind("general/*"))
    _read_table(account, facts)
    for player in game.iter("player"):
        name, seat = player.get("name", ""), _whole(player.get("seat", ""))
        account.sit(seat, name, money(player.get("chips") or "0"))
        if player.get("dealer") == "1":
            account.button = seat
        if won := money(player.get("win") or "0"):
            account.collect(name, won)
    _renumber_seats(account)
    for betting in sorted(game.iter("round"), key=lambda each: _whole(each.get("no", ""))):
        for cards in betting.iter("cards"):
            _read_cards(account, cards)
        for action in sorted(betting.iter("action"), key=lambda each: _whole(each.get("no", ""))):
            _read_action(account, action)
    account.hero = facts.get("nickname", "")
    show_known_hands(account)
    # The others' cards are there because they were shown, and were not seen at the deal.
    for name in [name for name in account.holes if name != account.hero]:
        account.reveal(name, account.holes.pop(name).cards)
    # Older clients leave an uncalled bet in the winnings.
    flag = facts.get("uncalled_bet_enabled")
    is_inside = flag == "false" if flag else "client_version" not in facts
    return settle(account, Ways((is_inside, not is_inside), _SCALE))


def _read_table(account: Account, facts: dict[str, str]) -> None:
    if not (game := _GAME.fullmatch(facts.get("gametype", "")[:200])) or not game[1]:
        raise OmahaError("the session's heading does not give the game")
    small, big = (money(n or "0") for n in game.groups()[1:])
    tournament = facts.get("tournamentcode") or facts.get("tournamentname") or None
    if tournament:
        small, big = (money(facts.get(name) or "0") for name in ("smallblind", "bigblind"))
    currency = facts.get("tablecurrency") or currency_in(game[0]) or facts.get("currency") or None
    if facts.get("mode", "real") != "real":
        currency = None
    account.stakes = stakes_of(game[1], small, big, currency, tournament)
    account.table, account.time = facts.get("tablename", ""), time_in(facts["startdate"])
    account.seat_count = _whole(facts["tablesize"]) if facts.get("tablesize") else None


def _renumber_seats(account: Account) -> None:
    taken = sorted(seat for seat, _, _ in account.seats.values())
    if account.seat_count and taken and taken[-1] > account.seat_count:
        layout = _SEATS.get(account.seat_count, ())
        order = layout if set(taken) <= set(layout) else taken
        account.renumber({seat: order.index(seat) + 1 for seat in taken})


def _read_cards(account: Account, element: Element) -> None:
    kind, account.text = element.get("type", "").lower(), " ".join((element.text or "").split())
    if kind == "pocket":
        account.hold(element.get("player", ""), _cards(account.text))
    elif kind in BOARD_SIZES:
        account.deal(BOARD_SIZES[kind], _cards(account.text))
    else:
        raise OmahaError(f"cards of the type {kind[:40]!r} are not known")


def _read_action(account: Account, action: Element) -> None:
    kind, chips = action.get("type", ""), money(action.get("sum") or "0")
    if kind in _SITTING_OUT and not chips:
        return
    name = account.seated(action.get("player", ""))
    account.text = f"no. {action.get('no')}: {name}, type {kind}, {action.get('sum')}"
    if kind in _POSTS:
        # A returning player's two blinds come as one.
        is_both = kind == "2" and chips > account.stakes.big > 0
        account.post(name, chips, "small & big blinds" if is_both else _POSTS[kind])
    elif kind in _BETS:
        _BETS[kind](account, name, chips)
    elif kind == _RAISE:
        account.raise_to(name, chips)
    elif kind in (_FOLD, _CHECK):
        account.act("f" if kind == _FOLD else "cc", name)
    else:
        raise OmahaError(f"an action of type {kind[:40]!r} is not known")


def _cards(text: str) -> Cards:
    """The suit comes first, and X is unseen."""
    return listed(" ".join(card[1:] + card[0] for card in text.split() if card not in ("X", "x")))


def _whole(text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise OmahaError(f"{text[:40]!r} is not a number")
    return int(text)
