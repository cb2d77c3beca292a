"""Packs that can be used, but will not do what their writer meant."""

import pytest

from pokemini.core.saved_teams import write_table
from pokemini.games.arena.content.cards import Attack
from pokemini.games.arena.content.pack_check import check_pack
from pokemini.games.arena.content.packs import Library, as_table, shipped_library
from pokemini.runtime.registry import GAMES, load_game

POKEMON = """[[pokemon]]
name = "Puddlehop"
points = 1
types = ["Water"]
hp = 22
attack = 9
defense = 9
sp_attack = 9
sp_defense = 9
speed = 5
pp = 9
attacks = ["Water Gun"]
ability = "Torrent"
"""
TEAM = '[[team]]\nname = "Three"\npokemon = ["Mew", "Abra", "Onix"]\n'


def doubts(tmp_path, text):
    (path := tmp_path / "pack.toml").write_text(text)
    return [warning.partition('": ')[2] for warning in check_pack(path)[1]]


def test_a_card_without_weak(tmp_path):
    (warning,) = doubts(tmp_path, POKEMON)

    assert "weak to nothing" in warning
    assert doubts(tmp_path, POKEMON + "weak = []") == []


@pytest.mark.parametrize(("rows", "split"), [("1.#..\n..T.2", True), ("1.#..\n..~.2", False), ("1#2\n.#.\n...", False)])
def test_starts_walled_apart(tmp_path, rows, split):
    found = doubts(tmp_path, f'[[arena]]\nname = "Mine"\nmap = """\n{rows}"""')

    assert ["no path joins the starts" in warning for warning in found] == ([True] if split else [])


def test_a_team_is_told_what_it_lacks(tmp_path):
    assert doubts(tmp_path, TEAM + 'weather = "Rain"') == ["it has no Terrain Card, so it will play with Open Field"]
    assert doubts(tmp_path, TEAM.replace(', "Onix"', ""))[-1].endswith("quick needs 3 Pokémon; the team has 2")


def test_two_packs_that_define_one_attack():
    table = as_table(shipped_library().get(Attack, "Water Gun")) | {"name": "Splish"}
    first, second = (Library.user_folder() / name for name in ("a.toml", "b.toml"))
    write_table(first, "attack", table | {"damage": 1})
    write_table(second, "attack", table | {"damage": 2})

    (warning,) = Library.current().problems

    assert warning.startswith(f"{first},") and f"will use the other ({second}," in warning
    assert check_pack(first)[1] == check_pack(second)[1] == [warning]
    assert Library.current().get(Attack, "Splish").damage == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_outside_its_games_folder(home, game):
    (home / "packs").mkdir()
    (path := home / "packs" / "mine.toml").write_text(POKEMON + "weak = []")

    (warning,) = load_game(game).notices()

    assert warning.startswith(f"{path}: no game reads a pack from there") and warning.endswith(game)
    assert "no game reads a pack from there" in check_pack(path)[1][0]
