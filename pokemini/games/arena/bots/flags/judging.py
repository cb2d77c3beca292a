"""What a real turn of Flags is worth: the rules play it through all its dice, and sketches judge what follows."""

from collections.abc import Sequence

from pokemini.core.fast_copy import evolve
from pokemini.core.sums import add_up
from pokemini.games.arena.bots.flags.evaluation import win_chance
from pokemini.games.arena.bots.flags.one_turn import replacement
from pokemini.games.arena.bots.flags.search import STYLE
from pokemini.games.arena.bots.flags.sketch import SEATS, Sketch
from pokemini.games.arena.bots.flags.trials import Trials
from pokemini.games.arena.content.enums import Phase, Seat
from pokemini.games.arena.rules.commands import END, Command, Send
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.rules.state import State, must_send

TRIALS = 32


def chance_after(state: State, plan: Sequence[Command], seat: Seat, look_ahead: bool) -> float:
    """The seat's chance of winning after these commands and the rest of their turn."""
    if state.winner:
        return float(state.winner is seat)
    if not plan:
        if sender := must_send(state):
            plan = [Send(replacement(state, sender))]
        elif state.phase is not Phase.BEGINNING:
            plan = [END]
        else:
            sketch, side = Sketch(_unchosen(state)), SEATS.index(seat)
            return Trials(sketch, STYLE.values).mean(side, TRIALS) if look_ahead else win_chance(sketch, side)
    results = outcomes(state, plan[0])
    return add_up(float(chance) * chance_after(after, plan[1:], seat, look_ahead) for chance, _, after in results)


def _unchosen(state: State) -> State:
    side = state.side(state.turn)
    return state.with_side(state.turn, evolve(side, spent=side.spent - {state.actor}))
