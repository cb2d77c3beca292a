"""A gym run's screens."""

import shutil

import attrs
import pytest

from pokemini.core.text import plain
from pokemini.games.arena.league import run_files
from pokemini.games.arena.league.ui.at_a_fork import Fork
from pokemini.games.arena.league.ui.at_an_offer import Offers
from pokemini.games.arena.league.ui.before_battle import Muster
from pokemini.games.arena.league.ui.road_map import Place
from pokemini.games.arena.league.ui.run import go_on_or_begin
from pokemini.games.arena.league.ui.run_parts import known_cards, rule_rows
from pokemini.games.arena.ui.line_up import line_up, named
from pokemini.runtime import matches
from pokemini.ui.toolkit.layout import cell_width
from pokemini.ui.toolkit.styles import Depth, Look
from tests.games.arena.league.running import (
    FORMATS,
    arriving_at,
    at_gym,
    end_battle,
    saved,
    set_out,
)
from tests.server.hosting import hosting
from tests.ui.driving import piloted, playing, until


def latest():
    return run_files.all_runs().files[0]


@pytest.mark.parametrize("look", [Look(), Look(depth=Depth.NONE)])
@pytest.mark.parametrize(("width", "height"), [(80, 21), (120, 37), (200, 49)])
def test_each_decision_fills_its_room_exactly(look, width, height):
    far = Fork(set_out())
    far.move(99, 0)
    shown = [
        Fork(set_out()),
        far,
        Muster(at_gym(8)),
        Offers(arriving_at("shop"), print),
        Offers(arriving_at("wild"), print),
    ]

    for rows in (each.paint(width, height, look) for each in shown):
        assert (len(rows), max(map(cell_width, rows))) == (height, width)
    assert "►Lance" in "".join(map(plain, far.paint(width, height, look)))


def test_every_rule_is_told_whole_on_the_smallest_screen():
    for muster in (Muster(at_gym(leg, seed, level=5)) for leg in range(9) for seed in range(8)):
        text = "\n".join(map(plain, muster.paint(80, 21, Look(depth=Depth.NONE))))
        assert all(plain(row) in text for row in rule_rows(muster.opponent, 34))


def test_the_map_opens_only_the_stops_that_a_way_leads_to():
    run = set_out(path=(0,))
    fork = Fork(run)

    assert {place.lane for place in fork.map.open if place.column == 2} == set(run.stop.onward)
    fork.point_at(Place(2, 2))
    assert fork.way in run.ways


@piloted
async def test_the_road_is_walked_by_keys_and_mouse_and_the_chosen_fight_in_order():
    run = next(run for seed in range(99) if (run := set_out(seed, damage={"Geodude": 20})).ways[1].kind == "trainer")
    saved(run)
    async with playing() as player:
        await player.press("g", "enter", "right", "right")
        assert "Brock of Pewter" in player.text
        await player.press("enter")
        assert "further on" in player.text
        await player.press("left", "left")
        await player.click("►Trainer")
        await player.press("down", "down", "space")
        assert "Geodude has fainted" in player.text
        await player.press("up", "space", "up", "space", "enter")
        assert "Choose who fights first" in player.text
        await player.press("down", "space", "up", "space", "m")
        assert "look ahead" in player.text
        await player.press("escape", "enter")
        assert [card.name for card in matches.open_record(latest().log).setup.red.pokemon] == ["Pidgey", "Bulbasaur"]
        await end_battle(player, "blue")
        await player.press("enter")
        assert "Evolve one who fought?" in player.text
        await player.press("enter")
        assert "Pidgey evolves into Pidgeotto" in player.text


@piloted
async def test_the_last_gyms_lead_to_the_hall_of_fame_and_the_next_level():
    saved(at_gym(8, perks=("Thorns",), damage={"Pidgey": 5}))
    rule = latest().run.rule_at(8).name
    async with playing(size=(120, 40)) as player:
        await player.press("g", "enter")
        assert rule in player.text
        await player.press("enter")
        assert all(told in player.text for told in (f"The leader's rule: {rule}", "Red's Thorns", "HP 15/20"))
        await player.press("enter")
        assert all(told in player.text for told in (rule, "Perks Red 1"))
        await player.command("concede")
        await until(player, "Result")
        await player.press("enter")
        assert "2 of 3 lives" in player.text
        await player.press("enter")
        await end_battle(player, "blue")
        await player.press("enter")
        assert "HALL OF FAME" in player.text
        assert "Level 2 is open" in player.text
        await player.press("enter", "enter")
        assert "Kanto level 2" in player.text
        await player.press("escape", "r")
        await until(player, "1 time")


@piloted
async def test_a_run_of_format_1_goes_on(home):
    (home / "runs").mkdir()
    shutil.copy(FORMATS / "v1" / "run.toml", home / "runs")
    async with playing() as player:
        await player.press("g", "enter", "down", "enter", "m", "enter")
        await end_battle(player, "blue")
        await player.press("enter")
        assert "The Thunder Badge, and a reward" in player.text
    assert latest().run.roster == ("Bulbasaur", "Mankey", "Raichu")


@piloted
async def test_over_ssh_a_new_run_reaches_its_map():
    async with hosting() as host:
        ash = await host.screen("ash")
        await ash.press("g", then="eight leaders")
        await ash.press("enter", then="Choose your Starter")
        await ash.press("enter", "enter", "enter", then="go there")
        await ash.press("right", "right", then="Brock of Pewter")


@piloted
async def test_the_shops_cursor_stays_after_a_purchase():
    run = attrs.evolve(arriving_at("shop"), coins=500)
    saved(run)
    async with playing() as player:
        await player.press("g", "enter", "down", "down", "enter", "enter")

    assert latest().run.offers == (*run.offers[:2], *run.offers[4:])


def test_a_lone_foe_is_drawn_no_larger_than_the_team_that_it_faces():
    team = named(known_cards(["Zubat", "Bulbasaur"]))

    assert len(line_up(team[:1], 56, 20)) > len(line_up(team[:1], 56, 20, facing=2)) == len(line_up(team, 56, 20))


@pytest.mark.parametrize("has_another", [False, True])
@piloted
async def test_going_straight_to_a_run_reports_one_that_cannot_be_read(home, has_another):
    (home / "runs").mkdir()
    (home / "runs" / "broken.toml").write_text("format = 2")
    if has_another:
        saved(set_out())

    async with playing(go_on_or_begin) as player:
        await until(player, "broken.toml")
