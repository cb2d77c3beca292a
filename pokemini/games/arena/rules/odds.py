"""Exact odds: the real rules, run once for each class of dice that can make a difference."""

from fractions import Fraction
from itertools import pairwise, product
from typing import NamedTuple

from pokemini.core.dice import ScriptedDice
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.enums import FOE, Condition, Phase, Seat
from pokemini.games.arena.rules.attack_plan import CRITICAL_ROLL, Plan, plan, roll_needed
from pokemini.games.arena.rules.attacks import PASSES_ON
from pokemini.games.arena.rules.commands import Command, End, Pass, Struggle, UseAttack
from pokemini.games.arena.rules.end_phase import acted_on
from pokemini.games.arena.rules.events import Event, Rolled
from pokemini.games.arena.rules.state import State, must_choose, waiting
from pokemini.games.arena.rules.turn import attack_of, decide, with_target

WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
_AT_LEAST = [sum(ways for total, ways in WAYS.items() if total >= need) for need in range(14)]
PASS_CHANCE = Fraction(7 - PASSES_ON, 6)
_PASS, _FAIL = 6, 1
Script = tuple[Fraction, tuple[int, ...]]


def ways_to_roll(need: int) -> int:
    """Of the 36 throws of two dice, those that total `need` or more."""
    return _AT_LEAST[max(0, min(need, 13))]


class Outcome(NamedTuple):
    chance: Fraction
    events: tuple[Event, ...]
    state: State


def _turning_rolls(state: State, seat: Seat, attack: Plan) -> list[int]:
    """The totals at which something new happens, from 2 to one past the highest."""
    edges = {attack.need, CRITICAL_ROLL}
    edges |= {roll_needed(state, seat, e) for e in attack.attack.effects if isinstance(e, cards.Deed)}
    for side in (state.red, state.blue):
        edges |= {trigger.roll or 0 for trigger in side.pokemon.card.has.of(cards.Trigger)}
    return sorted({2, 13} | {edge for edge in edges if attack.need <= edge <= CRITICAL_ROLL})


def _attack_scripts(state: State, seat: Seat, attack: Plan) -> list[Script]:
    scripts: list[Script] = []
    chance, passed = Fraction(1), tuple[int, ...]()
    for _ in attack.checks:
        scripts.append((chance * (1 - PASS_CHANCE), (*passed, _FAIL)))
        chance, passed = chance * PASS_CHANCE, (*passed, _PASS)
    if not attack.attack.on_foe:
        return [*scripts, (chance, passed)]
    for low, high in pairwise(_turning_rolls(state, seat, attack)):
        share = Fraction(ways_to_roll(low) - ways_to_roll(high), 36)
        scripts.append((chance * share, (*passed, low // 2, low - low // 2)))
    return scripts


def _sleep_scripts(state: State) -> list[Script]:
    sleepers = sum(Condition.SLEEP in state.side(seat).pokemon.conditions for seat in acted_on(state))
    return [
        (PASS_CHANCE ** faces.count(_PASS) * (1 - PASS_CHANCE) ** faces.count(_FAIL), faces)
        for faces in product((_PASS, _FAIL), repeat=sleepers)
    ]


def outcomes(state: State, command: Command) -> list[Outcome]:
    """The few results of the awaited seat's command. Raises Refused as `decide` does."""
    seat = waiting(state) or state.turn
    scripts: list[Script] = [(Fraction(1), ())]
    if state.red.active is not None and state.blue.active is not None and not must_choose(state):
        if isinstance(command, UseAttack | Struggle):
            there = with_target(state, seat, command)
            scripts = _attack_scripts(there, seat, plan(there, seat, attack_of(there, seat, command)))
        elif isinstance(command, End) or (isinstance(command, Pass) and state.phase is Phase.END):
            scripts = _sleep_scripts(state)
    return [Outcome(chance, *decide(state, seat, command, ScriptedDice(faces))) for chance, faces in scripts]


class Odds(NamedTuple):
    hit: Fraction  # for an attack on the user itself, that it works
    knock_out: Fraction
    own_knock_out: Fraction
    hp_after: int  # the target's, after the least hit
    hp_after_critical: int


def attack_odds(state: State, command: UseAttack | Struggle) -> Odds:
    seat = state.turn
    state = with_target(state, seat, command)
    attack = plan(state, seat, attack_of(state, seat, command))
    slot = state.foe(seat).active or 0
    results = outcomes(state, command)
    hits = [r for r in results if any(isinstance(event, Rolled) and event.hit for event in r.events)]
    hits = hits if attack.attack.on_foe else results[-1:]

    def fallen(who: Seat) -> Fraction:
        figure = state.side(who).active or 0
        return sum((r.chance for r in results if not r.state.side(who).team[figure].hp), Fraction(0))

    left = [result.state.foe(seat).team[slot].hp for result in hits]
    return Odds(sum((r.chance for r in hits), Fraction(0)), fallen(FOE[seat]), fallen(seat), left[0], left[-1])
