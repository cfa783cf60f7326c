"""Dialogs that are open while the table moves on, and what a phone is told."""

from playwright.sync_api import expect

from tests.browser.ledgers import asking, expect_stacks, open_ledger, second_device, tap
from tests.browser.pages import to_act
from tests.browser.staging import staged

CHANGED = "The table changed while this was open"


def test_a_correction_counts_from_the_stack_shown(visitor):
    ann = visitor()
    open_ledger(ann, ["Cleo"], "30", {"small": "0.25", "big": "0.50"})
    tablet = second_device(visitor, ann)
    tap(ann, "Start hand")
    ann.button("Cleo’s seat").click()
    ann.button("Correct stack").click()
    stack = ann.dialog.get_by_label("New stack")
    expect(stack).to_have_value("29.50")
    stack.fill("31.50")
    expect(ann.dialog).to_contain_text("Adds 2 after this hand.")

    tap(tablet, "Fold")
    ann.button("Correct stack").click()
    expect(ann.dialog.get_by_role("alert")).to_contain_text(CHANGED)
    expect(ann.dialog).to_contain_text("Cleo shows 30.25.")
    expect(ann.dialog).to_contain_text("Adds 1.25 now.")
    tap(ann, "Correct stack")
    expect(ann.seat("Cleo").locator(".chips")).to_have_text("31.50")


def test_a_double_tap_does_not_confirm_what_it_asked_for(visitor):
    ann = visitor()
    ann.create_table()
    # Each tap lands where the first did, on whatever is put there.
    tap_on = """(button, pointerType) => {
        const press = (target, detail) => {
            target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType }));
            const click = { bubbles: true, cancelable: true, detail };
            target.dispatchEvent(new MouseEvent("click", click));
        };
        press(button, 1);
        const confirm = document.querySelector("dialog[open] .danger");
        press(confirm, pointerType === "mouse" ? 2 : 1);
        return confirm.disabled;
    }"""
    for pointer in ("mouse", "touch"):
        ann.menu()
        was_sent = ann.button("End the game").evaluate(tap_on, pointer)
        assert not was_sent
        ann.button("Close").click()
    ann.menu("End the game", "End the game")
    expect(ann.page.locator("#about")).to_contain_text("Ended")


def test_settings_keep_both_the_newer_and_the_typed(visitor):
    ann = visitor()
    open_ledger(ann, ["Bob"], 1000)
    tablet = second_device(visitor, ann)
    for device, name, value in (ann, "small", "2"), (tablet, "big", "20"):
        device.menu("Table settings")
        device.dialog.locator(f"[name={name}]").fill(value)
    tap(tablet, "Save settings")
    ann.button("Save settings").click()
    expect(ann.dialog.get_by_role("alert")).to_contain_text("changed elsewhere")
    expect(ann.dialog.locator(".newer")).to_have_value("20")
    tap(ann, "Save settings")
    expect(tablet.page.locator("#about small")).to_contain_text("2/20")


def test_seats_can_be_saved_after_an_arrival(visitor):
    ann = visitor()
    open_ledger(ann, ["Bob", "Cy"], 1000)
    tablet = second_device(visitor, ann)
    ann.button("Seats").click()
    ann.button("Move Cy up").click()
    ann.dialog.get_by_role("radio", name="Bob").check()
    tablet.menu("Add a player")
    tablet.dialog.get_by_label("Name").fill("Dee")
    tap(tablet, "Add player")
    expect(ann.dialog.get_by_role("listitem")).to_contain_text(["Ann", "Cy", "Bob", "Dee"])
    tap(ann, "Save seats")
    expect(asking(ann)).to_contain_text("Button Bob")


def test_a_name_that_left_is_asked_about(visitor):
    ann = visitor()
    open_ledger(ann, ["Sam", "Cy"], 200)
    for name in "Sam", "Cy":
        ann.button(f"{name}’s seat").click()
        ann.button("Cash out").click()
        tap(ann, "Cash out")
    ann.menu("Add a player")
    tap(ann, "Cy")
    ann.menu("Add a player")
    ann.dialog.get_by_label("Name").fill("Sam")
    ann.button("Add player").click()
    ann.button("Someone new").click()
    ann.dialog.get_by_label("Name").fill("Sam K")
    tap(ann, "Add player")
    ann.menu("Add a player")
    ann.dialog.get_by_label("Name").fill("sam")
    ann.button("Add player").click()
    tap(ann, "Same person")
    expect_stacks([ann], Sam=200, Cy=200)
    bought = {row["name"]: row["bought_in"] for row in ann.view["sheet"]}
    assert bought == {"Ann": 200, "Sam": 400, "Cy": 400, "Sam K": 200}


def test_a_top_up_is_shown_and_cancelled_with_the_buttons_unmoved(pair):
    actor, _ = to_act(*pair())
    place = actor.check_or_call.bounding_box()
    actor.menu("Add chips")
    actor.dialog.get_by_label("Chips to add").fill("300")
    tap(actor, "Add chips")
    expect(actor.notices).to_contain_text("300 in chips will arrive after this hand.")
    assert actor.check_or_call.bounding_box() == place
    assert actor.overlaps() == []
    actor.menu("Add chips")
    expect(actor.dialog).to_contain_text("300 is already on its way")
    actor.button("Close").click()
    tap(actor, "Cancel top-up")
    expect(actor.notices).to_be_empty()


def test_a_phone_sees_why_the_bots_are_slow(visitor):
    ann = visitor()
    show = staged(ann)
    ann.create_table(bots=1, bot_level="easy")
    expect(ann.check_or_call).to_be_enabled()
    view, status = ann.view, "The bots are warming up. The first time, that takes up to a minute"
    # With "I'm back" beside it, and without.
    for can in (["sit_in"], []):
        show(view | {"status": status, "you": view["you"] | {"prompt": None, "can": can}})
        expect(ann.button("I’m back")).to_have_count(len(can))
        expect(ann.page.locator(".dock").get_by_text(status)).to_be_in_viewport(ratio=1)
