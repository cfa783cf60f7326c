"""An online table's finished hands as history records, each as one viewer saw it."""

from dataclasses import dataclass
from datetime import UTC, datetime

from omahakit.history.record import Record, Step, Unit
from omahakit.table import events as e
from omahakit.table.apply import Follower
from omahakit.table.state import Member, Play, State
from omahakit.table.viewing import table_title

SITE = "omahakit"


@dataclass(slots=True)
class _Played:
    # Cards may still be shown after the end, which adds to its actions.
    play: Play
    began: int
    names: tuple[str, ...]
    stacks: tuple[int, ...]
    seat_count: int
    # The browsers that held each place by the end of the hand and were shown its cards.
    places: dict[str, int]


class TableHands(Follower):
    def __init__(self) -> None:
        super().__init__()
        self._began = 0
        self._played: list[_Played] = []

    def _take(self, event: e.Event) -> None:
        state = self.state
        if isinstance(event, e.SeatMoved) and not event.by_host:
            self._follow(state.members[event.player], event.key)
        super()._take(event)
        if isinstance(event, e.HandStarted):
            self._began = event.at
        elif isinstance(event, e.HandEnded) and state.game.play:
            self._keep(state, state.game.play, event)

    def _keep(self, state: State, play: Play, ended: e.HandEnded) -> None:
        deal = play.deal
        if not deal.holes:
            return
        members = [state.members[number] for number in deal.players]
        places = {
            member.key: place
            for place, member in enumerate(members)
            if member.key and member.hidden_hand != deal.number
        }
        names = tuple(member.name for member in members)
        seat_count = max(state.game.settings.seats, deal.button + 1, max(deal.seats) + 1)
        self._played.append(_Played(play, self._began, names, ended.stacks, seat_count, places))

    def _follow(self, member: Member, new_key: str) -> None:
        """A player's own link brings their past hands along. The host's link is no way to them."""
        for played in self._played:
            place = played.places.get(member.key or "")
            if place is not None and played.play.deal.players[place] == member.id:
                played.places.setdefault(new_key, place)

    def records(self, key: str) -> list[Record]:
        """A ledger has none, as it has no cards to replay."""
        return [self._record(played, played.places.get(key)) for played in self._played]

    def _record(self, played: _Played, hero: int | None) -> Record:
        deal, hand, settings = played.play.deal, played.play.replay(), self.state.game.settings
        return Record(
            hand=str(deal.number),
            line=0,
            setup=hand.setup,
            steps=tuple(Step(action, str(action), 0) for action in hand.log_seen_by(hero)),
            unit=Unit(settings.decimals),
            players=played.names,
            currency=settings.currency or None,
            site=SITE,
            table=table_title(self.state),
            time=datetime.fromtimestamp(played.began // 1000, UTC),
            seats=tuple(seat + 1 for seat in deal.seats),
            button=deal.button + 1,
            seat_count=played.seat_count,
            hero=hero,
            finishing_stacks=played.stacks,
        )
