"""A person's keys and clicks in battle, turned into commands."""

from collections.abc import Sequence
from functools import partial

from pokemini.arena import events as ev
from pokemini.arena import previews, rules
from pokemini.arena.commands import END, PASS, Command, Concede, Move, PlayItem, Send, Switch
from pokemini.arena.odds import outcomes
from pokemini.arena.state import State
from pokemini.arena.terms import Phase
from pokemini.arena.views import View, view
from pokemini.box.matches import Match
from pokemini.core.errors import Refused
from pokemini.core.frozen import evolve
from pokemini.core.game import Advice
from pokemini.core.record import Beat
from pokemini.core.text import Line, line
from pokemini.grid.cells import Cell
from pokemini.ui.arena.aiming import Aiming
from pokemini.ui.arena.choosing import Arrivals, Choosing, Items
from pokemini.ui.arena.opening import reveal
from pokemini.ui.arena.primer import primer
from pokemini.ui.arena.scene import Scene
from pokemini.ui.arena.stage import ArenaStage
from pokemini.ui.curtain import curtain
from pokemini.ui.grid_view import ARROWS
from pokemini.ui.lines import quiet, strong, warn
from pokemini.ui.panel import Panel
from pokemini.ui.screen import Hint, action_arguments, key
from pokemini.ui.table_page import TablePage


