"""What undoing leaves behind. Going on from there drops play, but no buy-in or arrival."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from omahakit.table.core.draft import Draft, Scene
from omahakit.table.core.seats import add_chips, coming_settings, seat_player
from omahakit.table.model import events as e
from omahakit.table.model.state import Game, Mark, Purchase, Undone

# So that the cost of an undo does not grow with the number before it.
MOST_LISTED = 8
_MORE = "…"


def purchase_in(events: Iterable[e.Event]) -> Purchase | None:
    found: tuple[Purchase, ...] = ()
    for event in events:
        match event:
            case e.SatDown(player, seat, chips):
                found = _merged(found, [Purchase(player, chips, seat)])
            case e.ChipsOrdered(player, chips) | e.ChipsAdded(player, chips):
                found = _merged(found, [Purchase(player, chips)])
            case e.Rebought(player, add_on):
                found = _merged(found, [Purchase(player, 0, None, int(not add_on), add_on)])
    return found[0] if found else None


def _merged(some: Iterable[Purchase], more: Iterable[Purchase]) -> tuple[Purchase, ...]:
    by_player = {each.player: each for each in some}
    for new in more:
        old = by_player.get(new.player, Purchase(new.player, 0))
        by_player[new.player] = Purchase(
            new.player,
            old.chips + new.chips,
            old.seat if new.seat is None else new.seat,
            old.stacks + new.stacks,
            old.add_on or new.add_on,
        )
    return tuple(by_player.values())


def add(undone: Undone, mark: Mark, hands: int) -> Undone:
    """With one more step undone, from a game of this many hands."""
    undone = replace(undone, hands=max(undone.hands, hands))
    if mark.is_play:
        kept = _merged(undone.kept, undone.purchases)
        return Undone(kept, _few((*undone.latest, *undone.others)), hands=undone.hands)
    if mark.purchase:
        return replace(undone, purchases=_merged(undone.purchases, [mark.purchase]))
    return replace(undone, latest=_few((mark.what, *undone.latest)))


def _few(steps: tuple[str, ...]) -> tuple[str, ...]:
    return steps if len(steps) <= MOST_LISTED else (*steps[:MOST_LISTED], _MORE)


def _that_fit(game: Game, purchases: Sequence[Purchase]) -> list[Purchase]:
    """An arrival needs a seat, and the departure that freed it may have been undone too."""
    if game.ended or (game.is_tournament and not game.tournament.started):
        return []
    seated = {player.id for player in game.seated.values()}
    arrivals = [each for each in purchases if each.player not in seated]
    free = coming_settings(game).seats - len(seated)
    return [each for each in purchases if each.player in seated] + arrivals[:free]


def bring_back(draft: Draft, purchases: Sequence[Purchase]) -> None:
    """Each as a step of its own, so that it can still be undone."""
    for purchase in _that_fit(draft.game, purchases) if purchases else ():
        length, lines = draft.state.length, len(draft.lines)
        _buy(draft, purchase)
        mark = Mark(length, draft.lines[lines].text, draft.state.host, False, purchase)
        draft.emit(e.Stepped(mark, starts_hand=False))


def _buy(draft: Draft, purchase: Purchase) -> None:
    number, game = purchase.player, draft.game
    is_seated = any(player.id == number for player in game.seated.values())
    # Sitting down again in a tournament is a rebuy.
    again = is_seated and purchase.seat is not None and game.is_tournament
    if not is_seated:
        seat_player(draft, number, purchase.chips, purchase.seat)
    for _ in range(purchase.stacks + again):
        draft.emit(e.Rebought(number, add_on=False))
    if purchase.add_on:
        draft.emit(e.Rebought(number, add_on=True))
    if is_seated:
        add_chips(draft, number, purchase.chips)


def keeps(scene: Scene) -> list[str]:
    kept = scene.state.trail.undone.kept
    return [_told(scene, each) for each in _that_fit(scene.game, kept)] if kept else []


def loses(scene: Scene) -> list[str]:
    """Beyond the steps of the hand that the undoing has stopped in, or just before."""
    undone, game = scene.state.trail.undone, scene.game
    first, lost = game.hands + 1, []
    if undone.hands > first:
        lost.append(f"Hands {first} to {undone.hands}")
    elif undone.hands == first and game.in_hand:
        lost.append(f"Hand {first}")
    fitting = _that_fit(game, undone.kept)
    return [*lost, *undone.others, *(_told(scene, p) for p in undone.kept if p not in fitting)]


def _told(scene: Scene, purchase: Purchase) -> str:
    name, chips = scene.state.members[purchase.player].name, purchase.chips
    verb = "buys" if purchase.seat is None else "sits down with"
    return f"{name} {verb} {scene.game.settings.money(chips)}"
