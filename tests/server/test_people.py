"""The lobby's chat, profiles and blocking."""

from contextlib import closing

import pytest

from pokemini.core.errors import BadInput, Refused
from pokemini.core.text import plain
from pokemini.server.challenges import Terms
from pokemini.server.club import Club
from pokemini.server.limits import Limits
from pokemini.server.profiles import profile
from tests.server.hosting import club_game, hosting, seated_game
from tests.ui.driving import piloted


@pytest.fixture
def club(home):
    with closing(Club(home, Limits(blocks=2))) as opened:
        yield opened


def arrive(club, *names):
    return [club.members.arrive(name, f"key of {name}") for name in names]


def profile_of(club, name, reader):
    return [plain(row) for row in profile(club, club.members.named(name), club.members.named(reader)) if row]


def test_a_profile_has_ratings_history_and_the_score_between_two(club):
    for loser in ("blue", "blue", "red"):
        club_game(club, loser=loser)
    club_game(club, names=("brock", "misty"), form="flags")
    club_game(club, names=("brock", "misty"), moves=0, private=True)

    rows = profile_of(club, "misty", "ash")

    assert rows[0] == "misty: here now."
    assert [row[:6] + row[14:] for row in rows[1:3]] == [
        "Arena   number 2; 1 won, 2 lost, 0 drawn",
        "Flags   number 2; 0 won, 1 lost, 0 drawn",
    ]
    assert rows[3] == "Head to head: you have won 2, and misty 1."
    assert [row[19:].split()[:3] for row in rows[5:7]] == [["Flags", "lost", "to"], ["Arena", "beat", "ash"]]
    assert (len(rows[5:]), len(profile_of(club, "misty", "brock")[5:])) == (4, 5)  # the private game is theirs alone


def test_a_profile_is_found_by_a_former_name_while_its_player_is_away(club):
    ash, _ = arrive(club, "ash", "misty")
    club.members.rename(ash, "red")
    club.members.depart(ash)

    assert profile_of(club, "ASH", "misty")[0] == "red: last here today; once called ash."
    with pytest.raises(BadInput, match='no account called "mistty"; did you mean'):
        club.members.named("mistty")


def test_a_block_hides_chat_and_challenges_both_ways_and_outlasts_a_visit_and_a_name(club):
    ash, gary, misty = arrive(club, "ash", "gary", "misty")
    club.members.block(ash, gary, True)
    club.members.depart(ash)
    club.members.rename(gary, "blue")
    (ash,) = arrive(club, "ash")
    for person in (gary, misty):
        club.members.say(person, "hello")
    offered = club.board.offer(gary, Terms("arena"))

    assert [said.name for said in club.members.chat.heard_by(ash)] == ["misty"]
    assert (club.board.for_person(ash), club.board.for_person(misty)) == ([], [offered])
    with pytest.raises(BadInput, match="no seat for you"):
        club.board.join(offered, ash)
    own = club.board.quick_match(ash)
    club.board.withdraw(offered, gary)
    assert own is not offered and club.board.for_person(gary) == []

    club.members.block(ash, gary, False)
    assert club.board.for_person(gary) == [own]


def test_blocks_and_new_names_have_limits(club):
    ash, *others = arrive(club, "ash", "a", "b", "c")
    for other in others[:2]:
        club.members.block(ash, other, True)
    for number in range(5):
        with pytest.raises(BadInput, match="belongs to another"):
            club.members.rename(ash, "a")  # a refusal uses up nothing
        club.members.rename(ash, f"ash{number}")

    with pytest.raises(BadInput, match="limit is 2 blocked"):
        club.members.block(ash, others[2], True)
    with pytest.raises(BadInput, match="limit is 5 new names an hour"):
        club.members.rename(ash, "again")


def test_connecting_again_does_not_lift_the_chat_limits(club):
    def say_and_go(fingerprint):
        person = club.members.arrive("ash", fingerprint)
        try:
            club.members.say(person, "hello")
        finally:
            club.members.depart(person)

    for fingerprint, allowed, refusal in (("key", 5, "five lines at once"), (None, 10, "Guests share a limit")):
        for _ in range(allowed):
            say_and_go(fingerprint)
        with pytest.raises(Refused, match=refusal):
            say_and_go(fingerprint)


@piloted
async def test_the_lobby_chats_on_screen_and_in_lines_and_its_people_scroll():
    async with hosting() as host:
        arrive(host.club, *(f"player{number:02}" for number in range(30)))
        screen, lines = await host.screen("ash"), await host.plain("misty")
        await lines.wait_for("Type play")

        screen.send("T", "hi [bold]all[/] # it's me", "enter")
        await lines.wait_for("ash says: hi [bold]all[/] # it's me")
        await host.run("brock", "say who's \x1b]0;x\x07 on?")
        await screen.wait_for("brock: who's ?]0;x? on?")
        too_long = await host.run("brock", "say " + "x" * 121)
        assert (too_long.exit_status, "limit is 120 characters" in too_long.stderr) == (2, True)
        assert (await host.run("brock", "chat")).stdout.count(" says: ") == 2

        await screen.press("enter", "left", "end", then="player29")
        await screen.press("enter", then="Head to head")
        await screen.press("x", then="player29 is blocked")
        await lines.press("block ash\nblock\nprofile ash\n", then="blocked by you")
        assert "You have blocked ash." in lines.text


@piloted
async def test_somebody_who_is_reading_a_result_is_not_listed_as_playing():
    async with hosting() as host:
        room, _ = seated_game(host.club)
        gary = await host.screen("gary", then="playing")
        room.table.submit("red", "concede")
        await gary.wait_until(lambda: "playing" not in gary.text)
        assert len(room.places) == 2
