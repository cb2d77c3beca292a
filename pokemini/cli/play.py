"""`pokemini play`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pokemini.cli import terminal
from pokemini.cli.choosing import choices_from, setup_flags
from pokemini.cli.output import complain, give_notices, say
from pokemini.runtime.listener import Listener

if TYPE_CHECKING:
    from pokemini.runtime.matches import Match

log_flag = click.option(
    "--log", "path", type=Path, metavar="FILE", help="The log to write; an unfinished one is resumed."
)
plain_flag = click.option(
    "--plain",
    is_flag=True,
    callback=lambda context, parameter, plain: plain or terminal.is_dumb(),
    help="Play in lines of text, one command a line.",
)


@click.command()
@setup_flags
@click.option("--vs", "opponents", multiple=True, metavar="BOT|human", help="The opponent (default: normal).")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same dice and the same random set-up.")
@log_flag
@plain_flag
def play(
    game_name: str, opponents: tuple[str, ...], seed: int | None, path: Path | None, plain: bool, **flags: Any
) -> None:
    """Go straight into a game.

    \b
    Examples:
      pokemini play --format quick --team "Tide Pool" --arena Ruins
      pokemini play --vs human
      pokemini play --plain --seed 7 --log game.jsonl
    """
    from pokemini.runtime import matches
    from pokemini.runtime.players import DEFAULT_BOT
    from pokemini.runtime.registry import load_game
    from pokemini.runtime.settings import load_settings

    require_screen(plain)
    settings, notices = load_settings()
    if path and matches.has_game(path):
        match = matches.resume(path, opponents, settings.name)
    else:
        game = load_game(game_name)
        players = matches.seat_players(game, opponents or [DEFAULT_BOT], settings.name)
        seed = matches.new_seed() if seed is None else seed
        setup = matches.draw_setup(game, choices_from(game, len(players), **flags), seed)
        match = matches.begin(game, setup, players, seed, path)
    run_match(match, plain, notices)


def require_screen(plain: bool) -> None:
    if not plain:
        terminal.require_terminal("add --plain to play in lines of text")


def run_match(match: "Match", plain: bool, notices: list[str]) -> None:
    """`notices` are about the settings, which the screen shows by itself."""
    give_notices(match.notices)
    try:
        if plain:
            give_notices(notices)
            _play_in_lines(match)
        else:
            terminal.run_app(match)
    finally:
        match.table.close()


def read_lines(listener: Listener) -> None:
    """Until it is done, or the input ends."""
    try:
        listener.open()
        while not listener.done:
            sys.stdout.flush()
            text = sys.stdin.readline()
            if not text:
                break
            listener.hear(text)
    except KeyboardInterrupt:
        say()


def _play_in_lines(match: "Match") -> None:
    from pokemini.runtime.plain_mode import PlainGame

    read_lines(PlainGame(match, say))
    if file := match.table.file:
        file.keep()
        complain(f"the game is saved in {file.path}")
