"""Which of the legal commands do something, and the plainest way to fight. These are facts: no bot weighs them."""

from collections.abc import Iterable, Sequence

from pokemini.core.fast_copy import evolve
from pokemini.core.seats import Seat
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Card, Do, Pokemon, Trainer
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command, Use
from pokemini.games.duel.rules.costs import use_cost
from pokemini.games.duel.rules.declaring import can_attack, cost_of, extra_of
from pokemini.games.duel.rules.hit_damage import mean_power
from pokemini.games.duel.rules.legal import actions, owed_by, uses_of
from pokemini.games.duel.rules.odds import Forecast, forecast
from pokemini.games.duel.rules.state import Side, State, Unit


def card_named(side: Side, name: str) -> Card:
    return next(card for card in (*side.hand, *side.library) if card.name == name)


def _does_something(state: State, seat: Seat, command: Command) -> bool:
    card = card_named(state.side(seat), command.card) if isinstance(command, c.PlayCard) else None
    if not (isinstance(card, Trainer) and card.needs_creature and isinstance(command, c.PlayCard)):
        return True
    unit = state.unit(command.targets[0])
    fights = state.fighter(unit.id) if state.combat else seat is state.turn and not unit.tapped
    needed = {Do.HEAL: unit.damage, Do.CURE: unit.conditions, Do.BOOST: fights}
    return any(needed.get(do, True) for do in card.amounts)


def useful_actions(state: State, seat: Seat) -> list[Command]:
    """The rules allow a Potion for the unhurt, but nothing offers it or stops for it."""
    return [command for command in actions(state, seat) if _does_something(state, seat, command)]


def payment_merit(card: Pokemon, paid: str) -> tuple[int, int]:
    """The best payment is the cheapest that covers the most attacks."""
    return sum(not use_cost(card, paid, attack) for attack in card.attacks), -len(paid)


def extra_in(state: State, unit: Unit, use: Use) -> int:
    tapped = mana.payment(cost_of(unit, use.attack) + use.extra, state.side(unit.seat).ready)
    return extra_of(unit, use.attack, tapped or "")


def strength(state: State, unit: Unit, use: Use) -> float:
    return mean_power(unit, unit.attack(use.attack), extra_in(state, unit, use))


def hardest_use(state: State, unit: Unit, draft: Sequence[Use] = (), aim: bool = False) -> Use | None:
    """Of those that it can pay for after the draft. With `aim`, an aimed attack comes first, at the largest foe."""

    def rank(use: Use) -> tuple[float, ...]:
        if not use.target:
            return 0, strength(state, unit, use), -len(cost_of(unit, use.attack) + use.extra)
        target = state.unit(use.target)
        return aim, 0, not target.conditions, not target.wait, state.health(target)

    uses = uses_of(state, unit, state.side(unit.seat).ready, owed_by(state, draft))
    return max((use for use in uses if use.target[:1] != unit.id[0]), key=rank, default=None)


def hardest_attack(state: State, units: Iterable[Unit], aim: bool = False) -> tuple[Use, ...]:
    draft: list[Use] = []
    for unit in filter(can_attack, units):
        draft += filter(None, [hardest_use(state, unit, draft, aim)])
    return tuple(draft)


def hardest_block(state: State, guard: Unit, attacker: str, draft: Sequence[Use] = ()) -> Use:
    return evolve(hardest_use(state, guard, draft) or Use(guard.id, 0), blocks=attacker)


def if_blocked(state: State, use: Use, guard: Unit) -> Forecast:
    """If this attacker went alone, and the guard answered with the hardest hit that it can pay for."""
    return forecast(state, c.Declare((use,)), c.Declare((hardest_block(state, guard, use.id),)))
