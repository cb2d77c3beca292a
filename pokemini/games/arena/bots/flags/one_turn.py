"""The one-turn player: each legal turn's gain, less the foe's best reply to it."""

from collections.abc import Iterator
from functools import partial
from math import dist

from attrs import Factory, frozen

from pokemini.core.sums import add_up
from pokemini.games.arena.bots.flags.evaluation import win_chance
from pokemini.games.arena.bots.flags.kits import PUSH_WORTH, Kit
from pokemini.games.arena.bots.flags.plays import WINNING, Values, gains_by_cell, greedy_play, plays_of, varied
from pokemini.games.arena.bots.flags.sketch import SEATS, Piece, Play, Sketch
from pokemini.games.arena.bots.scoring import Appraisal
from pokemini.games.arena.content.enums import Seat
from pokemini.games.arena.rules import attack_plan, range_masks
from pokemini.games.arena.rules.commands import END, Choose, Command, Move, Switch
from pokemini.games.arena.rules.flags import facing
from pokemini.games.arena.rules.state import State, must_choose
from pokemini.games.arena.rules.turn import MOVE_PHASES, command_for, switch_obstacle
from pokemini.grid.cells import Mask

WEIGHED = 10  # the turns whose reply is worked out


@frozen(eq=False)
class Style:
    values: Values = Factory(Values)
    caution: float = 0.5  # times the gain of the foe's best reply; 0 does not look at the reply
    judgement: float = 1000.0  # times the chance of winning after it
    switch: float = 0.75  # times how much fitter the newcomer is


def fitness(sketch: Sketch, kit: Kit) -> float:
    """How much a Pokémon has left to give against the foe's figures, in HP."""
    pokemon, side = kit.pokemon, SEATS.index(kit.seat)
    foes = sketch.pieces[1 - side]
    blows = [
        max(
            (
                sketch.chance(side, w, foe) * (max(w.damage, w.charged) + (PUSH_WORTH if w.push else 0) - w.recoil)
                for w in kit.weapons(foe.kit)
                if w.cost <= pokemon.pp < w.below_pp
            ),
            default=0.0,
        )
        for foe in foes
    ]
    return kit.fitness(add_up(blows) / max(1, len(foes)))


def replacement(state: State, seat: Seat) -> int:
    sketch = Sketch(state)
    return max(sketch.benches[SEATS.index(seat)], key=lambda kit: fitness(sketch, kit)).slot


def _with_boost(state: State, move: Play, values: Values) -> Play:
    """A plain move, with the best attack on the user itself, if any pays."""
    seat = state.turn
    boosts = [
        (Appraisal(state, seat, attack_plan.plan(state, seat, attack)).value(), attack)
        for attack in range_masks.usable(state, seat)
        if not attack.on_foe
    ]
    worth, boost = max([(0.0, None), *boosts], key=lambda pair: pair[0])
    return move._replace(score=move.score + values.effects * worth, boost=boost, boost_worth=worth)


def _switch(sketch: Sketch, actor: int, style: Style) -> Play:
    side = sketch.turn
    piece, landing = sketch.pieces[side][actor], sketch.grid.bit(sketch.landing(side, sketch.pieces[side][actor]))
    newcomer = max(sketch.benches[side], key=lambda kit: fitness(sketch, kit))
    gain = style.switch * (fitness(sketch, newcomer) - fitness(sketch, piece.kit))
    return Play(gain + gains_by_cell(sketch, piece, style.values, landing)[0][0], actor, landing, newcomer=newcomer)


def _one_cell(sketch: Sketch, play: Play) -> Mask:
    """Of cells that score alike: stay put, or else keep off hindering terrain and near the middle."""
    piece, cells = sketch.pieces[sketch.turn][play.actor], play.cells
    if cells & piece.bit:
        return piece.bit
    for terrain, mask in piece.kit.landscape.masks.items():
        if terrain != "normal" and terrain not in piece.kit.unhindered and cells & ~mask:
            cells &= ~mask
    return sketch.grid.bit(min(sketch.grid.cells(cells), key=sketch.state.arena.board.from_middle))


def _actors(sketch: Sketch) -> Iterator[tuple[int, Piece, State, Mask]]:
    """Each piece that may take the turn, with the position as it acts and the cells where it may end."""
    state = sketch.state
    for actor, piece in enumerate(sketch.pieces[sketch.turn]):
        if piece.ready if must_choose(state) else piece.kit.slot == state.actor:
            there = facing(state, piece.kit.slot)
            room = range_masks.standing_room(there, state.turn) if state.phase in MOVE_PHASES else piece.bit
            yield actor, piece, there, room


def towards_flags(sketch: Sketch, style: Style) -> list[Play]:
    """Each piece's best turn from as near to each flag as it can get, the best first."""
    found = []
    for actor, piece, _, room in _actors(sketch):
        cells = sketch.grid.cells(room)
        nearest = (min(cells, key=partial(dist, flag)) for flag in sketch.state.flags)
        for cell in dict.fromkeys(map(sketch.grid.bit, nearest)):
            gains = gains_by_cell(sketch, piece, style.values, cell)
            found.append(plays_of(sketch, actor, style.values, cell, gains, True)[-1])
    return sorted(found, key=lambda play: -play.score)


def candidates(sketch: Sketch, style: Style, most: int) -> list[Play]:
    """The legal turns that gain most, or what is left of one, the best first. Each ends on one cell."""
    seat, found = sketch.state.turn, []
    for actor, piece, there, room in _actors(sketch):
        gains = gains_by_cell(sketch, piece, style.values, room)
        move, *attacks = plays_of(sketch, actor, style.values, room, gains, False)
        found += [_with_boost(there, move, style.values), *attacks]
        if style.switch and sketch.benches[sketch.turn] and not switch_obstacle(there, seat):
            found.append(_switch(sketch, actor, style))
    return [play._replace(cells=_one_cell(sketch, play)) for play in varied(found, 2, most)]


def _outlook(after: Sketch, side: int, style: Style) -> float:
    """What the position after one of this side's turns is worth to it, in HP."""
    if after.winner is not None:
        return style.judgement * win_chance(after, side) - (0 if after.winner == side else style.caution * WINNING)
    if not style.caution:
        return style.judgement * win_chance(after, side)
    reply = greedy_play(after, style.values)
    ways = after.ways(reply) if style.judgement else []
    return style.judgement * add_up(odds * win_chance(end, side) for odds, end in ways) - style.caution * reply.score


def ranked(sketch: Sketch, style: Style, most: int = WEIGHED) -> list[Play]:
    """The best first, once what follows each is counted."""
    weighed = []
    for play in candidates(sketch, style, most):
        outlook = add_up(odds * _outlook(after, sketch.turn, style) for odds, after in sketch.ways(play))
        weighed.append(play._replace(score=play.score + outlook))
    return sorted(weighed, key=lambda play: -play.score)


def commands_for(sketch: Sketch, play: Play) -> list[Command]:
    """The rest of the turn, up to its End Phase."""
    piece = sketch.pieces[sketch.turn][play.actor]
    commands: list[Command] = [Choose(piece.kit.slot)] if must_choose(sketch.state) else []
    if play.newcomer:
        return [*commands, Switch(play.newcomer.slot)]
    if play.cells != piece.bit:
        commands.append(Move(range_masks.first_cell(sketch.state, play.cells)))
    if play.weapon:
        return [*commands, command_for(play.weapon.attack, sketch.pieces[1 - sketch.turn][play.target].kit.slot)]
    return [*commands, command_for(play.boost) if play.boost else END]
