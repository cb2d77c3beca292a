"""Cards, packs, deck lists and logs."""

import json
import random
import shutil
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokemini.core.errors import BadInput
from pokemini.core.record import verify
from pokemini.games.duel.content import deck_files, deck_generation, deck_lists, decks
from pokemini.games.duel.content.cards import Ability, Creature, DigitalMonster, DuelMonster, Energy, Pokemon, Trainer
from pokemini.games.duel.content.decks import Deck
from pokemini.games.duel.content.packs import Library, library, shipped_library
from pokemini.games.duel.game import GAME
from pokemini.games.duel.text.card_search import DuelCardSearch
from pokemini.runtime import matches, plain_mode
from tests.games.duel.positions import card
from tests.support import ROOT

V1 = ROOT / "tests" / "formats" / "v1"
CARDS = shipped_library()


def listed(text):
    (found,) = deck_files.parse(text, CARDS, "list")
    return {held.name: count for held, count in found.deck.counts.items()}, found


def test_the_set_is_whole():
    pokemon = CARDS.all(Pokemon)
    assert [len(CARDS.all(kind)) for kind in (Pokemon, Creature, Trainer, Energy, Deck)] == [180, 6, 8, 6, 8]
    assert [len(CARDS.all(kind)) for kind in (DuelMonster, DigitalMonster)] == [12, 12]
    assert Counter(one.stage for one in pokemon) == {0: 85, 1: 66, 2: 29}
    assert (sum(one.ex for one in pokemon), sum(bool(one.walk) for one in pokemon)) == (5, 20)
    assert (card("Kabutops").line, card("Pikachu").line, len(card("Magikarp").attacks)) == (("Fossil", "Kabuto"), (), 1)
    assert [(decks.problems(deck), list(decks.warnings(deck))) for deck in CARDS.all(Deck)] == [([], [])] * 8
    assert [deck.name for deck in CARDS.all(Deck) if deck.scale == 3] == ["Joust", "Circuit", "Rift"]
    assert all(one.abilities for one in CARDS.all(Creature))
    assert {ability for one in (*pokemon, *CARDS.all(Creature)) for ability in one.abilities} == set(Ability)


def test_no_two_families_share_an_attacks_name_or_end_in_the_same_card():
    pokemon, names, endings = CARDS.all(Pokemon), {}, {}
    evolving = {name for one in pokemon for name in one.line}
    for one in pokemon:
        family = next(name for name in (*one.line, one.name) if name != "Fossil")
        assert all(names.setdefault(attack.name, family) == family for attack in one.attacks)
        if one.name not in evolving:
            play = (one.abilities, *((len(attack.cost), attack.damage, attack.effects) for attack in one.attacks))
            assert endings.setdefault(play, family) == family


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


@given(st.integers(), st.sampled_from([1, 3]))
def test_a_random_deck_is_legal_sound_and_survives_export(seed, scale):
    deck = deck_generation.random_deck(CARDS, random.Random(seed), "Deck 2, [b]", scale)
    assert deck.scale == scale
    assert (decks.problems(deck), list(decks.warnings(deck))) == ([], [])
    assert listed(deck_lists.export(deck))[1] == (deck, [], [])


def test_filling_keeps_what_was_chosen_and_supports_it():
    deck = deck_generation.filled(Deck("Mine").adding(card("Gengar"), 2), CARDS, random.Random(1))
    assert (deck.counts[card("Gengar")] >= 2, deck.size, deck.types, list(decks.warnings(deck))) == (True, 40, "P", [])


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
    saved, deck = deck_files.SavedDecks(CARDS), deck_generation.random_deck(CARDS, random.Random(1), "Mine")
    path = saved.save(deck)
    (path.parent / "broken.toml").write_text("[[deck]]\nname = 3")
    assert GAME.load_team("mine", {}) == GAME.load_team(str(path), {}) == (deck, [])
    assert "broken.toml" in deck_files.SavedDecks(CARDS).problems[0]


POKEMON = 'kind = "pokemon", type = "R", hp = 40, retreat = 1, attacks = [{ name = "Zap", cost = "R", damage = 10 }]'


