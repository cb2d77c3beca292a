"""How even the dealt teams are, by the estimate and in games really played. See docs/balance.md.

python -m tools.fair_deals openings [DEALS] | start [RUNS] | played FORMAT DEALS GAMES [dealt | random]
"""

import datetime
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence

from pokemini.core.dice import SeededDice, derive
from pokemini.core.game import Choices
from pokemini.core.gc_tuning import collect_rarely
from pokemini.core.table import Table
from pokemini.games.arena.content import team_generation
from pokemini.games.arena.content.enums import BLUE
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import FORMATS, Setup, Team
from pokemini.games.arena.dealing.openings import ambusher
from pokemini.games.arena.game import GAME, ready_teams
from pokemini.games.arena.league import daily
from pokemini.games.arena.study.analysis import win_chances
from pokemini.runtime.matches import draw_setup
from pokemini.runtime.players import bot_player, make_bots, play_bot

SEED = 7_000_000
PLAYERS = {"red": bot_player("normal"), "blue": bot_player("normal")}


def dealt(form: str, number: int, own: Team | None = None) -> Setup:
    return draw_setup(GAME, Choices({"format": form}, {"red": own} if own else {}), SEED + number)


def undealt(form: str, number: int) -> Setup:
    return draw_setup(GAME, Choices({"format": form}, round=number), SEED + number)


def own_team(form: str, number: int) -> Team:
    """By turns a ready team, and one filled up with care as the builder does."""
    if number % 2:
        ready = ready_teams(FORMATS[form])
        return ready[number // 2 % len(ready)]
    rng, cards = random.Random(number), library()
    team = team_generation.with_pokemon(Team(name="Mine", pokemon=()), FORMATS[form], cards, rng, covering=True)
    return team_generation.with_field(team_generation.with_items(team, FORMATS[form], cards, rng), cards, rng)


def opening_chance(setup: Setup, seed: int) -> float:
    return win_chances([GAME.start(setup, SeededDice(seed)).state])[0]


def _ways() -> Iterator[tuple[str, Callable[[int], Setup]]]:
    yield "daily", lambda number: daily.setup_of(datetime.date(2027, 1, 1) + datetime.timedelta(number))
    for form in FORMATS:
        yield form, lambda number, form=form: dealt(form, number)
        yield f"{form}, own team", lambda number, form=form: dealt(form, number, own_team(form, number))
    yield "quick, random teams", lambda number: undealt("quick", number)


def openings(deals: int = 200) -> None:
    print("| Deal | Open at 35-65% | Range | Blue could ambush | Pokémon seen | CPU ms, median and most |")
    for name, deal in _ways():
        setups, times = [], []
        collect_rarely()  # as a new process does, or the deals that are kept here would slow the collector
        for number in range(deals):
            began = time.process_time()
            setups.append(deal(number))
            times.append(1000 * (time.process_time() - began))
        chances = [opening_chance(setup, SEED + number) for number, setup in enumerate(setups)]
        fair = sum(0.35 <= chance <= 0.65 for chance in chances) / deals
        ambushes = sum(ambusher(setup, BLUE) is not None for setup in setups)
        seen = {card.name for setup in setups for card in (*setup.red.pokemon, *setup.blue.pokemon)}
        print(
            f"| {name} | {fair:.1%} | {min(chances):.0%} to {max(chances):.0%} | {ambushes} | {len(seen)} "
            f"| {statistics.median(times):.0f}, {max(times):.0f} |",
            flush=True,
        )


_FRESH_START = """
import sys, time
from pokemini.core.game import Choices
from pokemini.core.gc_tuning import collect_rarely
from pokemini.games.arena.game import FORMATS, GAME, ready_teams
from pokemini.runtime.matches import draw_setup
form, seed = sys.argv[1], int(sys.argv[2])
collect_rarely(), GAME.bots(), GAME.options()
began = time.process_time()
teams = {} if sys.argv[3] == "dealt" else dict(zip(("red", "blue"), ready_teams(FORMATS[form])))
draw_setup(GAME, Choices({"format": form}, teams), seed)
print(1000 * (time.process_time() - began))
"""


def start(runs: int = 10) -> None:
    """In fresh processes, where nothing is cached: a deal against two ready teams, side by side."""

    def timed(*arguments: object) -> float:
        return float(subprocess.check_output([sys.executable, "-c", _FRESH_START, *map(str, arguments)]))

    for form in FORMATS:
        added = [timed(form, SEED + run, "dealt") - timed(form, SEED + run, "ready") for run in range(runs)]
        print(f"{form}: a deal adds {statistics.median(added):.0f} ms at the median, and {max(added):.0f} at most")


def _red_wins(setup: Setup, seed: int) -> bool:
    table, bots = Table.begin(GAME, setup, PLAYERS, seed), make_bots(GAME, PLAYERS)
    while table.waiting:
        play_bot(table, bots[table.waiting])
    return table.progress.winner == "red"


def _spread(rates: Sequence[float], games: int) -> float:
    """The standard deviation of the deals' true win rates: what is seen, less what so few games add."""
    noise = statistics.mean(rate * (1 - rate) / (games - 1) for rate in rates)
    return max(0.0, statistics.variance(rates) - noise) ** 0.5


def played(form: str, deals: int, games: int, *kinds: str) -> None:
    for name in kinds or ("dealt", "random"):
        deal = {"dealt": dealt, "random": undealt}[name]
        results, rates = [], []
        for number in range(deals):
            setup, seeds = deal(form, number), [derive("fair", number, game) for game in range(games)]
            results += [(opening_chance(setup, seed), _red_wins(setup, seed)) for seed in seeds]
            rates.append(sum(won for _, won in results[-games:]) / games)
        print(f"{form}, {name} teams: true win rates spread by {100 * _spread(rates, games):.0f} points")
        for low, high in ((0, 0.2), (0.2, 0.35), (0.35, 0.5), (0.5, 0.65), (0.65, 0.8), (0.8, 1)):
            if band := [result for result in results if low <= result[0] < high]:
                rated, won = map(statistics.mean, zip(*band, strict=True))
                print(f"| {low:.0%} to {high:.0%} | {len(band)} | {rated:.0%} | {won:.0%} |", flush=True)


if __name__ == "__main__":
    collect_rarely()
    part, *rest = sys.argv[1:] or ["openings"]
    {"openings": openings, "start": start, "played": played}[part](*(int(w) if w.isdigit() else w for w in rest))
