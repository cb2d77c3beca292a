"""The lobby in lines of text, with every command: `ssh -T`, and the commands that can follow the host's name."""

from pokemini.server.plain import bot_session, game_commands, people_commands, tournament_commands  # noqa: F401  (importing declares their commands)
from pokemini.server.plain.commands import COMMANDS, command
from pokemini.server.plain.lobby import PlainLobby as PlainLobby


@command("help", "this list")
async def _help(lobby: PlainLobby) -> None:
    commands = (f"{each.usage:<30} {each.about}" for each in COMMANDS.values())
    await lobby.tell([*commands, *game_commands.SETUP_HELP, *tournament_commands.HELP])


@command("quit", "leave")
async def _quit(lobby: PlainLobby) -> None:
    lobby.done = True
