"""`pokemini simulate`."""

import os
import sys
import time
from pathlib import Path
from typing import Any

import attrs
import click

from pokemini.cli.choosing import choices_from, json_flag, setup_flags
from pokemini.cli.output import say, say_json
from pokemini.core.gc_tuning import collect_rarely


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@click.command()
@setup_flags
@click.option("--games", type=click.IntRange(1), default=100, metavar="N", help="How many (default: 100).")
@click.option("--seed", type=int, default=0, metavar="S", help="The same seed gives the same games.")
@click.option(
    "--bots",
    default="normal,normal",
    metavar="A,B",
    help="random, easy, normal, hard, the baselines careless, greedy and brawler, or module:Class.",
)
@click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes (default: one a core).")
@click.option("--logs", type=Path, metavar="DIR", help="Write each game's log into this folder.")
@click.option("--mirror", is_flag=True, help="Both seats bring the same team.")
@click.option("--by-card", is_flag=True, help="Also report how the teams with each card did.")
@json_flag
def simulate(
    game_name: str,
    games: int,
    seed: int,
    bots: str,
    jobs: int | None,
    logs: Path | None,
    mirror: bool,
    by_card: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Let bots play each other. They get random teams, on each arena in turn.

    Games come in pairs: the bots change places, each seat keeps its team, and the dice are fresh.

    \b
    Examples:
      pokemini simulate --games 200 --bots hard,normal --format quick
      pokemini simulate --game journey --bots normal,easy,easy --json
    """
    from pokemini.runtime import simulation
    from pokemini.runtime.registry import load_game

    game = load_game(game_name)
    labels = tuple(label.strip() for label in bots.split(","))
    choices = attrs.evolve(choices_from(game, len(labels), **flags), mirror=mirror)
    plan = simulation.Simulation(game.name, games, seed, labels, choices, logs)
    collect_rarely()
    began = time.perf_counter()
    results = simulation.play_all(plan, jobs or _cores())
    with click.progressbar(results, games, "Playing", hidden=not sys.stderr.isatty(), file=sys.stderr) as shown:
        played = list(shown)
    summary = simulation.summarise(plan, played, time.perf_counter() - began)
    if by_card:
        summary["cards"] = simulation.by_card(played)
    if as_json:
        say_json(summary)
        return
    say(f"{games} games of {game.title} in {summary['seconds']:.1f} s, with 95% confidence intervals")
    if summary["teams"]:
        say("Wins by team:")
        names = [f"{team['name']} ({team['seat']})" for team in summary["teams"]]
        for name, team in zip(names, summary["teams"], strict=True):
            say(f"  {name:<{max(14, *map(len, names))}} {simulation.share(team['wins'], games)}")
        say("Wins by bot, which take turns with each team:")
    for label, wins in (*zip(labels, summary["wins"], strict=True), ("first player", summary["first_player_wins"])):
        say(f"  {label:<{max(14, *map(len, labels))}} {simulation.share(wins, games)}")
    say(f"Turns: median {summary['turns']['median']:g}, most {summary['turns']['max']}. Draws: {summary['draws']}.")
    say(f"Slowest decision: {summary['slowest_decision_seconds']:.3f} s.")
    say(", ".join(f"{name.replace('_', ' ')} {count}" for name, count in summary["tally"].items()).capitalize() + ".")
    for card in summary.get("cards", ()):
        say(f"  {card['name']:<14} {simulation.share(card['wins'], card['games'])}")
