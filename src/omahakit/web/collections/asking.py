"""The questions that pages put to a collection. Each runs in a job, and gives only plain data."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from omahakit.collection.answers import as_plain
from omahakit.collection.played import write_hands
from omahakit.collection.question import HandSearch
from omahakit.collection.whereabouts import Whereabouts
from omahakit.history.parsed import record_of
from omahakit.history.record import Record
from omahakit.server.jobs import Task
from omahakit.web.collections.opening import opened
from omahakit.web.histories.listing import PAGE, page_count

if TYPE_CHECKING:
    from omahakit.collection.served import ServedCollection

T = TypeVar("T")
Plain = dict[str, Any]

MOST_PLAYERS = MOST_FILES = 200


def answer(
    task: Task, whereabouts: Whereabouts, only_current: bool, ask: Callable[..., T], *given: object
) -> T | None:
    """None if it must be current, and its index lacks some files."""
    with opened(whereabouts) as collection:
        if only_current and not collection.is_current:
            return None
        task.check()
        return ask(collection, *given)


def overview(collection: "ServedCollection") -> Plain:
    plain: Plain = as_plain(collection.overview())
    return plain


def hands(collection: "ServedCollection", question: HandSearch, page: int, hand_id: str) -> Plain:
    """With `hand_id`, the page that holds that hand, if any does."""
    if hand_id and (place := collection.place(hand_id, question)):
        page = place.offset // PAGE + 1
    page = max(page, 1)
    found = collection.hands(question, PAGE, (page - 1) * PAGE)
    if page > (pages := page_count(found.count)):
        page = pages
        found = collection.hands(question, PAGE, (page - 1) * PAGE)
    return {"count": found.count, "page": page, "pages": pages, "hands": as_plain(found.hands)}


def figures(collection: "ServedCollection", question: HandSearch, in_big_blinds: bool) -> Plain:
    return {
        "report": as_plain(collection.report(question)),
        "chart": as_plain(collection.chart(question, in_big_blinds)),
        "groups": as_plain(collection.groups(question)) if question.by else [],
    }


def players(collection: "ServedCollection", search: str) -> Plain:
    names = collection.names(search, MOST_PLAYERS + 1)
    return {
        "names": as_plain(names[:MOST_PLAYERS]),
        "more": len(names) > MOST_PLAYERS,
        "people": [
            {"person": person, "names": [{"site": site, "name": name} for site, name in own]}
            for person, own in collection.people().items()
        ],
    }


def faults(collection: "ServedCollection", page: int) -> Plain:
    found = collection.faults(PAGE + 1, (max(page, 1) - 1) * PAGE)
    return {"faults": as_plain(found[:PAGE]), "more": len(found) > PAGE}


def files(collection: "ServedCollection", search: str) -> Plain:
    plain: Plain = as_plain(collection.files(search, MOST_FILES))
    return plain


def to_share(collection: "ServedCollection", hand_id: str) -> tuple[str, str]:
    """Its id and its text."""
    kept = collection.hand(hand_id)
    return kept.id, write_hands([record_of(kept.hand)])


def record(collection: "ServedCollection", hand_id: str) -> Record:
    return record_of(collection.hand(hand_id).hand)


def hand(
    collection: "ServedCollection", hand_id: str, question: HandSearch
) -> tuple[Record, Plain]:
    kept = collection.hand(hand_id)
    _, before, after = collection.place(kept.id, question) or (0, None, None)
    about = {"id": kept.id, "file": kept.file, "note": kept.note, "tags": kept.tags}
    return record_of(kept.hand), about | {"previous": before, "next": after}


def annotate(
    collection: "ServedCollection", hand_id: str, note: str | None, tags: list[str] | None
) -> Plain:
    kept = collection.annotate(hand_id, note, tags)
    return {"note": kept.note, "tags": kept.tags}


def join(collection: "ServedCollection", person: str, names: list[tuple[str, str]]) -> Plain:
    collection.join(person, names)
    return {}
