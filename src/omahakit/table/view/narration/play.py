"""A table's hands in its log, and a ledger's corrections of them."""

from collections.abc import Iterator

from omahakit.engine.actions import parse_action
from omahakit.table.core.spread import stored_spread
from omahakit.table.model import events as e
from omahakit.table.model.deal import Deal
from omahakit.table.model.lines import Told
from omahakit.table.model.play import Named, Play
from omahakit.table.model.state import State
from omahakit.table.view.describe import game_title, stakes_text
from omahakit.table.view.holdings import on_every_board
from omahakit.table.view.narration import hand
from omahakit.text import Message, Text, say


def opening(state: State, deal: Deal) -> Iterator[Told]:
    settings = state.game.settings
    money, stakes = settings.money, stakes_text(settings, deal.stakes)
    if deal.bomb_pot:
        stakes = say("log.bomb_pot", chips=money(deal.stakes.ante))
    game = game_title(deal.game, [deal.limit])
    yield Told("hand", say("log.hand", number=deal.number, game=game, stakes=stakes))
    for place, name in enumerate(state.names_in(deal)):
        if post := min(deal.posts[place], deal.stacks[place]):
            yield hand.posted(name, deal.post_names[place], money(post))
        if dead := deal.dead[place]:
            yield Told("action", say("log.dead_blind", name=name, chips=money(dead)))


def playing(state: State, play: Play, event: e.Event) -> Iterator[Told]:
    money, names = state.game.settings.money, state.names_in(play.deal)
    match event:
        case e.Acted(_, place, move, chips, all_in, how):
            amount = money(chips) if chips else ""
            yield hand.acted(
                names[place], move, amount, all_in=all_in, timed_out=how == "timed_out"
            )
        case e.BetReturned(place, chips):
            yield hand.returned(names[place], money(chips))
        case e.BoardDealt(text, cards) if action := parse_action(text):
            yield hand.turned(stored_spread(play), len(action.cards), cards)
        case e.Shown(_, place, cards):
            yield hand.shown(names[place], cards, on_every_board(stored_spread(play), place))
        case e.Mucked(_, place):
            yield hand.mucked(names[place])
        case e.RunVoted(_, False):
            yield Told("deal", say("log.run_once"))
        case e.RunTwice():
            yield Told("deal", say("log.run_twice"))
        case e.WinnersNamed(answer):
            yield Told("action", _named(play.deal, answer, names))
        case e.WinnersCleared():
            yield Told("action", say("log.winners_cleared"))
        case e.HandEnded(_, wins):
            yield from hand.won(stored_spread(play), wins, names, money)
        case e.RabbitHunted(player, rests):
            key = "rabbit.on_board" if len(rests) > 1 else "rabbit.hunted"
            for board, cards in enumerate(rests, 1):
                yield Told("deal", say(key, name=state.name(player), board=board), cards=cards)


def _named(deal: Deal, answer: Named, names: list[str]) -> Message:
    half = "low" if answer.half == "low" else "high" if deal.game.low else "hand"
    best: list[Text] = [names[place] for place in answer.places]
    line = say(f"log.best.{half}", names=best) if best else say(f"log.nobody.{half}")
    return say("log.in_side_pot", line=line, pot=answer.pot) if answer.pot else line


def restoring(state: State, event: e.Restored) -> Iterator[Message]:
    name, before, after = state.members[event.by].name, state.game, event.game
    if event.why == "undo":
        yield say("log.undoes", name=name, step=event.trail.redo[-1].what)
    elif event.why == "redo":
        yield say("log.redoes", name=name, step=state.trail.redo[-1].what)
    elif event.why == "misdeal":
        yield say("log.misdeal", name=name, number=before.hands)
    else:
        amendment, money = after.amendments[-1], after.settings.money
        changes: list[Text] = [
            say(
                "log.gains" if change > 0 else "log.loses",
                name=state.members[player].name,
                chips=money(change),
            )
            for player, change in amendment.changes.items()
        ]
        yield say("log.new_winners", name=name, number=amendment.hand, changes=changes)
        if after.hands < before.hands:
            yield say("log.hands_dropped", number=after.hands)
