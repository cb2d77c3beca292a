"""That the bots play legally, fairly and sensibly. Their strength is measured by `make balance`."""

import json
import random

import attrs
import pytest

from pokemini.core.dice import SeededDice
from pokemini.core.errors import Refused
from pokemini.core.game import Choices
from pokemini.core.log import Note
from pokemini.core.table import Table
from pokemini.games.arena.bots.evaluation import win_chance
from pokemini.games.arena.bots.hard import POSITIONS, Search, candidates
from pokemini.games.arena.bots.matchups import Matchups
from pokemini.games.arena.content.cards import Item
from pokemini.games.arena.content.enums import BLUE, RED
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules.state import waiting
from pokemini.runtime.players import bot_player, make_bot, play_bot
from tests.support import battle, bot_table, examples_in, play_on, run, side

THINKERS = ["normal", "hard"]
SENSIBLE = ["easy", *THINKERS]


def turn_of(label, state):
    """The commands of one whole turn, and the state after them."""
    bot, dice, number, commands = make_bot(GAME, label), SeededDice(1), state.number, []
    while state.number == number and (seat := waiting(state)):
        commands.append(bot.choose(GAME.view(state, seat), random.Random(0)))
        state = GAME.decide(state, seat, commands[-1], dice).state
    return list(map(str, commands)), state


@pytest.mark.parametrize("label", GAME.bots(baselines=True))
def test_a_bot_plays_a_legal_game_that_its_seed_repeats(label):
    first, again = (play_on(bot_table(3, (label, "easy"))).finished_record() for _ in range(2))

    assert first.entries == again.entries
    assert not first.state.conceded


@pytest.mark.parametrize("label", SENSIBLE)
def test_neither_future_dice_nor_hidden_items_change_a_decision(label):
    setup = GAME.setup(Choices({"format": "quick"}, round=0), random.Random(5))
    revives = (shipped_library().get(Item, "Revive"),) * len(setup.blue.items)
    players = {"red": bot_player(label), "blue": bot_player("random")}
    table = Table.begin(GAME, setup, players, 5)
    bot, asked = make_bot(GAME, label), 0
    while table.waiting and asked < 12:
        if table.waiting == "blue":
            table.submit("blue", table.view("blue").legal[-1])
            continue
        twin = Table.begin(GAME, attrs.evolve(setup, blue=attrs.evolve(setup.blue, items=revives)), players, 5)
        for entry in table._record.entries[1:]:
            twin.submit(entry.seat, entry.command)
        twin.note(Note(seed=999))
        for each in (table, twin):
            play_bot(each, bot)
        assert twin._record.entries[-1].command == table._record.entries[-1].command
        asked += 1
    assert asked == 12


@pytest.mark.parametrize("label", SENSIBLE)
def test_it_takes_a_winning_attack(label):
    commands, _ = turn_of(label, battle(side("Kit Charmander", at="a1"), side({"card": "Plain", "hp": 5}, at="j4")))

    assert "attack Kit Ember" in commands


@pytest.mark.parametrize("label", SENSIBLE)
def test_it_does_not_stand_in_magma_without_need(label):
    _, after = turn_of(label, battle(side("Digger", at="c2"), map="1.^.......\n..^.......\n.........2"))

    assert after.red.pokemon.hp == 20


@pytest.mark.parametrize("label", SENSIBLE)
def test_it_drinks_its_potion_before_it_falls(label):
    commands, _ = turn_of(label, battle(side({"card": "Plain", "hp": 3}, at="c2", items=["Kit Potion"])))

    assert commands[0] == "item Kit Potion 1"


@pytest.mark.parametrize("label", SENSIBLE)
def test_it_switches_rather_than_chase_a_flier_that_it_cannot_touch(label):
    commands, _ = turn_of(label, battle(side("Digger", "Swimmer", at="c2"), side("Bird", at="d2")))

    assert commands[0] == "switch 2"


