"""`pokemini run`."""

import click

from pokemini.cli import terminal
from pokemini.cli.output import give_notices, say
from pokemini.cli.play import plain_flag, read_lines, require_screen, run_match


@click.command()
@click.option("--new", is_flag=True, help="Begin another run, or choose an older one.")
@plain_flag
def run(new: bool, plain: bool) -> None:
    """Go on with your gym run, or begin one.

    There are eight leaders on a forking road.

    \b
    Examples:
      pokemini run
      pokemini run --new --plain
    """
    require_screen(plain)
    if not plain:
        from pokemini.games.arena.league.ui.run import choose_a_run, go_on_or_begin

        terminal.run_app(choose_a_run if new else go_on_or_begin)
        return
    from pokemini.games.arena.league.plain.run import PlainRun
    from pokemini.runtime.settings import load_settings

    settings, notices = load_settings()
    give_notices(notices)
    front = PlainRun(say, settings.name or "You", new)
    read_lines(front)
    while match := front.battle:
        run_match(match, True, [])
        if not match.table.progress.over:
            return
        read_lines(front)
