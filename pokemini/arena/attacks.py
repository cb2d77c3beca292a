"""A declared attack, rolled against its plan (A20 to A24)."""

from pokemini.arena import cards
from pokemini.arena import events as ev
from pokemini.arena.deeds import attack_deed, hurt, trigger
from pokemini.arena.events import Cause
from pokemini.arena.folding import Now, Rule
from pokemini.arena.plans import CRITICAL_ROLL, Plan, roll_needed
from pokemini.arena.terms import FOE, Condition, Moment, Phase, Seat

PASSES_ON = 4
CONFUSION_DAMAGE = 2


def check(now: Now, seat: Seat, condition: Condition) -> ev.Checked:
    """A28, A30, A31, A32: a condition's die is passed on 4 to 6."""
    roll = now.roll()
    return ev.Checked(seat, condition, roll, passed=roll >= PASSES_ON)


def make_attack(now: Now, seat: Seat, plan: Plan) -> Rule:
    if now.state.phase is not Phase.ATTACK:
        yield ev.PhaseBegan(Phase.ATTACK)
    yield ev.Declared(seat, plan.attack.name, plan.attack.on_foe)
    yield from _attempt(now, seat, plan)
    yield ev.PhaseBegan(Phase.END)


def _attempt(now: Now, seat: Seat, plan: Plan) -> Rule:
    """A20: in this order, stopping at the first failure."""
    if Condition.CONFUSION in plan.checks:
        yield (checked := check(now, seat, Condition.CONFUSION))
        if not checked.passed:
            yield from hurt(now, seat, CONFUSION_DAMAGE, Cause.CONFUSION)
            return
    if plan.cost:
        yield ev.Paid(seat, now.state.side(seat).pokemon.pp - plan.cost)
    for condition in plan.checks:
        if condition is not Condition.CONFUSION:
            yield (checked := check(now, seat, condition))
            if not checked.passed:
                return
    if not plan.attack.on_foe:
        yield from _effects(now, seat, plan.attack, roll=0, dealt=0)
        return
    first, second = now.roll(), now.roll()
    roll = first + second
    hit, critical = roll >= plan.need, roll == CRITICAL_ROLL
    yield ev.Rolled(seat, plan.attack.name, first, second, plan.offence, plan.defence, hit, critical)
    if hit:
        yield from _hit(now, seat, plan, roll)


def _hit(now: Now, seat: Seat, plan: Plan, roll: int) -> Rule:
    attack, foe, critical = plan.attack, FOE[seat], roll == CRITICAL_ROLL
    slot, hp = now.state.side(foe).active or 0, now.state.side(foe).pokemon.hp
    if attack.damage:
        yield from hurt(now, foe, plan.damage(critical), Cause.HIT, plan.working(critical))
    yield from _effects(now, seat, attack, roll, dealt=hp - now.state.side(foe).team[slot].hp)
    if now.state.side(foe).active is None:
        yield from trigger(now, seat, Moment.KNOCKS_OUT)
    yield from trigger(now, seat, Moment.HITS, attack, roll)
    yield from trigger(now, foe, Moment.IS_HIT, attack, roll)
    if not attack.range:
        yield from trigger(now, foe, Moment.IS_TOUCHED, attack, roll)


def _effects(now: Now, seat: Seat, attack: cards.Attack, roll: int, dealt: int) -> Rule:
    deeds = [effect for effect in attack.effects if isinstance(effect, cards.Deed)]
    for deed in [deed for deed in deeds if roll >= roll_needed(now.state, seat, deed)]:
        yield from attack_deed(now, seat, attack, deed, dealt)
