"""What `hard` would do, and why in a line."""

from pokemini.core.game import Advice
from pokemini.core.text import listed, percent
from pokemini.games.arena.bots.flags import advice as flags_advice
from pokemini.games.arena.bots.flags.one_turn import replacement
from pokemini.games.arena.bots.flags.player import FlagsPlayer
from pokemini.games.arena.bots.flags.search import best_plan
from pokemini.games.arena.bots.hard import Plan, best_plans
from pokemini.games.arena.bots.item_use import best_item, outlasts_a_switch
from pokemini.games.arena.content.cards import Cure
from pokemini.games.arena.content.enums import Condition, Phase
from pokemini.games.arena.rules import previews, range_masks, turn
from pokemini.games.arena.rules.commands import END, Move, PlayItem, Send, Struggle, Switch, UseAttack
from pokemini.games.arena.rules.previews import AttackPreview
from pokemini.games.arena.rules.state import State, must_choose, must_send
from pokemini.games.arena.rules.stats import home_ground
from pokemini.games.arena.text import facts
from pokemini.games.arena.text.card_text import gist


def _shot(preview: AttackPreview | None) -> str:
    return f"{percent(preview.odds.hit)} for {preview.damage}" if preview and preview.odds else "nothing"


def _reasons(preview: AttackPreview) -> list[str]:
    if not preview.damage:
        return [gist(preview.attack)]
    if preview.odds and not preview.odds.hp_after:
        return [f"{percent(preview.odds.knock_out)} to knock out"]
    why = [name for name, by in preview.plan.bonuses if name in ("charge", "brace")]
    if preview.slam:
        why.append("slam")
    if preview.plan.weak:
        why.append("weakness")
    return [_shot(preview) + (f" by {why[-1]}" if why else "")]


def _arrival(arrival: previews.ArrivalPreview, strengths: str) -> str:
    if not arrival.gives:
        return f"{strengths}; {f'risks {_shot(arrival.takes)}' if arrival.takes else 'out of reach'}"
    return f"it hits {_shot(arrival.gives)}, and takes {_shot(arrival.takes)}"


def _why_no_attack(state: State, there: State) -> str:
    """`there` is after the move."""
    side = there.side(there.turn)
    if Condition.SLEEP in side.pokemon.conditions:
        return "it is asleep"
    best = previews.strongest(previews.attacks_on_any(state, moving=state.phase in turn.MOVE_PHASES))
    if best is None:
        return f"no attack reaches, {facts.away(side.cell, there.foe(there.turn).cell)} the foe"
    reply = previews.strongest(previews.replies(range_masks.placed(state, state.turn, best.origin)))
    return f"attacking would draw {_shot(reply)}" if reply else f"{best.attack.name} is only {_shot(best)}"


def in_words(state: State, plan: Plan) -> str:
    if state.flags:
        return flags_advice.in_words(state, plan)
    first, last = plan[0], plan[-1]
    if isinstance(first, Switch | Send):
        seat = must_send(state) or state.turn
        arrival = previews.preview_arrival(state, seat, first.slot)
        name = state.side(seat).team[first.slot].name
        verb = "Send" if isinstance(first, Send) else "Switch to"
        if must_send(arrival.state):
            return f"{verb} {name}: {facts.strengths(state, seat, first.slot)}"
        return f"{verb} {name}: {_arrival(arrival, facts.strengths(state, seat, first.slot))}"
    seat = state.turn
    there = range_masks.placed(state, seat, first.to) if isinstance(first, Move) else state
    steps, reasons = [f"Move to {first.to}" if isinstance(first, Move) else "Stay"], []
    if isinstance(last, UseAttack | Struggle):
        preview = previews.preview_attack(there, turn.attack_of(there, seat, last))
        steps.append(preview.attack.name)
        reasons += _reasons(preview)
        reply = previews.strongest(previews.replies_after(there, preview.attack))
    else:
        reasons.append(_why_no_attack(state, there))
        reply = previews.strongest(previews.replies(there))
    home = state.arena.board.grid.has(home_ground(there, seat), there.side(seat).cell)
    reasons.append("out of reach" if reply is None else "on home ground" if home else f"risks {_shot(reply)}")
    return f"{', '.join(steps)}: {', '.join(reasons)}"


def item_advice(state: State, play: PlayItem) -> Advice:
    side = state.side(state.turn)
    item = side.held(play.name)
    pokemon = side.team[play.slot]
    cured = [condition for cure in item.effects if isinstance(cure, Cure) for condition in cure.conditions]
    cured = [condition for condition in cured if condition in pokemon.conditions]
    why = f"clears its {listed(cured)}" if cured else gist(item)
    return Advice([str(play)], f"Play {item.name} on {pokemon.name}: {why}; costs the card, not the turn")


def _why_no_item(state: State) -> str:
    side = state.side(state.turn)
    play = next((command for command in turn.legal(state) if isinstance(command, PlayItem)), None)
    if play is None:
        return "no item that you hold would do anything" if side.items else "you hold no item"
    pokemon = side.team[play.slot]
    return f"{pokemon.name} has {pokemon.hp} HP and {pokemon.pp} PP, so {play.name} can wait"


def strongest_plan(state: State) -> Plan:
    """`hard`'s replacement, or the rest of its turn."""
    if not state.flags:
        return best_plans(state)[0].plan
    seat = must_send(state)
    return [Send(replacement(state, seat))] if seat else FlagsPlayer(best_plan).plan(state)


def advise(state: State) -> Advice:
    replacing = must_send(state) is not None
    may_play = state.phase in turn.ITEM_PHASES and not replacing and not must_choose(state)
    item = best_item(state, state.turn) if may_play else None
    if state.phase is Phase.END and not replacing:
        return item_advice(state, item) if item else Advice([str(END)], f"End the turn: {_why_no_item(state)}")
    plan = strongest_plan(state)
    if item and (outlasts_a_switch(state, item) or not isinstance(plan[0], Switch)):
        return item_advice(state, item)
    return Advice([str(command) for command in plan], in_words(state, plan))
