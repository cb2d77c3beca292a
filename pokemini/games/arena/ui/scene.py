"""Everything that the battle's panels draw at one moment."""

from collections.abc import Mapping, Sequence

from attrs import Factory, frozen

from pokemini.core.seats import Seat
from pokemini.core.text import Line
from pokemini.games.arena.content.enums import Phase
from pokemini.games.arena.rules.previews import AttackPreview
from pokemini.games.arena.rules.range_masks import placed
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.ui.effects import Label, Shot, Throw
from pokemini.games.arena.ui.figures import Figure, on_board
from pokemini.games.arena.ui.threats import Threat
from pokemini.grid.cells import Cell, Mask
from pokemini.ui.toolkit.grid_view import Mark
from pokemini.ui.toolkit.list_view import Listing, ListView


@frozen
class Scene:
    state: State
    phase: Phase | None = None  # when the screen is ahead of the rules, as with a move not yet sent
    lit: Mask = -1  # the other cells are dimmed
    home: Mask = 0
    marks: Mapping[Cell, Mark] = Factory(dict)
    focus: Cell | None = None  # kept in view on a large arena
    status: Sequence[Line] = ()
    attacks: Sequence[AttackPreview] = ()  # the turn player's
    replies: Sequence[AttackPreview] = ()  # the other's, next turn
    selected: int | None = None
    listing: Listing | None = None
    thrown: tuple[int, int] | None = None
    needed: int | None = None  # the roll that the thrown dice needed
    standing: Cell | None = None  # where the turn player's figure is drawn while `state` previews its move
    attack_list: ListView | None = None  # scrolls `attacks`, and takes the mouse
    chooser: Seat | None = None  # of the listing, if it is not the turn player
    threats: Mapping[Cell, Threat] = Factory(dict)
    details: Sequence[Sequence[Line]] = ()  # the status at more length, in blocks that each begin with a heading
    shot: Shot | None = None
    label: Label | None = None
    throw: Throw | None = None
    struck: Figure | None = None  # drawn in place of the figure on its cell

    def figures(self) -> list[Figure]:
        found = on_board(placed(self.state, self.state.turn, self.standing) if self.standing else self.state)
        return [*(each for each in found if each.cell != self.struck.cell), self.struck] if self.struck else found

    @property
    def chosen(self) -> AttackPreview | None:
        return self.attacks[self.selected] if self.selected is not None and self.attacks else None
