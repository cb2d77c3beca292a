"""The bots that play by rules of thumb. They read only their own hand, so they can also play out imagined games."""

import random
from collections.abc import Sequence

from pokemini.core.seats import Seat
from pokemini.games.duel.bots import fighting, spending
from pokemini.games.duel.bots.scoring import unit_value
from pokemini.games.duel.content.cards import Energy, NonPokemon, Pokemon
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command, Use
from pokemini.games.duel.rules.legal import legal
from pokemini.games.duel.rules.odds import likeliest_hit
from pokemini.games.duel.rules.state import Phase, Side, State, promoter
from pokemini.games.duel.rules.views import View


def declaring(uses: Sequence[Use]) -> Command:
    return c.Declare(tuple(uses)) if uses else c.PASS


def _keeps(side: Side) -> bool:
    energy = sum(isinstance(card, Energy) for card in side.hand)
    bodies = any(isinstance(card, NonPokemon) or (isinstance(card, Pokemon) and not card.stage) for card in side.hand)
    return 2 <= energy <= 5 and bodies


def routine(state: State, seat: Seat) -> Command | None:
    """The answer to a question that needs little thought, if this is one."""
    side, phase = state.side(seat), state.phase
    if promoter(state):
        return c.Promote(max(side.non_free, key=lambda unit: unit_value(state, unit) * (1 + 0.3 * unit.wait)).id)
    if state.draft:
        return c.Cancel()
    if phase is Phase.OPENING:
        return c.Keep() if _keeps(side) else c.Mulligan()
    if phase is Phase.UPKEEP:
        return legal(state)[0]
    if phase is Phase.DAMAGE:
        return likeliest_hit(state)
    if phase is Phase.MAIN and not state.energy_played and (energy := spending.best_energy(side)):
        return c.PlayCard(energy.name)
    return None


def fight(state: State, seat: Seat) -> Command:
    if state.phase is Phase.MAIN:
        return declaring([swing.use for swing in fighting.attackers(state, seat)])
    return declaring(fighting.blocks(state, seat)) if state.phase is Phase.BLOCK else c.PASS


def quick_choice(state: State, seat: Seat) -> Command:
    may_spend = state.side(seat).ready or state.phase is Phase.MAIN
    return routine(state, seat) or (may_spend and spending.next_purchase(state, seat)) or fight(state, seat)


class NormalBot:
    """Spends mana well, and weighs attacks and blocks."""

    def choose(self, view: View, rng: random.Random) -> Command:
        return quick_choice(view.state, view.seat or view.state.turn)


class EasyBot:
    """Attacks at random, and forgets to block."""

    def choose(self, view: View, rng: random.Random) -> Command:
        state, seat = view.state, view.seat or view.state.turn
        if command := routine(state, seat):
            return command
        if state.phase is not Phase.MAIN:
            return fight(state, seat) if rng.random() < 0.5 else c.PASS
        if plays := [buy.command for buy in spending.purchases(state, seat) if buy.command and buy.value > 0]:
            return rng.choice(plays)
        return declaring([swing.use for swing in fighting.all_in(state, seat) if rng.random() < 0.7])
