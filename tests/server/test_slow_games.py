"""Challenges by name, kept challenges, and games with days for a turn."""

import random
import time

import pytest

from pokemini.core import log
from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Choices
from pokemini.runtime import matches
from pokemini.server import slow_games
from pokemini.server.challenges import Terms
from pokemini.server.slow_games import DAY
from tests.server.hosting import code_in, hosting, open_club, pass_turn, seated_game
from tests.ui.driving import piloted

LIVE, SLOW = Terms("duel"), Terms("duel", days=3)


@pytest.fixture
def wait_days(monkeypatch):
    real, passed = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(passed) * DAY)
    return passed.append


def arrive(club, name):
    """A member, and the news that they hear."""
    person, news = club.members.arrive(name, f"key of {name}"), []
    person.listeners.append(news.append)
    return person, news


def left_open(club, owner, to=None, team=None):
    challenge = club.board.offer(owner, SLOW, to)
    club.board.ready(challenge, owner, team)
    club.board.leave(challenge, owner)
    return challenge


def slow_game(club, **more):
    """Which everybody has left. Returns its number and the awaited person."""
    room, places = seated_game(club, days=3, **more)
    for place in places.values():
        place.close()
    return room.entry.id, places[room.table.waiting].person


def test_a_challenge_by_name_is_for_that_person_who_is_told_of_it_and_may_decline():
    with open_club() as club:
        (ash, _), (misty, news), (gary, _) = (arrive(club, name) for name in ("ash", "misty", "gary"))
        challenge = club.board.offer(ash, LIVE, misty)
        assert news == ["ash challenges you to Duel: accept or decline in the lobby."]
        assert (club.board.for_person(misty), club.board.for_person(gary)) == ([challenge], [])
        for act in (club.board.join, club.board.decline):
            with pytest.raises(BadInput):
                act(challenge, gary)
        club.board.decline(challenge, misty)
        assert challenge.called_off == "misty has declined your challenge." and not club.board.open
        club.board.leave(club.board.offer(ash, LIVE, misty), ash)
        assert news[-1] == "ash has withdrawn the challenge." and not club.board.open


def test_a_blocked_challenger_learns_nothing_and_disturbs_nobody():
    with open_club() as club:
        (ash, his_news), (misty, news) = arrive(club, "ash"), arrive(club, "misty")
        club.members.block(misty, ash, True)
        challenge = left_open(club, ash, misty)
        assert club.board.by_person(ash) == [challenge] and not club.board.for_person(misty)
        club.board.withdraw(challenge, ash)
        assert news == his_news == []
        with pytest.raises(BadInput, match="you have blocked ash"):
            club.board.offer(misty, LIVE, ash)


def test_challenges_that_cannot_work_are_refused():
    with open_club(invitations_an_hour=1, unfinished_games=2) as club:
        (ash, _), (misty, _), (gary, _) = (arrive(club, name) for name in ("ash", "misty", "gary"))
        guest = club.members.arrive("brock", None)
        left_open(club, ash, misty)
        for owner, terms, to, why in [
            (ash, LIVE, ash, "that is you"),
            (ash, LIVE, misty, "challenged misty already"),
            (ash, LIVE, gary, "1 challenges by name an hour"),
            (guest, SLOW, None, "needs an account"),
            (ash, SLOW, guest, "needs an account"),
            (ash, Terms("duel", ["easy"], days=1), None, "between people"),
            (ash, Terms("duel", ["easy"]), gary, "one seat for them"),
            (ash, Terms("arena", draft=True, days=1), None, "a draft needs"),
        ]:
            with pytest.raises(BadInput, match=why):
                club.board.offer(owner, terms, to)
        with pytest.raises(BadInput, match="needs an account"):
            club.board.join(left_open(club, ash), guest)
        with pytest.raises(BadInput, match=r"limit is 2 unfinished games.*withdraw"):
            club.board.offer(ash, LIVE)


@piloted
async def test_a_kept_challenge_outlasts_a_restart_with_its_team_and_begins_without_its_challenger():
    team = SLOW.rules.setup(Choices(), random.Random(3)).blue
    with open_club() as club:
        left_open(club, arrive(club, "ash")[0], arrive(club, "misty")[0], team)
    with open_club() as club:
        ash, _ = arrive(club, "ash")
        club.members.rename(ash, "red")
        club.members.depart(ash)
        misty, _ = arrive(club, "misty")
        (challenge,) = club.board.to_person(misty)
        kept = club.challenges.all()
        club.board.join(challenge, misty)
        club.board.ready(challenge, misty, None)
        assert challenge.room.entry.players == "red v misty" and not club.challenges.all()
        assert matches.open_record(club.games.path(1)).setup.red == team
        club.challenges.keep(*kept)  # as if it were killed as the game began
    with open_club() as club:
        assert not club.board.open and len(club.games.unfinished()) == 1


def test_a_kept_challenge_goes_when_it_expires_or_its_challenger_is_banned(wait_days):
    with open_club() as club:
        (ash, news), (gary, _) = arrive(club, "ash"), arrive(club, "gary")
        challenge, _ = left_open(club, ash), left_open(club, gary)
        club.database.execute("INSERT INTO bans VALUES ('key of gary')")
        wait_days(6.9)
        club.board.drop_stale()
        assert club.board.open == [challenge]
        wait_days(0.2)
        club.board.drop_stale()
        assert not club.board.open and not club.challenges.all()
        assert news == ["Nobody took up your challenge to Duel in time."]


