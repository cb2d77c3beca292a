"""Logs that users stored with the first release."""

import shutil

import pytest

from pokemini.core.record import verify
from pokemini.games.skirmish.bots import BOTS
from pokemini.games.skirmish.game import GAME
from pokemini.runtime import matches, plain_mode
from pokemini.runtime.players import play_bot
from tests.support import ROOT, SAVED_AS

V1 = ROOT / "tests" / "formats" / "v1"


def test_a_finished_log_replays_and_verifies():
    record = matches.open_record(V1 / "skirmish-finished.jsonl")

    assert (record.commands, record.progress.turn) == (45, 14)
    assert list(plain_mode.story(record))[-1] == "Red wins."
    assert verify(record, "log") == []


def test_a_log_left_at_a_held_action_resumes_and_is_played_out(tmp_path):
    table = matches.resume(shutil.copy(V1 / "skirmish-unfinished.jsonl", tmp_path / "game.jsonl")).table
    state = table.view("blue").state
    assert (table.commands, table.waiting, state.actor.name) == (35, "blue", "Eraser")
    assert [unit.name for unit in state.units if unit.lit] == ["Match", "Pencil"]

    while table.waiting:
        play_bot(table, BOTS["easy"]())
    table.close()

    assert matches.open_record(tmp_path / "game.jsonl").progress.over


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_a_file_of_names_is_an_army(tmp_path, saved_as):
    (tmp_path / "mine.txt").write_bytes(SAVED_AS[saved_as]("key, Mug\nBottle Cap\n"))

    army, notices = GAME.load_team(str(tmp_path / "mine.txt"), {})
    assert ([unit.name for unit in army.units], notices) == (["Key", "Mug", "Bottle Cap"], [])
