"""A person at a browser, who uses the pages by their labels."""

import json
from pathlib import Path

import httpx
from playwright.sync_api import expect

from omahakit.text import language_named
from tests.support.client import PATIENCE, eventually

PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 640}
SIDEWAYS_PHONE = {"width": 844, "height": 390}
LAPTOP = {"width": 1440, "height": 900}
TV = {"width": 1920, "height": 1080}
OVERLAPS = Path(__file__).with_name("overlaps.js").read_text("utf-8")
VIEW = "document.querySelector('omaha-felt').view"


class Player:
    def __init__(self, window):
        self.page, self.url, self.errors = window.page, window.url, window.errors
        self.words = language_named(window.device.get("locale", "en").partition("-")[0])
        self.own_cards = self.page.locator(".seat.own .card")
        winners = self.page.get_by_role("list", name=self.t("room.winners"))
        self.results = winners.get_by_role("button")
        self.check_or_call = self.page.locator(".lower [data-key=c]")
        self.raise_button = self.page.locator(".lower [data-key=r]")
        self.dialog = self.page.locator("dialog[open]")
        self.notices = self.page.locator(".seat-notices")
        self.toast = self.page.locator(".toast")
        self.log = self.page.locator("[data-page=log]")

    def t(self, key, **args):
        """A line of the pages, in this player's language."""
        return "".join(self.words.pieces(self.words.page_lines[key], args))

    def button(self, name):
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return scope.get_by_role("button", name=name, exact=True)

    def seat(self, name):
        return self.page.locator(".seat", has=self.page.get_by_text(name, exact=True))

    def create_table(self, form=None, name="Ann", **options):
        """Skips the new-table form. Returns the table's address."""
        context = self.page.context
        # Straight to loopback, since only Chromium knows the server's other name.
        reply = httpx.post(
            httpx.URL(self.url).copy_with(host="127.0.0.1", path="/api/tables"),
            json={"name": name, "form": form or {}, **options},
            cookies={each["name"]: each["value"] for each in context.cookies(self.url)},
            trust_env=False,
            verify=False,
            timeout=PATIENCE,
        )
        assert reply.status_code == 201, reply.text
        for cookie, value in reply.cookies.items():
            context.add_cookies([{"name": cookie, "value": value, "url": self.url}])
        self.page.goto(reply.json()["url"])
        expect(self.page.locator(".seat.own")).to_be_visible()
        return self.page.url

    def ask_for_seat(self, url, name, buy_in=None):
        self.page.goto(url)
        self.button(self.t("room.take_seat")).click()
        self.dialog.get_by_label(self.t("room.seat.name")).fill(name)
        if buy_in:
            self.dialog.get_by_label(self.t("room.seat.buy_in")).fill(buy_in)
        self.button(self.t("room.seat.sit_down")).click()

    def join(self, url, name, buy_in=None):
        self.ask_for_seat(url, name, buy_in)
        expect(self.page.locator(".seat.own")).to_be_visible()
        expect(self.dialog).to_have_count(0)

    def menu(self, *labels):
        self.button(self.t("room.menu.title")).click()
        for label in labels:
            self.dialog.get_by_role("button", name=label).click()

    def press(self, button):
        """Press an action and wait for the table to answer."""
        # Playwright's own wait backs off by half a second at a time.
        eventually(button.is_enabled)
        before = self.page.evaluate(f"{VIEW}.seq")
        button.click()
        eventually(lambda: self.page.evaluate(f"{VIEW}.seq") > before)

    @property
    def view(self):
        return json.loads(self.page.evaluate(f"JSON.stringify({VIEW} ?? null)"))

    def holds(self):
        return self.own_cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def overlaps(self):
        return self.page.evaluate(OVERLAPS)


def to_act(*players):
    """The player who must act, then the others."""
    actor = eventually(lambda: next((p for p in players if p.check_or_call.count()), None))
    return actor, *(player for player in players if player is not actor)


def call_down(*players):
    """Check or call until the hand is paid. The table must be paused, or the result is gone."""
    while not all(player.results.count() for player in players):
        eventually(lambda: any(p.check_or_call.count() or p.results.count() for p in players))
        for player in players:
            if player.check_or_call.count():
                player.press(player.check_or_call)
