"""Flags over SSH, and its ladder."""

import asyncio
import random
from contextlib import closing

from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules.state import GOAL
from pokemini.runtime import matches
from pokemini.server.club import Club
from pokemini.server.limits import Limits
from tests.server.hosting import club_game, hosting, standings
from tests.support import add_arena_without_flags
from tests.ui.driving import piloted


def test_ratings_and_repeats_are_counted_on_each_ladder_alone(home):
    with closing(Club(home / "server", Limits())) as club:
        gains = [club_game(club, form=form).seats["red"].gain for form in ("quick", "flags", "flags", "classic")]

        assert gains[:2] == [138, 138] and gains[2] == gains[3] < 69
        assert standings(club, "flags") == standings(club, "arena") != []


@piloted
async def test_two_plain_clients_play_a_whole_game_for_the_flags_ladder():
    async with hosting() as host:
        clients = dict(zip(("red", "blue"), await host.plain_game("--format flags"), strict=True))
        table, rng = host.room.table, random.Random(1)
        bots = {seat: GAME.bots()["normal"]() for seat in clients}
        async with asyncio.timeout(120):
            while seat := table.waiting:
                done = table.commands
                clients[seat].send(f"{bots[seat].choose(table.view(seat), rng)}\n")
                while table.commands == done:
                    await asyncio.sleep(0.001)
        for client in clients.values():
            await client.wait_for("Your rating changes")

        state = matches.open_record(host.club.games.path(1)).state
        assert state.side(state.winner).score >= GOAL or not any(one.hp for one in state.foe(state.winner).team)
        winner, loser = ("ash", "misty") if state.winner == "red" else ("misty", "ash")
        assert standings(host.club, "flags") == [(winner, 1138, 1, 0), (loser, 927, 0, 1)]
        ladder = (await host.run("brock", "ladder")).stdout
        assert ladder.split()[:7] == ["Flags", "Rating", "Won", "Lost", "Drawn", "1", winner]
        assert "Arena" not in ladder
        await (await host.screen("brock")).press("o", then=f"Flags: {winner} (+138) beat {loser} (-73)")


@piloted
async def test_play_takes_the_format_and_the_luck():
    async with hosting() as host:
        for number, (flags, luck) in enumerate((("", "steady"), ("--option luck=dice", "dice")), 1):
            done = await host.run("ash", f"play --format flags {flags}", typed="concede\n")
            state = matches.open_record(host.club.games.path(number)).state

            assert (done.exit_status, len(state.flags), state.luck, state.winner) == (0, 2, luck, "blue")


@piloted
async def test_a_challenge_on_a_map_without_flags_is_refused_before_anyone_waits(home):
    add_arena_without_flags(home)
    async with hosting() as host:
        done = await host.run("ash", "challenge --format flags --arena Yard")

        assert done.exit_status == 2 and "the arena Yard has no flags" in done.stderr
        assert host.club.board.open == []


@piloted
async def test_flags_is_one_key_from_the_lobby():
    async with hosting() as host:
        client = await host.screen("ash", then="Quit")
        await client.press("f", then="First to")

        assert host.room.entry.about == "Flags"
        await host.screen("brock", then="In play")
        assert host.room.entry.played_as == "flags"


@piloted
async def test_lists_of_games_call_it_flags():
    async with hosting() as host:
        await host.run("ash", "play --format flags --clock 60")
        assert "ash v normal bot: Flags, 1:00 a turn" in (await host.run("ash", "who")).stdout

        await host.run("ash", "resume 1", typed="concede\n")
        await host.run("ash", "play --format quick", typed="concede\n")
        games = (await host.run("ash", "games")).stdout.splitlines()
        assert sorted(game.split()[2] for game in games) == ["arena", "flags"]
