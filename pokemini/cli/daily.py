"""`pokemini daily`."""

import datetime
from pathlib import Path

import click

from pokemini.cli.output import say
from pokemini.cli.play import log_flag, plain_flag, require_screen, run_match


@click.command()
@click.option("--date", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Another day's, for practice.")
@log_flag
@plain_flag
def daily(date: datetime.datetime | None, path: Path | None, plain: bool) -> None:
    """Play today's battle, which is the same for everyone. The first try counts toward a streak.

    \b
    Examples:
      pokemini daily
      pokemini daily --date 2026-01-31 --plain --log practice.jsonl
    """
    from pokemini.games.arena.league import daily
    from pokemini.runtime.settings import load_settings

    require_screen(plain)
    settings, notices = load_settings()
    match = daily.begin(date.date() if date else daily.today(), settings.name, path)
    run_match(match, plain, notices)
    if plain and match.table.progress.over:
        say(daily.result_line(match.table.finished_record()))
