"""The turns worth a thought in a sketch, each with its gain counted in HP."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from attrs import frozen

from pokemini.games.arena.bots.flags.kits import Places, Weapon, rings
from pokemini.games.arena.bots.flags.sketch import Piece, Play, Sketch
from pokemini.games.arena.rules.flags import KNOCK_OUT_POINTS
from pokemini.games.arena.rules.movement import PushPath, push_path
from pokemini.games.arena.rules.range_masks import push_origins
from pokemini.games.arena.rules.state import GOAL
from pokemini.grid.cells import Mask

WINNING = 300.0
_SCORE = attrgetter("score")
_CLOSENESS = (1.0, 0.85, 0.4, 0.25)  # by half moves from a flag; after these it falls evenly


@frozen(eq=False)
class Values:
    """What a player cares about, in HP."""

    flag: float = 70.0  # standing on one; 0 is blind to them
    sturdy: float = 1.0  # for each HP of the figure that stands there
    near: float = 10.0  # being within a move of a flag that is not ours
    guard: float = 0.15  # the share of that for a flag that is
    unseat: float = 35.0  # taking the foe off one
    holder: float = 2.4  # times the damage to a figure on one
    knock_out: float = 16.0
    effects: float = 0.8
    pp: float = 0.15
    home: float = 2.0


def places(sketch: Sketch, piece: Piece, values: Values, held: Mask) -> Places:
    """What each cell is worth to this piece, flags aside. `held` are the flags on which its friends stand."""
    kit, grid = piece.kit, sketch.grid
    goals = sketch.state.flags if values.flag else tuple(foe.cell for foe in sketch.pieces[1 - sketch.turn])
    key = (values, held, goals)
    if (found := kit.places.get(key)) is not None:
        return found
    zones = []
    for goal in goals:
        worth = values.near * (values.guard if grid.bit(goal) & held else 1)
        for steps, ring in enumerate(rings(kit.landscape, kit.unhindered, goal, kit.speed)):
            if ring:
                beyond = max(0, steps - len(_CLOSENESS) + 1)
                zones.append((worth * _CLOSENESS[steps - beyond] - 0.1 * values.near * beyond, ring))
    found, left = [], grid.open
    for worth, ring in sorted(zones, reverse=True):
        if ring & left:
            found.append((worth, ring & left))
            left &= ~ring
    found = shifted(shifted(found, kit.home, values.home), kit.magma, -1.5)
    kit.places[key] = found = sorted(found, reverse=True)
    return found


def shifted(groups: Places, cells: Mask, by: float) -> Places:
    """With these cells worth so much more."""
    if not cells:
        return groups
    parts = ((worth + more, group & part) for worth, group in groups for more, part in ((by, cells), (0, ~cells)))
    return [part for part in parts if part[1]]


def gains_by_cell(sketch: Sketch, piece: Piece, values: Values, room: Mask) -> Places:
    """What a move to each cell of `room` gains over staying."""
    flags = sketch.flags if values.flag else 0
    groups = places(sketch, piece, values, sketch.taken(sketch.turn) & flags & ~piece.bit)
    on_flag = values.flag + values.sturdy * piece.hp
    now = on_flag if piece.bit & flags else next(w for w, cells in groups if cells & piece.bit)
    elsewhere = room & ~flags
    found = [(worth - now, cells & elsewhere) for worth, cells in groups if cells & elsewhere]
    return [(on_flag - now, room & flags), *found] if room & flags else found


def _unseating(sketch: Sketch, side: int, values: Values) -> float:
    """What it costs a side to lose a flag: the game, if its flags are about to win it."""
    held = (sketch.taken(side) & sketch.flags).bit_count()
    return WINNING if sketch.scores[side] + held >= GOAL and values.unseat else values.unseat


def _loss(sketch: Sketch, side: int, piece: Piece, damage: int, values: Values) -> float:
    """What this much damage to one of its pieces costs a side."""
    holds = values.flag and piece.bit & sketch.flags
    if damage < piece.hp:
        return damage * values.holder if holds else damage
    if sketch.scores[1 - side] + KNOCK_OUT_POINTS >= GOAL or not (sketch.benches[side] or sketch.pieces[side][1:]):
        return WINNING
    return values.knock_out + (piece.hp * values.holder + _unseating(sketch, side, values) if holds else piece.hp)


def _stances(sketch: Sketch, piece: Piece, weapon: Weapon, cells: Mask) -> list[tuple[Mask, int]]:
    """The cells in groups by the damage done from them."""
    found = []
    if weapon.braced and cells & piece.bit:
        found.append((piece.bit, weapon.braced))
        cells &= ~piece.bit
    if weapon.charge_from and (far := cells & ~sketch.grid.square(piece.cell, weapon.charge_from - 1)):
        found.append((far, weapon.charged))
        cells &= ~far
    return [*found, (cells, weapon.damage)] if cells else found


def _pushes(
    sketch: Sketch, piece: Piece, weapon: Weapon, target: Piece, cells: Mask, damage: int, values: Values
) -> Iterator[tuple[Mask, int, PushPath, float]]:
    """The cells by the way that they push: each with the damage, the path, and a hit's worth."""
    assert weapon.push
    side, grid, slam = sketch.turn, sketch.grid, weapon.push.slam
    others = {p.cell: (owner, p) for owner in (0, 1) for p in sketch.pieces[owner] if p is not piece}
    for way, origins in push_origins(grid, target.cell, weapon.inches + 1).items():
        if not origins & cells:
            continue
        push, worth = push_path(grid, target.cell, way, weapon.push.cells), 0.0
        for steps, cell in enumerate(push.path):
            if cell in others:
                owner, struck = others[cell]
                push = PushPath(push.path[:steps], True, cell)
                worth = _loss(sketch, owner, struck, slam, values) * (-1 if owner == side else 1)
                break
        total = damage + slam if push.slams else damage
        if push.path and total < target.hp and values.flag:
            worth += _unseating(sketch, 1 - side, values) if target.bit & sketch.flags else 0
            worth -= values.flag if grid.bit(push.path[-1]) & sketch.flags else 0
        yield origins & cells, total, push, worth + _loss(sketch, 1 - side, target, total, values)


