"""Everything that three browsers can read of a data folder, without the wording around it."""

from contextlib import ExitStack, contextmanager

from tests.support.client import COOKIE, Browser, eventually

SECRETS = {name: name.ljust(43, "x") for name in ("Ann", "Bob", "Cy")}
TABLES = ("cash_table", "ledger", "tournament")
# These depend on the time or on who is connected, or are words that a later version may improve.
_PASSING = {
    *("now", "clock", "connected", "can", "managed", "progress", "summary", "notes", "usual"),
    *("label", "holding", "instruction", "undo", "redo", "open_for", "stakes", "sizes", "length"),
}


@contextmanager
def returning(server, secrets):
    with ExitStack() as stack:
        browsers = {name: stack.enter_context(Browser(server)) for name in secrets}
        for name, browser in browsers.items():
            browser.http.cookies.set(COOKIE, secrets[name], domain="127.0.0.1")
        yield browsers


def facts(value):
    if isinstance(value, dict):
        return {name: facts(each) for name, each in value.items() if name not in _PASSING}
    return [facts(each) for each in value] if isinstance(value, list) else value


def narrowed(new, old):
    """Without the fields that have been added since."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: narrowed(new[name], old[name]) for name in new if name in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(narrowed, new, old))
    return new


def everything_shown(browsers, ids):
    shown, ann = {}, browsers["Ann"].http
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
