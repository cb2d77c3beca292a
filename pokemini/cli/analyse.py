"""`pokemini analyse`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from pokemini.cli.choosing import json_flag
from pokemini.cli.output import complain, give_notices, say, say_json
from pokemini.core.text import percent

if TYPE_CHECKING:
    from pokemini.runtime.analysis import Analysis

_BAR = 20
_ROWS = 20
LONG_LOG, TURNS_A_LINE = 150, 25
_BY_CHANCE = "Turning points, by change in the chance to win"
_BY_MARGIN = "While the game was lopsided, by what a turn cost in HP or in score (pt)"
_ITEMS = "Items that were never played, each at its best moment"
T = TypeVar("T")


@click.command()
@click.argument("path", metavar="LOG", type=Path)
@json_flag
def analyse(path: Path, as_json: bool) -> None:
    """Analyse an Arena game. Prints its chances, its turning points, and how much of it was dice.

    \b
    Examples:
      pokemini analyse game.jsonl
      pokemini analyse game.jsonl --json
    """
    from pokemini.core.errors import BadInput
    from pokemini.core.gc_tuning import collect_rarely
    from pokemini.runtime import matches
    from pokemini.runtime.analysis import Analysis

    record = matches.open_record(path)
    give_notices(record.notices)
    try:
        analysis = Analysis(record)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    collect_rarely()
    for state, entries in _with_progress(list(analysis.turns())):
        analysis.add(analysis.analyst.review(state, entries))
    analysis.chances = analysis.analyst.win_chances(analysis.positions)
    if as_json:
        say_json(analysis.as_json())
    else:
        _tell(analysis)
    if record.damage:
        complain(f"{record.damage} (the part before it is analysed)")
        sys.exit(2)


def _with_progress(turns: list[T]) -> Iterator[T]:
    """A bar on a terminal. Elsewhere a bar cannot be redrawn, so a long log gets a line now and then."""
    if sys.stderr.isatty():
        with click.progressbar(turns, label="Analysing", show_pos=True, file=sys.stderr) as counted:
            yield from counted
        return
    for done, turn in enumerate(turns):
        if len(turns) >= LONG_LOG and done % TURNS_A_LINE == 0:
            complain(f"analysing turn {done + 1} of {len(turns)}")
        yield turn


def _tell(analysis: "Analysis") -> None:
    from pokemini.core.analysis_types import Mistake
    from pokemini.runtime.analysis import points_of

    players, last = analysis.record.players, len(analysis.chances) - 1
    say(f"{next(iter(players)).title()}'s chance to win")
    for turn in sorted({*range(0, last, last // _ROWS + 1), last}):
        chance = analysis.chances[turn]
        say(f"  {f'turn {turn}' if turn else 'start':<10}{percent(chance):>4} {'#' * round(chance * _BAR):.<{_BAR}}")
    sections: dict[str, list[str]] = {_BY_CHANCE: [], _BY_MARGIN: [], _ITEMS: []}
    for point in analysis.points:
        found, head = point.found, f"  turn {point.turn:<4} {point.found.seat.title():<4}{point.cost:>5}  "
        if not isinstance(found, Mistake):
            sections[_BY_CHANCE].append(f"{head}the dice, on {found.in_words}")
        elif found.item:
            sections[_ITEMS].append(f"  turn {point.turn:<4} {found.seat.title():<5} {found.reason}")
        else:
            words = f"{head}played {found.played_in_words}\n{' ' * len(head)}better: {found.reason}"
            sections[_BY_MARGIN if found.margin else _BY_CHANCE].append(words)
    if not analysis.points:
        say("\nNo turning point stands out.")
    for title, rows in sections.items():
        if rows:
            say("\n".join(["", title, *rows]))
    say("\nLuck and skill, summed over the game")
    for seat, player in players.items():
        dice, choices = points_of(analysis.luck[seat]), points_of(-analysis.lost[seat])
        say(f"  {player.name} ({seat}): {dice} from own dice, {choices} by choices")
