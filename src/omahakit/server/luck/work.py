"""The jobs. NumPy is loaded only once they run, which is in a worker."""

from itertools import groupby

from omahakit.review.luck.shapes import LuckRow
from omahakit.review.luck.stakes import GameLuck, Stake
from omahakit.review.night.tally import Tally
from omahakit.review.records import TableHands
from omahakit.server.jobs import Task
from omahakit.table import decode_event


def read_game(task: Task, known: list[Stake], length: int) -> GameLuck | None:
    """It is fed each table's events with the table's id. `known` are not worked out again."""
    from omahakit.review.luck.all_ins import stakes_in

    done = {hand: [*own] for hand, own in groupby(known, lambda x: (x.log, x.hand))}
    stakes: list[Stake] = []
    names: dict[int, str] = {}
    hands, read = None, 0
    for log, batches in groupby(task.items(), lambda item: item[0]):
        hands = TableHands()
        for _, events in batches:
            before = len(hands.played)
            hands.add(map(decode_event, events))
            read += len(events)
            for played in hands.played[before:]:
                task.report(min(read / length, 1))
                stakes += done.get((log, played.play.deal.number)) or stakes_in(log, played.play)
        names |= {number: member.name for number, member in hands.state.members.items()}
    if hands is None:
        return None
    night, settings = Tally(hands.state).night(), hands.state.game.settings
    value = night.chip_value
    worth = value.cents / value.chips if value else 1
    return GameLuck(stakes, names, night.tournament, settings.unit, night.pay_unit, worth)


def add_up(task: Task, players: dict[int, tuple[str, list[tuple[Stake, float]]]]) -> list[LuckRow]:
    from omahakit.review.luck.gaps import luck_rows

    return luck_rows(players, task.check)
