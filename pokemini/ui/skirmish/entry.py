"""Skirmish's side of the shared screens."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pokemini.box.matches import Match
from pokemini.core.record import Record
from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, line
from pokemini.skirmish import events as ev
from pokemini.skirmish.cards import USUAL_SIZE, Tabletop
from pokemini.skirmish.library import library
from pokemini.skirmish.state import State
from pokemini.ui.lines import beside, centre, fit, quiet, right, spread
from pokemini.ui.screen import Page
from pokemini.ui.skirmish.board import table_picture, terrain_key
from pokemini.ui.skirmish.primer import primer
from pokemini.ui.skirmish.stage import SkirmishStage

_FATES = {ev.Cause.ATTACK: "killed", ev.Cause.FIRE: "burned", ev.Cause.TIDYING: "tidied"}


class SkirmishUi:
    about = "pocket objects fight with coins"
    team = "army"
    quick_options: Mapping[str, str] = {}
    stage = SkirmishStage
    primer = staticmethod(primer)

    def table_page(self, match: Match) -> Page:
        from pokemini.ui.skirmish.battle import SkirmishPage

        return SkirmishPage(match)

    def team_page(self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Any], None] | None) -> Page:
        from pokemini.ui.skirmish.shelf import ArmyShelf

        return ArmyShelf(int(options.get("size", USUAL_SIZE)), seat, chosen)

    def preview(self, options: Mapping[str, str], room: int, height: int) -> list[Line]:
        if "table" not in options:
            return []
        return [
            *table_picture(library().get(Tabletop, options["table"]), room, height - 1),
            centre(terrain_key(), room),
        ]

    def result(self, record: Record, room: int) -> Sequence[Line]:
        state: State = record.state
        events = [event for entry in record.entries for event in entry.events]
        kills = Counter(event.unit for event in events if isinstance(event, ev.Attacked) and "H" in event.coins)
        fates = {event.unit: _FATES[event.cause] for event in events if isinstance(event, ev.Died)}
        half, columns = (room - 4) // 2, []
        for seat in FOE:
            rows = [spread(Span(record.players[seat].name, seat), quiet("Kills"), half)]
            for unit in state.army(seat):
                fate = quiet(fates[unit.id]) if unit.id in fates else Span("alive", "good")
                name = fit(Span(unit.name, "quiet" if unit.id in fates else ""), half - 13)
                rows.append(line(name, right(fate, 7), f"{kills[unit.id]:>6}"))
            columns.append((rows, half))
        conceded = (
            [centre(quiet(f"{FOE[state.winner].title()} conceded."), room)] if state.winner and state.conceded else []
        )
        return [*beside(columns, gap=4), *conceded]


UI = SkirmishUi()
