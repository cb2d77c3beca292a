"""Copies of the server's folder, and an index that is lost or behind."""

import asyncio
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from pokemini.server.club import Club
from pokemini.server.limits import Limits
from pokemini.server.lobby_text import rated_result
from pokemini.server.tournaments import words
from pokemini.server.tournaments.desk import Desk
from tests.server.hosting import club_game, hosting, standings
from tests.support import ROOT, run
from tests.ui.driving import piloted

FORMATS = ROOT / "tests" / "formats"


def opened(folder):
    return closing(Club(folder, Limits()))


def everything(club):
    games = [club.games.get(number) for number in sorted(club.games.numbers())]
    accounts = [(number, name, club.accounts.keys(number)) for number, name in sorted(club.accounts.names())]
    return games, accounts, club.ladder.top("arena"), club.ladder.top("flags")


def play_some(club):
    club_game(club, private=True, moves=0)
    club_game(club, names=("brock", "ash"), stand_in="red")
    club_game(club, loser="red")
    club_game(club, form="flags")
    club_game(club, loser=None, private=True)


def test_a_copy_of_the_database_alone_is_whole_while_the_server_runs(home):
    with opened(home / "server") as club:
        play_some(club)
        club.accounts.ban("brock")
        shutil.copytree(club.folder, home / "copy", ignore=shutil.ignore_patterns("*-wal", "*-shm", "*.json"))

        with opened(home / "copy") as copy:
            assert everything(copy) == everything(club)
            assert copy.accounts.banned() == {"key of brock"}


@pytest.mark.parametrize("database", ["lost", "old"])
def test_the_index_is_rebuilt_with_its_accounts_and_ratings(home, database):
    folder = home / "server"
    with opened(folder) as club:
        club_game(club)
        shutil.copy(folder / "club.sqlite", home / "old")
        play_some(club)
        before = everything(club)
    (folder / "club.sqlite").unlink()
    if database == "old":
        shutil.copy(home / "old", folder / "club.sqlite")

    for _ in range(2):
        with opened(folder) as club:
            assert everything(club) == before
    with opened(folder) as club:
        assert club_game(club).id == 7


@pytest.mark.parametrize("label", [None, "{", '{"format": 2}', "[]"])
def test_a_log_without_its_label_is_listed_and_given_to_nobody(home, label):
    folder = home / "server"
    with opened(folder) as club:
        club_game(club, private=True)
        club_game(club, loser=None)
    (folder / "players" / "1").mkdir(parents=True)
    for path in (folder / "club.sqlite", *folder.glob("games/*.json")):
        path.unlink()
        if label and path.suffix == ".json":
            path.write_text(label)

    with opened(folder) as club:
        stranger = club.members.arrive("ash", "another key")
        (game,) = club.games.finished(stranger, 10)
        assert str(game).endswith("arena  ash v misty  ash won in 3 turns")
        assert not game.is_shown_to(stranger)
        assert not club.games.unfinished(stranger)
        assert not stranger.folder.exists()
        assert club_game(club).id == 3


def test_a_new_game_passes_over_any_log_that_is_in_its_way(home):
    (home / "games").mkdir()
    (home / "games" / "1.jsonl").write_text("damaged")
    with opened(home) as club:
        shutil.copy(FORMATS / "v1" / "finished.jsonl", home / "games" / "2.jsonl")

        assert club_game(club).id == 3
        assert (home / "games" / "1.jsonl").read_text() == "damaged"


def test_a_folder_of_the_first_release_gets_labels_that_can_rebuild_it(home):
    (home / "games").mkdir()
    shutil.copy(FORMATS / "v1" / "unfinished.jsonl", home / "games" / "2.jsonl")
    with closing(sqlite3.connect(home / "club.sqlite")) as connection:
        connection.executescript((FORMATS / "v1" / "server.sql").read_text())
    with opened(home) as club:
        before = club.games.get(2), everything(club)[1]
    (home / "club.sqlite").unlink()

    with opened(home) as club:
        assert (club.games.get(2), everything(club)[1]) == before


