"""Whether the win chance means what it says, on games that the fit never saw. See docs/replays.md."""

import random
import sys

from pokemini.core.game import Choices
from pokemini.core.gc_tuning import collect_rarely
from pokemini.core.table import Table
from pokemini.games.arena.game import GAME
from pokemini.games.arena.study.analysis import win_chances
from pokemini.runtime.players import bot_player, make_bots, play_bot

GAMES = int(sys.argv[1]) if sys.argv[1:] else 1200
PLAYERS = {"red": bot_player("normal"), "blue": bot_player("normal")}


def main() -> None:
    collect_rarely()
    bands: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    for number in range(GAMES):
        choices = Choices({"format": "quick" if number % 2 else "classic"}, round=number // 2)
        setup = GAME.setup(choices, random.Random(f"calibration {number}"))
        table, bots = Table.begin(GAME, setup, PLAYERS, 2 * 10**9 + number), make_bots(GAME, PLAYERS)
        while table.waiting:
            play_bot(table, bots[table.waiting])
        record = table.finished_record()
        # Positions of one game share its result, so a sample of them says as much as all.
        states = [record.entries[index].state for index in record.turn_starts()[:-1]][number % 3 :: 3]
        for chance in win_chances(states):
            bands[min(9, int(10 * chance))].append((chance, record.progress.winner == "red"))
    print("| Band | Positions | Rated | Won |\n|---|---|---|---|")
    for band, found in enumerate(bands):
        rated, won = (sum(column) / len(found) for column in zip(*found, strict=True))
        print(f"| {10 * band}-{10 * band + 10}% | {len(found):,} | {rated:.1%} | {won:.1%} |")


main()
