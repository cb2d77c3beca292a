"""The bots, hints, analysis, export and draft in Flags."""

import random
import tomllib

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokemini.games.arena.bots.flags import one_turn
from pokemini.games.arena.bots.flags.evaluation import win_chance
from pokemini.games.arena.bots.flags.search import STYLE
from pokemini.games.arena.bots.flags.sketch import Sketch
from pokemini.games.arena.content.enums import BLUE, RED
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules.flags import facing
from pokemini.games.arena.rules.odds import attack_odds, outcomes
from pokemini.games.arena.rules.state import GOAL, must_choose
from pokemini.games.arena.study import analysis, scenario_check, scenarios
from pokemini.runtime.players import make_bot
from tests.games.arena.bots.test_bots import turn_of
from tests.games.arena.rules.test_flags import at, flags, team
from tests.games.arena.rules.test_properties import positions
from tests.support import ROOT, bot_table, play, play_on, run

THINKERS = ["normal", "hard"]


@pytest.fixture(scope="module")
def record():
    return play_on(bot_table(4, ("normal", "brawler"), "flags")).finished_record()


@pytest.mark.parametrize("label", GAME.bots(baselines=True))
def test_a_bot_plays_legally_and_a_new_one_would_give_the_same_commands(label):
    record = play_on(bot_table(3, (label, "easy"), "flags"), 40)._record

    for before, entry in zip(record.entries, record.entries[1:], strict=False):
        if entry.seat == RED and label != "random":
            assert str(make_bot(GAME, label).choose(GAME.view(before.state, RED), random.Random(0))) == entry.command
    assert record.commands == 40


@settings(max_examples=10)
@given(st.integers(0, 10**5))
def test_every_turn_that_a_bot_weighs_is_legal_and_has_the_rules_own_chance(seed):
    for state in positions(4 * seed + 1, 3, must_choose):
        sketch = Sketch(state)
        for turn in one_turn.candidates(sketch, STYLE, 40) + one_turn.towards_flags(sketch, STYLE):
            *first, last = one_turn.commands_for(sketch, turn)
            there = state
            for command in first:
                there = outcomes(there, command)[0].state
            assert last in GAME.legal(there)
            kit = sketch.pieces[sketch.turn][turn.actor].kit
            if turn.weapon and "terrain=<" not in repr(kit.pokemon.card.ability):  # which a move may change
                assert turn.chance == pytest.approx(float(attack_odds(there, last).hit))


@pytest.mark.parametrize(("label", "takes"), [("easy", True), ("normal", True), ("hard", True), ("brawler", False)])
def test_all_but_the_brawler_take_a_free_flag(label, takes):
    _, after = turn_of(label, flags(team("c2", score=GOAL - 1), team("a1", score=GOAL - 1), flags=["j1", "f4"]))

    assert after.flags_held(RED) == takes


@pytest.mark.parametrize("label", THINKERS)
def test_it_pushes_the_foe_off_the_flag_that_would_lose_the_game(label):
    state = flags(team("c2", "a3"), team("e1", at("b4", hp=2), score=GOAL - 1))

    assert "attack Shove on 1" in turn_of(label, state)[0]


@pytest.mark.parametrize(
    ("red", "blue", "reason"),
    [
        (team("c2"), team("j1"), "takes the flag"),
        (team("c2", score=GOAL - 2), team(at("a4", hp=2), "j1"), "to knock out"),
        (team("c2"), team("e1", score=GOAL - 1), "to push it off the flag"),
    ],
)
def test_a_hint_names_its_reason_and_can_be_played(red, blue, reason):
    state = flags(red, blue)

    advice = GAME.advise(GAME.view(state, RED))

    assert reason in advice.reason
    assert advice.commands[0] == "choose 1"
    assert list(GAME.advise(GAME.view(facing(state, 0), RED)).commands) == advice.commands[1:]


def test_a_hint_names_the_condition_that_an_item_clears():
    state = flags(team(at("c2", conditions=["poison"]), items=["Antidote"]))

    assert "clears its poison" in GAME.advise(GAME.view(play(state, "choose 1"), RED)).reason


def test_the_chance_of_winning_rises_with_points_and_with_flags():
    states = [flags(team("a1", "a3", "a4", at())), flags(team("a1", "a3", "a4", at(), score=3))]
    states.append(flags(team("e1", "f4", "a4", at(), score=3)))

    low, middle, high = analysis.win_chances(states)

    assert 0 < low < middle < high < 1


def test_the_chance_of_winning_counts_how_hard_a_team_hits():
    even = flags(team("a1", "a3", "a4", at()), team("j1", "j3", "j4", at()))
    stronger = tuple(attrs.evolve(p, counters=(3, 0, 3, 0, 0)) for p in even.red.team)

    low, high = analysis.win_chances([even, even.with_side(RED, attrs.evolve(even.red, team=stronger))])

    assert high > low + 0.05


def test_what_effects_have_gained_counts_for_a_side_early_and_late():
    for score in (0, GOAL - 3):
        sketch = Sketch(flags(team("a1", "a3", "a4", at(), score=score), team("j1", "j3", "j4", at(), score=score)))
        before = win_chance(sketch, 0)
        sketch.edge[0] = 5

        assert win_chance(sketch, 0) > before


def test_analysis_blames_a_turn_that_walks_off_a_flag():
    state = flags(team("e1", score=17), team("g2", score=17))
    plan = [GAME.parse(text, GAME.view(state, RED)) for text in ("choose 1", "move a1", "end")]

    assert analysis.loss_by(state, plan)[0] > 0.2


def test_a_flags_log_is_analysed():
    done = run("analyse", ROOT / "tests" / "formats" / "v2" / "flags-finished.jsonl")

    assert (done.returncode, "choose" in done.stdout) == (0, True)


@pytest.mark.parametrize("turn", [1, 8, 17, 24])
def test_an_exported_turn_plays_on_to_the_same_end(record, turn, tmp_path):
    scenario = scenarios.build(tomllib.loads(analysis.scenario(record, turn)), "export", tmp_path)

    result = scenarios.run(scenario)

    assert scenario_check.mismatches(scenario, result) == []
    assert (result.state.winner, result.state.side(BLUE).score) == (record.state.winner, record.state.blue.score)
