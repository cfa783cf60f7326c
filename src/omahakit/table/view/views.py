"""Putting views together: what a spectator sees, and then only a viewer's own part."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar, cast

from msgspec import Raw, json
from msgspec.structs import replace

from omahakit.table.core.host import is_host_gone
from omahakit.table.core.scene import Handlers, Scene
from omahakit.table.core.terms import Question, Who
from omahakit.table.model import events as e
from omahakit.table.model.commands import HostCommand
from omahakit.table.view import private, public
from omahakit.table.view.prompts import prompt_for
from omahakit.table.view.seating import Seating, Share
from omahakit.table.view.shapes import View, You
from omahakit.text import Language

T = TypeVar("T")

# These move the chips and cards of a hand, and change nothing that is `Steady`.
WITHIN_A_HAND = (e.Acted, e.BoardDealt, e.BetReturned, e.ChoseAhead)

_encode = json.Encoder().encode
NOBODY = You(None, "", None, False, None, [], None, 0, 0, False, False, False, False)


class Part(Protocol):
    """What one kind of Dealer or Format adds to a view."""

    def for_all(
        self, view: View, scene: Scene, asked: Question | None, words: Language
    ) -> None: ...

    def for_host(self, view: View, scene: Scene) -> None: ...


class Steady:
    """The parts of views that outlast a bet. `premises` are all that they owe to the moment."""

    def __init__(self, scene: Scene, premises: object, words: Language, share: Share) -> None:
        self.premises = premises
        self.table, self.sheet = share(public.table_info(scene, words)), share(public.sheet(scene))
        self.requests, self.unseated = private.requests(scene), private.unseated(scene)
        self.viewers: dict[str, tuple[Who, You]] = {}
        self.seating = Seating(words, share)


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
        return self._build(scene, asked, keys, words, steady, _as_it_is)

    def encode(
        self, scene: Scene, keys: Iterable[str], words: Language, kept: dict[Language, Steady]
    ) -> dict[str, bytes]:
        """As `build`, with each shared part encoded once. It uses and updates `kept`."""
        asked = scene.format.question(scene)
        premises = (asked if asked and asked.kind != "act" else None, is_host_gone(scene))
        if words not in kept or kept[words].premises != premises:
            kept[words] = Steady(scene, premises, words, _encoded)
        views = self._build(scene, asked, keys, words, kept[words], _encoded)
        return {key: _encode(view) for key, view in views.items()}

    def _build(
        self,
        scene: Scene,
        asked: Question | None,
        keys: Iterable[str],
        words: Language,
        steady: Steady,
        share: Share,
    ) -> dict[str, View]:
        game, seating = scene.game, steady.seating
        seating.update(scene)
        common = View(
            seq=scene.state.seq,
            now=scene.context.now,
            table=steady.table,
            seats=seating.shared,
            button=game.play.deal.button if game.play else None,
            hand=share(public.hand(scene, words)) if game.play else None,
            turn=[game.players[number].seat or 0 for number in asked.players] if asked else [],
            clock=scene.dealer.deadline(scene, asked) if asked else None,
            status=words(public.status(scene, asked)),
            you=NOBODY,
            sheet=steady.sheet,
            requests=[],
        )
        for part in self._parts:
            part.for_all(common, scene, asked, words)
        common.tournament = common.tournament and share(common.tournament)
        views = {}
        for key in keys:
            if key not in steady.viewers:
                who = scene.who(key)
                steady.viewers[key] = who, private.you(scene, who, self._offers[who.is_host], words)
            who, you = steady.viewers[key]
            view = views[key] = replace(common)
            view.you, view.seats = replace(you), seating.seen_by(scene, who)
            view.you.prompt = prompt_for(scene, asked, who, words)
            if who.is_host:
                view.requests, view.unseated = steady.requests, steady.unseated
                for part in self._parts:
                    part.for_host(view, scene)
        return views


def _as_it_is(part: T) -> T:
    return part


def _encoded(part: T) -> T:
    """It stands in a view that is only ever encoded, where its type no longer matters."""
    return cast(T, Raw(_encode(part)))
