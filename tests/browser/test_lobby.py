"""Online tournaments over many tables: the form, the lobby, the tables and settling up."""

from playwright.sync_api import expect


def test_the_lobby_invites(visitor):
    ann = visitor()
    ann.page.goto("/")
    made = ann.page.request.post("/api/tournaments", data={"name": "Ann", "bots": 20}).json()
    ann.page.goto(made["url"])
    ann.button("Invite players").click()
    assert ann.page.get_by_label("Link", exact=True).input_value().endswith(made["url"])
    expect(ann.page.get_by_role("img", name="QR code of the link")).to_be_visible()
