"""Fit the evaluation to self-play, and write pokemini/games/arena/bots/weights.py. See docs/bots.md."""

import multiprocessing
import random
import sys
from pathlib import Path

import numpy as np

from pokemini.core.dice import SeededDice
from pokemini.core.game import Choices
from pokemini.core.gc_tuning import collect_rarely
from pokemini.games.arena.bots.easy import Careless
from pokemini.games.arena.bots.evaluation import features
from pokemini.games.arena.bots.matchups import Matchups
from pokemini.games.arena.bots.normal import Normal
from pokemini.games.arena.content.enums import Phase
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules.commands import Switch

WEIGHTS = Path(__file__).parent.parent / "pokemini" / "games" / "arena" / "bots" / "weights.py"
GAMES = int(sys.argv[1]) if sys.argv[1:] else 4000
HELD_OUT = 5  # one game in this many
Sample = tuple[dict[str, float], bool]


def samples(number: int) -> list[Sample]:
    """One game of `normal`, with some odd switches and cells, so that the fit sees what a search will ask about."""
    rng, dice = random.Random(f"fit {number}"), SeededDice(number + 10**9)
    choices = Choices({"format": "quick" if number % 8 else "classic"}, round=number, mirror=number % 3 == 0)
    state = GAME.start(GAME.setup(choices, rng), dice).state
    seen, sampled = [], 0
    while seat := GAME.waiting(state):
        view = GAME.view(state, seat)
        command = (Careless() if rng.random() < 0.08 else Normal()).choose(view, rng)
        if state.phase is Phase.BEGINNING and state.number > sampled:
            sampled = state.number
            if rng.random() < 0.4:
                seen.append((features(state, Matchups()), seat))
            if rng.random() < 0.03:
                command = rng.choice([c for c in view.legal if isinstance(c, Switch)] or [command])
        state = GAME.decide(state, seat, command, dice).state
    return [(found, seat is state.winner) for found, seat in seen]


def arrays(games: list[list[Sample]]) -> tuple[np.ndarray, np.ndarray]:
    rows = [sample for game in games for sample in game]
    return np.array([list(found.values()) for found, _ in rows]), np.array([won for _, won in rows], float)


def chances(x: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-x @ weights))


def fit(x: np.ndarray, won: np.ndarray, ridge: float = 3.0) -> np.ndarray:
    """Logistic regression by Newton's method."""
    weights = np.zeros(x.shape[1])
    for _ in range(25):
        p = chances(x, weights)
        curvature = (x.T * (p * (1 - p))) @ x + ridge * np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (won - p) - ridge * weights)
    return weights


def fit_and_write(games: list[list[Sample]], path: Path, command: str) -> None:
    weights = fit(*arrays([game for number, game in enumerate(games) if number % HELD_OUT]))
    x, won = arrays(games[::HELD_OUT])
    p = chances(x, weights)
    print(f"{len(won)} held-out positions: the favourite wins {np.mean((p > 0.5) == won):.1%}")
    for band in range(10):
        inside = (p * 10).astype(int).clip(0, 9) == band
        print(f"  rated {p[inside].mean():.0%}, won {won[inside].mean():.0%}, of {inside.sum()}")
    names = next(game for game in games if game)[0][0]
    lines = "".join(f'    "{name}": {weight:.4f},\n' for name, weight in zip(names, weights, strict=True))
    path.write_text(f'"""Written by `{command}`."""\n\nWEIGHTS = {{\n{lines}}}\n')


def main() -> None:
    with multiprocessing.Pool(initializer=collect_rarely) as pool:
        fit_and_write(pool.map(samples, range(GAMES), chunksize=20), WEIGHTS, "make fit")


if __name__ == "__main__":
    main()
