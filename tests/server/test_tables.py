"""Games on the server: between people, against bots, and watched."""

import json
import re
import shutil
import sqlite3

import pytest

from pokemini.core.errors import BadInput
from pokemini.core.game import player_counts
from pokemini.core.record import verify
from pokemini.runtime import matches
from pokemini.runtime.registry import GAMES, load_game
from pokemini.server.challenges import Terms
from pokemini.server.club import Club
from pokemini.server.limits import Limits
from pokemini.server.store import database
from tests.server.hosting import code_in, hosting
from tests.support import ROOT
from tests.ui.driving import piloted


@piloted
async def test_two_screens_play_while_a_third_watches_and_then_rematch():
    async with hosting() as host:
        red, blue = await host.screen_game()
        watcher = await host.screen("brock", "In play")
        await watcher.press("right", "enter", then="You are watching")
        first, second = (red, blue) if host.room.table.waiting == "red" else (blue, red)
        bells = second.output.count(b"\a")

        await second.press(":end", "enter", then="to act")
        assert "h hint" not in first.text
        await first.press("h", then="Hints are off")
        await watcher.press(":end", "enter", then="only watching")
        first.send(":end", "enter")
        for client in (red, blue, watcher):
            await client.wait_for("Turn 2")
        assert second.output.count(b"\a") == bells + 1

        host.both_move()
        await blue.wait_for("Turn 4")
        await blue.press(":concede", "enter", then="YOU LOSE")
        await red.wait_for("Rating 1")
        await watcher.wait_for("RED WINS")
        await blue.press("T", then="Chat")
        await blue.press("well played, sir", "enter", then="misty: well played, sir")
        await red.wait_for("misty: well played, sir")
        assert "YOU LOSE" in blue.text and not host.club.board.open
        await red.press("r", then="invited to a rematch")
        await blue.wait_for("ash would like a rematch")
        await blue.press("r", then="Roll-offs")
        await red.wait_for("Roll-offs")
        await watcher.press("w", then="REPLAY")
        logs = [matches.open_record(host.club.games.path(number)) for number in (1, 2)]
        assert logs[0].setup == logs[1].setup
        assert logs[0].seed != logs[1].seed


@piloted
async def test_teams_are_chosen_at_once_and_in_secret():
    async with hosting() as host:
        red = await host.screen("ash")
        await red.press("n", "up", "right", "enter", then="It is private")
        blue = await host.screen("misty")
        assert "Open challenges" not in blue.text

        await blue.press("j", code_in(red.text).upper(), "enter", then="Ready to play")
        await red.wait_for("Ready to play")
        await blue.press("down", "enter", then="choosing their team")
        await red.press("escape", then="ready")
        assert "Tide Pool" not in red.text
        await red.press("enter", "enter", then="Roll-offs")
        assert "Tide Pool" in red.text
        assert "In play" not in (await host.run("brock", "who")).stdout
        assert (await host.run("brock", "watch 1")).exit_status == 2


@piloted
async def test_no_secret_is_sent_and_a_log_waits_for_the_end(home):
    async with hosting() as host:
        red, blue = await host.plain_game()
        watcher = await host.plain("brock", "watch 1")
        await watcher.wait_for("Joined")
        record = matches.open_record(host.club.games.path(1))
        held = {seat: {item.name for item in getattr(record.setup, seat).items} for seat in ("red", "blue")}
        for client in (red, blue, watcher):
            await client.press("look\nlegal\nodds\nhint\n", then="Hints are")

        assert all(name in red.text for name in held["red"])
        beside_blues_own = re.sub("|".join(name for name in held["blue"] if " " in name), "", blue.text)
        assert not any(name in beside_blues_own for name in held["red"] - held["blue"])  # a Super Potion is no Potion
        assert not any(name in watcher.text for name in held["red"] | held["blue"])
        assert str(record.seed) not in red.text + blue.text + watcher.text
        refused = await host.run("ash", "log 1")
        assert (refused.exit_status, refused.stdout) == (2, "")
        assert (await host.run("ash", "games")).stdout == ""

        host.both_move()
        await red.press("concede\n", then="Your rating changes")
        assert await watcher.wait_for_exit() == 0
        assert (await host.run("brock", "games")).stdout.split()[0] == "1"
        (home / "got.jsonl").write_text((await host.run("brock", "log 1")).stdout)
        assert verify(matches.open_record(home / "got.jsonl"), "got") == []


