"""A lesson's or a puzzle's position, under the list that offers it."""

from pokemini.core.text import Line, Span, line
from pokemini.games.arena.content.enums import BLUE, FOE, RED, Seat
from pokemini.games.arena.study.exercises import ArenaExercise
from pokemini.games.arena.ui.board import BoardView
from pokemini.games.arena.ui.line_up import Standing, filling
from pokemini.games.arena.ui.scene import Scene
from pokemini.ui.toolkit.grid_view import largest_size, space_for
from pokemini.ui.toolkit.layout import beside, framed, quiet, strong
from pokemini.ui.toolkit.styles import Look

LEAST_HEIGHT = 28  # of a page that has room for one
_LEAST_FLANK = 18


def rivals(exercise: ArenaExercise) -> dict[Seat, Standing]:
    def standing(seat: Seat) -> Standing:
        pokemon = exercise.state.side(seat).pokemon
        return Standing(pokemon.card, [line(Span(pokemon.name, seat), quiet(f" HP {pokemon.hp}"))], seat is BLUE)

    return {seat: standing(seat) for seat in FOE}


def exercise_preview(exercise: ArenaExercise, width: int, height: int, look: Look) -> list[Line]:
    state, inside, rows = exercise.state, width - 4, height - 2
    grid, room = state.arena.board.grid, inside - 2 * _LEAST_FLANK
    size = largest_size(grid, room, rows)
    across = min(room, space_for(grid, size)[0])
    flank = (inside - across) // 2
    board = BoardView().rows(Scene(state), across, rows, size, look)
    red, blue = (filling([rivals(exercise)[seat]], flank, rows) for seat in (RED, BLUE))
    columns = [(red, flank), ([*[[]] * ((rows - len(board)) // 2), *board], across), (blue, flank)]
    return framed(beside(columns), (width, height), strong(exercise.task.title), quiet(state.arena.name))
