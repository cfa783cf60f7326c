"""An account as a record, with every amount as the site gives it."""

from collections.abc import Callable
from math import gcd

from omahakit.cards.variants import VARIANTS, Variant
from omahakit.errors import OmahaError
from omahakit.history.building.account import Account, OtherGame, Unfinished
from omahakit.history.building.seating import in_order, setup_of
from omahakit.history.building.steps import count_boards, make_steps
from omahakit.history.building.tokens import PLACES
from omahakit.history.record import BadLine, Record, Unit, Unread


def attempt(hand: str, line: int, read: Callable[[], Record]) -> Record | Unread:
    """What `read` gives, or why it could not."""
    try:
        return read()
    except OtherGame as error:
        return Unread(hand, line, "skipped", str(error))
    except Unfinished as error:
        return Unread(hand, line, "unfinished", str(error))
    except OmahaError as error:
        at = error.line if isinstance(error, BadLine) else line
        return Unread(hand, at, "unreadable", str(error))


def build(account: Account) -> Record:
    names, stakes = in_order(account), account.stakes
    unit = Unit(_places(account) if account.places is None else account.places)
    chip = chip_of(unit)
    players = {name: player for player, name in enumerate(names)}
    boards, runs = count_boards(account)
    return Record(
        hand=account.hand,
        line=account.line,
        setup=setup_of(account, players, chip, boards),
        steps=make_steps(account, players, chip, boards, runs),
        unit=unit,
        players=tuple(names),
        ids=tuple([account.ids[name] for name in names]) if account.ids else (),
        anonymous=account.anonymous,
        currency=stakes.currency,
        site=account.site,
        table=account.table,
        time=account.time,
        tournament=stakes.tournament,
        seats=tuple([account.seats[name][0] for name in names]),
        button=account.button,
        seat_count=account.seat_count,
        hero=_hero(account, players),
        cash_outs=tuple([(players[name], to // chip) for name, to in account.cashed_out.items()]),
        winnings=_by_player(account.collected, names, chip),
        uncalled=_by_player(account.returned, names, chip) if account.returned else None,
        total_pot=None if account.total is None else account.total // chip,
        ties_apart=account.ties_apart // chip,
    )


def chip_of(unit: Unit) -> int:
    """In an account's units."""
    chip: int = 10 ** (PLACES - unit.places)
    return chip


def as_dealt(account: Account) -> Variant:
    """The game by its hole cards, since some head five- and six-card games as plain Omaha."""
    hands = [*account.holes.values(), *account.shows.values()]
    hands += [event for event in account.events if event.verb == "show"]
    size, game = max((len(event.cards) for event in hands), default=0), account.stakes.game
    return VARIANTS.get(game.name.replace("omaha", f"omaha{size}"), game)


def finest_amount(account: Account) -> int:
    """The largest amount that every other is a multiple of."""
    return gcd(
        account.stakes.small,
        account.stakes.big,
        account.rake,
        account.house_chips,
        account.total or 0,
        *[stack for _, stack, _ in account.seats.values()],
        *[chips for _, _, chips in account.posts],
        *[event.amount for event in account.events if event.name],
        *account.collected.values(),
        *account.returned.values(),
        *account.cashed_out.values(),
    )


def _places(account: Account) -> int:
    common, places = finest_amount(account), 2 if account.stakes.currency else 0
    while common % 10 ** (PLACES - places):
        places = max(places + 1, 2)
    return places


def _hero(account: Account, players: dict[str, int]) -> int | None:
    if account.hero is not None:
        return players.get(account.hero)
    dealt = [name for name in account.holes if name in players]
    return players[dealt[0]] if len(dealt) == 1 else players.get("Hero") if dealt else None


def _by_player(amounts: dict[str, int], names: list[str], chip: int) -> tuple[int, ...]:
    return tuple([amounts.get(name, 0) // chip for name in names])
