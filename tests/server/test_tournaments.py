"""Tournaments: pairing, standings, absence, and a server that dies between any two steps."""

import asyncio
import json
import math
import random
import re
import shutil
from collections import Counter
from contextlib import closing
from itertools import combinations

import pytest
from attrs import evolve

from pokemini.core.errors import BadInput, Refused
from pokemini.core.text import plain
from pokemini.runtime import matches
from pokemini.server.challenges import Terms
from pokemini.server.club import Club
from pokemini.server.limits import Limits
from pokemini.server.screens.tournament_drawing import Bracket, Table
from pokemini.server.slow_games import own_games
from pokemini.server.tournaments import waits, words
from pokemini.server.tournaments.desk import Desk
from pokemini.server.tournaments.model import Entrant, Kind, Pairing, Result, State, Tournament
from pokemini.server.tournaments.pairing import next_round, rounds_for
from pokemini.server.tournaments.standings import standings, winner
from pokemini.ui.toolkit.layout import cell_width
from tests.server.hosting import hosting
from tests.ui.driving import piloted
from tools.soak import tournament as soak
from tools.ssh_client import LOOPBACK

TERMS = Terms("duel")
NAMES = ("ash", "misty", "brock", "gary", "erika")


def made_up(kind, size, rounds=0):
    entrants = {n: Entrant(n, f"player{n}", n) for n in range(1, size + 1)}
    return Tournament(
        1, "Cup", kind, TERMS, State.PLAYING, 1, "ash", rounds_for(kind, size, rounds), 0, size, entrants, []
    )


def with_round(tournament, pairs, decide):
    """`decide` gives a pair's winner, or None for a draw."""
    number, made = tournament.round + 1, []
    for place, pair in enumerate(pairs):
        first = decide(pair) if pair[1:] else pair[0]
        result = Result.BYE if not pair[1:] else Result.WON if first else Result.DRAW
        made.append(Pairing(number, place, pair, result, first))
    return evolve(tournament, round=number, history=[*tournament.history, *made])


def played_out(tournament, decide=min):
    while pairs := next_round(tournament):
        tournament = with_round(tournament, pairs, decide)
    return evolve(tournament, state=State.FINISHED)


@pytest.mark.parametrize("size", [2, 3, 5, 8, 13, 32])
def test_a_knockout_gives_its_byes_to_the_best_seeds_who_meet_last(size):
    cup = played_out(made_up(Kind.KNOCKOUT, size))

    byes = [(p.round, *p.players) for p in cup.pairings if p.result is Result.BYE]
    assert sorted(byes) == [(1, seed + 1) for seed in range(2**cup.rounds - size)]
    assert cup.pairings[-1].players == (1, 2) and winner(cup).seed == 1
    assert [row.rank for row in standings(cup)][:5] == [1, 2, 3, 3, 5][:size]


@pytest.mark.parametrize("size", [2, 3, 6, 7, 32])
def test_in_a_round_robin_everybody_meets_once_and_changes_seats(size):
    cup = played_out(made_up(Kind.ROUND_ROBIN, size))

    games = [p.players for p in cup.pairings if p.players[1:]]
    assert sorted(map(tuple, map(sorted, games))) == list(combinations(range(1, size + 1), 2))
    assert all(abs(2 * count - (size - 1)) <= 1 for count in Counter(first for first, _ in games).values())
    assert [row.points for row in standings(cup)] == list(range(size))[::-1]


@pytest.mark.parametrize("size", [3, 4, 5, 6, 9, 16, 31])
@pytest.mark.parametrize("seed", range(3))
def test_a_swiss_repeats_no_meeting_and_no_bye(size, seed):
    rng = random.Random(seed)
    cup = played_out(made_up(Kind.SWISS, size), lambda pair: rng.choice([*pair, *pair, None]))

    assert len({frozenset(p.players) for p in cup.pairings}) == len(cup.pairings)
    for number in range(1, cup.rounds + 1):
        assert sorted(player for p in cup.in_round(number) for player in p.players) == list(cup.entrants)


