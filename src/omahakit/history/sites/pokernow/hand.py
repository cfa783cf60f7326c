"""One hand of a PokerNow log, from its rows to a record."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal

from omahakit.cards.card import UNSEEN, parse_cards
from omahakit.cards.variants import Variant, get_variant
from omahakit.engine.actions import CALLS, FOLDS, Action
from omahakit.engine.rules import HouseRules
from omahakit.engine.setup import make_setup
from omahakit.errors import OmahaError
from omahakit.history.currencies import SOME_CURRENCY
from omahakit.history.record import BadLine, Record, Step, Unit
from omahakit.history.sites.pokernow.rows import END, STACKS, Row

RULES = HouseRules(short_raise="covering")

_AMOUNT = r"(\d{1,13}(?:\.\d\d?)?)(?![\d.]*\d)"
_GAME = re.compile(r"\((Pot|No) Limit Omaha ?([56])?([^()]*)\)")
_SEAT = re.compile(rf'#(\d\d?) "(.{{1,99}}?)" \({_AMOUNT}\)(?= \||$)')
_DEALER = re.compile(r'\(dealer: "(.*)"\)')
_PLAYER = re.compile(r'"(.{1,80}? @ [\w-]+)" (.*)')
_POST = re.compile(rf"posts an? (.{{3,20}}?) of {_AMOUNT}")
_BET = re.compile(rf"(calls|bets|raises to|raises with) {_AMOUNT}")
_WIN = re.compile(rf"(?:collected|wins|gained) {_AMOUNT}(?: from pot| with|$)")
_UNCALLED = re.compile(rf'Uncalled bet of {_AMOUNT} returned to "(.*)"')
_STREET = re.compile(r"(?:flop|turn|river)( \(second (?:run|board)\))?:.*\[(.*)\]", re.IGNORECASE)
_BLINDS = ("small blind", "big blind", "ante")


@dataclass
class Survey:
    """What a log tells beyond any one hand."""

    owners: frozenset[str]
    is_tournament: bool
    # The last whole blinds and ante, for a hand in which one is short or dead.
    stakes: dict[str, int] = field(default_factory=dict)


def game_of(heading: str) -> tuple[Variant, str] | None:
    """The variant and limit; None for another game."""
    if found := _GAME.search(heading.partition("(dealer:")[0]):
        name = f"omaha{found[2] or ''}{'-hilo' if 'Lo' in found[3] else ''}"
        return get_variant(name), found[1].lower()
    return None


def seats_in(entry: str) -> list[tuple[int, str, str]]:
    return [(int(seat), player, stack) for seat, player, stack in _SEAT.findall(entry)]


def shown_in(entry: str) -> tuple[str, str] | None:
    found = _PLAYER.match(entry)
    return (found[1], found[2][8:].rstrip(".")) if found and found[2][:8] == "shows a " else None


def name_of(player: str) -> str:
    return player.rpartition(" @ ")[0]


class HandReader:
    def __init__(
        self, number: str, game: tuple[Variant, str], rows: list[Row], survey: Survey
    ) -> None:
        self._number, (self._variant, self._limit) = number, game
        self._rows, self._survey = rows, survey
        line, listed = next(((n, e) for n, e, _ in rows if e.startswith(STACKS)), (rows[0][0], ""))
        seats = seats_in(listed)
        if len(seats) < max(listed.count(" | #") + 1, 2):
            raise BadLine(line, "the players' stacks are missing or cannot be read")
        self._unit = Unit(2 if "." in seats[0][2] else 0)
        self._seats, self._button = self._from_the_button(sorted(seats))
        self._places = {player: place for place, (_, player, _) in enumerate(self._seats)}
        self._stacks = [self._chips(stack) for _, _, stack in self._seats]
        self._posts: list[tuple[int, str, int]] = []
        self._steps: list[Step] = []
        self._shows: dict[int, Step] = {}
        self._own: Step | None = None
        self._winnings = [0] * len(seats)
        self._uncalled = [0] * len(seats)
        # This round's totals, which is how the log gives calls too.
        self._bets = [0] * len(seats)
        # How many steps there were once the betting was done.
        self._bets_end = 0
        self._second: set[str] = set()

    def _from_the_button(
        self, seats: list[tuple[int, str, str]]
    ) -> tuple[list[tuple[int, str, str]], int | None]:
        players = [player for _, player, _ in seats]
        dealer = _DEALER.search(self._rows[0][1])
        if dealer and dealer[1] in players:
            first = players.index(dealer[1]) + 1
            return seats[first:] + seats[:first], seats[first - 1][0]
        for _, entry, _ in self._rows:
            found = _PLAYER.match(entry)
            if found and found[1] in players and re.match("posts a (small|big) blind", found[2]):
                first = players.index(found[1])
                return seats[first:] + seats[:first], None
        raise BadLine(
            self._rows[0][0], "there is neither a dealer nor a blind to find the button by"
        )

    def _chips(self, text: str) -> int:
        if "." in text and not self._unit.places:
            raise OmahaError(f"{text} is not a whole number of chips")
        return self._unit.chips(Decimal(text))

    def record(self) -> Record:
        over = False
        for line, entry, _ in self._rows[1:]:
            try:
                if entry.startswith('"'):
                    self._read_player(line, entry, over)
                elif not over:
                    over = entry.startswith(END)
                    self._read_dealer(line, entry)
            except OmahaError as error:
                cause = "the suits were lost when the file was saved" if "?" in entry else error
                raise BadLine(line, f"{entry[:120]!r}: {cause}") from None
        return self._finish()

    def _read_dealer(self, line: int, entry: str) -> None:
        if found := _STREET.match(entry):
            self._steps.append(Step(Action("db", cards=parse_cards(found[2])), entry, line))
            self._second.add(found[1] or "")
            self._bets = [0] * len(self._bets)
        elif (found := _UNCALLED.match(entry)) and found[2] in self._places:
            self._uncalled[self._places[found[2]]] += self._chips(found[1])
        elif entry.startswith("Your hand is "):
            self._own = Step(Action("dh", cards=parse_cards(entry[13:])), entry, line)

    def _read_player(self, line: int, entry: str, over: bool) -> None:
        found = _PLAYER.match(entry)
        place, said = (self._places.get(found[1]), found[2]) if found else (None, "")
        if said.startswith("shows a ") and place is not None:
            cards = parse_cards(said[8:].rstrip("."))
            if earlier := self._shows.get(place):
                cards = tuple(dict.fromkeys(earlier.action.cards + cards))
            self._shows[place] = Step(Action("show", place, cards=cards), entry, line)
        elif over:
            return
        elif place is None:
            raise OmahaError("that is not one of this hand's players")
        elif said in ("folds", "checks"):
            fold = Step(FOLDS[place], entry, line)
            self._bet(fold if said == "folds" else Step(CALLS[place], entry, line, call=0))
        elif "(bomb pot" in said and (amount := re.search(_AMOUNT, said)):
            self._posts.append((place, "bomb pot", self._chips(amount[1])))
        elif bet := _BET.match(said):
            total = self._chips(bet[2])
            # A call is sometimes logged as a raise to the same amount.
            if bet[1] == "calls" or (bet[1] != "bets" and total <= max(self._bets)):
                self._bet(Step(CALLS[place], entry, line, call=total - self._bets[place]))
            else:
                self._bet(Step(Action("cbr", place, total), entry, line))
            self._bets[place] = total
        elif post := _POST.match(said):
            self._posts.append((place, post[1], self._chips(post[2])))
            if post[1] != "ante" and not _is_dead(post[1]):
                self._bets[place] = max(self._bets[place], self._posts[-1][2])
        elif win := _WIN.match(said):
            self._winnings[place] += self._chips(win[1])
        elif not said.startswith(("chooses", "paid", "collected")):
            raise OmahaError("that is no known action")

    def _bet(self, step: Step) -> None:
        self._steps.append(step)
        self._bets_end = len(self._steps)

    def _stakes(self) -> dict[str, int]:
        """The blinds and ante in full, though an all-in player posted less."""
        stakes, left = self._survey.stakes, self._stacks[:]
        for place, kind, amount in self._posts:
            left[place] -= amount
            if kind in _BLINDS:
                stakes[kind] = amount if left[place] > 0 else max(amount, stakes.get(kind, 0))
        posted = {kind for _, kind, _ in self._posts}
        small, big = stakes.get("small blind", 0), stakes.get("big blind", 0)
        if "small blind" not in posted and not 0 < small < big:
            small = big // 2
        antes = [amount for _, kind, amount in self._posts if kind in ("ante", "bomb pot")]
        return {"small blind": small, "big blind": max(big, small), "ante": max(antes, default=0)}

    def _finish(self) -> Record:
        count, stakes = len(self._stacks), self._stakes()
        antes, posts, dead, opener = [0] * count, [0] * count, [0] * count, 0
        for place, kind, amount in self._posts:
            if kind in ("ante", "bomb pot"):
                antes[place] = stakes["ante"]
            elif _is_dead(kind):
                dead[place] += amount
            else:
                posts[place] = max(posts[place], stakes.get(kind, amount))
            if kind in ("big blind", "straddle"):
                opener = (place + 1) % count
        setup = make_setup(
            self._variant, self._stacks, (stakes["small blind"], stakes["big blind"]), self._limit,
            antes, None, RULES, posts, dead, stakes["big blind"] or None, opener,
            boards=1 + (" (second board)" in self._second),
            bomb_pot=any(kind == "bomb pot" for _, kind, _ in self._posts),
            rake=0, house_chips=0,
        )  # fmt: skip
        names = [name_of(player) for _, player, _ in self._seats]
        hero, time = self._hero(names), _time(self._rows[0][2])
        is_tournament = self._survey.is_tournament and not self._unit.places
        return Record(
            hand=self._number,
            line=self._rows[0][0],
            setup=setup,
            steps=tuple(self._all_steps(hero)),
            unit=self._unit,
            players=tuple(
                name if names.count(name) == 1 else player
                for name, (_, player, _) in zip(names, self._seats, strict=True)
            ),
            currency=SOME_CURRENCY if self._unit.places else None,
            site="PokerNow",
            time=time,
            tournament="PokerNow" if is_tournament else None,
            seats=tuple(seat for seat, _, _ in self._seats),
            button=self._button,
            hero=hero,
            winnings=tuple(self._winnings),
            uncalled=tuple(self._uncalled),
        )

    def _hero(self, names: list[str]) -> int | None:
        """Who the owner is was inferred, so it gives way to what anyone shows."""
        if self._own is None:
            return None
        own = set(self._own.action.cards)
        shown = {place: set(step.action.cards) for place, step in self._shows.items()}
        places = [place for place, cards in shown.items() if cards & own] or [
            place for place, name in enumerate(names) if name in self._survey.owners
        ]
        return places[0] if len(places) == 1 and shown.get(places[0], own) <= own else None

    def _all_steps(self, hero: int | None) -> list[Step]:
        size, first = self._variant.hole_cards, self._rows[0][0]
        steps = [
            self._own._replace(action=self._own.action._replace(player=place))
            if self._own and place == hero
            else Step(Action("dh", place, cards=(UNSEEN,) * size), "the deal", first)
            for place in range(len(self._stacks))
        ]
        folded = {step.action.player for step in self._steps if step.action.verb == "f"}
        live = [place for place in range(len(self._stacks)) if place not in folded]
        claims = {
            place: step
            for place, step in self._shows.items()
            if place in live and len(live) > 1 and len(step.action.cards) >= size
        }
        to_come = self._steps[self._bets_end :]
        steps += [*self._steps[: self._bets_end], *claims.values()]
        if " (second run)" in self._second:
            line = to_come[0].line if to_come else first
            steps.append(Step(Action("run", amount=2), "run it twice", line))
        steps += to_come
        # The log has no line for a muck.
        end = next(line for line, entry, _ in self._rows if entry.startswith(END))
        if len(live) > 1:
            steps += [Step(Action("muck", p), "a muck", end) for p in live if p not in claims]
        return steps + [step for place, step in self._shows.items() if place not in claims]


def _is_dead(post: str) -> bool:
    return post.startswith("miss") and "small" in post


def _time(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text.strip()).replace(microsecond=0)
    except ValueError:
        return None
