"""A unit's action. The cursor says where or on whom, and a digit or Enter says what."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache, cached_property

import attrs

from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, counted, line, percent
from pokemini.games.skirmish.bots.candidates import candidates
from pokemini.games.skirmish.bots.scoring import Outlook
from pokemini.games.skirmish.content.cards import GRID, Hop, Strike, Sweep
from pokemini.games.skirmish.content.footprints import covered
from pokemini.games.skirmish.rules import actions, geometry
from pokemini.games.skirmish.rules.commands import DEFEND, END, READY, WAIT, Attack, Command, Move, Prepare, UseTrick
from pokemini.games.skirmish.rules.state import ACTIONS, Phase, State, Unit
from pokemini.games.skirmish.rules.threats import best_prepared, last_blow, risks, threat, threats_by, worst_threat
from pokemini.games.skirmish.text.card_text import gist
from pokemini.games.skirmish.text.narration import token
from pokemini.games.skirmish.ui.animation import shot_between
from pokemini.games.skirmish.ui.board import RISKY_BONUS, pointed_at
from pokemini.games.skirmish.ui.controls import AIM, END_TURN, THREATS
from pokemini.games.skirmish.ui.offers import Offer, best_blow, offer
from pokemini.games.skirmish.ui.scene import Scene
from pokemini.games.skirmish.ui.targeting import Targeting
from pokemini.games.skirmish.ui.turn_input import Commands, Deciding, chance, ground_words, risk_marks, risk_words
from pokemini.grid.cells import Cell, Mask
from pokemini.grid.paths import inches
from pokemini.ui.toolkit.grid_view import BONUS, CURSOR, Marks, path_marks
from pokemini.ui.toolkit.keys import DIGITS, ENTER, Key, key
from pokemini.ui.toolkit.layout import fit, quiet, strong, warn, wrap
from pokemini.ui.toolkit.list_view import Listing

_ACT = attrs.evolve(DIGITS, label="1-5", hint="act")


class Action(IntEnum):
    ATTACK = 0
    TRICK = 1
    PREPARE = 2
    DEFEND = 3
    READY = 4
    STOP = 5


class Acting(Deciding):
    def __init__(self, state: State, last: Scene, suggests: bool = False) -> None:
        self.unit = unit = state.actor
        super().__init__(state, unit.at)
        self._last, self._suggests = last, suggests
        self.held = state.phase is Phase.MOMENT
        self.stop: Command = WAIT if self.held else END
        self.targeting: Targeting | None = None  # the page turns to this while it is set
        self._hinted: Command | None = None  # which Enter plays, until the cursor moves
        self._twice = not self.held and state.actions == ACTIONS
        self._me = threats_by(state, unit, state.occupied)
        self._strikes = isinstance(unit.card.trick.effect, Strike | Sweep)
        self._marks = cache(self._reach_marks)
        self.rest()

    def rest(self) -> None:
        """Put the cursor on the best target in range, or else on the unit."""
        self.aim(self.unit.at)
        if blows := self._shot().blows:
            self.cursor = blows[0].target.at

    def aim(self, cell: Cell) -> None:
        self._hinted = None
        super().aim(cell)

    def row_pointed(self) -> None:
        self.rest()  # the last cell that the mouse crossed is not one that the player chose

    # What the cursor means.

    @property
    def _going(self) -> bool:
        return GRID.has(self._me.places, self.cursor)

    @property
    def _foe(self) -> Unit | None:
        unit = self.state.unit_on(self.cursor)
        return unit if unit and unit.seat is not self.unit.seat else None

    def _there(self) -> tuple[State, Unit]:
        unit = self.unit.placed(self.cursor) if self._going else self.unit
        return self.state.with_unit(unit), unit

    def _blow(self, by_trick: bool) -> Offer:
        """From the cursor's cell, if there is time to go there first."""
        if not (self._going and self._twice):
            return best_blow(self.state, self.unit, by_trick, self._foe)
        state, unit = self._there()
        return best_blow(evolve(state, aims=()), unit, by_trick)

    def _shot(self) -> Offer:
        """The attack, unless only the trick would strike."""
        attack = self._blow(False)
        trick = self._blow(True) if self._strikes and attack.refusal else attack
        return attack if trick.refusal else trick

    @cached_property
    def _firing_spots(self) -> dict[int, Mask]:
        """By foe: where a first action could take it, to strike with the second."""
        blocking, spots = geometry.blockers(self.state), {}
        for foe in self.state.living(FOE[self.unit.seat]) if self._twice else ():
            spots[foe.id] = 0
            for weapon in (weapon for weapon in self._me.weapons if weapon.chance(foe)):
                spots[foe.id] |= geometry.vantage(blocking, self.unit, foe, weapon.range) & self._me.places
        return spots

    @cached_property
    def _risks(self) -> dict[Cell, float]:
        return risks(self.state, self.unit, self._me.places)

    def _approach(self, foe: Unit) -> Cell | None:
        """The cell from which to strike it hardest, and then the safest and nearest."""

        def rank(cell: Cell) -> tuple[float, float, int]:
            unit = self.unit.placed(cell)
            kills = best_blow(self.state.with_unit(unit), unit, False, foe).kills
            return -kills, self._risks[cell], self.unit.base.gap_squared(unit.base)

        return min(GRID.cells(self._firing_spots.get(foe.id, 0)), key=rank, default=None)

    def _closer(self, foe: Unit) -> Cell | None:
        """For a foe that cannot be struck this turn: the nearest cell to it, if that gains any ground."""
        cells = (self.unit.at, *GRID.cells(self._me.places))
        nearest = min(cells, key=lambda cell: self.unit.placed(cell).base.gap_squared(foe.base))
        return nearest if nearest != self.unit.at else None

    def _suggested_stops(self) -> list[Cell]:
        found: list[Cell] = []
        for _, _, command in candidates(Outlook(self.state)):
            hops = isinstance(command, UseTrick) and isinstance(self.unit.card.trick.effect, Hop)
            found += [command.cell] if isinstance(command, Move | Attack) else command.cells if hops else []  # type: ignore[union-attr]
        return found

    def _unranked_stops(self) -> list[Cell]:
        """Each foe, nearest first. Enter on one that is out of range finds a cell to strike it from."""
        foes = self.state.living(FOE[self.unit.seat])
        return [foe.at for foe in sorted(foes, key=lambda foe: self.unit.base.gap_squared(foe.base))]

    @cached_property
    def _stops(self) -> list[Cell]:
        found = self._suggested_stops() if self._suggests else self._unranked_stops()
        return list(dict.fromkeys((*found, self.unit.at)))

    def stops(self) -> Sequence[Cell]:
        return self._stops

    def nudge(self, dx: int, dy: int) -> None:
        if self._foe:
            super().nudge(dx, dy)
        else:
            self.aim(Cell(self.cursor.x + dx, self.cursor.y + dy))

    def point(self, cell: Cell) -> None:
        """A wide unit goes wherever will cover the cell."""
        near = geometry.touching(GRID.bit(cell), self.unit.card.side) & self._me.places
        exact = GRID.has(near, cell) or not near or self.state.unit_on(cell)
        self.aim(cell if exact else GRID.cells(near)[-1])

    def show(self, command: Command) -> None:
        cells = command.cells if isinstance(command, UseTrick) else [command.cell] if hasattr(command, "cell") else []
        self.aim(cells[0] if cells else self.unit.at)
        if isinstance(command, Prepare) or (isinstance(command, UseTrick) and self._needs_aiming):
            self.targeting = Targeting(self.state, self.cursor, preparing=isinstance(command, Prepare))
            self.targeting.show(command)
        else:
            self._hinted = command

    # Into commands.

    @property
    def _needs_aiming(self) -> bool:
        return not isinstance(self.unit.card.trick.effect, Hop | Strike | Sweep)

    def _sent(self, blow: Offer) -> Commands:
        """A blow that cannot be struck spends nothing, not even the move."""
        if blow.refusal:
            raise blow.refusal
        return [self._me.going(self.cursor), blow.command] if self._going and self._twice else [blow.command]

    def commit(self) -> Commands:
        if self._hinted:
            return [self._hinted]
        if foe := self._foe:
            if self._shot().refusal and (spot := self._approach(foe) or self._closer(foe)):
                self.aim(spot)
                return ()
            return self._sent(self._shot())
        if self.cursor != self.unit.at:
            effect = self.unit.card.trick.effect
            hops = isinstance(effect, Hop) and self._me.places != self._me.walks
            return [self._me.going(self.cursor) if self._going or hops else Move(self.cursor)]
        if self._twice and self._stops[1:]:
            self.cycle(1)
            return ()
        return [WAIT if self.held and self.state.actions else DEFEND]

    def choose(self, row: int) -> Commands:
        trick = self.unit.card.trick
        if row == Action.ATTACK or (row == Action.TRICK and self._strikes):
            return self._sent(self._blow(row == Action.TRICK))
        if row == Action.TRICK and isinstance(trick.effect, Hop):
            if self.cursor == self.unit.at:
                raise Refused(f"To {trick.name}, aim at a lit cell: it goes over anything in the way")
            return [UseTrick(bool(trick.mp), (self.cursor,))]
        if row == Action.PREPARE and (foe := self._foe):
            return [Prepare(foe.at)]
        if row == Action.PREPARE and self._going and self._twice:
            odds, foe = best_prepared(*self._there())
            if odds and self.unit.card.body.prepared_range:
                return [self._me.going(self.cursor), Prepare(foe.at)]
        if row in (Action.TRICK, Action.PREPARE):
            self.targeting = Targeting(self.state, self.cursor, preparing=row == Action.PREPARE)
            return ()
        return [(DEFEND, READY, self.stop)[row - Action.DEFEND]] if row <= Action.STOP else ()

    def has_cause_to_act(self) -> bool:
        """Whether a ready unit can strike or use a trick on someone, or the active foe can now strike a friend."""
        state = self.state
        if self._shot().blows or actions.trick_targets(state, self.unit):
            return True
        foe = threats_by(state, state.units[state.active or 0], state.occupied)
        threats = (threat(state, foe, friend, geometry.blockers(state)) for friend in state.living(self.unit.seat))
        return any(found and not found.spots for found in threats)

    # On screen.

    def _reach_marks(self, everywhere: bool) -> Marks:
        state, unit, places = self.state, self.unit, self._me.places
        shown = (
            risks(state, unit, geometry.standing_room(state.land.tall, unit.card.side)) if everywhere else self._risks
        )
        spots = 0
        for cells in self._firing_spots.values():
            spots |= cells
        strikes = {cell: RISKY_BONUS if self._risks[cell] else BONUS for cell in GRID.cells(spots)}
        return dict(self._last.marks) | risk_marks(shown, places) | strikes

    def _trick_note(self) -> Line:
        unit = self.unit
        trick = unit.card.trick
        if unit.mp < trick.mp:
            return line(quiet(f"needs {trick.mp} MP"))
        if isinstance(trick.effect, Hop):
            return line(quiet(gist(unit.card)))
        if self._strikes:
            return self._blow(True).brief or line(quiet("no target"))
        count = self._trick_targets
        return line(strong(counted(count, "target")) if count else quiet("no target"))

    def _prepare_note(self) -> Line:
        state, unit = self._there() if self._twice else (self.state, self.unit)
        if not unit.card.body.prepared_range:
            return line(quiet("+1 ATK next turn"))
        odds, foe = best_prepared(state, unit, self._foe)
        return (
            line(token(foe), " ", chance(odds), quiet(" next"))
            if odds
            else line(quiet(f"for range {unit.card.prepared_range}"))
        )

    @cached_property
    def _trick_targets(self) -> int:
        return len(actions.trick_targets(self.state, self.unit))

    def _listing(self) -> Listing:
        lost = self.held and not self.state.actions
        entries = [
            ("1", "Attack", self._blow(False).brief or line(quiet("no target"))),
            ("2", self.unit.card.trick.name, self._trick_note()),
            ("3", "Prepare", self._prepare_note()),
            ("4", "Defend", line(quiet("+1 DEF if last"))),
            ("5", "Ready", line(quiet("hold an action" if self._twice else "only as first"))),
            (
                "e",
                "Wait" if self.held else "End",
                line(quiet("and lose it" if lost else ("till they finish" if self.held else ""))),
            ),
        ]
        rows = [line(Span(f"{key} ", "key"), fit(name, 7), " ", note) for key, name, note in entries]
        title = "Held action" if self.held else f"{counted(self.state.actions, 'action')} left"
        return self.listing(title + (f"; from {self.cursor}:" if self._going and self._twice else ""), rows, None)

    def _path(self) -> list[tuple[Cell, int]]:
        effect = self.unit.card.trick.effect
        if isinstance(effect, Hop) and not GRID.has(self._me.walks, self.cursor):
            return geometry.flight(self.unit, effect.inches).path(self.cursor)
        return geometry.walk(self.state, self.unit).path(self.cursor)

    def _warning(self) -> Line:
        holder = None if self.held else self.state.holder(FOE[self.unit.seat])
        return line(token(holder), warn(" is ready: it may act after this")) if holder else []

    def _status(self, shot: Offer) -> list[Line]:
        state, unit = self._there()
        if foe := self._foe:
            if not shot.refusal:
                return [
                    shot.sums,
                    self._warning() or line(quiet("If it stays: "), risk_words(worst_threat(state, unit))),
                ]
            near = bool(self._firing_spots.get(foe.id))
            return [*wrap(warn(shot.refusal), 49), line(quiet("Enter finds a cell to strike it from." if near else ""))]
        if self._going:
            hop = "" if GRID.has(self._me.walks, self.cursor) else f" {unit.card.trick.name}"
            where = line(strong(self.cursor), hop, quiet(f" {inches(self._path()[-1][1])} in  "))
            holder = state.holder(FOE[unit.seat])
            lead = line(warn("after "), token(holder), warn(": ")) if holder else quiet("then ")
            then = line(lead, shot.sums) if shot.blows and self._twice else self._warning()
            return [line(where, risk_words(worst_threat(state, unit))), then]
        if self.cursor != unit.at:
            why = offer(state, unit, self.commit()[0]).refusal
            return [ground_words(state, self.cursor), line(warn(why or ""))]
        asked = "They have an action left. Act now, or wait."
        if not state.actions:
            asked = "Their turn is over. Act now or never."
        elif self.held and (blow := last_blow(state, unit)):
            asked = f"Their last action could kill it, {percent(blow)}. Act now?"
        stays = line(strong(unit.name), quiet(" if it stays: "), risk_words(worst_threat(state, unit)))
        return [stays, line(warn(asked)) if self.held else self._warning()]

    def scene(self) -> Scene:
        state, unit, shot = self.state, self.unit, self._shot()
        marks, over = dict(self._marks(self.all_threats)), pointed_at(state, self.cursor)
        striking = shot.blows if self._twice or not self._going else ()
        if self._going:
            marks |= path_marks(self._path())
            over = dict.fromkeys(unit.placed(self.cursor).base.cells(), CURSOR)
        elif not self._foe and self.cursor != unit.at:
            over = {self.cursor: CURSOR}
        for blow in striking:
            marks |= shot_between(self._there()[1] if self._twice else unit, blow.target)
        other = state.unit_on(self.cursor)
        target = other if other and other is not unit else striking[0].target if striking else None
        return Scene(
            state,
            lit=covered(GRID, self._me.places, unit.card.side, unit.card.side),
            marks=marks,
            over=over,
            cursor=self.cursor,
            follow=[*self._last.follow, unit.at, self.cursor],
            status=self._status(shot),
            listing=self._listing(),
            subject=unit.id,
            target=target.id if target else None,
        )

    def tip(self) -> str:
        if self.held:
            return "Take any one action now." + ("" if self.state.actions else " A move gives your turn a head start.")
        if self._shot().blows:
            return "ATK minus DEF is the number of coins. Any head kills."
        if self.unit.card.body.prepared_range:
            return f"After 3, Prepare, it can attack from {self.unit.card.prepared_range} inches."
        if any(self._firing_spots.values()):
            return "From a + you can strike. " + ("Tab finds the best one." if self._suggests else "Go there, then 1.")
        return (
            "Foes can strike cells that are red or marked !. Try 5, Ready."
            if self._twice
            else "Defend counts as a last action."
        )

    def hints(self) -> Sequence[Key]:
        shot = self._shot()
        if self._hinted:
            doing = "follow the hint"
        elif self._foe:
            going = "get in range" if self._firing_spots.get(self._foe.id) else "get closer"
            doing = going if shot.refusal else shot.name.lower()
        elif self.cursor != self.unit.at:
            doing = "move"
        else:
            first_stop = "suggest" if self._suggests else "nearest foe"
            doing = first_stop if self._twice else "wait" if self.held and self.state.actions else "defend"
        digit = "2" if isinstance(shot.command, UseTrick) else "1"
        both = [key(digit, f"move and {shot.name.lower()}")] if shot.blows and self._going and self._twice else []
        both = [] if self._warning() else both
        stop = END_TURN.says("wait") if self.held else END_TURN
        return [ENTER.says(doing), *both, AIM, _ACT, stop, THREATS]