def test_a_swiss_pairs_top_half_against_bottom_half_and_then_equal_scores():
    assert next_round(made_up(Kind.SWISS, 7)) == [(1, 4), (2, 5), (3, 6), (7,)]
    cup = played_out(made_up(Kind.SWISS, 16), random.Random(1).choice)
    assert Counter(row.points for row in standings(cup)) == {4: 1, 3: 4, 2: 6, 1: 4, 0: 1}


def test_a_swiss_with_nobody_new_to_meet_still_pairs_its_round():
    cup = with_round(made_up(Kind.SWISS, 4), [(1, 2), (3, 4)], min)
    cup = evolve(cup, entrants={n: evolve(each, withdrawn=n > 2) for n, each in cup.entrants.items()})
    assert next_round(cup) == [(2, 1)]


def test_tie_breaks_are_worked_out_as_they_are_named():
    swiss = with_round(made_up(Kind.SWISS, 5), [(1, 3), (2, 4), (5,)], min)
    swiss = with_round(swiss, [(1, 2), (5, 3), (4,)], lambda pair: 3 if 3 in pair else None)
    rows = [(row.entrant.seed, row.points, *row.tie_breaks.values()) for row in standings(swiss)]
    assert rows == [(1, 1.5, 2.5, 1.75), (2, 1.5, 2.5, 1.75), (3, 1, 2.5, 1), (4, 1, 2.5, 1), (5, 1, 2, 1)]

    upsets = {(1, 2): 2, (2, 4): 4}  # 1 and 2 end level, and so do 3 and 4
    league = played_out(made_up(Kind.ROUND_ROBIN, 4), lambda pair: upsets.get(tuple(sorted(pair)), min(pair)))
    assert [(row.entrant.seed, *row.tie_breaks.values()) for row in standings(league)] == [
        (2, 1, 3),
        (1, 0, 2),
        (3, 1, 1),
        (4, 0, 2),
    ]


