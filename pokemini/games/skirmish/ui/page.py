"""A person's keys and clicks at the table, turned into commands."""

from collections.abc import Callable, Sequence

from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.game import Advice
from pokemini.core.record import ShownEvent
from pokemini.core.seats import FOE
from pokemini.core.text import Line, line
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.commands import WAIT, Command
from pokemini.games.skirmish.rules.state import Phase, State
from pokemini.games.skirmish.rules.views import View
from pokemini.games.skirmish.ui import animation
from pokemini.games.skirmish.ui.acting import Acting
from pokemini.games.skirmish.ui.controls import END_TURN, ONE_BY_ONE, THREATS, UnitLink
from pokemini.games.skirmish.ui.deploying import Deploying, Ordering
from pokemini.games.skirmish.ui.game_view import SkirmishGameView
from pokemini.games.skirmish.ui.how_to_play import how_to_play, reveal
from pokemini.games.skirmish.ui.picking import Picking
from pokemini.games.skirmish.ui.scene import Scene
from pokemini.games.skirmish.ui.turn_input import Commands, Deciding
from pokemini.grid.cells import Cell
from pokemini.runtime.matches import Match
from pokemini.ui.table.game_page import HINT, GamePage
from pokemini.ui.table.game_view import CARDS, LOG
from pokemini.ui.toolkit.keys import ARROWS, DIGITS, ENTER, TAB, Key, on
from pokemini.ui.toolkit.layout import strong
from pokemini.ui.toolkit.list_view import Row

_TURNS_WITH_TIPS = 12


class SkirmishPage(GamePage):
    harmless_keys = (*GamePage.harmless_keys, ARROWS, TAB, THREATS)
    view: View

    def __init__(self, match: Match, game_view: SkirmishGameView | None = None) -> None:
        super().__init__(match, game_view or SkirmishGameView())
        self._deciding: Deciding | None = None
        self._recent: list[ShownEvent] = []  # the last action or two, whose traces stay on the table
        self._by_keys = False  # for someone who types, nothing is added, as in plain mode
        if not match.resumed:
            opening, names = self.state, {seat: who.name for seat, who in self.table.players.items()}
            self.cover(lambda width, height: reveal(opening, names, self.host.look.pictures, width, height))

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def deciding(self) -> Deciding | None:
        return self._deciding.targeting or self._deciding if isinstance(self._deciding, Acting) else self._deciding

    def help(self, width: int) -> list[Line]:
        return [*how_to_play(width), [], line(strong("More keys")), *super().help(width)]

    # Following the game.

    def heard(self, shown_event: ShownEvent, index: int) -> bool:
        if isinstance(shown_event.event, ev.Picked | ev.Deployed):
            self._recent = []
        self._recent.append(shown_event)
        mine = shown_event.before.state.turn in self.match.people
        return index > 0 and not (isinstance(shown_event.event, ev.Picked) and mine)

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
            last = animation.still(state, () if state.phase is Phase.ACT else self._recent)
            self._deciding = Picking(state, last) if state.phase is Phase.PICK else Acting(state, last, self.may_hint)

    def scene(self) -> Scene:
        if (deciding := self.deciding) is None:
            return animation.still(self.state, self._recent)
        teaching = self.first_game and self.state.number <= _TURNS_WITH_TIPS
        return evolve(deciding.scene(), tip=deciding.tip()) if teaching else deciding.scene()

    def choices(self) -> Sequence[Key]:
        own = self.deciding.hints() if self.deciding else ()
        first = min(4, own.index(THREATS)) if THREATS in own else 4
        return [*own[:first], HINT, *own[first:], CARDS, LOG]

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

    @on(ARROWS)
    def nudge(self, way: tuple[int, int]) -> None:
        self._do(lambda deciding: deciding.nudge(*way))

    @on(TAB, "the next unit, target or suggested cell")
    def cycle(self, by: int) -> None:
        self._do(lambda deciding: deciding.cycle(by))

    @on(ENTER, "pick the unit, move to the cell, or attack the foe at the cursor")
    def commit(self) -> None:
        self._do(lambda deciding: deciding.commit())

    @on(DIGITS)
    def choose(self, number: int) -> None:
        self._do(lambda deciding: deciding.choose(number - 1))

    @on(END_TURN)
    def end_turn(self) -> None:
        if isinstance(acting := self._deciding, Acting):
            self._do(lambda _: [acting.stop])
        elif isinstance(acting, Picking):
            self.tell("Pick a unit first. Then you can end the turn without using it.")

    @on(THREATS)
    def toggle_threats(self) -> None:
        if self.deciding:
            self.deciding.all_threats = not self.deciding.all_threats

    @on(ONE_BY_ONE)
    def one_by_one(self) -> None:
        if isinstance(self.deciding, Deploying):
            self.deciding.one_by_one()

    def _cell_of(self, action: object) -> Cell | None:
        if isinstance(action, UnitLink):
            unit = self.state.units[action.id]
            return unit.at if unit.mask and self.state.number else None
        return action if isinstance(action, Cell) else None

    def clicked(self, action: object, clicks: int) -> None:
        """The second click of a double one must not spend an action."""
        if clicks == 1:
            super().clicked(action, clicks)

    def click(self, action: object, clicks: int) -> None:
        deciding = self.deciding
        self.hover(action)  # not every terminal reports the mouse's way there
        if isinstance(action, Row):
            self.choose(action.index + 1)
        elif not (deciding and self._cell_of(action)):
            super().click(action, clicks)
        elif not isinstance(deciding, Ordering) and not (
            isinstance(deciding, Acting) and deciding.cursor == deciding.unit.at
        ):
            self.commit()

    def hover(self, action: object) -> None:
        if self.deciding and (cell := self._cell_of(action)):
            self.deciding.point(cell)
        else:
            super().hover(action)

    def back(self) -> None:
        if self.deciding and self.deciding.back():
            return
        if isinstance(self._deciding, Acting) and self._deciding.targeting:
            self._deciding.targeting = None
        else:
            super().back()
