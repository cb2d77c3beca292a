"""A hint: the hard bot's next command, and what it wins, saves or sets up."""

import random
from collections.abc import Sequence

from pokemini.core.game import Advice
from pokemini.core.seats import FOE, Seat
from pokemini.core.text import listed
from pokemini.games.duel.bots import fighting
from pokemini.games.duel.bots.hard import best_command
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command, Use
from pokemini.games.duel.rules.declaring import blockable, guards_against, why_not_attack
from pokemini.games.duel.rules.odds import Forecast, forecast
from pokemini.games.duel.rules.state import Phase, State
from pokemini.games.duel.rules.views import View
from pokemini.games.duel.rules.worth_doing import hardest_attack, hardest_block, if_blocked, useful_actions
from pokemini.games.duel.text import prospects
from pokemini.games.duel.text.card_text import ADJECTIVES
from pokemini.games.duel.text.prospects import likelihood

_LINE = 77  # a longer reason needs a box at 80 columns
_MOST_NAMED = 4
_LONG_SHOT = 0.25


def _because(deed: str, reasons: Sequence[str]) -> str:
    """The first reason, and as many more as fit a line."""
    text = f"{deed}: {reasons[0]}"
    for reason in reasons[1:]:
        if len(text) + len(reason) + 2 <= _LINE:
            text += f"; {reason}"
    return text


def _names(uses: Sequence[Use]) -> str:
    return listed(use.id for use in uses) if len(uses) <= _MOST_NAMED else f"these {len(uses)}"


def _lost(state: State, seat: Seat, odds: Forecast) -> float:
    """Life, on average."""
    return state.side(seat).life - sum(life * chance for life, chance in odds.life[seat].items())


def _amount(mean: float) -> str:
    return f"{mean:.0f}" if mean == round(mean) else f"about {max(1, round(mean))}"


def _why_attack(state: State, seat: Seat, uses: Sequence[Use]) -> list[str]:
    foe, odds = FOE[seat], forecast(state, c.Declare(tuple(uses)))
    pairs = [(use, g) for use in uses if not use.target for g in guards_against(state, state.unit(use.id))]
    chance, lost = odds.life[foe].get(0, 0), _lost(state, foe, odds)
    about = "about " if len(odds.life[foe]) > 1 else ""
    hit = f"it wins{likelihood(chance)}" if chance >= _LONG_SHOT else f"{foe.title()} loses {about}{lost:.0f} life"
    aims = [f"{label} is {ADJECTIVES[kind]}{likelihood(p)}" for (label, kind), p in odds.gains.items()][:1]
    if not pairs:
        return [f"nothing can block, so {hit if lost else next(iter(aims), 'it risks nothing')}", *aims * bool(lost)]
    swings = [fighting.swing_of(state, state.unit(use.id), use, state.side(seat).ready) for use in uses]
    if fighting.sure_damage(state, swings) >= state.side(foe).life:
        return [f"{foe.title()} has too few blockers to save {state.side(foe).life} life"]
    kills = [(if_blocked(state, use, guard).faints(guard.id), guard.id) for use, guard in pairs]
    kill, victim = max(kills)
    more = [f"{victim} faints if it blocks{likelihood(kill)}"] if kill else []
    risks = prospects.risks(state, uses)
    more.append(f"it risks {risks[0].attacker.id}" if risks else "no blocker can knock one out")
    return [f"unblocked, {hit}", *aims, *more] if lost else [*aims, *more]


def _why_not_attack(state: State, seat: Seat) -> list[str]:
    side, uses = state.side(seat), hardest_attack(state, state.side(seat).units)
    foe = FOE[seat].title()
    if not uses:
        why = next(filter(None, map(why_not_attack, side.units)), "no attack is paid for")
        return [f"{why}, and nothing else can attack" if side.units else "you have no creature to attack with"]
    if risks := prospects.risks(state, uses):
        return [str(risks[0])]
    home, away = fighting.threat(state, seat), fighting.threat(state, seat, [use.id for use in uses])
    if away > home:
        return [f"untapped, your creatures can block about {max(1, round(away - home))} of {foe}'s next attack"]
    unit, odds = state.unit(uses[0].id), forecast(state, c.Declare(uses))
    if hurt := next((one for one in side.units if min(odds.health.get(one.id, [999])) < state.health(one)), None):
        return [f"attacking could leave {hurt.label} with {min(odds.health[hurt.id])} health"]
    if guards := guards_against(state, unit):
        return [f"{guards[0].label} would block {unit.label}, and no life would be lost"]
    return [f"an attack takes only {_amount(_lost(state, FOE[seat], odds))} of {foe}'s life, and taps {_names(uses)}"]


