"""The beginner, and baselines that are `normal` but for one thing each."""

import random

from pokemini.games.arena.bots.flags.one_turn import Style
from pokemini.games.arena.bots.flags.plays import Values
from pokemini.games.arena.bots.matchups import Matchups
from pokemini.games.arena.bots.normal import Normal, is_helpless, ranked
from pokemini.games.arena.bots.turns import Option, Turn
from pokemini.games.arena.content import cards
from pokemini.games.arena.rules import attack_plan, range_masks
from pokemini.games.arena.rules.commands import PlayItem
from pokemini.games.arena.rules.end_phase import scorching_cells
from pokemini.games.arena.rules.items import playable
from pokemini.games.arena.rules.state import State, waiting
from pokemini.games.arena.rules.stats import is_low

_BEGINNER = Values(flag=6, sturdy=0, near=3, unseat=0, holder=1, knock_out=0, pp=0, home=0)


class Easy(Normal):
    """A beginner: walks up and uses its biggest attack."""

    caution = 0.0
    style = Style(_BEGINNER, caution=0, judgement=0, switch=0)

    def replacement(self, state: State, matchups: Matchups) -> int:
        return state.side(waiting(state) or state.turn).bench[0]

    def item(self, state: State) -> PlayItem | None:
        """It reaches for an item only when its Pokémon is in plain trouble."""
        side = state.side(state.turn)
        for play in playable(state, state.turn):
            kinds = {type(effect) for effect in side.held(play.name).effects}
            needed: set[type] = {cards.Cure, cards.Heal} if is_low(side.pokemon) else {cards.Cure}
            needed |= {cards.RestorePp} if attack_plan.affordable(state, state.turn) == [cards.STRUGGLE] else set()
            if (play.slot == side.active and kinds & needed) or (cards.Revive in kinds and not side.bench):
                return play
        return None

    def option(self, turn: Turn, rng: random.Random) -> Option:
        state, seat = turn.state, turn.seat
        options = []
        for attack in range_masks.usable(state, seat):
            cells = range_masks.firing_cells(state, seat, attack, turn.reachable) if attack.damage else 0
            plan = attack_plan.plan(state, seat, attack)
            if cells and not plan.negated and (cards.Faint not in attack.has or self._is_spent(state)):
                damage = attack.damage * (1 + plan.weak) / (1 + plan.resisted)
                cells = cells & ~scorching_cells(state, seat) or cells
                options.append(Option(damage, turn.nearest(cells), attack, damage, 0.0))
        return max(options, key=lambda option: option.score) if options else ranked(turn)[0]

    @staticmethod
    def _is_spent(state: State) -> bool:
        side = state.side(state.turn)
        return is_low(side.pokemon) and bool(side.bench)

    def switch(self, state: State, instead: Option, matchups: Matchups) -> int | None:
        return super().switch(state, instead, matchups) if is_helpless(state) else None


class Careless(Normal):
    """Attacks from any cell that works."""

    style = Style(Values(home=0))

    def option(self, turn: Turn, rng: random.Random) -> Option:
        best = ranked(turn)[0]
        if best.attack is None or not best.attack.on_foe:
            return best
        cells = turn.grid.cells(range_masks.firing_cells(turn.state, turn.seat, best.attack, turn.reachable))
        return best._replace(cells=turn.grid.bit(rng.choice(cells)))


class Greedy(Normal):
    """Takes the most damage, and ignores the reply."""

    caution = 0.0
    style = Style(caution=0)


class Brawler(Normal):
    """Blind to flags: it fights, and walks towards the foe."""

    style = Style(Values(flag=0, near=4), judgement=0)
