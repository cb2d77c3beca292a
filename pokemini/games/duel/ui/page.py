"""A seat at a game of Duel: keys and clicks into commands."""

from collections.abc import Sequence

from pokemini.core.game import Advice
from pokemini.core.record import ShownEvent
from pokemini.core.seats import Seat
from pokemini.core.text import Line, line
from pokemini.games.duel.bots.fighting import all_in
from pokemini.games.duel.content.cards import Energy, Pokemon
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command
from pokemini.games.duel.rules.state import WINDOWS, Phase, promoter
from pokemini.games.duel.rules.views import View
from pokemini.games.duel.rules.worth_doing import useful_actions
from pokemini.games.duel.ui import animation, prompts
from pokemini.games.duel.ui.controls import ALL_ATTACK, DROP, GO_ON, MULLIGAN, RETREAT, USE_ATTACK, ScrollTo, Tile
from pokemini.games.duel.ui.game_view import DuelGameView
from pokemini.games.duel.ui.how_to_play import how_to_play
from pokemini.games.duel.ui.scene import GO, Scene, Spot
from pokemini.games.duel.ui.turn_input import Deciding
from pokemini.runtime.matches import Match
from pokemini.ui.table.game_page import HINT, GamePage
from pokemini.ui.table.game_view import CARDS, LOG
from pokemini.ui.toolkit.keys import ARROWS, BACK, ENTER, LEFT_RIGHT, TAB, UP_DOWN, Key, on
from pokemini.ui.toolkit.layout import strong
from pokemini.ui.toolkit.list_view import Listing, ListView, Row


