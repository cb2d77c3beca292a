"""Skirmish's side of the shared screens."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pokemini.core.record import Record
from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, line
from pokemini.games.skirmish.content.cards import Tabletop
from pokemini.games.skirmish.content.packs import library
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.state import State
from pokemini.games.skirmish.ui import miniatures
from pokemini.games.skirmish.ui.board import table_picture, terrain_key
from pokemini.games.skirmish.ui.game_view import SkirmishGameView
from pokemini.games.skirmish.ui.how_to_play import how_to_play
from pokemini.games.skirmish.ui.page import SkirmishPage
from pokemini.runtime.matches import Match
from pokemini.ui.toolkit.layout import beside, centre, fit, quiet, right, spread
from pokemini.ui.toolkit.page import Page
from pokemini.ui.toolkit.picture_rows import PICTURED_RESULT
from pokemini.ui.toolkit.styles import Look

_FATES = {ev.Cause.ATTACK: "killed", ev.Cause.FIRE: "burned", ev.Cause.TIDYING: "tidied"}


class SkirmishUi:
    game_view = SkirmishGameView
    how_to_play = staticmethod(how_to_play)

    def game_page(self, match: Match) -> Page:
        return SkirmishPage(match)

    def preview(self, options: Mapping[str, str], width: int, height: int, look: Look) -> list[Line]:
        if "table" not in options:
            return []
        return [
            *table_picture(library().get(Tabletop, options["table"]), width, height - 1, look.pictures),
            centre(terrain_key(), width),
        ]

    def result(self, record: Record, width: int, look: Look) -> Sequence[Line]:
        state: State = record.state
        events = [event for entry in record.entries for event in entry.events]
        kills = Counter(event.unit for event in events if isinstance(event, ev.Attacked) and "H" in event.coins)
        fates = {event.unit: _FATES[event.cause] for event in events if isinstance(event, ev.Died)}
        half, columns = (width - 4) // 2, []
        for seat in FOE:
            rows = [spread(Span(record.players[seat].name, seat), quiet("Kills"), half)]
            for unit in state.army(seat):
                fate = quiet(fates[unit.id]) if unit.id in fates else Span("alive", "good")
                name = fit(Span(unit.name, "quiet" if unit.id in fates else ""), half - 13)
                rows.append(line(name, right(fate, 7), f"{kills[unit.id]:>6}"))
            columns.append((rows, half))
        conceded = (
            [centre(quiet(f"{FOE[state.winner].title()} conceded."), width)] if state.winner and state.conceded else []
        )
        survivors = [unit.card for unit in state.living(state.winner)] if state.winner else []
        shown = miniatures.line_up(survivors, width, 9) if look.pictures and width >= PICTURED_RESULT else []
        return [*shown, *([[]] if shown else []), *beside(columns, gap=4), *conceded]


UI = SkirmishUi()
