"""Packing a film into one file that needs nothing else."""

import base64
import html
import json
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import Template

from rich.style import Style
from rich.terminal_theme import MONOKAI

from pokemini.core.record import Record
from pokemini.runtime.analysis import Analysis
from pokemini.runtime.plain_mode import title_of
from pokemini.runtime.registry import GAMES
from pokemini.ui.toolkit.styles import Look
from pokemini.ui.web.film import SIZE, Row, Shot, film

BEGINNING = b"<!doctype html>\n<!-- A pokemini replay -->"
LARGEST = 1_000_000
_MOST_POINTS = 400  # on the graph
_INK, _PAPER = "#eaebed", "#111215"


def _css(style: Style) -> str:
    ink, paper = (
        colour.get_truecolor(MONOKAI).hex if colour and not colour.is_default else usual
        for colour, usual in ((style.color, _INK), (style.bgcolor, _PAPER))
    )
    ink, paper = (paper, ink) if style.reverse else (ink, paper)
    marks = {"font-weight:bold": style.bold, "text-decoration:underline": style.underline, "opacity:.6": style.dim}
    return ";".join([f"color:{ink}", f"background-color:{paper}", *(mark for mark, is_on in marks.items() if is_on)])


def _graph(record: Record) -> dict[str, object] | None:
    if not GAMES[record.game.name].analyst():
        return None
    analysis = Analysis(record)
    step = len(analysis.starts) // _MOST_POINTS + 1
    entries = sorted({*analysis.starts[::step], analysis.starts[-1]})
    chances = analysis.analyst.win_chances([record.entries[index].state for index in entries])
    sides = [[seat.title(), _css(Look().style(seat))] for seat in record.players]
    return {"entries": entries, "chances": [round(chance, 3) for chance in chances], "sides": sides}


def _packed(shots: Sequence[Shot], more: Mapping[str, object]) -> str:
    """Base64, so that nothing a player has named can be read as markup."""
    styles: dict[Style, int] = {}
    rows: dict[int, tuple[int, Row]] = {}  # by identity: the film keeps each row once

    def number(row: Row) -> int:
        return rows.setdefault(id(row), (len(rows), row))[0]

    frames = [
        [*shot[:2], round(shot.seconds * 1000), shot.is_still, shot.said]
        + [[*part[:3], list(map(number, part.rows))] for part in shot.parts]
        for shot in shots
    ]
    runs = [
        [item for style, text, cells in row for item in (styles.setdefault(style, len(styles)), text, cells)]
        for _, row in rows.values()
    ]
    data = {**more, "size": SIZE, "styles": list(map(_css, styles)), "rows": runs, "frames": frames}
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode()


def web_page(record: Record) -> bytes:
    """Under LARGEST bytes: if need be the animations go, and then every other position."""
    template = Template(Path(__file__).with_name("replay.html").read_text("utf-8"))
    script = Path(__file__).with_name("replay.js").read_text("utf-8")
    title = f"{title_of(record.game, record.setup)}: {' v '.join(player.name for player in record.players.values())}"
    shots, more = film(record), {"graph": _graph(record), "turns": record.progress.turn}
    while True:
        words = {"title": html.escape(title), "date": html.escape(record.header.date), "script": script}
        page = template.substitute(words, film=_packed(shots, more)).encode(errors="replace")
        if len(page) < LARGEST:
            return page
        stills = [shot for shot in shots if shot.is_still]
        shots = stills if len(stills) < len(shots) else [s._replace(said=s.said[-20:]) for s in stills[::-2][::-1]]
