"""One person's turn before anything is sent: the cursor, a move held back, and the attack in view."""

from functools import cached_property

from pokemini.arena import cards, plans, previews, rules, tactics
from pokemini.arena.bots.normal import ranked
from pokemini.arena.bots.turns import Turn
from pokemini.arena.bots.worth import Appraisal
from pokemini.arena.commands import Move
from pokemini.arena.movement import check_move, reach, speed
from pokemini.arena.odds import outcomes
from pokemini.arena.previews import AttackPreview
from pokemini.arena.state import State
from pokemini.arena.stats import home_ground
from pokemini.arena.terms import Phase
from pokemini.core.errors import Refused
from pokemini.core.text import Line, Span, line
from pokemini.grid.cells import Cell, Mask
from pokemini.grid.paths import inches
from pokemini.ui.arena import marks, odds
from pokemini.ui.arena.scene import Scene
from pokemini.ui.grid_view import BONUS, CURSOR, HARD_THREAT, MIDDLE, SAFE, THREAT, Marks, key_to, path_marks
from pokemini.ui.lines import first_that_fits, quiet, strong, warn

ROOM = 50
_SUGGESTIONS = 6


class Aiming:
    def __init__(self, state: State) -> None:
        self.state = state
        self.seat = state.turn
        self.grid = state.arena.board.grid
        self.start = self.cursor = state.side(self.seat).cell
        self.can_move = state.phase in rules.MOVE_PHASES
        self.attacking = not self.can_move
        self.all_threats = False
        self._selected: int | None = None
        self._odds: previews.Known = {}
        self._suggested: int | None = None
        self._previews: dict[Cell, tuple[list[AttackPreview], list[AttackPreview], int | None]] = {}

    @cached_property
    def _turn(self) -> Turn:
        return Turn(self.state)

    @property
    def reachable(self) -> bool:
        return self.grid.has(self._turn.room, self.cursor)

    @property
    def cell(self) -> Cell:
        """Where the figure would attack from."""
        return self.cursor if self.reachable else self.start

    @property
    def move(self) -> list[Move]:
        """The move to send before the next command, if there is one."""
        return [Move(self.cell)] if self.cell != self.start else []

    def after_move(self) -> State:
        return outcomes(self.state, self.move[0])[0].state if self.move else self.state

    def _at_cell(self) -> tuple[list[AttackPreview], list[AttackPreview], int | None]:
        if self.cell not in self._previews:
            state = self.after_move()
            attacks = previews.preview_attacks(state, self._odds)
            self._previews[self.cell] = (attacks, previews.replies(state, self._odds), _best_attack(state, attacks))
        return self._previews[self.cell]

    @property
    def attacks(self) -> list[AttackPreview]:
        return self._at_cell()[0]

    @property
    def selected(self) -> int | None:
        """The attack that Enter would use; None ends the turn without one."""
        return self._at_cell()[2] if self._selected is None else self._selected

    def select(self, index: int | None) -> None:
        """None goes back to the best one."""
        self._selected = index % len(self.attacks) if self.attacks and index is not None else None

    def select_next_usable(self, by: int) -> None:
        usable = [index for index, preview in enumerate(self.attacks) if preview.odds]
        if usable:
            self.select(usable[(usable.index(self.selected) + by) % len(usable) if self.selected in usable else 0])

    def aim(self, cell: Cell) -> None:
        if cell in self.grid and cell != self.cursor:
            self.cursor, self._selected, self._suggested = cell, None, None

    def hold(self) -> None:
        """Take the move, though only on screen. Raises Refused if it is out of reach."""
        if self.cursor != self.start:
            check_move(self.state, self.seat, self.cursor)
        self.attacking = True

    def take_back(self) -> None:
        self.attacking, self._selected = False, None

    @cached_property
    def _suggestions(self) -> list[tuple[Cell, str]]:
        """The best attack first, from its safest cell; then other good ones; then the safest cell of all."""
        turn = self._turn
        options = ranked(turn)
        by_gain = sorted(turn.attacks(), key=lambda option: (-round(option.gain), -option.score))
        found: dict[Cell, str] = {}
        if by_gain and by_gain[0].gain > 0:
            found[turn.pick_cell(by_gain[0].cells)] = "best attack"
        for option in options[: 3 * _SUGGESTIONS]:
            if len(found) < _SUGGESTIONS - 1:
                attacks = option.attack is not None and option.attack.on_foe
                found.setdefault(turn.pick_cell(option.cells), "good attack" if attacks else "good cell")
        safest = max(turn.waits(), key=lambda option: option.score)
        found.setdefault(turn.pick_cell(safest.cells), "safest")
        return list(found.items())

    def suggest(self, by: int) -> None:
        index = (min(0, by) if self._suggested is None else self._suggested + by) % len(self._suggestions)
        self.aim(self._suggestions[index][0])
        self._suggested = index

    @cached_property
    def _bonus_cells(self) -> Mask:
        state, seat, mask = self.state, self.seat, 0
        for attack in tactics.usable(state, seat):
            better = tactics.slamming_cells(state, seat, attack)
            for charge in attack.has.of(cards.Charge):
                better |= plans.charge_cells(state, seat, charge)
            if better and attack.on_foe:
                mask |= tactics.firing_cells(state, seat, attack, self._turn.room & better)
        return mask

    def _threatened(self, among: Mask) -> Mask:
        mask = 0
        for zone in tactics.threatened(self.state, among).values():
            mask |= zone
        return mask

    @cached_property
    def _reach_marks(self) -> Marks:
        room, cells = self._turn.room, self.grid.cells
        threatened = self._threatened(room)
        # The foe can often reach everywhere, so amber is kept for the worse half of the cells.
        hardest = 0
        for _, level in self._turn.replies(self.state.foe(self.seat).cell):
            if 2 * (hardest | level).bit_count() > room.bit_count():
                break
            hardest |= level
        found = dict.fromkeys(cells(room), SAFE) | dict.fromkeys(cells(threatened), THREAT)
        found |= dict.fromkeys(cells(hardest & threatened), HARD_THREAT)
        return found | dict.fromkeys(cells(self._bonus_cells), BONUS)

    @cached_property
    def _whole_threat(self) -> Mask:
        return self._threatened(self.grid.open)

    def _middle(self) -> Marks:
        warned = previews.stalling_warning(self.state)
        return dict.fromkeys(self.grid.cells(self.state.arena.board.middle), MIDDLE) if warned else {}

    def _danger(self) -> Line:
        worst = previews.strongest(self._at_cell()[1])
        if worst is None or worst.odds is None:
            return line(Span("safe", "good"))
        falls = Span(" KO", "bad strong") if not worst.odds.hp_after else ""
        return line(warn("! foe "), odds.chance_and_damage(worst), falls)

    def _cursor_line(self, spent: int) -> Line:
        state, cursor = self.state, self.cursor
        if not self.reachable:
            try:
                check_move(state, self.seat, cursor)
            except Refused as refusal:
                return line(quiet(refusal))
        terrain = state.landscape().at(cursor)
        home = Span(" home", "good") if self.grid.has(home_ground(state, self.seat), cursor) else ""
        place = line(strong(cursor), Span(f" {terrain}", terrain or ""), home)
        walked = line(strong(inches(spent)), quiet(f"/{speed(state, self.seat)} in"))
        gap = quiet(f"gap {plans.distance(cursor, state.foe(self.seat).cell)}")
        danger = self._danger()
        return first_that_fits(
            ROOM, line(place, "  ", walked, "  ", gap, "  ", danger), line(place, " ", walked, " ", danger)
        )

    def _move_scene(self) -> Scene:
        attacks, replies, _ = self._at_cell()
        state, selected = self.after_move(), self.selected
        path = reach(self.state, self.seat).path(self.cursor)
        lit, found = self._turn.room, dict(self._reach_marks)
        if self.all_threats:
            lit, found = (self._whole_threat, dict.fromkeys(self.grid.cells(self._whole_threat), HARD_THREAT))
        found |= self._middle()
        advice = key_to((SAFE, "safe"), (HARD_THREAT, "foe can hit"), (BONUS, "bonus damage"))
        if selected is not None and self.reachable:
            found |= marks.attack_marks(state, attacks[selected])
            advice = line(Span(f"{selected + 1} ", "key"), odds.summary(attacks[selected], ROOM - 2))
        found |= path_marks(path)
        if self.cursor not in (self.start, state.foe(self.seat).at):
            found[self.cursor] = CURSOR
        caption = f"Speed {speed(self.state, self.seat)} in"
        if self._suggested is not None:
            caption = f"Tab {self._suggested + 1} of {len(self._suggestions)}: {self._suggestions[self._suggested][1]}"
        return Scene(
            state,
            Phase.MOVE,
            lit,
            0 if self.all_threats else home_ground(self.state, self.seat) & self._turn.room,
            found,
            focus=self.cursor,
            caption=quiet(caption),
            status=[self._cursor_line(path[-1][1] if path else 0), advice],
            attacks=attacks,
            replies=replies,
            selected=selected,
            standing=self.start,
        )

    @property
    def suggestion(self) -> str:
        return "" if self._suggested is None else self._suggestions[self._suggested][1]

    def _attack_scene(self) -> Scene:
        attacks, replies, _ = self._at_cell()
        state, selected, sight = self.after_move(), self.selected, self.state.arena.board.sight
        target = state.foe(self.seat).cell
        lit, found, caption = -1, Marks(), line("")
        advice = line(warn("No attack from here."), quiet(" Enter ends the turn."))
        if selected is not None:
            chosen, attack = attacks[selected], attacks[selected].attack
            advice = odds.summary(chosen, ROOM)
            if attack.on_foe:
                far = plans.range_now(state, self.seat, attack)
                lit = sight.around(self.cell, far, plans.needs_sight(state, self.seat, attack))
                found = dict.fromkeys(self.grid.cells(sight.around(self.cell, far, False)), marks.HIDDEN)
                found |= dict.fromkeys(self.grid.cells(lit), marks.REACH) | marks.attack_marks(state, chosen)
                caption = line(Span(attack.name, attack.type), quiet(f", range {far} in"))
        seen = Span("in sight", "good") if sight.clear(self.cell, target) else Span("no sight", "bad")
        gap = line(strong(f"{self.cell} » {target}"), f"  {plans.distance(self.cell, target)} in  ", seen, "  ")
        status = [line(gap, self._danger()), advice]
        return Scene(
            state, Phase.ATTACK, lit, 0, found | self._middle(), self.cell, caption, status, attacks, replies, selected
        )

    def scene(self) -> Scene:
        return self._attack_scene() if self.attacking else self._move_scene()


def _best_attack(state: State, attacks: list[AttackPreview]) -> int | None:
    """The usable attack on the foe that is worth the most, or else a boost that is worth anything."""

    def worth(index: int) -> tuple[bool, float]:
        gain = Appraisal(state, state.turn, attacks[index].plan).worth(attacks[index].slam)
        return attacks[index].attack.on_foe or gain > 4, gain

    usable = [index for index, preview in enumerate(attacks) if preview.odds]
    return max((index for index in usable if worth(index)[0] or worth(index)[1] > 0), key=worth, default=None)
