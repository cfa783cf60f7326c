"""A club on a real server, as its members' browsers see it."""

from tests.support.client import whose_turn


def ok(reply):
    assert reply.is_success, reply.text
    return reply.json()


class Circle:
    """`circle["Ann"]` is that member's browser. The first founds it."""

    def __init__(self, new_browser, names=("Ann", "Ben", "Cy"), **terms):
        self.new_browser = new_browser
        self.browsers = {name: new_browser() for name in names}
        body = {"title": "Fridays", "name": names[0], **terms}
        self.founded = ok(self[names[0]].http.post("/api/clubs", json=body))
        self.id = self.founded["id"]
        self.api = f"/api/clubs/{self.id}"
        for name in names[1:]:
            ok(self.join(self[name], name))

    def __getitem__(self, name):
        return self.browsers[name]

    def join(self, browser, name):
        body = {"invitation": self.founded["invitation"], "name": name}
        return browser.http.post(f"{self.api}/join", json=body)

    def get(self, path="", by="Ann", **query):
        return ok(self[by].http.get(self.api + path, params=query))

    def send(self, by, kind, /, **fields):
        return self[by].http.post(f"{self.api}/commands", json={"type": kind, **fields})

    def do(self, by, kind, /, **fields):
        return ok(self.send(by, kind, **fields))

    def number(self, name):
        return next(each["id"] for each in self.get()["members"] if each["name"] == name)

    def device(self, token):
        browser = self.new_browser()
        ok(browser.http.post(f"{self.api}/link", json={"token": token}))
        return browser

    def nets(self, **query):
        players = self.get("/standings", **query)["players"]
        return {each["name"]: (each["nights"], each["net"]) for each in players if each["nights"]}

    def balances(self):
        return {
            each["unit"]["name"]: {row["name"]: row["amount"] for row in each["balances"]}
            for each in self.get("/balances")["units"]
        }

    def sit(self, name, game):
        return self[name].http.post(f"/api/games/{game}/sit")

    def dealt(self, **form):
        """A table at which Ann and Ben are in a hand, and their tabs."""
        game = self["Ann"].create_table("", form, club=self.id)
        ok(self.sit("Ben", game))
        tabs = [self[name].visit(game) for name in ("Ann", "Ben")]
        whose_turn(tabs)
        return game, tabs

    def ledger(self, won=300, players=("Ben",), **form):
        """An ended ledger at which Ann, with its tab, won this much from the first other."""
        form = {"kind": "ledger", **form}
        game = self["Ann"].create_table("", form, club=self.id, players=list(players), buy_in=1000)
        tab = self["Ann"].visit(game)
        tab.do("correct_stack", player=1, stack=1000 + won, against=2)
        tab.do("end_game")
        return game, tab
