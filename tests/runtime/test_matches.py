"""Resuming a saved game."""

import pytest

from pokemini.core.errors import BadInput
from pokemini.runtime import matches
from tests.support import edit_line, write_log


@pytest.fixture
def path(tmp_path):
    return write_log(tmp_path / "game.jsonl", commands=30)


def test_two_writers_never_share_a_log_but_it_can_be_read(path):
    table = matches.resume(path).table

    with pytest.raises(BadInput, match="being played in another window"):
        matches.resume(path)
    assert matches.open_record(path).commands == 30
    table.close()
    matches.resume(path).table.close()


def test_resuming_with_the_same_players_adds_nothing(path):
    matches.resume(path).table.close()
    before = path.read_bytes()

    matches.resume(path).table.close()
    matches.resume(path, ["normal"]).table.close()

    assert path.read_bytes() == before


def test_a_log_never_names_code_to_import(path):
    edit_line(path, 1, lambda header: header["players"]["blue"].update(bot="os:abort"))

    match = matches.resume(path)
    match.table.close()

    assert match.table.players["blue"].bot == "normal"
    assert "os:abort" in match.notices[0]
