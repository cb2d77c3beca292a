"""Runs on disk, one file each, and their battles, which are ordinary saved games."""

import datetime
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import attrs
import tomli_w

from pokemini.core import files, folders, schema
from pokemini.core.errors import BadInput
from pokemini.core.log import Player
from pokemini.games.arena.content.cards import Item, PokemonCard
from pokemini.games.arena.content.enums import BLUE, RED
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.game import GAME
from pokemini.games.arena.league import battles, run_rules, runs
from pokemini.games.arena.league.leagues import League, leagues
from pokemini.games.arena.league.run_text import level_text
from pokemini.games.arena.league.runs import Kind, Run
from pokemini.runtime import matches, saves
from pokemini.runtime.matches import Match

GYM = "gym"  # a battle's occasion is this word and its run's name


def _folder() -> Path:
    return folders.player_folder() / "runs"


def _read(path: Path) -> Run:
    data = files.read_toml(path)
    if type(version := data.get("format")) is int and version > runs.FORMAT:
        raise BadInput(f"{path}: this run has format version {version}, which is newer; update pokemini to open it")
    return attrs.evolve(schema.structure(data, Run, path), format=runs.FORMAT)  # format 1 only has fewer keys


def _write(path: Path, run: Run) -> None:
    files.write_atomically(path, tomli_w.dumps(schema.unstructure(run)))


class RunFile:
    """Each change is on disk before it shows."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.run = _read(path)
        self._settled: tuple[Run, Run] | None = None  # before a finished battle, and after

    @classmethod
    def begin(cls, league: League, level: int = 1) -> "RunFile":
        path = _folder() / f"{datetime.datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(2)}.toml"
        _write(path, run_rules.begin(league, matches.new_seed(), level))
        return cls(path)

    @property
    def occasion(self) -> str:
        return f"{GYM} {self.path.stem}"

    def check_cards(self) -> None:
        """A pack that it uses may have gone."""
        run, cards = self.run, library()
        run.league.check(cards, self.path)
        for name in (*run.roster, *(offer.card for offer in run.offers if offer.is_pokemon)):
            cards.get(PokemonCard, name, self.path)
        for name in (*run.bag, *(offer.card for offer in run.offers if offer.kind is Kind.ITEM)):
            cards.get(Item, name, self.path)
        if run.roster and not run.standing(cards):
            raise BadInput(f"{self.path}, damage: none of its Pokémon has any HP left, which cannot have happened")

    def _check_unchanged(self) -> None:
        before, self.run = self.run, _read(self.path)
        if self.run != before:
            raise BadInput("this run was played in another window; you now see where it has got to")

    def keep(self, run: Run) -> None:
        self._check_unchanged()
        _write(self.path, run)
        self.run = run

    @property
    def log(self) -> Path:
        """The next battle's, which exists once that has begun."""
        return saves.saves_folder() / f"{GYM}-{self.path.stem}-{self.run.battle}.jsonl"

    def settled(self) -> Run:
        """With the result of a battle that has ended since, wherever it was played."""
        run = self.run
        if self._settled and self._settled[0] is run:
            return self._settled[1]
        if not (run.must_fight and matches.has_game(self.log) and saves.summarise(0, self.log).outcome):
            return run
        try:
            record = matches.open_record(self.log)
            if record.game is not GAME or not record.progress.over:
                return run
            self._settled = run, run_rules.after_battle(run, run_rules.result_of(record.setup, record.state), library())
        except BadInput:
            return run  # going on with it will say what is wrong with the log or the cards
        return self._settled[1]

    def take_up(self) -> None:
        """Before it is played on."""
        self.check_cards()
        if (run := self.settled()) != self.run:
            self.keep(run)

    def battle(self, fighters: Sequence[str], items: Sequence[str], name: str) -> Match:
        self._check_unchanged()
        run, foe = self.run, battles.opponent(self.run, library())
        players = {str(RED): Player(name), str(BLUE): Player(foe.name, str(foe.style))}
        setup = battles.setup_for(run, fighters, items, library())
        return matches.begin(GAME, setup, players, battles.battle_seed(run), self.log, self.occasion)


class SavedRuns(NamedTuple):
    files: list[RunFile]  # the latest first
    problems: list[str]
    leagues: list[League]  # for new runs
    league_problems: list[str]

    @property
    def open(self) -> list[RunFile]:
        """With those whose ending has yet to be shown."""
        return [file for file in self.files if not file.run.is_over]


class Start(NamedTuple):
    league: League
    level: int

    @property
    def title(self) -> str:
        return f"A new run in {self.league.name}" + (f", level {self.level}" if self.league.levels > 1 else "")

    @property
    def about(self) -> str:
        return level_text(self.league, self.level) if self.league.levels > 1 else ""


def starts(saved_runs: SavedRuns) -> list[Start]:
    """Each level that is open, the hardest first."""
    played = [file.settled() for file in saved_runs.files]
    return [
        Start(league, level) for league in saved_runs.leagues for level in run_rules.open_levels(league, played)[::-1]
    ]


def all_runs() -> SavedRuns:
    saved_runs = SavedRuns([], [], *leagues())
    for path in files.toml_files(_folder())[::-1]:
        try:
            file = RunFile(path)
            file.settled()  # here, since reading a log is slow work
            saved_runs.files.append(file)
        except BadInput as error:
            saved_runs.problems.append(f"{error} (this run is left as it is)")
    return saved_runs
