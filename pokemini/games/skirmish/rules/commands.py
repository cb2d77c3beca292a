"""Commands, and their notation both ways."""

from attrs import frozen

from pokemini.core.errors import Refused
from pokemini.core.notation import read_verb
from pokemini.core.seats import FOE, Seat
from pokemini.core.text import letters_of, listed, normalise, quoted
from pokemini.games.skirmish.content.cards import GRID, Hone
from pokemini.games.skirmish.rules.state import Phase, State
from pokemini.grid.cells import Cell, parse_cell


@frozen
class Deploy:
    first: bool

    def __str__(self) -> str:
        return "deploy first" if self.first else "deploy second"


@frozen
class Place:
    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        return " ".join(("place", *map(str, self.cells)))


@frozen
class _OnCell:
    cell: Cell

    def __str__(self) -> str:
        return f"{type(self).__name__.lower()} {self.cell}"


@frozen
class Put(_OnCell):
    pass


@frozen
class Pick(_OnCell):
    pass


@frozen
class Move(_OnCell):
    pass


@frozen
class Attack(_OnCell):
    pass


@frozen
class Prepare(_OnCell):
    pass


@frozen
class UseTrick:
    spell: bool
    cells: tuple[Cell, ...] = ()

    def __str__(self) -> str:
        return " ".join(("cast" if self.spell else "use", *map(str, self.cells)))


@frozen
class Word:
    """A command that is only its verb."""

    verb: str

    def __str__(self) -> str:
        return self.verb


Command = Deploy | Place | Put | Pick | Move | Attack | Prepare | UseTrick | Word
_WORDS = {verb: Word(verb) for verb in ("done", "cancel", "defend", "ready", "end", "wait", "concede")}
DONE, CANCEL, DEFEND, READY, END, WAIT, CONCEDE = _WORDS.values()
_ON_CELL: dict[str, type[Put | Pick | Move | Attack | Prepare]] = {
    cls.__name__.lower(): cls for cls in (Put, Pick, Move, Attack, Prepare)
}
_EXAMPLES = {**dict.fromkeys((*_ON_CELL, "use", "cast"), "c4"), "deploy": "first", "place": "k12 l12 m12 k13 l13 m13"}

HELP = (
    ("deploy first", "or deploy second: the choice of the player who lost the toss"),
    ("place CELL...", "place your whole army, in the order of its list"),
    ("put CELL", "or place it a unit at a time; done gathers the rest, cancel starts again"),
    ("pick UNIT", "begin your turn; a UNIT is a cell that it fills, or its name, like Key or Key 2"),
    ("move CELL", "walk there; a wide unit is at its top left cell"),
    ("attack UNIT", "flip ATK minus DEF coins; any head kills"),
    ("use [TARGET]", "an ability: use CELL hops, use sweeps, use UNIT sticks"),
    ("cast TARGET", "a spell; Tug also needs the cell to drag it to"),
    ("prepare UNIT", "end the turn, for +1 ATK if you attack it first thing next turn"),
    ("defend", "+1 DEF until your next turn, unless the unit acts again"),
    ("ready", "first action only: hold an action for the foe's turn"),
    ("end", "give up the actions that are left"),
    ("wait", "when a ready unit is asked, take no action"),
    ("concede", "give up the game"),
)


def _cell(word: str) -> Cell:
    try:
        return parse_cell(word)
    except ValueError as error:
        raise Refused(str(error)) from None


def _is_cell(word: str) -> bool:
    try:
        parse_cell(word)
    except ValueError:
        return False
    return True


def _spellings(*names: str) -> set[str]:
    return {spelling for name in names for spelling in (normalise(name), letters_of(name))}


def _target(words: list[str], state: State, side: Seat) -> Cell:
    """A cell, or the name or token of a unit. If both armies have it, it is that side's."""
    text = " ".join(words)
    if _is_cell(text) and _cell(text) in GRID:
        return _cell(text)
    for seat in (side, FOE[side]):
        found = [unit for unit in state.living(seat) if normalise(text) in _spellings(unit.name, unit.token)]
        found = found or [unit for unit in state.living(seat) if normalise(text) in _spellings(unit.card.name)]
        if found[1:] and found[0].copy:
            raise Refused(f"Say which: {listed((f'{unit.name} on {unit.at}' for unit in found), 'or')}")
        if found:
            return found[0].at
    if _is_cell(text):  # only now, since key2 would pass for one
        return _cell(text)
    raise Refused(f"{quoted(text)} is neither a cell, like c4, nor a unit on the table")


def parse(text: str, state: State, seat: Seat) -> Command:
    """Reads the form alone. Whether the command is allowed is for `decide`."""
    verb, words = read_verb(text, _EXAMPLES, (*_WORDS, "use", "cast"), "pick, move, attack or end")
    if verb in _WORDS:
        return _WORDS[verb]
    if verb == "deploy":
        if normalise(" ".join(words)) not in ("first", "second"):
            raise Refused("Say deploy first or deploy second")
        return Deploy(normalise(words[0]) == "first")
    if verb == "place":
        return Place(tuple(map(_cell, " ".join(words).replace(",", " ").split())))
    if verb in ("move", "put"):
        return _ON_CELL[verb](_cell(" ".join(words)))
    if verb in _ON_CELL:
        return _ON_CELL[verb](_target(words, state, seat if verb == "pick" else FOE[seat]))
    to = (_cell(words.pop()),) if len(words) > 1 and _is_cell(words[-1]) else ()
    on_friend = state.phase in (Phase.ACT, Phase.MOMENT) and isinstance(state.actor.card.trick.effect, Hone)
    return UseTrick(verb == "cast", (_target(words, state, seat if on_friend else FOE[seat]), *to) if words else ())