class DuelPage(GamePage):
    secret = "your hand"
    view: View
    game_view: DuelGameView

    def __init__(self, match: Match, game_view: DuelGameView | None = None) -> None:
        super().__init__(match, game_view or DuelGameView())
        self._turn = Deciding(self.view, self.view.seat or self.game_view.near, active=False)
        self._own_command = -1
        self._warned: object = None

    # The flow of the game.

    def position_changed(self) -> None:
        earlier, view = self._turn, self.view
        if view != earlier.view or earlier.active != bool(self.seat):
            self._turn = Deciding(view, view.seat or self.game_view.near, bool(self.seat), earlier)

    def automatic(self) -> Command | None:
        """Among people a window is skipped on public facts alone, so that a pause tells nothing of a hand."""
        state, side, legal = self.view.state, self.view.me, self.view.legal
        if promoter(state) or state.phase not in WINDOWS:
            return legal[0] if len(legal) == 1 else None
        if state.phase is Phase.MAIN or state.draft or any(isinstance(command, c.Add) for command in legal):
            return None
        could_act = (
            side.ready and side.hand if self.match.among_people else useful_actions(state, Seat(self.seat or ""))
        )
        return None if could_act else c.PASS

    def heard(self, shown_event: ShownEvent, index: int) -> bool:
        return not (index == self._own_command and isinstance(shown_event.event, animation.CHOSEN))

    def _send(self, command: Command) -> None:
        if isinstance(command, c.Add):
            self._turn.add(command.use)
            return
        typed_run = [c.Cancel()] if self.view.state.draft else []
        self._own_command = self.table.commands + 1 + len(typed_run)
        self.submit(*typed_run, command)

    def advised(self, advice: Advice) -> None:
        """The cursor and the list are set, so that Enter follows the hint."""
        turn, command = self._turn, self.table.game.parse(advice.commands[0], self.view)
        if turn.choosing and turn.choosing.forced:
            rows = [str(ways[0]).partition(" pay")[0] for ways in turn.choosing.ways]
            turn.choosing.list_view.selected = rows.index(str(command)) if str(command) in rows else 0
        else:
            turn.choosing, turn.cursor, turn.redraws = None, GO, isinstance(command, c.Mulligan)
            turn.draft = list(command.uses) if isinstance(command, c.Declare) else []
            if isinstance(command, c.PlayCard | c.Evolve | c.Direct):
                turn.cursor = [card.name for card in turn.hand].index(command.card)
            if isinstance(command, c.PlayCard | c.Evolve | c.Direct | c.Retreat):
                turn.choose_among("Hint", [command])
        self.tell(advice.reason, "good")

    def scene(self) -> Scene:
        turn, listing = self._turn, None
        odds, rows = turn.odds()
        chosen = turn.offer(turn.choosing.command) if turn.choosing else None
        if turn.choosing and chosen:
            near = range(turn.choosing.selected - self.size.height, turn.choosing.selected + self.size.height + 1)
            listed = [turn.offer(ways[0]).row if row in near else [] for row, ways in enumerate(turn.choosing.ways)]
            listing = Listing(turn.choosing.title, listed, turn.choosing.list_view, chosen.about)
        return Scene(
            turn.view,
            turn.cursor,
            frozenset(turn.lit if turn.open else range(len(turn.hand)) if turn.state.phase is Phase.OPENING else ()),
            chosen.marked if chosen else (),
            chosen.card if chosen else None,
            draft=turn.shown_draft,
            forecast=odds,
            odds=rows,
            status=prompts.status(turn, odds, self.first_game),
            go=prompts.button(turn),
            listing=listing,
        )

    def choices(self) -> Sequence[Key]:
        turn, phase = self._turn, self.view.state.phase
        more = [HINT, CARDS, LOG]
        if choosing := turn.choosing:
            ways = [LEFT_RIGHT.says("other mana")] if len(choosing.ways[choosing.selected]) > 1 else []
            back = [] if choosing.forced else [BACK]
            return [
                ENTER.says("do it"),
                *([UP_DOWN] if choosing.ways[1:] else []),
                *ways,
                *back,
                *more,
            ]
        if phase is Phase.OPENING:
            own = [ENTER.says("mulligan"), BACK] if turn.redraws else [ENTER.says("keep"), MULLIGAN]
            return [*own, ARROWS.says("look"), *more]
        go, verb = prompts.button(turn).lower(), "attack" if phase is Phase.MAIN else "block"
        hints = [ENTER.says(go)] if turn.cursor == GO else [GO_ON.says(go)]
        if turn.cursor in turn.lit:
            hints.insert(0, ENTER.says("play" if isinstance(turn.cursor, int) else verb))
        hints += ([TAB.says("next")] if turn.lit else []) + ([BACK.says("clear")] if turn.draft else [])
        able = phase is Phase.MAIN and not turn.draft and any(isinstance(spot, str) for spot in turn.lit)
        hints += [ALL_ATTACK] if able else []
        return [*hints, *([RETREAT] if any(isinstance(a, c.Retreat) for a in turn.actions) else []), *more]

    def help(self, width: int) -> list[Line]:
        return [*how_to_play(width), [], line(strong("More keys")), *super().help(width)]

    # Keys.

    @property
    def active_list(self) -> ListView | None:
        return self._turn.choosing.list_view if self._turn.choosing else None

    @on(TAB, "the next card that can act")
    def next_card(self, by: int) -> None:
        if self._turn.choosing:
            self._turn.choosing.list_view.step(by)
        else:
            self._turn.tab(by)

    @on(ARROWS, "through the fields and the hand; in a list, Left and Right give another way to pay")
    def move_cursor(self, way: tuple[int, int]) -> None:
        across, down = way
        if choosing := self._turn.choosing:
            choosing.list_view.step(down)
            choosing.turn(across)
        else:
            self._turn.move(across, down, self.game_view.is_pictured)

    def _offer(self, title: str, commands: Sequence[Command], asks: bool = False) -> None:
        """With only one thing to do, and one way to pay for it, there is no list."""
        turn = self._turn
        turn.choose_among(title, commands)
        assert turn.choosing
        if not asks and len(commands) == 1 and len(turn.choosing.ways[0]) == 1:
            self._take_choice()

    def _take_choice(self) -> None:
        turn = self._turn
        if choosing := turn.choosing:
            turn.choosing = choosing if choosing.forced else None
            self._send(choosing.command)

    @on(ENTER, "play this card, or attack or block with it")
    def commit(self) -> None:
        turn, spot = self._turn, self._turn.cursor
        if turn.choosing:
            self._take_choice()
        elif spot == GO or turn.state.phase is Phase.OPENING:
            self.go_on()
        elif not (commands := turn.commands_at(spot)):
            self.refuse(turn.why_not(spot))
        elif isinstance(spot, int):
            card = turn.hand[spot]
            self._offer(
                f"Pay for {card.name}" if isinstance(card, Pokemon) else card.name,
                commands,
                not isinstance(card, Energy),
            )
        elif len(commands) == 1 and any(use.id == spot for use in turn.draft):
            turn.drop(spot)
        else:
            doing = " blocks" if turn.state.phase is Phase.BLOCK else ""
            self._offer(turn.state.unit(spot).label + doing, commands, not isinstance(commands[0], c.Add))

    @on(USE_ATTACK)
    def use_attack(self, number: int) -> None:
        turn, spot = self._turn, self._turn.cursor
        adds = [a for a in turn.commands_at(spot) if isinstance(a, c.Add)]
        if fitting := [add for add in adds if (add.use.attack or int(add.use.attack is None)) == number]:
            self._offer(turn.state.unit(str(spot)).label, fitting)
        elif adds:
            self.tell(f"It has no attack {number} that you can pay for.")
        elif isinstance(spot, str) and spot != GO:
            self.refuse(turn.why_not(spot))

    @on(ALL_ATTACK)
    def attack_with_all(self) -> None:
        turn = self._turn
        if turn.declaring and turn.state.phase is Phase.MAIN:
            everyone = [swing.use for swing in all_in(turn.state, turn.seat)]
            turn.draft, turn.choosing, turn.cursor = [] if turn.draft == everyone else everyone, None, GO
            if not everyone:
                self.tell("None of your creatures can attack.")

    @on(DROP)
    def drop(self) -> None:
        turn = self._turn
        if turn.draft:
            turn.drop(turn.cursor if any(use.id == turn.cursor for use in turn.draft) else turn.draft[-1].id)

    @on(RETREAT)
    def retreat(self) -> None:
        turn = self._turn
        retreats = [action for action in turn.actions if isinstance(action, c.Retreat)]
        free = [unit for unit in turn.state.side(turn.seat).units if unit.free]
        others = turn.state.side(turn.seat).non_free
        if retreats:
            self._offer("Retreat", [r for r in retreats if r.free == turn.cursor] or retreats, asks=True)
        elif free and others and turn.active:
            self._send(c.Retreat(free[0].id, others[0].id))  # for the rules to say why not
        elif turn.active:
            self.tell("To retreat, you need both a free Pokémon and a waiting one to swap it with.")

    @on(GO_ON)
    def go_on(self) -> None:
        turn = self._turn
        if not prompts.button(turn):
            return
        if turn.energy_unplayed and self._warned is not turn:
            self._warned = turn
            self.tell("You have not played an energy this turn. Press e again to go on anyway.")
        elif turn.state.phase is Phase.OPENING:
            self._send(c.Mulligan() if turn.redraws else c.Keep())
        else:
            self._send(c.Declare(tuple(turn.draft)) if turn.draft else c.PASS)

    @on(MULLIGAN)
    def mulligan(self) -> None:
        if self._turn.active and self.view.state.phase is Phase.OPENING:
            self._send(c.Mulligan())

    def back(self) -> None:
        turn = self._turn
        if turn.choosing and not turn.choosing.forced:
            turn.choosing = None
        elif turn.draft or turn.redraws:
            turn.draft, turn.redraws = [], False
        else:
            super().back()

    # The mouse.

    def _spot(self, action: object) -> Spot | None:
        """None, too, for a card that has gone since it was drawn on screen."""
        if isinstance(action, Tile | ScrollTo):
            labels = (thing.id for thing in (*self.view.state.red.bases, *self.view.state.blue.bases))
            return action.spot if action.spot == GO or action.spot in labels else None
        if isinstance(action, Row) and action.view is self.game_view.hand_list and action.index < len(self._turn.hand):
            return action.index
        return None

    def hover(self, action: object) -> None:
        turn, spot = self._turn, self._spot(action)
        if spot is None or not turn.choosing:
            super().hover(action)
        if spot is not None and not turn.choosing and not isinstance(action, ScrollTo):
            turn.cursor = spot

    def click(self, action: object, clicks: int) -> None:
        turn, spot = self._turn, self._spot(action)
        if spot is None:
            super().click(action, clicks)
            if isinstance(action, Row) and action.view is self.active_list:
                self._take_choice()
        elif spot == GO:
            self.go_on()
        elif not (turn.choosing and turn.choosing.forced):
            turn.cursor, turn.choosing = spot, None
            own = isinstance(spot, int) or any(unit.id == spot for unit in turn.state.side(turn.seat).units)
            if own and turn.open and not isinstance(action, ScrollTo):
                self.commit()
