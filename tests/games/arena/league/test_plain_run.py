"""The gym run in lines of text."""

from pokemini.games.arena.league import run_files
from pokemini.games.arena.league.plain.run import PlainRun
from pokemini.games.arena.league.roads import StopKind
from pokemini.games.arena.league.run_files import RunFile
from tests.games.arena.league.running import arriving_at, at_gym, saved, set_out
from tests.listening import Ear, arena_pick
from tests.server.hosting import hosting
from tests.support import run
from tests.ui.driving import piloted


class Runner:
    def __init__(self):
        self.heard = []
        self.front = PlainRun(self.heard.append, "Ash")
        self.front.open()

    def ask(self, text):
        before = len(self.heard)
        self.front.hear(text)
        return "\n".join(self.heard[before:])

    def finish_battle(self, loser):
        self.front.battle.table.submit(loser, "concede")
        self.front.battle.close()
        self.front.open()


def test_a_run_goes_from_its_starter_to_the_hall_of_fame_by_numbers():
    runner = Runner()

    for _ in range(300):
        if "What now?" in runner.heard:
            break
        if runner.front.battle:
            runner.finish_battle("blue")
        lines = runner.ask("choices").splitlines()[1:]
        if "What now?" not in runner.heard:
            number = next(number for number, line in enumerate(lines, 1) if "too many" not in line)
            assert "Refused" not in runner.ask(str(number))

    assert "Hall of Fame: Ash, champion of Kanto." in runner.heard
    (file,) = run_files.all_runs().files
    assert file.run.is_won and file.run.perks
    assert "1. begin Kanto 2: A new run in Kanto, level 2" in runner.ask("new")


def test_a_battle_is_fought_by_ear_and_its_damage_goes_into_the_run():
    file, runner = saved(at_gym(0, bag=("Potion",))), Runner()
    assert "Refused: Name from 1 to 3" in runner.ask("team Geodude, geodude")
    assert 'did you mean "Pidgey"' in runner.ask("team pidgy")
    runner.ask("team pidgey geodude bulbasaur")
    runner.ask("lead Bulbasaur")
    assert "items: none" in runner.ask("unpack potion")
    runner.ask("fight")

    ear = Ear(runner.front.battle).play(arena_pick)
    runner.front.battle.close()
    runner.front.open()

    assert "Red reveals Bulbasaur, Pidgey, Geodude." in ear.heard
    after = RunFile(file.path).run
    assert (after.badges, after.losses) == ((1, 0) if ear.table.progress.winner == "red" else (0, 1))
    assert after.bag == ("Potion",)


def test_the_fainted_may_not_fight():
    saved(at_gym(0, damage={"Pidgey": 99}))
    runner = Runner()

    assert "Pidgey has fainted" in runner.ask("team Pidgey")
    assert "lead Pidgey" not in runner.ask("choices")


def test_a_shop_sells_until_the_coins_run_out():
    file, runner = saved(arriving_at(StopKind.SHOP, coins=5)), Runner()
    dear = next(offer for offer in file.run.offers if offer.price > 5)

    assert runner.ask(f"buy {dear.card}") == f"Refused: That costs {dear.price} coins, and you have 5"
    assert "is not one of the choices" in runner.ask("buy the shop")
    assert "There is no choice" in runner.ask("99")
    assert "Which way" in runner.ask("leave")


def test_looking_changes_nothing():
    file, runner = saved(set_out(perks=("Grand Entrance",), bag=("Potion",))), Runner()

    for about, words in {
        "road": "Step 2, ",
        "team": "Pidgey: Normal/Flying",
        "bag": "1 x Potion",
        "perks": "Grand Entrance: When",
        "misty": "Misty has ",
        "onix": "Weak to",
        "onyx": 'did you mean "Onix"',
    }.items():
        assert words in runner.ask(f"look {about}")
    assert RunFile(file.path).run == file.run


def test_a_run_played_in_another_window_is_shown_where_it_has_got_to():
    saved(set_out())
    one, other = Runner(), Runner()
    one.ask("1")

    assert "played in another window" in other.ask("1")
    assert other.ask("choices") == one.ask("choices")


def test_the_command_resumes_a_battle_and_goes_on_after_it():
    saved(at_gym(0))

    run("run", "--plain", typed="fight\nend\nquit\n")
    said = run("run", "--plain", typed="1\nconcede\nstatus\n").stdout

    assert "is not finished" in said and "Resumed on turn" in said
    assert "Brock beat you, which costs a life" in said and "2 of 3 lives" in said


@piloted
async def test_a_run_is_played_in_the_servers_plain_lobby():
    async with hosting() as host:
        said = (await host.run("ash", "run", "1\n1\n1\nstatus\nquit\n")).stdout

        assert "Which way to Pewter?" in said and "Team: Bulbasaur" in said
        assert len(list((host.club.folder / "players" / "1" / "runs").iterdir())) == 1
        assert not run_files.all_runs().files
