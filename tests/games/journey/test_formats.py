"""Logs that users stored with a release. Never edit one."""

import shutil

from pokemini.core.record import verify
from pokemini.runtime import matches, plain_mode
from pokemini.runtime.plain_mode import PlainGame
from tests.support import ROOT

V1 = ROOT / "tests" / "formats" / "v1"


def test_a_finished_log_replays_and_verifies():
    record = matches.open_record(V1 / "journey-finished.jsonl")

    assert (record.commands, record.state.round, record.progress.winner) == (230, 26, "p2")
    assert list(plain_mode.story(record))[-2:] == ["P2 beats Lance.", "P2 wins the game."]
    assert verify(record, "log") == []


def test_an_unfinished_log_resumes_inside_an_arena_battle_in_plain_mode(tmp_path):
    match, said = matches.resume(shutil.copy(V1 / "journey-unfinished.jsonl", tmp_path / "game.jsonl")), []
    game = PlainGame(match, said.append)

    game.open()
    assert said[-1].startswith("Arena battle, round 1 of 6; P3 is Red and P1 is Blue. Blue to act")
    for text in ("roll", "team p3", "rules j34", "yield"):
        game.hear(text)
    for expected in (
        '"roll" is not a command',
        "  Charmander: starter, 2 PP",
        "J34 Optional",
        "P1's Clefairy is knocked out",
    ):
        assert any(expected in text for text in said)
    while not game.done:
        game.hear(str(game.view.legal[-1]))
    match.close()

    assert matches.open_record(tmp_path / "game.jsonl").progress.over
