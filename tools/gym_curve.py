"""How three players fare in the gym run. python -m tools.gym_curve sensible|random|damage RUNS FIRST_SEED

It uses one process. With --file it keeps each run, and plays only the seeds that the file lacks.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt
from pathlib import Path
from statistics import mean
from typing import Any

from pokemini.core.gc_tuning import collect_rarely
from pokemini.core.log import Player
from pokemini.core.table import Table
from pokemini.games.arena.content.teams import Setup
from pokemini.games.arena.game import GAME
from pokemini.games.arena.league import battles, leagues, picking, run_rules
from pokemini.games.arena.league.leagues import League
from pokemini.games.arena.rules.state import State
from pokemini.runtime.players import make_bot, play_bot
from tools.run_players import CARDS, AtRandom, MostDamage, Sensible, WithoutItems

MOST_DAMAGE = "damage"
MINDLESS_GOAL = 4  # badges, at which that player's runs are stopped
Results = list[dict[str, Any]]


def fought(setup: Setup, seed: int, red: str, blue: str) -> State:
    labels = {"red": red, "blue": blue}
    table = Table.begin(GAME, setup, {seat: Player(seat, label) for seat, label in labels.items()}, seed)
    bots = {seat: MostDamage() if label == MOST_DAMAGE else make_bot(GAME, label) for seat, label in labels.items()}
    while table.waiting:
        play_bot(table, bots[table.waiting])
    end: State = table.finished_record().state
    return end


def kept_results(play: Callable[[int], dict[str, Any]], seeds: range, file: Path | None) -> Results:
    collect_rarely()
    kept = dict(map(json.loads, file.read_text().splitlines())) if file and file.exists() else {}
    for seed in seeds:
        if seed not in kept:
            kept[seed] = play(seed)
            if file:
                with file.open("a") as lines:
                    print(json.dumps([seed, kept[seed]]), file=lines)
    return [kept[seed] for seed in seeds]


def one_run(league: League, policy: str, level: int, seed: int) -> dict[str, Any]:
    player = AtRandom(seed) if policy == "random" else WithoutItems() if policy == MOST_DAMAGE else Sensible()
    run, fights, stops, offered = run_rules.begin(league, seed, level), [], [], []
    starter = run.offers[seed % len(run.offers)]
    run = run_rules.take(run, starter)
    while not run.is_over and not (policy == MOST_DAMAGE and run.badges == MINDLESS_GOAL):
        if run.offers:
            offered += [[offer.card for offer in run.offers]] if {o.kind for o in run.offers} == {"perk"} else []
            run = run_rules.take(run, player.offer(run))
        elif run.ways:
            stops.append(stop := player.way(run))
            run = run_rules.walk(run, stop, CARDS)
        else:
            foe, items = battles.opponent(run, CARDS), picking.items(run, CARDS) if player.uses_items else []
            setup = battles.setup_for(run, picking.fighters(run, CARDS), [run.bag[at] for at in items], CARDS)
            end = fought(setup, battles.battle_seed(run), MOST_DAMAGE if policy == MOST_DAMAGE else "normal", foe.style)
            name = "Trainers" if run.challenged else f"{foe.name}, {foe.terms.rule}"
            fights.append([name, end.winner == "red", end.number])
            run = run_rules.after_battle(run, run_rules.result_of(setup, end), CARDS)
    facts = {"starter": starter.card, "badges": run.badges, "won": run.is_won, "perks": run.perks, "roster": run.roster}
    return {**facts, "battles": fights, "stops": [stop.kind for stop in stops], "offered": offered}


def share(results: Sequence[bool]) -> str:
    """With Wilson's 95% interval."""
    count, z = len(results), 1.96
    if not count:
        return "none"
    middle = (sum(results) + z * z / 2) / (count + z * z)
    half = z * sqrt(sum(results) * (count - sum(results)) / count + z * z / 4) / (count + z * z)
    return f"{sum(results)} of {count}, {mean(results):.0%} ({middle - half:.0%} to {middle + half:.0%})"


def report(league: League, runs: Results) -> None:
    fights = [fight for run in runs for fight in run["battles"]]
    for name in (*(f"{gym.leader}, {rule.name}" for gym in league.gym for rule in gym.rule), "Trainers"):
        if own := [fight for fight in fights if fight[0] == name]:
            print(f"| {name} | {share([won for _, won, _ in own])} | {mean(turns for *_, turns in own):.0f} turns |")
    for starter in league.starter:
        print(f"{starter.pokemon} finished:", share([run["won"] for run in runs if run["starter"] == starter.pokemon]))
    print("A fourth badge:", share([run["badges"] >= MINDLESS_GOAL for run in runs]))
    print("Finished:", share([run["won"] for run in runs]))
    print("Stops:", dict(Counter(stop for run in runs for stop in run["stops"])))
    if won := [run for run in runs if run["won"]]:
        turns = mean(sum(turns for *_, turns in run["battles"]) for run in won)
        print(f"A winning run: {mean(len(run['battles']) for run in won):.1f} battles and {turns:.0f} turns")
        for perk, _ in Counter(perk for run in won for perk in run["perks"]).most_common(3):
            print(f"Winning runs with {perk}:", share([perk in run["perks"] for run in won]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policy", choices=("sensible", "random", MOST_DAMAGE))
    parser.add_argument("runs", type=int)
    parser.add_argument("first_seed", type=int)
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--file", type=Path)
    asked, league = parser.parse_args(), leagues.leagues()[0][0]
    seeds = range(asked.first_seed, asked.first_seed + asked.runs)
    report(league, kept_results(lambda seed: one_run(league, asked.policy, asked.level, seed), seeds, asked.file))


if __name__ == "__main__":
    main()
