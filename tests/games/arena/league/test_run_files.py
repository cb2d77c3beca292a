"""Runs and leagues on disk."""

import shutil

import pytest

from pokemini.core.errors import BadInput
from pokemini.core.record import verify
from pokemini.games.arena.league import battles, leagues, picking, run_files, run_rules
from pokemini.games.arena.league.run_files import RunFile
from pokemini.games.arena.league.run_rules import Result
from pokemini.games.arena.league.runs import Run
from pokemini.runtime import matches
from pokemini.runtime.players import play_bot
from tests.games.arena.league.running import (
    CARDS,
    FORMATS,
    KANTO_FILE,
    TEAM,
    at_gym,
    kanto,
    saved,
)
from tests.support import SAVED_AS


def sample(home, version):
    (home / "runs").mkdir()
    file = RunFile(shutil.copy(FORMATS / version / "run.toml", home / "runs" / "run.toml"))
    file.check_cards()
    return file


def finished(run: Run):
    """With every battle won, and every item that it brings played."""
    setups = []
    while not run.is_over:
        if run.offers:
            run = run_rules.take(run, next(offer for offer in run.offers if not offer.price))
        elif run.ways:
            run = run_rules.walk(run, run.ways[0], CARDS)
        else:
            setups.append(battles.setup_for(run, fighters := picking.fighters(run, CARDS), run.bag[:3], CARDS))
            run = run_rules.after_battle(run, Result(True, dict.fromkeys(fighters, 5), run.bag[:3]), CARDS)
    return run, setups


def test_a_run_resumes_at_the_same_offers_and_takes_its_result_from_the_log():
    file = saved(at_gym(0, bag=("Potion", "Ether"), damage={"Pidgey": 18}))
    match = file.battle(TEAM, file.run.bag, "Ash")
    assert RunFile(file.path).settled() == file.run
    match.close()

    match = matches.resume(file.log)
    assert match.table.player("blue").bot == file.run.gym.style
    while match.table.waiting == "blue":
        play_bot(match.table, match.bots["blue"])
    match.table.submit("red", "item Potion 2")
    match.table.submit("blue", "concede")
    match.close()
    assert verify(matches.open_record(file.log), "log") == []
    won = RunFile(file.path).settled()
    assert (won.badges, won.bag, won.damage["Pidgey"]) == (1, ("Ether",), 18 - 5 - won.heals)
    assert [offer.kind for offer in won.offers] == ["perk"] * 3
    file.keep(won)
    assert RunFile(file.path).settled() == won


def test_a_damaged_log_settles_nothing():
    file = saved(at_gym(0))
    match = file.battle(TEAM, (), "Ash")
    match.table.submit("blue", "concede")
    match.close()
    file.log.write_text(file.log.read_text().replace("\n", "\nnot a line\n", 1))

    assert run_files.all_runs().files[0].settled() == file.run
    with pytest.raises(BadInput, match="line 2"):
        matches.resume(file.log)


def test_two_windows_cannot_both_take_a_reward():
    first = RunFile.begin(kanto())
    second = RunFile(first.path)
    first.keep(run_rules.take(first.run, first.run.offers[0]))

    with pytest.raises(BadInput, match="another window"):
        second.keep(run_rules.take(second.run, second.run.offers[1]))
    assert RunFile(first.path).run == first.run == second.run


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("format = 2", "format = 3", "newer"),
        ("seed =", "seed", "line"),
        ("format = 2", "format = 2\nbadges = 99", "badges"),
        ("format = 2", "format = 2\nbadges = 3", "path does not fit"),
        ("path = [\n    0,", "path = [\n    7,", "path does not fit"),
        ("format = 2", "format = 2\nlevel = 6", "no level 6"),
        ("format = 2", 'format = 2\nperks = ["Thorn"]', 'did you mean "Thorns"'),
        ("format = 2", "format = 2\ndamage = { Mew = 3 }", "not on the roster"),
        ("format = 2", 'format = 2\noffers = [{ kind = "item", card = "Potion", price = 99 }]', "must be free"),
    ],
)
def test_a_damaged_run_is_told_and_left_and_the_others_open(old, new, told):
    good, bad = saved(at_gym(0)), saved(at_gym(0))
    bad.path.write_text(text := bad.path.read_text().replace(old, new, 1))

    saved_runs = run_files.all_runs()
    assert [file.run for file in saved_runs.files] == [good.run]
    assert bad.path.name in saved_runs.problems[0]
    assert told in saved_runs.problems[0]
    assert bad.path.read_text() == text


