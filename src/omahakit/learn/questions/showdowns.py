"""Who wins."""

from collections.abc import Iterator, Sequence

from omahakit.cards.card import Cards, join_cards
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_high
from omahakit.learn.questions.parts import board_rows, halves, hand_rows, holds, lettered
from omahakit.learn.reading_cards import misreading, name_of, paid, value_of, winners_of
from omahakit.learn.shapes import Answer, Exercise, Point
from omahakit.text import Text, say


def who_wins(
    game: Variant, holes: Sequence[Cards], board: Cards, names: Sequence[Text] = ()
) -> Exercise:
    names, takers = names or lettered(len(holes)), paid(winners_of(game, holes, board))
    # Whoever is wrong about a hand has most likely misread it, or the one that it is up against.
    misread = [
        [point for low in halves(game) for point in misreading(game, hole, board, low)]
        for hole in holes
    ]
    if len(holes) == 2:
        answers = [Answer(takers == [at], names[at], why=misread[at]) for at in (0, 1)]
        answers.append(Answer(takers == [0, 1], say("learn.both"), why=misread[0] + misread[1]))
    else:
        answers = [
            Answer(at in takers, name, why=[] if at in takers else misread[at])
            for at, name in enumerate(names)
        ]
    return Exercise(
        game=game.name,
        prompt=say("learn.ask.who_wins" if len(holes) == 2 else "learn.ask.who_is_paid"),
        how="choose" if len(holes) == 2 else "choose_all",
        rows=board_rows(board) + hand_rows(names, holes),
        answers=answers,
        explanation=list(showdown_points(game, holes, board, names)),
        hands=[*map(join_cards, holes)],
        board=join_cards(board),
        winners=takers,
    )


def showdown_points(
    game: Variant, holes: Sequence[Cards], board: Cards, names: Sequence[Text]
) -> Iterator[Point]:
    """Half by half: the winners' hands, and then the others."""
    best = winners_of(game, holes, board)
    qualifies = any(value_of(game, hole, board) >= least_high(game) for hole in holes)
    for low in halves(game):
        side, values = best[low], [value_of(game, hole, board, low) for hole in holes]
        if low and not side:
            yield Point(say("learn.nobody_low" if qualifies else "learn.nobody_qualifies"))
            continue
        half = ("low" if low else "high") if all(best) else "pot"
        for at in sorted(range(len(holes)), key=lambda at: -values[at]):
            point = holds(game, names[at], holes[at], board, low)
            if at in side:
                key = f"learn.{'takes' if len(side) == 1 else 'shares'}.{half}"
                point.text = say(key, holds=point.text)
            elif side and name_of(values[at], low) == name_of(values[side[0]], low):
                point.text = say("learn.outkicked", holds=point.text)
            yield point
