"""The map of Kanto, at any scale from the board's own 54 by 18."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from operator import itemgetter

from pokemini.core.fast_copy import evolve
from pokemini.core.text import Line, Span, line
from pokemini.games.journey.content.board import HEIGHT, WIDTH, Board, Kind, Space
from pokemini.games.journey.content.cards import Colour
from pokemini.games.journey.content.packs import Setup, kit_for
from pokemini.games.journey.rules.state import HIDDEN, Piles, State, initial
from pokemini.games.journey.text.card_text import chip_name
from pokemini.games.journey.ui import tones  # noqa: F401
from pokemini.games.journey.ui.controls import MapSpace
from pokemini.games.journey.ui.scene import Menu, Scene
from pokemini.ui.toolkit.layout import quiet
from pokemini.ui.toolkit.list_view import Row

# A ground, and a mark that is scattered over it so that it shows without colour too.
_SCENERY = {
    "~": ("off-water", "≋", "sea-mark"),
    "^": ("off-rock", "/\\", "rock-mark"),
    "T": ("off-grass", '"', "wood-mark"),
    ",": ("off-grass", '"', "wood-mark"),
    ":": ("off-sand", " ", ""),
}
_LAND = ("off-land", " ", "")
_SIGNS = {
    Kind.EVENT: Span(" ? ", "warn strong"),
    Kind.ITEM: Span(" * ", "pp strong"),
    Kind.CITY: Span("[#]", "wall strong"),
    Kind.CENTER: Span("[+]", "tree strong"),
    Kind.FINAL: Span("[F]", "key on-red"),
}
_ARROWS = {(1, 0): "›", (-1, 0): "‹", (0, 1): "v", (0, -1): "^"}
_NAMED = (Kind.CITY, Kind.CENTER, Kind.FINAL, Kind.DUNGEON)
_SCATTER = 5  # columns from one mark to the next
Point = tuple[int, int]


class Canvas:
    """One span a cell, over grounds that show through."""

    def __init__(self, board: Board, size: Point, grounds: Sequence[Sequence[str]], cells: list[list[Span]]) -> None:
        self.board, self.size, self.grounds, self.cells = board, size, grounds, cells
        self._rows: dict[int, Line] = {}  # those that have not been written on since they were last joined

    def copy(self) -> "Canvas":
        copy = Canvas(self.board, self.size, self.grounds, [row[:] for row in self.cells])
        copy._rows = dict(enumerate(self.rows()))
        return copy

    def scaled(self, x: float, y: float) -> Point:
        width, height = self.size
        return 1 + round((x - 1) * (width - 3) / (WIDTH - 3)), round(y * (height - 1) / (HEIGHT - 1))

    def place(self, space: str) -> Point:
        return self.scaled(self.board.at[space].x, self.board.at[space].y)

    def write(self, x: int, y: int, words: Line) -> None:
        """Shifted, if need be, to stay on the map. Each character gets one cell, so a wide one is not drawn."""
        chars = [(char if char < "\u1100" or char in "›‹»─│≋" else "?", span) for span in words for char in span.text]
        chars = chars[: self.size[0]]
        self._rows.pop(y, None)
        for column, (char, span) in enumerate(chars, max(0, min(x, self.size[0] - len(chars)))):
            self.cells[y][column] = Span(char, f"{self.grounds[y][column]} {span.tone}", span.action)

    def is_clear(self, x: int, y: int, length: int) -> bool:
        if not (0 <= x <= self.size[0] - length and 0 <= y < self.size[1]):
            return False
        return all(cell.text == " " or cell.tone.endswith("-mark") for cell in self.cells[y][x : x + length])

    def between(self, tail: str, head: str) -> tuple[list[Point], Point]:
        """The cells of a road that its two spaces leave free, and its direction."""
        (x, y), (to_x, to_y) = self.place(tail), self.place(head)
        dx, dy = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        steps = range(2, abs(to_x - x) - 1) if dx else range(1, abs(to_y - y))
        return [(x + dx * step, y + dy * step) for step in steps if not (dx and dy)], (dx, dy)

    def road(self, tail: str, head: str, tone: str, pointed: bool, sign: str = "") -> None:
        cells, way = self.between(tail, head)
        for index, (x, y) in enumerate(cells):
            glyph = _ARROWS[way] if pointed and index == len(cells) // 2 else sign or ("─" if way[0] else "│")
            self.write(x, y, [Span(glyph, tone)])

    def rows(self) -> list[Line]:
        for y, row in enumerate(self.cells):
            if y not in self._rows:
                runs = groupby(row, itemgetter(1, 2))
                self._rows[y] = [Span("".join([cell[0] for cell in run]), *style) for style, run in runs]
        return [self._rows[y] for y in range(len(self.cells))]


@lru_cache(maxsize=8)
def _landscape(board: Board, size: Point) -> Canvas:
    """All that never changes in a game."""
    width, height = size

    def scenery(x: int, y: int) -> tuple[str, str, str]:
        row, column = round(y * (HEIGHT - 1) / (height - 1)), round(x * (WIDTH - 1) / (width - 1))
        sign = board.scenery[row][column : column + 1] if row < len(board.scenery) else ""
        return _SCENERY.get(sign, _LAND)

    kinds = [[scenery(x, y) for x in range(width)] for y in range(height)]
    cells = [[Span(" ", ground) for ground, _, _ in row] for row in kinds]
    canvas = Canvas(board, size, [[kind[0] for kind in row] for row in kinds], cells)
    for space in board.spaces:
        x, y = canvas.place(space.id)
        canvas.write(x - 1, y, [quiet("( )")])
        for link in space.links:
            canvas.road(space.id, link, "faint", pointed=space.id not in board.at[link].links)
    canvas.road(board.island, board.gate, "mild", pointed=True, sign=":")
    for label in board.labels:
        # On a larger map a name keeps its distance from the space that it is nearest to.
        middle = label.x + len(label.text) // 2
        near = min(
            board.spaces, key=lambda s: abs(s.x - middle) + 5 * abs(s.y - label.y) + (0 if s.kind in _NAMED else 9)
        )
        x, y = canvas.place(near.id)
        close = near.kind in _NAMED and abs(near.y - label.y) <= 1
        at = (x + middle - near.x, y + label.y - near.y) if close else canvas.scaled(middle, label.y)
        canvas.write(at[0] - len(label.text) // 2, max(0, min(height - 1, at[1])), [quiet(label.text)])
    for y, row in enumerate(kinds):
        for x in range(1 + 3 * y % _SCATTER, width, _SCATTER):
            _, mark, tone = row[x]
            if canvas.is_clear(x - 1, y, len(mark) + 2) and row[x + len(mark) - 1] == row[x]:
                canvas.write(x, y, [Span(mark, tone)])
    return canvas


def sign(state: State, space: Space) -> Span:
    """A facedown chip is its colour's letter. A faceup one has its PP too."""
    if space.kind is Kind.DUNGEON:
        return Span(f"y:{min(9, len(state.piles.stacks[Colour.YELLOW]))}", "chip-yellow strong")
    if space.colour is None:
        return _SIGNS[space.kind]
    if name := state.faceup.get(space.id):
        return Span(f"{space.colour[0]}:{state.kit.chip[name].pp}", f"chip-{space.colour} strong under")
    return Span(f"({space.colour[0]})", f"chip-{space.colour}") if space.id in state.piles.laid else quiet("( )")


