"""The lobby in lines of text, with every command: `ssh -T`, and the commands that can follow the host's name."""

import click

from pokemini.core.text import normalise
from pokemini.server.plain import bot_session, game_commands, people_commands, tournament_commands  # noqa: F401  (importing declares their commands)
from pokemini.server.plain.commands import COMMANDS, command
from pokemini.server.plain.lobby import PlainLobby as PlainLobby


@command("help [COMMAND]", "this list", (click.Argument(["about"], required=False, metavar="COMMAND"),))
async def _help(lobby: PlainLobby, about: str | None) -> None:
    named = [each for name, each in COMMANDS.items() if about and name.startswith(normalise(about))]
    shown = named or COMMANDS.values()
    usages = " ".join(each.usage for each in shown)
    notes = [*game_commands.SETUP_HELP] if "SET-UP" in usages else []
    notes += tournament_commands.HELP if "KIND" in usages else ()
    await lobby.tell([*(f"{each.usage:<30} {each.about}" for each in shown), *notes])


@command("quit", "leave")
async def _quit(lobby: PlainLobby) -> None:
    lobby.done = True
