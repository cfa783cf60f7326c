"""For each command of a club: the club that it is sent to, and its fields.

Whatever a command names is the player's: their name, their night, their cash book, their debt.
"""

import time

from tests.access.world import PLAYER_IN_CLUB, Game

THE_PLAYER = {"member": PLAYER_IN_CLUB}
HOST_IN_CLUB = 2
PAYMENT = {"payer": PLAYER_IN_CLUB, "payee": HOST_IN_CLUB, "amount": 1, "unit": "chips"}
RESULTS = [{"member": PLAYER_IN_CLUB, "net": -5}, {"member": HOST_IN_CLUB, "net": 5}]
NIGHT = {"date": "2024-03-01", "results": RESULTS}
SEASON = {"first": "2024-01-01"}


def night(club):
    view = club.do("player", "record_nights", nights=[NIGHT], repeats=True)["view"]
    return view["seq"], max(each["id"] for each in view["nights"])


def paying(world):
    return world.club, PAYMENT | {"seq": night(world.club)[0]}


def payment(world):
    club, fields = paying(world)
    return {"posting": club.do("player", "mark_paid", **fields)["view"]["seq"]}


def soon(world):
    return {"title": world.new_name(), "starts": int(time.time() + 3600) * 1000}


def plan(world):
    return {"plan": world.club.do("organiser", "plan_night", **soon(world))["view"]["seq"]}


def setup(world):
    saved = world.club.do("organiser", "save_setup", title=world.new_name(), form={})
    return {"setup": saved["view"]["seq"]}


def season(world):
    saved = world.club.do("organiser", "save_season", title=world.new_name(), **SEASON)
    return {"season": saved["view"]["seq"]}


def book(world, *, ended=False):
    """With one buy-in, which is the entry after it."""
    club = world.club
    number = club.do("player", "save_cash_book", title=world.new_name())["view"]["seq"]
    seq = club.do("player", "enter_cash", **buy_in({"book": number, "seq": number}))["view"]["seq"]
    if ended:
        club.do("player", "end_cash_book", book=number, seq=seq, bearers="nobody")
    return {"book": number, "seq": seq}


def buy_in(fields):
    return fields | {"who": PLAYER_IN_CLUB, "kind": "buy_in", "amount": 5}


def applicant(world):
    club = world.new_club()
    club.founded["invitation"] = club.get("/invitation", "organiser")["token"]
    club.join(world["removed"], "removed")
    return club, {"applicant": club.get(by="organiser")["applicants"][0]["id"], "approve": True}


def second_device(world):
    club = world.new_club()
    return club, {"device": world.add_device(club, world.new_browser())}


def full_table(world):
    game = Game(world, True, {"seats": 2, "kind": "ledger"}, players=["Dee"])
    return game.club, {"game": game.id} | THE_PLAYER


def in_the_club(fields):
    return lambda world: (world.club, fields(world))


def in_a_new_club(**fields):
    return lambda world: (world.new_club(), fields)


CLUB = {
    "": in_the_club(lambda world: {}),
    "drop_device": second_device,
    "rename_member": in_a_new_club(name="Ed", **THE_PLAYER),
    "remove_member": in_a_new_club(**THE_PLAYER),
    "answer_plan": in_the_club(lambda world: plan(world) | {"coming": "yes"} | THE_PLAYER),
    "wait_for_seat": full_table,
    "record_nights": in_the_club(lambda world: {"nights": [NIGHT], "repeats": True}),
    "correct_night": in_the_club(lambda world: {"night": night(world.club)[1], "to": NIGHT}),
    "strike_night": in_the_club(lambda world: {"night": night(world.club)[1]}),
    "mark_paid": paying,
    "undo_payment": in_the_club(payment),
    "save_cash_book, a new one": in_the_club(lambda world: {}),
    "save_cash_book": in_the_club(lambda world: book(world) | {"title": "New"}),
    "enter_cash": in_the_club(lambda world: buy_in(book(world))),
    "correct_cash": in_the_club(
        lambda world: (x := book(world)) | {"entry": x["seq"], "amount": 6}
    ),
    "end_cash_book": in_the_club(lambda world: book(world) | {"bearers": "nobody"}),
    "reopen_cash_book": in_the_club(lambda world: book(world, ended=True)),
    "discard_cash_book": in_the_club(book),
    "settle_night": in_the_club(lambda world: {"night": night(world.club)[1]}),
    "change_club": in_the_club(lambda world: {"zone": "Europe/London"}),
    "answer_applicant": applicant,
    "add_member": in_the_club(lambda world: {"name": world.new_name()}),
    "appoint": in_a_new_club(**THE_PLAYER),
    "merge_members": in_a_new_club(into=HOST_IN_CLUB, **THE_PLAYER),
    "reinstate": in_a_new_club(member=5),
    "help_back_in": in_the_club(lambda world: THE_PLAYER),
    "save_setup": in_the_club(lambda world: {"title": world.new_name(), "form": {}}),
    "delete_setup": in_the_club(setup),
    "plan_night": in_the_club(soon),
    "cancel_plan": in_the_club(plan),
    "save_season": in_the_club(lambda world: {"title": world.new_name()} | SEASON),
    "delete_season": in_the_club(season),
}
