"""The position, and the questions about it that every rule asks."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Any

from attrs import Factory, frozen

from pokemini.core.fast_copy import evolve
from pokemini.games.journey.content.board import Trail
from pokemini.games.journey.content.cards import Colour, Use
from pokemini.games.journey.content.packs import SEATS, Kit, Setup

GOAL = 20  # J27
ITEM_LIMIT = 7  # J26
LAST_ROUND = 60  # J33
HIDDEN = "?"  # stands in a view for each chip or card that the seat may not see
Names = tuple[str, ...]


class Step(StrEnum):
    """What the game waits for."""

    BUSY = "busy"  # nothing: it is between two events of one command
    STARTER = "starter"
    ROLL = "roll"
    FORK = "fork"
    MEET = "meet"
    CATCH = "catch"
    REVIVE = "revive"
    DUNGEON = "dungeon"
    WILD = "wild"
    CHALLENGE = "challenge"
    SWAP = "swap"
    FLY = "fly"
    ANSWER = "answer"
    SEND = "send"
    BONUS = "bonus"
    ARENA = "arena"
    END = "end"
    OVER = "over"


class Deck(StrEnum):
    ITEMS = "items"
    EVENTS = "events"
    RIVALS = "rivals"


@frozen
class Trainer:
    seat: str
    at: str
    team: Names = ()
    down: frozenset[str] = frozenset()  # knocked out
    hand: Names = ()  # sorted
    qualified: bool = False
    defeats: int = 0  # final battles lost
    conceded: bool = False

    @property
    def standing(self) -> Names:
        return tuple([name for name in self.team if name not in self.down]) if self.down else self.team

    @property
    def fallen(self) -> Names:
        return tuple([name for name in self.team if name in self.down]) if self.down else ()


@frozen
class Piles:
    """All that lies facedown, top first. The yellow pile is the Unknown Dungeon."""

    stacks: Mapping[str, Names]  # by Colour or Deck
    laid: Mapping[str, str]  # by space

    @cached_property
    def hidden(self) -> "Piles":
        stacks = {name: (HIDDEN,) * len(stack) for name, stack in self.stacks.items()}
        return Piles(stacks, dict.fromkeys(self.laid, HIDDEN))

    def with_stack(self, name: str, stack: Names) -> "Piles":
        return Piles({**self.stacks, name: stack}, self.laid)


@frozen
class ChipToCatch:
    """A chip that waits for its catch roll: on a space, or else out of its pile."""

    chip: str
    space: str | None = None


@frozen
class Offer:
    """While it is being put together, the chips may be empty."""

    to: str
    give: str = ""
    take: str = ""
    cards: Names = ()
    forced: bool = False


@frozen
class Corner:
    seat: str
    chips: Names = ()  # the lead first
    cards: Names | None = None  # None until chosen; in a view, empty while they are another's secret


@frozen
class Battle:
    """The turn's trainer is always the challenger."""

    challenger: Corner
    defender: Corner
    size: int  # chips a side
    rival: str | None = None
    shown: bool = False
    bout: Any = None  # J34: the Arena battle, which only `arena_battles` looks into

    def corner(self, seat: str) -> Corner:
        return self.challenger if seat == self.challenger.seat else self.defender

    def facing(self, seat: str) -> Corner:
        return self.defender if seat == self.challenger.seat else self.challenger

    def with_corner(self, corner: Corner) -> "Battle":
        if corner.seat == self.challenger.seat:
            return evolve(self, challenger=corner)
        return evolve(self, defender=corner)


@frozen
class State:
    kit: Kit
    stadium: Any
    trainers: Mapping[str, Trainer]  # in seat order
    piles: Piles
    faceup: Mapping[str, str] = Factory(dict)  # by space
    used_items: Names = ()
    used_events: Names = ()
    first: str = SEATS[0]
    turn: str = SEATS[0]
    number: int = 0
    round: int = 0
    step: Step = Step.BUSY
    asked: str = SEATS[0]
    trail: Trail = ()  # empty unless the mover is on its way
    left: int = 0
    approached: Names = ()
    quarry: ChipToCatch | None = None
    draft: Offer | None = None
    offer: Offer | None = None
    battle: Battle | None = None
    winner: str | None = None

    @property
    def mover(self) -> Trainer:
        return self.trainers[self.turn]

    @property
    def fight(self) -> Battle:
        assert self.battle is not None
        return self.battle

    def with_trainer(self, trainer: Trainer) -> "State":
        return evolve(self, trainers={**self.trainers, trainer.seat: trainer})

    def pp(self, trainer: Trainer) -> int:
        chip = self.kit.chip
        return sum([chip[name].pp for name in trainer.standing])

    def held(self, trainer: Trainer, use: Use) -> Names:
        words = self.kit.of_use[use]
        return tuple([card for card in trainer.hand if card in words])

    def turn_order(self) -> list[Trainer]:
        """J10, with those who have conceded."""
        seated, at = list(self.trainers.values()), SEATS.index(self.first)
        return seated[at:] + seated[:at]

    def playing(self) -> list[Trainer]:
        return [trainer for trainer in self.trainers.values() if not trainer.conceded]

    def within_reach(self) -> list[Trainer]:
        """J13, J31: whom the turn's trainer could trade with or battle, wherever they are."""
        if self.mover.qualified:
            return []
        return [t for t in self.trainers.values() if not (t.seat == self.turn or t.qualified or t.conceded)]

    def met_on(self, space: str) -> list[Trainer]:
        """J13."""
        return [other for other in self.within_reach() if other.at == space and other.seat not in self.approached]

    def chips_in_sight(self) -> Iterator[str]:
        for trainer in self.trainers.values():
            yield from trainer.team
        yield from self.faceup.values()
        if self.quarry and not self.quarry.space:
            yield self.quarry.chip


def initial(setup: Setup) -> State:
    kit = setup.kit
    stacks: dict[str, Names] = {colour: kit.of_colour[colour] for colour in Colour}
    stacks |= {Deck.ITEMS: kit.item_deck, Deck.EVENTS: kit.event_deck, Deck.RIVALS: tuple(kit.rival)}
    trainers = {seat: Trainer(seat, kit.board.start) for seat in SEATS[: setup.players]}
    return State(kit, setup.stadium, trainers, Piles(stacks, {}))


def is_over(state: State) -> bool:
    return state.winner is not None


def waiting(state: State) -> str | None:
    return None if state.winner else state.asked


def without(cards: Names, taken: Names) -> Names | None:
    """None if they are not all there."""
    rest = list(cards)
    for card in taken:
        if card not in rest:
            return None
        rest.remove(card)
    return tuple(rest)


def in_bout(state: State) -> bool:
    return state.step is Step.ARENA and state.fight.bout is not None
