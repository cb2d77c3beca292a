"""Fainting (D11), and the ways to lose (D2)."""

from pokemini.core.seats import FOE, Seat
from pokemini.games.duel.content.cards import Pokemon
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.events import Cause, Events, Playing
from pokemini.games.duel.rules.state import Ending, Unit

EX_LIFE = 5


def is_ex(unit: Unit) -> bool:
    return isinstance(unit.card, Pokemon) and unit.card.ex


def check_life(play: Playing) -> Events:
    alive = [seat for seat in FOE if play.state.side(seat).life > 0]
    if len(alive) < len(FOE):
        yield ev.Ended(Ending.LIFE, alive[0] if alive else None)


def bury(unit: Unit, in_debt: bool = False) -> Events:
    yield ev.Fainted(unit.id, in_debt)
    if is_ex(unit):
        yield ev.LifeLost(unit.seat, EX_LIFE * unit.card.scale, Cause.EX)


def check_fainting(play: Playing) -> Events:
    state = play.state
    if fallen := [unit for unit in state.units if state.health(unit) <= 0]:
        for unit in fallen:
            yield from bury(unit)
        yield from check_life(play)


def draw(play: Playing, seat: Seat, count: int) -> Events:
    library = list(play.state.side(seat).library)
    drawn = tuple(library.pop(play.roll(len(library)) - 1).name for _ in range(min(count, len(library))))
    if drawn:
        yield ev.Drew(seat, len(drawn), drawn)
    if len(drawn) < count:
        yield ev.Ended(Ending.LIBRARY, FOE[seat])
