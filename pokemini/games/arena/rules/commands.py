"""Commands, and their notation both ways."""

from attrs import frozen

from pokemini.core.errors import Refused
from pokemini.core.notation import read_verb
from pokemini.core.text import listed, normalise, quoted
from pokemini.games.arena.content.cards import STRUGGLE
from pokemini.games.arena.rules.state import Side
from pokemini.grid.cells import Cell, parse_cell


@frozen
class Move:
    to: Cell

    def __str__(self) -> str:
        return f"move {self.to}"


@frozen
class Choose:
    slot: int

    def __str__(self) -> str:
        return f"choose {self.slot + 1}"


def _on(target: int | None) -> str:
    return "" if target is None else f" on {target + 1}"


@frozen
class UseAttack:
    name: str
    target: int | None = None  # the foe's slot; it may be left out if only one figure can be attacked

    def __str__(self) -> str:
        return f"attack {self.name}{_on(self.target)}"


@frozen
class Struggle:
    target: int | None = None

    def __str__(self) -> str:
        return f"struggle{_on(self.target)}"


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


Command = Choose | Move | UseAttack | Struggle | Switch | Send | PlayItem | Pass | End | Concede
PASS, END = Pass(), End()
_BARE: dict[str, Command] = {"struggle": Struggle(), "pass": PASS, "end": END, "concede": Concede()}
_EXAMPLES = {"move": "c4", "attack": "Ember", "switch": "2", "send": "2", "item": "Potion"}
_EXAMPLES |= {"choose": "2", "struggle": "on 2"}

HELP = (
    ("move CELL", "walk to a cell, like move c4"),
    ("attack NAME", "use an attack, by name or number; then it is the End Phase"),
    ("struggle", "attack when PP pays for nothing else"),
    ("switch N", "bring in team slot N, instead of moving and attacking"),
    ("item NAME [N]", "play an item on slot N, or on the active Pokémon"),
    ("pass", "go to the next phase"),
    ("end", "end your turn"),
    ("send N", "replace a knocked-out Pokémon with slot N"),
    ("choose N", "in Flags, first say which ready figure takes the turn: by slot, name or cell"),
    ("attack NAME on N", "in Flags, attack the foe's figure with that slot, name or cell"),
    ("concede", "give up the game"),
)


def _slot(word: str) -> int:
    if not (word.isdecimal() and len(word) < 6):
        raise Refused(f"{quoted(word)} is not a team slot; give its number, from 1")
    return int(word) - 1


def _spelled(typed: str, names: list[str]) -> str:
    """The card's own spelling, if there is such a card."""
    return next((name for name in names if normalise(name) == normalise(typed)), typed)


def _figure(word: str, side: Side | None) -> int:
    """A figure's slot, from its number, its cell or its name."""
    if side is None or word.isdecimal():
        return _slot(word)
    found = [slot for slot, at in side.figures if normalise(word) in (str(at), normalise(side.team[slot].name))]
    if len(found) != 1:
        choices = listed((f"{slot + 1} ({side.team[slot].name} at {at})" for slot, at in side.figures), "or")
        raise Refused(f"{quoted(word)} does not name one figure; use {choices}")
    return found[0]


def _attack(words: list[str], side: Side, foe: Side | None) -> UseAttack | Struggle:
    known = [] if side.active is None else [attack.name for attack in side.pokemon.attacks]
    rest, target = " ".join(words), None
    ons = [index for index, word in enumerate(words[:-1]) if index and normalise(word) == "on"]
    if ons and _spelled(rest, known) not in known:
        rest, target = " ".join(words[: ons[-1]]), _figure(" ".join(words[ons[-1] + 1 :]), foe)
    numbered = {str(number): name for number, name in enumerate(known, 1) if rest not in known}
    name = numbered.get(rest) or _spelled(rest, known)
    if name not in known and normalise(name) == normalise(STRUGGLE.name):
        return Struggle(target)
    return UseAttack(name, target)


def parse(text: str, side: Side, foe: Side | None = None) -> Command:
    """Reads the form alone. Whether the command is allowed is for `decide`."""
    verb, words = read_verb(text, _EXAMPLES, _BARE, "move, attack, switch, item or end")
    rest = " ".join(words)
    if verb == "struggle" and words:
        if normalise(words[0]) != "on" or not words[1:]:
            raise Refused("struggle takes nothing after it, or in Flags a target, like struggle on 2")
        return Struggle(_figure(" ".join(words[1:]), foe))
    if verb in _BARE:
        return _BARE[verb]
    if verb == "choose":
        return Choose(_figure(rest, side))
    if verb == "move":
        try:
            return Move(parse_cell(rest))
        except ValueError as error:
            raise Refused(str(error)) from None
    if verb == "attack":
        return _attack(words, side, foe)
    if verb == "item":
        slot = _slot(words.pop()) if len(words) > 1 and words[-1].isdecimal() else side.active or 0
        return PlayItem(_spelled(" ".join(words), [item.name for item in side.items]), slot)
    return Switch(_slot(rest)) if verb == "switch" else Send(_slot(rest))
