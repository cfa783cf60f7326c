"""Which game comes next, in a rotation or by dealer's choice."""

from omahakit.cards.variants import Variant
from omahakit.refusal import Refusal
from omahakit.table.core.blinds import line_up, ready_seats
from omahakit.table.core.scene import Draft, Scene
from omahakit.table.model import events as e
from omahakit.table.model.positions import clockwise
from omahakit.table.model.state import Game
from omahakit.text import say


def games_that_fit(scene: Scene) -> list[Variant]:
    game = scene.game
    count, boards = len(ready_seats(scene)), game.settings.form.boards
    return [each for each in game.settings.games if each.seats_with(boards) >= count]


def current_variant(game: Game) -> Variant:
    games = game.settings.games
    return next((each for each in games if each.name == game.variant), games[0])


def needs_new_game(scene: Scene) -> bool:
    game = scene.game
    if len(game.settings.games) == 1:
        return False
    return game.hands_left <= 0 or current_variant(game) not in games_that_fit(scene)


def set_game(draft: Draft, variant: Variant, by: int | None = None) -> None:
    hands = draft.game.settings.form.hands_per_game or len(ready_seats(draft))
    draft.emit(e.GameSet(variant.name, hands, by))


def coming_variant(scene: Scene) -> Variant:
    """The next hand's game, unless a dealer chooses another."""
    game = scene.game
    if not needs_new_game(scene):
        return current_variant(game)
    games, fitting = game.settings.games, games_that_fit(scene)
    following = games.index(current_variant(game)) + 1 if game.variant else 0
    return next(each for each in games[following:] + games[:following] if each in fitting)


def rotate_game(draft: Draft) -> None:
    set_game(draft, coming_variant(draft))


def is_dealers_choice_due(scene: Scene) -> bool:
    game = scene.game
    by_choice = game.settings.form.game_order == "dealers_choice"
    return by_choice and needs_new_game(scene) and len(games_that_fit(scene)) > 1


def choose_game(draft: Draft, name: str, by: int) -> None:
    games = {game.name: game for game in games_that_fit(draft)}
    if name not in games:
        raise Refusal(say("rotation.choose_from", games=[*games]), field="game")
    set_game(draft, games[name], by)


def next_chooser(scene: Scene) -> int:
    """Dealer's choice starts with the button and passes to the left."""
    game = scene.game
    ready = ready_seats(scene)
    if game.chooser_seat is None:
        return ready[line_up(scene).seats[-1]].id
    return ready[clockwise(ready, game.chooser_seat)[0]].id
