"""What a finished game says about balance."""

from collections import Counter
from collections.abc import Iterable

from pokemini.games.journey.rules import events as ev


def tally(events: Iterable[object]) -> dict[str, int]:
    counts = Counter[str](catches=0, trades=0, battles=0, final_battles=0, games_out_of_rounds=0)
    for event in events:
        counts["catches"] += isinstance(event, ev.Threw) and event.caught
        counts["trades"] += isinstance(event, ev.Traded)
        counts["battles"] += isinstance(event, ev.BattleWon)
        counts["final_battles"] += isinstance(event, ev.Challenged) and event.rival is not None
        counts["games_out_of_rounds"] += isinstance(event, ev.Won) and event.by is ev.Victory.TIME
    return dict(counts)
