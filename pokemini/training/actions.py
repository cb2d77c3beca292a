"""Commands as numbers: a move to each cell, row by row, and then all the others."""

from pokemini.games.arena.content.board import FIGURES
from pokemini.games.arena.content.teams import FORMATS, LARGEST_TEAM
from pokemini.games.arena.rules.commands import (
    END,
    PASS,
    Choose,
    Command,
    Move,
    PlayItem,
    Send,
    Struggle,
    Switch,
    UseAttack,
)
from pokemini.games.arena.rules.views import View

MOST_ITEMS = max(form.items for form in FORMATS.values())
MOST_ATTACKS = 4 + MOST_ITEMS  # a shipped card's own, and a hand of TMs
SLOTS = range(1, LARGEST_TEAM + 1)
ATTACKS = tuple(
    f"{attack} on {figure}"
    for attack in (*(f"attack {number}" for number in range(1, MOST_ATTACKS + 1)), "struggle")
    for figure in range(1, FIGURES + 1)
)
OTHERS = (
    *ATTACKS,
    *(f"{verb} {slot}" for verb in ("switch", "send", "choose") for slot in SLOTS),
    *(f"item {item} {slot}" for item in range(1, MOST_ITEMS + 1) for slot in SLOTS),
    str(PASS),
    str(END),
)
_PLACES = {name: place for place, name in enumerate(OTHERS)}


def place_of(command: Command, view: View) -> int | None:
    """In OTHERS. None for an attack past the last that has a number."""
    match command:
        case UseAttack() | Struggle():
            names = [attack.name for attack in view.me.pokemon.attacks]
            attack = "struggle" if isinstance(command, Struggle) else f"attack {names.index(command.name) + 1}"
            figure = 0 if command.target is None else [slot for slot, _ in view.foe.figures].index(command.target)
            return _PLACES.get(f"{attack} on {figure + 1}")
        case PlayItem():
            item = [item.name for item in view.me.items].index(command.name)
            return _PLACES[f"item {item + 1} {command.slot + 1}"]
    assert isinstance(command, Switch | Send | Choose) or command in (PASS, END)
    return _PLACES[str(command)]


def numbered(view: View, width: int, height: int) -> dict[int, Command]:
    """The legal commands."""
    actions: dict[int, Command] = {}
    for command in view.legal:
        if isinstance(command, Move):
            actions[command.to.y * width + command.to.x] = command
        elif (place := place_of(command, view)) is not None:
            actions[width * height + place] = command
    return actions
