"""What the battle screen says of an attack before it is made."""

import math
from types import SimpleNamespace

import pytest

from pokemini.core.seats import RED
from pokemini.core.text import plain
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules import previews, range_masks
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.study.analysis import landmarks
from pokemini.games.arena.ui.aiming import Aiming
from tests.support import battle, play, side


def attack(name, damage, *effects, **more):
    return {
        "name": name,
        "type": "Normal",
        "kind": "physical",
        "pp": 1,
        "damage": damage,
        "effects": list(effects),
    } | more


def fight(mine, theirs, my_hp=24, their_hp=30, speed=4):
    def card(name, attacks):
        numbers = {"hp": 30, "attack": 10, "defense": 16, "sp_attack": 10, "sp_defense": 16, "speed": speed, "pp": 20}
        return {"name": name, "types": ["Normal"], "attacks": [one["name"] for one in attacks], **numbers}

    tables = {"attack": [*mine, *theirs], "pokemon": [card("Mine", mine), card("Theirs", theirs)]}
    red = side({"card": "Mine", "hp": my_hp}, "Plain", at="c1")
    blue = side({"card": "Theirs", "hp": their_hp}, "Plain", at="d1")
    return battle(red, blue, tables, map="1.........2")


def said(aiming):
    return plain(aiming.scene().status[0]).partition("! foe ")[2]


SHOVE, POKE = attack("Shove", 6, {"do": "push", "cells": 3}), attack("Poke", 1)
RUSH = attack("Rush", 16, {"do": "charge", "by": 8, "cells": 3})


@pytest.mark.parametrize("held", [False, True])
def test_the_foes_reply_counts_the_charge_that_the_selected_push_gives_it(held):
    state = fight([SHOVE, POKE], [RUSH])
    aiming = Aiming(state)
    if held:
        aiming.hold()

    assert (aiming.selected, said(aiming), aiming.scene().replies[0].damage) == (0, "58% for 24 KO", 24)
    assert play(state, "attack shove", "end", "move d1", "attack rush", dice=[4, 4, 4, 4]).red.team[0].hp == 0
    aiming.select(1)
    assert said(aiming) == "58% for 16"


def test_plain_mode_tells_of_that_reply_too():
    lines = GAME.odds(GAME.view(fight([SHOVE, POKE], [RUSH]), "red"), "")

    (told,) = [text for text in lines if "After your" in text]
    assert told.startswith("  After your Shove, Rush from d1") and "24" in told


@pytest.mark.parametrize(
    ("mine", "theirs", "reply"),
    [
        (attack("Crash", 9, {"do": "recoil", "amount": 8}), attack("Bite", 16), "58% for 16 KO"),
        (attack("Slash", 15), attack("Flail", 4, {"do": "desperate", "by": 5}), "58% for 9"),
        (attack("Lunge", 9, {"do": "counters", "stat": "defense", "by": -1, "on": "self"}), POKE, "72% for 1"),
        # It may miss, so what a hit would spare it does not count.
        (attack("Fling", 6, {"do": "push", "cells": 7}), attack("Bite", 16), "58% for 16"),
    ],
)
def test_the_reply_is_the_worse_of_those_after_a_hit_and_a_miss(mine, theirs, reply):
    assert said(Aiming(fight([mine], [theirs]))) == reply


def test_the_best_attack_does_not_save_pp_at_the_cost_of_a_knock_out():
    cheap, sure = attack("Cheap", 20), attack("Sure", 5, {"do": "aim", "by": 1}, pp=12)
    state = fight([cheap, sure], [POKE], their_hp=5)
    aiming = Aiming(state, assisted=True)

    assert [round(36 * preview.odds.knock_out) for preview in aiming.attacks] == [21, 26]
    assert aiming.selected == 1
    assert previews.strongest(aiming.attacks).attack.name == "Sure"


def test_with_assist_tab_goes_to_where_the_likelier_knock_out_can_be_made():
    cheap, sure = attack("Cheap", 5, range=6), attack("Sure", 5, {"do": "aim", "by": 1}, pp=12)
    state = play(fight([cheap, sure], [POKE], their_hp=5), "end", "move g1", "end")
    aiming = Aiming(state, assisted=True)

    aiming.suggest(1)
    assert (aiming.suggestion, str(aiming.cell), aiming.selected) == ("best attack", "f1", 1)


def test_tab_steps_through_every_cell_that_allows_an_attack_nearest_first():
    cheap, sure = attack("Cheap", 5, range=3), attack("Sure", 5, {"do": "aim", "by": 1}, pp=12)
    state = play(fight([cheap, sure], [POKE], their_hp=5), "end", "move g1", "end")
    aiming, stops = Aiming(state), []
    allowed = set()
    for cell in aiming.grid.cells(range_masks.standing_room(state, RED)):
        aiming.aim(cell)
        allowed |= {cell} if any(preview.odds for preview in aiming.attacks) else set()

    for _ in allowed:
        aiming.suggest(1)
        stops.append(aiming.cell)

    assert len(allowed) > 3 and set(stops) == allowed
    away = [math.dist(cell, aiming.start) for cell in stops if cell != aiming.start]
    assert away == sorted(away)


@pytest.mark.parametrize(
    "other", [attack("Dear", 9, pp=12), attack("Blast", 9, {"do": "aim", "by": 1}, {"do": "faint"})]
)
def test_neither_pp_nor_the_user_is_spent_for_too_little(other):
    assert Aiming(fight([other, attack("Cheap", 5)], [POKE], their_hp=5), assisted=True).selected == 1


def test_two_knock_outs_by_one_attack_are_both_marked():
    state = fight([attack("Blast", 30, {"do": "faint"})], [POKE])
    hit = outcomes(state, GAME.parse("attack blast", GAME.view(state, "red")))[-1]

    assert landmarks(state, SimpleNamespace(events=hit.events)) == [("blue", "th"), ("red", "MI")]
