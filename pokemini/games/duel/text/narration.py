"""Events in a player's words. The state is from just before the event."""

from pokemini.core.game import Narration
from pokemini.core.seats import FOE, Seat
from pokemini.core.text import Line, Span, Words, counted, joined, line, listed
from pokemini.games.duel.content.cards import Condition
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.events import Cause, Event
from pokemini.games.duel.rules.hit_damage import RESISTANCE
from pokemini.games.duel.rules.state import Ending, Phase, State, seat_of
from pokemini.games.duel.rules.views import View
from pokemini.games.duel.text.card_text import ADJECTIVES, scale_text

_DAMAGE_RULES = {
    Cause.HIT: "D13",
    Cause.BENCH: "D46",
    Cause.RECOIL: "D46",
    Cause.POISON: "D34",
    Cause.BURN: "D34",
    Cause.CONFUSION: "D35",
    Cause.EX: "D32",
    Cause.CRUSHING: "D51",
}
_FLIP_RULES = {Condition.CONFUSION: ("D35", "D39"), Condition.PARALYSIS: ("D37", "D40")}


def _who(seat: Seat) -> Span:
    return Span(seat.title(), seat)


def _strong(text: object) -> Span:
    return Span(str(text), "strong")


def _aside(text: str) -> Span:
    return Span(text, "quiet aside")


def _named(state: State, label: str) -> Span:
    unit = state.find(label)
    return Span(unit.label if unit else label, f"edge-{seat_of(label)}")


def _narration(*words: Words, brief: Words | None = None, rule: str = "") -> Narration:
    text = line(*words)
    return Narration(line(text, "."), text if brief is None else line(brief), rule=rule)


def _deed(state: State, seat: Seat, *words: Words, rule: str = "") -> Narration:
    """The log's margin already says whose turn it is."""
    own = seat is state.turn and state.number
    return _narration(_who(seat), " ", *words, brief=line(*words) if own else None, rule=rule)


def _coins(heads: tuple[bool, ...]) -> Line:
    return joined(" ", (_strong("heads" if head else "tails") for head in heads[:9]))


def result(ending: Ending, winner: Seat | None) -> str:
    if winner is None:
        return "Both players are out of life: a draw"
    why = {Ending.LIFE: "is out of life", Ending.LIBRARY: "cannot draw", Ending.CONCEDED: "concedes"}[ending]
    return f"{FOE[winner].title()} {why}. {winner.title()} wins"


def _entered(state: State, event: ev.Entered) -> Narration:
    seat = seat_of(event.id)
    name = Span(f"{event.card} {event.id}", f"edge-{seat}")
    if not event.paid:
        return _deed(state, seat, "plays ", name)
    how = "directly summons " if event.direct else "summons "
    if any(fossil.id == event.id for fossil in state.side(seat).fossils):
        how = "evolves a Fossil into "
    waits = _aside(f", to wait {event.wait}" if event.wait else ", free")
    return _deed(state, seat, how, name, _aside(f" for {event.paid}"), waits, rule="D19" if event.wait else "D18")


def _declared(state: State, event: ev.Declared) -> Narration:
    unit = state.unit(event.id)
    attack, name = unit.attack(event.attack), _named(state, event.id)
    using = line(_strong(attack.name), f" +{event.extra * attack.scale}" if event.extra else "") if attack else []
    at = line(" at ", _named(state, event.target)) if event.target else []
    if state.fighter(event.id):
        return _narration(name, " now uses ", using or "no attack", at, rule="D28")
    doing = line(" blocks ", _named(state, event.blocks)) if event.blocks else line(" attacks")
    return _narration(name, doing, line(" with ", using) if using else "", at, rule="D8" if event.blocks else "D7")


def _damaged(state: State, event: ev.Damaged) -> Narration:
    unit, name = state.unit(event.id), _named(state, event.id)
    notes = [] if event.cause is Cause.HIT else [str(event.cause)]
    if event.weak:
        notes.append("x2 weak")
    if event.resisted:
        notes.append(f"-{RESISTANCE * state.rules.scale} resisted")
    if event.armoured:
        notes.append(f"-{state.rules.scale} armour")
    if event.temporary:
        notes.append("this turn")
    left = max(0, state.health(unit) - event.amount)
    took = line(name, " takes ", _strong(event.amount), _aside(f" ({', '.join(notes)})") if notes else "")
    source = line(" from ", _named(state, event.source)) if event.source else ""
    rule = "D39" if event.cause is Cause.CONFUSION and state.rules.counters else _DAMAGE_RULES[event.cause]
    return _narration(took, source, f"; {left} left", brief=took, rule="D14" if event.weak or event.resisted else rule)