def test_a_pack_adds_cards_that_evolve_from_shipped_ones():
    Library.user_folder().mkdir(parents=True)
    (Library.user_folder() / "mine.toml").write_text(f'Gorochu = {{ {POKEMON}, stage = 2, from = "raichu" }}')
    assert (library().problems, library().named("gorochu").line) == ([], ("Pikachu", "Raichu"))


def test_a_pack_brings_monsters_and_their_deck_survives_export():
    Library.user_folder().mkdir(parents=True)
    (Library.user_folder() / "mine.toml").write_text(
        'Gargoyle = { kind = "duel-monster", attribute = "earth", cost = "F", power = 4, toughness = 9 }\n'
        'Widget = { kind = "Digital Monster", cost = "C", power = 2, toughness = 5, abilities = ["eager"] }\n'
        'Mine = { kind = "deck", cards = { Gargoyle = 4, Widget = 4, "Fighting Energy" = 32 } }'
    )
    deck = library().get(Deck, "Mine")
    assert (library().problems, deck.scale) == ([], 3)
    assert deck_files.parse(deck_lists.export(deck), library(), "list") == [(deck, [], [])]


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("Flaaffy", f"{POKEMON}, stage = 0"),
        ("Mareep!", f"{POKEMON}, stage = 0"),
        ("Ping Bat", 'kind = "creature", colour = "red", cost = "R", power = 1, toughness = 1'),
        ("Aron", 'kind = "trainer", cost = "C", effects = ["cure"]'),
    ],
)
def test_an_older_packs_card_keeps_a_name_that_the_set_took_later(name, table):
    Library.user_folder().mkdir(parents=True)
    (Library.user_folder() / "mine.toml").write_text(
        f'"{name}" = {{ {table} }}\nMine = {{ kind = "deck", cards = {{ "{name}" = 4, "Fire Energy" = 36 }} }}'
    )
    cards = library()
    mine = cards.named(name)
    assert cards.problems == [] and mine not in CARDS.playable() and mine in cards.playable()
    assert (cards.get(Deck, "Mine").counts[mine], cards.get(Deck, "Mine").scale) == (4, 1)
    assert [decks.problems(deck) for deck in cards.all(Deck)] == [[]] * 9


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
        (f'X = {{ {POKEMON}, stage = 0, abilities = ["flyng"] }}', 'did you mean "flying"'),
        (f'X = {{ {POKEMON}, stage = 0, abilities = ["eager"] }}', "cannot be eager"),
        (f"X = {{ {POKEMON}, stage = 0, scale = 3 }}", 'unknown key "scale"'),
        ('X = { kind = "duel monster", cost = "C", power = 1, toughness = 1 }', "attribute is missing"),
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
        ("cost > 4", "Creature", ["Moss Ox", "Tin Colossus"]),
        ("digital flying", None, ["Glitch Moth", "Ping Bat"]),
    ],
)
def test_search(query, kind, names):
    assert sorted(found.name for found in DuelCardSearch(CARDS.playable()).search(query, kind)) == names


def test_plain_mode_answers_questions_refuses_by_rule_and_hides_the_other_hand():
    choices = matches.Choices(teams={"red": CARDS.get(Deck, "Tide"), "blue": CARDS.get(Deck, "Storm")})
    match, said = matches.begin(GAME, matches.draw_setup(GAME, choices, 5), matches.seat_players(GAME, ["easy"]), 5), []
    game = plain_mode.PlainGame(match, said.append)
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
    assert list(plain_mode.story(record))[-1].endswith(" wins.")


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
        assert GAME.describe(GAME.revealed(record.state)) and list(plain_mode.story(record))
    assert damaged > 20


def test_every_creature_has_a_drawing_and_no_stand_in_has_anothers_title():
    drawings = [CARDS.art(one.name) for one in CARDS.playable() if not isinstance(one, Trainer | Energy)]
    assert len({art.title or art.name for art in drawings}) == len({art.portrait for art in drawings}) == 210


def test_a_list_of_far_too_many_cards_is_not_read_to_its_end():
    _, found = listed("4 Pikachu\n" * 5000)
    assert found.problems == ["line 251: there are more cards than any deck holds, so the rest is not read"]
