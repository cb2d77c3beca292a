"""Each Pokémon's numbers, asked of the rules once for a decision, so that thousands of turns can be tried."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from pokemini.core.fast_copy import evolve
from pokemini.core.sums import add_up
from pokemini.games.arena.bots.scoring import effect_value
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.board import Landscape
from pokemini.games.arena.content.cards import STRUGGLE, Attack
from pokemini.games.arena.content.enums import RED, Condition, Seat, Stat, Terrain
from pokemini.games.arena.rules import attack_plan, range_masks
from pokemini.games.arena.rules.attack_plan import Plan
from pokemini.games.arena.rules.end_phase import CONDITION_DAMAGE, scorching_cells, weather_damage
from pokemini.games.arena.rules.odds import ways_to_roll
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.stats import home_ground, stat
from pokemini.grid.cells import Cell, Mask

Places = list[tuple[float, Mask]]  # cells in groups with their worth, the best first
PUSH_WORTH = 5  # in HP
_RINGS = 40  # farther cells share the last one


class Weapon(NamedTuple):
    """One attack on one Pokémon."""

    attack: Attack
    cost: int
    below_pp: float  # it may be used only with less PP than this, which limits Struggle
    attempt: float  # the chance that no condition spoils it
    need: int  # before home ground and momentum
    inches: int
    sighted: bool
    damage: int
    charge_from: int  # cells; 0 if it has no charge
    charged: int
    braced: int
    push: cards.Push | None
    recoil: int
    extras: float  # the worth of a hit's other effects, in HP


class Rating(NamedTuple):
    """One Pokémon against the foe's whole team, on average."""

    power: float  # the damage that its best attack does in a turn
    cost: int  # the PP that it needs for that
    inches: float
    push: float  # the chance that it pushes in a turn
    drain: float  # the HP that it loses to one foe in a round


class _Blow(NamedTuple):
    damage: float  # times its chance
    inches: int
    cost: int
    push: float


