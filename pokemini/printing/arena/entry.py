"""What Arena prints for an order."""

from collections.abc import Sequence

from pokemini.arena import team_files
from pokemini.arena.board import Arena
from pokemini.arena.cards import Card, Item, PokemonCard, SetWeather, TerrainCard, Weather
from pokemini.arena.library import library
from pokemini.arena.teams import Team
from pokemini.arena.terms import Seat
from pokemini.printing.arena import kit
from pokemini.printing.arena.cards import face_of
from pokemini.printing.arena.mat import mat_of
from pokemini.printing.arena.summary import rules_page
from pokemini.printing.card_sheets import card_pages
from pokemini.printing.mats import mat_pages
from pokemini.printing.orders import Order
from pokemini.printing.pages import Page, flowed


def _whole_set() -> list[Card]:
    return [card for kind in (PokemonCard, Item, TerrainCard, Weather) for card in library().all(kind)]


def _cards_of(teams: Sequence[Team]) -> list[Card]:
    """With the Weather Cards that their abilities bring, since an ability only names its weather."""
    cards: list[Card] = []
    for team in teams:
        cards += filter(None, (*team.pokemon, team.terrain, team.weather, *team.items))
    brought = (effect.weather for team in teams for card in team.pokemon for effect in card.has.of(SetWeather))
    return cards + [weather for weather in dict.fromkeys(brought) if weather not in cards]


class ArenaPrinter:
    most_teams = len(Seat)

    def load_team(self, source: str) -> tuple[Team, list[str]]:
        team, notes = team_files.find(source, library())
        return team, [f"{source}: {note}" for note in notes]

    def pages(self, order: Order) -> list[Page]:
        teams, paper = order.teams, order.paper
        arena = None if order.arena is None else library().get(Arena, order.arena, "--arena")
        tracks = map(kit.tracks, teams) if teams else map(kit.open_tracks, Seat)
        return [
            *card_pages("Cards", [face_of(card) for card in (_cards_of(teams) if teams else _whole_set())]),
            *flowed("Standees", kit.standees(teams), paper),
            *(page for side in tracks for page in flowed("Tracks", side, paper)),
            *flowed("Pieces", kit.shared_pieces(), paper),
            rules_page(),
            *(mat_pages(mat_of(arena)) if arena else ()),
        ]


PRINTER = ArenaPrinter()
