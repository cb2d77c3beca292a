"""The gym run's rules and files."""

import shutil
import tomllib
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokemini.arena.cards import PokemonCard
from pokemini.arena.library import library, shipped_library
from pokemini.box import matches
from pokemini.core.errors import BadInput
from pokemini.core.record import verify
from pokemini.league import leagues, picking, run_files, runs
from pokemini.league.run_files import RunFile
from tests.support import ROOT, SAVED_AS

KANTO_FILE = ROOT / "cards" / "arena" / "leagues" / "kanto.toml"


@cache
def kanto():
    return leagues.read_league(KANTO_FILE)


def at_the_first_gym():
    file = RunFile.begin(kanto())
    while file.run.offers:
        file.keep(runs.take(file.run, file.run.offers[0]))
    return file


def test_kanto_has_nine_typed_teams_and_true_evolutions():
    league, chips = kanto(), tomllib.loads((ROOT / "cards" / "journey" / "chips.toml").read_text())["chip"]

    assert (len(league.starter), len(league.gym), len({gym.style for gym in league.gym})) == (3, 9, 3)
    assert all(any(gym.type in card.types for card in gym.team(shipped_library()).pokemon) for gym in league.gym)
    pairs = {(before, after) for before, forms in league.evolutions.items() for after in forms}
    assert pairs == {(chip["evolves_from"], chip["name"]) for chip in chips if "evolves_from" in chip}


@given(st.integers(0, 2**48), st.randoms(use_true_random=False))
def test_every_run_offers_three_things_and_ends(seed, rng):
    run = runs.begin(kanto(), seed)
    while not run.is_over:
        if run.offers:
            assert len(set(run.offers)) == 3
            run = runs.take(run, rng.choice(run.offers))
        else:
            assert len(set(run.roster)) == len(run.roster) >= 3
            run = runs.after_battle(run, rng.random() < 0.8, rng.sample(run.roster, 3))
    assert (run.badges == 9) != (run.losses == 3)
    assert all(shipped_library().find(PokemonCard, name) for name in run.roster)


def test_a_run_resumes_at_the_same_offers_and_takes_its_result_from_the_log():
    file = at_the_first_gym()
    match = file.battle(picking.fighters(file.run, library()), file.run.bag, "Ash")
    assert RunFile(file.path).settled() == file.run
    match.close()

    match = matches.resume(file.log)
    assert match.table.player("blue").bot == file.run.gym.style
    match.table.submit("blue", "concede")
    match.close()
    assert verify(matches.open_record(file.log), "log") == []
    won = RunFile(file.path).settled()
    assert (won.badges, [offer.kind for offer in won.offers]) == (1, ["recruit", "evolution", "item"])
    file.keep(won)
    assert RunFile(file.path).settled() == won


def test_two_windows_cannot_both_take_a_reward():
    first = RunFile.begin(kanto())
    second = RunFile(first.path)
    first.keep(runs.take(first.run, first.run.offers[0]))

    with pytest.raises(BadInput, match="another window"):
        second.keep(runs.take(second.run, second.run.offers[1]))
    assert RunFile(first.path).run == first.run == second.run


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("format = 1", "format = 2", "newer"),
        ("seed =", "seed", "line"),
        ("format = 1", "format = 1\nbadges = 99", "badges"),
    ],
)
def test_a_damaged_run_is_told_and_left_and_the_others_open(old, new, told):
    good, bad = at_the_first_gym(), at_the_first_gym()
    bad.path.write_text(text := bad.path.read_text().replace(old, new, 1))

    shelf = run_files.all_runs()
    assert [file.run for file in shelf.files] == [good.run]
    assert bad.path.name in shelf.problems[0]
    assert told in shelf.problems[0]
    assert bad.path.read_text() == text


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_a_pack_brings_its_own_league_and_a_run_reads_as_it_was_saved(home, saved_as):
    folder = home / "packs" / "arena" / "leagues"
    folder.mkdir(parents=True)
    (folder / "mine.toml").write_bytes(SAVED_AS[saved_as](KANTO_FILE.read_text()))
    (folder / "typo.toml").write_text(KANTO_FILE.read_text().replace('"Onix"', '"Onyx"'))
    file = at_the_first_gym()
    file.path.write_bytes(SAVED_AS[saved_as](file.path.read_text()))

    found, (problem,) = leagues.leagues()
    assert found == [kanto(), kanto()]
    assert 'typo.toml, gym "Pewter": there is no Pokémon called "Onyx"; did you mean "Onix"?' in problem
    assert RunFile(file.path).run == file.run


def test_a_run_of_format_1_opens(home):
    (home / "runs").mkdir()
    file = RunFile(shutil.copy(ROOT / "tests" / "formats" / "v1" / "run.toml", home / "runs" / "run.toml"))
    file.check_cards()

    assert (file.run.badges, file.run.losses, file.run.gym.leader, len(file.run.offers)) == (2, 1, "Lt. Surge", 3)
