"""A table's page in Chromium: its bytes, its time to a first view, and the cost of drawing one."""

import argparse
import shutil
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from peer import AGAINST_HELP, ROOT, beside, source_of
from players import UNTHROTTLED, Server, report
from playwright.sync_api import Browser as Chromium
from playwright.sync_api import CDPSession, Page, sync_playwright

from tests.browser.conftest import FLAGS, PROGRAMS
from tests.browser.pages import VIEW
from tests.support.client import COOKIE, Browser, check_or_call, whose_turn

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eve", "Fay")
# One hand: each player calls or checks on each street.
ACTIONS = 4 * len(NAMES)
NETWORKS = {
    "loopback": None,
    "mobile": {"latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1.5e6 / 8},
}
# Long enough for whatever a page fetches after its first view.
SETTLING_MS = 2000

FIRST_VIEW = """window.firstView = new Promise((drawn, fail) => {
    setTimeout(() => fail(new Error(`no cards in: ${document.body?.innerText}`)), 30_000);
    new MutationObserver((_, watcher) => {
        if (!document.querySelector(".seat.own .card")) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => drawn(performance.now())));
    }).observe(document, { childList: true, subtree: true });
})"""
BYTES = """until => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .filter((each) => each.startTime < (until ?? Infinity))
    .reduce((sum, each) => sum + each.transferSize, 0)"""
DRAWN = f"""async seq => {{
    for (let tries = 0; {VIEW}.seq < seq; tries++) {{
        if (tries > 1000) throw new Error(`the page is at ${{{VIEW}.seq}}, not ${{seq}}`);
        await new Promise((later) => setTimeout(later, 20));
    }}
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}}"""


class Table:
    """Six scripted players in a hand, on a server of that version. The page is the first's."""

    def __init__(self, stack: ExitStack, source: Path) -> None:
        folder = stack.enter_context(TemporaryDirectory())
        server = stack.enter_context(Server(folder, UNTHROTTLED | {"PYTHONPATH": str(source)}))
        host, *guests = (stack.enter_context(Browser(server)) for _ in NAMES)
        table_id = host.create_table(NAMES[0])
        self.site, self.url, self.secret = server.url, f"{server.url}/t/{table_id}", host.secret
        self.tabs = [each.visit(table_id) for each in (host, *guests)]
        self.tabs[0].do("pause", paused=True)
        for name, tab in zip(NAMES[1:], self.tabs[1:], strict=True):
            tab.do("sit", name=name, buy_in="1000")
        self.tabs[0].do("pause", paused=False)
        whose_turn(self.tabs)

    def act(self) -> int:
        """Returns the number of the view that shows it."""
        check_or_call(whose_turn(self.tabs))
        return int(self.tabs[0].catch_up()["seq"])


def processor_ms(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(float(each["value"]) for each in metrics if each["name"] == "ThreadTime")


def loading(page: Page, url: str, visit: str, network: str) -> dict[str, float]:
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    took = page.evaluate("firstView")
    figures = {f"{visit}_{network}_ms": took}
    if network == "loopback":
        page.wait_for_timeout(SETTLING_MS)
        figures[f"{visit}_kb"] = page.evaluate(BYTES, took) / 1000
        figures[f"{visit}_in_all_kb"] = page.evaluate(BYTES) / 1000
    return figures


def drawing(page: Page, devtools: CDPSession, table: Table) -> dict[str, float]:
    devtools.send("Performance.enable")
    before = processor_ms(devtools)
    for _ in range(ACTIONS):
        page.evaluate(DRAWN, table.act())
    return {"action_cpu_ms": (processor_ms(devtools) - before) / ACTIONS}


def one_round(chromium: Chromium, table: Table) -> dict[str, float]:
    figures: dict[str, float] = {}
    for network, conditions in NETWORKS.items():
        # Animations cost by how long they are watched, which is not the page's doing.
        with chromium.new_context(
            viewport={"width": 390, "height": 844}, reduced_motion="reduce"
        ) as context:
            context.add_cookies([{"name": COOKIE, "value": table.secret, "url": table.site}])
            context.add_init_script(FIRST_VIEW)
            page = context.new_page()
            devtools = context.new_cdp_session(page)
            if conditions:
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", {"offline": False, **conditions})
            for visit in ("first", "return"):
                figures |= loading(page, table.url, visit, network)
            if not conditions:
                figures |= drawing(page, devtools, table)
    return figures


def medians(sources: list[Path], rounds: int) -> list[dict[str, float]]:
    """The versions take turns, so that other work on the machine falls on both."""
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        raise SystemExit("there is no chromium on PATH")
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        chromium = playwright.chromium.launch(executable_path=program, args=FLAGS)
        samples = {Table(stack, source): defaultdict[str, list[float]](list) for source in sources}
        for _ in range(rounds):
            for table, found in samples.items():
                for name, value in one_round(chromium, table).items():
                    found[name].append(value)
    return [{name: median(all_of) for name, all_of in each.items()} for each in samples.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PATH-OR-COMMIT", default="3304b77", help=AGAINST_HELP)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with source_of(options.against) as peer:
        ours, theirs = medians([ROOT / "src", peer], options.rounds)
    report(beside(ours, theirs), as_json=options.json)


if __name__ == "__main__":
    main()
