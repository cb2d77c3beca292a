"""Perks, carried damage and leaders' rules (G1 to G6)."""

import attrs
import pytest

from pokemini.core import schema
from pokemini.core.dice import ScriptedDice
from pokemini.core.errors import BadInput
from pokemini.core.logfile import LogFile
from pokemini.core.record import verify
from pokemini.core.table import Table
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Attack, Item, Perk, PokemonCard
from pokemini.games.arena.content.enums import Kind, Target, Terrain
from pokemini.games.arena.content.teams import Setup, Team
from pokemini.games.arena.content.terms import SideTerms, Terms
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules import attack_plan, odds
from pokemini.games.arena.rules.commands import UseAttack
from pokemini.games.arena.study.scenario_export import scenario
from pokemini.games.arena.text.terms_text import countdown
from pokemini.runtime import matches, plain_mode
from pokemini.runtime.players import bot_player
from tests.support import play, play_on

JAB = Attack(name="Jab", type="Normal", kind=Kind.PHYSICAL, pp=1, damage=4, range=2)
SHOVE = Attack(name="Shove", type="Normal", kind=Kind.SPECIAL, pp=1, damage=4, range=3, effects=(cards.Push(1, 2),))
GLARE = Attack(name="Glare", type="Normal", kind=Kind.SPECIAL, pp=1, range=3)
STURDY = cards.Ability(name="Sturdy", effects=(cards.Endure(),))
DUMMY = PokemonCard(
    name="Dummy", types=("Normal",), hp=20, attack=9, defense=15, sp_attack=9, sp_defense=15, speed=4, pp=20,
    attacks=(JAB, SHOVE, GLARE),
)  # fmt: skip
HIT = (4, 4)


def perk(**table):
    return schema.structure({"name": "Perk", **table}, Perk, "test")


def setup_of(red=(), blue=(), card=DUMMY, items=(), map="12...\n.....\n....^", **terms):
    team = Team(name="Team", pokemon=(card,), items=items)
    sides = {seat: SideTerms(**dict(given)) for seat, given in (("red", red), ("blue", blue))}
    return Setup("quick", Arena(name="Yard", map=map), team, team, terms=Terms(**sides, **terms))


def begun(*args, **more):
    """Red goes first."""
    return GAME.start(setup_of(*args, **more), ScriptedDice([6, 1] * 3)).state


def test_g1_carried_damage_can_be_healed_up_to_the_cards_hp():
    state = begun({"damage": (7,)}, items=(Item(name="Tonic", effects=(cards.Heal(50),)),))

    assert (state.red.pokemon.hp, state.blue.pokemon.hp) == (13, 20)
    assert play(state, "item Tonic 1").red.pokemon.hp == 20


@pytest.mark.parametrize("damage", [20, -1])
def test_g1_nobody_begins_fainted_or_above_full_hp(damage):
    with pytest.raises(ValueError, match="cannot begin with"):
        setup_of({"damage": (damage,)})


@pytest.mark.parametrize(
    ("to", "changed"),
    [
        ("all", ["Jab", "Shove"]),
        ("close", ["Jab"]),
        ("long", ["Shove"]),
        ("physical", ["Jab"]),
        ("special", ["Shove"]),
        ("pushing", ["Shove"]),
    ],
)
def test_g2_a_perk_adds_to_the_damaging_attacks_that_it_names_and_only_for_its_side(to, changed):
    state = begun({"perks": (perk(adds=[{"do": "drain"}], to=to),)})

    assert [attack.name for attack in state.red.pokemon.attacks if cards.Drain in attack.has] == changed
    assert state.blue.pokemon.card == DUMMY


def test_g2_two_pushes_make_one():
    state = play(begun({"perks": (perk(adds=[{"do": "push", "cells": 3, "slam": 3}]),)}), "attack Shove", dice=HIT)

    assert (str(state.blue.at), state.blue.pokemon.hp) == ("e1", 20 - 4 - 5)


def test_g2_a_taught_attack_has_the_perks():
    taught = Item(name="TM", effects=(cards.Teach(attrs.evolve(JAB, name="Poke")),))
    state = begun({"perks": (perk(adds=[{"do": "brace", "by": 3}]),)}, items=(taught,))

    assert play(state, "item TM 1", "attack Poke", dice=HIT).blue.pokemon.hp == 13


def test_g2_the_working_names_each_perk_and_the_odds_count_it():
    sharp, thick = (
        perk(name="Sharp", effects=[{"do": "damage-bonus", "by": 3}]),
        perk(effects=[{"do": "armor", "by": 1}]),
    )
    state = begun({"perks": (sharp,)}, {"perks": (thick,)})

    assert attack_plan.plan(state, state.turn, state.red.pokemon.attacks[0]).working() == "4 +3 Sharp -1 Perk"
    assert odds.attack_odds(state, UseAttack("Jab")).hp_after == 14


