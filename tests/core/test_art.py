"""Drawings as data: the shipped ones, a pack's own, and bad ones."""

import json
from itertools import combinations

import pytest

from pokemini.core.art import reduced
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import Library
from pokemini.runtime.registry import GAMES
from tests.support import run
from tools.terminal import POKEMINI, Terminal

PORTRAIT, FIGURE = ["r" * 16] * 16, ["..rrrr.."] * 6


def pack(folder, portrait=PORTRAIT, figure=FIGURE, colours='{ r = "#123456" }', name="Onix"):
    folder.mkdir(parents=True, exist_ok=True)
    portrait, figure = ("\n".join(f"  {row} " for row in rows) for rows in (portrait, figure))
    text = f"[[art]]\nname = '{name}'\ncolours = {colours}\nportrait = '''\n{portrait}\n'''\nfigure = '''\n{figure}'''"
    (folder / "mine.toml").write_text(text)
    return folder / "mine.toml"


def test_every_card_has_a_miniature_of_its_own():
    cards = Library.shipped()
    drawings = [cards.art(name) for name in cards.names(PokemonCard)]
    figures = [[pixel for row in art.pixels(art.figure) for pixel in row] for art in drawings]

    assert len({art.title for art in drawings}) == 151
    assert not {art.title for art in drawings} & set(cards.names(PokemonCard))
    assert min(sum(a != b for a, b in zip(*pair, strict=True)) for pair in combinations(figures, 2)) >= 12
    assert {len(row) for art in drawings for row in reduced(art.pixels(art.portrait), 12)} == {12}


def test_drawings_are_listed_as_tables():
    tables = json.loads(run("cards", "list", "--kind", "art", "--json").stdout)

    assert len(tables) == 151
    assert all(len(table["portrait"].split()) == 16 and len(table["figure"].split()) == 6 for table in tables)
    assert tables[0]["name"] == "Bulbasaur"


def test_a_packs_drawing_replaces_the_shipped_one_and_shows_on_a_terminal(home):
    pack(home / "packs" / "arena")
    with Terminal([*POKEMINI, "cards", "show", "onix"], home) as terminal:
        assert terminal.wait_for_exit() == 0
        assert b"48;2;18;52;86" in terminal.output
    assert "▀" not in run("cards", "show", "pikachu").stdout


@pytest.mark.parametrize("game", GAMES)
def test_every_games_packs_can_bring_drawings(game, tmp_path):
    assert "1 art" in run("cards", "check", "--game", game, pack(tmp_path)).stdout


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"portrait": [*PORTRAIT[:4], "rrr", *PORTRAIT[5:]]}, "portrait, row 5: it has 3 letters, and needs 16"),
        ({"figure": [*FIGURE[:2], "..rxrr..", *FIGURE[3:]]}, 'figure, row 3: "x" is not in colours'),
        ({"figure": FIGURE[:4]}, "figure, row 5: it is missing"),
        ({"figure": FIGURE * 2}, "figure, row 7: a figure has only 6 rows"),
        ({"colours": '{ r = "red" }'}, 'colours, r: write a colour like "#ff8800"'),
    ],
)
def test_a_bad_drawing_gets_a_message_with_its_row(fault, message, tmp_path):
    done = run("cards", "check", pack(tmp_path, **fault))

    assert done.returncode == 2
    assert 'mine.toml, art "Onix"' in done.stderr and message in done.stderr