def test_a_run_with_nobody_standing_is_told():
    with pytest.raises(BadInput, match="any HP left"):
        saved(at_gym(0, damage=dict.fromkeys(TEAM, 50))).check_cards()


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"Onix"]', '"Onyx"]', 'gym "Pewter": there is no Pokémon called "Onyx"; did you mean "Onix"?'),
        ('name = "Grit"', 'name = "Thorns"', 'shares the name "Thorns"'),
        ('name = "Last Stand"', 'name = "Last Stands"', 'has no perk called "Last Stand"; did you mean "Last Stands"?'),
        ('do = "drain"', 'do = "drains"', 'adds[1]: "drains" is not known here; did you mean "drain"?'),
        ("flags = true\n", "", "gym[2].rule[1]: flags_at, leader_score and your_score go with flags = true"),
        (
            '["h4", "h11"]',
            '["a1", "h11"]',
            'rule "Hold the Line", flags_at: a flag or a start is on a1, which is a Blocking',
        ),
        ('spreads = "water"', 'spreads = "normal"', "spreads cannot be normal"),
        ("\nshop = ", "\nprizes = ", 'gym "Pewter" needs `shop`, since the road has shop stops'),
        ("{ trainer = ", "{ trainer = 99", "road: stops needs numbers from 0 to 20"),
    ],
)
def test_a_faulty_league_is_told_with_its_place(tmp_path, old, new, told):
    (tmp_path / "mine.toml").write_text(KANTO_FILE.read_text().replace(old, new, 1))

    with pytest.raises(BadInput, match=r"mine\.toml") as error:
        leagues.read_league(tmp_path / "mine.toml")
    assert told in str(error.value)


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_a_pack_brings_its_own_league_and_a_run_reads_as_it_was_saved(home, saved_as):
    folder = home / "packs" / "arena" / "leagues"
    folder.mkdir(parents=True)
    (folder / "mine.toml").write_bytes(SAVED_AS[saved_as](KANTO_FILE.read_text()))
    (folder / "typo.toml").write_text("name = 3")
    file = saved(at_gym(0, damage={"Pidgey": 3}))
    file.path.write_bytes(SAVED_AS[saved_as](file.path.read_text()))

    found, (problem,) = leagues.leagues()
    assert found == [kanto(), kanto()]
    assert "typo.toml" in problem
    assert RunFile(file.path).run == file.run


def test_a_run_of_format_1_opens_and_is_finished_by_its_own_rules(home):
    file = sample(home, "v1")
    assert (file.run.badges, file.run.losses, file.run.gym.leader, len(file.run.offers)) == (2, 1, "Lt. Surge", 3)
    assert file.log.name == "gym-run-4.jsonl"

    run, setups = finished(file.run)
    file.keep(run)
    assert (RunFile(file.path).run.is_won, run.bag[:2], run.damage) == (True, ("Potion", "X Attack"), {})
    assert [(setup.luck, setup.terms) for setup in setups] == [("dice", None)] * 7


def test_a_league_of_format_1_plays_with_its_own_rewards():
    run = run_rules.begin(leagues.read_league(FORMATS / "v1" / "league.toml"), 1)
    while run.offers:
        run = run_rules.take(run, run.offers[0])
    run = run_rules.after_battle(run, Result(True, dict.fromkeys(run.roster, 5)), CARDS)

    assert [(offer.kind, offer.price) for offer in run.offers] == [("recruit", 0), ("evolution", 0), ("item", 0)]
    assert finished(run)[0].is_won


def test_a_run_and_a_league_of_format_2_open_on_the_same_road(home):
    run = sample(home, "v2").run

    assert run.league == leagues.read_league(FORMATS / "v2" / "league.toml")
    assert (run.badges, len(run.perks), run.rule_at(3).name) == (3, 3, "Overgrowth")
    assert [(way.kind, way.onward) for way in run.ways] == [("shop", (0, 1)), ("trainer", (1,)), ("wild", (1, 2))]
    assert finished(run)[0].is_won


def test_a_gym_battle_of_format_2_replays_and_verifies():
    record = matches.open_record(FORMATS / "v2" / "gym-finished.jsonl")

    assert (record.setup.terms.rule, record.progress.over, verify(record, "log")) == ("Rising Magma", True, [])
