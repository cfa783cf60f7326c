"""Online tournaments over many tables: the form, the lobby, the tables and settling up."""

import re
from datetime import datetime, timedelta

from playwright.sync_api import Error, expect

from tests.browser.pages import LAPTOP, SMALL_PHONE, to_act
from tests.browser.test_accessibility import audit  # noqa: F401
from tests.support.client import eventually

LEVELS = [{"small": "50", "big": "100", "length": 30}, {"small": "60", "big": "120", "length": 30}]
SHORT = {"stack": "300", "currency": "$", "schedule": "edited", "levels": LEVELS, "open_until": 0}
OUT = re.compile("You finished|You are out")
SHOVE = """() => {
    [...document.querySelectorAll(".upper [data-to]")].at(-1)?.click();
    const key = (name) => document.querySelector(`.lower [data-key=${name}]:enabled`);
    const button = key("r") ?? key("c") ?? key("s");
    button?.click();
    return Boolean(button);
}"""


def host(player, seats, *, sit=True, bots=0, **terms):
    player.page.goto("/")
    asked = {"name": "Ann", "form": {"seats": seats, "tournament": SHORT | terms}}
    made = player.page.request.post("/api/tournaments", data=asked | {"sit": sit, "bots": bots})
    player.page.goto(made.json()["url"])
    return made.json()["url"]


def register(player, url, name):
    player.page.goto(url)
    player.page.get_by_label("Your name").fill(name)
    player.button("Register").click()


def start(ann, entrants):
    expect(rows(ann)).to_have_count(entrants)
    ann.button("Start now").click()
    ann.button("Start").click()


def rows(player):
    return player.page.get_by_role("table", name="Players").locator("tbody tr")


def own(player):
    return player.page.get_by_role("region", name="You")


def foot(player):
    return player.page.locator(".foot")


def strip(player):
    return player.page.locator(".strip")


def shove(player):
    """Whether there was anything to press. The page may leave for another table at any moment."""
    try:
        return player.page.evaluate(SHOVE)
    except Error as error:
        if "navigat" not in error.message:
            raise
        return False


def play_until_one_is_out(*players):
    """Gives the one who is out, then the other."""

    def out():
        return [p for p in players if foot(p).get_by_text(OUT).count()]

    while not out():
        eventually(lambda: out() or any(map(shove, players)))
    return *out(), *(player for player in players if player not in out())


def test_the_form_leads_to_a_lobby_that_the_host_runs(visitor, audit):  # noqa: F811
    ann, bob = visitor(), visitor(LAPTOP)
    page = ann.page
    page.goto("/tournament")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Seats at a table").fill("6")
    page.get_by_text("Start time and bots").click()
    page.locator("[name=bots]").fill("30")
    page.get_by_label("Starts by itself at").fill("2020-01-01T20:00")
    page.get_by_text("bounties and prizes").click()
    page.get_by_label("Bounty, beside the entry").fill("5")
    page.get_by_label("Progressive").check()
    expect(page.locator(".preview")).to_contain_text("rogressive")
    audit.look(ann, ".preview")
    ann.button("Create tournament").click()
    expect(page.get_by_label("Starts by itself at")).to_be_focused()
    page.get_by_label("Starts by itself at").fill("")
    ann.button("Create tournament").click()

    ann.button("Invite players").click()
    assert page.get_by_label("Link", exact=True).input_value() == page.url
    ann.button("Close").click()
    register(bob, page.url, "ann")
    expect(own(bob).get_by_role("alert")).to_contain_text("ann")
    expect(own(bob)).to_contain_text("10,000 chips for 15, of which 5 is the bounty on you")
    register(bob, page.url, "Bob")
    expect(own(bob)).to_contain_text("You are registered")
    expect(rows(bob)).to_have_count(11)
    bob.button("Show all 32").click()
    expect(rows(bob)).to_have_count(32)

    ann.button("Edit the prizes").dblclick()
    ann.dialog.get_by_label("Prizes in percent").fill("75 25")
    ann.button("Save prizes").click()
    expect(bob.page.get_by_role("list", name="Prizes")).to_have_text("1st 2402nd 80")
    ann.button("Settings").click()
    ann.dialog.get_by_label("Tournament name").fill("Club night")
    ann.button("Save settings").click()
    expect(bob.page.locator("h1")).to_have_text("Club night")
    ann.button("Set a start time").click()
    tomorrow = datetime.now() + timedelta(days=1)
    ann.dialog.get_by_label("Starts at").fill(f"{tomorrow:%Y-%m-%d}T20:15")
    ann.button("Save").click()
    expect(own(bob)).to_contain_text("8:15")
    bob.page.get_by_label("Message").fill("<b>hello</b>")
    bob.button("Send").click()
    expect(page.get_by_role("list", name="Chat and log")).to_contain_text("Bob <b>hello</b>")
    audit.look(ann, ".entrants")

    for label in ("Manage Bot 1", "Remove", "Remove Bot 1"):
        ann.button(label).click()
    expect(rows(bob)).to_have_count(31)
    bob.button("Unregister").click()
    bob.button("Register").click()
    page.get_by_label("Find a name").fill("bob")
    for label in ("Manage Bob", "Make them the host", "Hand over"):
        ann.button(label).click()
    expect(page.get_by_role("region", name="Host")).to_be_hidden()
    for _ in range(2):
        bob.button("End the tournament").click()
    expect(own(ann)).to_contain_text("It was called off")
    assert audit.findings == []


