"""A table's way of saying no."""

from omahakit.errors import OmahaError


class Refusal(OmahaError):
    """The command changed nothing. `code` is "stale", "not_allowed", "invalid" or "illegal"."""

    def __init__(self, message: str, code: str = "invalid", field: str | None = None) -> None:
        super().__init__(message[:1].upper() + message[1:])
        self.code = code
        self.field = field


def stale() -> Refusal:
    return Refusal("The table has moved on since you saw it", "stale")
