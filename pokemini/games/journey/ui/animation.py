"""Events as short runs of frames. One's own rolls get a box; other trainers' are quicker, and only logged."""

from collections.abc import Iterator, Sequence

from pokemini.core.fast_copy import evolve
from pokemini.core.record import ShownEvent
from pokemini.core.text import Line, Span, line
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.state import State
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text import card_text
from pokemini.games.journey.ui import menus
from pokemini.games.journey.ui.scene import Menu, Scene
from pokemini.ui.table.game_view import Frame
from pokemini.ui.toolkit.layout import strong

STEP, TUMBLE, NOTE, READ = 0.06, 0.07, 0.22, 0.9


def still(view: View, shown_events: Sequence[ShownEvent] = ()) -> Scene:
    state, trail = view.state, view.state.trail
    for shown_event in shown_events:
        if isinstance(shown_event.event, ev.Walked):
            trail = shown_event.after.state.trail
    return Scene(state, view.seat, trail=trail, die=len(state.trail) - 1 + state.left if state.trail else None)


def _tumbling(face: int) -> list[int]:
    return [(face + turn) % 6 + 1 for turn in (1, 3, 2)]


def _catch(scene: Scene, before: State, event: ev.Threw, narration: Line) -> Iterator[Frame]:
    assert before.quarry is not None
    odds_row = menus.dice_row(before, before.quarry.chip, event.ball)
    for face in _tumbling(event.die):
        box = menus.quarry_box(before, more=[[], odds_row, card_text.die(face)])
        yield Frame(2 * TUMBLE, evolve(scene, state=before, menu=box), hides_log=True)
    yield Frame(READ, evolve(scene, menu=menus.quarry_box(before, more=[[], odds_row, narration])))


def frames(shown_event: ShownEvent) -> Iterator[Frame]:
    before: State = shown_event.before.state
    scene, narration = still(shown_event.after), shown_event.narration.text if shown_event.narration else []
    concerned = (before.turn, before.battle.defender.seat if before.battle else None)
    mine = scene.seat is None or scene.seat in concerned
    match shown_event.event:
        case ev.Rolled(face):
            for shown in _tumbling(face) if mine else ():
                yield Frame(TUMBLE, evolve(scene, die=shown), hides_log=True)
            yield Frame(2 * TUMBLE, scene)
        case ev.Walked(path):
            for steps, space in enumerate(path, 1):
                there = scene.state.with_trainer(evolve(before.mover, at=space))
                yield Frame(STEP, evolve(scene, state=there, trail=before.trail + path[:steps]))
        case ev.Threw() as threw if mine:
            yield from _catch(scene, before, threw, narration)
        case ev.StarterTaken(seat, chip) if seat == scene.seat:
            yield Frame(
                1.5 * READ, evolve(scene, menu=menus.chip_box(scene.state, chip, menus.chip_facts(before, chip, ())))
            )
        case ev.EventDrawn(name) if mine:
            effect = line(card_text.EFFECTS[before.kit.event[name].effect])
            yield Frame(READ, evolve(scene, menu=Menu(Span(name, "key"), above=[effect], note="Event Card")))
        case ev.Clashed() | ev.BattleWon() if before.battle and (mine or before.battle.rival):
            yield Frame(1.5 * READ, evolve(scene, menu=menus.battle_box(before, [[], narration])))
        case ev.Qualified():
            yield Frame(1.5 * READ, evolve(scene, menu=Menu(strong("To Indigo Plateau"), above=[narration])))
        case ev.Landed():
            pass
        case _ if shown_event.narration and shown_event.narration.brief:
            yield Frame(2 * NOTE if mine else NOTE, scene)
