"""Journey's log, which also keeps a log of each Arena battle (J34) for Arena's own panels to show."""

from bisect import bisect_right

from pokemini.core.record import ShownEvent
from pokemini.games.journey.rules.state import in_bout
from pokemini.ui.table.event_log import EventLog


class JourneyLog(EventLog):
    def __init__(self) -> None:
        super().__init__()
        # This log's length, and then a battle's log with its length at that moment.
        self._battles: list[tuple[int, EventLog, int]] = [(0, EventLog(), 0)]

    def add(self, shown_event: ShownEvent) -> None:
        super().add(shown_event)
        if in_bout(shown_event.after.state):
            from pokemini.games.journey.ui.arena_panels import arena_event

            event_log = self._battles[-1][1] if in_bout(shown_event.before.state) else EventLog()
            if inner := arena_event(shown_event):
                event_log.add(inner)
            self._battles.append((len(self), event_log, len(event_log)))

    @property
    def battle(self) -> EventLog:
        """The log of the latest Arena battle, as far as it has been shown."""
        _, event_log, shown = self._battles[bisect_right(self._battles, self.shown, key=lambda heard: heard[0]) - 1]
        event_log.shown = shown
        return event_log