def _numbers(menu: Menu | None) -> Iterator[tuple[str, Span]]:
    rows = list(enumerate(menu.rows)) if menu else []
    for index, row in sorted(rows, key=lambda entry: menu is not None and entry[0] == menu.selected):
        if menu and row.spot:
            selected = index == menu.selected
            text = f"»{index + 1}".ljust(3) if selected else f"{index + 1:^3}"
            yield row.spot, Span(text, "fill-warn" if selected else "fill-path", Row(menu.list_view, index))


def _movers(state: State) -> dict[str, Line]:
    found: dict[str, Line] = {}
    for trainer in sorted(state.playing(), key=lambda trainer: trainer.seat != state.turn):
        text = trainer.seat[1:] if trainer.at in found else trainer.seat.upper()
        found.setdefault(trainer.at, []).append(Span(text, f"fill-{trainer.seat}"))
    return found


@lru_cache(maxsize=16)
def _laid_out(board: Board, size: Point, signs: tuple[Span, ...], names: tuple[tuple[str, Span], ...]) -> Canvas:
    """The map with its chips, which stay as they are while a player compares choices."""
    canvas = _landscape(board, size).copy()
    for index, (space, shown) in enumerate(zip(board.spaces, signs, strict=True)):
        x, y = canvas.place(space.id)
        canvas.write(x - 1, y, [shown._replace(action=MapSpace(index))])
    for space_id, name in names if size[0] >= WIDTH * 4 // 3 else ():
        (x, y), length = canvas.place(space_id), len(name.text)
        spots = ((x + 3, y), (x - length - 2, y), (x - length // 2, y + 1), (x - length // 2, y - 1), (x + 1, y + 1))
        apart = ((left, top) for left, top in spots if canvas.is_clear(left - 1, top, length + 2))
        if spot := next(apart, None):
            canvas.write(*spot, [name])
    return canvas


def draw(scene: Scene, width: int, height: int) -> Canvas:
    state, board = scene.state, scene.state.kit.board
    signs = tuple([sign(state, space) for space in board.spaces])
    names = tuple((space, chip_name(state.kit, name)) for space, name in state.faceup.items())
    canvas = _laid_out(board, (max(WIDTH, width), max(HEIGHT, height)), signs, names).copy()
    for tail, head in pairwise(scene.trail):
        canvas.road(tail, head, "key", pointed=True)
    numbers, movers = dict(_numbers(scene.menu)), _movers(state)
    for space_id, tokens in movers.items():
        x, y = canvas.place(space_id)
        # A lone mover leaves one cell to say what it stands on.
        under = sign(state, board.at[space_id])
        letter = under._replace(text=under.text[0] if ":" in under.text else under.text[1])
        words = line(tokens, [letter] if len(tokens) == 1 else []) if space_id not in numbers else tokens
        beside = x + 2 if x + 3 + len(tokens) <= canvas.size[0] else x - 2 - len(tokens)
        canvas.write(beside if space_id in numbers else x - 1, y, words)
    for space_id, number in numbers.items():
        x, y = canvas.place(space_id)
        canvas.write(x - 1, y, [number])
    return canvas


def legend() -> list[Line]:
    chips = [Span(f"({colour[0]})", f"chip-{colour}") for colour in ("pink", "green", "blue", "red")]
    return [
        line(chips, " a facedown chip: pink is the weakest and easiest, then green, blue, red"),
        line(Span("g:3", "chip-green strong under"), " a faceup chip, here a green one of 3 PP; m lists them"),
        line(
            _SIGNS[Kind.EVENT],
            " an Event Card   ",
            _SIGNS[Kind.ITEM],
            " an Item Card   ",
            _SIGNS[Kind.FINAL],
            " the final battle",
        ),
        line(_SIGNS[Kind.CITY], " a city: two Item Cards   ", _SIGNS[Kind.CENTER], " the same, and it revives"),
        line(
            Span("P1", "fill-p1"),
            "  a mover   ",
            Span(" 1 ", "fill-path"),
            " a choice   ",
            quiet("› ‹ ^ v"),
            " one way",
        ),
        line(Span("y:4", "chip-yellow strong"), " the yellow chips left in the Unknown Dungeon"),
    ]


def picture(name: str | None, width: int, height: int) -> list[Line]:
    """A board as a game begins, without movers."""
    state = initial(Setup(2, kit_for({"board": name or ""})))
    laid = {space.id: HIDDEN for space in state.kit.board.spaces if space.colour}
    return draw(Scene(evolve(state, trainers={}, piles=Piles(state.piles.stacks, laid)), None), width, height).rows()
