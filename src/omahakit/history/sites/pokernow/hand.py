"""One hand of a PokerNow log, from its rows to a record."""

import re
from datetime import datetime
from decimal import Decimal

from omahakit.cards.card import parse_cards
from omahakit.cards.variants import Variant
from omahakit.engine.actions import Action
from omahakit.errors import OmahaError
from omahakit.history.record import BadLine, Record, Step, Unit
from omahakit.history.sites.pokernow.building import HandBuilder, Heading, Seat
from omahakit.history.sites.pokernow.entries import AMOUNT, OWN_CARDS, PLAYER, name_and_id, seats_in
from omahakit.history.sites.pokernow.rows import END, STACKS, Row
from omahakit.history.sites.pokernow.survey import Survey

_DEALER = re.compile(r'\(dealer: "(.*)"\)')
_POST = re.compile(rf"posts an? (.{{3,20}}?) of {AMOUNT}")
_BET = re.compile(rf"(calls|bets|raises to|raises with) {AMOUNT}")
_WIN = re.compile(rf"(?:collected|wins|gained) {AMOUNT}(?: from pot| with|$)")
_UNCALLED = re.compile(rf'Uncalled bet of {AMOUNT} returned to "(.*)"')
_STREET = re.compile(r"(?:flop|turn|river)(?: \(second (run|board)\))?:.*\[(.*)\]", re.IGNORECASE)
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
        self._unit = Unit(2 if "." in seats[0][2] else 0)
        seats, button = self._from_the_button(sorted(seats))
        self._places = {player: place for place, (_, player, _) in enumerate(seats)}
        self._own: Step | None = None
        first, _, time = rows[0]
        self._hand = HandBuilder(
            Heading(number, first, *game, self._unit, _time(time), survey.is_tournament),
            [Seat(at, *name_and_id(player), self._chips(stack)) for at, player, stack in seats],
            button,
        )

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
        if "." in text and not self._unit.places:
            raise OmahaError(f"{text} is not a whole number of chips")
        return self._unit.chips(Decimal(text))

    def record(self) -> Record:
        end = 0
        for line, entry, _ in self._rows[1:]:
            try:
                if entry.startswith('"'):
                    self._read_player(line, entry, over=bool(end))
                elif not end:
                    end = line if entry.startswith(END) else 0
                    self._read_dealer(line, entry)
            except OmahaError as error:
                cause = "the suits were lost when the file was saved" if "?" in entry else error
                raise BadLine(line, f"{entry[:120]!r}: {cause}") from None
        return self._hand.record(self._survey.blinds, self._own_deal(), end)

    def _read_dealer(self, line: int, entry: str) -> None:
        hand = self._hand
        if found := _STREET.match(entry):
            hand.deal(parse_cards(found[2]), entry, line)
            hand.run_twice |= found[1] == "run"
            hand.double_board |= found[1] == "board"
        elif (found := _UNCALLED.match(entry)) and found[2] in self._places:
            hand.uncalled[self._places[found[2]]] += self._chips(found[1])
        elif entry.startswith(OWN_CARDS):
            self._own = Step(Action("dh", cards=parse_cards(entry[len(OWN_CARDS) :])), entry, line)

    def _read_player(self, line: int, entry: str, over: bool) -> None:
        hand, found = self._hand, PLAYER.match(entry)
        place, said = (self._places.get(found[1]), found[2]) if found else (None, "")
        if said.startswith("shows a ") and place is not None:
            hand.show(place, parse_cards(said[8:].rstrip(".")), entry, line)
        elif over:
            return
        elif place is None:
            raise OmahaError("that is not one of this hand's players")
        elif said in ("folds", "checks"):
            (hand.fold if said == "folds" else hand.check)(place, entry, line)
        elif "(bomb pot" in said and (amount := re.search(AMOUNT, said)):
            hand.post(place, "bomb pot", self._chips(amount[1]))
        elif bet := _BET.match(said):
            move = hand.call if bet[1] == "calls" else hand.raise_to
            move(place, self._chips(bet[2]), entry, line)
        elif post := _POST.match(said):
            hand.post(place, post[1], self._chips(post[2]))
        elif win := _WIN.match(said):
            hand.winnings[place] += self._chips(win[1])
        elif not said.startswith(("chooses", "paid", "collected")):
            raise OmahaError("that is no known action")

    def _own_deal(self) -> Step | None:
        """Who the owner is was inferred, so it gives way to what anyone shows."""
        if self._own is None:
            return None
        own = set(self._own.action.cards)
        shown = {place: set(step.action.cards) for place, step in self._hand.shows.items()}
        places = [place for place, cards in shown.items() if cards & own] or [
            place for player, place in self._places.items() if self._survey.is_owner(player)
        ]
        if len(places) != 1 or not shown.get(places[0], own) <= own:
            return None
        return self._own._replace(action=self._own.action._replace(player=places[0]))


def _time(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text.strip()).replace(microsecond=0)
    except ValueError:
        return None
