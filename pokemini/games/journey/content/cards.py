"""Chips and the three decks, as packs write them."""

from enum import StrEnum
from functools import cached_property, lru_cache

from attrs import field, frozen

from pokemini.core.schema import between, tidy_name
from pokemini.core.text import letters_of, quoted

FACES = range(1, 7)


class Colour(StrEnum):
    STARTER = "starter"
    PINK = "pink"
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    YELLOW = "yellow"


BINS = (Colour.PINK, Colour.GREEN, Colour.BLUE, Colour.RED)


class Use(StrEnum):
    BONUS = "bonus"
    BALL = "ball"
    POTION = "potion"
    DOLL = "doll"


class Effect(StrEnum):
    DUNGEON = "dungeon"
    CENTER = "center"
    FIND = "find"
    WILD = "wild"
    ROCKET = "rocket"
    CHALLENGE = "challenge"
    SWAP = "swap"
    FLY = "fly"


def typable(word: str) -> str:
    """Raises ValueError unless commands could name it."""
    if not (len(word) <= 16 and word.isascii() and word.removeprefix("+").isalnum() and word == word.lower()):
        raise ValueError(f"{quoted(word)} cannot be typed: use 1 to 16 small letters or digits")
    return word


def _name(name: str) -> str:
    if letters_of(name) in ("", "for", "with"):
        raise ValueError(f"{quoted(name)} cannot be typed in a command; choose another name")
    return tidy_name(name)


def _faces(_: object, __: object, numbers: tuple[int, ...]) -> None:
    if not set(numbers) <= set(FACES):
        raise ValueError("catch numbers run from 1 to 6")


@frozen
class Card:
    name: str = field(converter=_name)


@frozen(kw_only=True)
class Chip(Card):
    number: int | None = field(default=None, validator=between(0))
    colour: Colour
    pp: int = field(validator=between(1, 9))
    strength: int = field(validator=between(0, 50))
    catch: tuple[int, ...] = field(default=(), validator=_faces)
    evolves_from: str | None = None

    @cached_property
    def word(self) -> str:
        return letters_of(self.name)


@frozen(kw_only=True)
class Item(Card):
    word: str = field(converter=typable)  # what commands, hands and logs call it
    use: Use
    count: int = field(validator=between(0, 99))
    bonus: int = field(default=0, validator=between(0, 20))
    adjusts: tuple[int, ...] = ()  # what a Ball may add to a catch roll


@frozen(kw_only=True)
class EventCard(Card):
    effect: Effect
    count: int = field(validator=between(0, 99))


@frozen(kw_only=True)
class Rival(Card):
    strength: int = field(validator=between(0, 50))
    edge: int = field(validator=between(-9, 50))  # J34
    team: tuple[str, ...] = field()

    @team.validator
    def _some(self, _: object, team: tuple[str, ...]) -> None:
        if len(team) != 3:
            raise ValueError(f"a Rival's team has three Pokémon, not {len(team)}")


@lru_cache(maxsize=1024)
def faces_for(catch: tuple[int, ...], adjusts: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(face for face in FACES if any(face + by in catch for by in (0, *adjusts)))


def catching_faces(chip: Chip, ball: Item | None) -> tuple[int, ...]:
    """J15, J16: the faces of the die that win the chip."""
    return faces_for(chip.catch, ball.adjusts if ball else ())
