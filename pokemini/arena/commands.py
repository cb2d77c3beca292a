"""Commands, and their notation both ways."""

from attrs import frozen

from pokemini.arena.cards import STRUGGLE
from pokemini.arena.state import Side
from pokemini.core.errors import Refused
from pokemini.core.notation import read_verb
from pokemini.core.text import fold, quoted
from pokemini.grid.cells import Cell, parse_cell


@frozen
class Move:
    to: Cell

    def __str__(self) -> str:
        return f"move {self.to}"


@frozen
class UseAttack:
    name: str

    def __str__(self) -> str:
        return f"attack {self.name}"


@frozen
class Struggle:
    def __str__(self) -> str:
        return "struggle"


@frozen
class Switch:
    slot: int  # from 0; the notation counts from 1

    def __str__(self) -> str:
        return f"switch {self.slot + 1}"


@frozen
class Send:
    slot: int

    def __str__(self) -> str:
        return f"send {self.slot + 1}"


@frozen
class PlayItem:
    name: str
    slot: int

    def __str__(self) -> str:
        return f"item {self.name} {self.slot + 1}"


@frozen
class Pass:
    def __str__(self) -> str:
        return "pass"


@frozen
class End:
    def __str__(self) -> str:
        return "end"


@frozen
class Concede:
    def __str__(self) -> str:
        return "concede"


Command = Move | UseAttack | Struggle | Switch | Send | PlayItem | Pass | End | Concede
PASS, END = Pass(), End()
_BARE: dict[str, Command] = {"struggle": Struggle(), "pass": PASS, "end": END, "concede": Concede()}
_EXAMPLES = {"move": "c4", "attack": "Ember", "switch": "2", "send": "2", "item": "Potion"}

HELP = (
    ("move CELL", "walk to a cell, like move c4"),
    ("attack NAME", "use an attack, by name or number; then it is the End Phase"),
    ("struggle", "attack when PP pays for nothing else"),
    ("switch N", "bring in team slot N, instead of moving and attacking"),
    ("item NAME [N]", "play an item on slot N, or on the active Pokémon"),
    ("pass", "go to the next phase"),
    ("end", "end your turn"),
    ("send N", "replace a knocked-out Pokémon with slot N"),
    ("concede", "give up the game"),
)


def _slot(word: str) -> int:
    if not (word.isdecimal() and len(word) < 6):
        raise Refused(f"{quoted(word)} is not a team slot; give its number, from 1")
    return int(word) - 1


def _spelled(typed: str, names: list[str]) -> str:
    """The card's own spelling, if there is such a card."""
    return next((name for name in names if fold(name) == fold(typed)), typed)


def parse(text: str, side: Side) -> Command:
    """Reads the form alone. Whether the command is allowed is for `decide`."""
    verb, words = read_verb(text, _EXAMPLES, _BARE, "move, attack, switch, item or end")
    rest = " ".join(words)
    if verb in _BARE:
        return _BARE[verb]
    if verb == "move":
        try:
            return Move(parse_cell(rest))
        except ValueError as error:
            raise Refused(str(error)) from None
    if verb == "attack":
        known = [] if side.active is None else [attack.name for attack in side.pokemon.attacks]
        numbered = {str(number): name for number, name in enumerate(known, 1) if rest not in known}
        name = numbered.get(rest) or _spelled(rest, known)
        return Struggle() if name not in known and fold(name) == fold(STRUGGLE.name) else UseAttack(name)
    if verb == "item":
        slot = _slot(words.pop()) if len(words) > 1 and words[-1].isdecimal() else side.active or 0
        return PlayItem(_spelled(" ".join(words), [item.name for item in side.items]), slot)
    return Switch(_slot(rest)) if verb == "switch" else Send(_slot(rest))
