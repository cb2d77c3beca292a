"""Gathering an army round its first units (S8, S9)."""

import pytest

from pokemini.core.errors import Refused
from pokemini.games.skirmish.content.cards import UnitCard
from pokemini.games.skirmish.content.packs import Library
from pokemini.games.skirmish.game import GAME
from pokemini.games.skirmish.rules import deployment
from pokemini.grid.cells import Cell, parse_cell
from tests.games.skirmish.tables import Game, coins, setup

SMALL = [unit.name for unit in Library.shipped().all(UnitCard) if unit.side == 1]
WIDE = [unit.name for unit in Library.shipped().all(UnitCard) if unit.side > 1 and not unit.big]


def deploying(names, table="Bare Table"):
    return Game(GAME.start(setup(names, names, table), coins("H")).state).do("deploy first")


def gathered(names, cells, table="Bare Table"):
    """Whatever is found must be allowed, and keep the cells given."""
    state, given = deploying(names, table).state, tuple(map(parse_cell, cells.split()))
    found = deployment.gathered(state, given)
    deployment.check_places(state, found)
    assert found[: len(given)] == given
    return " ".join(map(str, found))


@pytest.mark.parametrize(
    ("first", "block"),
    [
        ("h9", "h9 i9 h8 i8 h7 i7 h6 i6 j7"),
        ("h3", "h3 h4 g3 g4 f3 f4 e3 e4 f5"),  # too near the top edge to lie down
    ],
)
def test_nine_units_gather_in_a_block_round_the_first(first, block):
    assert gathered(SMALL[:9], first) == block


def test_eight_units_are_few_enough_to_be_placed_one_by_one_as_closely_as_they_can():
    assert gathered(SMALL[:8], "h9") == "h9 h8 g8 g9 g7 f8 f7 h7"


def test_a_large_army_keeps_each_unit_that_is_already_placed():
    assert gathered(SMALL[:9], "h9 g9").startswith("h9 g9 ")


def test_a_large_army_gathers_in_a_corner_where_no_block_fits():
    assert len(set(gathered(SMALL[:9], "a1").split())) == 9


@pytest.mark.parametrize("first", ["a1", "h9", "w23"])
def test_wide_and_small_units_each_get_a_place_of_their_own_size(first):
    assert len(gathered([SMALL[0], WIDE[0], SMALL[1], WIDE[1], SMALL[2], "Mug"], first).split()) == 6


@pytest.mark.parametrize(("upright", "cells"), [(False, "f11 h14 j13 i14"), (True, "f11 i13 h15 i14")])
def test_s9_a_block_has_wide_units_in_its_corners(upright, cells):
    state = deploying([WIDE[0], SMALL[0], WIDE[1], SMALL[1]]).state

    assert " ".join(map(str, deployment.packed(state, Cell(5, 10), upright))) == cells


def test_s8_friends_are_at_most_two_inches_apart_and_foes_at_least_six():
    game = deploying(SMALL[:2]).refuses("place a1 e1", "S8", "friends start within 2").do("place a1 d1")

    game.refuses("place j1 l1", "S8", "foes start 6 apart")
    assert [str(unit.at) for unit in game.do("place k1 l1").state.units] == ["k1", "l1", "a1", "d1"]


def test_s8_the_next_places_are_those_that_are_not_refused():
    state = deploying([SMALL[0], WIDE[0]]).do("place a1 b1").state
    first = parse_cell("k2")

    def allowed(cell):
        try:
            deployment.check_places(state, [first, cell])
        except Refused:
            return False
        return True

    every = [Cell(x, y) for y in range(24) for x in range(24)]
    assert deployment.next_places(state, [first]) == list(filter(allowed, every)) != []


@pytest.mark.parametrize("cells", ["a1", "a1 b1 c1"])
def test_s8_there_must_be_one_cell_for_each_unit(cells):
    deploying(SMALL[:2]).refuses(f"place {cells}", "S8", "2 units")