def test_too_many_for_one_table_are_led_to_many_with_what_was_typed(visitor):
    ann = visitor()
    page, names = ann.page, [f"Player {number}" for number in range(21)]
    page.goto("/new")
    page.get_by_text("Table and buy-ins").click()
    expect(page.locator("[name=seats]")).to_have_attribute("placeholder", "10")
    expect(page.locator(".lead")).to_be_hidden()
    page.get_by_label("Seats").fill("22")
    expect(page.locator(".lead")).to_contain_text("One table seats at most 10")

    page.goto("/ledger")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Player 1", exact=True).fill(",".join(names))
    page.locator("[name=games]").select_option("omaha-hilo")
    page.get_by_role("link", name="Hold a tournament").click()
    expect(page.get_by_role("radio", name="With real chips")).to_be_checked()
    page.get_by_text("Fit it to my chips").click()
    expect(page.get_by_label("Players to expect")).to_have_value("22")
    ann.button("Fit the stack and blinds").click()
    expect(page.get_by_label("Speed")).to_have_value("edited")
    ann.button("Create tournament").click()
    page.wait_for_url("**/tournament/*")
    address = page.url.replace("/tournament/", "/api/tournaments/")
    entered = [row["name"] for row in page.request.get(address).json()["standings"]]
    assert entered == ["Ann", *names]
    form = page.request.get(f"{address}/settings").json()
    assert (form["kind"], form["games"]) == ("ledger", ["omaha-hilo"])
    dealt = sum(chip["value"] * chip["each"] for chip in form["tournament"]["chips"])
    assert dealt == int(form["tournament"]["stack"])


