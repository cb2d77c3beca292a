"""Events as short runs of frames, and the traces that they leave on a still picture."""

from collections.abc import Iterator, Sequence

from pokemini.core.fast_copy import evolve
from pokemini.core.record import ShownEvent
from pokemini.core.text import Line, Span, joined, line
from pokemini.games.skirmish.content.cards import MOST_MOVE
from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules import geometry
from pokemini.games.skirmish.rules.state import Phase, State, Unit
from pokemini.games.skirmish.text.narration import named
from pokemini.games.skirmish.ui.board import figure
from pokemini.games.skirmish.ui.scene import Scene
from pokemini.grid.cells import Cell
from pokemini.ui.table.game_view import Frame
from pokemini.ui.toolkit.grid_view import Mark, Marks, path_marks, shot_marks
from pokemini.ui.toolkit.layout import quiet, wrap

STEP, LONGEST_WALK, COIN, RESULT, DEATH, NOTE = 0.035, 0.25, 0.11, 0.3, 0.35, 0.25
_WIDTH = 49
_SILENT = (ev.TurnBegan, ev.Acted, ev.Stopped, ev.Waited, ev.Drafted, ev.OrderChosen, ev.Won)


def shot_between(unit: Unit, target: Unit) -> Marks:
    pairs = ((a, b) for a in unit.base.cells() for b in target.base.cells())
    return shot_marks(*min(pairs, key=lambda pair: (pair[0].x - pair[1].x) ** 2 + (pair[0].y - pair[1].y) ** 2))


def coins_line(faces: str, count: int) -> Line:
    """Those that have fallen, and those still in the air."""
    fallen = (Span(f"({face})", "fill-warn" if face == "H" else "strong") for face in faces)
    return joined("", (*fallen, *[quiet("( )")] * (count - len(faces))))


def _path(state: State, event: ev.Moved) -> list[tuple[Cell, int]]:
    unit = state.units[event.unit]
    reach = geometry.flight(unit, MOST_MOVE) if event.gait is ev.Gait.HOP else geometry.walk(state, unit, MOST_MOVE + 1)
    return reach.path(event.to)


def _trace(shown_event: ShownEvent) -> Marks:
    before: State = shown_event.before.state
    match shown_event.event:
        case ev.Moved(id) as moved:
            return dict.fromkeys(
                (before.units[id].at, *(c for c, _ in _path(before, moved))), Mark("-", before.units[id].seat)
            )
        case ev.Attacked(id, target):
            return shot_between(before.units[id], before.units[target])
        case ev.Died(id):
            unit = before.units[id]
            return dict.fromkeys(unit.base.cells(), Mark("><", f"{unit.seat} on-{unit.seat}"))
    return {}


def _concerned(shown_event: ShownEvent) -> tuple[list[int], list[Cell]]:
    """The units that an event is about, and where it happens."""
    event, state = shown_event.event, shown_event.after.state
    ids = [getattr(event, name) for name in ("unit", "target") if hasattr(event, name)]
    cells = [state.units[id].at for id in ids] + list(getattr(event, "cells", ()))
    return ids, cells + ([state.table.terrain[event.piece].cells.at] if hasattr(event, "piece") else [])


def still(state: State, shown_events: Sequence[ShownEvent]) -> Scene:
    traces, follow, target, status = Marks(), list[Cell](), None, list[Line]()
    subject = state.active if state.phase in (Phase.ACT, Phase.MOMENT) else None
    for shown_event in shown_events:
        traces |= _trace(shown_event)
        follow += _concerned(shown_event)[1]
        if isinstance(shown_event.event, ev.Acted):
            subject = shown_event.event.unit
        elif isinstance(shown_event.event, ev.Attacked):
            target = shown_event.event.target
        if shown_event.narration and shown_event.narration.brief:
            status = wrap(shown_event.narration.text, _WIDTH)[:2]
    return Scene(state, marks=traces, follow=follow, status=status, subject=subject, target=target)


def _throw(scene: Scene, about: Line, coins: str) -> Iterator[Frame]:
    for fallen in range(len(coins) + 1):
        done = fallen == len(coins)
        verdict = (Span("  a head!", "key") if "H" in coins else quiet("  no head")) if done else ""
        status = [about, line(coins_line(coins[:fallen], len(coins)), verdict)]
        yield Frame(RESULT if done else COIN, evolve(scene, status=status), hides_log=not done)


def frames(shown_event: ShownEvent) -> Iterator[Frame]:
    before: State = shown_event.before.state
    event = shown_event.event
    if not shown_event.narration or isinstance(event, _SILENT):
        return
    ids, cells = _concerned(shown_event)
    shown: list[int | None] = [before.active if before.phase is Phase.ACT else None, *ids]
    subject, target = [*dict.fromkeys(id for id in shown if id is not None), None, None][:2]
    caption = wrap(shown_event.narration.text, _WIDTH)[:2]
    scene = Scene(
        shown_event.after.state, marks=_trace(shown_event), follow=cells, status=caption, subject=subject, target=target
    )
    match event:
        case ev.Moved(id):
            path = _path(before, event)
            for index, (cell, _) in enumerate(path):
                state = before.with_unit(before.units[id].placed(cell))
                walked = evolve(scene, state=state, marks=path_marks(path[:index]), follow=[event.to, cell])
                yield Frame(min(STEP, LONGEST_WALK / len(path)), walked)
        case ev.Attacked(id, foe, _, coins):
            about = line(named(before.units[id]), " attacks ", named(before.units[foe]))
            yield from _throw(evolve(scene, over=figure(before.units[foe], "fill-warn")), about, coins)
        case ev.Burned(id, coins):
            yield from _throw(evolve(scene, state=before), line(named(before.units[id]), " burns"), coins)
        case ev.Died():
            yield Frame(DEATH * (3 if event.cause is ev.Cause.TIDYING else 1), scene)
        case _:
            over = figure(scene.state.units[ids[-1]], "fill-warn") if ids else {}
            yield Frame(NOTE / 2 if isinstance(event, ev.Picked) else NOTE, evolve(scene, over=over))
