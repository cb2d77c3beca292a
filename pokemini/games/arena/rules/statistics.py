"""What a finished game says about balance."""

from collections import Counter
from collections.abc import Iterable

from pokemini.games.arena.content.cards import STRUGGLE
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.events import Cause, Event


def tally(events: Iterable[Event]) -> dict[str, int]:
    counts = Counter[str](attacks=0, struggles=0, switches=0, games_with_stalling=0)
    for event in events:
        if isinstance(event, ev.Declared):
            counts["attacks"] += event.on_foe
            counts["struggles"] += event.attack == STRUGGLE.name
        elif isinstance(event, ev.Withdrew):
            counts["switches"] += 1
        elif isinstance(event, ev.Damaged) and event.cause is Cause.STALLING:
            counts["games_with_stalling"] = 1
    return dict(counts)
