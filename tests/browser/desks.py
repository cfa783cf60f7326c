"""A host at the desk of a tournament with real chips."""

from playwright.sync_api import expect


def open_desk(host, count=0, seats=9, **terms):
    """Skips the new-tournament form. The host does not play."""
    form = {"kind": "ledger", "seats": seats, "tournament": terms}
    players = [f"Player {number}" for number in range(1, count + 1)]
    host.page.goto("/")
    asked = {"name": "Ann", "sit": False, "form": form, "players": players}
    host.page.goto(host.page.request.post("/api/tournaments", data=asked).json()["url"])
    return host.page.url


def report(host):
    return host.page.request.get(host.page.url.replace("/tournament/", "/api/tournaments/")).json()


def seats(host):
    rows = [row for row in report(host)["standings"] if row["seat"]]
    return {row["name"]: "Table {table}, seat {seat}".format(**row["seat"]) for row in rows}


def at_table(host, number):
    return [name for name, seat in seats(host).items() if seat.startswith(f"Table {number},")]


def draw_seats(host):
    host.button("Draw the seats").click()
    host.dialog.get_by_role("button", name="Draw the seats").click()
    expect(host.button("Start the clock")).to_be_visible()


def start(host):
    draw_seats(host)
    host.button("Start the clock").click()
    expect(host.button("Pause")).to_be_visible()


def last(host):
    return host.page.locator(".tray .last")


def record(host, verb, name, told):
    host.button(f"{verb}: {name}").click()
    expect(last(host)).to_contain_text(f"{name} {told}")


def undo_last(host):
    told = last(host).locator("p").inner_text()
    last(host).get_by_role("button", name="Undo").click()
    expect(last(host)).not_to_contain_text(told.splitlines()[0])


def unfold(player, title):
    player.page.locator("summary", has_text=title).click()
