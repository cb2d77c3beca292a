"""`pokemini replay`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pokemini.cli.output import complain, give_notices, say, say_json
from pokemini.core.text import counted

if TYPE_CHECKING:
    from pokemini.core.record import Record


@click.command()
@click.argument("path", metavar="LOG", type=Path)
@click.option("--text", "as_text", is_flag=True, help="Print the game's story.")
@click.option("--json", "as_json", is_flag=True, help="Print where the game stands, as JSON.")
@click.option("--verify", "check", is_flag=True, help="Decide every command again, and exit 1 if the log differs.")
@click.option("--scenario", "turn", type=int, metavar="TURN", help="Print the start of that turn as a scenario file.")
def replay(path: Path, as_text: bool, as_json: bool, check: bool, turn: int | None) -> None:
    """Watch a saved game, or print or check it. The log is never changed.

    \b
    Examples:
      pokemini replay game.jsonl
      pokemini replay game.jsonl --text | less
      pokemini replay game.jsonl --scenario 12 > turn-12.toml
    """
    from pokemini.box import analysis, matches, plain
    from pokemini.cli import terminal
    from pokemini.core.record import Altered, verify

    if as_text + as_json + check + (turn is not None) > 1:
        raise click.UsageError("use only one of --text, --json, --verify and --scenario")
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
    if as_text:
        for line in plain.story(record):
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
        "legal": [game.write(command) for command in game.legal(state)],
        "players": {seat: player.name for seat, player in record.players.items()},
    }
