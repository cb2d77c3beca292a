"""An attack worked out with no dice in it: whether it may be made, what it needs, what it does."""

from math import sqrt

from attrs import frozen

from pokemini.core.errors import Refused
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.cards import STRUGGLE, Attack
from pokemini.games.arena.content.enums import FLYING, FOE, Condition, Kind, Seat, Stat, Terrain
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.stats import holds, is_low, stat
from pokemini.grid.cells import Cell, Mask, gap_squared

CRITICAL_ROLL = 12
MOMENTUM_BONUS = 2  # L1: for each counter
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
    momentum: int = 0  # the part of `offence` that it gives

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
        if critical and self.can_be_critical:
            steps.append("x2 critical")
        if self.weak:
            steps.append("x2 weak")
        if self.resisted:
            steps.append("/2 resisted")
        return f"{self.attack.damage} {' '.join(steps)}" if steps and self.attack.damage else ""


def _extra_pp(state: State, seat: Seat) -> int:
    has = state.foe(seat).pokemon.card.has
    return sum(pressure.by for pressure in has.of(cards.Pressure)) if cards.Pressure in has else 0


def cost(state: State, seat: Seat, attack: Attack) -> int:
    return attack.pp + _extra_pp(state, seat) if attack.on_foe and attack is not STRUGGLE else attack.pp


def affordable(state: State, seat: Seat) -> list[Attack]:
    """A15 and A24: the attacks that it can pay for, or else Struggle."""
    pokemon = state.side(seat).pokemon
    pp, spare = pokemon.pp, pokemon.pp - _extra_pp(state, seat)
    return [attack for attack in pokemon.attacks if attack.pp <= (spare if attack.on_foe else pp)] or [STRUGGLE]


def _range_change(state: State, seat: Seat) -> int:
    weather, has = state.weather_now(), state.side(seat).pokemon.card.has
    return has.range_change + weather.has.range_change if weather else has.range_change


def open_range(state: State, seat: Seat, attack: Attack) -> int:
    """A17: the range before Tall Grass. Only a printed range above 0 changes."""
    return max(0, attack.range + _range_change(state, seat)) if attack.range else 0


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


def _out_of_reach(state: State, seat: Seat, attack: Attack, gap: int) -> str | None:
    """What keeps an attack from the foe, whose squared distance is `gap`."""
    if not can_target(state, seat, attack):
        return "fly"
    if gap and (not attack.range or gap > range_now(state, seat, attack) ** 2):
        return "far"
    if needs_sight(state, seat, attack) and not state.arena.board.sight.clear(state.red.cell, state.blue.cell):
        return "LoS"
    return None


def possible(state: State, seat: Seat) -> list[Attack]:
    """The attacks that have no obstacle."""
    red, blue, pokemon = state.red, state.blue, state.side(seat).pokemon
    if pokemon.conditions and Condition.SLEEP in pokemon.conditions:
        return []
    gap, bonus, found = gap_squared(red.cell, blue.cell), _range_change(state, seat), []
    for attack in affordable(state, seat):
        # Most attacks are far out of range, which is quickly seen.
        most = attack.range + bonus if bonus > 0 else attack.range
        if not attack.on_foe or (gap <= most * most and not _out_of_reach(state, seat, attack, gap)):
            found.append(attack)
    return found


def obstacle(state: State, seat: Seat, attack: Attack) -> Obstacle | None:
    side, foe = state.side(seat), state.foe(seat)
    user = side.pokemon
    if Condition.SLEEP in user.conditions:
        return Obstacle("SLP", f"{user.name} is asleep and cannot attack", "A31")
    if attack is STRUGGLE and (first := affordable(state, seat)[0]) is not STRUGGLE:
        return Obstacle("PP", f"{user.name} can still pay for {first.name}, so it cannot Struggle", "A24")
    if (price := cost(state, seat, attack)) > user.pp:
        return Obstacle("PP!", f"{attack.name} needs {price} PP; {user.name} has {user.pp}", "A15")
    match attack.on_foe and _out_of_reach(state, seat, attack, gap_squared(side.cell, foe.cell)):
        case "fly":
            return Obstacle("fly", f"{foe.pokemon.name} is Flying, and {attack.name} has range 0", "A19")
        case "far":
            reach = range_now(state, seat, attack)
            needs = f"reaches {reach} in" if reach else "must touch"
            grass = " from Tall Grass" if reach < open_range(state, seat, attack) else ""
            away = f"{foe.pokemon.name} is {distance(side.cell, foe.cell)} in away"
            return Obstacle("far", f"{attack.name} {needs}{grass}; {away}", "A16")
        case "LoS":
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
    for source in (weather, *user.abilities) if cards.DamageBonus in user.has else (weather,):
        if source and source.has:
            for bonus in source.has.of(cards.DamageBonus):
                if bonus.type in (None, attack.type) and holds(bonus, state, seat):
                    found.append((source.name, bonus.by))
    for ability in target.abilities if cards.Armor in target.has else ():
        for armor in ability.has.of(cards.Armor):
            if armor.type in (None, attack.type) and holds(armor, state, FOE[seat]):
                found.append((ability.name, -armor.by))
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
    momentum = MOMENTUM_BONUS * state.side(seat).momentum
    return Plan(
        attack,
        cost(state, seat, attack),
        checks,
        offence=stat(state, seat, with_stat) + sum(aim.by for aim in attack.has.of(cards.Aim)) + momentum,
        defence=stat(state, FOE[seat], against_stat),
        bonuses=_bonuses(state, seat, attack) if attack.damage else (),
        weak=attack.type in target.weak,
        resisted=attack.type in target.resist and cards.Pierce not in user.card.has,
        negated=any(negate.type == attack.type for negate in target.has.of(cards.Negate)),
        can_be_critical=cards.NoCriticals not in target.has,
        momentum=momentum,
    )


def roll_needed(state: State, seat: Seat, effect: cards.Deed) -> int:
    """A23: the attack roll that an effect asks for."""
    if effect.roll is None:
        return 0
    return effect.roll - sum(lucky.by for lucky in state.side(seat).pokemon.card.has.of(cards.Lucky))
