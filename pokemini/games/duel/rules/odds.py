"""A combat's odds: the real rules, run for every fall of the coins, with no further choice but the forced ones."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pokemini.core.seats import FOE, Seat
from pokemini.games.duel.content.cards import Condition
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command
from pokemini.games.duel.rules.damage import unpicked
from pokemini.games.duel.rules.hit_damage import blow, power
from pokemini.games.duel.rules.state import Phase, State, promoter, waiting
from pokemini.games.duel.rules.turn import decide

MOST_COINS = 6  # with more, the odds are estimated from as many falls as this many have


class Forecast(NamedTuple):
    exact: bool
    life: dict[Seat, dict[int, float]]  # each total, and its chance
    health: dict[str, dict[int, float]]  # by label, for those that may change; 0 is fainted
    gains: dict[tuple[str, Condition], float]

    def faints(self, label: str) -> float:
        return self.health.get(label, {}).get(0, 0.0)


class _Coins:
    """Falls as scripted, and then as `beyond` says."""

    def __init__(self, script: list[int], beyond: Callable[[], int]) -> None:
        self.fallen, self._beyond, self._used = list(script), beyond, 0

    def roll(self, sides: int = 2) -> int:
        if self._used == len(self.fallen):
            self.fallen.append(self._beyond())
        self._used += 1
        return self.fallen[self._used - 1]


def likeliest_hit(state: State) -> c.Hit:
    """At a blocker that it can fell, or else the one nearest to that."""
    fighter = unpicked(state)[0]
    unit = state.unit(fighter.id)
    strength = power(unit, unit.attack(fighter.attack), fighter.extra)

    def pick_weight(label: str) -> tuple[bool, bool, int]:
        victim = state.unit(label)
        hit = blow(state.rules, unit, victim, strength)
        fells = hit.amount >= state.health(victim)
        return fells, not hit.temporary, victim.card.toughness if fells else hit.amount - state.health(victim)

    return c.Hit(unit.id, max((blocker.id for blocker in state.blockers(unit.id)), key=pick_weight))


def _fought(state: State, command: Command, block: Command, coins: _Coins) -> State:
    while seat := waiting(state):
        state = decide(state, seat, command, coins).state
        if state.phase is Phase.END:
            break
        if promoted := promoter(state):
            command = c.Promote(state.side(promoted).non_free[0].id)
        elif state.phase is Phase.BLOCK:
            command = block
        else:
            command = likeliest_hit(state) if state.phase is Phase.DAMAGE and not state.ending else c.PASS
    return state


def _every_fall(state: State, command: Command, block: Command) -> Iterator[tuple[int, State]]:
    """Depth first, with the number of coins in each."""
    script: list[int] = []
    while True:
        coins = _Coins(script, lambda: 1)
        after = _fought(state, command, block, coins)
        yield len(script := coins.fallen), after
        while script and script[-1] == 2:
            script.pop()
        if not script:
            return
        script[-1] = 2


def outcomes(state: State, command: Command, block: Command = c.PASS) -> tuple[bool, list[tuple[float, State]]]:
    """Whether the list is exact, and the positions after a command that begins or goes on with a combat."""
    found = []
    for coins, after in _every_fall(state, command, block):
        if coins > MOST_COINS:
            toss, count = partial(random.Random(0).randint, 1, 2), 2**MOST_COINS
            falls = (_fought(state, command, block, _Coins([], toss)) for _ in range(count))
            return False, [(1 / count, after) for after in falls]
        found.append((0.5**coins, after))
    return True, found


def forecast(state: State, command: Command, block: Command = c.PASS) -> Forecast:
    """`block` is the answer to an attack that is yet to be declared. Raises Refused as `decide` does."""
    exact, results = outcomes(state, command, block)
    life: dict[Seat, dict[int, float]] = {seat: defaultdict(float) for seat in FOE}
    health: dict[str, dict[int, float]] = {unit.id: defaultdict(float) for unit in state.units}
    gains: dict[tuple[str, Condition], float] = defaultdict(float)
    for chance, after in results:
        for seat in FOE:
            life[seat][max(0, after.side(seat).life)] += chance
        for unit in state.units:
            context = after.find(unit.id)
            health[unit.id][max(0, after.health(context)) if context else 0] += chance
            for condition in Counter(context.conditions) - Counter(unit.conditions) if context else ():
                gains[unit.id, condition] += chance
    changing = {u.id: dict(health[u.id]) for u in state.units if set(health[u.id]) != {state.health(u)}}
    return Forecast(exact, {seat: dict(life[seat]) for seat in FOE}, changing, dict(gains))


def span_of(chances: dict[int, float]) -> str:
    low, high = min(chances), max(chances)
    return str(low) if low == high else f"{low}-{high}"
