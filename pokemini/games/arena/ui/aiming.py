"""One person's turn before anything is sent: the cursor, a move held back, and the attack in view."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from pokemini.core.errors import Refused
from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, line
from pokemini.games.arena.bots.scoring import Appraisal
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.enums import Phase
from pokemini.games.arena.rules import attack_plan, previews, range_masks
from pokemini.games.arena.rules.commands import Move
from pokemini.games.arena.rules.flags import each_target
from pokemini.games.arena.rules.movement import check_move, reach, speed
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.rules.previews import AttackPreview
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.stats import home_ground
from pokemini.games.arena.rules.turn import MOVE_PHASES
from pokemini.games.arena.ui import marks, odds, tab_stops
from pokemini.games.arena.ui.scene import Scene
from pokemini.games.arena.ui.threats import Threat, threats
from pokemini.grid.cells import Cell, Mask, gap_squared
from pokemini.grid.paths import inches
from pokemini.ui.toolkit.grid_view import (
    BONUS,
    CURSOR,
    MIDDLE,
    Marks,
    key_to,
    path_marks,
)
from pokemini.ui.toolkit.layout import first_that_fits, quiet, strong, warn
from pokemini.ui.toolkit.list_view import ListView

WIDTH = 50


class _Choice(NamedTuple):
    """One target, from one cell."""

    state: State
    attacks: list[AttackPreview]
    offered: int | None  # the attack that is selected until the player picks another


class _Facings(NamedTuple):
    """The targets from one cell, the nearest first."""

    states: dict[int | None, State]
    reached: list[int]


class Aiming:
    def __init__(
        self,
        state: State,
        attack: Callable[[int], None] = lambda index: None,
        assisted: bool = False,
        others: Sequence[int] = (),
        last_used: str = "",
    ) -> None:
        """In Flags, `state` has the acting figure chosen already, and `others` could still take the turn instead."""
        self._assisted, self._last_used = assisted, last_used
        self.others = others
        self._target: int | None = None  # until the player picks one, it changes with the cell
        self.state = state
        self.seat = state.turn
        self.grid = state.arena.board.grid
        self.start = self.cursor = state.side(self.seat).cell
        self.can_move = state.phase in MOVE_PHASES
        self.attacking = not self.can_move
        self.all_threats = False
        self._selected: int | None = None
        self._odds: previews.Known = {}
        self._suggested: int | None = None
        self._facings: dict[Cell, _Facings] = {}
        self._previews: dict[tuple[Cell, int | None], _Choice] = {}
        self._replies: dict[tuple[Cell, int | None, int | None], list[AttackPreview]] = {}
        self._reply_odds: previews.KnownReplies = {}
        self._list: ListView = ListView(
            lambda: len(self.attacks),
            lambda: attack(self._list.selected),
            moved=lambda: self.select(self._list.selected),
        )

    @cached_property
    def _reachable(self) -> Mask:
        return range_masks.standing_room(self.state, self.seat)

    @property
    def reachable(self) -> bool:
        return self.grid.has(self._reachable, self.cursor)

    @property
    def cell(self) -> Cell:
        """Where the figure would attack from."""
        return self.cursor if self.reachable else self.start

    @property
    def move(self) -> list[Move]:
        """The move to send before the next command, if there is one."""
        return [Move(self.cell)] if self.cell != self.start else []

    def after_move(self) -> State:
        """With the target in focus."""
        return self._choice.state

    def friend_on(self, cell: Cell) -> int | None:
        """Another figure that could take the turn instead."""
        return next((slot for slot in self.others if self.state.side(self.seat).cell_of(slot) == cell), None)

    def _facing(self) -> _Facings:
        cell, seat = self.cell, self.seat
        if cell not in self._facings:
            moved = outcomes(self.state, self.move[0])[0].state if self.move else self.state
            nearest_first = sorted(each_target(moved, seat), key=lambda state: gap_squared(cell, state.foe(seat).cell))
            states = {state.foe(seat).active: state for state in nearest_first}
            reached = [
                slot
                for slot, state in states.items()
                if slot is not None and any(attack.on_foe for attack in attack_plan.possible(state, seat))
            ]
            self._facings[cell] = _Facings(states, reached)
        return self._facings[cell]

    def _choice_of(self, target: int | None) -> _Choice:
        if (key := (self.cell, target)) not in self._previews:
            state = self._facing().states[target]
            attacks = previews.preview_attacks(state, self._odds)
            offered = _best_attack(state, attacks) if self._assisted else _usual_attack(attacks, self._last_used)
            self._previews[key] = _Choice(state, attacks, offered)
        return self._previews[key]

    @property
    def _choice(self) -> _Choice:
        """The player's target; or else of those in reach the nearest, or with Assist the best."""
        states, reached = self._facing()
        if self._target in states:
            return self._choice_of(self._target)
        if self._assisted and reached[1:]:
            return max(map(self._choice_of, reached), key=_promise)
        return self._choice_of(next(iter(reached or states)))

    @property
    def target(self) -> int | None:
        return self.after_move().foe(self.seat).active

    @property
    def targets(self) -> list[int]:
        """Those that an attack reaches from here."""
        return sorted(self._facing().reached)

    def aim_at(self, target: int | None) -> None:
        if target != self.target:
            self._selected = None
        self._target = target

    def next_target(self, by: int) -> None:
        if targets := self.targets:
            self.aim_at(targets[(targets.index(self.target) + by) % len(targets) if self.target in targets else 0])

    @property
    def attacks(self) -> list[AttackPreview]:
        return self._choice.attacks

    @property
    def replies(self) -> list[AttackPreview]:
        """The foe's attacks next turn, after the selected one."""
        selected = self.selected
        if (key := (self.cell, self.target, selected)) not in self._replies:
            if selected is not None and self.attacks[selected].odds:
                found = previews.replies_after(self.after_move(), self.attacks[selected].attack, self._reply_odds)
            else:
                found = previews.replies_of_any(self.after_move(), self._reply_odds)
            self._replies[key] = found
        return self._replies[key]

    @property
    def _targets_replies(self) -> list[AttackPreview]:
        target = self.target
        return [reply for reply in self.replies if reply.actor == target]

    @property
    def selected(self) -> int | None:
        """The attack that Enter would use; None ends the turn without one."""
        return self._choice.offered if self._selected is None else self._selected

    def select(self, index: int | None) -> None:
        """None goes back to the one that is offered."""
        self._selected = index % len(self.attacks) if self.attacks and index is not None else None

    def select_next_usable(self, by: int) -> None:
        usable = [index for index, preview in enumerate(self.attacks) if preview.odds]
        if usable:
            self.select(usable[(usable.index(self.selected) + by) % len(usable) if self.selected in usable else 0])

    def aim(self, cell: Cell) -> None:
        if cell in self.grid and cell != self.cursor:
            self.cursor, self._selected, self._suggested = cell, None, None
            seat, slot = self.state.figure_at(cell) or (self.seat, None)
            self._target = None if seat is self.seat else slot

    def hold(self) -> None:
        """Take the move, though only on screen. Raises Refused if it is out of reach."""
        if self.cursor != self.start:
            check_move(self.state, self.seat, self.cursor)
        self.attacking = True

    def take_back(self) -> None:
        self.attacking, self._selected = False, None

    @cached_property
    def _stops(self) -> list[tuple[Cell, str]]:
        return list((tab_stops.suggested if self._assisted else tab_stops.unranked)(self.state).items())

    def suggest(self, by: int) -> None:
        index = (min(0, by) if self._suggested is None else self._suggested + by) % len(self._stops)
        self.aim(self._stops[index][0])
        self._suggested = index

    @cached_property
    def _bonus_cells(self) -> Mask:
        seat, mask = self.seat, 0
        for state in each_target(self.state, seat):
            for attack in range_masks.usable(state, seat):
                better = range_masks.slamming_cells(state, seat, attack)
                for charge in attack.has.of(cards.Charge):
                    better |= attack_plan.charge_cells(state, seat, charge)
                if better and attack.on_foe:
                    mask |= range_masks.firing_cells(state, seat, attack, self._reachable & better)
        return mask

    @cached_property
    def _threats(self) -> dict[Cell, Threat]:
        return threats(self.state)

    def _middle(self) -> Marks:
        warned = previews.stalling_warning(self.state)
        return dict.fromkeys(self.grid.cells(self.state.arena.board.middle), MIDDLE) if warned else {}

    def _danger(self) -> Line:
        worst = previews.strongest(self.replies)
        if worst is None or worst.odds is None:
            return line(Span("safe", "good"))
        knock_out = Span(" KO", "bad strong") if not worst.odds.hp_after else ""
        return line(warn("! foe "), odds.chance_and_damage(worst), knock_out)

    def _cursor_line(self, spent: int) -> Line:
        state, cursor = self.state, self.cursor
        if self.friend_on(cursor) is not None:
            return line(quiet("Enter takes the turn with this figure instead."))
        if not self.reachable:
            try:
                check_move(state, self.seat, cursor)
            except Refused as refusal:
                return line(quiet(refusal))
        terrain = state.landscape().at(cursor)
        home = Span(" home", "good") if self.grid.has(home_ground(state, self.seat), cursor) else ""
        place = line(
            strong(cursor), Span(" flag", "key") if cursor in state.flags else Span(f" {terrain}", terrain or ""), home
        )
        walked = line(strong(inches(spent)), quiet(f"/{speed(state, self.seat)} in"))
        gap = quiet(f"gap {attack_plan.distance(cursor, self.after_move().foe(self.seat).cell)}")
        danger = self._danger()
        return first_that_fits(
            WIDTH, line(place, "  ", walked, "  ", gap, "  ", danger), line(place, " ", walked, " ", danger)
        )

    def _move_scene(self) -> Scene:
        attacks, replies = self.attacks, self._targets_replies
        state, selected = self.after_move(), self.selected
        path = reach(self.state, self.seat).path(self.cursor)
        lit, found = self._reachable, dict.fromkeys(self.grid.cells(self._bonus_cells), BONUS)
        advice = line(quiet("No attack from here. "), key_to((BONUS, "more damage")) if found else "")
        if self.all_threats:
            lit, found, advice = -1, {}, line(quiet("The redder a cell, the more the foe can hurt you."))
        found |= self._middle()
        shot = label = None
        if selected is not None and self.reachable:
            found |= marks.push_marks(attacks[selected])
            shot, label = marks.aim(state, attacks[selected])
            advice = line(Span(f"{selected + 1} ", "key"), odds.summary(attacks[selected], WIDTH - 2))
        found |= path_marks(path)
        if not self.state.figure_at(self.cursor) or (state.flags and not self.all_threats):
            found[self.cursor] = CURSOR
        spent = path[-1][1] if path else 0
        return Scene(
            state,
            Phase.MOVE,
            lit,
            0 if self.all_threats else home_ground(self.state, self.seat) & self._reachable,
            found,
            focus=self.cursor,
            status=[self._cursor_line(spent), advice],
            attacks=attacks,
            replies=replies,
            selected=selected,
            standing=self.start,
            attack_list=self._list,
            threats=self._threats if self.all_threats else {},
            details=self._details(line(f"{inches(spent)} of {speed(self.state, self.seat)} inches"))
            if self.reachable
            else (),
            shot=shot,
            label=label,
        )

    def _details(self, about_the_cell: Line) -> list[list[Line]]:
        state, foe = self.state, self.after_move().foe(self.seat)
        terrain = state.landscape().at(self.cell)
        home = Span(", home", "good") if self.grid.has(home_ground(state, self.seat), self.cell) else ""
        chosen, worst = None if self.selected is None else self.attacks[self.selected], previews.strongest(self.replies)
        return [
            [
                line(strong(f"At {self.cell}"), Span(f" {terrain}", terrain or ""), home),
                line(Span("Flag! ", "key") if self.cell in state.flags else "", about_the_cell),
            ],
            [
                line(Span(f"You, at {foe.pokemon.name}" if state.flags and chosen else "You", self.seat)),
                *(odds.in_lines(chosen) if chosen else [line(quiet("No attack from here"))]),
            ],
            [
                line(Span(f"{foe.team[worst.actor].name} replies" if worst else "The foe", FOE[self.seat])),
                *(odds.in_lines(worst) if worst else [line(Span("It cannot hit you", "good"))]),
            ],
        ]

    @property
    def suggestion(self) -> str:
        return "" if self._suggested is None else self._stops[self._suggested][1]

    def _attack_scene(self) -> Scene:
        attacks, replies = self.attacks, self._targets_replies
        state, selected, sight = self.after_move(), self.selected, self.state.arena.board.sight
        target = state.foe(self.seat).cell
        lit, found, shot, label = -1, Marks(), None, None
        advice = line(warn("No attack from here."), quiet(" Enter ends the turn."))
        if selected is not None:
            chosen, attack = attacks[selected], attacks[selected].attack
            advice = odds.summary(chosen, WIDTH)
            if attack.on_foe:
                far = attack_plan.range_now(state, self.seat, attack)
                lit = sight.around(self.cell, far, attack_plan.needs_sight(state, self.seat, attack))
                found = dict.fromkeys(self.grid.cells(sight.around(self.cell, far, False) & ~lit), marks.HIDDEN)
                found |= marks.push_marks(chosen)
                shot, label = marks.aim(state, chosen)
        seen = Span("in sight", "good") if sight.clear(self.cell, target) else Span("no sight", "bad")
        gap = line(strong(f"{self.cell} » {target}"), f"  {attack_plan.distance(self.cell, target)} in  ", seen, "  ")
        status = [line(gap, self._danger()), advice]
        return Scene(
            state,
            Phase.ATTACK,
            lit,
            0,
            found | self._middle(),
            self.cell,
            status,
            attacks,
            replies,
            selected,
            attack_list=self._list,
            details=self._details(line(f"{attack_plan.distance(self.cell, target)} in away, ", seen)),
            shot=shot,
            label=label,
        )

    def scene(self) -> Scene:
        if self._list.selected != (self.selected or 0):  # the offered attack changes with the cell
            self._list.selected = self.selected or 0
        return self._attack_scene() if self.attacking else self._move_scene()


def _usual_attack(attacks: list[AttackPreview], last_used: str) -> int | None:
    """No advice: of those that reach, the one that this figure used last, or else the first."""
    reaching = [index for index, preview in enumerate(attacks) if preview.odds and preview.attack.on_foe]
    return min(reaching, key=lambda index: attacks[index].attack.name != last_used, default=None)


def _promise(choice: _Choice) -> tuple[float, float, int]:
    best = None if choice.offered is None else choice.attacks[choice.offered]
    return previews.force(best) if best and best.attack.on_foe else (-1, 0, 0)


def _best_attack(state: State, attacks: list[AttackPreview]) -> int | None:
    """The usable attack on the foe that is worth the most, or else a boost that is worth anything."""

    @cache
    def rating(index: int) -> tuple[bool, float]:
        gain = Appraisal(state, state.turn, attacks[index].plan).value(attacks[index].slam)
        return attacks[index].attack.on_foe or gain > 4, gain

    usable = [index for index, preview in enumerate(attacks) if preview.odds]
    useful = sorted((index for index in usable if rating(index)[0] or rating(index)[1] > 0), key=rating, reverse=True)
    return attacks.index(previews.surest([attacks[index] for index in useful])) if useful else None
