"""Judging a recorded game with the hard bot's search."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pokemini.core.analysis_types import LEAST_MISTAKE, Mistake, Review, Roll
from pokemini.core.errors import Refused
from pokemini.core.record import Entry
from pokemini.core.seats import SEATS
from pokemini.core.sums import add_up
from pokemini.games.arena.bots.advice import in_words, item_advice, strongest_plan
from pokemini.games.arena.bots.evaluation import win_chance
from pokemini.games.arena.bots.flags.judging import chance_after
from pokemini.games.arena.bots.hard import Search, best_plans
from pokemini.games.arena.bots.item_use import useful_items
from pokemini.games.arena.bots.matchups import Matchups
from pokemini.games.arena.content.enums import RED, Phase, Seat
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.commands import END, PASS, Choose, Command, Concede, Move, PlayItem, Send, parse
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.rules.reducer import apply_event
from pokemini.games.arena.rules.state import State, must_send, waiting
from pokemini.games.arena.rules.views import view
from pokemini.games.arena.study import margins
from pokemini.games.arena.study.scenario_export import scenario as scenario
from pokemini.games.arena.text.command_text import with_names
from pokemini.games.arena.text.tokens import token

_DECIDED = 0.3  # how far from a half the chance is when even a bad turn may hardly move it


def _judge(state: State, seat: Seat) -> Callable[[State], float]:
    """The seat's chance of winning from a position of this game, once its turn is over."""
    if state.flags:
        return lambda there: chance_after(there, [], seat, look_ahead=False)
    search = Search(seat)
    return lambda there: search.after(there, [], 0)


def win_chances(states: Sequence[State]) -> list[float]:
    if states and states[0].flags:
        return list(map(_judge(states[0], RED), states))
    matchups = Matchups()
    return [
        Search(RED).after(state, [], 0) if must_send(state) else win_chance(state, RED, matchups) for state in states
    ]


class Judgement(NamedTuple):
    loss: float
    better: Sequence[Command]
    margin: float = 0.0


def loss_by(state: State, plan: Sequence[Command]) -> Judgement:
    """What the awaited seat's plan gives away, knowing only what that seat knew; and the best plan.

    The margin is 0 unless the game is lopsided, the chance hardly moves, and the best plan's lead is clearly better.
    """
    seat = waiting(state) or state.turn
    seen = view(state, seat).state
    best, better = (0.0, strongest_plan(seen)) if state.flags else best_plans(seen)[0]
    if list(better) == list(plan):
        return Judgement(0.0, better)
    if state.flags:
        best, played = chance_after(seen, better, seat, True), chance_after(seen, plan, seat, True)
    else:
        played = Search(seat).after(seen, plan, 1)
    if 0 <= best - played < LEAST_MISTAKE and abs(best - 0.5) >= _DECIDED:
        margin = margins.score_lost(seen, played, best) if state.flags else margins.hp_lost(seen, plan, better, seat)
        return Judgement(best - played, better, margin)
    return Judgement(max(0.0, best - played), better)


def _item_chances(steps: Sequence[tuple[State, Command]]) -> Iterator[Mistake]:
    """What the hard bot would have played before moving. In Flags that is after the choice of a figure."""
    for offset, (state, command) in enumerate(steps):
        if state.phase is Phase.BEGINNING and not isinstance(command, Choose | Send | PlayItem | Concede):
            seen = view(state, state.turn).state
            for worth, name, slot in useful_items(seen, state.turn):
                advice = item_advice(seen, PlayItem(name, slot))
                words = f"never playing {name}"
                yield Mistake(
                    offset, state.turn, [], [*advice.commands], 0.0, advice.reason, words, item=name, worth=worth
                )


def items_left(state: State, seat: str) -> list[str]:
    return [item.name for item in state.side(SEATS[seat]).items]


def _decisions(steps: Sequence[tuple[State, Command]]) -> Iterator[tuple[int, list[Command]]]:
    """Each replacement, and the turn's move and attack as one. Items are taken as played."""
    opened: int | None = None
    for offset, (state, command) in enumerate(steps):
        if isinstance(command, Send):
            yield offset, [command]
        elif state.phase is not Phase.END and not isinstance(command, PlayItem | Concede):
            opened = offset if opened is None else opened
            if not isinstance(command, Choose | Move) and (command != PASS or state.phase is Phase.ATTACK):
                moves = [move for _, move in steps[opened:offset] if isinstance(move, Choose | Move)]
                yield opened, [*moves, END if command == PASS else command]
        elif isinstance(command, PlayItem):
            opened = None  # in Flags it follows the choice of a figure, which is then taken as made too


def _luck(state: State, command: Command, after: State, seat: Seat) -> float:
    results = outcomes(state, command)
    if len(results) == 1:
        return 0.0
    judge = _judge(state, seat)
    return judge(after) - add_up(float(chance) * judge(there) for chance, _, there in results)


def review(state: State, entries: Sequence[Entry]) -> Review:
    found = Review([], [], [])
    before = [state, *(entry.state for entry in entries[:-1])]
    try:
        steps = [
            (at, parse(e.command, at.side(waiting(at) or at.turn))) for at, e in zip(before, entries, strict=False)
        ]
        for offset, ((at, command), entry) in enumerate(zip(steps, entries, strict=True)):
            if gain := _luck(at, command, entry.state, at.turn):
                found.rolls.append(Roll(offset, at.turn, entry.command, gain, with_names(at, [command])))
        for offset, plan in _decisions(steps):
            at = before[offset]
            loss, better, margin = loss_by(at, plan)
            if loss or margin:
                played, instead = (list(map(str, commands)) for commands in (plan, better))
                seat, reason, unit = waiting(at) or at.turn, in_words(at, better), margins.unit_of(at)
                found.mistakes.append(
                    Mistake(offset, seat, played, instead, loss, reason, with_names(at, plan), margin, unit)
                )
        found.items.extend(_item_chances(steps))
    except Refused:  # other rules allowed it, so there is nothing to compare it with
        pass
    return found


def landmarks(before: State, entry: Entry) -> list[tuple[str, str]]:
    found = []
    for event in entry.events:
        if isinstance(event, ev.KnockedOut):
            found.append((str(event.seat), token(before, event.seat)))
        before = apply_event(before, event)
    return found
