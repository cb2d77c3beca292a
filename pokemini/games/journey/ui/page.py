"""A person's keys and clicks on the road, turned into commands."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

import attrs

from pokemini.core.fast_copy import evolve
from pokemini.core.game import Advice
from pokemini.core.record import ShownEvent
from pokemini.core.text import Line, line
from pokemini.games.journey.bots.advice import destination
from pokemini.games.journey.bots.levels import Hard, Normal, trade_command
from pokemini.games.journey.content.board import Trail
from pokemini.games.journey.rules import odds
from pokemini.games.journey.rules.commands import END, PASS, ROLL, Command, Verb, command
from pokemini.games.journey.rules.state import ITEM_LIMIT, Offer, State, Step, in_bout
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text import card_text
from pokemini.games.journey.ui import menus, panels
from pokemini.games.journey.ui.controls import FACEUP, ITEMS, POTION, TEAMS, MapSpace
from pokemini.games.journey.ui.game_view import JourneyGameView
from pokemini.games.journey.ui.how_to_play import how_to_play, tip
from pokemini.games.journey.ui.scene import Menu, MenuRow, Scene
from pokemini.games.journey.ui.trade import TradeDialog
from pokemini.runtime.matches import Match
from pokemini.ui.table.game_page import HINT, GamePage
from pokemini.ui.table.game_view import LOG
from pokemini.ui.toolkit.dialogs import Reader
from pokemini.ui.toolkit.fragments import badge
from pokemini.ui.toolkit.keys import ARROWS, BACK, DIGITS, ENTER, LEFT_RIGHT, TAB, UP_DOWN, Key, on
from pokemini.ui.toolkit.layout import fit, quiet, strong, wrap
from pokemini.ui.toolkit.list_view import ListView, Row
from pokemini.ui.toolkit.page import FullPage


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


class JourneyPage(GamePage):
    harmless_keys = (*GamePage.harmless_keys, TEAMS, ITEMS, FACEUP, POTION, ARROWS, TAB)
    secret = "your hand"
    view: View
    game_view: JourneyGameView

    def __init__(self, match: Match, game_view: JourneyGameView | None = None) -> None:
        super().__init__(match, game_view or JourneyGameView())
        self.menu: Menu | None = None
        self._route: _Route | None = None
        self._was_typed = False  # then nothing is added for the player, as in plain mode
        self._hinted: Offer | None = None
        self._battle_page: FullPage | None = None
        self._name_players()

    @property
    def state(self) -> State:
        return self.view.state

    def _name_players(self) -> None:
        self.game_view.names = {seat: player.name for seat, player in self.table.players.items()}

    def help(self, width: int) -> list[Line]:
        return [*how_to_play(width), [], line(strong("Keys")), *super().help(width)]

    # Following the game.

    def _fights_here(self, state: State) -> bool:
        return in_bout(state) and any(
            c.seat in self.match.people for c in (state.fight.challenger, state.fight.defender)
        )

    def heard(self, shown_event: ShownEvent, index: int) -> bool:
        """An Arena battle plays out here only for those who watch a person fight it."""
        state = shown_event.after.state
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
        if state.step is Step.FORK and len(odds.landings(state)) == 1 and not odds.meetings_ahead(state):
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
            if self.may_hint:
                self._point_at(Normal().choose(self.view, random.Random(0)), Normal(), is_hint=False)
            elif first := (END if END in self.view.legal else self.menu.rows[0].command):
                self._point_at(first, Normal(), is_hint=False)

    def _point_at(self, choice: Command, by: Normal, is_hint: bool) -> None:
        """Unless `is_hint`, Enter must never start a trade or a battle, nor accept an offer."""
        if self.menu is None:
            return
        state, rows = self.state, self.menu.rows
        if not is_hint and choice.verb in (Verb.TRADE, Verb.BATTLE):
            choice = PASS
        if not is_hint and state.offer and not state.offer.forced:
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
        self.menu.list_view.selected = next(matching, self.menu.selected)

    def advised(self, advice: Advice) -> None:
        """Point at it as well, so that Enter follows the hint."""
        super().advised(advice)
        choice = self.table.game.parse(advice.commands[0], self.view)
        if self.state.step is Step.ROLL:
            self.menu = menus.potions(self.view) if choice.verb is Verb.POTION else None
        self._point_at(choice, Hard(), is_hint=True)

    def scene(self) -> Scene:
        state = self.state
        if self._is_private and self.seat:
            words = [
                line("Press Enter when nobody else is looking."),
                line(quiet("The board is no secret; your hand is.")),
            ]
            privacy_screen = Menu(line(badge(self.seat), " only, please"), above=words, tone=f"edge-{self.seat}")
            return evolve(self.game_view.still(self.table.view(None)), menu=privacy_screen)
        scene, menu = self.game_view.still(self.view), self.menu
        trail = state.trail + menu.chosen.way if menu and state.trail else scene.trail
        return evolve(scene, menu=menu, trail=trail, tip=tip(state) if self.seat and self.first_game else "")

    def settle(self) -> None:
        super().settle()
        if self._fights_here(self.state) and self.is_active and self._battle_page is None:
            from pokemini.games.journey.ui.arena_page import ArenaBattlePage

            self.cover(lambda width, height: [])  # it holds back what happens next, until the player returns
            self._battle_page = ArenaBattlePage(self.match, self.hooks, self._back_from_battle)
            self.host.show(self._battle_page)

    def _back_from_battle(self) -> None:
        self._battle_page, self._was_typed = None, False
        self.cover(None)
        self.proceed()

    def repaint(self) -> None:
        super().repaint()
        if (page := self._battle_page) and page.is_active and page.is_mounted:  # for the server's clock and chat
            page.notice, self.notice = self.notice or page.notice, []
            page.repaint()

    def choices(self) -> Sequence[Key]:
        rest = [TEAMS, ITEMS, HINT, LOG]
        if self.menu is None:
            return [ENTER.says("roll"), *([POTION] if len(self.view.legal) > 1 else []), *rest]
        count, verb = len(self.menu.rows), "go" if self.menu.chosen.command is None else "take it"
        several = (
            [UP_DOWN.says("compare"), attrs.evolve(DIGITS, label=f"1-{min(9, count)}", hint="choose")]
            if count > 1
            else []
        )
        back = [BACK] if self.state.step is Step.ROLL else []
        return [ENTER.says(verb), *several, *back, *rest]

    # Keys and clicks.

    def typed(self, text: str) -> None:
        self._was_typed, self._route = True, None
        self.submit(text)

    def _play(self, choice: Command) -> None:
        self._was_typed, self._route = False, None
        self.submit(choice)

    def _take(self, row: MenuRow) -> None:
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
            self.host.show(TradeDialog(state, start, lambda offer: self._play(trade_command(offer))))
        else:
            self._play(row.command)

    @on(ENTER, "roll; then take the selected choice")
    def commit(self) -> None:
        if self.menu:
            self._take(self.menu.chosen)
        elif self.seat and self.state.step is Step.ROLL:
            self._play(ROLL)

    @on(DIGITS, "take that choice at once")
    def choose(self, number: int) -> None:
        if self.menu and number <= len(self.menu.rows) and not self._is_private:
            self._take(self.menu.rows[number - 1])

    @on(LEFT_RIGHT)
    def step(self, by: int) -> None:
        if self.menu:
            self.menu.list_view.step(by)

    @property
    def active_list(self) -> ListView | None:
        return self.menu.list_view if self.menu else None

    def click(self, action: object, clicks: int) -> None:
        if isinstance(action, MapSpace):
            self._describe_space(action.index)
        elif isinstance(action, Row) and action.view is self.active_list:
            self.choose(action.index + 1)
        else:
            super().click(action, clicks)

    @on(POTION)
    def use_potion(self) -> None:
        if not self.seat or self.state.step is not Step.ROLL:
            self.tell("Potions are played before you roll, and at the end of your turn (rule J22).")
        elif len(self.view.legal) == 1:
            self.tell("You have no Potion." if self.view.me.down else "None of your chips is knocked out.")
        else:
            self.menu = None if self.menu else menus.potions(self.view)

    def _describe_space(self, index: int) -> None:
        state = self.game_view.scene.state
        space = state.kit.board.spaces[index]
        self.notice = line(strong(f"{space.name}: "), card_text.space_line(state, space.id, self.game_view.featured))

    @on(TEAMS)
    def show_cards(self) -> None:
        self.host.show(Reader("Teams", self.game_view.cards, widest=100))

    @on(ITEMS)
    def show_items(self) -> None:
        state, me = self.game_view.scene.state, self.game_view.featured
        self.host.show(Reader("Item Cards", lambda width: panels.items(state, me, width), widest=100))

    @on(FACEUP)
    def show_faceup(self) -> None:
        state, me = self.game_view.scene.state, self.game_view.featured

        def rows(width: int) -> list[Line]:
            spaces = [space for space in state.kit.board.spaces if space.id in state.faceup]
            lines = [line(fit(space.name, 17), card_text.space_line(state, space.id, me)) for space in spaces]
            return [row for words in lines for row in wrap(words, width, 17)] or [line("Every chip is facedown.")]

        self.host.show(Reader("Faceup chips", rows))

    def back(self) -> None:
        if self.menu and self.state.step is Step.ROLL:
            self.menu = None
        else:
            super().back()
