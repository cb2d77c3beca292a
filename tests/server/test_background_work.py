"""One visitor's slow work holds up only their own keys. tools/bench_stalls.py has the timings."""

import asyncio
import threading

from pokemini.games.arena.content.team_files import SavedTeams
from pokemini.games.arena.game import GAME
from pokemini.runtime import matches
from tests.server.hosting import hosting
from tests.ui.driving import piloted


@piloted
async def test_others_play_on_during_an_import_and_keys_typed_ahead_wait_for_it(monkeypatch):
    began, go_on, add_all = threading.Event(), threading.Event(), SavedTeams.add_all

    def slowly(saved, teams):
        began.set()
        assert go_on.wait(60)
        return add_all(saved, teams)

    monkeypatch.setattr(SavedTeams, "add_all", slowly)
    async with hosting() as host:
        ash, misty = await host.screen("ash"), await host.screen("misty")
        ash.send("t", "a", "\x1b[200~" + "=== Pair ===\nMew, Abra\n" * 200 + "\x1b[201~")
        await asyncio.to_thread(began.wait, 60)
        await misty.press("o", then="Nobody is on the ladder")
        go_on.set()
        await ash.wait_for("Pair: Mew and Abra")
        await ash.press("end", then="of 599")
        await ash.press("enter", then="Pair 100")

        assert len(list((host.club.folder / "players" / "1" / "teams" / "arena").iterdir())) == 200


@piloted
async def test_a_log_that_has_grown_since_it_was_read_ahead_is_read_again():
    async with hosting() as host:
        await host.run("ash", "play", "quit\n")
        path = host.club.games.path(1)
        ahead = matches.read_ahead(path)
        await host.run("ash", "resume", "end\nquit\n")

        table = matches.reopen(path, ahead)
        table.close()

        assert table.commands == matches.open_record(path).commands > ahead.record.commands


@piloted
async def test_others_play_on_while_choices_are_worked_out(monkeypatch):
    began, go_on, usual = threading.Event(), threading.Event(), GAME.choices

    def slowly(view, about):
        began.set()
        assert go_on.wait(60)
        return usual(view, about)

    monkeypatch.setattr(GAME, "choices", slowly)
    async with hosting() as host:
        red, blue = await host.plain_game()
        table = host.room.table
        mover, other = (red, blue) if table.waiting == "red" else (blue, red)
        mover.send("choices\n1\n")
        await asyncio.to_thread(began.wait, 60)
        await other.press("status\n", then="3 left")
        await other.press("choices\n", then="It is not your move")
        go_on.set()

        await other.wait_for("Turn 2")
