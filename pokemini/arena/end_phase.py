"""The End Phase's effects (A36) and stalling (A39)."""

from pokemini.arena import events as ev
from pokemini.arena.attacks import check
from pokemini.arena.cards import Wear, Weatherproof
from pokemini.arena.deeds import hurt, trigger
from pokemini.arena.events import Cause
from pokemini.arena.folding import Now, Rule
from pokemini.arena.state import State, must_send
from pokemini.arena.terms import FOE, Condition, Moment, Phase, Seat, Terrain
from pokemini.grid.cells import Mask

CONDITION_DAMAGE = {Condition.POISON: 1, Condition.BURN: 2}
MAGMA_DAMAGE = 1
STALLING_FROM = 12


def scorching_cells(state: State, seat: Seat) -> Mask:
    if Terrain.MAGMA in state.side(seat).pokemon.card.unhindered:
        return 0
    return state.landscape().masks[Terrain.MAGMA]


def wear(state: State, seat: Seat) -> list[int]:
    """A34."""
    weather, card = state.weather_now(), state.side(seat).pokemon.card
    if weather is None or Wear not in weather.has or Weatherproof in card.has:
        return []
    return [w.amount for w in weather.has.of(Wear) if w.amount and not set(w.spares) & set(card.types)]


def tolls(state: State, seat: Seat) -> list[tuple[Cause, int]]:
    """A36: the damage due to one Pokémon in this End Phase, in order."""
    side = state.side(seat)
    conditions = side.pokemon.conditions
    due = [(Cause(c), amount) for c, amount in CONDITION_DAMAGE.items() if c in conditions] if conditions else []
    if seat is state.turn:
        if scorching_cells(state, seat) & state.arena.board.grid.bit(side.cell):
            due.append((Cause.MAGMA, MAGMA_DAMAGE))
        due += [(Cause.WEAR, amount) for amount in wear(state, seat)]
    return due


def stallers(state: State) -> list[Seat]:
    """A39: whom stalling would hurt as things stand, the turn player first."""
    seats = [state.turn, FOE[state.turn]]
    if state.red.attacked != state.blue.attacked:
        return [seat for seat in seats if not state.side(seat).attacked]
    away = {seat: state.arena.board.from_middle(state.side(seat).cell) for seat in seats}
    return [seat for seat in seats if away[seat] == max(away.values())]


def stalling_damage(quiet_turns: int) -> int:
    return max(0, quiet_turns - STALLING_FROM + 1)


def end_turn(now: Now) -> Rule:
    turn = now.state.turn
    if now.state.phase is not Phase.END:
        yield ev.PhaseBegan(Phase.END)
    for seat in (turn, FOE[turn]):
        for cause, amount in tolls(now.state, seat):
            yield from hurt(now, seat, amount, cause)
        side = now.state.side(seat)
        if side.active is not None and Condition.SLEEP in side.pokemon.conditions:
            yield (checked := check(now, seat, Condition.SLEEP))
            if checked.passed:
                yield ev.Cured(seat, side.active, Condition.SLEEP)
    yield from trigger(now, turn, Moment.TURN_ENDS)
    if not now.state.loud:
        yield ev.QuietTurn(now.state.quiet + 1)
        if damage := stalling_damage(now.state.quiet):
            for seat in stallers(now.state):
                yield from hurt(now, seat, damage, Cause.STALLING)
    yield ev.TurnResolved() if must_send(now.state) else next_turn(now.state)


def next_turn(state: State) -> ev.TurnBegan:
    return ev.TurnBegan(FOE[state.turn], state.number + 1)