@piloted
async def test_ones_own_unfinished_game_is_not_shown_as_a_replay():
    async with hosting() as host:
        await host.run("ash", "play")
        client = await host.screen("ash", "Your games")

        await client.press("r", then="unfinished")
        await client.press("enter", then="Turn")
        assert "REPLAY" not in client.text


@piloted
async def test_chat_stays_text_and_can_be_muted():
    async with hosting() as host:
        red, blue = await host.screen_game()
        watcher = await host.plain("brock", "watch 1")
        await watcher.press("say use Ember\n", then="brock says")
        talker = await host.plain("ash", "resume")

        talker.send("say [bold]hi[/] \x1b]0;x\x07\u202eolleh\n")
        await blue.wait_for("ash: [bold]hi[/] ?]0;x??olleh")
        await watcher.wait_for("ash says: [bold]hi[/] ?]0;x??olleh")
        await blue.press(":mute", "enter", then="muted")
        await talker.press("say boo\n" * 6, then="The chat limit")
        await red.wait_for("ash: boo")
        assert b"boo" not in blue.output
        assert b"use Ember" not in red.output


@piloted
async def test_a_saying_gives_the_hints_back_without_a_key(monkeypatch):
    monkeypatch.setattr("pokemini.server.screens.table_hooks._CHAT_SECONDS", 0.5)
    async with hosting() as host:
        red, blue = await host.screen_game()
        red.send(":say good luck", "enter")

        await blue.wait_for("ash: good luck")
        await blue.wait_until(lambda: "? help" in blue.text and "T 1 new" in blue.text)


@piloted
async def test_no_help_offers_a_workshop_or_a_printer():
    async with hosting() as host:
        client = await host.screen("ash")
        await client.press("n", "right", "down", "right", "enter", then="Ready to play")
        await client.press("?", then="make a copy")
        assert "object of your own" not in client.text and "print" not in client.text

        await client.press("enter", "e", "?", then="fill the empty places")
        assert "object of your own" not in client.text


@piloted
async def test_a_dropped_player_keeps_the_seat_until_the_other_claims():
    async with hosting(away_seconds=3) as host:
        red, blue = await host.screen_game()
        red.connection.abort()
        await blue.wait_for("ash is away 0:0")
        assert "ash is thinking" not in blue.text
        await blue.press("W", then="seconds to come back")

        host.both_move()
        red = await host.screen("ash", "Turn 3")
        await blue.wait_until(lambda: "is away" not in blue.text)
        red.connection.abort()
        await blue.wait_for("W claims")
        await blue.press("W", "enter", then="YOU WIN")
        assert "ash left the game." in blue.text
        assert [standing.name for standing in host.club.ladder.top("arena")] == ["misty", "ash"]


@piloted
async def test_a_bot_stands_in_until_the_player_returns():
    async with hosting(away_seconds=0.1) as host:
        red, blue = await host.plain_game()
        red.connection.abort()
        await blue.wait_for("may type claim")

        await blue.press("bot\n", then="")
        await blue.wait_until(lambda: host.room.table.player("red").bot and host.room.table.waiting == "blue")
        await blue.press("end\n", then="Turn 3")
        await (await host.plain("ash", "resume")).wait_for("Resumed")
        assert host.room.table.player("red").name == "ash"


@piloted
async def test_the_clock_concedes_and_says_why():
    async with hosting() as host:
        ash = await host.screen("ash")
        misty = host.club.members.arrive("misty", None)
        challenge = host.club.board.offer(misty, Terms("arena", clock=2))
        host.club.board.ready(challenge, misty, None)
        await ash.wait_for("0:02 a turn")
        await ash.press("right", "enter", "enter", then="Roll-offs")
        host.club.enter(1, misty)

        await ash.press("enter", then="ran out of time")
        assert "ran out of time" in host.club.games.path(1).read_text()


@pytest.mark.parametrize("name", GAMES)
@piloted
async def test_every_game_seats_its_most_players_and_a_spectator(name):
    bots = "--vs easy " * (player_counts(load_game(name))[-1] - 2)
    async with hosting() as host:
        ash = await host.plain("ash", f"challenge --game {name} --vs human {bots}")
        await ash.wait_for("Its code is")
        misty = await host.screen("misty", "Open challenges")
        misty.send("enter")
        await misty.wait_until(lambda: host.club.rooms or "LOBBY" not in misty.text)
        misty.send(*["enter"] * (not host.club.rooms))
        await ash.wait_for("Type help")
        brock = await host.screen("brock", "In play")
        await brock.press("right", "enter", then="You are watching")
        room = host.room

        for _ in range(25):
            await ash.wait_until(lambda: not room.table.waiting or not room.table.player(room.table.waiting).bot)
            if seat := room.table.waiting:
                room.table.submit(seat, room.table.view(seat).legal[0])
        ash.send("concede\n")
        misty.send(":concede", "enter")
        await ash.wait_until(
            lambda: room.table.has_conceded("red") or room.table.has_conceded("p1") or not room.table.waiting
        )
        assert not (misty.closed or brock.closed)
        assert verify(matches.open_record(host.club.games.path(1)), "log") == []


