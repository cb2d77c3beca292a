"""What Arena prints, read back from the PDF."""

import re
from collections import Counter

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader
from pytest import approx

from pokemini.core.errors import BadInput
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Item, PokemonCard, TerrainCard, Weather
from pokemini.games.arena.content.enums import Condition
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.content.teams import Team, points
from pokemini.games.arena.printing.cards import face_of
from pokemini.games.arena.printing.printer import PRINTER
from pokemini.games.arena.text.card_text import rules_text
from pokemini.printing import document
from pokemini.printing.card_sheets import card_pages
from pokemini.printing.orders import Order
from pokemini.printing.paper import Paper
from tests.printing.reading import CARD, MM, cards, faults, lengths, sheets, titled, words
from tests.support import ROOT

SET = shipped_library()
TEAMS = (SET.get(Team, "Pallet Pals"), SET.get(Team, "Wildfire"))
MEW = SET.get(PokemonCard, "Mew")
PAPERS = {Paper.A4: (595.28, 841.89), Paper.LETTER: (612, 792)}


def written(folder, pages=None, **choices):
    order = Order(**choices)
    with pytest.MonkeyPatch.context() as patch:  # a module's fixture is made before `home`
        patch.setenv("POKEMINI_HOME", str(folder))
        document.write(folder / "out.pdf", "Arena", pages or PRINTER.pages(order), order)
    return folder / "out.pdf"


def one_card(folder, card):
    return cards(sheets(written(folder, card_pages("Cards", [face_of(card)]))))[0]


@pytest.fixture(scope="module")
def whole_set(tmp_path_factory):
    path = written(tmp_path_factory.mktemp("set"))
    return path, sheets(path)


@pytest.fixture(scope="module", params=[(Paper.A4, False), (Paper.LETTER, True)], ids=["a4", "letter-ink-saving"])
def kit(request, tmp_path_factory):
    paper, ink_saving = request.param
    choices = {"teams": TEAMS, "arena": "Garden", "paper": paper, "ink_saving": ink_saving, "backs": True}
    return paper, sheets(written(tmp_path_factory.mktemp("kit"), **choices))


def under(card, heading, line):
    """The text that is centred below a heading, on the line of another text."""
    head = next(text for text in card if text.text == heading and text.y < line.y and line.y - text.y < 200)
    found = (text for text in card if abs(text.x + text.width / 2 - head.x - head.width / 2) < 0.5)
    return next(text.text for text in found if abs(text.y - line.y) < 2.5)


def test_every_pokemon_has_the_numbers_and_words_of_its_data(whole_set):
    for card, printed in zip(SET.all(PokemonCard), cards(whole_set[1]), strict=False):
        text = words(printed)
        assert re.match(rf"{re.escape(card.name)} {' / '.join(card.types).upper()} · No \d+ {points(card)} point", text)
        stats = f"HP {card.hp} Atk {card.attack} Def {card.defense} SpA {card.sp_attack} SpD {card.sp_defense}"
        assert f"{stats} Spd {card.speed} PP {card.pp} {card.ability.name}: {rules_text(card.ability)} " in text
        table = printed[next(index for index, part in enumerate(printed) if part.text == "ATTACK") :]
        for attack in card.attacks:
            name = next(part for part in table if part.text == attack.name and part.size > 7)
            numbers = [str(attack.pp), str(attack.damage or "–"), str(attack.range) if attack.on_foe else "self"]
            assert [under(table, heading, name) for heading in ("PP", "DMG", "RNG")] == numbers
            rest = words(table[table.index(name) :])
            assert (f"{attack.type}, {attack.kind}" in rest[:70], rules_text(attack) in rest) == (True, True)
        assert text.endswith(f"Weak ×2 {' '.join(card.weak) or 'none'} Resists ½ {' '.join(card.resist) or 'none'}")


