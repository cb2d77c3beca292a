"""Journey's log, which also keeps a log of each Arena battle (J34) for Arena's own panels to show."""

from bisect import bisect_right

from pokemini.box.journey import in_bout
from pokemini.core.record import Beat
from pokemini.ui.story import Story


class JourneyStory(Story):
    def __init__(self) -> None:
        super().__init__()
        self._bouts: list[tuple[int, Story, int]] = [(0, Story(), 0)]  # this story's length, a bout's, and its length

    def add(self, beat: Beat) -> None:
        super().add(beat)
        if in_bout(beat.after.state):
            from pokemini.ui.journey.ringside import arena_beat

            story = self._bouts[-1][1] if in_bout(beat.before.state) else Story()
            if inner := arena_beat(beat):
                story.add(inner)
            self._bouts.append((len(self), story, len(story)))

    @property
    def bout(self) -> Story:
        """That of the Arena battle which this story has come to, as far as it has come."""
        _, story, shown = self._bouts[bisect_right(self._bouts, self.shown, key=lambda heard: heard[0]) - 1]
        story.shown = shown
        return story
