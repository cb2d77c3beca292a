"""Arena's own panels inside Journey's, for watching an Arena battle (J34) live or in a replay."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from pokemini.arena import state as arena
from pokemini.arena.game import GAME as ARENA
from pokemini.box import bouts
from pokemini.core.record import Beat
from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, Words, joined, line
from pokemini.journey.state import State
from pokemini.journey.views import View
from pokemini.ui.arena.scene import Scene
from pokemini.ui.arena.stage import ArenaStage
from pokemini.ui.lines import first_that_fits, quiet, width
from pokemini.ui.stage import Frame, Stage
from pokemini.ui.story import Story


def arena_beat(beat: Beat) -> Beat | None:
    if not isinstance(beat.event, bouts.InBout):
        return None
    deed, before, after = beat.event.deed, bouts.arena_view(beat.before), bouts.arena_view(beat.after)
    return Beat(deed, before, after, ARENA.narrate(deed, before), ARENA.progress(after.state))


def standing(bout: arena.State, rounds: int, room: int) -> Line:
    """For the title bar, where Arena has its terrain and weather."""
    sides = (
        Span(f"{bout.side(colour).name} {part.text}", colour)
        for colour, part in zip(FOE, bouts.score(bout)[::2], strict=True)
    )
    count, named = f"{bouts.round_of(bout)}/{rounds} ", joined(quiet(" v "), sides)
    return first_that_fits(
        room, line(quiet(f"Round {count} "), named), line(quiet(count), named), line(quiet(count), bouts.score(bout))
    )


class Ringside(ArenaStage):
    def __init__(self, outer: Stage) -> None:
        self._outer = outer
        self._heard: list[tuple[int, Story, int]] = [(0, Story(), 0)]  # by the length of the outer story
        super().__init__()
        self.display = False

    @property
    def story(self) -> Story:
        """That of the battle which the outer story has come to, as far as it has come."""
        at = bisect_right(self._heard, self._outer.story.shown, key=lambda heard: heard[0]) - 1
        _, story, shown = self._heard[at]
        story.shown = shown
        return story

    @story.setter
    def story(self, story: Story) -> None:
        pass

    def hear(self, beat: Beat, told: int) -> None:
        if isinstance(beat.event, bouts.BoutBegan):
            self._heard.append((told, Story(), 0))
        elif inner := arena_beat(beat):
            story = self._heard[-1][1]
            story.add(inner)
            self._heard.append((told, story, len(story)))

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
        return left, standing(self.scene.state, state.stadium.rounds, room - width(left) - 1)
