"""Finding a bot by its name, or as `module:Class`."""

import inspect
import sys
import traceback
from importlib import import_module, invalidate_caches
from pathlib import Path
from random import Random

from omahakit.bots.bot import Bot
from omahakit.bots.strategies.baselines import Caller, Potter, RandomBot
from omahakit.bots.strategies.levels import LEVELS
from omahakit.bots.strategies.tight import Tight
from omahakit.errors import OmahaError

BotLike = str | type[Bot]

_BUILT_IN: dict[str, type[Bot]] = {
    "random": RandomBot,
    "caller": Caller,
    "potter": Potter,
    "tight": Tight,
    **LEVELS,
}
NAMES = tuple(_BUILT_IN)


def name_of(bot: BotLike) -> str:
    return bot if isinstance(bot, str) else bot.__name__


def find_bot(bot: BotLike) -> type[Bot]:
    found: object = bot
    if isinstance(bot, str):
        found = _users(bot) if ":" in bot else _built_in(bot)
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise OmahaError(f"bot {bot!r} is not a subclass of omahakit.Bot")
    if inspect.isabstract(found):
        lacking = ", ".join(f"{name}()" for name in sorted(found.__abstractmethods__))
        raise OmahaError(f"bot {name_of(bot)!r} has no {lacking} method")
    return found


def make_bot(kind: type[Bot], rng: Random) -> Bot:
    """Whatever its own `__init__` takes, the bot ends up with this `rng`, there and afterwards."""
    bot = kind.__new__(kind)
    bot.rng = rng
    init = kind.__init__
    if "rng" in getattr(getattr(init, "__code__", None), "co_varnames", ()) and (
        "rng" in inspect.signature(init).parameters
    ):
        init(bot, rng=rng)
    else:
        init(bot)
    bot.rng = rng
    return bot


def describe_crash(error: BaseException) -> str:
    """The error and the line that raised it."""
    text = type(error).__name__ + (f": {error}" if str(error) else "")
    package = str(Path(__file__).parents[1])
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not frame.filename.startswith(("<frozen", package, str(Path(inspect.__file__).parent))):
            return f"{text} ({Path(frame.filename).name}, line {frame.lineno})"
    return text


def _built_in(name: str) -> object:
    key = name.strip().lower()
    if key not in NAMES:
        raise OmahaError(f"unknown bot {name!r}: choose from {', '.join(NAMES)}, or module:Class")
    return _BUILT_IN[key]


def _users(name: str) -> object:
    path, _, attribute = name.rpartition(":")
    module = ".".join(Path(path.removesuffix(".py")).parts)
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    invalidate_caches()
    try:
        loaded = import_module(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise OmahaError(f"bot {name!r}: there is no module {path!r} in this folder") from None
        raise OmahaError(f"bot {name!r} cannot be loaded: {describe_crash(error)}") from error
    if not hasattr(loaded, attribute):
        raise OmahaError(f"bot {name!r}: {module} has no class {attribute!r}")
    return getattr(loaded, attribute)
