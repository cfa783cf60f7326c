"""How each event changes the state. No rule is consulted here: events are already decided."""

from collections.abc import Iterable

from msgspec.structs import replace

from omahakit.table.model import events as e
from omahakit.table.model.corrections import Trail
from omahakit.table.model.lines import Line, Told
from omahakit.table.model.play import Doing, Play
from omahakit.table.model.seal import Seal
from omahakit.table.model.state import Game, Member, Player, State
from omahakit.tournament.standings import Entry

KEPT_LINES = 100
# What a hand adds back to a time bank, up to the table's setting.
BANK_PER_HAND = 2000

_CHAT = (e.Said, e.SpectatorSaid)


def apply(state: State, event: e.Event, told: Iterable[Told] = ()) -> list[Line]:
    """Change `state`. What is `told` of the event joins its recent log, and is given back."""
    state.length += 1
    state.seq += not isinstance(event, e.PrivateEvent)
    lines = [Line(number, event.at, *each) for number, each in enumerate(told, state.lines + 1)]
    state.lines += len(lines)
    if isinstance(event, _CHAT):
        state.chat = (*state.chat, *lines)[-KEPT_LINES:]
    elif lines:
        state.log = (*state.log, *lines)[-KEPT_LINES:]
    for change in (_hand, _seats, _people, _table, _ledger, _tournament, _directed):
        if change(state, event):
            return lines
    raise TypeError(f"no way to apply {type(event).__name__}")


def _touch(state: State, *topics: str) -> None:
    for topic in topics:
        state.changed[topic] = state.seq


def _wait_anew(state: State, event: e.Event, *topics: str) -> None:
    state.since = event.at
    _touch(state, "turn", *topics)


def _people(state: State, event: e.Event) -> bool:
    members = state.members
    match event:
        case e.Joined(player, name, key, bot, removed):
            member = members.setdefault(player, Member(player, name, None, bot))
            member.name, member.removed = name, member.removed or removed
            if key:
                _give_key(state, member, key)
            _touch(state, "members")
        case e.HostChanged(player):
            state.host = player
            # A former host's links would be a way to any seat, and to the new host's.
            for member in members.values():
                if member.token and member.token.by_host:
                    member.token = None
        case e.Preferred(player, straddle, ask_to_show):
            members[player].straddle, members[player].ask_to_show = straddle, ask_to_show
        case e.AvatarChosen(player, avatar):
            members[player].avatar = avatar
        case e.Reacted(player, reaction):
            members[player].reaction, members[player].reacted_at = reaction, event.at
        case e.SizesChosen(player, percents):
            members[player].sizes = percents
        case e.TokenMade(player, token):
            members[player].token = token
        case e.SeatMoved(player, key, by_host):
            _give_key(state, members[player], key)
            members[player].token = None
            if by_host:
                members[player].hidden_hand = state.game.hands
        case e.SeatRequested(player, request):
            state.requests[player], members[player].declined = request, False
            _touch(state, f"request {player}")
        case e.RequestDropped(player, declined):
            del state.requests[player]
            members[player].declined = declined
        case _:
            return isinstance(event, _CHAT)
    return True


def _give_key(state: State, member: Member, key: str) -> None:
    for each in state.members.values():
        if each.key and (each.key == key) != (each is member):
            each.key, each.former_key = None, each.key
    member.key = key


def _seats(state: State, event: e.Event) -> bool:
    game, players = state.game, state.game.players
    match event:
        case e.SatDown(number, seat, buy_in, owes_big):
            before = players.get(number) or Player(number)
            players[number] = Player(
                number,
                seat,
                buy_in,
                before.bought_in + buy_in,
                before.cashed_out,
                has_played=before.has_played,
                owes_big=owes_big,
                time_bank=game.settings.form.time_bank * 1000,
                sat_with=buy_in,
                sat_at=state.length,
            )
            state.members[number].removed = state.members[number].declined = False
            state.requests.pop(number, None)
            if game.settings.plan:
                _buy_stack(game, number)
            _touch(state, f"chips {number}", f"stack {number}", f"seat {number}")
        case e.ChipsOrdered(number, amount):
            players[number].chips_coming += amount
            _touch(state, f"chips {number}")
        case e.ChipsCancelled(number):
            players[number].chips_coming = 0
            _touch(state, f"chips {number}")
        case e.ChipsAdded(number, amount):
            player = players[number]
            player.stack += amount
            player.bought_in += amount
            player.chips_coming = 0
            _touch(state, f"chips {number}", f"stack {number}")
        case e.SatOut(number, why):
            players[number].sitting_out, players[number].why = True, why
        case e.SatIn(number, post):
            player = players[number]
            player.sitting_out, player.posting, player.timeouts = False, post, 0
        case e.BlindMissed(number, big):
            player = players[number]
            player.owes_small = True
            player.owes_big |= big
            player.missed_rounds += big
        case e.Leaving(number, why):
            players[number].leaving, players[number].why = True, why
            state.members[number].removed = why == "removed"
        case e.Left(number, stack):
            player = players[number]
            player.cashed_out += stack
            player.seat, player.stack, player.chips_coming, player.leaving = None, 0, 0, False
            if not game.tournament.started:
                entries = {n: entry for n, entry in game.tournament.entries.items() if n != number}
                game.tournament = replace(game.tournament, entries=entries)
            if game.chooser == number:
                game.chooser = None
            _touch(state, f"chips {number}")
        case e.CorrectionOrdered(correction):
            others = [each for each in game.corrections if each.player != correction.player]
            game.corrections = (*others, correction) if correction.change else tuple(others)
        case e.Corrected(correction):
            game.corrections = tuple(c for c in game.corrections if c.player != correction.player)
            players[correction.player].stack += correction.change
            if correction.against is None:
                players[correction.player].bought_in += correction.change
            else:
                players[correction.against].stack -= correction.change
            _touch(state, f"stack {correction.player}", f"stack {correction.against}")
        case _:
            return False
    return True


