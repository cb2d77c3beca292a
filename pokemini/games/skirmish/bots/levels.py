"""The opponents, and the baselines that measure the game."""

import random

from pokemini.core.random_bot import RandomBot
from pokemini.games.skirmish.bots import deploying
from pokemini.games.skirmish.bots.candidates import Candidate, candidates
from pokemini.games.skirmish.bots.scoring import Outlook
from pokemini.games.skirmish.bots.search import Effort, Search, command_for
from pokemini.games.skirmish.rules.commands import DEFEND, READY, Command, Deploy, Prepare, UseTrick
from pokemini.games.skirmish.rules.state import ACTIONS, Phase, State
from pokemini.games.skirmish.rules.views import View


class Random(RandomBot):
    """Plays any legal command."""

    def choose(self, view: View, rng: random.Random) -> Command:
        if view.state.phase is Phase.DEPLOY:
            return deploying.anywhere(view.state, rng)
        command: Command = super().choose(view, rng)
        return command


class Normal:
    """Plans a turn, and minds what you could do next."""

    deploys_first = True
    places_tried = 10

    def choose(self, view: View, rng: random.Random) -> Command:
        state = view.state
        if state.phase is Phase.ORDER:
            return Deploy(self.deploys_first)
        if state.phase is Phase.DEPLOY:
            return deploying.suggestions(state, self.places_tried)[0]
        return command_for(state, self.best(state, rng))

    def uses(self, command: Command) -> bool:
        return True

    def best(self, state: State, rng: random.Random) -> Candidate:
        return Search(state, Effort(1, 1), uses=self.uses).ranked(6 if state.phase is Phase.PICK else 4)[0][1]


class Easy(Normal):
    """Acts at a glance, and never holds an action."""

    places_tried = 1

    def best(self, state: State, rng: random.Random) -> Candidate:
        found = candidates(Outlook(state))
        simple = [candidate for candidate in found if candidate.command != READY] or found
        return max(
            simple, key=lambda candidate: candidate.gain + rng.gauss(0, 0.35 if state.phase is Phase.PICK else 0.12)
        )


class Hard(Normal):
    """Plays out your best answers to each of its plans."""

    thinks_long = True
    places_tried = 30

    def best(self, state: State, rng: random.Random) -> Candidate:
        opening = state.phase is Phase.PICK or (state.phase is Phase.ACT and state.actions == ACTIONS)
        shallow = Search(state, Effort(1, 2)).ranked(14)
        close = [candidate for value, candidate in shallow[: 5 if opening else 3] if value > shallow[0][0] - 0.08]
        if len(close) == 1:
            return close[0]
        deep = Search(state, Effort(1, 1), Effort(4, 1)).rank(close)
        glance = {id(candidate): value for value, candidate in shallow}
        return max(deep, key=lambda pair: 2 * pair[0] + glance[id(pair[1])])[1]


class Plain(Normal):
    """As normal, but only moves and attacks."""

    def uses(self, command: Command) -> bool:
        return not isinstance(command, Prepare | UseTrick) and command not in (DEFEND, READY)


class Unprepared(Normal):
    """As normal, but never uses Prepare."""

    def uses(self, command: Command) -> bool:
        return not isinstance(command, Prepare)


class DeploysSecond(Normal):
    """As normal, and always chooses to deploy second."""

    deploys_first = False
