"""A position. A library has no order: each draw is a fresh roll among its cards, which comes to the same."""

from enum import StrEnum

from attrs import frozen

from pokemini.core.fast_copy import evolve
from pokemini.core.seats import BLUE, FOE, RED, Seat
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import (
    Ability,
    Attack,
    Card,
    Condition,
    Energy,
    NonPokemon,
    Pokemon,
    Trainer,
    in_force,
    order,
)
from pokemini.games.duel.content.decks import LIFE, Rules, Setup
from pokemini.games.duel.rules.commands import Use

OPENING_HAND = 7
WAIT = 3
MOST_WAITING = 5
LETTER = {RED: "a", BLUE: "b"}


class Phase(StrEnum):
    """D5's steps. The block step has four parts, since it can stop for either player."""

    OPENING = "opening"
    UNTAP = "untap"
    UPKEEP = "upkeep"
    DRAW = "draw"
    MAIN = "main"
    ATTACK = "attack"
    BLOCK = "block"
    BLOCKED = "blocked"  # the blockers' coins
    ATTACKERS_WINDOW = "attackers-window"
    DEFENDERS_WINDOW = "defenders-window"
    DAMAGE = "damage"
    END = "end"

    @property
    def step(self) -> "Phase":
        return Phase.BLOCK if self in (Phase.BLOCKED, Phase.ATTACKERS_WINDOW, Phase.DEFENDERS_WINDOW) else self


WINDOWS = (Phase.MAIN, Phase.BLOCK, Phase.ATTACKERS_WINDOW, Phase.DEFENDERS_WINDOW, Phase.END)
_DEFENDERS = (Phase.BLOCK, Phase.DEFENDERS_WINDOW, Phase.END)


class Ending(StrEnum):
    LIFE = "life"
    LIBRARY = "library"
    CONCEDED = "conceded"


@frozen
class Unit:
    """A creature in play. Under `coins`, confusion and paralysis count the untap steps until they end."""

    id: str
    card: Pokemon | NonPokemon
    beneath: tuple[Card, ...] = ()
    paid: str = ""  # its permanent mana
    tapped: bool = False
    wait: int = 0
    sick: bool = False
    direct: bool = False
    owes: bool = False
    damage: int = 0
    temporary: int = 0
    boost: int = 0
    poison: int = 0
    burn: int = 0
    confusion: int = 0
    paralysis: int = 0
    sleep: int = 0
    fresh: tuple[Condition, ...] = ()  # got since its controller's turn began

    @property
    def seat(self) -> Seat:
        return seat_of(self.id)

    @property
    def label(self) -> str:
        return f"{self.card.name} {self.id}"

    @property
    def free(self) -> bool:
        return not self.wait and isinstance(self.card, Pokemon)

    @property
    def attacks(self) -> tuple[Attack, ...]:
        return self.card.attacks if isinstance(self.card, Pokemon) else ()

    @property
    def conditions(self) -> dict[Condition, int]:
        if not (self.poison or self.burn or self.confusion or self.paralysis or self.sleep):
            return {}
        return {condition: self.level(condition) for condition in Condition if self.level(condition)}

    def has(self, ability: Ability) -> bool:
        """D52."""
        return ability in self.card.abilities and not self.paralysis

    @property
    def settling(self) -> bool:
        """Too new to attack (D7, D51)."""
        return self.sick and not self.has(Ability.EAGER)

    def level(self, condition: Condition) -> int:
        count: int = getattr(self, condition)
        return count

    def attack(self, number: int | None) -> Attack | None:
        return self.attacks[number - 1] if number else None


@frozen
class Fossil:
    id: str
    card: Trainer

    @property
    def label(self) -> str:
        return f"{self.card.name} {self.id}"


@frozen
class Fighter:
    """A creature's place in the combat."""

    id: str
    attack: int = 0
    extra: int = 0
    target: str = ""
    blocks: str = ""
    hits: str = ""  # the one of several blockers that was picked
    flipped: bool = False


