"""Events as short runs of frames, and the traces that they leave on a still picture."""

from collections.abc import Iterator, Sequence

from pokemini.arena import events as ev
from pokemini.arena import tactics
from pokemini.arena.movement import reach
from pokemini.arena.plans import roll_to_hit
from pokemini.arena.state import State
from pokemini.arena.terms import Phase
from pokemini.core.frozen import evolve
from pokemini.core.record import Beat
from pokemini.core.text import Line, line
from pokemini.ui.arena.board import figure
from pokemini.ui.arena.scene import Scene
from pokemini.ui.grid_view import Mark, Marks, path_marks, shot_marks
from pokemini.ui.lines import strong, wrap
from pokemini.ui.stage import Frame

STEP, LONGEST_WALK, DICE, SHOT, DRAIN, KNOCK_OUT, NOTE = 0.025, 0.2, 0.2, 0.12, 0.2, 0.25, 0.15
_ROOM = 48


def _trace(beat: Beat) -> Marks:
    before: State = beat.before.state
    match beat.event:
        case ev.Moved(seat, to):
            start = before.side(seat).cell
            return path_marks([(start, 0), *reach(before, seat).path(to)])
        case ev.Rolled(seat) if before.red.at and before.blue.at:
            return shot_marks(before.side(seat).cell, before.foe(seat).cell)
        case ev.Pushed(seat):
            return {before.side(seat).cell: Mark("-", "key")}
        case ev.KnockedOut(seat):
            return {before.side(seat).cell: Mark("KO" if seat == "red" else "ko", f"{seat} on-{seat}")}
    return {}


def _caption(beat: Beat) -> list[Line]:
    return wrap(beat.told.text, _ROOM)[:2] if beat.told else []


def _with_dice(scene: Scene, event: ev.Rolled) -> Scene:
    return evolve(scene, thrown=(event.first, event.second), needed=roll_to_hit(event.offence, event.defence))


def still(state: State, beats: Sequence[Beat]) -> Scene:
    scene, traces = Scene(state), Marks()
    for beat in beats:
        traces |= _trace(beat)
        if isinstance(beat.event, ev.Rolled):
            scene = _with_dice(scene, beat.event)
    return evolve(scene, marks=traces)


def frames(beat: Beat) -> Iterator[Frame]:
    before: State = beat.before.state
    after: State = beat.after.state
    phase = Phase(beat.told.phase) if beat.told else None
    scene = Scene(after, phase, status=_caption(beat))
    match beat.event:
        case ev.Moved(seat, to):
            path = reach(before, seat).path(to)
            for index, (cell, _) in enumerate(path):
                walked = evolve(scene, state=tactics.placed(before, seat, cell), marks=path_marks(path[:index]))
                yield Frame(min(STEP, LONGEST_WALK / len(path)), walked)
        case ev.Rolled(_, attack, first, second) as rolled:
            for turn in (1, 2):
                faces = f"[{(first + 2 * turn) % 6 + 1}][{(second + 3 * turn - 1) % 6 + 1}]"
                yield Frame(DICE / 4, evolve(scene, status=[line(f"{attack}: ", strong(faces))]), hold_story=True)
            yield Frame(DICE / 2, _with_dice(scene, rolled))
            yield Frame(SHOT if rolled.hit else SHOT + DRAIN, _with_dice(evolve(scene, marks=_trace(beat)), rolled))
        case ev.Damaged(seat, _, hp):
            side = before.side(seat)
            flash = {side.cell: Mark(figure(side.pokemon.name, seat).text, "fill-cursor")}
            for step in (1, 2, 3):
                falling = evolve(side.pokemon, hp=side.pokemon.hp + (hp - side.pokemon.hp) * step // 3)
                state = before.with_pokemon(seat, side.active, falling)
                yield Frame(DRAIN / 3, evolve(scene, state=state, marks=flash if step == 1 else {}, focus=side.at))
        case ev.KnockedOut():
            yield Frame(KNOCK_OUT, evolve(scene, marks=_trace(beat)))
        case ev.Declared() | ev.TurnBegan() | ev.Withdrew():
            pass
        case _ if beat.told:
            yield Frame(NOTE, evolve(scene, marks=_trace(beat)))
