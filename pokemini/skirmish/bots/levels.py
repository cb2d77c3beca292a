"""The opponents, and the yardsticks that measure the game."""

import random

from pokemini.core.bots import RandomBot
from pokemini.skirmish.bots import deploying
from pokemini.skirmish.bots.ideas import Idea, ideas
from pokemini.skirmish.bots.search import Effort, Search, command_for
from pokemini.skirmish.bots.worth import Outlook
from pokemini.skirmish.commands import DEFEND, READY, Command, Deploy, Prepare, UseTrick
from pokemini.skirmish.state import ACTIONS, Phase, State
from pokemini.skirmish.views import View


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

    def best(self, state: State, rng: random.Random) -> Idea:
        return Search(state, Effort(1, 1), uses=self.uses).ranked(4 if state.phase is Phase.PICK else 3)[0][1]


class Easy(Normal):
    """Does what looks good at a glance, and never holds an action."""

    places_tried = 1

    def best(self, state: State, rng: random.Random) -> Idea:
        found = ideas(Outlook(state))
        simple = [idea for idea in found if idea.command != READY] or found
        return max(simple, key=lambda idea: idea.gain + rng.gauss(0, 0.35 if state.phase is Phase.PICK else 0.12))


class Hard(Normal):
    """Plays out your best answers to each of its plans."""

    thinks_long = True
    places_tried = 30

    def best(self, state: State, rng: random.Random) -> Idea:
        opening = state.phase is Phase.PICK or (state.phase is Phase.ACT and state.actions == ACTIONS)
        shallow = Search(state, Effort(1, 2)).ranked(14)
        close = [idea for worth, idea in shallow[: 5 if opening else 3] if worth > shallow[0][0] - 0.08]
        if len(close) == 1:
            return close[0]
        deep = Search(state, Effort(1, 1), Effort(4, 1)).rank(close)
        glance = {id(idea): worth for worth, idea in shallow}
        return max(deep, key=lambda pair: 2 * pair[0] + glance[id(pair[1])])[1]


class Plain(Normal):
    """As normal, but only moves and attacks."""

    def uses(self, command: Command) -> bool:
        return not isinstance(command, Prepare | UseTrick) and command not in (DEFEND, READY)


class DeploysSecond(Normal):
    """As normal, and always chooses to deploy second."""

    deploys_first = False
