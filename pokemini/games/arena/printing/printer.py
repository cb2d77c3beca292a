"""What Arena prints for an order."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from pokemini.core.errors import BadInput
from pokemini.core.schema import LONGEST_NAME
from pokemini.games.arena.content import team_files
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Card, Item, PokemonCard, SetWeather, TerrainCard, Weather
from pokemini.games.arena.content.enums import Seat
from pokemini.games.arena.content.packs import Library, library
from pokemini.games.arena.content.teams import Team
from pokemini.games.arena.printing import kit, tiles
from pokemini.games.arena.printing.cards import face_of
from pokemini.games.arena.printing.mat import mat_of
from pokemini.games.arena.printing.summary import flags_page, rules_page
from pokemini.printing.card_sheets import card_pages
from pokemini.printing.mats import mat_pages
from pokemini.printing.orders import Order
from pokemini.printing.pages import Page, flowed
from pokemini.printing.paper import Paper

_PRINTED: tuple[type[Card], ...] = (PokemonCard, Item, TerrainCard, Weather)


def _whole_set() -> list[Card]:
    return [card for kind in _PRINTED for card in library().all(kind)]


def _cards_of(teams: Sequence[Team]) -> list[Card]:
    """With the Weather Cards that their abilities bring, since an ability only names its weather."""
    cards: list[Card] = []
    for team in teams:
        cards += filter(None, (*team.pokemon, team.terrain, team.weather, *team.items))
    brought = (effect.weather for team in teams for card in team.pokemon for effect in card.has.of(SetWeather))
    return cards + [weather for weather in dict.fromkeys(brought) if weather not in cards]


def _pack_pages(path: Path, paper: Paper) -> list[Page]:
    """Its cards, a standee and tracks for each Pokémon, and a mat for each arena."""
    found = [card for card, _ in Library.with_pack(path)[1]]
    faces = [face_of(card) for kind in _PRINTED for card in found if isinstance(card, kind)]
    mats = [page for arena in found if isinstance(arena, Arena) for page in mat_pages(mat_of(arena))]
    if not (faces or mats):
        raise BadInput(f"{path}: it has no Pokémon, item, Terrain Card, Weather Card or arena to print")
    figures = Team(name=path.stem[:LONGEST_NAME], pokemon=tuple(c for c in found if isinstance(c, PokemonCard)))
    return [
        *card_pages("Cards", faces),
        *flowed("Pieces", chain(kit.standees([figures]), kit.tracks(figures), tiles.base_labels([figures])), paper),
        *mats,
    ]


class ArenaPrinter:
    most_teams = len(Seat)

    def load_team(self, source: str) -> tuple[Team, list[str]]:
        team, notes = team_files.find(source, library())
        return team, [f"{source}: {note}" for note in notes]

    def pages(self, order: Order) -> list[Page]:
        teams, paper = order.teams, order.paper
        arena = None if order.arena is None else library().get(Arena, order.arena, "--arena")
        if order.pack:
            return [*_pack_pages(order.pack, paper), *(mat_pages(mat_of(arena)) if arena else ())]
        tracks = map(kit.tracks, teams) if teams else map(kit.open_tracks, Seat)
        return [
            *card_pages("Cards", [face_of(card) for card in (_cards_of(teams) if teams else _whole_set())]),
            *flowed("Standees", kit.standees(teams), paper),
            *(page for side in tracks for page in flowed("Tracks", side, paper)),
            *flowed("Pieces", kit.shared_pieces(), paper),
            *flowed("Tiles and bases", chain(tiles.terrain_tiles(teams, arena), tiles.base_labels(teams)), paper),
            rules_page(),
            *flowed("Flags pieces", kit.flags_pieces(), paper),
            flags_page(),
            *(mat_pages(mat_of(arena)) if arena else ()),
        ]


PRINTER = ArenaPrinter()
