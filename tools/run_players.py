"""The players by which the gym run is measured: how each picks on the road, and how the mindless one fights."""

import random
from functools import cache

from pokemini.core.sums import add_up
from pokemini.games.arena.bots.easy import Greedy
from pokemini.games.arena.bots.flags.one_turn import Style
from pokemini.games.arena.bots.flags.plays import Values
from pokemini.games.arena.bots.matchups import Matchups
from pokemini.games.arena.bots.turns import Option
from pokemini.games.arena.content.cards import Aim, Item, Perk, PokemonCard
from pokemini.games.arena.content.enums import Attacks
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.league import battles, picking, run_rules
from pokemini.games.arena.league.battles import MOST_ITEMS
from pokemini.games.arena.league.offers import perk_points
from pokemini.games.arena.league.roads import Stop
from pokemini.games.arena.league.runs import LEAVE, Kind, Offer, Run
from pokemini.games.arena.rules.state import State

CARDS = shipped_library()
# What things are worth, in a Pokémon's points for one battle.
LATER, COIN, PERK_POINT, SPARE_HP, SPARE_ITEM, RISK = 0.55, 0.13, 0.8, 0.05, 0.55, 25.0
GYMS_AHEAD = 4
RESERVE = 80  # coins for an evolution; those beyond it count for a third


class MostDamage(Greedy):
    """Takes the most damage each turn, whatever the reply and wherever the flags are. It never switches."""

    style = Style(Values(flag=0, near=4), caution=0, judgement=0, switch=0)

    def switch(self, state: State, instead: Option, matchups: Matchups) -> int | None:
        return None


@cache
def _might(name: str, foes: tuple[str, ...]) -> float:
    """For each HP, since a look ahead asks thousands of times."""
    card = CARDS.get(PokemonCard, name)
    return picking.might(card, [CARDS.get(PokemonCard, foe) for foe in foes]) / card.hp


@cache
def _use_of(attacks: Attacks, name: str) -> float:
    """1 if a perk for these attacks does as much for this Pokémon as for most."""
    perk, own = Perk(name="Any", adds=(Aim(1),), to=attacks), CARDS.get(PokemonCard, name).attacks
    weight = sum(attack.damage**2 for attack in own)
    changed = sum(attack.damage**2 for attack in own if perk.changes(attack))
    return 1.0 if attacks is Attacks.ALL or not weight else 2 * changed / weight


def _best(run: Run, leg: int, hps: dict[str, int]) -> list[tuple[float, str]]:
    gym, rule = run.league.gym[leg], run.rule_at(leg)
    foes = (rule and rule.pokemon) or gym.pokemon
    return sorted(((hp * _might(name, foes), name) for name, hp in hps.items()), reverse=True)[: gym.fighters]


def outlook(run: Run) -> float:
    """The team at the next gym as it is, at the few after that with full HP, and all that it owns."""
    full = {name: CARDS.get(PokemonCard, name).hp for name in run.roster}
    hps = {name: max(0, hp - run.damage.get(name, 0)) for name, hp in full.items()}
    now, legs = _best(run, run.leg, hps), range(run.leg + 1, len(run.league.gym))[:GYMS_AHEAD]
    later = add_up(might for leg in legs for might, _ in _best(run, leg, full))
    costs = sorted((CARDS.get(Item, name).cost for name in run.bag), reverse=True)
    perks = add_up(perk_points(perk) * _use_of(perk.to, name) / len(now) for perk in run.held_perks for _, name in now)
    spare = (
        COIN * (run.coins + 2 * min(run.coins, RESERVE)) / 3
        + SPARE_ITEM * sum(costs[MOST_ITEMS:])
        + SPARE_HP * sum(hps.values())
    )
    owned = sum(costs[:MOST_ITEMS]) + PERK_POINT * perks + (spare if legs else 0)
    return add_up(might for might, _ in now) + LATER * later + owned


class Sensible:
    """Takes what leaves the best outlook at the next gym."""

    uses_items = True

    def _after(self, run: Run, offer: Offer) -> Run:
        after = run_rules.take(run, offer)
        return self._decided(after) if after.offers and offer.kind is Kind.RECRUIT else after

    def _decided(self, run: Run) -> Run:
        while run.offers:
            run = run_rules.take(run, self.offer(run))
        return run

    def offer(self, run: Run) -> Offer:
        wanted = [o for o in run.offers if o.price <= run.coins and (self.uses_items or o.kind is not Kind.ITEM)]
        return max(wanted or [LEAVE], key=lambda offer: outlook(self._after(run, offer)))

    def _by_way_of(self, run: Run, stop: Stop) -> float:
        run, risk = run_rules.walk(run, stop, CARDS), 0.0
        if run.challenged:  # as if it were won, with the damage that such a lead usually costs
            foe = battles.opponent(run, CARDS)
            lead, (first, *others) = picking.lead_over(run, foe, CARDS), picking.mights(run, foe, CARDS)
            damage = {name: run.damage.get(name, 0) for name in (first, *others)}
            damage[first] += min(run.hp(first, CARDS) - 1, round(28 / max(0.5, lead)))
            run, risk = run_rules.after_battle(run, run_rules.Result(True, damage), CARDS), RISK * max(0, 1.7 - lead)
        run = self._decided(run)
        return (max(self._by_way_of(run, way) for way in run.ways) if run.ways else outlook(run)) - risk

    def way(self, run: Run) -> Stop:
        return max(run.ways, key=lambda stop: self._by_way_of(run, stop))


class WithoutItems(Sensible):
    uses_items = False


class AtRandom:
    uses_items = True

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def offer(self, run: Run) -> Offer:
        return self._rng.choice([offer for offer in run.offers if offer.price <= run.coins])

    def way(self, run: Run) -> Stop:
        return self._rng.choice(run.ways)
