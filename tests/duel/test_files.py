"""Cards, packs, deck lists and logs."""

import json
import random
import shutil
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokemini.box import matches, plain
from pokemini.core.errors import BadInput
from pokemini.core.record import verify
from pokemini.duel import deck_files, deck_lists, decks, drafting
from pokemini.duel.cards import Creature, Energy, Pokemon, Trainer
from pokemini.duel.decks import Deck
from pokemini.duel.game import GAME
from pokemini.duel.library import Library, library, shipped_library
from pokemini.duel.search import DuelCatalogue
from tests.duel.positions import card
from tests.support import ROOT

V1 = ROOT / "tests" / "formats" / "v1"
CARDS = shipped_library()


def listed(text):
    (found,) = deck_files.parse(text, CARDS, "list")
    return {held.name: count for held, count in found.deck.counts.items()}, found


def test_the_set_is_whole():
    pokemon = CARDS.all(Pokemon)
    assert [len(CARDS.all(kind)) for kind in (Pokemon, Creature, Trainer, Energy, Deck)] == [151, 6, 8, 6, 4]
    assert Counter(one.stage for one in pokemon) == {0: 76, 1: 57, 2: 18}
    assert (sum(one.ex for one in pokemon), sum(bool(one.walk) for one in pokemon)) == (5, 9)
    assert (card("Kabutops").line, card("Pikachu").line, len(card("Magikarp").attacks)) == (("Fossil", "Kabuto"), (), 1)
    assert [(decks.problems(deck), list(decks.doubts(deck))) for deck in CARDS.all(Deck)] == [([], [])] * 4


@pytest.mark.parametrize(
    "text",
    [
        "4 Pikachu",
        "4x pikachu",
        "Pikachu x4",
        "4 x PIKACHU",
        "Pikachu 4",
        "Pikachu (4)",
        "Pikachu: 4",
        "x4 Pikachu",
        "4\tPikachu",
        "- 4 Pikachus",
        "count,name\n4,Pikachu",
        "Pikachu,4",
        "* 4 Pikachu BS 58",
        "4×Pikachu # fast",
        "2 Pikachu\n\n2 pikachu",
        "3 Pikachu, Pikachu",
        "Pokémon: 4\n4 Pikachu\nTotal Cards: 4",
        "## Pokemon (4)\n4 Pikachu\n\nTrainers:\n[Energy]",
        "Pokémon: 4 Pikachu",
    ],
)
def test_a_list_is_read_as_people_type_it(text):
    counts, found = listed(text)
    assert (counts, found.problems) == ({"Pikachu": 4}, [])


def test_awkward_names_and_a_title():
    counts, found = listed(
        "Sparks\nOnix 2\nOnix x2\n2 mr mime\nNidoran♀\n1 farfetchd\n3 poke ball\n9 Basic Fire Energy"
    )
    assert counts == {"Onix": 4, "Mr. Mime": 2, "Nidoran-F": 1, "Farfetch'd": 1, "Poké Ball": 3, "Fire Energy": 9}
    assert (found.deck.name, found.problems) == ("Sparks", [])


def test_nothing_is_dropped_in_silence():
    _, found = listed("4 Pikachoo\n\n2 Raichu\n99999 Raichu\nLugia\n-1 Raichu")
    assert found.problems[:3] == [
        'line 1: there is no card called "Pikachoo"; did you mean "Pikachu"?',
        'line 4: "99999 Raichu" is more cards than any deck holds',
        'line 5: there is no card called "Lugia"',
    ]


@given(st.text("4x Pikachu:,(#\n=é[]", max_size=40))
def test_any_text_is_a_list_or_a_plain_error(text):
    try:
        assert all(found.deck.cards or found.problems for found in deck_files.parse(text, CARDS, "list"))
    except BadInput as error:
        assert str(error).startswith("list")


@given(st.integers())
def test_a_random_deck_is_legal_sound_and_survives_export(seed):
    deck = drafting.random_deck(CARDS, random.Random(seed), "Deck 2, [b]")
    assert (decks.problems(deck), list(decks.doubts(deck))) == ([], [])
    assert listed(deck_lists.export(deck))[1] == (deck, [], [])


def test_filling_keeps_what_was_chosen_and_supports_it():
    deck = drafting.filled(Deck("Mine").adding(card("Gengar"), 2), CARDS, random.Random(1))
    assert (deck.counts[card("Gengar")] >= 2, deck.size, deck.types, list(decks.doubts(deck))) == (True, 40, "P", [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5 Pikachu\n35 Electric Energy", r"at most 4 of a name; this one has 5 Pikachu \(rule D1\)"),
        ("4 Pikachu\n35 Electric Energy", r"exactly 40 cards; this one has 39 \(rule D1\)"),
        ("4 Pikachu\n36 Electrik Energy", 'line 2: there is no card called "Electrik Energy"; did you mean'),
        ("\n# nothing\n", "there is no deck in it"),
    ],
)
def test_an_illegal_deck_says_why(tmp_path, text, message):
    (path := tmp_path / "deck.txt").write_text(text)
    with pytest.raises(BadInput, match=f"deck.txt.*{message}"):
        GAME.load_team(str(path), {})


