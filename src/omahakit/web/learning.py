"""The work behind Learn and the coach. The odds are imported inside it, in worker processes."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict

from omahakit.bots.bot import Spot
from omahakit.cards.variants import Variant
from omahakit.history.record import Record
from omahakit.learn.drills import drill
from omahakit.learn.lessons import lesson
from omahakit.server.jobs import Task
from omahakit.text import Message, worded

# A review is many pieces of advice, and takes two seconds at a full table with two boards.
_REVIEW_SECONDS = 10


def in_words(value: object) -> object:
    """Plain values, with every message in the reader's language."""
    if isinstance(value, Message):
        return worded(value)
    if isinstance(value, Struct):
        return {name: in_words(field) for name, field in asdict(value).items()}
    return [*map(in_words, value)] if isinstance(value, list) else value


def one_drill(_: Task | None, kind: str, game: Variant, seed: int, level: int) -> object:
    return in_words(drill(kind, game, seed, level))


def one_lesson(_: Task | None, name: str) -> object:
    return {"steps": in_words(lesson(name))}


def questions(task: Task) -> object:
    """Its feed is calls that give records."""
    from omahakit.learn.night import night_questions

    records = (record for packed in task.items() for record in packed())
    return {"questions": in_words(night_questions(records))}


def advice(task: Task, spot: Spot, to_act: bool, names: Sequence[str]) -> object:
    from omahakit.learn.coach.advice import advise

    return in_words(advise(spot, to_act, task.check, names=names))


def hand_review(task: Task, record: Record) -> object:
    from omahakit.learn.coach.review import review

    task.limit(_REVIEW_SECONDS)
    return in_words(review(record, task.check))
