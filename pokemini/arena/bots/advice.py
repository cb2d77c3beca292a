"""What `hard` would do, and why in a line."""

from pokemini.arena import previews, rules, tactics
from pokemini.arena.bots.hard import Plan, best_plans
from pokemini.arena.bots.item_use import best_item, outlasts_a_switch
from pokemini.arena.commands import END, Move, PlayItem, Send, Struggle, Switch, UseAttack
from pokemini.arena.previews import AttackPreview
from pokemini.arena.state import State, must_send
from pokemini.arena.stats import home_ground
from pokemini.arena.terms import Phase
from pokemini.arena.wording import brief_text
from pokemini.core.game import Advice
from pokemini.core.text import percent


def _shot(preview: AttackPreview | None) -> str:
    return f"{percent(preview.odds.hit)} for {preview.damage}" if preview and preview.odds else "nothing"


def _merits(preview: AttackPreview) -> list[str]:
    if not preview.damage:
        return [brief_text(preview.attack)]
    if preview.odds and not preview.odds.hp_after:
        return [f"{percent(preview.odds.knock_out)} to knock out"]
    why = [name for name, by in preview.plan.bonuses if name in ("charge", "brace")]
    why += ["slam"] * bool(preview.slam) + ["weakness"] * preview.plan.weak
    return [_shot(preview) + (f" by {why[-1]}" if why else "")]


def in_words(state: State, plan: Plan) -> str:
    first, last = plan[0], plan[-1]
    if isinstance(first, Switch | Send):
        seat = must_send(state) or state.turn
        arrival = previews.preview_arrival(state, seat, first.slot)
        name = state.side(seat).team[first.slot].name
        verb = "Send" if isinstance(first, Send) else "Switch to"
        if must_send(arrival.state):
            return f"{verb} {name}: the best match for what is left"
        return f"{verb} {name}: it hits {_shot(arrival.gives)}, and takes {_shot(arrival.takes)}"
    seat = state.turn
    there = tactics.placed(state, seat, first.to) if isinstance(first, Move) else state
    steps, reasons = [f"Move to {first.to}" if isinstance(first, Move) else "Stay"], []
    if isinstance(last, UseAttack | Struggle):
        preview = previews.preview_attack(there, rules.attack_of(there, seat, last))
        steps.append(preview.attack.name)
        reasons += _merits(preview)
    else:
        reasons.append("no good attack yet")
    reply = previews.strongest(previews.replies(there))
    home = state.arena.board.grid.has(home_ground(there, seat), there.side(seat).cell)
    reasons.append("out of reach" if reply is None else "on home ground" if home else f"risks {_shot(reply)}")
    return f"{', '.join(steps)}: {', '.join(reasons)}"


def _item_advice(state: State, play: PlayItem) -> Advice:
    side = state.side(state.turn)
    item = side.held(play.name)
    return Advice([str(play)], f"Play {item.name} on {side.team[play.slot].name}: {brief_text(item)}, at no cost")


def advise(state: State) -> Advice:
    replacing = must_send(state) is not None
    item = best_item(state, state.turn) if state.phase in rules.ITEM_PHASES and not replacing else None
    if state.phase is Phase.END and not replacing:
        return _item_advice(state, item) if item else Advice([str(END)], "End the turn: no item is worth playing now")
    plan = best_plans(state)[0].plan
    if item and (outlasts_a_switch(state, item) or not isinstance(plan[0], Switch)):
        return _item_advice(state, item)
    return Advice([str(command) for command in plan], in_words(state, plan))
