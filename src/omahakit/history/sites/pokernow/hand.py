"""One hand of a PokerNow log, from its rows to a record."""

import re
from datetime import datetime

from omahakit.cards.variants import Variant
from omahakit.errors import OmahaError
from omahakit.history.building.account import BOARD_SIZES, Event, Post, Stakes
from omahakit.history.building.tokens import amount, listed
from omahakit.history.record import BadLine, Record
from omahakit.history.sites.pokernow.account import PokerNowAccount
from omahakit.history.sites.pokernow.entries import AMOUNT, OWN_CARDS, PLAYER, name_and_id, seats_in
from omahakit.history.sites.pokernow.rows import END, STACKS, Row
from omahakit.history.sites.pokernow.survey import Survey

_DEALER = re.compile(r'\(dealer: "(.*)"\)')
_POST = re.compile(rf"posts an? (.{{3,20}}?) of {AMOUNT}")
_BET = re.compile(rf"(calls|bets|raises to|raises with) {AMOUNT}")
_WIN = re.compile(rf"(?:collected|wins|gained) {AMOUNT}(?: from pot| with|$)")
_UNCALLED = re.compile(rf'Uncalled bet of {AMOUNT} returned to "(.*)"')
_STREET = re.compile(r"(flop|turn|river)( \(second (?:run|board)\))?:.*\[(.*)\]", re.IGNORECASE)
_POSTS: dict[str, Post] = {
    "small blind": "small blind",
    "big blind": "big blind",
    "straddle": "straddle",
    "ante": "ante",
}
# A blind, or in a bomb pot the first move on the flop.
_FIRST_AFTER_THE_BUTTON = re.compile(
    r"posts a (?:small|big) blind|checks|folds|bets (?!.*bomb pot)"
)


class HandReader:
    def __init__(
        self, number: str, game: tuple[Variant, str], rows: list[Row], survey: Survey
    ) -> None:
        self._rows, self._survey = rows, survey
        line, listed = next(((n, e) for n, e, _ in rows if e.startswith(STACKS)), (rows[0][0], ""))
        seats = seats_in(listed)
        if len(seats) < max(listed.count(" | #") + 1, 2):
            raise BadLine(line, "the players' stacks are missing or cannot be read")
        first, _, time = rows[0]
        hand = self._hand = PokerNowAccount(number, first, in_cents="." in seats[0][2])
        hand.stakes, hand.time = Stakes(game[0], (game[1],) * 4), _time(time)
        seats, hand.button = self._from_the_button(sorted(seats))
        names = hand.seat_all(
            [(at, *name_and_id(player), self._chips(stack)) for at, player, stack in seats]
        )
        self._names = {player: name for (_, player, _), name in zip(seats, names, strict=True)}
        self._own: Event | None = None

    def _from_the_button(
        self, seats: list[tuple[int, str, str]]
    ) -> tuple[list[tuple[int, str, str]], int | None]:
        players = [player for _, player, _ in seats]
        dealer = _DEALER.search(self._rows[0][1])
        if dealer and dealer[1] in players:
            first = players.index(dealer[1]) + 1
            return seats[first:] + seats[:first], seats[first - 1][0]
        for _, entry, _ in self._rows:
            found = PLAYER.match(entry)
            if found and found[1] in players and _FIRST_AFTER_THE_BUTTON.match(found[2]):
                first = players.index(found[1])
                return seats[first:] + seats[:first], None
        raise BadLine(self._rows[0][0], "there is no dealer, blind or bet to find the button by")

    def _chips(self, text: str) -> int:
        if "." in text and not self._hand.places:
            raise OmahaError(f"{text} is not a whole number of chips")
        return amount(text)

    def record(self) -> Record:
        hand, end = self._hand, 0
        for line, entry, _ in self._rows[1:]:
            hand.text, hand.at = entry, line
            try:
                if entry.startswith('"'):
                    self._read_player(entry, over=bool(end))
                elif not end:
                    end = line if entry.startswith(END) else 0
                    self._read_dealer(entry)
            except OmahaError as error:
                cause = "the suits were lost when the file was saved" if "?" in entry else error
                raise BadLine(line, f"{entry[:120]!r}: {cause}") from None
        self._deal_own_cards()
        hand.at = end
        return hand.record(*self._survey.blinds, self._survey.is_tournament)

    def _read_dealer(self, entry: str) -> None:
        hand = self._hand
        if found := _STREET.match(entry):
            hand.deal(BOARD_SIZES[found[1].lower()], listed(found[3]), 1 if found[2] else 0)
        elif (found := _UNCALLED.match(entry)) and found[2] in self._names:
            hand.give_back(self._names[found[2]], self._chips(found[1]))
        elif entry.startswith(OWN_CARDS):
            self._own = Event("dh", "", 0, listed(entry[len(OWN_CARDS) :]), entry, hand.at)

    def _read_player(self, entry: str, over: bool) -> None:
        hand, found = self._hand, PLAYER.match(entry)
        name, said = (self._names.get(found[1]), found[2]) if found else (None, "")
        if said.startswith("shows a ") and name is not None:
            hand.show(name, listed(said[8:].rstrip(".")))
        elif over:
            return
        elif name is None:
            raise OmahaError("that is not one of this hand's players")
        elif said in ("folds", "checks"):
            hand.act("f" if said == "folds" else "cc", name)
        elif "(bomb pot" in said and (chips := re.search(AMOUNT, said)):
            hand.post(name, self._chips(chips[1]), "ante")
        elif bet := _BET.match(said):
            (hand.call_to if bet[1] == "calls" else hand.raise_to)(name, self._chips(bet[2]))
        elif post := _POST.match(said):
            is_dead = post[1].startswith("miss") and "small" in post[1]
            kind = _POSTS.get(post[1], "dead blind" if is_dead else "late blind")
            hand.post(name, self._chips(post[2]), kind)
        elif win := _WIN.match(said):
            hand.collect(name, self._chips(win[1]))
        elif not said.startswith(("chooses", "paid", "collected")):
            raise OmahaError("that is no known action")

    def _deal_own_cards(self) -> None:
        """Who the owner is was inferred, so it gives way to what anyone shows."""
        if self._own is None:
            return
        own = set(self._own.cards)
        shown = {name: set(show.cards) for name, show in self._hand.shows.items()}
        names = [name for name, cards in shown.items() if cards & own] or [
            name for player, name in self._names.items() if self._survey.is_owner(player)
        ]
        if len(names) == 1 and shown.get(names[0], own) <= own:
            self._hand.holes[names[0]] = self._own


def _time(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text.strip()).replace(microsecond=0)
    except ValueError:
        return None
