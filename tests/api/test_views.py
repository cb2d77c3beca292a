"""What an Arena `View` shows, and that a search on it learns no secret."""

import random

import attrs
import pytest

import pokemini
from pokemini.core.log import Player
from pokemini.core.table import Table
from pokemini.games.arena.content.terms import SideTerms, Terms
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules import odds
from pokemini.games.arena.rules.commands import Move, Struggle, UseAttack
from tests.support import bot_table, examples_in, kit_setup, play_on

PLAYERS = {"red": Player("Red"), "blue": Player("Blue")}


def test_a_view_shows_the_map_the_weather_the_turn_and_the_terms():
    terms = Terms(blue=SideTerms(damage=(3,), lasts=9))
    table = Table.begin(GAME, attrs.evolve(kit_setup(), terms=terms), PLAYERS, 1)
    view = table.view("red")

    assert view.map[1] == (
        *["grass"] * 2,
        "normal",
        "water",
        "water",
        "normal",
        "blocking",
        "normal",
        "ice",
        "ice",
        *["normal"] * 2,
    )
    assert (view.arena, len(view.map), view.weather.name, view.luck, view.flags) == ("Yard", 5, "Kit Rain", "dice", ())
    assert (view.turn, view.phase, view.quiet_turns, view.winner) == (1, "beginning", 0, None)
    assert view.whose_turn == view.waiting == table.waiting
    assert (view.terms.blue.lasts, view.foe.pokemon.card.hp - view.foe.pokemon.hp) == (9, 3)
    assert view.distance(view.me.at, view.foe.at) == 4
    assert (view.foe.items, view.foe.item_count) == ((), 1)


def search(view, depth, rng):
    """Every position that a few lines of play reach, for both seats."""
    if view.waiting != view.seat:
        view = view.as_foe()
    tried = [command for command in view.legal if not isinstance(command, Move)][-3:] if depth else []
    found = [(view, view.shots, view.guess_items(rng))]
    return found + [(chance, search(after, depth - 1, rng)) for c in tried for chance, after in view.outcomes(c)]


def test_games_that_differ_only_in_secrets_give_equal_searches():
    setup = kit_setup(map="1.2\n...")
    other = attrs.evolve(setup, blue=attrs.evolve(setup.blue, items=setup.red.items[:1]))
    assert other.blue.items != setup.blue.items
    tables = [Table.begin(GAME, (setup, other)[seed % 2], PLAYERS, seed) for seed in range(12)]
    alike = [table for table in tables if table.waiting == "red"]
    assert len({table.view("blue") for table in alike}) == 2

    searches = [search(table.view("red"), 3, random.Random(1)) for table in alike]

    assert all(each == searches[0] for each in searches)


def test_the_foes_turn_is_played_without_its_items_unless_they_are_guessed():
    table = Table.begin(GAME, kit_setup(), PLAYERS, 1)
    view = table.view(table.waiting)

    ((_, after),) = view.outcomes("end")
    theirs = after.as_foe()

    assert (after.legal, after.shots, theirs.as_foe()) == ([], [], after)
    assert (theirs.seat, theirs.me.items, theirs.me.item_count) == (theirs.waiting, (), view.foe.item_count)
    assert theirs.outcomes("end")[0][1].as_foe().legal
    guessed = theirs.guess_items(random.Random(1))
    assert (len(guessed.me.items), guessed.foe.items) == (view.foe.item_count, view.me.items)


@pytest.mark.parametrize(("form", "seed"), [("quick", 1), ("quick", 2), ("classic", 3), ("flags", 4)])
def test_shots_are_what_the_rules_give_from_each_cell(form, seed):
    table, checked = bot_table(seed, ("easy", "easy"), form), 0
    for commands in range(3, 60, 5):
        if not (seat := play_on(table, commands).waiting):
            break
        view = table.view(seat)
        places = [view, *(view.outcomes(move)[0][1] for move in view.legal if isinstance(move, Move))]
        there = {place.me.at: place for place in places}
        allowed = [(at, c) for at, place in there.items() for c in place.legal if isinstance(c, UseAttack | Struggle)]
        offered = [(cell, shot.command) for shot in view.shots for cell in shot.cells]
        assert (set(offered), len(offered)) == (set(allowed), len(allowed))
        for shot in (shot for shot in view.shots if shot.damage):
            state = there[shot.cells[-1]].state
            assert shot.chance == pytest.approx(float(odds.attack_odds(state, shot.command).hit))
            hits = [r for r in odds.outcomes(state, shot.command) if any(getattr(e, "hit", 0) for e in r.events)]
            if len(hits) > 1 and not any(
                isinstance(event, ev.KnockedOut | ev.AbilityActed) for event in hits[0].events
            ):
                hurt = [e for e in hits[0].events if isinstance(e, ev.Damaged) and e.seat != seat][:2]
                assert shot.damage in (hurt[0].amount, sum(event.amount for event in hurt))
                checked += 1
    assert checked


@pytest.mark.parametrize("form", ["quick", "flags"])
def test_the_manuals_second_bot_is_short_public_and_beats_random(form):
    source, names = examples_in("bots.md")[1], {}
    exec(source, names)
    game = pokemini.new_game(format=form, seed=2)

    while not game.over and (form == "quick" or game.turn < 8):
        game.play(game.ask(names["Planner"]() if game.waiting == "red" else "random"))

    assert game.winner == "red" or (form == "flags" and game.turn == 8)
    assert len(source.splitlines()) < 60
    assert "pokemini." not in source and ".state" not in source
