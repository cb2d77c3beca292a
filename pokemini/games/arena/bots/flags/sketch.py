"""A rough copy of a Flags position that is quick to play on. It only guides bots: the rules decide every real turn.

It has moves, hits, pushes, PP, momentum, flags and replacements. Conditions and counters stay as they were, and
what an attack would do to them is counted as `edge`.
"""

from typing import NamedTuple

from pokemini.games.arena.bots.flags.kits import PUSH_WORTH, Kit, Weapon, rate
from pokemini.games.arena.content.cards import Attack
from pokemini.games.arena.content.enums import BLUE, RED, Luck
from pokemini.games.arena.rules.attack_plan import CRITICAL_ROLL, MOMENTUM_BONUS
from pokemini.games.arena.rules.flags import KNOCK_OUT_POINTS
from pokemini.games.arena.rules.movement import PushPath
from pokemini.games.arena.rules.odds import ways_to_roll
from pokemini.games.arena.rules.state import GOAL, State
from pokemini.grid.cells import Cell, Mask

SEATS = (RED, BLUE)  # here a side is 0 or 1
_CHANCES = [ways_to_roll(need) / 36 for need in range(CRITICAL_ROLL + 1)]


class Piece:
    __slots__ = ("asleep", "bit", "cell", "hp", "kit", "pp", "ready")

    def __init__(self, kit: Kit, cell: Cell, bit: Mask, hp: int, pp: int, ready: bool, asleep: bool) -> None:
        self.kit, self.cell, self.bit, self.hp, self.pp, self.ready, self.asleep = kit, cell, bit, hp, pp, ready, asleep


class Play(NamedTuple):
    """A whole turn. `actor` and `target` are places in their sides' lists of pieces."""

    score: float
    actor: int
    cells: Mask  # any of these serves
    weapon: Weapon | None = None
    target: int = 0
    chance: float = 0.0
    damage: int = 0  # with any slam
    push: PushPath | None = None
    boost: Attack | None = None  # an attack on itself
    boost_worth: float = 0.0
    newcomer: Kit | None = None  # a switch


