"""A name for a dealt team, from the type that it has most of."""

import random
from collections import Counter
from collections.abc import Sequence

from pokemini.games.arena.content.cards import PokemonCard

_BY_TYPE = {
    "Normal": ("Meadow", "Hometown", "Barnyard"),
    "Fire": ("Ember", "Cinder", "Bonfire"),
    "Water": ("Harbour", "River", "Lagoon"),
    "Electric": ("Spark", "Thunder", "Dynamo"),
    "Grass": ("Bramble", "Orchard", "Fern"),
    "Ice": ("Frost", "Glacier", "Snowdrift"),
    "Fighting": ("Knuckle", "Ringside", "Sparring"),
    "Poison": ("Swamp", "Nettle", "Venom"),
    "Ground": ("Dune", "Burrow", "Canyon"),
    "Flying": ("Gale", "Cloud", "Rooftop"),
    "Psychic": ("Dream", "Riddle", "Mirage"),
    "Bug": ("Hive", "Thicket", "Cocoon"),
    "Rock": ("Quarry", "Granite", "Pebble"),
    "Ghost": ("Midnight", "Lantern", "Shadow"),
    "Dragon": ("Legend", "Summit", "Tempest"),
}
_BANDS = ("Crew", "Gang", "Pack", "Patrol", "Rangers", "Rovers", "Scouts", "Squad")


def team_name(pokemon: Sequence[PokemonCard], rng: random.Random, rival: str = "") -> str:
    """Of equally common types, the lead's. It never ends as the rival's name does."""
    ((kind, _),) = Counter(kind for card in pokemon for kind in card.types).most_common(1) or [("", 0)]
    bands = [band for band in _BANDS if not rival.endswith(band)]
    return f"{rng.choice(_BY_TYPE.get(kind, ('Wild',)))} {rng.choice(bands)}"
