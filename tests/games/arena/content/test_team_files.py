import contextvars
import json

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokemini.core import files, folders
from pokemini.core.errors import BadInput
from pokemini.games.arena.content import showdown, team_files
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.content.team_files import SavedTeams
from pokemini.games.arena.content.teams import CLASSIC, QUICK, Team
from pokemini.games.arena.text.card_search import CardSearch
from tests.support import ROOT, SAVED_AS

LIBRARY = shipped_library()
EXPORT = """Sparky (Pikachu) (F) @ Light Ball
Ability: Static
Level: 50
Shiny: Yes
Gigantamax: Yes
Tera Type: Fire
EVs: 252 SpA / 4 SpD / 252 Spe
Timid Nature
IVs: 0 Atk
- Thunderbolt
- Hidden Power [Ice]

Mew (Farfetch’d) @ Stick
Ability: Defiant
- Leaf Blade

nidoran♀ (F)
- Growl
"""


def parse(text):
    return team_files.parse(text, LIBRARY, "text")


def names(team):
    return [card.name for card in team.pokemon]


@pytest.mark.parametrize("encode", SAVED_AS.values(), ids=SAVED_AS)
def test_an_export_reads_the_same_however_it_was_saved(tmp_path, encode):
    (path := tmp_path / "mon équipe.txt").write_bytes(encode(EXPORT))

    (team,) = team_files.read(path, LIBRARY)

    assert (team.name, names(team), team.problems) == ("mon équipe", ["Pikachu", "Farfetch'd", "Nidoran-F"], [])
    assert team.notes.count(team_files.SPECIES_ONLY) == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mew, mr mime; NIDORAN♂, and Abra", ["Mew", "Mr. Mime", "Nidoran-M", "Abra"]),
        ('```json\n// mine\n[{"species": "Mew"}]\n```', ["Mew"]),
        ("Mew\n\nAbra\nOnix", ["Mew", "Abra", "Onix"]),
        ("- Mew\n- Abra", ["Mew", "Abra"]),
        ("1. Mew\n2) Abra", ["Mew", "Abra"]),
        ("Mew / Abra / Onix", ["Mew", "Abra", "Onix"]),
        ("Nidoran (M)\n- Peck", ["Nidoran-M"]),
        ("Abra, Onix (Mew)\nAbility: Synchronize", ["Mew"]),
        ("Big (Onix) boy (Mew) (M) @ Leftovers\n- Pound", ["Mew"]),
        ("Ability: Fake (Mew)\nAbility: Synchronize\n\n-_- (Abra)\n- Teleport", ["Mew", "Abra"]),
        ("Mew @ Leftovers, Onix, Sparky (Raichu), Alolan Muk", ["Mew", "Onix", "Raichu", "Muk"]),
        ("Abra, Raichu (Alola), Mega Charizard X", ["Abra", "Raichu", "Charizard"]),
        ("Abra, Jr :( (Mew)\nAbility: Synchronize", ["Mew"]),
        ("Mew\n- Pound\n~Sparky~ (Pikachu) (m)\n\n//x (Abra)\nShiny", ["Mew", "Pikachu", "Abra"]),
        ("#25 Pikachu\nLead: Onix\nMew | Abra - Seel", ["Pikachu", "Onix", "Mew", "Abra", "Seel"]),
        ("My team: Mew, Onix", ["Mew", "Onix"]),
        ("Mew\n\nEVs: 252+ Atk (Adamant)\n\n- Hidden Power (Ice)\n\nAbra", ["Mew", "Abra"]),
        ('team = [{ name = "A", pokemon = ["mew", "Onix"] }]', ["Mew", "Onix"]),
        pytest.param("\n" * 100_000 + "Mew", ["Mew"], id="many blank lines"),
        ("me@home (Mew)\n- Pound", ["Mew"]),
        ("Mew\n[Synchronize] @ Leftovers\n- Pound", ["Mew"]),
        ("Abra|Mew|leftovers|H|pound|||||||]Onix||||bind|||||||", ["Mew", "Onix"]),
        ("a]b|mew|||pound|||||||]Onix||||bind|||||||,,,,,Fire", ["Mew", "Onix"]),
    ],
)
def test_species_are_found_and_nicknames_never_taken_for_them(text, expected):
    (team,) = parse(text)

    assert (names(team), team.problems) == (expected, [])


