"""The errors that bad input can cause. Each message names the cause and is fit to show."""

from omahakit.text import ENGLISH, Text


class OmahaError(ValueError):
    """Input that cannot be used."""

    def __init__(self, message: Text = "", *more: object) -> None:
        super().__init__(ENGLISH(message) if isinstance(message, Text) else message, *more)
        # For an edge that speaks another language.
        self.message = message


class IllegalAction(OmahaError):
    """An action that the rules do not allow now. The hand is unchanged."""
