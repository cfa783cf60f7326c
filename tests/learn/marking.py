"""Marks a question from what its reader is shown, by plain enumeration."""

import re
from fractions import Fraction
from itertools import combinations

from tests.learn import plain


def numbers(text):
    return [int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*", text)]


def drawn(question, role):
    return [row["cards"] for row in question["rows"] if row["role"] == role]


def spot(question):
    return question["game"], drawn(question, "hand"), [*drawn(question, "board"), []][0]


def right_labels(question):
    return [answer["label"] for answer in question["answers"] if answer["right"]]


def right_cards(question):
    return {frozenset(answer["cards"]) for answer in question["answers"] if answer["right"]}


def who_wins(question):
    game, holes, board = spot(question)
    paid = plain.winners(game, holes, board)
    names = [row["label"] for row in question["rows"] if row["role"] == "hand"]
    assert question["winners"] == paid
    is_split = len(holes) == len(paid) == 2
    expected = ["Both get a share"] if is_split else [names[at] for at in paid]
    assert right_labels(question) == expected


def name_hand(question):
    game, (hole,), board = spot(question)
    assert right_labels(question) == [plain.high_name(plain.high(game, hole, board))]


def read_low(question):
    game, (hole,), board = spot(question)
    assert right_labels(question) == [plain.low_name(plain.low(game, hole, board))]


def cards_that_play(question):
    game, (hole,), board = spot(question)
    value = plain.low if "low" in question["prompt"] else plain.high
    assert right_cards(question) == {
        frozenset(own)
        for count in plain.plays(game)
        for own in combinations(hole, count)
        if value(game, own, board, [count]) == value(game, hole, board)
    }


def find_nuts(question):
    (game, _, board), (offered,) = spot(question), drawn(question, "deck")
    assert right_cards(question) == {
        frozenset(own)
        for count in plain.plays(game)
        for own in combinations(offered, count)
        if not plain.can_be_beaten(game, plain.high(game, own, board, [count]), board, own)
    }


def count_outs(question):
    game, (hole,), board = spot(question)
    wanted = {plain.STRAIGHT, 8} | ({plain.FLUSH} if "flush" in question["prompt"] else set())

    def is_out(card):
        after = [*board, card]
        made = [*map(plain.high_of, plain.fives(hole, after, plain.plays(game)))]
        return any(value[0] in wanted for value in made) and not (
            "nuts" in question["prompt"] and plain.can_be_beaten(game, max(made), after, hole)
        )

    outs = {*filter(is_out, plain.unseen(hole, board))}
    assert right_labels(question) == [str(len(outs))]
    assert {*question["explanation"][0]["cards"]} == outs
    for answer in question["answers"]:
        # A slip is explained by as many cards as it counts too many.
        for point in answer["why"]:
            assert len(point["cards"]) == int(answer["label"]) - len(outs)


def pot_raise(question):
    bets = {row["label"]: sum(numbers(row["note"])) for row in question["rows"]}
    (fact,) = question["facts"]
    middle = 0 if "blinds" in fact else numbers(fact)[0]
    call = max(bets.values()) - bets["You"]
    pot = middle + sum(bets.values()) + call
    assert call > 0
    assert [numbers(label) for label in right_labels(question)] == [[bets["You"] + call + pot]]


def side_pots(question):
    game, holes, board = spot(question)
    rows = [row for row in question["rows"] if row["role"] == "hand"]
    ends = plain.final_stacks(game, holes, board, [numbers(row["note"])[0] for row in rows])
    (asked,) = [at for at, row in enumerate(rows) if row["label"] in question["prompt"]]
    assert [numbers(label) for label in right_labels(question)] == [[ends[asked]]]


def guess_equity(question):
    (label,) = right_labels(question)
    assert abs(numbers(label)[0] - 100 * plain.equity(*spot(question))) <= Fraction(1, 2)


def call_or_fold(question):
    call, pot = numbers(question["facts"][0])
    gain = plain.equity(*spot(question)) * (pot + call) - call
    assert right_labels(question) == ["Call" if gain > 0 else "Fold"]
    assert abs(numbers(question["explanation"][1]["text"])[-1] - abs(gain)) <= Fraction(1, 2)


def well_formed(question):
    shown = [card for row in question["rows"] for card in row["cards"]]
    assert len({*shown}) == len(shown) and {*shown} <= {*plain.DECK}
    assert [*map(plain.cards, question["hands"])] == drawn(question, "hand")
    assert plain.cards(question["board"]) == spot(question)[2]
    answers = [(answer["label"], *answer["cards"]) for answer in question["answers"]]
    assert len({*answers}) == len(answers) > 1
    assert any(answer["right"] for answer in question["answers"]) and question["explanation"]