def test_a_backup_gives_each_team_under_its_own_name():
    text = "=== [gen1ou] Old/First ===\n\nMew\n- Pound\n\n=== Second ===\n\nAbra\n\ngen1ou]Third|Onix||||bind|||||||"

    assert [(team.name, names(team)) for team in parse(text)] == [
        ("First", ["Mew"]),
        ("Second", ["Abra"]),
        ("Third", ["Onix"]),
    ]


@pytest.mark.parametrize(
    "form", ["Raichu-Alola", "Charizard-Mega-X", "Tauros-Paldea-Aqua", "Mr. Mime-Galar", "mewtwomegay"]
)
def test_a_form_becomes_its_species_with_a_note(form):
    (team,) = parse(form)

    assert form.lower().startswith(names(team)[0].lower())
    assert any(form in note for note in team.notes)


@pytest.mark.parametrize(
    "species", ["Porygon-Z", "Porygon2", "Type: Null", "Ho-Oh", "Mr. Rime", "Mime Jr.", "Pikachu-Banana"]
)
def test_any_other_species_is_a_problem_and_the_rest_are_kept(species):
    (team,) = parse(f"Mew\n- Pound\n\n{species} @ Eviolite\n- Tackle\n\nAbra (Garchomp)\n- Bite\n\nOnix")

    assert names(team) == ["Mew", "Onix"]
    assert team.problems[0].startswith(f'line 4: there is no card for "{species}"')
    assert "Garchomp" in team.problems[1]


def test_more_than_six_is_a_problem_and_all_are_listed():
    (team,) = parse("Mew, Abra, Onix, Seel, Muk, Jynx, Ditto")

    assert len(team.pokemon) == 7
    assert team.problems == ["a team has at most six Pokémon; this one lists 7"]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*"()[]|@-=,:/\n ", "===", "Mew", "(F)", "|||||", "pokemon =", "[[team]]"])).map("".join)
)
def test_any_text_gives_teams_or_a_clear_error(text):
    try:
        assert parse(text)
    except BadInput as error:
        assert str(error).startswith("text")


def test_an_export_reads_back_as_the_same_team():
    for team in LIBRARY.all(Team):
        (again,) = parse(text := showdown.export(team))
        assert (tuple(again.pokemon), again.problems) == (team.pokemon, [])
        assert text.startswith(f"{team.pokemon[0].name}\n")


def test_no_item_is_no_species():
    (team,) = team_files.read(ROOT / "tests" / "samples" / "team-no-item.txt", LIBRARY)

    assert (names(team), team.problems) == (["Alakazam", "Starmie", "Snorlax"], [])


SETS = [{"name": "Onix", "species": "Mew", "moves": ["Pound"]}, {"name": "", "species": "Mr. Mime"}, {"name": "Abra"}]
PACKED = "Sparky|Pikachu|lightball|static|surf,fly|Timid|,,,252,4,252|F|||50|,,,,,Fire]"
PACKED += "Mr. Mime||||pound|||||||]Onix||||bind|||||||"


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("data", "titles"),
    [
        (SETS, ["Imported team"]),
        (["Mew", "mr mime", "Abra"], ["Imported team"]),
        ([SETS, [], SETS], ["Imported team", "Imported team 3"]),
        ([{"name": "A", "data": SETS}, {"name": "B", "data": SETS}], ["A", "B"]),
    ],
)
def test_json_is_read(data, titles, indent):
    found = [(team.name, names(team), team.problems) for team in parse(json.dumps(data, indent=indent))]

    assert found == [(title, ["Mew", "Mr. Mime", "Abra"], []) for title in titles]


@pytest.mark.parametrize(
    ("text", "message"),
    [('[\n{"species": "Mew"\n{', "line 3: not valid JSON"), ("[" * 9999 + '"a"' + "]" * 9999, "too deeply")],
    ids=["unclosed", "deep"],
)
def test_broken_json_says_where(text, message):
    with pytest.raises(BadInput, match=message):
        parse(text)


@pytest.mark.parametrize("title", ["", "gen1ou]Old/Mine|"])
def test_a_packed_team_may_be_wrapped_anywhere(title):
    whole = title + PACKED
    wrapped = ["\n".join(whole[at : at + room] for at in range(0, len(whole), room)) for room in range(40, len(whole))]

    for text in (*wrapped, title + PACKED.replace("]", "]\n"), title + PACKED.replace("]", "\n]")):
        found = [(names(team), team.problems) for team in parse(f"{text}\n{text}")]
        assert found == [(["Pikachu", "Mr. Mime", "Onix"], [])] * 2, text


