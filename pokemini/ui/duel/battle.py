"""A seat at a game of Duel: keys and clicks into commands."""

from collections.abc import Sequence

from pokemini.box.matches import Match
from pokemini.core.game import Advice
from pokemini.core.record import Beat
from pokemini.core.seats import Seat
from pokemini.core.text import Line, line
from pokemini.duel import commands as c
from pokemini.duel.bots.fighting import all_in
from pokemini.duel.cards import Energy, Pokemon
from pokemini.duel.commands import Command
from pokemini.duel.state import WINDOWS, Phase, promoter
from pokemini.duel.views import View
from pokemini.ui.duel import animation, prompts
from pokemini.ui.duel.deciding import Deciding, worth_stopping
from pokemini.ui.duel.primer import primer
from pokemini.ui.duel.scene import GO, Scene, Spot
from pokemini.ui.duel.stage import DuelStage
from pokemini.ui.lines import strong, window
from pokemini.ui.listing import Listing
from pokemini.ui.screen import Hint, action_arguments, key
from pokemini.ui.table_page import TablePage


class DuelPage(TablePage):
    BINDINGS = [
        key("tab", "tab(1)", "the next card that can act"),
        key("shift+tab", "tab(-1)"),
        key("up", "move(0, -1)"),
        key("down", "move(0, 1)", "through the fields and the hand, or a list"),
        key("left", "move(-1, 0)"),
        key("right", "move(1, 0)", "along a field; in a list, another way to pay"),
        key("enter,space", "enter", "play this card, or attack or block with it"),
        key("1", "use(1)"),
        key("2", "use(2)", "attack or block with its first or second attack"),
        key("a", "all", "choose every creature that can attack, or none"),
        key("x,backspace,delete", "drop", "take it out of the attackers or blocks"),
        key("s", "retreat", "retreat: swap a free Pokémon with a waiting one"),
        key("e", "go", "confirm the attackers or blocks, end the turn, or go on"),
        key("m", "mulligan", "redraw the opening hand"),
    ]
    secret = "your hand"
    view: View
    stage: DuelStage

    def __init__(self, match: Match) -> None:
        super().__init__(match, DuelStage())
        self._turn = Deciding(self.view, self.view.seat or self.stage.near, active=False)
        self._own_command = -1
        self._warned: object = None

    # The flow of the game.

    def position_changed(self) -> None:
        earlier, view = self._turn, self.view
        if view != earlier.view or earlier.active != bool(self.seat):
            self._turn = Deciding(view, view.seat or self.stage.near, bool(self.seat), earlier)

    def automatic(self) -> Command | None:
        """Among people a window is skipped on public facts alone, so that a pause tells nothing of a hand."""
        state, side, legal = self.view.state, self.view.me, self.view.legal
        if promoter(state) or state.phase not in WINDOWS:
            return legal[0] if len(legal) == 1 else None
        if state.phase is Phase.MAIN or state.draft or any(isinstance(command, c.Add) for command in legal):
            return None
        could_act = (
            side.ready and side.hand if self.match.among_people else worth_stopping(state, Seat(self.seat or ""))
        )
        return None if could_act else c.PASS

    def heard(self, beat: Beat, index: int) -> bool:
        return not (index == self._own_command and isinstance(beat.event, animation.CHOSEN))

    def _send(self, command: Command) -> None:
        if isinstance(command, c.Add):
            self._turn.add(command.use)
            return
        typed_run = [c.Cancel()] * bool(self.view.state.draft)
        self._own_command = self.table.commands + 1 + len(typed_run)
        self.submit(*typed_run, command)

    def advised(self, advice: Advice) -> None:
        """The cursor and the list are set, so that Enter follows the hint."""
        turn, command = self._turn, self.table.game.parse(advice.commands[0], self.view)
        if turn.choosing and turn.choosing.forced:
            rows = [str(ways[0]).partition(" pay")[0] for ways in turn.choosing.ways]
            turn.choosing.selected = rows.index(str(command)) if str(command) in rows else 0
        else:
            turn.choosing, turn.cursor = None, GO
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
            near = window(len(turn.choosing.ways), turn.choosing.selected, self.size.height)
            listed = [turn.offer(ways[0]).row if row in near else [] for row, ways in enumerate(turn.choosing.ways)]
            listing = Listing(turn.choosing.title, listed, turn.choosing.selected, chosen.about)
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

    def choices(self) -> Sequence[Hint]:
        turn, phase = self._turn, self.view.state.phase
        more = [Hint("h", "hint", "h"), Hint("c", "cards", "c"), Hint("L", "log", "L")]
        if choosing := turn.choosing:
            ways = [Hint("Left/Right", "other mana", "right")] * (len(choosing.ways[choosing.selected]) > 1)
            back = [] if choosing.forced else [Hint("Esc", "back", "escape")]
            return [
                Hint("Enter", "do it", "enter"),
                *[Hint("Up/Down", "choose")] * bool(choosing.ways[1:]),
                *ways,
                *back,
                *more,
            ]
        if phase is Phase.OPENING:
            return [Hint("Enter", "keep", "enter"), Hint("m", "mulligan", "m"), Hint("Up/Down", "look"), *more]
        go, verb = prompts.button(turn).lower(), "attack" if phase is Phase.MAIN else "block"
        hints = [Hint("Enter", go, "enter")] if turn.cursor == GO else [Hint("e", go, "e")]
        if turn.cursor in turn.lit:
            hints.insert(0, Hint("Enter", "play" if isinstance(turn.cursor, int) else verb, "enter"))
        hints += [Hint("Tab", "next", "tab")] * bool(turn.lit) + [Hint("Esc", "clear", "escape")] * bool(turn.draft)
        able = phase is Phase.MAIN and not turn.draft and any(isinstance(spot, str) for spot in turn.lit)
        hints += [Hint("a", "all attack", "a")] * able
        return [*hints, *[Hint("s", "retreat", "s")] * any(isinstance(a, c.Retreat) for a in turn.actions), *more]

    def help(self, room: int) -> list[Line]:
        return [*primer(room), [], line(strong("More keys")), *super().help(room)]

    # Keys.

    def action_tab(self, by: int) -> None:
        if self._turn.choosing:
            self.action_move(0, by)
        else:
            self._turn.tab(by)

    def action_move(self, across: int, down: int) -> None:
        if choosing := self._turn.choosing:
            choosing.selected = (choosing.selected + down) % len(choosing.ways)
            choosing.turn(across)
        else:
            self._turn.move(across, down)

    def _offer(self, title: str, commands: Sequence[Command], asks: bool = False) -> None:
        """With only one thing to do, and one way to pay for it, there is no list."""
        turn = self._turn
        turn.choose_among(title, commands)
        assert turn.choosing
        if not asks and len(commands) == 1 and len(turn.choosing.ways[0]) == 1:
            self.action_choose(0)

    def action_choose(self, index: int) -> None:
        turn = self._turn
        if choosing := turn.choosing:
            choosing.selected = index
            turn.choosing = choosing if choosing.forced else None
            self._send(choosing.command)

    def action_enter(self) -> None:
        turn, spot = self._turn, self._turn.cursor
        if turn.choosing:
            self.action_choose(turn.choosing.selected)
        elif spot == GO or turn.state.phase is Phase.OPENING:
            self.action_go()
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
            doing = " blocks" * (turn.state.phase is Phase.BLOCK)
            self._offer(turn.state.unit(spot).label + doing, commands, not isinstance(commands[0], c.Add))

    def action_use(self, number: int) -> None:
        turn, spot = self._turn, self._turn.cursor
        adds = [a for a in turn.commands_at(spot) if isinstance(a, c.Add)]
        if fitting := [add for add in adds if (add.use.attack or int(add.use.attack is None)) == number]:
            self._offer(turn.state.unit(str(spot)).label, fitting)
        elif adds:
            self.tell(f"It has no attack {number} that you can pay for.")
        elif isinstance(spot, str) and spot != GO:
            self.refuse(turn.why_not(spot))

    def action_all(self) -> None:
        turn = self._turn
        if turn.declaring and turn.state.phase is Phase.MAIN:
            everyone = [swing.use for swing in all_in(turn.state, turn.seat)]
            turn.draft, turn.choosing, turn.cursor = [] if turn.draft == everyone else everyone, None, GO
            if not everyone:
                self.tell("None of your creatures can attack.")

    def action_drop(self) -> None:
        turn = self._turn
        if turn.draft:
            turn.drop(turn.cursor if any(use.id == turn.cursor for use in turn.draft) else turn.draft[-1].id)

    def action_retreat(self) -> None:
        turn = self._turn
        retreats = [action for action in turn.actions if isinstance(action, c.Retreat)]
        free = [unit for unit in turn.state.side(turn.seat).units if unit.free]
        others = turn.state.side(turn.seat).non_free
        if retreats:
            self._offer("Retreat", [r for r in retreats if r.free == turn.cursor] or retreats, asks=True)
        elif free and others and turn.active:
            self._send(c.Retreat(free[0].id, others[0].id))  # for the rules to say why not
        elif turn.active:
            self.tell("A retreat swaps a free Pokémon with a waiting one, and you lack one of them.")

    def action_go(self) -> None:
        turn = self._turn
        if not prompts.button(turn):
            return
        if turn.energy_unplayed and self._warned is not turn:
            self._warned = turn
            self.tell("You have not played an energy this turn. Again goes on without it.")
        elif turn.state.phase is Phase.OPENING:
            self._send(c.Keep())
        else:
            self._send(c.Declare(tuple(turn.draft)) if turn.draft else c.PASS)

    def action_mulligan(self) -> None:
        if self._turn.active and self.view.state.phase is Phase.OPENING:
            self._send(c.Mulligan())

    def action_back(self) -> None:
        turn = self._turn
        if turn.choosing and not turn.choosing.forced:
            turn.choosing = None
        elif turn.draft:
            turn.draft = []
        else:
            super().action_back()

    # The mouse.

    def _spot(self, action: str) -> Spot | None:
        name, numbers = action_arguments(action)
        if name in ("unit", "reach"):
            label = f"{'ab'[numbers[0]]}{numbers[1]}"
            state = self.view.state
            return label if any(thing.id == label for thing in (*state.red.bases, *state.blue.bases)) else None
        return numbers[0] if name == "hand" and numbers[0] < len(self._turn.hand) else GO if name == "go" else None

    def hovered(self, action: str) -> None:
        turn, (name, numbers) = self._turn, action_arguments(action)
        if turn.choosing:
            if name == "choose" and len(turn.choosing.ways) < 5:
                turn.choosing.selected = numbers[0]
        elif (
            name != "reach" and (spot := self._spot(action)) is not None and not (name == "hand" and len(turn.hand) > 8)
        ):
            turn.cursor = spot

    def _click(self, action: str, acts: bool = True) -> None:
        turn, spot = self._turn, self._spot(action)
        if spot is not None and not (turn.choosing and turn.choosing.forced):
            turn.cursor, turn.choosing = spot, None
            own = isinstance(spot, int) or any(unit.id == spot for unit in turn.state.side(turn.seat).units)
            if acts and own and turn.open:
                self.action_enter()

    def action_hand(self, row: int) -> None:
        self._click(f"hand({row})")

    def action_unit(self, side: int, number: int) -> None:
        self._click(f"unit({side}, {number})")

    def action_reach(self, side: int, number: int) -> None:
        self._click(f"unit({side}, {number})", acts=False)
