"""Saved set-ups, planned nights, and who is coming."""

from omahakit.club import commands as c
from omahakit.club.core.draft import Draft, Handlers, found, require_room
from omahakit.club.core.terms import read_title
from omahakit.club.model import events as e
from omahakit.club.model.games import PlannedNight, SavedSetup
from omahakit.director.core.terms import read_terms
from omahakit.refusal import Refusal
from omahakit.table.model.settings import portable_form, read_settings
from omahakit.table.model.typed_text import LONGEST_CHAT, LONGEST_TITLE, fold, one_line
from omahakit.text import say

MOST_DAYS_AHEAD = 730
MOST_MINUTES = 48 * 60
LONGEST_PLACE = 200
_DAY = 24 * 3600 * 1000


def _save_setup(draft: Draft, command: c.SaveSetup) -> None:
    setups, title = draft.state.setups, read_title(command.title)
    if command.setup is None:
        require_room(setups, "setups")
    number = draft.next_id if command.setup is None else found(setups, command.setup, "setup").id
    if any(fold(each.title) == fold(title) for each in setups.values() if each.id != number):
        raise Refusal(say("club.title_taken", title=title), field="title")
    # Only to refuse now what would be refused on the night.
    (read_terms if command.many_tables else read_settings)(command.form)
    draft.emit(
        e.SetupSaved(SavedSetup(number, title, portable_form(command.form), command.many_tables))
    )


def _delete_setup(draft: Draft, command: c.DeleteSetup) -> None:
    draft.emit(e.SetupDeleted(found(draft.state.setups, command.setup, "setup").id))


def _plan_night(draft: Draft, command: c.PlanNight) -> None:
    state, now = draft.state, draft.context.now
    if not 1 <= command.minutes <= MOST_MINUTES:
        raise Refusal(say("club.plan_length", most=MOST_MINUTES), field="minutes")
    for past in [plan.id for plan in state.plans.values() if plan.ends <= now]:
        draft.emit(e.PlanDropped(past))
    old = None if command.plan is None else found(state.plans, command.plan, "plan")
    plan = PlannedNight(
        old.id if old else draft.next_id,
        one_line(command.title, "title", LONGEST_TITLE, required=False) or state.terms.title,
        command.starts,
        command.minutes,
        one_line(command.place, "place", LONGEST_PLACE, required=False),
        one_line(command.note, "note", LONGEST_CHAT, required=False),
        None if command.setup is None else found(state.setups, command.setup, "setup").id,
        old.revision + 1 if old else 0,
        old.answers if old else {},
    )
    if plan.ends <= now or plan.starts > now + MOST_DAYS_AHEAD * _DAY:
        raise Refusal(say("club.plan_time", most=MOST_DAYS_AHEAD), field="starts")
    others = [each for each in state.plans.values() if each.id != plan.id]
    require_room(others, "plans")
    if any((each.title, each.starts) == (plan.title, plan.starts) for each in others):
        raise Refusal(say("club.planned_already"), "stale")
    draft.emit(e.Planned(plan))


def _cancel_plan(draft: Draft, command: c.CancelPlan) -> None:
    draft.emit(e.PlanDropped(found(draft.state.plans, command.plan, "plan").id))


def _answer_plan(draft: Draft, command: c.AnswerPlan) -> None:
    plan = found(draft.state.plans, command.plan, "plan")
    member = draft.active_member(command.member or draft.by).id
    draft.require_organiser(member)
    if plan.answers.get(member) != command.coming:
        draft.emit(e.Answered(plan.id, member, command.coming))


HANDLERS: Handlers = {
    c.SaveSetup: _save_setup,
    c.DeleteSetup: _delete_setup,
    c.PlanNight: _plan_night,
    c.CancelPlan: _cancel_plan,
    c.AnswerPlan: _answer_plan,
}
