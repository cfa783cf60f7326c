"""The showdown of a site that tells who showed what, but not in the order of play."""

from msgspec import structs

from omahakit.history.building.account import Account, Event


def live_players(account: Account) -> list[str]:
    folded = {event.name for event in account.events if event.verb == "f"}
    return [name for name in account.seats if name in account.dealt_in and name not in folded]


def show_known_hands(account: Account) -> None:
    """For a site that has no line for showing a hand whose cards it has given."""
    live = live_players(account)
    for name in live if len(live) > 1 else ():
        if name in account.holes and name not in account.mucks:
            account.shows.setdefault(name, structs.replace(account.holes[name], verb="show"))


def arrange_showdown(account: Account) -> None:
    """Whole hands go down as the betting ends, and a live hand that never does is mucked."""
    live, events, size = live_players(account), account.events, account.stakes.game.hole_cards
    claims = {}
    if len(live) > 1:
        claims = {n: e for n, e in account.shows.items() if n in live and len(e.cards) >= size}
        end = len(events)
        while end and events[end - 1].verb == "street":
            end -= 1
        events[end:end] = claims.values()
        # The last claim on a pot keeps it, so a winner who never shows gives up last.
        for name in sorted(live, key=account.collected.__contains__):
            if name not in claims:
                events.append(Event("muck", name, 0, (), "a muck", account.at))
    account.revealed |= {name: show for name, show in account.shows.items() if name not in claims}
