"""Before the first turn: who deploys first, and where."""

from collections.abc import Sequence

from pokemini.core.errors import Refused
from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, line
from pokemini.games.skirmish.bots.deploying import suggestions
from pokemini.games.skirmish.content.cards import GRID, MIDDLE
from pokemini.games.skirmish.content.spacing import too_close
from pokemini.games.skirmish.rules import deployment
from pokemini.games.skirmish.rules.commands import Command, Deploy, Place
from pokemini.games.skirmish.rules.state import State
from pokemini.games.skirmish.rules.threats import worst_threat
from pokemini.games.skirmish.text.narration import token
from pokemini.games.skirmish.ui.board import pointed_at
from pokemini.games.skirmish.ui.controls import ONE_BY_ONE
from pokemini.games.skirmish.ui.scene import Scene
from pokemini.games.skirmish.ui.turn_input import Commands, Deciding, chance
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit.grid_view import CURSOR, SAFE
from pokemini.ui.toolkit.keys import ARROWS, BACK, ENTER, TAB, UP_DOWN, Key
from pokemini.ui.toolkit.layout import fit, quiet, strong, warn, wrap
from pokemini.ui.toolkit.list_view import Listing, ListView

_ORDERS = (
    ("Deploy first", "You get the middle, but they pick the distance."),
    ("Deploy second", "You see their army first, but they get the middle."),
)


class Ordering(Deciding):
    def __init__(self, state: State) -> None:
        super().__init__(state, MIDDLE.at)
        self.list_view = ListView(lambda: len(_ORDERS))

    def nudge(self, dx: int, dy: int) -> None:
        self.list_view.step(1)

    def cycle(self, by: int) -> None:
        self.nudge(0, by)

    def commit(self) -> Commands:
        return self.choose(self.list_view.selected)

    def choose(self, row: int) -> Commands:
        return [Deploy(row == 0)] if row < len(_ORDERS) else ()

    def show(self, command: Command) -> None:
        self.list_view.selected = int(command != Deploy(True))

    def scene(self) -> Scene:
        rows = [line(Span(f"{n} ", "key"), name) for n, (name, _) in enumerate(_ORDERS, 1)]
        toss = line(Span(self.state.turn.title(), self.state.turn), " moves first, so you choose who deploys first.")
        status = [toss, line(quiet(_ORDERS[self.list_view.selected][1]))]
        return Scene(self.state, status=status, listing=Listing("Your choice", rows, self.list_view))

    def hints(self) -> Sequence[Key]:
        return [ENTER.says(_ORDERS[self.list_view.selected][0].lower()), UP_DOWN]


