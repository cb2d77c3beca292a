"""`pokemini analyse`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pokemini.cli.choosing import json_flag
from pokemini.cli.output import complain, give_notices, say, say_json
from pokemini.core.text import percent

if TYPE_CHECKING:
    from pokemini.box.analysis import Analysis

_BAR = 20
_ROWS = 20


@click.command()
@click.argument("path", metavar="LOG", type=Path)
@json_flag
def analyse(path: Path, as_json: bool) -> None:
    """Judge an Arena game. Prints its chances, its turning points, and how much of it was dice.

    \b
    Examples:
      pokemini analyse game.jsonl
      pokemini analyse game.jsonl --json
    """
    from pokemini.box import matches
    from pokemini.box.analysis import Analysis
    from pokemini.core.collector import collect_rarely
    from pokemini.core.errors import BadInput

    record = matches.open_record(path)
    give_notices(record.notices)
    try:
        analysis = Analysis(record)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    collect_rarely()
    analysis.chances = analysis.analyst.win_chances(analysis.positions)
    turns = list(analysis.turns())
    with click.progressbar(turns, label="Analysing", file=sys.stderr, hidden=not sys.stderr.isatty()) as counted:
        for state, entries in counted:
            analysis.add(analysis.analyst.review(state, entries))
    if as_json:
        say_json(analysis.as_json())
    else:
        _tell(analysis)
    if record.damage:
        complain(f"{record.damage} (the part before it is analysed)")
        sys.exit(2)


def _tell(analysis: "Analysis") -> None:
    from pokemini.box.analysis import points_of
    from pokemini.core.reviews import Mistake

    players, last = analysis.record.players, len(analysis.chances) - 1
    say(f"{next(iter(players)).title()}'s chance to win")
    for turn in sorted({*range(0, last, last // _ROWS + 1), last}):
        chance = analysis.chances[turn]
        say(f"  {f'turn {turn}' if turn else 'start':<10}{percent(chance):>4} {'#' * round(chance * _BAR):.<{_BAR}}")
    say("\nTurning points, in points of the chance to win" if analysis.points else "\nNo turning point stands out.")
    for point in analysis.points:
        found, head = point.found, f"  turn {point.turn:<4} {point.found.seat.title():<5}{points_of(point.change):>4}  "
        if isinstance(found, Mistake):
            say(f"{head}played {', '.join(found.played)}\n{' ' * len(head)}better: {found.reason}")
        else:
            say(f"{head}the dice, on {found.command}")
    say("\nLuck and skill, summed over the game")
    for seat, player in players.items():
        dice, choices = points_of(analysis.luck[seat]), points_of(-analysis.lost[seat])
        say(f"  {player.name} ({seat}): {dice} from own dice, {choices} by choices")