@pytest.mark.parametrize("label", THINKERS)
def test_it_sends_in_the_pokemon_with_the_type_advantage(label):
    red = side({"card": "Plain", "hp": 1, "conditions": ["poison"]}, "Skater", "Swimmer", at="a1")
    state = GAME.decide(battle(red, side("Kit Charmander")), RED, GAME.legal(battle(red))[-1], SeededDice(1)).state

    assert str(make_bot(GAME, label).choose(GAME.view(state, RED), random.Random(0))) == "send 3"


@pytest.mark.parametrize("label", THINKERS)
def test_it_pushes_the_foe_into_the_wall(label):
    gust = {"name": "Jab", "type": "Normal", "kind": "physical", "pp": 2, "damage": 3, "effects": [{"do": "push"}]}
    rows = "1......\n.......\n.......\n....#..\n.......\n.......\n......2"
    state = battle(side("Digger", at="c2"), side("Rainmaker", at="d4"), {"attack": [gust]}, map=rows)

    commands, _ = turn_of(label, state)

    assert commands[0] in ("move c3", "move c4", "move c5")
    assert commands[1] == "attack Jab"


def test_bots_do_not_switch_for_ever():
    for seed in range(6):
        record = play_on(bot_table(seed, ("normal", "normal"))).finished_record()
        verbs = "".join(entry.command[:2] for entry in record.entries if entry.command[:2] in ("sw", "at", "st", "mo"))
        assert "sw" * 5 not in verbs


def test_the_search_is_bounded_by_positions():
    state = battle(side(*["Plain"] * 6, at="c2"), side({"card": "Plain", "conditions": ["sleep"]}, "Plain", at="d2"))
    search = Search(RED)

    search.judge(state, candidates(state) * 100)

    assert POSITIONS <= search.positions < 2 * POSITIONS


def test_the_evaluation_favours_the_side_that_is_ahead():
    state = battle(side("Plain", "Plain", at="c2"), side({"card": "Plain", "hp": 6}, at="d2"))

    red, blue = (win_chance(state, seat, Matchups()) for seat in (RED, BLUE))

    assert red > 0.9
    assert red + blue == pytest.approx(1)


def test_a_hint_is_what_hard_does_with_a_reason_that_fits_a_line():
    table, hard = bot_table(2), make_bot(GAME, "hard")
    while (seat := table.waiting) and table.commands < 40:
        advice = GAME.advise(table.view(seat))
        assert advice.commands[0] == str(hard.choose(table.view(seat), table.bot_rng(seat)))
        assert ": " in advice.reason
        assert len(advice.reason) <= 78
        table.submit(seat, advice.commands[0])


def test_a_view_gives_exact_outcomes_to_the_awaited_seat_alone():
    state = battle()

    results = GAME.view(state, RED).outcomes("attack jab")

    assert [(round(36 * chance), after.foe.pokemon.hp) for chance, after in results] == [(10, 20), (25, 17), (1, 14)]
    with pytest.raises(Refused):
        GAME.view(state, BLUE).outcomes("end")


def test_the_documented_bot_runs_and_beats_random(tmp_path):
    (tmp_path / "slugger.py").write_text(examples_in("bots.md")[0])

    flags = ["--format", "quick", "--games", 2, "--mirror", "--by-card", "--json"]
    summary = json.loads(run("simulate", *flags, "--bots", "slugger:Slugger,random", cwd=tmp_path).stdout)

    assert summary["wins"] == [2, 0]
    assert [(card["games"], card["wins"]) for card in summary["cards"]] == [(4, 2)] * 3


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", "broken.py, line 3: ZeroDivisionError"),
        ("return 'fly'", 'chose "fly"'),
        ("exit(0)", "SystemExit"),
    ],
)
def test_a_broken_bot_gets_a_message(tmp_path, body, message):
    (tmp_path / "broken.py").write_text(f"class Bot:\n    def choose(self, view, rng):\n        {body}\n")

    done = run("simulate", "--games", 2, "--bots", "broken:Bot,random", cwd=tmp_path)

    assert (done.returncode, message in done.stderr) == (2, True)
