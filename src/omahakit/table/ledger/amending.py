"""Changing the winners of a past hand. Buy-ins, arrivals and departures since then all stand."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from omahakit.refusal import Refusal
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene
from omahakit.table.core.terms import Who
from omahakit.table.ledger.asking import payout, read_answer
from omahakit.table.ledger.mistakes import rewind
from omahakit.table.ledger.paid import PaidHand, hands_from, winnings
from omahakit.table.ledger.verdict import next_unsettled
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.corrections import Amendment, Preview
from omahakit.table.model.state import Game, Player
from omahakit.text import Message, Text, say


def _cannot_change(scene: Scene, who: Who) -> Message | None:
    game = scene.game
    if game.in_hand:
        return say("amending.hand_in_play")
    return scene.format.why_settled(game) or (
        None if game.last_payout else say("amending.nothing_paid")
    )


def _change_winners(draft: Draft, who: Who, command: c.ChangeWinners) -> None:
    if command.confirm:
        draft.require_fresh(command, "step")
    hand, *later = hands_from(draft, command.hand)
    if not hand.play.named:
        raise Refusal(say("amending.no_showdown", number=hand.number), field="hand")
    play, showdown = replace(hand.play, named=(), wins=hand.wins), hand.play.replay()
    for answer in command.answers:
        play.named += (read_answer(draft, play, showdown, answer),)
    if next_unsettled(showdown, play.named):
        if command.confirm:
            raise Refusal(say("amending.winners_missing"), field="answers")
        draft.preview = Preview(play)
        return
    wins, deal = payout(showdown, play.named), play.deal
    new, old = winnings(deal, wins), winnings(deal, hand.wins)
    changes = {n: new[n] - old[n] for n in deal.players if new[n] != old[n]}
    obstacle = _obstacle(draft, hand, later, changes)
    amendment = Amendment(hand.number, wins, changes, hand.state.length, draft.game.hands)
    game = _amended(draft, amendment, [hand, *later], drop=bool(obstacle))
    if command.confirm is None:
        nets = [(n, p.net - draft.game.players[n].net) for n, p in game.players.items()]
        lost = tuple(_told(draft, each) for each in later if obstacle)
        draft.preview = Preview(play, wins, tuple(net for net in nets if net[1]), obstacle, lost)
    elif obstacle and command.confirm != "drop":
        raise Refusal(say("amending.later_hands_fall", obstacle=obstacle), field="confirm")
    elif changes:
        draft.emit(e.Restored(game, draft.state.trail, "winners", who.id))


def _told(scene: Scene, hand: PaidHand) -> Message:
    money = scene.game.settings.money
    wins: list[Text] = [
        say("amending.won", name=scene.name(player), chips=money(chips))
        for player, chips in winnings(hand.play.deal, hand.wins).items()
    ]
    return say("amending.hand", number=hand.number, wins=wins)


def _obstacle(
    scene: Scene, hand: PaidHand, later: Sequence[PaidHand], changes: dict[int, int]
) -> Message | None:
    """Why the later hands could not have been played so with the right stacks."""
    for number, change in changes.items():
        for each in later if change < 0 else ():
            if number not in each.play.deal.players:
                continue
            if not _cashed_out_since(scene, each.state.game.players[number], hand):
                has = each.began_with(number) + change
                if has < max(each.put_in(number), 1):
                    name = scene.state.members[number].name
                    return say("amending.would_lack_chips", name=name, number=each.number)
    return None


def _cashed_out_since(scene: Scene, player: Player, hand: PaidHand) -> bool:
    has_left = player.seat is None or player.sat_at > hand.state.length
    return has_left and not scene.format.has_prizes


def _amended(scene: Scene, amendment: Amendment, hands: list[PaidHand], *, drop: bool) -> Game:
    game, (hand, *later) = scene.game.copy(), hands
    owed = [(hand, amendment.changes)]
    if drop:
        owed += [(each, {n: -each.net(n) for n in each.play.deal.players}) for each in later]
        rewind(game, hand.state.game)
        game.last_payout = amendment.paid_at
    elif game.play and not later:
        game.play.wins = amendment.wins
    game.amendments = tuple(
        replace(each, through=min(each.through, game.hands))
        for each in (*game.amendments, amendment)
        if each.hand <= game.hands
    )
    stacks, cash_outs = Counter[int](), Counter[int]()
    for each, changes in owed:
        for number, change in changes.items():
            gone = _cashed_out_since(scene, game.players[number], each)
            (cash_outs if gone else stacks)[number] += change
    for number, player in game.players.items():
        player.stack += stacks[number]
        player.cashed_out += cash_outs[number]
        if min(player.stack, player.cashed_out) < 0:
            name = scene.state.members[number].name
            raise Refusal(say("amending.chips_moved", name=name))
    standing = [hand] if drop else hands
    last = {n: (h.number, h.began_with(n)) for h in standing for n in h.play.deal.players}
    scene.format.repaid(game, last)
    return game


HANDLERS: Handlers = {c.ChangeWinners: Handler(_change_winners, _cannot_change)}
