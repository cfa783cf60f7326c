"""The strongest bot."""

from omahakit.bots.tight import Tight


class Strong(Tight):
    """Plays as `Tight` does."""
