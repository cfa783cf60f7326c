"""What undoing leaves behind. Going on from there drops play, but no buy-in or arrival."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from omahakit.table.core.scene import Draft, Scene
from omahakit.table.core.seats import coming_settings
from omahakit.table.model import events as e
from omahakit.table.model.corrections import Mark, Purchase, Undone
from omahakit.text import Message, Text, say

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


def _few(steps: tuple[Text, ...]) -> tuple[Text, ...]:
    return steps if len(steps) <= MOST_LISTED else (*steps[:MOST_LISTED], _MORE)


def _that_fit(scene: Scene, purchases: Sequence[Purchase]) -> list[Purchase]:
    """An arrival needs a seat, and the departure that freed it may have been undone too."""
    game = scene.game
    if game.ended or not scene.format.may_buy_again(game):
        return []
    seated = {player.id for player in game.seated.values()}
    arrivals = [each for each in purchases if each.player not in seated]
    free = coming_settings(game).seats - len(seated)
    return [each for each in purchases if each.player in seated] + arrivals[:free]


def bring_back(draft: Draft, purchases: Sequence[Purchase]) -> None:
    """Each as a step of its own, so that it can still be undone."""
    for purchase in _that_fit(draft, purchases) if purchases else ():
        length, lines = draft.state.length, len(draft.lines)
        draft.format.buy_again(draft, purchase)
        mark = Mark(length, draft.lines[lines].text, draft.state.host, False, purchase)
        draft.emit(e.Stepped(mark, starts_hand=False))


def going_on(scene: Scene) -> Scene:
    """As the next step of play will find it. Whoever comes back can move the blinds."""
    if not (kept := scene.state.trail.undone.kept):
        return scene
    draft = Draft(scene, lambda *_: [], {})
    for purchase in _that_fit(scene, kept):
        draft.format.buy_again(draft, purchase)
    return draft


def keeps(scene: Scene) -> list[Text]:
    kept = scene.state.trail.undone.kept
    return [_told(scene, each) for each in _that_fit(scene, kept)] if kept else []


def loses(scene: Scene) -> list[Text]:
    """Beyond the steps of the hand that the undoing has stopped in, or just before."""
    undone, game = scene.state.trail.undone, scene.game
    first, lost = game.hands + 1, list[Text]()
    if undone.hands > first:
        lost.append(say("undone.hands", first=first, last=undone.hands))
    elif undone.hands == first and game.in_hand:
        lost.append(say("undone.hand", number=first))
    fitting = _that_fit(scene, undone.kept)
    return [*lost, *undone.others, *(_told(scene, p) for p in undone.kept if p not in fitting)]


def _told(scene: Scene, purchase: Purchase) -> Message:
    name, chips = scene.name(purchase.player), scene.game.settings.money(purchase.chips)
    if purchase.seat is None:
        return say("undone.buys", name=name, chips=chips)
    return say("log.sits_down", name=name, chips=chips)
