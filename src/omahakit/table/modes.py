"""The kinds of table, each put together from the same parts."""

from collections.abc import Callable
from dataclasses import dataclass

from omahakit.table import answers, dealer, host, people, prompts, seats
from omahakit.table.draft import Handlers, Scene, Step, Who
from omahakit.table.prompts import Question
from omahakit.table.settings import Settings
from omahakit.table.views import ClockView, Prompt


@dataclass(frozen=True, eq=False)
class Mode:
    handlers: Handlers
    next_step: Callable[[Scene], Step | None]
    question: Callable[[Scene], Question | None]
    prompt: Callable[[Scene, Question | None, Who], Prompt | None]
    clock: Callable[[Scene, Question], ClockView | None]


ONLINE = Mode(
    people.HANDLERS | seats.HANDLERS | host.HANDLERS | answers.HANDLERS,
    dealer.next_step,
    prompts.question,
    prompts.prompt_for,
    dealer.clock,
)


def mode_of(settings: Settings) -> Mode:
    return ONLINE
