"""Making, installing, pricing and printing a pack of one's own."""

import json
import re

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from pokemini.cli import cli
from pokemini.core.errors import BadInput
from pokemini.core.packs import CardLibrary
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.study import pricing
from tests.support import ROOT, run


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def do(*arguments):
    CardLibrary.reload()
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize(
    ("name", "file", "card"),
    [("teapot", "teapot.toml", "Teapot"), ('../Mr "$x" é', "Mr-x-é.toml", '../Mr "$x" é'), ("a.toml", "a.toml", "A")],
)
def test_a_new_pack_installs_with_no_warning_and_has_its_drawing(here, name, file, card):
    do("cards", "new", name)
    done = do("cards", "install", file)
    CardLibrary.reload()

    assert (done.exit_code, done.stderr, [path.name for path in here.glob("*.toml")]) == (0, "", [file])
    assert library().get(PokemonCard, card).name == library().art(card).name == card
    with pytest.raises(BadInput, match="exists already"):
        do("cards", "new", name)


@pytest.mark.parametrize(("name", "message"), [("pikachu", "would replace Pikachu"), ("/", "needs a letter")])
def test_a_name_that_will_not_do_writes_nothing(here, name, message):
    with pytest.raises(BadInput, match=message):
        do("cards", "new", name)

    assert not list(here.glob("*.toml"))


def test_installing_names_a_clash_and_replaces_a_pack_only_when_told(here, home):
    do("cards", "new", "one")
    do("cards", "install", "one.toml")
    first = (here / "one.toml").read_text()
    for name in ("one.toml", "two.txt"):
        (here / name).write_text(first.replace("hp = 22", "hp = 30"))

    assert 'pokemon "One": two packs define it' in do("cards", "install", "two.txt").stderr
    with pytest.raises(BadInput, match="add --replace"):
        do("cards", "install", "one.toml")
    do("cards", "install", "one.toml", "--replace")

    kept = {path.name: path.read_text() == first for path in (home / "packs" / "arena").iterdir()}
    assert kept == {"one.toml": False, "one.toml.bak": True, "two.toml": False}


def test_a_faulty_pack_is_not_installed_even_if_its_last_version_would_mend_it(here, home):
    do("cards", "new", "one")
    do("cards", "install", "one.toml")
    text = (here / "one.toml").read_text()
    (here / "one.toml").write_text(text.replace('name = "One Flop"', 'name = "Other"'))

    with pytest.raises(BadInput, match='no attack called "One Flop"'):
        do("cards", "install", "one.toml", "--replace")

    assert (home / "packs" / "arena" / "one.toml").read_text() == text


@pytest.mark.parametrize("game", ["skirmish", "journey", "duel"])
def test_the_other_games_packs_install(home, game):
    do("cards", "install", ROOT / "tests" / "formats" / "v1" / f"{game}-pack.toml", "--game", game)

    assert (home / "packs" / game / f"{game}-pack.toml").is_file()


def test_a_pack_is_printed_alone(here):
    do("cards", "new", "teapot")
    with pytest.raises(BadInput, match="cards install FILE"):
        do("print", "--pack", "teapot", "-o", "mine.pdf")
    do("cards", "install", "teapot.toml")

    do("print", "--pack", "TEAPOT", "-o", "mine.pdf")

    pages = [page.extract_text() for page in PdfReader(here / "mine.pdf").pages]
    assert (len(pages), "Teapot Flop" in pages[0], "Bulbasaur" in "".join(pages)) == (2, True, False)


def test_a_price_follows_what_a_card_does_and_not_only_its_numbers(here, monkeypatch):
    monkeypatch.setattr(pricing, "GAMES", 8)
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    weedle = do("cards", "show", "weedle", "--json")
    table = {key: value for key, value in json.loads(weedle.stdout).items() if key not in ("points", "name", "attacks")}
    numbers = "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())
    (here / "two.toml").write_text(
        f'[[pokemon]]\nname = "Meek"\nattacks = ["Tackle"]\n{numbers}'
        f'[[pokemon]]\nname = "Sly"\nattacks = ["Lull"]\n{numbers}'
        '[[attack]]\nname = "Lull"\ntype = "Normal"\nkind = "special"\npp = 1\ndamage = 4\nrange = 20\n'
        'effects = [{ do = "counters", stat = "sp_defense", by = -3 }, { do = "inflict", condition = "sleep" }]\n'
        '[[item]]\nname = "Feast"\neffects = [{ do = "heal", amount = 15 }]\n'
    )

    meek, sly, feast = json.loads(do("cards", "price", "two.toml", "--json").stdout)["cards"]

    assert do("cards", "check", "two.toml").stderr.count("is only a guess") == 3
    assert list(sly) == ["name", "points", "low", "high"]
    assert sly["low"] <= sly["points"] <= sly["high"]
    assert sly["points"] > meek["points"]
    assert (feast["name"], feast["low"] <= feast["points"] <= feast["high"]) == ("Feast", True)


def test_a_drawing_of_no_card_and_a_type_of_the_card_game_get_suggestions(here):
    do("cards", "new", "teapot")
    pack = here / "teapot.toml"
    cards, art = pack.read_text().split("[[art]]")
    cards = re.sub(r"(?m)^weak = .*", 'weak = ["Lightning"]', cards)
    pack.write_text(f"{cards}[[art]]{art.replace('Teapot', 'Teapott')}")

    done = do("cards", "check", pack)

    assert 'never drawn; did you mean "Teapot"?' in done.output
    assert 'usual types; did you mean "Electric"?' in done.output


def test_a_team_is_counted_against_the_format_and_may_be_dropped_as_an_address(here):
    (team := here / "my team.txt").write_text("Onix\nAbra\nMew\n")

    quick = run("team", "check", team.as_uri(), "--format", "quick")

    assert (quick.returncode, quick.stdout) == (0, "my team: Onix, Abra and Mew\n")
    assert "3 of six" in do("team", "check", team).output


def test_another_games_pack_is_told_its_game(here):
    pack = ROOT / "tests" / "formats" / "v1" / "skirmish-pack.toml"
    with pytest.raises(BadInput, match="It is a pack for Skirmish, so add --game skirmish"):
        do("cards", "install", pack)

    do("cards", "install", pack, "--game", "skirmish")
    with pytest.raises(BadInput, match="add --game skirmish"):
        do("print", "--pack", "skirmish-pack", "-o", "cards.pdf")


def test_journeys_check_warns_of_slips(here):
    chip = '[[chip]]\nname = "{}"\ncolour = "pink"\npp = 1\nstrength = 2\n{}\n'
    (pack := here / "mine.toml").write_text(
        chip.format("Loop", 'evolves_from = "Loop"') + chip.format("Ekans", "catch = [6]")
    )

    said = do("cards", "check", pack, "--game", "journey").stderr.splitlines()

    expected = ("leads back to itself", "no catch numbers", "needs an Arena pack", "replaces the shipped card")
    assert all(words in warning for words, warning in zip(expected, said, strict=True))


def test_an_address_may_follow_an_equals_sign(here):
    run("play", "--plain", f"--log={(here / 'my game.jsonl').as_uri()}")

    assert (here / "my game.jsonl").exists()
