"""The arena on screen: a window that follows the focus, with cells of any size."""

from collections.abc import Sequence

from pokemini.core.text import Line, Span, plain
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.rules.state import Side, State
from pokemini.games.arena.ui import effects, figures, flag_marks, terrain
from pokemini.games.arena.ui.scene import Scene
from pokemini.games.arena.ui.stances import Box
from pokemini.games.arena.ui.threats import threat_mark
from pokemini.grid.cells import Cell
from pokemini.ui.toolkit.grid_view import BONUS, CURSOR, GridView, Mark, Marks, largest_size
from pokemini.ui.toolkit.styles import Look
from pokemini.ui.toolkit.tiles import SMALL, CellSize, Overlay

IN_REACH = Mark("∙", "faint")  # where cells cannot be lit


class BoardView:
    def __init__(self) -> None:
        self._view = GridView()
        self._bodies: tuple[object, list[figures.Body]] = (None, [])

    def rows(self, scene: Scene, width: int, height: int, size: CellSize, look: Look) -> list[Line]:
        state, view = scene.state, self._view
        grid, view.size = state.arena.board.grid, size
        focus = scene.focus or state.side(state.turn).at or state.arena.board.starts[state.turn]
        view.follow(grid, filter(None, (state.foe(state.turn).at, state.side(state.turn).at, focus)), width, height)
        marks = Marks() if look.grounds or scene.lit == -1 else dict.fromkeys(grid.cells(scene.lit), IN_REACH)
        if scene.shot and (size == SMALL or not look.pictures):
            marks |= effects.shot_marks(scene.shot)
        heat = {cell: threat.tone for cell, threat in scene.threats.items()}
        marks |= {cell: threat_mark(threat.damage, 1 if size == SMALL else 2) for cell, threat in scene.threats.items()}
        standing = scene.figures()
        marks |= scene.marks
        if size == SMALL or not look.pictures:
            for cell, mark in flag_marks.flag_marks(state, flag_marks.holders(state, standing)).items():
                if scene.marks.get(cell, BONUS) == BONUS:  # the cursor, a path and a push matter more
                    marks[cell] = mark
        beacons = view.beacons((figure.cell, figure.mark) for figure in standing)
        ground = terrain.Ground(grid, terrain.kinds(state.arena.board, state.landscape()), scene.lit, scene.home, heat)
        if size != SMALL:
            overlay = self._overlay(scene, marks | beacons, standing, look)
            return view.tiles(grid, width, scene.focus, terrain.Tiles(ground, size, look.pictures), overlay)
        marks |= {figure.cell: figure.mark for figure in standing if not figure.fallen}
        marks |= {
            figure.cell: Mark(figure.token, "fill-cursor")
            for figure in standing
            if scene.marks.get(figure.cell) == CURSOR
        }
        marks |= beacons
        if (label := scene.label) and label.risen:
            above = Cell(label.cell.x, label.cell.y - 1 if label.cell.y else 1)
            marks[above] = Mark(plain(label.words).strip().replace("miss", "--")[-2:], label.words[0].tone)
        return view.rows(grid, width, scene.focus, marks, ground)

    def _draw_figures(self, overlay: Overlay, standing: list[figures.Figure], flags: Sequence[Cell]) -> None:
        across, down = self._view.columns, self._view.rows_of_pixels
        view = Box(across.start, down.start - 2, across.stop, down.stop)  # with the row of columns' names
        if self._bodies[0] != (drawn_for := (standing, overlay.size, view)):
            self._bodies = drawn_for, figures.bodies(*drawn_for)
        flag_marks.draw_flags(overlay, flags, self._bodies[1], view)
        figures.draw_bodies(overlay, self._bodies[1])

    def _overlay(self, scene: Scene, marks: Marks, standing: list[figures.Figure], look: Look) -> Overlay:
        overlay, shot = Overlay(self._view.size), scene.shot if look.pictures else None
        if shot and shot.flown is None:
            effects.draw_aim(overlay, shot)
        pointed = []
        for figure in standing:
            if marks.get(figure.cell) == CURSOR:  # a frame would hide it
                del marks[figure.cell]
                x, y = overlay.corner(figure.cell)
                pointed.append((x - 1, y + 2 * overlay.size.rows - 2))
        on_top = {cell: mark for cell, mark in marks.items() if "fill-" in mark.tone}
        overlay.marks({cell: mark for cell, mark in marks.items() if cell not in on_top}, look.pictures)
        if look.pictures:
            self._draw_figures(overlay, standing, scene.state.flags)
        else:
            figures.draw_names(overlay, standing)
        overlay.marks(on_top, look.pictures)
        if scene.label:
            taken = [*(figure.cell for figure in standing), *filter(None, [scene.focus])]
            effects.draw_label(overlay, self._view, scene.label, shot and shot.origin, taken)
        if scene.throw and look.pictures:
            effects.draw_throw(overlay, self._view, scene.throw, scene.state.foe(scene.state.turn).at)
        figures.draw_bases(overlay, standing, scene.state.arena.board.grid.height - 1)
        for place in pointed:
            overlay.text(*place, Span("›", "fill-warn"))
        if shot and shot.flown is not None:
            effects.draw_shot(overlay, shot, shot.flown)
        return overlay


def arena_picture(arena: Arena, width: int, height: int, look: Look, flags: bool = False) -> list[Line]:
    arena = arena if flags else arena.without_flags()
    board, nobody = arena.board, Side("", ())
    marks = dict.fromkeys(board.grid.cells(board.zones), Mark("?", "strong"))
    marks |= {cell: Mark(f" {seat[0].upper()}", f"fill-{seat}") for seat in board.starts for cell in arena.starts(seat)}
    marks |= dict.fromkeys(arena.flags, flag_marks.FLAG)
    scene = Scene(State(arena, nobody, nobody), marks=marks)
    return BoardView().rows(scene, width, height, largest_size(board.grid, width, height), look)
