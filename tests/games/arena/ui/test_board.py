"""The large board: its sizes, its figures, its colours and what an attack shows."""

import re
import unicodedata
from itertools import product

import pytest
from attrs import evolve
from rich.cells import cell_len

from pokemini.core.seats import BLUE, RED
from pokemini.core.text import Span, plain
from pokemini.games.arena.content.enums import Terrain
from pokemini.games.arena.rules.previews import replies, strongest
from pokemini.games.arena.rules.range_masks import placed
from pokemini.games.arena.rules.state import Figure
from pokemini.games.arena.text.tokens import token
from pokemini.games.arena.ui import animation, terrain
from pokemini.games.arena.ui.board import BoardView
from pokemini.games.arena.ui.effects import Label
from pokemini.games.arena.ui.game_view import ArenaGameView
from pokemini.games.arena.ui.scene import Scene
from pokemini.games.arena.ui.threats import threats
from pokemini.grid.cells import Cell, parse_cell
from pokemini.runtime.settings import Colour, Glyphs, Theme
from pokemini.ui.table.game_view import Frame, hurried
from pokemini.ui.toolkit.styles import Depth, Look
from pokemini.ui.toolkit.themes import luminance
from pokemini.ui.toolkit.tiles import LARGE, MEDIUM, SIZES, SMALL
from tests.games.arena.rules.test_flags import flags
from tests.support import battle, bot_table, play_on, side
from tests.ui.driving import kit_match, piloted, playing

FULL_MAP = "\n".join(["1" + "." * 23, *["." * 24] * 12, "." * 23 + "2"])


@pytest.mark.parametrize(
    ("window", "size"),
    [((80, 24), SMALL), ((120, 30), SMALL), ((120, 40), MEDIUM), ((180, 45), MEDIUM), ((200, 55), LARGE)],
)
@piloted
async def test_the_cells_suit_the_window_and_z_goes_through_the_sizes(window, size):
    async with playing(kit_match(map=FULL_MAP), window) as player:
        await player.press("enter")
        view, seen = player.app.screen.game_view, []
        assert view.cell_size == size
        assert all(word in player.text for word in ("Kit Charmander", "Plain", "14 ", " x"))
        for _ in SIZES:
            await player.press("z")
            seen.append(view.cell_size)
            assert "KI" in player.text

        assert sorted(seen) == sorted(SIZES)


@pytest.mark.parametrize("settings", [{"glyphs": Glyphs.ASCII}, {"colour": Colour.BASIC}, {"colour": Colour.NONE}])
@piloted
async def test_without_pictures_the_large_cells_hold_names_and_hp(settings):
    async with playing(kit_match(map=FULL_MAP), (120, 40), **settings) as player:
        await player.press("enter")

        assert "plai" in player.text and "pl20" in player.text
        assert "▀" not in player.text


def test_no_two_figures_have_the_same_letters():
    state = battle(side("Plain", "Plain", "Bird", at="c2"), side("Plain", "Bird", at="d2"))
    letters = [token(state, seat, slot) for seat in (RED, BLUE) for slot in range(len(state.side(seat).team))]

    assert letters == ["PL", "PA", "BI", "pi", "br"]


def six_on(cells, size, flag="x1"):
    state = flags(map=FULL_MAP, flags=[flag, "w14"])
    places = [Figure(slot % 3, parse_cell(cell)) for slot, cell in enumerate(cells)]
    red, blue = (
        evolve(state.side(seat), active=0, at=own[0].at, others=tuple(own[1:]))
        for seat, own in ((RED, places[:3]), (BLUE, places[3:]))
    )
    return BoardView().rows(Scene(evolve(state, red=red, blue=blue)), 3 + 24 * size.columns, 43, size, Look())


def body(rows, cell):
    """The characters of its drawing that show. These figures are plain ones, in their type's colour."""
    return sum(
        len(span.text) for row in rows for span in row if span.action == parse_cell(cell) and "Normal" in span.tone
    )


