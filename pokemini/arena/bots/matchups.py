"""Who beats whom: a duel's rough course, for choosing switches, replacements and items."""

from pokemini.arena import cards, plans
from pokemini.arena.bots.worth import KNOCK_OUT
from pokemini.arena.end_phase import CONDITION_DAMAGE, wear
from pokemini.arena.events import Arrived, Withdrew
from pokemini.arena.folding import fold
from pokemini.arena.odds import ways_to_roll
from pokemini.arena.state import State
from pokemini.arena.terms import FOE, Seat
from pokemini.core.frozen import evolve

# How often a player who tries for each bonus gets it.
_CHARGE, _BRACE, _SLAM = 0.7, 0.5, 0.5
_ROUNDS = 4


def damage_rate(state: State, seat: Seat) -> float:
    """The damage a round that the active Pokémon can keep up against the foe's."""
    side = state.side(seat)
    state = state.with_side(seat, evolve(side, began_at=None))  # neither charging nor braced
    pokemon, best = side.pokemon, 0.0
    for attack in plans.affordable(state, seat):
        if not attack.damage or cards.Faint in attack.has or not plans.can_target(state, seat, attack):
            continue
        plan = plans.plan(state, seat, attack)
        bonus = sum(_CHARGE * e.by for e in attack.has.of(cards.Charge))
        bonus += sum(_BRACE * e.by for e in attack.has.of(cards.Brace))
        damage = plan.damage() + (0 if plan.negated else bonus * (1 + plan.weak) / (1 + plan.resisted))
        damage += sum(_SLAM * push.slam for push in attack.has.of(cards.Push))
        rate = damage * (ways_to_roll(plan.need) + 1) / 36 * 0.5 ** len(plan.checks)
        uses = min(_ROUNDS, pokemon.pp // plan.cost) if plan.cost else _ROUNDS
        best = max(best, rate * (uses + 0.25 * (_ROUNDS - uses)) / _ROUNDS)
    foe = state.foe(seat).pokemon
    lingering = 2 * sum(amount for name, amount in CONDITION_DAMAGE.items() if name in foe.conditions)
    return best + lingering + sum(wear(state, FOE[seat])) + 0.05


def duel(state: State, seat: Seat) -> float:
    """The HP that `seat` would come out ahead by if the two active Pokémon fought to the end."""
    mine, theirs = damage_rate(state, seat), damage_rate(state, FOE[seat])
    my_hp, their_hp = state.side(seat).pokemon.hp + KNOCK_OUT / 2, state.foe(seat).pokemon.hp + KNOCK_OUT / 2
    return (mine - theirs) * min(their_hp / mine, my_hp / theirs, 6)


def with_active(state: State, seat: Seat, slot: int) -> State:
    """The position with another of the team in the arena."""
    if state.side(seat).active is not None:
        state = fold(state, Withdrew(seat))
    return fold(state, Arrived(seat, slot, state.arena.board.landing(seat, state.foe(seat).at)))


def best_replacement(state: State, seat: Seat) -> int:
    foe = state.foe(seat)
    foes = [state] if foe.active is not None else [with_active(state, FOE[seat], slot) for slot in foe.bench]
    return max(state.side(seat).bench, key=lambda slot: sum(duel(with_active(s, seat, slot), seat) for s in foes))


def best_switch(state: State, seat: Seat) -> tuple[float, int] | None:
    """How much better than the active Pokémon the best of the bench would duel, and its slot."""
    now = duel(state, seat)
    gains = [(duel(with_active(state, seat, slot), seat) - now, slot) for slot in state.side(seat).bench]
    return max(gains, default=None)
