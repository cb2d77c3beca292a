"""A person's keys and clicks at the table, turned into commands."""

from collections.abc import Callable, Sequence
from functools import partial

from pokemini.box.matches import Match
from pokemini.core.errors import Refused
from pokemini.core.frozen import evolve
from pokemini.core.game import Advice
from pokemini.core.record import Beat
from pokemini.core.seats import FOE
from pokemini.core.text import Line, line
from pokemini.grid.cells import Cell
from pokemini.skirmish import events as ev
from pokemini.skirmish.commands import WAIT, Command
from pokemini.skirmish.state import Phase, State
from pokemini.skirmish.views import View
from pokemini.ui.grid_view import ARROWS
from pokemini.ui.lines import strong
from pokemini.ui.panel import Panel
from pokemini.ui.screen import Hint, action_arguments, key
from pokemini.ui.skirmish import animation
from pokemini.ui.skirmish.acting import Acting
from pokemini.ui.skirmish.deciding import Commands, Deciding
from pokemini.ui.skirmish.deploying import Deploying, Ordering
from pokemini.ui.skirmish.picking import Picking
from pokemini.ui.skirmish.primer import primer, reveal
from pokemini.ui.skirmish.scene import Scene
from pokemini.ui.skirmish.stage import SkirmishStage
from pokemini.ui.table_page import TablePage

_TURNS_WITH_TIPS = 12


