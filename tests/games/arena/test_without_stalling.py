"""The option stalling=off."""

import random

import attrs
import pytest

from pokemini.core.errors import BadInput
from pokemini.core.game import Choices
from pokemini.core.record import verify
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules.previews import stalling_warning
from pokemini.runtime import matches, plain_mode
from pokemini.runtime.simulation import Simulation, play_all
from pokemini.server.challenges import Terms
from tests.support import kit_setup

OFF = {"stalling": "off"}


@pytest.mark.parametrize("stalling", [True, False])
def test_quiet_turns_hurt_warn_and_go_unlogged_only_with_it_on(tmp_path, stalling):
    setup, path = attrs.evolve(kit_setup(), stalling=stalling), tmp_path / "game.jsonl"
    table = matches.begin(GAME, setup, matches.seat_players(GAME, ["human"]), 3, path).table
    while table.progress.turn < 14:
        table.submit(table.waiting, "end")
    table.close()

    record = matches.open_record(path)
    assert verify(record, "log") == []
    assert any(side.pokemon.hp < side.pokemon.card.hp for side in (record.state.red, record.state.blue)) == stalling
    assert bool(stalling_warning(record.state)) == stalling
    assert ("stalling" in " ".join(plain_mode.story(record))) == stalling
    assert ("stalling" in path.read_text().partition("\n")[0]) != stalling


def test_the_option_changes_nothing_else_in_the_setup():
    on, off = (GAME.setup(Choices(options, round=0), random.Random(1)) for options in ({}, OFF))
    assert on.stalling and off == attrs.evolve(on, stalling=False)


def test_bots_alone_may_not_play_without_it():
    with pytest.raises(BadInput, match="stalling=off a game may never end"):
        next(play_all(Simulation("arena", 1, 1, ("easy", "easy"), Choices(OFF)), 1))
    terms = Terms("arena", options=OFF)
    assert terms.about == "Arena, stalling off" and not terms.suits_bots
