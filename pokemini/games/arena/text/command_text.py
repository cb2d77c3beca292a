"""Commands for people to read. The screens show no slot numbers, so Pokémon are named."""

from collections.abc import Sequence

from pokemini.games.arena.rules.commands import Choose, Command, Send, Struggle, Switch, UseAttack
from pokemini.games.arena.rules.state import Side, State, must_send


def _figure(side: Side, slot: int) -> str:
    """Its name, or its cell if another figure has the same name."""
    name = side.team[slot].name
    has_twin = any(other != slot and side.team[other].name == name for other, _ in side.figures)
    return str(side.cell_of(slot)) if has_twin else name


def _named(state: State, command: Command) -> str:
    if isinstance(command, Choose):
        return f"choose {_figure(state.side(state.turn), command.slot)}"
    if isinstance(command, UseAttack | Struggle) and command.target is not None:
        return f"{str(command).rpartition(' ')[0]} {_figure(state.foe(state.turn), command.target)}"
    if isinstance(command, Switch | Send):
        name = state.side(must_send(state) or state.turn).team[command.slot].name
        return f"switch to {name}" if isinstance(command, Switch) else f"send {name}"
    return str(command)


def with_names(state: State, commands: Sequence[Command]) -> str:
    """Commands of the turn that `state` is in."""
    return ", ".join(_named(state, command) for command in commands)
