"""Each player's figures over many hands. docs/reference/statistics.md defines them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from decimal import Decimal
from typing import Any, BinaryIO, NamedTuple

from omahakit.cards.variants import Variant, get_variant
from omahakit.history import figures
from omahakit.history.checking import Replay, checked, replay_hand
from omahakit.history.currencies import SOME_CURRENCY
from omahakit.history.formats import read_hands
from omahakit.history.record import Record, Unread
from omahakit.history.repeats import Repeats
from omahakit.history.results import LUCK_PLACES, Result, big_blind, results
from omahakit.history.turns import Turn
from omahakit.history.zones import seconds

_MOST_POINTS = 400


@dataclass(frozen=True, slots=True)
class PlayerStats:
    """One player at one site, in one currency."""

    name: str
    site: str
    # Such as "USD"; or "cash" where the history names none, "chips" or "tournament chips".
    currency: str
    # Whether the history is this player's own.
    hero: bool
    hands: int
    net: Decimal
    expected: Decimal
    bb_per_100: float
    # Shares from 0 to 1 of the hands with a decision before the flop; None if there were none.
    vpip: float | None
    preflop_raises: float | None
    showdowns: int
    showdowns_won: int
    scoops: int


@dataclass(frozen=True, slots=True)
class Stats:
    hands: int
    # How many were not counted, by kind: a replay's status, "repeated" or "other game".
    left_out: dict[str, int]
    players: list[PlayerStats]


class Curve(NamedTuple):
    """Running totals for drawing, after so many of a player's hands."""

    hands: list[int]
    # Each point's hand, counted from 1 among all that were added, as a list of them numbers it.
    numbers: list[int]
    net: list[float]
    expected: list[float]


@dataclass(slots=True)
class _Account:
    hero: bool = False
    hands: int = 0
    net: Decimal = Decimal(0)
    expected: Decimal = Decimal(0)
    big_blinds: Decimal = Decimal(0)
    decisions: int = 0
    vpip: int = 0
    raises: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    scoops: int = 0
    # (time, number, net, expected) of each hand, only when charted.
    steps: list[tuple[int, int, float, float]] = field(default_factory=list)

    def add(self, result: Result, net: Decimal, expected: Decimal, big_blind: int) -> None:
        self.hands += 1
        self.net += net
        self.expected += expected
        self.big_blinds += Decimal(result.net) / big_blind
        self.decisions += bool(result.could & figures.VPIP)
        self.vpip += bool(result.did & figures.VPIP)
        self.raises += bool(result.did & figures.PREFLOP_RAISE)
        self.showdowns += bool(result.could & figures.WON_SHOWDOWN)
        self.showdowns_won += bool(result.did & figures.WON_SHOWDOWN)
        self.scoops += bool(result.did & figures.SCOOP)

    def figures(self, name: str, site: str, currency: str) -> PlayerStats:
        return PlayerStats(
            name,
            site,
            currency,
            self.hero,
            self.hands,
            self.net,
            rounded_like(self.net, self.expected),
            bb_per_100=float(100 * self.big_blinds / self.hands),
            vpip=self.vpip / self.decisions if self.decisions else None,
            preflop_raises=self.raises / self.decisions if self.decisions else None,
            showdowns=self.showdowns,
            showdowns_won=self.showdowns_won,
            scoops=self.scoops,
        )