def test_a_saved_deck_is_found_by_name_and_by_file_and_a_damaged_one_costs_no_other():
    saved, deck = deck_files.SavedDecks(CARDS), drafting.random_deck(CARDS, random.Random(1), "Mine")
    path = saved.save(deck)
    (path.parent / "broken.toml").write_text("[[deck]]\nname = 3")
    assert GAME.load_team("mine", {}) == GAME.load_team(str(path), {}) == (deck, [])
    assert "broken.toml" in deck_files.SavedDecks(CARDS).problems[0]


POKEMON = 'kind = "pokemon", type = "R", hp = 40, retreat = 1, attacks = [{ name = "Zap", cost = "R", damage = 10 }]'


def test_a_pack_adds_cards_that_evolve_from_shipped_ones():
    Library.user_folder().mkdir(parents=True)
    (Library.user_folder() / "mine.toml").write_text(f'Gorochu = {{ {POKEMON}, stage = 2, from = "raichu" }}')
    assert (library().problems, library().named("gorochu").line) == ([], ("Pikachu", "Raichu"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"X = {{ {POKEMON}, stage = 0, speed = 3 }}", 'pokemon "X": unknown key "speed"'),
        (f"X = {{ {POKEMON}, stage = 1 }}", "makes it stage 0, not 1"),
        (f'X = {{ {POKEMON}, stage = 1, from = "X" }}', "not of the stage before"),
        (f"X = {{ {POKEMON.replace('40', '45')}, stage = 0 }}", "in tens, not 45"),
        (f"Potion = {{ {POKEMON}, stage = 0 }}", "typed just like"),
        ('X = { kind = "trainer", cost = "C", effects = ["explode"] }', '"explode" is not an effect'),
        ('X = { kind = "trainer", cost = "C", effects = ["recoil 10"] }', "not an effect of a trainer"),
        ('X = { kind = "trainer", cost = "C", effects = ["fossil"] }', "D16"),
        ('X = { kind = "trainer", cost = "Q", effects = ["cure"] }', '"Q" is not mana'),
        ('X = { kind = "spell" }', "whose kind is pokemon"),
        ('X = { kind = "deck", cards = { Lugia = 4 } }', 'no card called "Lugia"'),
    ],
)
def test_d50_a_faulty_pack_names_the_card_and_the_cause(tmp_path, text, message):
    (path := tmp_path / "pack.toml").write_text(text)
    with pytest.raises(BadInput, match=f"pack.toml.*{message}"):
        GAME.check_pack(path)


@pytest.mark.parametrize(
    ("query", "kind", "names"),
    [
        ("instant heal", None, ["Full Heal", "Potion"]),
        ("landwalk", "Fire", ["Charizard"]),
        ("cost > 4", None, ["Moss Ox", "Tin Colossus"]),
    ],
)
def test_search(query, kind, names):
    assert sorted(found.name for found in DuelCatalogue(CARDS.playable()).search(query, kind)) == names


def test_plain_mode_answers_questions_refuses_by_rule_and_hides_the_other_hand():
    choices = matches.Choices(teams={"red": CARDS.get(Deck, "Tide"), "blue": CARDS.get(Deck, "Storm")})
    match, said = matches.begin(GAME, matches.draw_setup(GAME, choices, 5), matches.seat_players(GAME, ["easy"]), 5), []
    game = plain.PlainGame(match, said.append)
    game.open()

    def reply(text):
        said.clear()
        game.hear(text)
        return "\n".join(said)

    assert "(rule D1)" in reply("pass") and "main step" in reply("keep")
    assert reply("hand").startswith("Red's hand: 1 ") and "Blue's hand" not in reply("look")
    assert "Blue (Storm): life 20" in reply("board") and "Water Gun: costs WWC" in reply("card squirtle")
    assert reply("rule D24").startswith("D24 Using an attack") and "Blue draws 7 cards." in reply("log")
    match.close()


def test_a_finished_log_replays_and_verifies():
    record = matches.open_record(V1 / "duel-finished.jsonl")
    assert (record.progress.over, record.setup.rules.counters, verify(record, "log")) == (True, True, [])
    assert list(plain.story(record))[-1].endswith(" wins.")


def test_an_unfinished_log_resumes_in_a_combat_and_is_played_out(tmp_path):
    table = matches.resume(shutil.copy(V1 / "duel-unfinished.jsonl", tmp_path / "game.jsonl")).table
    assert (table.waiting, table.progress.phase) == ("red", "block")
    while table.waiting:
        table.submit(table.waiting, table.view(table.waiting).legal[-1])
    table.close()
    assert matches.open_record(tmp_path / "game.jsonl").progress.over


def test_an_altered_log_is_reported_or_still_makes_sense(tmp_path):
    rows, rng = (V1 / "duel-unfinished.jsonl").read_text().splitlines(), random.Random(1)
    events = [event for row in rows[1:] for event in json.loads(row)["events"]]
    damaged = 0
    for _ in range(60):
        at = rng.randrange(1, len(rows))
        entry, event = json.loads(rows[at]), dict(rng.choice(events))
        event[rng.choice(list(event))] = rng.choice(["", "a1", "b1", "zz", 0, 2, 999_999, "W", True, "damage"])
        entry["events"].append(rng.choice([event, rng.choice(events)]))
        (path := tmp_path / "log.jsonl").write_text("\n".join([*rows[:at], json.dumps(entry), ""]))
        record = matches.open_record(path)
        damaged += bool(record.damage)
        assert GAME.describe(GAME.revealed(record.state)) and list(plain.story(record))
    assert damaged > 20
