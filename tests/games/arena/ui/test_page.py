import pytest

from pokemini.games.arena.game import GAME
from pokemini.grid.cells import parse_cell
from pokemini.runtime import matches, saves
from pokemini.runtime.players import play_bot
from pokemini.runtime.settings import Animation, Colour, Glyphs, load_settings
from tests.support import write_log
from tests.ui.driving import kit_match, logged, piloted, playing

SIZES = [(80, 24), (120, 40)]


def reds(match):
    return [command for seat, command in logged(match) if seat == "red"]


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_a_stranger_plays_from_the_first_key_to_the_replay_and_a_rematch(size):
    async with playing(size=size) as player:
        await player.press("b")
        assert "Roll-offs" in player.text
        await player.press("space")
        table = player.app.screen.table
        while not table.progress.over:
            await player.press("enter" if "send it in" in player.text else "tab")
            for _ in range(2):
                if not table.progress.over:
                    await player.press("enter")
        assert "YOU WIN" in player.text or "YOU LOSE" in player.text

        await player.press("w")
        start = player.app.screen.game_view.scene
        await player.press("right", "right", "full_stop")
        assert player.app.screen.game_view.scene != start
        await player.press("comma", "left", "left")
        assert player.app.screen.game_view.scene == start
        await player.press("end")
        assert "WINS" in player.text

        await player.press("escape", "enter", "r")
        assert "Roll-offs" in player.text
    first, second = (matches.open_record(path) for _, path, _ in sorted(saves.save_paths()))
    assert (first.setup, first.progress.over, second.progress.over) == (second.setup, True, False)
    assert first.seed != second.seed


@piloted
async def test_a_turn_is_three_presses_and_only_the_final_move_is_logged():
    match = kit_match()
    async with playing(match) as player:
        await player.press("enter", "up", "enter")
        assert "ATTACK" in player.text
        await player.press("escape", "down", "right", "enter", "escape")
        assert logged(match) == []

        await player.press("tab", "enter", "enter")

        assert [command.split()[0] for command in reds(match)][-2:] == ["attack", "end"]
        assert sum(command.startswith("move") for command in reds(match)) <= 1


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_the_odds_show_before_committing_and_the_roll_after(size):
    async with playing(kit_match("human"), size) as player:
        await player.press("enter")
        # 10 against 15 needs a 6, and Rain takes 1 off.
        small, large = ("Kit Ember 72% for 4, KO 0%", "! foe 72% for"), (" 72% for 4 ", "Plain replies")
        assert all(words in player.text for words in (small if size == (80, 24) else large))
        await player.press("o")
        assert "72.2%" in player.text and "need 6+" in player.text
        await player.press("escape" if size == (80, 24) else "o")

        await player.press("2")

        assert "]+10=" in player.text


@piloted
async def test_an_attack_that_cannot_be_made_says_why_and_spends_nothing():
    match = kit_match()
    async with playing(match) as player:
        await player.press("enter", "left", "1")
        assert "Kit Scratch must touch" in player.text
        await player.press("enter")
        await player.command("attack Nothing")

        assert 'no attack called "Nothing"' in player.text
        assert logged(match) == []


@piloted
async def test_typed_commands_are_logged_at_once_and_nothing_is_added():
    match = kit_match()
    async with playing(match) as player:
        await player.command("move d3")  # straight from the reveal
        assert reds(match) == ["move d3"]
        await player.command("ATTACK kit ember")
        assert "End Phase" in player.text
        await player.command("[/]")

        assert '"[/]" is not a command' in player.text
        assert reds(match) == ["move d3", "attack Kit Ember"]


@piloted
async def test_a_switch_is_previewed_and_ends_the_turn():
    match = kit_match()
    async with playing(match) as player:
        await player.press("enter", "s")
        assert "Bird lands on c3. A switch ends your turn." in player.text
        assert logged(match) == []

        await player.press("enter")

        assert reds(match) == ["switch 2", "end"]


@piloted
async def test_the_end_phase_stops_for_items_only_when_asked():
    match = kit_match()
    async with playing(match) as player:
        await player.press("enter", "right", "enter", "i", "2")
        assert reds(match) == ["move d3", "attack Kit Ember"]

        await player.press("i", "enter", "enter")

        assert reds(match)[2:] == ["item Kit Boost 1", "end"]


@piloted
async def test_stalling_is_announced_before_it_hurts():
    match = kit_match("human")
    async with playing(match) as player:
        await player.press("enter", *"eeee")
        assert "Quiet turn" not in player.text
        await player.press("e")

        assert "Quiet turn 6 of 12: stalling hurts Blue and Red" in player.text


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_the_mouse_previews_moves_and_attacks(size):
    match = kit_match()
    async with playing(match, size) as player:
        await player.click("Roll-offs")
        await player.hover(parse_cell("e3"))
        assert "e3 normal" in player.text and ("2/8 in" if size == (80, 24) else "2 of 8 inches") in player.text
        await player.click(parse_cell("g3"))
        await player.click("►Kit Scratch")

        assert reds(match) == ["move g3", "attack Kit Scratch", "end"]


