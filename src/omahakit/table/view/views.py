"""Putting views together: what a spectator sees, and then only a viewer's own part."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeVar, cast

from msgspec import Raw, json
from msgspec.structs import replace

from omahakit.table.core.host import is_host_gone
from omahakit.table.core.scene import Handlers, Scene
from omahakit.table.core.terms import Question, Who
from omahakit.table.model import events as e
from omahakit.table.model.commands import HostCommand
from omahakit.table.view import private, public
from omahakit.table.view.prompts import prompt_for
from omahakit.table.view.seating import Seating
from omahakit.table.view.shapes import View, You
from omahakit.text import Language

T = TypeVar("T")

# These move the chips and cards of a hand, and change nothing that is `Steady`.
WITHIN_A_HAND = {e.Acted, e.BoardDealt, e.BetReturned, e.ChoseAhead, e.DeckSealed, e.SeedsGiven}

# Spectators come and go, and a table that waits keeps one `Steady` for as long as it does.
_MOST_VIEWERS = 500

_encode = json.Encoder().encode
# JSON escapes this byte wherever a text holds it, so it marks only our own gaps.
_NUL = b"\0"
_GAP: Any = Raw(_NUL)
NOBODY = You(None, "", None, False, None, [], None, 0, 0, False, False, False, False)


class Part(Protocol):
    """What one kind of Dealer or Format adds to a view."""

    def for_all(
        self, view: View, scene: Scene, asked: Question | None, words: Language
    ) -> None: ...

    def for_host(self, view: View, scene: Scene) -> None: ...


class Share(Protocol):
    """Makes ready a part that several views hold."""

    def __call__(self, part: T, /) -> T: ...


class Steady:
    """The parts of views that outlast a bet. `premises` are all that they owe to the moment."""

    def __init__(self, scene: Scene, premises: object, words: Language, share: Share) -> None:
        self.premises = premises
        self.table, self.sheet = share(public.table_info(scene, words)), share(public.sheet(scene))
        self.requests, self.unseated = private.requests(scene), private.unseated(scene)
        # With the JSON of their own part, before and after its prompt.
        self.viewers: dict[str, tuple[Who, list[bytes]]] = {}
        self.seating = Seating(words, _encode)


class Views:
    """For one kind of table."""

    def __init__(self, handlers: Handlers, parts: Sequence[Part]) -> None:
        self._parts = parts
        self._offers = {
            is_host: [
                (str(kind.__struct_config__.tag), handler.why_not)
                for kind, handler in handlers.items()
                if handler.why_not and (is_host or not issubclass(kind, HostCommand))
            ]
            for is_host in (False, True)
        }

    def build(self, scene: Scene, keys: Iterable[str], words: Language) -> dict[str, View]:
        asked, steady = scene.format.question(scene), Steady(scene, None, words, _as_it_is)
        common, views = self._common(scene, asked, words, steady, _as_it_is), {}
        seating = Seating(words, _as_it_is)
        seating.update(scene)
        for key in keys:
            who = scene.who(key)
            view = self._for_host(common, scene, steady) if who.is_host else replace(common)
            view.seats = seating.seen_by(scene, who)
            view.you = private.you(scene, who, self._offers[who.is_host], words)
            view.you.prompt = prompt_for(scene, asked, who, words)
            views[key] = view
        return views

    def encode(
        self, scene: Scene, keys: Iterable[str], words: Language, kept: dict[Language, Steady]
    ) -> dict[str, bytes]:
        """As `build`, with each shared part encoded once. It uses and updates `kept`."""
        asked = scene.format.question(scene)
        premises = (asked if asked and asked.kind != "act" else None, is_host_gone(scene))
        steady = kept.get(words)
        if steady is None or steady.premises != premises:
            steady = kept[words] = Steady(scene, premises, words, _encoded)
        steady.seating.update(scene)
        if len(steady.viewers) > _MOST_VIEWERS:
            steady.viewers.clear()
        common = self._common(scene, asked, words, steady, _encoded)
        guests, views = _around_gaps(common), {}
        for key in keys:
            if key not in steady.viewers:
                who = scene.who(key)
                you = private.you(scene, who, self._offers[who.is_host], words)
                steady.viewers[key] = who, _around_gaps(replace(you, prompt=_GAP))
            who, (before, after) = steady.viewers[key]
            head, middle, tail = (
                _around_gaps(self._for_host(common, scene, steady)) if who.is_host else guests
            )
            seats = b",".join(steady.seating.seen_by(scene, who))
            prompt = _encode(prompt_for(scene, asked, who, words))
            views[key] = b"".join((head, b"[", seats, b"]", middle, before, prompt, after, tail))
        return views

    def _common(
        self, scene: Scene, asked: Question | None, words: Language, steady: Steady, share: Share
    ) -> View:
        """A view with gaps for its seats and its viewer."""
        game = scene.game
        common = View(
            seq=scene.state.seq,
            now=scene.context.now,
            table=steady.table,
            seats=_GAP,
            button=game.play.deal.button if game.play else None,
            hand=public.hand(scene, words) if game.play else None,
            turn=[game.players[number].seat or 0 for number in asked.players] if asked else [],
            clock=scene.dealer.deadline(scene, asked) if asked else None,
            status=words(public.status(scene, asked)),
            you=_GAP,
            sheet=steady.sheet,
            requests=[],
        )
        for part in self._parts:
            part.for_all(common, scene, asked, words)
        common.tournament = common.tournament and share(common.tournament)
        return common

    def _for_host(self, common: View, scene: Scene, steady: Steady) -> View:
        view = replace(common, requests=steady.requests, unseated=steady.unseated)
        for part in self._parts:
            part.for_host(view, scene)
        return view


def _as_it_is(part: T) -> T:
    return part


def _encoded(part: T) -> T:
    """It stands in a view that is only ever encoded, where its type no longer matters."""
    return cast(T, Raw(_encode(part)))


def _around_gaps(shape: View | You) -> list[bytes]:
    return _encode(shape).split(_NUL)
