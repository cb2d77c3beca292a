"""The few cells, of all that a figure can reach, that `choices` speaks of. Only the rules are asked, never a bot."""

from collections.abc import Iterator
from functools import cached_property

from pokemini.games.arena.rules import range_masks, threats, turn
from pokemini.games.arena.rules.end_phase import MAGMA_DAMAGE, scorching_cells
from pokemini.games.arena.rules.movement import reach
from pokemini.games.arena.rules.shots import Shot, shots
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.stats import home_ground
from pokemini.grid.cells import Cell, Mask, gap_squared


class Spots:
    """For the figure that is taking the turn, while it may still attack."""

    def __init__(self, state: State) -> None:
        self.state, self.grid = state, state.arena.board.grid
        self.here = state.side(state.turn).cell
        can_move = state.phase in turn.MOVE_PHASES
        self.room = range_masks.standing_room(state, state.turn) if can_move else self.grid.bit(self.here)
        self.home = home_ground(state, state.turn) & self.room
        self.flags = self.grid.mask(state.flags) & self.room
        self._magma = scorching_cells(state, state.turn)

    @cached_property
    def _levels(self) -> list[tuple[float, Mask]]:
        """The room in parts, by the HP that the foe's worst attack and Magma would take there; the least first."""
        levels, left = [], self.room
        for zone in sorted(threats.zones(self.state, self.room, slams=True), key=lambda zone: -zone.expected):
            levels.append((zone.expected + 0.1, zone.cells & left))  # an attack without damage is still an attack
            left &= ~zone.cells
        levels.append((0.0, left))
        cool = [(harm, cells & ~self._magma) for harm, cells in levels]
        return sorted([*cool, *((harm + MAGMA_DAMAGE, cells & self._magma) for harm, cells in levels)])

    def harm(self, cells: Mask) -> float:
        """On the safest of them."""
        return next(harm for harm, level in self._levels if level & cells)

    def harm_at(self, cell: Cell) -> float:
        return self.harm(self.grid.bit(cell))

    def safest(self, cells: Mask) -> Mask:
        least = self.harm(cells)
        found = sum(level & cells for harm, level in self._levels if harm == least)
        return found & self.home or found if least else found

    def towards(self, goal: Cell, cells: Mask) -> Mask:
        """Those from which the walk to the goal is shortest."""
        state, here = self.state, self.here
        far = 2 * (abs(goal.x - here.x) + abs(goal.y - here.y)) + 12
        rings = state.landscape().far_reach(state.side(state.turn).pokemon.card.unhindered, goal, far, 0).layers()
        if nearest := next((ring & cells for _, ring in rings if ring & cells), 0):
            return nearest
        return self.grid.bit(min(self.grid.cells(cells), key=lambda cell: gap_squared(cell, goal)))

    def off_magma(self) -> Mask:
        return self.room & ~self._magma or self.room

    def one(self, cells: Mask) -> Cell:
        """The safest, and of those the shortest walk away."""
        cells = self.safest(cells)
        if self.grid.has(cells, self.here):
            return self.here
        rings = reach(self.state, self.state.turn).layers()
        return range_masks.first_cell(self.state, next(ring & cells for _, ring in rings if ring & cells))

    def shots(self) -> Iterator[tuple[Shot, Cell]]:
        """Each attack on each foe from where it does most, from a flag, and from out of reach if that is elsewhere."""
        by_command: dict[object, list[tuple[Shot, Mask]]] = {}
        for shot in shots(self.state):
            if turn.attack_of(self.state, self.state.turn, shot.command).on_foe:
                by_command.setdefault(shot.command, []).append((shot, self.grid.mask(shot.cells)))
        unreached = self.safest(self.room) if not self.harm(self.room) else 0
        for ways in by_command.values():
            found: dict[Cell, Shot] = {}
            for among in (self.room, self.flags, unreached):
                within = [(shot, cells & among) for shot, cells in ways if cells & among]
                if within and not any(self.grid.has(among, cell) for cell in found):
                    shot, cells = max(within, key=lambda way: (way[0].chance * way[0].damage, -self.harm(way[1])))
                    found[self.one(cells & self.flags or cells)] = shot
            yield from ((shot, cell) for cell, shot in found.items())
