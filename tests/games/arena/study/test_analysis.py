"""Analysis, taking over, and exporting a turn."""

import json
import tomllib

import pytest

from pokemini.cli import analyse
from pokemini.core.errors import BadInput
from pokemini.core.game import Choices
from pokemini.core.log import Player
from pokemini.core.record import verify
from pokemini.core.table import Table
from pokemini.games.arena.content import team_files
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.team_generation import fitted
from pokemini.games.arena.content.teams import QUICK
from pokemini.games.arena.game import GAME
from pokemini.games.arena.plugin import PLUGIN
from pokemini.games.arena.study import analysis, scenario_check, scenarios
from pokemini.runtime import matches
from pokemini.runtime.analysis import Analysis
from pokemini.runtime.players import bot_player, play_bot
from tests.support import ROOT, battle, bot_table, play_on, run, side, write_log


def reviewed(state, *commands, dice=()):
    table = Table.at(GAME, state, {"red": Player("a"), "blue": Player("b")}, 1, dice)
    for command in commands:
        table.submit(table.waiting, command)
    return analysis.review(state, table._record.entries[1:])


def last_blow():
    return battle(side({"card": "Plain", "hp": 1}, at="c2"), side({"card": "Plain", "hp": 1}, at="d2"))


def test_a_choice_is_judged_apart_from_its_dice():
    state = last_blow()
    attack = f"attack {state.red.pokemon.attacks[0].name}"
    hit, miss = reviewed(state, attack, dice=(6, 5)), reviewed(state, attack, "end", dice=(1, 1))

    assert hit.mistakes == miss.mistakes
    assert hit.rolls[0].gain > 0 > miss.rolls[0].gain
    chance = next(p for p, after in GAME.view(state, "red").outcomes(attack) if not after.state.winner)
    assert chance * miss.rolls[0].gain + (1 - chance) * hit.rolls[0].gain == pytest.approx(0)


@pytest.mark.parametrize("commands", [["end"], ["pass", "pass", "pass", "end"]])
def test_a_wasted_turn_is_a_mistake_and_no_luck(commands):
    review = reviewed(last_blow(), *commands)

    (mistake,) = review.mistakes
    assert (mistake.seat, mistake.played, review.rolls) == ("red", ["end"], [])
    assert mistake.better[-1].startswith("attack")
    assert mistake.loss > 0.2


def test_the_json_has_a_chance_for_each_turn_and_playable_advice():
    record = matches.open_record(PLUGIN.example_log())
    found = json.loads(run("analyse", PLUGIN.example_log(), "--json").stdout)

    assert verify(record, "example") == []
    assert len(found["win_chance"]) == record.progress.turn + 1
    assert found["win_chance"][-1] == (record.progress.winner == "red")
    assert all(0 <= chance <= 1 for chance in found["win_chance"])
    assert set(found["luck"]) == {"red", "blue"}
    assert found["lost_by_choices"]["red"] > found["lost_by_choices"]["blue"]  # easy against normal
    assert all(point["played"] != point["better"] and point["loss"] > 0 for point in found["turning_points"])
    assert len(found["turning_points"]) > 2


@pytest.mark.parametrize("commands", [0, 7])
def test_an_unfinished_game_is_analysed_as_far_as_it_goes(tmp_path, commands):
    path = write_log(tmp_path / "game.jsonl", commands=commands)

    done = run("analyse", path)
    assert done.returncode == 0
    assert "Luck and skill" in done.stdout
    assert len(Analysis(matches.open_record(path)).positions) == matches.open_record(path).progress.turn


def everything_happens():
    for seed in range(12):
        yield play_on(bot_table(seed, ("random", "normal") if seed % 2 else ("normal", "normal"))).finished_record()
    teams = {"red": "Ditto, Ekans, Onix", "blue": "Ninetales, Geodude, Ditto"}
    chosen = {
        seat: fitted(team_files.as_team(team_files.parse(text, library(), "")[0], library()), QUICK, library())[0]
        for seat, text in teams.items()
    }
    for seed in range(3):
        setup = matches.draw_setup(GAME, Choices({"format": "quick"}, chosen), seed)
        yield play_on(Table.begin(GAME, setup, dict.fromkeys(teams, bot_player("normal")), seed)).finished_record()


def test_an_exported_turn_plays_on_identically():
    keys = set()
    for record in everything_happens():
        for index in record.turn_starts()[:-1][:40:3]:
            data = tomllib.loads(analysis.scenario(record, record.entries[index].state.number))
            scenario = scenarios.build(data, "export", ROOT)
            result = scenarios.run(scenario)

            assert result.events[3:] == tuple(event for entry in record.entries[index + 1 :] for event in entry.events)
            assert (scenario_check.mismatches(scenario, result), result.dice_left) == ([], 0)
            keys |= {key for seat in ("red", "blue") for member in data[seat]["team"] for key in member}
    assert keys >= {"taught", "form", "counters", "conditions", "ability_uses", "trapped"}


def test_a_turn_that_never_was_is_refused():
    done = run("replay", PLUGIN.example_log(), "--scenario", 999)

    assert (done.returncode, done.stdout) == (2, "")
    assert "no turn 999" in done.stderr


def test_taking_over_makes_a_log_of_its_own_with_fresh_dice(tmp_path):
    path = write_log(tmp_path / "game.jsonl")
    before, record = path.read_bytes(), matches.open_record(path)
    players = {"red": bot_player("easy"), "blue": bot_player("normal")}

    first = matches.take_over(record, 10, players)
    while first.table.waiting:
        play_bot(first.table, first.bots[first.table.waiting])
    second = matches.take_over(first.table.finished_record(), 15, players)
    for match in (first, second):
        match.close()
        copy = matches.open_record(match.table.file.path)
        assert verify(copy, "copy") == []
        assert match.table.file.path.read_bytes().splitlines()[:11] == before.splitlines()[:11]
        assert (copy.players, copy.seed != record.seed) == (players, True)
    assert path.read_bytes() == before
    with pytest.raises(BadInput, match="step back"):
        matches.take_over(record, record.commands, players)


def test_a_long_log_shows_progress_on_a_stderr_that_is_no_terminal(tmp_path, monkeypatch, capsys):
    path = write_log(tmp_path / "game.jsonl", commands=20)
    turns = matches.open_record(path).progress.turn - 1
    analyse.analyse.callback(path, as_json=True)
    short = capsys.readouterr()
    monkeypatch.setattr(analyse, "LONG_LOG", turns)
    monkeypatch.setattr(analyse, "TURNS_A_LINE", 3)

    analyse.analyse.callback(path, as_json=True)

    long = capsys.readouterr()
    assert (short.err, long.out) == ("", short.out)
    assert long.err.splitlines() == [f"pokemini: analysing turn {n} of {turns}" for n in range(1, turns + 1, 3)]