@lru_cache(maxsize=512)
def rings(landscape: Landscape, unhindered: frozenset[Terrain], goal: Cell, speed: int) -> list[Mask]:
    """The cells by their walk from the goal, in steps of half a move."""
    grid, step = landscape.grid, max(2, speed)
    found = [0] * _RINGS
    left = grid.open
    for cost, layer in landscape.far_reach(unhindered, goal, _RINGS * step, 0).layers():
        found[max(0, cost - 1) // step] |= layer & left
        left &= ~layer
    found[-1] |= left
    return found


class Kit:
    """What stays the same about a Pokémon while a bot looks ahead. It is counted as awake."""

    def __init__(self, state: State, seat: Seat, slot: int) -> None:
        side = state.side(seat)
        self.seat, self.slot, self.pokemon = seat, slot, side.team[slot]
        at = side.cell_of(slot) or state.arena.starts(seat)[0]
        self._side = evolve(side, active=slot, at=at, began_at=None, others=(), momentum=0)
        self._state = state = state.with_side(seat, self._side)
        self.landscape = state.landscape()
        self.unhindered = self.pokemon.card.unhindered
        self.speed = stat(state, seat, Stat.SPEED)
        self.home = home_ground(state, seat)
        self.home_bonus = sum(home.by for home in self.pokemon.card.has.of(cards.HomeGround))
        self.magma = scorching_cells(state, seat)
        self.halving = attack_plan.halving_cells(state, seat)
        self.wear = sum(weather_damage(state, seat))
        self.wear += sum(CONDITION_DAMAGE.get(condition, 0) for condition in self.pokemon.conditions)
        self.places: dict[object, Places] = {}
        self.rating = Rating(0.0, 0, 0.0, 0.0, self.wear)
        self._weapons: dict[Kit, list[Weapon]] = {}
        self._rooms: dict[Cell, Mask] = {}

    def fitness(self, blow: float) -> float:
        """How much it has left to give, in HP, if its blows are worth this much."""
        return 0.6 * self.pokemon.hp + 0.7 * self.speed + 1.5 * blow

    def room(self, cell: Cell) -> Mask:
        """Where a move from here can end, with no other figure on the table."""
        room = self._rooms.get(cell)
        if room is None:
            reach = self.landscape.reach(self.unhindered, cell, self.speed, 0, 0)
            room = self._rooms[cell] = reach.mask | self.landscape.grid.bit(cell)
        return room

    def weapons(self, target: "Kit") -> list[Weapon]:
        found = self._weapons.get(target)
        if found is None:
            state = self._against(target)
            attacks = [a for a in (*self.pokemon.attacks, STRUGGLE) if a.on_foe]
            found = [self._weapon(state, target, a) for a in attacks if attack_plan.can_target(state, self.seat, a)]
            self._weapons[target] = found
        return found

    def _against(self, target: "Kit") -> State:
        red, blue = (self, target) if self.seat is RED else (target, self)
        return evolve(self._state, red=red._side, blue=blue._side)

    @cached_property
    def asleep(self) -> bool:
        return Condition.SLEEP in self.pokemon.conditions

    def best_blow(self, target: "Kit") -> _Blow:
        """The target is taken to be on its home ground if a flag is."""
        state, best, push = self._against(target), _Blow(0.0, 0, 0, 0.0), 0.0
        sheltered = target.home & state.arena.board.grid.mask(state.flags)
        for attack in self.pokemon.attacks:
            if attack.damage and cards.Faint not in attack.has and attack_plan.can_target(state, self.seat, attack):
                plan = attack_plan.plan(state, self.seat, attack)
                defence = target.defence_away(plan) + (target.home_bonus if sheltered else 0)
                chance = 0.5 ** len(plan.checks) * ways_to_roll(attack_plan.roll_to_hit(plan.offence, defence)) / 36
                best = max(best, _Blow(chance * plan.damage(), attack.range, plan.cost, 0.0))
                push = max(push, chance) if cards.Push in attack.has else push
        return best._replace(push=push)

    def defence_away(self, plan: Plan) -> int:
        """Its defence against this attack, off its home ground."""
        return plan.defence - (self.home_bonus if self.landscape.grid.has(self.home, self._side.cell) else 0)

    def _weapon(self, state: State, target: "Kit", attack: Attack) -> Weapon:
        seat, card = self.seat, self.pokemon.card
        plan = attack_plan.plan(state, seat, attack)
        charges, braces = attack.has.of(cards.Charge), attack.has.of(cards.Brace)
        recoil = sum(effect.amount for effect in attack.has.of(cards.Recoil))
        if cards.NoRecoil in card.has and attack is not STRUGGLE:
            recoil = 0
        costs = (attack_plan.cost(state, seat, other) for other in self.pokemon.attacks)
        return Weapon(
            attack,
            plan.cost,
            below_pp=min(costs, default=float("inf")) if attack is STRUGGLE else float("inf"),
            attempt=0.5 ** len(plan.checks),
            need=target.defence_away(plan) - plan.offence + 1,
            inches=attack_plan.open_range(state, seat, attack),
            sighted=attack_plan.needs_sight(state, seat, attack),
            damage=plan.damage(),
            charge_from=charges[0].cells if charges else 0,
            charged=_damage_with(plan, charges[0].by) if charges else 0,
            braced=_damage_with(plan, braces[0].by) if braces else 0,
            push=range_masks.push_of(state, seat, attack),
            recoil=card.hp if cards.Faint in attack.has else recoil,
            extras=_extras(state, seat, plan),
        )


def rate(reds: Sequence[Kit], blues: Sequence[Kit]) -> None:
    """Gives each kit its rating."""
    sides = ((reds, blues), (blues, reds)) if reds and blues else ()
    blows = {(kit, foe): kit.best_blow(foe) for kits, foes in sides for kit in kits for foe in foes}
    for kits, foes in sides:
        for kit in kits:
            damage, inches, costs, pushes = zip(*(blows[kit, foe] for foe in foes), strict=True)
            drain = _mean([blows[foe, kit].damage for foe in foes]) + kit.wear
            kit.rating = Rating(_mean(damage), max(costs), _mean(inches), _mean(pushes), drain)


def _mean(values: Sequence[float]) -> float:
    return add_up(values) / len(values)


def _damage_with(plan: Plan, bonus: int) -> int:
    return evolve(plan, bonuses=(*plan.bonuses, ("", bonus))).damage()


def _extras(state: State, seat: Seat, plan: Plan) -> float:
    def share_of_hits(effect: cards.Deed) -> float:
        return min(1.0, ways_to_roll(attack_plan.roll_needed(state, seat, effect)) / ways_to_roll(plan.need))

    return add_up(
        share_of_hits(effect) * effect_value(state, seat, plan.attack, effect, plan.damage())
        for effect in plan.attack.effects
        if isinstance(effect, cards.Deed) and not isinstance(effect, cards.Recoil | cards.Faint | cards.Push)
    )
