"""Rated or not, aborting, time banks, and the daily battle's dice."""

import asyncio
import shutil
from contextlib import closing

import pytest

from pokemini.core import folders
from pokemini.core.errors import BadInput, Refused
from pokemini.games.arena.league import daily
from pokemini.runtime import matches, saves
from pokemini.server import banks
from pokemini.server.challenges import Terms
from pokemini.server.club import Club
from pokemini.server.limits import Limits
from tests.server.hosting import hosting, open_club, pass_turn, seated_game
from tests.ui.driving import piloted


@pytest.fixture
def now(monkeypatch):
    """The banks' own clock, which a test moves by hand."""

    class Clock:
        seconds = 0.0

        def monotonic(self):
            return self.seconds

    monkeypatch.setattr(banks, "time", clock := Clock())
    return clock


async def until(done):
    async with asyncio.timeout(20):
        while not done():
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("rated", [True, False])
@piloted
async def test_a_game_and_its_rematch_are_rated_only_by_choice(rated):
    with open_club() as club:
        room, places = seated_game(club, rated=rated, bank=60, increment=2)
        pass_turn(room.table)
        pass_turn(room.table)
        room.table.submit("red", "concede")
        assert (bool(room.entry.rated), len(club.ladder.top("arena"))) == (rated, 2 * rated)
        assert not room.entry.lacked_a_move
        assert club.board.rematch(places["red"], False).terms.conditions == room.entry.conditions


@piloted
async def test_a_player_may_abort_until_the_first_move_and_not_in_a_binding_game():
    with open_club() as club:
        room, places = seated_game(club)
        with pytest.raises(Refused, match="Only a player"):
            club.enter(room.entry.id, club.members.arrive("gary", None)).obey("abort", "")
        places["blue"].obey("abort", "")
        assert room.called_off == "Game 1 has no result: misty aborted it."
        assert not club.games.unfinished() and not club.ladder.top("arena")

        room, places = seated_game(club)
        pass_turn(room.table)
        for place in places.values():
            with pytest.raises(Refused, match="too late"):
                place.obey("abort", "")
        with pytest.raises(Refused, match="tournament"):
            seated_game(club, binding=True)[1]["red"].obey("abort", "")


@piloted
async def test_only_the_awaited_bank_runs_and_a_turn_adds_the_increment(now):
    with open_club() as club:
        room, places = seated_game(club, bank=100, increment=5)
        first = room.table.waiting
        now.seconds += 30
        pass_turn(room.table)
        now.seconds += 10
        assert room.banks.left == {first: 75, room.table.waiting: 90}
        with pytest.raises(Refused, match="has a clock already"):
            places[first].obey("clock", "")


@piloted
async def test_a_bank_runs_out_although_everybody_has_left(now, monkeypatch):
    monkeypatch.setattr(banks, "_KEEP_SECONDS", 0.01)
    with open_club() as club:
        room, places = seated_game(club, bank=100)
        mover = room.table.waiting
        for place in places.values():
            place.close()
        now.seconds += 60
        with closing(club.enter(room.entry.id, places[mover].person)) as back:
            assert back.room.banks.left[mover] == 40
        now.seconds += 41
        await until(lambda: not club.rooms)
        assert club.games.get(room.entry.id).winner not in (mover, None)


@piloted
async def test_after_a_kill_a_bank_is_as_it_was_and_waits_a_while_for_its_player(now, monkeypatch, tmp_path):
    monkeypatch.setattr(banks, "_KEEP_SECONDS", 0.01)
    with open_club() as club:
        room, _ = seated_game(club, bank=100)
        mover, other = sorted(room.entry.seats, key=lambda seat: seat != room.table.waiting)
        now.seconds += 30
        await until(lambda: club.clocks.banks(1).get(mover) == 70)
        shutil.copytree(club.folder, tmp_path / "as a kill leaves it")
    now.seconds += 1000
    with closing(Club(tmp_path / "as a kill leaves it", Limits(away_seconds=0.01))) as club:
        room = club.enter(1, club.members.arrive("gary", None)).room
        await asyncio.sleep(0.05)
        assert (room.banks.left, room.banks.running) == ({mover: 70, other: 100}, None)
        club.enter(1, club.members.of_account(room.entry.seats[other].account))
        assert room.banks.running is None
        await until(lambda: room.banks.running == mover)


@piloted
async def test_aborting_a_game_that_was_kept_open_for_its_banks_closes_it():
    with open_club() as club:
        room, places = seated_game(club, bank=100)
        for place in places.values():
            place.close()
        club.void(room.entry.id, "a test")
        assert not club.rooms and room.banks.running is None


@piloted
async def test_quick_match_has_a_bank_unless_a_bot_takes_the_seat():
    with open_club() as club:
        ash = club.members.arrive("ash", "key")
        challenge = club.board.quick_match(ash)
        assert challenge.about == "Arena, quick, 10:00 each +10s"
        club.board.fill_with_bots(challenge)
        assert (challenge.about, challenge.terms.bank) == ("Arena, quick", 0)
        club.board.leave(challenge, ash)
        slow = club.board.offer(ash, Terms("arena", days=1))
        club.board.ready(slow, ash, None)
        assert club.board.quick_match(club.members.arrive("misty", "other key")) is not slow


@piloted
async def test_both_banks_and_the_warning_show_on_a_small_screen_and_in_plain_mode(now):
    async with hosting() as host:
        red, blue = await host.plain_game("--bank 1:40 --increment 5")
        await red.wait_for("Time left: ash 1:40, misty 1:40.")
        if host.room.table.waiting == "blue":
            pass_turn(host.room.table)
        now.seconds += 80
        red.send("time\n")
        await red.wait_for("You are low on time: 0:20.")
        screen = await host.screen("ash", "Your games")
        await screen.press("enter", then=" 0:20!  v 1:4")
        assert "low on time" in screen.text
        assert "low on time" not in blue.text


def first_try(folder):
    token = folders.visitor_folder.set(folder)
    try:
        with closing(daily.begin(daily.today(), "ash")) as match:
            return matches.open_record(match.table.file.path), match.table.file.path
    finally:
        folders.visitor_folder.reset(token)


def test_each_first_try_on_a_server_has_the_days_opening_and_dice_of_its_own(tmp_path, monkeypatch):
    setup = daily.setup_of(daily.today())
    monkeypatch.setattr(daily, "setup_of", lambda date: setup)
    records = [first_try(folder)[0] for folder in (None, tmp_path / "1", tmp_path / "2", tmp_path / "3")]
    assert len({record.seed for record in records}) == 4
    assert all(record.state == records[0].state for record in records)
    again, path = first_try(tmp_path / "1")
    assert again.seed == records[1].seed

    token = folders.visitor_folder.set(tmp_path / "1")
    with pytest.raises(BadInput, match="stays until tomorrow"):
        saves.delete(path)
    folders.visitor_folder.reset(token)
    assert path.exists()
