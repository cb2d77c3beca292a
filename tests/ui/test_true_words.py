"""Help, menus and the rulebook say what is so."""

import pytest

from pokemini.core.text import Span, plain
from pokemini.games.arena.league import daily
from pokemini.games.arena.rules import events
from pokemini.runtime import matches, rulebook
from pokemini.runtime.registry import GAMES
from pokemini.ui.replay import analysis_panels
from tests.support import write_log
from tests.ui.driving import kit_match, piloted, playing
from tests.ui.test_one_product import new_match

WIDTH = 70


def help_of(player):
    return [plain(row) for row in player.app.screen.help(WIDTH)]


@pytest.mark.parametrize("name", GAMES)
@piloted
async def test_a_games_help_is_its_own_and_nothing_in_it_is_cut_off(name):
    match = new_match(name)
    async with playing(match) as player:
        await player.press("colon", "escape")
        rows = help_of(player)

    words = " ".join(" ".join(rows).split())
    assert [row for row in rows if len(row) > WIDTH or "…" in row] == []
    assert sum(row.startswith(("c  ", "c t ")) for row in rows) == 1
    assert name == "arena" or "weather" not in words
    for usage, about in match.table.game.command_help:
        assert " ".join(f":{usage} {about}".split()) in words
    if name == "duel":
        assert "x Backspace Delete take it out" in words and "1 2 attack or block" in words


@pytest.mark.parametrize(("keys", "battles"), [(("n", "enter", "n"), True), (("t", "a", "n"), False)])
@piloted
async def test_the_builders_help_offers_a_battle_only_where_one_can_start(keys, battles):
    async with playing() as player:
        await player.press(*keys)
        rows = help_of(player)

    assert any("rename" in row for row in rows)
    assert any("save and battle" in row for row in rows) == battles


@piloted
async def test_a_daily_battle_is_new_only_until_it_is_begun():
    async with playing() as player:
        await player.press("g")
        assert "new today" in player.text
    daily.begin(daily.today(), "").close()
    async with playing() as player:
        await player.press("g")
        assert "not finished" in player.text and "new today" not in player.text


@piloted
async def test_a_side_to_play_on_with_is_named_by_its_colour():
    match = kit_match()
    match.close()
    async with playing(matches.open_record(match.table.file.path)) as player:
        await player.press("p")
        assert "Red (You), to act now" in player.text


@pytest.mark.parametrize(
    ("query", "rule"),
    [("push", "A40"), ("slam", "A40"), ("Charge", "A41"), ("brace", "A42"), ("home ground", "A43"), ("drain", "A44")],
)
def test_the_rulebook_explains_the_words_on_the_cards(query, rule):
    assert rule in [passage.rule for passage in rulebook.search("arena", query)]


@pytest.mark.parametrize(
    ("columns", "row"),
    [([0, 4, 8], "Aa  Bb  Cc"), ([3, 3, 4], "   AaBbCc"), ([8, 9, 9], "    AaBbCc"), ([9] * 6, "    ABCDEF")],
)
def test_knock_outs_close_together_make_room_for_each_other(columns, row):
    marks = [(column, Span(letter + letter.lower())) for column, letter in zip(columns, "ABCDEF", strict=False)]

    assert plain(analysis_panels.side_by_side(marks, 10)) == row


@piloted
async def test_the_replay_marks_every_knock_out(tmp_path):
    record = matches.open_record(write_log(tmp_path / "game.jsonl"))
    fallen = sum(isinstance(event, events.KnockedOut) for entry in record.entries for event in entry.events)
    async with playing(record, size=(120, 40)) as player:
        (row,) = [text for text in player.text.splitlines() if text.startswith("│ KO")]

    assert sum(map(str.isalpha, row)) == len("KO") + 2 * fallen