class BattlePage(TablePage):
    BINDINGS = [
        *(key(name, f"arrow{way}") for name, way in ARROWS.items()),
        key("tab", "cycle(1)", "jump to a suggested cell: best attack first, safest last"),
        key("shift+tab", "cycle(-1)"),
        key("enter,space", "commit", "move; then use the selected attack"),
        *(key(str(digit), f"digit({digit})") for digit in range(1, 10)),
        key("e", "end_turn", "end the turn without attacking"),
        key("s", "switch_pokemon", "switch, instead of moving and attacking"),
        key("i", "items", "play an item; after moving, stop for one in the End Phase"),
        key("t", "threats", "show every cell that the foe could hit next turn"),
    ]
    harmless_keys = (*TablePage.harmless_keys, *ARROWS, "tab", "shift+tab", "t", "s", "i")
    view: View

    def __init__(self, match: Match, stage: ArenaStage | None = None) -> None:
        super().__init__(match, stage or ArenaStage())
        self.aiming: Aiming | None = None
        self.choosing: Choosing | None = None
        self._runs_on = False  # the End Phase needs no key, as after an attack by key or mouse
        self._was_typed = False  # then nothing is added for the player, as in plain mode
        self._item_stop: int | None = None  # the turn whose End Phase should wait for an item
        self._shown_move: Move | None = None
        if not match.resumed:
            names = {seat: player.name for seat, player in self.table.players.items()}
            self.cover(partial(reveal, list(self.table.beats(0, None)), names))

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def _stop_for_items(self) -> bool:
        return self._item_stop == self.state.number

    def help(self, room: int) -> list[Line]:
        return [*primer(room), [], line(strong("More keys")), *super().help(room)]

    # Following the game.

    def heard(self, beat: Beat, index: int) -> bool:
        if isinstance(beat.event, ev.Moved) and Move(beat.event.to) == self._shown_move:
            self._shown_move = None
            return False
        return index > 0

    def automatic(self) -> Command | None:
        state, legal = self.state, self.view.legal
        if len(legal) == 1 and isinstance(legal[0], Send) and not self._was_typed:
            return legal[0]
        if not self._runs_on or state.phase is not Phase.END or END not in legal:
            return None
        # Among people, stopping must not tell that an item would help, so any hand at all counts.
        has_item = state.side(state.turn).item_count > 0 if self.match.among_people else len(legal) > 1
        self._runs_on = False
        return None if has_item and (self._stop_for_items or previews.falls_in_end_phase(state)) else END

    def position_changed(self) -> None:
        state, seat = self.state, self.view.seat
        self.aiming = self.choosing = None
        if not self.seat or seat is None:
            return
        if state.side(seat).active is None:
            self.choosing = Arrivals(self._public(state), seat)
        elif state.phase in rules.ATTACK_PHASES:
            self.aiming = Aiming(self._public(state))
            self._runs_on = False

    def _public(self, state: State) -> State:
        """Two people share the screen in hot-seat, so no hand is drawn there."""
        return view(state, None).state if self.hot_seat else state

    def scene(self) -> Scene:
        if deciding := self.choosing or self.aiming:
            return deciding.scene()
        scene = Scene(self._public(self.state))
        if not self.seat:
            return scene
        falls = previews.falls_in_end_phase(self.state)
        name = self.state.side(self.state.turn).pokemon.name
        advice = warn(f"{name} will be knocked out as the turn ends.") if falls else quiet("Enter ends your turn.")
        return evolve(scene, status=[line(strong("End Phase"), quiet("  Items may be played now.")), line(advice)])

    def choices(self) -> Sequence[Hint]:
        items = [Hint("i", "item", "i")] if self.state.side(self.state.turn).item_count else []
        if self.choosing:
            forced = isinstance(self.choosing, Arrivals) and self.choosing.forced
            verb = "play" if isinstance(self.choosing, Items) else "send it in"
            back = Hint("L", "what happened", "L") if forced else Hint("Esc", "back", "escape")
            return [Hint("Up/Down", "compare", "down"), Hint("Enter", verb, "enter"), back, Hint("c", "cards", "c")]
        if (aiming := self.aiming) is None:
            return [Hint("Enter", "end turn", "enter"), *items, Hint("c", "cards", "c"), Hint("L", "log", "L")]
        digits, rest = f"1-{min(9, len(aiming.attacks))}", [Hint("c", "cards", "c"), Hint("L", "log", "L")]
        if aiming.attacking:
            use = "end turn" if aiming.selected is None else f"use {aiming.attacks[aiming.selected].attack.name}"
            undo = [Hint("Esc", "undo move", "escape")] * aiming.can_move
            compare = Hint("Up/Down", "compare", "down")
            return [
                Hint("Enter", use, "enter"),
                compare,
                *undo,
                Hint("e", "skip", "e"),
                Hint(digits, "attack"),
                *items,
                *rest,
            ]
        tab = Hint("Tab", aiming.suggestion, "tab") if aiming.suggestion else Hint("Tab/Arrows", "aim", "tab")
        switch = [Hint("s", "switch", "s")] if self.state.side(self.state.turn).bench else []
        go = Hint("Enter", "move" if aiming.cursor != aiming.start else "stay", "enter")
        return [
            tab,
            go,
            Hint(digits, "attack"),
            *switch,
            *items,
            Hint("h", "hint", "h"),
            Hint("t", "threats", "t"),
            Hint("e", "end turn", "e"),
            *rest,
        ]

    # Sending commands.

    def _send(self, command: Command, with_move: bool = False) -> None:
        """A held move goes just before the command, and only if the command will be accepted."""
        move = self.aiming.move if self.aiming and with_move else []
        try:
            if move:
                outcomes(outcomes(self.state, move[0])[0].state, command)
        except Refused as refusal:
            self.refuse(refusal)
            return
        self._shown_move = move[0] if move and self.aiming and self.aiming.attacking else None
        self.submit(*move, command)

    def _finish_with(self, command: Command, with_move: bool = False) -> None:
        self._runs_on, self._was_typed = True, False
        self._send(command, with_move)

    def typed(self, text: str) -> None:
        try:
            command = self.table.game.parse(text, self.view)
        except Refused as refusal:
            self.refuse(refusal)
            return
        self._runs_on, self._was_typed = self._runs_on and isinstance(command, Send), True
        held = bool(self.aiming and self.aiming.attacking)
        self._send(command, with_move=held and not isinstance(command, Move | Concede))

    # Keys and clicks.

    def action_arrow(self, dx: int, dy: int) -> None:
        if self.choosing:
            self.choosing.step(dy or dx)
        elif self.aiming and self.aiming.attacking:
            selected = self.aiming.selected
            self.aiming.select(min(0, dy or dx) if selected is None else selected + (dy or dx))
        elif self.aiming:
            self.aiming.aim(Cell(self.aiming.cursor.x + dx, self.aiming.cursor.y + dy))

    def action_cycle(self, by: int) -> None:
        if self.choosing:
            self.choosing.step(by)
        elif self.aiming and self.aiming.attacking:
            self.aiming.select_next_usable(by)
        elif self.aiming:
            self.aiming.suggest(by)

    def action_commit(self) -> None:
        aiming = self.aiming
        if self.choosing:
            self.action_choose(self.choosing.selected)
        elif aiming is None or (aiming.attacking and aiming.selected is None):
            self.action_end_turn()
        elif aiming.attacking:
            self.action_attack(aiming.selected or 0)
        else:
            try:
                aiming.hold()
            except Refused as refusal:
                self.refuse(refusal)

    def action_digit(self, digit: int) -> None:
        if self.choosing:
            if (index := self.choosing.by_digit(digit)) is not None:
                self.action_choose(index)
        elif self.aiming and digit <= len(self.aiming.attacks):
            self.action_attack(digit - 1)

    def action_attack(self, index: int) -> None:
        """An attack that cannot be made spends nothing, not even the move."""
        if self.aiming is None or self.choosing or index >= len(self.aiming.attacks):
            return
        preview = self.aiming.attacks[index]
        if not self.aiming.reachable:
            self.action_commit()
        elif preview.obstacle:
            self.refuse(preview.obstacle.refusal())
            self.aiming.select(None)
        else:
            self._finish_with(rules.command_for(preview.attack), with_move=True)

    def action_end_turn(self) -> None:
        aiming = self.aiming
        if not self.seat or self.choosing:
            return
        if aiming is None:
            self._finish_with(END)
            return
        # Passing into the End Phase lets it stop for an item.
        move = aiming.move if aiming.attacking else []
        state = aiming.after_move() if move else self.state
        if self.state.side(state.turn).item_count and (self._stop_for_items or previews.falls_in_end_phase(state)):
            self._runs_on, self._was_typed = True, False
            phases = rules.ATTACK_PHASES[rules.ATTACK_PHASES.index(state.phase) :]
            self.submit(*move, *[PASS] * len(phases))
        else:
            self._finish_with(END, with_move=aiming.attacking)

    def action_choose(self, index: int) -> None:
        if self.choosing is None or index >= len(self.choosing.commands):
            return
        command = self.choosing.commands[index]
        if command is None:
            self.choosing = None
            self._plan_to_stop(True)
        elif isinstance(command, PlayItem | Send):
            self._was_typed = False
            self._send(command)
        else:
            self._finish_with(command)

    def _plan_to_stop(self, stop: bool) -> None:
        self._item_stop = self.state.number if stop else None
        self.tell(
            "Your turn will stop in its End Phase, for items." if stop else "Your turn will end by itself.", "good"
        )

    def action_switch_pokemon(self) -> None:
        state = self.state
        if self.aiming is None or not self.seat:
            return
        if isinstance(self.choosing, Arrivals):
            self.choosing = None
        elif refusal := rules.switch_obstacle(self.aiming.after_move() if self.aiming.attacking else state, state.turn):
            self.refuse(refusal)
        elif not state.side(state.turn).bench:
            self.tell("You have no Pokémon on the bench to switch to.")
        else:
            self.choosing = Arrivals(self._public(state), state.turn)

    def action_items(self) -> None:
        state = self.state
        if not self.seat or state.side(self.view.seat or state.turn).active is None:
            return
        if isinstance(self.choosing, Items):
            self.choosing = None
        elif not state.side(state.turn).item_count:
            self.tell("You have no items left.")
        elif state.phase not in rules.ITEM_PHASES or (self.aiming and self.aiming.attacking and self.aiming.move):
            self._plan_to_stop(not self._stop_for_items)
        elif self.hot_seat:
            self.cover(partial(curtain, self.seat, "your items"), self._open_items)
        else:
            self._open_items()

    def _open_items(self) -> None:
        self.choosing = Items(self.state, self.state.turn, self.view.legal, hidden=self.hot_seat)

    def advised(self, advice: Advice) -> None:
        """Point at it as well, so that Enter follows the hint."""
        super().advised(advice)
        commands = [self.table.game.parse(text, self.view) for text in advice.commands]
        first, last, aiming = commands[0], commands[-1], self.aiming
        if isinstance(first, Switch) and aiming:
            aiming.take_back()
            self.choosing = Arrivals(self._public(self.state), self.state.turn)
        elif isinstance(first, PlayItem):
            self._open_items()
        elif aiming:
            self.choosing = None
            if aiming.can_move:
                aiming.take_back()
                aiming.aim(first.to if isinstance(first, Move) else aiming.start)
            offered = [rules.command_for(preview.attack) for preview in aiming.attacks]
            aiming.select(offered.index(last) if last in offered else None)
        if self.choosing and first in self.choosing.commands:
            self.choosing.selected = self.choosing.commands.index(first)

    def action_hint(self) -> None:
        if self.hot_seat and self.seat and self.state.side(self.view.seat or self.state.turn).item_count:
            self.cover(partial(curtain, self.seat, "a hint may name your items"), super().action_hint)
        else:
            super().action_hint()

    def action_threats(self) -> None:
        if self.aiming and not self.aiming.attacking:
            self.aiming.all_threats = not self.aiming.all_threats

    def action_cell(self, x: int, y: int) -> None:
        """A click moves; a click on the foe attacks; while attacking, a click elsewhere moves there instead."""
        aiming, cell = self.aiming, Cell(x, y)
        if aiming is None or self.choosing:
            return
        if cell == self.state.foe(aiming.seat).at:
            if not aiming.attacking:
                aiming.aim(aiming.start)
            if aiming.selected is None:
                self.tell("No attack reaches from here. Click a cell to move to first.")
            else:
                self.action_attack(aiming.selected)
        elif aiming.can_move:
            aiming.take_back()
            aiming.aim(cell)
            self.action_commit()

    def hovered(self, action: str) -> None:
        if self.animating:
            return
        name, numbers = action_arguments(action)
        if name == "choose" and self.choosing and len(self.choosing.commands) <= 5:
            self.choosing.selected = min(numbers[0], len(self.choosing.commands) - 1)
        elif name == "attack" and self.aiming and len(self.aiming.attacks) <= 4:
            self.aiming.select(numbers[0])
        elif name == "cell" and self.aiming and not self.aiming.attacking and not self.choosing:
            self.aiming.aim(Cell(*numbers))

    def wheeled(self, panel: Panel, by: int) -> None:
        if not self.animating:
            self.action_arrow(0, by)

    def action_back(self) -> None:
        if self.choosing and not (isinstance(self.choosing, Arrivals) and self.choosing.forced):
            self.choosing = None
        elif self.aiming and self.aiming.attacking and self.aiming.can_move:
            self.aiming.take_back()
        else:
            super().action_back()