def _table(state: State, event: e.Event) -> bool:
    game = state.game
    match event:
        case e.SettingsOrdered(settings):
            game.next_settings = settings
            _touch(state, "settings")
        case e.SettingsChanged(settings):
            before = game.settings.form
            if settings != game.next_settings:
                _touch(state, "settings")
            if settings.stakes != game.settings.stakes:
                for player in game.players.values():
                    player.sat_with = 0
            game.settings, game.next_settings = settings, None
            if (before.games, before.game_order) != (settings.form.games, settings.form.game_order):
                game.variant, game.hands_left, game.chooser = "", 0, None
            if before.time_bank != settings.form.time_bank:
                for player in game.players.values():
                    player.time_bank = settings.form.time_bank * 1000
        case e.Paused(paused):
            game.paused = paused
            state.since = event.at
        case e.BombPotCalled():
            game.bomb_called = True
        case e.Ending():
            game.ending = True
        case e.Ended():
            game.ended, game.chooser = True, None
            state.requests.clear()
        case e.ChipsValued(value):
            state.chip_value = value
        case e.GameAsked(player):
            game.chooser, game.chooser_seat = player, game.players[player].seat
            _wait_anew(state, event)
        case e.GameSet(variant, hands):
            game.variant, game.hands_left, game.chooser = variant, hands, None
            _touch(state, "turn")
        case e.DeckSealed(seal):
            state.seal = replace(seal, at=event.at)
        case e.SeedsGiven(seeds) if state.seal:
            state.seal = replace(state.seal, seeds=state.seal.seeds | seeds)
        case e.RabbitHunted(_, cards) if game.play:
            # The pause before the next hand starts again, so that the cards are seen.
            game.play.rabbit, state.since = cards, event.at
        case e.HandStarted():
            _start_hand(game, event, state.seal)
            state.seal = None
            deal = event.deal
            forced = zip(deal.players, deal.antes, deal.posts, deal.dead, strict=True)
            stacks = [f"stack {player}" for player, *chips in forced if any(chips)]
            _wait_anew(state, event, "hand", "round", "price", *stacks)
        case _:
            return isinstance(event, e.Opened)
    return True


def _ledger(state: State, event: e.Event) -> bool:
    game = state.game
    match event:
        case e.SeatsArranged(players, button):
            for seat, number in enumerate(players):
                player = game.players[number]
                player.seat, player.owes_big, player.owes_small = seat, False, False
            game.play = game.positions = game.big_blind = game.chooser_seat = None
            game.first_button = players.index(button)
            _touch(state, "turn")
        case e.Stepped(mark, starts_hand):
            began = mark.length if starts_hand else state.trail.hand_began
            state.trail = Trail(mark, hand_began=began)
            _touch(state, "step")
        case e.Restored():
            state.game, state.trail = event.game.copy(), event.trail
            _touch(state, "everything")
        case _:
            return False
    return True


def _tournament(state: State, event: e.Event) -> bool:
    game, now = state.game, state.game.tournament
    match event:
        case e.TournamentStarted():
            game.tournament = replace(now, started=True)
            _wait_anew(state, event)
        case e.SeatsDrawn(seats, button):
            for player, seat in seats.items():
                game.players[player].seat = seat
            game.first_button = seats[button]
        case e.LevelBegan(clock):
            game.tournament = replace(now, clock=clock)
            if not game.in_hand:
                # A ledger was offering to start a hand at the old blinds.
                _touch(state, "turn")
        case e.ClockSaved(clock):
            game.tournament = replace(now, clock=clock)
        case e.Rebought(player, True):
            _enter(game, player, replace(now.entries[player], add_on=True))
        case e.Rebought(player):
            _buy_stack(game, player)
        case e.Barred(player):
            game.players[player].barred = game.players[player].sitting_out = True
        case e.Eliminated(player, hand, began_with):
            _enter(game, player, replace(now.entries[player], out=(hand, began_with)))
        case e.ChopProposed(_, offer):
            game.tournament = replace(now, offer=offer)
            state.since = state.since if game.in_hand else event.at
            _touch(state, "chop")
        case e.ChopAgreed(player) if now.offer:
            offer = replace(now.offer, agreed=(*now.offer.agreed, player))
            game.tournament = replace(now, offer=offer)
        case e.ChopRefused():
            game.tournament = replace(now, offer=None)
        case e.PrizesAwarded(result):
            game.tournament = replace(now, offer=None, result=result)
        case _:
            return False
    return True


