"""Reads PokerStars and GGPoker text into records."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from math import gcd

from omahakit.cards.variants import VARIANTS, Variant
from omahakit.engine.actions import BETTING_VERBS
from omahakit.engine.rules import HouseRules
from omahakit.engine.setup import Setup, make_setup
from omahakit.engine.site_rules import amended
from omahakit.errors import OmahaError
from omahakit.history.record import BadLine, Record, Unit, Unread
from omahakit.history.sites.pokerstars.account import Account
from omahakit.history.sites.pokerstars.heading import (
    START,
    Lines,
    OtherGame,
    Stakes,
    hands,
    read_heading,
    site_of,
)
from omahakit.history.sites.pokerstars.rake import rake_by_pot
from omahakit.history.sites.pokerstars.steps import count_boards, folded_all_in, make_steps
from omahakit.history.sites.pokerstars.tokens import PLACES, with_rupee_signs

RULES = HouseRules(lone_raise="returned")
# Up to this year, PokerStars had tables whose smallest chip was five cents.
_LAST_YEAR_OF_NICKELS = 2008
_NICKEL: int = 5 * 10 ** (PLACES - 2)
_NICKEL_RULES = replace(RULES, split_in=5)


def recognises(start: Sequence[str]) -> bool:
    return any(START.match(hand[0][1]) for hand in hands(start))


def read(lines: Iterable[str]) -> Iterator[Record | Unread]:
    return map(_read_hand, hands(lines))


def _read_hand(lines: Lines) -> Record | Unread:
    first, heading = lines[0]
    if not (start := START.match(heading)):
        return Unread("?", first, "unreadable", "this hand's heading is missing or damaged")
    site, hand = site_of(start), start[2]
    if site == "CoinPoker":
        return Unread(hand, first, "unreadable", "CoinPoker's format is not read")
    if "Rs." in heading:
        lines = [(number, with_rupee_signs(line)) for number, line in lines]
    cut_off = Unread(hand, lines[-1][0], "unfinished", "the text stops before the hand's summary")
    try:
        stakes, time = read_heading(lines[0][1][start.end() :])
        account = Account(lines[1:])
        if account.cancelled:
            return Unread(hand, first, "unfinished", "the hand was cancelled")
        if account.total is None:
            return cut_off
        names = _in_order(account)
        unit = _unit(account, stakes)
        chip = 10 ** (PLACES - unit.places)
        players = {name: player for player, name in enumerate(names)}
        boards, runs = count_boards(account)
        if site not in ("PokerStars", "GGPoker"):
            stakes = stakes._replace(game=_as_dealt(account, stakes.game))
        rules = _rules(account, stakes, time)
        if absent := folded_all_in(account) if stakes.tournament else set():
            rules = amended(rules, {"all_in_muck": "preflop"})
        record = Record(
            hand=hand,
            line=first,
            setup=_setup(account, stakes, players, chip, boards, rules),
            steps=make_steps(account, stakes.game, players, chip, runs, absent),
            unit=unit,
            players=tuple(names),
            currency=None if account.play_money else stakes.currency,
            site=site,
            table=account.table,
            time=time,
            tournament=stakes.tournament,
            seats=tuple([account.seats[name][0] for name in names]),
            button=account.button,
            seat_count=account.seat_count,
            hero=_hero(account, players),
            cash_outs=_cash_outs(account, players, chip),
            winnings=_by_player(account.collected, names, chip),
            uncalled=_by_player(account.returned, names, chip) if account.returned else None,
            total_pot=account.total // chip,
            ties_apart=_ties_apart(account, stakes, site) // chip,
        )
        if account.rake and (account.pots or len(account.collected) > 1):
            rake = rake_by_pot(record, [pot // chip for pot in account.pots])
            return replace(record, setup=record.setup._replace(rake=rake))
        return record
    except OtherGame as error:
        return Unread(hand, first, "skipped", str(error))
    except OmahaError as error:
        line = error.line if isinstance(error, BadLine) else first
        if line == cut_off.line and not any(text.startswith("Total pot") for _, text in lines[:-1]):
            return cut_off
        return Unread(hand, line, "unreadable", str(error))


def _as_dealt(account: Account, game: Variant) -> Variant:
    """Converters head five- and six-card games as plain Omaha."""
    hands = [*account.holes.values(), *(event for event in account.events if event.verb == "show")]
    size = max((len(event.cards) for event in hands), default=0)
    return VARIANTS.get(game.name.replace("omaha", f"omaha{size}"), game)


def _ties_apart(account: Account, stakes: Stakes, site: str) -> int:
    """GGPoker pays tied hands up to five cents apart."""
    if site == "GGPoker" and stakes.currency and len(account.collected) > 1:
        return _NICKEL
    return account.ties_apart


def _in_order(account: Account) -> list[str]:
    """Those dealt in, from the button's left. Heads-up the big blind is first, button or not."""
    names = sorted(account.dealt_in, key=account.seats.__getitem__)
    if len(names) < 2:
        raise OmahaError("the hand does not have two players")
    blinds = [(name, kind) for name, kind, _ in account.posts if kind.endswith(" blind")]
    big = next((name for name, kind in blinds if kind == "big blind"), None)
    if len(names) == 2 and big:
        first = names.index(big)
    elif account.button is not None:
        first = len([name for name in names if account.seats[name][0] <= account.button])
    elif blinds:
        first = names.index(blinds[0][0])
    else:
        raise OmahaError("nothing shows where the button is")
    return names[first:] + names[:first]


