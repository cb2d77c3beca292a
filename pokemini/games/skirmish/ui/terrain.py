"""The large table's cells: wooden planks, and the things that lie on them."""

from functools import cache, lru_cache

from pokemini.core.art import pixels_of
from pokemini.games.skirmish.content.cards import Piece
from pokemini.games.skirmish.ui.tones import Light, wood
from pokemini.ui.toolkit.grid_view import MIDDLE
from pokemini.ui.toolkit.tiles import CellSize, Tile

PLANK = 3  # cells across one
_COLOURS = {
    "w": "#f1ede0",
    "p": "#d6d0bd",
    "s": "#a9adb8",
    "m": "#6b6f7b",
    "k": "#30333b",
    "r": "#a8323a",
    "d": "#74212b",
    "y": "#e8c15a",
    "g": "#3f9a5c",
    "l": "#9fe0b0",
    "b": "#3d74b8",
    "n": "#2a4f84",
    "c": "#a6cdf0",
    "t": "#b8955e",
    "u": "#8f6f40",
    "f": "#f08fb0",
}
# Each is stretched over its piece's cells, and fills them, so that what blocks the way is plain to see.
_DRAWINGS = {
    "book": "ddrrrrrrrrrr ddrrrrrrrrrw yyryyyyyyyrw ddryrrrrryrw ddryrwwwryrw ddryrrrrryrw ddryyyyyyyrw ddrrrrrrrrrw "
    "ddrrrryrrrrw ddrrryyyrrrw ddrrrryrrrrw ddrrrrrrrrrw yyrrrrrrrrrw ddrrrrrrrrrw dwwwwwbwwwww dpppppbppppp",
    "radio": "kssssssssssk kskkkkkkkksk nbbbbbbbbbbn nbyyyryyyybn nbyyyryyyybn nbbbbbbbbbbn nbssssssssbn nbskkkkkksbn "
    "nbsmmmmmmsbn nbskkkkkksbn nbsmmmmmmsbn nbssssssssbn nbbbbbbbbbbn nbwwbbbbwwbn nbwpbbbbwpbn nnnnnnnnnnnn",
    "bottle": "mmmmmrrmmmmm mkkkkggkkkkm mkkkklgkkkkm mkkkglggkkkm mkkglggggkkm mkkglggggkkm mkkwwwwwwkkm "
    "mkkwwrrwwkkm mkkwwwwwwkkm mkkglggggkkm mkkggggggkkm mmmmmmmmmmmm",
    "vase": "mmffmmyymmmm mkffkkyykffm mkkgkkgkkffm mkkkgkgkgkkm mkkkccccckkm mkkkkbbbkkkm mkkkbcbbbkkm "
    "mkkbcwbwbbkm mkkbcbwbbbkm mkkkbbbbnkkm mkkkknnnkkkm mmmmmmmmmmmm",
    "tissue box": "llllllllwlllllllll lllllllwwwlwllllll lllllllwwwwwllllll lllllkkwpwwpklllll "
    "llllllkkkkkkllllll llllllllllllllllll gggfgggggfgggggfgg ggfyfgggfyfgggfyfg gggfgggggfgggggfgg "
    "mmmmmmmmmmmmmmmmmm",
    "napkin": "wwwwwwwwww wccccccccw wcwwwwwwcw wcwwwwwwcw wcwwwwwwcw wcwwwwwwcw wcwwwwwwcw wcwwwwwwpp "
    "wcccccccpp wwwwwwwwps",
    "leaflet": "wwwwwwww wffffffw wwwwwwww wccccyyw wccccccw wcgcclcw wggglllw wwwwwwww pppppppp wssssssw wwwwwwww "
    "wssssssw wwwwwwww wsssswww wwwwwwww wwwwwwww",
}
_BY_KIND = {  # tall, and flammable
    (True, True): "tttuuttt tttuuttt tttuuttt uuuuuuuu tttuuttt tttttttt tttttttt uuuuuuuu",
    (True, False): "ssssssss swsssssm ssssssss mmmmmmmm mkmmmmkm mmmmmmmm mmmmmmmm kkkkkkkk",
    (False, True): "wwwwwwww wwwwwwww wwwwwwww wwwwwwww wwwwwwww wwwwwwww wwwwwwpp wwwwwwps",
    (False, False): "cwcwcwcw wcwcwcwc cwcwcwcw wcwcwcwc cwcwcwcw wcwcwcwc cwcwcwcw wcwcwcwc",
}
_SHADES = {Light.DIM: ("#1c140e", 0.45), Light.RISKY: ("#d8402c", 0.35), Light.DEADLY: ("#b01828", 0.55)}
_FLAMES = (("#e8481c", 0.7), ("#ffb030", 0.75))


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


@cache
def bare(size: CellSize, x: int, y: int, light: Light, middle: bool) -> Tile:
    """Lit cells are chequered, so that they can be counted. Long runs of one colour are quick to send."""
    plank, counted = y // PLANK, light not in (Light.DIM, Light.EVEN)
    pixels = [[wood(light, (x + y if counted else plank) % 2)] * size.columns for _ in range(2 * size.rows)]
    if not counted and y % PLANK == PLANK - 1:
        pixels[-1] = [wood(light, 2)] * size.columns
    elif not counted and (x + 7 * y) % 11 < 3:
        pixels[1 + y % 2] = [wood(light, 1 - plank % 2)] * size.columns
    sign = [MIDDLE.text.center(size.columns), *[" " * size.columns] * (size.rows - 1)]
    return Tile(pixels, sign if middle else (), "pp strong")


@lru_cache(maxsize=4096)
def on_piece(size: CellSize, piece: Piece, x: int, y: int, glyph: str, burning: bool, light: Light) -> Tile:
    """A tall piece has its glyph round its name; one that is flat or burns has it in every cell too."""
    left, top, across, down = piece.cells
    drawing = pixels_of(_DRAWINGS.get(piece.name.lower()) or _BY_KIND[piece.tall, piece.flammable], _COLOURS)
    width, height = across * size.columns, 2 * down * size.rows
    columns = range((x - left) * size.columns, (x - left + 1) * size.columns)

    def pixel(column: int, row: int) -> str:
        colour = drawing[row * len(drawing) // height][column * len(drawing[0]) // width] or _COLOURS["k"]
        if burning:
            colour = _mixed(colour, *_FLAMES[(row + 2 * abs(column % 6 - 3)) % 10 < 3])
        return _mixed(colour, *_SHADES[light]) if light in _SHADES and not piece.tall else colour

    pixels = [[pixel(column, 2 * (y - top) * size.rows + row) for column in columns] for row in range(2 * size.rows)]
    glyphs = [glyph.ljust(size.columns) if burning or not piece.tall else " " * size.columns]
    glyphs += [" " * size.columns] * (size.rows - 1)
    if y == top + down - 1:
        name = piece.name if piece.name.isascii() and len(piece.name) <= width - 2 else ""
        glyphs[-1] = f"{glyph}{name.replace(' ', '-')}{glyph}".center(width)[columns.start : columns.stop]
    return Tile(pixels, glyphs, "ink:#f1ede0 ground:#30333b" if piece.tall else "ink:#1c140e")


@cache
def lettered(size: CellSize, pair: str, tone: str, light: Light) -> Tile:
    """For a terminal that shows no pictures."""
    return Tile.flat(size, wood(light, 0), [pair * (size.columns // 2)] * size.rows, tone)
