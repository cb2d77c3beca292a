"""Flags' screens show no slot numbers, so what is said to people names the figures."""

import attrs

from pokemini.core import folders
from pokemini.games.arena.rules.commands import Choose, Send, Struggle, Switch, parse
from pokemini.games.arena.study import exercises, scenarios
from pokemini.games.arena.text.command_text import with_names
from tests.games.arena.study.test_analysis import reviewed
from tests.support import battle, side


def puzzle():
    return exercises.exercise_of(scenarios.read(next(folders.shipped("cards").glob("arena/puzzles/25-*"))), "")


def test_an_answer_names_its_figures():
    exercise = puzzle()

    assert with_names(exercise.state, exercise.plan()) == "choose Bulbasaur, move i5, attack Vine Whip on Psyduck"
    assert with_names(exercise.state, [Struggle(2), Struggle()]) == "struggle on Machop, struggle"


def test_a_switch_and_a_replacement_name_who_comes_in():
    state = battle(side("Plain", "Bird", at="c2"), side("Plain", "Swimmer", at="d2"))
    owing = attrs.evolve(state, blue=attrs.evolve(state.blue, active=None, at=None))

    assert (with_names(state, [Switch(1)]), with_names(owing, [Send(1)])) == ("switch to Bird", "send Swimmer")


def test_figures_of_one_name_are_told_apart_by_their_cells():
    state = puzzle().state
    red = attrs.evolve(state.red, team=(state.red.team[0],) * 3)
    said = with_names(attrs.evolve(state, red=red), [Choose(1)])

    assert (said, parse(said, red)) == ("choose d4", Choose(1))


def test_the_analysis_names_them_for_people_and_keeps_the_notation_for_programs():
    (mistake,) = reviewed(puzzle().state, "choose 1", "attack Ember on 2", dice=(1, 1)).mistakes

    assert mistake.played == ["choose 1", "attack Ember on 2"]
    assert mistake.played_in_words == "choose Charmander, attack Ember on Rattata"
