"""The daily battle, the draft and the record."""

import datetime
import random
import shutil

import pytest

from pokemini.core.errors import Refused
from pokemini.games.arena.content.teams import FORMATS, QUICK
from pokemini.games.arena.league import daily, record
from pokemini.games.arena.league.draft import Draft
from pokemini.games.arena.plugin import PLUGIN
from pokemini.runtime import matches, saves
from tests.support import ROOT, run

DAY = datetime.date(2026, 3, 1)


def play(monkeypatch, day, loser="blue"):
    monkeypatch.setattr(daily, "today", lambda: day)
    match = daily.begin(day, "Ash")
    match.table.submit(loser, "concede")
    match.close()
    return daily.result_line(match.table.finished_record())


def test_the_opening_says_whether_this_try_counts(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)
    notes = []
    for _ in range(2):
        match = daily.begin(DAY, "Ash")
        notes.append(match.opening_note())
        match.table.submit("red", "concede")
        match.close()

    assert notes == [
        "The daily battle of 2026-03-01. This first try counts, and has no hints.",
        "The daily battle of 2026-03-01. This try is practice.",
    ]


def test_the_date_alone_decides_the_battle(home, tmp_path):
    def header(day, name):
        run("daily", "--date", day, "--plain", "--log", tmp_path / name)
        found = matches.open_record(tmp_path / name).header
        return found.seed, found.setup, found.events

    first = header(DAY, "a")
    (home / "packs" / "arena").mkdir(parents=True)
    (home / "packs" / "arena" / "more.toml").write_text('[[arena]]\nname = "Tiny"\nmap = "1.2"')

    assert header(DAY, "b") == first != header("2026-03-02", "c")
    assert not QUICK.problems(daily.setup_of(DAY).red)
    assert not saves.save_paths()
    assert run("daily", "--date", "soon").returncode == 2


def test_only_first_tries_on_their_own_days_make_a_streak(monkeypatch):
    days = [DAY + datetime.timedelta(count) for count in range(5)]

    assert play(monkeypatch, days[0]) == "pokemini 2026-03-01: won in 1 turn, 3-3, streak 1"
    assert play(monkeypatch, days[1], "red").endswith("lost in 1 turn, 3-3, streak 2")
    assert play(monkeypatch, days[1]).endswith("(practice)")
    assert daily.outcome_on(days[1]).winner == "blue"
    assert [daily.streak(day) for day in days[1:4]] == [2, 2, 0]
    assert play(monkeypatch, days[3]).endswith("streak 1")


def test_a_first_try_counts_in_a_log_of_its_own_and_has_no_hints(tmp_path):
    first = run("daily", "--plain", "--log", tmp_path / "first.jsonl", typed="hint\nend\n")
    second = run("daily", "--plain", "--log", tmp_path / "second.jsonl", typed="concede\n")
    assert "Hints are off" in first.stdout
    assert second.stdout.endswith("(practice)\n")

    done = run("daily", "--plain", "--log", tmp_path / "first.jsonl", typed="concede\n")
    assert done.stdout.endswith("streak 1\n")


@pytest.mark.parametrize("form", FORMATS)
def test_a_draft_gives_two_legal_teams_from_twelve_cards(form):
    draft, order = Draft({"format": form}, ["red", "blue"], ["red", "blue"], random.Random(1)), []
    for card in draft.cards[: 2 * draft.form.pokemon]:
        order.append(draft.waiting)
        with pytest.raises(Refused):
            draft.pick("red" if draft.waiting == "blue" else "blue", card)
        draft.pick(draft.waiting, card)

    assert [seat == order[0] for seat in order[:6]] == [True, False, False, True, True, False]
    assert (draft.waiting, len(set(draft.cards))) == (None, 12)
    assert not any(FORMATS[draft.options["format"]].problems(team) for team in draft.teams().values())


def test_the_record_counts_the_players_own_finished_games(home, monkeypatch):
    play(monkeypatch, DAY)
    play(monkeypatch, DAY, "red")
    play(monkeypatch, DAY)
    again = matches.take_over(
        matches.open_record(daily.counted_log(DAY)), 0, matches.open_record(daily.counted_log(DAY)).players
    )
    again.table.submit("blue", "concede")
    daily.begin(DAY, "Ash").close()
    (home / "saves" / "bots.jsonl").write_bytes(PLUGIN.example_log().read_bytes())
    (home / "saves" / "bad.jsonl").write_text("?")
    tally = record.Tally()
    for entry in saves.save_paths():
        tally.add(entry)

    assert tally.by_opponent == {("arena", "normal bot"): {"won": 2, "lost": 1}}
    assert {name for name, _ in tally.best_pokemon()} == {card.name for card in daily.setup_of(DAY).red.pokemon}
    assert tally.damaged == 1


def test_a_first_try_begun_under_1_0_goes_on_with_its_own_teams_and_keeps_the_streak(monkeypatch):
    day = datetime.date(2026, 12, 29)
    saves.saves_folder().mkdir()
    shutil.copy(ROOT / "tests" / "formats" / "v1" / "daily-unfinished.jsonl", daily.counted_log(day))

    assert play(monkeypatch, day).endswith("streak 1")
    assert matches.open_record(daily.counted_log(day)).setup.red.name == "Today's team"
    assert play(monkeypatch, day + datetime.timedelta(1)).endswith("streak 2")


def test_a_log_of_another_game_is_not_passed_off_as_the_daily(tmp_path):
    run("play", "--plain", "--log", tmp_path / "game.jsonl")

    assert "holds another game" in run("daily", "--plain", "--log", tmp_path / "game.jsonl").stderr