@piloted
async def test_hot_seat_shows_a_hand_only_behind_a_curtain():
    async with playing(kit_match("human"), (120, 40)) as player:
        for keys in (["enter"], ["s"], ["escape", "c"], ["escape", "i"]):
            await player.press(*keys)
            assert "Kit Potion" not in player.text
        await player.press("space")
        assert "Kit Potion" in player.text
        assert "Kit Ether" not in player.text

        await player.press("escape", "e")
        assert "Kit Potion" not in player.text


@piloted
async def test_hot_seat_teams_are_chosen_apart():
    async with playing() as player:
        await player.press("n", "down", "right", "right")
        assert "A friend" in player.text
        await player.press("enter", "enter", "down", "enter")
        assert "BLUE  only, please" in player.text
        await player.press("space")
        assert "► Pallet Pals" in player.text
        await player.press("enter")

        assert "Tide Pool" in player.text
        assert "Roll-offs" in player.text


@piloted
async def test_continue_resumes_at_the_same_decision():
    async with playing(kit_match()) as player:
        await player.press("enter", "2")
        before = player.text
        await player.pilot.press("ctrl+q")
        assert "saved in" in player.app.farewell

    async with playing() as player:
        await player.press("c")
        assert player.text == before


@piloted
async def test_a_key_skips_the_animation_and_is_dropped_if_it_would_commit():
    match = kit_match()
    async with playing(match, animation=Animation.SLOW) as player:
        await player.press("enter")
        await player.press("2", "2")

        assert not player.app.screen.animating
        assert reds(match) == ["attack Kit Ember", "end"]


@piloted
async def test_ascii_without_colour_keeps_every_distinction():
    async with playing(kit_match(), glyphs=Glyphs.ASCII, colour=Colour.NONE) as player:
        await player.press("enter", "right", "right")

        assert player.text.isascii()
        assert "KI 1[]" in player.text
        assert "pl" in player.text
        assert all(player.app.look.style(tone).color.is_default for tone in ("fill-red", "water", "key"))
        assert player.app.look.style("fill-cursor").reverse


@piloted
async def test_names_stay_text(tmp_path):
    async with playing(kit_match(name="[/] [b")) as player:
        assert "[/] [b" in player.text
        await player.command("concede")
        assert "[/] [b" in player.text


@piloted
async def test_a_damaged_log_is_marked_and_the_others_open():
    write_log(saves.saves_folder() / "good.jsonl")
    (saves.saves_folder() / "[b.jsonl").write_text("nonsense")
    async with playing() as player:
        await player.press("r")
        assert "damaged" in player.text
        await player.click("[b.jsonl")
        assert "not a pokemini log" in " ".join(player.text.replace("│", "").split())
        await player.click("normal bot")

        assert "REPLAY" in player.text


@piloted
async def test_settings_are_kept():
    async with playing() as player:
        await player.press("s", "right", "down", "left", "n")
        await player.pilot.press(*"Zoé", "enter")
        assert player.text.isascii()

    settings, notices = load_settings()
    assert (settings.name, settings.glyphs, settings.theme, notices) == ("Zoé", Glyphs.ASCII, "light", [])


@piloted
async def test_a_hint_gives_its_reason_and_enter_follows_it():
    match = kit_match(items=())
    async with playing(match) as player:
        advice = GAME.advise(match.table.view("red"))
        await player.press("enter", "h")
        await player.app.workers.wait_for_complete()
        assert advice.reason in player.text

        await player.press("enter", "enter")

        assert reds(match)[: len(advice.commands)] == advice.commands


@piloted
async def test_a_second_hint_keeps_the_move_that_the_first_one_led_to():
    match = kit_match(items=())
    async with playing(match) as player:
        advice = GAME.advise(match.table.view("red"))
        await player.press("enter")

        for _ in ("move", "attack"):
            await player.press("h")
            await player.app.workers.wait_for_complete()
            await player.press("enter")

        assert reds(match)[: len(advice.commands)] == advice.commands


@piloted
async def test_hard_plays_the_same_in_its_own_process():
    match, twin = kit_match("hard"), kit_match("hard")
    async with playing(match) as player:
        await player.press("enter", "e")
        while match.table.waiting == "blue":
            await player.pilot.pause(0.05)

    twin.table.submit("red", "end")
    while twin.table.waiting == "blue":
        play_bot(twin.table, twin.bots["blue"])
    assert logged(match) == logged(twin)


@piloted
async def test_quick_battle_is_against_easy_until_a_first_win():
    async with playing() as player:
        await player.press("b")
        assert "You face the easy bot" in player.text
        table = player.app.screen.table
        table.submit("blue", "concede")
        player.app.back_to_menu()

        await player.press("b")

        assert "normal bot" in player.text
