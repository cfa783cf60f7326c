"""The hand database, as its owner uses it."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser import hands
from tests.browser.pages import LAPTOP, call_down
from tests.collection import made
from tests.history.samples import zipped


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def test_a_folder_is_added_filtered_sorted_replayed_and_noted(visitor, tmp_path):
    (folder := tmp_path / "site" / "March").mkdir(parents=True)
    (folder / "a.txt").write_text(made.text(0, 80), "utf-8")
    (folder / "b.zip").write_bytes(zipped({"b.txt": made.text(60, 130)}))
    (folder / "notes.txt").write_text("Buy milk")
    ann = visitor()
    page, tally = ann.page, ann.page.locator("#tally")
    page.goto("/")
    link(ann, "Hands").click()
    expect(page.locator("#upload")).to_be_visible()
    page.get_by_label("Choose a folder").set_input_files(folder.parent)
    news = page.locator("#import [role=status]")
    expect(news).to_have_text("Added 130 hands. Already here: 20.", timeout=hands.IMPORT_MS)
    link(ann, "See the hands").click()
    expect(tally).to_have_text("130 hands")

    page.get_by_label("Sort by").select_option("Net")
    link(ann, "Most first").click()
    expect(link(ann, "Least first")).to_be_visible()
    nets = [r.finishing_stacks[r.hero] - r.setup.stacks[r.hero] for r in made.records()[:130]]
    expect(page.locator("td.of-net").first).to_have_text(f"−{-min(nets) / 100:.2f} USD")
    link(ann, "Next").click()
    expect(page.get_by_text("Page 2 of 3")).to_be_visible()
    last = page.locator(".hand-list tbody tr").last
    last.click()
    ann.button("Note and tags").click()
    page.get_by_label("Note", exact=True).fill("<b>Too thin")
    page.get_by_label("Tags, with commas between").fill("River, review")
    ann.button("Save").click()
    expect(page.locator("#remarks")).to_have_text("reviewriver<b>Too thin")
    link(ann, "Next hand").click()
    expect(page.locator("#remarks")).to_be_hidden()
    link(ann, "Previous hand").click()
    expect(page.locator("#remarks")).to_be_visible()
    link(ann, "Hands").click()
    expect(page.get_by_text("Page 2 of 3")).to_be_visible()
    expect(last).to_have_attribute("aria-current", "true")
    expect(last).to_be_in_viewport()
    expect(last).to_contain_text("<b>Too thin")

    ann.button("Filters").click()
    page.get_by_label("Stack in big blinds").fill("deep")
    ann.button("Apply").click()
    expect(ann.dialog.get_by_role("alert")).to_contain_text("Stack in big blinds: write a number")
    page.get_by_label("Stack in big blinds").fill("1+")
    page.get_by_text("Tags and notes").click()
    page.get_by_label("river", exact=True).check()
    ann.button("Apply").click()
    expect(tally).to_have_text("1 of 130 hands")
    assert page.url.endswith("?sort=net&stack=1%2B&tag=river")
    link(ann, "Remove Tag: river").click()
    expect(tally).to_have_text("130 hands")
    ann.button("Download these hands").click()
    with page.expect_download() as saved:
        link(ann, "Parquet").click()
    with ZipFile(saved.value.path()) as archive:
        assert archive.namelist() == ["hands.parquet", "players.parquet"]


def test_figures_points_groups_and_players_lead_to_their_hands(visitor):
    ann = visitor(LAPTOP)
    page, tally = ann.page, ann.page.locator("#tally")
    page.goto("/hands")
    home = hands.add(ann, {"a.txt": made.text(0, 60)})
    link(ann, "See the figures").click()
    expect(page.get_by_text("95% interval")).to_be_visible()
    vpip = page.locator("[data-figure=vpip]")
    done = vpip.locator(".chances a").first.inner_text().split()[0]
    vpip.get_by_role("link").first.click()
    expect(tally).to_have_text(f"{done} of 60 hands")
    page.go_back()
    page.get_by_role("slider").press("Home")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    link(ann, "Replay this hand").click()
    number = re.search(r"Hand #(\d+)", made.texts()[2])[1]
    expect(page.locator("h1 small")).to_contain_text(f"Hand {number}")
    page.go_back()
    page.get_by_label("Group by").select_option("Month")
    link(ann, "2026-02").click()
    expect(tally).to_have_text("24 of 60 hands")

    page.goto(f"{home}/players")
    for name in ("Bo", "Cy"):
        page.get_by_label(f"{name} (PokerStars)").check()
    ann.button("Join names").click()
    page.get_by_label("Call this person").fill("The twins")
    ann.button("Join").click()
    link(ann, "The twins").click()
    expect(page.locator("h1")).to_have_text("The twins")
    page.locator("section", has_text="Your results at their tables").get_by_role(
        "link"
    ).first.click()
    met = sum(bool({"Bo", "Cy"} & set(record.players)) for record in made.records()[:60])
    expect(tally).to_have_text(f"{met} of 60 hands")


def test_hands_played_here_reach_a_second_device_until_it_is_dropped(pair):
    ann, bob = pair()
    table = ann.page.url
    ann.menu("Pause")
    call_down(ann, bob)
    ann.page.goto(f"{table}/hands")
    link(ann, "Add to my hands").click()
    ann.button("Add").click()
    expect(ann.page.locator("#import")).to_contain_text("Added 1 hand.", timeout=hands.IMPORT_MS)
    home = ann.page.url.removesuffix("/add")
    bob.page.goto(home)
    expect(bob.page.locator("#problem")).to_contain_text("cannot open these hands")
    link(ann, "Settings").click()
    ann.button("Add a device").click()
    bob.page.goto(ann.dialog.get_by_label("Link", exact=True).input_value())
    expect(bob.dialog).to_contain_text("Whoever made the link can see them")
    assert bob.page.evaluate("fetch('/api/collections').then((reply) => reply.json())") == []
    bob.button("Use it on this device").click()
    expect(bob.page.locator("#tally")).to_have_text("1 hand")
    assert bob.page.url == home
    ann.button("Close").click()
    ann.page.locator(".line", has_text="Another device").get_by_role("button").click()
    ann.button("Drop").click()
    expect(ann.page.locator(".line")).to_have_count(1)
    bob.page.reload()
    expect(bob.page.locator("#problem")).to_contain_text("cannot open these hands")
    ann.button("Delete all these hands").click()
    ann.button("Delete them all").click()
    expect(ann.page.locator("h1")).to_have_text("Add hands")
    expect(ann.page.locator("#tabs")).to_be_hidden()


def test_an_import_is_tried_again_and_hands_broken_alike_share_a_line(visitor):
    ann = visitor()
    ann.page.goto("/hands")
    cut = [text[: text.index("*** HOLE CARDS")] for text in made.texts()[:2]]
    ann.page.get_by_text("Paste hands").click()
    ann.page.get_by_label("Hands to add").fill("\n\n".join(cut))
    ann.page.route("**/api/collections", lambda route: route.abort("connectionrefused"), times=1)
    ann.button("Add these hands").click()
    ann.button("Try again").dblclick()
    faults = ann.page.locator(".faults li")
    expect(faults).to_have_text([re.compile(", lines 10, 21 ")], timeout=hands.IMPORT_MS)


def test_a_total_leads_to_its_hands_and_one_is_shared_until_its_file_goes(visitor):
    ann, friend = visitor(), visitor()
    page = ann.page
    page.goto("/hands")
    home = hands.add(ann, {"right.txt": made.text(0, 10), "wrong.txt": made.text(10, 30)})
    page.goto(f"{home}/figures")
    total = page.get_by_role("link", name=re.compile("^Without showdown"))
    amount = total.locator("b").inner_text()
    total.click()
    expect(page.locator(".filter-chip")).to_have_text("Without showdown")
    expect(page.locator("#tally")).to_be_visible()
    nets = [*page.locator("td.of-net").all_inner_texts(), amount]
    *each, whole = (round(100 * float(net.split()[0].replace("−", "-"))) for net in nets)
    assert sum(each) == whole

    page.goto(f"{home}/replay/2-1")
    ann.button("Share").click()
    address = page.get_by_role("dialog").get_by_role("textbox").input_value()
    friend.page.goto(address)
    expect(friend.page.locator("h1")).to_contain_text("7000010")

    page.goto(f"{home}/settings")
    link(ann, "See or remove files").click()
    ann.button("Remove wrong.txt").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove", exact=True).click()
    expect(page.locator(".line")).to_have_text([re.compile("^right.txt10 hands, added")])
    assert friend.page.request.get(address).status == 404
