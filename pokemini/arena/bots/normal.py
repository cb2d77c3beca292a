"""The one-turn player."""

import random

from pokemini.arena import rules
from pokemini.arena.bots import matchups
from pokemini.arena.bots.item_use import best_item
from pokemini.arena.bots.turns import CAUTION, Option, Turn
from pokemini.arena.commands import END, Command, Move, Send, Switch
from pokemini.arena.state import State, waiting
from pokemini.arena.terms import Phase
from pokemini.arena.views import View

SWITCH_MARGIN = 9.0  # HP that a switch must gain, beyond the attack that it gives up
PATIENCE = 3  # quiet turns after which only a Pokémon that can do nothing is switched


def ranked(turn: Turn) -> list[Option]:
    """The turn's options, best first. Running from a fight only puts it off, so any attack beats it."""
    attacks, waits = turn.attacks(), turn.waits()
    if any(option.gain > -0.5 for option in attacks):
        # A boost is judged on its gain alone: it earns no credit for hiding.
        reply = max(attacks, key=lambda option: option.score).reply
        boosts = [o._replace(score=o.score - turn.caution * max(0, reply - o.reply)) for o in waits if o.attack]
        options = attacks + boosts
    else:
        options = turn.approach(waits)
    return sorted(options, key=lambda option: (option.score, bool(option.cells & turn.here), -option.reply))[::-1]


class Normal:
    """Weighs each cell and attack against your best reply."""

    caution = CAUTION

    def choose(self, view: View, rng: random.Random) -> Command:
        state = view.state
        seat = waiting(state) or state.turn
        if state.side(seat).active is None:
            return Send(self.replacement(state))
        if state.phase in rules.ITEM_PHASES and (item := best_item(state, seat)):
            return item
        if state.phase is Phase.END:
            return END
        turn = Turn(state, self.caution)
        option = self.option(turn, rng)
        if (slot := self.switch(state, option)) is not None:
            return Switch(slot)
        cell = turn.pick_cell(option.cells)
        if cell != state.side(seat).at:
            return Move(cell)
        return rules.command_for(option.attack) if option.attack else END

    def replacement(self, state: State) -> int:
        return matchups.best_replacement(state, waiting(state) or state.turn)

    def option(self, turn: Turn, rng: random.Random) -> Option:
        return ranked(turn)[0]

    def switch(self, state: State, instead: Option) -> int | None:
        if not state.side(state.turn).bench or rules.switch_obstacle(state, state.turn):
            return None
        gain, slot = matchups.best_switch(state, state.turn) or (0.0, 0)
        helpless = matchups.damage_rate(state, state.turn) < 0.5
        if state.quiet >= PATIENCE and not helpless:
            return None
        return slot if gain > (2 if helpless else SWITCH_MARGIN + max(0, instead.gain)) else None