def plays_of(sketch: Sketch, actor: int, values: Values, room: Mask, gains: Places, only_best: bool) -> list[Play]:
    """One piece's turns that end in `room`: a plain move, and each attack from the cells that gain most.

    With `only_best`, a turn is left out unless it beats all those before it.
    """
    side = sketch.turn
    piece = sketch.pieces[side][actor]
    kit, pp, around = piece.kit, piece.pp, sketch.state.arena.board.sight.around
    top = best = gains[0][0]
    found = [Play(top, actor, gains[0][1])]
    for index, target in enumerate(() if piece.asleep else sketch.pieces[1 - side]):
        for weapon in kit.weapons(target.kit):
            cells = around(target.cell, weapon.inches, weapon.sighted) & room
            if not cells or not weapon.cost <= pp < weapon.below_pp:
                continue
            if cells & kit.halving:
                cells &= ~kit.halving | around(target.cell, weapon.inches // 2, weapon.sighted)
            chance, besides = sketch.chance(side, weapon, target), values.effects * weapon.extras
            if weapon.recoil:
                besides -= _loss(sketch, side, piece, weapon.recoil, values)
            for stance, damage in _stances(sketch, piece, weapon, cells):
                shots: Iterable[tuple[Mask, int, PushPath | None, float]]
                if weapon.push and damage < target.hp:
                    shots = _pushes(sketch, piece, weapon, target, stance, damage, values)
                else:
                    shots = ((stance, damage, None, _loss(sketch, 1 - side, target, damage, values)),)
                for origins, total, push, worth in shots:
                    gain = chance * (worth + besides) - values.pp * weapon.cost
                    if only_best and gain + top <= best:
                        continue
                    for place, group in gains:
                        if group & origins:
                            if not only_best or gain + place > best:
                                best = gain + place
                                found.append(Play(best, actor, group & origins, weapon, index, chance, total, push))
                            break
    return found


def varied(plays: list[Play], of_a_kind: int, most: int) -> list[Play]:
    """The best first. One attack that can push eight ways must not crowd out the other figures' turns."""
    seen: dict[object, int] = {}
    kept = []
    for play in sorted(plays, key=_SCORE, reverse=True):
        kind = (play.actor, play.weapon and play.weapon.attack.name, play.target)
        seen[kind] = count = seen.get(kind, 0) + 1
        if count <= of_a_kind:
            kept.append(play)
            if len(kept) == most:
                break
    return kept


def _rough_plays(sketch: Sketch, values: Values, only_best: bool) -> list[Play]:
    """Their paths take no notice of figures in the way."""
    free, found = ~(sketch.taken(0) | sketch.taken(1)), []
    for actor, piece in enumerate(sketch.pieces[sketch.turn]):
        if piece.ready:
            room = piece.bit if piece.asleep else piece.kit.room(piece.cell) & free | piece.bit
            found += plays_of(sketch, actor, values, room, gains_by_cell(sketch, piece, values, room), only_best)
    return found


def good_plays(sketch: Sketch, values: Values, most: int) -> list[Play]:
    return varied(_rough_plays(sketch, values, False), 1, most)


def greedy_play(sketch: Sketch, values: Values) -> Play:
    """The turn that gains most, whatever the reply."""
    return max(_rough_plays(sketch, values, True), key=_SCORE)
