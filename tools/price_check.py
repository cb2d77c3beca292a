"""How near `cards price` comes to the shipped cards' own points. python -m tools.price_check [CARDS] [JOBS]"""

import random
import sys
import time
from functools import partial

from pokemini.core.gc_tuning import collect_rarely
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.study import pricing
from pokemini.runtime.simulation import in_order, share


def main(count: int = 20, jobs: int = 2) -> None:
    near = 0
    for card in random.Random("price check").sample(shipped_library().all(PokemonCard), count):
        began = time.perf_counter()
        price = pricing.price_of(card, list(in_order(partial(pricing.worth_in_one_game, card), pricing.GAMES, jobs)))
        near += abs(price.points - price.printed) <= 2
        print(f"{price} in {time.perf_counter() - began:.0f} s", flush=True)
    print(f"within 2 points: {share(near, count)}")


if __name__ == "__main__":
    collect_rarely()
    main(*map(int, sys.argv[1:]))