def _directed(state: State, event: e.Event) -> bool:
    game = state.game
    match event:
        case e.Ordered(orders):
            game.orders = orders
        case e.Arrived(number, seat, stack, time_bank, sitting_out, barred):
            before = game.players.get(number) or Player(number)
            game.players[number] = Player(
                number,
                seat,
                stack,
                before.bought_in + stack,
                before.cashed_out,
                sitting_out=sitting_out,
                barred=barred,
                time_bank=time_bank,
            )
        case e.ButtonDrawn(seat):
            game.first_button = seat
        case _:
            return False
    return True


def _enter(game: Game, player: int, entry: Entry) -> None:
    game.tournament = replace(game.tournament, entries=game.tournament.entries | {player: entry})


def _buy_stack(game: Game, player: int) -> None:
    before = game.tournament.entries.get(player, Entry(0))
    _enter(game, player, Entry(before.stacks + 1, before.add_on))


def _start_hand(game: Game, event: e.HandStarted, seal: Seal | None) -> None:
    deal = event.deal
    posts = {place: Doing(post) for place, post in enumerate(deal.post_names) if post}
    game.play = Play(deal, doings=posts, earlier=game.last_payout, seal=seal)
    game.hands, game.hands_left, game.bomb_called = deal.number, game.hands_left - 1, False
    full_bank = game.settings.form.time_bank * 1000
    for number, seat in zip(deal.players, deal.seats, strict=True):
        player = game.players[number]
        player.has_played = True
        player.time_bank = min(player.time_bank + BANK_PER_HAND, full_bank)
        if event.positions:
            player.owes_big = player.owes_small = player.posting = False
            player.missed_rounds = 0
            if seat == event.positions.big:
                game.big_blind = number
    game.positions = event.positions or game.positions


def _hand(state: State, event: e.Event) -> bool:
    game, play = state.game, state.game.play
    if play is None:
        return False
    if isinstance(event, e.HandAction):
        play.actions += (event.action,)
        _wait_anew(state, event)
    match event:
        case e.Acted():
            _act(state, play, event)
        case e.BoardDealt():
            # Courchevel turns a card before anyone has acted, and the blinds are still out.
            if len(play.actions) > play.deal.boards or not play.deal.game.streets[0]:
                play.doings = {}
            play.ahead = {}
            _touch(state, "round", "price")
        case e.ChoseAhead(place, None):
            play.ahead.pop(place, None)
        case e.ChoseAhead(place, choice) if choice:
            play.ahead[place] = choice
        case e.RunVoted(place, True) if place is not None:
            play.run_votes += (place,)
        case e.RunVoted() | e.RunTwice():
            play.run_settled = True
            _wait_anew(state, event)
        case e.WinnersNamed(answer):
            play.named += (answer,)
            _wait_anew(state, event)
        case e.WinnersCleared():
            play.named = ()
            _wait_anew(state, event)
        case e.HandEnded(stacks, wins):
            for number, stack in zip(play.deal.players, stacks, strict=True):
                game.players[number].stack = stack
            play.wins, play.doings, play.ahead = wins, {}, {}
            game.last_payout = state.length
            winners = [f"stack {play.deal.players[win.place]}" for win in wins]
            _wait_anew(state, event, "stacks", *winners)
        case e.BetReturned(place):
            _touch(state, f"stack {play.deal.players[place]}")
        case _:
            return isinstance(event, e.Shown | e.Mucked)
    return True


def _act(state: State, play: Play, event: e.Acted) -> None:
    player = state.game.players[play.deal.players[event.place]]
    player.time_bank = max(player.time_bank - event.bank_used, 0)
    if event.how != "automatic":
        player.timeouts = player.timeouts + 1 if event.how == "timed_out" else 0
    play.doings[event.place] = Doing.ALL_IN if event.all_in else Doing(event.move)
    play.ahead.pop(event.place, None)
    if event.amount:
        _touch(state, f"stack {player.id}")
    if event.move in ("bet", "raise"):
        play.ahead = {place: each for place, each in play.ahead.items() if each.holds_at_any_price}
        _touch(state, "price")
