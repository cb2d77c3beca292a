"""Dealing even teams, and saying when a match is lopsided."""

import datetime
import random
from functools import cache

import attrs
import pytest

from pokemini.core.dice import SeededDice
from pokemini.core.game import Choices
from pokemini.games.arena.content import team_generation
from pokemini.games.arena.content.cards import Item, PokemonCard
from pokemini.games.arena.content.enums import BLUE, FOE, RED
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.content.teams import FORMATS, QUICK, Team
from pokemini.games.arena.dealing.names import team_name
from pokemini.games.arena.dealing.openings import FIELDS, ambusher, opened, reds_chance
from pokemini.games.arena.game import GAME, ready_teams
from pokemini.games.arena.league import daily
from pokemini.games.arena.rules.commands import Move, PlayItem, UseAttack
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.study.analysis import win_chances
from pokemini.runtime import matches
from pokemini.runtime.plain_mode import PlainGame
from tests.server.hosting import hosting
from tests.support import kit_setup
from tests.ui.driving import piloted, playing


def deal(form, seed, teams=None, **options):
    return matches.draw_setup(GAME, Choices({"format": form, **options}, teams or {}), seed)


@cache
def deals(form):
    return [deal(form, seed) for seed in range(20 if form == "quick" else 6)]


def chance(setup, seed=0):
    return win_chances([GAME.start(setup, SeededDice(seed)).state])[0]


def team_of(*names, items=()):
    cards = shipped_library()
    pokemon, held = (tuple(cards.get(kind, n) for n in some) for kind, some in ((PokemonCard, names), (Item, items)))
    return team_generation.with_field(Team(name="Mine", pokemon=pokemon, items=held), cards, random.Random(0))


def test_nine_deals_in_ten_open_even():
    setups = [setup for form in FORMATS for setup in deals(form)]
    setups += [daily.setup_of(datetime.date(2027, 1, day)) for day in range(1, 7)]

    assert sum(0.35 <= chance(setup, seed) <= 0.65 for seed, setup in enumerate(setups)) >= 0.9 * len(setups)


@pytest.mark.parametrize("form", FORMATS)
def test_a_deal_is_legal_varied_safe_and_the_same_from_the_same_seed(form):
    for setup in deals(form):
        assert not FORMATS[form].problems(setup.red) + FORMATS[form].problems(setup.blue)
        assert len({card.name for card in (*setup.red.pokemon, *setup.blue.pokemon)}) == 2 * FORMATS[form].pokemon
        assert setup.red.name != setup.blue.name
        assert [ambusher(setup, seat) for seat in FOE] == [None, None]
        assert reds_chance(state := opened(setup, RED, BLUE, RED)) == pytest.approx(win_chances([state])[0])
    assert len({card.name for setup in deals(form) for card in setup.red.pokemon}) > 24
    assert deal(form, 0) == deals(form)[0]


def least_hp_after_blues_turn(state):
    """By the rules themselves: every item, then every cell, attack and roll."""
    while item := next((c for c in GAME.legal(state) if isinstance(c, PlayItem) and c.slot == 0), None):
        state = outcomes(state, item)[0].state
    places = [state, *(outcomes(state, c)[0].state for c in GAME.legal(state) if isinstance(c, Move))]
    hit = (r.state for at in places for c in GAME.legal(at) if isinstance(c, UseAttack) for r in outcomes(at, c))
    ended = (r.state for at in (state, *hit) for r in outcomes(at, GAME.parse("end", GAME.view(at, BLUE))))
    return min(at.red.team[0].hp for at in ended)


def test_no_first_turn_takes_half_of_the_leads_hp_on_the_closest_arena():
    for seed in range(3):
        setup = deal("quick", seed, arena="Garden")
        for field in FIELDS:
            assert 2 * least_hp_after_blues_turn(opened(setup, *field, BLUE)) > setup.red.pokemon[0].hp


def test_an_ambush_is_seen_with_the_items_that_make_it_possible():
    far = kit_setup(map="1" + "." * 10 + "2")
    slow, quick = team_of("Machop"), team_of("Machop", items=["X Speed"] * 2)

    assert ambusher(attrs.evolve(far, red=team_of("Rattata"), blue=slow), BLUE) is None
    assert ambusher(attrs.evolve(far, red=team_of("Rattata"), blue=quick), BLUE) == 0


