"""Choosing where an army starts."""

import random
from collections.abc import Iterator
from itertools import islice

from pokemini.games.skirmish.bots.scoring import value
from pokemini.games.skirmish.content.cards import MIDDLE
from pokemini.games.skirmish.content.footprints import Rect
from pokemini.games.skirmish.rules import deployment
from pokemini.games.skirmish.rules.commands import Place
from pokemini.games.skirmish.rules.odds import outcomes
from pokemini.games.skirmish.rules.state import Phase, State
from pokemini.grid.cells import Cell

_SPREAD = 3  # cells between the places that are tried


def _around(state: State, anchors: list[Cell]) -> Iterator[Place]:
    tried: list[Cell] = []
    for anchor in anchors:
        if all(max(abs(anchor.x - x), abs(anchor.y - y)) >= _SPREAD for x, y in tried):
            tried.append(anchor)
            if cells := deployment.gathered(state, [anchor]):
                yield Place(cells)
    if cells := deployment.in_any_room(state):
        yield Place(cells)


def anywhere(state: State, rng: random.Random) -> Place:
    anchors = deployment.next_places(state, ())
    rng.shuffle(anchors)
    return next(_around(state, anchors))


def suggestions(state: State, count: int) -> list[Place]:
    """The best first. The first army takes the middle; the second weighs that against who can strike whom."""
    anchors = sorted(deployment.next_places(state, ()), key=lambda cell: MIDDLE.gap_squared(Rect(*cell)))
    places = list(islice(_around(state, anchors), count))

    def merit(place: Place) -> float:
        after = outcomes(state, place)[0].state
        if after.phase is Phase.PICK:
            return value(after, state.deploying)
        return -sum(MIDDLE.gap_squared(unit.base) for unit in after.army(state.deploying))

    return sorted(places, key=merit, reverse=True)
