"""Who beats whom: a duel's rough course, and a whole battle's as a run of duels."""

from pokemini.core.fast_copy import evolve
from pokemini.core.sums import add_up
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.enums import BLUE, FOE, RED, Seat
from pokemini.games.arena.rules import attack_plan, range_masks
from pokemini.games.arena.rules.end_phase import CONDITION_DAMAGE, weather_damage
from pokemini.games.arena.rules.events import Arrived, Withdrew
from pokemini.games.arena.rules.odds import ways_to_roll
from pokemini.games.arena.rules.reducer import apply_event
from pokemini.games.arena.rules.state import Pokemon, State
from pokemini.games.arena.rules.stats import home_ground

# How often a player who tries for each bonus gets it.
_CHARGE, _BRACE, _SLAM = 0.7, 0.5, 0.5
OVERKILL = 2.5  # the HP that a last blow wastes, on average
_TRICKLE = 0.05  # stalling, which ends even a duel between two that cannot hurt each other
Arsenal = list[tuple[float, int]]  # each attack's damage a round and its cost; the last is free


def _attack_rates(state: State, seat: Seat) -> Arsenal:
    side, foe = state.side(seat), state.foe(seat)
    state = state.with_side(seat, evolve(side, began_at=None))  # neither charging nor braced
    if home := home_ground(state, FOE[seat]):
        state = range_masks.placed(state, FOE[seat], range_masks.first_cell(state, home))
    lingering = 2 * sum(amount for name, amount in CONDITION_DAMAGE.items() if name in foe.pokemon.conditions)
    besides = lingering + sum(weather_damage(state, FOE[seat])) + _TRICKLE
    arsenal = []
    for attack in (*side.pokemon.attacks, cards.STRUGGLE):
        if attack.damage and cards.Faint not in attack.has and attack_plan.can_target(state, seat, attack):
            plan = attack_plan.plan(state, seat, attack)
            bonus = slam = 0.0
            for effect in attack.effects:
                if isinstance(effect, cards.Charge | cards.Brace):
                    bonus += (_CHARGE if isinstance(effect, cards.Charge) else _BRACE) * effect.by
                elif isinstance(effect, cards.Push):
                    slam += _SLAM * effect.slam
            damage = plan.damage() + slam + (0 if plan.negated else bonus * (1 + plan.weak) / (1 + plan.resisted))
            rate = damage * (ways_to_roll(plan.need) + 1) / 36 * 0.5 ** len(plan.checks)
            arsenal.append((rate / (1 if plan.cost else 2) + besides, plan.cost))  # Struggle's recoil costs half
        else:  # it does no harm, but while it can be paid for there is no Struggle
            arsenal.append((besides, attack.pp))
    return [*sorted(arsenal[:-1], reverse=True), arsenal[-1]]


def _weapon(arsenal: Arsenal, pp: float) -> tuple[float, int]:
    return next(weapon for weapon in arsenal if weapon[1] <= pp)


def with_active(state: State, seat: Seat, slot: int) -> State:
    """The position with another of the team in the arena."""
    if state.side(seat).active == slot:
        return state
    if state.side(seat).active is not None:
        state = apply_event(state, Withdrew(seat))
    return apply_event(state, Arrived(seat, slot, state.landing(seat)))


def damage_rate(state: State, seat: Seat) -> float:
    """The damage a round that the active Pokémon can deal to the foe's, as things stand."""
    return _weapon(_attack_rates(state, seat), state.side(seat).pokemon.pp)[0]


class Fighter:
    __slots__ = ("hp", "pp", "slot")

    def __init__(self, slot: int, hp: float, pp: float) -> None:
        self.slot, self.hp, self.pp = slot, hp, pp


def _fight(a: Fighter, b: Fighter, a_has: Arsenal, b_has: Arsenal) -> None:
    """Trade average blows until one falls, changing attacks as PP runs out."""
    while a.hp > 1e-6 and b.hp > 1e-6:
        (a_deals, a_pays), (b_deals, b_pays) = _weapon(a_has, a.pp), _weapon(b_has, b.pp)
        rounds = min(
            b.hp / a_deals, a.hp / b_deals, a.pp // a_pays if a_pays else 999, b.pp // b_pays if b_pays else 999
        )
        a.hp, a.pp = a.hp - rounds * b_deals, max(0.0, a.pp - rounds * a_pays)
        b.hp, b.pp = b.hp - rounds * a_deals, max(0.0, b.pp - rounds * b_pays)