class SkirmishPage(TablePage):
    BINDINGS = [
        *(key(name, f"arrow{way}") for name, way in ARROWS.items()),
        key("tab", "cycle(1)", "the next unit, target or suggested cell"),
        key("shift+tab", "cycle(-1)"),
        key("enter,space", "commit", "pick the unit, move to the cell, or attack the foe at the cursor"),
        *(key(str(digit), f"choose({digit - 1})") for digit in range(1, 10)),
        key("e", "stop", "end the turn; when a ready unit is asked, wait"),
        key("t", "threats", "show every cell where a foe could strike this unit"),
        key("m", "by_hand", "deploy one unit at a time"),
    ]
    harmless_keys = (*TablePage.harmless_keys, *ARROWS, "tab", "shift+tab", "t")
    view: View

    def __init__(self, match: Match) -> None:
        super().__init__(match, SkirmishStage())
        self._deciding: Deciding | None = None
        self._news: list[Beat] = []  # the last action or two, whose traces stay on the table
        self._by_keys = False  # for someone who types, nothing is added, as in plain mode
        if not match.resumed:
            self.cover(partial(reveal, self.state, {seat: who.name for seat, who in self.table.players.items()}))

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def deciding(self) -> Deciding | None:
        return self._deciding.targeting or self._deciding if isinstance(self._deciding, Acting) else self._deciding

    def help(self, room: int) -> list[Line]:
        return [*primer(room), [], line(strong("More keys")), *super().help(room)]

    # Following the game.

    def heard(self, beat: Beat, index: int) -> bool:
        if isinstance(beat.event, ev.Picked | ev.Deployed):
            self._news = []
        self._news.append(beat)
        mine = beat.before.state.turn in self.match.people
        return index > 0 and not (isinstance(beat.event, ev.Picked) and mine)

    def automatic(self) -> Command | None:
        state = self.state
        if not self._by_keys:
            return None
        if state.phase is Phase.PICK and len(state.living(state.turn)) == 1:
            return self.view.legal[0]
        if state.phase is Phase.MOMENT and state.actions and not Acting(state, Scene(state)).has_cause_to_act():
            return WAIT
        return None

    def position_changed(self) -> None:
        state = self.state
        if not self.seat:
            self._deciding = None
        elif state.phase in (Phase.ORDER, Phase.DEPLOY):
            self._deciding = Ordering(state) if state.phase is Phase.ORDER else Deploying(state)
        else:
            news = () if state.phase is Phase.ACT else self._news
            self._deciding = (Picking if state.phase is Phase.PICK else Acting)(state, animation.still(state, news))

    def scene(self) -> Scene:
        if (deciding := self.deciding) is None:
            return animation.still(self.state, self._news)
        teaching = self.first_game and self.state.number <= _TURNS_WITH_TIPS
        return evolve(deciding.scene(), tip=deciding.tip()) if teaching else deciding.scene()

    def choices(self) -> Sequence[Hint]:
        own = self.deciding.hints() if self.deciding else ()
        return [*own[:4], Hint("h", "hint", "h"), *own[4:], Hint("c", "cards", "c"), Hint("L", "log", "L")]

    def typed(self, text: str) -> None:
        self._by_keys = False
        super().typed(text)

    def advised(self, advice: Advice) -> None:
        """Point at it as well."""
        super().advised(advice)
        if isinstance(self._deciding, Acting):
            self._deciding.targeting = None
        if self._deciding:
            self._deciding.show(self.table.game.parse(advice.commands[0], self.view))

    # Keys and clicks.

    def _do(self, step: Callable[[Deciding], Commands | None]) -> None:
        try:
            commands = step(self.deciding) if self.deciding else None
        except Refused as refusal:
            self.refuse(refusal)
            return
        if commands:
            self._by_keys = True
            # A ready foe may answer a move, so what was to follow it must be chosen afresh.
            self.submit(*(commands[:1] if self.state.holder(FOE[self.state.turn]) else commands))

    def action_arrow(self, dx: int, dy: int) -> None:
        self._do(lambda deciding: deciding.nudge(dx, dy))

    def action_cycle(self, by: int) -> None:
        self._do(lambda deciding: deciding.cycle(by))

    def action_commit(self) -> None:
        self._do(lambda deciding: deciding.commit())

    def action_choose(self, row: int) -> None:
        self._do(lambda deciding: deciding.choose(row))

    def action_stop(self) -> None:
        if isinstance(acting := self._deciding, Acting):
            self._do(lambda _: [acting.stop])
        elif isinstance(acting, Picking):
            self.tell("Pick a unit first; it need not do anything.")

    def action_threats(self) -> None:
        if self.deciding:
            self.deciding.all_threats = not self.deciding.all_threats

    def action_by_hand(self) -> None:
        if isinstance(self.deciding, Deploying):
            self.deciding.by_hand()

    async def clicked(self, action: str, clicks: int) -> None:
        """The second click of a double one must not spend an action."""
        if clicks == 1:
            self.hovered(action)  # not every terminal reports the mouse's way there
            await super().clicked(action, clicks)

    def action_cell(self, x: int, y: int) -> None:
        if (deciding := self.deciding) and not isinstance(deciding, Ordering):
            deciding.point(Cell(x, y))
            if not (isinstance(deciding, Acting) and deciding.cursor == deciding.unit.at):
                self.action_commit()

    def action_unit(self, id: int) -> None:
        if (unit := self.state.units[id]).mask and self.state.number:
            self.action_cell(*unit.at)

    def hovered(self, action: str) -> None:
        deciding, (name, numbers) = self.deciding, action_arguments(action)
        if deciding is None or self.animating:
            return
        if name == "cell":
            deciding.point(Cell(*numbers))
        elif name == "unit" and self.state.number and self.state.units[numbers[0]].mask:
            deciding.aim(self.state.units[numbers[0]].at)
        elif name == "choose" and isinstance(deciding, Acting):
            deciding.rest()  # the last cell that the mouse crossed is not one that the player chose
        elif name == "choose" and isinstance(deciding, Picking) and numbers[0] < len(deciding.stops()) <= 6:
            deciding.aim(deciding.stops()[numbers[0]])

    def wheeled(self, panel: Panel, by: int) -> None:
        if not self.animating:
            self.action_arrow(0, by)

    def action_back(self) -> None:
        if self.deciding and self.deciding.back():
            return
        if isinstance(self._deciding, Acting) and self._deciding.targeting:
            self._deciding.targeting = None
        else:
            super().action_back()
