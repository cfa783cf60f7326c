"""The log that everyone at the table reads, written from the state just before each event."""

from collections.abc import Iterator
from typing import NamedTuple

from omahakit.amounts import format_amount
from omahakit.table.model import events as e
from omahakit.table.model.deal import Deal
from omahakit.table.model.state import Correction, Game, Placing, State
from omahakit.table.view.describe import level_stakes, stakes_text, summary
from omahakit.table.view.shapes import LineKind


class Line(NamedTuple):
    kind: LineKind
    text: str
    name: str = ""
    cards: tuple[str, ...] = ()
    concerns: int = 0


_SAT_OUT = {
    "asked": "sits out",
    "away": "is away and sits out",
    "clock": "ran out of time twice and sits out",
}
_MOVES = {"fold": "folds", "check": "checks", "call": "calls", "bet": "bets", "raise": "raises to"}
_POSTS = {
    "Small blind": "posts the small blind of",
    "Big blind": "posts the big blind of",
    "Straddle": "straddles",
    "Post": "posts",
}


def narrate(state: State, event: e.Event) -> list[Line]:
    if isinstance(event, e.Said):
        return [Line("chat", event.text, state.members[event.player].name)]
    if isinstance(event, e.HandStarted):
        return list(_opening(state, event.deal))
    if isinstance(event, e.Restored):
        return [Line("correction", text) for text in _restoring(state, event)]
    if state.game.play and (lines := list(_hand(state, state.game.play.deal, event))):
        return lines
    if isinstance(event, e.PrizesAwarded):
        return [Line("win", _placing(state, each)) for each in event.result]
    text = _tournament(state, event) or _seats(state, event) or _host(state, event)
    return [Line("table", text, concerns=_concerned(event))] if text else []


def _concerned(event: e.Event) -> int:
    """The player to whom this happens without their asking for it."""
    match event:
        case (
            e.HostChanged(player)
            | e.SatOut(player, "away" | "clock")
            | e.RequestDropped(player, True)
            | e.Leaving(player, "removed" | "missed_blinds")
            | e.Barred(player)
            | e.ChipsAdded(player)
            | e.DealAgreed(player, int())
        ):
            return player
        case e.CorrectionOrdered(correction) | e.Corrected(correction):
            return correction.player
    return 0


def _restoring(state: State, event: e.Restored) -> Iterator[str]:
    name, before, after = state.members[event.by].name, state.game, event.game
    if event.why == "undo":
        yield f"{name} undoes: {event.trail.redo[-1].what}"
    elif event.why == "redo":
        yield f"{name} redoes: {state.trail.redo[-1].what}"
    elif event.why == "misdeal":
        yield f"{name} calls a misdeal: every bet of hand {before.hands} goes back"
    else:
        amendment, money = after.amendments[-1], after.settings.money
        changes = ", ".join(
            f"{state.members[player].name} {'+' * (change > 0)}{money(change)}"
            for player, change in amendment.changes.items()
        )
        yield f"{name} changes the winners of hand {amendment.hand}: {changes}"
        if after.hands < before.hands:
            yield f"The hands after hand {after.hands} no longer count"
    if before.tournament.started and after.tournament.started and before.level != after.level:
        yield _level(after, after.row)


def _level(game: Game, row: int) -> str:
    level = game.plan.levels[row]
    if not level.big:
        return f"A break of {level.length} min"
    return f"Level {game.plan.number_of(row)}: {level_stakes(level).lower()}"


def _opening(state: State, deal: Deal) -> Iterator[Line]:
    settings = state.game.settings
    money = settings.money
    stakes = stakes_text(settings, deal.stakes)
    if deal.bomb_pot:
        stakes = f"Bomb pot of {money(deal.stakes.ante)} each"
    yield Line("hand", f"Hand {deal.number} · {settings.game_title(deal.game)} · {stakes}")
    for place, player in enumerate(deal.players):
        name = state.members[player].name
        if deal.posts[place]:
            amount = money(min(deal.posts[place], deal.stacks[place]))
            yield Line("action", f"{name} {_POSTS[deal.post_names[place]]} {amount}")
        if deal.dead[place]:
            yield Line("action", f"{name} posts a dead small blind of {money(deal.dead[place])}")


