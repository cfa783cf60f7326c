from pathlib import Path

from playwright.sync_api import expect

from tests.support.client import Browser

NO_CLIPBOARD = "delete Navigator.prototype.clipboard"


def test_the_night_follows_the_table_and_settles_it(visitor, server):
    ann, guest = visitor(), visitor()
    ann.page.add_init_script(NO_CLIPBOARD)
    with Browser(server) as banker:
        form = {"kind": "ledger"}
        table_id = banker.create_table("Ann", form, buy_in="1000")
        tab = banker.visit(table_id)
        tab.do("add_player", name="<b>Bob</b>", buy_in="1000")
        cookie = {"name": "omaha_secret", "value": banker.secret, "url": server.url}
        ann.page.context.add_cookies([cookie])
        for player in (ann, guest):
            player.page.goto(f"/t/{table_id}/night")
            expect(player.page.get_by_text("Nobody owes anything.").first).to_be_visible()
        page = ann.page
        tab.do("start_hand")
        expect(page.locator("#in-play")).to_be_visible()
        folder = tab.view["seats"][tab.view["turn"][0]]["name"]
        (winner,) = {"Ann", "<b>Bob</b>"} - {folder}
        tab.do("fold")
        expect(page.locator("#transfers")).to_have_text(f"{folder} pays {winner} 5")
        expect(page.locator("#in-play")).to_be_hidden()
        tab.do("end_game")

    key = page.locator(".chart-legend button", has_text=winner)
    expect(key).to_have_text(f"{winner} 1,005")
    page.get_by_role("slider").hover(position={"x": 60, "y": 100})
    expect(key).to_have_text(f"{winner} 1,000")
    ann.button("Net").click()
    expect(key).to_have_text(f"{winner} +5")

    page.get_by_text("Give the chips a money value").click()
    page.get_by_label("Are worth").fill("lots")
    ann.button("Set value").click()
    expect(page.locator("#value .error")).to_contain_text("not an amount")
    page.get_by_label("Are worth").fill("20")
    ann.button("Set value").click()
    for player in (ann, guest):
        expect(player.page.locator("#transfers")).to_have_text(f"{folder} pays {winner} $0.10")
    expect(guest.page.locator("#valuing")).to_be_hidden()

    ann.button("Copy summary").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert f'"{folder}",1000,0,995,-5,-0.10,' in Path(download.value.path()).read_text("utf-8")
    summary = page.get_by_label("Summary")
    summary.evaluate("box => { box.readOnly = false; box.value = '' }")
    summary.press("ControlOrMeta+v")
    assert f"{folder} pays {winner} $0.10" in summary.input_value()
