"""What one battle changes from the usual game (G1 to G6): perks, carried damage and a leader's rule."""

from collections.abc import Iterable, Sequence

from attrs import Attribute, evolve, field, frozen

from pokemini.core.schema import LARGEST_NUMBER, between
from pokemini.games.arena.content.cards import (
    LONGEST_PUSH,
    Attack,
    AttackEffect,
    Brace,
    Charge,
    Item,
    Perk,
    PokemonCard,
    Push,
    Teach,
)
from pokemini.games.arena.content.enums import RED, Seat, Terrain

MOST_PERKS = 40
LARGEST_HEAD_START = 15


def can_spread(_: object, __: "Attribute[Terrain | None]", terrain: Terrain | None) -> None:
    if terrain is Terrain.NORMAL:
        raise ValueError("spreads cannot be normal; use water, grass, ice, magma or sand")


@frozen(kw_only=True)
class SideTerms:
    perks: tuple[Perk, ...] = ()
    damage: tuple[int, ...] = ()  # by slot
    score: int = field(default=0, validator=between(0, LARGEST_HEAD_START))
    lasts: int | None = field(default=None, validator=between(1))  # it wins when this turn ends

    def __attrs_post_init__(self) -> None:
        if len(self.perks) > MOST_PERKS:
            raise ValueError(f"a side has at most {MOST_PERKS} perks")

    def damage_of(self, slot: int) -> int:
        return self.damage[slot] if slot < len(self.damage) else 0


@frozen(kw_only=True)
class Terms:
    rule: str = ""  # the name of the leader's rule, if there is one
    red: SideTerms = SideTerms()
    blue: SideTerms = SideTerms()
    spreads: Terrain | None = field(default=None, validator=can_spread)
    every: int = field(default=4, validator=between(1))  # turns

    def side(self, seat: Seat) -> SideTerms:
        return self.red if seat is RED else self.blue

    def swapped(self) -> "Terms":
        return evolve(self, red=self.blue, blue=self.red)


def _sum(first: int, second: int, most: int = LARGEST_NUMBER) -> int:
    return max(-most, min(most, first + second))


def _joined(own: AttackEffect, added: AttackEffect) -> AttackEffect | None:
    """G2: an attack has at most one push, charge and brace."""
    match own, added:
        case Push(), Push():
            return evolve(own, cells=_sum(own.cells, added.cells, LONGEST_PUSH), slam=_sum(own.slam, added.slam))
        case Charge(), Charge():
            return Charge(_sum(own.by, added.by), min(own.cells, added.cells))
        case Brace(), Brace():
            return Brace(_sum(own.by, added.by))
    return None


def _with_effects(attack: Attack, perks: Iterable[Perk]) -> Attack:
    effects = list(attack.effects)
    for added in (effect for perk in perks if perk.changes(attack) for effect in perk.adds):
        for index, own in enumerate(effects):
            if both := _joined(own, added):
                effects[index] = both
                break
        else:
            effects.append(added)
    return evolve(attack, effects=tuple(effects))


def with_perks(card: PokemonCard, perks: Sequence[Perk]) -> PokemonCard:
    """The card as it plays, so that every rule, preview and bot counts the perks without knowing of them."""
    if not perks:
        return card
    return evolve(card, attacks=tuple(_with_effects(attack, perks) for attack in card.attacks), perks=tuple(perks))


def teaching_with_perks(item: Item, perks: Sequence[Perk]) -> Item:
    """A TM's attack has them too."""
    effects = (evolve(e, attack=_with_effects(e.attack, perks)) if isinstance(e, Teach) else e for e in item.effects)
    return evolve(item, effects=tuple(effects))
