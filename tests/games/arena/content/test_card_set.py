"""The shipped cards."""

import random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokemini.games.arena.content import cards, team_generation
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Ability, Attack, Item, PokemonCard, TerrainCard, Weather
from pokemini.games.arena.content.enums import BLUE, RED, Condition, Covers, Terrain
from pokemini.games.arena.content.packs import KINDS, as_table, shipped_library
from pokemini.games.arena.content.teams import FORMATS, Team
from pokemini.games.arena.text.card_text import brief_text, rules_text

LIBRARY = shipped_library()
POKEMON = LIBRARY.all(PokemonCard)


def test_charmander_is_exactly_as_printed():
    card = LIBRARY.get(PokemonCard, "Charmander")

    assert (card.types, card.hp, card.stats, card.pp) == (("Fire",), 20, (8, 15, 10, 15, 8), 20)
    assert [(a.name, a.type, a.pp, a.damage, a.effects) for a in card.attacks] == [
        ("Scratch", "Normal", 2, 3, ()),
        ("Ember", "Fire", 4, 5, ()),
    ]
    assert set(card.weak) == {"Water", "Ground", "Rock"}
    assert set(card.resist) == {"Fire", "Grass", "Ice", "Bug", "Steel"}


def test_the_set_is_the_first_151_each_with_its_own_character():
    assert [card.number for card in POKEMON] == list(range(1, 152))
    assert {"Nidoran-F", "Nidoran-M", "Mr. Mime", "Farfetch'd"} <= {card.name for card in POKEMON}
    assert len({(frozenset(card.attacks), card.ability) for card in POKEMON}) == 151
    for card in POKEMON:
        assert 2 <= len(card.attacks) <= 4 or card.name == "Ditto"
        assert card.ability.effects
        assert all(attack.damage or attack.effects for attack in card.attacks)


def test_types_are_those_of_generation_5():
    assert LIBRARY.get(PokemonCard, "Clefable").types == ("Normal",)
    assert {"Ghost", "Dark", "Poison"} <= set(LIBRARY.get(PokemonCard, "Magneton").resist)
    assert "Ground" in LIBRARY.get(PokemonCard, "Charizard").resist
    assert not any("Fairy" in (*card.weak, *card.resist) for card in POKEMON)


def test_no_pokemon_is_left_unable_to_hurt_a_flier_while_it_has_pp():
    for card in POKEMON:
        cheapest = [attack for attack in card.attacks if attack.pp == min(a.pp for a in card.attacks)]
        assert any(attack.damage and attack.range for attack in cheapest) or card.name in ("Charmander", "Ditto")


def test_most_cards_care_where_they_stand():
    board = {cards.Push, cards.Charge, cards.Brace}
    caring = [c for c in POKEMON if cards.HomeGround in c.has or any(board & set(a.has) for a in c.attacks)]

    assert len(caring) >= 140


def test_the_set_uses_every_condition_and_every_ability():
    inflicted = {e.condition for attack in LIBRARY.all(Attack) for e in attack.has.of(cards.Inflict)}

    assert inflicted == set(Condition)
    assert {card.ability for card in POKEMON} == set(LIBRARY.all(Ability))
    assert any(e.terrain is Terrain.WATER for card in POKEMON for e in card.has.of(cards.SetTerrain))


@pytest.mark.parametrize(("kind", "least"), [(TerrainCard, 10), (Weather, 5), (Item, 20), (Arena, 8), (Team, 8)])
def test_there_are_enough_of_each_kind(kind, least):
    assert len(LIBRARY.all(kind)) >= least


@pytest.mark.parametrize("arena", LIBRARY.all(Arena), ids=lambda arena: arena.name)
def test_an_arena_is_symmetric_connected_and_shows_every_terrain(arena):
    board = arena.board
    landscape = board.landscape(Terrain.NORMAL, Covers.ZONES)

    assert arena.map[::-1].translate(str.maketrans("12", "21")) == arena.map
    assert board.zones and board.grid.walls and all(landscape.masks.values())
    assert not board.sight.clear(board.starts[RED], board.starts[BLUE])
    reach = landscape.reach(frozenset(Terrain), board.starts[RED], 1000, 0)
    assert reach.mask | board.grid.bit(board.starts[RED]) == board.grid.open


@pytest.mark.parametrize("team", LIBRARY.all(Team), ids=lambda team: team.name)
def test_a_ready_team_has_a_plan_and_is_legal_in_every_format(team):
    assert team.text
    assert [form.problems(team_generation.trimmed(team, form)) for form in FORMATS.values()] == [[]] * len(FORMATS)


@given(st.integers(), st.sampled_from(list(FORMATS.values())), st.integers(0, 2))
def test_random_and_filled_teams_are_legal(seed, form, kept):
    rng = random.Random(seed)
    team = team_generation.random_team(form, LIBRARY, rng)
    begun = attrs.evolve(team, pokemon=team.pokemon[:kept], items=())
    filled = team_generation.with_items(
        team_generation.with_pokemon(begun, form, LIBRARY, rng, covering=True), form, LIBRARY, rng
    )

    assert form.problems(team) == form.problems(filled) == []
    assert filled.pokemon[:kept] == begun.pokemon


def test_budget_says_each_thing_that_is_wrong():
    giants = attrs.evolve(
        team_generation.empty_team(LIBRARY),
        pokemon=(LIBRARY.get(PokemonCard, "Mewtwo"),) * 6,
        items=(LIBRARY.get(Item, "X Attack"),) * 3,
    )

    species, counters, points = FORMATS["budget"].problems(giants)

    assert "repeats Mewtwo" in species
    assert "two items that give counters" in counters
    assert f"the team costs {giants.cost}" in points
    assert FORMATS["classic"].problems(giants) == []


@pytest.mark.parametrize("kind", KINDS)
def test_every_card_survives_being_written_as_a_table(kind):
    for card in LIBRARY.all(kind):
        assert LIBRARY.build(kind, as_table(card), "table") == card


def test_rules_text_comes_from_the_effects():
    table = {"name": "Gale", "type": "Flying", "kind": "special", "pp": 3, "range": 2}
    effects = [{"do": "push", "cells": 3, "slam": 5}, {"do": "inflict", "condition": "burn", "roll": 9, "on": "self"}]

    attack = LIBRARY.build(Attack, {**table, "effects": effects}, "table")

    assert rules_text(attack) == (
        "Pushes the target 3 cells, for 5 damage if a wall or the edge stops it. "
        "On a roll of 9 or more, burns the user."
    )
    assert brief_text(attack) == "push 3, own BRN on 9+"
    assert all(rules_text(card) and brief_text(card) for kind in (Ability, Item) for card in LIBRARY.all(kind))
