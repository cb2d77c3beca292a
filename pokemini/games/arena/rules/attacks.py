"""A declared attack, rolled against its plan (A20 to A24)."""

from pokemini.games.arena.content import cards
from pokemini.games.arena.content.enums import FOE, Condition, Luck, Moment, Phase, Seat
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.attack_plan import CRITICAL_ROLL, Plan, roll_needed
from pokemini.games.arena.rules.effects import attack_effect, hurt, trigger
from pokemini.games.arena.rules.events import Cause
from pokemini.games.arena.rules.flags import face_nearest
from pokemini.games.arena.rules.reducer import Context, Rule

PASSES_ON = 4
CONFUSION_DAMAGE = 2


def check(context: Context, seat: Seat, condition: Condition) -> ev.Checked:
    """A28, A30, A31, A32: a condition's die is passed on 4 to 6."""
    roll = context.roll()
    return ev.Checked(seat, condition, roll, passed=roll >= PASSES_ON)


def make_attack(context: Context, seat: Seat, plan: Plan, target: int | None) -> Rule:
    if context.state.phase is not Phase.ATTACK:
        yield ev.PhaseBegan(Phase.ATTACK)
    yield ev.Declared(seat, plan.attack.name, plan.attack.on_foe, target)
    yield from _attempt(context, seat, plan)
    yield ev.PhaseBegan(Phase.END)


def _attempt(context: Context, seat: Seat, plan: Plan) -> Rule:
    """A20: in this order, stopping at the first failure."""
    if Condition.CONFUSION in plan.checks:
        yield (checked := check(context, seat, Condition.CONFUSION))
        if not checked.passed:
            yield from _spoil(context, seat, Condition.CONFUSION)
            yield from hurt(context, seat, CONFUSION_DAMAGE, Cause.CONFUSION)
            return
    if plan.cost:
        yield ev.Paid(seat, context.state.side(seat).pokemon.pp - plan.cost)
    for condition in plan.checks:
        if condition is not Condition.CONFUSION:
            yield (checked := check(context, seat, condition))
            if not checked.passed:
                yield from _spoil(context, seat, condition)
                return
    if not plan.attack.on_foe:
        if cards.Transform in plan.attack.has:
            yield from face_nearest(context, seat)
        yield from _effects(context, seat, plan.attack, roll=0, dealt=0)
        return
    first, second = context.roll(), context.roll()
    roll = first + second
    hit, critical = roll >= plan.need, roll == CRITICAL_ROLL
    yield ev.Rolled(seat, plan.attack.name, first, second, plan.offence, plan.defence, hit, critical)
    momentum = context.state.side(seat).momentum
    if context.state.luck is Luck.STEADY and (momentum or not hit):
        yield ev.MomentumChanged(seat, 0 if hit else momentum + 1)  # L1
    if hit:
        yield from _hit(context, seat, plan, roll)


def _spoil(context: Context, seat: Seat, condition: Condition) -> Rule:
    """L2: the second attack that a condition spoils is its last."""
    side = context.state.side(seat)
    if context.state.luck is Luck.STEADY:
        again = condition in side.pokemon.spoiled
        yield ev.Cured(seat, side.active or 0, condition) if again else ev.Spoiled(seat, condition)


def _hit(context: Context, seat: Seat, plan: Plan, roll: int) -> Rule:
    attack, foe, critical = plan.attack, FOE[seat], roll == CRITICAL_ROLL
    slot, hp = context.state.side(foe).active or 0, context.state.side(foe).pokemon.hp
    if attack.damage:
        yield from hurt(context, foe, plan.damage(critical), Cause.HIT, plan.working(critical))
    yield from _effects(context, seat, attack, roll, dealt=hp - context.state.side(foe).team[slot].hp)
    if context.state.side(foe).active is None:
        yield from trigger(context, seat, Moment.KNOCKS_OUT)
    yield from trigger(context, seat, Moment.HITS, attack, roll)
    yield from trigger(context, foe, Moment.IS_HIT, attack, roll)
    if not attack.range:
        yield from trigger(context, foe, Moment.IS_TOUCHED, attack, roll)


def _effects(context: Context, seat: Seat, attack: cards.Attack, roll: int, dealt: int) -> Rule:
    effects = [effect for effect in attack.effects if isinstance(effect, cards.Deed)]
    for effect in [effect for effect in effects if roll >= roll_needed(context.state, seat, effect)]:
        yield from attack_effect(context, seat, attack, effect, dealt)
