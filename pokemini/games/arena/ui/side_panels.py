"""What stands beside the large board: the log, the benches, and what the cursor's cell offers."""

from collections.abc import Sequence

from pokemini.core.seats import FOE, RED, Seat
from pokemini.core.text import Line, Span, line
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.ui import fighters, miniatures
from pokemini.games.arena.ui.line_up import faded
from pokemini.games.arena.ui.scene import Scene
from pokemini.ui.table.game_view import CARDS
from pokemini.ui.toolkit.layout import beside, centre, quiet, strong, toned, wrap
from pokemini.ui.toolkit.pictures import picture

_BENCH_PLACE = 11  # the longest name, and a space


def details(scene: Scene, width: int) -> list[Line]:
    if not scene.details:
        return [row for words in scene.status for row in (*wrap(words, width), [])]
    if width >= 64:
        each = width // len(scene.details)
        return beside(
            ([heading, *(row for words in lines for row in wrap(words, each - 1))], each)
            for heading, *lines in scene.details
        )
    rows: list[Line] = []
    for heading, *lines in scene.details:
        rows += [heading, *(row for words in lines for row in wrap(line(" ", words), width, 1))]
    return rows


def bench(state: State, seat: Seat, width: int, pictures: bool) -> Sequence[Line]:
    """Five rows: the figures that wait, each over its name and HP."""
    side, columns = state.side(seat), []
    place = min(_BENCH_PLACE, width // max(1, len(side.team) - len(side.figures)))
    for slot, pokemon in enumerate(side.team):
        if side.cell_of(slot) is None:
            hp = line(Span(f"{pokemon.hp} ", "good"), fighters.tags(pokemon)[:1]) if pokemon.hp else line(quiet("KO"))
            pixels = miniatures.figure_pixels(pokemon.card, seat is not RED)
            drawing = picture(pixels if pokemon.hp else faded(pixels)) if pictures else [[], [], []]
            rows = (*drawing, line(Span(pokemon.name[: place - 1], seat if pokemon.hp else "quiet")), hp)
            columns.append(([centre(row, place) for row in rows], place))
    shown = beside(columns) if columns else [[], [], line(strong(" Nobody waits."))]
    return [toned(row, action=CARDS.click) for row in shown]


def hands(state: State, width: int) -> list[Line]:
    """The items that this view may see."""
    held = ((seat, ", ".join(item.name for item in state.side(seat).items)) for seat in FOE)
    return [
        row
        for seat, names in held
        if names
        for row in wrap(line(Span(f"{seat.title()} has ", seat), quiet(names)), width, 1)
    ]
