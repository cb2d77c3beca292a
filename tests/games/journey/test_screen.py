"""The real screens, under Textual's pilot."""

import re

import attrs
import pytest

from pokemini.core import log
from pokemini.core.record import Entry, Record
from pokemini.core.table import Table
from pokemini.core.text import line, plain
from pokemini.games.journey.bots.levels import Normal
from pokemini.games.journey.game import GAME
from pokemini.games.journey.rules.state import Step
from pokemini.games.journey.ui import boxes, how_to_play, menus
from pokemini.games.journey.ui.arena_page import ArenaBattlePage
from pokemini.games.journey.ui.page import JourneyPage
from pokemini.runtime import matches
from pokemini.runtime.matches import Match
from pokemini.runtime.players import make_bots
from pokemini.runtime.settings import Animation
from tests.contract import check_game
from tests.games.journey.positions import AWAY, TWENTY, Game, drawing, setup, trainer
from tests.ui.driving import make_app, piloted, playing, without_hints


def new_match(*opponents, seed=7, battles="dice"):
    return matches.begin(GAME, setup(len(opponents) + 1, battles), matches.seat_players(GAME, opponents), seed)


class Staged(Record):
    def shown_events(self, index, seat):
        return super().shown_events(index, seat) if index else iter(())


class Watching(Match):
    people = ()


def match_at(game, *opponents):
    """A table that begins in the middle of a game."""
    players = matches.seat_players(GAME, opponents or ["normal"])
    header = log.Header(1, "journey", 1, "", players, 1, 0, None, ())
    record = Staged(GAME, header, None, Entry(None, "", (), game.state, 0, 1, 1))
    return Match(Table(record), make_bots(GAME, players), resumed=True)


def commands(match, seat="p1"):
    return [entry.command for entry in match.table._record.entries if entry.seat == seat]


@piloted
async def test_a_whole_game_is_played_with_enter_at_about_two_presses_a_turn():
    match, presses = new_match("normal", "easy"), 0
    async with playing(match) as player:
        assert "pick your Starter" in player.text and "Tip" in player.text
        while match.table.waiting:
            await player.press("enter")
            presses += 1

        assert "Rematch" in player.text and "Strongest" in player.text
    assert presses < 3 * commands(match).count("roll")


@piloted
async def test_each_landing_is_listed_and_one_key_walks_through_forks_and_past_trainers():
    game = Game.at(trainer("Pikachu", "cerulean"), trainer("Squirtle", "north2"), laid={"south1": "Onix"})
    match = match_at(game.play("roll", 4))
    async with playing(match) as player:
        for row in ("1 Rock Tunnel", "blue 3 PP 33%", "3 Route 6", "4 Route 7", "an Event", "5 Meet P2"):
            assert row in player.text

        await player.press("3")

        assert commands(match) == ["go north1", "pass", "go south1", "catch", "end"]


def test_every_tip_fits_the_smallest_screen():
    assert max(len(f" Tip {tip}") for tip in (*how_to_play._OPENING, *how_to_play._TIPS.values())) <= 80


@piloted
async def test_a_spectator_does_not_fall_behind_players_who_skip_their_animations():
    table = new_match("human").table
    async with playing(Watching(table, {}), animation=Animation.NORMAL) as spectator:
        page = spectator.app.screen
        for _ in range(60):
            table.submit(table.waiting, table.view(table.waiting).legal[0])
            page.repaint()

        assert 0 < page.seconds_queued < 12


@piloted
async def test_the_odds_of_each_ball_show_before_one_is_spent():
    game = Game.at(trainer("Geodude Graveler", "east2", "great ultra"), AWAY, laid={"east3": "Golem"})
    match = match_at(game.play("roll", 1).play("go east3"))
    async with playing(match) as player:
        assert "No Ball       -  - [3][4] -  -    33%" in player.text and "completes a group" in player.text
        assert "Great Ball    - [2][3][4][5] -    67%" in player.text

        await player.click("Ultra Ball")

        assert commands(match)[0] == "catch ultra"


