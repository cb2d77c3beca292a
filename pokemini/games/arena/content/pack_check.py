"""Checking a user's pack: its errors, and things that are allowed but probably not meant."""

from collections.abc import Iterator
from pathlib import Path

import attrs

from pokemini.core.text import counted, did_you_mean, quoted
from pokemini.games.arena.content import cards, team_generation
from pokemini.games.arena.content.board import Arena, Board
from pokemini.games.arena.content.cards import Card, Item, PokemonCard
from pokemini.games.arena.content.enums import BLUE, RED, TYPES
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.content.teams import FORMATS, Team, points
from pokemini.grid.cells import shift

_CARD_GAME_TYPES = {"Lightning": "Electric", "Metal": "Steel", "Colorless": "Normal", "Colourless": "Normal"}


def _types_named(card: Card) -> Iterator[str]:
    for part in (card, *getattr(card, "effects", ())):
        for key in ("types", "weak", "resist", "spares"):
            yield from getattr(part, key, ())
        if kind := getattr(part, "type", None):
            yield kind


def _is_split(board: Board) -> bool:
    grid = board.grid
    reached = edge = grid.bit(board.starts[RED])
    while edge:
        onward = 0
        for offset, may_start in zip(grid.offsets, grid.steps_from, strict=True):
            onward |= shift(edge & may_start, offset)
        edge, reached = onward & ~reached, reached | onward
    return not reached & grid.bit(board.starts[BLUE])


def _team_warnings(team: Team, library: Library) -> Iterator[str]:
    terrain, weather = team_generation.neutral_terrain(library), team_generation.neutral_weather(library)
    if team.terrain is None:
        yield f"it has no Terrain Card, so it will play with {terrain.name}"
    if team.weather is None:
        yield f"it has no Weather Card, so it will play with {weather.name}"
    team = attrs.evolve(team, terrain=terrain, weather=weather)
    if all(form.problems(team) for form in FORMATS.values()):
        nearest = min(FORMATS.values(), key=lambda form: abs(form.pokemon - len(team.pokemon)))
        yield f"it is legal in no format, so a game will fill or cut it: {nearest.problems(team)[0]}"


def _warnings(card: Card, library: Library) -> Iterator[str]:
    for kind in dict.fromkeys(_types_named(card)):
        if kind not in TYPES:
            hint = did_you_mean(_CARD_GAME_TYPES.get(kind, kind), TYPES)
            yield f"{quoted(kind)} is not one of the 17 usual types{hint}"
    for effect in getattr(card, "effects", ()):
        if isinstance(effect, cards.Situational) and effect.weather and not library.find(cards.Weather, effect.weather):
            yield f"there is no Weather Card called {quoted(effect.weather)}, so that effect never works"
    if isinstance(card, PokemonCard):
        if card.ability is None:
            yield "it has no ability"
        if not any(attack.range and attack.damage for attack in card.attacks):
            yield "it has no damaging attack with a range above 0, so it cannot hurt a Flying Pokémon"
        if not library.gives(card, "weak"):
            yield "it has no weak list, so it will be weak to nothing, whatever its types; weak = [] says you mean it"
    if isinstance(card, PokemonCard | Item) and card.points is None:
        guess = counted(card.cost if isinstance(card, Item) else points(card), "point")
        yield f"it has no points, so its price of {guess} is only a guess; pokemini cards price measures it"
    if isinstance(card, Team):
        yield from _team_warnings(card, library)
    if isinstance(card, Arena) and _is_split(card.board):
        yield "no path joins the starts 1 and 2, so the sides cannot walk to each other; stalling may decide (rule A39)"


def check_pack(path: Path) -> tuple[list[Card], list[str]]:
    """The pack's cards, and warnings about them. Raises BadInput if the game could not use it."""
    library, found = Library.with_pack(path)
    warnings = [f"{place}: {warning}" for card, place in found for warning in _warnings(card, library)]
    return [card for card, _ in found], [*warnings, *Library.warnings_about(path)]
