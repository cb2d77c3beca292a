"""Mana and costs (D4), as strings of letters in a fixed order, such as `WWFC`."""

from functools import lru_cache
from itertools import combinations_with_replacement

from pokemini.core.text import quoted

TYPES = "GRWLPF"
ANY = "C"
SYMBOLS = TYPES + ANY
NAMES = dict(zip(SYMBOLS, ("Grass", "Fire", "Water", "Electric", "Psychic", "Fighting", "Colourless"), strict=True))
MOST = 40  # a deck of nothing but energy
_remembered = lru_cache(maxsize=1 << 14)


@_remembered
def tidy(mana: str) -> str:
    return "".join(sorted(mana, key=SYMBOLS.index))


def read(text: str, symbols: str = SYMBOLS) -> str:
    """Raises ValueError."""
    if len(text) > MOST or text.upper().strip(symbols):
        raise ValueError(f"{quoted(text)} is not mana; write it with the letters {symbols}")
    return tidy(text.upper())


@_remembered
def without(mana: str, taken: str) -> str:
    for symbol in taken:
        mana = mana.replace(symbol, "", 1)
    return mana


@_remembered
def missing(cost: str, mana: str) -> str:
    """What `mana` leaves unpaid. Typed symbols are matched first, and what is left over covers C (D24)."""
    typed = cost.replace(ANY, "")
    return tidy(without(typed, mana) + ANY * (cost.count(ANY) - len(without(mana, typed))))


@_remembered
def payment(cost: str, ready: str) -> str | None:
    """D4: each C is paid last, from the type with most left. None if `ready` is not enough."""
    if missing(cost, ready):
        return None
    paid = cost.replace(ANY, "")
    for _ in range(cost.count(ANY)):
        paid += max(TYPES, key=without(ready, paid).count)
    return tidy(paid)


@_remembered
def ways(cost: str, ready: str) -> tuple[str, ...]:
    """Every exact payment, the usual one first."""
    usual = payment(cost, ready)
    if usual is None:
        return ()
    typed = cost.replace(ANY, "")
    rest = without(ready, typed)
    fillings = ("".join(part) for part in combinations_with_replacement(dict.fromkeys(rest), cost.count(ANY)))
    return tuple(dict.fromkeys([usual, *(tidy(typed + part) for part in fillings if not without(part, rest))]))


def covering(first: str, second: str) -> str:
    """The smallest cost whose payment covers both."""
    typed = first.replace(ANY, "")
    typed += without(second.replace(ANY, ""), typed)
    return tidy(typed + ANY * (max(len(first), len(second)) - len(typed)))
