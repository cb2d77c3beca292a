"""Runs on disk, one file each, and their battles, which are ordinary saved games."""

import datetime
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import tomli_w

from pokemini.arena.cards import Item, PokemonCard
from pokemini.arena.game import GAME
from pokemini.arena.library import library
from pokemini.arena.terms import BLUE, RED
from pokemini.box import matches, saves
from pokemini.box.matches import Match
from pokemini.core import files, folders, schema
from pokemini.core.errors import BadInput
from pokemini.core.log import Player
from pokemini.league import runs
from pokemini.league.leagues import League
from pokemini.league.runs import Kind, Run

GYM = "gym"  # a battle's occasion is this word and its run's name


def _folder() -> Path:
    return folders.player_folder() / "runs"


def _read(path: Path) -> Run:
    data = files.read_toml(path)
    if type(version := data.get("format")) is int and version > runs.FORMAT:
        raise BadInput(f"{path}: this run has format version {version}, which is newer; update pokemini to open it")
    return schema.structure(data, Run, path)


class RunFile:
    """Each change is on disk before it shows."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.run = _read(path)

    @classmethod
    def begin(cls, league: League) -> "RunFile":
        path = _folder() / f"{datetime.datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(2)}.toml"
        files.write_atomically(path, tomli_w.dumps(schema.unstructure(runs.begin(league, matches.new_seed()))))
        return cls(path)

    @classmethod
    def of_battle(cls, occasion: str) -> "RunFile | None":
        found = (path for path in files.toml_files(_folder()) if occasion == f"{GYM} {path.stem}")
        return next(map(cls, found), None)

    def check_cards(self) -> None:
        """A pack that it uses may have gone."""
        run, cards = self.run, library()
        run.league.check(cards, self.path)
        named: list[tuple[type, str]] = [
            (Item if offer.kind is Kind.ITEM else PokemonCard, offer.card) for offer in run.offers
        ]
        for kind, name in (*named, *((PokemonCard, name) for name in run.roster), *((Item, name) for name in run.bag)):
            cards.get(kind, name, self.path)

    def _check_unchanged(self) -> None:
        before, self.run = self.run, _read(self.path)
        if self.run != before:
            raise BadInput("this run has gone on in another window; it is now shown as it stands")

    def keep(self, run: Run) -> None:
        self._check_unchanged()
        files.write_atomically(self.path, tomli_w.dumps(schema.unstructure(run)))
        self.run = run

    @property
    def log(self) -> Path:
        """The next battle's, which exists once that has begun."""
        return saves.saves_folder() / f"{GYM}-{self.path.stem}-{self.run.battle}.jsonl"

    def settled(self) -> Run:
        """With the result of a battle that has ended since, wherever it was played."""
        saved = saves.summarise(0, self.log) if not self.run.is_over and matches.has_game(self.log) else None
        if saved is None or saved.outcome is None:
            return self.run
        return runs.after_battle(self.run, saved.outcome.winner == RED, saves.brought(saved))

    def battle(self, fighters: Sequence[str], items: Sequence[str], name: str) -> Match:
        self._check_unchanged()
        run = self.run
        players = {str(RED): Player(name), str(BLUE): Player(run.gym.leader, str(run.gym.style))}
        setup = runs.setup_for(run, fighters, items, library())
        return matches.begin(GAME, setup, players, runs.battle_seed(run), self.log, f"{GYM} {self.path.stem}")


class Shelf(NamedTuple):
    files: list[RunFile]  # the latest first
    problems: list[str]


def all_runs() -> Shelf:
    shelf = Shelf([], [])
    for path in files.toml_files(_folder())[::-1]:
        try:
            shelf.files.append(RunFile(path))
        except BadInput as error:
            shelf.problems.append(f"{error} (this run is left as it is)")
    return shelf