@pytest.mark.parametrize(
    "empty", ["Untitled 1|", "gen1ou]Untitled 1|", "gen9ou-box]Old/Untitled 1|", "=== Untitled 1 ==="]
)
@pytest.mark.parametrize("place", range(3))
def test_an_empty_team_in_a_backup_is_left_out_with_a_note(empty, place):
    lines = [f"gen1ou]A|{PACKED}", f"B|{PACKED}"]
    lines.insert(place, empty)

    teams = parse("\n".join(lines))

    assert [(team.name, len(team.pokemon), team.problems) for team in teams] == [("A", 3, []), ("B", 3, [])]
    assert 'left out, with no Pokémon: "Untitled 1"' in teams[0].notes


def test_teams_of_one_name_are_all_kept_and_a_visitor_without_room_gets_none(home, monkeypatch):
    team, saved = attrs.evolve(LIBRARY.all(Team)[0], name="A"), SavedTeams(LIBRARY)
    saved.save(team)
    saved.add_all([team, attrs.evolve(team, name="a 3"), team, attrs.evolve(team, name="A!")])
    assert sorted(team.name for team in SavedTeams(LIBRARY).teams.values()) == ["A", "A 2", "A 4", "A!", "a 3"]

    monkeypatch.setattr(files, "MOST_FILES_OF_A_VISITOR", 7)
    visit = contextvars.copy_context()
    visit.run(folders.visitor_folder.set, home)
    with pytest.raises(BadInput, match="room for 2 more, not 3"):
        visit.run(saved.add_all, [team] * 3)
    assert len(SavedTeams(LIBRARY).teams) == 5


def test_a_short_team_is_ready_to_play_with_neutral_cards(tmp_path):
    (path := tmp_path / "team.txt").write_text("Mew, Garchomp, Abra")

    team, notices = team_files.for_game(str(path), CLASSIC, LIBRARY)

    assert CLASSIC.problems(team) == []
    assert (names(team)[:2], team.terrain.name, team.weather.name) == (["Mew", "Abra"], "Open Field", "Clear")
    assert ["Garchomp" in notices[0], "filled with" in notices[1]] == [True, True]


def test_a_long_team_is_cut_to_the_format_with_a_notice():
    team, (notice,) = team_files.for_game("tide pool", QUICK, LIBRARY)

    assert len(team.pokemon) == 3
    assert LIBRARY.get(Team, "Tide Pool").pokemon[5].name in notice


def test_saved_teams_come_back_whole_and_a_damaged_file_is_kept_apart(home):
    team = attrs.evolve(LIBRARY.all(Team)[0], name='../[/] "é"')
    saved = SavedTeams(LIBRARY)
    first = saved.save(team)
    first.write_text("[[team]]\npokemon = [")

    again = SavedTeams(LIBRARY)
    second = again.save(team)

    assert first.parent == second.parent == home / "teams" / "arena"
    assert first.read_text() == "[[team]]\npokemon = ["
    assert str(first) in again.problems[0]
    assert SavedTeams(LIBRARY).teams == {second: team}


def test_a_failed_save_leaves_the_old_team(monkeypatch):
    saved, team = SavedTeams(LIBRARY), LIBRARY.all(Team)[0]
    path = saved.save(team)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadInput, match="no space left"):
        saved.save(attrs.evolve(team, pokemon=team.pokemon[:1]), path)

    assert SavedTeams(LIBRARY).teams == {path: team}
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("query", "kind", "order", "first"),
    [
        ("mr mime", None, "No", ["Mr. Mime"]),
        ("char", None, "No", ["Charmander", "Charmeleon", "Charizard"]),
        ("fire flying", None, "Name", ["Charizard", "Moltres"]),
        ("transform", None, "No", ["Ditto", "Mew"]),
        ("hp >= 40", "Normal", "No", ["Chansey", "Snorlax"]),
        ("", "Dragon", "HP", ["Dragonite", "Dragonair", "Dratini"]),
    ],
)
def test_search_finds_names_types_attacks_and_numbers(query, kind, order, first):
    found = CardSearch(LIBRARY.all(PokemonCard)).search(query, kind, order)

    assert [card.name for card in found][: len(first)] == first


def test_coverage_counts_hitters_and_shared_weaknesses():
    team = [LIBRARY.get(PokemonCard, name) for name in ("Charmander", "Pikachu")]

    counts = CardSearch(LIBRARY.all(PokemonCard)).coverage(team)

    assert (counts["Ground"], counts["Grass"], counts["Water"], counts["Flying"]) == ((0, 2), (1, 0), (1, 1), (1, 0))
