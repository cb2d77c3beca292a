"""An Arena battle inside a Journey, with each player and a spectator at a screen of their own."""

from pokemini.games.journey.rules.state import in_bout
from pokemini.runtime import matches
from tests.server.hosting import hosting
from tests.ui.driving import piloted


def toward_a_battle(table):
    legal = table.view(table.waiting).legal
    wanted = [command for command in legal if command.verb in ("battle", "revive", "potion")]
    return wanted[0] if wanted else next(command for command in legal if command.verb != "trade")


@piloted
async def test_an_arena_battle_is_fought_watched_and_taken_over_by_a_bot(monkeypatch):
    monkeypatch.setattr(matches, "new_seed", lambda: 1)
    async with hosting(away_seconds=0) as host:
        ash = await host.plain("ash", "challenge --game journey --vs human --option battles=arena")
        await ash.wait_for("Its code is")
        misty = await host.screen("misty", "Open challenges")
        await misty.press("enter", then="Cinnabar")
        brock = await host.screen("brock", "In play")
        await brock.press("right", "enter", then="You are watching")
        table = host.room.table
        while not in_bout(table.view(None).state):
            table.submit(table.waiting, toward_a_battle(table))
        for screen in (misty, brock):
            await screen.press("x", then="")
        await brock.wait_for("a b c d")
        await misty.wait_for("Red goes first")

        ash.send("quit\n")
        await misty.press("enter", then="has left")
        host.room.seat_a_bot(next(place for place in host.room.places if place.seat == "p2"))
        await misty.wait_until(lambda: table.waiting == "p2")
        await misty.press("x", "y", then="Fight on")
        await misty.press("down", "enter", then="P2 yields")
        await misty.press("enter", then="Cinnabar")