@piloted
async def test_each_turn_has_its_days_and_the_deadline_holds_with_nobody_there(wait_days):
    with open_club(away_seconds=0) as club:
        number, mover = slow_game(club)
        wait_days(2.9)
        await club.enforce_deadlines()
        place = club.enter(number, mover)
        for word in ("claim", "bot", "clock"):
            with pytest.raises(Refused):
                place.obey(word, "")
        other = next(person for person in club.members.here.values() if person is not mover)
        other.listeners.append((news := []).append)
        pass_turn(place.table)
        place.close()
        assert news == ["It is your turn in ash v misty."]
    wait_days(2.9)
    with open_club() as club:
        await club.enforce_deadlines()
        assert club.games.unfinished()
        wait_days(0.2)
        await club.enforce_deadlines()
        assert club.games.get(number).winner == place.seat and not club.rooms


@piloted
async def test_a_deadline_that_passes_while_the_server_is_down_is_put_off_once(wait_days):
    with open_club() as club:
        slow_game(club)
    for days, unfinished in ((5, 1), (0.9, 1), (0.2, 0)):
        wait_days(days)
        with open_club() as club:
            await club.enforce_deadlines()
            assert len(club.games.unfinished()) == unfinished


@piloted
async def test_whose_turn_it_is_comes_back_from_the_log_if_the_index_is_behind_or_lost():
    with open_club() as club:
        number, mover = slow_game(club)
        stale, place = club.clocks.deadline(number), club.enter(number, mover)
        pass_turn(place.table)
        club.clocks.set_deadline(stale._replace(due=stale.due - 1))
    for _ in range(2):
        with open_club() as club:
            assert club.clocks.deadline(number).seat == place.table.waiting != stale.seat
        (club.folder / "club.sqlite").unlink()


@pytest.mark.parametrize(
    ("seconds", "said"),
    [(3 * DAY - 5, "3 days"), (2.5 * DAY, "2 days"), (DAY - 5, "24 hours"), (5000, "84 minutes"), (-9, "0 minutes")],
)
def test_time_left_in_words(seconds, said):
    assert slow_games.time_until(time.time() + seconds) == said


@piloted
async def test_the_lobby_commands_leave_answer_and_withdraw_a_challenge():
    async with hosting() as host:
        await host.run("misty", "who")
        assert "kept for 7 days" in (await host.run("ash", "challenge --to Misty --game duel")).stdout
        assert "to you, so accept or decline" in (await host.run("misty", "who")).stdout
        assert "is none of them" in (await host.run("misty", "decline gary")).stderr
        assert "You have declined" in (await host.run("misty", "decline ash")).stdout
        await host.run("ash", "challenge --game duel --days 2")
        assert "Withdrawn: Duel, 2 days a turn" in (await host.run("ash", "withdraw")).stdout
        await host.run("ash", "challenge --to misty --game duel --unrated")
        assert "Game 1: Duel, 3 days a turn, unrated." in (await host.run("misty", "accept")).stdout
        assert not host.club.board.open and not host.club.rooms


@piloted
async def test_the_lobby_opens_on_your_turns_without_reading_a_log_and_goes_from_one_to_the_next(monkeypatch):
    async with hosting() as host:
        club = host.club
        for name in ("ash", "misty"):
            await host.run(name, "who")
        people = dict(zip(("red", "blue"), map(club.members.named, ("ash", "misty")), strict=True))
        for _ in range(2):
            place = club.enter(
                club.begin(Terms("arena", options={"format": "quick"}, days=3), people, {}).id, people["blue"]
            )
            if place.table.waiting == "blue":
                pass_turn(place.table)
            place.close()
        with monkeypatch.context() as patch:
            patch.delattr(log, "read")
            patch.delattr(log, "parse_header")
            assert "It is your turn in 2 games" in (await host.run("ash", "who")).stdout
            screen = await host.screen("ash", "Your turn in 2 games")
            assert screen.text.count("3 days left") == 2
        screen.send("enter")
        await screen.wait_until(lambda: "LOBBY" not in screen.text and " 3 days" in screen.text.splitlines()[-1])
        screen.send("N")
        await screen.wait_until(lambda: list(club.rooms) == [2])
        plain = await host.plain("ash", "next")
        await plain.press("next\n", then="Game 2: ")


@piloted
async def test_a_challenger_who_was_away_hears_of_a_decline_once_in_lines_or_on_screen():
    async with hosting() as host:

        async def be_declined():
            await host.run("ash", "challenge --to misty --game duel")
            await host.run("misty", "decline")

        await host.run("misty", "who")
        await be_declined()
        assert "misty has declined your challenge." in (await host.run("ash", "who")).stderr
        assert not (await host.run("ash", "who")).stderr
        await be_declined()
        ash = await host.screen("ash", then="While you were away")
        await ash.wait_for("misty has declined your challenge.")


@piloted
async def test_a_challenge_is_answered_by_a_former_name():
    async with hosting() as host:
        await host.run("misty", "who")
        await host.run("ash", "challenge --to misty --days 1")
        await host.run("ash", "name Red")

        assert "declined the challenge from Red" in (await host.run("misty", "decline ash")).stdout


@piloted
async def test_the_second_of_three_players_is_told_of_a_seat_and_not_of_an_offer():
    async with hosting() as host:
        offered = (await host.run("ash", "challenge --days 1 --game journey --vs human --vs human")).stdout
        joined = (await host.run("misty", f"join {code_in(offered)}")).stdout

    assert "Offered" in offered and "when 2 more players have joined" in offered
    assert "You have a seat" in joined and "when 1 more player has joined" in joined
