"""Tournament points. They are whole numbers, and players who share a place each get its points."""

from math import isqrt

from omahakit.club.model.books import Formula
from omahakit.text import Message, say


def points(formula: Formula, place: int, entrants: int) -> int:
    match formula.kind:
        case "beaten":
            return entrants - place + 1
        case "root":
            return isqrt(100 * entrants // place)
        case "places":
            return formula.places[place - 1] if place <= len(formula.places) else 0


def in_words(formula: Formula) -> Message:
    return say(f"club.formula.{formula.kind}", places=[str(each) for each in formula.places])
