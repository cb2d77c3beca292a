"""Events in a player's words. Every throw shows its coins."""

from pokemini.core.game import Narration
from pokemini.core.seats import FOE, RED, Seat
from pokemini.core.text import Line, Span, Words, counted, joined, line
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.events import Cause, Event, Gait
from pokemini.games.skirmish.rules.state import Phase, State, Unit
from pokemini.games.skirmish.rules.views import View

_DEATHS = {
    Cause.ATTACK: ("dies", "dies", "S13"),
    Cause.FIRE: ("burns up", "burns up", "S20"),
    Cause.TIDYING: (
        "is tidied away: {turns} turns were quiet, and it is furthest from the middle",
        "tidied away",
        "S21",
    ),
}
_GAITS = {Gait.WALK: ("moves", "S12"), Gait.HOP: ("hops", "S23"), Gait.DRAGGED: ("is dragged", "S23")}


def coin_spans(coins: str) -> Line:
    return [Span(coin, "fill-warn" if coin == "H" else "quiet") for coin in coins]


def _player(seat: Seat) -> Span:
    return Span(seat.title(), seat)


def named(unit: Unit) -> Span:
    return Span(f"{unit.seat.title()}'s {unit.name}", unit.seat)


def token(unit: Unit) -> Span:
    return Span(unit.token, unit.seat)


def _about(unit: Unit, text: Words, brief: Words, rule: str) -> Narration:
    return Narration(line(named(unit), " ", text, "."), line(token(unit), " ", brief) if brief else [], "", rule)


def _before_the_game(event: Event, state: State) -> Narration | None:
    match event:
        case ev.Tossed(first):
            side = "heads" if first is RED else "tails"
            text = line(f"The coin is {side}: ", _player(first), " will go first.")
            return Narration(text, line(f"{side}: ", _player(first), " goes first"), "", "S7")
        case ev.OrderChosen(seat):
            chooser, order = FOE[state.turn], "second" if seat is state.turn else "first"
            text = line(_player(chooser), f" chooses to deploy {order}.")
            return Narration(text, line(_player(chooser), f" deploys {order}"), "", "S7")
        case ev.Drafted(cells):
            unit = state.army(state.deploying)[len(cells) - 1]
            text = line(named(unit), f" is to go on {cells[-1]}.") if cells else line("The placing starts again.")
            return Narration(text, [], "", "S8")
        case ev.Deployed(seat, cells):
            places = joined(", ", (f"{unit.name} {cell}" for unit, cell in zip(state.army(seat), cells, strict=True)))
            text = line(_player(seat), " deploys: ", places, ".")
            return Narration(text, line(_player(seat), f" deploys at {cells[0]}"), "", "S8")
    return None


def _of_fire(event: Event, state: State) -> Narration | None:
    match event:
        case ev.UnitLit(id):
            return _about(state.units[id], Span("catches fire", "Fire"), Span("catches fire", "Fire"), "S20")
        case ev.Burned(id, coins):
            out = "" if "H" in coins else ", and its fire goes out"
            brief = line("burns ", coin_spans(coins), " out" if out else "")
            return _about(state.units[id], line("burns: ", coin_spans(coins), out), brief, "S20")
        case ev.PieceLit(index) | ev.BurnedAway(index):
            piece = state.table.terrain[index]
            what = Span("catches fire" if isinstance(event, ev.PieceLit) else "burns away", "Fire")
            return Narration(
                line(f"The {piece.name} on {piece.cells} ", what, "."), line(f"{piece.name} ", what), "", "S20"
            )
    return None


def narrate(event: Event, view: View) -> Narration | None:
    state = view.state
    units = state.units
    match event:
        case ev.TurnBegan(seat):
            return Narration(line(Span(f"Turn {state.number + 1}: ", "strong"), _player(seat), "."), [], "", "S10")
        case ev.Picked(id, charged):
            gains = joined(", ", (f"{units[other].name} has {units[other].mp + 1} MP" for other in charged))
            return _about(units[id], line("is active", "; " if gains else "", gains), "", "S10")
        case ev.TrickUsed(id):
            trick = units[id].card.trick
            name = Span(trick.name, "pp" if trick.mp else "strong")
            text = line("casts ", name, f" for {trick.mp} MP") if trick.mp else line("uses ", name)
            return _about(units[id], text, name, "S17" if trick.mp else "S16")
        case ev.Moved(id, to, gait):
            verb, rule = _GAITS[gait]
            said = _about(units[id], f"{verb} from {units[id].at} to {to}", f"» {to}", rule)
            return Narration(said.text, line(f"» {to}"), "", rule) if gait is Gait.HOP else said
        case ev.Attacked(id, target, atk, coins):
            foe, thrown = units[target], line(coin_spans(coins), "" if "H" in coins else Span(" miss", "quiet"))
            sums = f": ATK {atk} - DEF {foe.defence} = {counted(len(coins), 'coin')}, "
            brief = line("attacks ", token(foe), " ", thrown)
            return _about(units[id], line("attacks ", named(foe), sums, thrown), brief, "S13")
        case ev.Died(id, cause):
            fate, short, rule = _DEATHS[cause]
            return _about(units[id], Span(fate.format(turns=state.quiet_turns), "strong"), Span(short, "strong"), rule)
        case ev.Prepared(id, target):
            foe = units[target]
            return _about(units[id], line("prepares for ", named(foe)), line("prepares for ", token(foe)), "S14")
        case ev.Defended(id):
            return _about(units[id], f"defends, with DEF {units[id].card.defence + 1}", "defends", "S15")
        case ev.Readied(id):
            return _about(units[id], "is ready: it holds an action", "readies", "S18")
        case ev.Stuck(id):
            return _about(units[id], "is stuck", "stuck", "S23")
        case ev.Honed(id, atk):
            return _about(units[id], f"is honed, to ATK {units[id].card.atk + atk}", "honed", "S23")
        case ev.Acted(id) if state.phase is Phase.MOMENT:
            return _about(units[id], "takes its held action", "", "S18")
        case ev.Waited(id):
            return _about(units[id], "waits" if state.actions else "lets its held action go", "", "S18")
        case ev.Stopped():
            return Narration(line(_player(state.turn), " takes no more actions."), [], "", "S11")
        case ev.Won(seat, conceded):
            text = line(*((_player(FOE[seat]), " concedes. ") if conceded else ()), _player(seat), " wins.")
            return Narration(text, text, "", "S22")
    return _before_the_game(event, state) or _of_fire(event, state)
