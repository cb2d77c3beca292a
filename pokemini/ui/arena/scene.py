"""Everything that the battle's panels draw at one moment."""

from collections.abc import Mapping, Sequence

from attrs import Factory, frozen

from pokemini.arena.previews import AttackPreview
from pokemini.arena.state import State
from pokemini.arena.terms import Phase
from pokemini.core.text import Line, Words
from pokemini.grid.cells import Cell, Mask
from pokemini.ui.grid_view import Mark
from pokemini.ui.listing import Listing


@frozen
class Scene:
    state: State
    phase: Phase | None = None  # when the screen is ahead of the rules, as with a move not yet sent
    lit: Mask = -1  # the other cells are dimmed
    home: Mask = 0
    marks: Mapping[Cell, Mark] = Factory(dict)
    focus: Cell | None = None  # kept in view on a large arena
    caption: Words = ""
    status: Sequence[Line] = ()
    attacks: Sequence[AttackPreview] = ()  # the turn player's
    replies: Sequence[AttackPreview] = ()  # the other's, next turn
    selected: int | None = None
    listing: Listing | None = None
    thrown: tuple[int, int] | None = None
    needed: int | None = None  # the roll that the thrown dice needed
    standing: Cell | None = None  # where the turn player's figure is drawn while `state` previews its move

    @property
    def chosen(self) -> AttackPreview | None:
        return self.attacks[self.selected] if self.selected is not None and self.attacks else None
