"""A seed gives the same bot game on every Python. `sum` of floats does not, so no choice may rest on it."""

import builtins
import traceback

import pytest

from pokemini.core.game import Choices
from pokemini.core.sums import add_up
from pokemini.runtime.registry import GAMES
from pokemini.runtime.simulation import Simulation, play_one


def test_floats_are_added_from_left_to_right():
    assert add_up([0.1] * 10) == 0.9999999999999999
    assert add_up([1e16, 1.0, -1e16]) == 0.0


@pytest.fixture
def float_sums(monkeypatch):
    """The lines that have called `sum` on floats."""
    found, plain = set(), sum

    def watched(values, start=0):
        total = plain(values, start)
        if isinstance(total, float):
            caller = traceback.extract_stack(limit=2)[0]
            found.add(f"{caller.filename}:{caller.lineno}")
        return total

    monkeypatch.setattr(builtins, "sum", watched)
    return found


@pytest.mark.parametrize("bots", [("hard", "normal"), ("easy", "normal")], ids="-".join)
@pytest.mark.parametrize("game", GAMES)
def test_no_bot_calls_sum_on_floats(game, bots, float_sums):
    play_one(Simulation(game, 1, 5, bots, Choices({"format": "quick"} if game == "arena" else {})), 0)

    assert float_sums == set()


def test_no_bot_calls_sum_on_floats_in_flags(float_sums):
    play_one(Simulation("arena", 1, 5, ("hard", "normal"), Choices({"format": "flags"})), 0)

    assert float_sums == set()
