"""An attack worked out with no dice in it: whether it may be made, what it needs, what it does."""

from math import sqrt

from attrs import frozen

from pokemini.arena import cards
from pokemini.arena.cards import STRUGGLE, Attack, Kind
from pokemini.arena.state import State
from pokemini.arena.stats import holds, is_low, stat
from pokemini.arena.terms import FLYING, FOE, Condition, Seat, Stat, Terrain
from pokemini.core.errors import Refused
from pokemini.grid.cells import Cell, Mask, gap_squared

CRITICAL_ROLL = 12
STATS_USED = {Kind.PHYSICAL: (Stat.ATTACK, Stat.DEFENSE), Kind.SPECIAL: (Stat.SP_ATTACK, Stat.SP_DEFENSE)}


def roll_to_hit(offence: int, defence: int) -> int:
    """A21: the lowest roll that hits. Two sixes always do."""
    return min(max(2, defence - offence + 1), CRITICAL_ROLL)


@frozen
class Obstacle:
    """Why an attack cannot be made: in three letters for a card, and in full."""

    short: str
    reason: str
    rule: str

    def refusal(self) -> Refused:
        return Refused(self.reason, self.rule)


@frozen
class Plan:
    attack: Attack
    cost: int
    checks: tuple[Condition, ...]  # each fails the attack on 1 to 3
    offence: int = 0
    defence: int = 0
    bonuses: tuple[tuple[str, int], ...] = ()
    weak: bool = False
    resisted: bool = False
    negated: bool = False
    can_be_critical: bool = True

    @property
    def need(self) -> int:
        return roll_to_hit(self.offence, self.defence)

    def damage(self, critical: bool = False) -> int:
        """A22, in its order."""
        if not self.attack.damage or self.negated:
            return 0
        damage = max(0, self.attack.damage + sum(by for _, by in self.bonuses))
        if critical and self.can_be_critical:
            damage *= 2
        if self.weak:
            damage *= 2
        return damage // 2 if self.resisted else damage

    def working(self, critical: bool = False) -> str:
        """The damage as a sum that a player can check, or nothing if it is as printed."""
        if self.negated:
            return "negated"
        steps = [f"{by:+} {name}" for name, by in self.bonuses]
        doubled = critical and self.can_be_critical
        steps += ["x2 critical"] * doubled + ["x2 weak"] * self.weak + ["/2 resisted"] * self.resisted
        return f"{self.attack.damage} {' '.join(steps)}" if steps and self.attack.damage else ""


def cost(state: State, seat: Seat, attack: Attack) -> int:
    has = state.foe(seat).pokemon.card.has
    if cards.Pressure in has and attack.on_foe and attack is not STRUGGLE:
        return attack.pp + sum(pressure.by for pressure in has.of(cards.Pressure))
    return attack.pp


def affordable(state: State, seat: Seat) -> list[Attack]:
    """A15 and A24: the attacks that it can pay for, or else Struggle."""
    pokemon = state.side(seat).pokemon
    return [attack for attack in pokemon.attacks if cost(state, seat, attack) <= pokemon.pp] or [STRUGGLE]


def open_range(state: State, seat: Seat, attack: Attack) -> int:
    """A17: the range before Tall Grass. Only a printed range above 0 changes."""
    if not attack.range:
        return 0
    changes = state.side(seat).pokemon.card.has.of(cards.Range)
    if weather := state.weather_now():
        changes += weather.has.of(cards.Range)
    return max(0, attack.range + sum(change.by for change in changes)) if changes else attack.range


def halving_cells(state: State, seat: Seat) -> Mask:
    """A17: where this Pokémon's range is halved."""
    if Terrain.GRASS in state.side(seat).pokemon.card.unhindered:
        return 0
    return state.landscape().masks[Terrain.GRASS]


def range_now(state: State, seat: Seat, attack: Attack) -> int:
    in_grass = halving_cells(state, seat) & state.arena.board.grid.bit(state.side(seat).cell)
    return open_range(state, seat, attack) // (2 if in_grass else 1)


def can_target(state: State, seat: Seat, attack: Attack) -> bool:
    """A19."""
    return (
        attack.range > 0
        or FLYING not in state.foe(seat).pokemon.card.types
        or FLYING in state.side(seat).pokemon.card.types
    )


def needs_sight(state: State, seat: Seat, attack: Attack) -> bool:
    """A18 and A19."""
    return not attack.range or not (
        FLYING in state.foe(seat).pokemon.card.types or cards.SeeThrough in state.side(seat).pokemon.card.has
    )


def distance(a: Cell, b: Cell) -> str:
    """A16, for people."""
    return f"{sqrt(gap_squared(a, b)):.1f}".removesuffix(".0")


