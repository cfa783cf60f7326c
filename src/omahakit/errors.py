"""The errors that bad input can cause. Each message names the cause and is fit to show."""


class OmahaError(ValueError):
    """Input that cannot be used."""


class IllegalAction(OmahaError):
    """An action that the rules do not allow now. The hand is unchanged."""
