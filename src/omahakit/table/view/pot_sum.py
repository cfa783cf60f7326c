"""The sum behind the Pot button, for a player who asks."""

from msgspec import Struct

from omahakit.table.core.scene import Scene
from omahakit.table.core.terms import Who


class PotSum(Struct):
    """`pot + unposted + call` is `raise_by`, and `bet + call + raise_by` is `to`."""

    # With this round's bets.
    pot: int
    # What short or missing blinds lack of being whole, which counts before the flop.
    unposted: int
    call: int
    raise_by: int
    # What this player has in front of them already.
    bet: int
    to: int
    # The nearest legal total, which differs for a short stack or a tiny pot.
    allowed: int


def pot_sum(scene: Scene, who: Who) -> PotSum | None:
    asked = scene.format.question(scene)
    if asked is None or asked.kind != "act":
        return None
    if scene.format.may_answer(scene, asked, who):
        options = scene.hand.options
    else:
        offered = scene.dealer.ahead(scene, who.id)
        options = offered.options if offered else None
    if options is None or options.min_raise_to is None or options.max_raise_to is None:
        return None
    betting = scene.hand.betting
    bet, to = betting.bets[options.player], betting.pot_raise_to(options.player)
    allowed = min(max(to, options.min_raise_to), options.max_raise_to)
    call, raise_by = betting.price - bet, to - betting.price
    return PotSum(betting.pot, betting.unposted, call, raise_by, bet, to, allowed)
