"""How a set-up opens: the chance to win, and the most that the first turn can do."""

from collections.abc import Iterator

from pokemini.core.dice import ScriptedDice
from pokemini.core.text import percent
from pokemini.games.arena.bots import evaluation
from pokemini.games.arena.bots.flags import evaluation as flags_evaluation
from pokemini.games.arena.bots.flags.sketch import SEATS, Sketch
from pokemini.games.arena.bots.matchups import Matchups
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.enums import BLUE, FOE, RED, Seat
from pokemini.games.arena.content.teams import Setup
from pokemini.games.arena.rules import attack_plan, opening, range_masks
from pokemini.games.arena.rules.end_phase import CONDITION_DAMAGE
from pokemini.games.arena.rules.items import item_effects
from pokemini.games.arena.rules.reducer import apply_event
from pokemini.games.arena.rules.state import State

FAIR = 0.15  # how far from a half the chance may be before a match is lopsided
FIELDS = ((RED, BLUE), (BLUE, RED), (RED, RED), (BLUE, BLUE))  # whose Terrain Card, and whose Weather Card
_WINNING_DICE = {RED: (6, 1), BLUE: (1, 6)}


def opened(setup: Setup, terrain: Seat, weather: Seat, first: Seat) -> State:
    """The first turn's position, if these seats win the roll-offs."""
    dice = ScriptedDice(face for winner in (terrain, weather, first) for face in _WINNING_DICE[winner])
    return opening.start(setup, dice).state


def reds_chance(state: State, matchups: Matchups | None = None) -> float:
    """What the analysis graph shows for the first turn."""
    if state.flags:
        return flags_evaluation.win_chance(Sketch(state), SEATS.index(RED))
    return evaluation.win_chance(state, RED, matchups or Matchups())


def lopsided(state: State) -> str:
    """A warning for the first turn's position, or nothing if it is fair."""
    chance = reds_chance(state)
    if round(abs(chance - 0.5), 2) <= FAIR:
        return ""
    stronger = RED if chance > 0.5 else BLUE
    return f"This match is lopsided: {stronger.title()}'s chance to win is about {percent(max(chance, 1 - chance))}."


def _with_every_item(state: State, slot: int) -> State:
    seat = state.turn
    for item in state.side(seat).items:
        for event in item_effects(state, seat, item, slot):
            state = apply_event(state, event)
    return state


def _besides_the_hit(state: State, attack: cards.Attack) -> int:
    """The most that a slam, the attacker's ability and the End Phase could add."""
    seat = state.turn
    triggers = state.side(seat).pokemon.card.has.of(cards.Trigger)
    effects = [*attack.effects, *(effect for trigger in triggers for effect in trigger.effects)]
    conditions = state.foe(seat).pokemon.conditions | {e.condition for e in effects if isinstance(e, cards.Inflict)}
    return (
        sum(effect.slam for effect in effects if isinstance(effect, cards.Push))
        + sum(effect.amount for effect in effects if isinstance(effect, cards.Hurt))
        + sum(CONDITION_DAMAGE.get(condition, 0) for condition in conditions)
    )


def _worst_hits(state: State, slot: int) -> Iterator[float]:
    """Each critical hit that this figure could land now, as a share of its target's HP.

    Weather and magma hurt a Pokémon only at the end of its own turn, so they add nothing.
    """
    seat = state.turn
    state = _with_every_item(state.focused(seat, slot), slot)
    room = range_masks.standing_room(state, seat)
    for target, _ in state.foe(seat).figures:
        facing = state.focused(FOE[seat], target)
        for attack in range_masks.usable(facing, seat):
            cells = range_masks.firing_cells(facing, seat, attack, room) if attack.on_foe else 0
            for stance in range_masks.cells_by_plan(facing, seat, attack, cells) if cells else ():
                there = range_masks.placed(facing, seat, range_masks.first_cell(facing, stance))
                damage = attack_plan.plan(there, seat, attack).damage(critical=True) + _besides_the_hit(there, attack)
                yield damage / there.foe(seat).pokemon.hp


def ambusher(setup: Setup, seat: Seat) -> int | None:
    """The slot of a figure that, going first, could take half of a foe's HP before that foe has moved."""
    for terrain, weather in FIELDS:
        state = opened(setup, terrain, weather, seat)
        for slot, _ in state.side(seat).figures:
            if any(share >= 0.5 for share in _worst_hits(state, slot)):
                return slot
    return None
