"""What `hard` would do, and why in a line."""

import random

from pokemini.core.errors import Refused
from pokemini.core.game import Advice
from pokemini.core.text import percent
from pokemini.games.skirmish.bots import reasons
from pokemini.games.skirmish.bots.levels import Hard
from pokemini.games.skirmish.rules.commands import DEFEND, END, Command, Deploy, Pick, Place
from pokemini.games.skirmish.rules.odds import outcomes
from pokemini.games.skirmish.rules.state import Phase, State, waiting
from pokemini.games.skirmish.rules.threats import worst_threat
from pokemini.games.skirmish.rules.views import View

_LINE = 78  # a longer hint would need a box, over the table that it speaks of


def _fitting(*wordings: str) -> str:
    """The fullest that fits the smallest screen's last line."""
    return next((words for words in wordings if len(words) <= _LINE), wordings[0])


def _for_acting(steps: list[tuple[State, Command]]) -> str:
    """Each step is a command, with the position in which it is given."""
    start, now = steps[0][0], reasons.after(*steps[-1])
    state, command = next((step for step in reversed(steps) if step[1] not in (DEFEND, END)), steps[0])
    unit, plan = start.actor, reasons.plan_of(state, command)
    why = reasons.purpose(start, now, unit, command, plan)
    told = [reasons.doing(*step) for step in steps if step[1] != END or step[1] == command]
    threat = worst_threat(now, now.units[unit.id])
    risk = "" if plan.blows or command == DEFEND else f"; risk {percent(threat.chance)}" if threat else "; safe"
    place = next(index for index, step in enumerate(steps) if step[0] is state)
    reasoned = [f"{words}, {why}" if why and index == place else words for index, words in enumerate(told)]
    whole = f"{unit.name}: {', then '.join(reasoned)}"
    brief = f"{unit.name}: {', '.join(reasoned)}"
    return _fitting(whole + risk, brief + risk, brief, f"{unit.name}: {', then '.join(told)}{risk}")


def advise(state: State) -> Advice:
    """As far as the first coin or the other player's next word."""
    seat, bot, rng = waiting(state), Hard(), random.Random(0)
    if seat is None:
        raise Refused("The game is over")
    command = bot.choose(View(seat, state), rng)
    if isinstance(command, Deploy):
        return Advice([str(command)], "Deploy first and take the middle, since you move second")
    if isinstance(command, Place):
        where, danger = reasons.deploying(state, command)
        brief = f"Deploy round {command.cells[0]}{danger}"
        return Advice([str(command)], _fitting(f"Deploy {where}{danger}", brief, f"Deploy {where}"))
    steps: list[tuple[State, Command]] = []
    commands, number = [], state.number
    while True:
        commands.append(str(command))
        steps += [] if isinstance(command, Pick) else [(state, command)]
        state, certain = (results := outcomes(state, command))[0].state, len(results) == 1
        if not certain or state.phase is not Phase.ACT or state.number != number or state.turn is not seat:
            return Advice(commands, _for_acting(steps))
        command = bot.choose(View(seat, state), rng)
