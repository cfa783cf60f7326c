"""How PokerStars words a hand's heading, its players and what they hold."""

import re
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import blake2b
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from omahakit.cards.card import RANKS
from omahakit.cards.ranking import Category, category_of, high_ranks, low_ranks
from omahakit.cards.variants import VARIANTS
from omahakit.cards.winners import Strength
from omahakit.history.currencies import CODES, SYMBOLS
from omahakit.history.record import Record

GAMES = {
    VARIANTS[name + half]: title + split
    for name, title in (
        ("omaha", "Omaha"),
        ("omaha5", "5 Card Omaha"),
        ("omaha6", "6 Card Omaha"),
        ("courchevel", "Courchevel"),
    )
    for half, split in (("", ""), ("-hilo", " Hi/Lo"))
}
_LIMITS = {"pot": "Pot Limit", "no": "No Limit", "fixed": "Limit"}
_NUMBER = re.compile(r"[0-9]{1,18}")
_LIKE_A_LINE = re.compile(
    r"^(\*\*\*|Seat \d|Table '|Board \[|Total pot|Dealt to|Uncalled bet"
    r"|Hand was|Hand cancel|House rules|Cash Drop|(FIRST|SECOND|THIRD) Board)"
    r"|: (folds|checks|calls|bets|raises|posts|shows|mucks)|(Hand|Game) #| said,"
    r"| in chips| collected | cashed out| \((button|small blind|big blind)\)"
)
_ONE = (
    *("Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight"),
    *("Nine", "Ten", "Jack", "Queen", "King", "Ace"),
)
_MANY = tuple("Sixes" if name == "Six" else f"{name}s" for name in _ONE)


def money(record: Record, chips: int) -> str:
    currency = "" if record.tournament is not None else record.currency or ""
    symbol = currency if currency in CODES else SYMBOLS.get(currency, "")
    whole, _, part = record.unit.text(chips).partition(".")
    return f"{symbol}{whole}.{part.ljust(2, '0')}" if part.strip("0") else symbol + whole


def heading(record: Record) -> str:
    setup = record.setup
    first, later = _LIMITS[setup.limit[0]], _LIMITS[setup.limit[-1]]
    game = f"{GAMES[setup.game]} {first}" + f" Pre-Flop, {later} Post-Flop" * (first != later)
    small, big = setup.blinds if any(setup.blinds) else (0, setup.min_bet)
    sizes = setup.bets if setup.limit[0] == "fixed" else (small, big)
    stakes = "/".join(money(record, size) for size in sizes)
    if record.tournament is not None:
        # A record keeps neither the buy-in nor the level, and trackers insist on both.
        about = f"Tournament #{_number(record.tournament)}, Freeroll  {game} - Level I ({stakes})"
    else:
        about = f" {game} ({' '.join(filter(None, (stakes, currency_code(record))))})"
    return f"PokerStars Hand #{hand_number(record)}: {about} - {_time(record.time)}"


def currency_code(record: Record) -> str:
    """The three letters in a cash game's heading, if it has any."""
    code = CODES.get(record.currency or "", record.currency or "")
    return code if record.tournament is None and re.fullmatch("[A-Z]{3}", code) else ""


def table_name(record: Record) -> str:
    if record.tournament is not None:
        # Trackers find a tournament's table by this form.
        number = _number(record.tournament)
        return record.table if re.fullmatch(rf"{number} [0-9]+", record.table) else f"{number} 1"
    return _one_line(record.table).replace("#", "").replace("'", "\u2019") or "Table"


def hand_number(record: Record) -> str:
    """Trackers drop a hand whose number they have met, and many tables count from 1."""
    if record.site == "PokerStars" or not (record.site or record.time):
        return _number(record.hand)
    return _number(f"{record.site}/{record.table}/{_time(record.time)}/{record.hand}")


def _number(name: str) -> str:
    if _NUMBER.fullmatch(name):
        return name
    return str(int.from_bytes(blake2b(name.encode(errors="replace"), digest_size=6).digest()))


def _time(moment: datetime | None) -> str:
    form = "%Y/%m/%d %H:%M:%S"
    if moment is None or moment.tzinfo is None:
        return f"{moment or datetime(1970, 1, 1):{form}} ET"
    universal = f"{moment.astimezone(UTC):{form}} UTC"
    try:
        return f"{universal} [{moment.astimezone(ZoneInfo('America/New_York')):{form}} ET]"
    except ZoneInfoNotFoundError:
        return universal


def player_names(record: Record) -> list[str]:
    """All different, and none that could be taken for a part of the text around it."""
    return list(_written_names(record.players, len(record.setup.stacks)))


# The same few players sit through hand after hand.
@lru_cache(1024)
def _written_names(players: tuple[str, ...], count: int) -> list[str]:
    names: list[str] = []
    for player in range(count):
        name = _one_line(players[player] if players else "") or f"Player{player + 1}"
        like_another = any(name.startswith(f"{other}: ") for other in players)
        if like_another or _LIKE_A_LINE.search(name + " "):
            name = re.sub(r"[ :*]", "_", name)
        while name in names:
            name += f"_{player + 1}"
        names.append(name)
    return names


def _one_line(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text).strip()


def holding(strength: Strength, hi_lo: bool) -> str:
    high, low = strength
    if not hi_lo:
        return _high(high)
    low_text = f"; LO: {','.join(RANKS[rank] for rank in low_ranks(low))}" if low else ""
    return f"HI: {_high(high)}{low_text}"


def _high(high: int) -> str:
    first, _, third, fourth, last = high_ranks(high)
    match category := category_of(high):
        case Category.HIGH_CARD:
            return f"high card {_ONE[first]}"
        case Category.ONE_PAIR:
            return f"a pair of {_MANY[first]}"
        case Category.TWO_PAIR:
            return f"two pair, {_MANY[first]} and {_MANY[third]}"
        case Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND:
            return f"{category!s}, {_MANY[first]}"
        case Category.FLUSH:
            return f"a flush, {_ONE[first]} high"
        case Category.FULL_HOUSE:
            return f"a full house, {_MANY[first]} full of {_MANY[fourth]}"
        case Category.STRAIGHT_FLUSH if _ONE[first] == "Ace":
            return "a Royal Flush"
        case _:
            return f"a {category!s}, {_ONE[last]} to {_ONE[first]}"
