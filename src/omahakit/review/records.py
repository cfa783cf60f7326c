"""An online table's finished hands as history records, each as one viewer saw it."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import UTC, datetime

from omahakit.history.record import Record, Step, Unit
from omahakit.proof.scheme import fingerprint
from omahakit.proof.shapes import Proof
from omahakit.table import Table
from omahakit.table import events as e
from omahakit.table.core.visibility import own_place
from omahakit.table.model.follower import Follower
from omahakit.table.model.play import Play
from omahakit.table.model.settings import Settings
from omahakit.table.model.state import Member, State
from omahakit.table.view.proof import proof_of
from omahakit.text import ENGLISH

SITE = "omahakit"


@dataclass(slots=True)
class Played:
    # Cards may still be shown after the end, which adds to its actions.
    play: Play
    began: int
    # As they were then: the host may change both later.
    settings: Settings
    title: str
    tournament: str | None
    names: tuple[str, ...]
    stacks: tuple[int, ...]
    # The browsers that held each place by the end of the hand and were shown its cards.
    places: dict[str, int]
    # Whose each of its seal's pledges is.
    pledgers: tuple[str, ...]

    def proof(self, table_id: str, key: str) -> Proof | None:
        table, own = fingerprint(table_id), self.places.get(key)
        return proof_of(table, self.play, self.names, self.pledgers, own)

    def seen_by(self, key: str) -> Record:
        return self.record(self.places.get(key))

    def record(self, hero: int | None) -> Record:
        """With the cards that this place was shown, or a spectator."""
        deal, hand, settings = self.play.deal, self.play.replay(), self.settings
        wins = self.play.wins or ()
        return Record(
            hand=str(deal.number),
            line=0,
            setup=hand.setup,
            steps=tuple(Step(action, str(action), 0) for action in hand.log_seen_by(hero)),
            unit=Unit(settings.decimals),
            players=self.names,
            currency=settings.currency or None,
            site=SITE,
            table=self.title,
            time=datetime.fromtimestamp(self.began // 1000, UTC),
            tournament=self.tournament,
            seats=tuple(seat + 1 for seat in deal.seats),
            button=deal.button + 1,
            seat_count=max(settings.seats, deal.button + 1, max(deal.seats) + 1),
            hero=hero,
            finishing_stacks=self.stacks,
            paid=tuple(win.payout for win in wins if win.amount or win.half != "all"),
        )


class TableHands(Follower):
    def __init__(self) -> None:
        super().__init__()
        self._opened = self._began = 0
        # Only ever added to. A ledger has none, as it has no cards to replay.
        self.played: list[Played] = []

    def _take(self, event: e.Event) -> None:
        state = self.state
        if isinstance(event, e.SeatMoved) and not event.by_host:
            self._follow(state.members[event.player], event.key)
        super()._take(event)
        if isinstance(event, e.Opened):
            self._opened = event.at
        elif isinstance(event, e.HandStarted):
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
            if member.key and own_place(member, deal) == place
        }
        names = tuple(member.name for member in members)
        settings, title = state.game.settings, ENGLISH(state.title)
        # Not the table's id, which is a way in, nor its title, which the next tournament may share.
        tournament = str(self._opened) if Table(state).has_prizes else None
        pledgers = tuple(map(state.name, play.seal.players)) if play.seal else ()
        self.played.append(
            Played(
                play,
                self._began,
                settings,
                title,
                tournament,
                names,
                ended.stacks,
                places,
                pledgers,
            )
        )

    def _follow(self, member: Member, new_key: str) -> None:
        """A player's own link brings their past hands along. The host's link is no way to them."""
        for played in self.played:
            place = played.places.get(member.key or "")
            if place is not None and played.play.deal.players[place] == member.id:
                played.places.setdefault(new_key, place)

    def records(self, key: str) -> list[Record]:
        return [played.seen_by(key) for played in self.played]

    def numbered(self, number: int) -> Played | None:
        at = bisect_left(self.played, number, key=lambda played: played.play.deal.number)
        return next((p for p in self.played[at : at + 1] if p.play.deal.number == number), None)
