"""`pokemini club`, beside a running server and without one."""

import asyncio
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from pokemini.core.errors import BadInput
from pokemini.server.club import Club
from pokemini.server.host_tools import HostTools, back_up
from pokemini.server.limits import Limits
from pokemini.server.store import database
from tests.server.hosting import club_game, hosting, standings
from tests.support import ROOT, run
from tests.ui.driving import piloted

FIRST_RELEASE = (ROOT / "tests" / "formats" / "v1" / "server.sql").read_text()


@pytest.fixture
def club(home):
    with closing(Club(home / "server", Limits())) as opened:
        yield opened


@pytest.fixture(autouse=True)
def no_log_file(monkeypatch):
    """It would be the test process's own. The real command is tried too."""
    monkeypatch.setattr("pokemini.server.host_tools.keep_a_log", lambda *_, **__: None)


def host_does(home, name, *arguments):
    with closing(HostTools(home / "server")) as tools:
        return "\n".join(getattr(tools, name)(*arguments))


def test_a_ban_follows_a_rename_and_takes_the_player_off_the_ladder(home, club):
    club_game(club)
    club.members.rename(club.members.named("ash"), "red")

    assert "red is banned" in host_does(home, "ban", "ash", True)
    assert [name for name, *_ in standings(club)] == ["misty"]
    assert club.ladder.rank(club.accounts.named("misty"), "arena") == 1
    assert "Arena 1138; banned; was ash" in host_does(home, "members")

    assert "red is no longer banned" in host_does(home, "ban", "red", False)
    assert "red was not banned" in host_does(home, "ban", "red", False)
    assert "Game 1, red v misty, is void" in host_does(home, "void", club_game(club).id - 1, None)
    assert [name for name, *_ in standings(club)] == ["red", "misty"]


def test_a_name_that_has_just_changed_hands_bans_nobody(home, club):
    club.members.rename(club.members.arrive("ash", "one key"), "red")
    club.members.arrive("ash", "another")

    with pytest.raises(BadInput, match="write id:2 for ash or id:1 for red"):
        host_does(home, "ban", "ash", True)
    host_does(home, "ban", "id:1", True)

    assert club.accounts.banned() == {"one key"}


def test_a_void_game_gives_its_rating_back_and_stays_void_when_the_index_is_rebuilt(home, club):
    club_game(club)
    before = club.ladder.top("arena")
    second = club_game(club, loser="red")

    assert f"ash {-second.seats['red'].gain:+}" in host_does(home, "void", 2, "a bot played")
    with pytest.raises(BadInput, match="no result already"):
        host_does(home, "void", 2, None)

    assert club.ladder.top("arena") == [pytest.approx(standing) for standing in before]
    assert str(club.games.get(2)).endswith("no result: the host made it void (a bot played)")
    why = club.games.get(2).void
    for path in club.folder.glob("club.sqlite*"):
        path.unlink()
    with closing(Club(club.folder, Limits())) as rebuilt:
        assert (rebuilt.ladder.top("arena"), rebuilt.games.get(2).void) == (before, why)


def test_a_game_of_the_first_release_can_be_made_void(home):
    (home / "server").mkdir()
    with closing(sqlite3.connect(home / "server" / "club.sqlite")) as connection:
        connection.executescript(FIRST_RELEASE)

    assert "ash +73 and misty -138" in host_does(home, "void", 1, None)
    assert "Arena" not in host_does(home, "members")


@piloted
async def test_the_hosts_commands_reach_a_running_server(home):
    async def does(*arguments):
        return await asyncio.to_thread(host_does, home, *arguments)

    async with hosting() as host:
        red, blue = await host.screen_game()
        watcher, guest = await host.plain("brock", "watch 1"), await host.plain("gary", guest=True)
        await watcher.wait_for("Joined")
        await guest.wait_for("Type play")

        assert "gary (guest)     now" in await does("members")
        assert await does("announce", "Pizza [b]now") == "Told 4 players: Pizza [b]now"
        for client in (red, watcher, guest):
            await client.wait_for("The host says: Pizza [b]now")

        await does("void", 1, "wrong teams")
        for client in (red, blue, watcher):
            await client.wait_for("Game 1 has no result: the host made it void (wrong teams).")
        assert (host.club.games.unfinished(), standings(host.club)) == ([], [])

        await does("kick", "Gary", None)
        await guest.wait_for("the host has disconnected you")
        await does("ban", "misty", True, "rude")
        await blue.wait_for("banned from this server (rude)")
        assert (await host.run("misty", "who")).exit_status == 1


def test_players_hear_why_a_finished_game_is_void(club):
    game, heard = club_game(club), []
    club.members.named("ash").listeners.append(lambda news: heard.append(news))

    club.void(game.id, "wrong teams")

    assert heard == ["Game 1 has no result: wrong teams."]


def test_a_backup_serves_as_a_home_and_is_logged(home, club, tmp_path):
    club_game(club)
    going_on = club_game(club, loser=None)
    for path in (home / "packs" / "arena" / "mine.toml", club.accounts.folder_of(1) / "teams" / "lock"):
        path.parent.mkdir(parents=True)
        path.write_text("# kept")

    done = run("club", "backup", tmp_path / "kept")

    assert (done.returncode, done.stderr) == (0, "")
    assert "the host: The backup is in" in (club.folder / "server.log").read_text()
    assert len([path for path in (tmp_path / "kept").rglob("*") if path.name in ("mine.toml", "lock")]) == 2
    with closing(Club(tmp_path / "kept" / "server", Limits())) as restored:
        assert (standings(restored), restored.games.unfinished()) == (standings(club), [going_on])
    with pytest.raises(BadInput, match="needs a new folder"):
        back_up(home / "server", tmp_path / "kept")


def test_the_commands_say_when_no_server_has_run_or_is_running(home):
    done = run("club", "members")
    assert (done.returncode, "no server has run here" in done.stderr, list(home.iterdir())) == (2, True, [])

    with pytest.raises(BadInput, match="no server is running"):
        host_does(home, "announce", "hello")


KILLED_IN_THE_MIDDLE = """
import os, signal, sqlite3, sys
from pathlib import Path
from pokemini.server.store import database

def connect(path, real=sqlite3.connect):
    connection = real(path)
    connection.set_trace_callback(lambda sql: "user_version =" in sql and os.kill(os.getpid(), signal.SIGKILL))
    connection.execute("PRAGMA cache_size = 1")  # so that the half-done work reaches the disk
    return connection

sqlite3.connect = connect
database.connect(Path(sys.argv[1]))
"""


def test_an_update_that_is_killed_leaves_the_first_releases_database_whole(home):
    path = home / "club.sqlite"

    def contents():
        with closing(sqlite3.connect(path)) as connection:
            return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())

    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(FIRST_RELEASE)
    before = contents()

    killed = subprocess.run([sys.executable, "-c", KILLED_IN_THE_MIDDLE, path], cwd=ROOT)

    assert (killed.returncode, contents()) == (-signal.SIGKILL, before)
    with closing(Club(home, Limits())) as club:
        assert standings(club) == [("misty", 1138, 1, 0), ("ash", 927, 0, 1)]
    assert contents()[0] == database.SCHEMA


def test_a_damaged_or_missing_database_names_the_remedy(home, club):
    club_game(club)
    club.close()
    path = home / "server" / database.FILE_NAME
    path.write_bytes(b"junk" * 1000)
    with pytest.raises(BadInput, match="not a database; restore a backup, or move it away"):
        database.connect(path)

    path.unlink()
    with pytest.raises(BadInput, match="pokemini serve rebuilds it"):
        database.check_exists(path.parent)
