"""Files that users stored with a release. Never edit one in formats/: add a folder for each new version."""

import shutil

from pokemini.arena import team_files
from pokemini.arena.library import library
from pokemini.arena.pack_check import check_pack
from pokemini.box import matches, plain
from pokemini.box.settings import load_settings
from pokemini.core.record import verify
from tests.support import ROOT

V1 = ROOT / "tests" / "formats" / "v1"


def test_a_finished_log_replays_and_verifies():
    record = matches.open_record(V1 / "finished.jsonl")

    assert (record.commands, record.progress.turn, record.progress.winner) == (69, 25, "blue")
    assert list(plain.story(record))[-1] == "Blue wins."
    assert verify(record, "log") == []


def test_an_unfinished_log_resumes_and_is_played_out(tmp_path):
    table = matches.resume(shutil.copy(V1 / "unfinished.jsonl", tmp_path / "game.jsonl")).table
    red = table.view("red").state.red
    assert (table.commands, red.team[0].hp, str(red.at)) == (25, 4, "t20")

    while table.waiting:
        table.submit(table.waiting, table.view(table.waiting).legal[-1])
    table.close()

    assert matches.open_record(tmp_path / "game.jsonl").progress.over


def test_a_team_a_pack_and_settings_open_whole(home):
    (listed,) = team_files.read(V1 / "team.toml", library())
    shutil.copy(V1 / "settings.toml", home)
    settings, notices = load_settings()

    team = listed.whole
    assert (len(team.pokemon), len(team.items), team.terrain.name, team.weather.name) == (6, 5, "Ponds", "Rain")
    assert [card.name for card in check_pack(V1 / "pack.toml")[0]] == [
        "Puddlehop",
        "Belly Flop",
        "Back Yard",
        "Pond Life",
    ]
    assert (settings.name, settings.glyphs, settings.colour, settings.animation) == ("Zoé", "ascii", "256", "fast")
    assert listed.problems == notices == []
