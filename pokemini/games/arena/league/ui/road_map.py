"""The road as a map: stops in three lanes, the ways between them, and a gym where the lanes meet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pokemini.core.art import Pixels, pixels_of
from pokemini.core.text import Line, Span, line
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.league import battles, offers
from pokemini.games.arena.league.roads import LANES, Stop, StopKind
from pokemini.games.arena.league.runs import Run
from pokemini.games.arena.ui.line_up import Standing, faded, line_up
from pokemini.ui.toolkit.layout import cell_width, centre, fit, quiet, toned, warn
from pokemini.ui.toolkit.pictures import picture, runs

TONES = {StopKind.TRAINER: "bad", StopKind.WILD: "grass", StopKind.REST: "water", StopKind.SHOP: "warn"}
_MIDDLE = LANES // 2
_WAYS = ("frame", "", "key")  # closed, open, chosen
_JOINTS = {"": " ", "E": "─", "W": "─", "EW": "─", "NS": "│", "ES": "╭", "SW": "╮", "EN": "╰", "NW": "╯"}
_JOINTS |= {"ESW": "┬", "ENW": "┴", "ENS": "├", "NSW": "┤", "ENSW": "┼"}
_COLOURS = {"b": "#5fa8e8", "d": "#2f5f94", "k": "#1c1c24", "o": "#ff8a3d", "y": "#ffd75e", "w": "#8a5a34"}
_COLOURS |= {"r": "#d9534f", "c": "#f2ead8", "g": "#6fdcb0"}
_DRAWINGS = {  # a tent by a fire, and a market stall: small, then large
    StopKind.REST: (
        "..b..... ..bd.... .bbdd..o .bkdd.oy bbkddoyo bbkddwww",
        "............ ....w....... ....b....... ...bbd...... ...bbd...... ..bbbdd...o. "
        "..bbkdd..oo. .bbbkddd.oyo .bbkkkddoyyo bbbkkkddoyyo bbbkkkdd.oo. bbbkkkddwwww",
    ),
    StopKind.SHOP: (
        ".rcrcrc. rcrcrcrc .w....w. .wgy.bw. wwwwwwww .wwwwww.",
        "............ ..rcrcrcrc.. .rrccrrccrr. rrccrrccrrcc r.c.r.c.r.c. .w........w. "
        ".w.g....b.w. .w.g.yy.b.w. wwwwwwwwwwww .wwwwwwwwww. .wwwyywwwww. .wwwwwwwwww.",
    ),
}


class Place(NamedTuple):
    """Column 0 is the start. Each leg then has a column for each of its steps, and one for its gym."""

    column: int
    lane: int = _MIDDLE


class Scale(NamedTuple):
    picture_rows: int
    place: int  # columns
    way: int

    @property
    def lane(self) -> int:
        return self.picture_rows + 1

    @property
    def rows(self) -> int:
        return LANES * self.lane


SCALES = (Scale(8, 17, 8), Scale(6, 13, 7), Scale(3, 11, 6))
WITHOUT_PICTURES = Scale(2, 11, 6)


class RoadMap:
    def __init__(self, run: Run) -> None:
        self.run, self._span = run, run.league.steps + 1
        self.here = Place(len(run.path) + run.badges, run.stop.lane if run.stop else _MIDDLE)
        self.last_column = len(run.league.gym) * self._span
        self.open = {self.here}
        for column in range(self.here.column, self.last_column):
            self.open |= {end for start, end in self._ways(column) if start in self.open}
        self._first = self.here.column

    def leg(self, place: Place) -> int:
        return (place.column - 1) // self._span

    def stop(self, place: Place) -> Stop | None:
        """None at a town."""
        at_a_town = place.column % self._span == 0
        return None if at_a_town else self.run.stops_at(place.column - 1 - self.leg(place))[place.lane]

    def places(self, column: int) -> list[Place]:
        return [Place(column, lane) for lane in range(LANES)] if column % self._span else [Place(column)]

    def _ways(self, column: int) -> list[tuple[Place, Place]]:
        return [
            (start, end)
            for start in self.places(column)
            for end in self.places(column + 1)
            if not ((stop := self.stop(start)) and stop.onward) or end.lane in stop.onward
        ]

    def _way_rows(self, column: int, cursor: Place, scale: Scale) -> list[Line]:
        """Ways leave a lane on the left and join one on the right, so that a fork cannot be read backwards."""
        sides: dict[tuple[int, int], set[str]] = defaultdict(set)
        ranks: dict[tuple[int, int], int] = defaultdict(int)
        is_fan = min(len(self.places(column)), len(self.places(column + 1))) == 1
        leaves, joins = (scale.way // 2,) * 2 if is_fan else (1, scale.way - 2)
        for start, end in self._ways(column):
            top, bottom = ((place.lane + 1) * scale.lane - 1 for place in (start, end))
            between = (top + bottom) // 2
            corners = [
                (-1, top),
                (leaves, top),
                (leaves, between),
                (joins, between),
                (joins, bottom),
                (scale.way, bottom),
            ]
            for a, b in pairwise(_cells_along(corners)):
                towards = "EW" if b[0] > a[0] else "SN" if b[1] > a[1] else "NS"
                for cell, side in zip((a, b), towards, strict=True):
                    sides[cell].add(side)
                    ranks[cell] = max(ranks[cell], (start in self.open) * (1 + (end == cursor)))
        return [
            runs((_JOINTS["".join(sorted(sides[x, y]))], _WAYS[ranks[x, y]]) for x in range(scale.way))
            for y in range(scale.rows)
        ]

    def _figure(self, place: Place) -> PokemonCard | None:
        run, stop, cards = self.run, self.stop(place), library()
        if place == self.here:
            return next((cards.get(PokemonCard, name) for name in run.standing(cards)), None)
        if stop is None:
            return battles.leader(run, self.leg(place), cards).team.pokemon[-1]
        if stop.kind is StopKind.TRAINER:
            return battles.trainer(run, stop, cards).team.pokemon[0]
        wild = offers.wild(run, stop, cards) if stop.kind is StopKind.WILD else ()
        return cards.get(PokemonCard, wild[0].card) if wild else None

    def _above(self, place: Place, scale: Scale) -> Sequence[Line]:
        card, stop, is_closed = self._figure(place), self.stop(place), place not in self.open
        if scale is WITHOUT_PICTURES:
            return [[quiet(card.name)]] if card and not is_closed else []
        if card:
            return line_up([Standing(card, (), place != self.here, is_closed)], scale.place, scale.picture_rows)
        if stop and stop.kind in _DRAWINGS:
            drawing: Pixels = pixels_of(_DRAWINGS[stop.kind][scale.picture_rows > 3], _COLOURS)
            return picture(faded(drawing) if is_closed else drawing)
        return []

    def _label(self, place: Place, cursor: Place, width: int) -> Line:
        stop, is_open = self.stop(place), place in self.open
        if place == self.here:
            name, tone = "You", "fill-red"
        elif stop:
            name, tone = stop.kind.title(), TONES[stop.kind] if is_open else "faint"
        else:
            gym = self.run.league.gym[self.leg(place)]
            name, tone = gym.leader, f"strong {gym.type}"
        name = name if is_open else f"({name})"
        words = line(Span(f"►{name} ", "fill-warn") if place == cursor else Span(f" {name} ", tone))
        spare, way = max(0, width - cell_width(words)), _WAYS[is_open]
        before = Span("─" * (spare // 2), way) if place.column > self.here.column else " " * (spare // 2)
        after = Span("─" * (spare - spare // 2), way) if place.column < self.last_column else ""
        return fit(line(before, words, after), width)

    def _place_rows(self, column: int, cursor: Place, scale: Scale) -> list[Line]:
        rows = [fit("", scale.place)] * scale.rows
        for place in self.places(column):
            drawn = [*self._above(place, scale), self._label(place, cursor, scale.place)]
            end = (place.lane + 1) * scale.lane
            if not self.stop(place) and place != self.here and (rule := self.run.rule_at(self.leg(place))):
                below = [[warn("Flags")]] if rule.flags else []
                drawn, end = [*drawn, *below], end + len(below)
            rows[end - len(drawn) : end] = [toned(centre(row, scale.place), action=place) for row in drawn]
        return rows

    def rows(self, cursor: Place, width: int, scale: Scale) -> list[Line]:
        """From the player's place on, or from as far on as keeps the cursor in view."""
        whole = max(1, (width + scale.way) // (scale.place + scale.way))
        latest = self.here.column if cursor.column == self.here.column + 1 else cursor.column
        self._first = max(min(self._first, latest), cursor.column - whole + 1)
        blocks = []
        for column in range(self._first, min(self._first + whole, self.last_column + 1)):
            blocks.append(self._place_rows(column, cursor, scale))
            blocks += [self._way_rows(column, cursor, scale)] if column < self.last_column else []
        if sum(cell_width(block[0]) for block in blocks) > width:
            blocks.pop()
        return [centre(line(*parts), width) for parts in zip(*blocks, strict=True)]


def _cells_along(corners: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    (x, y), *others = corners
    cells = [(x, y)]
    for far_x, far_y in others:
        while (x, y) != (far_x, far_y):
            x, y = x + (far_x > x), y + (far_y > y) - (far_y < y)
            cells.append((x, y))
    return cells
