"""Catching (J15, J16): on the board, in the Unknown Dungeon and in a Wild Encounter (J31)."""

from pokemini.core.errors import Refused
from pokemini.games.journey.content.cards import BINS, Colour, Use, catching_faces
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.helpers import ask, check_held, shuffle
from pokemini.games.journey.rules.reducer import Context, Rule
from pokemini.games.journey.rules.state import ChipToCatch, Names, State, Step


def on_space(state: State, space: str) -> Rule:
    if chip := state.faceup.get(space) or state.piles.laid.get(space):
        yield ev.TurnedUp(chip, space)
    else:
        yield ev.Fizzled()
        yield ask(state, Step.END)


def picked(pile: Names, position: str, rule: str) -> str:
    if not 1 <= int(position) <= len(pile):
        raise Refused(f"There is no chip at position {position}; pick 1 to {len(pile)}", rule)
    return pile[int(position) - 1]


def in_dungeon(context: Context, position: str) -> Rule:
    yield ev.TurnedUp(picked(context.state.piles.stacks[Colour.YELLOW], position, "J31"))


def open_bins(state: State) -> list[str]:
    return [colour.value for colour in BINS if state.piles.stacks[colour]]


def in_the_wild(context: Context, colour: str) -> Rule:
    if colour not in open_bins(context.state):
        raise Refused(f"The {colour} bin is empty", "J31")
    yield ev.TurnedUp(context.state.piles.stacks[colour][0])


def _mix_dungeon(context: Context, missed: ChipToCatch) -> Rule:
    if context.state.kit.chip[missed.chip].colour is Colour.YELLOW:
        yield shuffle(context, Colour.YELLOW)


def throw(context: Context, ball: str | None = None) -> Rule:
    state, quarry = context.state, context.state.quarry
    assert quarry is not None
    check_held(state, state.mover, (ball,) if ball else (), "J16", Use.BALL)
    chip, die = state.kit.chip[quarry.chip], context.roll()
    caught = die in catching_faces(chip, state.kit.item[ball] if ball else None)
    yield ev.Threw(die, caught, ball)
    if not caught:
        yield from _mix_dungeon(context, quarry)
    elif quarry.space and state.piles.stacks[chip.colour]:
        yield ev.Laid((quarry.space,))
    yield ask(state, Step.END)


def put_back(context: Context) -> Rule:
    if quarry := context.state.quarry:
        yield ev.PutBack()
        yield from _mix_dungeon(context, quarry)
