"""Sensible picks: the screen's suggestions, a bot's draft, and what the measured runs choose."""

from collections.abc import Sequence

from pokemini.core.sums import add_up
from pokemini.games.arena.content.cards import Item, Perk, PokemonCard
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.league import battles
from pokemini.games.arena.league.battles import MOST_ITEMS, Opponent
from pokemini.games.arena.league.runs import Run

_TYPE_POINTS = 3.0  # what hitting every foe's weakness is worth
_BODY = 5.0  # what even a Pokémon of no points is worth, at full HP
_SAFE = 1.7  # times a trainer's might, above which no item is needed


def _type_advantage(attacker: PokemonCard, target: PokemonCard) -> float:
    types = {attack.type for attack in attacker.attacks if attack.damage}
    return max((1.0 if kind in target.weak else (-0.7 if kind in target.resist else 0) for kind in types), default=-1.0)


def edge(card: PokemonCard, foes: Sequence[PokemonCard]) -> float:
    """In points: how the types favour it against these."""
    return (
        _TYPE_POINTS
        * add_up(_type_advantage(card, foe) - _type_advantage(foe, card) for foe in foes)
        / max(1, len(foes))
    )


def value(card: PokemonCard, foes: Sequence[PokemonCard]) -> float:
    return points(card) + edge(card, foes)


def might(card: PokemonCard, foes: Sequence[PokemonCard], hp: int | None = None) -> float:
    return max(1.0, _BODY + value(card, foes)) * (1 if hp is None else hp / card.hp)


def mights(run: Run, foe: Opponent, cards: Library) -> dict[str, float]:
    """Those who should fight, the best first."""
    each = {n: might(cards.get(PokemonCard, n), foe.team.pokemon, run.hp(n, cards)) for n in run.standing(cards)}
    return dict(sorted(each.items(), key=lambda entry: -entry[1])[: foe.fighters])


def lead_over(run: Run, foe: Opponent, cards: Library) -> float:
    return add_up(mights(run, foe, cards).values()) / add_up(might(card, ()) for card in foe.team.pokemon)


def fighters(run: Run, cards: Library) -> list[str]:
    return list(mights(run, battles.opponent(run, cards), cards))


def items(run: Run, cards: Library) -> list[int]:
    """Places in the bag. They are saved for the leaders, unless a trainer may win."""
    if run.challenged and lead_over(run, battles.opponent(run, cards), cards) >= _SAFE:
        return []
    return sorted(range(len(run.bag)), key=lambda index: -cards.get(Item, run.bag[index]).cost)[:MOST_ITEMS]


def changed_attacks(perk: Perk, card: PokemonCard) -> list[str]:
    return [attack.name for attack in card.attacks if perk.changes(attack)]
