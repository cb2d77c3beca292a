"""Clocks, and what a player who can only wait is owed."""

import asyncio

import pytest

from pokemini.runtime.registry import GAMES
from pokemini.server.challenges import Terms
from tests.server.hosting import hosting
from tests.ui.driving import piloted


def mover_first(host, red, blue):
    return (red, blue) if host.room.table.waiting == "red" else (blue, red)


async def pressing(client, key, seconds):
    for _ in range(round(seconds / 0.1)):
        client.send(key)
        await asyncio.sleep(0.1)


async def clocked_game(host, game="arena", clock=60):
    """Ash is at a screen, and has just been shown the opening."""
    ash = await host.screen("ash")
    misty = host.club.members.arrive("misty", None)
    challenge = host.club.board.offer(misty, Terms(game, clock=clock))
    host.club.board.ready(challenge, misty, None)
    await ash.wait_for(" a turn")
    ash.send("right", "enter", *["enter"] * (game != "journey"))
    await ash.wait_until(lambda: host.club.rooms and host.room.places)
    await ash.wait_until(lambda: host.room.table.waiting in host.room.entry.seats)
    while (seat := host.room.table.waiting) != host.room.places[0].seat:
        host.room.table.submit(seat, "end" if game == "arena" else host.room.table.view(seat).legal[0])
    return ash


@piloted
async def test_nobody_is_idle_while_waiting_but_the_mover_and_a_spectator_are():
    async with hosting(idle_seconds=1) as host:
        mover, waiter = mover_first(host, *await host.plain_game())
        challenger, watcher = await host.plain("gary", "challenge"), await host.plain("brock", "watch 1")

        await pressing(mover, "\n", 2.2)
        assert "the idle limit" in watcher.text
        assert not (waiter.closed or challenger.closed)
        await mover.press("end\n", then="Waiting for")
        await waiter.wait_for_exit()
        assert "the idle limit" in waiter.text
        assert not mover.closed


@piloted
async def test_the_waiting_player_starts_a_clock_in_plain_mode():
    async with hosting(asked_clock_seconds=1) as host:
        mover, waiter = mover_first(host, *await host.plain_game())
        watcher = await host.plain("brock", "watch 1")
        await watcher.press("clock\n", then="Only a player can start a clock")
        assert "Only a player" in (await host.run("gary", "play", "clock\n")).stdout
        assert "Type clock to allow 0:01 a turn" in waiter.text
        slow = host.room.table.waiting

        await waiter.press("clock\nclock\n", then="has a clock already")
        await mover.wait_for("started a clock: 0:01 a turn")
        await waiter.wait_for("ran out of time")
        assert host.club.games.get(1).winner not in (None, slow)


@pytest.mark.parametrize("starter", [0, 1], ids=["mover", "waiter"])
@piloted
async def test_either_player_starts_a_clock_on_screen(starter):
    async with hosting() as host:
        screens = mover_first(host, *await host.screen_game(("n", "enter")))
        await screens[1].wait_for("C clock")

        await screens[starter].press("C", then="Allow 2:00 a turn")
        screens[starter].send("enter")
        for screen in screens:
            await screen.wait_for("started a clock: 2:00 a turn")
            await screen.wait_for(" 1:5")


@pytest.mark.parametrize("game", GAMES)
@piloted
async def test_the_clock_starts_after_the_opening(game):
    async with hosting() as host:
        ash = await clocked_game(host, game)
        if game in ("arena", "skirmish"):  # the others show no page before play
            await ash.wait_for("go on")
            assert host.room.seconds_left is None
            ash.send("enter")

        await ash.wait_until(lambda: host.room.seconds_left)
        await ash.wait_for(" 0:5")


@piloted
async def test_staying_at_the_opening_does_not_hold_the_clock_for_ever():
    async with hosting(opening_seconds=0.5) as host:
        ash = await clocked_game(host, clock=1)

        await ash.wait_until(lambda: host.club.games.get(1).ended)
        assert "ash ran out of time" in host.club.games.path(1).read_text()


@piloted
async def test_a_small_window_says_that_the_clock_runs():
    async with hosting() as host:
        ash = await clocked_game(host)
        await ash.press("enter", then=" 0:5")
        ash.resize(79, 24)

        def told():
            return " ".join(ash.text.split())

        await ash.wait_until(lambda: "your clock is running, with 0:" in told())
        before = told()
        await ash.wait_until(lambda: told() != before)
        host.room.table.submit(host.room.table.waiting, "end")
        await ash.wait_until(lambda: "your clock will still run on your turn" in told())


@pytest.mark.parametrize(
    ("away", "keys", "shown"),
    [(60, ["W"], "seconds to come back"), (60, [":claim", "enter"], "seconds to come back"), (0, ["W"], "Claim the")],
)
@piloted
async def test_nothing_of_an_absence_stays_once_the_player_is_back(monkeypatch, away, keys, shown):
    monkeypatch.setattr("pokemini.server.screens.table_hooks._CHAT_SECONDS", 600)
    async with hosting(away_seconds=away) as host:
        red, blue = await host.screen_game()
        red.connection.abort()
        await blue.wait_until(lambda: "ash is away" in blue.text or "W claims" in blue.text)
        await blue.press(*keys, then=shown)

        await host.plain("ash", "resume")
        await blue.wait_until(lambda: shown not in blue.text and "? help" in blue.text)
        assert "away" not in blue.text and "has left" not in blue.text
