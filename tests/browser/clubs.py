"""A club with a past, and its members at their browsers."""

from tests.support.clubs import Circle

NIGHTS = [
    ("2025-11-07", "$", {"Ann": 2550, "Ben": -1550, "Cy": -1000}),
    ("2026-01-09", "$", {"Ann": -500, "Ben": 2000, "Cy": -1500}),
    ("2026-01-16", "", {"Ann": -300, "Ben": 300}),
]
TOURNAMENT = {"Cy": 2000, "Ann": -1000, "Ben": -1000}


def with_a_past(circle: Circle):
    """In dollars Ann is up 10.50, and Ben and Cy are down 5.50 and 5."""
    nights = [
        {"date": date, "currency": unit, "results": [{"name": x, "net": nets[x]} for x in nets]}
        for date, unit, nets in NIGHTS
    ]
    places = [
        {"name": name, "net": net, "place": place}
        for place, (name, net) in enumerate(TOURNAMENT.items(), 1)
    ]
    nights.append({"date": "2026-01-23", "title": "The cup", "currency": "$", "results": places})
    circle.do("Ann", "record_nights", nights=nights)
    circle.do("Ann", "save_season", title="Winter", first="2026-01-01")
    return circle


def as_member(player, circle, name, path=""):
    cookie = {"name": "omaha_secret", "value": circle[name].secret, "url": player.url}
    player.page.context.add_cookies([cookie])
    player.page.goto(f"/club/{circle.id}{path}")
    return player


def look_again(player):
    """As when a phone is picked up, which spares the wait for the page's next look."""
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def shown_link(player):
    """The secret link on the screen, at the address by which the tests reach the server."""
    url = player.page.get_by_label("Link", exact=True).input_value()
    return url[url.index("/club/") :]
