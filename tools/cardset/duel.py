"""Duel's Pokémon, by rules D31, D32, D44 and D45, with the characters in duel_families.toml."""

import tomllib
from pathlib import Path

from pokemini.games.duel.content.cards import Do, Effect, read_effect
from tools.cardset import facts
from tools.cardset.writing import Table, named_tables

NOTICE = (
    "# Written by `make cards` with tools/cardset/duel.py and duel_families.toml; change those, not this one.\n"
    "# Base stats, types and evolutions come from Pokémon Showdown's data, through poke-env (both MIT).\n"
)
GENERATION = 9
FROM_FOSSILS = ("Omanyte", "Kabuto", "Aerodactyl")
EX = ("Articuno", "Zapdos", "Moltres", "Mewtwo", "Mew")
WALKERS = {
    "L": ("Pidgeot", "Machamp", "Ampharos", "Exploud"),
    "R": ("Charizard", "Golem", "Tyranitar", "Aggron"),
    "G": ("Venusaur", "Victreebel", "Meganium", "Sceptile"),
    "P": ("Gengar", "Muk", "Feraligatr", "Swampert"),
    "W": ("Blastoise", "Kingdra", "Politoed", "Walrein"),
}
TYPES = {  # the card's type, its weakness and any resistance
    "Grass": "GRW",
    "Bug": "GR",
    "Fire": "RW",
    "Water": "WL",
    "Ice": "WR",
    "Electric": "LF",
    "Fighting": "FP",
    "Rock": "FG",
    "Ground": "FWL",
    "Steel": "FR",
    **dict.fromkeys(("Psychic", "Ghost", "Poison"), "PP"),
    **dict.fromkeys(("Normal", "Fairy", "Dragon"), "CF"),
}
FAMILIES = tomllib.loads(Path(__file__).with_name("duel_families.toml").read_text(encoding="utf-8"))
_SHIFTS = {"cheap": -1, "dear": 1}


def _price(effect: Effect) -> int:
    """What an effect adds to the attack's number."""
    return {
        Do.DISCARD: 20 * effect.number,
        Do.RECOIL: min(30, effect.number),
        Do.INFLICT: 0 if effect.coin else -10,
        Do.HEAL: -10 * (effect.number > 20),
        Do.BENCH: 10 - effect.number,
    }.get(effect.do, 0)


def attack(text: str, cost: str, number: int, bare_bonus: int = 0) -> Table:
    name, _, rest = text.partition(": ")
    words = rest.split(", ") if rest else []
    effects = [read_effect(word) for word in words if word not in (*_SHIFTS, "aimed")]
    shift = sum(_SHIFTS.get(word, 0) for word in words) if cost[1:] or "dear" in words else 0
    cost = cost[:-1] if shift < 0 else cost + "C" * shift
    number = max(10, number + 10 * shift + (sum(map(_price, effects)) if effects else bare_bonus))
    for effect in effects:
        if effect.do is Do.COINS:  # the same on average, rounded to the nearest ten
            number = 10 * max(1, (4 * number // effect.number + 10) // 20)
    table = {"name": name, "cost": cost, "damage": "aimed" not in words and number, "effects": [*map(str, effects)]}
    return {key: value for key, value in table.items() if value}


def line_of(name: str, species: dict[str, Table]) -> list[str]:
    earlier = species[name].get("prevo", "")
    return ["Fossil"] if name in FROM_FOSSILS else [*line_of(earlier, species), earlier] if earlier in species else []


def pokemon(name: str, species: dict[str, Table]) -> Table:
    base, types, line = species[name]["baseStats"], species[name]["types"], line_of(name, species)
    (kind, weak, *resisted), stage, might = TYPES[types[0]], len(line), max(base["atk"], base["spa"])
    first, *second = next(FAMILIES["attacks"][one] for one in (name, *line[::-1]) if one in FAMILIES["attacks"])
    attacks = [attack(first, kind + "C" * ((base["spe"] < 100) + (stage == 2)), 20 if stage == 2 else 10)]
    if sum(base.values()) >= 300:
        symbols = 3 + (might >= 100) + (stage >= 1)
        number = 10 * (2 + stage + (might >= 100) + (might >= 130))
        attacks.append(attack(second[0], kind * (symbols - symbols // 2) + "C" * (symbols // 2), number, 10))
    weak, resists = ("L", "F") if types[1:] == ["Flying"] else (weak, "".join(resisted))
    optional = {
        "from": line and line[-1],
        "resists": resists,
        "walk": next((land for land, names in WALKERS.items() if name in names), ""),
        "ex": name in EX,
        "abilities": [ability for ability, names in FAMILIES["abilities"].items() if name in names],
    }
    return {
        "kind": "pokemon",
        "type": kind,
        "stage": stage,
        "hp": min(120, 10 * ((2 * base["hp"] + base["def"] + base["spd"] + 20) // 40 + stage)),
        "weak": weak,
        "retreat": max(0, min(3, (129 - base["spe"]) // 30)),
        **{key: value for key, value in optional.items() if value},
        "attacks": attacks,
    }


def _with_earlier_stages(name: str, known: dict[str, Table]) -> dict[str, Table]:
    if not name or name in known:
        return {}
    entry = facts.entry(name, GENERATION)
    return _with_earlier_stages(entry.get("prevo", ""), known) | {name: entry}


def _check_learnt(species: dict[str, Table]) -> None:
    for name, attacks in FAMILIES["attacks"].items():
        family = [one for one in species if name in (one, *line_of(one, species)) or one in line_of(name, species)]
        for move in (text.partition(": ")[0] for text in attacks):
            if not any(facts.ever_learns(one, move) for one in family):
                raise SystemExit(f"duel_families.toml: nothing in {name}'s family learns {move}")


def generate() -> dict[str, str]:
    first = {entry["name"]: entry for entry in facts.species(GENERATION)}
    walkers = (name for names in WALKERS.values() for name in names)
    later = {one: entry for name in walkers for one, entry in _with_earlier_stages(name, first).items()}
    species = first | later
    _check_learnt(species)
    files = {"pokemon.toml": list(first), "pokemon_later.toml": sorted(later, key=lambda name: later[name]["num"])}
    return {
        file: NOTICE + named_tables({name: pokemon(name, species) for name in names}) for file, names in files.items()
    }
