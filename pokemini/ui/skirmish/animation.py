"""Events as short runs of frames, and the traces that they leave on a still picture."""

from collections.abc import Iterator, Sequence

from pokemini.core.frozen import evolve
from pokemini.core.record import Beat
from pokemini.core.text import Line, Span, joined, line
from pokemini.grid.cells import Cell
from pokemini.skirmish import events as ev
from pokemini.skirmish import geometry
from pokemini.skirmish.cards import MOST_MOVE
from pokemini.skirmish.narration import named
from pokemini.skirmish.state import Phase, State, Unit
from pokemini.ui.grid_view import Mark, Marks, path_marks, shot_marks
from pokemini.ui.lines import quiet, wrap
from pokemini.ui.skirmish.board import figure
from pokemini.ui.skirmish.scene import Scene
from pokemini.ui.stage import Frame

STEP, LONGEST_WALK, COIN, RESULT, DEATH, NOTE = 0.035, 0.25, 0.11, 0.3, 0.35, 0.25
_ROOM = 49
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


def _trace(beat: Beat) -> Marks:
    before: State = beat.before.state
    match beat.event:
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


def _concerned(beat: Beat) -> tuple[list[int], list[Cell]]:
    """The units that an event is about, and where it happens."""
    event, state = beat.event, beat.after.state
    ids = [getattr(event, name) for name in ("unit", "target") if hasattr(event, name)]
    cells = [state.units[id].at for id in ids] + list(getattr(event, "cells", ()))
    return ids, cells + ([state.table.terrain[event.piece].cells.at] if hasattr(event, "piece") else [])


def still(state: State, beats: Sequence[Beat]) -> Scene:
    traces, follow, target, status = Marks(), list[Cell](), None, list[Line]()
    subject = state.active if state.phase in (Phase.ACT, Phase.MOMENT) else None
    for beat in beats:
        traces |= _trace(beat)
        follow += _concerned(beat)[1]
        if isinstance(beat.event, ev.Acted):
            subject = beat.event.unit
        elif isinstance(beat.event, ev.Attacked):
            target = beat.event.target
        if beat.told and beat.told.brief:
            status = wrap(beat.told.text, _ROOM)[:2]
    return Scene(state, marks=traces, follow=follow, status=status, subject=subject, target=target)


def _throw(scene: Scene, about: Line, coins: str) -> Iterator[Frame]:
    for fallen in range(len(coins) + 1):
        done = fallen == len(coins)
        verdict = (Span("  a head!", "key") if "H" in coins else quiet("  no head")) if done else ""
        status = [about, line(coins_line(coins[:fallen], len(coins)), verdict)]
        yield Frame(RESULT if done else COIN, evolve(scene, status=status), hold_story=not done)


def frames(beat: Beat) -> Iterator[Frame]:
    before: State = beat.before.state
    event = beat.event
    if not beat.told or isinstance(event, _SILENT):
        return
    ids, cells = _concerned(beat)
    shown: list[int | None] = [before.active if before.phase is Phase.ACT else None, *ids]
    subject, target = [*dict.fromkeys(id for id in shown if id is not None), None, None][:2]
    caption = wrap(beat.told.text, _ROOM)[:2]
    scene = Scene(beat.after.state, marks=_trace(beat), follow=cells, status=caption, subject=subject, target=target)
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