def obstacle(state: State, seat: Seat, attack: Attack) -> Obstacle | None:
    side, foe = state.side(seat), state.foe(seat)
    user = side.pokemon
    if Condition.SLEEP in user.conditions:
        return Obstacle("SLP", f"{user.name} is asleep and cannot attack", "A31")
    if attack is STRUGGLE and (first := affordable(state, seat)[0]) is not STRUGGLE:
        return Obstacle("PP", f"{user.name} can still pay for {first.name}, so it cannot Struggle", "A24")
    if (price := cost(state, seat, attack)) > user.pp:
        return Obstacle("PP!", f"{attack.name} needs {price} PP; {user.name} has {user.pp}", "A15")
    if not attack.on_foe:
        return None
    if not can_target(state, seat, attack):
        return Obstacle("fly", f"{foe.pokemon.name} is Flying, and {attack.name} has range 0", "A19")
    reach = range_now(state, seat, attack)
    if gap_squared(side.cell, foe.cell) > reach * reach:
        needs = f"reaches {reach} in" if reach else "must touch"
        grass = " from Tall Grass" if reach < open_range(state, seat, attack) else ""
        away = f"{foe.pokemon.name} is {distance(side.cell, foe.cell)} in away"
        return Obstacle("far", f"{attack.name} {needs}{grass}; {away}", "A16")
    if needs_sight(state, seat, attack) and not state.arena.board.sight.clear(side.cell, foe.cell):
        return Obstacle("LoS", f"A wall or tree hides {foe.pokemon.name}", "A18")
    return None


def charge_cells(state: State, seat: Seat, charge: cards.Charge) -> Mask:
    side, grid = state.side(seat), state.arena.board.grid
    return grid.open & ~grid.square(side.began_at or side.cell, charge.cells - 1)


def _bonuses(state: State, seat: Seat, attack: Attack) -> tuple[tuple[str, int], ...]:
    side, foe = state.side(seat), state.foe(seat)
    found: list[tuple[str, int]] = []
    for effect in attack.effects:
        match effect:
            case cards.Charge() if state.arena.board.grid.has(charge_cells(state, seat, effect), side.cell):
                found.append(("charge", effect.by))
            case cards.Brace() if side.at == side.began_at:
                found.append(("brace", effect.by))
            case cards.Exploit() if foe.pokemon.conditions:
                found.append(("exploit", effect.by))
            case cards.Desperate() if is_low(side.pokemon):
                found.append(("desperate", effect.by))
    weather, user, target = state.weather_now(), side.pokemon.card, foe.pokemon.card
    for source, has in ((weather, weather.has if weather else None), (user.ability, user.has)):
        if source and has:
            for bonus in has.of(cards.DamageBonus):
                if bonus.type in (None, attack.type) and holds(bonus, state, seat):
                    found.append((source.name, bonus.by))
    for armor in target.has.of(cards.Armor):
        if target.ability and armor.type in (None, attack.type) and holds(armor, state, FOE[seat]):
            found.append((target.ability.name, -armor.by))
    return tuple(found)


_CHECKS = (Condition.CONFUSION, Condition.ATTRACTION, Condition.PARALYSIS)


def plan(state: State, seat: Seat, attack: Attack) -> Plan:
    """The numbers as they stand, whether or not an obstacle forbids the attack."""
    user = state.side(seat).pokemon
    checks = tuple(check for check in _CHECKS if check in user.conditions) if user.conditions else ()
    if not attack.on_foe:
        return Plan(attack, attack.pp, tuple(check for check in checks if check is not Condition.ATTRACTION))
    target = state.foe(seat).pokemon.card
    with_stat, against_stat = STATS_USED[attack.kind]
    return Plan(
        attack,
        cost(state, seat, attack),
        checks,
        offence=stat(state, seat, with_stat) + sum(aim.by for aim in attack.has.of(cards.Aim)),
        defence=stat(state, FOE[seat], against_stat),
        bonuses=_bonuses(state, seat, attack) if attack.damage else (),
        weak=attack.type in target.weak,
        resisted=attack.type in target.resist and cards.Pierce not in user.card.has,
        negated=any(negate.type == attack.type for negate in target.has.of(cards.Negate)),
        can_be_critical=cards.NoCriticals not in target.has,
    )


def roll_needed(state: State, seat: Seat, deed: cards.Deed) -> int:
    """A23: the attack roll that an effect asks for."""
    if deed.roll is None:
        return 0
    return deed.roll - sum(lucky.by for lucky in state.side(seat).pokemon.card.has.of(cards.Lucky))
