"""The chance of winning a sketch: a logistic model of a few features, fitted by `make fit-flags`."""

from functools import cache
from math import exp, sqrt
from operator import mul

from pokemini.core.sums import add_up
from pokemini.games.arena.bots.flags.sketch import Sketch
from pokemini.games.arena.bots.flags.weights import WEIGHTS
from pokemini.games.arena.rules.state import GOAL

# What one HP of effects adds to the logarithm of the odds. They do nothing in a sketch, so this cannot be fitted.
_EDGE = 0.03
_FRAIL = 9  # HP that one hit often takes
_STRUGGLING = 1.5  # the power of a Pokémon that cannot pay for its best attack
_LEAST_DRAIN = 2.0  # HP a round: even one that no foe can hurt does not last for ever
_NAMES = (
    *("held", "holders_hp", "open_now", "open_later", "near", "pushers_near", "frail", "hp", "pp", "speed"),
    *("power", "range", "strength", "bench_strength", "figures", "bench", "momentum", "last_point"),
)


def _side_features(sketch: Sketch, side: int, free: int, theirs: int) -> tuple[float, ...]:
    """In the order of `_NAMES`. `free` are the flags on which nobody stands, and `theirs` those that the foe holds."""
    held = holders_hp = frail = near = hp = pp = speed = open_now = open_later = 0
    pushers_near = powers = inches = strength = bench_strength = 0.0
    for piece in sketch.pieces[side]:
        kit, its_hp = piece.kit, piece.hp
        power, cost, its_inches, push, drain = kit.rating
        if piece.pp < cost:
            power = _STRUGGLING
        hp += its_hp
        pp += piece.pp if piece.pp < 12 else 12
        speed += kit.speed
        powers += power
        inches += its_inches
        strength += sqrt(power * its_hp / (drain + _LEAST_DRAIN))  # the root of the damage that it has yet to do
        if its_hp <= _FRAIL:
            frail += 1
        if piece.bit & sketch.flags:
            held += 1
            holders_hp += its_hp if its_hp < 24 else 24
            continue
        room = kit.room(piece.cell)
        if room & theirs:
            near += 1
            pushers_near += push
        if free:
            open_later |= room & free
            if piece.ready:
                open_now |= room & free
    for kit in sketch.benches[side]:
        bench_strength += sqrt(kit.rating.power * kit.pokemon.hp / (kit.rating.drain + _LEAST_DRAIN))
    return (
        held,
        holders_hp / 10,
        open_now.bit_count(),
        open_later.bit_count(),
        near,
        pushers_near,
        frail,
        hp / 10,
        pp / 10,
        speed / 10,
        powers / 5,
        inches / 5,
        strength / 4,
        bench_strength / 4,
        len(sketch.pieces[side]),
        len(sketch.benches[side]),
        sketch.momentum[side],
        1 if sketch.scores[side] + held >= GOAL else 0,
    )


def _counts(sketch: Sketch) -> tuple[float, ...]:
    """From the side of the turn's player: the tempo, the lead, its own features and then the foe's."""
    me, foe = sketch.turn, 1 - sketch.turn
    mine, theirs = sketch.taken(me) & sketch.flags, sketch.taken(foe) & sketch.flags
    free, lead = sketch.flags ^ mine ^ theirs, sketch.scores[me] - sketch.scores[foe]
    return (1, lead, *_side_features(sketch, me, free, theirs), *_side_features(sketch, foe, free, mine))


def _terms(top_score: int) -> list[dict[str, float]]:
    """For each count, the features that it adds to, and by how much."""
    # A lead counts against the spread of the points still to come, and what lasts counts more the longer it has.
    spread = sqrt(GOAL - top_score + 1)
    return [
        {"tempo": 1 / spread},
        {"lead": 1 / spread},
        *({f"my_{name}": 1 / spread, f"lasting_{name}": spread / 4} for name in _NAMES),
        *({f"their_{name}": 1 / spread, f"lasting_{name}": -spread / 4} for name in _NAMES),
    ]


def features(sketch: Sketch) -> dict[str, float]:
    """As a turn begins. The model has a weight for each."""
    found: dict[str, float] = {}
    for count, terms in zip(_counts(sketch), _terms(max(sketch.scores)), strict=True):
        for name, factor in terms.items():
            found[name] = found.get(name, 0.0) + factor * count
    return found


@cache
def _weights(top_score: int) -> list[float]:
    return [add_up(WEIGHTS[name] * factor for name, factor in terms.items()) for terms in _terms(top_score)]


def win_chance(sketch: Sketch, side: int) -> float:
    if sketch.winner is not None:
        return float(sketch.winner == side)
    score = add_up(map(mul, _weights(max(sketch.scores)), _counts(sketch)))
    score += _EDGE * (sketch.edge[sketch.turn] - sketch.edge[1 - sketch.turn])
    chance = 1 / (1 + exp(-max(-30.0, min(30.0, score))))
    return chance if sketch.turn == side else 1 - chance
