"""The End Phase's effects (A36) and stalling (A39)."""

from pokemini.games.arena.content.cards import Wear, Weatherproof
from pokemini.games.arena.content.enums import FOE, Condition, Moment, Phase, Seat, Terrain
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.attacks import check
from pokemini.games.arena.rules.effects import hurt, trigger
from pokemini.games.arena.rules.events import Cause, Reason
from pokemini.games.arena.rules.flags import ready_again, score, settle
from pokemini.games.arena.rules.leader_rules import between_turns
from pokemini.games.arena.rules.reducer import Context, Rule
from pokemini.games.arena.rules.state import State, actor_stands, must_send
from pokemini.grid.cells import Mask

CONDITION_DAMAGE = {Condition.POISON: 1, Condition.BURN: 2}
MAGMA_DAMAGE = 1
STALLING_FROM = 12


def scorching_cells(state: State, seat: Seat) -> Mask:
    if Terrain.MAGMA in state.side(seat).pokemon.card.unhindered:
        return 0
    return state.landscape().masks[Terrain.MAGMA]


def weather_damage(state: State, seat: Seat) -> list[int]:
    """A34."""
    weather, card = state.weather_now(), state.side(seat).pokemon.card
    if weather is None or Wear not in weather.has or Weatherproof in card.has:
        return []
    return [w.amount for w in weather.has.of(Wear) if w.amount and not set(w.spares) & set(card.types)]


def damage_due(state: State, seat: Seat) -> list[tuple[Cause, int]]:
    """A36: the damage due to one Pokémon in this End Phase, in order."""
    side = state.side(seat)
    conditions = side.pokemon.conditions
    due = [(Cause(c), amount) for c, amount in CONDITION_DAMAGE.items() if c in conditions] if conditions else []
    if seat is state.turn:
        if scorching_cells(state, seat) & state.arena.board.grid.bit(side.cell):
            due.append((Cause.MAGMA, MAGMA_DAMAGE))
        due += [(Cause.WEAR, amount) for amount in weather_damage(state, seat)]
    return due


def acted_on(state: State) -> list[Seat]:
    """A36 and F9: the seats on whose figures in focus the End Phase acts, in order."""
    if state.arena.flags:
        return [state.turn] if actor_stands(state) else []
    return [state.turn, FOE[state.turn]]


def who_stalls(state: State) -> list[Seat]:
    """A39 and F9: whom stalling would hurt as things stand, the turn player first."""
    if state.flags:
        return [state.turn]
    seats = [state.turn, FOE[state.turn]]
    if state.red.attacked != state.blue.attacked:
        return [seat for seat in seats if not state.side(seat).attacked]
    away = {seat: state.arena.board.from_middle(state.side(seat).cell) for seat in seats}
    return [seat for seat in seats if away[seat] == max(away.values())]


def stalling_damage(quiet_turns: int) -> int:
    return max(0, quiet_turns - STALLING_FROM + 1)


def end_turn(context: Context) -> Rule:
    turn = context.state.turn
    if context.state.phase is not Phase.END:
        yield ev.PhaseBegan(Phase.END)
    seats = acted_on(context.state)
    for seat in seats:
        for cause, amount in damage_due(context.state, seat):
            yield from hurt(context, seat, amount, cause)
        side = context.state.side(seat)
        if side.active is not None and Condition.SLEEP in side.pokemon.conditions:
            yield (checked := check(context, seat, Condition.SLEEP))
            if checked.passed:
                yield ev.Cured(seat, side.active, Condition.SLEEP)
    if seats:
        yield from trigger(context, turn, Moment.TURN_ENDS)
    if not context.state.loud:
        yield ev.QuietTurn(context.state.quiet + 1)
        if context.state.stalling and (damage := stalling_damage(context.state.quiet)):
            for seat in who_stalls(context.state):
                yield from hurt(context, seat, damage, Cause.STALLING)
    if context.state.arena.flags:
        yield from settle(context)
    if must_send(context.state):
        yield ev.TurnResolved()
    else:
        yield from begin_next_turn(context)


def begin_next_turn(context: Context) -> Rule:
    if context.state.terms:
        yield from between_turns(context, context.state.terms)
    if not context.state.arena.flags:
        yield next_turn(context.state)
        return
    yield from ready_again(context)
    yield next_turn(context.state)
    seat = context.state.turn
    yield from score(context, seat, context.state.flags_held(seat), Reason.FLAGS)  # F3


def next_turn(state: State) -> ev.TurnBegan:
    return ev.TurnBegan(FOE[state.turn], state.number + 1)
