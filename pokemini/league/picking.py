"""Sensible picks: the screen's suggestions, a bot's draft, and what the measured runs choose."""

from collections.abc import Sequence

from pokemini.arena.cards import Item, PokemonCard
from pokemini.arena.library import Library
from pokemini.arena.teams import QUICK, points
from pokemini.league import runs
from pokemini.league.runs import Offer, Run

_TYPE_POINTS = 3.0  # what hitting every foe's weakness is worth


def _bite(attacker: PokemonCard, target: PokemonCard) -> float:
    types = {attack.type for attack in attacker.attacks if attack.damage}
    return max((1.0 if kind in target.weak else -0.7 * (kind in target.resist) for kind in types), default=-1.0)


def edge(card: PokemonCard, foes: Sequence[PokemonCard]) -> float:
    """In points: how the types favour it against these."""
    return _TYPE_POINTS * sum(_bite(card, foe) - _bite(foe, card) for foe in foes) / max(1, len(foes))


def worth(card: PokemonCard, foes: Sequence[PokemonCard]) -> float:
    return points(card) + edge(card, foes)


def fighters(run: Run, cards: Library) -> list[str]:
    foes = run.gym.team(cards).pokemon
    return sorted(run.roster, key=lambda name: -worth(cards.get(PokemonCard, name), foes))[: QUICK.pokemon]


def items(run: Run, cards: Library) -> list[int]:
    """Places in the bag."""
    return sorted(range(len(run.bag)), key=lambda index: -cards.get(Item, run.bag[index]).cost)[: QUICK.items]


def offer(run: Run, cards: Library) -> Offer:
    """The one that adds most to the teams for the gyms to come, the next ones counting more."""

    def strength(taken: Offer) -> float:
        after = runs.take(run, taken)
        roster = [cards.get(PokemonCard, name) for name in after.roster]
        held = sum(cards.get(Item, after.bag[index]).cost for index in items(after, cards))
        teams = (gym.team(cards).pokemon for gym in run.league.gym[run.badges :])
        best = (sorted((worth(card, foes) for card in roster), reverse=True)[: QUICK.pokemon] for foes in teams)
        return sum(0.7**ahead * (sum(values) + held) for ahead, values in enumerate(best))

    return max(run.offers, key=strength)
