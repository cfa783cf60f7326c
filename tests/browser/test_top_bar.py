"""Every page has the top bar, and links lead to it from there."""

import re

from playwright.sync_api import expect
from starlette.routing import compile_path

from omahakit.text import LANGUAGES
from tests.access.test_who_may import listed
from tests.browser import clubs
from tests.browser.pages import SMALL_PHONE
from tests.history.samples import phh
from tests.support import uploads
from tests.support.client import eventually, whose_turn
from tests.support.clubs import ok

TABLE, LOBBY = "/t/{table_id}", "/tournament/{tournament_id}"
CLUB, HANDS, UPLOAD = "/club/{club_id}", "/hands/{collection_id}", "/h/{upload_id}"
NUMBER = "/{number:int}"


def under(route, *ends):
    return [route + end for end in ends]


# Each page with what it links to, which at a table is in the menu or the dialog named.
LINKS = {
    "/": [
        *under("/", "new", "ledger", "history", "clubs", "hands", "study", "learn"),
        TABLE,
        LOBBY,
        CLUB,
    ],
    "/new": ["/tournament"],
    "/study": ["/solver", "/who-wins", "/rules/{name}"],
    "/rules/{name}": ["/rules"],
    "/learn": under("/learn", "/glossary", "/lessons/{name}", "/drills/{kind}"),
    TABLE: under(TABLE, "/hands", "/night", "/display"),
    f"{TABLE}, Invite friends": ["/hosting"],
    f"{TABLE}/night": under(TABLE, "/luck", "/questions"),
    f"{TABLE}/hands": under(TABLE, "/stats", f"/hands{NUMBER}"),
    CLUB: [
        *under(CLUB, "/nights", "/standings", "/balances", "/members", "/settings", "/you"),
        *under(CLUB, "/cash", f"/cash{NUMBER}", f"/nights{NUMBER}"),
    ],
    f"{CLUB}/nights": [f"{CLUB}/import"],
    f"{CLUB}/standings": under(CLUB, "/luck", f"/members{NUMBER}"),
    LOBBY: under(LOBBY, "/display", "/night"),
    f"{LOBBY}/night": [f"{LOBBY}/luck"],
    "/hands": [HANDS, *under(HANDS, "/{view}", "/replay/{hand_id}")],
    "/history": [UPLOAD],
    UPLOAD: under(UPLOAD, "/stats", NUMBER),
}
# Its address is made to be sent to someone else.
SHARED = "/hand/{share_id}"
# The felt and the TV's displays fill the screen.
WITHOUT_BAR = {
    *under(TABLE, "", "/display", f"/hands{NUMBER}"),
    *(f"{LOBBY}/display", f"{HANDS}/replay/{{hand_id}}", UPLOAD + NUMBER, SHARED),
}
NO_PAGE = re.compile(r"^/(api/|health|metrics)|/download/|\.\w+$")
CURRENT = re.compile(r'<a href="([^"]+)" aria-current="true"')


def furnish(circle):
    """Ann has one of everything."""
    ann, (_, tabs) = circle["Ann"], clubs.with_a_past(circle).dealt()
    tabs[0].do("pause", paused=True)
    whose_turn(tabs).do("fold")
    circle.do("Ann", "save_cash_book", title="Cash")
    form = {"kind": "ledger", "tournament": {}}
    lobby = ann.lobby(ann.create_tournament("Ann", form, players=["Ben", "Cy"]))
    lobby.do("start_tournament")
    lobby.do("end_game")
    files = {"a.phh": phh(_hero=2).encode()}
    uploads.collect(ann.http, files)
    ok(uploads.post_files(ann.http, files))


def link_to(page, route):
    pattern = compile_path(route)[0]
    paths = "links => links.map((link) => link.pathname)"
    try:
        return eventually(
            lambda: next(filter(pattern.match, page.locator("a[href]").evaluate_all(paths)), None)
        )
    except Exception as error:
        error.add_note(f"{page.url} has no link to {route}")
        raise


def test_every_page_is_reached_from_the_home_page_and_says_where_it_is(visitor, circle):
    furnish(circle)
    ann, found = clubs.as_member(visitor(), circle, "Ann"), {"/": "/"}
    for start, routes in LINKS.items():
        route, *taps = start.split(", ")
        ann.page.goto(found[route])
        if route == TABLE:
            expect(ann.page.locator(".seat.own")).to_be_visible()
            ann.menu(*taps)
        found |= {each: link_to(ann.page, each) for each in routes}

    named = (row.name.split() for row in listed("routes"))
    pages = {path for method, path in named if method == "GET" and not NO_PAGE.search(path)}
    assert {*found, SHARED} == pages
    for route, path in found.items():
        html = circle["Ann"].http.get(path, follow_redirects=True).raise_for_status().text
        assert len(CURRENT.findall(html)) == (route not in WITHOUT_BAR), route


def test_the_bar_is_one_line_on_a_small_phone_in_every_language(visitor):
    page = visitor(SMALL_PHONE).page
    page.goto("/learn/glossary")
    for code in LANGUAGES:
        page.locator("[name=language]").select_option(code)
        expect(page.locator("html")).to_have_attribute("lang", code)
        boxes = [link.bounding_box() for link in page.locator(".site-header a").all()]
        assert max(box["y"] for box in boxes) < min(box["y"] + box["height"] for box in boxes), code
        assert boxes[-1]["x"] + boxes[-1]["width"] < SMALL_PHONE["width"]

    # As when Back restores a page that was left in another language.
    page.evaluate("""() => {
        document.cookie = "omaha_language=en; Path=/";
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }""")
    assert code != "en"
    expect(page.locator("html")).to_have_attribute("lang", "en")