@piloted
async def test_a_script_plays_the_hard_bot_to_the_end():
    async with hosting() as host:
        done = await host.run(
            "ash", "play --vs hard --format quick --team 'tide pool'", "hint\n" + "end\nsend 2\nsend 3\n" * 60
        )

        assert done.exit_status == 0
        assert ". Type: " in done.stdout
        assert "Blue wins" in done.stdout
        assert "hard bot won" in (await host.run("ash", "games")).stdout


@piloted
async def test_a_result_that_the_index_missed_is_rated_once(home):
    async with hosting() as host:
        await host.plain_game()
        host.both_move()
    table = matches.reopen(host.club.games.path(1))  # as if killed between the log and the index
    table.submit("red", "concede")
    table.close()

    for _ in range(2):
        async with hosting() as host:
            assert [(s.name, s.wins, s.losses) for s in host.club.ladder.top("arena")] == [
                ("misty", 1, 0),
                ("ash", 0, 1),
            ]


def test_the_first_schema_opens_and_a_newer_one_is_refused(home):
    kept = ROOT / "tests" / "formats" / "v1"
    (home / "games").mkdir()
    shutil.copy(kept / "unfinished.jsonl", home / "games" / "2.jsonl")
    with sqlite3.connect(home / database.FILE_NAME) as connection:
        connection.executescript((kept / "server.sql").read_text())
    club = Club(home, Limits())

    assert [(s.name, s.rating, s.wins) for s in club.ladder.top("arena")] == [("misty", 1138, 1), ("ash", 927, 0)]
    assert [game.id for game in club.games.unfinished()] == [2]
    assert json.dumps(str(club.games.get(1))).endswith('misty won in 1 turn, rated"')
    club.close()
    connection.execute("PRAGMA user_version = 99")
    connection.close()
    with pytest.raises(BadInput, match="schema version 99 is newer"):
        Club(home, Limits())


@piloted
async def test_a_move_that_is_taken_back_reaches_nobody():
    async with hosting() as host:
        red, blue = await host.screen_game()
        watcher = await host.plain("brock", "watch 1")
        await watcher.wait_for("Joined")
        mover, other = (red, blue) if host.room.table.waiting == "red" else (blue, red)
        sent = len(other.output)

        await mover.press("tab", "enter", then="undo move")
        await mover.press("escape", then="Enter move")
        await mover.press("tab", "tab", "enter", then="undo move")
        assert host.room.table.commands == 0
        assert b"MOVE" not in other.output[sent:]
        mover.send("e")
        await watcher.wait_for("Turn 2")
        assert [entry.command.split()[0] for entry in matches.open_record(host.club.games.path(1)).entries[1:]] == [
            "move",
            "end",
        ]
        assert watcher.text.count(" moves ") == 1


@piloted
async def test_the_pause_menu_gives_way_to_the_result():
    async with hosting() as host:
        red, _ = await host.screen_game()
        await red.press("escape", then="Paused")
        host.room.table.submit("blue", "concede")

        await red.wait_for("YOU WIN")
        assert "Paused" not in red.text


@piloted
async def test_a_rematch_on_other_terms_than_those_offered_is_asked_about():
    async with hosting() as host:
        red, blue = await host.screen_game()
        host.room.table.submit("blue", "concede")
        for client in (red, blue):
            await client.wait_for("Swap and rematch")
        await red.press("r", then="invited to a rematch")

        await blue.press("s", then="ash has offered the same teams")
        assert host.club.games.get(2) is None
        await blue.press("enter", then="Roll-offs")


@piloted
async def test_whoever_concedes_a_game_that_goes_on_is_free_to_leave_it():
    async with hosting() as host:
        ash = await host.plain("ash", "challenge --game journey --vs human --vs human")
        await ash.wait_for("Its code is")
        misty = await host.screen("misty", "Open challenges")
        await misty.press("enter", then="Code")
        await host.plain("gary", f"join {code_in(ash.text)}")
        await misty.wait_for("pick a Starter")

        await misty.press(":concede", "enter", then="You have conceded")
        await misty.wait_until(lambda: "skips" not in misty.text)
        await misty.press("escape", then="LOBBY")
