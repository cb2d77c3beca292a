"""The title's lettering, and a table with two figures on it that fills any room. It reads no card and no file."""

from collections.abc import Sequence
from functools import lru_cache

from pokemini.core.art import Pixels, pixels_of
from pokemini.core.text import Line, Words
from pokemini.ui.toolkit.fragments import centred
from pokemini.ui.toolkit.layout import fit
from pokemini.ui.toolkit.pictures import picture
from pokemini.ui.toolkit.styles import Look

LEAST_ROWS = 7
_COLOURS = {
    "r": "#f0684c",
    "d": "#b03c34",
    "p": "#ffb4a0",
    "y": "#ffd75e",
    "o": "#ff9838",
    "c": "#fff0d0",
    "b": "#4c94f0",
    "n": "#2c58a8",
    "l": "#b0dcff",
    "w": "#ffffff",
    "k": "#1c1c24",
    "s": "#a8b0c0",
    "g": "#58a850",
    "e": "#1c5428",
    "t": "#785030",
    "a": "#707888",
    "i": "#dcd8cc",
}
_CLOCKWORK_BOAR = """
    ..yy.yy.......
    ..yyyyy.......
    ....y....d....
    ..rrrrrr.dd...
    .rpprrrrrrrr..
    rrprrrrrrwkr.c
    drrrrrrrrkkrpc
    .drrrrrrrrrppp
    .ddrrrrrdccpp.
    ..dd...dd.....
    pppppppppppp..
    .dddddddddd...
"""
_UMBRELLA_DUCK = """
    .......y......
    ....bblllbb...
    ..bbbblllbbbb.
    .bbbbblllbbbbb
    .n..n..y..n..n
    ....wwww......
    ..oowkww....w.
    .ooowwwwwssww.
    .....wwwssww..
    ......o..o....
    ..llllllllllll
    ...nnnnnnnnnn.
"""
_BOAR, _DUCK, _TREE, _ROCK, _DIE, _SHOT, _CLOUD = (
    pixels_of(drawing, _COLOURS)
    for drawing in (
        _CLOCKWORK_BOAR,
        _UMBRELLA_DUCK,
        "...g... ..gge.. .gggee. ..gge.. .gggee. ggggeee ...t... ...t...",
        ".ss.. sssa. ssaaa",
        "iiiiiii ikiiiki iiiiiii iiikiii iiiiiii ikiiiki iiiiiii",
        ".....ooo. r.roooyyo .r.rooyyo .....ooo.",
        "...sss.... .sssssss.. ssssssssss",
    )
)
# Both greens stay green in 256 colours.
_GRASS, _WATER, _HILLS = ("#2e7a2e", "#2a6e2c"), ("#2c6cb8", "#2860a8"), "#44587c"
_CELL = (6, 3)
_LETTERS = """
    rrr...rr..r..r.rrrr.b...b.bbb.b...b.bbb
    r..r.r..r.r.r..r....bb.bb..b..bb..b..b.
    r..r.r..r.rr...rrr..b.b.b..b..b.b.b..b.
    rrr..r..r.r.r..r....b...b..b..b..bb..b.
    r....r..r.r..r.r....b...b..b..b...b..b.
    d.....dd..d..d.dddd.n...n.nnn.n...n.nnn
"""


def lettering(scale: int) -> Sequence[Line]:
    """39 columns by 3 rows, times the scale."""
    return picture(pixels_of(_LETTERS, _COLOURS), scale)


def _landscape(width: int, height: int, horizon: int) -> list[list[str | None]]:
    """Hills, and a grid that a river crosses."""

    def colour(x: int, y: int) -> str | None:
        if y < horizon:
            rise = max(abs(x % 38 - 19), abs((x + 9) % 26 - 13)) * min(horizon, 12) // 22
            return _HILLS if horizon - y <= rise else None
        across, down = (x - width // 2) // _CELL[0], (y - horizon) // _CELL[1]
        is_river = 0 <= across + (down + 1) // 2 % 2 <= 1
        return (_WATER if is_river else _GRASS)[(across + down) % 2]

    return [[colour(x, y) for x in range(width)] for y in range(height)]


def _scene(width: int, height: int) -> Pixels:
    horizon = max(height - 14, height * 4 // 7)
    canvas, middle, front = _landscape(width, height, horizon), width // 2, (horizon + height) // 2 + 2

    def stand(drawing: Pixels, centre: int, foot: int) -> None:
        for y, row in enumerate(drawing, foot - len(drawing)):
            for x, colour in enumerate(row, centre - len(row) // 2):
                if colour and 0 <= x < width and 0 <= y < height:
                    canvas[y][x] = colour

    if horizon >= 18:
        for number, x in enumerate(range(8, width, 27)):
            stand(_CLOUD, x, 4 + number * 5 % (horizon - 14))
    apart = min(19, width // 4)
    for number, away in enumerate(range(apart + 12, middle + 3, 7)):
        for side in (-1, 1):
            depth = (number * 5 + side + 1) % max(1, height - horizon - 2)
            stand(_ROCK if (number + side) % 3 == 0 else _TREE, middle + side * away, horizon + 2 + depth)
    stand(_BOAR, middle - apart, front)
    stand(_DUCK, middle + apart, front)
    stand(_SHOT, middle - apart + 12, front - 4)
    stand(_DIE, middle + 4, max(7, front - 8))
    return tuple(map(tuple, canvas))


@lru_cache(maxsize=8)
def table_scene(width: int, height: int) -> Sequence[Line]:
    scale = max(1, min(height // 8, width // 56))
    rows = picture(_scene(width // scale, -(-2 * height // scale)), scale)
    return [fit(row, width) for row in rows[:height]]


def over_scenery(rows: Sequence[Line], width: int, height: int, look: Look) -> list[Line]:
    """The rows at the top, and the table in the room that they leave."""
    spare = height - len(rows) - 1
    return [*rows, [], *table_scene(width, spare)] if look.pictures and spare >= LEAST_ROWS else list(rows)


def centred_over_scenery(rows: Sequence[Words], width: int, height: int, look: Look) -> list[Line]:
    """The table keeps its size while the rows come and go, if they leave it room."""
    scene = min(height * 3 // 5, height - len(rows) - 2)
    if not look.pictures or scene < LEAST_ROWS:
        return centred(rows, width, height)
    above = [*centred(rows, width, height - scene), *[[]] * height][: height - scene]
    return [*above, *table_scene(width, scene)]