class Sketch:
    __slots__ = ("benches", "edge", "flags", "grid", "momentum", "pieces", "scores", "state", "turn", "winner")

    def __init__(self, state: State) -> None:
        self.state, self.grid = state, state.arena.board.grid
        self.flags = self.grid.mask(state.flags)
        self.turn = SEATS.index(state.turn)
        self.winner = None if state.winner is None else SEATS.index(state.winner)
        self.scores = [state.red.score, state.blue.score]
        self.momentum = [state.red.momentum, state.blue.momentum]
        self.edge = [0.0, 0.0]
        self.pieces: list[list[Piece]] = []
        self.benches: list[list[Kit]] = []
        for seat in SEATS:
            side = state.side(seat)
            self.pieces.append([self._piece(Kit(state, seat, n), at, n not in side.spent) for n, at in side.figures])
            self.benches.append([Kit(state, seat, n) for n in side.bench])
        rate(*([piece.kit for piece in self.pieces[side]] + self.benches[side] for side in (0, 1)))
        for bench in self.benches:  # in the order in which they are likely to come in
            bench.sort(key=lambda kit: -kit.fitness(kit.rating.power + PUSH_WORTH * kit.rating.push))

    def _piece(self, kit: Kit, cell: Cell, ready: bool) -> Piece:
        return Piece(kit, cell, self.grid.bit(cell), kit.pokemon.hp, kit.pokemon.pp, ready, kit.asleep)

    def copy(self) -> "Sketch":
        new = object.__new__(Sketch)
        new.state, new.grid, new.flags = self.state, self.grid, self.flags
        new.turn, new.winner = self.turn, self.winner
        new.scores, new.momentum, new.edge = self.scores[:], self.momentum[:], self.edge[:]
        new.benches = [self.benches[0][:], self.benches[1][:]]
        new.pieces = [[Piece(p.kit, p.cell, p.bit, p.hp, p.pp, p.ready, p.asleep) for p in ps] for ps in self.pieces]
        return new

    def after(self, play: Play, luck: float) -> "Sketch":
        sketch = self.copy()
        sketch.play(play, luck)
        return sketch

    def ways(self, play: Play) -> list[tuple[float, "Sketch"]]:
        """The sketch after a hit and after a miss, each with its chance."""
        lucks = ((play.chance, 0.0), (1 - play.chance, play.chance))
        return [(chance, self.after(play, luck)) for chance, luck in lucks if chance]

    def taken(self, side: int) -> Mask:
        mask = 0
        for piece in self.pieces[side]:
            mask |= piece.bit
        return mask

    def landing(self, side: int, leaving: Piece | None = None) -> Cell:
        taken = [piece.cell for pieces in self.pieces for piece in pieces if piece is not leaving]
        return self.state.arena.board.landing(self.state.arena.starts(SEATS[side]), taken)

    def chance(self, side: int, weapon: Weapon, target: Piece) -> float:
        need = weapon.need - MOMENTUM_BONUS * self.momentum[side]
        if target.bit & target.kit.home:
            need += target.kit.home_bonus
        return weapon.attempt * _CHANCES[0 if need < 0 else need if need < CRITICAL_ROLL else CRITICAL_ROLL]

    def play(self, play: Play, luck: float) -> None:
        """The turn, and the start of the next. `luck` is from 0 to 1, and an attack hits if it is below the chance."""
        side, foe = self.turn, 1 - self.turn
        piece = self.pieces[side][play.actor]
        piece.ready = False
        if play.newcomer:
            self.benches[side].remove(play.newcomer)
            piece = self.pieces[side][play.actor] = self._piece(play.newcomer, self.landing(side, piece), False)
        elif not play.cells & piece.bit:
            piece.bit = play.cells & -play.cells
            piece.cell = self.grid.cell_at[piece.bit.bit_length() - 1]
        self.edge[side] += play.boost_worth
        if weapon := play.weapon:
            piece.pp -= weapon.cost
            if luck < play.chance:
                self._hit(piece, weapon, play)
            elif luck < weapon.attempt and self.state.luck is Luck.STEADY:
                self.momentum[side] += 1
        if piece.hp > 0 and (wear := piece.kit.wear + (1 if piece.bit & piece.kit.magma else 0)):
            self._hurt(side, piece, wear)
        piece.asleep = piece.asleep and luck < 0.5
        for pieces in self.pieces:
            for other in pieces:
                if other.ready:
                    break
            else:
                for other in pieces:
                    other.ready = True
        self.turn = foe
        self._score(foe, (self.taken(foe) & self.flags).bit_count())

    def _hit(self, piece: Piece, weapon: Weapon, play: Play) -> None:
        side, foe = self.turn, 1 - self.turn
        target = self.pieces[foe][play.target]
        self.momentum[side] = 0
        self.edge[side] += weapon.extras
        if play.push and play.push.path:
            target.cell = play.push.path[-1]
            target.bit = self.grid.bit(target.cell)
        if play.push and play.push.into and weapon.push:
            for owner in (foe, side):
                for other in self.pieces[owner][:]:
                    if other.cell == play.push.into and other is not piece:
                        self._hurt(owner, other, weapon.push.slam)
        self._hurt(foe, target, play.damage)
        if weapon.recoil:
            self._hurt(side, piece, weapon.recoil)

    def _hurt(self, side: int, piece: Piece, damage: int) -> None:
        piece.hp -= damage
        if piece.hp > 0:
            return
        pieces = self.pieces[side]
        pieces.remove(piece)
        if self.benches[side]:
            pieces.append(self._piece(self.benches[side].pop(0), self.landing(side), True))
        self._score(1 - side, KNOCK_OUT_POINTS if pieces else GOAL)

    def _score(self, side: int, points: int) -> None:
        self.scores[side] += points
        if self.scores[side] >= GOAL and self.winner is None:
            self.winner = side
