"""A person's keys and clicks on the road, turned into commands."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from pokemini.box.journey import in_bout
from pokemini.box.matches import Match
from pokemini.core.frozen import evolve
from pokemini.core.game import Advice
from pokemini.core.record import Beat
from pokemini.core.text import Line, line
from pokemini.journey import odds, wording
from pokemini.journey.board import Trail
from pokemini.journey.bots.advice import destination
from pokemini.journey.bots.players import Hard, Steady, trade_command
from pokemini.journey.commands import PASS, ROLL, Command, Verb, command
from pokemini.journey.state import ITEM_LIMIT, Offer, State, Step
from pokemini.journey.views import View
from pokemini.ui.dialogs import Reader
from pokemini.ui.journey import menus, panels
from pokemini.ui.journey.primer import primer, tip
from pokemini.ui.journey.scene import Menu, Row, Scene
from pokemini.ui.journey.stage import JourneyStage
from pokemini.ui.journey.trade import TradeDialog
from pokemini.ui.lines import fit, quiet, strong, wrap
from pokemini.ui.parts import badge
from pokemini.ui.screen import FullPage, Hint, action_arguments, key
from pokemini.ui.table_page import TablePage


class _Route(NamedTuple):
    """The move that the player has chosen, which the screen then walks fork by fork."""

    turn: int
    trail: Trail
    meets: bool


def hand_could_matter(state: State) -> bool:
    """From public facts alone: whether some hand of that size would have a choice here."""
    asked = state.trainers[state.asked]
    if state.step is Step.END:
        return bool(asked.hand and asked.down) or len(asked.hand) > ITEM_LIMIT
    return bool(asked.hand) and state.step in (Step.CATCH, Step.ANSWER, Step.BONUS)


class JourneyPage(TablePage):
    BINDINGS = [
        key("enter,space", "commit", "roll; then take the selected choice"),
        key("down,tab", "step(1)", "the next choice; a digit takes one at once"),
        key("right", "step(1)"),
        key("up,left,shift+tab", "step(-1)"),
        *(key(str(digit), f"choose({digit - 1})") for digit in range(1, 10)),
        key("p", "potion", "play a Potion before you roll"),
        key("c,t", "cards", "every team, with its evolution groups"),
        key("i", "items", "your hand, and what each Item Card does"),
        key("m", "faceup", "the chips that lie faceup on the map"),
    ]
    harmless_keys = (*TablePage.harmless_keys, "t", "i", "m", "p", "up", "down", "left", "right", "tab")
    secret = "your hand"
    view: View
    stage: JourneyStage

    def __init__(self, match: Match) -> None:
        super().__init__(match, JourneyStage())
        self.menu: Menu | None = None
        self._route: _Route | None = None
        self._was_typed = False  # then nothing is added for the player, as in plain mode
        self._hinted: Offer | None = None
        self._bout_page: FullPage | None = None
        self._name_players()

    @property
    def state(self) -> State:
        return self.view.state

    def _name_players(self) -> None:
        self.stage.names = {seat: player.name for seat, player in self.table.players.items()}

    def help(self, room: int) -> list[Line]:
        return [*primer(room), [], line(strong("Keys")), *super().help(room)]

    # Following the game.

    def _fights_here(self, state: State) -> bool:
        return in_bout(state) and any(
            c.seat in self.match.people for c in (state.fight.challenger, state.fight.defender)
        )

    def heard(self, beat: Beat, index: int) -> bool:
        """An Arena battle plays out here only for those who watch a person fight it."""
        state = beat.after.state
        if not in_bout(state):
            return True
        seats = (state.fight.challenger.seat, state.fight.defender.seat)
        return not self._fights_here(state) and any(not self.table.player(seat).bot for seat in seats)

    def _along_the_route(self) -> Command | None:
        state, route = self.state, self._route
        if route and route.turn == state.number and route.trail[: len(state.trail)] == state.trail:
            ahead = route.trail[len(state.trail) :]
            if state.step is Step.FORK and ahead:
                return command(Verb.GO, ahead[0])
            if state.step is Step.MEET and (ahead or not route.meets):
                return PASS
        if state.step is Step.FORK and len(odds.landings(state)) == 1 and not menus.meetings_ahead(state):
            only: Command = self.view.legal[0]
            return only
        return None

    def automatic(self) -> Any:
        state = self.state
        if self._was_typed or state.step in (Step.ROLL, Step.ARENA) or state.draft:
            return None
        if state.step in (Step.FORK, Step.MEET) and (step := self._along_the_route()):
            return step
        legal = self.view.legal
        return legal[0] if len(legal) == 1 and not (self.match.among_people and hand_could_matter(state)) else None

    def position_changed(self) -> None:
        self._name_players()
        self._hinted = None
        self.menu = menus.menu_for(self.view) if self.seat else None
        if self.menu and self.state.step not in (Step.STARTER, Step.DUNGEON):
            self._point_at(Steady().choose(self.view, random.Random(0)), Steady(), boldly=False)

    def _point_at(self, choice: Command, by: Steady, boldly: bool) -> None:
        """Unless `boldly`, Enter must never start a trade or a battle, nor accept an offer."""
        if self.menu is None:
            return
        state, rows = self.state, self.menu.rows
        if not boldly and choice.verb in (Verb.TRADE, Verb.BATTLE):
            choice = PASS
        if not boldly and state.offer and not state.offer.forced:
            choice = Command(Verb.REFUSE)
        if choice.verb is Verb.TRADE and choice.names[1:]:
            seat, give, take, *cards = choice.names
            self._hinted, choice = (
                Offer(seat, give, take, tuple(cards), state.step is Step.SWAP),
                command(Verb.TRADE, seat),
            )
        end = destination(by, self.view, choice) if state.step in (Step.FORK, Step.MEET) and not state.draft else None
        matching = (
            index
            for index, row in enumerate(rows)
            if row.command == choice or (end and end in (row.spot, row.way if row.meets else None))
        )
        self.menu = evolve(self.menu, selected=next(matching, self.menu.selected))

    def advised(self, advice: Advice) -> None:
        """Point at it as well, so that Enter follows the hint."""
        super().advised(advice)
        choice = self.table.game.parse(advice.commands[0], self.view)
        if self.state.step is Step.ROLL:
            self.menu = menus.potions(self.view) if choice.verb is Verb.POTION else None
        self._point_at(choice, Hard(), boldly=True)

    def scene(self) -> Scene:
        state = self.state
        if self._curtained and self.seat:
            words = [
                line("Press Enter when nobody else is looking."),
                line(quiet("The board is no secret; your hand is.")),
            ]
            curtain = Menu(line(badge(self.seat), " only, please"), above=words, tone=f"edge-{self.seat}")
            return evolve(self.stage.still(self.table.view(None)), menu=curtain)
        scene, menu = self.stage.still(self.view), self.menu
        trail = state.trail + menu.chosen.way if menu and state.trail else scene.trail
        return evolve(scene, menu=menu, trail=trail, tip=tip(state) if self.seat and self.first_game else "")

    def settle(self) -> None:
        super().settle()
        if self._fights_here(self.state) and self.is_active and self._bout_page is None:
            from pokemini.ui.journey.bout_page import BoutPage

            self.cover(lambda room, height: [])  # it holds back what happens next, until the player returns
            self._bout_page = BoutPage(self.match, self.company, self._back_from_bout)
            self.app.push_screen(self._bout_page)

    def _back_from_bout(self) -> None:
        self._bout_page, self._was_typed = None, False
        self.cover(None)
        self.proceed()

    def repaint(self) -> None:
        super().repaint()
        if (page := self._bout_page) and page.is_active and page.is_mounted:  # for the server's clock and chat
            page.notice, self.notice = self.notice or page.notice, []
            page.repaint()

    def choices(self) -> Sequence[Hint]:
        rest = [Hint("c", "teams", "c"), Hint("i", "items", "i"), Hint("h", "hint", "h"), Hint("L", "log", "L")]
        if self.menu is None:
            return [Hint("Enter", "roll", "enter"), *[Hint("p", "Potion", "p")] * (len(self.view.legal) > 1), *rest]
        count, verb = len(self.menu.rows), "go" if self.menu.chosen.command is None else "take it"
        several = [Hint("Up/Down", "compare", "down"), Hint(f"1-{min(9, count)}", "choose")] * (count > 1)
        back = [Hint("Esc", "back", "escape")] * (self.state.step is Step.ROLL)
        return [Hint("Enter", verb, "enter"), *several, *back, *rest]

    # Keys and clicks.

    def typed(self, text: str) -> None:
        self._was_typed, self._route = True, None
        self.submit(text)

    def _play(self, choice: Command) -> None:
        self._was_typed, self._route = False, None
        self.submit(choice)

    def _take(self, row: Row) -> None:
        state = self.state
        if row.command is None:
            self._was_typed, self._route = False, _Route(state.number, state.trail + row.way, row.meets)
            self.submit(self._along_the_route())
        elif row.command.verb is Verb.TRADE:
            seat = row.command.names[0]
            start = (
                self._hinted
                if self._hinted and self._hinted.to == seat
                else Offer(seat, forced=state.step is Step.SWAP)
            )
            self.app.push_screen(TradeDialog(state, start, lambda offer: self._play(trade_command(offer))))
        else:
            self._play(row.command)

    def action_commit(self) -> None:
        if self.menu:
            self._take(self.menu.chosen)
        elif self.seat and self.state.step is Step.ROLL:
            self._play(ROLL)

    def action_choose(self, index: int) -> None:
        if self.menu and index < len(self.menu.rows) and not self._curtained:
            self._take(self.menu.rows[index])

    def action_step(self, by: int) -> None:
        if self.menu:
            self.menu = evolve(self.menu, selected=(self.menu.selected + by) % len(self.menu.rows))

    def hovered(self, action: str) -> None:
        name, numbers = action_arguments(action)
        # In a list that scrolls, following the mouse would move the rows under it.
        if name == "choose" and self.menu and numbers[0] < len(self.menu.rows) <= 8 and not self.animating:
            self.menu = evolve(self.menu, selected=numbers[0])

    def action_potion(self) -> None:
        if not self.seat or self.state.step is not Step.ROLL:
            self.tell("Potions are played before you roll, and at the end of your turn (rule J22).")
        elif len(self.view.legal) == 1:
            self.tell("You hold no Potion." if self.view.me.down else "None of your chips is knocked out.")
        else:
            self.menu = None if self.menu else menus.potions(self.view)

    def action_space(self, index: int) -> None:
        state = self.stage.scene.state
        space = state.kit.board.spaces[index]
        self.notice = line(strong(f"{space.name}: "), wording.space_line(state, space.id, self.stage.featured))

    def action_cards(self) -> None:
        self.app.push_screen(Reader("Teams", self.stage.cards, widest=100))

    def action_items(self) -> None:
        state, me = self.stage.scene.state, self.stage.featured
        self.app.push_screen(Reader("Item Cards", lambda room: panels.items(state, me, room), widest=100))

    def action_faceup(self) -> None:
        state, me = self.stage.scene.state, self.stage.featured

        def rows(room: int) -> list[Line]:
            spaces = [space for space in state.kit.board.spaces if space.id in state.faceup]
            lines = [line(fit(space.name, 17), wording.space_line(state, space.id, me)) for space in spaces]
            return [row for words in lines for row in wrap(words, room, 17)] or [line("Every chip is facedown.")]

        self.app.push_screen(Reader("Faceup chips", rows))

    def action_back(self) -> None:
        if self.menu and self.state.step is Step.ROLL:
            self.menu = None
        else:
            super().action_back()
