"""The command line. Each subcommand is a module, imported only when it runs."""

import os
import sys
from importlib import import_module
from pathlib import Path

import click

import pokemini
from pokemini.cli.output import complain
from pokemini.core.errors import BadInput

_COMMANDS = (
    "play",
    "run",
    "daily",
    "replay",
    "analyse",
    "learn",
    "simulate",
    "referee",
    "cards",
    "team",
    "serve",
    "club",
    "connect",
    "print",
)
_CRASHED = 70


class _Lazy(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"pokemini.cli.{cmd_name}"), cmd_name)
        return command


@click.group(
    cls=_Lazy,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(pokemini.__version__, prog_name="pokemini")
@click.pass_context
def cli(context: click.Context) -> None:
    """Pokémon miniatures tactics in the terminal. With no command, the menu.

    \b
    Examples:
      pokemini play --format quick
      pokemini play --game journey --vs easy --vs normal
      pokemini play --plain --vs random --log game.jsonl
      pokemini replay game.jsonl

    \b
    Completion, for bash (or zsh_source, fish_source):
      eval "$(_POKEMINI_COMPLETE=bash_source pokemini)"
    """
    if context.invoked_subcommand is None:
        from pokemini.cli import terminal

        if terminal.is_dumb():
            from pokemini.cli.play import play

            context.invoke(play, plain=True)
        else:
            terminal.run_app()


def _as_dropped(word: str) -> str:
    """Some terminals write a dropped file as a file: address."""
    flag, scheme, rest = word.partition("file://")
    if not scheme or (flag and not (flag.startswith("--") and flag.endswith("="))):
        return word
    from pokemini.ui.teams.dropped_paths import dropped_path

    return f"{flag}{dropped_path(scheme + rest) or scheme + rest}"


def main() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115
        if hasattr(stream := getattr(sys, name), "reconfigure"):
            stream.reconfigure(errors="replace", newline=None)
    try:
        try:
            sys.argv[1:] = map(_as_dropped, sys.argv[1:])
            cli(prog_name="pokemini")
        finally:
            sys.stdout.flush()
    except BadInput as error:
        complain(error)
        sys.exit(2)
    except OSError as error:
        # Keep Python from failing again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # a closed pipe only means that the reader has stopped
            complain(f"{error.filename or 'the output'}: {error.strerror or error}")
            sys.exit(2)
    except Exception as error:
        from pokemini.runtime.error_reports import write_report

        where = write_report(error)
        complain(f"stopped on an unexpected error ({type(error).__name__}). Every move so far is saved. {where}")
        sys.exit(_CRASHED)