def test_the_whole_set_has_every_other_card_once(whole_set):
    others = [card for kind in (Item, TerrainCard, Weather) for card in SET.all(kind)]
    printed = cards(whole_set[1])[len(SET.all(PokemonCard)) :]

    for card, texts in zip(others, printed, strict=True):
        assert (texts[0].text, rules_text(card) in words(texts)) == (card.name, True)
        assert not isinstance(card, Item) or f"ITEM {card.cost} point" in words(texts)
    reminders = {texts[0].text: words(texts) for texts in printed}
    assert "on your active Pokémon" in reminders["X Speed"]
    assert "on a knocked-out Pokémon" in reminders["Revive"]
    assert len(titled(whole_set[1], "Tracks")) == 2


def test_no_shipped_card_has_text_that_is_small_outside_or_overlapping(whole_set):
    assert [fault for card in cards(whole_set[1]) for fault in faults(card)] == []


def test_the_whole_set_is_small_and_is_vector_text_in_embedded_fonts(whole_set):
    pages = PdfReader(whole_set[0]).pages

    assert whole_set[0].stat().st_size < 5_000_000
    assert not any(page.images for page in pages)
    assert all("/FontFile2" in font["/FontDescriptor"] for font in pages[0]["/Resources"]["/Font"].values())
    assert "Charmander" in pages[0].extract_text()


def test_cut_marks_lie_63_by_88_mm_apart(kit):
    sheet = kit[1][0]
    marks = [line for line, long in zip(sheet.lines, lengths(sheet), strict=True) if long == approx(3.8 * MM)]

    xs = sorted({round(x, 2) for x, _, to_x, _ in marks if x == to_x})
    ys = sorted({round(y, 2) for _, y, _, to_y in marks if y == to_y})
    assert xs == approx([sheet.width / 2 + step * CARD[0] for step in (-1.5, -0.5, 0.5, 1.5)], abs=0.01)
    assert ys == approx([sheet.height / 2 + step * CARD[1] for step in (-1.5, -0.5, 0.5, 1.5)], abs=0.01)


def test_every_front_is_the_papers_size_with_a_line_to_measure_and_text_in_its_margins(kit):
    paper, printed = kit
    for sheet in printed[::2]:
        assert sorted((sheet.width, sheet.height)) == approx(PAPERS[paper], abs=0.01)
        assert approx(144) in lengths(sheet)[-4:]
        assert "This line is 2 in (50.8 mm) long" in sheet.words
        for text in sheet.texts:
            assert text.size >= 6
            assert 6 * MM < text.x < sheet.width - 6 * MM - text.width * text.upright
            assert 6 * MM < text.y < sheet.height - 6 * MM


def test_each_back_lies_behind_a_card_of_its_kind(kit):
    nouns = {"ITEM": "ITEM", "TERRAIN": "TERRAIN CARD", "WEATHER": "WEATHER CARD"}
    count = len(titled(kit[1], "Cards"))
    for front, back in zip(kit[1][: 2 * count : 2], kit[1][1::2], strict=False):
        turned = [back.cards()[3 * row + 2 - column] for row in range(3) for column in range(3)]
        expected = [card and nouns.get(card[1].text.split()[0], "POKÉMON") for card in front.cards()]
        assert [card and card[-1].text for card in turned] == expected
    assert not any(sheet.texts for sheet in kit[1][2 * count + 1 :: 2])


def test_a_kit_has_its_teams_cards_with_every_copy(kit):
    brought = [card.name for team in TEAMS for card in (*team.pokemon, team.terrain, team.weather, *team.items)]

    assert [card[0].text for card in cards(kit[1])] == brought
    assert [fault for card in cards(kit[1]) for fault in faults(card)] == []


def test_a_kit_has_the_weather_that_an_ability_names(tmp_path):
    team = attrs.evolve(TEAMS[0], pokemon=(SET.get(PokemonCard, "Zapdos"),), items=())

    assert cards(sheets(written(tmp_path, teams=(team,))))[-1][0].text == "Rain"