def _signature(pokemon: Pokemon) -> tuple[object, ...]:
    return pokemon.card is pokemon.printed, pokemon.conditions, pokemon.counters, len(pokemon.taught)


class Matchups:
    """For one decision: it remembers each pairing's arsenals across the positions that are looked at."""

    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], tuple[Arsenal, Arsenal]] = {}

    def key(self, state: State, red: int, blue: int) -> tuple[object, ...]:
        return red, blue, _signature(state.red.team[red]), _signature(state.blue.team[blue])

    def attack_rates(self, state: State, red: int, blue: int) -> tuple[Arsenal, Arsenal]:
        key = self.key(state, red, blue)
        if key not in self._known:
            paired = with_active(with_active(state, RED, red), BLUE, blue)
            self._known[key] = (_attack_rates(paired, RED), _attack_rates(paired, BLUE))
        return self._known[key]


class Race:
    """One position's battle, fought out as duels of average blows."""

    def __init__(self, state: State, matchups: Matchups | None = None) -> None:
        self._state = state
        self._matchups = matchups or Matchups()
        self._pairs: dict[tuple[int, int], tuple[Arsenal, Arsenal]] = {}

    def _known_rates(self, red: int, blue: int) -> tuple[Arsenal, Arsenal]:
        if (red, blue) not in self._pairs:
            self._pairs[red, blue] = self._matchups.attack_rates(self._state, red, blue)
        return self._pairs[red, blue]

    def rates(self, red: Fighter, blue: Fighter) -> tuple[float, float]:
        reds, blues = self._known_rates(red.slot, blue.slot)
        return _weapon(reds, red.pp)[0], _weapon(blues, blue.pp)[0]

    def _edge(self, red: Fighter, blue: Fighter) -> float:
        reds, blues = self.rates(red, blue)
        return reds / blues

    def edge(self, seat: Seat, lead: int | None = None) -> float:
        """Damage dealt over damage taken, by `lead` or else the active Pokémon, against the foe's."""
        red, blue = self._leads(self.fighters(RED), self.fighters(BLUE), seat, lead)
        return self._edge(red, blue) ** (1 if seat is RED else -1)

    def _leads(
        self, reds: list[Fighter], blues: list[Fighter], seat: Seat, lead: int | None
    ) -> tuple[Fighter, Fighter]:
        leads = {RED: self._state.red.active, BLUE: self._state.blue.active} | ({} if lead is None else {seat: lead})
        red = next((fighter for fighter in reds if fighter.slot == leads[RED]), reds[0])
        return red, next((fighter for fighter in blues if fighter.slot == leads[BLUE]), blues[0])

    def fighters(self, seat: Seat) -> list[Fighter]:
        team = self._state.side(seat).team
        return [Fighter(slot, member.hp + OVERKILL, member.pp) for slot, member in enumerate(team) if member.hp]

    def margin(self, seat: Seat, lead: int | None = None) -> float:
        """The HP by which `seat` wins, with `lead` in the arena in place of its active Pokémon."""
        reds, blues = self.fighters(RED), self.fighters(BLUE)
        red, blue = self._leads(reds, blues, seat, lead)
        while True:
            _fight(red, blue, *self._known_rates(red.slot, blue.slot))
            reds, blues = [f for f in reds if f.hp > 1e-6], [f for f in blues if f.hp > 1e-6]
            if not (reds and blues):
                ahead = add_up(fighter.hp for fighter in reds) - add_up(fighter.hp for fighter in blues)
                return ahead if seat is RED else -ahead
            if red not in reds:
                red = max(reds, key=lambda fighter: self._edge(fighter, blue))
            if blue not in blues:
                blue = min(blues, key=lambda fighter: self._edge(red, fighter))

    def best_lead(self, seat: Seat) -> tuple[float, int] | None:
        """The bench's best margin, and the slot that gives it."""
        return max(((self.margin(seat, slot), slot) for slot in self._state.side(seat).bench), default=None)
