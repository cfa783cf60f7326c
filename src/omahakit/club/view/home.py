"""A club's own page, and its nights. The work does not grow with the number of nights."""

from collections.abc import Callable

from omahakit.club.core import waiting
from omahakit.club.core.devices import device_of
from omahakit.club.core.draft import by_name
from omahakit.club.core.members import is_invited
from omahakit.club.core.nights import may_change
from omahakit.club.core.terms import day_of, evening_of
from omahakit.club.figures.books import Books
from omahakit.club.model.books import Night
from omahakit.club.model.games import PlannedNight
from omahakit.club.model.state import State
from omahakit.club.view import shapes as s
from omahakit.club.view.cash_books import listed
from omahakit.club.view.parts import balances_of, member_view, notices_of, unit_view
from omahakit.table.model.typed_text import fold
from omahakit.text import worded

RECENT_NIGHTS = 10
PAGE_NIGHTS = 50


def door(state: State, key: str, invitation: str) -> s.ClubDoor | None:
    """None for a stranger."""
    terms = state.terms
    if key in state.by_key:
        return s.ClubDoor(terms.title, "member", terms.approval, state.name(state.by_key[key]))
    for applicant in state.applicants.values():
        if applicant.key == key:
            return s.ClubDoor(terms.title, "waiting", terms.approval, applicant.name)
    if is_invited(state, invitation):
        return s.ClubDoor(terms.title, "invited", terms.approval, None)
    return None


class Home:
    def __init__(self, state: State, books: Books, key: str, page_of: Callable[[str], str]) -> None:
        """`key` is a member's, and `page_of` gives a game's address."""
        self._state, self._books, self._key, self._page_of = state, books, key, page_of
        self._me = state.members[state.by_key[key]]

    def view(self, now: int) -> s.ClubView:
        state, terms = self._state, self._state.terms
        members = [member_view(each) for each in state.members.values() if not each.merged_into]
        plans = sorted(state.plans.values(), key=lambda plan: plan.starts)
        seasons = sorted(state.seasons.values(), key=lambda x: (x.first, x.id), reverse=True)
        books = reversed(state.cash_books.values())
        today = day_of(terms, now)
        return s.ClubView(
            seq=state.length,
            title=terms.title,
            approval=terms.approval,
            zone=terms.zone,
            formula=terms.formula,
            you=self._you(),
            members=sorted(members, key=lambda each: each.name.casefold()),
            applicants=self._applicants() if self._me.organiser and state.applicants else [],
            running=[self._game(game_id, now) for game_id in reversed(state.running)],
            cash_nights=[listed(state, x, self._me.id) for x in books if not x.ending],
            plans=[self._plan(plan) for plan in plans if plan.ends > now],
            setups=list(state.setups.values()),
            seasons=seasons,
            current_season=next((each.id for each in seasons if each.holds(today)), None),
            nights=self.nights(0, RECENT_NIGHTS).nights,
            night_count=len(self._books.nights),
        )

    def nights(self, skip: int, count: int = PAGE_NIGHTS) -> s.ClubNights:
        end = max(len(self._books.nights) - skip, 0)
        page = self._books.nights[max(end - count, 0) : end]
        return s.ClubNights([self.night(night) for night in reversed(page)], end > count)

    def night(self, night: Night) -> s.ClubNight:
        state = self._state
        game = state.games.get(night.game)
        is_kept = game is not None and not game.deleted
        return s.ClubNight(
            id=night.id,
            date=night.date,
            title=worded(night.title),
            unit=unit_view(night.unit),
            results=[
                s.ClubResult(each.member, state.name(each.member), each.net, each.place)
                for each in self._books.results(night)
            ],
            entrants=night.entrants,
            game=night.game or None,
            url=self._page_of(night.game) if is_kept else None,
            has_hands=is_kept and game is not None and not game.heading.real_chips,
            cash_book=night.id in state.cash_books,
            owed=night.id in state.posted,
            settled=state.settled.get(night.id),
            struck=night.struck,
            can_change=may_change(state, night, self._me.id),
        )

    def _you(self) -> s.ClubYou:
        me, recovery = self._me, self._me.links.get("recovery")
        this = device_of(me, self._key)
        return s.ClubYou(
            me.id,
            me.name,
            me.organiser,
            [s.ClubDevice(x.id, x.label, x.added, x.how, x is this) for x in me.devices],
            recovery.made if recovery else None,
            notices_of(self._state, me),
            balances_of(self._state, me.id),
        )

    def _applicants(self) -> list[s.ClubApplicant]:
        state = self._state
        names = {name: member.id for name, member in by_name(state).items()}
        was = {key: state.person(member) for key, member in state.barred.items()}
        return [
            s.ClubApplicant(x.id, x.name, x.label, x.at, names.get(fold(x.name)), was.get(x.key))
            for x in state.applicants.values()
        ]

    def _game(self, game_id: str, now: int) -> s.ClubGame:
        state = self._state
        game, held = state.games[game_id], waiting.held_for(state, game_id, now)
        return s.ClubGame(
            id=game_id,
            url=self._page_of(game_id),
            title=worded(game.heading.title),
            summary=worded(game.heading.summary),
            real_chips=game.heading.real_chips,
            tournament=game.heading.tournament,
            started=game.heading.started,
            left_from=game.day if game.day and game.day < evening_of(state.terms, now) else None,
            seated=waiting.seated_at(state, game),
            free_seats=game.heading.free_seats,
            waiting=waiting.waiting_at(state, game_id),
            held_for=held,
            held_until=game.freed + waiting.HOLD_MS if held else None,
        )

    def _plan(self, plan: PlannedNight) -> s.ClubPlan:
        state = self._state
        # A member's own answer stands over that of one who was merged into them.
        answers = {state.person(member): coming for member, coming in plan.answers.items()}
        answers = {x: c for x, c in (answers | plan.answers).items() if state.members[x].is_active}
        yes, maybe, no = (
            [member for member in answers if answers[member] == coming]
            for coming in ("yes", "maybe", "no")
        )
        return s.ClubPlan(
            id=plan.id,
            title=plan.title,
            starts=plan.starts,
            minutes=plan.minutes,
            place=plan.place,
            note=plan.note,
            setup=plan.setup if plan.setup in state.setups else None,
            yes=yes,
            maybe=maybe,
            no=no,
            your_answer=answers.get(self._me.id),
        )
