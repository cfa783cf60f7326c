"""For each command of a game's socket: a game in which it makes sense, and its fields.

Each function is given `new`, which makes a `Game`. With no function a command is sent bare to its
section's usual game.
"""

import time

from tests.access.world import HOST, LEDGER, PLAYER
from tests.support.clubs import ok

FOR_THE_PLAYER = {"player": PLAYER}


def paused(new, **form):
    return new(form).do("host", "pause", paused=True).joined()


def dealt(new, **form):
    game = new(form).joined()
    game.asked()
    return game


def ledger(new, **form):
    return new(LEDGER | form).joined()


def begun(new, **form):
    return ledger(new, **form).do("host", "start_hand")


def facing_a_bet(game):
    if game.asked() == "host":
        game.do("host", "raise", to=game["host"].you["prompt"]["min_raise_to"])
    return game


def free_to_check(game):
    return game.play_until(lambda user, prompt: user == "player" and not prompt["call"])


def raising(game):
    return game, {"to": facing_a_bet(game)["player"].you["prompt"]["min_raise_to"]}


def all_in(game):
    first = game.asked()
    game.do(first, "raise", to=game[first].you["prompt"]["max_raise_to"])
    return game.do(game.asked(), "call")


def folded(game):
    return game.do("host", "pause", paused=True).do(game.asked(), "fold")


def asked_to_show(new):
    game = dealt(new).do("player", "prefer", ask_to_show=True)
    return game.play_until(lambda _, prompt: prompt["type"] == "show")


def choosing(new):
    game = dealt(new, games=["omaha", "omaha-hilo"], game_order="dealers_choice", hands_per_game=1)
    if game.asked() == "host":
        game.do("host", "choose_game", game="omaha").do(game.asked(), "fold").asked()
    return game, {"game": "omaha"}


def at_showdown(new):
    return begun(new).play_until(lambda _, prompt: prompt["type"] == "winners")


def named(game):
    return game.do("host", "name_winners", players=[HOST])


def with_token(game):
    return game, {"token": game["player"].do("seat_link")["token"]}


def one_table(new, kind="online", **terms):
    game = new({"kind": kind, "limit": "no", "tournament": terms}).joined()
    return game.do("host", "start_tournament")


def busted(new):
    game = one_table(new, "ledger", rebuys=True).do("host", "start_hand")
    return named(all_in(game)).do("host", "pay")


def lobby(new, **terms):
    return new({"tournament": terms}, many=True).joined()


def started(game):
    return game.do("host", "start_tournament")


def held_up(new):
    return started(lobby(new)).do("host", "pause", paused=True)


def desk(new, guests=("Dee",), seats=0, **terms):
    form = LEDGER | {"seats": seats, "tournament": terms}
    return new(form, many=True).joined().do("host", "add_players", names="\n".join(guests))


def knocked_out(new, **terms):
    return started(desk(new, **terms)).do("host", "knock_out", player=PLAYER)


def last_deed(game, **more):
    return game, {"deed": max(each["id"] for each in game["host"].view["deeds"]), **more}


STACKS = {"stacks": {1: 10000, 2: 10000, 3: 10000}}


def counted(new):
    return started(desk(new, open_until=0)).do("host", "count_chips", **STACKS)


def moving(new):
    """Two of three go out at one table, so one is drawn to come from the other."""
    guests = ["Dee", "Ed", "Flo", "Gus"]
    game, names = started(desk(new, guests, seats=3)), ["", "host", "player", *guests]

    def tables():
        report = ok(game.world["host"].http.get(f"/api/tournaments/{game.id}"))
        return [{names.index(x["name"]) for x in table["players"]} for table in report["tables"]]

    short, full = tables()
    for player in [*short][:2]:
        game.do("host", "knock_out", player=player)
    stayed = tables()[1]
    return game, {"drawn": min(full - stayed), "player": min(stayed)}


def one_of_many(new):
    game = started(lobby(new)).leave()
    game.id, game.many = f"{game.id}-1", False
    return game


def alike(usual):
    """The commands of people and of the host, which tables and lobbies share."""
    return {
        "chat": lambda new: (usual(new), {"text": "Hello", "name": "Dee"}),
        "seat_link, for the player": lambda new: (usual(new), FOR_THE_PLAYER),
        "seat_link, for the host": lambda new: (usual(new), {"player": HOST}),
        "claim_seat, with the player's token": lambda new: with_token(usual(new)),
        "claim_seat, with a made-up token": lambda new: (with_token(usual(new))[0], {"token": "0"}),
        "hand_over": lambda new: (usual(new), FOR_THE_PLAYER),
        "remove_player": lambda new: (usual(new), FOR_THE_PLAYER),
        "value_chips": lambda new: (usual(new), {"chips": 100, "money": "1"}),
        "change_settings": lambda new: (game := usual(new), {"form": game.form | {"title": "New"}}),
    }


