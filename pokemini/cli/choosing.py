"""The set-up flags that `play` and `simulate` share."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from pokemini.cli.output import give_notices
from pokemini.core.errors import BadInput
from pokemini.core.game import AnyGame, Choices
from pokemini.core.text import listed
from pokemini.runtime.registry import DEFAULT_GAME, GAMES

F = TypeVar("F", bound=Callable[..., Any])


def _games(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return [name for name in GAMES if name.startswith(typed)]


game_flag = click.option(
    "--game",
    "game_name",
    default=DEFAULT_GAME,
    metavar="G",
    shell_complete=_games,
    help=f"{listed(GAMES, 'or')} (default: {DEFAULT_GAME}).",
)
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_FLAGS = (
    game_flag,
    click.option("--format", "form", metavar="F", help="In Arena: classic (the default), budget, quick or flags."),
    click.option(
        "--team",
        "teams",
        multiple=True,
        metavar="FILE",
        help="A team, army or deck: a file, or a saved or ready one's name. Once for each seat, red first.",
    ),
    click.option("--arena", metavar="A", help="An arena's name."),
    click.option(
        "--option",
        "options",
        multiple=True,
        metavar="KEY=VALUE",
        help="Any set-up option, such as Arena's stalling=off, Skirmish's duplicates=on or Duel's scale=3.",
    ),
)


def setup_flags(command: F) -> F:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


def choices_from(
    game: AnyGame, players: int, form: str | None, teams: Sequence[str], arena: str | None, options: Sequence[str]
) -> Choices:
    from pokemini.runtime.matches import options_from_flags

    give_notices(game.notices())
    checked, seats = options_from_flags(game, form, arena, options), game.seats(players)
    if len(teams) > len(seats):
        raise BadInput(f"--team: {game.title} has {len(seats)} seats, but {len(teams)} teams are given")
    chosen = {}
    for seat, source in zip(seats, teams, strict=False):
        chosen[seat], notices = game.load_team(source, checked)
        give_notices(notices)
    return Choices(checked, chosen, players=players)
