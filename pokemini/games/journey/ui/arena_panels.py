"""Arena's own panels inside Journey's, for watching an Arena battle (J34) live or in a replay."""

from collections.abc import Callable, Iterable, Sequence

from pokemini.core.record import ShownEvent
from pokemini.core.seats import Seat
from pokemini.core.text import Line, Span, Words, line
from pokemini.games.arena.game import GAME as ARENA
from pokemini.games.arena.rules import state as arena
from pokemini.games.arena.ui.game_view import ArenaGameView
from pokemini.games.arena.ui.scene import Scene
from pokemini.games.journey.arena_battles import rules
from pokemini.games.journey.rules.state import State
from pokemini.games.journey.rules.views import View
from pokemini.ui.table.event_log import EventLog
from pokemini.ui.table.game_view import Frame, GameView
from pokemini.ui.toolkit.layout import cell_width, first_that_fits, quiet


def arena_event(shown_event: ShownEvent) -> ShownEvent | None:
    if not isinstance(shown_event.event, rules.InBout):
        return None
    event, before, after = (
        shown_event.event.deed,
        rules.arena_view(shown_event.before),
        rules.arena_view(shown_event.after),
    )
    return ShownEvent(event, before, after, ARENA.narrate(event, before), ARENA.progress(after.state))


def standing(battle: arena.State, stadium: rules.Stadium, width: int) -> Line:
    """For the title bar, where Arena has its terrain and weather."""
    count, bare = f"{rules.round_of(battle)}/{stadium.rounds} ", rules.score(battle, stadium)
    named = [
        Span(f"{battle.side(Seat(part.tone)).name} {part.text}", part.tone) if part.tone else part for part in bare
    ]
    return first_that_fits(
        width, line(quiet(f"Round {count} "), named), line(quiet(count), named), line(quiet(count), bare)
    )


class ArenaPanels(ArenaGameView):
    def __init__(self, outer: GameView, battle_log: Callable[[], EventLog]) -> None:
        self._outer, self._battle_log = outer, battle_log
        super().__init__()
        self.display = False

    @property
    def event_log(self) -> EventLog:
        return self._battle_log()

    @event_log.setter
    def event_log(self, event_log: EventLog) -> None:
        """It has none of its own."""

    def show(self, scene: Scene | None) -> None:
        self.display, self.controls = scene is not None, self._outer.controls
        if scene:
            self.scene = scene

    def still_of(self, view: View, shown_events: Sequence[ShownEvent]) -> Scene:
        inner = [shown_event for shown_event in map(arena_event, shown_events) if shown_event]
        turn = [
            shown_event for shown_event in inner if shown_event.before.state.number == inner[-1].before.state.number
        ]
        return self.still(rules.arena_view(view), turn)

    def frames_of(self, shown_event: ShownEvent) -> Iterable[Frame]:
        inner = arena_event(shown_event)
        return self.frames(inner) if inner and inner.before.state.number else ()

    def heading_in(self, state: State, width: int) -> tuple[Words, Words]:
        left, _ = self.heading(width)
        return left, standing(self.scene.state, state.stadium, width - cell_width(left) - 1)