def test_pages_follow_their_players_to_a_deal_and_it_all_adds_up(visitor, audit):  # noqa: F811
    players = ann, bob, cleo = visitor(), visitor(SMALL_PHONE), visitor(LAPTOP)
    url = host(ann, 2, entry="20", bounty="5", prizes="70 30")
    register(bob, url, "Bob")
    register(cleo, url, "Cleo")
    start(ann, 3)
    for player in players:
        expect(foot(player)).to_contain_text(re.compile(r"You are at table \d, seat \d"))
        expect(strip(player)).to_contain_text(re.compile(r"of 3 left.*Average 300.*2nd wins \$18"))
        expect(strip(player)).to_contain_text("Hand for hand")
    (alone,) = [p for p in players if sum(map(bool, p.view["seats"])) == 1]
    ann.menu("Announce")
    ann.dialog.get_by_label("Announcement").fill("Pizza is here")
    ann.button("Announce").click()
    expect(foot(bob)).to_contain_text("Ann: Pizza is here")
    audit.look(bob, ".strip")
    bob.button("Hide the announcement").click()

    out, hunter = play_until_one_is_out(*(p for p in players if p is not alone))
    expect(foot(out)).to_contain_text("You finished 3rd.")
    for player in (hunter, alone):
        expect(foot(player)).to_contain_text("You have been moved to the final table")
        expect(player.own_cards).to_have_count(4)
    expect(foot(bob)).not_to_contain_text("Pizza")
    expect(strip(hunter)).to_contain_text("1st of 2 left")
    foot(out).get_by_role("link", name="Lobby").click()
    out.page.get_by_role("link", name="Final table").click()
    expect(out.page.locator(".seat .chips")).to_have_count(2)

    strip(hunter).click()
    expect(hunter.dialog).to_contain_text("You have won $5 in bounties")
    expect(hunter.dialog.get_by_role("table", name="Bounties").locator("b")).to_have_count(2)
    audit.look(hunter, "dialog")
    for label in ("Propose a deal", "Propose"):
        hunter.button(label).click()
    expect(hunter.dialog).to_have_count(0)
    folder, _ = to_act(hunter, alone)
    folder.press(folder.button("Fold"))
    expect(out.page.locator(".outcome")).to_contain_text("A deal by ICM")
    for player in (hunter, alone):
        player.button("Agree").click()
    expect(foot(hunter)).to_contain_text(re.compile(r"You finished 1st.*\$10 in bounties"))
    expect(foot(hunter).get_by_text("You finished")).to_have_count(1)
    strip(hunter).click()
    expect(hunter.dialog.get_by_role("table", name="Result")).to_contain_text("3rd")
    alone.page.locator(".dock").get_by_role("link", name="Settle up").click()
    expect(alone.page.locator("#sheet tfoot td")).to_have_text(["", "$75", "$60+ $15", ""])
    expect(alone.page.locator("#sheet tbody tr").last).to_contain_text("3rd$25$0−$25")
    expect(alone.page.locator("#summary")).to_have_value(re.compile("3 entrants.* pays ", re.S))
    audit.look(alone, "#transfers li")
    out.page.goto(url)
    out.page.get_by_text("Hands played").click()
    out.page.get_by_role("link", name="At table 3").click()
    expect(out.page.locator(".hand-row")).to_have_count(1)
    assert audit.findings == []


def test_buying_in_again_and_the_hosts_menu_at_the_table(visitor):
    ann, bob = visitor(), visitor(LAPTOP)
    url = host(ann, 6, open_until=1, rebuys=True, re_entries=1, add_on="100")
    register(bob, url, "Bob")
    start(ann, 2)
    for way in ("Re-enter", "Rebuy"):
        out, other = play_until_one_is_out(ann, bob)
        expect(foot(other)).to_contain_text("Waiting for a rebuy")
        out.button(way).click()
        expect(out.dialog).to_contain_text("300 chips for $10.")
        out.button(way).click()
        expect(foot(out)).not_to_contain_text("You are out")
        expect(out.own_cards).to_have_count(4)
    for _ in range(2):
        bob.button("Add on").click()
    expect(strip(ann)).to_contain_text(re.compile(r"Average 650.*1st wins \$50"))
    ann.menu("Pause")
    expect(strip(bob)).to_contain_text("Paused")
    for label in ("Resume", "Change the level", "Change level"):
        ann.button(label).click()
    expect(strip(bob)).to_contain_text("60/120")
    expect(ann.button("Add on")).to_have_count(0)
    # Left running, it would deal without a pause for as long as the server lasts.
    ann.menu("Pause")
    expect(strip(bob)).to_contain_text("Paused")


def test_a_player_may_watch_another_table_but_is_otherwise_led_to_their_own(visitor):
    ann = visitor()
    url = host(ann, 2, bots=3, stack="100000")
    start(ann, 4)
    expect(foot(ann)).to_contain_text("You are at table")
    ann.menu("Pause")
    expect(strip(ann)).to_contain_text("Paused")
    own_table = ann.page.url
    ann.page.goto(url)
    ann.page.get_by_role("link", name=re.compile(r"^Table \d \d")).click()
    expect(foot(ann)).to_contain_text(f"Your seat is at table {own_table[-1]}")
    ann.page.goto(ann.page.url.removesuffix("?watch"))
    expect(ann.page).to_have_url(own_table)
