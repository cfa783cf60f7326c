"""The end of a tournament over many tables, as a night to settle."""

from omahakit.director import Report
from omahakit.review.night.tally import Night, NightRow, settled
from omahakit.units import Unit


def night_of(report: Report) -> Night:
    """Nothing is owed until it has finished, nor at all if it never began."""
    rows = []
    for each in report.standings:
        won = each.prize + each.bounties
        net = won - each.paid if report.finished else 0
        rows.append(
            NightRow(
                player=each.player,
                name=each.name,
                bought_in=each.paid,
                cashed_out=won,
                stack=each.stack or 0,
                net=net,
                seated=each.seat is not None,
                settles=net,
                stacks=[],
                nets=[],
                place=each.place,
                bounties=each.bounties,
            )
        )
    unit = Unit(report.currency, report.decimals)
    night = Night(report.title, None, False, report.finished, unit, None, unit, rows, [], [], True)
    return settled(night, report.chip_value)
