"""The bots that tables offer."""

from omahakit.bots.bot import Bot
from omahakit.bots.strategies.easy import Easy
from omahakit.bots.strategies.strong import Strong
from omahakit.bots.strategies.tight import Tight

LEVELS: dict[str, type[Bot]] = {"easy": Easy, "medium": Tight, "strong": Strong}
