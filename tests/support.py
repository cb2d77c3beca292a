"""Small battles, whole games and real processes for the tests."""

import json
import random
import subprocess
from functools import cache
from pathlib import Path

from pokemini.core.dice import ScriptedDice
from pokemini.core.game import Choices
from pokemini.core.logfile import LogFile
from pokemini.core.table import Table
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Item, PokemonCard, TerrainCard, Weather
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.content.teams import Setup, Team
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules import commands, turn
from pokemini.games.arena.rules.state import waiting
from pokemini.games.arena.study import scenarios
from pokemini.runtime.players import bot_player, make_bot, play_bot
from tools.terminal import POKEMINI

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
FIELD = "1.........\n..........\n..........\n.........2"


def side(*team, **more):
    return {"team": [{"card": member} if isinstance(member, str) else member for member in team], **more}


def battle(red=None, blue=None, tables=None, **start):
    """Red to play with the kit's cards; by default two Plains that touch."""
    data = {
        "packs": ["kit.toml"],
        "start": {"map": FIELD, "turn": "red", **start},
        "red": red or side("Plain", at="c2"),
        "blue": blue or side("Plain", at="d2"),
        **(tables or {}),
    }
    return scenarios.run(scenarios.build(data, "test", CASES)).state


def play(state, *texts, dice=()):
    script = ScriptedDice(dice)
    for text in texts:
        seat = waiting(state)
        state = turn.decide(state, seat, commands.parse(text, state.side(seat)), script).state
    assert script.left == 0
    return state


@cache
def kit():
    return Library([Library.read_pack(CASES / "kit.toml")])


def kit_setup(red=("Kit Charmander", "Bird"), blue=("Plain", "Swimmer"), items=("Kit Potion", "Kit Boost"), map=None):
    """A set-up that tuning the shipped cards cannot change."""
    cards = kit()

    def team(name, members, held):
        return Team(
            name=name,
            pokemon=tuple(cards.get(PokemonCard, member) for member in members),
            terrain=cards.get(TerrainCard, "Kit Lake"),
            weather=cards.get(Weather, "Kit Rain"),
            items=tuple(cards.get(Item, item) for item in held),
        )

    rows = map or ",,..T...==..\n,,.??.#.==..\n..1....2..^^\n.::.#.~~..^^\n.::...~~...."
    return Setup("quick", Arena(name="Yard", map=rows), team("Reds", red, items), team("Blues", blue, ["Kit Ether"]))


def bot_table(seed, bots=("random", "random"), form="quick", file=None):
    setup = GAME.setup(Choices({"format": form}, round=seed), random.Random(seed))
    return Table.begin(GAME, setup, dict(zip(("red", "blue"), map(bot_player, bots), strict=True)), seed, file)


def play_on(table, commands=10_000):
    bots = {seat: make_bot(GAME, player.bot) for seat, player in table.players.items()}
    while table.waiting and table.commands < commands:
        play_bot(table, bots[table.waiting])
    return table


def write_log(path, seed=1, commands=10_000):
    play_on(bot_table(seed, ("normal", "normal"), file=LogFile(path, sync=False)), commands).close()
    return path


def examples_in(page):
    """The Python in a page of the manual."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return [block.split("```")[0] for block in text.split("```python\n")[1:]]


def edit_line(path, number, change):
    lines = path.read_text().splitlines()
    data = json.loads(lines[number - 1])
    change(data)
    lines[number - 1] = json.dumps(data)
    path.write_text("\n".join(lines) + "\n")


def run(*arguments, typed="", cwd=None):
    """The real command, in its own process. Whatever it is given, it shows no traceback."""
    done = subprocess.run(
        [*POKEMINI, *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8", cwd=cwd, timeout=120
    )
    assert "Traceback" not in done.stderr
    return done


SAVED_AS = {
    "bom": lambda text: b"\xef\xbb\xbf" + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be-unmarked": lambda text: text.encode("utf-16-be"),
    "spaces-and-blank-lines": lambda text: ("\n" + text.replace("\n", "  \n\n")).encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
}


def add_arena_without_flags(home):
    (home / "packs" / "arena").mkdir(parents=True)
    (home / "packs" / "arena" / "yard.toml").write_text('[[arena]]\nname = "Yard"\nmap = """\n1....\n....2\n"""\n')
