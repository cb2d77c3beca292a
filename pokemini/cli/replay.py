"""`pokemini replay`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pokemini.cli.output import complain, give_notices, say, say_json
from pokemini.core.errors import BadInput
from pokemini.core.text import counted

if TYPE_CHECKING:
    from pokemini.core.record import Record


@click.command()
@click.argument("path", metavar="LOG", type=Path)
@click.option("--text", "as_text", is_flag=True, help="Print everything that happened.")
@click.option("--json", "as_json", is_flag=True, help="Print where the game stands, as JSON.")
@click.option("--verify", "check", is_flag=True, help="Decide every command again, and exit 1 if the log differs.")
@click.option("--scenario", "turn", type=int, metavar="TURN", help="Print the start of that turn as a scenario file.")
@click.option("--html", "page", type=Path, metavar="FILE", help="Write one web page that plays the game, for anybody.")
def replay(path: Path, as_text: bool, as_json: bool, check: bool, turn: int | None, page: Path | None) -> None:
    """Watch a saved game, or print or check it. The log is never changed.

    \b
    Examples:
      pokemini replay game.jsonl
      pokemini replay game.jsonl --text | less
      pokemini replay game.jsonl --scenario 12 > turn-12.toml
      pokemini replay game.jsonl --html game.html
    """
    from pokemini.cli import terminal
    from pokemini.core.record import Altered, verify
    from pokemini.runtime import analysis, matches, plain_mode

    if as_text + as_json + check + (turn is not None) + (page is not None) > 1:
        raise click.UsageError("use only one of --text, --json, --verify, --scenario and --html")
    try:
        record = matches.open_record(path)
        give_notices(record.notices)
        if check:
            _report_check(record, verify(record, str(path)), path)
            return
    except Altered as error:
        if not check:
            raise
        complain(error)
        sys.exit(1)
    if page is not None:
        _write_page(record, path, page)
    elif as_text or (terminal.is_dumb() and not as_json and turn is None):
        for line in plain_mode.story(record):
            say(line)
    elif turn is not None:
        say(analysis.analyst_for(record).scenario(record, turn).rstrip())
    elif as_json:
        say_json(_summary(record))
    else:
        terminal.require_terminal("add --text to print the game")
        terminal.run_app(record)
    if record.damage:
        complain(f"{record.damage} (the {counted(record.commands, 'command')} before it replayed)")
        sys.exit(2)


def _write_page(record: "Record", source: Path, path: Path) -> None:
    from pokemini.core import files
    from pokemini.ui.web.page import BEGINNING, web_page

    if path.suffix.lower() == ".jsonl" or path.resolve() == source.resolve():
        raise BadInput(f"--html: {path} is a log's name, and would be lost; give one like game.html")
    files.check_output(path, "a replay's page", BEGINNING)
    files.write_output(path, content := web_page(record))
    say(f"Wrote {path}, {len(content) // 1000} KB. It opens in any browser, and needs no network.")


def _report_check(record: "Record", outdated: list[int], path: Path) -> None:
    then = next((entry.rules for entry in record.entries if entry.line in outdated), record.header.rules)
    now = record.game.rules_version
    changed = f"the rules have changed since this game (version {then} then, {now} now)"
    if outdated:
        complain(f"{path}, line {outdated[0]}: {changed}, and give another result here; it still replays")
        sys.exit(1)
    if then != now:
        complain(f"{path}: {changed}, but give the same results")
    say(f"{path}: verified, {counted(record.commands, 'command')}")


def _summary(record: "Record") -> dict[str, Any]:
    game, state, progress = record.game, record.state, record.progress
    return {
        **game.summary(state),
        "game": game.name,
        "commands": record.commands,
        "turns": progress.turn,
        "over": progress.over,
        "winner": progress.winner,
        "waiting": game.waiting(state),
        "legal": [str(command) for command in game.legal(state)],
        "players": {seat: player.name for seat, player in record.players.items()},
    }
