"""`status`, and the dangers that a listener is told of unasked."""

from pokemini.games.arena.content.enums import FOE, Phase, Seat
from pokemini.games.arena.rules import previews, turn
from pokemini.games.arena.rules.end_phase import MAGMA_DAMAGE
from pokemini.games.arena.rules.state import GOAL, State, actor_stands, must_choose, must_send, waiting
from pokemini.games.arena.rules.views import View
from pokemini.games.arena.text import facts
from pokemini.games.arena.text.description import health, prompt
from pokemini.games.arena.text.terms_text import countdown


def _one_figure(state: State, seat: Seat, listener: Seat) -> str:
    side, origin = state.side(seat), state.side(listener).at
    if side.active is None:
        return f"{seat.title()} has {side.left} left, and must send one in."
    where = f", {facts.bearing(origin, side.cell)}" if origin and seat is not listener else ""
    place = f"at {side.at}{where}, on {facts.ground(state, seat)}"
    return f"{seat.title()}'s {side.pokemon.name}, {health(side.pokemon)}, {place}; {side.left} left."


def _three_figures(state: State, seat: Seat) -> str:
    side = state.side(seat)
    figures = (
        f"{side.team[slot].name} {side.team[slot].hp} HP at {at}"
        f"{' on a flag' if at in state.flags else ''}{', spent' if slot in side.spent else ''}"
        for slot, at in side.figures
    )
    return f"{seat.title()} {side.score} of {GOAL}: {'; '.join(figures) or 'no figure'}."


def status(view: View) -> str:
    state = view.state
    if not (awaited := waiting(state)):
        return prompt(view)
    me = view.seat or awaited
    sides = (_three_figures(state, seat) if state.flags else _one_figure(state, seat, me) for seat in (me, FOE[me]))
    notes = (f"{note}." for note in (countdown(state), previews.stalling_warning(state)) if note)
    return " ".join([f"Turn {state.number}, {awaited.title()} to act.", *sides, *notes])


def cautions(view: View) -> list[str]:
    """Magma, after a move and while there is still time to leave it."""
    state = view.state
    if state.winner or must_send(state) or must_choose(state) or not actor_stands(state) or state.phase is Phase.END:
        return []
    if not facts.is_scorched(state, state.turn):
        return []
    side = state.side(state.turn)
    fatal = ", which will knock it out" if side.pokemon.hp <= MAGMA_DAMAGE else ""
    when = "if it ends the turn there" if state.phase in turn.MOVE_PHASES else "at the end of this turn"
    return [f"Warning: {side.at} is Magma. {side.pokemon.name} takes {MAGMA_DAMAGE} damage {when}{fatal}."]
