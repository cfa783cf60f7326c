"""Everything that three browsers can read of a data folder, without the wording around it."""

from contextlib import ExitStack, contextmanager

from tests.support.client import COOKIE, Browser, eventually
from tests.support.uploads import answer

SECRETS = {name: name.ljust(43, "x") for name in ("Ann", "Bob", "Cy")}
TABLES = ("cash_table", "ledger", "tournament")
# These depend on the time or on who is connected, or are words that a later version may improve.
_PASSING = {
    *("now", "clock", "connected", "can", "managed", "progress", "summary", "notes", "usual"),
    *("label", "holding", "instruction", "undo", "redo", "open_for", "stakes", "sizes", "length"),
}
# From format 2 on: what Ann and Bob each read under /api/.
_OF_A_TABLE = ("settings", "night", "hands")
_OF_A_CLUB = ("", "/balances", "/ledger", "/nights", "/standings", "/members/2")
_OF_A_COLLECTION = ("hands", "hands?tag=river", "players", "files", "devices")
LATER_PATHS = (
    *(
        f"tournaments/{{{field}}}{part}"
        for field in ("running_field", "finished_field", "live_field", "cut_short")
        for part in ("", "/settings", "/night")
    ),
    *(
        f"tables/{{{table}}}/{part}"
        for table in ("busy_table", "busy_ledger", "chopped")
        for part in _OF_A_TABLE
    ),
    "tables/{finished_field}-1/hands",
    "tables/{busy_table}/hands/2/proof",
    *(f"clubs/{{club}}{part}" for part in _OF_A_CLUB),
    *(f"collections/{{collection}}/{part}" for part in _OF_A_COLLECTION),
    "clubs",
)
# Plans pass, a report is posted when it is first read, and the others are words.
_PASSING_LATER = _PASSING | {"plans", "at", "text", "formula_text", "obstacle"}


@contextmanager
def returning(server, secrets):
    with ExitStack() as stack:
        browsers = {name: stack.enter_context(Browser(server)) for name in secrets}
        for name, browser in browsers.items():
            browser.http.cookies.set(COOKIE, secrets[name], domain="127.0.0.1")
        yield browsers


def facts(value, passing=_PASSING):
    if isinstance(value, dict):
        return {name: facts(each, passing) for name, each in value.items() if name not in passing}
    return [facts(each, passing) for each in value] if isinstance(value, list) else value


def narrowed(new, old):
    """Without the fields that have been added since."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: narrowed(new[name], old[name]) for name in new if name in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(narrowed, new, old))
    return new


def _shown_later(browsers, ids):
    shown = {
        f"{path} for {name}": answer(browsers[name].http, f"/api/{path.format_map(ids)}")
        for path in LATER_PATHS
        for name in ("Ann", "Bob")
    }
    for share in ("table_share", "collection_share"):
        hand = answer(browsers["Cy"].http, f"/api/shared/{ids[share]}")
        shown[share] = [hand["pot"], hand["cards"]]
    view = browsers["Bob"].visit(ids["busy_table"]).view
    shown["faces and sizes"] = [view["table"]["faces"], view["you"]["sizes"]]
    return facts(shown, _PASSING_LATER)


def everything_shown(browsers, ids):
    shown, ann = _shown_later(browsers, ids) if "club" in ids else {}, browsers["Ann"].http
    for table in TABLES:
        for name, browser in browsers.items():
            tab = browser.visit(ids[table])
            # The table's status is words, where a seat's is a fact.
            shown[f"{table} for {name}"] = {k: v for k, v in tab.view.items() if k != "status"}
        shown[f"{table} chat"] = [line for line in tab.log if line["kind"] == "chat"]
        for part in ("settings", "night", "hands"):
            shown[f"{table} {part}"] = (
                ann.get(f"/api/tables/{ids[table]}/{part}").raise_for_status().json()
            )
    hands = f"/api/uploads/{ids['upload']}/hands"
    eventually(lambda: ann.get(hands).raise_for_status().json()["progress"] == 1)
    shown["upload"] = ann.get(hands).raise_for_status().json()
    shown["shared hand"] = ann.get(f"/api/shared/{ids['share']}").raise_for_status().json()["pot"]
    for listing in ("tables", "uploads"):
        shown[listing] = ann.get(f"/api/{listing}").raise_for_status().json()
    return facts(shown)
