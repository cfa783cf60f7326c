"""The kinds of table, each put together from the same parts."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from omahakit.table.core import host, people, prompts, seats
from omahakit.table.core.draft import Handlers, Scene, Step, Who
from omahakit.table.core.prompts import Question
from omahakit.table.formats.tournament import commands as tournament
from omahakit.table.formats.tournament import running
from omahakit.table.ledger import amending, asking, banker, mistakes, play
from omahakit.table.model import commands as c
from omahakit.table.model.settings import Settings
from omahakit.table.online import answers, dealer
from omahakit.table.view.ledger import ledger_view
from omahakit.table.view.shapes import ClockView, LedgerView, Prompt, TournamentView
from omahakit.table.view.tournament import tournament_view


@dataclass(frozen=True, eq=False, kw_only=True)
class Mode:
    handlers: Handlers
    next_step: Callable[[Scene], Step | None]
    question: Callable[[Scene], Question | None]
    prompt: Callable[[Scene, Question | None, Who], Prompt | None]
    clock: Callable[[Scene, Question], ClockView | None] | None = None
    ledger: Callable[[Scene, Handlers, Question | None, Who], LedgerView] | None = None
    tournament: Callable[[Scene], TournamentView] | None = None


def _without(handlers: Handlers, *kinds: type[c.Command]) -> Handlers:
    return {kind: handler for kind, handler in handlers.items() if kind not in kinds}


def _as_tournament(cash: Mode, own: Handlers) -> Mode:
    kept = _without(cash.handlers, *tournament.NOT_IN_TOURNAMENTS)
    return replace(
        cash,
        handlers=kept | own | tournament.CLOCK_HANDLERS,
        next_step=partial(running.next_step, cash.next_step),
        question=partial(running.question, cash.question),
        prompt=partial(running.prompt, cash.prompt),
        tournament=tournament_view,
    )


_SHARED = people.HANDLERS | seats.HANDLERS | host.HANDLERS

_ONLINE = Mode(
    handlers=_SHARED | answers.HANDLERS,
    next_step=dealer.next_step,
    question=prompts.question,
    prompt=prompts.prompt_for,
    clock=dealer.clock,
)

_LEDGER = Mode(
    handlers=mistakes.HANDLERS
    | mistakes.undoable(play.HANDLERS, is_play=True)
    | mistakes.undoable(banker.HANDLERS | amending.HANDLERS, is_play=False)
    | mistakes.undoable(_without(_SHARED, c.AddBot, c.Pause, c.Prefer), is_play=False),
    next_step=play.next_step,
    question=asking.question,
    prompt=asking.prompt_for,
    ledger=ledger_view,
)

_CASH_GAMES = {"online": _ONLINE, "ledger": _LEDGER}
_TOURNAMENTS = {
    "online": _as_tournament(_ONLINE, tournament.HANDLERS),
    "ledger": _as_tournament(_LEDGER, mistakes.undoable(tournament.HANDLERS, is_play=False)),
}


def mode_of(settings: Settings) -> Mode:
    return (_TOURNAMENTS if settings.plan else _CASH_GAMES)[settings.form.kind]
