"""The bot that tries its choices out: in imagined games, played on for a few turns by rules of thumb."""

import random
from math import tanh

from pokemini.core.seats import Seat
from pokemini.core.sums import add_up
from pokemini.games.duel.bots import fighting, spending
from pokemini.games.duel.bots.normal import declaring, fight, quick_choice, routine
from pokemini.games.duel.bots.scoring import life_value, unit_value
from pokemini.games.duel.bots.trials import best_by_trials
from pokemini.games.duel.content.cards import Energy
from pokemini.games.duel.rules.commands import PASS, Command
from pokemini.games.duel.rules.state import Phase, Side, State, waiting
from pokemini.games.duel.rules.turn import decide
from pokemini.games.duel.rules.views import View, imagine

TURNS_AHEAD = 3
TRIALS = 16
LOYALTY = 0.01
_MOST_CANDIDATES = 6
_USUAL_CROWD = 8  # beyond this many creatures there are fewer trials, since each takes longer
_DECISIVE = 22.0


class _Luck:
    """Coins and draws from separate streams, so that one more flip changes nobody's cards."""

    def __init__(self, rng: random.Random) -> None:
        self._coins, self._cards = rng, random.Random(rng.getrandbits(32))

    def roll(self, sides: int = 6) -> int:
        return int((self._coins if sides == 2 else self._cards).random() * sides) + 1


def _standing(state: State, side: Side) -> float:
    held = add_up(0.3 if isinstance(card, Energy) else 1.5 for card in side.hand) + len(side.fossils)
    creatures = add_up(unit_value(state, unit) for unit in side.units)
    return life_value(state, side.life) + creatures + held - 3 * max(0, 4 - side.library_size)


def evaluate(state: State, seat: Seat) -> float:
    """From -1, a loss, to 1, a win."""
    if state.ending:
        return 0.0 if state.winner is None else 1.0 if state.winner is seat else -1.0
    return 0.95 * tanh((_standing(state, state.side(seat)) - _standing(state, state.foe(seat))) / _DECISIVE)


def _attacks(state: State, seat: Seat) -> list[Command]:
    usual, able = fighting.attackers(state, seat), fighting.all_in(state, seat)
    going = {swing.unit.id for swing in usual}
    sets = [usual, able, []]
    for changed in sorted(able, key=lambda swing: -unit_value(state, swing.unit)):
        sets.append([swing for swing in able if (swing.unit.id in going) != (swing is changed)])
    return [declaring([swing.use for swing in chosen]) for chosen in sets]


def candidates(state: State, seat: Seat) -> list[Command]:
    """The rules of thumb's choice, and then its nearest rivals."""
    usual = quick_choice(state, seat)
    found = [usual]
    if state.phase is Phase.BLOCK and usual == fight(state, seat):
        found += [*(declaring(fighting.blocks(state, seat, fear)) for fear in (0.0, 0.5, 2.0, 5.0)), PASS]
    elif state.phase is Phase.MAIN and usual == fight(state, seat):
        found += _attacks(state, seat)
    elif state.phase is Phase.MAIN:
        planned = [buy.command for buy in spending.best_purchases(state, seat)]
        others = sorted(
            (buy for buy in spending.purchases(state, seat) if buy.command not in planned), key=lambda b: -b.value
        )
        found += [*(buy.command for buy in others[:2] if buy.command and buy.value > 0), fight(state, seat)]
    return list(dict.fromkeys(found))[:_MOST_CANDIDATES]


def best_command(view: View, rng: random.Random) -> Command:
    state, seat = view.state, view.seat or view.state.turn
    if command := routine(state, seat):
        return command

    def trial(command: Command, luck: random.Random) -> float:
        world, dice = imagine(view, luck), _Luck(luck)
        world = decide(world, seat, command, dice).state
        while (actor := waiting(world)) and not (world.phase is Phase.END and world.number >= last_turn):
            world = decide(world, actor, quick_choice(world, actor), dice).state
        return evaluate(world, seat)

    last_turn = state.number + TURNS_AHEAD
    options, crowd = candidates(state, seat), max(1.0, len(state.units) / _USUAL_CROWD)
    trials = round(TRIALS * min(len(options), 4) / 3 / crowd**2)
    return best_by_trials(options, trial, rng, trials, LOYALTY) if trials >= len(options) else options[0]


class HardBot:
    """Looks a few turns ahead, guessing at your hand."""

    thinks_long = True

    def choose(self, view: View, rng: random.Random) -> Command:
        return best_command(view, rng)
