"""A person's keys and clicks in battle, turned into commands."""

from collections.abc import Sequence
from functools import partial

import attrs

from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.game import Advice
from pokemini.core.record import ShownEvent
from pokemini.core.text import Line, line
from pokemini.games.arena.content.enums import Phase, Seat
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules import previews, turn
from pokemini.games.arena.rules.commands import (
    END,
    PASS,
    Choose,
    Command,
    Concede,
    Move,
    PlayItem,
    Send,
    Struggle,
    Switch,
    UseAttack,
)
from pokemini.games.arena.rules.flags import facing
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.rules.state import State, actor_stands, must_choose
from pokemini.games.arena.rules.views import View, view
from pokemini.games.arena.ui import odds
from pokemini.games.arena.ui.aiming import Aiming
from pokemini.games.arena.ui.choosing import Arrivals, Choosing, Items
from pokemini.games.arena.ui.game_view import ArenaGameView
from pokemini.games.arena.ui.how_to_play import how_to_play
from pokemini.games.arena.ui.opening import reveal
from pokemini.games.arena.ui.scene import Scene
from pokemini.grid.cells import Cell
from pokemini.runtime.matches import Match
from pokemini.runtime.settings import Assist
from pokemini.ui.table.game_page import HINT, GamePage
from pokemini.ui.table.game_view import CARDS, LOG, ZOOM
from pokemini.ui.table.privacy_screen import privacy_screen
from pokemini.ui.toolkit.dialogs import Reader
from pokemini.ui.toolkit.keys import ARROWS, BACK, DIGITS, ENTER, LEFT_RIGHT, TAB, UP_DOWN, Key, key, keys, on
from pokemini.ui.toolkit.layout import quiet, strong, warn

END_TURN = key("e", "end turn", "end the turn without attacking")
SWITCH = key("s", "switch", "switch, instead of moving and attacking")
ITEMS = key("i", "item", "play an item; after moving, stop for one in the End Phase")
THREATS = key("t", "threats", "shade every cell by what the foe could do there next turn")
ODDS = key("o", "odds", "the exact odds of every attack, and how the dice fall")
FIGURE = keys({"F": -1, "f": 1}, "next figure", "in Flags, take the turn with another ready figure", "f")
AIM = attrs.evolve(TAB, label="Tab/Arrows", hint="aim")
_COMPARE = UP_DOWN.says("compare")


def _first_to_offer(state: State) -> int:
    """One that is not holding a flag, since it is likelier to want a move."""
    side = state.side(state.turn)
    return min(side.ready, key=lambda slot: side.cell_of(slot) in state.flags)


