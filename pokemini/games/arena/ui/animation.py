"""Events as short runs of frames, and the traces that they leave on a still picture."""

from collections.abc import Iterator, Sequence

from pokemini.core.fast_copy import evolve
from pokemini.core.record import ShownEvent
from pokemini.core.text import Line, Span, line
from pokemini.games.arena.content.enums import Phase
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules import range_masks
from pokemini.games.arena.rules.attack_plan import roll_to_hit
from pokemini.games.arena.rules.movement import reach
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.ui.effects import Label, Shot, Throw
from pokemini.games.arena.ui.figures import FALL_STEPS, figure_of
from pokemini.games.arena.ui.scene import Scene
from pokemini.grid.cells import Cell
from pokemini.grid.sight import cells_between
from pokemini.ui.table.game_view import Frame
from pokemini.ui.toolkit.grid_view import Mark, Marks, path_marks
from pokemini.ui.toolkit.layout import strong, wrap

STEP, LONGEST_WALK, DICE, SHOT, NUMBER, PUSH, FALL, NOTE = 0.025, 0.15, 0.24, 0.14, 0.24, 0.07, 0.15, 0.12
_SHOT_STEPS = 4
_WIDTH = 48


def _trace(shown_event: ShownEvent) -> Marks:
    before: State = shown_event.before.state
    match shown_event.event:
        case ev.Moved(seat, to):
            start = before.side(seat).cell
            return path_marks([(start, 0), *reach(before, seat).path(to)])
        case ev.Pushed(seat):
            return {before.side(seat).cell: Mark("-", "key")}
        case ev.KnockedOut(seat):
            return {before.side(seat).cell: Mark("KO" if seat == "red" else "ko", f"{seat} on-{seat}")}
    return {}


def _caption(shown_event: ShownEvent) -> list[Line]:
    return wrap(shown_event.narration.text, _WIDTH)[:2] if shown_event.narration else []


def _with_dice(scene: Scene, event: ev.Rolled) -> Scene:
    return evolve(scene, thrown=(event.first, event.second), needed=roll_to_hit(event.offence, event.defence))


def _shot(state: State, event: ev.Rolled) -> Shot | None:
    side, foe = state.side(event.seat), state.foe(event.seat)
    if side.at is None or foe.at is None:
        return None
    kind = next((attack.type for attack in side.pokemon.attacks if attack.name == event.attack), "Normal")
    return Shot(side.at, foe.at, kind)


def _rising(scene: Scene, cell: Cell, words: Span, step: int) -> Scene:
    return evolve(scene, label=Label(cell, [words], risen=step), focus=cell)


def _roll(scene: Scene, event: ev.Rolled) -> Iterator[Frame]:
    """The dice tumble and land, and then the shot flies: to its target, or past it."""
    shot, thrown = _shot(scene.state, event), _with_dice(scene, event)
    if shot is None:
        return
    for turn in (1, 2):
        faces = (event.first + 2 * turn) % 6 + 1, (event.second + 3 * turn - 1) % 6 + 1
        status = [line(f"{event.attack}: ", strong(f"[{faces[0]}][{faces[1]}]"))]
        yield Frame(DICE / 5, evolve(scene, status=status, throw=Throw(shot.origin, faces)), hides_log=True)
    verdict = "CRITICAL!" if event.critical else f"need {thrown.needed}: {'HIT' if event.hit else 'miss'}"
    thrown = evolve(
        thrown,
        throw=Throw(shot.origin, (event.first, event.second), Span(verdict, "fill-warn" if event.hit else "fill-path")),
    )
    yield Frame(DICE * 3 / 5, thrown)
    for step in range(1, _SHOT_STEPS + 1):
        yield Frame(
            SHOT / _SHOT_STEPS,
            evolve(thrown, shot=shot._replace(flown=step / _SHOT_STEPS * (1 if event.hit else 1.25))),
        )
    if not event.hit:
        for step in (1, 2):
            yield Frame(NUMBER / 2, _rising(thrown, shot.target, Span(" miss ", "fill-path"), step))


def _hurt(scene: Scene, before: State, event: ev.Damaged) -> Iterator[Frame]:
    side, number = before.side(event.seat), Span(f" -{event.amount} ", "fill-warn")
    for step in (1, 2, 3):
        pokemon = evolve(side.pokemon, hp=side.pokemon.hp + (event.hp - side.pokemon.hp) * step // 3)
        state = before.with_pokemon(event.seat, side.active or 0, pokemon)
        struck = figure_of(state, event.seat)._replace(flashing=step == 1)
        seconds = NUMBER / (3 if event.cause is ev.Cause.HIT else 6)
        yield Frame(seconds, _rising(evolve(scene, state=state, struck=struck), side.cell, number, step))


def still(state: State, shown_events: Sequence[ShownEvent]) -> Scene:
    scene, traces = Scene(state), Marks()
    for shown_event in shown_events:
        traces |= _trace(shown_event)
        if isinstance(shown_event.event, ev.Rolled):
            scene = evolve(
                _with_dice(scene, shown_event.event), shot=_shot(shown_event.before.state, shown_event.event)
            )
    return evolve(scene, marks=traces)


def frames(shown_event: ShownEvent) -> Iterator[Frame]:
    before: State = shown_event.before.state
    after: State = shown_event.after.state
    phase = Phase(shown_event.narration.phase) if shown_event.narration else None
    scene = Scene(after, phase, status=_caption(shown_event))
    match shown_event.event:
        case ev.Moved(seat, to):
            path = reach(before, seat).path(to)
            for index, (cell, _) in enumerate(path):
                walked = evolve(scene, state=range_masks.placed(before, seat, cell), marks=path_marks(path[:index]))
                yield Frame(min(STEP, LONGEST_WALK / len(path)), walked)
        case ev.Rolled() as rolled:
            yield from _roll(scene, rolled)
        case ev.Damaged() as damaged:
            yield from _hurt(scene, before, damaged)
        case ev.Pushed(seat, to):
            cells = [*cells_between(before.side(seat).cell, to), to]
            for cell in cells:
                yield Frame(PUSH / len(cells), evolve(scene, state=range_masks.placed(before, seat, cell), focus=cell))
        case ev.KnockedOut(seat):
            for step in range(1, FALL_STEPS + 1):
                falling = figure_of(before, seat)._replace(fallen=step)
                yield Frame(FALL / FALL_STEPS, evolve(scene, struck=falling, marks=_trace(shown_event)))
        case ev.Scored(seat, points, _, ev.Reason.FLAGS):
            flag = next((at for _, at in after.side(seat).figures if at in after.flags), Cell(0, 0))
            for step in (1, 2):
                yield Frame(NOTE, _rising(scene, flag, Span(f" +{points} ", f"fill-{seat}"), step))
        case ev.Chosen() | ev.Focused() | ev.Readied() | ev.MomentumChanged():
            pass
        case ev.Declared() | ev.TurnBegan() | ev.Withdrew():
            pass
        case _ if shown_event.narration:
            yield Frame(NOTE, evolve(scene, marks=_trace(shown_event)))
