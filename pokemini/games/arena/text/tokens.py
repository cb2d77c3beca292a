"""Two letters for each figure: capitals for Red and small ones for Blue, so that colour is not needed."""

from functools import lru_cache
from string import ascii_uppercase

from pokemini.core.seats import RED, Seat
from pokemini.games.arena.rules.state import State


@lru_cache(maxsize=64)
def _all_different(names: tuple[str, ...]) -> list[str]:
    taken: list[str] = []
    for name in names:
        first, *rest = [char for char in name.upper() if char in ascii_uppercase] or ["X"]
        taken.append(next(first + second for second in (*rest, *ascii_uppercase) if first + second not in taken))
    return taken


def token(state: State, seat: Seat, slot: int | None = None) -> str:
    """Of the side's active Pokémon, unless a slot is given."""
    letters = _all_different(tuple(pokemon.name for side in (state.red, state.blue) for pokemon in side.team))
    slot = state.side(seat).active or 0 if slot is None else slot
    return letters[slot] if seat is RED else letters[len(state.red.team) + slot].lower()
