"""The one-turn player."""

import random
from functools import cached_property

from pokemini.games.arena.bots.flags import one_turn
from pokemini.games.arena.bots.flags.one_turn import Style
from pokemini.games.arena.bots.flags.player import FlagsPlayer
from pokemini.games.arena.bots.flags.sketch import Sketch
from pokemini.games.arena.bots.item_use import best_item, outlasts_a_switch
from pokemini.games.arena.bots.matchups import Matchups, Race, damage_rate
from pokemini.games.arena.bots.turns import CAUTION, Option, Turn
from pokemini.games.arena.content.enums import Phase
from pokemini.games.arena.rules.commands import END, Command, Move, PlayItem, Send, Switch
from pokemini.games.arena.rules.state import State, waiting
from pokemini.games.arena.rules.turn import command_for, switch_obstacle
from pokemini.games.arena.rules.views import View

SWITCH_MARGIN = 5.0  # HP that a switch must gain, beyond the attack that it gives up
BETTER_MATCH = 2.5  # times the ratio of damage dealt to damage taken
RECKLESS = 2.0  # HP: an attack that loses more than this is worse than none
PATIENCE = 2  # quiet turns after which only a Pokémon that can do nothing is switched


def ranked(turn: Turn) -> list[Option]:
    """The turn's options, best first. Running from a fight only puts it off, so any attack beats it."""
    waits = turn.waits()
    if attacks := [option for option in turn.attacks() if option.gain > -RECKLESS]:
        # A boost is judged on its gain alone: it earns no credit for hiding.
        reply = max(attacks, key=lambda option: option.score).reply
        boosts = [o._replace(score=o.score - turn.caution * max(0, reply - o.reply)) for o in waits if o.attack]
        options = attacks + boosts
    else:
        options = turn.approach(waits)
    return sorted(options, key=lambda option: (option.score, bool(option.cells & turn.here), -option.reply))[::-1]


def commands_for(turn: Turn, option: Option) -> list[Command]:
    """An option as its move, if it has one, and then its attack or the end of the turn."""
    cell = turn.pick_cell(option.cells)
    move: list[Command] = [Move(cell)] if cell != turn.state.side(turn.seat).at else []
    return [*move, command_for(option.attack) if option.attack else END]


def may_switch(state: State) -> bool:
    """Two bots that counter each other's every switch would never fight, so patience runs out."""
    if not state.side(state.turn).bench or switch_obstacle(state, state.turn):
        return False
    return state.quiet < PATIENCE or is_helpless(state)


def is_helpless(state: State) -> bool:
    return damage_rate(state, state.turn) < 0.5


class Normal:
    """Weighs each move against your best reply."""

    caution = CAUTION
    style = Style()  # in Flags

    @cached_property
    def _in_flags(self) -> FlagsPlayer:
        return FlagsPlayer(self.flags_plan)

    def flags_plan(self, state: State) -> list[Command]:
        sketch = Sketch(state)
        return one_turn.commands_for(sketch, one_turn.ranked(sketch, self.style)[0])

    def choose(self, view: View, rng: random.Random) -> Command:
        state = view.state
        if state.flags:
            return self._in_flags.choose(state, self.item)
        if state.side(waiting(state) or state.turn).active is None:
            return Send(self.replacement(state, Matchups()))
        if state.phase is Phase.END:
            return self.item(state) or END
        item = self.item(state) if state.phase is Phase.BEGINNING else None
        if item and outlasts_a_switch(state, item):
            return item
        first = self.plan(state, rng, Matchups())[0]
        return item if item and not isinstance(first, Switch) else first

    def plan(self, state: State, rng: random.Random, matchups: Matchups) -> list[Command]:
        """The rest of the turn, up to its End Phase."""
        turn = Turn(state, self.caution)
        option = self.option(turn, rng)
        slot = self.switch(state, option, matchups) if may_switch(state) else None
        return commands_for(turn, option) if slot is None else [Switch(slot)]

    def replacement(self, state: State, matchups: Matchups) -> int:
        _, slot = Race(state, matchups).best_lead(waiting(state) or state.turn) or (0.0, 0)
        return slot

    def item(self, state: State) -> PlayItem | None:
        return best_item(state, state.turn)

    def option(self, turn: Turn, rng: random.Random) -> Option:
        return ranked(turn)[0]

    def switch(self, state: State, instead: Option, matchups: Matchups) -> int | None:
        race = Race(state, matchups)
        seat, helpless = state.turn, instead.gain < 0.5 and is_helpless(state)
        # The race alone is too eager: it swings on small things, and does not see the foe switch in answer.
        bar = race.edge(seat) * (1 if helpless else BETTER_MATCH)
        better = [(race.margin(seat, slot), slot) for slot in state.side(seat).bench if race.edge(seat, slot) > bar]
        margin, slot = max(better, default=(0.0, None))
        needed = 1 if helpless else SWITCH_MARGIN + max(0, instead.gain)
        return slot if better and margin - race.margin(seat) > needed else None
