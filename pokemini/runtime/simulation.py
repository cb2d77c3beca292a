"""Bots playing each other, in pairs of games that cancel the luck of the teams."""

import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import attrs
from attrs import frozen

from pokemini.core.dice import derive, rng_from
from pokemini.core.errors import BadInput
from pokemini.core.game import Choices
from pokemini.core.gc_tuning import collect_rarely
from pokemini.core.logfile import LogFile
from pokemini.core.table import Table
from pokemini.runtime.matches import check_ends, players_needed
from pokemini.runtime.players import bot_player, make_bot, make_bots, play_bot
from pokemini.runtime.registry import load_game

T = TypeVar("T")


@frozen
class Simulation:
    game: str
    games: int
    seed: int
    bots: tuple[str, ...]
    choices: Choices
    logs: Path | None = None

    def log_path(self, number: int) -> Path | None:
        return self.logs and self.logs / f"{self.game}-{self.seed}-{number + 1:05}.jsonl"


@frozen
class Played:
    winner: int | None  # its place in the list of bots
    first_player_won: bool
    turns: int
    slowest_decision: float
    winning_seat: str | None
    brought: dict[str, Sequence[str]]  # by seat
    tally: dict[str, int]


def play_one(simulation: Simulation, number: int) -> Played:
    """Game `number` depends on the seed and that number alone, so any process can play it."""
    game, labels = load_game(simulation.game), simulation.bots
    round_, turned = divmod(number, len(labels))
    choices = attrs.evolve(simulation.choices, round=round_, players=len(labels))
    setup = game.setup(choices, rng_from("simulated setup", simulation.seed, round_))
    places = {seat: (index + turned) % len(labels) for index, seat in enumerate(game.seats(len(labels)))}
    players = {seat: bot_player(labels[place]) for seat, place in places.items()}
    bots = make_bots(game, players)
    path = simulation.log_path(number)
    file = LogFile(path, sync=False) if path else None
    try:
        table = Table.begin(game, setup, players, derive("simulated dice", simulation.seed, number) >> 16, file)
        slowest = 0.0
        while (seat := table.waiting) is not None:
            began = time.perf_counter()
            play_bot(table, bots[seat])
            slowest = max(slowest, time.perf_counter() - began)
    finally:
        if file:
            file.close()
    end, entries = table.progress, table.finished_record().entries
    # A game may open with choices that come before anybody's first turn.
    first = next((now.seat for now in (game.progress(entry.state) for entry in entries) if now.turn), None)
    return Played(
        None if end.winner is None else places[end.winner],
        end.winner == first,
        end.turn,
        slowest,
        end.winner,
        {seat: game.brought(setup, seat) for seat in places},
        game.tally(event for entry in entries for event in entry.events),
    )


def _start_worker() -> None:
    import signal

    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def play_all(simulation: Simulation, jobs: int) -> Iterator[Played]:
    """The games in order."""
    game = load_game(simulation.game)
    seats = len(game.seats(len(simulation.bots)))
    if seats != len(simulation.bots):
        raise BadInput(f"--bots: {game.title} needs {players_needed(game)} bots, like normal,random")
    check_ends(game, simulation.choices.options, "a simulation")
    for label in simulation.bots:
        make_bot(game, label)
    if simulation.logs:
        paths = (simulation.log_path(number) for number in range(simulation.games))
        if taken := next((path for path in paths if path and path.is_file()), None):
            raise BadInput(f"{taken}: this log exists already; give --logs another folder")
    yield from in_order(partial(play_one, simulation), simulation.games, jobs)


def in_order(play: Callable[[int], T], games: int, jobs: int) -> Iterator[T]:
    """Games by their numbers, in so many processes."""
    if (jobs := min(jobs, games)) <= 1:
        yield from map(play, range(games))
        return
    import multiprocessing

    with multiprocessing.Pool(jobs, _start_worker) as pool:
        yield from pool.imap(play, range(games), chunksize=max(1, min(8, games // (8 * jobs))))


def summarise(simulation: Simulation, games: Sequence[Played], seconds: float) -> dict[str, Any]:
    turns = [game.turns for game in games]
    seat_wins = {seat: sum(game.winning_seat == seat for game in games) for seat in games[0].brought}
    return {
        "games": len(games),
        "bots": list(simulation.bots),
        "wins": [sum(game.winner == place for game in games) for place in range(len(simulation.bots))],
        "draws": sum(game.winner is None for game in games),
        "first_player_wins": sum(game.first_player_won for game in games),
        "seat_wins": seat_wins,
        "teams": [
            {"name": team.name, "seat": seat, "wins": seat_wins[seat]}
            for seat, team in simulation.choices.teams.items()
        ],
        "tally": {key: sum(game.tally[key] for game in games) for key in games[0].tally},
        "turns": {"total": sum(turns), "median": statistics.median(turns), "max": max(turns)},
        "seconds": round(seconds, 3),
        "slowest_decision_seconds": round(max(game.slowest_decision for game in games), 4),
    }


def by_card(games: Sequence[Played]) -> list[dict[str, Any]]:
    """How the teams with each card did, the best first."""
    played, won = Counter[str](), Counter[str]()
    for game in games:
        for seat, names in game.brought.items():
            played.update(set(names))
            won.update(set(names) if seat == game.winning_seat else ())
    ranked = sorted(played, key=lambda name: (-won[name] / played[name], name))
    return [{"name": name, "games": played[name], "wins": won[name]} for name in ranked]


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share of wins."""
    z, share = 1.96, wins / games
    centre = (share + z * z / (2 * games)) / (1 + z * z / games)
    half = z * (share * (1 - share) / games + z * z / (4 * games * games)) ** 0.5 / (1 + z * z / games)
    return max(0.0, centre - half), min(1.0, centre + half)


def share(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:6.1%} of {games} ({low:.1%} to {high:.1%})"
