"""The searching player: expectimax over its own turn and the foe's, judged by the fitted evaluation."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from pokemini.core.sums import add_up
from pokemini.games.arena.bots.evaluation import win_chance
from pokemini.games.arena.bots.flags.search import best_plan
from pokemini.games.arena.bots.matchups import Matchups
from pokemini.games.arena.bots.normal import Normal, commands_for, is_helpless, may_switch, ranked
from pokemini.games.arena.bots.turns import Turn
from pokemini.games.arena.content.enums import Phase, Seat
from pokemini.games.arena.rules.commands import END, Command, Send, Switch
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.rules.state import State, must_send, waiting

POSITIONS = 260  # evaluated in one decision: counted, not timed, so a seed gives the same game anywhere
CANDIDATES = 9
PER_ATTACK = 4
FRILLS = 1.0  # HP. The evaluation overrates counters, so an attack that deals nothing must also score well
UNLIKELY = 0.05  # a line less likely than this is judged where it stands
_NO_CHANCE = random.Random(0)  # `normal` takes an rng but never draws from it
Plan = Sequence[Command]


class Judged(NamedTuple):
    chance: float
    plan: Plan


class Search:
    """The foe is expected to play as `normal` does, and without items, since its hand is hidden."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.positions = 0
        self._matchups = Matchups()
        self._model = Normal()

    def worth(self, state: State) -> float:
        return win_chance(state, self.seat, self._matchups)

    def after(self, state: State, plan: Plan, turns: int, likelihood: float = 1.0) -> float:
        """The chance of winning after these commands, the rest of their turn, and `turns` more."""
        if state.winner:
            return self.worth(state)
        if not plan:
            if must_send(state):
                plan = [Send(self._model.replacement(state, self._matchups))]
            elif state.phase is not Phase.BEGINNING:
                plan = [END]
            elif turns and likelihood >= UNLIKELY:
                plan, turns = self._model.plan(state, _NO_CHANCE, self._matchups), turns - 1
            else:
                self.positions += 1
                return self.worth(state)
        return add_up(
            float(chance) * self.after(next_state, plan[1:], turns, likelihood * float(chance))
            for chance, _, next_state in outcomes(state, plan[0])
        )

    def judge(self, state: State, plans: Sequence[Plan]) -> list[Judged]:
        """As many of the plans as the budget allows, the best first; of equals, the earlier."""
        judged = [Judged(self.after(state, plan, 1), plan) for plan in plans if self.positions < POSITIONS]
        return sorted(judged, key=lambda found: -found.chance)


def candidates(state: State) -> list[Plan]:
    """The one-turn player's best few, with variety; and each switch."""
    turn = Turn(state)
    plans: list[Plan] = []
    options = ranked(turn)
    for option in options:
        if option.attack and not option.attack.damage and option.score < options[0].score - FRILLS:
            continue
        plan = commands_for(turn, option)
        if plan not in plans and sum(other[-1] == plan[-1] for other in plans) < PER_ATTACK:
            plans.append(plan)
            if len(plans) == CANDIDATES:
                break
    switches = [[Switch(slot)] for slot in state.side(state.turn).bench] if may_switch(state) else []
    if switches and is_helpless(state) and isinstance(Normal().plan(state, _NO_CHANCE, Matchups())[0], Switch):
        return [*switches]  # a search that sees only one turn would put it off for ever
    return [*plans[:3], *switches, *plans[3:]]


def best_plans(state: State) -> list[Judged]:
    seat = waiting(state) or state.turn
    side = state.side(seat)
    plans = [[Send(slot)] for slot in side.bench] if side.active is None else candidates(state)
    return Search(seat).judge(state, plans)


class Hard(Normal):
    """Searches ahead over the dice."""

    thinks_long = True

    def flags_plan(self, state: State) -> list[Command]:
        return best_plan(state)

    def plan(self, state: State, rng: random.Random, matchups: Matchups) -> list[Command]:
        return list(best_plans(state)[0].plan)

    def replacement(self, state: State, matchups: Matchups) -> int:
        (send,) = best_plans(state)[0].plan
        assert isinstance(send, Send)
        return send.slot
