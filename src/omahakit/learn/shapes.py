"""What the Learn pages are sent. Lessons, drills and a night all ask one shape of question."""

from typing import Literal

from msgspec import Struct

from omahakit.text import Text


class Point(Struct):
    """One line of an explanation, and the cards that show it."""

    text: Text
    cards: list[str] = []
    # Whether those cards are a hand that cannot be played, or outs that are none.
    mistaken: bool = False


class CardRow(Struct):
    role: Literal["board", "hand", "deck", "seat"]
    label: Text
    cards: list[str] = []
    note: Text = ""
    tappable: bool = False


class Answer(Struct):
    right: bool
    label: Text = ""
    # The cards that are tapped to give it, where it has no button.
    cards: list[str] = []
    # What is said to someone who gives it wrongly, or where several are right, leaves it out.
    why: list[Point] = []


class Exercise(Struct, kw_only=True):
    game: str
    prompt: Text
    # One of the answers is to be given, or with "_all" each that is right.
    how: Literal["choose", "choose_all", "tap", "tap_all"] = "choose"
    facts: list[Text] = []
    rows: list[CardRow]
    answers: list[Answer]
    explanation: list[Point]
    # The cards again, for programs; and at a showdown, the hands that get any of the pot.
    hands: list[str] = []
    board: str = ""
    winners: list[int] = []


class Drill(Exercise, kw_only=True):
    kind: str
    seed: int
    level: int


class LessonStep(Struct):
    teaching: Text
    exercise: Exercise


class NightQuestion(Struct):
    hand: int
    kind: Literal["showdown", "call"]
    title: Text
    exercise: Exercise


class GlossaryTerm(Struct):
    id: str
    name: Text
    meaning: Text
    # The spellings that are linked to it, with | between them.
    forms: Text
    lesson: str


class OutGroup(Struct):
    makes: Text
    cards: list[str]


class CoachBoard(Struct):
    # Empty until the board makes a hand.
    holding: str
    draws: list[str]
    # None except on a flop or turn.
    outs: int | None
    nut_outs: int | None
    out_cards: list[str]
    nut_out_cards: list[str]
    out_groups: list[OutGroup]
    # The hole cards that play.
    playing: list[str]
    playing_low: list[str]


class Holds(Struct):
    name: Text
    share: float


class Suggested(Struct):
    """The hands that one opponent's betting suggests."""

    name: Text
    reasons: list[Text]
    # What they are on the first board. Each hand is in one of `made`, and in any of `draws`.
    made: list[Holds]
    draws: list[Holds]
    examples: list[list[str]]


class Reading(Struct):
    equity: float
    opponents: list[Suggested]


class Advice(Struct):
    hole: str
    boards: list[CoachBoard]
    # Against this many random hands.
    opponents: int
    equity: float
    call: int
    # The share of the pot that a call must win back; None where there is nothing to call.
    price: float | None
    # None unless there is a bet to call, and the betting says something of a hand.
    reading: Reading | None


class Decision(Struct):
    street: Text
    boards: list[list[str]]
    holding: Text
    did: Text
    # Against the hands that the betting suggested by then.
    equity: float
    price: float | None
    verdict: Literal["sound", "close", "doubtful", "none"]
    remark: Text


class HandReview(Struct):
    hand: int
    hole: list[str]
    result: Text
    decisions: list[Decision]
    showdown: list[Point]
