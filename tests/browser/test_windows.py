"""A window that is lent again must carry nothing from one test to the next."""

from tests.browser.pages import LAPTOP, PHONE, Player


def test_a_window_is_lent_again_as_a_stranger(windows, server):
    window = windows.lend(server.url, PHONE)
    page = window.page
    Player(window).create_table()
    page.evaluate("localStorage.setItem('left', 'behind'); console.error('Stale')")
    assert page.context.cookies() and window.errors
    windows.take_back(window)

    assert windows.lend(server.url, LAPTOP) is window
    assert (page.context.cookies(), window.errors) == ([], [])
    page.goto("/rules")
    assert page.evaluate("[localStorage.length, innerWidth]") == [0, LAPTOP["width"]]
    page.go_back()
    page.go_back()
    assert page.url == "about:blank"

    page.add_init_script("window.altered = true")
    windows.take_back(window)
    assert page.is_closed()
