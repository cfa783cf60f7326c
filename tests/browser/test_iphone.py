"""The screen stays on and the chime is heard, where a browser is as strict as an iPhone's."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.staging import staged
from tests.support.client import eventually

IPHONE = Path(__file__).with_name("iphone.js")


@pytest.fixture
def ann(visitor):
    player = visitor()
    player.page.add_init_script(path=IPHONE)
    player.show = staged(player)
    player.create_table()
    return player


def tap(player):
    player.page.mouse.click(5, 300)


def settles(player, expression, value):
    eventually(lambda: player.page.evaluate(f"phone.{expression}") == value)


def test_a_refused_or_lost_wake_lock_is_asked_for_at_the_next_tap(ann):
    for _ in range(2):
        settles(ann, "locks.size", 0)
        tap(ann)
        tap(ann)
        settles(ann, "locks.size", 1)
        ann.page.evaluate("phone.screen(false); phone.screen(true)")

    tap(ann)
    settles(ann, "locks.size", 1)
    view = ann.view
    ann.show(view | {"table": view["table"] | {"ended": True}})
    tap(ann)
    settles(ann, "locks.size", 0)

    ann.page.goto(f"{ann.page.url}/display")
    expect(ann.seat("Ann")).to_be_visible()
    tap(ann)
    settles(ann, "locks.size", 1)


def test_the_chime_comes_back_with_the_screen(ann):
    idle = ann.view
    turn = idle | {"you": idle["you"] | {"prompt": {"type": "run_it_twice"}}}
    tap(ann)
    settles(ann, "audio.state", "running")

    # A turn that passed in the dark is not rung afterwards.
    ann.page.evaluate("phone.screen(false)")
    ann.show(turn)
    ann.show(idle)
    ann.page.evaluate("phone.screen(true)")
    settles(ann, "audio.state", "running")
    ann.show(turn)
    settles(ann, "tones", 2)
    ann.show(idle)

    # One that still waits is, even when only a later tap brings the sound back.
    ann.page.evaluate("phone.inCall = true; phone.screen(false); phone.screen(true)")
    ann.show(turn)
    assert ann.page.evaluate("phone.inCall = false, phone.tones") == 2
    tap(ann)
    settles(ann, "tones", 4)
