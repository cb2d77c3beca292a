"""Measure each Pokémon's strength in games between `normal` bots, and write its points. See docs/card-design.md."""

import multiprocessing
import random
import sys
from pathlib import Path

import numpy as np

from pokemini.core.game import Choices
from pokemini.core.gc_tuning import collect_rarely
from pokemini.games.arena.content.cards import Faint, Item, PokemonCard
from pokemini.games.arena.content.enums import FLYING
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.game import GAME
from pokemini.games.arena.study.pricing import POINTS_AN_HP, reds_margin

POINTS = Path(__file__).parent / "cardset" / "points.toml"
GAMES = int(sys.argv[1]) if sys.argv[1:] else 8000
AVERAGE = 9.0  # so that six average cards and a few items come to the budget
SHRINK = 12.0  # games' worth of trust in what a card's numbers alone suggest
POKEMON, ITEMS = shipped_library().all(PokemonCard), shipped_library().all(Item)
NAMES = [card.name for card in (*POKEMON, *ITEMS)]


def play(number: int) -> tuple[list[int], float]:
    """Red's cards less blue's, and red's margin."""
    rng = random.Random(f"price {number}")
    setup = GAME.setup(Choices({"format": "quick"}, round=number), rng)
    row = [0] * len(NAMES)
    for sign, team in ((1, setup.red), (-1, setup.blue)):
        for card in (*team.pokemon, *team.items):
            row[NAMES.index(card.name)] += sign
    return row, reds_margin(setup, rng, number + 2 * 10**9)


def numbers(card: PokemonCard) -> list[float]:
    damage = max((attack.damage for attack in card.attacks if Faint not in attack.has), default=0)
    offence = max(card.attack, card.sp_attack)
    return [card.hp, offence, card.defense + card.sp_defense, card.speed, card.pp, damage, FLYING in card.types]


def ridge(x: np.ndarray, y: np.ndarray, strength: float) -> np.ndarray:
    return np.linalg.solve(x.T @ x + strength * np.eye(x.shape[1]), x.T @ y)


def main() -> None:
    with multiprocessing.Pool(initializer=collect_rarely) as pool:
        rows, margins = zip(*pool.map(play, range(GAMES), chunksize=25), strict=True)
    x, y, count = np.array(rows, float), np.array(margins, float), len(POKEMON)
    described = np.array([numbers(card) for card in POKEMON], float)
    expected = described @ ridge(x[:, :count] @ described, y, 1.0)
    worth = ridge(x, y - x[:, :count] @ expected, SHRINK)
    strength = worth[:count] + expected
    points = np.maximum(1, np.rint(AVERAGE + POINTS_AN_HP * (strength - strength.mean())))
    lines = "".join(f'"{card.name}" = {value:.0f}\n' for card, value in zip(POKEMON, points, strict=True))
    POINTS.write_text(f"# Written by `make points`.\n{lines}", encoding="utf-8")
    items = worth[count:] - worth[count:].min()
    print(
        "Items' worth in points:",
        ", ".join(f"{i.name} {POINTS_AN_HP * w:.1f}" for i, w in zip(ITEMS, items, strict=True)),
    )


if __name__ == "__main__":
    main()
