"""Who an invitation reaches, and deleting a table."""

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP
from tests.support.server import Server


def test_an_invitation_says_how_far_it_reaches(visitor, tmp_path):
    ann = visitor()
    ann.create_table()
    ann.menu("Invite friends")
    expect(ann.dialog).to_contain_text("works only on this computer")
    with ann.page.expect_popup() as opened:
        ann.dialog.get_by_role("link", name="How to let friends in").click()
    expect(opened.value.get_by_text("omaha serve --lan")).to_be_visible()

    for url, notes in (("http://192.168.1.20:8000", 1), ("https://poker.example.org", 0)):
        with Server(tmp_path, {"OMAHA_URL": url}) as server:
            host = visitor(at=server)
            host.create_table()
            host.menu("Invite friends")
            expect(host.dialog.get_by_label("Link", exact=True)).to_be_visible()
            expect(host.dialog.get_by_text("only on this Wi-Fi")).to_have_count(notes)
            expect(host.dialog.get_by_role("link")).to_have_count(notes)
            host.page.goto("about:blank")


def test_a_deleted_table_leaves_every_screen(visitor):
    ann, bob, tv = visitor(), visitor(LAPTOP), visitor(LAPTOP)
    url = ann.create_table({"kind": "ledger"})
    tv.page.goto(f"{url}/display")
    expect(ann.button("Add a player")).to_be_visible()
    ann.menu()
    expect(ann.button("Delete this table")).to_have_count(0)
    ann.button("Close").click()
    ann.menu("End the game", "End the game")
    expect(ann.page.locator("#about")).to_contain_text("Ended")
    bob.page.goto(url)
    expect(bob.page.locator("#about")).to_contain_text("Ended")
    bob.menu()
    expect(bob.button("Delete this table")).to_have_count(0)
    ann.page.reload()
    expect(ann.page.locator("#about")).to_contain_text("Ended")
    payer = visitor()
    payer.page.goto(f"{url}/night")
    expect(payer.page.get_by_role("row", name="Ann")).to_be_visible()
    ann.menu("Delete this table", "Delete for everyone")
    for player in (ann, bob, tv, payer):
        expect(player.page.locator("h1")).to_have_text("This table has been deleted.")
        expect(player.page.get_by_text("Ann")).to_have_count(0)
        player.page.keyboard.press("a")
        player.page.set_viewport_size({"width": 700, "height": 700})
    # The night's page may have asked for its figures just after the table went.
    payer.errors[:] = [error for error in payer.errors if "404" not in error]
    ann.page.get_by_role("link", name="Go to the home page").click()
    expect(ann.page.locator("#practice")).to_be_visible()
