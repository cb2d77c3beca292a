"""The board, and the ways across it (J12, J28)."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property

from attrs import field, frozen

from pokemini.core.schema import between, tidy_name
from pokemini.core.text import quoted
from pokemini.games.journey.content.cards import BINS, Card, Colour, typable

WIDTH, HEIGHT = 54, 18  # what the smallest screen has room for
MOST_SPACES, MOST_LINKS = 200, 4
Trail = tuple[str, ...]  # the spaces of one move, from the one that it set off from


class Kind(StrEnum):
    CATCH = "catch"
    EVENT = "event"
    ITEM = "item"
    CITY = "city"
    CENTER = "center"
    FINAL = "final"
    DUNGEON = "dungeon"


TOWNS = (Kind.CITY, Kind.CENTER)


@frozen
class Space:
    id: str = field(converter=typable)
    name: str = field(converter=tidy_name)
    kind: Kind
    x: int = field(validator=between(1, WIDTH - 2))
    y: int = field(validator=between(0, HEIGHT - 1))
    links: tuple[str, ...] = ()  # the spaces that one may step to
    colour: Colour | None = None


@frozen
class Label:
    text: str = field(converter=tidy_name)
    x: int = field(validator=between(0, WIDTH - 1))
    y: int = field(validator=between(0, HEIGHT - 1))


@frozen(kw_only=True)
class Board(Card):
    start: str
    island: str  # where qualified trainers wait
    gate: str  # their first step, which is no link
    spaces: tuple[Space, ...]
    labels: tuple[Label, ...] = ()
    scenery: tuple[str, ...] = ()  # rows of: ~ sea, ^ mountain, T forest, `,` grass, : plateau

    def __attrs_post_init__(self) -> None:
        if not len(self.at) == len(self.spaces) <= MOST_SPACES:
            raise ValueError(f"a board has up to {MOST_SPACES} spaces, each with an id of its own")
        for id_ in (self.start, self.island, self.gate, *(link for space in self.spaces for link in space.links)):
            if id_ not in self.at or self.at[id_].kind is Kind.DUNGEON:
                raise ValueError(f"there is no space {quoted(id_)} that a mover could enter")
        if {self.start, self.island} & self.track or not any(self.at[id_].kind is Kind.FINAL for id_ in self.track):
            raise ValueError("the gate must lead to a ring of spaces with a final one, apart from the roads")
        for space in self.spaces:
            if fault := self._fault(space):
                raise ValueError(f"the space {space.id} {fault}")

    def _fault(self, space: Space) -> str:
        on_track = space.id in self.track
        if (space.kind is Kind.CATCH) != (space.colour in BINS):
            return "needs a colour, pink, green, blue or red, if and only if its kind is catch"
        if space.kind is not Kind.DUNGEON and not 1 <= len(set(space.links)) == len(space.links) <= MOST_LINKS:
            return f"needs 1 to {MOST_LINKS} different links"
        if (on_track and len(space.links) > 1) or (on_track and space.kind in TOWNS):
            return "is on the track, which has no forks and no cities"
        if not on_track and (space.kind is Kind.FINAL or self.track.intersection(space.links)):
            return "is on the road, which has no final battle and no link to the track"
        if any((self.at[link].x == space.x) == (self.at[link].y == space.y) for link in space.links):
            return "must share a row or a column, but not both, with each space that it links to"
        return ""

    @cached_property
    def at(self) -> dict[str, Space]:
        return {space.id: space for space in self.spaces}

    @cached_property
    def track(self) -> frozenset[str]:
        found = [self.gate]
        for id_ in found:
            found += [link for link in self.at[id_].links if link not in found]
        return frozenset(found)

    @cached_property
    def towns(self) -> tuple[str, ...]:
        return tuple(space.id for space in self.spaces if space.kind in TOWNS)

    def next_steps(self, trail: Trail, qualified: bool) -> tuple[str, ...]:
        here = trail[-1]
        if qualified:
            return self.at[here].links if here in self.track else (self.gate,)
        return tuple([link for link in self.at[here].links if link not in trail])

    def routes(self, trail: Trail, left: int, qualified: bool) -> Iterator[Trail]:
        """Every way in which a move can go on to its end. Kanto has no dead end, but one would stop it."""
        steps = self.next_steps(trail, qualified) if left else ()
        if not steps:
            yield trail
        for step in steps:
            yield from self.routes((*trail, step), left - 1, qualified)