def _why_block(state: State, seat: Seat, uses: Sequence[Use]) -> list[str]:
    idle, odds = forecast(state, c.PASS), forecast(state, c.Declare(tuple(uses)))
    saved, danger = _lost(state, seat, idle) - _lost(state, seat, odds), idle.life[seat].get(0, 0)
    reasons = [f"without it you lose{likelihood(danger)}"] if danger > odds.life[seat].get(0, 0) else []
    reasons += [f"it saves {_amount(saved)} life"] if saved > 0 and not reasons else []
    for label in dict.fromkeys(use.blocks for use in uses):
        reasons += [f"it knocks out {label}{likelihood(odds.faints(label))}"] if odds.faints(label) else []
    if odds.life[seat].get(0) == 1:
        return ["it is a last stand, and too little to save you", *reasons]
    reasons = reasons or [*prospects.unit_news(state, odds), *prospects.news(state, seat, odds)][:1]
    fallen = [f"it costs you {use.id}{likelihood(odds.faints(use.id))}" for use in uses if odds.faints(use.id)]
    return [*reasons, *(fallen or ["no blocker faints"])]


def _why_not_block(state: State, seat: Seat) -> list[str]:
    idle = forecast(state, c.PASS)
    taken = prospects.news(state, seat, idle)[0]
    coming = (state.unit(fighter.id) for fighter in state.attackers if blockable(state, fighter))
    tried = [
        (guard, forecast(state, c.Declare((hardest_block(state, guard, unit.id),))))
        for unit in coming
        for guard in guards_against(state, unit)
    ]
    if not tried:
        return ["no creature of yours can", taken]
    guard, odds = min(tried, key=lambda pair: pair[1].faints(pair[0].id))
    if chance := odds.faints(guard.id):
        cost = f"knock out {guard.label}{likelihood(chance)}"
    elif guard.id in odds.health:
        cost = f"leave {guard.label} with {min(odds.health[guard.id])} health"
    else:
        cost = f"put {guard.label} in harm's way"
    saved = _lost(state, seat, idle) - _lost(state, seat, odds)
    return [f"it would {cost}, {f'to save {_amount(saved)}' if saved > 0 else 'and save no'} life"]


def _why_wait(state: State, seat: Seat) -> list[str]:
    hand = "you hold no instant to play"
    if held := next((action for action in useful_actions(state, seat) if isinstance(action, prospects.Playing)), None):
        hand = f"keep {held.card}; its only gain now: {prospects.effects(state, seat, held)[0]}"
    if not state.combat:
        return [hand]
    return [f"as it stands, {prospects.news(state, seat, forecast(state, c.PASS))[0]}", hand]


def _deed(command: Command) -> str:
    match command:
        case c.PlayCard(name):
            return f"Play {name}"
        case c.Evolve(use, name):
            return f"Evolve {use.id} into {name}"
        case c.Direct(name):
            return f"Summon {name} directly"
        case c.Promote(label):
            return f"Free {label}"
        case c.Debt(_, paid):
            return "Pay the debt" if paid else "You cannot pay the debt"
        case c.Hit(_, blocker):
            return f"Hit {blocker}"
    return "Retreat"


def reason(view: View, command: Command) -> str:
    state, seat = view.state, view.seat or view.state.turn
    match command, state.phase:
        case c.Keep() | c.Mulligan(), _:
            deed = "Keep this hand" if isinstance(command, c.Keep) else "Take a mulligan"
            return _because(deed, [prospects.hand_words(view.me), "2 to 5 energy is best"])
        case c.Cancel(), _:
            return "Cancel what you have chosen, then ask for a hint again"
        case c.Declare(uses), Phase.MAIN:
            return _because(f"Attack with {_names(uses)}", _why_attack(state, seat, uses))
        case c.Declare(uses), _:
            return _because(f"Block with {_names(uses)}", _why_block(state, seat, uses))
        case c.Pass(), Phase.MAIN:
            return _because("End the turn", _why_not_attack(state, seat))
        case c.Pass(), Phase.BLOCK:
            return _because("Do not block", _why_not_block(state, seat))
        case c.Pass(), _:
            return _because("Go on", _why_wait(state, seat))
    return _because(_deed(command), prospects.effects(state, seat, command))


def advise(view: View) -> Advice:
    command = best_command(view, random.Random(0))
    return Advice([str(command)], reason(view, command))
