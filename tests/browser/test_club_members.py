"""Getting into a club, devices, and organisers' powers, through the pages."""

from playwright.sync_api import expect

from tests.browser.clubs import as_member, link, look_again, shown_link, with_a_past
from tests.browser.pages import LAPTOP


def ask_to_join(player, invitation, name):
    player.page.goto(invitation)
    player.page.get_by_label("Your name").fill(name)
    player.button("Ask to join").click()
    expect(player.page.locator("#door")).to_contain_text("has yet to let you in")


def come_in(player, address):
    player.page.goto(address)
    player.button("Use this device").click()


def test_a_club_is_founded_joined_and_recovered(visitor):
    ann, bob, eve = visitor(), visitor(), visitor(LAPTOP)
    ann.page.goto("/")
    link(ann, "Clubs").click()
    ann.page.get_by_label("The club’s name").fill("<i>Fridays</i>")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.get_by_label("approves each new member").check()
    ann.button("Found the club").click()
    recovery = shown_link(ann)
    link(ann, "I have kept it. Go to the club").click()
    ann.button("Invite members").click()
    invitation = shown_link(ann)
    ann.button("Close").click()

    eve.page.goto(invitation.split("#")[0])
    expect(eve.page.locator("#door h1")).to_have_text("This club is for its members")
    assert "Fridays" not in eve.page.content()
    ask_to_join(eve, invitation, "Eve")
    ask_to_join(bob, invitation, "<b>Bob</b>")
    look_again(ann)
    ann.button("Turn down").first.dblclick(delay=150)
    ann.page.locator("li", has_text="<b>Bob</b>").get_by_role("button", name="Let in").click()
    outcomes = ann.page.locator(".news [role=status]")
    expect(outcomes).to_have_text(["Eve was turned down.", "<b>Bob</b> is in."])
    expect(bob.page.locator("#club h1")).to_have_text("<i>Fridays</i>")
    assert "#" not in bob.page.url
    expect(link(bob, "Settings")).to_be_hidden()
    expect(eve.page.locator("#door h1")).to_have_text("You were not let in")

    come_in(eve, recovery)
    expect(link(eve, "Settings")).to_be_visible()
    look_again(ann)
    expect(ann.page.locator(".news", has_text="recovery link was used")).to_be_visible()
    link(bob, "Clubs").click()
    expect(bob.page.locator("#joined a")).to_have_text("<i>Fridays</i>As <b>Bob</b>")


def test_a_second_device_is_added_once_and_dropped(visitor, circle):
    phone, laptop = as_member(visitor(), circle, "Ben", "/you"), visitor(LAPTOP)
    phone.button("Add a device").click()
    address = shown_link(phone)
    code = phone.dialog.get_by_role("img", name="QR code")
    assert code.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    phone.button("Close").click()
    come_in(laptop, address)
    expect(laptop.page.locator("#club h1")).to_have_text("Fridays")

    look_again(phone)
    phone.page.locator("li", has_text="By your own link").get_by_role("button").click()
    phone.button("Drop it").click()
    expect(phone.button("Drop")).to_have_count(1)
    look_again(laptop)
    expect(laptop.page.locator("#door")).to_contain_text("no longer in this club")
    assert "Fridays" not in laptop.page.content()
    come_in(laptop, address)
    expect(laptop.page.locator("#door .error")).to_contain_text("has been used")


def test_an_organiser_helps_adds_merges_appoints_and_removes(visitor, circle):
    with_a_past(circle)
    ann, ben = as_member(visitor(), circle, "Ann", "/members/2"), visitor()
    ann.button("Help back in").click()
    ann.button("Make the link").click()
    come_in(ben, shown_link(ann))
    news = ben.page.locator(".news", has_text="Ann let Ben in on a new device.")
    news.get_by_role("button", name="Got it").click()
    ben.page.reload()
    expect(ben.page.get_by_text("You owe $5.50.")).to_be_visible()
    expect(news).to_have_count(0)
    ann.button("Close").click()

    link(ann, "Members").click()
    ann.button("Add a member").click()
    ann.dialog.get_by_label("Name").fill("cy")
    ann.button("Add").click()
    expect(ann.dialog.locator(".error")).to_contain_text("called Cy already")
    ann.dialog.get_by_label("Name").fill("Cyrus")
    ann.button("Add").click()
    expect(ann.page.locator("a.entry", has_text="Cyrus")).to_contain_text("No device")
    link(ann, "Cy").click()
    ann.button("Merge with another").click()
    ann.dialog.get_by_label("Is the same person as").select_option(label="Cyrus")
    ann.button("Merge them").click()
    expect(link(ann, "Cyrus owes $5.")).to_be_visible()
    ann.button("Make an organiser").click()
    ann.button("Make an organiser").click()
    ann.button("Rename").click()
    ann.dialog.get_by_label("New name").fill("Cyril")
    ann.button("Save").click()
    expect(link(ann, "Cyril owes $5.")).to_be_visible()
    assert circle.get(by="Cy")["you"]["organiser"]

    as_member(ann, circle, "Ann", "/members/2").button("Remove").click()
    ann.button("Remove").click()
    expect(ann.button("Reinstate")).to_be_visible()
    look_again(ben)
    expect(ben.page.locator("#door")).to_contain_text("no longer in this club")

    link(ann, "Settings").click()
    ann.button("Delete this club").click()
    ann.dialog.get_by_label("Type the club’s name").fill("fridays")
    ann.button("Delete for everyone").click()
    expect(ann.page.locator("#door")).to_contain_text("This club has been deleted.")
    ann.errors[:] = [error for error in ann.errors if "status of 404" not in error]
