"""How `normal` fares in the gym run, with sensible picks. python -m tools.gym_curve [RUNS] [FIRST_SEED]"""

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


def main(count: int = 300, first_seed: int = 0) -> None:
    collect_rarely()
    league, cards = leagues.leagues()[0][0], shipped_library()
    tries, won = Counter[str](), Counter[str]()
    for number in range(count):
        run = runs.begin(league, first_seed + number)
        starter = run.offers[number % len(run.offers)]
        run = runs.take(run, starter)
        while not run.is_over:
            if run.offers:
                run = runs.take(run, picking.offer(run, cards))
                continue
            fighters, leader = picking.fighters(run, cards), run.gym.leader
            beaten = wins(run, fighters, [run.bag[index] for index in picking.items(run, cards)])
            tries[leader] += 1
            won[leader] += beaten
            run = runs.after_battle(run, beaten, fighters)
        for name in (starter.card, "All runs"):
            tries[name] += 1
            won[name] += run.is_won
    for name in (*(gym.leader for gym in league.gym), *(starter.pokemon for starter in league.starter), "All runs"):
        print(f"| {name} | {tries[name]} | {won[name] / max(1, tries[name]):.0%} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
