"""The glossary. Each language lists the spellings of a term, and pages link those."""

from omahakit.learn.shapes import GlossaryTerm
from omahakit.text import say

# By the lesson that teaches them.
_TERMS = {
    "exactly-two": "hole-cards board flop turn river kicker showdown set trips",
    "pot-raise": "pot-limit blinds ante",
    "nuts": "nuts blocker",
    "wraps": "outs wrap gutshot open-ender flush-draw backdoor redraw equity price",
    "starting-hands": "dangler rundown double-suited rainbow",
    "low": "low wheel counterfeit quartered scoop",
    "boise": "qualifier",
    "": "all-in side-pot range bluff",
}


def glossary() -> list[GlossaryTerm]:
    return [
        GlossaryTerm(
            term,
            say(f"term.{term}.name"),
            say(f"term.{term}.meaning"),
            say(f"term.{term}.forms"),
            lesson,
        )
        for lesson, terms in _TERMS.items()
        for term in terms.split()
    ]