def _hand(state: State, deal: Deal, event: e.Event) -> Iterator[Line]:
    money = state.game.settings.money

    def name(place: int) -> str:
        return state.members[deal.players[place]].name

    match event:
        case e.Acted():
            late = "ran out of time and " if event.how == "timed_out" else ""
            amount = f" {money(event.amount)}" if event.amount else ""
            all_in = " and is all-in" if event.all_in else ""
            yield Line("action", f"{name(event.place)} {late}{_MOVES[event.move]}{amount}{all_in}")
        case e.BetReturned(place, chips):
            yield Line("action", f"{money(chips)} uncalled goes back to {name(place)}")
        case e.BoardDealt(_, street, cards):
            yield Line("deal", street, cards=cards)
        case e.Shown(_, place, cards, holding):
            text = f"{name(place)} shows" + (f": {holding}" if holding else "")
            yield Line("action", text, cards=cards)
        case e.Mucked(_, place):
            yield Line("action", f"{name(place)} mucks")
        case e.RunVoted(_, False):
            yield Line("deal", "The board is run once")
        case e.RunTwice():
            yield Line("deal", "All agree to run it twice")
        case e.WinnersNamed(answer):
            half = "low" if answer.half == "low" else "high" if deal.game.low else "hand"
            names = " and ".join(map(name, answer.places))
            text = f"Best {half}: {names}" if names else f"No qualifying {half}"
            yield Line("action", text + (f" (side pot {answer.pot})" if answer.pot else ""))
        case e.WinnersCleared():
            yield Line("action", "The winners are named again")
        case e.HandEnded(_, wins):
            for win in wins:
                where = "" if win.label == "Pot" else f" ({win.label.lower()})"
                holding = f": {win.holding}" if win.holding else ""
                prize = money(win.amount) if win.amount or win.half != "all" else "uncontested"
                text = f"{name(win.place)} wins {prize}{where}{holding}"
                yield Line("win", text, cards=win.cards)


def _seats(state: State, event: e.Event) -> str:
    money, members = state.game.settings.money, state.members
    match event:
        case e.SatDown(player, _, buy_in):
            return f"{members[player].name} sits down with {money(buy_in)}"
        case e.ChipsAdded(player, amount) if amount:
            return f"{members[player].name} buys {money(amount)} more"
        case e.ChipsAdded(player):
            return f"{members[player].name} is at the largest buy-in, and adds no chips"
        case e.SatOut(player, why):
            return f"{members[player].name} {_SAT_OUT[why]}"
        case e.SatIn(player) if state.game.players[player].sitting_out:
            return f"{members[player].name} is back"
        case e.Leaving(player, "removed"):
            return f"{members[state.host].name} removes {members[player].name}"
        case e.Leaving(player, "missed_blinds"):
            return f"{members[player].name} missed three rounds of blinds, and gives up the seat"
        case e.Left(player, stack):
            return f"{members[player].name} leaves with {money(stack)}"
        case e.SeatMoved(player) if members[player].key is None:
            return f"{members[player].name} joins on their own device"
        case e.SeatMoved(player, _, by_host):
            how = ", by a link from the host" if by_host else ""
            return f"{members[player].name} moves to another device{how}"
        case e.ChipsOrdered(player, amount):
            return f"{members[player].name} will buy {money(amount)} more after this hand"
        case e.ChipsCancelled(player):
            return f"{members[player].name} buys no more after all"
        case e.SeatRequested(player):
            return f"{members[player].name} asks for a seat"
        case e.RequestDropped(player, True):
            return f"The host declines a seat for {members[player].name}"
        case e.GameSet(variant, _, by) if by is not None:
            title = next(game.title for game in state.game.settings.games if game.name == variant)
            return f"{members[by].name} chooses {title}"
    return ""