@piloted
async def test_a_trade_is_put_together_in_the_dialog():
    game = Game.at(trainer("Pikachu Onix Mew", hand="+2 potion"), trainer("Squirtle Eevee Abra", "meadow1"))
    match = match_at(game.play("roll", 3))
    async with playing(match) as player:
        await player.press("2", "down", "right", "down", "right", "down", "space")
        assert "P1  PP  9 » 6" in player.text and "[x] Potion" in player.text

        await player.press("enter")

        assert (commands(match)[0], commands(match, "p2")[0]) == ("trade p2 mew for abra with potion", "accept")


@piloted
async def test_enter_never_accepts_an_offer():
    game = Game.at(trainer("Mew"), trainer("Squirtle Caterpie", "meadow1")).play("roll", 3)
    match = match_at(game.play("trade p2 mew for caterpie"), "human")
    async with playing(match) as player:
        await player.press("enter")
        assert "You get  Mew, 5 PP" in player.text
        await player.press("enter")

        assert commands(match, "p2") == ["refuse"]


@piloted
async def test_final_battle_odds_are_exact():
    game = Game.at(trainer(TWENTY, "indigo3", "+1 +4", qualified=True), AWAY, tops={"rivals": ("Lance",)})
    async with playing(match_at(game.play("roll", 1).play("send charizard"))) as player:
        rows = [" ".join(row.split()) for row in player.text.splitlines()]

        assert any("1 none 13 19%" in row for row in rows) and any("+1 +4 18 91%" in row for row in rows)


@pytest.mark.parametrize(("opponent", "asked"), [("normal", False), ("human", True)])
@piloted
async def test_a_question_with_one_answer_is_asked_only_if_skipping_it_would_tell_on_a_hand(opponent, asked):
    match = match_at(Game.at(trainer("Pikachu", hand="+1"), AWAY).play("roll", 1), opponent)
    async with playing(match):
        assert (commands(match) == []) == asked


@piloted
async def test_hot_seat_hides_each_hand_but_not_the_board():
    game = Game.at(trainer("Pikachu", hand="master"), trainer("Squirtle", "pewter", "doll"), step=Step.ROLL)
    async with playing(match_at(game, "human")) as player:
        assert "only, please" in player.text and "Cinnabar" in player.text and "Master" not in player.text
        await player.press("i")
        assert "Master" not in player.text
        await player.press("enter")
        assert "Master" in player.text

        while "P2  only" not in player.text:
            await player.press("enter")
        assert "Doll" not in player.text
        await player.press("space")
        assert "Doll" in player.text


@piloted
async def test_typed_commands_add_nothing_and_refusals_cite_their_rule():
    match = match_at(Game.at(trainer("Pikachu Onix", hand="potion", down="Onix"), AWAY))
    async with playing(match) as player:
        await player.command("end")
        assert "J11" in player.text
        await player.command("chip [/")
        assert 'no chip called "[/"' in player.text
        await player.press("p", "enter")
        await player.command("roll")

        assert commands(match) == ["potion onix", "roll"]


@piloted
async def test_a_hint_points_at_its_choice():
    game = Game.at(trainer("Mewtwo"), trainer("Pikachu", "meadow1")).play("roll", 1)
    async with playing(match_at(game)) as player:
        await player.press("h")
        await player.app.workers.wait_for_complete()
        await player.press()

        assert "► 2 Battle P2" in player.text and "Battle P2: at best 12 v 4" in player.text


@piloted
async def test_any_key_skips_the_bots_turns():
    match = new_match("normal", "normal", "normal", "normal", "normal")
    async with playing(match, animation=Animation.SLOW) as player:
        await player.press("x", "1")
        assert player.app.screen.animating
        played = match.table.commands

        await player.press("enter")

        assert not player.app.screen.animating and match.table.commands == played


async def until_a_bout(player, match):
    while not isinstance(player.app.screen, ArenaBattlePage):
        assert match.table.waiting
        fight = re.search(r"(\d) (Battle|Meet) P", player.text)
        await player.press(fight[1] if fight else "enter")


@piloted
async def test_j34_a_battle_is_fought_on_arenas_page_and_resumes_there():
    match = new_match(*["normal"] * 5, seed=9, battles="arena")
    async with playing(match) as player:
        await until_a_bout(player, match)
        assert "Red goes first" in player.text
        await player.press("enter", "e")
        assert "a b c d" in player.text and "2/6" in player.text

    resumed = matches.resume(match.table.file.path)
    async with playing(resumed) as player:
        await player.press("enter")
        assert isinstance(player.app.screen, ArenaBattlePage) and "2/6" in player.text
        await player.press("y", "down", "enter")
        assert "P1 yields" in player.text
        await player.press("enter")

        assert isinstance(player.app.screen, JourneyPage) and "Cinnabar" in player.text
    assert "yield" in commands(resumed)


