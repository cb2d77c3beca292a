"""Journey's chips (J1 to J5), its decks (J24, J29, J31) and its board."""

from tools.cardset import facts
from tools.cardset.journey_board import board
from tools.cardset.writing import Table, long_table, tables

NOTICE = "# Written by `make cards` with tools/cardset/journey.py; change that file, not this one.\n"
CREDIT = "# Base stats and evolutions come from Pokémon Showdown's data, through poke-env (both MIT).\n"
GENERATION = 9
STARTERS = ("Bulbasaur", "Charmander", "Squirtle", "Pikachu", "Clefairy", "Meowth")
LEGENDARY = ("Articuno", "Zapdos", "Moltres", "Mewtwo")
COLOUR_FROM = {"red": 500, "blue": 440, "green": 330, "pink": 0}
CATCH_NUMBERS = {"starter": 0, "pink": 3, "green": 2, "blue": 2, "red": 1, "yellow": 1}
ITEMS = (
    *(
        {"name": f"Attack +{bonus}", "word": f"+{bonus}", "use": "bonus", "count": count, "bonus": bonus}
        for bonus, count in {1: 6, 2: 6, 3: 6, 4: 4, 5: 2}.items()
    ),
    {"name": "Great Ball", "word": "great", "use": "ball", "count": 9, "adjusts": [-1, 1]},
    {"name": "Ultra Ball", "word": "ultra", "use": "ball", "count": 6, "adjusts": [1, 2]},
    {"name": "Master Ball", "word": "master", "use": "ball", "count": 3, "adjusts": [1, 2, 3, 4]},
    {"name": "Potion", "word": "potion", "use": "potion", "count": 7},
    {"name": "Poké Doll", "word": "doll", "use": "doll", "count": 5},
)
EVENTS = (
    ("Unknown Dungeon", "dungeon", 6),
    ("Pokémon Center", "center", 5),
    ("Lucky Find", "find", 5),
    ("Wild Encounter", "wild", 6),
    ("Team Rocket", "rocket", 4),
    ("Challenge", "challenge", 4),
    ("Forced Trade", "swap", 3),
    ("Fly", "fly", 3),
)
# Strength, and for Arena battles the edge and the team. A weak team has a large edge, to keep the Rivals in order.
RIVALS = (
    ("Lorelei", 12, 0, ["Lapras", "Dewgong", "Jynx"]),
    ("Bruno", 13, 9, ["Machamp", "Hitmonlee", "Onix"]),
    ("Agatha", 14, 10, ["Gengar", "Golbat", "Arbok"]),
    ("Lance", 15, 7, ["Dragonite", "Gyarados", "Aerodactyl"]),
    ("Gary", 16, 6, ["Blastoise", "Arcanine", "Alakazam"]),
)


def colour(name: str, total: int) -> str:
    if name in STARTERS or name in LEGENDARY:
        return "starter" if name in STARTERS else "yellow"
    return next(colour for colour, least in COLOUR_FROM.items() if total >= least)


def chip(entry: Table, names: set[str]) -> Table:
    base = entry["baseStats"]
    total, highest = sum(base.values()), 4 + base["spe"] % 3
    shade = colour(entry["name"], total)
    earlier = entry.get("prevo", "").replace("’", "'")
    return {
        "name": entry["name"],
        "number": entry["num"],
        "colour": shade,
        "pp": max(1, total // 100 - 1),
        "strength": (total + 2 * max(base["atk"], base["spa"])) // 70 - 2,
        "catch": list(range(highest - CATCH_NUMBERS[shade] + 1, highest + 1)),
    } | ({"evolves_from": earlier} if earlier in names else {})


def generate() -> dict[str, str]:
    species = facts.species(GENERATION)
    names = {entry["name"] for entry in species}
    events = (dict(zip(("name", "effect", "count"), row, strict=True)) for row in EVENTS)
    rivals = (dict(zip(("name", "strength", "edge", "team"), row, strict=True)) for row in RIVALS)
    return {
        "chips.toml": NOTICE + CREDIT + tables("chip", (chip(entry, names) for entry in species)),
        "decks.toml": NOTICE + tables("item", ITEMS) + tables("event", events) + tables("rival", rivals),
        "board.toml": NOTICE + long_table("board", board()),
    }
