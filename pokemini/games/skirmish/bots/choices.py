"""The few distinct things worth doing now, for a player who cannot glance at the table.

They are the cells that Tab offers on the screen, with no search behind them, so asking is not taking a hint.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pokemini.core.game import Alternative
from pokemini.core.seats import FOE
from pokemini.core.text import percent
from pokemini.games.skirmish.bots import deploying, reasons
from pokemini.games.skirmish.bots.candidates import candidates
from pokemini.games.skirmish.bots.scoring import Outlook
from pokemini.games.skirmish.rules import actions, deployment
from pokemini.games.skirmish.rules.commands import (
    CANCEL,
    DONE,
    END,
    WAIT,
    Command,
    Deploy,
    Move,
    Pick,
    Place,
    Put,
    Word,
)
from pokemini.games.skirmish.rules.odds import outcomes
from pokemini.games.skirmish.rules.state import Phase, State, Unit
from pokemini.games.skirmish.rules.threats import greatest_danger, worst_threat
from pokemini.games.skirmish.text.description import danger

_MOST, _MOST_EACH, _MOST_PLACES, _PLACES_TRIED = 4, 2, 3, 10


class _Idea(NamedTuple):
    commands: tuple[Command, ...]
    facts: str
    kills: float
    risk: float


def _told(facts: str, *commands: Command) -> Alternative:
    return Alternative([str(command) for command in commands], facts)


def _places(state: State) -> Iterator[Alternative]:
    if state.draft:
        if cells := deployment.gathered(state, state.draft):
            yield _told("".join(reasons.deploying(state, Place(cells))), DONE)
        yield _told("start again", CANCEL)
        return
    for place in deploying.suggestions(state, _PLACES_TRIED)[:_MOST_PLACES]:
        short = deployment.gathered(state, place.cells[:1]) == place.cells
        yield _told("".join(reasons.deploying(state, place)), *((Put(place.cells[0]), DONE) if short else (place,)))


def _answer(state: State, unit: Unit) -> str:
    """The risk to the unit itself, and any greater one to a friend."""
    own, worst = worst_threat(state, unit), greatest_danger(state, unit.seat)
    if worst is None:
        return danger(state, unit.seat)
    if own is None:
        return f"{unit.name} is safe, but {danger(state, unit.seat)}"
    to_it = f"their {own.by.name} could kill your {unit.name}, {percent(own.chance)}"
    return to_it if own.chance == worst.chance else f"{to_it}, and {danger(state, unit.seat)}"


def _under(state: State, command: Command) -> str:
    index = state.piece_on(command.cell) if isinstance(command, Move) else None
    return "" if index is None else f"on the {state.table.terrain[index].name}"


def _idea(state: State, command: Command) -> _Idea:
    """An action, and the blow that a move leads to."""
    plan, now = reasons.plan_of(state, command), reasons.after(state, command)
    unit, holder = now.units[state.actor.id], state.holder(FOE[state.actor.seat])
    blow = reasons.next_blow(now) if now.occupied != state.occupied else None
    kills = reasons.kills(now, blow) if blow else reasons.kills(state, command)
    what = _under(state, command) if isinstance(command, Move | Word) else reasons.doing(state, command)
    facts = ", ".join(filter(None, (what, reasons.purpose(state, now, unit, command, plan))))
    facts += f". {'If it misses,' if kills else 'Then'} {_answer(now, unit)}"
    facts += f". Their {holder.name} may act first" if holder and state.phase is Phase.ACT and now.actions else ""
    risk = worst_threat(now, unit)
    return _Idea((command, blow) if blow and not holder else (command,), facts, kills, risk.chance if risk else 0)


def _ideas(state: State) -> Iterator[_Idea]:
    """Before a pick, they are shared among the units."""
    told, each = set[str](), Counter[int]()
    for _, unit, command in candidates(Outlook(state)):
        picking = state.phase is Phase.PICK
        if command in (END, WAIT) or (picking and each[unit.id] == _MOST_EACH):
            continue
        acting = outcomes(state, Pick(unit.at))[0].state if picking else state
        if not actions.allowed(acting, acting.actor, command):
            continue
        idea = _idea(acting, command)
        if picking:
            idea = idea._replace(commands=(Pick(unit.at), *idea.commands), facts=f"{unit.name}, {idea.facts}")
        gist = re.sub(r"\d+ inch(es)?", "", idea.facts)  # an inch more or less is no other choice
        if gist not in told:
            told.add(gist)
            each[unit.id] += 1
            yield idea


def choices(state: State) -> list[Alternative]:
    """The likeliest kill first, and then the least risk. Stopping is last."""
    if state.phase is Phase.ORDER:
        return [_told("take the middle", Deploy(True)), _told("see their army first", Deploy(False))]
    if state.phase is Phase.DEPLOY:
        return list(_places(state))
    ideas = sorted(islice(_ideas(state), _MOST), key=lambda idea: (-idea.kills, idea.risk))
    if state.phase is not Phase.PICK:
        ideas.append(_idea(state, WAIT if state.phase is Phase.MOMENT else END))
    return [_told(idea.facts, *idea.commands) for idea in ideas]