APART = ["c5", "h5", "m5", "c10", "h10", "m10"]


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
def test_in_a_huddle_of_six_every_base_shows_and_a_drawing_means_its_figure(size):
    cells = ["c3", "d3", "e3", "c4", "d4", "e4"]
    rows = six_on(cells, size)

    for cell in map(parse_cell, cells):
        assert re.match(r"[A-Za-z]{2} ?20", plain(rows[size.rows * (cell.y + 1)])[3 + size.columns * cell.x :])
    assert parse_cell("d3") in {span.action for span in rows[2 * size.rows]}


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
def test_neighbours_lean_apart_and_neither_the_edge_nor_a_flag_hides_a_figure(size):
    whole = body(six_on(APART, size), "c5")
    rows = six_on(["a5", "h5", "i5", "x10", "h10", "m10"], size, flag="m10")

    assert [body(rows, cell) for cell in ("a5", "h5", "i5", "x10", "m10")] == [whole] * 5 != [0] * 5


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
def test_a_figure_in_the_first_row_keeps_its_head(size):
    rows = six_on(["c1", *APART[1:]], size)

    assert body(rows[:1], "c1") and body(rows[1:], "c1")
    assert plain(rows[0]).split()[:2] == ["a", "b"]


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
@pytest.mark.parametrize(("red", "blue"), [("m8", "l9"), ("n8", "l9"), ("l2", "l1")])
def test_the_odds_beside_a_target_are_hidden_by_no_base_or_edge(size, red, blue):
    state = battle(side("Plain", at=red), side("Plain", at=blue), map=FULL_MAP)
    scene = Scene(state, label=Label(state.blue.at, [Span(" 58% for 12 ")]))

    assert any(" 58% for 12 " in plain(row) for row in BoardView().rows(scene, 150, 43, size, Look()))


@pytest.mark.parametrize(("size", "theme", "depth"), list(product([MEDIUM, LARGE], Theme, [Depth.FULL, Depth.REDUCED])))
def test_terrain_keeps_its_glyph_and_it_stands_out(size, theme, depth):
    look = Look(depth, theme=theme)
    for kind, lit, heat in product(set(Terrain) - {Terrain.NORMAL}, (True, False), ("", "heat-0", "heat-1", "heat-2")):
        spans = [
            span for row in terrain.tile(size, kind, False, lit, False, heat, True).lines(Cell(0, 0)) for span in row
        ]
        style = look.style(next(span.tone for span in spans if terrain.GLYPHS[kind] in span.text))
        dark, light = sorted(luminance(colour.get_truecolor()) + 0.05 for colour in (style.color, style.bgcolor))

        assert light / dark >= 3, (kind, lit, heat)


def test_the_threat_on_a_cell_is_the_reply_that_the_cursor_shows_there():
    state = battle(side("Plain", at="a1"), side("Kit Charmander", at="j4"))
    found = threats(state)
    for cell in state.arena.board.grid.cells(state.arena.board.grid.open):
        if cell != state.blue.at:
            reply = strongest(replies(placed(state, RED, cell)))
            assert (found[cell].damage if cell in found else None) == (reply and reply.damage), cell


def test_an_attack_shows_dice_a_shot_a_flash_a_number_and_a_fall_in_plain_glyphs():
    table = play_on(bot_table(3, ("normal", "normal")))
    turns = [[*table.shown_events(index, None)] for index in range(1, table.commands + 1)]
    scenes: list[Scene] = [frame.scene for events in turns for event in events for frame in animation.frames(event)]
    board = BoardView()
    drawn = {char for scene in scenes[::5] for row in board.rows(scene, 99, 29, MEDIUM, Look()) for char in plain(row)}

    assert any(scene.throw and scene.throw.verdict for scene in scenes)
    assert any(scene.shot and scene.shot.flown == 1 for scene in scenes)
    assert any(scene.struck and scene.struck.flashing and scene.label.words[0].text[1] == "-" for scene in scenes)
    assert any(scene.struck and scene.struck.fallen for scene in scenes)
    assert all(cell_len(char) == 1 and (char in "▀▄" or unicodedata.east_asian_width(char) != "A") for char in drawn)


def test_a_full_turn_is_shown_faster_so_that_it_lasts_under_a_second():
    frames = [*[Frame(0.5, None, turn=1)] * 4, Frame(0.5, None, turn=2)]

    assert [frame.seconds for frame in hurried(frames, ArenaGameView.longest_turn)] == pytest.approx(
        [0.2375] * 4 + [0.5]
    )
