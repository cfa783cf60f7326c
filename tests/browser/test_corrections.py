"""Mending a ledger: other winners, undoing, and the log of it all."""

from playwright.sync_api import expect

from tests.browser.ledgers import asking, expect_stacks, open_ledger, second_device, tap
from tests.browser.pages import LAPTOP
from tests.support.client import Browser

# The second tap comes the moment that the table has answered the first.
DOUBLE_TAP = """undo => new Promise((done) => {
    new MutationObserver((_, watch) => (watch.disconnect(), undo.click(), done()))
        .observe(undo, { childList: true, subtree: true });
    undo.click();
})"""


def show_down(tab, winner):
    """Check a hand down, and pay it to the player of this name."""
    tab.do("start_hand")
    while (prompt := tab.view["you"]["prompt"])["type"] == "act":
        tab.do("call" if prompt["call"] else "check")
    (player,) = (row["player"] for row in tab.view["sheet"] if row["name"] == winner)
    tab.do("name_winners", players=[player])
    tab.do("pay")


def after_hands(ann, server, winners, buy_in="1000"):
    with Browser(server) as banker:
        table_id = banker.create_table("Ann", {"kind": "ledger"}, buy_in=buy_in, players=["Bob"])
        tab = banker.visit(table_id)
        for winner in winners:
            show_down(tab, winner)
        cookie = {"name": "omaha_secret", "value": banker.secret, "url": server.url}
    ann.page.context.add_cookies([cookie])
    ann.page.goto(f"/t/{table_id}")


def test_an_old_hand_goes_to_another_winner(visitor, server):
    ann = visitor()
    after_hands(ann, server, ["Ann", "Ann", "Ann"])
    ann.button("Change winners").click()
    ann.dialog.get_by_label("Which hand").select_option("1")
    expect(ann.dialog.get_by_role("table", name="As paid")).to_contain_text("Ann 20")
    ann.button("Ann").click()
    expect(ann.dialog).to_contain_text("That is how it was paid")
    ann.button("Start again").click()
    ann.button("Bob").click()
    expect(ann.dialog.get_by_role("table", name="Changes")).to_have_text("Ann−20Bob+20")

    tap(second_device(visitor, ann), "Start hand", "Fold")
    ann.button("Change winners").click()
    expect(ann.dialog.get_by_role("alert")).to_contain_text("The table changed")
    before = {row["name"]: row["stack"] for row in ann.view["sheet"]}
    tap(ann, "Change winners")
    expect_stacks([ann], Ann=before["Ann"] - 20, Bob=before["Bob"] + 20)
    assert ann.view["ledger"]["last_paid"] == 4


def test_the_next_hand_names_who_comes_back_after_an_undo(visitor, server):
    ann = visitor()
    with Browser(server) as banker:
        form = {"kind": "ledger", "rules": {"new_player": "free"}}
        table_id = banker.create_table("Ann", form, players=["Bob", "Cat"])
        tab = banker.visit(table_id)
        for _ in range(2):
            show_down(tab, "Bob")
        tab.do("add_player", name="Dan", buy_in=500)
        tab.do("undo", whole_hand=True)
    ann.page.goto(f"/t/{table_id}")
    told = "Dan sits down with 500 · Button Bob · Cat posts 5 · Seat 4 posts 10"
    expect(ann.page.get_by_text(told)).to_be_visible()


def test_later_hands_that_cannot_stand_are_listed_first(visitor):
    ann = visitor()
    open_ledger(ann, ["Bob"], 200, {"limit": "no"})
    tap(ann, "Start hand")
    ann.page.get_by_role("slider").press("End")
    ann.press(ann.raise_button)
    ann.press(ann.check_or_call)
    for label in ("Tie…", "Ann", "Bob"):
        ann.button(label).click()
    tap(ann, "Split 2 ways", "Pay", "Start hand", "Fold")

    ann.button("Change winners").click()
    ann.dialog.get_by_label("Which hand").select_option("1")
    ann.button("Bob").click()
    expect(ann.dialog.get_by_role("list", name="This will be lost")).to_contain_text("Hand 2")
    tap(ann, "Change, and drop the later hands")
    expect_stacks([ann], Ann=0, Bob=400)


def test_going_on_after_undoing_asks_first(visitor, server):
    ann = visitor()
    after_hands(ann, server, ["Ann", "Ann", "Ann"])
    ann.page.locator(".undo").evaluate(DOUBLE_TAP)
    tap(ann, "Undo hand")
    expect(ann.log.locator("[data-kind=correction]")).to_have_count(2)
    ann.menu("Undo the whole hand")
    expect(asking(ann)).to_contain_text("Next: hand 2")

    ann.button("Start hand").click()
    expect(ann.dialog.get_by_role("list", name="This will be lost")).to_have_text("Hands 2 to 3")
    ann.button("Redo everything").click()
    expect(ann.dialog).to_have_count(0)
    expect_stacks([ann], Ann=1030, Bob=970)

    for number in (3, 2):
        ann.menu("Undo the whole hand")
        expect(asking(ann)).to_contain_text(f"Next: hand {number}")
    ann.button("Start hand").click()
    tap(ann, "Go on, and lose it", "Fold")
    expect(asking(ann)).to_contain_text("Next: hand 3")


def test_the_log_is_read_back_to_its_first_line(visitor, server):
    ann = visitor()
    after_hands(ann, server, ["Ann", "Bob"] * 8)
    lines = ann.log.locator("[data-id]")
    expect(lines).to_have_count(100)
    ann.page.set_viewport_size(LAPTOP)
    expect(lines.last).to_be_in_viewport()
    while ann.button("Earlier lines").count():
        shown = lines.count()
        ann.button("Earlier lines").click()
        expect(lines).not_to_have_count(shown)
    ids = lines.evaluate_all("lines => lines.map((line) => Number(line.dataset.id))")
    assert len(ids) > 200
    assert ids == list(range(1, len(ids) + 1))