def test_a_kit_has_standees_tracks_counters_markers_and_a_true_ruler(kit):
    (standees,), (pieces,) = titled(kit[1], "Standees"), titled(kit[1], "Pieces")
    tracks = " ".join(sheet.words for sheet in titled(kit[1], "Tracks"))

    for team in TEAMS:
        for card in team.pokemon:
            assert sorted(text.upright for text in standees.texts if text.text == card.name) == [False, True]
            hp, pp = (" ".join(map(str, range(most + 1))) for most in (card.hp, card.pp))
            assert re.search(f"{card.name} {team.name} HP {hp} PP {pp} (\\d \\D|pokemini)", tracks)
    assert [box[2] for box in standees.boxes if box[3] > 200] == [72] * 12
    counts = Counter(text.text for text in pieces.texts)
    assert min(counts["+1"], counts["−1"]) >= 30
    assert all(counts[condition.title()] >= 2 for condition in Condition)
    assert "Turns 0 1 2 3 4 5 6 7 8 9 10 11 12 " in pieces.words
    inches = [line[0] for line, long in zip(pieces.lines, lengths(pieces), strict=True) if long == approx(16)]
    assert [x - inches[0] for x in inches] == approx([72 * inch for inch in range(7)] * 2)


def test_the_rules_take_one_page_and_cite_rules_that_exist(kit):
    (rules,) = titled(kit[1], "Rules")
    cited = set(re.findall(r"\bA\d+\b", rules.words))

    assert len(cited) > 25
    assert all(f"{word}." in rules.words for word in ("Push", "Charge", "Brace", "Home ground"))
    assert cited <= set(re.findall(r"\*\*(A\d+)\*\*", (ROOT / "docs" / "rules" / "arena.md").read_text("utf-8")))


def test_a_mat_has_every_cell_once_at_one_inch_with_its_terrain(kit):
    rows = SET.get(Arena, "Garden").board.rows
    labels = {",": "Tall Grass", "=": "Ice", "#": "Wall", "^": "Magma", "~": "Water", "?": "Zone", ":": "Sand"}
    labels |= {"1": "Red starts", "2": "Blue starts", ".": ""}
    found = []
    for sheet in titled(kit[1], "Garden"):
        names = [text for text in sheet.texts if re.fullmatch(r"[a-z]\d+", text.text)]
        cells = [(ord(name.text[0]) - ord("a"), int(name.text[1:]) - 1) for name in names]
        assert len({(round(n.x - 72 * x), round(n.y - 72 * y)) for n, (x, y) in zip(names, cells, strict=True)}) == 1
        for name, cell in zip(names, cells, strict=True):
            inside = [text for text in sheet.texts if 0 < text.x - name.x < 60 and -2 < text.y - name.y < 60]
            found.append((cell, words(text for text in inside if text.size == 6.5)))
        assert re.search(r"part \d lies on it|lay it on part \d", sheet.words)

    expected = {(x, y): labels[sign] for y, row in enumerate(rows) for x, sign in enumerate(row)}
    expected |= {(12, 6): "Middle", (11, 7): "Middle"} | dict.fromkeys(SET.get(Arena, "Garden").flags, "Flag")
    assert sorted(found) == sorted(expected.items())


def test_a_kit_has_the_starts_pieces_and_rules_of_flags(kit):
    mat = " ".join(sheet.words for sheet in titled(kit[1], "Garden")).split()
    (pieces,), (rules,) = titled(kit[1], "Flags pieces"), titled(kit[1], "Flags rules")

    assert [mat.count(f"{side}{number}") for side in "RB" for number in (1, 2, 3)] == [1] * 6
    assert all(word in pieces.words for word in ("Score", "20", "Flag", "Spent", "Momentum", "+2"))
    assert set(re.findall(r"\b[FL]\d+\b", rules.words)) == {*(f"F{number}" for number in range(1, 11)), "L1", "L2"}


def test_the_widest_names_of_teams_and_arenas_stop_no_kit(tmp_path):
    (folder := tmp_path / "packs" / "arena").mkdir(parents=True)
    (folder / "own.toml").write_text(f'[[arena]]\nname = "{"W" * 40}"\nmap = "1.2"\n')
    team = attrs.evolve(TEAMS[0], name="W" * 28 + " 庭")

    printed = sheets(written(tmp_path, teams=(team,), arena="W" * 40))

    assert ("W" * 40 in printed[-1].words, "RED" in titled(printed, "Standees")[0].words) == (True, True)


