"""The figures of docs/balance.md. Name parts to run only those: bots, hard, board, pace, teams, budget, flags."""

import itertools
import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from multiprocessing import Pool
from typing import NamedTuple

from pokemini import View
from pokemini.core.dice import derive, rng_from
from pokemini.core.game import Choices
from pokemini.core.gc_tuning import collect_rarely
from pokemini.core.log import Player
from pokemini.core.table import Table
from pokemini.games.arena.bots.hard import Hard
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.content.teams import FORMATS
from pokemini.games.arena.game import GAME, ready_teams
from pokemini.games.arena.rules.commands import END, Command, Move
from pokemini.games.arena.rules.state import State
from pokemini.grid.cells import gap_squared
from pokemini.runtime.players import bot_player, make_bots, play_bot
from pokemini.runtime.simulation import Played, Simulation, by_card, play_all, play_one, share, summarise

SEED = 2026
FLAGS_SEED = 2027
JOBS = os.cpu_count() or 1


class FlagsGame(NamedTuple):
    won: bool  # by the first of the two bots
    first_player_won: bool
    turns: int
    lead_changed: bool
    seconds: list[float]  # each of that bot's turns


class Runaway:
    """Keeps as far from the foe as it can, and never attacks."""

    def choose(self, view: View, rng: random.Random) -> Command:
        moves = [command for command in view.legal if isinstance(command, Move)]
        if moves:
            return max(moves, key=lambda move: gap_squared(move.to, view.foe.cell))
        return END if END in view.legal else view.legal[0]


def run(
    bots: str, games: int, form: str = "quick", mirror: bool = False, seed: int = SEED
) -> tuple[list[Played], dict]:
    simulation = Simulation("arena", games, seed, tuple(bots.split(",")), Choices({"format": form}, mirror=mirror))
    played = list(play_all(simulation, JOBS))
    return played, summarise(simulation, played, 0)


def duel(bots: str, games: int, mirror: bool = False) -> None:
    _, summary = run(bots, games, mirror=mirror)
    slowest = f"slowest decision {summary['slowest_decision_seconds']:.2f} s"
    print(f"{bots + (', mirrored' if mirror else ''):<32}{share(summary['wins'][0], games)}  {slowest}", flush=True)


def bots() -> None:
    duel("easy,random", 400)
    duel("normal,easy", 1000)
    duel("normal,tools.balance:Runaway", 100)


def hard() -> None:
    duel("hard,normal", 500)
    duel("hard,normal", 400, mirror=True)
    times = []
    for seed in range(4):
        setup = GAME.setup(Choices(round=seed), random.Random(seed))
        table = Table.begin(GAME, setup, dict.fromkeys(GAME.seats(2), Player("hard")), seed)
        while seat := table.waiting:
            view, began = table.view(seat), time.perf_counter()
            table.submit(seat, Hard().choose(view, table.bot_rng(seat)))
            if view.state.phase == "beginning":
                times.append(time.perf_counter() - began)
    print(f"hard opening a classic turn: median {statistics.median(times):.3f} s, most {max(times):.3f} s")


def board() -> None:
    duel("normal,careless", 1000)
    duel("normal,greedy", 1000)


