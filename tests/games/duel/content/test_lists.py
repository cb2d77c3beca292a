"""Lists as the trading card game's programs write them."""

import contextvars

import pytest

from pokemini.core import folders
from pokemini.core.errors import BadInput
from pokemini.games.duel.content import deck_files
from pokemini.games.duel.content.packs import shipped_library
from pokemini.games.duel.game import GAME
from tests.support import ROOT

SAMPLES = ROOT / "tests" / "samples"


def read(text):
    (found,) = deck_files.parse(text, shipped_library(), "list")
    return {card.name: count for card, count in found.deck.counts.items()}, found


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("energy-signs", {"Squirtle": 4, "Charmander": 4, "Water Energy": 16, "Fire Energy": 16}),
        ("lightning", {"Pikachu": 4, "Voltorb": 4, "Electric Energy": 32}),
        ("banner", {"Squirtle": 4, "Staryu": 4, "Water Energy": 32}),
    ],
)
def test_an_exported_deck_plays(name, cards):
    deck, _ = GAME.load_team(str(SAMPLES / f"deck-{name}.txt"), {})

    assert (deck.name, {card.name: count for card, count in deck.counts.items()}) == (f"deck-{name}", cards)


@pytest.mark.parametrize(
    "after",
    [
        "MEW 7",
        "MEW 7 PH",
        "PR-SW SWSH020",
        "PR-SV 27",
        "CRZ-GG 12",
        "SIT TG05",
        "GEN RC29",
        "sv3pt5 25",
        "bs 58",
        "BS 58/102",
        "AQ 28a",
        "BRS M",
        "MEW",
        "25",
        "SMEnergy 8",
        "Energy 3",
        "(RCL-93)",
        "(SVI 123)",
        "(M21) 7",
        "[BS]",
        "SVALT 113",
        "151 25",
        "(Base Set)",
    ],
)
@pytest.mark.parametrize(
    ("name", "card"),
    [
        *((name, name) for name in ("Mew", "Mr. Mime", "Poké Ball", "Water Energy")),
        ("Nidoran ♀", "Nidoran-F"),
        ("Basic {L} Energy", "Electric Energy"),
        ("Basic Lightning Energy", "Electric Energy"),
    ],
)
def test_the_printing_makes_no_difference(name, card, after):
    counts, found = read(f"* 4 {name} {after}")

    assert (counts, found.problems, found.notes) == ({card: 4}, [], [])


@pytest.mark.parametrize("version", ["Mew ex", "Mew-EX", "Mew VMAX", "Mew V-UNION", "Mew LV.X", "Mew δ"])
def test_a_version_plays_as_its_pokemon_with_a_note(version):
    counts, found = read(f"2 {version} MEW 151")

    assert (counts, found.notes) == ({"Mew": 2}, [f'line 1: "{version}" plays as Mew'])


@pytest.mark.parametrize(
    "entry",
    [
        *("Switch Cart ASR 154", "Energy Switch SVI 173", "Porygon-Z UNB 157", "Porygon2 UNB 156", "Dark Raichu TR 83"),
        *("Pikachu & Zekrom-GX TEU 33", "Basic {D} Energy SVE 7", "Speed {L} Energy RCL 173", "Metal Energy"),
    ],
)
def test_another_card_is_not_taken_for_one_of_ours(entry):
    counts, found = read(f"4 {entry}")

    assert (counts, len(found.problems)) == ({}, 1)
    assert 'Energy"?' not in found.problems[0]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"4 Mew\n\n{heading}\n2 Potion"
            for heading in ("Sideboard", "SIDEBOARD (2):", "// Sideboard", "Side deck: 2")
        ),
        "SB: 2 Potion\n4 Mew",
        "4 Mew\nSideboard: 2 Potion\n1 Switch",
        "[Sideboard]\nTrainers\n2 Potion\n[Main]\n4 Mew",
    ],
)
def test_a_sideboard_is_left_out_with_a_note(text):
    counts, found = read(text)

    assert (counts, found.problems) == ({"Mew": 4}, [])
    assert "the sideboard is left out" in found.notes[0]


def test_a_deck_that_is_short_without_its_sideboard_is_refused():
    with pytest.raises(BadInput, match=r"this one has 38 .*line 6: the sideboard is left out"):
        GAME.load_team(str(SAMPLES / "deck-sideboard.txt"), {})


def test_a_visitor_cannot_bring_cards_of_their_own(home):
    text, visit = (ROOT / "tests" / "formats" / "v1" / "duel-pack.toml").read_text("utf-8"), contextvars.copy_context()
    visit.run(folders.visitor_folder.set, home)

    with pytest.raises(BadInput, match="brings cards of its own"):
        visit.run(read, text)
