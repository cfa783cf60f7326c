"""A bot in a table's seat: it is told what a person there would be, and sends the same commands."""

from random import Random

from omahakit.bots.bot import spot_of
from omahakit.bots.strategies.levels import LEVELS
from omahakit.table import AnyCommand, Table, View
from omahakit.table import commands as c
from omahakit.table.view.shapes import ActPrompt, ChopPrompt, GamePrompt, RunItPrompt


def respond(table: Table, key: str, view: View, rng: Random) -> AnyCommand:
    prompt, seq = view.you.prompt, view.seq
    if isinstance(prompt, GamePrompt):
        return c.ChooseGame(rng.choice(prompt.games).game, seq=seq)
    if isinstance(prompt, RunItPrompt):
        return c.RunItTwice(True, seq=seq)
    if isinstance(prompt, ChopPrompt):
        return c.VoteChop(True, seq=seq)
    if not isinstance(prompt, ActPrompt):
        return c.Show(seq=seq)
    hand = table.hand
    assert hand is not None and hand.options is not None
    bot = LEVELS[table.bot_level(key)](Random(rng.getrandbits(64)))
    move = bot.act(spot_of(hand, hand.options.player))
    if isinstance(move, str):
        return c.Fold(seq=seq) if move == "fold" else c.Call(seq=seq)
    return c.Raise(int(move), seq=seq)
