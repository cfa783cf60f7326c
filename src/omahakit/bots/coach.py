"""The coach's released address. It lives in `omahakit.learn.coach`."""

from omahakit.learn.coach.advice import advise
from omahakit.learn.shapes import Advice
from omahakit.learn.shapes import CoachBoard as OnBoard

__all__ = ["Advice", "OnBoard", "advise"]
