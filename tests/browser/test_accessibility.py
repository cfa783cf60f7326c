"""axe-core on every page and the main dialogs, in both themes. Any console error fails too."""

import os
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import clubs, desks, hands
from tests.browser.pages import LAPTOP, SMALL_PHONE, call_down
from tests.collection import made
from tests.support.study import wait_for_odds

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
FINDINGS = """async () => {
    // axe judges the contrast only of what is painted.
    document.adoptedStyleSheets = [];
    // This rule is slow, and what it finds is never serious.
    const rules = { region: { enabled: false } };
    const dark = await axe.run({ resultTypes: ["violations"], rules });
    const setTheme = (theme) => {
        dispatchEvent(new CustomEvent("choice", { detail: { theme } }));
        for (const each of document.getAnimations()) if (each.transitionProperty) each.finish();
    };
    setTheme("light");
    const light = await axe.run({ resultTypes: ["violations"], runOnly: "color-contrast" });
    setTheme("dark");
    return Object.entries({ dark, light }).flatMap(([theme, { violations }]) => violations
        .flatMap(({ id, nodes }) => nodes
            .filter(({ impact }) => impact === "serious" || impact === "critical")
            .map(({ html }) => `${theme} ${id}: ${html}`)));
}"""


class Audit:
    def __init__(self, script):
        self.script = script
        self.findings = []

    def look(self, player, ready):
        """Check the page as it stands once the selector `ready` shows."""
        page = player.page
        expect(page.locator(ready).first).to_be_visible()
        # axe passes over the contrast of disabled buttons, as the dock's are for a moment.
        expect(page.locator(".dock fieldset:disabled")).to_have_count(0)
        if not page.evaluate("'axe' in window"):
            page.evaluate(self.script)
        found = page.evaluate(FINDINGS)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append("wider than the screen")
        self.findings += [f"{page.url} ({ready}) {finding}" for finding in found]

    def visit(self, player, path, ready):
        player.page.goto(path)
        self.look(player, ready)

    def dialogs(self, player, *labels):
        for label in labels:
            player.menu(label)
            self.look(player, f'dialog[aria-label="{label}"]')
            player.button("Close").click()


@pytest.fixture
def audit():
    if not AXE.exists():
        if os.environ.get("CI"):
            pytest.fail("CI must run axe-core: run `npm install` first")
        pytest.skip("axe-core is not installed: run `npm install`")
    return Audit(AXE.read_text("utf-8"))


def test_the_audit_finds_what_is_wrong(audit, visitor):
    ann = visitor()
    ann.page.goto("/")
    ann.page.evaluate("""() => {
        document.querySelector("#practice").replaceChildren();
        document.querySelector(".offer p").style.color = "#333";
        document.querySelector(".offer h2").style.color = "#bbb";
        document.querySelector(".fan").style.width = "200vw";
    }""")
    audit.look(ann, "h1")
    for fault in ("button-name", "dark color-contrast", "light color-contrast: <h2", "wider than"):
        assert fault in str(audit.findings)


def test_the_pages_that_need_no_table(audit, visitor, server):
    ann = visitor()
    wait_for_odds(server)
    for path, ready in {
        "/new": "#settings select",
        "/ledger": "#settings select",
        "/clubs": "#found",
        "/history": "#upload",
        "/rules": ".games",
        "/rules/omaha-hilo": ".rules",
        "/hosting": ".recipe",
        "/who-wins": ".deck",
        "/study": "#streets .chart-heading",
        "/study?hand=AA&hand=QQ&board=Kh9h4c&pot=2&bet=1": "#curves .chart-heading",
        "/learn": ".learn-list",
        "/learn/glossary": ".terms",
        "/learn/lessons/nuts": ".tappable",
        "/learn/drills/side-pots?game=omaha6-hilo&seed=1&level=3": ".exercise-table",
        "/t/missing": "h1",
    }.items():
        audit.visit(ann, path, ready)
    assert "404" in ann.errors.pop()
    assert audit.findings == []


