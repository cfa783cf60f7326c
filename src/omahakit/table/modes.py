"""The kinds of table, each put together from the same parts."""

from collections.abc import Callable
from dataclasses import dataclass

from omahakit.table import answers, dealer, host, people, prompts, seats
from omahakit.table import commands as c
from omahakit.table.draft import Handlers, Scene, Step, Who
from omahakit.table.ledger import asking, banker, mistakes, play
from omahakit.table.ledger.viewing import ledger_view
from omahakit.table.prompts import Question
from omahakit.table.settings import Settings
from omahakit.table.views import ClockView, LedgerView, Prompt


@dataclass(frozen=True, eq=False, kw_only=True)
class Mode:
    handlers: Handlers
    next_step: Callable[[Scene], Step | None]
    question: Callable[[Scene], Question | None]
    prompt: Callable[[Scene, Question | None, Who], Prompt | None]
    clock: Callable[[Scene, Question], ClockView | None] | None = None
    ledger: Callable[[Scene, Question | None, Who], LedgerView] | None = None


_SHARED = people.HANDLERS | seats.HANDLERS | host.HANDLERS
_NEEDS_A_DEALER = (c.AddBot, c.Pause, c.Prefer)

ONLINE = Mode(
    handlers=_SHARED | answers.HANDLERS,
    next_step=dealer.next_step,
    question=prompts.question,
    prompt=prompts.prompt_for,
    clock=dealer.clock,
)

LEDGER = Mode(
    handlers=mistakes.HANDLERS
    | mistakes.undoable(play.HANDLERS, is_play=True)
    | mistakes.undoable(banker.HANDLERS, is_play=False)
    | mistakes.undoable(
        {kind: each for kind, each in _SHARED.items() if kind not in _NEEDS_A_DEALER},
        is_play=False,
    ),
    next_step=play.next_step,
    question=asking.question,
    prompt=asking.prompt_for,
    ledger=ledger_view,
)


def mode_of(settings: Settings) -> Mode:
    return LEDGER if settings.form.kind == "ledger" else ONLINE
