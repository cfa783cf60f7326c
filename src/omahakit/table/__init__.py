"""Many hands at one table: seats, blinds, chips, and what each viewer may see."""

from omahakit.refusal import Refusal
from omahakit.table.core.race import Race
from omahakit.table.core.scene import PastNeeded
from omahakit.table.model import commands, events
from omahakit.table.model.commands import Amount, AnyCommand, BotLevel
from omahakit.table.model.context import Context
from omahakit.table.model.events import FORMAT_VERSION
from omahakit.table.model.follower import Follower
from omahakit.table.model.form import TableForm
from omahakit.table.table import Change, Listing, Table, decode_event
from omahakit.table.view.forms import catalog, preview, stake_labels
from omahakit.table.view.shapes import AmendmentView, LogLine, View

__all__ = [
    "FORMAT_VERSION",
    "AmendmentView",
    "Amount",
    "AnyCommand",
    "BotLevel",
    "Change",
    "Context",
    "Follower",
    "Listing",
    "LogLine",
    "PastNeeded",
    "Race",
    "Refusal",
    "Table",
    "TableForm",
    "View",
    "catalog",
    "commands",
    "decode_event",
    "events",
    "preview",
    "stake_labels",
]
