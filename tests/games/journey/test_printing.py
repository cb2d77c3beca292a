"""The printed board, chips and cards, read back."""

import re
from collections import Counter

import attrs
import pytest

from pokemini.core import folders
from pokemini.core.errors import BadInput
from pokemini.games.journey.content.board import Board
from pokemini.games.journey.content.cards import Chip, EventCard, Item, Rival
from pokemini.games.journey.content.packs import Library
from pokemini.games.journey.printing.board import mat_of
from pokemini.games.journey.printing.printer import PRINTER
from pokemini.printing import document
from pokemini.printing.mats import mat_pages
from pokemini.printing.orders import Order
from pokemini.printing.paper import Paper
from tests.printing.reading import cards, faults, sheets, titled
from tests.support import run

SET = Library.shipped()
KANTO = SET.get(Board, "Kanto")
CHIP = '[[chip]]\nname = "Puddlehop"\ncolour = "pink"\npp = 1\nstrength = 2\ncatch = [1, 2, 3, 4, 5, 6]\n'


def printed(folder, pages=None, **choices):
    order = Order(**choices)
    with pytest.MonkeyPatch.context() as patch:  # a module's fixture is made before `home`
        patch.setenv("POKEMINI_HOME", str(folder))
        document.write(folder / "out.pdf", "Journey", pages or PRINTER.pages(order), order)
    return sheets(folder / "out.pdf")


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    # The drawings are most of the file, and slow to read back.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Library, "art", lambda library, name: None)
        return printed(tmp_path_factory.mktemp("box"), paper=Paper.LETTER, ink_saving=True)


def test_the_board_takes_six_pages_and_names_every_space(box):
    parts = titled(box, "Kanto, part")
    words = " ".join(part.words for part in parts)
    assert len(parts) == 6 and all(space.name in words for space in KANTO.spaces)
    for colour, count in Counter(space.colour for space in KANTO.spaces if space.colour).items():
        assert words.count(f"Catch: {colour}") == count  # a space on a join would be on both pages


def test_every_chip_has_its_numbers_and_its_group(box):
    words = " ".join(sheet.words for sheet in titled(box, "Chips"))
    for chip in SET.all(Chip):
        assert " ".join(map(str, (chip.name, "PP", chip.pp, "STR", chip.strength, *chip.catch))) in words
    assert "+5 strength with Pidgey and Pidgeotto" in words and "Group: Vaporeon, Jolteon or Flareon" in words


def test_the_decks_are_whole(box):
    wanted = {card.name: card.count for card in (*SET.all(Item), *SET.all(EventCard))}
    assert Counter(card[0].text for card in cards(box)) == wanted | {rival.name: 1 for rival in SET.all(Rival)}
    assert [fault for card in cards(box) for fault in faults(card)] == []


def test_the_rules_cite_rules_that_exist(box):
    (rules,), book = titled(box, "Rules"), (folders.shipped("docs") / "rules" / "journey.md").read_text()
    cited = set(re.findall(r"\bJ\d+\b", rules.words))
    assert len(cited) > 20 and all(f"**{rule} " in book for rule in cited)


def test_a_pack_prints_just_its_own(tmp_path):
    (path := tmp_path / "pack.toml").write_text(CHIP)
    (sheet,) = printed(tmp_path, pack=path)
    assert "Puddlehop PP 1 STR 2 1 2 3 4 5 6" in sheet.words


def test_a_crowded_board_still_prints(tmp_path):
    squeezed = tuple(attrs.evolve(space, x=2) if space.id == "dungeon" else space for space in KANTO.spaces)
    parts = printed(tmp_path, mat_pages(mat_of(attrs.evolve(KANTO, spaces=squeezed))))
    assert len(parts) == 6


def test_there_are_no_teams_and_no_unknown_boards(tmp_path):
    done = run("print", "--game", "journey", "--team", "Wildfire", "-o", tmp_path / "out.pdf")
    assert (done.returncode, "nobody brings a team" in done.stderr) == (2, True)
    with pytest.raises(BadInput, match="Kanto"):
        PRINTER.pages(Order(arena="Kanta"))