@piloted
async def test_j34_two_people_fight_at_one_keyboard_until_one_concedes():
    game = Game.at(trainer("Pikachu"), trainer("Squirtle", "meadow1"), AWAY | {"team": ("Meowth",)}, battles="arena")
    match = match_at(game.play("roll", 1).play("battle p2"), "human", "normal")
    async with playing(match) as player:
        await player.press("enter", "e", "e")
        assert (commands(match)[-1], commands(match, "p2")[-1]) == ("end", "end")

        await player.command("concede")
        await player.press("enter")

        assert isinstance(player.app.screen, JourneyPage) and match.table.view(None).state.trainers["p1"].conceded


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@piloted
async def test_a_replay_goes_through_arena_battles(tmp_path, size):
    (folder := tmp_path / "logs").mkdir()
    record = check_game(GAME, folder, 3, ("normal", "random"), {"battles": "arena"}, positions=0)
    index = next(index for index, entry in enumerate(record.entries) if entry.command.startswith("attack"))
    async with playing(record, size) as player:
        player.app.screen.seek(index)
        await player.press("x")
        assert "a b c d" in " ".join(player.text.split()) and "Cinnabar" not in player.text and "/6" in player.text
        assert "1 R " in player.text

        await player.press("end")
        assert "Cinnabar" in player.text and "WINS" in player.text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80", "120"])
def test_the_map(snap_compare, size):
    p1 = trainer("Pikachu Abra Kadabra Onix", "saffron", "+2 +4 great potion", down="Onix")
    game = Game.at(p1, trainer("Squirtle Seadra", "east1"), trainer(TWENTY, "indigo2", qualified=True), round=14)
    game.state = attrs.evolve(game.state, faceup={"cycle1": game.state.piles.laid.pop("cycle1")})

    assert snap_compare(make_app(match_at(game.play("roll", 3), "normal", "hard")), terminal_size=size)


@pytest.mark.parametrize(("tallest", "pictures", "drawn"), [(26, True, True), (26, False, False), (10, True, False)])
def test_a_chip_is_drawn_only_where_it_leaves_room(tallest, pictures, drawn):
    state = Game.at(trainer("Pikachu"), trainer("Squirtle")).state
    text = "".join(map(plain, boxes.box(menus.chip_box(state, "Onix", [line("its facts")]), tallest, pictures)))
    assert "its facts" in text and ("▀" in text) == ("Figure: " in text) == drawn


@piloted
async def test_a_forced_trades_row_counts_the_chips_that_do_not_fit():
    pinks = [chip.name for chip in GAME.cards("chip") if chip.colour == "pink"]
    game = drawing("Forced Trade", trainer(pinks[0]), trainer(" ".join(["Mewtwo", *pinks[1:13]]), "pewter"))
    async with playing(match_at(game)) as player:
        (row,) = (row for row in player.text.splitlines() if "Trade with P2" in row)

    shown, more = row.count(",") + 1, int(row.split(" and ")[1].split()[0])
    assert shown + more == 12 and "…" not in row and "Mewtwo" not in row


@piloted
async def test_a_small_replay_names_the_players():
    match = new_match("easy", "hard")
    async with playing(matches.open_record(match.table.file.path)) as player:
        assert all(name in player.text for name in ("P1 You", "P2 easy", "P3 hard"))
    match.close()


@piloted
async def test_where_hints_are_off_no_bot_is_asked_and_enter_starts_nothing(monkeypatch):
    match = without_hints(new_match("easy", "easy"))
    monkeypatch.setattr("pokemini.games.journey.ui.page.Normal", type("Unasked", (Normal,), {"choose": None}))
    async with playing(match) as player:
        await player.press(*["enter"] * 60)

    played = {command.split()[0] for command in commands(match)}
    assert {"roll", "go", "catch", "end"} <= played
    assert not played & {"trade", "battle"}
