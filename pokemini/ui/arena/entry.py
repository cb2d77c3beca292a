"""Arena's side of the shared screens."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pokemini.arena import events as ev
from pokemini.arena.board import Arena
from pokemini.arena.events import Cause
from pokemini.arena.game import format_of
from pokemini.arena.library import library
from pokemini.arena.state import State
from pokemini.arena.terms import FOE, Seat
from pokemini.box.matches import Match
from pokemini.core.record import Record
from pokemini.core.text import Line, Span, line
from pokemini.ui.arena.battle import BattlePage
from pokemini.ui.arena.board import arena_picture
from pokemini.ui.arena.primer import primer
from pokemini.ui.arena.study_stages import ReviewStage
from pokemini.ui.lines import beside, centre, fit, quiet, right, spread
from pokemini.ui.screen import Page


def _tally(record: Record) -> tuple[Counter[tuple[Seat, int]], Counter[tuple[Seat, int]]]:
    """The HP that each Pokémon's attacks took, and its knock-outs."""
    dealt, felled = Counter[tuple[Seat, int]](), Counter[tuple[Seat, int]]()
    for index in range(len(record.entries)):
        for beat in record.beats(index, None):
            event, before = beat.event, beat.before.state
            if isinstance(event, ev.Damaged) and event.cause in (Cause.HIT, Cause.SLAM):
                attacker = (FOE[event.seat], before.foe(event.seat).active)
                dealt[attacker] += before.side(event.seat).pokemon.hp - event.hp
                felled[attacker] += not event.hp
    return dealt, felled


class ArenaUi:
    about = "Pokémon miniatures on a grid"
    team = "team"
    quick_options: Mapping[str, str] = {"format": "quick"}
    stage = ReviewStage
    primer = staticmethod(primer)

    def table_page(self, match: Match) -> Page:
        return BattlePage(match)

    def team_page(self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Any], None] | None) -> Page:
        from pokemini.ui.arena.shelf import ShelfPage

        return ShelfPage(format_of(options), seat, chosen)

    def preview(self, options: Mapping[str, str], room: int, height: int) -> list[Line]:
        if "arena" not in options:
            return []
        key = quiet("R and B are the starts. A Terrain Card fills the ? zones.")
        return [*arena_picture(library().get(Arena, options["arena"]), room, height - 1), centre(key, room)]

    def result(self, record: Record, room: int) -> Sequence[Line]:
        state: State = record.state
        (dealt, felled), half = _tally(record), (room - 4) // 2
        columns = []
        for seat in FOE:
            rows = [spread(Span(record.players[seat].name, seat), quiet("HP Dealt KOs"), half)]
            for slot, pokemon in enumerate(state.side(seat).team):
                hp = Span(str(pokemon.hp), "good") if pokemon.hp else quiet("KO")
                name = fit(Span(pokemon.name, "" if pokemon.hp else "quiet"), half - 13)
                rows.append(line(name, right(hp, 3), f"{dealt[seat, slot]:>6}{felled[seat, slot]:>4}"))
            columns.append((rows, half))
        conceded = (
            [centre(quiet(f"{FOE[state.winner].title()} conceded."), room)] if state.winner and state.conceded else []
        )
        return [*beside(columns, gap=4), *conceded]


UI = ArenaUi()
