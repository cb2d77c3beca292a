"""The end of a game: who won, and what next."""

from typing import TYPE_CHECKING

from pokemini.core.record import Record
from pokemini.core.text import Line, Span, counted, line
from pokemini.ui import launch
from pokemini.ui.dialogs import Pick, Picker
from pokemini.ui.games import ui_of
from pokemini.ui.lines import centre, fit, quiet

if TYPE_CHECKING:
    from pokemini.ui.app import PokeminiApp


def _verdict(record: Record) -> Line:
    winner = record.progress.winner
    if winner is None:
        return line(Span(" A DRAW ", "fill-warn"))
    people = [seat for seat, player in record.players.items() if not player.bot]
    words = f"{winner} wins" if len(people) != 1 else "you win" if winner in people else "you lose"
    return line(Span(f"  {words.upper()}  ", f"fill-{winner}"))


def result_page(app: "PokeminiApp", record: Record) -> Picker:
    def above(room: int) -> list[Line]:
        verdict = line(_verdict(record), quiet(f"  after {counted(record.progress.turn, 'turn')}"))
        return [[], centre(verdict, room), [], *ui_of(record.game.name).result(record, room)]

    actions = (
        (
            "r",
            "Rematch",
            "the same teams, fresh dice",
            lambda: launch.rematch(app, record.game, record.setup, record.players),
        ),
        ("w", "Watch the replay", "", lambda: launch.open_any(app, record)),
        ("m", "Menu", "", app.back_to_menu),
    )
    picks = [
        Pick(line(Span(f"{letter}  ", "key"), fit(name, 18), quiet(about)), act, key=letter)
        for letter, name, about, act in actions
    ]
    return Picker("Result", picks, above, widest=76)
