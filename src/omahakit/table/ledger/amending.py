"""Changing the winners of a past hand. Buy-ins, arrivals and departures since then all stand."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from omahakit.refusal import Refusal
from omahakit.table.core.draft import Draft, Handler, Handlers, Scene, Who
from omahakit.table.core.seats import free_seats
from omahakit.table.ledger.asking import payout, read_answer, winners_prompt
from omahakit.table.ledger.mistakes import rewind
from omahakit.table.ledger.paid import PaidHand, hands_from, winnings
from omahakit.table.ledger.verdict import next_unsettled
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.state import Amendment, Game, Named, Player
from omahakit.table.view.shapes import AmendmentView, NetChange


def _cannot_change(scene: Scene, who: Who) -> str | None:
    game = scene.game
    if game.in_hand:
        return "finish the hand in play first, or call a misdeal"
    if game.tournament.offer or game.tournament.result is not None:
        return "the prizes are being shared: undo that first"
    return None if game.last_payout else "no hand has been paid"


def _change_winners(draft: Draft, who: Who, command: c.ChangeWinners) -> None:
    if command.confirm:
        draft.require_fresh(command, "step")
    hand, *later = hands_from(draft, command.hand)
    then = Scene(replace(draft.state, game=hand.state.game), hand.play.replay(), draft.context)
    paid, named = then.win_views(hand.wins), list[Named]()
    if not hand.play.named:
        raise Refusal(f"hand {hand.number} had no showdown", field="hand")
    for answer in command.answers:
        named.append(read_answer(then, named, answer))
    if unsettled := next_unsettled(then.hand, named):
        if command.confirm:
            raise Refusal("name the winners of every pot first", field="answers")
        draft.amendment = AmendmentView(paid, winners_prompt(then, unsettled))
        return
    wins, deal = payout(then, named), hand.play.deal
    new, old = winnings(deal, wins), winnings(deal, hand.wins)
    changes = {n: new[n] - old[n] for n in deal.players if new[n] != old[n]}
    obstacle = _obstacle(draft, hand, later, changes)
    amendment = Amendment(hand.number, wins, changes, hand.state.length, draft.game.hands)
    game = _amended(draft, amendment, [hand, *later], drop=bool(obstacle))
    if command.confirm is None:
        members, players = draft.state.members, draft.game.players
        nets = {n: player.net - players[n].net for n, player in game.players.items()}
        draft.amendment = AmendmentView(
            paid,
            None,
            then.win_views(wins),
            [NetChange(n, members[n].name, net) for n, net in nets.items() if net],
            obstacle,
            [_told(draft, each) for each in later if obstacle],
        )
    elif obstacle and command.confirm != "drop":
        raise Refusal(f"{obstacle}, so the later hands cannot stand", field="confirm")
    elif changes:
        draft.emit(e.Restored(game, draft.state.trail, "winners", who.id))


def _told(scene: Scene, hand: PaidHand) -> str:
    members, money = scene.state.members, scene.game.settings.money
    won = winnings(hand.play.deal, hand.wins).items()
    return f"Hand {hand.number}: " + ", ".join(f"{members[n].name} won {money(x)}" for n, x in won)


def _obstacle(
    scene: Scene, hand: PaidHand, later: Sequence[PaidHand], changes: dict[int, int]
) -> str:
    """Why the later hands could not have been played so with the right stacks; empty if none."""
    for number, change in changes.items():
        for each in later if change < 0 else ():
            if number not in each.play.deal.players:
                continue
            if not _cashed_out_since(each.state.game, each.state.game.players[number], hand):
                has = each.began_with(number) + change
                if has < max(each.put_in(number), 1):
                    name = scene.state.members[number].name
                    return f"{name} would not have had the chips for hand {each.number}"
    return ""


def _cashed_out_since(game: Game, player: Player, hand: PaidHand) -> bool:
    """A tournament's chips cannot leave the table."""
    return not game.is_tournament and (player.seat is None or player.sat_at > hand.state.length)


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
            gone = _cashed_out_since(game, game.players[number], each)
            (cash_outs if gone else stacks)[number] += change
    for number, player in game.players.items():
        player.stack += stacks[number]
        player.cashed_out += cash_outs[number]
        if min(player.stack, player.cashed_out) < 0:
            name = scene.state.members[number].name
            raise Refusal(f"{name} no longer has those chips: undo the correction that moved them")
    if game.is_tournament:
        _put_in_and_out(game, hands[:1] if drop else hands)
    return game


def _put_in_and_out(game: Game, hands: Sequence[PaidHand]) -> None:
    entries = dict(game.tournament.entries)
    for number, entry in entries.items():
        player = game.players[number]
        if player.stack:
            entries[number] = replace(entry, out=None)
            if player.seat is None:
                player.seat = _seat_again(game, number, hands[0])
        elif entry.out is None or entry.out[0] > game.hands:
            last = next(each for each in hands[::-1] if number in each.play.deal.players)
            entries[number] = replace(entry, out=(last.number, last.began_with(number)))
    clock = game.tournament.clock
    clock = replace(clock, hands_before=min(clock.hands_before, game.hands))
    game.tournament = replace(game.tournament, entries=entries, clock=clock)


def _seat_again(game: Game, number: int, hand: PaidHand) -> int:
    free, then = free_seats(game), hand.state.game.players.get(number)
    if not free:
        raise Refusal("there is no seat for a player who would still be in")
    return then.seat if then and then.seat in free and then.seat is not None else free[0]


HANDLERS: Handlers = {c.ChangeWinners: Handler(_change_winners, _cannot_change)}
