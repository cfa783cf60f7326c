"""A table's way of saying no."""

from omahakit.errors import OmahaError
from omahakit.text import Message, Text, say


class Refusal(OmahaError):
    """The command changed nothing. `code` is "stale", "not_allowed", "invalid" or "illegal"."""

    def __init__(self, message: Text, code: str = "invalid", field: str | None = None) -> None:
        super().__init__(say("sentence", text=message))
        self.fault = message
        self.code = code
        self.field = field


def stale() -> Refusal:
    return Refusal(say("refusal.table_moved_on"), "stale")


def out_of_range(field: str, least: int, most: int) -> Message:
    return say("field.range", field=say(f"field.{field}"), least=least, most=most)
