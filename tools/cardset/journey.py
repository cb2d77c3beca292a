"""Journey's chips, by rules J1 to J5."""

from tools.cardset import facts
from tools.cardset.writing import Table, tables

NOTICE = (
    "# Written by `make cards` with tools/cardset/journey.py; change that file, not this one.\n"
    "# Base stats and evolutions come from Pokémon Showdown's data, through poke-env (both MIT).\n"
)
GENERATION = 9
STARTERS = ("Bulbasaur", "Charmander", "Squirtle", "Pikachu", "Clefairy", "Meowth")
LEGENDARY = ("Articuno", "Zapdos", "Moltres", "Mewtwo")
COLOUR_FROM = {"red": 500, "blue": 440, "green": 330, "pink": 0}
CATCH_NUMBERS = {"starter": 0, "pink": 3, "green": 2, "blue": 2, "red": 1, "yellow": 1}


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
    return {"chips.toml": NOTICE + tables("chip", (chip(entry, names) for entry in species))}
