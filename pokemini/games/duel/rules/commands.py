"""What a player can say, and how each is written. `notation` reads them."""

import re
from functools import lru_cache

from attrs import frozen

from pokemini.core.text import letters_of


@lru_cache(maxsize=1024)
def as_word(name: str) -> str:
    """A card's name as one word: `poke-ball`."""
    return "-".join(filter(None, map(letters_of, re.split(r"[\s-]+", name))))


def _paying(pay: str | None) -> str:
    return f" pay {pay}" if pay else ""


@frozen
class Use:
    """A creature's part in a combat."""

    id: str
    attack: int | None = None  # from 1, or 0 for none; None is the first, if it can use one
    extra: str = ""
    target: str = ""
    blocks: str = ""

    def __str__(self) -> str:
        marked = (("+", self.extra), ("@", self.target), ("=", self.blocks))
        attack = "" if self.attack is None else f":{self.attack}"
        return self.id + attack + "".join(mark + part for mark, part in marked if part)


class _Bare:
    __slots__ = ()

    def __str__(self) -> str:
        return type(self).__name__.lower()


@frozen
class Keep(_Bare):
    pass


@frozen
class Mulligan(_Bare):
    pass


@frozen
class Pass(_Bare):
    pass


@frozen
class Concede(_Bare):
    pass


@frozen
class Done(_Bare):
    pass


@frozen
class Cancel(_Bare):
    pass


@frozen
class PlayCard:
    card: str
    targets: tuple[str, ...] = ()  # labels, or the name of a Pokémon to search for
    pay: str | None = None

    def __str__(self) -> str:
        return " ".join(["play", *map(as_word, (self.card, *self.targets))]) + _paying(self.pay)


@frozen
class Evolve:
    use: Use
    card: str
    candy: bool = False
    pay: str | None = None

    def __str__(self) -> str:
        return f"evolve {self.use} {as_word(self.card)}{' candy' if self.candy else ''}{_paying(self.pay)}"


@frozen
class Direct:
    card: str
    pay: str | None = None

    def __str__(self) -> str:
        return f"direct {as_word(self.card)}{_paying(self.pay)}"


@frozen
class Retreat:
    free: str
    other: str
    pay: str | None = None

    def __str__(self) -> str:
        return f"retreat {self.free} {self.other}{_paying(self.pay)}"


@frozen
class Promote:
    id: str

    def __str__(self) -> str:
        return f"promote {self.id}"


@frozen
class Debt:
    id: str
    paid: bool
    pay: str | None = None

    def __str__(self) -> str:
        return f"debt {self.id} {'yes' if self.paid else 'no'}{_paying(self.pay)}"


@frozen
class Declare:
    """All attackers, or all blocks: short for a run of `Add` and then `Done`."""

    uses: tuple[Use, ...]
    pay: str | None = None

    def __str__(self) -> str:
        verb = "block" if any(use.blocks for use in self.uses) else "attack"
        return " ".join([verb, *map(str, self.uses)]) + _paying(self.pay)


@frozen
class Add:
    use: Use

    def __str__(self) -> str:
        return f"add {self.use}"


@frozen
class Hit:
    attacker: str
    blocker: str

    def __str__(self) -> str:
        return f"hit {self.attacker} {self.blocker}"


Command = (
    Keep
    | Mulligan
    | Pass
    | Concede
    | Done
    | Cancel
    | PlayCard
    | Evolve
    | Direct
    | Retreat
    | Promote
    | Debt
    | Declare
    | Add
    | Hit
)
PASS = Pass()
