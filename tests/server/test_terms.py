"""A game's terms: as flags, as stored text, and as a game that begins with nobody there."""

import random
from contextlib import closing

import pytest

from pokemini.core import folders
from pokemini.core.errors import BadInput
from pokemini.core.game import Choices
from pokemini.server.challenges import Terms
from pokemini.server.club import Club
from pokemini.server.limits import Limits
from pokemini.server.plain import all_commands, commands  # noqa: F401  (it declares the commands)
from pokemini.server.plain.terms_flags import terms_from_flags


def terms_of(flags):
    given = commands.parse(f"challenge {flags}", from_shell=True)[1]
    return terms_from_flags(**{k: v for k, v in given.items() if k not in ("opponents", "teams", "add_items", "to")})


@pytest.mark.parametrize(
    ("flags", "about"),
    [
        ("--clock 90", "Arena, 1:30 a turn"),
        ("--bank 10:00 --increment 5 --unrated", "Arena, 10:00 each +5s, unrated"),
        ("--bank 5 --increment 5", "Arena, 5:00 each +5s"),
        ("--game duel --days 1 --rated", "Duel, 1 day a turn"),
        ("--game duel --option scale=3 --option colour_weakness=on", "Duel, colours on, scale 3"),
        ("--game skirmish --option size=4", "Skirmish, army size 4"),
        ("--option stalling=off --format quick", "Arena, quick, stalling off"),
    ],
)
def test_terms_come_from_flags_and_survive_as_text(flags, about):
    terms = terms_of(flags)
    assert terms.about == about
    assert Terms.from_text(terms.as_text()) == terms


@pytest.mark.parametrize(
    "flags", ["--clock 30 --days 2", "--increment 5", "--bank 1:99", "--days 0", "--bank 0:02", "--bank 181"]
)
def test_clocks_that_make_no_sense_are_refused(flags):
    with pytest.raises(BadInput, match=flags.split()[0]):
        terms_of(flags)


def test_a_number_out_of_range_gets_the_range_and_no_guess():
    with pytest.raises(BadInput, match=r"use 1, 2, .* or 12"):
        terms_of("--game skirmish --option size=13")


def test_a_command_that_is_too_long_is_refused_and_not_cut_short():
    with pytest.raises(BadInput, match="shorter than 2,000 characters"):
        terms_of(" " * 2000 + "--private")


@pytest.mark.parametrize("game", ["arena", "duel", "skirmish"])
def test_a_team_survives_as_text(game):
    terms = Terms(game)
    team = terms.rules.setup(Choices(), random.Random(1)).red
    assert terms.team_from_text(terms.team_as_text(team)) == team
    assert terms.team_from_text(terms.team_as_text(None)) is None


def test_a_game_begins_with_nobody_there_and_its_label_keeps_its_terms():
    folder, ended = folders.user_folder() / "server", []
    terms = Terms("arena", options={"format": "quick"}, rated=False, bank=60, increment=5, binding=True)
    with closing(Club(folder, Limits())) as club:
        seats = {seat: club.members.arrive(seat, f"key of {seat}") for seat in terms.seats()}
        game = club.begin(terms, seats, {})
        assert not game.rated and not club.rooms
    (folder / "club.sqlite").unlink()
    with closing(Club(folder, Limits())) as club:
        assert club.games.unfinished() == [game] and game.conditions == terms.conditions
        club.end_listeners.append(ended.append)
        club.void(game.id, "a test")
        assert [(each.id, each.void) for each in ended] == [(game.id, "a test")]


def test_a_bank_that_is_too_long_is_refused_in_minutes():
    with pytest.raises(BadInput, match="give minutes, or a time from 0:05 to 180:00"):
        terms_of("--bank 300")
