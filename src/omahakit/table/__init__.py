"""Many hands at one table: seats, blinds, chips, and what each viewer may see."""

from omahakit.table.commands import AnyCommand
from omahakit.table.context import Context
from omahakit.table.describe import catalog, preview, stake_labels
from omahakit.table.draft import PastNeeded
from omahakit.table.events import FORMAT_VERSION
from omahakit.table.form import TableForm
from omahakit.table.race import Race
from omahakit.table.refusal import Refusal
from omahakit.table.table import Change, Listing, Table
from omahakit.table.views import LogLine, View

__all__ = [
    "FORMAT_VERSION",
    "AnyCommand",
    "Change",
    "Context",
    "Listing",
    "LogLine",
    "PastNeeded",
    "Race",
    "Refusal",
    "Table",
    "TableForm",
    "View",
    "catalog",
    "preview",
    "stake_labels",
]
