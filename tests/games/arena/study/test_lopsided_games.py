"""What analysis teaches when the chance to win hardly moves."""

import re

import attrs
import pytest

from pokemini.cli import analyse
from pokemini.core.game import Choices
from pokemini.games.arena.content.cards import Item, PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.game import GAME
from pokemini.games.arena.league.record import worst_mistakes
from pokemini.games.arena.rules.commands import END, Choose, Send
from pokemini.games.arena.study import exercises
from pokemini.runtime import matches
from pokemini.runtime.analysis import Analysis
from pokemini.runtime.players import play_bot
from tests.ui.driving import piloted, playing, until

WEAK = ("Rattata", "Pidgey", "Spearow", "Zubat", "Ekans", "Paras")
STRONG = ("Snorlax", "Lapras", "Mewtwo", "Gyarados", "Dragonite", "Arcanine")


def idle_game(form, turns=10, concede=True):
    """Red is far weaker, ends every turn at once, and never plays its items."""
    setup, cards = matches.draw_setup(GAME, Choices({"format": form, "arena": "Garden"}, round=0), 1), library()
    red, blue = (
        attrs.evolve(team, pokemon=tuple(cards.get(PokemonCard, name) for name in names[: len(team.pokemon)]), items=())
        for team, names in ((setup.red, WEAK), (setup.blue, STRONG))
    )
    red = attrs.evolve(red, items=(cards.get(Item, "X Attack"), cards.get(Item, "Mental Herb")))
    match = matches.begin(GAME, attrs.evolve(setup, red=red, blue=blue), matches.seat_players(GAME, ["normal"]), 1)
    table = match.table
    while table.waiting and table.progress.turn <= turns:
        if table.waiting == "blue":
            play_bot(table, match.bots["blue"])
        else:
            table.submit("red", next((c for c in table.view("red").legal if isinstance(c, Choose | Send)), END))
    if table.waiting and concede:
        table.submit("red", "concede")
    match.close()
    return table.file.path


def analysed(path):
    analysis = Analysis(matches.open_record(path))
    for turn in analysis.turns():
        analysis.add(analysis.analyst.review(*turn))
    analysis.chances = analysis.analyst.win_chances(analysis.positions)
    return analysis.as_json()


@pytest.mark.parametrize(("form", "unit"), [("quick", "HP"), ("flags", "pt")])
def test_a_lost_game_still_has_lessons_and_puzzles(form, unit):
    path = idle_game(form)
    found = analysed(path)

    assert max(found["win_chance"]) < 0.2
    assert ("red", unit) in {(point["seat"], point["unit"]) for point in found["margin_mistakes"]}
    assert all(point["loss"] >= 0.03 for point in found["turning_points"])
    assert [(point["seat"], point["item"]) for point in found["unplayed_items"]] == [("red", "X Attack")]

    puzzles = worst_mistakes(path, "red")
    assert (puzzles[-2].cost[-2:], puzzles[-1].cost) == (unit, "item")
    for _, exercise in puzzles[-2:]:
        idle = [command for command in GAME.legal(exercise.state)[:1] if isinstance(command, Choose)] + [END]
        assert exercises.judge_plan(exercise, exercise.plan()).right
        assert not exercises.judge_plan(exercise, idle).right


def test_an_item_may_yet_be_played_in_an_unfinished_game():
    assert analysed(idle_game("quick", 8, concede=False))["unplayed_items"] == []


def test_analyse_prints_margins_and_items(capsys):
    analyse.analyse.callback(idle_game("quick", 8), as_json=False)

    assert re.search(r"(?s)lopsided.*-\d+HP  played end.*never played.*Play X Attack on", capsys.readouterr().out)


@piloted
async def test_the_viewer_lists_margins_and_items():
    async with playing(matches.open_record(idle_game("quick", 8)), size=(120, 40)) as player:
        await until(player, "HP try")
        await until(player, "item ")
