"""The League's screens, at home and over SSH."""

from pokemini.games.arena.plugin import PLUGIN
from pokemini.runtime import matches, saves
from tests.games.arena.league.running import (
    end_battle,
)
from tests.server.hosting import hosting
from tests.ui.driving import piloted, playing, until


@piloted
async def test_a_draft_against_a_bot_and_a_rematch_with_the_teams_swapped():
    async with playing() as player:
        await player.press("g", "f", "enter", "enter", "enter", "enter", "enter")
        assert "Red's picks" in player.text
        await end_battle(player, "red")
        await player.press("s")

    second, first = (matches.open_record(entry.path).setup for entry in saves.save_paths())
    assert (second.red, second.blue, len(first.red.pokemon)) == (first.blue, first.red, 3)


@piloted
async def test_a_mistake_comes_back_as_a_puzzle(home):
    (home / "saves").mkdir()
    text = PLUGIN.example_log().read_text().replace('{"name":"easy bot","bot":"easy"}', '{"name":"You"}')
    (home / "saves" / "mine.jsonl").write_text(text)
    async with playing() as player:
        await player.press("g", "m")
        await until(player, "from 1 game")
        await player.press("enter")
        assert "Your turn was" in player.text

        await player.press("e")
        await until(player, "NOT YET")
        await player.press("enter", "h")
        page = player.app.screen
        while not page.exercise.is_committed(page.match.played):  # an Enter more could dismiss the verdict
            await player.press("enter")
        await until(player, "WELL DONE")
        await player.press("up", "enter")
        assert "done" in player.text


@piloted
async def test_over_ssh_the_daily_battle_has_a_table_and_a_run_is_the_accounts_own(home):
    async with hosting() as host:
        assert (await host.run("misty", "daily", "end\nconcede\n")).stdout.endswith("streak 1\n")
        ash = await host.screen("ash")
        await ash.press("g", then="1 misty")
        await ash.press("enter", "enter", then="Choose a companion, 1 of 2")
        await ash.press("escape", then="on to Pewter")
        await ash.press("d", then="Roll-offs")
        await ash.press(":concede", "enter", then="streak 1")

        assert [row.split()[1] for row in (await host.run("brock", "results")).stdout.splitlines()[1:]] == [
            "misty",
            "ash",
        ]
        await (await host.screen("misty")).press("g", then="eight leaders")
    assert not (home / "runs").exists()


@piloted
async def test_two_people_draft_over_ssh():
    async with hosting() as host:
        red = await host.screen("ash")
        await red.press("g", "f", "enter", then="Code")
        blue = await host.screen("misty", "draft")
        blue.send("enter")
        await red.wait_for("DRAFT")
        draft = host.club.board.open[0].draft
        for made in range(6):
            client = red if draft.waiting == "red" else blue
            await client.wait_for("your pick")
            client.send("enter")
            await client.wait_until(lambda made=made: sum(map(len, draft.picks.values())) > made)
        for client in (red, blue):
            await client.wait_for("The teams are picked")
            client.send("enter")

        await blue.wait_for("Roll-offs")
        assert all(card.name in blue.text for card in draft.cards if draft.owner(card))
