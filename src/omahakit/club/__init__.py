"""A group that plays again and again: its members, nights, seasons and balances."""

from omahakit.club.club import Club, ClubChange

__all__ = ["Club", "ClubChange"]