class Deploying(Deciding):
    """The army follows the cursor as a whole; or, by hand, a unit at a time."""

    def __init__(self, state: State) -> None:
        self._suggested = [place.cells for place in suggestions(state, 10)]
        super().__init__(state, self._suggested[0][0])
        self._army = state.army(state.deploying)
        self._whole: tuple[Cell, ...] | None = self._suggested[0]
        self._put: list[Cell] | None = None  # by hand
        self._places: list[Cell] = []
        self._arranged = False  # by hand, so the cursor must not gather it afresh

    def aim(self, cell: Cell) -> None:
        if cell in GRID and cell != self.cursor:
            self.cursor = cell
            if self._put is None:
                self._whole = None if self._fault([cell]) else deployment.gathered(self.state, [cell])

    def point(self, cell: Cell) -> None:
        if not self._arranged:
            self.aim(cell)

    def nudge(self, dx: int, dy: int) -> None:
        if not self._arranged:
            self.aim(Cell(self.cursor.x + dx, self.cursor.y + dy))
            return
        moved = tuple(Cell(x + dx, y + dy) for x, y in self._whole or ())
        if not all(cell in GRID for cell in moved):
            return
        deployment.check_places(self.state, moved)
        self._take(moved, arranged=True)

    def _fault(self, cells: Sequence[Cell]) -> Refused | None:
        try:
            deployment.check_places(self.state, cells, whole=False)
        except Refused as refusal:
            return refusal
        return None

    def _take(self, cells: tuple[Cell, ...], arranged: bool = False) -> None:
        self._put, self._whole, self.cursor, self._arranged = None, cells, cells[0], arranged

    def cycle(self, by: int) -> None:
        if self._put:
            if not (cells := deployment.gathered(self.state, self._put)):
                raise Refused("The other units do not fit round these. Press Esc to take one back.")
            self._take(cells, arranged=True)
            return
        known = self._suggested
        self._take(known[(known.index(self._whole) + by) % len(known) if self._whole in known else 0])

    def show(self, command: Command) -> None:
        if isinstance(command, Place):
            self._take(command.cells)

    def one_by_one(self) -> None:
        if self._put is None:
            self._set([])
        else:
            self._take(self._suggested[0])

    def _set(self, put: list[Cell]) -> None:
        self._put, self._places, self._arranged = put, deployment.next_places(self.state, put), False
        x, y = self.cursor
        self.cursor = min(self._places, key=lambda at: (at.x - x) ** 2 + (at.y - y) ** 2, default=self.cursor)

    def _refusal(self) -> Refused | None:
        if self._put is not None:
            return self._fault([*self._put, self.cursor])
        return None if self._whole else self._fault([self.cursor]) or Refused("The army does not fit here", "S8")

    def commit(self) -> Commands:
        if refusal := self._refusal():
            raise refusal
        if self._put is None:
            return [Place(self._whole or ())]
        put = [*self._put, self.cursor]
        if len(put) == len(self._army):
            self._take(tuple(put), arranged=True)
        else:
            self._set(put)
        return ()

    def back(self) -> bool:
        put = self._whole if self._arranged else self._put
        if put is None:
            return False
        if put:
            self.cursor = put[-1]
            self._set(list(put[:-1]))
        else:
            self.one_by_one()
        return True

    def _exposure(self, state: State) -> Line:
        seat = state.deploying
        if not state.living(FOE[seat]):
            return line(quiet("The foe will deploy at least 6 inches away."))
        first = state.turn
        threats = filter(None, (worst_threat(state, unit) for unit in state.living(FOE[first])))
        worst = max(threats, key=lambda threat: threat.chance, default=None)
        opener = "You move first" if first is seat else "They move first"
        if worst is None:
            return line(quiet(f"{opener}; nobody is in reach."))
        tone = "good" if first is seat else "warn"
        return line(
            Span(f"{opener}: ", tone), token(worst.by), " can kill ", token(worst.target), ", ", chance(worst.chance)
        )

    def scene(self) -> Scene:
        refusal, put = self._refusal(), self._put
        cells = (self._whole or ()) if put is None else [*put, *([self.cursor] if refusal is None else [])]
        state, army = self.state, self._army
        for unit, cell in zip(army, cells, strict=False):
            state = state.with_unit(unit.placed(cell))
        now = army[len(put or ())]
        doing = "Your army round " if put is None else f"{now.name} on "
        status = wrap(warn(refusal), 49) if refusal else [line(doing, strong(self.cursor)), self._exposure(state)]
        rows = [
            line(token(unit), " ", fit(unit.name, 14), quiet(cells[n] if n < len(cells) else ""))
            for n, unit in enumerate(army)
        ]
        foes = sum(unit.mask for unit in state.living(FOE[state.deploying]))
        return Scene(
            state,
            lit=GRID.all & ~too_close(foes) if put is None else GRID.mask(self._places),
            marks=dict.fromkeys(self._places if put else (), SAFE),
            over={self.cursor: CURSOR} if refusal else pointed_at(state, self.cursor),
            cursor=self.cursor,
            follow=[*cells, self.cursor],
            status=status,
            listing=self.listing("Your army", rows, None if put is None else len(put)),
            subject=now.id,
        )

    def tip(self) -> str:
        return "Enter takes this suggestion. Stay near the middle, but out of the foe's reach."

    def hints(self) -> Sequence[Key]:
        if self._put is None:
            moving = ARROWS.says("move it"), TAB.says("suggest"), ONE_BY_ONE
            return [ENTER.says("deploy"), *moving]
        rest = TAB.says("gather the rest" if self._put else "suggest")
        return [ENTER.says("put it here"), ARROWS, rest, BACK.says("take back")]
