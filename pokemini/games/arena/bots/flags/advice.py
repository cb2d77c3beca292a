"""A turn of Flags in a line, with its reason."""

from collections.abc import Sequence

from pokemini.core.text import percent
from pokemini.games.arena.content.cards import Cure
from pokemini.games.arena.content.enums import Condition
from pokemini.games.arena.rules import previews, range_masks, turn
from pokemini.games.arena.rules.commands import Choose, Command, Move, Send, Struggle, Switch, UseAttack
from pokemini.games.arena.rules.flags import facing
from pokemini.games.arena.rules.previews import AttackPreview
from pokemini.games.arena.rules.state import State, must_send
from pokemini.games.arena.rules.stats import is_low
from pokemini.games.arena.text import facts
from pokemini.games.arena.text.card_text import gist
from pokemini.grid.cells import gap_squared


def _why_there(before: State, after: State) -> str:
    was, now = before.side(before.turn).cell, after.side(after.turn).cell
    if now in after.flags:
        return "holds the flag" if was == now else "takes the flag"
    wanted = [flag for flag in after.flags if (after.figure_at(flag) or (None,))[0] is not after.turn]
    flag = min(wanted or after.flags, key=lambda flag: gap_squared(flag, now))
    if not wanted:
        return f"guards the flag at {flag}"
    if gap_squared(flag, now) < gap_squared(flag, was):
        return f"nears the flag at {flag}"
    safe = "" if previews.strongest(previews.replies_of_any(after)) else ", out of reach"
    return f"{facts.away(now, flag)} the flag at {flag}{safe}"


def _why_attack(state: State, preview: AttackPreview) -> str:
    assert preview.odds
    attack, odds, hit = preview.attack, preview.odds, percent(preview.odds.hit)
    if not attack.on_foe:
        ailments = state.side(state.turn).pokemon.conditions
        cured = [condition for cure in attack.has.of(Cure) for condition in cure.conditions if condition in ailments]
        return f"clears its {cured[0]}" if cured else gist(attack)
    holds = state.foe(state.turn).cell in state.flags
    if not odds.hp_after:
        return f"{percent(odds.knock_out)} to knock out" + (" the flag's holder" if holds else "")
    if preview.push and preview.push.path and holds:
        return f"{hit} to push it off the flag"
    if preview.push and preview.slam:
        return f"{hit} for {preview.damage} by a push into {'a figure' if preview.push.into else 'a wall'}"
    if not preview.damage:
        return gist(attack)
    return f"{hit} for {preview.damage}" + (" on the flag's holder" if holds else "")


def _why_switch(state: State, slot: int) -> str:
    pokemon = state.side(state.turn).pokemon
    if is_low(pokemon):
        return "keeps it from a knock-out"
    ending = sorted(pokemon.conditions & {Condition.CONFUSION, Condition.ATTRACTION})
    return f"clears its {ending[0]}" if ending else facts.strengths(state, state.turn, slot)


def in_words(state: State, plan: Sequence[Command]) -> str:
    if isinstance(plan[0], Send):
        seat, slot = must_send(state) or state.turn, plan[0].slot
        return f"Send {state.side(seat).team[slot].name}: {facts.strengths(state, seat, slot)}"
    seat, last = state.turn, plan[-1]
    here = there = facing(state, plan[0].slot if isinstance(plan[0], Choose) else None)
    side = here.side(seat)
    if isinstance(last, Switch):
        return f"Switch {side.pokemon.name} for {side.team[last.slot].name}: {_why_switch(here, last.slot)}"
    step = f"{side.pokemon.name} stays"
    for move in (command for command in plan if isinstance(command, Move)):
        there, step = range_masks.placed(here, seat, move.to), f"{side.pokemon.name} to {move.to}"
    place = _why_there(here, there)
    if not isinstance(last, UseAttack | Struggle):
        return f"{step}: {'may wake' if Condition.SLEEP in side.pokemon.conditions else place}"
    there = turn.with_target(there, seat, last)
    preview = previews.preview_attack(there, turn.attack_of(there, seat, last))
    on = f" on {there.foe(seat).pokemon.name}" if preview.attack.on_foe else ""
    flag = f"{place}, " if there.side(seat).cell in there.flags else ""
    return f"{step}, {preview.attack.name}{on}: {flag}{_why_attack(there, preview)}"
