"""Computer players, the arena in which they are measured, and a learning environment."""

from omahakit.bots.strategies.baselines import Caller, Potter, RandomBot
from omahakit.bots.strategies.easy import Easy
from omahakit.bots.strategies.strong import Strong
from omahakit.bots.strategies.tight import Tight

__all__ = ["Caller", "Easy", "Potter", "RandomBot", "Strong", "Tight"]
