"""Every game, under random play, random keys, kill -9, and files from strangers."""

import asyncio
import json
import random
import shutil
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokemini.core import files, log
from pokemini.core.dice import SeededDice
from pokemini.core.errors import BadInput, Refused
from pokemini.core.record import EVERYONE
from pokemini.games.arena.content.board import tidy_map
from pokemini.runtime import matches, plain_mode
from pokemini.runtime.questions import answer, questions
from pokemini.runtime.registry import GAMES, load_game
from tests.support import ROOT, SAVED_AS
from tests.ui.driving import piloted, playing
from tools.soak import games, keys, kills, parsers
from tools.soak.ways import WAYS

V1 = ROOT / "tests" / "formats" / "v1"
every_game = pytest.mark.parametrize("name", GAMES)


def kept_log(name, state="finished"):
    return V1 / f"{'' if name == 'arena' else f'{name}-'}{state}.jsonl"


@every_game
def test_random_games_end_verify_and_resume_after_every_command(name, tmp_path):
    commands, unused = games._batch(name, {("item", "No such card")}, range(2))

    assert commands > 0 and unused == {("item", "No such card")}
    games.check_resuming(load_game(name), 2, tmp_path, most=15)


@pytest.mark.parametrize("name", WAYS)
def test_random_keys_clicks_and_resizes_find_no_crash_and_no_dead_end(name, monkeypatch):
    monkeypatch.setattr(keys, "STRETCH", 80)

    assert "Page" in asyncio.run(keys.soak(name, 240))


@every_game
def test_a_killed_game_keeps_all_that_it_showed(name, tmp_path):
    assert kills.soak(name, 2, tmp_path).startswith("every shown line")


def test_every_reader_takes_or_refuses_its_changed_samples():
    assert parsers.soak(15).startswith("none failed")


@every_game
def test_any_command_is_played_or_refused(name):
    game, record = load_game(name), matches.open_record(kept_log(name))
    words = sorted({word for entry in record.entries for word in entry.command.split()} | {*questions(game)})
    odd = st.sampled_from(["0", "-1", "9" * 5000, "²", "٣", "zz999", ",", "[/", "x", "1-", "é"]) | st.text(max_size=4)

    @given(st.sampled_from(record.entries), st.lists(st.sampled_from(words) | odd, max_size=5), st.integers(0, 3))
    @settings(max_examples=300)
    def check(entry, more, kept):
        state = record.entries[max(0, record.entries.index(entry) - 1)].state
        seat, text = game.waiting(state), " ".join([*entry.command.split()[:kept], *more])
        with suppress(Refused):
            if text.partition(" ")[0] in questions(game):
                assert all(isinstance(row, str) for row in answer(game, game.view(state, seat), text))
            else:
                game.check(game.decide(state, seat, game.parse(text, game.view(state, seat)), SeededDice(1)).state)

    check()


@pytest.mark.parametrize("name", ["arena", "skirmish", "duel"])
def test_any_list_is_a_team_or_a_clear_error(name, tmp_path):
    game = load_game(name)
    names = [card.name for card in game.cards(game.card_kinds[0])[:20]]
    pieces = st.sampled_from(
        [*names, "\n", "\n", " ", ",", "4", "x4", "0", "9" * 5000, "²", "=", "[", "#", "(", "@", ":", "name"]
    )

    @given(st.lists(pieces | st.text(max_size=3), max_size=25))
    @settings(max_examples=150)
    def check(parts):
        (tmp_path / "list.txt").write_text("".join(parts), errors="replace")
        with suppress(BadInput):
            assert game.load_team(str(tmp_path / "list.txt"), {})[0].name

    check()


@given(st.text(".#T~12?x \n\t", max_size=60))
def test_any_text_is_a_map_or_a_clear_error(text):
    try:
        tidy = tidy_map(text)
    except ValueError as error:
        assert str(error).startswith("the map")
    else:
        assert tidy_map(tidy) == tidy


def altered(name, rng, folder, lines=40):
    """A well-formed log with one value changed, and the record of it if it opens at all."""
    data = [json.loads(text) for text in kept_log(name).read_text().splitlines()[:lines]]
    number = rng.choice([0, rng.randrange(len(data)), rng.randrange(len(data))])
    parsers.change_a_value(data[number], rng)
    path = folder / "altered.jsonl"
    path.write_text("".join(json.dumps(line) + "\n" for line in data[: number + 4]))
    with suppress(BadInput):
        return matches.open_record(path)
    return None


@every_game
def test_an_impossible_log_gives_a_story_or_a_clear_error(name, tmp_path, rounds=60):
    rng = random.Random(name)
    records = list(filter(None, (altered(name, rng, tmp_path) for _ in range(rounds))))

    assert 0 < len(records) < rounds
    for record in records:
        assert list(plain_mode.story(record))
        assert json.loads(json.dumps(record.game.summary(record.state), allow_nan=False))
        assert record.game.describe(record.view(record.state, EVERYONE))


@every_game
@piloted
async def test_an_impossible_log_cannot_crash_the_viewer(name, tmp_path, rounds=6):
    rng = random.Random(f"viewer {name}")
    async with playing(size=(120, 40)) as player:
        for record in filter(None, (altered(name, rng, tmp_path) for _ in range(rounds))):
            player.app.show_game(record)
            await player.press(*["escape"] * bool(record.damage), "end")
            assert "REPLAY" in player.text
            assert "\x1b" not in player.text
            await player.press("up", "c")
            await player.press("escape", "L")
            await player.press("escape", "escape")


@every_game
@pytest.mark.parametrize("saved_as", ["utf-16", "spaces-and-blank-lines"])
def test_an_unfinished_log_of_format_1_resumes_from_any_folder(name, saved_as, tmp_path):
    path = tmp_path / "mes jeux é" / "partie n°1.jsonl"
    path.parent.mkdir()
    path.write_bytes(SAVED_AS[saved_as](kept_log(name, "unfinished").read_text()))
    table = matches.resume(path).table
    table.submit(table.waiting, table.view(table.waiting).legal[0])
    table.close()

    clean = matches.open_record(shutil.copy(kept_log(name, "unfinished"), tmp_path / "clean.jsonl"))
    assert matches.open_record(path).entries[-2].state == clean.state


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("a." * 500_000 + "a = 1", "line 1: lists or tables are nested too deeply; the limit is 16"),
        ("a = " + "[" * 17 + "]" * 17, "nested too deeply"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("\n" * 100_001, "more than 100,000 lines"),
        ("#" * (files.LARGEST_TEXT + 1), "larger than 2 MB"),
    ],
    ids=range(5),
)
def test_a_text_file_past_a_limit_is_refused(tmp_path, text, told):
    (tmp_path / "file.toml").write_text(text)

    with pytest.raises(BadInput, match=told):
        files.read_toml(tmp_path / "file.toml")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('{"format":1,"setup":' + "[" * 70 + "]" * 70 + "}", "line 1: lists or tables are nested too deeply"),
        ("{}\n" * 100_001, "more than 100,000 lines"),
        ("[]," * log.LONGEST_LINE, "line 1: it is longer than 2 MB"),
    ],
    ids=range(3),
)
def test_a_log_past_a_limit_is_refused(text, told):
    with pytest.raises(BadInput, match=told):
        log.split(text.encode(), "log")