@pytest.mark.parametrize("size", [2, 3, 12, 32])
@pytest.mark.parametrize("width", [76, 116])
def test_brackets_and_tables_fit_and_show_everybody(size, width):
    cup = played_out(made_up(Kind.KNOCKOUT, size))
    bracket = Bracket(cup, 1, width, 20)
    rows = bracket.rows(range(bracket.height), (1, 0), lambda *place: place)
    assert max(map(cell_width, [bracket.heading(), *rows])) <= width
    text = re.findall(r"\w+", " ".join(map(plain, rows)))
    assert [text.count(row.entrant.name) for row in standings(cup)] == [row.points + 1 for row in standings(cup)]

    league = played_out(made_up(Kind.ROUND_ROBIN, size))
    table = Table(league, 1, width // 2 + 4)
    assert {cell_width(row) for row in (table.heading(), *map(table.row, standings(league)))} == {width // 2 + 4}


class Evening:
    """A club with no connections, whose tournament moves only when told."""

    def __init__(self, home, **limits):
        self.home, self.limits = home, Limits(**limits)
        self.open()

    def open(self):
        self.club = Club(self.home, self.limits)
        self.club.database.execute("PRAGMA synchronous = OFF")
        self.desk = Desk(self.club)

    def close(self):
        self.club.close()

    def restart(self):
        self.close()
        self.open()

    def person(self, name):
        return self.club.members.arrive(name, f"key of {name}")

    async def begin(self, kind, size, terms=TERMS):
        self.desk.new(self.person("ash"), "Cup", kind, terms)
        for name in NAMES[:size]:
            self.desk.join(1, self.person(name))
        self.desk.start(1, self.person("ash"))
        await self.move_on()

    async def move_on(self):
        while await self.desk.director.step(1):
            pass

    @property
    def cup(self):
        return self.desk.records.get(1)

    def sit(self, name):
        person = self.person(name)
        place = self.club.enter(self.cup.current(person.account).game, person)
        self.desk.director.seated(place)
        return place

    async def concede(self, *names):
        for name in names:
            with closing(self.sit(name)) as place:
                place.table.submit(place.seat, "concede")
            await self.move_on()

    def told(self, number):
        return [words.outcome(self.cup, pairing) for pairing in self.cup.history if pairing.round == number]


@pytest.fixture
def evening(home):
    with closing(Evening(home)) as opened:
        yield opened


@pytest.fixture
def later(monkeypatch):
    """Lets seconds pass for an evening's director."""
    now = [waits.time.monotonic()]
    monkeypatch.setattr(waits, "time", type("Clock", (), {"monotonic": lambda: now[0]}))

    async def wait(evening, seconds):
        for _ in range(seconds // 20):
            now[0] += 20
            await evening.move_on()

    return wait


@pytest.mark.parametrize("kind", list(Kind))
@piloted
async def test_a_server_that_dies_after_every_step_ends_as_one_that_never_did(kind, home, monkeypatch):
    async def play(evening, die):
        await evening.begin(kind, 3)
        while evening.cup.state is State.PLAYING:
            if await evening.desk.director.step(1):
                die(evening)
                continue
            pairing = next(each for each in evening.cup.pairings if each.is_live)
            with closing(evening.sit(evening.cup.name_of(min(pairing.players)))) as place:
                if die is Evening.restart:  # between the log's last line and the index
                    monkeypatch.setattr(place.room, "_changed", lambda room: None)
                place.table.submit(place.seat, "concede")
            die(evening)
        return words.as_json(evening.cup), len(evening.club.games.numbers())

    with closing(Evening(home / "calm")) as calm, closing(Evening(home / "killed")) as killed:
        expected = await play(calm, lambda evening: None)
        assert await play(killed, Evening.restart) == expected
    assert (expected[0]["winner"], expected[1]) == ("brock", 2 if kind is Kind.KNOCKOUT else 3)


@piloted
async def test_a_game_that_was_listed_but_has_no_log_is_begun_again(evening, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(matches, "begin", lambda *_: exit())
        await evening.begin(Kind.SWISS, 2)
    evening.restart()
    await evening.move_on()

    (pairing,) = evening.cup.history
    assert evening.club.games.numbers() == {pairing.game} and evening.sit("ash").is_playing


@piloted
async def test_a_no_show_forfeits_and_is_left_out_until_they_join_again(evening, later):
    await evening.begin(Kind.SWISS, 5)
    evening.sit("ash").close()
    await later(evening, 280)
    assert evening.told(1) == ["ash v brock", "misty v gary", "erika has a bye"]

    await later(evening, 80)
    assert evening.told(1) == ["ash beat brock by forfeit", "misty and gary both forfeited", "erika has a bye"]
    assert evening.told(2) == ["erika v ash"] and len(evening.club.games.unfinished()) == 1

    evening.desk.join(1, evening.person("gary"))
    await evening.concede("ash")
    assert any("gary" in told for told in evening.told(3))


@piloted
async def test_coming_and_going_does_not_stretch_a_turn_for_ever(evening, later):
    await evening.begin(Kind.KNOCKOUT, 2)
    for name in NAMES[:2]:
        with closing(evening.sit(name)) as place:
            awaited = place.table.player(place.table.waiting).name
    for _ in range(5):
        with closing(evening.sit(awaited)):
            await later(evening, 100)

    assert evening.cup.state is State.FINISHED and winner(evening.cup).name != awaited


@piloted
async def test_a_restart_forfeits_nobody_but_a_round_still_ends(evening, later):
    await evening.begin(Kind.KNOCKOUT, 2)
    await later(evening, 280)
    evening.restart()
    await later(evening, 1700)
    assert evening.told(1) == ["ash v misty"]

    await later(evening, 200)
    assert words.verdict(evening.cup) == "Cup ended with no winner."


@piloted
async def test_a_pairing_cannot_be_dodged_and_comes_before_other_games(evening):
    await evening.begin(Kind.SWISS, 2)
    ash, gary = evening.person("ash"), evening.person("gary")
    evening.club.begin(TERMS, dict(zip(TERMS.seats(), (ash, gary), strict=True)), {})

    assert [own.game.id for own in own_games(evening.club, ash)] == [1, 2]
    for word in ("abort", "bot"):
        with pytest.raises(Refused, match="tournament"):
            evening.sit("ash").obey(word, "")


@piloted
async def test_leaving_or_a_ban_concedes_this_game_and_forfeits_the_rest(evening):
    await evening.begin(Kind.ROUND_ROBIN, 4)
    evening.desk.leave(1, evening.person("gary"))
    evening.club.accounts.ban("brock")
    evening.club.members.rename(evening.person("ash"), "red")
    await evening.move_on()
    await evening.concede("misty")

    shown = words.as_json(evening.cup)
    rows = [(row["name"], row["points"], row["withdrawn"]) for row in shown["standings"]]
    assert rows == [("red", 3, False), ("misty", 2, False), ("gary", 0, True), ("brock", 0, True)]
    assert shown["winner"] == "red" and not evening.club.games.unfinished()


@piloted
async def test_a_void_game_is_played_again_in_its_round_and_scores_nothing_after_it(evening):
    await evening.begin(Kind.SWISS, 4)
    await evening.concede("brock")
    evening.club.void(1, "a test")
    await evening.move_on()
    assert evening.told(1) == ["ash and brock have no result", "misty v gary", "brock v ash"]

    await evening.concede("brock", "gary")
    evening.club.void(2, "a test")
    await evening.move_on()
    assert {row.entrant.name: row.points for row in standings(evening.cup) if row.points} == {"ash": 1}
    assert evening.cup.round == 2 and len(evening.told(1)) == 3


@piloted
async def test_a_knockouts_draw_is_played_again_until_the_better_seed_goes_through(evening):
    await evening.begin(Kind.KNOCKOUT, 2)
    for number in (1, 2, 3):
        evening.club.database.execute("UPDATE games SET ended = 1 WHERE id = ?", (number,))
        await evening.move_on()

    assert evening.told(1) == ["ash and misty drew", "misty and ash drew", "ash and misty drew"]
    assert winner(evening.cup).name == "ash"


@piloted
async def test_cancelling_ends_its_games_even_across_a_restart_and_frees_its_name(evening):
    await evening.begin(Kind.SWISS, 4)
    evening.desk.cancel(1, evening.person("ash"))
    evening.restart()
    assert evening.desk.records.with_work() == [1]
    await evening.move_on()

    assert not evening.club.games.unfinished() and not evening.desk.records.with_work()
    assert evening.desk.new(evening.person("misty"), "cup", Kind.SWISS, TERMS) == 2


def test_one_that_never_starts_is_cancelled_when_it_is_old_or_its_organiser_is_banned(evening):
    for name in ("ash", "misty"):
        evening.desk.new(evening.person(name), f"{name}'s", Kind.SWISS, TERMS)
    evening.club.accounts.ban("ash")
    for made_before, left in ((0, ["misty's"]), (math.inf, [])):
        evening.desk.records.cancel_forgotten(made_before)
        assert [each.name for each in evening.desk.records.unfinished()] == left


def test_limits_and_bad_names_are_refused_in_words(home):
    with closing(Evening(home, own_tournaments=2, tournaments=3, entered_tournaments=1)) as evening:
        desk, ash, misty = evening.desk, evening.person("ash"), evening.person("misty")

        def refused(words, act, *arguments):
            with pytest.raises(BadInput, match=words):
                act(*arguments)

        for name in ("", "x" * 33, "...", "a\x1b[2J", 'a"b', "No #1", "a --b", "\u202eab"):
            refused("name", desk.new, ash, name, Kind.SWISS, TERMS)
        refused("only a Swiss", desk.new, ash, "Cup", Kind.KNOCKOUT, TERMS, 3)
        refused("guest", desk.new, evening.club.members.arrive("gus", None), "Cup", Kind.SWISS, TERMS)
        desk.new(ash, "Misty's  [b]Cup", Kind.SWISS, TERMS)
        refused("already", desk.new, misty, "MISTY’S [B]CUP", Kind.SWISS, TERMS)
        desk.new(ash, "Two", Kind.SWISS, TERMS)
        refused("2 unfinished", desk.new, ash, "Three", Kind.SWISS, TERMS)
        desk.new(misty, "Three", Kind.SWISS, evolve(TERMS, private=True))
        refused("3 tournaments at once", desk.new, misty, "Four", Kind.SWISS, TERMS)
        assert [len(desk.listed(person)) for person in (ash, misty)] == [2, 3]
        desk.join(1, ash)
        refused("1 tournaments at once", desk.join, 2, ash)
        refused("at least 2", desk.start, 1, ash)
        refused("only ash", desk.start, 1, misty)
        refused("only ash", desk.cancel, 1, misty)
        for number in range(31):
            desk.join(1, evening.person(f"p{number}x"))
        refused("limit is 32", desk.join, 1, misty)
        desk.start(1, ash)
        refused("too late", desk.join, 1, misty)


@piloted
async def test_commands_run_a_cup_with_nobody_staying_connected():
    async with hosting() as host:

        async def ask(name, command, typed=""):
            done = await host.run(name, command, typed)
            assert done.exit_status == 0, done.stderr
            return done.stdout

        team = "Tide Pool"
        await ask("ash", f"tournament new Friday Cup --kind round robin --format quick --team {team}")
        await ask("misty", "tournament join friday cup")
        assert "2 players, 1 round" in await ask("ash", "tournament start Friday Cup")
        await ask("ash", "play --vs easy")
        assert "watch 1" in await ask("brock", "tournament show Friday Cup")
        assert "Game 1: Arena, quick, 2:00 a turn, round 1 of Friday Cup" in await ask("ash", "resume", "concede\n")

        assert team in await ask("ash", "log 1")
        assert json.loads(await ask("brock", "tournament show Friday Cup --json")) == {
            "name": "Friday Cup",
            "kind": "round-robin",
            "state": "finished",
            "rounds": [[{"players": ["ash", "misty"], "game": 1, "result": "won", "winner": "misty"}]],
            "standings": [
                {"rank": rank, "name": name, "points": 2 - rank, "withdrawn": False}
                | {"tiebreaks": {"head_to_head": 0, "sonneborn_berger": 0}}
                for rank, name in enumerate(("misty", "ash"), 1)
            ],
            "winner": "misty",
        }
        wrong = await host.run("ash", "tournament show Fridy Cup")
        assert wrong.exit_status == 2 and 'did you mean "Friday Cup"' in wrong.stderr


@piloted
async def test_at_80x24_a_long_form_folds_to_show_the_whole_arena_and_a_typed_name_stands_alone():
    async with hosting() as host:
        ash = await host.screen("ash")
        await ash.press("n", then="▾ Stalling on   Teams own   Rated yes   Clock off   Access open")
        assert re.search(r"^ +14 ", ash.text, re.MULTILINE)
        await ash.press("left", then="Conditions under")
        assert "▾" not in ash.text  # Duel's preview leaves room
        await ash.press("right", then="▾ Stalling")
        await ash.press(*["down"] * 8, then="Listed in the lobby.")

        await ash.press("escape", then="LOBBY")
        await ash.press("u", "n", then="Clock 2:00")
        assert "Stalling" not in ash.text  # it could only be refused
        await ash.press("enter", then="Enter alone calls it ash's cup.")
        await ash.press(*"Final", "enter", then="Nobody yet")
        assert "TOURNAMENT  Final " in ash.text


@piloted
async def test_on_screen_players_are_seated_and_find_their_way_back():
    async with hosting(result_seconds=0.1) as host:
        ash, misty = await host.screen("ash"), await host.screen("misty")
        await ash.press("u", "n", "enter", then="Its name")
        await ash.press("enter", then="Nobody yet")
        await ash.press("enter", then="Enter join  e edit")
        assert "Tournament ›" in ash.text and "Battle" not in ash.text.split("\n")[0]
        await ash.press("enter", then="You are in")
        for name in ("misty", "gary", "erika"):
            await host.run(name, "tournament join ash's cup")
        await ash.press("s", "enter", then="Roll-offs")
        await misty.wait_for("Roll-offs")

        await ash.press("enter", then="Turn 1")
        await host.run("erika", "resume", "concede\n")
        await ash.wait_for("back to ash's cup")
        brock = await host.screen("brock")
        await brock.press("u", "enter", then="Semi-finals: misty v gary")
        await brock.press("enter", then="Roll-offs")
        await brock.press("enter", then="Turn 1")
        await brock.press("escape", then="Bracket")
        await host.run("misty", "tournament leave ash's cup")
        await ash.wait_for("Roll-offs")

        await ash.press("enter", then="Turn 1")
        await host.run("gary", "resume", "concede\n")
        await ash.wait_for("back to ash's cup")
        await ash.press("u", then="Bracket")
        await brock.wait_for("ash has won ash's cup.")
        await brock.press("enter", then="REPLAY")


@piloted
async def test_a_whole_round_of_players_can_be_logging_in_at_once():
    async with hosting() as host:
        arrivals = [await asyncio.open_connection(LOOPBACK, host.port) for _ in range(32)]
        greetings = [await reader.read(4) for reader, _ in arrivals]
        for _, writer in arrivals:
            writer.close()
    assert set(greetings) == {b"SSH-"}


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
def test_a_short_swiss_loses_no_result_to_two_kills(home):
    assert "2 rounds, 4 results, 2 kills" in soak.soak("duel", 4, home, rounds=2, may_play=2)


@piloted
async def test_a_tournament_refuses_a_game_that_may_never_end():
    async with hosting() as host:
        refused = await host.run("ash", "tournament new Cup --kind swiss --option stalling=off")
        assert refused.exit_status == 2 and "may never end, so a tournament cannot" in refused.stderr
        assert "Cup" not in (await host.run("ash", "tournament list")).stdout


@piloted
async def test_a_player_is_seated_once_the_notice_of_a_void_game_is_read():
    async with hosting() as host:
        ash = await host.screen("ash")
        made = await host.run("misty", "tournament new Cup --kind knockout --format quick --team Dojo")
        assert "1 joined" in made.stdout and "you too" not in made.stdout
        await host.run("ash", "tournament join Cup")
        await host.run("misty", "tournament start Cup")
        await ash.wait_for("Roll-offs")

        host.club.void(1, "a misdeal")
        await ash.wait_for("Please note")
        await host.run("misty", "tournament show Cup")  # which waits for the next game
        await ash.wait_for("ready to resume")
        await ash.press("enter", then="a misdeal")
        await ash.press("enter", then="Roll-offs")

        assert list(host.club.rooms) == [2]


@piloted
async def test_a_bots_account_joins_only_a_tournament_that_it_can_play():
    async with hosting() as host:
        await host.run("robo", "bot --register")
        for name, flags in (("Cards", "--game duel"), ("Figures", "")):
            await host.run("ash", f"tournament new {name} --kind swiss {flags}")

        assert "plays only Arena" in (await host.run("robo", "tournament join Cards")).stderr
        assert "You are in Figures" in (await host.run("robo", "tournament join Figures")).stdout
