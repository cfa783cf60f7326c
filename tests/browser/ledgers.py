"""Keeping a ledger from a browser."""

from playwright.sync_api import expect


def open_ledger(host, players, buy_in, form=None):
    """Ann hosts and plays, and has the first button."""
    url = host.create_table({"kind": "ledger", **(form or {})}, players=players, buy_in=buy_in)
    host.button("Seats").click()
    host.dialog.get_by_role("radio", name="Ann").check()
    host.button("Save seats").click()
    expect(asking(host)).to_contain_text("Button Ann")
    return url


def asking(player):
    return player.page.locator(".asking")


def tap(player, *labels):
    for label in labels:
        player.press(player.button(label))


def stacks(player):
    return {seat["name"]: seat["stack"] for seat in player.view["seats"] if seat}


def expect_stacks(players, **expected):
    for player in players:
        for name, stack in expected.items():
            expect(player.seat(name).locator(".chips")).to_have_text(f"{stack:,}")


def second_device(visitor, host):
    """The same person at another screen."""
    other = visitor()
    other.page.context.add_cookies(host.page.context.cookies())
    other.page.goto(host.page.url)
    return other
