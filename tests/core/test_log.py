"""Dice, and logs that are whole, torn, damaged, altered or in use."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokemini.core.dice import SeededDice
from pokemini.core.errors import BadInput
from pokemini.core.logfile import LogFile
from pokemini.core.record import Altered, replay, verify
from pokemini.core.table import Table
from pokemini.games.arena.game import GAME
from pokemini.runtime import matches, plain_mode, saves
from tests.support import SAVED_AS, bot_table, edit_line, play_on, write_log


@pytest.fixture
def path(tmp_path):
    return write_log(tmp_path / "game.jsonl", commands=30)


def first_line_with(path, event):
    return next(n for n, line in enumerate(path.read_text().splitlines(), 1) if f'"event":"{event}"' in line)


def event_in(line, name):
    return next(event for event in line["events"] if event["event"] == name)


def test_each_die_depends_on_the_seed_and_its_number_alone():
    dice = SeededDice(7)
    faces = [dice.roll() for _ in range(6000)]

    assert faces[:12] == [2, 5, 1, 3, 5, 4, 2, 1, 3, 2, 6, 6]  # pinned: every log depends on these
    assert SeededDice(7, drawn=500).roll() == faces[500]
    assert sorted(Counter(faces)) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in Counter(faces).values())


@pytest.mark.parametrize("seed", range(3))
def test_replaying_a_log_gives_the_live_state(tmp_path, seed):
    table = play_on(bot_table(seed, ("normal", "random"), file=LogFile(tmp_path / "game.jsonl", sync=False)))
    table.close()

    record = matches.open_record(tmp_path / "game.jsonl")

    assert record.state == table.finished_record().state
    assert verify(record, "log") == []
    assert saves.summarise(0, tmp_path / "game.jsonl").outcome.winner == table.progress.winner


def test_a_game_resumed_again_and_again_equals_one_played_through(tmp_path):
    whole = write_log(tmp_path / "whole.jsonl").read_text().splitlines()
    path = write_log(tmp_path / "parts.jsonl", commands=0)

    while not matches.open_record(path).progress.over:
        file = LogFile(path, sync=False)
        table = Table(replay(GAME, file.read()), file)
        play_on(table, table.commands + 9).close()

    assert path.read_text().splitlines() == whole


@pytest.mark.parametrize("encode", SAVED_AS.values(), ids=SAVED_AS)
def test_a_log_opens_and_resumes_however_it_was_saved(path, encode):
    state = matches.open_record(path).state
    path.write_bytes(encode(path.read_text()))
    assert matches.open_record(path).state == state
    assert saves.summarise(0, path).unfinished

    table = matches.resume(path).table
    table.submit(table.waiting, "concede")
    table.close()

    record = matches.open_record(path)
    assert (record.commands, record.damage, record.notices) == (31, None, [])


@pytest.mark.parametrize("tail", [b'{"seat":"red","comm', b"\0\0\0\0", b'{"seat":"r\xc3'])
def test_a_torn_last_line_is_dropped_on_reading_and_cut_off_on_resuming(path, tail):
    whole = path.read_bytes()
    path.write_bytes(whole + tail)

    record = matches.open_record(path)
    assert (record.commands, record.damage) == (30, None)
    assert "line 32: the last line was cut short" in record.notices[0]
    assert path.read_bytes() == whole + tail

    matches.resume(path).table.close()
    assert path.read_bytes().startswith(whole + b'{"note"')


def test_damage_in_the_middle_is_placed_and_the_part_before_it_replays(path):
    lines = path.read_bytes().split(b"\n")
    lines[10] = b"\xff garbage"
    path.write_bytes(damaged := b"\n".join(lines))

    record = matches.open_record(path)
    assert record.commands == 9
    assert "line 11: damaged" in str(record.damage)
    with pytest.raises(BadInput, match="line 11"):
        matches.resume(path)
    assert path.read_bytes() == damaged


def test_a_changed_die_replays_but_neither_verifies_nor_resumes(path):
    number = first_line_with(path, "rolled")
    edit_line(path, number, lambda line: (roll := event_in(line, "rolled")).update(first=roll["first"] % 6 + 1))

    assert matches.open_record(path).damage is None
    for attempt in (lambda: verify(matches.open_record(path), str(path)), lambda: matches.resume(path)):
        with pytest.raises(Altered, match=f"line {number}: altered"):
            attempt()


def test_an_impossible_state_stops_the_replay(path):
    number = first_line_with(path, "damaged")
    edit_line(path, number, lambda line: event_in(line, "damaged").update(hp=999))

    assert f"line {number}" in str(matches.open_record(path).damage)
    assert "999 HP" in str(matches.open_record(path).damage)


def test_a_newer_format_is_refused_by_name(path):
    edit_line(path, 1, lambda header: header.update(format=99, something="new"))

    with pytest.raises(BadInput, match="format version 99"):
        matches.open_record(path)


def test_a_log_from_other_rules_replays_resumes_and_says_so(path, monkeypatch):
    number = first_line_with(path, "rolled")
    edit_line(path, number, lambda line: event_in(line, "rolled").update(defence=1))
    monkeypatch.setattr(GAME, "rules_version", GAME.rules_version + 1)

    table = matches.resume(path).table
    table.submit(table.waiting, "concede")
    table.close()

    record = matches.open_record(path)
    assert verify(record, "log") == [number]
    assert record.entries[-1].rules == GAME.rules_version


def test_a_command_that_cannot_be_saved_is_not_played(path, monkeypatch):
    table = matches.resume(path).table
    before = path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadInput, match="cannot save the game: no space left"):
        table.submit(table.waiting, "concede")

    assert (table.commands, path.read_bytes()) == (30, before)
    table.close()


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@pytest.fixture(scope="module")
def lines(tmp_path_factory):
    return write_log(tmp_path_factory.mktemp("log") / "game.jsonl", commands=40).read_text().splitlines()


@settings(max_examples=200)
@given(
    st.randoms(use_true_random=False),
    st.sampled_from([None, -1, 0, 5, 10**9, "", "blue", "zz99", "over", [], {}, True]),
)
def test_any_one_changed_value_gives_a_story_or_a_clear_error(tmp_path, lines, rng, value):
    data = [json.loads(line) for line in lines]
    holder, key = rng.choice(list(places(data[rng.choice([0, *[rng.randrange(len(data))] * 3])])))
    holder[key] = value
    (path := tmp_path / "fuzzed.jsonl").write_text("".join(json.dumps(line) + "\n" for line in data))

    try:
        record = matches.open_record(path)
        assert list(plain_mode.story(record))
        verify(record, str(path))
    except BadInput as error:
        assert str(error).startswith(f"{path}, line ")