def test_g2_a_limited_perk_has_its_own_count():
    feast = {"do": "trigger", "when": "is-hit", "times": 1, "effects": [{"do": "heal", "amount": 1}]}
    blue = {"damage": (17,), "perks": (perk(effects=[{"do": "endure"}]), perk(name="Snack", effects=[feast]))}
    state, left = begun((), blue, card=attrs.evolve(DUMMY, ability=STURDY)), []
    for _ in range(3):
        state = play(state, "attack Jab", dice=HIT)
        left.append(state.blue.team[0].hp)
        state = state if state.winner else play(state, "end", "end")

    assert left == [2, 1, 0]


def test_g2_a_transformed_pokemon_keeps_its_own_perks():
    copy = Attack(name="Copy", type="Normal", kind=Kind.SPECIAL, pp=1, target=Target.SELF, effects=(cards.Transform(),))
    own, theirs = perk(effects=[{"do": "steady"}]), perk(effects=[{"do": "pierce"}], adds=[{"do": "drain"}])
    state = play(
        begun({"perks": (own,)}, {"perks": (theirs,)}, attrs.evolve(DUMMY, attacks=(JAB, copy))), "attack Copy"
    )

    assert state.red.pokemon.card != state.red.pokemon.printed
    assert state.red.pokemon.card.perks == (own,)


def test_g3_g4_under_a_leaders_rule_only_the_first_turn_is_rolled_for_and_a_side_may_start_ahead():
    marks = {"flags": ["c1", "c3"], "red_starts": ["a1", "a2", "a3"], "blue_starts": ["e1", "e2", "e3"]}
    arena = schema.structure({"name": "Yard", "map": "1...2\n.....\n.....", **marks}, Arena, "test")
    setup = attrs.evolve(setup_of({"score": 3}, {"score": 5}, rule="Ahead"), format="flags", arena=arena)
    state = GAME.start(setup, ScriptedDice([6, 1])).state

    assert (state.turn, state.red.score, state.blue.score) == ("red", 3, 6)


def test_g5_terrain_spreads_by_sides_and_spares_walls_and_starts():
    state = play(begun(map="1^#..\n....2", spreads=Terrain.MAGMA, every=2), "end")
    assert (state.arena.map, countdown(state)) == ("1^#..\n....2", "Magma spreads after turn 2")

    assert play(state, "end").arena.map == "1^#..\n.^..2"
    assert play(state, "end", "end", "end").arena.map == "1^#..\n^^^.2"


@pytest.mark.parametrize("seat", ["red", "blue"])
def test_g6_a_side_wins_when_its_turn_count_is_over_and_not_before(seat):
    state = play(begun(**{seat: {"lasts": 3}}), "end", "end")

    assert state.winner is None
    assert play(state, "end").winner == seat


def test_a_swap_takes_the_terms_along():
    swapped = GAME.swapped(setup_of({"damage": (7,)}, {"lasts": 9}))

    assert (swapped.terms.blue.damage, swapped.terms.red.lasts) == ((7,), 9)


def test_the_log_tells_the_terms_and_verifies_by_itself(tmp_path):
    thorns = perk(effects=[{"do": "trigger", "when": "is-hit", "effects": [{"do": "hurt", "amount": 1, "on": "foe"}]}])
    card = attrs.evolve(DUMMY, hp=40, attack=14, sp_attack=14)
    setup = setup_of(
        {"perks": (thorns,), "damage": (2,)}, {"lasts": 6}, card, rule="Hot", spreads=Terrain.MAGMA, every=2
    )
    players = {"red": bot_player("normal"), "blue": bot_player("bold")}
    play_on(Table.begin(GAME, setup, players, 1, LogFile(tmp_path / "log.jsonl", sync=False))).close()

    record = matches.open_record(tmp_path / "log.jsonl")
    story, position = "\n".join(plain_mode.story(record)), "\n".join(GAME.describe(GAME.view(record.state, "red")))
    assert (record.setup, verify(record, "log")) == (setup, [])
    for told in ("Dummy (HP 38/40)", "Magma spreads to 2 more cells", "uses Perk", "lasted to the end of turn 6"):
        assert told in story
    for told in ("Hot: Blue will win by lasting to the end of turn 6", "Red's perk Perk: When any attack hits it"):
        assert told in story
        assert told in position
    with pytest.raises(BadInput, match="a scenario cannot hold"):
        scenario(record, 1)
