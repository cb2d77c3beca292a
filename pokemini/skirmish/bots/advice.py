"""What `hard` would do, and why in a line."""

import random

from pokemini.core.errors import Refused
from pokemini.core.game import Advice
from pokemini.core.text import percent
from pokemini.skirmish import actions
from pokemini.skirmish import events as ev
from pokemini.skirmish.actions import kill_chance
from pokemini.skirmish.bots.levels import Hard
from pokemini.skirmish.commands import DEFEND, END, READY, WAIT, Command, Deploy, Pick, Place, Prepare
from pokemini.skirmish.menace import worst_threat
from pokemini.skirmish.odds import outcomes
from pokemini.skirmish.state import Phase, State, waiting
from pokemini.skirmish.views import View

_WORDS = {DEFEND: "defend", READY: "ready an action", END: "end the turn", WAIT: "wait"}


def _in_words(state: State, command: Command) -> str:
    if command in _WORDS:
        return _WORDS[command]
    unit = state.actor
    events, blows = actions.plan(state, unit, command)
    words = [unit.card.trick.name] if any(isinstance(event, ev.TrickUsed) for event in events) else []
    match events[-1:]:
        case _ if blows:
            shot = f"{blows[0].target.name} ({percent(kill_chance(blows[0].coins))})"
            return " ".join((*(words or ["attack"]), shot))
        case (ev.Moved(id, to, _),):
            return " ".join((*(words or ["move"]), *[state.units[id].name] * (id != unit.id), f"to {to}"))
        case (ev.Prepared(_, id) | ev.Stuck(id) | ev.Honed(id, _) | ev.UnitLit(id),):
            return " ".join((*(["prepare for"] if isinstance(command, Prepare) else words), state.units[id].name))
    return f"{words[0]} the terrain"


def advise(state: State) -> Advice:
    """As far as the first coin or the other player's next word."""
    seat, bot, rng = waiting(state), Hard(), random.Random(0)
    if seat is None:
        raise Refused("The game is over")
    command = bot.choose(View(seat, state), rng)
    if isinstance(command, Deploy):
        return Advice([str(command)], "Deploy first and take the middle, since you move second")
    if isinstance(command, Place):
        return Advice([str(command)], f"Deploy round {command.cells[0]}: near the middle, and hard to get at")
    commands, steps, number = [], [], state.number
    unit = state.unit_on(command.cell) if isinstance(command, Pick) else state.actor
    assert unit is not None
    while True:
        commands.append(str(command))
        steps += [] if isinstance(command, Pick) else [_in_words(state, command)]
        state, certain = (results := outcomes(state, command))[0].state, len(results) == 1
        if not certain or state.phase is not Phase.ACT or state.number != number or state.turn is not seat:
            break
        command = bot.choose(View(seat, state), rng)
    unit = state.units[unit.id]
    threat = worst_threat(state, unit) if certain and unit.mask else None
    risk = f"; risk {percent(threat.chance)}" if threat else "; out of reach" if certain and unit.mask else ""
    return Advice(commands, f"{unit.name}: {', then '.join(steps)}{risk}")
