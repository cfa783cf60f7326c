"""The sample's club."""

import datetime
import time

from omahakit.club.club import SNAPSHOT_EVENTS
from tests.support.client import Browser
from tests.support.clubs import Circle, ok


def club(browsers: dict[str, Browser], spare: list[Browser]) -> str:
    """Past a snapshot, with a night that it has yet to hear of. `spare` are four more devices."""
    circle = Circle(iter([*browsers.values(), *spare]).__next__, tuple(browsers))
    _people(circle)
    _books(circle)
    _plans(circle)
    # The last, since whatever is asked of the club makes it take in its games' reports.
    circle.ledger(70, ("Bob", "Guest"))
    return circle.id


def _people(circle: Circle) -> None:
    circle.device(circle.do("Bob", "link_device")["link"]["token"])
    circle.device(circle.do("Cy", "link_device")["link"]["token"])
    circle.do("Cy", "drop_device", device=circle.get(by="Cy")["you"]["devices"][-1]["id"])
    circle.do("Ann", "appoint", member=circle.number("Bob"))
    circle.do("Ann", "change_club", approval=True, zone="Europe/Berlin")
    for name in ("Dee", "Eve"):
        ok(circle.join(circle.new_browser(), name))
    circle.do(
        "Ann", "answer_applicant", applicant=circle.get()["applicants"][0]["id"], approve=True
    )
    circle.do("Bob", "help_back_in", member=circle.number("Dee"))
    circle.do("Ann", "rename_member", member=circle.number("Dee"), name="Zoë")
    for kind in ("remove_member", "reinstate"):
        circle.do("Ann", kind, member=4)


def _books(circle: Circle) -> None:
    def do(command: str, **fields: object) -> None:
        circle.do("Ann", command, seq=circle.get()["seq"], **fields)

    results = [
        {"name": "Ann", "net": "-12.50", "place": 2},
        {"name": "Robert", "net": "12.50", "place": 1},
    ]
    do("record_nights", nights=[{"date": "2024-03-01", "currency": "€", "results": results}])
    do("merge_members", member=circle.number("Robert"), into=2)
    do("mark_paid", payer=1, payee=2, amount="5", unit="€", note="Cash")
    circle.ledger(300, ("Bob",))
    do("settle_night", night=circle.get()["nights"][0]["id"])
    do("undo_payment", posting=circle.get("/ledger")["postings"][0]["id"])
    for title in ("Ended", "Discarded", "Open"):
        do("save_cash_book", title=title, currency="€")
        book = max(each["id"] for each in circle.get()["cash_nights"])
        if title == "Discarded":
            do("discard_cash_book", book=book)
            continue
        do("enter_cash", book=book, who=1, kind="buy_in", amount="20")
        do("enter_cash", book=book, who="Visitor", kind="buy_in", amount="20")
        if title == "Ended":
            do("enter_cash", book=book, who=1, kind="cash_out", amount="41")
            do("enter_cash", book=book, who="Visitor", kind="cash_out", amount="0")
            do("end_cash_book", book=book, bearers="winners")


def _plans(circle: Circle) -> None:
    def last(name: str) -> int:
        return max(each["id"] for each in circle.get()[name])

    game = circle["Ann"].create_table(
        "", {"kind": "ledger", "seats": 2}, club=circle.id, players=["Bob"]
    )
    circle.do("Cy", "wait_for_seat", game=game)
    for year in (2024, 2025):
        circle.do("Ann", "save_setup", title=f"Usual {year}", form={"games": ["omaha-hilo"]})
        days = {"first": str(datetime.date(year, 1, 1)), "last": str(datetime.date(year, 12, 31))}
        circle.do("Ann", "save_season", title=f"{year}", **days)
    for days_ahead in (1, 8):
        starts = 1000 * int(time.time() + days_ahead * 86_400)
        circle.do("Ann", "plan_night", starts=starts, place="At Ann's")
    circle.do("Ann", "delete_setup", setup=last("setups"))
    circle.do("Ann", "delete_season", season=last("seasons"))
    circle.do("Ann", "cancel_plan", plan=last("plans"))
    plan = last("plans")
    for turn in range(SNAPSHOT_EVENTS - circle.get()["seq"] + 1):
        circle.do("Bob", "answer_plan", plan=plan, coming=("yes", "maybe")[turn % 2])