class Tracker:
    """Takes hands one at a time, and keeps only a digest of each unless it is to chart them."""

    def __init__(self, game: str | Variant | None = None, *, charted: bool = False) -> None:
        self._game = None if game is None else get_variant(game)
        self._charted = charted
        self._repeats = Repeats()
        self._added = self._hands = 0
        self._left_out: Counter[str] = Counter()
        self._accounts: dict[tuple[str, str, str], _Account] = {}
        self._first_names: dict[tuple[str, str], str] = {}

    def add(self, record: Record | Unread) -> Replay | None:
        """Count a hand. If it fails its replay, say how."""
        self._added += 1
        if isinstance(record, Unread):
            return self._leave_out(replay_hand(record))
        if self._game not in (None, record.setup.game):
            self._left_out["other game"] += 1
            return None
        turns: list[Turn] = []
        if isinstance(hand := checked(record, turns), Replay):
            return self._leave_out(hand)
        if self._repeats.is_repeat(record, hand):
            self._left_out["repeated"] += 1
        else:
            self._count(record, results(record, hand, turns))
        return None

    def _leave_out(self, replay: Replay) -> Replay:
        self._left_out[replay.status] += 1
        return replay

    def _count(self, record: Record, found: list[Result]) -> None:
        self._hands += 1
        currency = currency_of(record)
        for player, (name, result) in enumerate(zip(self._names(record), found, strict=True)):
            if name is None:
                continue
            key = (name, record.site, currency)
            account = self._accounts.get(key) or self._accounts.setdefault(key, _Account())
            account.hero |= player == record.hero
            net = record.unit.amount(result.net)
            luck = Decimal(f"{result.luck:.{LUCK_PLACES}f}").scaleb(-record.unit.places)
            account.add(result, net, net - luck, big_blind(record.setup))
            if self._charted:
                time = seconds(record.time) if record.time else 0
                account.steps.append((time, self._added, float(net), float(net - luck)))

    def _names(self, record: Record) -> Sequence[str | None]:
        """A player who changes their name keeps the one that was met first."""
        if record.anonymous:
            return names_of(record)
        names = [
            self._first_names.setdefault((record.site, known_by), name)
            for known_by, name in zip(record.ids, record.players, strict=False)
        ]
        return names if len(set(names)) == len(record.setup.stacks) else names_of(record)

    def stats(self) -> Stats:
        players = in_order(account.figures(*key) for key, account in self._accounts.items())
        return Stats(self._hands, dict(self._left_out.most_common()), players)

    def curve(self, player: PlayerStats) -> Curve:
        """In the order of play, thinned to what a chart can show."""
        steps = self._accounts[player.name, player.site, player.currency].steps
        stride = len(steps) // _MOST_POINTS + 1
        curve = Curve([0], [0], [0.0], [0.0])
        net = expected = 0.0
        for count, (_, number, won, due) in enumerate(sorted(steps), 1):
            net, expected = net + won, expected + due
            if count % stride == 0 or count == len(steps):
                curve.hands.append(count)
                curve.numbers.append(number)
                curve.net.append(round(net, 4))
                curve.expected.append(round(expected, 4))
        return curve


def currency_of(record: Record) -> str:
    currency = (record.currency or "chips") if record.tournament is None else "tournament chips"
    return "cash" if currency == SOME_CURRENCY else currency


def names_of(record: Record) -> Sequence[str | None]:
    """None for each player whom an anonymous table does not let us know again."""
    names = record.players or [f"p{player + 1}" for player in range(len(record.setup.stacks))]
    if record.anonymous:
        return [name if player == record.hero else None for player, name in enumerate(names)]
    return names


def rounded_like(net: Decimal, amount: Decimal) -> Decimal:
    """As fine as the net, and never coarser than hundredths."""
    # Adding 0 takes the sign off a zero.
    rounded = amount.quantize(net + Decimal("0.00")) + 0
    return net if rounded == net else rounded


def in_order(players: Iterable[PlayerStats]) -> list[PlayerStats]:
    return sorted(
        players, key=lambda p: (not p.hero, -p.hands, p.name.casefold(), p.site, p.currency, p.name)
    )


def stats(*histories: str | bytes | BinaryIO, game: str | Variant | None = None) -> Stats:
    """The figures of every player in these histories, each given as for `replay`."""
    tracker = Tracker(game)
    for history in histories:
        for record in read_hands(history):
            tracker.add(record)
    return tracker.stats()


def as_plain(found: Stats) -> dict[str, Any]:
    """For JSON, with amounts as text so that they stay exact."""
    players = [
        asdict(player) | {"net": f"{player.net:f}", "expected": f"{player.expected:f}"}
        for player in found.players
    ]
    return {"hands": found.hands, "left_out": found.left_out, "players": players}


def with_curves(tracker: Tracker) -> dict[str, Any]:
    """`as_plain`, with each player's curve."""
    found = tracker.stats()
    plain = as_plain(found)
    for row, player in zip(plain["players"], found.players, strict=True):
        row["curve"] = tracker.curve(player)._asdict()
    return plain
