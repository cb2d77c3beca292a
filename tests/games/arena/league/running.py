"""Runs at any point of the road, for the tests."""

from functools import cache

from attrs import evolve

from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.league import leagues, run_rules
from pokemini.games.arena.league.run_files import RunFile
from tests.support import ROOT
from tests.ui.driving import until

FORMATS = ROOT / "tests" / "formats"
KANTO_FILE = ROOT / "cards" / "arena" / "leagues" / "kanto.toml"
CARDS = shipped_library()
TEAM = ("Bulbasaur", "Pidgey", "Geodude")


@cache
def kanto():
    return leagues.read_league(KANTO_FILE)


def set_out(seed=0, **changes):
    return evolve(run_rules.begin(kanto(), seed), **{"roster": TEAM, "offers": (), **changes})


def arriving_at(kind, **changes):
    """At the first such stop after the first gym."""
    runs = (set_out(seed, badges=1, path=(0, 0), **changes) for seed in range(99))
    return next(run_rules.walk(run, way, CARDS) for run in runs for way in run.ways if way.kind == kind)


def at_gym(leg, seed=0, **changes):
    return set_out(seed, badges=leg, path=(0, 0) * (leg + 1), **changes)


def saved(run):
    file = RunFile.begin(kanto())
    file.keep(run)
    return file


async def end_battle(player, loser):
    player.app.screen.table.submit(loser, "concede")
    await player.press("space")
    await until(player, "Result")