def _unit(account: Account, stakes: Stakes) -> Unit:
    common = gcd(
        stakes.small,
        stakes.big,
        account.chip,
        account.rake,
        account.house_chips,
        account.total or 0,
        *[stack for _, stack, _ in account.seats.values()],
        *[chips for _, _, chips in account.posts],
        *[event.amount for event in account.events if event.name],
        *account.collected.values(),
        *account.returned.values(),
        *account.cashed_out.values(),
        *account.side_bets.values(),
    )
    places = 2 if stakes.currency and not account.chip else 0
    while common % 10 ** (PLACES - places):
        places = places + 1 if account.chip else max(places + 1, 2)
    return Unit(places)


def _rules(account: Account, stakes: Stakes, time: datetime | None) -> HouseRules:
    if account.rules:
        return amended(RULES, account.rules)
    is_old = stakes.currency and time and time.year <= _LAST_YEAR_OF_NICKELS
    if is_old and not gcd(stakes.big, account.rake, *account.collected.values()) % _NICKEL:
        return _NICKEL_RULES
    return RULES


def _setup(
    account: Account,
    stakes: Stakes,
    players: dict[str, int],
    chip: int,
    boards: int,
    rules: HouseRules,
) -> Setup:
    count = len(players)
    stacks = [account.seats[name][1] // chip for name in players]
    if stakes.cap:
        stacks = [min(stack, stakes.cap // chip) for stack in stacks]
    small, big = named = stakes.small // chip, stakes.big // chip
    fixed = stakes.limit[0] == "fixed"
    if fixed:
        small, big = small // 2, small
    antes, posts, dead = [0] * count, [0] * count, [0] * count
    small_blind = last_blind = None
    for name, kind, amount in account.posts:
        player, chips = players[name], amount // chip
        all_in = antes[player] + dead[player] + chips >= stacks[player]
        if kind == "ante":
            antes[player] += chips
        elif kind == "straddle":
            posts[player], last_blind = chips, player
        elif kind == "small & big blinds":
            posts[player] = min(chips, big)
            dead[player] += chips - posts[player]
        elif kind in ("big blind", "button blind"):
            posts[player] = chips
            last_blind = player if last_blind is None else last_blind
        elif (
            kind == "small blind"
            and small_blind is None
            and (last_blind is None or player == (count == 2))
        ):
            posts[player], small_blind = chips, player
            if fixed and not all_in:
                small = chips
        else:
            dead[player] += chips
    if last_blind is None:
        last_blind = small_blind
    if all(antes):
        # The engine is told what was owed, and takes what a short stack can pay.
        usual = max(antes)
        antes = [
            usual if ante == stack else ante for ante, stack in zip(antes, stacks, strict=True)
        ]
    bomb_pot = not any(posts) and _starts_on_the_flop(account)
    return make_setup(
        stakes.game, stacks, (small, big), stakes.limit, antes, named if fixed else None, rules,
        posts, dead, big or None, 0 if last_blind is None else (last_blind + 1) % count,
        boards, bomb_pot, account.rake // chip, account.house_chips // chip,
    )  # fmt: skip


def _starts_on_the_flop(account: Account) -> bool:
    for event in account.events:
        if event.verb in BETTING_VERBS:
            return False
        if event.verb == "street" and len(event.cards) >= 3:
            return True
    return False


def _hero(account: Account, players: dict[str, int]) -> int | None:
    dealt = [name for name in account.holes if name in players]
    return players[dealt[0]] if len(dealt) == 1 else players.get("Hero") if dealt else None


def _cash_outs(account: Account, players: dict[str, int], chip: int) -> tuple[tuple[int, int], ...]:
    paid = account.cashed_out | {
        name: account.collected.get(name, 0) + change for name, change in account.side_bets.items()
    }
    return tuple([(players[name], amount // chip) for name, amount in paid.items()])


def _by_player(amounts: dict[str, int], names: list[str], chip: int) -> tuple[int, ...]:
    return tuple([amounts.get(name, 0) // chip for name in names])
