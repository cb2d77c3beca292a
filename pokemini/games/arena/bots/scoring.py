"""What an attack is worth to a bot, counted in HP."""

from pokemini.core.sums import add_up
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.cards import Attack
from pokemini.games.arena.content.enums import FOE, STAT_INDEX, Condition, Kind, Seat, Stat, Target
from pokemini.games.arena.rules import attack_plan
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.attack_plan import Plan
from pokemini.games.arena.rules.effects import changes, endures
from pokemini.games.arena.rules.events import Event
from pokemini.games.arena.rules.odds import ways_to_roll
from pokemini.games.arena.rules.state import Pokemon, State

KNOCK_OUT = 6.0  # beyond the HP that it takes
WINNING = 30.0
THRIFT = 0.9
HP_LOST_A_ROUND = 5.0
_PER_ROUND = {
    Condition.POISON: 1.8,
    Condition.BURN: 3.6,
    Condition.PARALYSIS: 2.4,
    Condition.CONFUSION: 2.6,
    Condition.ATTRACTION: 2.0,
}
_SLEEP = 2.2


def rounds_left(pokemon: Pokemon) -> float:
    """A guess at how long it has to live, or to profit from a boost."""
    return min(4.0, max(0.0, pokemon.hp - 2) / HP_LOST_A_ROUND)


def pp_price(pokemon: Pokemon) -> float:
    """PP is worth saving only by a Pokémon that will outlive its pool."""
    return min(0.9, THRIFT * pokemon.hp / (pokemon.pp + 4)) + 0.02 if pokemon.hp > 5 else 0.02


def physical_share(pokemon: Pokemon) -> float:
    damage = dict.fromkeys(Kind, 0.01)
    for attack in pokemon.attacks:
        damage[attack.kind] = max(damage[attack.kind], attack.damage**2)
    return damage[Kind.PHYSICAL] / add_up(damage.values())


def _counter_value(state: State, seat: Seat, stat: Stat, before: int, after: int) -> float:
    pokemon, foe = state.side(seat).pokemon, state.foe(seat).pokemon
    share = {
        Stat.ATTACK: physical_share(pokemon),
        Stat.SP_ATTACK: 1 - physical_share(pokemon),
        Stat.DEFENSE: physical_share(foe),
        Stat.SP_DEFENSE: 1 - physical_share(foe),
        Stat.SPEED: 0.12,
    }[stat]
    # Each further counter moves the chance to hit less.
    steps = add_up(0.72 ** abs(count + 0.5) for count in range(min(before, after), max(before, after)))
    rounds = min(rounds_left(pokemon), rounds_left(foe) + 1, pokemon.pp / 3 + 1)
    return (1 if after > before else -1) * steps * share * rounds


def event_value(state: State, event: Event) -> float:
    """To the side that it happens to."""
    match event:
        case ev.Healed(seat, slot, hp):
            return hp - state.side(seat).team[slot].hp
        case ev.PpChanged(seat, slot, pp):
            pokemon = state.side(seat).team[slot]
            return (pp - pokemon.pp) * pp_price(pokemon)
        case ev.Inflicted(seat, slot, condition) | ev.Cured(seat, slot, condition):
            pokemon = state.side(seat).team[slot]
            harm = _SLEEP if condition is Condition.SLEEP else _PER_ROUND[condition] * rounds_left(pokemon)
            return 0.75 * (harm if isinstance(event, ev.Cured) else -harm)
        case ev.Countered(seat, stat, total):
            return _counter_value(state, seat, stat, state.side(seat).pokemon.counters[STAT_INDEX[stat]], total)
        case ev.Trapped(seat):
            return -0.3 if state.side(seat).bench else 0
        case ev.Transformed(seat, card):
            now = state.side(seat).pokemon.card
            gain = max((a.damage for a in card.attacks), default=0) - max((a.damage for a in now.attacks), default=0)
            return 0.6 * gain * rounds_left(state.side(seat).pokemon)
    return 0.0


def loss(state: State, seat: Seat, damage: int, endurable: bool = False) -> float:
    """What this much damage to its active Pokémon costs a side."""
    side = state.side(seat)
    hp = side.pokemon.hp
    if damage < hp:
        return damage
    if endurable and hp > 1 and endures(side.pokemon):
        return hp - 1
    return hp + (KNOCK_OUT if side.bench else WINNING)


def effect_value(state: State, seat: Seat, attack: Attack, effect: cards.Deed, dealt: int) -> float:
    user, target = state.side(seat), state.foe(seat).pokemon
    won = dealt >= target.hp and not state.foe(seat).bench
    match effect:
        case cards.Push():
            return 0.0
        case cards.Recoil():
            spared = attack is not cards.STRUGGLE and cards.NoRecoil in user.pokemon.card.has
            return 0.0 if won or spared else -loss(state, seat, effect.amount)
        case cards.Faint():
            return 0.0 if won else -loss(state, seat, user.pokemon.hp)
        case cards.Drain():
            return min(min(dealt, target.hp) // 2, user.pokemon.card.hp - user.pokemon.hp)
    on_foe = attack.on_foe and effect.on is not Target.SELF and not isinstance(effect, cards.Transform)
    if on_foe and dealt >= target.hp:
        return 0.0
    whom = FOE[seat] if on_foe else seat
    events = changes(state, whom, state.side(whom).active or 0, effect, by_foe=on_foe)
    total = add_up(event_value(state, event) for event in events)
    return -total * (1 - dealt / target.hp) if on_foe else total


class Appraisal:
    """One plan's chances, and its worth with or without a slam."""

    __slots__ = ("_attempt", "_extras", "_plan", "_seat", "_state", "hit")

    def __init__(self, state: State, seat: Seat, plan: Plan, thrift: float = 1.0) -> None:
        self._state, self._seat, self._plan = state, seat, plan
        attack, damage = plan.attack, plan.damage()
        self._attempt = 0.5 ** len(plan.checks)
        self.hit = self._attempt * (ways_to_roll(plan.need) / 36 if attack.on_foe else 1)
        self._extras = -thrift * plan.cost * pp_price(state.side(seat).pokemon)
        if Condition.CONFUSION in plan.checks:
            self._extras = 0.5 * (self._extras - loss(state, seat, 2))
        for effect in attack.effects:
            if isinstance(effect, cards.Deed):
                chance = self.hit
                if effect.roll:
                    chance = min(
                        chance, self._attempt * ways_to_roll(attack_plan.roll_needed(state, seat, effect)) / 36
                    )
                self._extras += chance * effect_value(state, seat, attack, effect, damage)

    def value(self, slam: int = 0) -> float:
        plan, state, foe = self._plan, self._state, FOE[self._seat]
        if not plan.attack.on_foe:
            return self._extras
        critical = self._attempt / 36
        ordinary = (self.hit - critical) * loss(state, foe, plan.damage() + slam, not slam)
        return self._extras + ordinary + critical * loss(state, foe, plan.damage(True) + slam, not slam)

    def knocks_out(self, slam: int = 0) -> bool:
        return self._plan.damage() + slam >= self._state.foe(self._seat).pokemon.hp