def test_accents_and_gender_signs_are_real_text(tmp_path):
    assert one_card(tmp_path, attrs.evolve(MEW, name="Flabébé ♀♂ <b>&"))[0].text == "Flabébé ♀♂ <b>&"


def test_a_letter_that_the_font_lacks_is_refused_and_the_card_named(tmp_path):
    with pytest.raises(BadInput, match=r"Pokémon .ミュウ.: the font has no .ミ. \(U\+30DF\)"):
        one_card(tmp_path, attrs.evolve(MEW, name="ミュウ"))


NAMES = st.text("Wim ", min_size=1, max_size=40).map(lambda text: f"W{text[1:-1]}m")
PROSE = st.builds(lambda word, count: " ".join([word] * count), st.text("Wil", max_size=70), st.integers(0, 12))
NUMBERS = st.sampled_from([1, 25, 999])


@st.composite
def own_cards(draw):
    name, text = draw(NAMES), draw(PROSE)
    kind = draw(st.sampled_from([PokemonCard, PokemonCard, Item, Weather]))
    if kind is not PokemonCard:
        return attrs.evolve(draw(st.sampled_from(SET.all(kind))), name=name, text=text)
    types = st.lists(st.sampled_from(["Fire", "Electric"]) | NAMES, max_size=3)
    attacks = [
        attrs.evolve(MEW.attacks[1], name=draw(NAMES), type=draw(NAMES), damage=draw(NUMBERS), range=draw(NUMBERS))
        for _ in range(draw(st.integers(0, 4)))
    ]
    changes = {"hp": draw(NUMBERS), "points": draw(NUMBERS), "types": draw(types), "weak": draw(types)}
    return attrs.evolve(MEW, name=name, text=text, attacks=tuple(attacks), **changes)


@settings(max_examples=60)
@given(card=own_cards())
def test_a_players_card_is_printed_whole_or_refused_by_name(tmp_path, card):
    try:
        printed = one_card(tmp_path, card)
    except BadInput as error:
        assert (card.name in str(error), "does not fit" in str(error)) == (True, True)
        return
    letters = words(printed).replace(" ", "")
    parts = (card.name, card.text, *(attack.name for attack in getattr(card, "attacks", ())))
    assert all(part.replace(" ", "") in letters for part in parts)
    assert faults(printed) == []


@pytest.mark.parametrize("name", ["Charmander", "Magmar"], ids=["in-a-window", "in-the-heading"])
def test_a_card_carries_its_drawing_as_vectors(tmp_path, name):
    page = PdfReader(written(tmp_path, card_pages("Cards", [face_of(SET.get(PokemonCard, name))]))).pages[0]
    fills = {
        bytes(round(255 * float(part)) for part in parts).hex()
        for parts, verb in page.get_contents().operations
        if verb == b"rg"
    }
    art = SET.art(name)
    assert {pixel[1:].lower() for row in art.pixels(art.portrait) for pixel in row if pixel} <= fills
    assert not page.images


def test_a_kit_has_a_tile_for_each_zone_trap_markers_and_one_inch_bases(tmp_path):
    team = attrs.evolve(TEAMS[0], terrain=SET.get(TerrainCard, "Ponds"))
    pages = PRINTER.pages(Order(teams=(team,), arena="Garden"))
    pieces, tiles = sheets(written(tmp_path, [page for page in pages if page.title in ("Pieces", "Tiles and bases")]))

    counts = Counter(text.text for text in tiles.texts)
    assert counts["Water"] == 1 + SET.get(Arena, "Garden").board.zones.bit_count()  # and their heading
    assert not counts["Magma"] and all(counts[card.name] == 1 for card in team.pokemon)
    assert {box[2:] for box in tiles.boxes} == {(72, 72)}
    assert pieces.words.count("Trapped") == 6
