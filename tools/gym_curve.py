"""How `normal` fares in the gym run, with sensible picks. python -m tools.gym_curve [RUNS] [FIRST_SEED]"""

import multiprocessing
import sys
from collections import Counter

from pokemini.arena.game import GAME
from pokemini.arena.library import shipped_library
from pokemini.box.players import bot_player, make_bots, play_bot
from pokemini.core.collector import collect_rarely
from pokemini.core.table import Table
from pokemini.league import leagues, picking, runs


def wins(run: runs.Run, fighters: list[str], items: list[str]) -> bool:
    players = {"red": bot_player("normal"), "blue": bot_player(run.gym.style)}
    setup = runs.setup_for(run, fighters, items, shipped_library())
    table, bots = Table.begin(GAME, setup, players, runs.battle_seed(run)), make_bots(GAME, players)
    while table.waiting:
        play_bot(table, bots[table.waiting])
    return table.progress.winner == "red"


def one_run(seed: int) -> list[tuple[str, bool]]:
    """Each battle's leader and result, and then the Starter's and the run's."""
    cards, run = shipped_library(), runs.begin(leagues.leagues()[0][0], seed)
    starter, results = run.offers[seed % len(run.offers)], []
    run = runs.take(run, starter)
    while not run.is_over:
        if run.offers:
            run = runs.take(run, picking.offer(run, cards))
            continue
        fighters = picking.fighters(run, cards)
        results.append((run.gym.leader, wins(run, fighters, [run.bag[at] for at in picking.items(run, cards)])))
        run = runs.after_battle(run, results[-1][1], fighters)
    return [*results, (starter.card, run.is_won), ("All runs", run.is_won)]


def main(count: int = 300, first_seed: int = 0) -> None:
    with multiprocessing.Pool(initializer=collect_rarely) as pool:
        results = Counter(
            result for run in pool.map(one_run, range(first_seed, first_seed + count), 3) for result in run
        )
    league = leagues.leagues()[0][0]
    for name in (*(gym.leader for gym in league.gym), *(starter.pokemon for starter in league.starter), "All runs"):
        tries = results[name, True] + results[name, False]
        print(f"| {name} | {tries} | {results[name, True] / max(1, tries):.0%} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
