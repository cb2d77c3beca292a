"""Files that users stored with a release. Never edit one in formats/: add a folder for each new version."""

import shutil

import pytest

from pokemini.arena import team_files
from pokemini.arena.exercises import collection
from pokemini.arena.library import library
from pokemini.arena.pack_check import check_pack
from pokemini.box import matches, plain
from pokemini.box.progress import load_done
from pokemini.box.registry import load_game
from pokemini.box.settings import load_settings
from pokemini.core.record import verify
from tests.support import ROOT, SAVED_AS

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


@pytest.mark.parametrize(
    ("game", "file", "name"), [("duel", "duel-deck", "Zoé's deck"), ("skirmish", "skirmish-army", "Zoé's army")]
)
@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_a_saved_deck_and_army_are_found_by_name(home, game, file, name, saved_as):
    (home / "teams" / game).mkdir(parents=True)
    (home / "teams" / game / "é 1.toml").write_bytes(SAVED_AS[saved_as]((V1 / f"{file}.toml").read_text()))

    team, notices = load_game(game).load_team(name.upper(), {})
    assert (team.name, notices) == (name, [])
    assert (team.size if game == "duel" else len(team.units)) == {"duel": 40, "skirmish": 6}[game]


@pytest.mark.parametrize("game", ["skirmish", "journey", "duel"])
@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_each_games_pack_opens(tmp_path, game, saved_as):
    (tmp_path / "pack.toml").write_bytes(SAVED_AS[saved_as]((V1 / f"{game}-pack.toml").read_text()))

    kinds, _ = load_game(game).check_pack(tmp_path / "pack.toml")
    assert kinds == load_game(game).check_pack(V1 / f"{game}-pack.toml")[0] != []


def test_progress_names_lessons_and_puzzles_that_exist(home):
    shutil.copy(V1 / "progress.toml", home)

    assert load_done() == ({collection(kind)[0][0].key for kind in ("lessons", "puzzles")}, [])
