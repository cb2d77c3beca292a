"""A recorded game as the frames that the terminal would draw, taken from a viewer that has no terminal."""

import asyncio
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rich.style import Style

from pokemini.core.record import Record
from pokemini.core.text import Line, Span
from pokemini.runtime.plain_mode import sentences
from pokemini.ui.game_ui import all_layouts, screens_of
from pokemini.ui.replay.page import ReplayPage
from pokemini.ui.table.game_view import Frame, hurried
from pokemini.ui.toolkit.base_app import BaseApp
from pokemini.ui.toolkit.drawn_row import DrawnRow
from pokemini.ui.toolkit.panel import Panel
from pokemini.ui.toolkit.styles import Look

SIZE = (120, 40)
MOST_FRAMES = 1200  # a longer game loses its animations, and then shows only some of its positions
_STILL_SECONDS = 0.45
Row = tuple[tuple[Style, str, int], ...]  # each run's style, text and columns


class Part(NamedTuple):
    x: int
    y: int
    width: int
    rows: tuple[Row, ...]


class Shot(NamedTuple):
    entry: int
    turn: int
    seconds: float
    is_still: bool  # the position after its entry, and not a frame on the way to it
    said: Sequence[str]
    parts: Sequence[Part]


class _Filmed(ReplayPage):
    """The web page has its own controls."""

    def scrubber(self, width: int) -> Line:
        return []

    def play_state(self) -> Span:
        return Span("")

    def animation(self, index: int) -> list[Frame]:
        frames, logged = [], self.logged[index - 1]
        for event in self.record.shown_events(index, self.seat) if index else ():
            logged += event.narration is not None
            frames += [frame._replace(logged=logged - frame.hides_log) for frame in self.game_view.frames(event)]
        return list(hurried(frames, self.game_view.longest_turn))

    def scenes(self) -> Iterator[tuple[float, bool, list[str]]]:
        """Sets each scene in turn, and gives its seconds, whether it is a still, and what was said in it."""
        record, last = self.record, self.record.commands
        stills = list(range(last + 1)) if last < MOST_FRAMES else sorted({*record.turn_starts(), last})
        stills = sorted({*stills[:: ceil(len(stills) / MOST_FRAMES)], last})
        animations = [self.animation(index) for index in stills] if last < MOST_FRAMES / 2 else []
        if len(stills) + sum(map(len, animations)) > MOST_FRAMES:
            animations = []
        for number, index in enumerate(stills):
            self.at = index
            for frame in animations[number] if animations else ():
                self.game_view.scene, self.game_view.event_log.shown = frame.scene, frame.logged
                yield frame.seconds, False, []
            self.show()
            since = range(stills[number - 1] + 1 if number else 0, index + 1)
            yield _STILL_SECONDS, True, [s for at in since for s in sentences(record.shown_events(at, self.seat))]


class _Studio(BaseApp, inherit_bindings=False):
    def drawing_failed(self, error: Exception) -> None:
        raise error


async def _film(record: Record) -> list[Shot]:
    app, shots = _Studio(all_layouts(), {}), []
    app.look = look = Look()  # whatever this player's terminal can show
    known: dict[Row, Row] = {}  # so that a row is kept once
    drawn: dict[tuple[DrawnRow, int, int], Row] = {}

    def runs(row: DrawnRow, left: int, right: int) -> Row:
        found = tuple(
            (each.style or Style(), each.text, each.cell_length) for each in row.strip(look).crop(left, right)
        )
        return known.setdefault(found, found)

    async with app.run_test(size=SIZE) as pilot:
        page, shown = _Filmed(record, screens_of(record.game.name).game_view()), None
        page.game_view.has_keys = False
        await app.push_screen(page)
        for seconds, is_still, said in page.scenes():
            page.repaint()
            while shown != (now := [widget for widget in page.walk_children() if widget.display]):
                shown = now
                await pilot.pause()  # for the layout, as when a race turns into a battle
            panels = {p: p.rows() for p in page.query(Panel) if p.id != "hints" and p.region.area}
            pieces = {
                box.translate(panel.region.offset): [(row, box.x, box.right) for row in rows[box.y : box.bottom]]
                for panel, rows in panels.items()
                for box in page.game_view.parts(panel)
                if box.area
            }
            drawn = {row: drawn.get(row) or runs(*row) for rows in pieces.values() for row in rows}
            parts = [Part(*box[:3], tuple(map(drawn.__getitem__, rows))) for box, rows in pieces.items()]
            shots.append(Shot(page.at, page.turn, seconds, is_still, said, parts))
    return shots


def film(record: Record) -> list[Shot]:
    """It shows what the viewer opens with, so an unfinished game keeps its secrets."""
    return asyncio.run(_film(record))
