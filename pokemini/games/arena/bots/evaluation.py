"""A position's chance of winning: a logistic model of a few features, fitted by self-play (`make fit`)."""

from math import exp, log, sqrt

from pokemini.core.sums import add_up
from pokemini.games.arena.bots.matchups import Matchups, Race
from pokemini.games.arena.bots.turns import Turn
from pokemini.games.arena.bots.weights import WEIGHTS
from pokemini.games.arena.content.enums import FOE, RED, Seat
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.stats import home_ground


def _side_features(state: State, seat: Seat, race: Race, margin: float) -> dict[str, float]:
    """What counts alike for both sides. `margin` is this side's in the race."""
    side = state.side(seat)
    living, active = [member for member in side.team if member.hp], side.pokemon
    best = race.best_lead(seat)
    return {
        "better_lead": min(20.0, max(0.0, best[0] - margin)) if best else 0.0,
        "hp": sum(member.hp for member in living),
        "living": len(living),
        "fighting_pp": add_up(min(member.pp, 1.5 * member.hp) for member in living),
        "active_hp": active.hp,
        "items": side.item_count,
        "at_home": state.arena.board.grid.has(home_ground(state, seat), side.cell),
        "speed": active.card.speed + active.counters[-1],
        "conditions": len(active.conditions) * min(active.hp, 20) / 20,
    }


def features(state: State, matchups: Matchups) -> dict[str, float]:
    """As a turn begins, from the side of its player. Only public facts count."""
    seat, race = state.turn, Race(state, matchups)
    margin = race.margin(seat)
    mine, theirs = _side_features(state, seat, race, margin), _side_features(state, FOE[seat], race, -margin)
    pairs = [(red, blue, *race.rates(red, blue)) for red in race.fighters(RED) for blue in race.fighters(FOE[RED])]
    weight = add_up(red.hp * blue.hp for red, blue, _, _ in pairs)
    edge = add_up(red.hp * blue.hp * log((reds + 0.5) / (blues + 0.5)) for red, blue, reds, blues in pairs) / weight
    total = mine["hp"] + theirs["hp"] + 10
    lead = next(pair for pair in pairs if (pair[0].slot, pair[1].slot) == (state.red.active, state.blue.active))
    usual, usual_reply = lead[2:] if seat is RED else lead[:1:-1]
    gain = max((option.gain for option in Turn(state, caution=0).attacks(margin=0)), default=0.0)
    found = {
        "tempo": 1.0,
        "race": margin,
        "close_race": max(-12.0, min(12.0, margin)),
        "type_edge": (edge if seat is RED else -edge) * total,
        "attack_now": min(gain, 25.0),
        "usual_attack": min(usual, 15.0),
        "usual_reply": min(usual_reply, 15.0),
        "foes_better_lead": theirs.pop("better_lead"),
        "better_lead": mine.pop("better_lead"),
        **{name: mine[name] - theirs[name] for name in mine},
    }
    # The dice still to come grow with the HP still to take, and a lead counts against their spread.
    return {name: value / sqrt(total) for name, value in found.items()}


def win_chance(state: State, seat: Seat, matchups: Matchups) -> float:
    if state.winner:
        return float(state.winner is seat)
    score = add_up(WEIGHTS[name] * value for name, value in features(state, matchups).items())
    chance = 1 / (1 + exp(-max(-30.0, min(30.0, score))))
    return chance if state.turn is seat else 1 - chance