def test_an_online_table_and_what_it_leaves(audit, pair):
    ann, bob = pair()
    url = ann.page.url
    ann.menu("Pause")
    for player in (ann, bob):
        audit.look(player, ".seat.own .card")
    ann.menu()
    audit.look(ann, "dialog")
    ann.button("Close").click()
    audit.dialogs(ann, "Invite friends", "Table settings", "Players", "Add chips", "Preferences")
    ann.page.locator("#about").click()
    expect(ann.dialog.get_by_role("link", name="How to play")).to_have_attribute(
        "href", "/rules/omaha"
    )
    ann.button("Close").click()
    call_down(ann, bob)
    ann.menu("End the game", "End the game")
    audit.look(ann, ".dock a")
    ann.page.locator(".dock").get_by_role("link", name="Hands").click()
    audit.look(ann, ".hand-row")
    audit.visit(ann, f"{url}/hands/1", ".controls")
    audit.visit(ann, f"{url}/stats", "#figures dd")
    audit.visit(ann, f"{url}/night", ".chart-legend")
    ann.page.get_by_role("link", name="Questions from this night").click()
    audit.look(ann, ".prompt, #done:visible")
    audit.visit(ann, "/", "#tables a")
    expect(ann.page.locator("#tables a")).to_be_in_viewport(ratio=1)
    assert audit.findings == []


def test_the_desk_a_players_phone_and_the_tv(audit, visitor):
    ann, bob, tv = visitor(), visitor(), visitor(LAPTOP)
    url = desks.open_desk(ann, 5, seats=4, rebuys=True)
    ann.button("Fit to my chips").click()
    ann.button("Fit the stack and blinds").click()
    audit.look(ann, "dialog .chip-stack")
    ann.button("Use this stack and schedule").click()
    audit.visit(tv, f"{url}/display", ".names li")
    audit.visit(bob, url, ".finder li")
    bob.button("This is me: Player 1").click()
    desks.start(ann)
    desks.record(ann, "Out", "Player 2", "is out")
    audit.look(ann, ".calls li")
    audit.look(bob, ".own-seat")
    audit.look(tv, ".moves b")
    assert audit.findings == []


def test_a_tournament_on_the_ledger_and_its_display(audit, visitor):
    ann, tv = visitor(), visitor(LAPTOP)
    url = ann.create_table({"kind": "ledger", "tournament": {}}, players=["Bob"])
    audit.dialogs(ann, "Add a player", "Seats and button")
    for label in ("Start tournament", "Start hand"):
        ann.press(ann.button(label))
    audit.look(ann, ".lower .raise")
    ann.page.locator(".strip").click()
    audit.look(ann, "dialog table")
    audit.visit(tv, f"{url}/display", ".level")
    audit.visit(tv, url, "dialog")
    assert audit.findings == []


def test_the_hands_pages(audit, visitor):
    ann = visitor(SMALL_PHONE)
    audit.visit(ann, "/hands", "#upload")
    home = hands.add(ann, {"a.txt": made.text(0, 40), "notes.txt": "Buy milk"})
    audit.look(ann, "#import .faults")
    for path, ready in {
        "/figures": "#groups td",
        "/players": ".named",
        "/opponent?player=Bo": "#groups td",
        "/files": ".line",
        "/settings": ".line",
        "?position=BTN,BB&all_in=no": ".hand-list td",
    }.items():
        audit.visit(ann, home + path, ready)
    ann.button("Filters").click()
    audit.look(ann, "dialog .boxes")
    ann.button("Close").click()
    ann.page.set_viewport_size(LAPTOP)
    audit.look(ann, ".hand-list th")
    ann.page.locator(".hand-list td a").first.click()
    ann.button("Note and tags").click()
    audit.look(ann, "dialog textarea")
    assert audit.findings == []


def test_a_clubs_pages(audit, visitor, circle):
    clubs.with_a_past(circle)
    circle.do("Ann", "rename_member", member=3, name="W" * 32)
    circle.do("Ann", "save_setup", title="Usual", form={})
    view = circle.do("Ann", "plan_night", starts=round(time.time() + 86_400) * 1000)["view"]
    circle["Ben"].create_table("", club=circle.id)
    ann, home = visitor(SMALL_PHONE), f"/club/{circle.id}"
    audit.visit(ann, f"{home}#invitation={circle.founded['invitation']}", "#door form")
    clubs.as_member(ann, circle, "Ann", "/members")
    ann.button("Invite members").click()
    audit.look(ann, "dialog .qr")
    for path, ready in {
        "/standings": ".chart-legend",
        "/balances": "#content:has(.transfers) .entry",
        "/nights": "a.entry",
        f"/nights/{view['nights'][0]['id']}": ".night-sheet",
        "/members/3": ".chart-legend",
        "/you": ".entry",
        "/settings": ".entry",
        "": ".answers",
    }.items():
        audit.visit(ann, home + path, ready)
    ann.button("Plan a night").click()
    audit.look(ann, "dialog")
    audit.visit(ann, f"/ledger?club={circle.id}", ".member-picker button")
    assert audit.findings == []
