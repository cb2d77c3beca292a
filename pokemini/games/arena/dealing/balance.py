"""How even a deal is. The estimated chance counts most, but in games really played it misses two things.

One is a gap in points, items and speed. The other is a one-sided duel, on which a short game can turn.
"""

from collections.abc import Mapping
from math import log, sqrt
from typing import NamedTuple

from pokemini.core.sums import add_up
from pokemini.games.arena.bots.matchups import Fighter, Matchups, Race
from pokemini.games.arena.content.enums import BLUE, RED, Seat
from pokemini.games.arena.content.teams import Setup, Team, points
from pokemini.games.arena.rules.state import State

# What passes without blame. The lean is well inside a fair one, since not every result of the roll-offs is looked at.
_LEAN, _GAP, _SHARPNESS = 0.08, 2.0, 0.9
_ODDS_A_POINT = 0.13  # about what one point adds to the logarithm of a team's odds


def _worth(team: Team) -> float:
    """In points. The best card counts for more, since it does most of the fighting."""
    return team.cost + 0.7 * max(map(points, team.pokemon)) + sum(card.speed for card in team.pokemon) / 3


def worth_gap(setup: Setup) -> float:
    return _worth(setup.red) - _worth(setup.blue)


def duels(state: State, matchups: Matchups) -> dict[tuple[int, int], float]:
    """By red's slot and blue's: the logarithm of how many times longer red's Pokémon would last."""
    race = Race(state, matchups)

    def edge(red: Fighter, blue: Fighter) -> float:
        reds, blues = race.rates(red, blue)
        return log((reds + 0.5) * red.hp / ((blues + 0.5) * blue.hp))

    return {(red.slot, blue.slot): edge(red, blue) for red in race.fighters(RED) for blue in race.fighters(BLUE)}


class Balance(NamedTuple):
    leans: tuple[float, ...]  # red's chance less a half, in each opening that was looked at
    gap: float
    duels: Mapping[tuple[int, int], float] = {}

    @property
    def worst(self) -> float:
        return max(map(abs, self.leans), default=0.0)

    @property
    def flaw(self) -> float:
        sharpness = sqrt(add_up(edge**2 for edge in self.duels.values()) / len(self.duels)) if self.duels else 0.0
        doubts = 0.012 * max(0.0, abs(self.gap) - _GAP) + 0.2 * max(0.0, sharpness - _SHARPNESS)
        return 4 * max(0.0, self.worst - _LEAN) + doubts

    @property
    def is_even(self) -> bool:
        return self.flaw <= 0.02

    def points_ahead(self, trust: float) -> float:
        """What red has too much, or 0 if neither side has. `trust` is the estimate's share in it, beside the gap."""
        if self.worst <= _LEAN:
            return self.gap if abs(self.gap) > _GAP else 0.0
        chance = min(0.97, max(0.03, 0.5 + add_up(self.leans) / len(self.leans)))
        return trust * log(chance / (1 - chance)) / _ODDS_A_POINT + (1 - trust) * self.gap

    def worst_duel(self) -> dict[Seat, int]:
        red, blue = max(self.duels, key=lambda pair: abs(self.duels[pair]))
        return {RED: red, BLUE: blue}