def test_an_arena_where_no_lead_is_safe_still_gets_a_deal(home):
    (home / "packs" / "arena").mkdir(parents=True)
    (home / "packs" / "arena" / "cell.toml").write_text('[[arena]]\nname = "Cell"\nmap = "1.2"')

    assert not QUICK.problems(deal("quick", 1, arena="Cell").blue)


@pytest.mark.parametrize("seat", FOE)
@pytest.mark.parametrize("names", [("Snorlax", "Lapras", "Gengar"), ("Pidgey", "Oddish", "Krabby")])
def test_a_team_of_the_players_own_is_kept_and_matched(seat, names):
    own = team_of(*names, items=["Potion"])
    setup = deal("quick", 1, {str(seat): own})

    assert (setup.team(seat), len(setup.team(FOE[seat]).items)) == (own, 1)
    assert 0.35 <= chance(setup) <= 0.65


def test_a_simulation_still_gets_random_teams():
    rng, cards = random.Random(4), shipped_library()
    setup = GAME.setup(Choices({"format": "quick"}, round=0), random.Random(4))

    assert [setup.red, setup.blue] == [team_generation.random_team(QUICK, cards, rng) for _ in FOE]


def test_a_team_is_named_for_its_commonest_type():
    name = team_name(team_of("Pikachu", "Vulpix", "Ponyta").pokemon, random.Random(1))

    assert name.split()[0] in ("Ember", "Cinder", "Bonfire")


def unequal():
    return {"red": team_of("Magikarp", "Caterpie", "Weedle"), "blue": team_of("Mewtwo", "Snorlax", "Lapras")}


@pytest.mark.parametrize(("teams", "warned"), [(unequal, True), (dict, False)])
@piloted
async def test_the_opening_says_when_a_match_is_lopsided(teams, warned):
    match = matches.begin(GAME, deal("quick", 0, teams()), matches.seat_players(GAME, ["human"]), 0)
    said = []
    PlainGame(match, said.append).open()
    async with playing(match) as player:
        for text in (player.text, said[1]):
            assert ("This match is lopsided: Blue's chance to win is about" in text) == warned


@piloted
async def test_new_game_deals_both_teams_or_lets_the_player_pick_both():
    first, second = ready_teams(FORMATS["classic"])[:2]
    async with playing() as player:
        await player.press("n", "up", "left", "enter", "down", "enter", "enter")
        picked = matches.open_record(player.app.screen.table.file.path).setup
        player.app.back_to_menu()
        await player.press("n", "up", "right", "right", "enter")

        assert "Roll-offs" in player.text
    assert (picked.red.name, picked.blue.name) == (first.name, second.name)


@piloted
async def test_over_ssh_a_bot_matches_a_team_unless_it_is_given_one():
    async with hosting() as host:
        matched = await host.run("ash", "play --format quick --team Dojo", typed="concede\n")
        told = await host.run("ash", "play --format quick --team Rockslide --team Tide Pool", typed="concede\n")
        refused = await host.run("ash", "challenge --team Dojo --team Dojo")
        misty = await host.screen("misty")
        await misty.press("b", then="You face the easy bot")

    assert "lopsided" not in matched.stdout
    assert ready_teams(QUICK)[1].pokemon[0].name in told.stdout and "This match is lopsided" in told.stdout
    assert (refused.returncode, "at most one for each bot" in refused.stderr) == (2, True)


@piloted
async def test_over_ssh_new_game_picks_the_bots_team_or_deals_to_two_people():
    async with hosting() as host:
        ash, misty = await host.screen("ash"), await host.screen("misty")
        await ash.press("n", "down", "left", "up", "up", "up", "left", then="pick both")
        await ash.press("enter", "down", "enter", "enter", then="Roll-offs")
        await misty.press("n", *["up"] * 5, "left", "enter", then="dealt teams")
        gary = await host.run("gary", "quick --team Dojo", typed="concede\n")

        assert "Pallet Pals" in ash.text and "Tide Pool" in ash.text
        assert "teams are dealt" in gary.stderr and "concedes" in gary.stdout
