"""Events as short runs of frames. One's own rolls get a box; other trainers' are quicker, and only logged."""

from collections.abc import Iterator, Sequence

from pokemini.core.frozen import evolve
from pokemini.core.record import Beat
from pokemini.core.text import Line, Span, line
from pokemini.journey import events as ev
from pokemini.journey import wording
from pokemini.journey.state import State
from pokemini.journey.views import View
from pokemini.ui.journey import menus
from pokemini.ui.journey.scene import Menu, Scene
from pokemini.ui.lines import strong
from pokemini.ui.stage import Frame

STEP, TUMBLE, NOTE, READ = 0.06, 0.07, 0.22, 0.9


def still(view: View, beats: Sequence[Beat] = ()) -> Scene:
    state, trail = view.state, view.state.trail
    for beat in beats:
        if isinstance(beat.event, ev.Walked):
            trail = beat.after.state.trail
    return Scene(state, view.seat, trail=trail, die=len(state.trail) - 1 + state.left if state.trail else None)


def _tumbling(face: int) -> list[int]:
    return [(face + turn) % 6 + 1 for turn in (1, 3, 2)]


def _catch(scene: Scene, before: State, event: ev.Threw, told: Line) -> Iterator[Frame]:
    assert before.quarry is not None
    odds_row = menus.dice_row(before, before.quarry.chip, event.ball)
    for face in _tumbling(event.die):
        box = menus.quarry_box(before, more=[[], odds_row, wording.die(face)])
        yield Frame(2 * TUMBLE, evolve(scene, state=before, menu=box), hold_story=True)
    yield Frame(READ, evolve(scene, menu=menus.quarry_box(before, more=[[], odds_row, told])))


def frames(beat: Beat) -> Iterator[Frame]:
    before: State = beat.before.state
    scene, told = still(beat.after), beat.told.text if beat.told else []
    concerned = (before.turn, before.battle.defender.seat if before.battle else None)
    mine = scene.seat is None or scene.seat in concerned
    match beat.event:
        case ev.Rolled(face):
            for shown in _tumbling(face) if mine else ():
                yield Frame(TUMBLE, evolve(scene, die=shown), hold_story=True)
            yield Frame(2 * TUMBLE, scene)
        case ev.Walked(path):
            for steps, space in enumerate(path, 1):
                there = scene.state.with_trainer(evolve(before.mover, at=space))
                yield Frame(STEP, evolve(scene, state=there, trail=before.trail + path[:steps]))
        case ev.Threw() as threw if mine:
            yield from _catch(scene, before, threw, told)
        case ev.EventDrawn(name) if mine:
            effect = line(wording.EFFECTS[before.kit.event[name].effect])
            yield Frame(READ, evolve(scene, menu=Menu(Span(name, "key"), above=[effect], note="Event Card")))
        case ev.Clashed() | ev.BattleWon() if before.battle and (mine or before.battle.rival):
            yield Frame(1.5 * READ, evolve(scene, menu=menus.battle_box(before, [[], told])))
        case ev.Qualified():
            yield Frame(1.5 * READ, evolve(scene, menu=Menu(strong("To Indigo Plateau"), above=[told])))
        case ev.Landed():
            pass
        case _ if beat.told and beat.told.brief:
            yield Frame(2 * NOTE if mine else NOTE, scene)
