"""The rating against the bots, and the opponent that a quick battle picks by it."""

import os

import attrs
import pytest

from pokemini.core.game import Choices
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.game import GAME
from pokemini.games.arena.league import rating
from pokemini.games.arena.league.rating import START, Result, nearest_bot, ratings
from pokemini.runtime import matches, saves
from tests.support import edit_line
from tests.ui.driving import piloted, playing, until


def results(bot, outcomes):
    return [Result("2027-01-01", number, bot, outcome == "w") for number, outcome in enumerate(outcomes)]


def finish(bot, loser="blue", form="quick", occasion="", change=lambda setup: setup):
    setup = change(matches.draw_setup(GAME, Choices({"format": form}, round=0, mirror=True), 1))
    match = matches.begin(GAME, setup, matches.seat_players(GAME, [bot]), 1, occasion=occasion)
    match.table.submit(loser, "concede")
    match.close()
    return match.table.file.path


def test_a_win_is_worth_more_against_a_better_bot():
    wins, losses = ([ratings(results(bot, one))[-1] for bot in rating.BOT_RATINGS] for one in "wl")

    assert losses == sorted(losses) and wins == sorted(wins)
    assert losses[-1] < START < wins[0]


@pytest.mark.parametrize("bot", rating.OPPONENTS)
def test_whoever_wins_half_against_a_bot_is_rated_beside_it_and_meets_it(bot):
    last = ratings(results(bot, "wl" * 30))[-1]

    assert abs(last - rating.BOT_RATINGS[bot]) < 20
    assert nearest_bot(last) == bot


def test_the_opponent_rises_with_wins_and_falls_with_losses():
    met = [rating.suitable_bot([], "arena")]
    for number, loser in enumerate(["blue"] * 4 + ["red"] * 12):
        os.utime(finish(met[-1], loser), (number, number))
        met.append(rating.suitable_bot(saves.save_paths(), "arena"))

    assert (met[:2], met[4], met[-1]) == (["easy", "normal"], "hard", "easy")


def test_flags_has_its_own_rating():
    finish("normal", form="flags")

    assert [rating.suitable_bot(saves.save_paths(), game) for game in ("arena", "flags")] == ["easy", "normal"]


def test_only_a_fair_test_against_a_shipped_bot_is_rated(home):
    def feeble(setup):
        red, blue = (attrs.evolve(setup.red, pokemon=(library().get(PokemonCard, n),) * 3) for n in ("Mew", "Magikarp"))
        return attrs.evolve(setup, red=red, blue=blue)

    rated = {finish("easy"), finish("normal", occasion="daily 2027-01-01")}
    finish("human"), finish("bold"), finish("normal", occasion="practice 2027-01-01"), finish("hard", change=feeble)
    edit_line(finish("hard"), 1, lambda header: header["setup"]["red"].update(pokemon=[7]))
    (home / "saves" / "bad.jsonl").write_text("?")

    assert {entry.path for entry in saves.save_paths() if rating.result_of(saves.summarise(*entry))} == rated


def test_a_quick_battle_reads_only_the_latest_logs(monkeypatch):
    finish("hard")
    read, summarise = [], saves.summarise
    monkeypatch.setattr(saves, "summarise", lambda *entry: read.append(entry) or summarise(*entry))

    assert rating.suitable_bot(saves.save_paths() * 1000, "arena") == "hard"
    assert len(read) <= 60


@piloted
async def test_the_record_draws_each_rating():
    finish("easy"), finish("normal"), finish("easy", "red", "flags")
    arena = ratings([*results("easy", "w"), Result("2027-01-02", 0, "normal", True)])
    async with playing() as player:
        await player.press("g", "r")
        await until(player, f"Arena rating {arena[-1]} +{arena[-1] - arena[-2]}")

        assert f"Flags rating {ratings(results('easy', 'l'))[-1]}" in player.text
        assert "█" in player.text and "normal 1000" in player.text
