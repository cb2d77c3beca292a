"""The board as one picture, with room for a chip on every space."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import combinations, groupby

from pokemini.core.text import sentence
from pokemini.games.journey.content.board import HEIGHT, TOWNS, WIDTH, Board, Kind, Space
from pokemini.games.journey.printing import motifs
from pokemini.games.journey.rules.state import GOAL
from pokemini.games.journey.text.card_text import SPACES
from pokemini.printing.card_sheets import CARD, Motif
from pokemini.printing.colours import QUIET, SLATE, WHITE, Colour, rgb
from pokemini.printing.lettering import Run, caption, naming
from pokemini.printing.mats import Mat
from pokemini.printing.paper import INCH
from pokemini.printing.pen import CENTRE, Box, Pen, Point

_INCHES = (21, 19)  # six pages, whose joins miss Kanto's spaces
_WHOLE = Box(0, 0, _INCHES[0] * INCH, _INCHES[1] * INCH)
_COLUMN, _ROW, _LEFT, _TOP = 0.355 * INCH, INCH, 0.52 * INCH, INCH
_ASIDE = {17: 6.28, 18: 6.37, 19: 7.63, 20: 7.8}  # inches to these columns' spaces, which make way for the first join
_RADIUS, _ROAD, _BANNER, _SCATTER = 41.0, 15.0, 72.0, 50.0
_WORDY = 36.0  # a smaller space has only its emblem
_LAND, _PAVING, _KERB = rgb("#eef0d5"), rgb("#fffaf0"), rgb("#8a7650")
_SCENERY = {  # the lowest first
    "~": Motif("waves", rgb("#b5dcf2")),
    ",": Motif("tuft", rgb("#cfe6a8")),
    ":": Motif("strata", rgb("#e6dcf0")),
    "T": Motif("tree", rgb("#a5d09a")),
    "^": Motif("peak", rgb("#d9cdbd")),
}
_KINDS = {
    Kind.EVENT: motifs.EVENT,
    Kind.ITEM: motifs.ITEM,
    Kind.CITY: motifs.CITY,
    Kind.CENTER: motifs.CENTER,
    Kind.FINAL: motifs.RIVAL,
    Kind.DUNGEON: motifs.DUNGEON,
}


def _point(x: float, y: float) -> Point:
    return _LEFT + x * _COLUMN, _TOP + y * _ROW


def _centre(space: Space) -> Point:
    x, y = _point(space.x, space.y)
    return _ASIDE[space.x] * INCH if space.x in _ASIDE else x, y


def _radius(board: Board) -> float:
    """Smaller on a user's board whose spaces are closer than Kanto's."""
    return min(_RADIUS, *(0.45 * math.dist(_centre(a), _centre(b)) for a, b in combinations(board.spaces, 2)))


def _patches(board: Board, sign: str) -> Iterator[Box]:
    """Each run of a sign. Those at an edge go on to the edge of the paper."""
    for y, row in enumerate(board.scenery[:HEIGHT]):
        x = 0
        for found, run in groupby(row[:WIDTH]):
            start, x = x, x + len(list(run))
            if found == sign:
                left, top = _point(start - 0.5 if start else -9, y - 0.5 if y else -2)
                right, bottom = _point(x - 0.5 if x < WIDTH else x + 9, y + 0.5 if y < HEIGHT - 1 else y + 2)
                yield Box(left, top, right - left, bottom - top)


def _draw_scenery(board: Board, pen: Pen, part: Box, taken: list[Box]) -> None:
    pen.box(part, pen.ground(_LAND))
    for sign, (_, colour) in () if pen.ink_saving else _SCENERY.items():
        for swell, ink in ((17, colour.paler(0.5)), (11, colour)):
            for patch in _patches(board, sign):
                pen.box(patch.inset(-swell), ink, radius=min(30, patch.width / 2 + swell))
    for sign, (emblem, colour) in _SCENERY.items():
        for patch in _patches(board, sign) if sign != ":" else ():
            for step in range(int(patch.width // _SCATTER)):
                at = patch.right - _SCATTER * (step + 0.4), patch.centre[1] + (-14 if step % 2 else 14)
                box = Box.around(at, 30, 30)
                if box.meets(part) and not any(map(box.meets, taken)):
                    pen.emblem(emblem, at, 20 if pen.ink_saving else 34, colour.mixed(colour.deep, 0.35))


def _roads(board: Board) -> Iterator[tuple[Space, Space, bool]]:
    """Each way of each, and whether that is its only way."""
    for space in board.spaces:
        for link in space.links:
            yield space, board.at[link], space.id not in board.at[link].links


def _strip(tail: Space, head: Space, width: float) -> Box:
    (x, y), (to_x, to_y) = _centre(tail), _centre(head)
    return Box(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y)).inset(-width / 2)


def _draw_arrow(pen: Pen, tail: Point, head: Point, share: float, colour: Colour) -> None:
    dx, dy = head[0] - tail[0], head[1] - tail[1]
    with pen.at(tail[0] + dx * share, tail[1] + dy * share, -math.degrees(math.atan2(dy, dx))):
        pen.polygon([(6, 0), (-5, 6), (-2, 0), (-5, -6)], colour)


def _draw_roads(board: Board, pen: Pen) -> None:
    """The way from the island to the gate is no road, so it is only a trail of arrows."""
    island, gate = _centre(board.at[board.island]), _centre(board.at[board.gate])
    steps = max(2, int(math.dist(island, gate) // 18))
    for step in range(1, steps):
        _draw_arrow(pen, island, gate, step / steps, motifs.RIVAL.colour)
    for width, ink in ((_ROAD + 3, _KERB), (_ROAD, pen.ground(_PAVING))):
        pen.boxes([_strip(tail, head, width) for tail, head, _ in _roads(board)], ink)
    for tail, head, one_way in _roads(board):
        if one_way:
            _draw_arrow(pen, _centre(tail), _centre(head), 0.5, SLATE)


def _what(board: Board, space: Space) -> str:
    if space.colour:
        return f"Catch: {space.colour}"
    role = {board.start: ". Start here", board.island: f". Come here at {GOAL} PP"}.get(space.id, "")
    return sentence(SPACES[space.kind][1]).removesuffix(".") + role


def _draw_space(board: Board, space: Space, radius: float, pen: Pen) -> None:
    """Towns and the final space are filled squares, and the rest rings."""
    emblem, colour = motifs.CHIPS[space.colour] if space.colour else _KINDS[space.kind]
    emblem, colour = motifs.START if space.id == board.start and not space.colour else (emblem, colour)
    (x, y), solid = _centre(space), space.kind in (*TOWNS, Kind.FINAL, Kind.DUNGEON)
    box = Box.around((x, y), 2 * radius, 2 * radius)
    if solid:
        pen.box(box.inset(-2), pen.ground(colour), colour if pen.ink_saving else WHITE, 2.5, radius / 4)
    else:
        ring = 2 if pen.ink_saving else 5
        pen.circle((x, y), radius - ring / 2, pen.ground(colour.paler(0.72) if space.colour else WHITE), colour, ring)
    ink = pen.ink_on(colour) if solid else colour.deep
    if radius < _WORDY:
        pen.emblem(emblem, (x, y), 1.1 * radius, ink)
        return
    pen.emblem(emblem, (x, y - 0.42 * radius), 0.62 * radius, ink if solid else colour.mixed(colour.deep, 0.3))
    first, second = (caption(space.name), _what(board, space))[:: 1 if solid else -1]
    with naming("space", space.name):
        pen.fit(
            Run(first, True, ink),
            box.band(0.92 * radius, 0.46 * radius).inset(0.16 * radius * (not solid) + 2, 0),
            10.5 if solid else 9.5,
            CENTRE,
        )
        below = box.band(1.38 * radius, (0.55 if solid else 0.36) * radius).inset((0.08 if solid else 0.4) * radius, 0)
        pen.fit(Run(second, colour=ink if solid else QUIET), below, 7.5 if solid else 6.5, CENTRE)


def _rivals_place(board: Board, taken: list[Box]) -> Box | None:
    """Inside the track, if a card fits there."""
    xs, ys = zip(*(_centre(board.at[id_]) for id_ in board.track), strict=True)
    place = Box.around(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), CARD.width, CARD.height)
    return None if any(map(place.meets, taken)) else place


def _draw_rivals_place(pen: Pen, place: Box) -> None:
    (emblem, colour), (x, y) = motifs.RIVAL, place.centre
    pen.sunburst(place, colour.paler(0.75), 7)
    pen.medal(emblem, (x, y - 20), 70, colour)
    pen.text("Indigo Plateau", (x, place.y + 30), 19, colour.deep, True, CENTRE)
    pen.text("Rival Cards, facedown", (x, y + 62), 11, colour.deep, True, CENTRE)
    note = "Go round clockwise. Only an exact count stops on the final battle."
    pen.fit(Run(note, colour=SLATE), place.band(place.height - 42, 36).inset(10, 0), 10, CENTRE)


def _draw_banner(board: Board, pen: Pen, part: Box) -> None:
    """A piece for each page, so that no word is cut."""
    pen.box(_WHOLE.band(0, _BANNER), pen.ground(SLATE), SLATE)
    ink, box = pen.ink_on(SLATE), Box(part.x, 0, part.width, _BANNER).inset(28, 8)
    words = (
        (f"Catch Pokémon until your standing chips total {GOAL} PP. Then go to Indigo Plateau and beat a Rival.", 15),
        (f"Journey: {caption(board.name)}", 40),
        ("Roll a die and go exactly that far. Arrows are one-way. Never double back within a move.", 15),
    )
    text, size = words[int(part.x * len(words) // _WHOLE.width)]
    pen.fit(Run(text, size > 20, ink), box, size, CENTRE)


def _draw(board: Board, pen: Pen, part: Box) -> None:
    radius = _radius(board)
    boxes = [Box.around(_centre(space), 2 * radius + 8, 2 * radius + 8) for space in board.spaces]
    taken = [*boxes, *(_strip(tail, head, _ROAD) for tail, head, _ in _roads(board))]
    rivals = _rivals_place(board, taken)
    _draw_scenery(board, pen, part, [*taken, _strip(board.at[board.island], board.at[board.gate], _ROAD)])
    if not part.y and all(space.y for space in board.spaces):
        _draw_banner(board, pen, part)
    if rivals and rivals.meets(part):
        _draw_rivals_place(pen, rivals)
    _draw_roads(board, pen)
    for space, box in zip(board.spaces, boxes, strict=True):
        if box.meets(part):
            _draw_space(board, space, radius, pen)


def mat_of(board: Board) -> Mat:
    return Mat(board.name, *_INCHES, None, partial(_draw, board))