def test_the_second_schema_opens_with_both_ladders(home):
    with closing(sqlite3.connect(home / "club.sqlite")) as connection:
        connection.executescript((FORMATS / "v2" / "server.sql").read_text())

    with opened(home) as club:
        assert standings(club) == [("ash", 1138, 1, 0), ("misty", 927, 0, 1)]
        assert standings(club, "flags") == [("misty", 1138, 1, 0), ("ash", 927, 0, 1)]


def test_the_third_schema_opens_with_its_people_challenges_and_tournaments(home, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1798544500.0)  # before its challenge expires
    with closing(sqlite3.connect(home / "club.sqlite")) as connection:
        connection.executescript((FORMATS / "v3" / "server.sql").read_text())

    with opened(home) as club:
        gary, misty, cup = club.members.named("gary"), club.members.named("misty"), Desk(club).records.get(1)
        assert (gary.name, misty.blocked, club.accounts.is_bot(5)) == ("blue", {gary.key}, True)
        assert (standings(club)[0], club.games.get(4).void) == (("ash", 1138, 1, 0), "the host made it void")
        assert [(each.owner.name, each.terms.days) for each in club.board.to_person(misty)] == [("ash", 3)]
        assert [words.outcome(cup, pairing) for pairing in cup.history][1:] == ["misty beat brock", "ash beat misty"]


def test_a_first_release_game_stays_on_its_ladder(home):
    with closing(sqlite3.connect(home / "club.sqlite")) as connection:
        connection.executescript((FORMATS / "v1" / "server.sql").read_text())

    with opened(home) as club:
        assert rated_result(club.games.get(1)) == "Arena: misty (+138) beat ash (-73)"
        assert standings(club, "flags") == []


def test_the_first_format_of_a_label_opens(home):
    (home / "games").mkdir()
    shutil.copy(FORMATS / "v1" / "finished.jsonl", home / "games" / "7.jsonl")
    shutil.copy(FORMATS / "v2" / "server-label.json", home / "games" / "7.json")

    with opened(home) as club:
        game = club.games.get(7)
        assert (game.code, game.private, game.clock, game.ended) == ("rus4f", 1, 60, 1798189639.5)
        assert club.accounts.of_key("SHA256:DGRPdZcfCXRBViQLXlhxW4QGCiUaT4TmFKsDJAexv1I") == (5, "misty")


@piloted
async def test_a_backup_of_a_running_server_serves_in_its_place(home):
    async with hosting() as host:
        club_game(host.club, names=("brock", "gary"))
        await host.plain_game()
        host.both_move()
        done = await asyncio.to_thread(run, "serve", "--backup", home / "kept")
        assert done.returncode == 0
        assert stat.S_IMODE((home / "kept" / "host_key").stat().st_mode) == 0o600
        for place in (home / "kept", home / "server" / "inside"):
            assert "needs a new folder" in (await asyncio.to_thread(run, "serve", "--backup", place)).stderr
    shutil.rmtree(home / "server")
    (home / "kept").rename(home / "server")

    async with hosting() as again:
        assert again.server.key.get_fingerprint() == host.server.key.get_fingerprint()
        assert standings(again.club)[0] == ("brock", 1138, 1, 0)
        assert "Resumed on turn 3" in (await again.run("ash", "resume", key=host.keys["ash"])).stdout


def test_a_backup_leaves_an_older_releases_database_as_that_release_can_open_it(home):
    (home / "server").mkdir()
    with closing(sqlite3.connect(home / "server" / "club.sqlite")) as connection:
        connection.executescript((FORMATS / "v1" / "server.sql").read_text())

    assert run("club", "backup", home / "copy").returncode == 0
    for folder in (home, home / "copy"):
        with closing(sqlite3.connect(folder / "server" / "club.sqlite")) as connection:
            assert connection.execute("PRAGMA user_version").fetchone() == (1,)