def _life_lost(state: State, event: ev.LifeLost) -> Narration:
    life = max(0, state.side(event.seat).life - event.amount)
    source = (
        line(" to ", _named(state, event.source), "" if event.cause is Cause.HIT else f"'s {event.cause}")
        if event.source
        else ""
    )
    lost, left = line(_who(event.seat), " loses ", _strong(event.amount)), line(": life ", _strong(life))
    rule = {Cause.BURN: "D43", Cause.EX: "D32", Cause.CRUSHING: "D51"}.get(event.cause, "D9")
    cause = "" if event.cause is Cause.HIT else _aside(" (EX)" if event.cause is Cause.EX else f" ({event.cause})")
    return _narration(lost, source or " for its EX Pokémon", left, brief=line(lost, cause, left), rule=rule)


def _condition_changed(state: State, event: ev.Afflicted) -> Narration | None:
    name, held = _named(state, event.id), state.unit(event.id).level(event.condition)
    adjective, rule = Span(ADJECTIVES[event.condition], "warn"), "D38" if state.rules.counters else "D33"
    if not event.count:
        return _narration(name, f" is no longer {adjective.text}", rule=rule)
    if event.count > held:
        return _narration(name, " is ", adjective, f" ({event.count})" if state.rules.counters else "", rule=rule)
    return _narration(name, f" is down to {event.condition} {event.count}", brief=[]) if state.rules.counters else None


def narrate(event: Event, view: View) -> Narration | None:
    state = view.state
    match event:
        case ev.Tossed(seat):
            scale = f"{scale_text(state.rules)}. " if state.rules.scale > 1 else ""
            return _narration(
                scale, _who(seat), " wins the toss, and starts", brief=line(_who(seat), " starts"), rule="D1"
            )
        case ev.Drew(seat, count, cards):
            drawn = line("draws ", listed(cards) if cards else counted(count, "card"))
            worth_a_line = state.phase is Phase.MAIN or (cards and state.phase is Phase.DRAW)
            return _deed(state, seat, drawn) if worth_a_line else _narration(_who(seat), " ", drawn, brief=[])
        case ev.HandSettled(seat, mulligan):
            return _deed(state, seat, "takes a mulligan" if mulligan else "keeps the hand", rule="D1")
        case ev.TurnBegan(seat):
            return _narration(f"Turn {state.number + 1}: ", _who(seat), brief=[])
        case ev.Waited(label, 0):
            return _narration(_named(state, label), " is free", rule="D19")
        case ev.Paid(seat, tapped):
            return _narration(_who(seat), f" taps {tapped}", brief=[])
        case ev.EnergyPlayed(seat, card) | ev.TrainerPlayed(seat, card):
            return _deed(state, seat, "plays ", _strong(card) if isinstance(event, ev.TrainerPlayed) else card)
        case ev.Entered():
            return _entered(state, event)
        case ev.Evolved(label, card, paid):
            return _narration(_named(state, label), " evolves into ", _strong(card), _aside(f" for {paid}"), rule="D28")
        case ev.Found(seat, card):
            return _deed(state, seat, "finds ", _strong(card), rule="D47")
        case ev.Swapped(free, other):
            return _narration(_named(state, free), " retreats, and frees ", _named(state, other), rule="D21")
        case ev.Promoted(label):
            return _narration(_named(state, label), " is promoted, and free", rule="D22")
        case ev.DebtPaid(label):
            return _deed(state, seat_of(label), "pays the debt of ", _named(state, label), rule="D30")
        case ev.Declared():
            return _declared(state, event)
        case ev.Tested(label, condition, heads):
            rule = _FLIP_RULES.get(condition, ("D36", "D36"))[state.rules.counters]
            return _narration(_named(state, label), f" flips for {condition}: ", _coins((heads,)), rule=rule)
        case ev.Flipped(label, heads, condition):
            flips = line(_named(state, label), " flips ", _coins(heads))
            return _narration(flips, f" for {condition}" if condition else "", rule="D10")
        case ev.LeftCombat(label):
            return _narration(_named(state, label), " leaves combat")
        case ev.Picked(attacker, blocker):
            return _narration(_named(state, attacker), " will hit ", _named(state, blocker), rule="D9")
        case ev.Damaged():
            return _damaged(state, event)
        case ev.LifeLost():
            return _life_lost(state, event)
        case ev.Healed(label, amount):
            return _narration(_named(state, label), " heals ", _strong(amount))
        case ev.Boosted(label, amount):
            return _narration(_named(state, label), " hits for ", _strong(amount), " more this turn", rule="D47")
        case ev.Afflicted():
            return _condition_changed(state, event)
        case ev.Fainted(label, True):
            return _narration(_named(state, label), Span(" is lost", "bad"), " for its unpaid debt", rule="D30")
        case ev.Fainted(label):
            return _narration(_named(state, label), Span(" faints", "bad"), rule="D11")
        case ev.Ended(ending, winner):
            return _narration(_strong(result(ending, winner)), rule="D2")
    return None
