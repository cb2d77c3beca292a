"""The games in the box. Each is imported when it is first asked for."""

from importlib import import_module

from pokemini.core.errors import BadInput
from pokemini.core.game import AnyGame
from pokemini.core.text import fold, listed, quoted

# A game's name, and the module that has its GAME.
GAMES = {
    "arena": "pokemini.arena.game",
    "skirmish": "pokemini.skirmish.game",
    "journey": "pokemini.box.journey",
    "duel": "pokemini.duel.game",
}
DEFAULT_GAME = "arena"


def load_game(name: str, place: str = "--game") -> AnyGame:
    if fold(name) not in GAMES:
        raise BadInput(f"{place}: this pokemini has no game called {quoted(name)}; it has {listed(GAMES)}")
    game: AnyGame = import_module(GAMES[fold(name)]).GAME
    return game
