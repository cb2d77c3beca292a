"""The position that a lesson's file describes."""

from attrs import Factory, frozen

from pokemini.core.fast_copy import evolve
from pokemini.games.journey.content.packs import SEATS, Setup, kit_for
from pokemini.games.journey.game import GAME
from pokemini.games.journey.rules.state import Deck, Names, Piles, State, Step, Trainer, initial, without
from pokemini.runtime.learning.scripted import ScriptedLesson


@frozen
class _Trainer:
    at: str
    team: Names
    hand: Names = ()
    down: Names = ()
    qualified: bool = False


@frozen
class _Start:
    trainers: tuple[_Trainer, ...]
    round: int = 1
    faceup: dict[str, str] = Factory(dict)  # by space

    def position(self) -> State:
        state = initial(Setup(len(self.trainers), kit_for({}, shipped_only=True)))
        trainers = {
            seat: Trainer(seat, given.at, given.team, frozenset(given.down), tuple(sorted(given.hand)), given.qualified)
            for seat, given in zip(SEATS, self.trainers, strict=False)
        }
        taken = {*self.faceup.values(), *(chip for given in self.trainers for chip in given.team)}
        stacks = {name: tuple(card for card in pile if card not in taken) for name, pile in state.piles.stacks.items()}
        held = tuple(card for given in self.trainers for card in given.hand)
        stacks[Deck.ITEMS] = without(stacks[Deck.ITEMS], held) or ()
        laid = {}
        for space in state.kit.board.spaces:
            if space.colour and space.id not in self.faceup:
                laid[space.id], stacks[space.colour] = stacks[space.colour][0], stacks[space.colour][1:]
        piles = Piles(stacks, laid)
        return evolve(
            state, trainers=trainers, piles=piles, faceup=self.faceup, number=1, round=self.round, step=Step.ROLL
        )


class JourneyLesson(ScriptedLesson):
    game = GAME
    start_type = _Start
