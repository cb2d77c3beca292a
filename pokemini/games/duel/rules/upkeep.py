"""The opening, and all of a turn that needs no choice (D1, D5)."""

from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.games.duel.content.cards import Ability
from pokemini.games.duel.rules import conditions
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.damage import damage_step, unpicked
from pokemini.games.duel.rules.events import Events, Playing, flip
from pokemini.games.duel.rules.losses import draw
from pokemini.games.duel.rules.state import OPENING_HAND, Fighter, Phase, State, promoter

_AFTER_COINS = {Phase.ATTACK: Phase.BLOCK, Phase.BLOCKED: Phase.ATTACKERS_WINDOW}


def opening(play: Playing) -> Events:
    yield ev.Tossed(RED if flip(play) else BLUE)
    for seat in FOE:
        yield from draw(play, seat, OPENING_HAND)


def _begin_turn(play: Playing, seat: Seat) -> Events:
    yield ev.TurnBegan(seat)
    for unit in play.state.side(seat).non_free:
        yield ev.Waited(unit.id, unit.wait - 1)
    yield from conditions.fester(play)


def _mend(state: State) -> Events:
    """D51."""
    for unit in state.side(state.turn).units:
        if unit.damage and unit.has(Ability.MENDING):
            yield ev.Healed(unit.id, min(unit.damage, state.rules.scale))


def end_turn(play: Playing) -> Events:
    yield from conditions.wane(play.state)
    if any(unit.temporary or unit.boost for unit in play.state.units):
        yield ev.WoreOff()
    yield from _begin_turn(play, FOE[play.state.turn])


def _next_to_flip(state: State) -> Fighter | None:
    blocking = state.phase is Phase.BLOCKED
    for fighter in state.combat:
        due = bool(fighter.blocks) == blocking and not fighter.flipped
        if due and conditions.coin_conditions(state, state.unit(fighter.id), blocking):
            return fighter
    return None


def go_on(play: Playing) -> Events:
    """Until somebody must choose. A promotion can interrupt anywhere, so the phase says where to pick up."""
    while not promoter(state := play.state):
        phase = state.phase
        if phase is Phase.OPENING and state.red.settled and state.blue.settled:
            yield from _begin_turn(play, state.turn)
        elif phase is Phase.UNTAP:
            yield from conditions.recover(play)
            yield from _mend(play.state)
            yield ev.Untapped()
            yield ev.Reached(Phase.UPKEEP)
            yield from conditions.scorch(play)
        elif phase is Phase.UPKEEP and not any(unit.owes for unit in state.side(state.turn).units):
            yield ev.Reached(Phase.DRAW)
            yield from draw(play, state.turn, int(state.number > 1))
            yield ev.Reached(Phase.MAIN)
        elif phase in _AFTER_COINS and (fighter := _next_to_flip(state)):
            yield from conditions.flip_for(play, fighter)
        elif (phase is Phase.ATTACK or phase.step is Phase.BLOCK) and not state.attackers:
            yield ev.Reached(Phase.END)
        elif phase in _AFTER_COINS:
            yield ev.Reached(_AFTER_COINS[phase])
        elif phase is Phase.DAMAGE and not unpicked(state):
            yield from damage_step(play)
            yield ev.Reached(Phase.END)
        else:
            return