@frozen
class Side:
    deck: str
    library: tuple[Card, ...]
    hand: tuple[Card, ...] = ()
    hidden_library: int = 0  # in a view, these two stand for the cards
    hidden_hand: int = 0
    graveyard: tuple[Card, ...] = ()
    energy: tuple[Energy, ...] = ()
    ready: str = ""  # the untapped energy
    units: tuple[Unit, ...] = ()  # in order of arrival
    fossils: tuple[Fossil, ...] = ()
    labels: int = 0
    life: int = LIFE
    settled: bool = False  # the opening hand

    @property
    def hand_size(self) -> int:
        return len(self.hand) + self.hidden_hand

    @property
    def library_size(self) -> int:
        return len(self.library) + self.hidden_library

    @property
    def mana(self) -> str:
        return mana.tidy("".join([card.type for card in self.energy]))

    @property
    def non_free(self) -> list[Unit]:
        return [unit for unit in self.units if unit.wait]

    @property
    def bases(self) -> tuple[Unit | Fossil, ...]:
        """All that has a label."""
        return (*self.units, *self.fossils)

    @property
    def has_free(self) -> bool:
        return any(unit.free for unit in self.units)

    @property
    def shown(self) -> list[Card]:
        """Every card of this side that is in play or in the graveyard."""
        stacks = [card for unit in self.units for card in (*unit.beneath, unit.card)]
        return [*self.energy, *stacks, *(fossil.card for fossil in self.fossils), *self.graveyard]


@frozen
class State:
    rules: Rules
    red: Side
    blue: Side
    turn: Seat = RED
    number: int = 0
    phase: Phase = Phase.OPENING
    energy_played: bool = False
    retreated: bool = False
    draft: tuple[Use, ...] = ()  # attackers or blocks added, but not yet declared
    combat: tuple[Fighter, ...] = ()  # in the order declared
    ending: Ending | None = None
    winner: Seat | None = None

    def side(self, seat: Seat) -> Side:
        return self.red if seat is RED else self.blue

    def foe(self, seat: Seat) -> Side:
        return self.blue if seat is RED else self.red

    def with_side(self, seat: Seat, side: Side) -> "State":
        return evolve(self, red=side) if seat is RED else evolve(self, blue=side)

    @property
    def units(self) -> tuple[Unit, ...]:
        return self.red.units + self.blue.units

    def find(self, label: str) -> Unit | None:
        for unit in self.red.units if label < "b" else self.blue.units:
            if unit.id == label:
                return unit
        return None

    def unit(self, label: str) -> Unit:
        if (unit := self.find(label)) is None:
            raise KeyError(label)
        return unit

    def fighter(self, label: str) -> Fighter | None:
        for fighter in self.combat:
            if fighter.id == label:
                return fighter
        return None

    @property
    def attackers(self) -> list[Fighter]:
        return [fighter for fighter in self.combat if not fighter.blocks]

    def blockers(self, attacker: str) -> list[Fighter]:
        return [fighter for fighter in self.combat if fighter.blocks == attacker]

    def toughness(self, unit: Unit) -> int:
        """D42."""
        return unit.card.toughness - unit.poison * self.rules.scale if self.rules.counters else unit.card.toughness

    def health(self, unit: Unit) -> int:
        """The damage that would make it faint now (D11)."""
        return self.toughness(unit) - unit.damage - unit.temporary

    def held_asleep(self, unit: Unit) -> bool:
        """D36: nothing untaps it."""
        return bool(unit.sleep) and not self.rules.counters

    def benched(self, unit: Unit) -> bool:
        """D17."""
        return unit.tapped and not unit.free and not (unit.seat is self.turn and self.fighter(unit.id))


def seat_of(label: str) -> Seat:
    return RED if label < "b" else BLUE


def initial(setup: Setup) -> State:
    def side(seat: Seat) -> Side:
        deck, rules = setup.deck(seat), setup.rules
        cards = [card for one in deck.cards for card in [in_force(one.card, rules.ex, rules.scale)] * one.count]
        return Side(deck.name, tuple(sorted(cards, key=order)), life=rules.life)

    return State(setup.rules, side(RED), side(BLUE))


def _must_promote(side: Side) -> bool:
    waits = False
    for unit in side.units:
        if unit.wait:
            waits = True
        elif type(unit.card) is Pokemon:
            return False
    return waits


def promoter(state: State) -> Seat | None:
    """Who must free a Pokémon before anything else happens (D22)."""
    if _must_promote(state.side(state.turn)):
        return state.turn
    return FOE[state.turn] if _must_promote(state.foe(state.turn)) else None


def waiting(state: State) -> Seat | None:
    if state.ending:
        return None
    if seat := promoter(state):
        return seat
    if state.phase in _DEFENDERS or (state.phase is Phase.OPENING and state.side(state.turn).settled):
        return FOE[state.turn]
    return state.turn
