"""Duel's Pokémon, by rules D31, D32, D44 and D45."""

from typing import NamedTuple

from tools.cardset import facts
from tools.cardset.writing import Table, named_tables

NOTICE = (
    "# Written by `make cards` with tools/cardset/duel.py; change that file, not this one.\n"
    "# Base stats, types and evolutions come from Pokémon Showdown's data, through poke-env (both MIT).\n"
)
GENERATION = 9
FROM_FOSSILS = ("Omanyte", "Kabuto", "Aerodactyl")
EX = ("Articuno", "Zapdos", "Moltres", "Mewtwo", "Mew")
WALKERS = {
    "L": ("Pidgeot", "Machamp"),
    "R": ("Charizard", "Golem"),
    "G": ("Venusaur", "Victreebel"),
    "P": ("Gengar", "Muk"),
    "W": ("Blastoise",),
}
NUMBERLESS = ("Sleep Powder", "Confuse Ray")


class Row(NamedTuple):
    type: str
    weak: str
    resists: str
    first: str  # an attack's name, then ": " and its effect
    second: str
    bonus: int = 0


_COLOURLESS = Row("C", "F", "", "Tackle", "Double Hit: coins 2")
ROWS = {
    "Grass": Row("G", "R", "W", "Sleep Powder: inflict sleep 2", "Mega Drain: heal 20"),
    "Bug": Row("G", "R", "", "Poison Sting: inflict poison 1 coin", "Twineedle: coins 2"),
    "Fire": Row("R", "W", "", "Ember: inflict burn 1 coin", "Flamethrower: discard 1", 20),
    "Water": Row("W", "L", "", "Tackle", "Water Gun: extra 2"),
    "Ice": Row("W", "R", "", "Pound", "Drowsy Chill: inflict sleep 1 coin"),
    "Electric": Row("L", "F", "", "Thunder Shock: inflict paralysis 2 coin", "Thunder: recoil 10", 10),
    "Psychic": Row("P", "P", "", "Psybeam: inflict confusion 2 coin", "Psychic", 10),
    "Ghost": Row("P", "P", "", "Confuse Ray: inflict confusion 3", "Dream Touch: inflict sleep 1 coin"),
    "Poison": Row("P", "P", "", "Smog: inflict poison 1 coin", "Sludge: inflict poison 2", -10),
    "Fighting": Row("F", "P", "", "Low Kick", "Submission: recoil 10", 10),
    "Rock": Row("F", "G", "", "Tackle", "Rock Slide: bench 10"),
    "Ground": Row("F", "W", "L", "Scratch", "Earthquake: bench 10"),
    **dict.fromkeys(("Normal", "Fairy", "Dragon"), _COLOURLESS),
}


def attack(text: str, cost: str, damage: int) -> Table:
    name, _, effect = text.partition(": ")
    table = {"name": name, "cost": cost, "damage": name not in NUMBERLESS and damage, "effects": effect and [effect]}
    return {key: value for key, value in table.items() if value}


def line_of(name: str, species: dict[str, Table]) -> list[str]:
    earlier = species[name].get("prevo", "")
    return ["Fossil"] if name in FROM_FOSSILS else [*line_of(earlier, species), earlier] if earlier in species else []


def pokemon(name: str, species: dict[str, Table]) -> Table:
    base, types, line = species[name]["baseStats"], species[name]["types"], line_of(name, species)
    row, stage, might = ROWS[types[0]], len(line), max(base["atk"], base["spa"])
    attacks = [attack(row.first, row.type + "C" * ((base["spe"] < 100) + (stage == 2)), 20 if stage == 2 else 10)]
    if sum(base.values()) >= 300:
        symbols = 3 + (might >= 100) + (stage >= 1)
        number = 10 * (2 + stage + (might >= 100) + (might >= 130)) + row.bonus
        attacks.append(attack(row.second, row.type * (symbols - symbols // 2) + "C" * (symbols // 2), number))
    weak, resists = ("L", "F") if types[1:] == ["Flying"] else (row.weak, row.resists)
    optional = {
        "from": line and line[-1],
        "resists": resists,
        "walk": next((kind for kind, names in WALKERS.items() if name in names), ""),
        "ex": name in EX,
    }
    return {
        "kind": "pokemon",
        "type": row.type,
        "stage": stage,
        "hp": min(120, 10 * ((2 * base["hp"] + base["def"] + base["spd"] + 20) // 40 + stage)),
        "weak": weak,
        "retreat": max(0, min(3, (129 - base["spe"]) // 30)),
        **{key: value for key, value in optional.items() if value},
        "attacks": attacks,
    }


def generate() -> dict[str, str]:
    species = {entry["name"]: entry for entry in facts.species(GENERATION)}
    return {"pokemon.toml": NOTICE + named_tables({name: pokemon(name, species) for name in species})}
