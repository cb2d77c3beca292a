"""What each perk is worth, in HP. python -m tools.perk_worth BATTLES FIRST_SEED [FILE]

Both sides have the same three Pokémon and two to six perks of their own. A least-squares fit shares the HP by which red
wins among the perks, so that every battle tells of about eight. FILE keeps the battles, for adding more later.
"""

import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from attrs import evolve

from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Perk, PokemonCard
from pokemini.games.arena.content.enums import Luck
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.content.teams import QUICK, Setup, Team, points
from pokemini.games.arena.content.terms import SideTerms, Terms
from pokemini.games.arena.league import leagues, offers, run_rules
from pokemini.games.arena.league.leagues import League
from tools.gym_curve import fought, kept_results


def one_battle(perks: Sequence[Perk], seed: int) -> dict[str, Any]:
    rng, cards = random.Random(seed), shipped_library()
    pool = [card for card in cards.all(PokemonCard) if 5 <= points(card) <= 15]
    team = Team(name="Mirror", pokemon=tuple(rng.sample(pool, QUICK.pokemon)))
    arena = rng.choice([arena for arena in cards.all(Arena) if arena.fits_the_screen])
    red, blue = (SideTerms(perks=tuple(rng.sample(perks, rng.randint(2, 6)))) for _ in range(2))
    end = fought(Setup(QUICK.name, arena, team, team, Luck.STEADY, Terms(red=red, blue=blue)), seed, "normal", "normal")
    margin = sum(each.hp for each in end.red.team) - sum(each.hp for each in end.blue.team)
    names = {"red": [perk.name for perk in red.perks], "blue": [perk.name for perk in blue.perks]}
    return {**names, "margin": margin, "won": end.winner == "red"}


def offered_together(league: League) -> list[list[int]]:
    """The places in the league of the perks that first badges offer."""
    names, cards, found = [perk.name for perk in league.perk], shipped_library(), []
    for seed in range(1000):
        run = evolve(run_rules.begin(league, seed), roster=tuple(random.Random(seed).sample(league.companions, 3)))
        found.append([names.index(offer.card) for offer in offers.for_a_badge(run, run.gym, cards)])
    return found


def main(count: int, first_seed: int, file: Path | None) -> None:
    league = leagues.leagues()[0][0]
    perks = league.perk
    battles = kept_results(lambda seed: one_battle(perks, seed), range(first_seed, first_seed + count), file)
    held = np.array([[(perk.name in b["red"]) - (perk.name in b["blue"]) for perk in perks] for b in battles], float)
    results = np.array([(battle["margin"], 100 * battle["won"] - 50) for battle in battles], float)
    worths = np.linalg.lstsq(held, results, rcond=None)[0]
    errors = 1.96 * np.outer(np.sqrt(np.diag(np.linalg.inv(held.T @ held))), (results - held @ worths).std(axis=0))
    print(f"{len(battles)} battles. Perk, its points, HP, and points of the chance to win, with 95% intervals:")
    for perk, worth, error in sorted(zip(perks, worths, errors, strict=True), key=lambda row: -row[1][0]):
        print(f"| {perk.name} | {perk.points} | {worth[0]:.1f} ± {error[0]:.1f} | {worth[1]:.0f} ± {error[1]:.0f} |")
    threes, hp, noise = offered_together(league), worths[:, 0], np.mean((errors[:, 0] / 1.96) ** 2)
    print(f"A perk is worth {hp.mean():.1f} HP and {worths[:, 1].mean():.0f} points of chance on average.")
    print(f"The best and worst of an offer differ by {np.ptp(hp[threes], axis=1).mean():.1f} HP, noise included.")
    for name, variance in (("all perks", hp.var(ddof=1)), ("an offer", hp[threes].var(axis=1, ddof=1).mean())):
        print(f"The standard deviation within {name}, less the noise: {max(0, variance - noise) ** 0.5:.1f} HP")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]) if sys.argv[3:] else None)
