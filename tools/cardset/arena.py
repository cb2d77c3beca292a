"""Arena's Pokémon and attacks. The formulas are explained in docs/card-design.md."""

import sys
import tomllib
from pathlib import Path

from tools.cardset import facts
from tools.cardset.writing import Table, tables

HERE = Path(__file__).parent
NOTICE = (
    "# Written by `make cards` from tools/cardset/choices.toml; change that file, not this one.\n"
    "# Types, base stats and learnsets come from Pokémon Showdown's data, through poke-env (both MIT).\n"
)


def _steps(base: int, thresholds: tuple[int, ...]) -> int:
    return sum(base >= threshold for threshold in thresholds)


def pokemon_card(entry: Table, choice: list[str], points: int) -> Table:
    base, total = entry["baseStats"], sum(entry["baseStats"].values())
    ability, *attacks = choice
    taken = facts.multipliers(entry["types"])
    return {
        "name": entry["name"],
        "number": entry["num"],
        "types": entry["types"],
        "hp": min(40, 14 + base["hp"] // 6),
        "attack": 8 + _steps(base["atk"], (55, 60, 85, 115)),
        "defense": 14 + _steps(base["def"], (40, 75, 110)),
        "sp_attack": 8 + _steps(base["spa"], (55, 60, 85, 115)),
        "sp_defense": 14 + _steps(base["spd"], (40, 75, 110)),
        "speed": min(12, 4 + base["spe"] // 15),
        "pp": 28 + 4 * max(0, (total - 300) // 50),
        "attacks": attacks,
        "weak": [kind for kind, times in taken.items() if times > 1],
        "resist": [kind for kind, times in taken.items() if times < 1],
        "ability": ability,
        "points": points,
    }


def attack_card(name: str, choice: Table, users: list[Table]) -> Table:
    move, effects = facts.move(name), choice.get("effects", [])
    power = choice.get("power", move["basePower"])
    usual = move["type"] != "Normal" and 2 * sum(move["type"] in user["types"] for user in users) >= len(users)
    uses_the_board = any(effect["do"] in ("push", "charge", "brace") for effect in effects)
    full = round(power / 13) + 2 * usual if power else 0
    damage = choice.get("damage", max(0, full - uses_the_board))
    thrown = choice.get("range", 0) > 2
    card = {
        "name": name,
        "type": move["type"],
        "kind": "physical" if move["category"] == "Physical" else "special",
        "pp": choice.get("pp", max(2, (damage + 1) // 2 + thrown)),
        "damage": damage,
        "range": choice.get("range"),
        "target": None if "range" in choice else "self",
        "effects": effects,
    }
    return {key: value for key, value in card.items() if value}


def generate() -> dict[str, str]:
    choices = tomllib.loads((HERE / "choices.toml").read_text(encoding="utf-8"))
    points = tomllib.loads((HERE / "points.toml").read_text(encoding="utf-8"))
    pokemon = [pokemon_card(e, choices["pokemon"][e["name"]], points[e["name"]]) for e in facts.species()]
    pokemon = [card | choices["exceptions"].get(card["name"], {}) for card in pokemon]
    faults = [
        f"{card['name']} cannot learn {attack}"
        for card in pokemon
        for attack in card["attacks"]
        if not facts.can_learn(card["name"], attack)
    ]
    users = {name: [card for card in pokemon if name in card["attacks"]] for name in choices["attacks"]}
    faults += [f"nobody uses {name}" for name, cards in users.items() if not cards]
    if faults:
        sys.exit("\n".join(faults))
    attacks = [attack_card(name, choices["attacks"][name], users[name]) for name in sorted(users)]
    return {"pokemon.toml": NOTICE + tables("pokemon", pokemon), "attacks.toml": NOTICE + tables("attack", attacks)}
