"""Writes a small database with this version, for every later version to open.

Run it once for each new stored format, from the repository's root:

    python -m scripts.write_stored_data tests/stored/format-N

The folder of a released format is never written again.
"""

import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from omahakit.store.backup import back_up
from scripts.sample import clubs, fields, histories, tables
from tests.history.samples import phh
from tests.stored.reading import SECRETS, everything_shown, returning
from tests.support.client import Browser, check_or_call, whose_turn
from tests.support.server import UNTHROTTLED, Server
from tests.support.uploads import upload

GAMES = (
    *(tables.cash_table, tables.ledger, tables.tournament),
    *(tables.busy_table, tables.busy_ledger, tables.chopped),
    *(fields.finished_field, fields.live_field, fields.cut_short),
)


def share(browser: Browser, hand: str) -> str:
    url: str = browser.http.post(f"/api/{hand}/share").raise_for_status().json()["url"]
    return url.rpartition("/")[2]


def fill(server: Server, browsers: dict[str, Browser]) -> dict[str, str]:
    ids = {make.__name__: make(browsers) for make in GAMES}
    ids["upload"] = upload(browsers["Ann"].http, {"hand.phh": phh().encode("utf-16")})[0]
    ids["share"] = share(browsers["Ann"], f"uploads/{ids['upload']}/hands/1")
    ids["table_share"] = share(browsers["Bob"], f"tables/{ids['busy_table']}/hands/1")
    ids["collection"], ids["collection_share"] = histories.collection(browsers, ids["busy_table"])
    with ExitStack() as stack:
        ids["club"] = clubs.club(browsers, [stack.enter_context(Browser(server)) for _ in range(4)])
    ids["running_field"] = fields.running_field(browsers)
    return ids


def main(folder: Path) -> None:
    folder.mkdir()
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, UNTHROTTLED) as server,
        returning(server, SECRETS) as browsers,
    ):
        ids = fill(server, browsers)
        # First, since reading a club takes in the report that the sample is to hold.
        back_up(Path(data), folder / "omahakit.db")
        shown = everything_shown(browsers, ids)
        # What the cash table's deck holds, which a later version must deal too.
        tabs = [browser.visit(ids["cash_table"]) for browser in browsers.values()]
        tabs[0].do("pause", paused=True)
        while not tabs[0].catch_up()["hand"]["over"]:
            check_or_call(whose_turn(tabs))
        ending = {"boards": tabs[0].view["hand"]["boards"], "sheet": tabs[0].view["sheet"]}
    expected = {"ids": ids, "shown": shown, "ending": ending}
    text = json.dumps(expected, ensure_ascii=False, separators=(",", ":"))
    (folder / "expected.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
