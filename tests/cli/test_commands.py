"""The command line's contract, with real processes."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from pokemini.core.game import Choices
from pokemini.runtime import matches
from pokemini.runtime.registry import load_game
from tests.support import CASES, ROOT, edit_line, run, write_log
from tools.terminal import POKEMINI


def standing(path):
    return json.loads(run("replay", path, "--json").stdout)


def test_referee_passes_every_case_and_prints_a_line_for_each():
    paths = sorted((CASES / "arena").glob("*.toml"))

    done = run("referee", "--json", *paths)

    results = {result["file"]: result for result in map(json.loads, done.stdout.splitlines())}
    assert (done.returncode, list(results)) == (0, list(map(str, paths)))
    fallen = results[str(CASES / "arena" / "a37-must-send.toml")]
    assert (fallen["phase"], fallen["waiting"], fallen["winner"], fallen["refused"]) == ("end", "blue", None, 2)
    assert (fallen["blue"]["active"], fallen["blue"]["at"], fallen["terrain"]) == (None, None, None)


def test_referee_exits_with_the_worst_result_and_still_judges_every_file(tmp_path):
    good = CASES / "arena" / "a21-a-hit.toml"
    (wrong := tmp_path / "wrong.toml").write_text(
        good.read_text().replace("hp = 17", "hp = 1").replace("../kit.toml", (CASES / "kit.toml").as_posix())
    )

    assert run("referee", wrong, good).returncode == 1
    done = run("referee", tmp_path / "missing.toml", good)
    assert done.returncode == 2
    assert "missing.toml: cannot read it" in done.stderr
    assert "[4][4]+8=16 > 15 hit" in done.stdout


def test_plain_mode_answers_questions_adds_no_command_and_saves(tmp_path):
    log = tmp_path / "game.jsonl"
    typed = "help\nlook\nodds\n\nmove zz9\n[/] \x1b[31m\nPASS\nlegal\n"

    done = run("play", "--plain", "--vs", "human", "--seed", 1, "--log", log, typed=typed)

    now = standing(log)
    assert (done.returncode, now["commands"], now["over"]) == (0, 1, False)
    assert done.stdout.splitlines()[-len(now["legal"]) :] == now["legal"]
    assert done.stdout.count("Refused: ") == 2
    assert all(text in done.stdout for text in ("odds [CELL]", "items: 5 hidden", "Next turn the foe could reach"))
    assert "\x1b" not in done.stdout


def test_a_whole_plain_game_is_played_replayed_and_then_refused(tmp_path):
    log = tmp_path / "game.jsonl"

    done = run("play", "--plain", "--format", "quick", "--seed", 2, "--log", log, typed="end\nsend 2\nsend 3\n" * 80)

    assert done.stdout.splitlines()[-1].startswith("The game is over: Blue won")
    assert {key: standing(log)[key] for key in ("game", "over", "winner", "waiting", "legal")} == {
        "game": "arena",
        "over": True,
        "winner": "blue",
        "waiting": None,
        "legal": [],
    }
    assert run("replay", log, "--verify").returncode == 0
    assert run("replay", log, "--text").stdout.splitlines()[-1] == "Blue wins."
    before = log.read_bytes()
    assert run("play", "--plain", "--log", log).returncode == 2
    assert log.read_bytes() == before


def test_after_kill_9_the_game_resumes_with_the_same_dice_to_come(tmp_path):
    start = ["play", "--plain", "--seed", "3", "--log"]
    killed, straight = tmp_path / "killed.jsonl", tmp_path / "straight.jsonl"
    with subprocess.Popen(
        [*POKEMINI, *start, killed], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        game.stdin.write("end\nend\nhelp\n")
        game.stdin.flush()
        assert any(line.startswith("quit:") for line in game.stdout)
        game.kill()

    run("play", "--plain", "--seed", 99, "--format", "quick", "--log", killed, typed="end\n" * 4)
    run(*start, straight, typed="end\n" * 6)

    assert killed.read_text().splitlines()[1:] == straight.read_text().splitlines()[1:]
    assert '"rolled"' in killed.read_text()


def test_verify_exits_1_for_an_altered_log_and_replay_2_for_a_damaged_one(tmp_path):
    log = write_log(tmp_path / "game.jsonl", commands=10)
    edit_line(log, 4, lambda line: line.update(command="move a99"))
    done = run("replay", log, "--verify")
    assert (done.returncode, "line 4" in done.stderr) == (1, True)

    edit_line(log, 6, lambda line: line.pop("events"))
    done = run("replay", log, "--json")
    assert (done.returncode, json.loads(done.stdout)["commands"]) == (2, 4)
    assert "line 6: events is missing" in done.stderr


def test_simulate_gives_the_same_paired_games_for_any_number_of_jobs(tmp_path):
    flags = ["simulate", "--format", "quick", "--games", 6, "--seed", 5, "--bots", "normal,random", "--json"]

    one, two = (json.loads(run(*flags, "--jobs", n, "--logs", tmp_path / str(n)).stdout) for n in (1, 2))

    logs = [[path.read_text().splitlines() for path in sorted((tmp_path / n).iterdir())] for n in "12"]
    assert [lines[1:] for lines in logs[0]] == [lines[1:] for lines in logs[1]]
    first, second, third = (json.loads(lines[0]) for lines in logs[0][:3])
    assert first["setup"] == second["setup"] != third["setup"]
    assert first["players"]["red"] == second["players"]["blue"]
    assert first["seed"] != second["seed"]
    assert (one["games"], one["wins"], one["draws"], one["turns"]) == (6, [6, 0], 0, two["turns"])
    assert one["turns"]["total"] == sum(json.loads(lines[-1])["outcome"]["turns"] for lines in logs[0])
    assert {"first_player_wins", "seconds", "slowest_decision_seconds"} <= set(one)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "nothing.jsonl", "--text"], "nothing.jsonl: cannot read it: no such file"),
        (["replay", ROOT / "pyproject.toml", "--text"], "line 1: this is not a pokemini log"),
        (["play", "--plain", "--log", ROOT], "a log must be an ordinary file"),
        (["play", "--plain", "--vs", "norml"], 'did you mean "normal"?'),
        (["play", "--plain", "--vs", "nowhere:Bot"], "cannot load the bot nowhere:Bot"),
        (["play", "--plain", "--arena", "Gardn"], 'did you mean "Garden"?'),
        (["play", "--plain", "--option", "size"], "KEY=VALUE"),
        (["play", "--plain", "--game", "chess"], 'no game called "chess"'),
        (["play", "--plain", "--team", "gone.txt"], "gone.txt: there is no such file"),
        (["play"], "add --plain"),
        (["simulate", "--bots", "normal"], "needs 2 bots"),
        (["cards", "show", "Pikachuu"], 'did you mean "Pikachu"?'),
        (["cards", "check", ROOT / "Makefile"], "not valid TOML"),
        (["team", "check", os.devnull], "there is no team in it"),
    ],
)
def test_bad_input_gets_one_message_and_exit_2(home, arguments, message):
    done = run(*arguments)

    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert message in done.stderr
    assert not list(home.iterdir())


def test_cards_are_listed_and_shown_as_pack_tables():
    tables = json.loads(run("cards", "list", "--json").stdout)

    assert len(tables) == 151
    assert tables[3] == json.loads(run("cards", "show", "CHARMANDER", "--json").stdout)
    assert (tables[3]["attacks"], tables[3]["ability"]) == (["Scratch", "Ember"], "Blaze")
    assert "Ghost / Poison" in run("cards", "show", "gengar").stdout
    assert len(run("cards", "list").stdout.splitlines()) == 152


def test_the_guides_pack_is_checked_and_then_plays(home):
    guide = (ROOT / "docs" / "cards.md").read_text(encoding="utf-8")
    (pack := home / "packs" / "arena" / "mine.toml").parent.mkdir(parents=True)
    pack.write_text(guide.split("```toml\n")[1].split("```")[0], encoding="utf-8")
    (pack.parent / "broken.toml").write_text("[[pokemon]")

    assert run("cards", "check", pack).returncode == 0
    done = run("play", "--plain", "--format", "quick", "--arena", "back yard", "--team", "Pond Life", typed="look\n")

    assert (done.returncode, "on Back Yard" in done.stdout, "Puddlehop" in done.stdout) == (0, True, True)
    assert "broken.toml, line 1" in done.stderr


def test_team_check_exits_1_on_problems(tmp_path):
    (path := tmp_path / "team.txt").write_text("Raichu-Alola, Garchomp")

    done = run("team", "check", path, "--json")

    (team,) = json.loads(done.stdout)["teams"]
    assert (done.returncode, team["name"], team["pokemon"]) == (1, "team", ["Raichu"])
    assert ("Garchomp" in team["problems"][0], "Raichu-Alola" in team["notes"][0]) == (True, True)


def test_a_wheel_runs_from_any_folder(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site := tmp_path / "site")
    script = "from pokemini.core.folders import shipped; print(shipped('docs') / 'rules' / 'arena.md')"
    environment = {**os.environ, "PYTHONPATH": str(site)}

    def python(*arguments):
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, text=True)

    assert python("-c", script).strip() == str(site.resolve() / "pokemini" / "docs" / "rules" / "arena.md")
    assert len(list(site.rglob("*.tcss"))) == len(list((ROOT / "pokemini").rglob("*.tcss")))
    assert "SIL OPEN FONT LICENSE" in (site / "pokemini" / "printing" / "fonts" / "LICENSE.md").read_text()
    assert "sheets of A4" in python("-m", "pokemini", "print", "--team", "Wildfire", "-o", "kit.pdf")
    assert json.loads(python("-m", "pokemini", "simulate", "--games", "1", "--json"))["games"] == 1


@pytest.mark.parametrize("game", ["arena", "skirmish", "duel"])
def test_simulate_counts_each_teams_wins_apart_from_each_bots(tmp_path, game):
    setup = matches.draw_setup(load_game(game), Choices(), 1)
    ready = ("Dojo", "Wildfire") if game == "arena" else (setup.red.name, setup.blue.name)
    names = dict(zip(("red", "blue"), ready, strict=True))
    flags = ["simulate", "--game", game, "--games", 5, "--jobs", 1, "--bots", "random,random"]
    flags += ["--team", names["red"], "--team", names["blue"]]

    summary, text = json.loads(run(*flags, "--json", "--logs", tmp_path / "logs").stdout), run(*flags).stdout

    winners = [matches.open_record(path).progress.winner for path in (tmp_path / "logs").iterdir()]
    assert summary["teams"] == [{"name": n, "seat": seat, "wins": winners.count(seat)} for seat, n in names.items()]
    for seat, name in names.items():
        assert f"{name} ({seat}) {winners.count(seat) / 5:.1%} of 5" in " ".join(text.split())


def test_team_check_abridges_a_file_of_nothing_but_mistakes(tmp_path):
    (tmp_path / "team.txt").write_text("".join(f"Nobody{number}\n" for number in range(500)))

    lines = run("team", "check", tmp_path / "team.txt").stdout.splitlines()
    assert len(lines) == 23 and "and 480 more" in lines[-2] and "lists 500" in lines[-1]
