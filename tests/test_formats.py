"""Files that users stored with a release. Never edit one in formats/: add a folder for each new version."""

import json
import shutil
from contextlib import closing

import pytest

import pokemini
from pokemini.core.record import verify
from pokemini.games.arena.content import team_files
from pokemini.games.arena.content.pack_check import check_pack
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.study.exercises import ArenaExercise
from pokemini.runtime import matches, plain_mode
from pokemini.runtime.learning.progress import load_done
from pokemini.runtime.registry import load_game
from pokemini.runtime.settings import load_settings
from tests.support import ROOT, SAVED_AS

V1 = ROOT / "tests" / "formats" / "v1"
V2 = ROOT / "tests" / "formats" / "v2"


def test_a_finished_log_replays_and_verifies():
    record = matches.open_record(V1 / "finished.jsonl")

    assert (record.commands, record.progress.turn, record.progress.winner) == (69, 25, "blue")
    assert list(plain_mode.story(record))[-1] == "Blue wins."
    assert verify(record, "log") == []


def test_a_flags_log_replays_and_verifies():
    record = matches.open_record(V2 / "flags-finished.jsonl")

    assert (record.commands, record.state.red.score, record.state.blue.score) == (77, 21, 1)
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


def test_settings_with_assist_and_a_remembered_choice_open_whole(home):
    shutil.copy(V1.with_name("v2") / "settings.toml", home)
    settings, notices = load_settings()

    assert (settings.name, settings.assist, settings.remembered, notices) == ("Zoé", "on", {"arena-luck": "steady"}, [])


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

    assert load_done() == ({ArenaExercise.collection(kind)[0][0].key for kind in ("lessons", "puzzles")}, [])


@pytest.mark.parametrize(
    ("file", "has_what_is_new"),
    [
        ("duel-crossover", lambda log: '"scale":3' in log and "duel-monster" in log and "digital-monster" in log),
        (
            "skirmish-duplicates",
            lambda log: log.count('"Spring"') == 2 and "prepared_range" in log and '"prepare' in log,
        ),
        ("stalling-off", lambda log: '"stalling":false' in log),
    ],
)
def test_a_log_with_an_option_of_release_2_verifies_and_resumes(tmp_path, file, has_what_is_new):
    text = (V2 / f"{file}.jsonl").read_text()
    record = matches.open_record(V2 / f"{file}.jsonl")
    assert has_what_is_new(text) and record.progress.over
    assert verify(record, "log") == []

    *before, last = text.splitlines(keepends=True)
    (tmp_path / "game.jsonl").write_text("".join(before))
    with closing(matches.resume(tmp_path / "game.jsonl").table) as table:
        table.submit(json.loads(last)["seat"], json.loads(last)["command"])
        assert table.progress == record.progress


def test_a_crossover_pack_opens_and_its_deck_plays_at_scale_3(home):
    (home / "packs" / "duel").mkdir(parents=True)
    shutil.copy(V2 / "duel-pack.toml", home / "packs" / "duel")

    kinds, _ = load_game("duel").check_pack(V2 / "duel-pack.toml")
    assert sorted(kinds) == ["creature", "deck", "digital-monster", "duel-monster"]
    assert "life 60" in str(pokemini.new_game("duel", seed=1, teams={"red": "Gatehouse"}))
