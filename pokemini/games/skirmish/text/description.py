"""A position in words, for plain mode and for scripts."""

from typing import Any

from pokemini.core.errors import Refused
from pokemini.core.seats import FOE, Seat
from pokemini.core.text import counted, did_you_mean, letters_of, listed, percent, quoted, sentence
from pokemini.games.skirmish.content.cards import GRID
from pokemini.games.skirmish.rules import actions
from pokemini.games.skirmish.rules.actions import kill_chance
from pokemini.games.skirmish.rules.commands import Attack, Move, UseTrick
from pokemini.games.skirmish.rules.geometry import standing_fault
from pokemini.games.skirmish.rules.state import GONE, Phase, State, Unit, waiting
from pokemini.games.skirmish.rules.threats import greatest_danger, worst_threat
from pokemini.games.skirmish.rules.turn_end import straggler, turns_to_tidying
from pokemini.games.skirmish.rules.views import View
from pokemini.games.skirmish.text.card_text import cost_text, kind_text, piece_text
from pokemini.grid.cells import parse_cell

WARN_FROM = 4  # turns before tidying up


def conditions(state: State, unit: Unit, spoken: bool = False) -> list[str]:
    aim = state.aim_of(unit)
    target = state.units[aim or 0]
    held = {"burning": unit.lit, "ready": unit.holding, "defending": unit.defending, "stuck": unit.stuck}
    held |= {"honed": unit.honed, f"prepared for {target.name if spoken else target.token}": aim is not None}
    return [name for name, holds in held.items() if holds]


def doomed(state: State) -> tuple[Unit, str] | None:
    """Who will be tidied away, and when, once that is near."""
    left = turns_to_tidying(state)
    if left > WARN_FROM or state.winner or not state.number:
        return None
    return straggler(state), f"in {left + 1} turns" if left > 0 else "this turn"


def prompt(view: View) -> str:
    state = view.state
    seat = waiting(state)
    if seat is None:
        return f"{str(state.winner).title()} has won."
    who = seat.title()
    if state.phase is Phase.ORDER:
        return f"{who} to choose: deploy first, or deploy second."
    if state.phase is Phase.DEPLOY:
        left = state.army(seat)[len(state.draft) :]
        if state.draft:
            return f"{who} is deploying: " + (f"put {left[0].name}, " if left else "") + "done or cancel."
        return f"{who} to place {listed(unit.name for unit in left)}; hint suggests where."
    if state.phase is Phase.PICK:
        return f"Turn {state.number}: {who} to pick a unit."
    if state.phase is Phase.MOMENT and not state.holder(seat):  # between the events of that action
        return f"Turn {state.number}: {who} takes a held action."
    unit = f"{who}'s {state.actor.name} on {state.actor.at}"
    if state.phase is Phase.ACT:
        return f"Turn {state.number}: {unit} has {counted(state.actions, 'action')}."
    return f"Turn {state.number}: {unit} may take its held action, or wait{'' if state.actions else ' and lose it'}."


def _unit_line(state: State, unit: Unit) -> str:
    card, trick = unit.card, unit.card.trick
    numbers = f"ATK {unit.atk}, DEF {unit.defence}, move {card.move}, range {card.range}"
    numbers += f", or {card.prepared_range} when prepared" if card.body.prepared_range else ""
    more = [
        f"{trick.name} ({cost_text(trick)})",
        *([f"has {unit.mp} MP"] if trick.mp else []),
        *conditions(state, unit, spoken=True),
    ]
    return f"  {unit.name}{f' on {unit.base}' if unit.mask else ''} ({kind_text(card)}): {numbers}; {', '.join(more)}."


def describe(view: View) -> list[str]:
    state = view.state
    terrain = [
        f"{piece.name} on {piece.cells} ({piece_text(piece)}{', burning' if fire else ''})"
        for piece, fire in zip(state.table.terrain, state.fires, strict=True)
        if fire != GONE
    ]
    lines = [f"{state.table.name}, a1 to x24: {listed(terrain) if terrain else 'no terrain'}."]
    for seat in FOE:
        units = state.living(seat) if state.number else state.army(seat)
        lines += [f"{seat.title()} has {counted(len(units), 'unit')}.", *(_unit_line(state, unit) for unit in units)]
    return [*lines, *_tidying(state)]


