"""What a result is worth."""

import math
import time
from contextlib import closing

import pytest

from pokemini.server.club import Club
from pokemini.server.limits import Limits
from tests.server.hosting import club_game, hosting, standings
from tests.ui.driving import piloted

DAY = 24 * 60 * 60


@pytest.fixture
def club(home):
    with closing(Club(home / "server", Limits())) as club:
        yield club


@pytest.mark.parametrize(("moves", "rated"), [(0, False), (1, False), (2, True)])
def test_a_game_is_rated_only_once_each_side_has_moved(club, moves, rated):
    game = club_game(club, moves=moves)

    assert bool(game.rated) is rated
    assert standings(club) == ([("ash", 1138, 1, 0), ("misty", 927, 0, 1)] if rated else [])


def test_repeats_against_one_opponent_count_for_less_for_a_day(club, monkeypatch):
    gains = [club_game(club).seats["red"].gain for _ in range(20)]

    assert gains[0] == 138 and 50 < gains[1] < 69 and gains[10:] == [0] * 10
    assert standings(club)[0] == ("ash", 1000 + sum(gains), 20, 0)
    assert sum(gains) < 2 * gains[0]
    assert club_game(club, names=("misty", "ash")).seats["red"].gain == 0
    assert club_game(club, names=("ash", "brock")).seats["red"].gain > 90
    tomorrow = time.time() + DAY + 1
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert club_game(club).seats["red"].gain > 60


@pytest.mark.parametrize(("loser", "red"), [("blue", ("ash", 1000, 0, 0)), ("red", ("ash", 927, 0, 1))])
def test_a_stand_in_can_lose_rating_but_never_gain_it(club, loser, red):
    club_game(club, loser=loser, stand_in="red")

    assert red in standings(club)


def test_a_stand_in_who_made_no_move_costs_nothing(club):
    assert club_game(club, stand_in="red", bot_moves=0).seats["red"].gain == 138


def test_a_stand_ins_move_is_not_the_players(club):
    assert not club_game(club, moves=0, stand_in="red").rated


def test_a_stand_in_gains_nothing_from_a_draw_or_from_a_loss_that_makes_the_rating_surer(club):
    accounts = {name: club.members.arrive(name, name).account for name in ("ash", "misty", "brock", "gary")}
    for winner in (None, "misty"):
        gains = club.ladder.rate("journey", accounts, winner, helped={"ash"})
        assert gains["ash"].gain <= 0
    assert club.ladder.of(accounts["ash"], "journey").rating <= 1000


def test_a_draw_between_equals_moves_neither_estimate(club):
    accounts = {name: club.members.arrive(name, name).account for name in ("ash", "misty")}

    assert [change.gain for change in club.ladder.rate("arena", accounts, None).values()] == [32, 32]
    assert [(s.mu, s.draws) for s in club.ladder.top("arena")] == [(pytest.approx(25), 1)] * 2


def test_a_draw_between_unequal_players_follows_weng_and_lins_formula(club):
    """Each estimate moves by its variance over c, times a half less its chance to win."""
    accounts = {name: club.members.arrive(name, name).account for name in ("ash", "misty")}
    club.ladder.rate("arena", accounts, "ash")
    ash, misty = club.ladder.top("arena")
    variance = ash.sigma**2 + (25 / 300) ** 2
    c = math.sqrt(2 * (variance + (25 / 6) ** 2))
    shift = variance / c * (0.5 - 1 / (1 + math.exp((misty.mu - ash.mu) / c)))

    club.ladder.rate("arena", accounts, None)
    assert shift < -0.4
    assert [s.mu for s in club.ladder.top("arena")] == pytest.approx([ash.mu + shift, misty.mu - shift])


def test_all_who_did_not_win_share_the_loss(club):
    accounts = {name: club.members.arrive(name, name).account for name in ("ash", "misty", "brock")}
    club.ladder.rate("journey", accounts, "ash")

    assert [s.mu for s in club.ladder.top("journey")] == pytest.approx([27.869, 23.566, 23.566], abs=0.001)


@piloted
async def test_a_private_games_result_is_public_if_it_is_rated_and_its_log_never_is():
    async with hosting() as host:
        red, blue = await host.plain_game("--private")
        await blue.press("concede\n", then="unrated, because one side made no move")
        await red.wait_for_exit()
        assert (await host.run("brock", "games")).stdout == ""

        red, blue = await host.plain_game("--private")
        host.both_move()
        await blue.press("concede\n", then="Your rating changes by -73")
        assert (await host.run("brock", "games")).stdout.endswith("ash v misty  ash won in 3 turns, rated\n")
        assert "only its players get its log" in (await host.run("brock", "log 2")).stderr
        await (await host.screen("brock")).press("o", then="Arena: ash (+138) beat misty (-73)")


@piloted
async def test_a_stand_in_that_wins_at_a_real_table_earns_nothing():
    async with hosting(away_seconds=0) as host:
        red, blue = await host.plain_game()
        host.both_move()
        red.connection.abort()
        await blue.wait_for("may type claim")
        await blue.press("bot\nend\n", then="Turn 5")
        await blue.press("concede\n", then="Your rating changes")

        assert standings(host.club) == [("ash", 1000, 0, 0), ("misty", 927, 0, 1)]
