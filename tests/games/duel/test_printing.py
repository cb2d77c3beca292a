"""Printed decks, read back."""

import re
from collections import Counter

import pytest

from pokemini.core import folders
from pokemini.core.errors import BadInput
from pokemini.games.duel.content.cards import Pokemon
from pokemini.games.duel.content.decks import Deck
from pokemini.games.duel.content.packs import Library
from pokemini.games.duel.plugin import PLUGIN
from pokemini.games.duel.printing.cards import face_of
from pokemini.games.duel.printing.printer import PRINTER
from pokemini.printing import document
from pokemini.printing.card_sheets import card_pages
from pokemini.printing.orders import Order
from tests.printing.reading import cards, faults, sheets, titled, words
from tests.printing.test_command import written
from tests.ui.driving import piloted, playing

SET = Library.shipped()


@pytest.fixture(autouse=True)
def without_drawings(monkeypatch):
    """They are most of the file, and slow to read back."""
    monkeypatch.setattr(Library, "art", lambda library, name: None)


def printed(folder, pages):
    document.write(folder / "out.pdf", "Duel", pages, Order(ink_saving=True))
    return sheets(folder / "out.pdf")


def test_every_card_fits_with_its_numbers_at_both_scales(tmp_path):
    every = SET.playable()
    for card, face in zip(every, cards(printed(tmp_path, card_pages("Cards", list(map(face_of, every))))), strict=True):
        assert face[0].text == card.name and not faults(face)
        assert all(f"{ability.title()}:" in words(face) for ability in getattr(card, "abilities", ()))
        if isinstance(card, Pokemon):
            assert f"toughness {card.hp // 10} [{card.hp // 10 * 3}]" in words(face)
            assert all(f"{' '.join(attack.cost)} {attack.name}" in words(face) for attack in card.attacks)


def test_with_no_team_every_ready_deck_is_printed_with_one_back():
    titles = Counter(page.title for page in PRINTER.pages(Order()))
    assert titles == {**{f"Cards of {deck.name}": 5 for deck in SET.all(Deck)}, "Pieces": 1, "Rules": 1}
    assert len({(face.noun, face.back) for face in map(face_of, SET.playable())}) == 1
    with pytest.raises(BadInput, match="no mats"):
        PRINTER.pages(Order(arena="Garden"))


@piloted
async def test_the_list_of_decks_prints_every_copy_a_list_and_the_rules(home):
    async with playing() as player:
        player.app.push_screen(shelf := PLUGIN.team_page({}, None, None))
        await player.press("p")
        await written(player)

    deck, kit = shelf.current[1], sheets(next((home / "exports").iterdir()))
    wanted = {card.name: count for card, count in deck.counts.items()}
    assert Counter(card[0].text for card in cards(kit)) == wanted | {deck.name: 1}
    book = (folders.shipped("docs") / "rules" / "duel.md").read_text()
    cited = set(re.findall(r"\bD\d+\b", titled(kit, "Rules")[0].words))
    assert len(cited) > 25 and all(f"**{rule} " in book for rule in cited)


def test_a_deck_of_far_too_many_cards_is_not_printed():
    energy = SET.named("Fire Energy")
    assert PRINTER.pages(Order(teams=(Deck("Heap").adding(energy, 120),)))
    with pytest.raises(BadInput, match="121 cards, and at most 120"):
        PRINTER.pages(Order(teams=(Deck("Heap").adding(energy, 121),)))
