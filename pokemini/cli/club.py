"""`pokemini club`."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pokemini.cli.output import say
from pokemini.core import folders

if TYPE_CHECKING:
    from pokemini.server.host_tools import HostTools

_reason = click.option("--reason", metavar="TEXT", help="For the players and the log.")


def _run(use: Callable[["HostTools"], list[str]]) -> None:
    from pokemini.server.host_tools import HostTools
    from pokemini.server.store.database import check_exists

    check_exists(folders.server_folder())
    with closing(HostTools(folders.server_folder())) as tools:
        for text in use(tools):
            say(text)


@click.group()
def club() -> None:
    """A host's tools. They work while the server runs, and are noted in its log.

    WHO is a member's name, a name that they once had, or id:NUMBER from `members`.

    \b
    Examples:
      pokemini club announce Round two starts at eight
      pokemini club ban gary --reason "rude in chat"
      pokemini club backup ~/club-backup
    """


@club.command()
def members() -> None:
    """List every member, and who is here."""
    _run(lambda tools: tools.members())


@club.command()
@click.argument("who")
@_reason
def kick(who: str, reason: str | None) -> None:
    """Disconnect a member or a guest, who may come back."""
    _run(lambda tools: tools.kick(who, reason))


@club.command()
@click.argument("who")
@_reason
def ban(who: str, reason: str | None) -> None:
    """Ban a member's keys, or one SHA256: fingerprint."""
    _run(lambda tools: tools.ban(who, True, reason))


@club.command()
@click.argument("who")
def unban(who: str) -> None:
    """Lift a ban."""
    _run(lambda tools: tools.ban(who, False))


@club.command()
@click.argument("text", nargs=-1, required=True)
def announce(text: tuple[str, ...]) -> None:
    """Show a line to everybody who is here."""
    _run(lambda tools: tools.announce(" ".join(text)))


@club.command()
@click.argument("game", type=click.IntRange(1, 10**12))
@_reason
def void(game: int, reason: str | None) -> None:
    """End a game with no result, or strike out its result."""
    _run(lambda tools: tools.void(game, reason))


@club.command()
@click.argument("folder", type=Path, metavar="DIR")
def backup(folder: Path) -> None:
    """Copy the club into a new folder that serves as POKEMINI_HOME."""
    from pokemini.server.host_tools import back_up

    for text in back_up(folders.server_folder(), folder):
        say(text)
