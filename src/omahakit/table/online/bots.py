"""Seating bots."""

from omahakit.table.core.people import is_name_taken, join
from omahakit.table.core.scene import Draft, Handler, Handlers
from omahakit.table.core.seats import no_seat_free, read_buy_in
from omahakit.table.core.terms import Who
from omahakit.table.model import commands as c

_BOT_NAMES = (
    "Wrap",
    "Rundown",
    "Dangler",
    "Blocker",
    "Scoop",
    "Redraw",
    "Wheel",
    "Broadway",
    "Kicker",
    "Boat",
)


def add_bot(draft: Draft, level: c.BotLevel, seat: int | None = None) -> None:
    count = len(draft.state.members)
    names = (*(f"{name} Bot" for name in _BOT_NAMES), *(f"Bot {n + 1}" for n in range(count + 1)))
    name = next(name for name in names if not is_name_taken(draft, name))
    # No hash of a secret looks like this key.
    number = join(draft, f"bot {count + 1}", name, bot=level)
    offered = draft.format.buy_in_range(draft.game, None)
    assert offered is not None
    draft.format.admit(draft, number, read_buy_in(draft, None, offered.usual), seat)


def _add_bot(draft: Draft, who: Who, command: c.AddBot) -> None:
    draft.require_fresh(command, "members")
    add_bot(draft, command.level, command.seat)


HANDLERS: Handlers = {c.AddBot: Handler(_add_bot, no_seat_free)}
