"""The PettingZoo environment."""

import sys

import attrs
import numpy as np
import pytest
from pettingzoo import test as their_tests

import pokemini
from pokemini.core.record import verify
from pokemini.games.arena.game import GAME
from pokemini.runtime import matches
from tests.support import battle, examples_in, side

# Its advice on names and on spaces that hold a mask, which its own board games are excused from.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize("form", ["quick", "classic", "budget", "flags"])
def test_pettingzoos_own_tests_pass(form):
    their_tests.api_test(pokemini.training.env(format=form), num_cycles=1000 if form == "flags" else 15)
    their_tests.seed_test(lambda: pokemini.training.env(format=form), num_cycles=15)


@pytest.mark.parametrize("form", ["quick", "flags"])
def test_the_mask_is_the_legal_commands_and_the_winner_is_rewarded(form, tmp_path):
    env, rewards = pokemini.training.env(format=form, render_mode="ansi"), {}
    env.reset(seed=4)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        if over:
            assert not seen["action_mask"].any()
            env.step(None)
            continue
        actions = env.actions(env.game.view(agent))
        assert list(actions.values()) == env.game.legal
        assert list(np.flatnonzero(seen["action_mask"])) == sorted(actions)
        assert all(
            env.action_names[action].split()[0] == str(command).split()[0] for action, command in actions.items()
        )
        wanted = env.game.ask("easy")
        env.step(next(action for action, command in actions.items() if command == wanted or action == max(actions)))

    assert rewards == {seat: 1 if seat == env.game.winner else -1 for seat in ("red", "blue")}
    assert env.render() == str(env.game)
    env.game.save(tmp_path / "game.jsonl")
    assert verify(matches.open_record(tmp_path / "game.jsonl"), "") == []


def test_an_observation_is_laid_out_as_named_and_holds_no_secret():
    env = pokemini.training.env()
    state = battle(blue=side("Plain", "Bird", at="d2", items=["Kit Potion"]))
    other = battle(blue=side("Plain", "Bird", at="d2", items=["Kit Ether"]))

    board, numbers = env.split(env.encode(GAME.view(state, "red")))

    named = dict(zip(env.number_names, numbers, strict=True))
    assert len(named) == len(env.number_names)
    assert [named[name] for name in ("my turn", "my 1 hp", "foe's 1 x", "foe's items", "foe's 2 type Flying")] == (
        pytest.approx([1, 2, 0.3, 0.1, 1])
    )
    assert named["damage of attack 1 on 1"] == pytest.approx(0.3 * 26 / 36)
    assert {name for name, value in zip(env.plane_names, board[1, 3], strict=True) if value} == {"normal", "foe"}
    assert board[13, 23, env.plane_names.index("blocking")] == 1
    for seat, is_equal in (("red", True), ("blue", False)):
        assert np.array_equal(*(env.encode(GAME.view(each, seat)) for each in (state, other))) == is_equal
    wide = attrs.evolve(state, arena=attrs.evolve(state.arena, map="1" + "." * 30 + "2"))
    with pytest.raises(pokemini.BadInput, match="larger than"):
        env.encode(GAME.view(wide, "red"))


def test_mistakes_are_named():
    env = pokemini.training.env(format="quick")
    with pytest.raises(pokemini.Refused, match="reset"):
        env.step(0)
    env.reset(seed=1)
    for action in (env.action_names.index("send 1"), -1, 10**6, None, "end"):
        with pytest.raises(pokemini.Refused, match="action_mask"):
            env.step(action)
    assert env.game.history == []
    for options in ({"format": "blitz"}, {"render_mode": "rgb_array"}):
        with pytest.raises(pokemini.BadInput):
            pokemini.training.env(**options)


def test_a_game_that_may_never_end_is_refused():
    with pytest.raises(pokemini.BadInput, match="stalling=off a game may never end, so training cannot"):
        pokemini.training.env(stalling="off")


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "pokemini.training.environment", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)

    with pytest.raises(ImportError, match=r"needs pettingzoo; .* pokemini\[train\]"):
        pokemini.training.env()


def test_the_manuals_script_runs(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["train.py", "2", "1"])

    exec(examples_in("training.md")[0], {})

    assert "of 1 fresh games" in capsys.readouterr().out