def _tournament(state: State, event: e.Event) -> str:
    game, members = state.game, state.members
    match event:
        case e.TournamentStarted():
            return "The tournament begins"
        case e.SeatsDrawn(seats, button):
            order = ", ".join(
                members[player].name for player in sorted(seats, key=seats.__getitem__)
            )
            return f"The seats are drawn: {order}, with the button on {members[button].name}"
        case e.LevelBegan(clock):
            return _level(game, clock.row)
        case e.Rebought(player, add_on):
            return f"{members[player].name} {'takes the add-on' if add_on else 'rebuys'}"
        case e.Barred(player):
            return f"The host removes {members[player].name}, whose chips are blinded off"
        case e.Eliminated(player):
            return f"{members[player].name} is out of chips"
        case e.Left(player) if game.is_tournament:
            return f"{members[player].name} leaves the table"
        case e.DealProposed(player, offer):
            by = "ICM" if offer.method == "icm" else "chips"
            return f"{members[player].name} proposes a deal by {by}"
        case e.DealAgreed(player, int(by)):
            return f"{members[by].name} agrees to the deal for {members[player].name}"
        case e.DealAgreed(player):
            return f"{members[player].name} agrees to the deal"
        case e.DealRefused(player):
            return f"{members[player].name} refuses the deal" if player else "There is no deal"
    return ""


def _placing(state: State, placing: Placing) -> str:
    plan = state.game.plan
    prize = f", for {format_amount(placing.prize, plan.decimals, plan.currency)}"
    return (
        f"Place {placing.place}: {state.members[placing.player].name}{prize * bool(placing.prize)}"
    )


def _host(state: State, event: e.Event) -> str:
    if not state.host:
        return ""
    host = state.members[state.host].name
    match event:
        case e.HostChanged(player):
            return f"{state.members[player].name} is now the host"
        case e.SettingsOrdered():
            return f"{host} changes the settings from the next hand"
        case e.SettingsChanged(settings):
            return f"New settings: {summary(settings)}"
        case e.Paused(paused):
            return f"{host} {'pauses' if paused else 'resumes'} the game"
        case e.BombPotCalled():
            return f"{host} calls a bomb pot for the next hand"
        case e.CorrectionOrdered(correction):
            whose = state.members[correction.player].name
            if not correction.change:
                return f"{host} withdraws the correction of {whose}'s stack"
            chips = state.game.settings.money(abs(correction.change))
            change = f"add {chips} to" if correction.change > 0 else f"take {chips} from"
            return f"{host} will {change} {whose}'s stack when this hand ends"
        case e.Corrected(correction):
            return _correction(state, correction)
        case e.SeatsArranged(players, button):
            order = ", ".join(state.members[player].name for player in players)
            return f"{host} seats {order}, with the button on {state.members[button].name}"
        case e.ChipsValued(None):
            return f"{host} withdraws the chips' value"
        case e.ChipsValued(value) if value:
            worth = format_amount(value.cents, 2, value.currency)
            count = state.game.settings.pay_unit.text(value.chips)
            noun = "point" if state.game.is_tournament else "chip"
            return f"{host} values {count} {noun}{'s' * (count != '1')} at {worth}"
        case e.Ending():
            return f"{host} ends the game after this hand"
        case e.Ended():
            return "The game is over"
    return ""


def _correction(state: State, correction: Correction) -> str:
    money, members = state.game.settings.money, state.members
    before = state.game.players[correction.player].stack
    if correction.against is None:
        source = "counted in their buy-ins"
    else:
        direction = "from" if correction.change > 0 else "to"
        source = f"{money(abs(correction.change))} {direction} {members[correction.against].name}"
    return (
        f"{members[correction.by].name} corrects {members[correction.player].name}'s stack "
        f"from {money(before)} to {money(before + correction.change)} ({source})"
    )
