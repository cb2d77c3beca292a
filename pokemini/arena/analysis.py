"""Judging a recorded game with the hard bot's search."""

from collections.abc import Iterator, Sequence

from pokemini.arena import events as ev
from pokemini.arena.bots.advice import in_words
from pokemini.arena.bots.evaluation import win_chance
from pokemini.arena.bots.hard import Search, best_plans
from pokemini.arena.bots.matchups import Matchups
from pokemini.arena.commands import END, PASS, Command, Concede, Move, PlayItem, Send, parse
from pokemini.arena.narration import token
from pokemini.arena.odds import outcomes
from pokemini.arena.scenario_export import scenario as scenario
from pokemini.arena.state import State, must_send, waiting
from pokemini.arena.terms import RED, Phase, Seat
from pokemini.arena.views import view
from pokemini.core.errors import Refused
from pokemini.core.record import Entry
from pokemini.core.reviews import Mistake, Review, Roll


def win_chances(states: Sequence[State]) -> list[float]:
    matchups = Matchups()
    return [
        Search(RED).after(state, [], 0) if must_send(state) else win_chance(state, RED, matchups) for state in states
    ]


def loss_by(state: State, plan: Sequence[Command]) -> tuple[float, Sequence[Command]]:
    """What the awaited seat's plan gives away, knowing only what that seat knew; and the best plan."""
    seat = waiting(state) or state.turn
    seen = view(state, seat).state
    best = best_plans(seen)[0]
    return (
        0.0 if list(best.plan) == list(plan) else max(0.0, best.chance - Search(seat).after(seen, plan, 1))
    ), best.plan


def _decisions(steps: Sequence[tuple[State, Command]]) -> Iterator[tuple[int, list[Command]]]:
    """Each replacement, and the turn's move and attack as one. Items are taken as played."""
    opened: int | None = None
    for offset, (state, command) in enumerate(steps):
        if isinstance(command, Send):
            yield offset, [command]
        elif state.phase is not Phase.END and not isinstance(command, PlayItem | Concede):
            opened = offset if opened is None else opened
            if not isinstance(command, Move) and (command != PASS or state.phase is Phase.ATTACK):
                moves = [move for _, move in steps[opened:offset] if isinstance(move, Move)]
                yield opened, [*moves, END if command == PASS else command]


def _luck(state: State, command: Command, after: State, seat: Seat) -> float:
    results = outcomes(state, command)
    if len(results) == 1:
        return 0.0
    search = Search(seat)
    return search.after(after, [], 0) - sum(float(chance) * search.after(there, [], 0) for chance, _, there in results)


def review(state: State, entries: Sequence[Entry]) -> Review:
    found = Review([], [])
    before = [state, *(entry.state for entry in entries[:-1])]
    try:
        steps = [
            (at, parse(e.command, at.side(waiting(at) or at.turn))) for at, e in zip(before, entries, strict=False)
        ]
        for offset, ((at, command), entry) in enumerate(zip(steps, entries, strict=True)):
            if gain := _luck(at, command, entry.state, at.turn):
                found.rolls.append(Roll(offset, at.turn, entry.command, gain))
        for offset, plan in _decisions(steps):
            at = before[offset]
            loss, better = loss_by(at, plan)
            if loss:
                played, instead = (list(map(str, commands)) for commands in (plan, better))
                found.mistakes.append(
                    Mistake(offset, waiting(at) or at.turn, played, instead, loss, in_words(at, better))
                )
    except Refused:  # other rules allowed it, so there is nothing to compare it with
        pass
    return found


def landmark(before: State, entry: Entry) -> tuple[str, str] | None:
    fallen = (event.seat for event in entry.events if isinstance(event, ev.KnockedOut))
    seat = next((seat for seat in fallen if before.side(seat).active is not None), None)
    return None if seat is None else (seat, token(before.side(seat).pokemon.name, seat))
