"""The bots that tables offer."""

from omahakit.bots.bot import Bot
from omahakit.bots.easy import Easy
from omahakit.bots.strong import Strong
from omahakit.bots.tight import Tight

LEVELS: dict[str, type[Bot]] = {"easy": Easy, "medium": Tight, "strong": Strong}
