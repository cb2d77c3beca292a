"""Whether a position is what a scenario expects."""

from typing import Any

from pokemini.core.expected import differences
from pokemini.games.arena.content.enums import Stat
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.study.scenarios import Result, Scenario
from pokemini.games.arena.text.position_json import position


def report(result: Result) -> dict[str, Any]:
    reason = result.refusal and str(result.refusal)
    return {**position(result.state), "refused": result.refused, "reason": reason, "dice_left": result.dice_left}


_COUNTS = {"counters": list(Stat)}


def unmet(goal: dict[str, Any], state: State, source: str) -> list[str]:
    return list(differences(goal, position(state), "goal", source, _COUNTS))


def mismatches(scenario: Scenario, result: Result) -> list[str]:
    if scenario.expect is None:
        return []
    expected, actual = {"refused": None, **scenario.expect}, {"file": scenario.source, **report(result)}
    found = differences(expected, actual, "expect", scenario.source, _COUNTS)
    return [text.removeprefix("expect.") for text in found]