def _with_its_side(state: State, unit: Unit) -> str:
    return f"{unit.seat.title()}'s {_unit_line(state, unit).strip()}"


def look(view: View, about: str) -> list[str]:
    """At a cell, or at the units of a name or a token, on either side."""
    state, wanted = view.state, letters_of(about[:200])
    units = [unit for unit in state.units if unit.mask or not state.number]
    found = [unit for unit in units if wanted in map(letters_of, (unit.name, unit.card.name, unit.token))]
    if found:
        return [_with_its_side(state, unit) for unit in found]
    try:
        cell = parse_cell(about)
    except ValueError:
        hint = did_you_mean(about, (unit.name for unit in units)) or "; give a unit's name, or a cell such as c4"
        raise Refused(f"There is no unit called {quoted(about)}{hint}") from None
    if cell not in GRID:
        raise Refused(f"{cell} is off the table")
    piece = None if (index := state.piece_on(cell)) is None else state.table.terrain[index]
    lines = [f"{cell}: {f'{piece.name} ({piece_text(piece)})' if piece else 'open table'}."]
    unit = state.unit_on(cell)
    return [*lines, _with_its_side(state, unit)] if unit else lines


def _tidying(state: State) -> list[str]:
    doom, unless = doomed(state), "is attacked or dies" if state.attacks_delay_tidying else "dies"
    return [f"Unless a unit {unless}, {doom[0].seat}'s {doom[0].name} is tidied away {doom[1]}."] if doom else []


def danger(state: State, seat: Seat) -> str:
    """The most that the other side could do next."""
    found = greatest_danger(state, seat)
    if found is None:
        return "no foe can strike"
    return f"their {found.by.name} could kill your {found.target.name}, {percent(found.chance)}"


def status(view: View) -> str:
    state = view.state
    red, blue = (len(state.living(seat) if state.number else state.army(seat)) for seat in FOE)
    parts = [prompt(view), f"Red has {counted(red, 'unit')} and blue {blue}."]
    if state.number and not state.winner:
        for unit in state.units:
            if unit.mask and (held := [c for c in conditions(state, unit, spoken=True) if c != "honed"]):
                parts.append(f"{unit.seat.title()}'s {unit.name} is {listed(held)}.")
        parts += [sentence(danger(state, view.seat))] if view.seat else []
    return " ".join((*parts, *_tidying(state)))


def _risk(state: State, unit: Unit) -> str:
    threat = worst_threat(state, unit)
    risk = f"{threat.by.name} could kill it next turn, {percent(threat.chance)}" if threat else "no foe can strike it"
    return f"{unit.name} on {unit.at}: {risk}."


def odds(view: View, about: str) -> list[str]:
    """The acting unit's attacks and its risk, from where it stands or from a cell."""
    state = view.state
    if state.phase is Phase.PICK and not about:
        return [_risk(state, unit) for unit in state.living(state.turn)]
    if state.phase not in (Phase.ACT, Phase.MOMENT):
        raise Refused("Pick a unit first")
    unit = state.actor
    if about:
        try:
            cell = parse_cell(about)
        except ValueError as error:
            raise Refused(str(error)) from None
        if fault := standing_fault(state, unit, cell):
            raise Refused(fault)
        far = cell != unit.at and not actions.allowed(state, unit, Move(cell))
        unit = unit.placed(cell)
        state = state.with_unit(unit)
    lines = [f"{unit.at} is more than one Move away."] if about and far else []
    commands: list[Attack | UseTrick] = [*actions.attacks(state, unit), *actions.tricks(state, unit)]
    for command in commands:
        for blow in actions.plan(state, unit, command).blows:
            chance = percent(kill_chance(blow.coins), 1)
            lines.append(f"{command}: {counted(blow.coins, 'coin')}, {chance} to kill {blow.target.name}.")
    return [*(lines or [f"{unit.name} can attack nothing from {unit.at}."]), _risk(state, unit)]


def position(state: State) -> dict[str, Any]:
    def one(unit: Unit) -> dict[str, Any]:
        at = str(unit.at) if unit.mask else None
        return {"name": unit.name, "at": at, "mp": unit.mp, "conditions": conditions(state, unit)}

    return {"table": state.table.name, **{seat.value: list(map(one, state.army(seat))) for seat in FOE}}