def _pace(form: str, played: Sequence[Played], summary: dict) -> None:
    tally, turns, games = summary["tally"], summary["turns"], summary["games"]
    print(f"{form}: median {turns['median']:g} turns, most {turns['max']}")
    print(f"  first player {share(summary['first_player_wins'], games)}")
    print(f"  no attack in {1 - tally['attacks'] / turns['total']:.1%} of turns")
    print(f"  Struggle is {tally['struggles'] / tally['attacks']:.1%} of attacks")
    print(f"  stalling damage in {share(tally['games_with_stalling'], games)}")
    arenas = shipped_library().all(Arena)
    for index, arena in enumerate(arenas):
        there = [game for number, game in enumerate(played) if number // 2 % len(arenas) == index]
        print(
            f"  red on {arena.name:<12}{share(sum(game.winning_seat == 'red' for game in there), len(there))}",
            flush=True,
        )


def pace() -> None:
    _pace("quick", *run("normal,normal", 2000))
    _pace("classic", *run("normal,normal", 600, "classic"))


def teams() -> None:
    """Each pair of ready teams, from both sides, on every arena."""
    for form, repeats in (("quick", 2), ("classic", 2)):
        pairs = list(itertools.permutations(ready_teams(FORMATS[form]), 2))
        jobs = [
            (
                Simulation(
                    "arena", 0, SEED + index, ("normal",) * 2, Choices({"format": form}, {"red": red, "blue": blue})
                ),
                2 * number,
            )
            for index, (red, blue) in enumerate(pairs)
            for number in range(repeats * len(shipped_library().all(Arena)))
        ]
        with Pool(initializer=collect_rarely) as pool:
            played = pool.starmap(play_one, jobs, chunksize=8)
        wins = Counter(job.choices.teams[game.winning_seat].name for (job, _), game in zip(jobs, played, strict=True))
        for name, count in wins.most_common():
            print(f"{form:<8}{name:<14}{share(count, 2 * len(jobs) // len(wins))}", flush=True)


def budget() -> None:
    played, summary = run(
        "normal,normal", 5000, "budget", seed=SEED + 1
    )  # not the games that the points were corrected by
    _pace("budget", played, summary)
    for card in by_card(played):
        print(f"{card['name']:<14}{share(card['wins'], card['games'])}")


def _lead_changes_late(states: Sequence[State]) -> bool:
    """Whether, after turn 10, a side takes the lead that the other had last. A tie is nobody's lead."""
    leads = [(s.number, s.red.score > s.blue.score) for s in states if s.red.score != s.blue.score]
    return any(number > 10 and was != now for (_, was), (number, now) in itertools.pairwise(leads))


def _flags_game(labels: tuple[str, str], number: int) -> FlagsGame:
    """Game `number` of `pokemini simulate --format flags --seed FLAGS_SEED`."""
    round_, turned = divmod(number, 2)
    setup = GAME.setup(Choices({"format": "flags"}, round=round_), rng_from("simulated setup", FLAGS_SEED, round_))
    seats = GAME.seats(2)[::-1] if turned else GAME.seats(2)
    players = {seat: bot_player(label) for seat, label in zip(seats, labels, strict=True)}
    table = Table.begin(GAME, setup, players, derive("simulated dice", FLAGS_SEED, number) >> 16)
    bots, thinking = make_bots(GAME, players), Counter[int]()
    while seat := table.waiting:
        now, began = table.progress, time.process_time()
        play_bot(table, bots[seat])
        if seat == now.seat == seats[0]:
            thinking[now.turn] += time.process_time() - began
    states = [entry.state for entry in table.finished_record().entries]
    end = states[-1]
    first_won, changed = end.winner == states[0].turn, _lead_changes_late(states)
    return FlagsGame(end.winner == seats[0], first_won, end.number, changed, list(thinking.values()))


def flags_match(bots: str, games: int = 500) -> None:
    first, second = bots.split(",")
    played = [_flags_game((first, second), number) for number in range(games)]
    times = [seconds for game in played for seconds in game.seconds]
    print(f"flags, {bots:<25}{share(sum(game.won for game in played), games)}")
    print(f"  first player {share(sum(game.first_player_won for game in played), games)}")
    print(f"  the lead changes after turn 10 in {share(sum(game.lead_changed for game in played), games)}")
    print(f"  turns: quartiles {statistics.quantiles(game.turns for game in played)}")
    print(f"  {first} thinks {statistics.mean(times):.3f} CPU s a turn, most {max(times):.3f} s", flush=True)


def flags() -> None:
    for bots in ("normal,brawler", "normal,greedy", "normal,normal", "hard,normal"):
        flags_match(bots)


PARTS = {part.__name__: part for part in (bots, hard, board, pace, teams, budget, flags)}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty:
        os.environ["POKEMINI_HOME"] = empty  # the shipped cards alone
        collect_rarely()
        for name in sys.argv[1:] or PARTS:
            PARTS[name]()