TOP_UP = {"amount": 500}
ROOMY = {"max_buy_in": "100000"}
TABLE = alike(paused) | {
    "": paused,
    "fold": lambda new: facing_a_bet(dealt(new)),
    "call": lambda new: facing_a_bet(dealt(new)),
    "check": lambda new: free_to_check(dealt(new)),
    "raise": lambda new: raising(dealt(new)),
    "bet_ahead": lambda new: (
        dealt(new).play_until(lambda user, _: user == "host"),
        {"choice": "call_any"},
    ),
    "show": lambda new: folded(dealt(new)),
    "muck": asked_to_show,
    "run_it_twice": lambda new: (
        all_in(dealt(new, limit="no", run_it_twice=True)),
        {"agree": True},
    ),
    "choose_game": choosing,
    "rabbit_hunt": lambda new: folded(dealt(new, rabbit_hunt=True)),
    "sit": lambda new: (paused(new), {"name": "Dee"}),
    "add_chips": lambda new: (paused(new, **ROOMY), TOP_UP),
    "add_chips, for the player": lambda new: (paused(new, **ROOMY), TOP_UP | FOR_THE_PLAYER),
    "cancel_chips, for the player": lambda new: (
        dealt(new, **ROOMY).do("player", "add_chips", **TOP_UP),
        FOR_THE_PLAYER,
    ),
    "sit_out, for the player": lambda new: (paused(new), FOR_THE_PLAYER),
    "sit_in, for the player": lambda new: (paused(new).do("player", "sit_out"), FOR_THE_PLAYER),
    "leave, for the player": lambda new: (paused(new), FOR_THE_PLAYER),
    "chat, where spectators may": lambda new: (
        paused(new, spectator_chat=True),
        {"text": "Hello", "name": "Dee"},
    ),
    "choose_avatar": lambda new: (paused(new), {"avatar": "fox"}),
    "choose_sizes": lambda new: (paused(new), {"percents": [50]}),
    "react": lambda new: (paused(new), {"reaction": "wow"}),
    "answer_request": lambda new: (
        paused(new, approve_seats=True),
        {"approve": True} | FOR_THE_PLAYER,
    ),
    "pause": lambda new: (paused(new), {"paused": False}),
    "call_bomb_pot": lambda new: paused(new, bomb_ante="10"),
    "correct_stack": lambda new: (paused(new), {"stack": 5} | FOR_THE_PLAYER),
}
AT_A_LEDGER = {
    "": ledger,
    "fold": lambda new: facing_a_bet(begun(new)),
    "fold, on the host's turn": lambda new: begun(new).play_until(lambda user, _: user == "host"),
    "name_winners": lambda new: (at_showdown(new), {"players": [HOST]}),
    "clear_winners": lambda new: named(at_showdown(new)),
    "pay": lambda new: named(at_showdown(new)),
    "void_hand": begun,
    "undo, a step of play": begun,
    "undo, a step of the host's": lambda new: ledger(new).do("host", "add_player", name="Dee"),
    "redo, a step of play": lambda new: begun(new).do("host", "undo"),
    "add_chips, for the player": lambda new: (ledger(new, **ROOMY), TOP_UP | FOR_THE_PLAYER),
    "leave, for the player": lambda new: (ledger(new), FOR_THE_PLAYER),
    "claim_player": lambda new: (ledger(new).do("host", "add_player", name="Dee"), {"player": 3}),
    "add_player": lambda new: (ledger(new), {"name": "Dee"}),
    "arrange_seats": lambda new: (ledger(new), {"players": [PLAYER, HOST]}),
    "change_winners": lambda new: (named(at_showdown(new)).do("host", "pay"), {"hand": 1}),
}
BY_CHIPS, NO = {"method": "chips"}, {"agree": False}
ONE_TABLE = {
    "start_tournament": lambda new: new({"tournament": {}}).joined(),
    "set_level": lambda new: (one_table(new), {"row": 1}),
    "rebuy, for the player at a ledger": lambda new: (busted(new), FOR_THE_PLAYER),
    "add_on, for the player": lambda new: (one_table(new, add_on="100"), FOR_THE_PLAYER),
    "propose_deal": lambda new: (one_table(new, open_until=0), BY_CHIPS),
    "vote_deal": lambda new: (
        one_table(new, "ledger", open_until=0).do("host", "propose_deal", **BY_CHIPS),
        NO,
    ),
}
ONE_OF_MANY = {"": one_of_many, "sit": lambda new: (one_of_many(new), {"name": "Dee"})}
LOBBY = alike(lobby) | {
    "": lobby,
    "take_host, once the host has gone": held_up,
    "take_host, while the host is there": held_up,
    "register": lambda new: (lobby(new), {"name": "Dee"}),
    "add_on, for the player": lambda new: (started(lobby(new, add_on="100")), FOR_THE_PLAYER),
    "add_bots": lambda new: (lobby(new), {"count": 1}),
    "announce": lambda new: (lobby(new), {"text": "Hello"}),
    "start_at": lambda new: (lobby(new), {"at": int(time.time() + 3600) * 1000}),
    "pause": lambda new: (started(lobby(new)), {"paused": True}),
    "set_level": lambda new: (started(lobby(new)), {"row": 1}),
}
DESK = {
    "": desk,
    "rebuy, for the player": lambda new: (knocked_out(new, rebuys=True), FOR_THE_PLAYER),
    "re_enter, for the player": lambda new: (knocked_out(new, re_entries=1), FOR_THE_PLAYER),
    "propose_deal": lambda new: (counted(new), BY_CHIPS),
    "vote_deal": lambda new: (counted(new).do("host", "propose_deal", **BY_CHIPS), NO),
    "add_players": lambda new: (desk(new), {"names": "Ed"}),
    "rename": lambda new: (desk(new), {"name": "Ed"} | FOR_THE_PLAYER),
    "knock_out": lambda new: (started(desk(new)), FOR_THE_PLAYER),
    "credit": lambda new: last_deed(knocked_out(new), by=[HOST]),
    "take_back": lambda new: last_deed(knocked_out(new)),
    "count_chips": lambda new: (started(desk(new)), STACKS),
    "move_instead": moving,
    "set_time_left": lambda new: (started(desk(new)), {"row": 0, "minutes": 3}),
}

TABLES = {
    "table": TABLE,
    "ledger": AT_A_LEDGER,
    "tournament at one table": ONE_TABLE,
    "one of a tournament's tables": ONE_OF_MANY,
}
LOBBIES = {"lobby": LOBBY, "lobby with real chips": DESK}