class BattlePage(GamePage):
    harmless_keys = (*GamePage.harmless_keys, ARROWS, TAB, THREATS, SWITCH, ITEMS, ODDS, FIGURE)
    view: View
    _choice: tuple[View, int | None] | None = None
    game_view: ArenaGameView

    def __init__(self, match: Match, game_view: ArenaGameView | None = None) -> None:
        super().__init__(match, game_view or ArenaGameView())
        self.aiming: Aiming | None = None
        self.choosing: Choosing | None = None
        self._skips_end_phase = False  # without waiting for a key, as after an attack by key or mouse
        self._was_typed = False  # then nothing is added for the player, as in plain mode
        self._item_stop: int | None = None  # the turn whose End Phase should wait for an item
        self._shown_move: Move | None = None
        self._last_used: dict[tuple[Seat, int | None], str] = {}  # each figure's attack
        if not match.resumed:
            names = {seat: player.name for seat, player in self.table.players.items()}
            self.cover(
                partial(reveal, list(self.table.shown_events(0, None)), names, match.opening_note(), self.host.look)
            )

    @property
    def _actor(self) -> int | None:
        """In Flags, a choice that is sent only with the turn's first command. It lapses with its position."""
        return self._choice[1] if self._choice and self._choice[0] is self.view else None

    @property
    def state(self) -> State:
        return self.view.state if self._actor is None else facing(self.view.state, self._actor)

    @property
    def _held_choice(self) -> list[Command]:
        return [] if self._actor is None else [Choose(self._actor)]

    @property
    def is_assisted(self) -> bool:
        return self.host.settings.assist is Assist.ON and not self.match.among_people and self.may_hint

    @property
    def _stop_for_items(self) -> bool:
        return self._item_stop == self.state.number

    def help(self, width: int) -> list[Line]:
        return [
            *how_to_play(width, bool(self.state.flags)),
            [],
            line(strong("More keys")),
            *super().help(width),
        ]

    # Following the game.

    def heard(self, shown_event: ShownEvent, index: int) -> bool:
        if isinstance(shown_event.event, ev.Moved) and Move(shown_event.event.to) == self._shown_move:
            self._shown_move = None
            return False
        return index > 0

    def automatic(self) -> Command | None:
        state, legal = self.state, self.view.legal
        if len(legal) == 1 and isinstance(legal[0], Send) and not self._was_typed:
            return legal[0]
        if not self._skips_end_phase or state.phase is not Phase.END or END not in legal:
            return None
        # Among people, stopping must not tell that an item would help, so any hand at all counts.
        has_item = state.side(state.turn).item_count > 0 if self.match.among_people else len(legal) > 1
        self._skips_end_phase = False
        return None if has_item and (self._stop_for_items or previews.falls_in_end_phase(state)) else END

    def position_changed(self) -> None:
        state, seat = self.view.state, self.view.seat
        self.aiming = self.choosing = self._choice = None
        if not self.seat or seat is None:
            return
        if state.side(seat).active is None:
            self.choosing = Arrivals(self._public(state), seat, self.choose)
        elif state.phase in turn.ATTACK_PHASES:
            self._act_with(_first_to_offer(state) if must_choose(state) else None)
            self._skips_end_phase = False

    def _act_with(self, slot: int | None) -> None:
        self._choice, self.choosing = (self.view, slot), None
        state = self.state
        side = state.side(state.turn)
        others, last_used = [] if slot is None else side.ready, self._last_used.get((state.turn, side.active), "")
        self.aiming = Aiming(self._public(state), self.attack, self.is_assisted, others, last_used)

    def _public(self, state: State) -> State:
        """Two people share the screen in hot-seat, so no hand is drawn there."""
        return view(state, None).state if self.hot_seat else state

    def scene(self) -> Scene:
        if deciding := self.choosing or self.aiming:
            return deciding.scene()
        scene = Scene(self._public(self.state))
        if not self.seat:
            return scene
        will_faint = actor_stands(self.state) and previews.falls_in_end_phase(self.state)
        name = self.state.side(self.state.turn).pokemon.name
        advice = warn(f"{name} will be knocked out as the turn ends.") if will_faint else quiet("Enter ends your turn.")
        return evolve(scene, status=[line(strong("End Phase"), quiet("  Items may be played now.")), line(advice)])

    def choices(self) -> Sequence[Key]:
        side = self.state.side(self.state.turn)
        items = [ITEMS] if side.item_count else []
        if self.choosing:
            verb = "play" if isinstance(self.choosing, Items) else "send it in"
            return [_COMPARE, ENTER.says(verb), LOG.says("what happened") if self.choosing.forced else BACK, CARDS]
        if (aiming := self.aiming) is None:
            return [ENTER.says("end turn"), *items, CARDS, LOG]
        digits = attrs.evolve(DIGITS, label=f"1-{min(9, len(aiming.attacks))}", hint="attack")
        if aiming.attacking:
            use = "end turn" if aiming.selected is None else f"use {aiming.attacks[aiming.selected].attack.name}"
            undo = [BACK.says("undo move")] if aiming.can_move else []
            target = [LEFT_RIGHT.says("target")] if aiming.targets[1:] else []
            return [ENTER.says(use), *target, _COMPARE, *undo, END_TURN.says("skip"), digits, *items, CARDS, LOG]
        tab = TAB.says(aiming.suggestion) if aiming.suggestion else AIM
        go = ENTER.says("move" if aiming.cursor != aiming.start else "stay")
        switch = [SWITCH] if side.bench else []
        figure = [FIGURE] if aiming.others else []
        return [*figure, tab, go, digits, *switch, *items, HINT, THREATS, ODDS, END_TURN, ZOOM, CARDS, LOG]

    # Sending commands.

    def _send(self, command: Command, with_move: bool = False) -> None:
        """A held choice and move go just before the command, and only if the command will be accepted."""
        move = self.aiming.move if self.aiming and with_move else []
        choice = [] if isinstance(command, Choose | Concede) else self._held_choice
        try:
            if move or choice:
                outcomes(outcomes(self.state, move[0])[0].state if move else self.state, command)
        except Refused as refusal:
            self.refuse(refusal)
            return
        self._shown_move = move[0] if move and self.aiming and self.aiming.attacking else None
        self.submit(*choice, *move, command)

    def _finish_with(self, command: Command, with_move: bool = False) -> None:
        self._skips_end_phase, self._was_typed = True, False
        self._send(command, with_move)

    def typed(self, text: str) -> None:
        try:
            command = self.table.game.parse(text, View(self.view.seat, self.state))
        except Refused as refusal:
            self.refuse(refusal)
            return
        self._skips_end_phase, self._was_typed = self._skips_end_phase and isinstance(command, Send), True
        held = bool(self.aiming and self.aiming.attacking)
        self._send(command, with_move=held and not isinstance(command, Move | Concede | Choose))

    # Keys and clicks.

    @on(ARROWS)
    def arrow(self, direction: tuple[int, int]) -> None:
        dx, dy = direction
        if self.choosing:
            self.choosing.list_view.step(dy or dx)
        elif self.aiming and self.aiming.attacking and dx and self.state.flags:
            self.aiming.next_target(dx)
        elif self.aiming and self.aiming.attacking:
            selected = self.aiming.selected
            self.aiming.select(min(0, dy or dx) if selected is None else selected + (dy or dx))
        elif self.aiming:
            self.aiming.aim(Cell(self.aiming.cursor.x + dx, self.aiming.cursor.y + dy))

    @on(FIGURE)
    def next_figure(self, by: int) -> None:
        if self._actor is not None:
            ready = self.view.state.side(self.state.turn).ready
            self._act_with(ready[(ready.index(self._actor) + by) % len(ready)])
        elif self.state.flags and self.seat:
            self.tell("This figure has begun its turn, so it must finish it.")

    def offers(self, key: Key) -> bool:
        return bool(self.state.flags) if key == FIGURE else super().offers(key)

    @on(TAB, "step through the cells that allow an attack; with Assist in Settings, the best first")
    def cycle(self, by: int) -> None:
        if self.choosing:
            self.choosing.list_view.step(by)
        elif self.aiming and self.aiming.attacking:
            self.aiming.select_next_usable(by)
        elif self.aiming:
            self.aiming.suggest(by)

    @on(ENTER, "move; then use the selected attack")
    def confirm(self) -> None:
        aiming = self.aiming
        if self.choosing:
            self.choosing.list_view.choose()
        elif aiming is None or (aiming.attacking and aiming.selected is None):
            self.end_turn()
        elif aiming.attacking:
            self.attack(aiming.selected or 0)
        elif (friend := aiming.friend_on(aiming.cursor)) is not None:
            self._act_with(friend)
        else:
            try:
                aiming.hold()
            except Refused as refusal:
                self.refuse(refusal)

    @on(DIGITS)
    def digit(self, digit: int) -> None:
        if self.choosing:
            if (index := self.choosing.by_digit(digit)) is not None:
                self.choosing.list_view.choose(index)
        elif self.aiming and digit <= len(self.aiming.attacks):
            self.attack(digit - 1)

    def attack(self, index: int) -> None:
        """An attack that cannot be made spends nothing, not even the move."""
        if self.aiming is None or self.choosing or index >= len(self.aiming.attacks):
            return
        preview = self.aiming.attacks[index]
        if not self.aiming.reachable:
            self.confirm()
        elif preview.obstacle:
            self.refuse(preview.obstacle.refusal())
            self.aiming.select(None)
        else:
            self._last_used[self.aiming.seat, preview.actor] = preview.attack.name
            self._finish_with(turn.aimed(self.aiming.after_move(), preview.attack), with_move=True)

    @on(END_TURN)
    def end_turn(self) -> None:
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
            self._skips_end_phase, self._was_typed = True, False
            phases = turn.ATTACK_PHASES[turn.ATTACK_PHASES.index(state.phase) :]
            self.submit(*self._held_choice, *move, *[PASS] * len(phases))
        else:
            self._finish_with(END, with_move=aiming.attacking)

    def choose(self, command: Command | None) -> None:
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

    @on(SWITCH)
    def switch_pokemon(self) -> None:
        state = self.state
        if self.aiming is None or not self.seat:
            return
        if isinstance(self.choosing, Arrivals):
            self.choosing = None
        elif refusal := turn.switch_obstacle(self.aiming.after_move() if self.aiming.attacking else state, state.turn):
            self.refuse(refusal)
        elif not state.side(state.turn).bench:
            self.tell("You have no Pokémon on the bench to switch to.")
        else:
            self.choosing = Arrivals(self._public(state), state.turn, self.choose)

    @on(ITEMS)
    def toggle_items(self) -> None:
        state = self.state
        if not self.seat or state.side(self.view.seat or state.turn).active is None:
            return
        if isinstance(self.choosing, Items):
            self.choosing = None
        elif not state.side(state.turn).item_count:
            self.tell("You have no items left.")
        elif state.phase not in turn.ITEM_PHASES or (self.aiming and self.aiming.attacking and self.aiming.move):
            self._plan_to_stop(not self._stop_for_items)
        elif self.hot_seat:
            self.cover(partial(privacy_screen, self.seat, "your items", self.host.look), self._open_items)
        else:
            self._open_items()

    def _open_items(self) -> None:
        self.choosing = Items(self.state, self.state.turn, turn.legal(self.state), self.choose, hidden=self.hot_seat)
        self.choosing.settles_the_figure = bool(self.aiming and self.aiming.others)

    def advised(self, advice: Advice) -> None:
        """Point at it as well, so that Enter follows the hint."""
        super().advised(advice)
        texts = list(advice.commands)
        if self._actor is not None and isinstance(choice := self.table.game.parse(texts[0], self.view), Choose):
            if choice.slot != self._actor:  # or a move that it holds would be taken back
                self._act_with(choice.slot)
            texts = texts[1:] or ["end"]
        commands = [self.table.game.parse(text, View(self.view.seat, self.state)) for text in texts]
        first, last, aiming = commands[0], commands[-1], self.aiming
        if isinstance(first, Switch) and aiming:
            aiming.take_back()
            self.choosing = Arrivals(self._public(self.state), self.state.turn, self.choose)
        elif isinstance(first, PlayItem):
            self._open_items()
        elif aiming:
            self.choosing = None
            if aiming.can_move:
                to = first.to if isinstance(first, Move) else aiming.start
                if to != aiming.cell:  # a move that is already the hint's stays made
                    aiming.take_back()
                aiming.aim(to)
            last = next((command for command in commands if isinstance(command, UseAttack | Struggle)), last)
            if isinstance(last, UseAttack | Struggle):
                aiming.aim_at(last.target)
            offered = [turn.aimed(aiming.after_move(), preview.attack) for preview in aiming.attacks]
            aiming.select(offered.index(last) if last in offered else None)
        if self.choosing and first in self.choosing.commands:
            self.choosing.list_view.selected = self.choosing.commands.index(first)

    def ask_hint(self) -> None:
        if self.hot_seat and self.seat and self.state.side(self.view.seat or self.state.turn).item_count:
            self.cover(
                partial(privacy_screen, self.seat, "a hint may name your items", self.host.look), super().ask_hint
            )
        else:
            super().ask_hint()

    @on(THREATS)
    def toggle_threats(self) -> None:
        if self.aiming and not self.aiming.attacking:
            self.aiming.all_threats = not self.aiming.all_threats

    @on(ODDS)
    def show_odds(self) -> None:
        view = self.game_view
        if self.has_class("-wide"):
            view.shows_odds = not view.shows_odds
            view.lay_out()
        elif (scene := self.scene()).attacks:
            self.host.show(
                Reader("Odds", lambda width: [*odds.table(scene, width, 10), *odds.dice_chart(scene, 33, 9)])
            )

    def click_cell(self, cell: Cell) -> None:
        """A click on a foe attacks it, on a ready friend chooses it, and elsewhere moves, even after a held move."""
        aiming = self.aiming
        if aiming is None or self.choosing:
            return
        seat, slot = self.state.figure_at(cell) or (aiming.seat, None)
        if (friend := aiming.friend_on(cell)) is not None:
            self._act_with(friend)
        elif seat is not aiming.seat:
            if not aiming.attacking:
                aiming.aim(aiming.start)
            aiming.aim_at(slot)
            if aiming.selected is None:
                self.tell("No attack reaches from here. Click a cell to move to first.")
            else:
                self.attack(aiming.selected)
        elif aiming.can_move:
            aiming.take_back()
            aiming.aim(cell)
            self.confirm()

    def click(self, action: object, clicks: int) -> None:
        if isinstance(action, Cell):
            self.click_cell(action)
        else:
            super().click(action, clicks)

    def hover(self, action: object) -> None:
        if not isinstance(action, Cell):
            super().hover(action)
        elif self.aiming and not self.aiming.attacking and not self.choosing:
            self.aiming.aim(action)
        elif self.aiming and (figure := self.state.figure_at(action)) and figure[0] is not self.aiming.seat:
            self.aiming.aim_at(figure[1])

    def back(self) -> None:
        if self.choosing and not self.choosing.forced:
            self.choosing = None
        elif self.aiming and self.aiming.attacking and self.aiming.can_move:
            self.aiming.take_back()
        else:
            super().back()
