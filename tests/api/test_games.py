"""`new_game` and `open_log`, as docs/python.md promises them."""

import copy
import pickle
import random
import subprocess
import sys

import pytest

import pokemini
from pokemini import BadInput, Refused
from pokemini.core.record import verify
from pokemini.runtime import matches
from tests.support import ROOT, edit_line, examples_in, run


def played(game, commands, seed=0):
    rng = random.Random(seed)
    for _ in range(commands):
        if not game.over:
            game.play(rng.choice(game.legal))
    return game


def quick(**more):
    return pokemini.new_game(format="quick", seed=3, teams={"red": "Tide Pool", "blue": "Tide Pool"}, **more)


def verified(game, path):
    game.save(path)
    record = matches.open_record(path)
    assert verify(record, "") == []
    return record


pytestmark = pytest.mark.filterwarnings("ignore:Tide Pool")


@pytest.mark.parametrize(
    ("name", "more"), [("arena", {"format": "flags"}), ("skirmish", {}), ("journey", {"players": 3}), ("duel", {})]
)
def test_every_game_is_stepped_saved_and_walked(tmp_path, name, more):
    game = played(pokemini.new_game(name, seed=1, **more), 25)
    game.play(game.ask("normal"))
    for seat in game.seats[1:]:
        game.play("concede", seat)

    verified(game, tmp_path / "game.jsonl")
    log = pokemini.open_log(str(tmp_path / "game.jsonl"))

    assert (game.name, game.over, game.winner, game.waiting, game.legal) == (name, True, game.seats[0], None, [])
    assert [position.history for position in log] == [game.history[:count] for count in range(len(game.history) + 1)]
    assert (str(log[-1]), list(log.players)) == (str(game), list(game.seats))
    assert all(command in map(str, at.legal) for at, (_, command) in zip(log[:25], game.history, strict=False))


def test_a_seed_gives_the_game_that_the_command_gives(tmp_path):
    run("play", "--plain", "--format", "quick", "--seed", 5, "--vs", "human", "--log", tmp_path / "game.jsonl")

    assert pokemini.open_log(tmp_path / "game.jsonl")[0].view("red") == pokemini.new_game(format="quick", seed=5).view(
        "red"
    )


@pytest.mark.parametrize(
    "copied", [pokemini.Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_independent_and_rolls_the_same_dice(copied):
    game = played(quick(), 10)
    twin, other, before = copied(game), copied(game), (game.history, game.view("red"))

    played(other, 20, seed=2)
    assert (game.history, game.view("red")) == before
    played(game, 60)
    assert (twin.history, twin.view("red")) == before
    assert played(twin, 60).view("red") == game.view("red")
    assert len(other.history) == 30


def test_a_copy_with_another_seed_has_other_dice_and_its_log_verifies(tmp_path):
    game = played(quick(), 10)
    forks = [game.copy(seed) for seed in range(3)]
    assert verified(forks[1], tmp_path / "fork.jsonl").seed == 1
    for fork in forks:
        while fork.turn < 10:
            fork.play(fork.ask("easy"))

    assert len({fork.view(None) for fork in forks}) > 1
    assert verified(forks[2], tmp_path / "fork.jsonl").commands == len(forks[2].history)
    log = pokemini.open_log(tmp_path / "fork.jsonl")
    assert [log[at].seed for at in (9, 10, -1)] == [3, 2, 2]


def test_a_log_of_the_first_release_is_played_on_from_the_middle(tmp_path):
    for path in (ROOT / "tests" / "formats" / "v1").glob("[fu]*.jsonl"):
        log = pokemini.open_log(path)
        count = len(log)

        assert verified(played(log[3], 5), tmp_path / "on.jsonl").commands == 8
        assert len(log) == count
    assert (tmp_path / "on.jsonl").exists()


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: pokemini.new_game("chess"), 'no game called "chess"; it has arena'),
        (lambda: pokemini.new_game(colour="red"), 'no option "colour"; it has format'),
        (lambda: pokemini.new_game(format="quik"), 'did you mean "quick"'),
        (lambda: pokemini.new_game(teams={"red": "Nobody's"}), "Nobody's"),
        (lambda: pokemini.new_game(teams={"green": "Tide Pool"}), 'no seat "green"; it has red and blue'),
        (lambda: pokemini.new_game(teams=["Tide Pool"]), "teams go by seat"),
        (lambda: pokemini.new_game(players=3), "Arena is for 2 players, not 3"),
        (lambda: pokemini.new_game(seed="7"), "a seed is a whole number"),
        (lambda: quick().view("green"), 'no seat "green"'),
        (lambda: quick().play("end", "green"), 'no seat "green"'),
        (lambda: quick().ask("norml"), 'did you mean "normal"'),
        (lambda: quick().save(""), "not a file name"),
        (lambda: quick().save(ROOT / "README.md" / "game.jsonl"), "cannot"),
        (lambda: pokemini.open_log("missing.jsonl"), "missing.jsonl: cannot read it"),
        (lambda: pokemini.open_log(ROOT / "README.md"), "not a pokemini log"),
        (lambda: pokemini.open_log(None), "not a file name"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(BadInput, match=message):
        mistake()


@pytest.mark.parametrize("command", ["fly", "move z99", "send 1", "", None, 7])
def test_a_refused_command_changes_nothing(command):
    game = quick()

    with pytest.raises(Refused):
        game.play(command)

    assert (game.history, game.view("red")) == ([], quick().view("red"))


def test_nothing_is_played_out_of_turn_or_after_the_end():
    game = quick()
    with pytest.raises(Refused, match="Wait for"):
        game.play("end", game.view(game.waiting).as_foe().seat)
    game.play("concede")
    for late in (lambda: game.play("end"), lambda: game.ask("easy")):
        with pytest.raises(Refused, match="over"):
            late()


def test_a_torn_log_warns_and_a_damaged_one_is_refused(tmp_path):
    path = tmp_path / "game.jsonl"
    played(quick(), 5).save(path)
    whole = path.read_text()

    path.write_text(whole[:-9])
    with pytest.warns(UserWarning, match="cut short"):
        assert len(pokemini.open_log(path)) == 5
    path.write_text(whole)
    edit_line(path, 3, lambda line: line.pop("events"))
    with pytest.raises(BadInput, match="line 3: events is missing"):
        pokemini.open_log(path)


def test_the_manuals_example_runs_and_its_log_verifies(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    exec(examples_in("python.md")[0], {})

    assert " attack " in capsys.readouterr().out
    assert run("replay", "game.jsonl", "--verify").returncode == 0


def test_importing_the_package_loads_no_game_and_the_manual_names_all_that_it_exports():
    script = "import pokemini, sys; print([m for m in sys.modules if m.startswith(('pokemini.', 'numpy', 'attr'))])"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT).stdout

    assert loaded.strip() == "['pokemini.core', 'pokemini.core.version']"
    manual = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    assert all(f"`{name}`" in manual and getattr(pokemini, name) for name in pokemini.__all__)
    assert (ROOT / "pokemini" / "py.typed").exists()


@pytest.mark.parametrize("bot", [dict, 3, type("Class", (), {"choose": lambda *_: None})])
def test_asking_what_is_no_bot_is_bad_input(bot):
    with pytest.raises(pokemini.BadInput, match="is not a bot"):
        pokemini.new_game().ask(bot)


def test_an_effect_tells_its_kind():
    game = pokemini.new_game(seed=1, teams={"red": "Dojo"})
    attacks = [attack for each in game.view("red").me.team for attack in each.attacks]

    assert {"push", "counters"} <= {effect.do for attack in attacks for effect in attack.effects}
