"""What a finished game says about balance, and about how it was played."""

from collections import Counter
from collections.abc import Iterable

from pokemini.games.skirmish.rules import events as ev
from pokemini.games.skirmish.rules.events import Cause, Event

_COUNTED = {
    ev.Attacked: "attacks",
    ev.TrickUsed: "tricks",
    ev.Prepared: "prepares",
    ev.Defended: "defends",
    ev.Readied: "readies",
    ev.UnitLit: "units_lit",
    ev.Stuck: "sticks",
    ev.Honed: "hones",
}


def tally(events: Iterable[Event]) -> dict[str, int]:
    counts = Counter(dict.fromkeys((*_COUNTED.values(), "drags", "games_with_tidying", "games_ended_by_tidying"), 0))
    for event in events:
        if type(event) in _COUNTED:
            counts[_COUNTED[type(event)]] += 1
        elif isinstance(event, ev.Moved):
            counts["drags"] += event.gait is ev.Gait.DRAGGED
        elif isinstance(event, ev.Died):
            counts["games_ended_by_tidying"] = int(event.cause is Cause.TIDYING)
            counts["games_with_tidying"] |= event.cause is Cause.TIDYING
    return dict(counts)
