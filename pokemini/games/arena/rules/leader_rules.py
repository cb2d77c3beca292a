"""What a battle's terms do as it is played: a head start (G4), spreading terrain (G5) and holding out (G6)."""

from pokemini.games.arena.content.enums import FOE
from pokemini.games.arena.content.terms import Terms
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.events import Reason
from pokemini.games.arena.rules.flags import score
from pokemini.games.arena.rules.reducer import Context, Rule


def head_starts(context: Context, terms: Terms) -> Rule:
    for seat in FOE:
        yield from score(context, seat, terms.side(seat).score, Reason.RULE)


def between_turns(context: Context, terms: Terms) -> Rule:
    state = context.state
    for seat in FOE:
        if terms.side(seat).lasts == state.number:
            yield ev.HeldOut(seat)
            yield ev.Won(seat)
    if terms.spreads and state.number % terms.every == 0 and (cells := state.arena.board.beside(terms.spreads)):
        yield ev.Spread(terms.spreads, cells)
