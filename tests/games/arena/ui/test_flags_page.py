"""Flags on the battle screen."""

import pytest

from pokemini.core.game import Choices
from pokemini.core.table import Table
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules.flags import facing
from pokemini.games.arena.rules.state import GOAL
from pokemini.games.arena.ui.aiming import Aiming
from pokemini.grid.cells import parse_cell
from pokemini.runtime import matches
from pokemini.runtime.settings import Assist, Glyphs
from tests.games.arena.rules.test_flags import TABLES, at, flags, hp, team
from tests.support import battle, side
from tests.ui.driving import kit_match, piloted, playing

SIZES = [(80, 24), (120, 40)]


def match_at(state, dice=(5, 6) * 4):
    return matches.Match(Table.at(GAME, state, matches.seat_players(GAME, ["human"], ""), 1, dice), {}, resumed=True)


def sent(match):
    return [entry.command for entry in match.table._record.entries[1:]]


def two_in_reach():
    return flags(blue=team("d2", "c3", "j2", at()))


@piloted
async def test_the_choice_of_figure_is_sent_only_with_the_turn_and_a_turn_is_four_presses():
    match = match_at(flags())
    async with playing(match) as player:
        await player.press("f", "f", "F", "right", "enter", "escape", "f", "f")
        assert sent(match) == []

        await player.press("f", "tab", "enter", "enter")

    assert [command.split()[0] for command in sent(match)] == ["choose", "move", "attack", "end"]
    assert sent(match)[0] == "choose 2"


@piloted
async def test_the_item_list_warns_that_an_item_settles_which_figure_acts():
    setup = matches.draw_setup(GAME, Choices({"format": "flags"}), 5)
    match = matches.begin(GAME, setup, matches.seat_players(GAME, ["human"], ""), 5)
    async with playing(match) as player:
        await player.press("enter", "f", "i", "enter")
        assert f"The turn is then {player.app.screen.state.side(match.table.waiting).pokemon.name}'s." in player.text

        await player.command("choose 1")
        await player.press("i", "enter")
        assert "It does not cost your turn." in player.text


@piloted
async def test_the_cursor_offers_a_friend_only_while_the_turn_can_still_be_given_to_it():
    async with playing(match_at(flags(red=team("c2", "b2", "a4", at())))) as player:
        await player.press("left")
        assert "with this figure instead" in player.text

        await player.command("choose 1")
        await player.press("left")
        assert "Pawn stands on b2" in player.text and "instead" not in player.text


@pytest.mark.parametrize(("assist", "target"), [(Assist.OFF, 0), (Assist.ON, 1)])
def test_only_assist_offers_a_better_target_than_the_nearest(assist, target):
    state = facing(flags(blue=team("d2", at("c4", hp=1), "j2", at())), 0)

    assert Aiming(state, assisted=assist is Assist.ON).target == target


@piloted
async def test_without_assist_the_attack_on_offer_is_the_first_and_then_the_one_used_last():
    state = battle(side("Pawn", at="c2"), side("Pawn", at="d2"), TABLES)
    async with playing(match_at(state)) as player:
        await player.press("enter")
        assert "use Jab" in player.text

        await player.press("3", "enter")
        assert "use Jab" in player.text

        await player.press("e", "enter")
        assert "use Crash" in player.text


@piloted
async def test_left_and_right_choose_the_target():
    struck = []
    for keys in ([], ["right"], ["right", "left"]):
        match = match_at(two_in_reach())
        async with playing(match) as player:
            await player.press("enter", *keys, "1")
        struck.append(hp(match.table.trial_state(), "blue").index(15))

    assert struck == [0, 1, 0]


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_a_click_chooses_a_friend_and_attacks_a_foe(size):
    match = match_at(two_in_reach())
    async with playing(match, size) as player:
        await player.click(parse_cell("a3"))
        assert sent(match) == []
        await player.click(parse_cell("c3"))

    assert sent(match) == ["choose 2", "attack Jab on 2", "end"]


@piloted
async def test_a_typed_command_is_for_the_figure_on_show():
    match = match_at(flags())
    async with playing(match) as player:
        await player.press("f")
        await player.command("move z99")
        assert sent(match) == []
        await player.command("move b3")
        await player.press("f")

        assert "must finish it" in player.text
    assert sent(match) == ["choose 2", "move b3"]


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_the_score_the_flags_and_who_is_spent_show_without_colour_or_pictures(size):
    match = match_at(flags(red=team("e1", "a3", "a4", at())))
    async with playing(match, size, glyphs=Glyphs.ASCII) as player:
        spent_before = player.text.count("20)")
        await player.press("F", "e")
        assert player.text.count("20)") > spent_before == 0
        score = match.table.trial_state().side("red").score
        await player.press("e")

        assert f"Red {score + 1} |*" in player.text and f"first to {GOAL}" in player.text


@piloted
async def test_a_hint_points_at_its_figure_so_that_enter_follows_it():
    match = match_at(flags(red=team("a1", "a3", "i2", at()), blue=team("j1", at("j2", hp=1), "j4", at())))
    advice = GAME.advise(match.table.view("red"))
    async with playing(match) as player:
        player.app.screen.advised(advice)
        await player.press("enter", "enter")

    assert sent(match)[: len(advice.commands)] == list(advice.commands)


@pytest.mark.parametrize(
    ("opponent", "assist", "advises"),
    [("normal", Assist.ON, True), ("normal", Assist.OFF, False), ("human", Assist.ON, False)],
)
@piloted
async def test_tab_advises_only_with_assist_and_never_between_people(opponent, assist, advises):
    async with playing(kit_match(opponent), assist=assist) as player:
        await player.press("enter", "tab")

        assert ("Tab good attack" in player.text, "Tab next cell" in player.text) == (advises, not advises)


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_a_whole_game_and_its_replay(size):
    setup = matches.draw_setup(GAME, Choices({"format": "flags"}), 2)
    match = matches.begin(GAME, setup, matches.seat_players(GAME, ["brawler"], ""), 2)
    async with playing(match, size) as player:
        await player.press("enter")
        while not match.table.progress.over:
            await player.press("enter" if "send it in" in player.text else "tab")
            for _ in range(2):
                if not match.table.progress.over:
                    await player.press("enter")
        assert "YOU WIN" in player.text or "YOU LOSE" in player.text

        await player.press("w", "end")
        assert "WINS" in player.text


@pytest.mark.parametrize(("foe", "shown"), [("j1", "|*"), ("f1", "*|")])
@piloted
async def test_a_held_flag_flies_on_a_free_cell_with_its_pole_by_the_holder(foe, shown):
    async with playing(match_at(flags(team("e1", "a3", "a4"), team(foe, "j3", "j4")))) as player:
        first_row = next(row for row in player.text.splitlines() if row.lstrip().startswith("1 "))

        assert shown in first_row and "|>" not in first_row
