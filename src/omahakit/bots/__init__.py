"""Computer players."""

from omahakit.bots.seat import respond

__all__ = ["respond"]
