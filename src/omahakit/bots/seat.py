"""A bot in a table's seat: it is told what a person there would be, and sends the same commands."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from omahakit.bots.bot import Bot, HandEnding, LastingBot, Move, Spot, ending_of, spot_of
from omahakit.bots.refereeing import blaming, make_move_of
from omahakit.bots.registry import make_bot
from omahakit.bots.strategies.levels import LEVELS
from omahakit.engine.stored_hand import StoredHand
from omahakit.table import AnyCommand, Table, View
from omahakit.table import commands as c
from omahakit.table.model.play import Play
from omahakit.table.view.shapes import ActPrompt, ChopPrompt, GamePrompt, RunItPrompt
from omahakit.tournament.standings import Field


class Finished(NamedTuple):
    """A hand that is over, with every card. A bot is given only its `ending`."""

    play: Play
    place: int
    names: list[str]

    def ending(self) -> HandEnding:
        paid = [win.payout for win in self.play.wins or ()]
        hand = StoredHand.after(self.play.deal.setup, self.play.log, paid)
        return ending_of(hand, self.place, self.names)


class Contest(NamedTuple):
    """A tournament's prizes that are still to be won, and every stack as its hand began."""

    prizes: tuple[int, ...] = ()
    stacks: tuple[int, ...] = ()

    @staticmethod
    def of(field: Field) -> "Contest":
        stacks = tuple(field.stacks[player] for player in field.still_in)
        return Contest(tuple(field.prizes[: len(stacks)]), stacks)


class Sitting:
    """One bot's time in a seat. Only a `LastingBot` outlives a hand."""

    def __init__(self, name: str, kind: type[Bot], rng: Random) -> None:
        self._name, self._kind, self._rng = name, kind, rng
        self._bot: Bot | None = None
        self._hand = 0

    def act(self, table: Table, contest: Contest, finished: Iterable[Finished]) -> AnyCommand:
        """`finished` are the hands since its last turn."""
        hand, play = table.hand, table.state.game.play
        assert hand and play
        spot = _spot_at(table, contest)
        endings = [each.ending() for each in finished]
        with blaming(self._name):
            stays = isinstance(self._bot, LastingBot) or self._hand == play.deal.number
            if self._bot is None or not stays:
                self._bot = make_bot(self._kind, self._rng)
            self._hand = play.deal.number
            if isinstance(self._bot, LastingBot):
                for ending in endings:
                    self._bot.observe(ending)
            move = self._bot.act(spot)
        make_move_of(self._name, hand.copy(), move)
        return _command(move, table.state.seq)


def respond(table: Table, key: str, view: View, rng: Random) -> AnyCommand:
    """As the built-in bot of that seat's level, with no memory."""
    prompt, seq = view.you.prompt, view.seq
    if isinstance(prompt, GamePrompt):
        return c.ChooseGame(rng.choice(prompt.games).game, seq=seq)
    if isinstance(prompt, RunItPrompt):
        return c.RunItTwice(True, seq=seq)
    if isinstance(prompt, ChopPrompt):
        return c.VoteChop(True, seq=seq)
    if not isinstance(prompt, ActPrompt):
        return c.Show(seq=seq)
    bot = LEVELS[table.bot_level(key)](Random(rng.getrandbits(64)))
    return _command(bot.act(_spot_at(table, Contest())), seq)


def _spot_at(table: Table, contest: Contest) -> Spot:
    hand, play = table.hand, table.state.game.play
    assert hand and hand.options and play
    spot = spot_of(hand, hand.options.player, table.state.names_in(play.deal))
    elsewhere = Counter(contest.stacks) - Counter(play.deal.stacks)
    return replace(spot, prizes=contest.prizes, other_stacks=tuple(elsewhere.elements()))


def _command(move: Move, seq: int) -> AnyCommand:
    if isinstance(move, str):
        return c.Fold(seq=seq) if move == "fold" else c.Call(seq=seq)
    return c.Raise(int(move), seq=seq)
