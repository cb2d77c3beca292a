"""Arena's own panels inside Journey's, for watching an Arena battle (J34) live or in a replay."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from pokemini.arena import state as arena
from pokemini.arena.game import GAME as ARENA
from pokemini.box import bouts
from pokemini.core.record import Beat
from pokemini.core.seats import Seat
from pokemini.core.text import Line, Span, Words, line
from pokemini.journey.state import State
from pokemini.journey.views import View
from pokemini.ui.arena.scene import Scene
from pokemini.ui.arena.stage import ArenaStage
from pokemini.ui.lines import first_that_fits, quiet, width
from pokemini.ui.stage import Frame
from pokemini.ui.story import Story

if TYPE_CHECKING:
    from pokemini.ui.journey.stage import JourneyStage


def arena_beat(beat: Beat) -> Beat | None:
    if not isinstance(beat.event, bouts.InBout):
        return None
    deed, before, after = beat.event.deed, bouts.arena_view(beat.before), bouts.arena_view(beat.after)
    return Beat(deed, before, after, ARENA.narrate(deed, before), ARENA.progress(after.state))


def standing(bout: arena.State, stadium: bouts.Stadium, room: int) -> Line:
    """For the title bar, where Arena has its terrain and weather."""
    count, bare = f"{bouts.round_of(bout)}/{stadium.rounds} ", bouts.score(bout, stadium)
    named = [Span(f"{bout.side(Seat(part.tone)).name} {part.text}", part.tone) if part.tone else part for part in bare]
    return first_that_fits(
        room, line(quiet(f"Round {count} "), named), line(quiet(count), named), line(quiet(count), bare)
    )


class Ringside(ArenaStage):
    def __init__(self, outer: "JourneyStage") -> None:
        self._outer = outer
        super().__init__()
        self.display = False

    @property
    def story(self) -> Story:
        return self._outer.story.bout

    @story.setter
    def story(self, story: Story) -> None:
        """It has none of its own."""

    def show(self, scene: Scene | None) -> None:
        self.display, self.controls = scene is not None, self._outer.controls
        if scene:
            self.scene = scene

    def still_of(self, view: View, beats: Sequence[Beat]) -> Scene:
        inner = [beat for beat in map(arena_beat, beats) if beat]
        turn = [beat for beat in inner if beat.before.state.number == inner[-1].before.state.number]
        return self.still(bouts.arena_view(view), turn)

    def frames_of(self, beat: Beat) -> Iterable[Frame]:
        inner = arena_beat(beat)
        return self.frames(inner) if inner and inner.before.state.number else ()

    def heading_in(self, state: State, room: int) -> tuple[Words, Words]:
        left, _ = self.heading(room)
        return left, standing(self.scene.state, state.stadium, room - width(left) - 1)
